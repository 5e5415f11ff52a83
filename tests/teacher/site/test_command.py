"""`pawlab site`, from the wheel."""

import gzip
import http.client
import io
import json
import re
import shutil
import socket
import subprocess
import sys
import tarfile

import pytest

from pawlab.cli import main
from pawlab.course.installed import lessons_folder
from pawlab.teacher.site import downloads
from tests.live_class import with_no_loop

SITE = [sys.executable, "-m", "pawlab", "site"]


def files_of(site):
    """Also those inside the archives."""
    for path in filter(lambda path: path.is_file(), site.rglob("*")):
        if path.match("pawlab-*.bin") or path.match("data-*.bin"):
            with tarfile.open(fileobj=io.BytesIO(gzip.decompress(path.read_bytes()))) as archive:
                yield from ((one.name, archive.extractfile(one).read()) for one in archive)
        else:
            yield path.relative_to(site).as_posix(), path.read_bytes()


def test_a_site_holds_no_solution_no_guide_and_no_path_of_the_builder(built_site, installed):
    files = dict(files_of(built_site))
    assert {"pawlab/__init__.py", "rolls.csv", "files/template.ipynb", ".nojekyll"} <= set(files)
    assert [
        name
        for name in files
        if re.search(r"worked|guide\.md|worksheet\.|/worksheets/\w+\.py", name)
    ] == []
    guide = (lessons_folder() / "teachers_guide.md").read_bytes().splitlines()
    for secret in (
        max(guide, key=len),
        b'name=\\"Ada\\"',
        bytes(installed),
        bytes(built_site.parent),
    ):
        assert [name for name, data in files.items() if secret in data] == []


def test_a_rebuild_needs_no_network_and_a_failed_one_changes_nothing(
    built_site, wheel_environment, tmp_path
):
    shutil.copytree(built_site, site := tmp_path / "site")
    before = dict(files_of(site))
    offline = wheel_environment | {"PIP_NO_INDEX": "1", "npm_config_offline": "true"}

    def rebuild(environment):
        command = [*SITE, site, "--lessons", "2"]
        return subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )

    failed = rebuild(offline | {"PAWLAB_CACHE": str(tmp_path / "empty")})
    assert failed.returncode == 1 and "No matching distribution" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert dict(files_of(site)) == before

    assert "no longer has your rolls.csv and template.ipynb" in rebuild(offline).stdout
    names = ["A4_why_not_add.ipynb", "play_capers.ipynb", "play_dig.ipynb"]
    assert sorted(path.name for path in (site / "files").iterdir()) == names
    manifest = json.loads((site / "pawlab-site.json").read_text())
    assert [one["path"] for one in manifest["notebooks"]] == names


def test_serve_previews_a_site_as_it_is_and_on_loopback(built_site, wheel_environment, tmp_path):
    command = [*SITE, built_site, "--serve", "--port", "0", "--no-browser"]
    options = {"env": wheel_environment, "cwd": tmp_path, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as server:
        try:
            assert "as it was last built" in server.stdout.readline()
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])

            def get(path):
                connection = http.client.HTTPConnection("127.0.0.1", port)
                connection.request("GET", path)
                with connection.getresponse() as response:
                    return response.status, response.headers["Content-Type"].partition(";")[0]

            assert get("/") == (200, "text/html")
            assert get("/pawlab/kernel.js") == (200, "text/javascript")
            assert get("/../rolls.csv")[0] == 403
        finally:
            server.terminate()


def test_a_taken_port_is_one_sentence(built_site, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        arguments = ["site", str(built_site), "--serve", "--no-browser", "--port", port]
        assert with_no_loop(main, arguments) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


def test_missing_tools_are_named_before_anything_is_made(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(downloads, "find_spec", lambda name: None)
    assert main(["site", str(tmp_path / "site")]) == 1
    assert 'pip install ".[site]"' in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("arguments", [[], ["site", "--lessons", "one"], ["site", "--port", "-1"]])
def test_bad_arguments_make_nothing(as_a_new_notebook, tmp_path, arguments):
    assert main(["site", *arguments]) == 2
    assert list(tmp_path.iterdir()) == []
