"""The one file that a learner downloads from a site."""

import json
from pathlib import Path

import pytest

from pawlab.teacher.marking.marks import mark_folder
from tests.teacher.marking.test_identity import hand_in, marked, people


def download(*lessons, **fields):
    whole = {"format": "pawlab-site-work", "version": 1, "notebooks": [], "files": []}
    inside = [it if isinstance(it, dict) else json.loads(it.encoded()) for it in lessons]
    return json.dumps(whole | {"lessons": inside} | fields)


def test_the_stored_download_is_marked():
    marks = mark_folder(Path(__file__).parents[2] / "browser" / "version_1")
    assert len(marks.learners) == 1
    assert "right" in {row.result for row in marks.rows()}


@pytest.mark.parametrize("name, shown", [("Mia", "Mia"), ("", "(a.json)")])
def test_its_lessons_are_one_learners(tmp_path, name, shown):
    lessons = hand_in(name, 1, "a", tries=["wrong"]), hand_in(name, 2), hand_in(name, 1, "b")
    marks = marked(tmp_path, {"a.json": download(*lessons)})
    assert (people(marks), marks.notebooks) == ([(shown, [1, 2])], 1)
    assert marks.score(marks.works[0]).core_right == 1


def test_two_mias_keep_their_own_lessons(tmp_path):
    files = {f"{x}.json": download(*(hand_in("Mia", n, f"{x}{n}") for n in (1, 2))) for x in "ab"}
    assert people(marked(tmp_path, files)) == [("Mia", [1, 2])] * 2


@pytest.mark.parametrize(
    "text, words",
    [
        (download(hand_in(), {}), "1 lesson in this file could not be read"),
        (download(hand_in(), version=2), "update pawlab"),
        (download(lessons=7), "is damaged"),
        (download(), "holds no lesson"),
    ],
    ids=range(4),
)
def test_a_spoilt_download_is_named(tmp_path, text, words):
    assert words in marked(tmp_path, {"a.json": text}).summary()
