"""The files of `pawlab mark` that hold feedback: her comments, and the learners' pages."""

import os
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, filterfalse
from pathlib import Path

from pawlab.support.collected.office import ZIP_START, unreadable_kind
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import read_bytes, write_atomically
from pawlab.support.words import counted
from pawlab.teacher.marking.comment_reading import MOST_BYTES, read_lines
from pawlab.teacher.marking.comment_sheet import TITLE, Line
from pawlab.teacher.marking.comments import Feedback
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import name_key, some_of
from pawlab.teacher.marking.pieces import pieces_of
from pawlab.teacher.marking.spreadsheet import is_as_written
from pawlab.teacher.marking.work import LearnerWork

_MOST_NAMED = 5
_USUAL = "marks.xlsx"


def read_comments(arguments: Namespace) -> dict[Path, list[Line]]:
    """From the xlsx that is to be replaced, and the one that is named or lies beside the marks."""
    output, named, found = arguments.output, arguments.comments, {}
    is_xlsx = output.suffix.lower() == ".xlsx"
    if named and not (is_xlsx or arguments.feedback):
        raise OptionError(
            "--comments go into pages or an xlsx: add --feedback OUT or -o NAME.xlsx."
        )
    beside = [output.with_suffix(".xlsx"), output.with_name(_USUAL)]
    places = [output] if is_xlsx else beside if arguments.feedback and not named else []
    if own := next(filter(os.path.isfile, places), None):
        data = read_bytes(own, MOST_BYTES)
        if data.startswith(ZIP_START) or unreadable_kind(data):  # Nothing else was a workbook.
            found[own] = read_lines(data, own)
    if named and os.path.realpath(named) not in map(os.path.realpath, found):
        found[named] = read_lines(read_bytes(named, MOST_BYTES), named)
    return found


def keep_a_copy(output: Path) -> list[str]:
    """Of an xlsx that she has saved, since it may hold more of hers than comments and scores."""
    if output.suffix.lower() != ".xlsx" or not os.path.isfile(output):  # noqa: PTH113
        return []
    if is_as_written(data := read_bytes(output, MOST_BYTES)):
        return []
    stem = f"{output.stem}-before-{time.strftime('%Y-%m-%d')}"
    copies = (output.with_stem(stem + f"-{number}" * (number > 1)) for number in count(1))
    write_atomically(copy := next(filterfalse(os.path.lexists, copies)), data)
    return [f"Only comments and scores carry over, so the file that you saved is kept as {copy}."]


def about_unread(arguments: Namespace, read: dict[Path, list[Line]]) -> list[str]:
    """They may be another class's, so they are not taken unasked."""
    usual = arguments.output.with_name(_USUAL)
    is_wanted = arguments.feedback or arguments.output.suffix.lower() == ".xlsx"
    if is_wanted and not (arguments.comments or any(read.values())):
        with suppress(FileError):
            if lines := read_lines(read_bytes(usual, MOST_BYTES), usual):
                some = counted(len(lines), "comment")
                return [f"Left out {some} in {usual}: for those, add --comments {usual}."]
    return []


def about_comments(marks: Marks, feedback: Feedback, read: dict[Path, list[Line]]) -> Iterator[str]:
    if not feedback.total:
        return
    sources = some_of([str(path) for path, lines in read.items() if lines], _MOST_NAMED)
    yield f"Took {counted(feedback.total, 'comment')} from {sources}."
    changed, missing, uncounted = [], [], []
    for learner in marks.learners:
        comments = feedback.by_learner.get(learner.id, ())
        works = learner.works if comments else ()
        pieces = {(it.lesson, it.id): it for work in works for it in pieces_of(work)}
        for one in comments:
            if (piece := pieces.get((one.lesson, one.piece))) is None:
                missing.append(f"{marks.labels[learner.id]} ({one.title})")
                continue
            if one.score and not piece.is_written:
                uncounted.append(f"{marks.labels[learner.id]} ({piece.name})")
            if piece.has_changed_since(one):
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
        (uncounted, "Not a written answer, so its score is not in the gradebook"),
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
            f"{TITLE}, save it, and repeat this command with --replace. For an xlsx of another "
            "name, add --comments FILE."
        )
