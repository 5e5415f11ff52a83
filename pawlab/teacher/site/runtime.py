"""The browser's Python: Pyodide, the libraries and pawlab, compiled and packed to start quickly."""

import gzip
import hashlib
import io
import json
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from pawlab.course.copies import create
from pawlab.course.earlier_handouts import EARLIER_HANDOUTS
from pawlab.course.editions import for_kernels
from pawlab.course.installed import LIST, lessons_folder
from pawlab.course.listing import installed_course
from pawlab.notebook.cells.released_cells import EARLIER_CELLS
from pawlab.support.files import write_atomically
from pawlab.teacher.site.contents import first_cells
from pawlab.teacher.site.downloads import PYODIDE, PYTHON, Node, run
from pawlab.teacher.site.packing import Files, compressed, pack, write_later_parts, write_part

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_STANDARD = "lib/python/"
_INSTALLED = f"lib/python{PYTHON}/site-packages/"
_FOR_TEACHERS = re.compile(r"pawlab/(_lessons/|worksheets/|teacher/(?!.*\.py$))")
_UNUSED_FOLDERS = {"tests", "__pycache__", "f2py", "labextension", "nbextension", "include"}
_UNUSED_ENDINGS = (".pyi", ".pxd", ".a", ".map", "/RECORD")
# Every start imports an installer and IPython's terminal. Both are slow, and of no use on a site.
_STAND_INS = {
    "piplite/__init__.py": b"",
    "piplite/piplite.py": b"",
    "IPython/terminal/embed.py": b"embed = None",
}


class Runtime(NamedTuple):
    settings: dict[str, Any]
    """What kernel.js is told."""
    scripts: dict[str, bytes]
    """Pyodide's, which kernel.js imports."""


class _InNode(NamedTuple):
    """Only the browser's Python can write its own bytecode, or say what it opens."""

    pyodide: Files
    node: Node
    cache: Path

    def make(self, task: str, script: str, given: Files, *arguments: str) -> bytes:
        given = {script: (_HERE / script).read_bytes(), **given}
        recipe = hashlib.sha256(f"{PYODIDE.sha256} {arguments}".encode() + pack(given))
        kind = task.replace(" ", "-")
        cached = self.cache / f"{kind}-{recipe.hexdigest()[:20]}"
        with suppress(Exception):  # It is missing, or gzip and zlib have four errors between them.
            if made := gzip.decompress(cached.read_bytes()):
                return made
        with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
            for name, data in (self.pyodide | given).items():
                create(Path(scratch, name), data)
            run(task, [*self.node.node, script, *arguments], Path(scratch))
            made = Path(scratch, "made").read_bytes()
        for older in self.cache.glob(f"{kind}-*"):
            older.unlink(missing_ok=True)
        write_atomically(cached, gzip.compress(made, 1), durable=False)
        return made

    def compiled(self, label: str, folder: str, sources: Files, form: str = "alone") -> Files:
        given = {"sources.zip": _zipped({folder + name: data for name, data in sources.items()})}
        return _unzipped(io.BytesIO(self.make(f"compile {label}", "compile.mjs", given, form)))

    def opened_at_a_start(self, files: Files) -> set[str]:
        given = {
            "everything": pack(files),
            "cells.json": json.dumps(first_cells()).encode(),
            "empty.zip": _zipped({}),
            "package.json": b'{"type": "module"}',
            "static/python_files.js": (_HERE / "static/python_files.js").read_bytes(),
        }
        return set(json.loads(self.make("try a start", "rehearse.mjs", given)))


def write_runtime(
    site: Path, archive: Path, wheels: Iterable[Path], data: Files, node: Node, cache: Path
) -> Runtime:
    """`data` is the teacher's own, for a notebook's code to open."""
    with tarfile.open(archive) as members:
        pyodide = {
            PurePosixPath(member.name).name: file.read()
            for member in members
            if (file := members.extractfile(member))
        }
    in_node = _InNode(pyodide, node, cache)
    standard = _unzipped(io.BytesIO(pyodide["python_stdlib.zip"]))
    every = {name: data for wheel in wheels for name, data in _unzipped(wheel).items()}
    libraries = {name: every[name] for name in every if _is_used(name) and ".data/" not in name}
    files = {
        **in_node.compiled("pawlab", _INSTALLED, _own_files(), "with sources"),
        **in_node.compiled("libraries", _INSTALLED, libraries | _STAND_INS),
        **in_node.compiled("python", _STANDARD, standard),
    }
    opened = in_node.opened_at_a_start(files)
    first = {name: files.pop(name) for name in sorted(opened)}

    (site / "python").mkdir(parents=True)
    packs = {
        "wasm": pyodide["pyodide.asm.wasm"],
        "first": pack(first, write_later_parts(site, files)),
        "data": pack(data),
    }
    parts = {label: write_part(site, label, compressed(whole)) for label, whole in packs.items()}
    settings = {
        "parts": parts,
        "size": sum((site / path).stat().st_size for path in parts.values()),
        # Pyodide's own list names wheels that are not here, and would be sought on import.
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    }
    scripts = {f"{name}.js": pyodide[f"{name}.mjs"] for name in ("pyodide", "pyodide.asm")}
    return Runtime(settings, scripts)


def _own_files() -> Files:
    """pawlab, and what a kernel needs of the lessons, with no worked notebook."""
    files = {
        f"pawlab/_lessons/{name}": (lessons_folder() / name).read_bytes()
        for name in (LIST, EARLIER_CELLS, EARLIER_HANDOUTS)
    }
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE.parent).as_posix()
        if path.is_file() and _is_used(name) and not _FOR_TEACHERS.match(name):
            files[name] = path.read_bytes()
    for lesson in installed_course():
        home = f"pawlab/_lessons/source/{lesson.name}"
        files |= {f"{home}/{name}": data for name, data in for_kernels(lesson).items()}
    return files


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _unzipped(source: Path | io.BytesIO) -> Files:
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _is_used(name: str) -> bool:
    is_wanted = _UNUSED_FOLDERS.isdisjoint(name.split("/")[:-1])
    return "-info/licenses/" in name or (is_wanted and not name.endswith(_UNUSED_ENDINGS))
