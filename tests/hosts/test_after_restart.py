"""The IPython start-up file, as this environment has it installed, in real kernels."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from tests.notebook.test_cell_hooks import START, run

ROOT = Path(__file__).parents[2]
FILE = "pawlab_after_restart.py"
# Whatever of the file's is left on the shell, and whether pawlab has been loaded.
TRACES = f"""
import sys
ip = get_ipython()
hooks = [ip._showtraceback, *(one for many in ip.events.callbacks.values() for one in many)]
print([one.__name__ for one in hooks if {FILE[:-3]!r} in repr(one)], "pawlab" in sys.modules)
"""
UNTOUCHED = "[] False\n"


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    copy = Path(sys.prefix, "etc/ipython/startup", FILE)
    assert copy.read_bytes() == (ROOT / "kernel" / FILE).read_bytes(), "Install pawlab again."


@pytest.fixture
def lessons(tmp_path):
    """A lesson under a name of the teacher's, beside a notebook that is not one."""
    shutil.copy(min(ROOT.glob("lessons/A*.ipynb")), tmp_path / "Monday.ipynb")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("import math")])
    nbformat.write(notebook, tmp_path / "other.ipynb")
    return tmp_path


def is_told_what_to_run(outputs):
    return "Run All Cells" in outputs[0] and outputs[1:] == ["NameError"]


@pytest.mark.parametrize("is_named", [True, False])
def test_in_a_lesson_a_missing_name_says_what_to_run(lessons, monkeypatch, is_named):
    if is_named:
        monkeypatch.setenv("JPY_SESSION_NAME", str(lessons / "Monday.ipynb"))
    traces, *failed = run(lessons, TRACES, "table.game", 'pawlab.ask("mias_share")')
    assert traces == ["['show_error'] False\n"]
    assert list(map(is_told_what_to_run, failed)) == [True, True]


def test_a_live_cell_says_what_to_run_too(lessons):
    ((box, pythons),) = run(lessons, "%%live\n1")
    assert "Run All Cells" in box and "UsageError" in pythons


def test_with_no_notebook_on_disk_the_saved_work_tells_and_it_is_said_once(tmp_path, monkeypatch):
    monkeypatch.delenv("PAWLAB_WORK", raising=False)
    run(tmp_path, START)
    before, _, after = run(tmp_path, "table.game", START, "table.game")
    assert is_told_what_to_run(before) and is_told_what_to_run(after)


def test_another_kernel_is_untouched_even_by_a_cell_that_names_pawlab(lessons):
    (lessons / "Monday.ipynb").unlink()
    (lessons / "folder.ipynb").mkdir()
    assert run(lessons, "pawlab.start(1)", TRACES) == [["NameError"], [UNTOUCHED]]


def test_another_notebook_beside_the_lessons_is_untouched(lessons, monkeypatch):
    (lessons / "pawlab-work").mkdir()
    monkeypatch.setenv("JPY_SESSION_NAME", str(lessons / "other.ipynb"))
    assert run(lessons, "table.game", TRACES) == [["NameError"], [UNTOUCHED]]


def test_ipython_in_a_terminal_is_untouched(lessons):
    command = [sys.executable, "-m", "IPython", "-c", TRACES]
    environment = os.environ | {"IPYTHONDIR": str(lessons / "profile")}
    printed = subprocess.check_output(command, cwd=lessons, env=environment, text=True)
    assert printed.endswith(UNTOUCHED)
