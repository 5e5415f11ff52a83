"""The pictures that a teacher puts in a Problem."""

import pytest

from pawlab import OptionError, charts
from pawlab.practicing import Problem, bone_row, card_row, die_row, number_row, yard_row
from pawlab.questions import Chance

QUESTION = Chance("q", "?", answer="1/2")


@pytest.mark.parametrize(
    "shown, words",
    [
        ([card_row([8, None, None], "Mine")], "Mine: an 8 and 2 unknown cards."),
        (
            [card_row([None], "Mine"), die_row([1, 2], "Die")],
            "Mine: 1 face-down card. Die: 1 and 2.",
        ),
        ([yard_row(["doghouse", "red/blue bone"], "Yard")], "Yard: doghouse and red/blue bone."),
        ([charts.bars({"A": {"x": 1}, "B": {"x": 2}}, "Two")], "Two: A (x: 1); B (x: 2)."),
        ([charts.lines([3, 4], "Line")], "Line: 1: 3; 2: 4."),
    ],
)
def test_a_picture_is_given_in_words_too(shown, words):
    figure = Problem(QUESTION, *shown).figure
    assert figure.description == words
    assert "<img" in figure.html()


def test_a_teachers_text_stays_text():
    assert "<b>" not in Problem(QUESTION, number_row(["<b>"], "<b>")).figure.html()


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: card_row([10]), "A card must be"),
        (lambda: bone_row(["pink"]), "no color called 'pink'"),
        (lambda: yard_row(["kennel"], "Yard"), "no thing in the yard called"),
        (lambda: yard_row(["bone"], "Yard", ["one", "two"]), "captions"),
        (lambda: Problem(QUESTION, [1, 2]), "one chart, or rows"),
        (lambda: Problem(QUESTION, card_row([])), "rows with something in them"),
        (lambda: Problem(QUESTION, charts.bars([1]), card_row([1])), "one chart, or rows"),
    ],
)
def test_what_cannot_be_drawn_is_refused_at_once(make, words):
    with pytest.raises(OptionError, match=words):
        make()
