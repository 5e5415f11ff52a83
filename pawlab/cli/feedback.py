"""The files of `pawlab mark` that hold feedback: her comments, and the learners' pages."""

import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pawlab.support.collected.office import ZIP_START, unreadable_kind
from pawlab.support.errors import OptionError
from pawlab.support.files import read_bytes
from pawlab.support.words import counted
from pawlab.teacher.marking.comment_reading import MOST_BYTES, read_lines
from pawlab.teacher.marking.comment_sheet import TITLE, Line
from pawlab.teacher.marking.comments import Feedback
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import name_key, some_of
from pawlab.teacher.marking.pieces import pieces_of
from pawlab.teacher.marking.work import LearnerWork

_MOST_NAMED = 5


def read_comments(arguments: Namespace) -> dict[Path, list[Line]]:
    """From the xlsx that is to be replaced, and the one that is named or lies beside the marks."""
    output, named, found = arguments.output, arguments.comments, {}
    is_xlsx = output.suffix.lower() == ".xlsx"
    if named and not (is_xlsx or arguments.feedback):
        raise OptionError(
            "--comments go into pages or an xlsx: add --feedback OUT or -o NAME.xlsx."
        )
    own = output if is_xlsx else output.with_suffix(".xlsx")
    if os.path.isfile(own) and (is_xlsx or (arguments.feedback and not named)):  # noqa: PTH113
        data = read_bytes(own, MOST_BYTES)
        if data.startswith(ZIP_START) or unreadable_kind(data):  # Nothing else was a workbook.
            found[own] = read_lines(data, own)
    if named and os.path.realpath(named) not in map(os.path.realpath, found):
        found[named] = read_lines(read_bytes(named, MOST_BYTES), named)
    return found


def about_comments(marks: Marks, feedback: Feedback, read: dict[Path, list[Line]]) -> Iterator[str]:
    if not feedback.total:
        return
    sources = some_of([str(path) for path, lines in read.items() if lines], _MOST_NAMED)
    yield f"Took {counted(feedback.total, 'comment')} from {sources}."
    changed, missing = [], []
    for learner in marks.learners:
        comments = feedback.by_learner.get(learner.id, ())
        works = learner.works if comments else ()
        pieces = {(it.lesson, it.id): it for work in works for it in pieces_of(work)}
        for one in comments:
            if (piece := pieces.get((one.lesson, one.piece))) is None:
                missing.append(f"{marks.labels[learner.id]} ({one.title})")
            elif piece.has_changed_since(one):
                changed.append(f"{marks.labels[learner.id]} ({piece.name})")
    nobodys: list[str] = []
    for stray in feedback.strays:
        named = f"{stray.cells['learner']} ({stray.comment.title or 'no question'})"
        if not stray.learner:
            nobodys.append(named)
        elif stray.comment.title:
            missing.append(named)
    for some, what in (
        (changed, "On an answer that has changed since"),
        (missing, "On work that is not here now, and kept"),
        (nobodys, "Kept in the xlsx but on no page, since no learner's work is surely theirs"),
    ):
        if some:
            yield f"  {what}: {some_of(some, _MOST_NAMED)}."


def about_pages(folder: Path, pages: dict[Path, LearnerWork], feedback: Feedback) -> Iterator[str]:
    yield f"Wrote {counted(len(pages), 'page')} into {folder}, one for each learner."
    names = Counter(name_key(learner.name) for learner in pages.values())
    for path, learner in pages.items():
        is_doubtful = names[name_key(learner.name)] > 1 or not all(it.name for it in learner.works)
        if is_doubtful and learner.works:
            files = some_of(sorted({work.file for work in learner.works}), _MOST_NAMED)
            yield f"  {path.name} is for the work in {files}."
    written = {name_key(path.name) for path in pages}
    if others := sorted(
        it.name for it in folder.glob("*.html") if name_key(it.name) not in written
    ):
        yield f"  Left there from before, so do not hand out: {some_of(others, _MOST_NAMED)}."
    if not feedback.total:
        yield (
            f"They have no comments. To add some, mark with -o marks.xlsx, type in its sheet "
            f"{TITLE}, save it, and run this again with --replace. For an xlsx of another name, "
            "add --comments FILE."
        )
