from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import pytest

import pawlab
from pawlab import capers
from pawlab.course.question_types import Marked
from pawlab.course.questions import of_lesson
from tools.prose import assert_prose


def collects(**options):
    return capers.chance_to_collect(pawlab.new_game("capers", **options).view())


def test_the_numbers_in_the_text():
    find = collects(die=[1])
    hands = list(permutations([1, 1, 2, 2, 3, 3], 2))
    first, second, both, neither = (
        Fraction(sum(map(event, hands)), len(hands))
        for event in (
            lambda hand: hand[0] == 1,
            lambda hand: hand[1] == 1,
            lambda hand: hand == (1, 1),
            lambda hand: 1 not in hand,
        )
    )
    spread = sum(len({spot // 9 for spot in ones}) == 4 for ones in combinations(range(36), 4))
    keeps_lunch = Fraction(spread, comb(36, 4))
    misses = [1, *(1 - collects(die=[flips]) for flips in (1, 2, 3))]
    claims = {
        "with chance $ 4/36": find,
        "= 36/36": 9 * find,
        "10/30 + 10/30 - 2/30": (first, second, both),
        r"4/6 \times 3/5 = 12/30": (1 - first, neither / (1 - first), neither),
        "Max's rule gives 20/30": first + second,
        "32/36 × 31/35 × 30/34": tuple(misses[n + 1] / misses[n] for n in range(3)),
        "a chance of only 70.2%": collects(die=[9]),
        "11.1% of boards": keeps_lunch,
        "about 27 lunches": 30 * (1 - keeps_lunch),
        "Max said 33.3%, and the truth is 30.5%": (3 * find, collects(die=[3])),
    }
    assert_prose(2, claims, given=["100%", "50%", "1/3"])


def test_the_answers_are_the_engines():
    right = {q.name: q._right for q in of_lesson(2) if isinstance(q, Marked)}
    assert right["two_flips_of_six"] == collects(ranks=3, copies=2, die=[2]) == Fraction(3, 5)
    assert right["three_flips_find"] == collects(die=[3]) == Fraction(109, 357)
    assert right["first_roll_collects"] == collects() == Fraction(1123, 5355)
    assert right["chance_of_a_one"](9) == pytest.approx(collects(die=[9]))
    assert right["flips_to_be_sure"] == 33
    assert collects(die=[32]) < collects(die=[33]) == 1


def test_a_fraction_without_its_brackets_is_asked_for_them():
    def chance_of_a_one(flips):
        all_miss = 1
        for gone in range(flips):
            all_miss = all_miss * (32 - gone / 36 - gone)
        return 1 - all_miss

    feedback = pawlab.check("chance_of_a_one", chance_of_a_one)
    assert feedback.result == "wrong"
    assert "brackets" in repr(feedback)


@pytest.mark.parametrize(
    ("question", "typed", "misconception"),
    [
        ("two_flips_of_six", "20/30", "Chances add"),
        ("three_flips_find", 0.298, "Drawing with replacement"),
        ("three_flips_find", 0.695, "The complement is left unturned"),
        ("first_roll_collects", 0.2062, "Drawing with replacement"),
        ("flips_to_be_sure", 32, "Very likely means certain"),
    ],
)
def test_the_wrong_answers_in_the_guide(question, typed, misconception):
    assert pawlab.check(question, typed).misconception == misconception
