"""From a lesson's folder to the notebook and the files that learners get."""

import ast
import json
import posixpath
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from pawlab.course.blanks import BlankError, blanked, with_edition
from pawlab.course.folders import EDITION, HEADING, VERSION, LessonFolder, read
from pawlab.course.listing import handed_out_in
from pawlab.course.outline import code_of, is_for_learners, parsed, started_in
from pawlab.support.errors import FileError
from pawlab.support.files import decode
from pawlab.support.shapes import fits
from pawlab.workbook.documents import tag
from pawlab.workbook.hand_in_format import ENDING
from pawlab.workbook.records import source_of

Notebook = dict[str, Any]
Cell = dict[str, Any]

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
LITTER = (".", "__pycache__", "__MACOSX", "pawlab-autosaves", "pawlab-work")
_NEVER = ("guide.md", "worksheet.py", EDITION)
_NAMED_EDITION = re.compile(r'(?m)^[^#\n]*\bpawlab\.start\(.*\bedition="(\w+)"')
_LINK = re.compile(r"""(?:\]\(\s*<?|\b(?:src|href)=["']?)([^)>"\n]+)""")


def learners_edition(lesson: LessonFolder) -> Notebook:
    """With blanks, and with no outputs or worked answers. Its metadata names the edition."""
    cells = []
    for number, cell in enumerate(lesson.notebook["cells"], 1):
        if not is_for_learners(cell):
            continue
        try:
            source = blanked(source_of(cell)) if cell["cell_type"] == "code" else source_of(cell)
        except BlankError as error:
            raise FileError(f"{lesson.notebook_path}, cell {number}, {error}") from None
        kept = {name: cell[name] for name in ("id", "cell_type", "attachments") if name in cell}
        cells.append(unrun(kept | {"source": source}, tag((lesson.name, number))))
    _put_place(cells, lesson)
    # A teacher's is never taken for ours, even if she has changed only the questions.
    edition = edition_of(cells) if lesson.is_installed else tag(("added", edition_of(cells)))
    _name_edition(cells, lesson, edition)
    return notebook_of(cells, lesson=lesson.name, edition=edition)


def solution(lesson: LessonFolder) -> Notebook:
    """The worked notebook, to run beside the learners' own."""
    cells = [cell | {"source": source_of(cell)} for cell in lesson.notebook["cells"]]
    _put_place(cells, lesson)
    _name_edition(cells, lesson, edition_in(learners_edition(lesson)))
    return lesson.notebook | {"cells": cells, "metadata": METADATA}


def handed_out(lesson: LessonFolder) -> dict[str, bytes]:
    """A teacher's edition, the files that go beside it, and those that a kernel needs."""
    edition, home = learners_edition(lesson), handed_out_in(Path(), lesson.key)
    beside = used_files(lesson.path, edition["cells"]).beside
    kept = {(home / name).as_posix(): data for name, data in for_kernels(lesson).items()}
    return {lesson.file_name: as_one_line(edition)} | beside | kept


def for_kernels(lesson: LessonFolder) -> dict[str, bytes]:
    """The files of its folder that a learner's kernel needs, by name."""
    edition = learners_edition(lesson)
    return used_files(lesson.path, edition["cells"]).every | {EDITION: as_bytes(edition)}


def notebook_of(cells: list[Cell], **about: object) -> Notebook:
    about = {"pawlab": {"version": VERSION, "edition": edition_of(cells), **about}}
    return {"cells": cells, "metadata": METADATA | about, "nbformat": 4, "nbformat_minor": 5}


def edition_of(cells: list[Cell]) -> str:
    """It changes with the text or the pictures of any cell."""
    attached = filter(None, (cell.get("attachments") for cell in cells))
    pictures = [json.dumps(it, sort_keys=True) for it in attached]
    return tag([*(with_edition(source_of(cell), "") for cell in cells), *pictures])


def edition_in(notebook: Notebook) -> str:
    """The one that it was handed out as. It is empty if that is not known."""
    is_noted = fits(notebook, {"metadata": {"pawlab": {"edition": str}}})
    noted = notebook["metadata"]["pawlab"]["edition"] if is_noted else ""
    return named_edition(notebook) or noted


