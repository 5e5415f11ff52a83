"""The report as one file, as parts with lasting ids, and item by item for a projector."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from statistics import fmean, median

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from pawlab.support.words import counted
from pawlab.teacher.marking.answers import NOT_YET, RIGHT, STANDINGS, UNTRIED
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.report.lesson_work import SIGNS, LessonWork, furthest_first, lesson_id, overview
from pawlab.teacher.report.name_search import Known
from pawlab.teacher.report.names import BLANKED, NOBODY, Names, NoNames
from pawlab.teacher.report.pools import told
from pawlab.teacher.report.prose import tokens
from pawlab.workbook.documents import tag
from pawlab.workbook.lesson_list import place_in
from pawlab.workbook.page import LessonName

STYLE, SCRIPT = (
    (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")
    for name in ("report.css", "report.js")
)


class _Unwrapped(Extension):
    """A template's line break is a space between two words, and nothing beside any kind of tag."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            text = re.sub(r"(?<=[^>\s])\n\s*(?=[^<\s])", " ", str(token.value))
            yield token._replace(value=re.sub(r"\n\s*", "", text)) if token.test("data") else token


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    extensions=["jinja2.ext.do", _Unwrapped],
)
_TEMPLATES.globals.update(BLANKED=BLANKED, SIGNS=SIGNS, STYLE=STYLE, SCRIPT=SCRIPT, id_prefix="")
_TEMPLATES.globals["MARKED_STANDINGS"] = {it: STANDINGS[it] for it in (*RIGHT, NOT_YET, UNTRIED)}
_FILTERS = counted, fmean, furthest_first, lesson_id, median, one_line, place_in, tag, tokens, told
_TEMPLATES.filters.update(
    {function.__name__: function for function in _FILTERS},
    commas="{:,}".format,
    learners=lambda some: counted(len(some), "learner"),
    digest=lambda source: f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}",
)


def rendered(template: str, **values: object) -> tuple[str, dict[str, str]]:
    """Its HTML, and that of each of its parts by id."""
    parts: dict[str, str] = {}
    html = _TEMPLATES.get_template(template).render(values, parts=parts)
    return html, {id: str(part) for id, part in parts.items()}


def report_page(marks: Marks, past: Known = NOBODY, has_names: bool = True) -> str:
    """It asks nothing of any other file. Without names, none is even in its source."""
    page = _page(marks, past, marks.lessons, has_names)[0]
    return page if has_names else _renumbered(page)


def class_parts(marks: Marks, past: Known = NOBODY) -> dict[str, str]:
    return _page(marks, past, [])[1]


def lesson_parts(marks: Marks, lesson: LessonName, past: Known = NOBODY) -> dict[str, str]:
    names = Names(marks, past)
    return rendered("lesson.html", work=LessonWork(marks, lesson, names), names=names)[1]


def shown_html(
    marks: Marks,
    lesson: LessonName,
    ids: Iterable[str],
    with_answers: bool = True,
    names: Names | None = None,
) -> str:
    """Just these items, with no name even in the source. It is empty if none of them is there."""
    names, wanted = names or Names(marks, are_kept=False), tuple(ids)
    work = LessonWork(marks, lesson, names, with_answers)
    questions = [one for one in work.questions if any(id.startswith(one.id) for id in wanted)]
    pools = work.pools if any(id.startswith(f"{work.id}-p") for id in wanted) else []
    chosen = {"wanted": set(wanted), "questions": questions, "pools": pools}
    # The teacher's page may hold these items too, and an id can be used only once.
    return rendered("shown.html", work=work, names=names, id_prefix="shown-", **chosen)[0]


def _page(
    marks: Marks, past: Known, lessons: list[LessonName], has_names: bool = True
) -> tuple[str, dict[str, str]]:
    problems = [*marks.skipped, *(marks.roll.doubts if marks.roll else ())]
    for learner in marks.learners:
        label = marks.labels[learner.id]
        problems += [f"{label}: {'; '.join(learner.notes)}."] * bool(learner.notes)
        for work in learner.works:
            if notes := [it for it in work.notes if it not in learner.notes]:
                where = f"{marks.titles[work.lesson]}{f', {work.file}' * bool(work.file)}"
                problems.append(f"{label} ({where}): {'; '.join(notes)}.")
    names = Names(marks, past) if has_names else NoNames(marks, past)
    whole = {"marks": marks, "names": names, "problems": problems, "overview": overview}
    return rendered("page.html", works=(LessonWork(marks, it, names) for it in lessons), **whole)


def _renumbered(page: str) -> str:
    """An id is a checksum of a text or of a learner, against which a guess could be tried."""
    numbers: dict[str, int] = {}

    def plain(found: re.Match[str]) -> str:
        return f'{found[1]}item-{numbers.setdefault(found[2], len(numbers))}"'

    # No text can match, since its quotes are escaped.
    return re.sub(r'( id="| data-item="| href="#)(lesson-[^"]+)"', plain, page)
