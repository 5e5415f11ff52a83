"""What a site offers: the chosen lessons, the teacher's own files, and the two games."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.course.folders import title_of
from pawlab.course.listing import installed_course
from pawlab.course.outline import started_in
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import decode, read_bytes
from pawlab.support.shapes import fits
from pawlab.teacher.handout import FOR_TEACHERS, LITTER, original
from pawlab.workbook.documents import tag
from pawlab.workbook.hand_in_format import ENDING
from pawlab.workbook.page import LessonName

_MOST_BYTES = 20_000_000
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_SHAPE = {"cells": [{"cell_type": str, "source": (str, [str])}], "metadata": dict, "nbformat": int}
_WORKED = re.compile(r"# (BLANK|BEGIN SOLUTION)\b|pawlab\.start\(.*\bsave\s*=\s*False")
# A lesson says how to install pawlab, which nobody on a site needs to read.
_IMPORT_GUARD = re.compile(r"(?m)^try:\n +import pawlab\nexcept ModuleNotFoundError:\n +raise .*\n")
_GAMES = {"capers": "K-9 Capers", "dig": "DIG"}


class Notebook(NamedTuple):
    path: str
    kind: str
    """'lesson', 'game', or 'own' for one of the teacher's."""
    title: str
    lesson: LessonName | None
    """What it gives to `pawlab.start`."""
    content: dict[str, Any]
    is_added: bool = False
    """Whether it is the teacher's, which may have the name of a lesson or a game."""
    name: str = ""
    place: str = ""
    unit: str = ""
    """These three are its lesson's, if it is in the course."""

    def entry(self) -> dict[str, Any]:
        """Its line in the site's list. A learner's copy with another stamp is an older one."""
        about = {key: value for key, value in self._asdict().items() if key != "content"}
        return about | {"stamp": self.content["metadata"]["pawlab_site"]["stamp"]}


class Contents(NamedTuple):
    notebooks: list[Notebook]
    data: dict[str, bytes]
    left_out: dict[Path, str]
    """Each with the reason."""


def gather(lessons: Sequence[int] | None, own: Sequence[Path]) -> Contents:
    """A teacher's notebook with the name of one of our lessons takes its place."""
    chosen = [
        original(number)
        for number in ([it.name for it in installed_course()] if lessons is None else lessons)
    ]
    notebooks = {path.name: _read(path, "lesson") for path in chosen}
    notebooks |= {game.path: game for game in map(_game, _GAMES)}
    contents, added = Contents([], {}, {}), dict[str, Path]()
    for path in _files(own, contents.left_out):
        if re.search(r"[%#?:\\]", path.name) or not path.name.isprintable():
            raise OptionError(f"{path} cannot be part of a link: rename it without % # ? : or \\.")
        if not added.setdefault(path.name.casefold(), path).samefile(path):
            raise OptionError(
                f"{added[path.name.casefold()]} and {path} have one name: rename one."
            )
        if _is_notebook(path):
            name = f"{path.stem}.ipynb"
            kind = notebooks[name].kind if name in notebooks else "own"
            notebooks[name] = _read(path, kind)._replace(is_added=True)
        else:
            contents.data[path.name] = read_bytes(path, _MOST_BYTES)
    for it in installed_course():
        if it.file_name in notebooks:
            about = {"name": it.name, "place": it.place, "unit": it.unit}
            notebooks[it.file_name] = notebooks[it.file_name]._replace(**about)
    return contents._replace(notebooks=list(notebooks.values()))


def _files(own: Sequence[Path], left_out: dict[Path, str]) -> Iterator[Path]:
    """A site is public, so it takes neither what is for teachers nor anyone's work."""
    for given in own:
        if not given.exists():
            raise FileError(f"There is no file or folder {given}: check its name.")
        for path in sorted(given.iterdir()) if given.is_dir() else [given]:
            if path.name.startswith(LITTER) and path != given:
                continue
            is_secret = path.name in FOR_TEACHERS or path.resolve().parent.name == "solutions"
            if path.name.lower().endswith(ENDING):
                left_out[path] = "it is a learner's work."
            elif is_secret or (_is_notebook(path) and _is_worked(path)):
                left_out[path] = "solutions and the guide never go in a site."
            elif path != given and not _is_notebook(path):
                # A folder may also hold marks or a class list.
                left_out[path] = "a folder gives only its notebooks. To publish this, name it."
            else:
                yield path


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb" and path.is_file()


def _is_worked(path: Path) -> bool:
    """A worked copy marks its answers, or else saves nothing."""
    return bool(_WORKED.search(_code(_parsed(path)["cells"])))


def _parsed(path: Path) -> dict[str, Any]:
    try:
        content: dict[str, Any] = json.loads(decode(read_bytes(path, _MOST_BYTES)))
    except (ValueError, RecursionError):
        content = {}
    if not fits(content, _SHAPE):
        raise FileError(f"{path} is not a notebook, or is damaged: open it in Jupyter and save it.")
    return content


def _read(path: Path, kind: str) -> Notebook:
    return _notebook(f"{path.stem}.ipynb", kind, _parsed(path)["cells"])


def _game(name: str) -> Notebook:
    cells = [
        {"cell_type": "markdown", "source": f"# {_GAMES[name]}"},
        {"cell_type": "code", "source": f"import pawlab\n\ntable = pawlab.play_{name}()\ntable"},
    ]
    return _notebook(f"play_{name}.ipynb", "game", cells)


def _notebook(path: str, kind: str, given: list[dict[str, Any]]) -> Notebook:
    cells = [_blank(cell, tag((path, place))) for place, cell in enumerate(given)]
    started = started_in([_code(cells)])
    stamp = tag([cell["source"] for cell in cells])
    metadata = {"kernelspec": _KERNEL, "pawlab_site": {"version": 1, "stamp": stamp}}
    return Notebook(
        path,
        kind,
        title_of({"cells": cells}) or Path(path).stem,
        None if started is None else installed_course().key_of(started),
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5},
    )


def _blank(cell: dict[str, Any], spare_id: str) -> dict[str, Any]:
    """Without its outputs, which hold the teacher's own name and answers."""
    source = _IMPORT_GUARD.sub("import pawlab\n", "".join(cell["source"]))
    blank = {"id": spare_id, "metadata": {}} | cell | {"source": source}
    return blank | ({"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {})


def _code(cells: list[dict[str, Any]]) -> str:
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
