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
import zlib

import pytest

from pawlab.cli import main
from pawlab.course.installed import lessons_folder
from pawlab.teacher.site import downloads
from pawlab.teacher.site.replacing import manifest_of
from tests.builds import NO_NETWORK, previewing
from tests.live_class import with_no_loop

SITE = [sys.executable, "-m", "pawlab", "site"]


def unpacked(site, path):
    """The files of a pack, and of the later parts that it lists."""
    pack = io.BytesIO(gzip.decompress(path.read_bytes()))
    listed = json.loads(pack.readline())
    yield from ((name, pack.read(size)) for name, size in listed["sizes"])
    for part, files in listed["later"].items():
        data = (site / part).read_bytes()
        yield from ((name, zlib.decompress(data[start:end])) for name, _, start, end in files)


def files_of(site):
    for path in filter(lambda path: path.is_file(), site.rglob("*")):
        if path.match("first-*.bin") or path.match("data-*.bin"):
            yield from unpacked(site, path)
        else:
            yield path.relative_to(site).as_posix(), path.read_bytes()


def test_a_site_holds_no_solution_no_guide_and_no_path_of_the_builder(built_site, installed):
    files = dict(files_of(built_site))
    assert {"rolls.csv", "files/template.ipynb", ".nojekyll"} <= set(files)
    assert any(name.endswith("site-packages/pawlab/__init__.py") for name in files)
    assert [
        name
        for name in files
        if re.search(r"worked|guide\.md|worksheet\.|/worksheets/\w+\.py", name)
        and "openpyxl" not in name
    ] == []
    guide = (lessons_folder() / "teachers_guide.md").read_bytes().splitlines()
    for secret in (
        max(guide, key=len),
        b'name=\\"Ada\\"',
        bytes(installed),
        bytes(built_site.parent),
    ):
        assert [name for name, data in files.items() if secret in data] == []


def test_a_failed_rebuild_changes_nothing(built_site, wheel_environment, tmp_path):
    shutil.copytree(built_site, site := tmp_path / "site")
    before = dict(files_of(site))
    environment = wheel_environment | NO_NETWORK | {"PAWLAB_CACHE": str(tmp_path / "empty")}
    options = {"env": environment, "cwd": tmp_path, "capture_output": True, "text": True}
    failed = subprocess.run([*SITE, site, "--lessons", "2"], **options)
    assert failed.returncode == 1 and "No matching distribution" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert dict(files_of(site)) == before


@pytest.mark.slow
def test_a_rebuild_needs_no_network_and_changes_only_what_the_teacher_did(built_site, rebuilt_site):
    said = rebuilt_site.with_name("said.txt").read_text()
    assert "no longer has your rolls.csv and template.ipynb" in said
    old, new = manifest_of(built_site), manifest_of(rebuilt_site)
    names = ["A1_start_here.ipynb", "A4_why_not_add.ipynb", "play_capers.ipynb", "play_dig.ipynb"]
    assert [one["path"] for one in new["notebooks"]] == [*names, "my_progress.ipynb"]
    assert [path.name for path in (rebuilt_site / "files").iterdir()] == names[:1]
    to_fetch = {*new["first"], *new["rest"]} - {*old["first"], *old["rest"]}
    assert sorted(path.partition("-")[0] for path in to_fetch) == [
        new["notebooks"][0]["file"],
        "python/data",
    ]
    assert old["edition"] != new["edition"]


def test_every_host_serves_all_that_a_page_asks_for(built_site):
    """Stock IIS refuses an ending that it does not know, and nginx gives .mjs no type."""
    served = {".html", ".js", ".css", ".json", ".svg", ".bin", ".woff", ".woff2", ".txt"}
    ours = [path for path in built_site.rglob("*.*") if path.parent.name != "files"]
    assert {path.suffix for path in ours if path.name != ".nojekyll" and path.is_file()} <= served


def test_git_leaves_nothing_out_with_a_gitignore_for_python(built_site, tmp_path):
    folders = "build dist downloads eggs env instance lib lib64 parts sdist share target var wheels"
    ignored = [f"{name}/" for name in folders.split()]
    ignored += ["/site", "*.so", "*.py[cod]", "*.manifest", "*.spec", "*.log", "*.mo", "MANIFEST"]
    shutil.copytree(built_site, site := tmp_path / "maths")
    (site / ".gitignore").write_text("\n".join(ignored))
    subprocess.run(["git", "init", "-q"], cwd=site, check=True)
    added = subprocess.check_output(["git", "add", "--all", "--dry-run"], cwd=site, text=True)
    assert len(added.splitlines()) == 1 + sum(path.is_file() for path in built_site.rglob("*"))


def test_serve_previews_a_site_as_it_is_and_on_loopback(built_site, wheel_environment):
    with previewing(built_site, wheel_environment) as port:

        def get(path):
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("GET", path)
            with connection.getresponse() as response:
                kind = response.headers["Content-Type"].partition(";")[0]
                return response.status, kind, response.headers["Cache-Control"]

        assert get("/") == (200, "text/html", "no-cache")
        assert get("/service-worker.js") == (200, "text/javascript", "no-cache")
        assert get("/../rolls.csv")[0] == 403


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
