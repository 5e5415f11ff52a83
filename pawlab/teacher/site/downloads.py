"""The pinned files of the browser's Python. Each is checked whenever it is used, and cached."""

import hashlib
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from pawlab.support.errors import PawlabError
from pawlab.support.files import rename_patiently
from pawlab.support.words import counted
from pawlab.teacher.site.programs import Node, pip, run

PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)


def wheel_pins() -> list[Pin]:
    text = Path(__file__).with_name("pins.txt").read_text()
    return [Pin(*found) for found in re.findall(r"(?m)^(\w+)==(\S+) --hash=sha256:(\w+)$", text)]


def fetch_wheels(cache: Path) -> dict[str, Path]:
    """By their projects' names."""
    pins = wheel_pins()
    if missing := [pin for pin in pins if not _cached(cache, pin)]:
        print(f"  Fetching {counted(len(missing), 'library', 'libraries')} with pip.", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            wanted = Path(scratch, "wanted.txt")
            wanted.write_text("".join("{}=={} --hash=sha256:{}\n".format(*pin) for pin in missing))
            target = ("--python-version", PYTHON, "--platform", PLATFORM)
            pip("fetch the libraries", "download", "-r", wanted, "--dest", scratch, *target)
            for wheel in Path(scratch).glob("*.whl"):
                rename_patiently(wheel, cache / wheel.name)
    return {pin.name: _checked(cache, pin) for pin in pins}


def fetch_pyodide(cache: Path, node: Node) -> Path:
    if not _cached(cache, PYODIDE):
        print("  Fetching Pyodide with npm.", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            wanted = f"{PYODIDE.name}@{PYODIDE.version}"
            run("fetch Pyodide", [*node.npm, "pack", wanted, "--ignore-scripts"], Path(scratch))
            for archive in Path(scratch).glob("*.tgz"):
                rename_patiently(archive, cache / archive.name)
    return _checked(cache, PYODIDE)


def _cached(cache: Path, pin: Pin) -> Path | None:
    for path in cache.glob(f"{pin.name}-{pin.version}[-.]*"):
        if hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256:
            return path
    return None


def _checked(cache: Path, pin: Pin) -> Path:
    if path := _cached(cache, pin):
        return path
    raise PawlabError(
        f"The download of {pin.name} {pin.version} does not have the checksum that pawlab expects, "
        "so it was not used: try again, or on another network."
    )
