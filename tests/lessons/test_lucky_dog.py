from fractions import Fraction
from itertools import permutations

import pytest
from pawlab.course.lessons.lucky_dog.questions import BENS_LUCKY_DOGS, BENS_ROLLS

import pawlab
from pawlab import capers
from pawlab.support.errors import OptionError
from tests.lessons.catalog import of_lesson
from tools.prose import assert_prose

DECK = list(range(1, 10)) * 4
HANDS = {roll: list(permutations(DECK, roll)) for roll in (1, 2, 3)}
RIGHT = {question.name: question for question in of_lesson(3)}


def by_roll(clue):
    return {roll: Fraction(sum(map(clue, hands)), len(hands)) for roll, hands in HANDS.items()}


def is_lucky(cards):
    return sorted(cards) == list(range(1, len(cards) + 1))


def test_the_numbers_in_the_text():
    lucky = by_roll(is_lucky)
    one, two, three = (5355 * chance for chance in lucky.values())
    assert one.denominator == two.denominator == three.denominator == 1
    assert lucky[1] > 4 * lucky[2]
    collects = capers.chance_to_collect(pawlab.new_game("capers", die=[3]).view())
    useful = by_roll(lambda cards: cards[0] in (1, 2))[2]
    claims = {
        "That chance is $ 4/36": lucky[1],
        "with chance 8/36": useful,
        "with chance 4/35": lucky[2] / useful,
        "Lucky Dog is 11.1%. That is 595": (lucky[1], one),
        "is 76.4%. That is 595": (one / (one + two + three), one),
        "595 + 136 + 48 = 779": (one, two, three, one + two + three),
        "on 30.5% of first rolls": collects,
        "on only 0.9%": lucky[3],
        "by the 835 in all": one + 5 * three,
    }
    for roll, total in BENS_ROLLS.items():
        row = roll, BENS_LUCKY_DOGS[roll], total - BENS_LUCKY_DOGS[roll], total
        claims["Rolled {} | {} | {} | {}".format(*row)] = row
    assert_prose(3, claims)


def test_the_answers_agree_with_counting_every_hand():
    lucky = by_roll(is_lucky)
    assert RIGHT["bens_lucky_roll"].right_answer == Fraction(4, 11)
    assert RIGHT["lucky_given_two"].right_answer == lucky[2] == Fraction(8, 315)
    assert (
        RIGHT["one_given_lucky"].right_answer
        == lucky[1] / sum(lucky.values())
        == Fraction(595, 779)
    )
    assert RIGHT["loaded_die_verdict"].right_answer == Fraction(119, 167)


def test_only_one_shout_is_independent_of_the_roll():
    shouts = {"a": lambda c: 7 in c, "b": lambda c: c[0] == 7, "c": lambda c: 7 not in c}
    useless = [key for key, clue in shouts.items() if len(set(by_roll(clue).values())) == 1]
    assert useless == [RIGHT["useless_clue"].right_answer]


def test_the_clues_in_the_guide_point_where_it_says():
    collects = by_roll(lambda cards: 1 in cards)
    assert round(100 * collects[3] / sum(collects.values())) == 49
    adds_to_ten = by_roll(lambda cards: sum(cards) == 10)
    assert max(adds_to_ten, key=adds_to_ten.get) == 2


def test_a_clue_about_another_number_is_shown_a_hand_that_it_gets_wrong():
    feedback = pawlab.check("collected_something", lambda cards: 7 in cards)
    assert feedback.result == "wrong"
    assert "[1]" in repr(feedback)


def test_the_wrong_answers_in_the_guide():
    for question, typed, misconception in [
        ("bens_lucky_roll", "4/25", "The condition is reversed"),
        ("lucky_given_two", "4/315", "Only one order counts"),
        ("lucky_given_two", "2/81", "Drawing with replacement"),
        ("loaded_die_verdict", "595/643", "The base rate is ignored"),
    ]:
        assert pawlab.check(question, typed).misconception == misconception


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(3, "Mia", save=False)


def prepared(*moves):
    game = pawlab.new_game("capers", 1, deal=[1, 2, 3, 4], rolls=[1, 1, 3])
    for move in moves:
        game.play(move)
    return game


def test_only_whole_rolls_that_did_not_win_are_counted(lesson):
    start = ["roll", "flip 0", "roll", "flip 3", "roll", "flip 1"]
    assert lesson.rolls(prepared(*start)) == [(1, True), (1, False)]
    assert lesson.rolls(prepared(*start, "flip 2", "flip 3")) == [(1, True), (1, False)]


@pytest.mark.parametrize("moves, label", [((), "Sample data"), (("roll", "flip 0"), "Your data")])
def test_the_verdict_waits_and_says_whose_rolls_it_has(lesson, moves, label):
    rolls = lesson.rolls(prepared(*moves))
    verdict = lesson.compare(rolls, [1, 1, 2])
    assert rolls
    assert "appears after" in repr(verdict)
    pawlab.ask("one_given_lucky", answer="595/779")
    assert label in repr(verdict)


def test_the_verdict_says_why_a_learner_with_no_lucky_dog_has_no_bar(lesson):
    pawlab.ask("one_given_lucky", answer="595/779")
    rolls = lesson.rolls(prepared("roll", "flip 3"))
    assert "needs a Lucky Dog" in repr(lesson.compare(rolls, [1, 1, 2]))


def test_the_crowd_waits_for_exercise_two_and_the_tree_is_blank(lesson):
    assert "136" not in repr(lesson.crowd())
    assert "35" not in repr(lesson.tree())
    pawlab.ask("lucky_given_two", answer="8/315")
    assert lesson.crowd().counts["Roll 2"]["Lucky Dog"] == 136


def test_the_shouts_wait_for_both_predictions(lesson):
    chart = lesson.first_shouts([1] * 50)
    pawlab.ask("prime_suspect", answer="3")
    assert "appears after" in repr(chart)
    pawlab.ask("rolled_a_one", answer="20%")
    assert "first 20 shouts" in repr(chart)


def test_a_line_up_of_nobody_and_wrong_arguments(lesson):
    assert "No game fits" in lesson.line_up([])
    assert "75.0%" in repr(lesson.line_up([1, 1, 1, 3]))
    for prop, arguments in [
        (lesson.rolls, [3]),
        (lesson.rolls, [pawlab.new_game("dig")]),
        (lesson.line_up, [[[1, 2]]]),
        (lesson.compare, [[1], [1]]),
    ]:
        with pytest.raises(OptionError):
            prop(*arguments)
