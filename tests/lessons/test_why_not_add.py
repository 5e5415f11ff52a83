import re
from fractions import Fraction
from itertools import combinations, permutations
from math import comb, prod

import pytest

import pawlab
from pawlab import capers
from pawlab.exercises.question import Marked
from tests.lessons.catalog import of_lesson
from tests.lessons.sitting import sitting
from tools.prose import assert_prose


def collects(**options):
    return capers.chance_to_collect(pawlab.new_game("capers", **options).view())


def test_the_numbers_in_the_text():
    find = collects(die=[1])
    hands = list(permutations([1, 1, 2, 2, 3, 3], 2))
    first, second, both = (
        Fraction(sum(map(event, hands)), len(hands))
        for event in (
            lambda hand: hand[0] == 1,
            lambda hand: hand[1] == 1,
            lambda hand: hand == (1, 1),
        )
    )
    spread = sum(len({spot // 9 for spot in ones}) == 4 for ones in combinations(range(36), 4))
    keeps_lunch = Fraction(spread, comb(36, 4))
    misses = [1, *(1 - collects(die=[flips]) for flips in (1, 2, 3))]
    claims = {
        "with chance $ 4/36": find,
        "= 36/36": 9 * find,
        "10/30 + 10/30 - 2/30": (first, second, both),
        "Max's rule gives 20/30": first + second,
        "32/36 × 31/35 × 30/34": tuple(misses[n + 1] / misses[n] for n in range(3)),
        "a chance of only 70.2%": collects(die=[9]),
        "11.1% of boards": keeps_lunch,
        "about 27 lunches": 30 * (1 - keeps_lunch),
        "Max said 33.3%, and the truth is 30.5%": (3 * find, collects(die=[3])),
    }
    assert_prose(2, claims, given=["100%", "50%", "1/3"])


def test_the_answers_are_the_engines():
    right = {q.name: q.right_answer for q in of_lesson(2) if isinstance(q, Marked)}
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


def test_the_examples_four_is_not_taken_for_the_four_ones():
    def chance_of_a_one(flips):
        return 1 - prod((4 - gone) / (36 - gone) for gone in range(flips))

    assert "counts the misses" in repr(pawlab.check("chance_of_a_one", chance_of_a_one))


@pytest.mark.parametrize(
    ("question", "typed", "misconception"),
    [
        ("two_flips_of_six", "20/30", "Chances add"),
        ("two_flips_of_six", "12/30", "The opposite event is counted"),
        ("three_flips_find", "4/36+4/35+4/34", "Shrinking chances add"),
        ("first_roll_collects", "0.1111+0.2127+0.3053", "The die's chances are forgotten"),
        ("three_flips_find", 0.298, "Drawing with replacement"),
        ("three_flips_find", 0.695, "The complement is left unturned"),
        ("first_roll_collects", 0.2062, "Drawing with replacement"),
        ("flips_to_be_sure", 32, "Very likely means certain"),
    ],
)
def test_the_wrong_answers_in_the_guide(question, typed, misconception):
    assert pawlab.check(question, typed).misconception == misconception


LESSON = "why_not_add"
FIRST_HAND, HANDS, BET, REMATCH = "Max's chance", "hand.count(1)", "compare", "rematch.game"
FLIP = """
from pawlab.props import flipped as flip
for spot in {spots}:
    if not {table}.game.is_over:
        flip({table}.game, [spot])
"""


def flip(mias, spots, table="table"):
    assert "Traceback" not in mias.python(FLIP.format(spots=spots, table=table))


def finish_the_function(mias, misses=32, cards=36):
    mias.change("next_miss = ...", f"next_miss = ({misses} - gone) / ({cards} - gone)")
    assert "Right!" in mias.run("def chance_of_a_one")


@pytest.mark.slow
def test_the_hands_and_both_rules_follow_the_boards(tmp_path):
    with sitting(LESSON, tmp_path) as mias:
        assert [it for it in ("70.2%", "30.5%", "0.3053", "held a 1.") if it in mias.shown] == []
        deal = mias.value("list(table.game.peek().values())")
        flip(mias, range(3))
        assert mias.live(FIRST_HAND).startswith(
            f"First hand: {deal[:3]}\nMax's chance of a 1: 33 %"
        )
        assert mias.value("mine.values") == []
        flip(mias, range(3, 9))
        assert mias.value("mine.values") == [], "a result is all four hands"
        flip(mias, range(9, 36))
        assert mias.live(FIRST_HAND).endswith(f"100 %\nAny 1? {1 in deal[:9]}")
        assert mias.live(HANDS).count("Hand:") == 4 and "[]" not in mias.live(HANDS)
        assert mias.value("mine.values") == [1 in deal[n : n + 9] for n in (0, 9, 18, 27)]

        mias.python('pawlab.ask("nine_flips", answer="90%")')
        assert "of 4)" in mias.live(BET) and "Exact (not yet)" in mias.live(BET)
        finish_the_function(mias)
        assert mias.live(BET).splitlines()[-1].split() == ["Exact", "70.2%"]
        flip(mias, range(3), "rematch")
        assert "appears after" in mias.live(REMATCH)
        mias.python('pawlab.ask("three_flips_find", answer="109/357")')
        assert re.findall(r"[\d.]+%", mias.live(REMATCH))[:2] == ["33.3%", "30.5%"]
        flip(mias, range(3, 10), "rematch")
        assert re.findall(r"[\d.]+%", mias.live(REMATCH))[:2] == ["111.1%", "74.6%"]


@pytest.mark.slow
def test_the_unseen_cards_finish_the_hands_after_an_early_win(tmp_path):
    with sitting(LESSON, tmp_path, "die=[9]", f"die=[9], deal={[*range(1, 10)] * 4}") as mias:
        flip(mias, range(9))
        counts = re.findall(r"1s: (\d)", mias.live(HANDS))
        assert (len(counts), sum(map(int, counts)), mias.value("len(mine)")) == (4, 4, 4)
        mias.python("table.game.undo()")
        assert mias.live(HANDS).count("[]") == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "misses", "cards", "hand"),
    [("die=[9], ranks=6", 20, 24, 9), ("die=[4, 6], copies=2", 16, 18, 6)],
)
def test_every_figure_follows_a_changed_table(tmp_path, rules, misses, cards, hand):
    exact = 1 - comb(misses, hand) / comb(cards, hand)
    with sitting(LESSON, tmp_path, "die=[9]", rules) as mias:
        mias.python('pawlab.ask("nine_flips", answer="90%")')
        finish_the_function(mias, misses, cards)
        assert re.search(f"Exact +{exact:.1%}", mias.live(BET))
        assert mias.value("share") == pytest.approx(exact, abs=0.03)
        assert mias.value("rematch.game.view().deck == deck")
        assert mias.value("len(everyone.values)") == 30 * (cards // hand)
