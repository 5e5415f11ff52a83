"""Nothing is used that does not have its checksum, and nothing is fetched twice."""

import hashlib
import sys
import zipfile
from importlib.metadata import version

import pytest
from jupyterlite_pyodide_kernel import constants

from pawlab.support.errors import PawlabError
from pawlab.teacher.site import downloads
from pawlab.teacher.site.downloads import Node, Pin, fetch_pyodide, find_node, run


def npm_that_gives(text):
    return Node([], [sys.executable, "-c", f"open('pyodide-1.0.tgz', 'w').write({text!r})"])


def test_the_pins_suit_the_installed_kernel():
    assert downloads.PYODIDE.version == constants.PYODIDE_VERSION
    assert downloads.PYTHON == constants.PYODIDE_PYTHON_VERSION
    assert version("jupyterlite-core") == version("jupyterlite-pyodide-kernel")


def test_a_download_is_checked_cached_and_fetched_again_if_it_is_spoilt(tmp_path, monkeypatch):
    pin = Pin("pyodide", "1.0", hashlib.sha256(b"right").hexdigest())
    monkeypatch.setattr(downloads, "PYODIDE", pin)
    with pytest.raises(PawlabError, match="does not have the checksum"):
        fetch_pyodide(tmp_path, npm_that_gives("wrong"))
    assert fetch_pyodide(tmp_path, npm_that_gives("right")).read_text() == "right"
    assert fetch_pyodide(tmp_path, npm_that_gives("wrong")).read_text() == "right"


def test_a_failure_is_told_in_the_programs_own_words(tmp_path):
    with pytest.raises(PawlabError, match=r"Could not fetch it\..*\nThe proxy said no\."):
        run("fetch it", [sys.executable, "-c", "exit('The proxy said no.')"])
    with pytest.raises(PawlabError, match="did not start"):
        run("fetch it", [tmp_path / "missing"])


def test_without_npm_on_the_path_pip_brings_one(pytestconfig, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    node = find_node(pytestconfig.cache.mkdir("node"))
    run("write", [*node.node, "-e", "require('fs').writeFileSync('package.json', '{}')"], tmp_path)
    run("name it", [*node.npm, "pkg", "set", "name=dog"], tmp_path)
    assert '"name"' in (tmp_path / "package.json").read_text()


@pytest.mark.parametrize(("release", "is_used"), [(18, False), (22, True)])
def test_the_computers_own_node_is_used_if_it_is_new_enough(
    tmp_path, monkeypatch, release, is_used
):
    monkeypatch.setattr(downloads.shutil, "which", lambda name: f"own-{name}")
    monkeypatch.setattr(downloads, "_version", lambda _: release)
    monkeypatch.setattr(downloads, "pip", lambda *arguments: arguments[3].mkdir())
    assert (find_node(tmp_path).npm == ["own-npm"]) == is_used


@pytest.mark.parametrize(
    ("need", "is_met"),
    [
        ("bone>=1", True),
        ("bone>=2", False),
        ("lead", False),
        ("lead; sys_platform == 'emscripten'", False),
        ("lead; sys_platform == 'linux'", True),
        ("lead; extra == 'walks'", True),
        ("Pillow", True),
    ],
)
def test_a_requirement_that_the_pins_lack_stops_the_build(tmp_path, monkeypatch, need, is_met):
    monkeypatch.setattr(downloads, "requires", lambda _: ["dog"])
    for name, rest in (("dog", f"Requires-Dist: {need}\n"), ("bone", "")):
        with zipfile.ZipFile(tmp_path / name, "w") as wheel:
            wheel.writestr(f"{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n{rest}")
    try:
        downloads.check_closure(tmp_path.iterdir())
    except PawlabError as error:
        assert not is_met and "dog needs" in str(error)
    else:
        assert is_met
