"""What a site offers: the chosen lessons, the teacher's own files, the two games, and progress."""

import json
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.course.earlier_handouts import name_now, was_added, was_the_whole_course
from pawlab.course.editions import Cell, Notebook, unrun
from pawlab.course.folders import title_of
from pawlab.course.listing import installed_course
from pawlab.course.outline import code_of, started_in
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.editing.added import Added, addition_at
from pawlab.teacher.handout import original
from pawlab.teacher.progress_notebook import PROGRESS, cells_on_a_site
from pawlab.teacher.site.replacing import MANIFEST, manifest_of
from pawlab.workbook.documents import tag

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# A lesson says how to install pawlab, which nobody on a site needs to read.
_IMPORT_GUARD = re.compile(r"(?m)^try:\n +import pawlab\nexcept ModuleNotFoundError:\n +raise .*\n")
_GAMES = {"capers": "K-9 Capers", "dig": "DIG"}


class Contents(NamedTuple):
    entries: list[dict[str, Any]]
    """The site's list of notebooks. A learner's copy with another stamp is an older one."""
    notebooks: dict[str, bytes]
    data: dict[str, bytes]


def gather(lessons: Sequence[str] | None, added: Added) -> Contents:
    """A teacher's notebook with the name of one of our lessons or games takes its place."""
    contents, course = Contents([], {}, added.files()), added.course
    chosen = course if lessons is None else map(course.choose, lessons)
    ours = {it.file_name: json.loads(original(it.name).read_bytes()) for it in chosen if it.place}
    games = {f"play_{name}.ipynb": {"cells": _game(name)} for name in _GAMES}
    games[PROGRESS] = {"cells": cells_on_a_site()}
    own = {it: json.loads(contents.data.pop(it)) for it in added.names if it.endswith(".ipynb")}
    for path, given in (ours | games | own).items():
        notebook = _for_the_browser(path, given["cells"])
        started = started_in(code_of(notebook))
        lesson = next((one for one in course if one.file_name == path), None)
        contents.notebooks[path] = text = json.dumps(notebook).encode()
        entry = {
            "path": path,
            "file": f"lessons/{tag(text)}.json",  # Not .ipynb, which IIS will not serve.
            "kind": "game" if path in games else "lesson" if lesson and lesson.place else "own",
            "title": title_of(notebook) or path.removesuffix(".ipynb"),
            "lesson": None if started is None else installed_course().key_of(started),
            "is_added": path in own,
            **{field: getattr(lesson, field, "") for field in ("name", "place", "unit")},
            "stamp": notebook["metadata"]["pawlab_site"]["stamp"],
        }
        contents.entries.append(entry)
    return contents


def first_cells() -> list[str]:
    """The code that runs before each lesson's first card, and before each game's board."""
    every = gather(None, Added()).notebooks
    notebooks = (json.loads(text) for path, text in every.items() if path != PROGRESS)
    return [next(c["source"] for c in it["cells"] if c["cell_type"] == "code") for it in notebooks]


def built_from(site: Path) -> tuple[list[str] | None, Added]:
    """What `gather` was given. A site has its own copy of all that a teacher added."""
    manifest, files, course = manifest_of(site), site / "files", installed_course()
    if not fits(manifest, {"notebooks": [{"path": str, "kind": str, "stamp": str}]}):
        raise FileError(f"{site / MANIFEST} is damaged.")
    try:
        # Git keeps no empty folder.
        present = {it.name for it in files.iterdir() if it.is_file()} if files.exists() else set()
    except OSError as error:
        raise FileError(f"{files} cannot be read: {error.strerror}.") from None
    entries, kept = manifest["notebooks"], Added.kept_in(files)
    paths = [it["path"] for it in entries if it["kind"] == "lesson"]
    chosen = [one for path in map(name_now, paths) for one in course if one.file_name == path]
    is_whole = chosen == list(course) or was_the_whole_course(paths)
    names = [it["path"] for it in entries if was_added(it)]
    names += sorted(present - {it["path"] for it in entries})
    plain = [addition_at(files / name) for name in names if name not in kept.files()]
    return None if is_whole else [it.name for it in chosen], Added(kept.each, plain)


def is_of_this_release(site: Path) -> bool:
    """One with the same version number had no edition."""
    return fits(manifest_of(site), {"pawlab": {version("pawlab")}, "edition": str})


def _game(name: str) -> list[Cell]:
    return [
        {"cell_type": "markdown", "source": f"# {_GAMES[name]}"},
        {"cell_type": "code", "source": f"import pawlab\n\ntable = pawlab.play_{name}()\ntable"},
    ]


def _for_the_browser(path: str, given: list[Cell]) -> Notebook:
    cells = [unrun(cell, tag((path, place))) for place, cell in enumerate(given)]
    for cell in cells:
        cell["source"] = _IMPORT_GUARD.sub("import pawlab\n", cell["source"])
    stamp = tag([cell["source"] for cell in cells])
    metadata = {"kernelspec": _KERNEL, "pawlab_site": {"version": 1, "stamp": stamp}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
