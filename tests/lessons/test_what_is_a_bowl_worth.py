import random
from fractions import Fraction
from statistics import fmean

import pytest
from pawlab.course.lessons.what_is_a_bowl_worth import questions as lesson16
from pawlab.course.lessons.what_is_a_bowl_worth.props import PRACTICE_YARD, WORTHS, sleepy

import pawlab
from pawlab.questions import Number
from pawlab.support.errors import OptionError
from tests.lessons.catalog import find, of_lesson
from tools.prose import assert_prose


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(16, "Mia", save=False)


def test_the_numbers_in_the_text(lesson):
    random.seed(16)
    games = [lesson.bot_game() for _ in range(3000)]
    means = {first: fmean(game[first] for game in games) for first in WORTHS}
    claims = {
        "| 0.1 | 0.1 | 0.2 | 0.2 | 0.4 |": tuple(lesson16.BOWL_CHANCES.values()),
        "always add up to 15": sum(games[0].values()),
        "averaged about 3.5": means[5],
        "expect about 7 points": 2 * means[5],
    }
    assert_prose(16, claims)
    # With 400 games, this lead is more than six standard errors.
    assert means[1] - max(means[first] for first in (2, 3, 4, 5)) > 0.6


def test_the_answers():
    assert {q.name: q.right_answer for q in of_lesson(16) if isinstance(q, Number)} == {
        "loaded_dog": 6,
        "red_after_the_refill": 3,
        "purple_takes_the_lead": Fraction(2, 5),
        "bowl_expected_worth": Fraction(37, 10),
    }


def test_the_practice_yard_shows_every_rule():
    game = lesson16.played(pawlab.new_game("dig", deal=PRACTICE_YARD), ["move 2", "dig", "move 3"])
    assert game.view().bowls["purple"] == 2
    while game.player == 1:
        game.play(sleepy(game.view()))
    game.play("drop")
    assert game.scores[0] == 4
    lesson16.played(game, ["move 1", "dig"])
    assert (game.is_over, game.scores[0], game.view(0).hand) == (True, 3, ("green",))


@pytest.mark.parametrize(
    "function, named",
    [
        (lambda start, end, color: start[color] - end[color], "A change is subtracted backward"),
        (lambda start, end, color: end[color], "The result stands for the change"),
        (lambda start, end, color: start[color] - start[color], "Today's worth is final"),
        (lambda start, end, color: end["red"] - start[color], "One key stands for all"),
        (lambda start, end, color: abs(end[color] - start[color]), None),
        (lambda start, end, color: end["color"] - start[color], None),
    ],
)
def test_a_near_miss(function, named):
    verdict = find("points_gained").mark(function)
    assert verdict.result in ("wrong", "error")
    assert verdict.misconception == named


def test_the_charts_wait_for_the_predictions(lesson):
    game = pawlab.finished_game(pawlab.new_game("dig", deal=lesson.short_yard()), same_deal=True)
    charts = [lesson.compare(game, lesson.pool(game), [5]), lesson.all_bowls([lesson.bot_game()])]
    assert all("This appears after" in repr(chart) for chart in charts)
    pawlab.ask("top_bowl_at_the_end", answer="4")
    pawlab.ask("bowl_to_back", answer="1 point")
    assert "Sample data" in repr(charts[0])
    assert "Starts at 1" in repr(charts[1])


def test_wrong_arguments_are_refused(lesson):
    for call in (
        lambda: lesson.pool(pawlab.new_game("dig")),
        lambda: lesson.all_bowls([]),
        lambda: lesson.all_bowls([5, 4]),
    ):
        with pytest.raises(OptionError):
            call()
