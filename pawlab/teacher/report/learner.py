"""One learner's page: their work, its marks and their teacher's comments, and nobody else's."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pawlab.sharing.codes.code_format import ALPHABET, PREFIX
from pawlab.sharing.pools.code_search import find_codes
from pawlab.support.file_names import file_stem, same_file_key
from pawlab.teacher.marking.comments import Feedback
from pawlab.teacher.marking.entries import zipped
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.pieces import Piece, pieces_of
from pawlab.teacher.marking.work import LearnerWork, Work, grouped
from pawlab.teacher.report.name_search import Known, NameSearch, parts_of
from pawlab.teacher.report.names import BLANKED
from pawlab.teacher.report.over_time import OVER_TIME_STYLE, Link, over_time
from pawlab.teacher.report.page import rendered
from pawlab.workbook.comments import Comment
from pawlab.workbook.documents import tag
from pawlab.workbook.lesson_list import place_in, untitled
from pawlab.workbook.page import lesson_folder

_OWN_STYLE, PIECE_STYLE = (
    (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")
    for name in ("learner.css", "piece.css")
)
STYLE = _OWN_STYLE + PIECE_STYLE + OVER_TIME_STYLE

_CODE = re.compile(rf"{PREFIX}\s*\d\w*|[{ALPHABET}]{{20,}}", re.IGNORECASE)
_WORDS_IN_CODE = re.compile(r"""(?s)("{3}|'{3}).*?(?:\1|$)|(["'])[^\n]*?\2|#[^\n]*""")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


class Lesson(NamedTuple):
    id: str
    title: str
    pieces: list[Piece]

    @property
    def marks(self) -> Counter[str]:
        marked = (it for it in self.pieces if it.answer and it.answer.asked.is_marked)
        return Counter(piece.mark for piece in marked)


def learner_page(
    marks: Marks, learner: LearnerWork, feedback: Feedback, link: Link | None = None
) -> str:
    """For the learner. It asks nothing of any other file."""
    return _page(learner, feedback.of(learner), link, _Private(marks, learner), False)[0]


def teachers_view(
    learner: LearnerWork, feedback: Feedback, link: Link | None = None
) -> tuple[str, dict[str, str]]:
    """The same page with boxes, for a live class, and each of its parts by id."""
    return _page(learner, feedback.of(learner), link, lambda text, _: text, True)


def page_names(marks: Marks) -> dict[str, LearnerWork]:
    """A file's name for each learner. Its tag keeps it from going to a namesake in a later run."""
    taken: dict[str, tuple[str, LearnerWork]] = {}
    for learner in marks.learners:
        signs = (it.learner or it.workbook or it.file for it in learner.works if it.file)
        whose = file_stem(_name_of(learner)) or "No name"
        name = stem = f"{whose} {tag(next(signs, learner.id))[:4]}"
        copies = 1
        while (key := same_file_key(name)) in taken:
            name = f"{stem} ({(copies := copies + 1)})"
        taken[key] = f"{name}.html", learner
    return dict(taken.values())


def zipped_pages(marks: Marks, feedback: Feedback) -> bytes:
    pages = {name: learner_page(marks, one, feedback) for name, one in page_names(marks).items()}
    return zipped({name: page.encode(errors="replace") for name, page in pages.items()})


def part_id(lesson: str, piece: str) -> str:
    return f"{lesson}-{piece}"


def _page(
    learner: LearnerWork,
    comments: Sequence[Comment],
    link: Link | None,
    private: Callable[[str, Piece | None], str],
    has_boxes: bool,
) -> tuple[str, dict[str, str]]:
    lessons = sorted(map(_lesson, learner.works), key=lambda it: place_in(it.title) or ("~", 0))
    pieces = {(piece.lesson, piece.id): piece for one in lessons for piece in one.pieces}
    return rendered(
        "learner.html",
        name=_name_of(learner) or "Work with no name",
        learner=learner,
        lessons=lessons,
        pieces=pieces,
        comments=grouped(comments, lambda it: (it.lesson, it.piece)),
        over_time=over_time(learner, link),
        private=private,
        has_boxes=has_boxes,
        part_id=part_id,
        style=STYLE,
    )


def _lesson(work: Work) -> Lesson:
    title = work.asks.title or untitled(work.lesson)
    return Lesson(lesson_folder(work.lesson), title, pieces_of(work))


def _name_of(learner: LearnerWork) -> str:
    """Work with no name goes by its file's path, which may name anyone."""
    return learner.name if all(work.name for work in learner.works) else ""


class _Private:
    """Takes classmates out of what a learner typed: their names, addresses and share codes."""

    def __init__(self, marks: Marks, learner: LearnerWork) -> None:
        names = [it for one in marks.learners for it in (_name_of(one), one.full_name)]
        names += marks.roll.missing if marks.roll else ()
        own = parts_of(f"{learner.name} {learner.full_name}") if _name_of(learner) else set()
        self._others = {part for name in names for part in _parts(name)} - own
        self._search = _search_for(self._others)
        self._questions = {it.question for work in learner.works for it in work.asks.questions}

    def __call__(self, text: str, piece: Piece | None) -> str:
        if any(find_codes(text)):
            text = _CODE.sub("[share code]", text)
        text = _ADDRESS.sub("[address]", text)
        if piece is None:
            return _blanked(text, self._search)
        if piece.answer is None or piece.answer.asked.kind == "coding":
            # Outside quotes and comments, `max` is Python's, whoever is in the class.
            return _WORDS_IN_CODE.sub(lambda it: self._in_code(it[0]), text)
        if (blanked := _blanked(text, self._search)) == text:
            return text
        # The question's own characters may share a name with a classmate.
        characters = parts_of(f"{piece.answer.asked.title} {piece.answer.asked.prompt}")
        is_shared = not characters.isdisjoint(self._others)
        return _blanked(text, _search_for(self._others - characters)) if is_shared else blanked

    def _in_code(self, words: str) -> str:
        return words if words[1:-1] in self._questions else _blanked(words, self._search)


_parts = lru_cache(maxsize=4096)(parts_of)


def _search_for(parts: set[str]) -> NameSearch:
    return NameSearch((), Known(parts, frozenset(map(len, parts))))


def _blanked(text: str, search: NameSearch) -> str:
    return "".join(BLANKED if is_name else piece for piece, is_name in search.pieces(text))
