"""The importer of folders and sites from before lessons had places."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from pawlab.course.installed import lessons_folder
from pawlab.course.listing import installed_course

EARLIER_HANDOUTS = "earlier_handouts.json"


def name_now(file_name: str) -> str:
    """Of a notebook that was named by its lesson's number. Any other keeps its name."""
    name = _data()["notebooks"].get(file_name)
    return lesson.file_name if name and (lesson := installed_course().get(name)) else file_name


def is_earlier_name(file_name: str) -> bool:
    return file_name in _data()["notebooks"]


def was_the_whole_course(file_names: list[str]) -> bool:
    """In the order that it had then: by number, or by place before the quizzes or the projects."""
    by_number, course = list(_data()["notebooks"]), installed_course()
    first = sorted(map(name_now, by_number))
    quizzes = [one.file_name for one in course if one.number is None]
    return file_names in (by_number, first, sorted(first + quizzes))


def was_added(entry: Mapping[str, Any]) -> bool:
    """To a site. Release 0.1 did not say, and a teacher's notebook may have a lesson's name."""
    return bool(entry.get("is_added", entry["stamp"] not in _data()["stamps_of_0_1"]))


@cache
def _data() -> Any:
    return json.loads((lessons_folder() / EARLIER_HANDOUTS).read_bytes())
