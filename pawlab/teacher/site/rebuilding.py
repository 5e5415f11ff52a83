"""What to build a site from, so that it offers what another release of pawlab built there."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pawlab.course.listing import installed_course
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.site.replacing import MANIFEST

_SHAPE = {"notebooks": [{"path": str, "kind": str, "stamp": str}]}
# Release 0.1 did not say which notebooks were added, and one may have the name of a lesson.
_STAMPS_OF_0_1 = {
    *("359daf669a", "922868383d", "ccf6add66b", "e7f9901ebf", "e0a9f7685f"),
    *("a2e9877272", "9b83471699", "783039e8c0", "77dab6aa5f", "0903b46b3b"),
    *("fb30d40d8c", "96c6a23113", "0554090251", "0f23041e82", "135e319c7e"),
    *("4a3bef59df", "312481759f", "da353cac61", "333067b73d", "836434f4ae"),
}


def is_of_this_release(site: Path) -> bool:
    return fits(_manifest(site), {"pawlab": {version("pawlab")}})


def choices_of(site: Path) -> tuple[list[int], list[Path]]:
    """Its lessons in their order, and the site's own copies of what the teacher added."""
    manifest, files = _manifest(site), site / "files"
    if not fits(manifest, _SHAPE):
        raise FileError(f"{site / MANIFEST} is damaged.")
    notebooks, numbers = (
        manifest["notebooks"],
        {f"{it.number:02}_{it.name}.ipynb": it.number for it in installed_course()},
    )
    lessons = [it["path"] for it in notebooks if it["kind"] == "lesson" and it["path"] in numbers]
    added = [
        it["path"] for it in notebooks if it.get("is_added", it["stamp"] not in _STAMPS_OF_0_1)
    ]
    try:
        data = {path.name for path in files.iterdir()} - {it["path"] for it in notebooks}
    except OSError as error:
        raise FileError(f"{files} cannot be read: {error.strerror}.") from None
    return [numbers[name] for name in lessons], [files / name for name in [*added, *sorted(data)]]


def _manifest(site: Path) -> Any:
    return json.loads((site / MANIFEST).read_bytes())
