"""Making the folder in which a teacher changes a lesson, or writes one."""

import os
import re
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from pawlab.course.copies import create
from pawlab.course.editions import as_bytes, files_in, unrun
from pawlab.course.folders import WORKED, read_notebook
from pawlab.course.installed import lessons_folder
from pawlab.course.listing import installed_course
from pawlab.support.errors import FileError, OptionError
from pawlab.support.words import listed, tidy
from pawlab.workbook.page import lesson_name

_TEMPLATES_NAME = b"my_lesson"


def edit(arguments: Namespace) -> None:
    """`pawlab edit`."""
    names = make_own_copy(arguments.lesson, folder := arguments.folder)
    print(
        f"Your lesson is in {folder}: {listed(names)}.",
        f'1. Open it: pawlab --dir "{folder}"',
        "2. Change the story in worked.ipynb, and the questions in questions.py. Save both.",
        "3. To see your changes, choose Run All Cells in the Run menu.",
        f'4. Check it and hand it out: pawlab lessons my-class --add "{folder}"',
        "   The same --add works with pawlab site, pawlab class and pawlab print.",
        sep="\n",
    )


def make_own_copy(lesson: str, folder: Path) -> list[str]:
    """Of a lesson, or for "new" of the template. Returns the names of its files."""
    is_new = tidy(lesson) == "new"
    source = lessons_folder() / "template" if is_new else installed_course().choose(lesson).path
    files = {name: path.read_bytes() for name, path in files_in(source).items()}
    if is_new:
        worked = read_notebook(source / WORKED)  # Its name deals its cards, so its outputs go.
        files[WORKED] = as_bytes(worked | {"cells": [unrun(it, "") for it in worked["cells"]]})
        own_name = _name_for(folder).encode()
        files = {name: data.replace(_TEMPLATES_NAME, own_name) for name, data in files.items()}
    for path in [*(folder / name for name in files), *folder.glob("*.ipynb")]:
        if os.path.lexists(path):
            raise FileError(f"{path} is there already, so nothing was copied: choose a new folder.")
    return [name for name, data in files.items() if create(folder / name, data)]


def _name_for(folder: Path) -> str:
    name, same = "_".join(re.findall(r"\w+", tidy(folder.resolve().name))), None
    with suppress(OptionError):
        same = installed_course().choose(name)
    if same:
        raise OptionError(
            f"A new lesson is named after its folder, and {name} is {same.heading} already: choose "
            f"another folder. To change that lesson, put {same.place} in place of new."
        )
    return str(lesson_name(name))
