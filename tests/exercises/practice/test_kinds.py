"""Two hundred questions of every kind, against brute force and as a learner would answer them."""

import re
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from pawlab.course.practice import KINDS, problem_for
from pawlab.exercises.markup import live_html
from pawlab.exercises.practice.problem import can_be_told_apart
from pawlab.exercises.reading.number_parsing import readings
from pawlab.questions import Chance, Mistake
from tests.exercises.practice import brute_force

PLACES = {k.__name__: (n, place) for n, kinds in KINDS.items() for place, k in enumerate(kinds, 1)}
ENDS_IN_WORDS = ("standard_deviation", "worth_after_a_refill")
each_kind = pytest.mark.parametrize("kind", PLACES)


@cache
def asked(kind):
    lesson, number = PLACES[kind]
    return [problem_for(lesson, seed, number) for seed in range(200)]


def test_every_lesson_with_something_to_work_out_has_two_kinds_in_the_manual():
    assert set(KINDS) == set(range(18)) - {0, 12, 14}
    assert all(len(kinds) >= 2 for kinds in KINDS.values())
    manual = (Path(__file__).parents[3] / "docs/practice.md").read_text("utf-8")
    assert re.findall(r"^\|[ \d]+\| `(\w+)`", manual, re.M) == list(PLACES)


@each_kind
def test_the_answer_and_the_solutions_sum_match_brute_force(kind):
    for question, _, facts in asked(kind):
        assert question.name == kind
        expected = float(getattr(brute_force, kind)(**facts))
        assert float(question.right_answer) == pytest.approx(expected, rel=1e-9), facts
        if kind not in ENDS_IN_WORDS:
            typed = re.findall(r"`(.*?)`", question.solution)[-1]
            assert readings(typed)[0].value == question.right_answer, typed


@each_kind
def test_answers_are_told_apart_exact_or_rounded(kind):
    for question, _, _ in asked(kind)[:25]:
        assert question.wrong_answers
        for mistake, value in [(None, question.right_answer), *question.wrong_answers]:
            name = mistake and mistake.misconception
            exact = question.mark(str(value))
            assert (exact.result, exact.misconception) == ("wrong" if name else "right", name)
            for digits in (2, 3):
                rounded = question.mark(f"{float(value):#.{digits}g}".rstrip("."))
                assert rounded.misconception in (name, None)
                assert rounded.result != ("right" if name else "wrong")


@each_kind
def test_neighbors_get_different_questions(kind):
    assert len({(one.question.prompt, one.figure.description) for one in asked(kind)}) >= 14
    assert len({one.question.right_answer for one in asked(kind)}) >= 5


@each_kind
def test_no_hint_or_feedback_holds_the_answer(kind):
    for question, _, _ in asked(kind)[:50]:
        right = Fraction(question.right_answer)
        assert len(question.hints) >= 2
        if right.denominator > 1 or right > 10:
            texts = [question.prompt, *question.hints, *(one.message for one in question.mistakes)]
            prose = re.sub(r"^\|.*", "", "\n".join(texts), flags=re.M)
            assert str(right) not in re.findall(r"[\d/]+", prose)


@each_kind
def test_it_has_a_picture_with_words(kind):
    question, figure, _ = asked(kind)[0]
    assert re.search(r'<img [^>]*alt="[^"]{15,}"', figure.html())
    assert not re.search(r"\\[a-z]|[${}]", live_html(f"{question.prompt} {question.solution}"))


def test_a_buried_bones_color_is_not_shown():
    for _, figure, _ in asked("worth_after_a_refill"):
        assert not re.search(r"(red|yellow|green|blue|purple) bone", figure.description)


@pytest.mark.parametrize("wrong, is_fair", [("5/12", False), ("3/7", False), ("1/2", True)])
def test_a_mistake_that_rounds_like_the_answer_rules_a_question_out(wrong, is_fair):
    question = Chance("q", "?", answer="5/12", mistakes=[Mistake("Slip", wrong, "No.")])
    assert can_be_told_apart(question) == is_fair
