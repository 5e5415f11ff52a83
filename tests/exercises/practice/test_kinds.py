"""Two hundred questions of every kind, against brute force and as a learner would answer them."""

import hashlib
import inspect
import re
from fractions import Fraction
from functools import cache
from unittest import mock

import pytest

from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.exercises.markup import live_html
from pawlab.exercises.practice.problem import Problem, can_be_told_apart
from pawlab.exercises.reading.number_parsing import readings
from pawlab.questions import Chance, Mistake
from tests.exercises.practice import brute_force
from tests.lessons.catalog import TAUGHT

PLACES = {
    kind.__name__: (lesson, place)
    for lesson in installed_course()
    for place, kind in enumerate(lesson.practice_kinds, 1)
}
ENDS_IN_WORDS = ("standard_deviation", "worth_after_a_refill")
each_kind = pytest.mark.parametrize("kind", PLACES)


@cache
def asked(kind):
    """Each question, its figure, and the variables from which the kind made them."""
    (lesson, number), make = PLACES[kind], Problem.__init__
    wanted = inspect.signature(getattr(brute_force, kind)).parameters

    def spy(problem, *arguments):
        make(problem, *arguments)
        frame = inspect.currentframe()
        while frame.f_code.co_name != kind:
            frame = frame.f_back
        problem.facts = {name: frame.f_locals[name] for name in wanted}

    with mock.patch.object(Problem, "__init__", spy):
        problems = [problem_for.__wrapped__(lesson, seed, number) for seed in range(200)]
    return [(one.question, one.figure, one.facts) for one in problems]


def test_every_lesson_with_something_to_work_out_has_two_kinds():
    few = [lesson.name for lesson in TAUGHT if len(lesson.practice_kinds) < 2]
    assert few == ["start_here", "python_warm_up", "build_a_bot", "best_bot", "your_own_game"]


def test_learners_are_asked_what_they_were_asked_before():
    """Stored practice is found again by its prompt and by its picture's words."""
    texts = [f"{q.prompt} {it.description}" for k in sorted(PLACES) for q, it, _ in asked(k)[:20]]
    assert hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12] == "8bfa78851f53"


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
    assert len({(question.prompt, figure.description) for question, figure, _ in asked(kind)}) >= 14
    assert len({question.right_answer for question, _, _ in asked(kind)}) >= 5


@each_kind
def test_no_hint_or_feedback_holds_the_answer(kind):
    for question, _, _ in asked(kind)[:50]:
        right = Fraction(question.right_answer)
        assert len(question.hints) >= 2
        if right.denominator > 1 or right > 10:
            texts = [
                question.prompt,
                *question.hints,
                *(it.message for it in question.every_mistake),
            ]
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
