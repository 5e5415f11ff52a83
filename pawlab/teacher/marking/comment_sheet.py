"""The sheet Feedback: a row for each piece of work, and finding that work again from the row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pawlab.teacher.marking.comments import Feedback, Stray
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import name_key, one_line
from pawlab.teacher.marking.pieces import Piece, pieces_of
from pawlab.teacher.marking.work import LearnerWork, Work, grouped
from pawlab.workbook.comments import Comment, stamp_of
from pawlab.workbook.documents import key_for, tag
from pawlab.workbook.page import lesson_folder, number_or_name

TITLE, VERSION = "Feedback", 1
WIDTHS = {
    "learner": 16,
    "lesson": 18,
    "question": 20,
    "asked": 28,
    "answer": 34,
    "mark": 13,
    "comment": 40,
    "score": 8,
    "note": 44,
    "earlier answer": 34,
    "ref": 12,
}
"""By heading."""

Cells = Mapping[str, str]
"""A row, by heading."""

_LONGEST_ASKED = 400
_TAG = "[0-9a-f]{10}"
_REF = re.compile(rf"v{VERSION}(?: \S+){{2}}(?: {_TAG}){{6,}}")
_CHANGED = "The answer has changed since this comment. Edit it, and it is on the new one."
_MISSING = "This work is not here now."
_NOBODYS = "No work here is surely this learner's. If it has another row, move the comment there."


class Ref(NamedTuple):
    """What a row is about. All but the first two are tags, so it holds no name."""

    lesson: str
    piece: str
    labels: str
    """Of the row's first three cells, in case they are sorted without it."""
    shown: str
    """The stamp of the answer in the row."""
    said: str
    """Of the comment and score that the row came with."""
    said_on: str
    """The stamp of the answer that those were on."""
    learner: str
    file: str
    """Of the learner's name with the file's."""
    ids: tuple[str, ...]
    """Of the workbook and its owner, which outlast a corrected name."""

    def __str__(self) -> str:
        return " ".join([f"v{VERSION}", *self[:-1], *self.ids])

    @classmethod
    def read(cls, text: str) -> "Ref | None":
        words = text.split()
        return cls._make([*words[1:9], tuple(words[9:])]) if _REF.fullmatch(text) else None


class Line(NamedTuple):
    """A row in which the teacher has typed."""

    cells: Cells
    ref: Ref | None

    @property
    def is_edited(self) -> bool:
        """Since the sheet was written."""
        return not self.ref or self.ref.said != tag((self.cells["comment"], self.cells["score"]))


def labels_of(cells: Cells) -> str:
    return tag([name_key(cells.get(name, "")) for name in ("learner", "lesson", "question")])


def sheet_rows(marks: Marks, feedback: Feedback) -> Iterator[list[str]]:
    """In the order of `WIDTHS`. A piece with two comments has two rows."""
    for learner in marks.learners:
        label = marks.labels[learner.id]
        left = grouped(feedback.by_learner.get(learner.id, ()), lambda it: (it.lesson, it.piece))
        for work in learner.works:
            whose, folder = _whose(learner, work), lesson_folder(work.lesson)
            labels = {"learner": label, "lesson": marks.titles[work.lesson]}
            for piece in pieces_of(work):
                comments = left.pop((folder, piece.id), [piece.comment("", "")])
                for comment in comments:
                    yield _row(labels | _cells(piece, comments, comment), comment, piece, whose)
            for gone in [one for at, some in left.items() if at[0] == folder for one in some]:
                cells = {"question": gone.title, "answer": gone.answer, "note": _MISSING}
                yield _row(labels | cells, gone, None, whose)
    for stray in feedback.strays:
        note = _MISSING * bool(stray.comment.title) if stray.learner else _NOBODYS
        cells = {**stray.cells, "note": note}
        yield [cells.get(heading, "") for heading in WIDTHS]


def _cells(piece: Piece, comments: Sequence[Comment], comment: Comment) -> dict[str, str]:
    asked = f"{piece.title}. {piece.answer.asked.prompt} {piece.picture}" if piece.answer else ""
    has_changed, notes = piece.has_changed_since(comment), []
    if has_changed:
        notes.append(_CHANGED)
    if comment.score and not piece.is_written:
        notes.append("Only a written answer's score is in the gradebook.")
    if len(comments) > 1:
        notes.append(f"One of {len(comments)} comments on this. The first score counts.")
    return {
        "question": piece.name,
        "asked": one_line(asked.replace("**", ""), _LONGEST_ASKED),
        "answer": piece.words,
        "mark": piece.mark,
        "note": " ".join(notes),
        "earlier answer": comment.answer * (comment.stamp != piece.stamp),
    }


