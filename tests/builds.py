"""The wheel, and a site built from it. Each is made once, however many workers run the tests."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

ROOT = Path(__file__).parents[1]
OWN_NOTEBOOK = ROOT / "tests/plain_lesson/template.ipynb"
NO_NETWORK = {"PIP_NO_INDEX": "1", "npm_config_offline": "true"}


def _once(tmp_path_factory, name, make):
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{folder}.lock"):
        if not (folder / "done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            (folder / "done").touch()
    return folder


def _build_wheel(folder):
    source = folder / "source"
    for name in ("pawlab", "lessons", "kernel"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    for litter in (".ipynb_checkpoints", "source/am_i_due/.ipynb_checkpoints", "pawlab-autosaves"):
        (source / "lessons" / litter).mkdir(exist_ok=True)
        (source / "lessons" / litter / "litter.json").touch()
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", source], check=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    shutil.rmtree(source)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The folder that a wheel, built by way of an sdist from a used checkout, installs into."""
    return _once(tmp_path_factory, "wheel", _build_wheel) / "site"


@pytest.fixture(scope="session")
def wheel_environment(installed, pytestconfig):
    """For a subprocess that runs the wheel's pawlab. Downloads are kept from run to run."""
    cache = pytestconfig.rootpath / ".pytest_cache/d/pawlab"
    return os.environ | {"PYTHONPATH": str(installed), "PAWLAB_CACHE": str(cache)}


@pytest.fixture(scope="session")
def built_site(wheel_environment, tmp_path_factory):
    """Every lesson, a teacher's own notebook and a data file. Tests must not change it."""

    def build(folder):
        (folder / "rolls.csv").write_text("roll\n3\n1\n")
        command = ["-m", "pawlab", "site", "site", "--add", OWN_NOTEBOOK, "rolls.csv"]
        subprocess.run([sys.executable, *command], cwd=folder, env=wheel_environment, check=True)

    return _once(tmp_path_factory, "built", build) / "site"


@pytest.fixture(scope="session")
def rebuilt_site(built_site, wheel_environment, tmp_path_factory):
    """The same site, built again with no network: two lessons, of which one is corrected."""

    def build(folder):
        shutil.copytree(built_site, folder / "site")
        lesson = json.loads((ROOT / "lessons/A1_start_here.ipynb").read_bytes())
        lesson["cells"][0]["source"] = "# A corrected lesson"
        (folder / "A1_start_here.ipynb").write_text(json.dumps(lesson))
        choice = ["--lessons", "A1", "A4", "--add", "A1_start_here.ipynb"]
        command = [sys.executable, "-m", "pawlab", "site", "site", *choice]
        said = subprocess.check_output(command, cwd=folder, env=wheel_environment | NO_NETWORK)
        (folder / "said.txt").write_bytes(said)

    return _once(tmp_path_factory, "rebuilt", build) / "site"


@contextmanager
def previewing(site, environment):
    """Gives the port of `pawlab site --serve`, which must be on loopback."""
    command = [
        sys.executable,
        "-m",
        "pawlab",
        "site",
        site,
        "--serve",
        "--port",
        "0",
        "--no-browser",
    ]
    options = {"env": environment, "cwd": site.parent, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as server:
        try:
            assert "as it was last built" in server.stdout.readline()
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        finally:
            server.terminate()