def named_edition(notebook: Notebook) -> str:
    """What a teacher's edition gives to `start`."""
    return found[1] if (found := _NAMED_EDITION.search("\n".join(code_of(notebook)))) else ""


def as_bytes(notebook: Notebook) -> bytes:
    """As Jupyter saves it, so that git shows only what has changed."""
    cells = [it | {"source": source_of(it).splitlines(keepends=True)} for it in notebook["cells"]]
    text = json.dumps(notebook | {"cells": cells}, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode(errors="replace")


def as_one_line(notebook: Notebook) -> bytes:
    """On a hub git merges by lines, and could give half of a teacher's changes to a notebook.

    With one line, a learner who has saved theirs keeps all of it, with its older edition.
    """
    return f"{json.dumps(notebook)}\n".encode()


def unrun(cell: Cell, spare_id: str) -> Cell:
    """Without its outputs, which hold the teacher's own name and answers."""
    cell = {"id": spare_id, "metadata": {}} | cell | {"source": source_of(cell)}
    return cell | ({"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {})


def _put_place(cells: list[Cell], lesson: LessonFolder) -> None:
    """Only the course's list knows it."""
    for cell in cells if lesson.place else ():
        if cell["cell_type"] == "markdown" and HEADING.search(cell["source"]):
            cell["source"] = HEADING.sub(rf"# {lesson.place}: \1", cell["source"], count=1)
            return


def _name_edition(cells: list[Cell], lesson: LessonFolder, edition: str) -> None:
    """So that a teacher's notebook never runs with other questions than hers."""
    for cell in () if lesson.is_installed else cells:
        if cell["cell_type"] == "code" and started_in([cell["source"]]) is not None:
            cell["source"] = with_edition(cell["source"], edition)
            return


class UsedFiles(NamedTuple):
    every: dict[str, bytes]
    beside: dict[str, bytes]
    """Those that are looked for beside the notebook."""


def files_in(folder: Path) -> dict[str, Path]:
    """At any depth, and without litter."""
    paths = {_plain(path.relative_to(folder).as_posix()): path for path in folder.rglob("*")}
    litter = {name for name in paths for part in name.split("/") if part.startswith(LITTER)}
    return {name: paths[name] for name in sorted(paths.keys() - litter) if paths[name].is_file()}


def links_in(markdown: str) -> set[str]:
    return {_plain(unquote(link).strip(" '")) for link in _LINK.findall(markdown)}


def used_files(folder: Path, cells: list[Cell]) -> UsedFiles:
    """Those that a cell or a file in use imports, links to, or names. Others may be her marks."""
    left, used = files_in(folder), UsedFiles({}, {})
    code = [source_of(it) for it in cells if it["cell_type"] == "code"]
    texts = [source_of(it) for it in cells if it["cell_type"] == "markdown"]
    named = {link for text in texts for link in links_in(text)}
    imported: dict[bool, set[str]] = {True: {"questions", "practice", "props"}, False: set()}
    """By whether the import is relative."""
    while code:
        for node in ast.walk(parsed(code.pop()) or ast.Pass()):
            match node:
                case ast.Constant(value=str(text)):
                    named |= {_plain(text), *links_in(text)}
                case ast.ImportFrom(module=str(module)):
                    imported[node.level > 0].add(module.partition(".")[0])
                case ast.Import() | ast.ImportFrom():
                    modules = (alias.name.partition(".")[0] for alias in node.names)
                    imported[isinstance(node, ast.ImportFrom)].update(modules)
        for name, path in left.items():
            if name in _NEVER or name.lower().endswith((".ipynb", ENDING)):
                continue
            module = name.partition("/")[0].removesuffix(".py") if path.suffix == ".py" else ""
            is_beside = module in imported[False] or name in named or {*name.split("/")} <= named
            if name not in used.every and (is_beside or module in imported[True]):
                used.every[name] = read(path)
                code += [decode(used.every[name])] * bool(module)
            if is_beside:
                used.beside[name] = used.every[name]
    return used


def _plain(name: str) -> str:
    """A Mac stores an accent apart from its letter."""
    return posixpath.normpath(unicodedata.normalize("NFC", name))
