"""run.py, on a copy in an empty folder, with real environments and a stand-in for pip install."""

import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

RUN = Path(__file__).parents[1] / "run.py"


class Project:
    def __init__(self, folder, monkeypatch):
        self.folder, self.actions, self.pip_result = folder, [], 0
        shutil.copy(RUN, folder)
        (folder / "pyproject.toml").write_text("one")
        self.script = runpy.run_path(folder / "run.py")
        monkeypatch.setattr(subprocess, "call", self.call)

    def call(self, command, **options):
        if "venv" in command:
            venv.create(command[-1], clear="--clear" in command, symlinks=sys.platform != "win32")
            (next(command[-1].rglob("site-packages")) / "pip.py").touch()
            self.actions.append("venv")
            return 0
        self.actions.append(command[-1])
        if self.pip_result is KeyboardInterrupt:
            raise KeyboardInterrupt
        return self.pip_result

    def set_up(self, for_tests=False, pip_result=0):
        """What setting up had to do."""
        self.actions, self.pip_result = [], pip_result
        self.script["set_up"](for_tests)
        return self.actions


@pytest.fixture
def project(tmp_path, monkeypatch):
    return Project(tmp_path, monkeypatch)


def test_it_installs_again_only_when_something_changed(project):
    assert project.set_up() == ["venv", "."]
    assert project.set_up() == []
    assert project.set_up(for_tests=True) == [".[test]"]
    assert project.set_up(for_tests=True) == project.set_up() == []
    (project.folder / "pyproject.toml").write_text("two")
    assert project.set_up() == ["."]


def test_a_half_made_or_broken_environment_is_made_again(project):
    (project.folder / ".venv").mkdir()
    assert project.set_up() == ["venv", "."]
    project.script["PYTHON"].unlink()
    assert project.set_up() == ["venv", "."]
    with pytest.raises(KeyboardInterrupt):
        project.set_up(for_tests=True, pip_result=KeyboardInterrupt)
    assert project.set_up() == ["venv", "."]


def test_a_failed_download_keeps_what_worked(project):
    project.set_up()
    with pytest.raises(SystemExit, match="check the network"):
        project.set_up(for_tests=True, pip_result=1)
    assert project.set_up() == []
    assert project.set_up(for_tests=True) == [".[test]"]


def test_an_old_python_is_told_so(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(sys, "version_info", (3, 10, 4))
        runpy.run_path(RUN)
    assert "needs Python 3.11 or later, and this is Python 3.10" in str(refusal.value)


@pytest.mark.parametrize(
    ("arguments", "is_parallel"),
    [
        ([], True),
        (["-q", "--durations", "5"], True),
        (["tests/engine"], False),
        (["-x", "tests/test_run.py::test_name"], False),
        (["-k", "dig"], False),
        (["-n0"], False),
    ],
)
def test_only_the_whole_suite_runs_on_two_workers(arguments, is_parallel):
    added = ["-n", "2", "--dist", "loadscope"] if is_parallel else []
    assert runpy.run_path(RUN)["pytest_arguments"](arguments) == added + arguments
