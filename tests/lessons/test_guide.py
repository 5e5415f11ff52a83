"""The teacher's guide covers every lesson, and stands alone when it is handed out."""

import re
from itertools import pairwise

import pytest

from pawlab.exercises.question import Marked
from tests.lessons.catalog import by_lesson, of_lesson
from tools.editions import LESSONS
from tools.prose import prose_of

GUIDE = (LESSONS / "teachers_guide.md").read_text(encoding="utf-8")
SECTIONS = re.findall(r"^## Lesson (\d+):(.*?)(?=^## |\Z)", GUIDE, re.M | re.S)


def lessons_in_the_table(heading):
    section = GUIDE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return list(map(int, re.findall(r"^\| (\d+): ", section, re.M)))


def test_each_lesson_has_one_section_in_the_order_of_the_route():
    route = lessons_in_the_table("The route")
    assert [int(number) for number, _ in SECTIONS] == route
    assert sorted(route) == sorted(by_lesson())
    assert lessons_in_the_table("Standards") == route[2:]


def test_each_lesson_points_to_the_next_on_the_route():
    route = lessons_in_the_table("The route")
    for lesson, following in pairwise(route):
        assert re.search(rf"(?i)lesson {following}\b", prose_of(lesson)), lesson


@pytest.mark.parametrize(("number", "text"), SECTIONS, ids=[number for number, _ in SECTIONS])
def test_a_section_lists_its_lessons_questions_and_fills_a_period(number, text):
    names = re.findall(r"^\| `(\w+)`", text, re.M)
    marked = [question for question in of_lesson(int(number)) if isinstance(question, Marked)]
    assert sorted(names) == sorted(question.name for question in marked)
    assert sum(map(int, re.findall(r"^\| (\d+) \|", text, re.M))) == (25 if number == "12" else 50)


def test_the_guide_links_to_no_other_file():
    assert not re.search(r"\]\((?!#|http)|docs/", GUIDE)
