"""The teacher's guide: what all lessons share, the route, and each lesson's own page."""

import re
from itertools import groupby

from pawlab.course.folders import LessonFolder
from pawlab.course.installed import lessons_folder
from pawlab.course.listing import Course
from pawlab.support.files import decode, read_bytes

_MOST_BYTES = 1_000_000
_IDEA = re.compile(r"(?m)^\*\*Idea\.\*\* +(.*)")
_TITLE = re.compile(r"\A\s*# .*")
_CODE_OR_HEADING = re.compile(r"(?ms)^```.*?^```|^(#+ )")


def whole_guide(course: Course) -> str:
    """As Markdown."""
    pages = {lesson: _page(lesson) for lesson in course}
    parts = [(lessons_folder() / "teachers_guide.md").read_text("utf-8").strip(), "## The route"]
    for unit, lessons in groupby(course, lambda lesson: lesson.unit):
        lines = (" ".join([f"- **{it.heading}**", *_ideas(pages[it])]) for it in lessons)
        parts += [f"### {unit or 'Your own lessons'}", "\n".join(lines)]
    parts += [f"## {lesson.heading}\n\n{page}" for lesson, page in pages.items() if page]
    return "\n\n".join(parts) + "\n"


def _ideas(page: str) -> list[str]:
    return [f"– {idea}" for idea in _IDEA.findall(page)[:1]]


def _page(lesson: LessonFolder) -> str:
    """Without its title, and with its headings one level down."""
    if not (path := lesson.path / "guide.md").is_file():
        return ""
    text = _TITLE.sub("", "\n".join(decode(read_bytes(path, _MOST_BYTES)).splitlines()))
    return _CODE_OR_HEADING.sub(lambda it: f"#{it[1]}" if it[1] else it[0], text).strip()
