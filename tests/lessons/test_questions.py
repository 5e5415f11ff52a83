"""Every exercise of every lesson: blank, with each known wrong answer, and right."""

import ast
import re
from fractions import Fraction

import pytest

import pawlab
from pawlab.course.listing import installed_course
from pawlab.exercises.markup import live_html
from pawlab.exercises.question import Marked
from pawlab.exercises.reading.number_parsing import readings
from pawlab.questions import Choice, Coding, Number
from tests.lessons.catalog import by_lesson

KNOWN = by_lesson()
ASKED = [question for questions in KNOWN.values() for question in questions]
QUESTIONS = [question for question in ASKED if isinstance(question, Marked)]
IDS = {q.name: f"lesson{n:02}-{q.name}" for n, questions in KNOWN.items() for q in questions}
each_question = pytest.mark.parametrize("question", QUESTIONS, ids=lambda q: IDS[q.name])


def untouched(*arguments):
    """A function as the learner's edition leaves it."""
    ...


def test_names_are_unique_and_plain():
    names = [question.name for question in ASKED]
    assert sorted(names) == sorted(set(names))
    assert all(re.fullmatch(r"[a-z][a-z0-9_]+", name) for name in names)


def test_a_misconception_has_one_id_and_one_wording_in_the_whole_course():
    made = [
        tuple(ast.literal_eval(argument) for argument in node.args)
        for folder in installed_course()
        for file in folder.path.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Misconception"
    ]
    assert len(set(made)) == len(dict(made)) == len({words for _, words in made})
    assert {(it.id, it.misconception) for one in QUESTIONS for it in one.every_mistake} <= set(made)


@pytest.mark.parametrize("question", ASKED, ids=lambda q: IDS[q.name])
def test_all_of_its_mathematics_is_drawn(question):
    html = live_html(f"{question.prompt}\n\n{question.explanation}")
    assert not re.search(r"\\[a-z]|[$]", html)


@each_question
def test_blank(question):
    for blank in [..., None, "", *([untouched] if isinstance(question, Coding) else [])]:
        feedback = pawlab.check(question.name, blank)
        assert not feedback.attempted
        assert not feedback.correct


@each_question
def test_each_known_wrong_answer_is_named(question):
    assert question.mistakes
    for mistake, answer in question.wrong_answers:
        feedback = pawlab.check(question.name, answer)
        assert (feedback.result, feedback.misconception) == ("wrong", mistake.misconception)
        assert mistake.message in repr(feedback)


@each_question
def test_right(question):
    feedback = pawlab.check(question.name, question.right_answer)
    assert feedback.correct, feedback
    if isinstance(question, Number):
        assert pawlab.check(question.name, f"{float(question.right_answer):.6g}").correct
    if isinstance(question, Choice):
        for key in set(question.options) - {question.right_answer}:
            assert pawlab.check(question.name, key).result == "wrong"


@each_question
def test_a_nudge_comes_before_more_help_and_a_solution(question):
    assert len(question.hints) >= 2
    assert question.answer_text() in repr(pawlab.solution(question.name))


@pytest.mark.parametrize(
    "question", [q for q in QUESTIONS if isinstance(q, Number)], ids=lambda q: IDS[q.name]
)
def test_no_feedback_or_hint_holds_the_answer(question):
    right = Fraction(question.right_answer)
    if right.denominator == 1 and abs(right) < 10:
        return  # A small whole number may be a card, a roll or a space.
    texts = [question.praise, *question.hints, *(it.message for it in question.every_mistake)]
    for number in re.findall(r"\d*\.?\d+(?: ?/ ?\d+)?%?", " ".join(texts)):
        for typed in readings(number):
            assert not (typed.equals(right) or (typed.digits > 1 and typed.fits(right))), number
