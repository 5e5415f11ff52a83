import math
import statistics
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

import pytest
from pawlab.course.lessons.how_far_from_average.props import DOGS
from pawlab.course.lessons.how_far_from_average.questions import (
    DASHS_DIE,
    FOUR_GAMES,
    distances,
    variance,
)

import pawlab
from tests.lessons.catalog import find
from tools.prose import assert_prose


@cache
def turns(dog):
    memory, die = DOGS[dog]
    return pawlab.simulate("capers", [pawlab.Bot("greedy", memory)], 200_000, 1, die=die).turns


@pytest.fixture
def lesson():
    return pawlab.start(13, name="Ada", save=False)


def sample_game():
    return pawlab.finished_game(pawlab.new_game("capers", 1, die=DASHS_DIE))


def test_the_numbers_in_the_text():
    nell, dash = turns("nell"), turns("dash")
    mean_roll = statistics.mean(DASHS_DIE)
    claims = {
        "each averages about 16": nell.mean(),
        "averages about 16 turns": dash.mean(),
        "average 3.5. A 6 is 2.5 away": (mean_roll, 6, 6 - mean_roll),
        "a 3 is only 0.5 away": (3, mean_roll - 3),
        "Did you predict 1.5": statistics.mean(map(abs, distances(DASHS_DIE))),
        "÷ 3 = 2": (3, variance([1, 4, 4])),
        "or about 1.4": statistics.pstdev([1, 4, 4]),
        "Their mean is 16": statistics.mean(FOUR_GAMES),
        "standard deviation is 5 turns": statistics.pstdev(FOUR_GAMES),
        "6.25, 2.25 and 0.25": tuple(distance**2 for distance in distances(DASHS_DIE)[:3]),
        "Their mean is 35/12": variance(DASHS_DIE),
        "about 2% of her games, and Dash in about 8%": ((nell > 25).mean(), (dash > 25).mean()),
        "about 18%, and Nell in only 8%": ((dash <= 10).mean(), (nell <= 10).mean()),
        "about 4 turns and Dash's about 6": (nell.std(), dash.std()),
        "Every roll is then 2.5": statistics.pstdev([1, 6]),
    }
    assert_prose(13, claims, given=["0.5"])


def test_the_answers_in_the_guide():
    assert find("variance_of_four_games").right_answer == statistics.pvariance(FOUR_GAMES) == 25
    assert find("spread_of_a_die").right_answer == pytest.approx(math.sqrt(Fraction(35, 12)))
    assert pawlab.check("spread_of_a_die", "1.71").correct


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [("2.5", "Only the ends are counted"), ("0.82", "Another die is measured")],
)
def test_a_wrong_list_of_faces_is_named(typed, mistake):
    assert pawlab.check("spread_of_a_die", typed).misconception == mistake


def test_no_die_is_wilder():
    dice = (die for die in combinations_with_replacement(DASHS_DIE, 6) if sum(die) == 21)
    assert max(map(statistics.pstdev, dice)) == find("wildest_die").right_answer


@pytest.mark.parametrize("dog", DOGS)
def test_every_learner_sees_a_mean_that_rounds_to_16(dog):
    assert abs(turns(dog).mean() - 16) + 4 * turns(dog).std() / math.sqrt(10_000) < 0.52


def test_the_heaps_wait_for_the_prediction(lesson):
    heaps = lesson.heaps(lesson.games_of("Nell"), lesson.games_of("Dash"))
    assert "This appears after" in repr(heaps)
    pawlab.predict("rosette_dog", "Nell")
    assert "Two heaps" in repr(heaps)


def test_the_bars_that_could_be_copied_wait_for_the_exact_answer(lesson):
    game = sample_game()
    everyone = lesson.pool(game)
    rolls = [step.roll for step in game.history if step.rank is None]
    _, mine, *waiting = (value for _, value in lesson.compare(game, everyone).rows)
    assert (mine, waiting) == (pytest.approx(statistics.pstdev(rolls)), [None] * 3)
    pawlab.check("spread_of_a_die", "1.71")
    shown = [value for _, value in lesson.compare(game, everyone).rows[2:]]
    assert shown == pytest.approx([1.71] * 3, abs=0.25)


def test_my_bar_shows_the_rolls_that_i_added(lesson):
    everyone = lesson.pool(game := sample_game())
    everyone._results.add(pawlab.share(pawlab.Experiment("dashs_rolls", [1, 5]), "Mia"))
    chart = lesson.compare(game, everyone)
    assert chart.rows[1] == ("Your data", 2) and "rolls that you added" in repr(chart)


def test_wrong_arguments(lesson):
    for call in (
        lambda: lesson.games_of("Rex"),
        lambda: lesson.pool([1, 2]),
        lambda: lesson.heaps("Nell", "Dash"),
        lambda: lesson.compare(sample_game(), [1, 2]),
    ):
        with pytest.raises(pawlab.OptionError):
            call()
