import math
from functools import cache

import pytest
from pawlab.course.lessons.build_a_bot.props import RACE_GAMES
from pawlab.course.lessons.build_a_bot.questions import my_bot

import pawlab
from pawlab.memory import Recent
from tools.prose import assert_prose


def bolt(view):
    return [f"flip {spot}" for spot in view.unknown_spots]


@cache
def turns(strategy, games):
    return pawlab.simulate("capers", [pawlab.Bot(strategy, Recent(4))], games, 1).turns


@pytest.fixture
def lesson():
    return pawlab.start(14, name="Ada", save=False)


def test_the_numbers_in_the_text():
    bolts, mine = turns(bolt, 1000), turns("greedy", 40_000)
    claims = {
        "a dog averages 32 turns": pawlab.capers.expected_turns("random"),
        "averages about 19 turns": mine.mean(),
        "the mean of 500": RACE_GAMES,
    }
    assert_prose(14, claims, given=["18.9 19.5"])
    assert 27 < bolts.mean() < pawlab.capers.expected_turns("random") - 2
    wobble = mine.std() / math.sqrt(RACE_GAMES)
    assert 0.3 < wobble < 0.6
    assert bolts.mean() - mine.mean() > 20 * wobble


def test_a_tidy_bot_goes_in_circles():
    feedback = pawlab.check("my_bot", lambda view: _first(my_bot(view)))
    assert feedback.misconception == "A forgetful bot goes in circles"


def _first(moves):
    return moves if isinstance(moves, str) else moves[0]


def test_bolts_view_always_needs_a_card(lesson):
    fresh = pawlab.new_game("capers", 1, 1)
    assert (lesson.bolts_view(fresh).needed, len(lesson.bolts_view(fresh).remembered)) == (1, 0)
    for game in (pawlab.finished_game(fresh, turns=5), pawlab.finished_game(fresh)):
        view = lesson.bolts_view(game)
        assert view.needed <= 9
        assert len(view.remembered) in range(1, 5)


def test_only_a_bot_that_works_races_or_takes_a_seat(lesson):
    for broken in (bolt, lambda view: view.neded, lambda view: "flip 99"):
        assert "not ready" in repr(lesson.race(bolt, broken))
        assert lesson.checked(broken) == "greedy"
    assert lesson.checked(my_bot) is my_bot


def test_bolts_turns_wait_for_the_prediction(lesson):
    charts = lesson.time_trial(bolt), lesson.race(bolt, my_bot)
    assert all("This appears after" in repr(chart) for chart in charts)
    pawlab.predict("bolts_turns", 40)
    assert "Your prediction: 40" in repr(charts[0])
    assert "Your bot" in repr(charts[1])


def test_wrong_arguments(lesson):
    for prop in (lesson.bolts_view, lesson.time_trial, lesson.checked):
        with pytest.raises(pawlab.OptionError):
            prop("bolt")
