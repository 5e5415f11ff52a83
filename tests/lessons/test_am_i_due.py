import random
import re
from fractions import Fraction
from itertools import combinations

import pytest
from pawlab.course.lessons.am_i_due.questions import careful_hunt, judge_hunt

import pawlab
from pawlab import capers, memory
from pawlab.exercises.question import Marked
from pawlab.support.errors import OptionError
from tests.lessons.catalog import of_lesson
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

QUESTIONS = {question.name: question for question in of_lesson(4)}


def next_flip(misses, remembering):
    game = pawlab.new_game("capers", 1, die=[1], deal=sorted(list(range(1, 10)) * 4, reverse=True))
    for spot in range(misses):
        game.play("roll")
        game.play(f"flip {spot}")
    return capers.chance_to_collect(game.view(memory=remembering))


def mean_place_of_the_first_one(cards):
    places = [ones[0] for ones in combinations(range(1, cards + 1), 4)]
    return Fraction(sum(places), len(places))


def test_the_numbers_in_the_text():
    find = next_flip(0, memory.Perfect())
    claims = {
        r"32/36 \times 4/36": (1 - find, next_flip(1, memory.Nothing())),
        r"32/36 \times 4/35": (1 - find, next_flip(1, memory.Perfect())),
        "should find 400": 3600 * find,
    }
    assert_prose(4, claims)
    assert 1 < 1 / find - mean_place_of_the_first_one(36) < 2, "memory saves less than two flips"


def test_the_answers_agree_with_the_engine_and_with_every_deal():
    right = {name: it.right_answer for name, it in QUESTIONS.items() if isinstance(it, Marked)}
    assert right["careful_next_flip"] == next_flip(12, memory.Perfect()) == Fraction(1, 6)
    assert right["goldies_next_flip"] == next_flip(12, memory.Nothing()) == Fraction(1, 9)
    assert right["goldies_wait"] == 9
    assert right["careful_wait"] == mean_place_of_the_first_one(36) == Fraction(37, 5)
    assert right["bad_day_wait"] == mean_place_of_the_first_one(24) == 5
    assert right["likeliest_flip"] == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_careful_hunt_passes_whatever_its_luck(seed):
    random.seed(seed)
    assert judge_hunt(careful_hunt) is None


def test_a_hunt_that_throws_away_the_wrong_card_is_refused():
    def hunt():
        cards = list(range(1, 10)) * 4
        flips = 1
        while random.choice(cards) != 1:
            flips += 1
            cards.pop()
        return flips

    assert pawlab.check("careful_hunt", hunt).result == "wrong"


def test_the_wrong_answers_in_the_guide():
    for question, typed, misconception in [
        ("goldies_wait", 8, "The flip that finds it is left out"),
        ("careful_wait", 9, "Four cuts make four gaps"),
        ("careful_wait", 6.4, "The flip that finds it is left out"),
        ("bad_day_wait", 6, "Four cuts make four gaps"),
        ("bad_day_wait", 17, "The past is counted again"),
    ]:
        assert pawlab.check(question, typed).misconception == misconception


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(4, "Mia", save=False)


def test_a_bad_day_has_twelve_misses_and_comes_back(lesson):
    day = lesson.bad_day(1)
    assert (len(day.view().unknown_spots), day.scores) == (24, (0,))
    assert day.peek() == lesson.bad_day(1).peek() != lesson.bad_day(2).peek()


def test_the_gaps_share_the_misses(lesson):
    for row in repr(lesson.shuffled_rows(lesson.bad_day(1))).partition("gaps of")[2].split(";"):
        gaps = list(map(int, re.findall(r"\d+", row)))
        assert (len(gaps), sum(gaps)) == (5, 32)


def test_wrong_arguments(lesson):
    for prop in (lesson.bad_day, lesson.shuffled_rows, lesson.both_waits):
        with pytest.raises(OptionError):
            prop("one")
    with pytest.raises(OptionError, match="too few misses"):
        lesson.bad_day(1, ranks=3)


def flip(mias, table, spots):
    assert "Traceback" not in mias.python(
        f"from pawlab.props import flipped\nflipped({table}.game, {spots});"
    )


def misses_and_ones(mias, table):
    cards = mias.value(f"list({table}.game.peek().items())")
    return [at for at, card in cards if card != 1], [at for at, card in cards if card == 1]


@pytest.mark.slow
def test_the_wait_and_the_paint_follow_the_boards(tmp_path):
    with sitting("am_i_due", tmp_path) as mias:
        assert [it for it in ("11.1%", "0.11", "eight waits", "mean") if it in mias.shown] == []
        assert mias.live("my_cards") == "Play until you find a 1."
        misses, ones = misses_and_ones(mias, "table")
        flip(mias, "table", [0, *misses[12:14]])
        assert mias.live("my_cards").count("A miss") == 2, "a card seen before does not count"
        assert mias.value("mine.values") == []
        flip(mias, "table", ones[:2])
        assert mias.live("my_cards").endswith("Your wait was 3")
        mias.python('pawlab.check("bad_day_wait", 5)')
        assert not re.search(r"Exact +5", mias.live("pawlab.compare")), "it could be copied"
        mias.python('pawlab.predict("i_need", 7)')
        assert re.search(r"Your data \(one result\) +3\n", mias.live("pawlab.compare"))
        assert mias.value("sum(waits) / len(waits)") == pytest.approx(5, abs=0.3)

        assert mias.live("fresh.paint").startswith("Finish my_odds")
        mias.change("return ...", "return ones / len(view.unknown_spots)")
        mias.run("def my_odds")
        misses, _ = misses_and_ones(mias, "fresh")
        for spots, mine, painted in [
            ([], "11.1%", "36 cards with 0.11"),
            (misses[:12], "16.7%", "24 cards with 0.17"),
            (misses[12:28], "50.0%", "8 cards with 0.5"),
        ]:
            flip(mias, "fresh", spots)
            shown = mias.live("fresh.paint")
            assert re.findall(r"[\d.]+%", shown) == [mine, "11.1%"] and painted in shown
        mias.change("paint(my_odds)", "paint(goldies_odds)")
        assert "Painted 36 cards with 0.11" in mias.run("fresh.paint")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "cards", "ones"), [("ranks=6, die=[1]", 24, 4), ("copies=2, die=[1, 2, 3]", 18, 2)]
)
def test_every_figure_follows_a_changed_table(tmp_path, rules, cards, ones):
    wait = (cards - 12 + 1) / (ones + 1)
    with sitting("am_i_due", tmp_path, "ranks=9, die=[1]", rules) as mias:
        assert "Right!" in mias.python(f'pawlab.check("bad_day_wait", {wait})')
        assert "Right!" in mias.python(f'pawlab.check("goldies_wait", {cards / ones})')
        assert mias.value("sum(waits) / len(waits)") == pytest.approx(wait, abs=0.2)
        mias.python('pawlab.predict("i_need", 7)')
        assert re.search(rf"Exact +{wait:.3g}\n", mias.live("pawlab.compare"))
        assert re.search(rf"\n12 +{cards // ones} +{wait:.3g}\n", mias.run("both_waits"))
        assert mias.value("fresh.game.options == table.game.options")
        assert max(mias.value("list(everyone.values)")) <= cards - 12 - ones + 1
