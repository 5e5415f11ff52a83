"""Colab and VS Code, which show a notebook in their own ways. See docs/colab.md."""

import sys
from pathlib import Path
from types import ModuleType

from pawlab.support.notebooks import named_cell, shell


def colab_output() -> ModuleType | None:
    """Colab's module for outputs, which its kernel has always imported. None elsewhere."""
    return sys.modules.get("google.colab.output")


def colab_wipes(folder: Path) -> bool:
    """Whether a folder goes with Colab's machine, as all do that are not on a mounted drive."""
    drive_folders = {"MyDrive", "My Drive", "Shareddrives"}
    return colab_output() is not None and drive_folders.isdisjoint(folder.resolve().parts)


def is_vs_code() -> bool:
    # Not by the environment, which a JupyterLab that was started in its terminal inherits.
    is_marked = "__vsc_ipynb_file__" in getattr(shell(), "user_ns", ())
    return is_marked or named_cell().startswith("vscode-notebook-cell:")


def run_all() -> str:
    """What to choose, to run every cell."""
    if is_vs_code():
        return "Run All above the notebook"
    return "Run all in the Runtime menu" if colab_output() else "Run All Cells in the Run menu"
