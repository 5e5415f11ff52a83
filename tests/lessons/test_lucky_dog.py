from fractions import Fraction
from itertools import permutations

import pytest
from pawlab.course.lessons.lucky_dog.questions import BENS_LUCKY_DOGS, BENS_ROLLS

import pawlab
from pawlab import capers
from pawlab.support.errors import OptionError
from tests.lessons.catalog import of_lesson
from tests.lessons.sitting import sitting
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


def test_the_tree_is_blank(lesson):
    assert "35" not in repr(lesson.tree())


def test_a_line_up_of_nobody_and_wrong_arguments(lesson):
    assert "No game fits" in lesson.line_up([])
    assert "75.0%" in repr(lesson.line_up([1, 1, 1, 3]))
    with pytest.raises(OptionError):
        lesson.line_up([[1, 2]])


def play(mias, *moves):
    assert "Traceback" not in mias.python(f"for move in {moves}: table.game.play(move)")


@pytest.mark.slow
def test_the_kept_rolls_and_their_table_follow_the_board(tmp_path):
    with sitting("lucky_dog", tmp_path, "ranks=5", "deal=[1, 2, 3, 4], rolls=[1, 1, 3]") as mias:
        assert [it for it in ("76.4", "595", "Chart: The first") if it in mias.shown] == []
        assert "Play on the board" in mias.live("My rolls")
        play(mias, "roll", "flip 0", "roll", "flip 3", "roll", "flip 1")
        lines = list(filter(None, mias.live("Kept by").splitlines()))
        assert lines == [
            "All my rolls: [1, 1, 3]",
            "2 of 3 are 1s.",
            "Kept by the clue: [1]",
            "1 of 1 are 1s.",
        ]
        assert "appears after" in mias.live("My rolls")
        mias.python('pawlab.predict("prime_suspect", "3"); pawlab.predict("rolled_a_one", 0.2)')
        assert "Roll 1: Lucky Dog 1, Not Lucky Dog 1." in mias.live("My rolls")
        assert mias.value("len(my_rolls)") == 2, "the roll in play is not yet lucky or unlucky"
        play(mias, "flip 2", "flip 3")
        assert "[1, 1, 3]" in mias.live("Kept by"), "a finished game counts once"


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["ranks=5", "ranks=6, copies=2, die=[2, 4]"])
def test_the_verdict_has_only_priyas_figures_whatever_the_table(tmp_path, rules):
    with sitting("lucky_dog", tmp_path, "ranks=5", rules) as mias:
        mias.python('table.game.play_out("greedy"); pawlab.check("one_given_lucky", "595/779")')
        verdict = mias.live("Priya shouted")
        assert "76.4%" in verdict and "Your data" not in verdict
        assert mias.value("share") == pytest.approx(595 / 779, abs=0.06)
