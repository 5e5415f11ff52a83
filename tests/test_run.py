"""run.py, on a copy in an empty folder, with real environments and a stand-in for pip install."""

import json
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests import slow

RUN = Path(__file__).parents[1] / "run.py"
PIP = """import sys
if "install" in sys.argv:
    with open("actions", "a") as actions, open("complaint") as complaint:
        print(sys.argv[-1], file=actions)
        sys.exit(complaint.read() or 0)
"""
RETRY = "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by '{}'\n"
NO_MATCH = "No matching distribution found for numpy>=2"


class Project:
    def __init__(self, folder, monkeypatch):
        self.folder, self.actions = folder, folder / "actions"
        shutil.copy(RUN, folder)
        (folder / "pyproject.toml").write_text("one")
        self.script = runpy.run_path(folder / "run.py")
        monkeypatch.setattr(subprocess, "call", self.make_venv)

    def make_venv(self, command):
        venv.create(command[-1], clear="--clear" in command, symlinks=sys.platform != "win32")
        (next(command[-1].rglob("site-packages")) / "pip.py").write_text(PIP)
        self.actions.write_text("venv\n")
        return 0

    def set_up(self, command=None, pip_says=""):
        """What setting up had to do."""
        self.actions.write_text("")
        (self.folder / "complaint").write_text(pip_says)
        self.script["set_up"](command)
        return self.actions.read_text().split()


@pytest.fixture
def project(tmp_path, monkeypatch):
    return Project(tmp_path, monkeypatch)


def test_it_installs_again_only_when_something_changed(project):
    assert project.set_up() == ["venv", "."]
    assert project.set_up() == []
    (project.folder / "pyproject.toml").write_text("two")
    assert project.set_up() == ["."]
    assert project.set_up("test") == [".[test]"]
    assert project.set_up("test") == project.set_up("site") == project.set_up("lessons") == []


def test_a_command_adds_its_extra_to_those_that_are_there(project):
    assert project.set_up("class") == ["venv", ".[site]"]
    assert project.set_up("site") == project.set_up() == []
    assert project.set_up("test") == [".[site,test]"]
    (project.folder / "pyproject.toml").write_text("two")
    assert project.set_up() == [".[site,test]"]


def test_a_record_that_cannot_be_read_means_installing_again(project):
    project.set_up()
    project.script["INSTALLED"].write_text(json.dumps({"fingerprint": "unknown"}))
    assert project.set_up() == ["."]
    assert project.set_up() == []


def test_a_half_made_or_broken_environment_is_made_again(project, monkeypatch):
    (project.folder / ".venv").mkdir()
    assert project.set_up() == ["venv", "."]
    project.script["PYTHON"].unlink()
    assert project.set_up() == ["venv", "."]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(sys, "stderr", Mock(write=Mock(side_effect=KeyboardInterrupt)))
        project.set_up("test", pip_says="Ctrl+C comes while this is shown.")
    assert project.set_up() == ["venv", "."]


def test_a_failed_install_shows_pips_words_and_keeps_what_worked(project, capsys):
    project.set_up()
    with pytest.raises(SystemExit, match="could not install pawlab: Something new"):
        project.set_up("test", pip_says="The details.\nERROR: Something new")
    assert "The details." in capsys.readouterr().err
    assert project.set_up() == []
    assert project.set_up("test") == [".[test]"]


@pytest.mark.parametrize(
    ("before", "reason", "advice"),
    [
        (RETRY.format(0, "NewConnectionError"), NO_MATCH, "check the network"),
        (RETRY.format(0, "[SSL: CERTIFICATE_VERIFY_FAILED]"), NO_MATCH, "certificate"),
        (RETRY.format(4, "NewConnectionError"), NO_MATCH, "not be offered for Python 3."),
        ("", "Failed building wheel for numpy", "not be offered for Python 3."),
        ("", "OSError: [Errno 28] No space left on device", "disk is full"),
        ("", "OSError: [WinError 5] Access is denied", "close any running pawlab"),
        ("HINT: enable Windows Long Path support\n", "OSError: [Errno 2]", "path is too long"),
        ("", "ResolutionImpossible", "To try again"),
    ],
)
def test_the_advice_fits_the_failure(before, reason, advice):
    complaints = f"{before}  ERROR: {reason}\nerror: subprocess-exited-with-error\n"
    message = runpy.run_path(RUN)["why_pip_failed"](1, complaints)
    first, second, *_ = message.strip().splitlines()
    assert first == f"pip could not install pawlab: {reason}"
    assert advice in second
    assert ("check the network" in message) == (advice == "check the network")


def test_an_old_python_is_told_so(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(sys, "version_info", (3, 10, 4))
        runpy.run_path(RUN)
    assert "needs Python 3.11 or later, and this is Python 3.10" in str(refusal.value)


WORKERS = ["-n", "3", "--dist", "loadscope", "--no-loadscope-reorder"]
QUICK = ["-m", "not slow"]


@pytest.mark.parametrize(
    ("arguments", "added"),
    [
        ([], WORKERS + QUICK),
        (["-q", "--durations", "5"], WORKERS + QUICK),
        (["--ignore", "tests/browser"], WORKERS + QUICK),
        (["-n0"], QUICK),
        (["--all"], WORKERS),
        (["-x", "--all", "-n0"], []),
        (["tests/games/engine"], []),
        (["--all", "tests/games/engine"], []),
        (["-x", "tests/test_run.py::test_name"], []),
        (["-k", "dig"], []),
        (["-m", "slow"], []),
        (["--lf"], []),
    ],
)
def test_slow_tests_and_one_process_are_for_those_who_ask(arguments, added):
    given = [argument for argument in arguments if argument != "--all"]
    assert runpy.run_path(RUN)["pytest_arguments"](arguments) == added + given


@pytest.mark.parametrize("entry", slow.SLOW + slow.QUICK)
def test_every_entry_in_the_list_of_slow_tests_names_something(entry):
    path, _, test = entry.partition("[")[0].partition("::")
    assert (RUN.parent / path).exists()
    assert not test or f"def {test}(" in (RUN.parent / path).read_text(encoding="utf-8")


def test_the_closest_entry_decides_and_a_new_test_is_quick(monkeypatch):
    monkeypatch.setattr(slow, "SLOW", ["tests/a", "tests/b.py::test_one"])
    monkeypatch.setattr(slow, "QUICK", ["tests/a/c.py::test_smoke"])
    late = ["tests/a/c.py::test_new", "tests/a/c.py::test_smoke_too", "tests/b.py::test_one[x]"]
    soon = ["tests/a/c.py::test_smoke[x]", "tests/ab.py::test_new", "tests/b.py::test_one_more"]
    assert list(filter(slow.is_slow, late + soon)) == late
