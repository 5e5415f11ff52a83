from fractions import Fraction

import pawlab
from pawlab import capers
from tools.prose import assert_prose


def test_the_numbers_in_the_text():
    find = capers.chance_to_collect(pawlab.new_game("capers", die=[1]).view())
    all_miss = (1 - find) ** 10
    claims = {
        "The chance is 1/9, about 11.1%": (find, find),
        "gap of 30% after ten": Fraction(3, 10),
        "0.03% after 10,000": (Fraction(3, 10_000), 10_000),
        "can only give 0%, 10%, 20%": tuple(Fraction(finds, 10) for finds in range(3)),
        "about 30.8%": all_miss,
        "has 9.2 Toms": 30 * all_miss,
        "about 35% of the people": Fraction(9, 10) ** 10,
    }
    assert_prose(1, claims)
