"""Lessons' worksheets, and the two documents that they make."""

import inspect

from pawlab.course.folders import LessonFolder
from pawlab.drawing.paper import Paper
from pawlab.drawing.picture import Picture
from pawlab.support.errors import FileError, OptionError
from pawlab.worksheets.sheet import Sheet, page


def worksheets(paper: Paper, lessons: list[LessonFolder], name: str) -> dict[str, list[Picture]]:
    """Pages by file name: the learners' and then the key."""
    files = {f"{name}.pdf": False, f"{name}-key.pdf": True}
    return {it: [worksheet_page(one, paper, key=files[it]) for one in lessons] for it in files}


def worksheet_page(lesson: LessonFolder, paper: Paper, *, key: bool) -> Picture:
    if (module := lesson.module("worksheet")) is None:
        raise FileError(f"{lesson.heading} has no worksheet: {lesson.path} needs a worksheet.py.")
    try:
        takes_a_view = bool(inspect.signature(module.sheet).parameters)
        sheet = module.sheet(lesson.rules.opening_view()) if takes_a_view else module.sheet()
        if not isinstance(sheet, Sheet):
            raise OptionError("`def sheet():` must return a Sheet.")
        return page(lesson.heading, sheet, paper, key=key)
    except Exception as error:
        code = getattr(getattr(module, "sheet", None), "__code__", None)
        line = code.co_firstlineno if code else 0
        raise FileError(lesson.fault(error, "worksheet.py", line)) from None
