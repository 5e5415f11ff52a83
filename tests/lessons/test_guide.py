"""The teacher's guide covers every lesson, and stands alone when it is handed out."""

import re

import pytest

from pawlab.course.question_types import Marked
from pawlab.course.questions import by_lesson, of_lesson
from tools.editions import LESSONS

GUIDE = (LESSONS / "teachers_guide.md").read_text(encoding="utf-8")
SECTIONS = re.findall(r"^## Lesson (\d+):(.*?)(?=^## |\Z)", GUIDE, re.M | re.S)


def test_each_lesson_has_one_section_in_order():
    assert [int(number) for number, _ in SECTIONS] == sorted(by_lesson())


@pytest.mark.parametrize(("number", "text"), SECTIONS, ids=[number for number, _ in SECTIONS])
def test_a_section_lists_its_lessons_questions_and_fills_a_period(number, text):
    names = re.findall(r"^\| `(\w+)` \|", text, re.M)
    marked = [question for question in of_lesson(int(number)) if isinstance(question, Marked)]
    assert sorted(names) == sorted(question.name for question in marked)
    assert sum(map(int, re.findall(r"^\| (\d+) \|", text, re.M))) == 50


def test_the_guide_links_to_no_other_file():
    assert not re.search(r"\]\((?!#|http)|docs/", GUIDE)
