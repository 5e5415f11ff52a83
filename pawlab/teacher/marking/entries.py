"""A class's bots, as files for a tournament. None of their code is run."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from pawlab.course.listing import installed_course
from pawlab.exercises.question import name_key
from pawlab.notebook.entry.draft import LONGEST_FILE
from pawlab.notebook.entry.from_cells import file_from
from pawlab.support.errors import OptionError
from pawlab.support.file_names import program_stem, same_file_key
from pawlab.support.spreadsheets import csv_bytes
from pawlab.support.words import brief, listed
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.marking.work import LearnerWork, Work
from pawlab.workbook import kinds
from pawlab.workbook.documents import of_kind, tag
from pawlab.workbook.history import History
from pawlab.workbook.tries import in_order

MAKERS = "makers.csv"
NO_ENTRY = "no entry"


class Entry(NamedTuple):
    learner: LearnerWork
    source: str = ""
    """Empty if there is no file, and then the note says why."""
    name: str = ""
    file: str = ""
    """Of the work that it came from."""
    note: str = ""


def entries_of(
    marks: Marks, blanked: Callable[[str], str], questions: Mapping[str, str] = {}
) -> list[Entry]:
    """One for each learner, named as its file is. `blanked` takes the class's names out of a text.

    For a learner who has entered nothing, `questions` names those that asked for a "bot" and a
    "memory".
    """
    questions = {role: _checked(name, marks) for role, name in questions.items()}
    found = [_entered(one) or _answered(one, questions) for one in marks.learners]
    # In the register's order, a bot's number would tell whose it is.
    order = sorted(range(len(found)), key=lambda at: tag((found[at].learner.id, found[at].name)))
    taken: set[str] = set()
    for at in (at for at in order if found[at].source):
        entry, stem = found[at], program_stem(found[at].name)
        if blanked(stem) != stem:
            note = f"it was called {entry.name}, which holds a learner's name"
            entry, stem = entry._replace(note=note), ""
        names = (f"{stem or 'Bot'} {n}" if n > 1 or not stem else stem for n in count(1))
        name = next(name for name in names if same_file_key(name) not in taken)
        taken.add(same_file_key(name))
        found[at] = entry._replace(name=name)
    return found


def files_of(entries: list[Entry], marks: Marks) -> dict[str, bytes]:
    """Each bot's file, and the list of whose they are."""
    rows = [
        (it.name, marks.labels[it.learner.id], it.file, "; ".join(filter(None, _notes(it))))
        for it in entries
    ]
    rows += [("", name, "", "no work") for name in (marks.roll.missing if marks.roll else ())]
    bots = {f"{it.name}.py": it.source.encode(errors="replace") for it in entries if it.source}
    makers = csv_bytes(("bot", "learner", "file", "note"), rows)
    return dict(sorted(bots.items())) | {MAKERS: makers}


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def coding_questions(marks: Marks) -> list[str]:
    asked = (answer.asked for work in marks.works for answer, _ in work.questions().values())
    return list(dict.fromkeys(one.question for one in asked if one.kind == "coding"))


def _checked(name: str, marks: Marks) -> str:
    if (key := name_key(name, "A question")) not in (known := coding_questions(marks)):
        choices = f": choose {listed(known, 'or')}" if known else ", nor any other"
        raise OptionError(f"This work has no coding question called {brief(name)}{choices}.")
    return key


def _notes(entry: Entry) -> tuple[str, ...]:
    return entry.note, *entry.learner.notes


def _entered(learner: LearnerWork) -> Entry | None:
    """The latest, of every copy, try and lesson."""
    every = [
        (History.of(key, dict(fields)).latest.time, fields, work.file)
        for work in learner.works
        for documents in work.tries
        for key, fields in of_kind(kinds.Bot, documents).items()
        if fields["source"].strip()
    ]
    if not every:
        return None
    _, fields, file = max(reversed(every), key=lambda one: one[0])
    if len(fields["source"]) > LONGEST_FILE:
        return Entry(learner, file=file, note=f"it has more than {LONGEST_FILE:,} characters")
    return Entry(learner, fields["source"], one_line(fields["name"], 100), file)


def _answered(learner: LearnerWork, questions: Mapping[str, str]) -> Entry:
    answers = {}
    for role, question in questions.items():
        if tried := list(_attempts(learner, question)):
            _, answer, work = max(reversed(tried), key=lambda one: one[0])
            answers[role] = answer, work
    if "bot" not in answers:
        return Entry(learner, note=NO_ENTRY)
    text, problems = file_from({role: (it, _cells(work)) for role, (it, work) in answers.items()})
    file = answers["bot"][1].file
    if problems:
        return Entry(learner, file=file, note=problems[0].removesuffix("."))
    lacking = [name for role, name in questions.items() if role not in answers]
    return Entry(learner, text, "", file, "".join(f"no answer to {it}" for it in lacking))


def _attempts(learner: LearnerWork, question: str) -> Iterator[tuple[bool, str, Work]]:
    """Those that ran to their end, the earliest first, and whether each was right."""
    for work in learner.works:
        for one in answer.attempts if (answer := work.answers.get((question, ""))) else ():
            if one.answer and one.result in ("right", "wrong"):
                yield one.result == "right", one.answer, work


def _cells(work: Work) -> list[str]:
    """The lesson's as they were handed out, and then those that the learner changed."""
    lesson = installed_course().get(work.lesson)
    own = of_kind(kinds.Cell, dict(in_order(work.tries)))
    return [*(lesson.learners_code if lesson else ()), *(one["source"] for one in own.values())]
