"""The browser's Python: Pyodide, the libraries and pawlab, compiled and packed to start quickly."""

import gzip
import hashlib
import io
import json
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pawlab.course.earlier_handouts import EARLIER_HANDOUTS
from pawlab.course.editions import for_kernels
from pawlab.course.installed import LIST, lessons_folder
from pawlab.course.listing import installed_course
from pawlab.notebook.cells.released_cells import EARLIER_CELLS
from pawlab.support.files import write_atomically
from pawlab.teacher.site.downloads import PYODIDE, Node, run

Files = dict[str, bytes]

_PACKAGE = Path(__file__).parents[2]
_COMPILER = Path(__file__).with_name("compile.mjs")
_FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_FOR_TEACHERS = ("pawlab/_lessons/", "pawlab/worksheets/")
_UNUSED_FOLDERS = {"tests", "__pycache__", "f2py", "labextension", "nbextension", "include"}
_UNUSED_ENDINGS = (".pyi", ".pxd", ".a", ".map", "/RECORD")


def write_runtime(
    folder: Path, archive: Path, wheels: Iterable[Path], data: Files, node: Node, cache: Path
) -> dict[str, str]:
    """Returns its parts' names. `data` is the teacher's own, for a notebook's code to open."""
    with tarfile.open(archive) as members:
        pyodide = {
            PurePosixPath(member.name).name: file.read()
            for member in members
            if (file := members.extractfile(member))
        }
    (home := folder / f"pyodide-{PYODIDE.version}").mkdir(parents=True)
    for name in _FROM_PYODIDE:
        (home / name).write_bytes(pyodide[name])
    # Pyodide's own list names wheels that are not here, and would be sought on import.
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    (home / "pyodide-lock.json").write_text(json.dumps(lock))

    def compiled(label: str, sources: Files, form: str) -> str:
        return _write(folder, label, _compiled(label, sources, form, pyodide, node, cache))

    python = _unzipped(io.BytesIO(pyodide["python_stdlib.zip"]))
    every = {name: data for wheel in wheels for name, data in _unzipped(wheel).items()}
    libraries = {name: every[name] for name in every if _is_used(name) and ".data/" not in name}
    return {
        "pyodide": home.name,
        "standard_library": compiled("python", python, "zip"),
        "libraries": compiled("libraries", libraries, "tar"),
        "pawlab": compiled("pawlab", _own_files(), "tar with sources"),
        "data": _write(folder, "data", _packed(data)),
    }


def _write(folder: Path, label: str, data: bytes) -> str:
    # Not .gz, which some hosts would unpack on the way and others not.
    name = f"{label}-{hashlib.sha256(data).hexdigest()[:12]}.bin"
    (folder / name).write_bytes(data)
    return name


def _packed(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.PAX_FORMAT) as archive:
        for name, data in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), mtime=0)


def _compiled(
    label: str, sources: Files, form: str, pyodide: Files, node: Node, cache: Path
) -> bytes:
    """Only the browser's Python can write its own bytecode, so it is run in Node.js."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(sources.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    recipe = _COMPILER.read_bytes() + f"{PYODIDE.sha256} {form}".encode() + packed.getvalue()
    cached = cache / f"compiled-{label}-{hashlib.sha256(recipe).hexdigest()[:20]}"
    with suppress(Exception):  # It is missing, or else gzip and zlib have four errors between them.
        if gzip.decompress(data := cached.read_bytes()):
            return data
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        for name, data in (pyodide | {"sources.zip": packed.getvalue()}).items():
            Path(scratch, name).write_bytes(data)
        shutil.copy(_COMPILER, scratch)
        run(f"compile {label}", [*node.node, _COMPILER.name, form], Path(scratch))
        data = gzip.compress(Path(scratch, "compiled").read_bytes(), 6, mtime=0)
    for older in cache.glob(f"compiled-{label}-*"):
        older.unlink(missing_ok=True)
    write_atomically(cached, data, durable=False)
    return data


def _own_files() -> Files:
    """pawlab, and what a kernel needs of the lessons, with no worked notebook."""
    files = {
        f"pawlab/_lessons/{name}": (lessons_folder() / name).read_bytes()
        for name in (LIST, EARLIER_CELLS, EARLIER_HANDOUTS)
    }
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE.parent).as_posix()
        if path.is_file() and _is_used(name) and not name.startswith(_FOR_TEACHERS):
            files[name] = path.read_bytes()
    for lesson in installed_course():
        home = f"pawlab/_lessons/source/{lesson.name}"
        files |= {f"{home}/{name}": data for name, data in for_kernels(lesson).items()}
    return files


def _unzipped(source: Path | io.BytesIO) -> dict[str, bytes]:
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _is_used(name: str) -> bool:
    is_wanted = _UNUSED_FOLDERS.isdisjoint(name.split("/")[:-1])
    return "-info/licenses/" in name or (is_wanted and not name.endswith(_UNUSED_ENDINGS))