def _row(
    cells: dict[str, str],
    comment: Comment,
    piece: Piece | None,
    whose: tuple[str, str, tuple[str, ...]],
) -> list[str]:
    stamps = (piece or comment).stamp, tag((comment.text, comment.score)), comment.stamp
    ref = Ref(comment.lesson, comment.piece, labels_of(cells), *stamps, *whose)
    cells |= {"comment": comment.text, "score": comment.score, "ref": str(ref)}
    return [cells.get(heading, "") for heading in WIDTHS]


def _whose(learner: LearnerWork, work: Work) -> tuple[str, str, tuple[str, ...]]:
    return tag(learner.id), tag((name_key(learner.name), work.file)), tuple(sorted(_ids(work)))


def _ids(work: Work) -> set[str]:
    return {tag(id) for id in (work.learner, work.workbook, *work.stored) if id}


def attached(marks: Marks, lines: Iterable[Line]) -> Feedback:
    """Each comment with its learner. One that could be another's is kept, and given to nobody."""
    owners = _Owners(marks)
    by_learner: dict[str, dict[object, Comment]] = defaultdict(dict)
    strays: dict[object, Stray] = {}
    for line in lines:
        ref = line.ref or owners.ref_for(line.cells)
        learner, comment = owners.of(ref), _comment(line, ref)
        said = comment.lesson, comment.piece, comment.text, comment.score
        if learner and (pieces := owners.pieces(learner, ref.lesson)) is not None:
            title = pieces[ref.piece].title if ref.piece in pieces else comment.title
            by_learner[learner.id].setdefault(said, comment._replace(title=title))
        else:
            stray = Stray({**line.cells, "ref": str(ref)}, comment, learner.id if learner else "")
            strays.setdefault((said, ref.labels, ref.ids), stray)
    found = {id: list(comments.values()) for id, comments in by_learner.items()}
    return Feedback(found, list(strays.values()))


def _comment(line: Line, ref: Ref) -> Comment:
    cells = line.cells
    is_on_earlier = ref.said_on != ref.shown and not line.is_edited
    about = (
        (cells["earlier answer"], ref.said_on) if is_on_earlier else (cells["answer"], ref.shown)
    )
    return Comment(
        ref.lesson, ref.piece, cells["question"], *about, cells["comment"], cells["score"]
    )


class _Owners:
    def __init__(self, marks: Marks) -> None:
        self._by_id: dict[str, dict[str, LearnerWork]] = defaultdict(dict)
        self._by_name: dict[str, dict[str, LearnerWork]] = defaultdict(dict)
        self._pieces: dict[tuple[str, str], dict[str, Piece] | None] = {}
        for learner in marks.learners:
            for work in learner.works:
                own, file, ids = _whose(learner, work)
                for id in ids:
                    self._by_id[id][learner.id] = learner
                for name in (own, file):
                    self._by_name[name][learner.id] = learner
        self._titled = {name_key(title): lesson for lesson, title in marks.titles.items()}
        called = [(name_key(marks.labels[one.id]), one) for one in marks.learners]
        names_taken = Counter(name_key(one.name) for one in marks.learners)
        self._by_label = {label: one for label, one in called if names_taken[label] < 2}

    def of(self, ref: Ref) -> LearnerWork | None:
        """By the workbook's id. Names decide only between copies, or for work that has no id."""
        found = {id: one for it in ref.ids for id, one in self._by_id[it].items()}
        if len(found) == 1:
            return found.popitem()[1]
        for name in (ref.learner, ref.file):
            named = self._by_name[name].values()
            if found:
                fitting = [one for one in named if one.id in found]
            else:
                fitting = [one for one in named if not (ref.ids and any(map(_ids, one.works)))]
            if len(fitting) == 1:
                return fitting[0]
        return None

    def ref_for(self, cells: Cells) -> Ref:
        """For a row that has none, such as one in another sheet. It goes by its labels."""
        learner = self._by_label.get(name_key(cells["learner"]))
        called = self._titled.get(name_key(cells["lesson"]), number_or_name(cells["lesson"]))
        lesson, stamp = lesson_folder(called), stamp_of(cells["answer"])
        pieces = (learner and self.pieces(learner, lesson)) or {}
        named = [one for one in pieces.values() if one.name == cells["question"]]
        id = named[0].id if len(named) == 1 else key_for("row", cells["question"])
        if id in pieces and stamp in (stamp_of(""), stamp_of(pieces[id].words)):
            stamp = pieces[id].stamp
        works = learner.works if learner else ()
        whose = _whose(learner, works[0]) if learner and works else (tag(""), tag(""), ())
        return Ref(lesson, id, labels_of(cells), stamp, tag(""), stamp, *whose)

    def pieces(self, learner: LearnerWork, lesson: str) -> dict[str, Piece] | None:
        """By id, or None if they have no work in the lesson with this folder."""
        if (key := (learner.id, lesson)) not in self._pieces:
            work = next((it for it in learner.works if lesson_folder(it.lesson) == lesson), None)
            self._pieces[key] = work and {piece.id: piece for piece in pieces_of(work)}
        return self._pieces[key]
