"""Every lesson's worksheet, and the two documents that they make."""

from pawlab.course.listing import installed_course
from pawlab.drawing.paper import Paper
from pawlab.drawing.picture import Picture
from pawlab.worksheets.sheet import page


def worksheets(paper: Paper, lesson: int | None = None) -> dict[str, list[Picture]]:
    """Pages by file name: the learners' and then the key, for one lesson or for all."""
    course = installed_course()
    lessons = list(course) if lesson is None else [course.choose(lesson)]
    sheets = {it.heading: found.sheet() for it in lessons if (found := it.module("worksheet"))}
    name = "worksheets" if lesson is None else f"worksheet-{lesson:02}"
    return {
        file: [page(head, sheet, paper, key=key) for head, sheet in sheets.items()]
        for file, key in ((f"{name}.pdf", False), (f"{name}-key.pdf", True))
    }
