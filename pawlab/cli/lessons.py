"""`pawlab` alone, `pawlab lessons` and `pawlab edit`."""

import argparse
from pathlib import Path

from pawlab.cli.options import declare_add, port_of
from pawlab.course.folders import LessonFolder
from pawlab.support.files import as_path
from pawlab.support.words import counted, listed
from pawlab.teacher.editing.added import is_lesson
from pawlab.teacher.editing.choosing import read_added
from pawlab.teacher.editing.own_copy import make_own_copy
from pawlab.teacher.handout import Handout
from pawlab.teacher.launch import open_jupyterlab

USUAL_FOLDER = "pawlab-lessons"


def open_them(arguments: argparse.Namespace) -> None:
    folder, port = as_path(arguments.dir or USUAL_FOLDER), port_of(arguments)
    if is_lesson(folder):  # A teacher's own copy, to which nothing is added.
        first = LessonFolder(folder, folder.name).notebook_path.name
    else:
        (handout := Handout(folder)).copy()
        _tell_the_news(handout, folder)
        first = handout.first_lesson()
    open_jupyterlab(folder, first, port=port, browser=not arguments.no_browser)


def _tell_the_news(handout: Handout, folder: Path) -> None:
    for line in handout.news:
        print(line, flush=True)
    if places := [lesson.place for lesson in handout.outdated()]:
        print(
            f"There is a newer edition of lesson{'s' * (len(places) > 1)} {listed(places)}. Yours "
            "are left as they are. To put the newer ones beside them, run: "
            f'pawlab lessons "{folder}" --newer',
            flush=True,
        )


def declare(parser: argparse.ArgumentParser) -> None:
    """Copy the learners' lessons into a folder, never over anyone's work."""
    parser.add_argument("folder", metavar="DIR", help="made if it does not exist")
    declare_add(parser, "your own lessons' folders, notebooks or data files")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--solutions", action="store_true", help="add the worked lessons and the teacher's guide"
    )
    choice.add_argument(
        "--fresh", metavar="LESSON", help="put a new copy of a lesson, such as A6, beside the old"
    )
    choice.add_argument(
        "--newer", action="store_true", help="put the newest edition beside each older lesson"
    )
    parser.set_defaults(run=_copy_lessons)


def _copy_lessons(arguments: argparse.Namespace) -> None:
    handout = Handout(folder := as_path(arguments.folder), read_added(arguments.add))
    if arguments.fresh is not None:
        print(
            f"A fresh copy of lesson {arguments.fresh} is in {handout.fresh_copy(arguments.fresh)}."
        )
        return
    handout.copy(solutions=arguments.solutions)
    for lesson in handout.outdated() if arguments.newer else ():
        handout.copied.append(handout.fresh_copy(lesson.name))
        print(f"The newer lesson {lesson.place} is in {handout.copied[-1]}.")
    print(f"Copied {counted(len(handout.copied), 'file')} into {folder}.")
    if handout.kept:
        print(
            f"Left {counted(len(handout.kept), 'file')} there unchanged. "
            "For a new copy of one lesson, add --fresh and its place, such as A6."
        )
    _tell_the_news(handout, folder)


def declare_edit(parser: argparse.ArgumentParser) -> None:
    """Make your own copy of a lesson to change, or begin a new one."""
    parser.add_argument("lesson", metavar="LESSON", help="a place such as A6, a name, or: new")
    parser.add_argument("folder", metavar="DIR", help="a new folder, which names a new lesson")
    parser.set_defaults(run=_edit)


def _edit(arguments: argparse.Namespace) -> None:
    names = make_own_copy(arguments.lesson, folder := as_path(arguments.folder))
    print(
        f"Your lesson is in {folder}: {listed(names)}.",
        f'1. Open it: pawlab --dir "{folder}"',
        "2. Change the story in worked.ipynb, and the questions in questions.py. Save both.",
        "3. To see your changes, choose Run All Cells in the Run menu.",
        f'4. Check it and hand it out: pawlab lessons my-class --add "{folder}"',
        "   The same --add works with pawlab site, pawlab class and pawlab print.",
        sep="\n",
    )
