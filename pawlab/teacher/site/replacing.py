"""Putting a new site in a folder, so that a failure leaves the old one and nothing else is lost."""

import contextlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pawlab.support.errors import FileError
from pawlab.support.files import make_folder, rename_patiently
from pawlab.support.shapes import fits

MANIFEST = "pawlab-site.json"
FORMAT = "pawlab-site"
VERSION = 1

_DRAFT = ".pawlab-building-"
_OF_A_NEW_REPOSITORY = (".", "readme", "license", "cname")


def manifest_of(folder: Path) -> dict[str, Any]:
    """It is empty unless the folder is a site."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return manifest if fits(manifest, {"format": {FORMAT}, "entries": [str]}) else {}


def is_site(folder: Path) -> bool:
    return bool(manifest_of(folder))


@contextlib.contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives a place to build in. Only what the earlier build listed is ever taken away."""
    old, is_new = manifest_of(folder).get("entries"), not folder.exists()
    make_folder(folder)
    try:
        others = (path.name.lower() for path in folder.iterdir())
        if old is None and not all(name.startswith(_OF_A_NEW_REPOSITORY) for name in others):
            raise FileError(
                f"{folder} has files in it and is not a pawlab site, so it is left as it is: "
                "choose a new or an empty folder."
            )
        for abandoned in folder.glob(f"{_DRAFT}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as scratch:
            yield (draft := Path(scratch, "new").absolute())
            _swap(folder, draft, old or [], Path(scratch, "old"))
    except OSError as error:
        raise FileError(f"The site cannot be written in {folder}: {error}.") from None
    finally:
        if is_new:
            with contextlib.suppress(OSError):
                folder.rmdir()


def _swap(folder: Path, draft: Path, old: list[str], attic: Path) -> None:
    present = {path.name for path in folder.iterdir()}
    new = sorted({path.name for path in draft.iterdir()} - {MANIFEST})
    if in_the_way := sorted(present.intersection(new) - {*old, ".nojekyll"}):
        raise FileError(f"{folder / in_the_way[0]} is yours, and the site needs its name: move it.")
    attic.mkdir()
    moves = [(folder / name, attic / name) for name in sorted(present & {*old, *new} - {MANIFEST})]
    moves += [(draft / name, folder / name) for name in [*new, MANIFEST]]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            rename_patiently(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            rename_patiently(target, source)
        raise
