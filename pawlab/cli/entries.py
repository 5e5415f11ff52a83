"""`pawlab entries`, which writes a class's bots into a folder for a tournament."""

import asyncio
import contextlib
import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from pawlab.cli.writing import refuse_to_replace
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import make_folder, write_atomically
from pawlab.support.words import counted, listed
from pawlab.teacher.live.database import FILE, OpenAlreadyError
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.room import PRIVATE, Room
from pawlab.teacher.marking.class_list import read_roster
from pawlab.teacher.marking.entries import (
    MAKERS,
    NO_ENTRY,
    Entry,
    coding_questions,
    entries_of,
    files_of,
)
from pawlab.teacher.marking.marks import Marks, mark_folder
from pawlab.teacher.report.names import Names


def export(arguments: Namespace) -> None:
    folder, out = arguments.folder, arguments.output
    if out.suffix.lower() in (".py", ".zip", ".csv"):
        raise OptionError(f"The bots go in a folder, such as entries, not {out}.")
    if arguments.memory and not arguments.bot:
        raise OptionError("A memory needs a bot to use it: add --bot.")
    is_a_class = os.path.isfile(folder / PRIVATE / FILE)  # noqa: PTH113 - It never raises.
    marks, names = _read_class(arguments) if is_a_class else _read_work(arguments)
    if marks.skipped:
        print("Skipped:", *marks.skipped, sep="\n  ", end="\n\n")
    if not marks.learners:
        raise FileError(f"{folder} has no work that can be read, so nothing was written.")
    questions = {role: name for role in ("bot", "memory") if (name := vars(arguments)[role])}
    entries = entries_of(marks, names.blanked, questions)
    print(*_about_learners(entries, marks), sep="", end="")
    if not (bots := sorted((it.name for it in entries if it.source), key=str.casefold)):
        raise FileError(f"Nobody has entered a bot, so nothing was written.{_way_out(marks)}")
    files = files_of(entries, marks)
    refuse_to_replace([out / name for name in files], arguments)
    make_folder(out)
    for name, data in files.items():
        write_atomically(out / name, data)
    print(f"Wrote {counted(len(bots), 'bot')} into {out}: {listed(bots)}.")
    print(f"The standings show those names, so read them first. {MAKERS} says whose each is.")
    if others := _other_bots(out, files):
        print(f"Left there from before, and will play too unless you delete: {listed(others)}.")
    print(
        f"\nTo play them, in Python: pawlab.tournament('capers', {str(out)!r})\n"
        "Give the game, slots and options that they were built for, such as slots=3, ranks=6.\n"
        "That runs the code in the files, which can do all that you can on this computer, so "
        "read them first. This command has run none of it."
    )


def _read_work(arguments: Namespace) -> tuple[Marks, Names]:
    marks = mark_folder(arguments.folder, arguments.roster, arguments.names_in)
    return marks, Names(marks)


def _read_class(arguments: Namespace) -> tuple[Marks, Names]:
    roster = arguments.roster and read_roster(arguments.roster, arguments.names_in)
    try:
        room = Room(arguments.folder)
    except OpenAlreadyError:
        raise FileError(
            f"The class in {arguments.folder} is open: press “Tournament entries” on your page, "
            "or stop the class first."
        ) from None
    with contextlib.closing(room.database):
        feed = Feed(room, roster)
        marks = asyncio.run(feed.marks())
        return marks, Names(marks, feed.past_names.known)


def _about_learners(entries: list[Entry], marks: Marks) -> Iterator[str]:
    def each(some: list[Entry]) -> list[str]:
        return [f"{marks.labels[it.learner.id]}: {it.note}." for it in some]

    lists = {
        "No entry": [marks.labels[it.learner.id] for it in entries if it.note == NO_ENTRY],
        "On the roster, with no work": marks.roll.missing if marks.roll else [],
        "Left out": each([it for it in entries if not it.source and it.note != NO_ENTRY]),
        "Worth a look": each([it for it in entries if it.source and it.note]),
    }
    for title, some in lists.items():
        if some:
            yield "\n  ".join([f"{title} ({len(some):,}):", *some]) + "\n\n"


def _way_out(marks: Marks) -> str:
    if not (known := coding_questions(marks)):
        return ""
    return (
        " To take the functions that they wrote for exercises, name those with --bot and --memory."
        f" This work has {listed(known)}."
    )


def _other_bots(folder: Path, written: Iterable[str]) -> list[str]:
    """The disk decides whether Rex.py and rex.py are one file."""
    ours = [folder / name for name in written]
    left = (it for it in folder.glob("*.py") if it.exists() and not any(map(it.samefile, ours)))
    return sorted(it.name for it in left)
