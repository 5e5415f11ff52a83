from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from pawlab.course.lessons.what_is_memory_worth.questions import hunt

import pawlab
from pawlab.memory import Recent
from tests.lessons.catalog import find
from tools.prose import assert_prose


@cache
def turns(slots, die=(1, 2, 3)):
    bot = pawlab.Bot("greedy", Recent(slots))
    return pawlab.simulate("capers", [bot], 60_000, 1, die=die).turns


def mean(slots):
    return turns(slots).mean()


def test_the_numbers_in_the_text():
    none, quarter = pawlab.capers.expected_turns("random"), Fraction(1, 4)
    prices = tuple(hunt(4, slots) - hunt(4, slots + 1) for slots in range(3))
    claims = {
        "about 32 turns a game": none,
        "now he needs about 19": mean(4),
        "from 32 turns to 19": (none, mean(4)),
        "perfect memory needs 9.3 turns": mean(36),
        "averages 10.5, and with 12 slots 10.1": (mean(11), 12, mean(12)),
        "total about 41, 29 and 25": (mean(16) + none, mean(12) + mean(4), 2 * mean(8)),
        "from about 12.5 to 9.5": (mean(8), mean(16)),
        "= 13$$": 10 / 2 + 12 / 4 + 20 / 4,
        "you expect 4 flips": hunt(4, 0),
        "from 4 flips to 2.5": (hunt(4, 0), hunt(4, 3)),
        "A miss has chance 3/4": 1 - quarter,
        "they save $ 3/4 $, $ 1/2 $ and $ 1/4 $": prices,
    }
    assert_prose(5, claims, given=["4/20 8/20 5/20 2/20 1/20"])
    assert mean(16) - mean(36) < quarter


def test_what_the_slider_shows():
    assert mean(11) > mean(36) + 1 > mean(12)
    assert turns(0, die=(1, 2, 3, 4, 5, 6)).mean() < mean(4)
    assert Counter(turns(4).tolist()).most_common(1)[0][0] < mean(4) - 2


def test_the_answers_in_the_guide():
    answers = {
        "enough_slots": 12,
        "share_sixteen_slots": "c",
        "dots_expected_turns": Fraction("2.4"),
        "three_slot_hunt": Fraction("2.5"),
        "wait_after_a_miss": 3,
        "one_slot_hunt": Fraction("3.25"),
        "thirteenth_slot": Fraction(23, 36),
    }
    assert {name: find(name).right_answer for name in answers} == answers


def flips_to_first_card(bot, seed):
    game = pawlab.new_game("capers", 1, seed, ranks=4, copies=1, die=[1])
    while not game.scores[0]:
        game.play(bot.choose(game))
    return sum(step.rank is not None for step in game.history)


@pytest.mark.parametrize("slots", [1, 2, 3])
def test_the_small_hunt_is_the_engines(slots):
    bot = pawlab.Bot("greedy", Recent(slots))
    flips = [flips_to_first_card(bot, seed) for seed in range(2000)]
    assert sum(flips) / len(flips) == pytest.approx(float(hunt(4, slots)), abs=0.2)


def test_a_stretch_that_is_one_miss_short_is_told_so():
    feedback = pawlab.check("thirteenth_slot", 24 / 36)
    assert feedback.misconception == "A slot is filled one miss early"


@pytest.fixture
def lesson():
    return pawlab.start(5, name="Ada", save=False)


def test_the_poster_waits_for_what_it_would_give_away(lesson):
    poster = lesson.poster(lambda slots: 40 - slots)
    pawlab.predict("turns_with_8_slots", 9)
    pawlab.predict("turns_with_36_slots", 4)
    assert "This appears after" in repr(poster)
    pawlab.check("enough_slots", 12)
    assert "Your prediction for 8 slots: 9" in repr(poster)


def test_a_perfect_memory_is_not_shown_before_the_prediction(lesson):
    game = pawlab.finished_game(pawlab.new_game("capers", 1))
    everyone = lesson.pool(game)
    assert "perfect" not in repr(everyone).lower()
    rows = lesson.compare(game, everyone).rows
    assert [value is None for _, value in rows] == [True, False, False, True, True]
    pawlab.predict("turns_with_36_slots", 4)
    shown = [value for _, value in lesson.compare(game, everyone).rows[-2:]]
    assert shown == pytest.approx([mean(36)] * 2, abs=0.2)


def test_wrong_arguments(lesson):
    for call in (
        lambda: lesson.poster(19),
        lambda: lesson.pool(19),
        lambda: lesson.compare(19, None),
    ):
        with pytest.raises(pawlab.OptionError):
            call()
