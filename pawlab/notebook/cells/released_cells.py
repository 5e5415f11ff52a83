"""The importer of code that is only in a site's notebook from release 0.1, which kept no record."""

import json
from functools import cache

from pawlab.course.installed import lessons_folder
from pawlab.workbook.documents import Fields

EARLIER_CELLS = "earlier_cells.json"


def as_released(question: Fields) -> Fields:
    """A worked-in copy takes its own text for what it was given. This says what it really was."""
    if question["is_exact"] or not (tags := _tags().get(question["start"])):
        return question
    cells, after, rank = [], question["start"], 0
    for cell in question["cells"]:
        edition = tags.get(cell["id"], "")
        after, rank = (cell["id"], 0) if edition else (after, rank + 1)
        is_old_addition = not edition and cell.get("given") is not None
        place = {"after": after, "rank": rank} if is_old_addition else {}
        cells.append(cell | place | {"edition": edition})
    return question | {"cells": cells, "is_exact": True}


@cache
def _tags() -> Fields:
    """By the id of each lesson's first code cell, a tag of every other cell's code."""
    return dict(json.loads((lessons_folder() / EARLIER_CELLS).read_bytes())["lessons"])
