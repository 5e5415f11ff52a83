import math
import re
import statistics
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

import pytest
from pawlab.course.lessons.how_far_from_average.questions import (
    DASHS_DIE,
    FOUR_GAMES,
    distances,
    variance,
)

import pawlab
from pawlab.memory import Nothing, Perfect
from tests.lessons.catalog import find
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

DOGS = {"nell": (Perfect(), (1,)), "dash": (Nothing(), DASHS_DIE)}


@cache
def turns(dog):
    memory, die = DOGS[dog]
    return pawlab.simulate("capers", [pawlab.Bot("greedy", memory)], 200_000, 1, die=die).turns


@pytest.fixture
def lesson():
    return pawlab.start(13, name="Ada", save=False)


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
        "6.25, 2.25, 0.25, 0.25, 2.25 and 6.25": tuple(it**2 for it in distances(DASHS_DIE)),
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


def test_the_heaps_and_their_spreads_wait_for_the_prediction(lesson):
    heaps = lesson.two_heaps([15, 17], [9, 23], statistics.pstdev)
    assert "This appears after" in repr(heaps)
    pawlab.predict("rosette_dog", "Nell")
    assert "Dash: mean 16, and standard deviation 7.0." in repr(heaps)


def test_wrong_arguments(lesson):
    for arguments in [("Nell", "Dash", statistics.pstdev), ([1], [2], 1.5)]:
        with pytest.raises(pawlab.OptionError):
            lesson.two_heaps(*arguments)


def figures(chart):
    return [float(number) for number in re.findall(r"(?m) (\d[\d.]*)$", chart)]


def test_the_mean_and_the_distances_follow_the_rolls(tmp_path):
    with sitting("how_far_from_average", tmp_path, "bots=[]", "bots=[], rolls=[1, 4, 4]") as mia:
        assert not re.search(r"1\.71|Two heaps|and standard deviation \d", mia.shown)
        assert mia.live("reversed").startswith("Play!")
        mia.python(
            "while len(table.game.history.rolls) < 3:\n"
            '    table.game.play(pawlab.Bot("random").choose(table.game))'
        )
        assert mia.live("reversed").splitlines() == [
            "Mean roll: 3.0",
            *["Roll: 4   Distance: 1.0"] * 2,
            "Roll: 1   Distance: -2.0",
        ]
        assert mia.live("my_spread = None").endswith("your rolls: 1.41")
        assert figures(mia.live("compare")) == []
        mia.python("table.game.undo()")
        assert mia.live("reversed").startswith("Mean roll: 2.5\n")
        mia.python('table.game.play_out("greedy"); pawlab.check("spread_of_a_die", "1.71")')
        mine, *others = figures(mia.live("compare"))
        assert mine == round(statistics.pstdev(mia.value("rolls")), 2)
        assert others == pytest.approx([1.71] * 3, abs=0.25)


@pytest.mark.parametrize("die", [[1, 2, 3], [2, 2, 8], [3]])
def test_another_die_has_its_own_spread_in_every_bar(die, tmp_path):
    rules, spread = f"ranks=6, copies=2, die={die}", statistics.pstdev(die)
    with sitting("how_far_from_average", tmp_path, f"die={list(DASHS_DIE)}", rules) as mia:
        assert "Right!" in mia.python(f'pawlab.check("spread_of_a_die", "{spread:.2f}")')
        assert figures(mia.live("compare")) == pytest.approx([spread] * 3, abs=0.3)
