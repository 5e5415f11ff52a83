"""Colab, VS Code and a browser's own Python each have their ways: see docs/teach/hand-out.md."""

import sys
from pathlib import Path
from types import ModuleType

from pawlab.support.notebooks import named_cell, shell
from pawlab.support.step_view import in_step_view

_has_seen_vs_code = False


def colab_output() -> ModuleType | None:
    """Colab's module for outputs, which its kernel has always imported. None elsewhere."""
    return sys.modules.get("google.colab.output")


def colab_wipes(folder: Path) -> bool:
    """Whether a folder goes with Colab's machine, as all do that are not on a mounted drive."""
    drive_folders = {"MyDrive", "My Drive", "Shareddrives"}
    return colab_output() is not None and drive_folders.isdisjoint(folder.resolve().parts)


def beside_the_notebook(name: str | Path) -> Path:
    """A path from where the kernel started, so that `os.chdir` loses nobody's work."""
    # On Colab, changing folder is the way to reach a disk that lasts.
    home = "" if colab_output() else getattr(shell(), "starting_dir", "")
    return Path(home, name).absolute()


def is_browser() -> bool:
    """Whether Python itself runs in a browser's tab, as it does on a site."""
    return sys.platform == "emscripten"


def is_vs_code() -> bool:
    """By its names for cells: its environment is also that of a JupyterLab run in its terminal."""
    global _has_seen_vs_code  # A click names no cell.
    _has_seen_vs_code |= named_cell().startswith("vscode-notebook-cell:")
    return _has_seen_vs_code


def run_all() -> str:
    """What to choose, to run every cell."""
    if is_vs_code():
        return "Run All above the notebook"
    return "Run all in the Runtime menu" if colab_output() else "Run All Cells in the Run menu"


def to_catch_up(by_hand: str = "", in_steps: str = "It will catch up in a moment.") -> str:
    """All advice to run cells again goes through here, since the step view does that by itself."""
    return in_steps if in_step_view() else by_hand or f"Choose {run_all()}."
