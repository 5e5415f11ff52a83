"""The `pawlab` command as users get it: from a built wheel, outside the checkout."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from jupyterlab.commands import get_app_dir
from jupyterlab_server.config import get_federated_extensions
from jupyterlab_server.settings_utils import get_settings

ROOT = Path(__file__).parents[1]
PAWLAB = [sys.executable, "-m", "pawlab"]
SECONDS_TO_START = 120


@pytest.fixture
def as_user(installed, tmp_path):
    """Arguments for subprocess: the wheel's pawlab, an empty folder, private Jupyter settings."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("JUPYTER")}
    private = {f"JUPYTER_{k}_DIR": str(tmp_path / k) for k in ("CONFIG", "DATA", "RUNTIME")}
    return {"cwd": tmp_path, "env": inherited | private | {"PYTHONPATH": str(installed)}}


def names(folder, pattern="*.ipynb"):
    return sorted(path.name for path in folder.glob(pattern))


def test_the_wheel_holds_the_whole_package_and_no_litter(installed):
    def contents(package):
        paths = (path.relative_to(package) for path in package.rglob("*") if path.is_file())
        return {path for path in paths if {"__pycache__", "_lessons"}.isdisjoint(path.parts)}

    assert contents(installed / "pawlab") == contents(ROOT / "pawlab")
    assert list(installed.rglob("litter.json")) == []
    (scripts,) = installed.glob("*.dist-info/entry_points.txt")
    assert "pawlab = pawlab.cli:main" in scripts.read_text()


def test_the_wheel_hands_out_both_editions_from_its_own_copy(installed, as_user, tmp_path):
    (installed / "pawlab/_lessons/template/from_the_wheel.txt").touch()
    subprocess.run([*PAWLAB, "edit", "new", "dice"], check=True, **as_user)
    assert (tmp_path / "dice/from_the_wheel.txt").exists()
    subprocess.run(
        [*PAWLAB, "lessons", "out", "--solutions", "--add", "dice"], check=True, **as_user
    )
    for part, more in ((".", ["my_progress.ipynb"]), ("solutions", [])):
        assert names(tmp_path / "out" / part) == [*names(ROOT / "lessons"), "dice.ipynb", *more]


def test_any_jupyterlab_keeps_clicks_on_the_main_thread(installed, tmp_path, monkeypatch):
    plugin, schema = "@jupyterlab/apputils-extension", "kernels-settings"
    as_in_4_6 = json.loads(Path(get_app_dir(), "schemas", plugin, f"{schema}.json").read_text())
    as_in_4_6["properties"]["commsOverSubshells"]["default"] = "perCommTarget"
    (tmp_path / plugin).mkdir(parents=True)
    (tmp_path / plugin / f"{schema}.json").write_text(json.dumps(as_in_4_6))

    def default(app_settings, config):
        monkeypatch.setattr("jupyter_core.paths.ENV_CONFIG_PATH", [str(config)])
        found, _ = get_settings(app_settings, tmp_path, tmp_path, f"{plugin}:{schema}")
        return found["schema"]["properties"]["commsOverSubshells"]["default"]

    assert default(tmp_path, tmp_path) == "perCommTarget"
    assert default(tmp_path, next(installed.glob("*.data/data/etc/jupyter"))) == "disabled"
    assert default(installed / "pawlab/teacher/lab_settings", tmp_path) == "disabled"


def test_any_jupyterlab_finds_the_plugin_for_phones(installed):
    folder = next(installed.glob("*.data/data/share/jupyter/labextensions"))
    found = get_federated_extensions([str(folder)])["pawlab"]
    assert Path(found["ext_path"], found["jupyterlab"]["_build"]["load"]).is_file()


def fetch(url, body=None):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, body, timeout=60)


def give_the_user_other_settings(folder):
    """A careless Jupyter configuration, and a Python kernel that has no pawlab."""
    (folder / "CONFIG").mkdir()
    careless = {"ServerApp": {"ip": "localhost", "token": ""}, "IdentityProvider": {"token": ""}}
    (folder / "CONFIG/jupyter_server_config.json").write_text(json.dumps(careless))
    (folder / "DATA/kernels/python3").mkdir(parents=True)
    kernel = {"argv": ["another-python"], "display_name": "Another", "language": "python"}
    (folder / "DATA/kernels/python3/kernel.json").write_text(json.dumps(kernel))


def test_pawlab_serves_the_lessons_on_loopback_with_a_token(as_user, tmp_path):
    give_the_user_other_settings(tmp_path)
    as_user["env"]["JUPYTER_PREFER_ENV_PATH"] = "0"
    work = tmp_path / "pawlab-lessons"
    command = [*PAWLAB, "--no-browser", "--port", "0"]
    terminal = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **terminal, **as_user) as server:
        watchdog = threading.Timer(SECONDS_TO_START, server.kill)
        watchdog.start()
        try:
            assert str(work.resolve()) in server.stdout.readline()
            link = server.stdout.readline().split()[-1]
            address, token = re.fullmatch(
                r"(http://127\.0\.0\.1:\d+)/lab/tree/A1_start_here\.ipynb(\?token=\w{48})", link
            ).groups()
            assert b"JupyterLab" in fetch(link).read()
            assert b"static/small_screens.js" in fetch(link).read()
            plugin = f"{address}/lab/extensions/pawlab/static/small_screens.js{token}"
            assert b"collapseLeft" in fetch(plugin).read()
            with pytest.raises(urllib.error.HTTPError, match="403"):
                fetch(f"{address}/api/contents")
            listing = json.load(fetch(f"{address}/api/contents{token}"))["content"]
            assert {file["name"] for file in listing} >= set(names(ROOT / "lessons"))
            kernels = json.load(fetch(f"{address}/api/kernelspecs{token}"))["kernelspecs"]
            assert "ipykernel_launcher" in kernels["python3"]["spec"]["argv"]
            kernel = json.load(fetch(f"{address}/api/kernels{token}", b"{}"))["id"]
            connection = json.loads((tmp_path / f"RUNTIME/kernel-{kernel}.json").read_text())
            assert connection["curve_publickey"]
        finally:
            watchdog.cancel()
            server.terminate()
        assert "DeprecationWarning" not in server.communicate(timeout=60)[1]
    assert not (work / "solutions").exists()


def test_a_taken_port_gets_one_sentence(as_user):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [*PAWLAB, "--no-browser", f"--port={port}"]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60, **as_user)
    assert result.returncode == 1
    assert result.stderr.startswith(f"pawlab: Port {port} is taken")
