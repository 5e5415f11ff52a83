import io
import subprocess
import sys

import nbformat
import pytest

from pawlab.support import progress_bar
from pawlab.support.progress_bar import ProgressBar


class Terminal(io.StringIO):
    def isatty(self):
        return True


def written(stream, seconds, monkeypatch):
    """What a job of two halves writes, if it is interrupted after the first took so long."""
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress_bar, "monotonic", iter([0, seconds]).__next__)
    with pytest.raises(KeyboardInterrupt), ProgressBar("Digging", 2) as bar:
        bar.advance()
        raise KeyboardInterrupt
    return stream.getvalue()


def test_a_short_wait_and_a_log_show_nothing(monkeypatch):
    assert written(Terminal(), 0.9, monkeypatch) == ""
    assert written(io.StringIO(), 5, monkeypatch) == ""


def test_a_long_wait_shows_a_bar_and_rubs_it_out(monkeypatch):
    bar = "Digging [##########          ] 50%"
    assert written(Terminal(), 1.1, monkeypatch) == f"\r{bar}\r\r{' ' * len(bar)}\r"


def test_a_bar_in_a_notebook_passes_strict_nbval_against_no_output(tmp_path):
    source = (
        "from pawlab.support import progress_bar\n"
        "progress_bar.DELAY = 0\n"
        "with progress_bar.ProgressBar('Digging', 2) as bar:\n"
        "    bar.advance()\n"
        "assert bar._output"
    )
    cell = nbformat.v4.new_code_cell(source, execution_count=1)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "bar.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "bar.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert "1 passed" in run.stdout
