"""The notebook that opens `pawlab.progress()`, on a site and beside the lessons."""

from pawlab.course.editions import Cell, Notebook, unrun

PROGRESS = "my_progress.ipynb"
_TITLE = "# Your progress"
_CODE: Cell = {"cell_type": "code", "source": "import pawlab\n\npawlab.progress()"}
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def cells_on_a_site() -> list[Cell]:
    """A site runs them by itself."""
    return [{"cell_type": "markdown", "source": _TITLE}, _CODE]


def beside_the_lessons() -> Notebook:
    how = "To see your games so far, click in the box below and press Shift+Enter."
    given = {"cell_type": "markdown", "source": f"{_TITLE}\n\n{how}"}, _CODE
    cells = [unrun(cell, f"progress-{place}") for place, cell in enumerate(given)]
    return {"cells": cells, "metadata": {"kernelspec": _KERNEL}, "nbformat": 4, "nbformat_minor": 5}
