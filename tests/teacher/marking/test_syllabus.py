"""Questions move between lessons, and a released notebook's marks stay as they were."""

import hashlib
from pathlib import Path

import pytest
from pawlab.course.lessons.why_not_add import questions as lesson02
from pawlab.course.lessons.will_i_find_a_one import questions as lesson01

import pawlab
from pawlab.questions import Chance
from pawlab.teacher.marking.marks import mark_folder
from pawlab.teacher.marking.released import RELEASED
from tests.lessons.catalog import find, is_ours, of_lesson
from tests.teacher.marking.test_marks import checked, signed, submit

KEPT, MOVED, RETIRED, NEW = (
    Chance(name, "?", answer="1/2")
    for name in ("mias_share", "first_card_is_one", "two_tries_miss", "brand_new")
)


@pytest.fixture(autouse=True)
def rewritten_lessons(as_a_new_notebook, monkeypatch):
    monkeypatch.setattr(lesson01, "QUESTIONS", [NEW, KEPT])
    monkeypatch.setattr(lesson01, "RETIRED", [RETIRED], raising=False)
    monkeypatch.setattr(lesson02, "QUESTIONS", [MOVED])
    Path("in").mkdir()


def rows(learner="Mia"):
    found = mark_folder(Path("in")).rows()
    return [(row.lesson, row.question, row.result) for row in found if row.learner == learner]


def hand_in(lesson, *questions, learner="Mia"):
    pawlab.start(lesson, learner)
    for question in questions:
        pawlab.check(question, "1/2")
    pawlab.hand_in().save("in")


def test_the_table_is_as_released():
    digest = hashlib.sha256(repr(RELEASED).encode()).hexdigest()
    assert digest[:16] == "a95c6280675d5078"


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_released_notebook_has_its_released_rows(lesson):
    *others, last = RELEASED[lesson]
    submit(Path("in/a.ipynb"), signed(lesson=lesson), checked(lesson=lesson, question=last))
    hand_in(lesson, Chance("extra", "?", answer="1/2"), learner="Tom")
    assert rows() == [
        *((lesson, name, "not attempted") for name in others),
        (lesson, last, "right"),
    ]


@pytest.mark.parametrize("lesson", [12, 13, 17, 112])
def test_without_a_workbook_a_number_above_eleven_is_a_teachers(lesson):
    submit(Path("in/a.ipynb"), checked(lesson=lesson))
    assert rows() == [(lesson, "mias_share", "right")]


def test_a_retired_question_is_found_but_not_set():
    assert find(RETIRED.name) is RETIRED
    assert is_ours(RETIRED)
    assert RETIRED not in of_lesson(1)
    hand_in(1)
    hand_in(1, RETIRED, learner="Tom")
    unanswered = [(1, "brand_new", "not attempted"), (1, "mias_share", "not attempted")]
    assert rows() == unanswered
    assert rows("Tom") == [*unanswered, (1, "two_tries_miss", "right")]


@pytest.mark.parametrize("lesson", [2, 12])
def test_a_lesson_that_only_borrows_is_a_teachers_whatever_its_number(lesson):
    hand_in(lesson, KEPT)
    hand_in(2, MOVED, learner="Tom")
    assert rows() == [(lesson, "mias_share", "right")]
    assert rows("Tom") == [(2, "first_card_is_one", "right")]
