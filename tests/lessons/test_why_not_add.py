from fractions import Fraction
from itertools import combinations, permutations
from math import comb, prod

import pytest
from pawlab.course.lessons.why_not_add.questions import chance_of_a_one

import pawlab
from pawlab import capers
from pawlab.exercises.question import Marked
from tests.lessons.catalog import of_lesson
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


@pytest.fixture
def lesson():
    return pawlab.start(2, "Mia", save=False)


def test_hands_hold_each_card_once_however_the_board_was_played(lesson):
    game = pawlab.new_game("capers", 1, seed=1, die=[9])
    assert lesson.my_hands(game).is_sample
    first_seen = [card for spot, card in game.peek().items() if spot < 9]
    while not game.is_over and sum(step.ends_turn for step in game.history) < 4:
        game.play(game.legal_moves[0])
    hands = lesson.my_hands(game)
    assert not hands.is_sample
    assert hands[0] == first_seen
    assert sorted(card for hand in hands for card in hand) == sorted([*range(1, 10)] * 4)


def test_sample_hands_give_no_code(lesson):
    hands = lesson.my_hands(pawlab.new_game("capers", 1, die=[9]))
    assert "no result to add" in repr(lesson.pool(hands))


def test_every_result_waits_for_its_card(lesson):
    hands = lesson.my_hands(pawlab.new_game("capers", 1, die=[9]))
    everyone, simulated = lesson.pool(hands), [True, False]
    waiting = [lesson.share_true(simulated), lesson.push_the_rule(15), lesson.first_roll([1, 2])]
    chart = lesson.compare(hands, everyone, simulated)
    assert all("appears after" in repr(output) for output in waiting)
    assert "%" not in repr(chart) + repr(everyone)
    pawlab.ask("nine_flips", answer="90%")
    assert "1 of 2 hands" in repr(waiting[0])
    assert "70.2%" not in chart._output()[0]["text/plain"]
    pawlab.check("chance_of_a_one", chance_of_a_one)
    assert "70.2%" in chart._output()[0]["text/plain"]
    assert "lost his lunch" in repr(lesson.pool(hands))


def test_wrong_arguments_are_explained(lesson):
    with pytest.raises(pawlab.OptionError, match="empty"):
        lesson.share_true([])
    with pytest.raises(pawlab.OptionError, match="most_flips"):
        lesson.push_the_rule(37)
    with pytest.raises(pawlab.OptionError):
        lesson.pool([True, False])
