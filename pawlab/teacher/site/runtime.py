"""The browser's Python: Pyodide, the libraries and pawlab, compiled and packed to start quickly."""

import gzip
import hashlib
import io
import json
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from pawlab.course.editions import for_kernels
from pawlab.course.installed import LIST, lessons_folder
from pawlab.course.listing import installed_course
from pawlab.support.files import write_atomically
from pawlab.teacher.site.downloads import PYODIDE
from pawlab.teacher.site.programs import Node, run

Files = Mapping[str, bytes]

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_COMPILER = _HERE / "compile.mjs"
_FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_FOR_TEACHERS = ("pawlab/_lessons/", "pawlab/worksheets/")
_UNUSED_FOLDERS = {"tests", "__pycache__", "f2py", "labextension", "nbextension", "include"}
_UNUSED_ENDINGS = (".pyi", ".pxd", ".a", ".map", "/RECORD")


class Runtime:
    """Writes its files into one folder. Those that can change have their checksum in their name."""

    def __init__(self, folder: Path, pyodide: Path, node: Node, cache: Path) -> None:
        self._folder, self._node, self._cache = folder, node, cache
        with tarfile.open(pyodide) as archive:
            self._pyodide = {
                PurePosixPath(member.name).name: file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }
        folder.mkdir(parents=True)

    def add_pyodide(self) -> str:
        """Returns the name of its folder."""
        home = self._folder / f"pyodide-{PYODIDE.version}"
        home.mkdir()
        for name in _FROM_PYODIDE:
            (home / name).write_bytes(self._pyodide[name])
        # Pyodide's own list names wheels that are not here, and would be sought on import.
        lock = {"info": json.loads(self._pyodide["pyodide-lock.json"])["info"], "packages": {}}
        (home / "pyodide-lock.json").write_text(json.dumps(lock))
        return home.name

    def add_standard_library(self) -> str:
        sources = _unzipped(io.BytesIO(self._pyodide["python_stdlib.zip"]))
        return self._add("python", self._compiled("python", sources, "zip"))

    def add_libraries(self, wheels: Iterable[Path]) -> str:
        sources = {
            name: data
            for wheel in wheels
            for name, data in _unzipped(wheel).items()
            if _is_used(name) and ".data/" not in name
        }
        return self._add("libraries", self._compiled("libraries", sources, "tar"))

    def add_pawlab(self) -> str:
        paths = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in _PACKAGE.rglob("*")}
        sources = {
            name: path.read_bytes()
            for name, path in paths.items()
            if path.is_file() and _is_used(name) and not name.startswith(_FOR_TEACHERS)
        }
        sources |= {f"pawlab/_lessons/{name}": data for name, data in _course_files().items()}
        return self._add("pawlab", self._compiled("pawlab", sources, "tar with sources"))

    def add_data(self, files: Files) -> str:
        """The teacher's own, for a notebook's code to open."""
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w", format=tarfile.PAX_FORMAT) as archive:
            for name, data in sorted(files.items()):
                member = tarfile.TarInfo(name)
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
        return self._add("data", gzip.compress(packed.getvalue(), mtime=0))

    def _add(self, label: str, data: bytes) -> str:
        # Not .gz, which some hosts would unpack on the way and others not.
        name = f"{label}-{hashlib.sha256(data).hexdigest()[:12]}.bin"
        (self._folder / name).write_bytes(data)
        return name

    def _compiled(self, label: str, sources: Files, form: str) -> bytes:
        """Only the browser's Python can write its own bytecode, so it is run in Node.js."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, data in sorted(sources.items()):
                archive.writestr(zipfile.ZipInfo(name), data)
        recipe = _COMPILER.read_bytes() + f"{PYODIDE.sha256} {form}".encode() + packed.getvalue()
        cached = self._cache / f"compiled-{label}-{hashlib.sha256(recipe).hexdigest()[:20]}"
        if cached.is_file() and _is_whole(data := cached.read_bytes()):
            return data
        with tempfile.TemporaryDirectory(dir=self._cache) as scratch:
            for name, data in (self._pyodide | {"sources.zip": packed.getvalue()}).items():
                Path(scratch, name).write_bytes(data)
            shutil.copy(_COMPILER, scratch)
            run(f"compile {label}", [*self._node.node, _COMPILER.name, form], Path(scratch))
            data = gzip.compress(Path(scratch, "compiled").read_bytes(), 6, mtime=0)
        for older in self._cache.glob(f"compiled-{label}-*"):
            older.unlink(missing_ok=True)
        write_atomically(cached, data, durable=False)
        return data


def _course_files() -> Files:
    """What a kernel needs of the lessons, with no worked notebook."""
    files = {LIST: (lessons_folder() / LIST).read_bytes()}
    for lesson in installed_course():
        files |= {f"source/{lesson.name}/{name}": it for name, it in for_kernels(lesson).items()}
    return files


def _unzipped(source: Path | io.BytesIO) -> dict[str, bytes]:
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _is_used(name: str) -> bool:
    is_licence = "-info/licenses/" in name
    folders = PurePosixPath(name).parts[:-1]
    return is_licence or (
        _UNUSED_FOLDERS.isdisjoint(folders) and not name.endswith(_UNUSED_ENDINGS)
    )


def _is_whole(data: bytes) -> bool:
    try:
        return bool(gzip.decompress(data))
    except Exception:  # gzip and zlib have four errors between them.
        return False
