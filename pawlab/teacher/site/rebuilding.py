"""What a site was built from. It holds its own copy of all that a teacher added."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pawlab.course.listing import installed_course
from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.editing.added import Addition, addition_at, lessons_kept_in, merged
from pawlab.teacher.site.replacing import MANIFEST

_SHAPE = {"notebooks": [{"path": str, "kind": str, "stamp": str}]}
# Release 0.1 did not say which notebooks were added, and one may have the name of a lesson.
_STAMPS_OF_0_1 = {
    *("359daf669a", "922868383d", "ccf6add66b", "e7f9901ebf", "e0a9f7685f"),
    *("a2e9877272", "9b83471699", "783039e8c0", "77dab6aa5f", "0903b46b3b"),
    *("fb30d40d8c", "96c6a23113", "0554090251", "0f23041e82", "135e319c7e"),
    *("4a3bef59df", "312481759f", "da353cac61", "333067b73d", "836434f4ae"),
}
_ORDER_BEFORE_UNITS = [0, 12, 1, 2, 3, 4, 5, 13, 14, 6, 7, 8, 15, 16, 9, 10, 11, 17]


def is_of_this_release(site: Path) -> bool:
    """One with the same version number gave its notebooks no place."""
    return fits(_manifest(site), {"pawlab": {version("pawlab")}, "notebooks": [{"place": str}]})


def lessons_of(site: Path) -> list[str] | None:
    """In their order. None for the whole course."""
    course = installed_course()
    paths = [course.name_now(it["path"]) for it in _notebooks(site) if it["kind"] == "lesson"]
    chosen = [one for path in paths for one in course if one.file_name == path]
    is_whole = chosen == list(course) or [it.number for it in chosen] == _ORDER_BEFORE_UNITS
    return None if is_whole else [it.name for it in chosen]


def added_to(site: Path) -> list[Addition]:
    notebooks, files = _notebooks(site), site / "files"
    try:
        data = {path.name for path in files.iterdir() if path.is_file()}
    except OSError as error:
        raise FileError(f"{files} cannot be read: {error.strerror}.") from None
    names = [
        it["path"] for it in notebooks if it.get("is_added", it["stamp"] not in _STAMPS_OF_0_1)
    ]
    names += sorted(data - {it["path"] for it in notebooks})
    lessons = list(lessons_kept_in(files))
    of_lessons = {name for one in lessons for name in one.files}
    return merged(lessons, [addition_at(files / name) for name in names if name not in of_lessons])


def _notebooks(site: Path) -> list[dict[str, Any]]:
    if not fits(manifest := _manifest(site), _SHAPE):
        raise FileError(f"{site / MANIFEST} is damaged.")
    return list(manifest["notebooks"])


def _manifest(site: Path) -> Any:
    return json.loads((site / MANIFEST).read_bytes())
