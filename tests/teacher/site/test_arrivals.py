"""What a site's kernel does with the lessons that the front page has loaded."""

import json
from pathlib import Path

import pytest

from pawlab.teacher.site.kernel import ARRIVALS, take_in_arrivals
from pawlab.workbook import learners
from pawlab.workbook.page import tries_of
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import FolderStore

VERSION_1 = Path(__file__).parents[2] / "browser/version_1/all-work.pawlab.json"
LESSON = json.loads(VERSION_1.read_bytes())["lessons"][0] | {"learner": "z"}


def arrive(home, lesson):
    (home / ARRIVALS).mkdir(exist_ok=True)
    (home / ARRIVALS / "1.pawlab.json").write_text(json.dumps(lesson))
    take_in_arrivals(home, shelf := Shelf(FolderStore(home / "work")))
    return shelf


def test_a_lesson_arrives_whole_and_only_once(tmp_path):
    for _ in range(2):
        shelf = arrive(tmp_path, LESSON)
        [zoe] = learners.everyone(shelf)
        assert (tries_of(shelf, zoe, 1), str(zoe)) == (LESSON["tries"], "Zoë (9B)")
        assert not any((tmp_path / ARRIVALS).iterdir())


@pytest.mark.parametrize(
    "change",
    [
        {"tries": [{"../../../../start": LESSON["tries"][0]["start"]}]},
        {"name": "\0"},
        {"id": 1},
        {"learner": ""},
    ],
)
def test_a_bad_one_is_put_aside_and_writes_nothing(change, tmp_path):
    arrive(tmp_path, LESSON | change)
    assert [path.name for path in tmp_path.rglob("*.json")] == ["not-loaded-1.pawlab.json"]


def test_it_waits_while_the_workbook_cannot_be_written(tmp_path):
    (tmp_path / "work").touch()
    arrive(tmp_path, LESSON)
    assert (tmp_path / ARRIVALS / "1.pawlab.json").exists()
