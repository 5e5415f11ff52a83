"""Mistakes that are tried last, and the complement that every Chance knows."""

import pytest

from pawlab.exercises.asked import Key
from pawlab.exercises.practice.problem import can_be_told_apart
from pawlab.questions import Chance, Mistake, Number
from pawlab.support.errors import OptionError

CLOSE = Chance("q", "?", answer="5/12", more_mistakes=[Mistake("Close", "3/7", "No.")])


@pytest.mark.parametrize(
    "typed, result, id",
    [
        ("0.42", "right", None),
        ("0.4", "almost", None),
        ("3/7", "wrong", "close"),
        ("43%", "wrong", "close"),
        (3 / 7, "wrong", "close"),
        ("7/12", "wrong", "opposite_event"),
        ("58%", "wrong", "opposite_event"),
        ("0.6", "wrong", None),
    ],
)
def test_they_name_only_what_is_wrong_anyway(typed, result, id):
    verdict = CLOSE.mark(typed)
    assert (verdict.result, verdict.misconception_id) == (result, id)


def test_they_rule_out_no_question_of_practice():
    assert can_be_told_apart(CLOSE)


def test_the_report_can_quote_them():
    assert Key.of(CLOSE).replies["close"] == "No."
    assert Key.of(CLOSE).replies["opposite_event"] == CLOSE.mark("7/12").message


@pytest.mark.parametrize("option", ["mistakes", "more_mistakes"])
def test_a_questions_own_mistake_comes_before_the_complement(option):
    question = Chance("q", "?", answer="1/6", **{option: [Mistake("Own", "5/6", "No.")]})
    assert question.mark("5/6").misconception == "Own"


def test_a_number_has_no_complement():
    assert Number("q", "?", answer="1/6").mark("5/6").misconception is None


def test_an_exact_whole_number_beats_a_mistake_that_was_cut_short():
    half, one = Mistake("Half", 1.5, "No."), Mistake("One", 1, "No.")
    question = Number("q", "?", answer=7, mistakes=[half], more_mistakes=[one])
    assert [question.mark(typed).misconception for typed in ("1", "2")] == ["One", "Half"]


@pytest.mark.parametrize(
    "given, words",
    [([0.5], "more_mistakes must be a list"), ([Mistake("A", "cat", "No.")], "must be a number")],
)
def test_bad_ones_are_refused_at_once(given, words):
    with pytest.raises(OptionError, match=words):
        Number("q", "?", answer=1, more_mistakes=given)
