import random
import re
from fractions import Fraction

import pytest

import pawlab
from pawlab import capers
from tests.lessons.catalog import folder
from tests.lessons.sitting import sitting
from tests.own_lessons import lessons_table
from tools.prose import assert_prose


def test_the_numbers_in_the_text():
    find = capers.chance_to_collect(pawlab.new_game("capers", die=[1]).view())
    all_miss = (1 - find) ** 10
    claims = {
        "The chance is 1/9, about 11.1%": (find, find),
        "about 9 learners": 30 * all_miss,
        "Why not 3 × 4/36": (3, find),
        "can only give 0%, 10%, 20%": tuple(Fraction(finds, 10) for finds in range(3)),
        "about 30.8%": all_miss,
        "has 9.2 Toms": 30 * all_miss,
        "about 35% of the people": Fraction(9, 10) ** 10,
    }
    assert_prose(1, claims)


TEN = [True, *[False] * 8, True]
PREDICT = 'pawlab.ask("find_a_one", answer="50%"); pawlab.ask("learners_like_tom", answer="2")'


@pytest.fixture
def lesson():
    return pawlab.start(1, "Mia", save=False)


def test_the_share_follows_the_game_and_the_chart_follows_the_tries(tmp_path):
    with sitting("will_i_find_a_one", tmp_path) as mia:
        for spoiler in ("Like Tom:", "The long run", "11.1%", "of 36"):
            assert spoiler not in mia.shown
        assert mia.live("new_cards") == "Turned over: []\n1s: 0 out of 0"
        spot_of = {card: spot for spot, card in mia.value("table.game.peek()").items()}
        for card in (5, 5, 1, 8):
            mia.python(f"table.game.play('roll'); table.game.play('flip {spot_of[card]}')")
        assert mia.live("new_cards") == "Turned over: [5, 1, 8]\n1s: 1 out of 3\nShare of 1s: 33 %"
        mia.python("table.game.undo()")
        assert mia.live("new_cards").endswith("50 %")

        mia.python(PREDICT)
        mia.change("my_tries.append(card == 1)", "my_tries.append(card > 0)")
        mia.run("lucky_spots =")
        assert "Your data (10 of 10)" in mia.live("compare")
        assert "Your result: 10 of 10" in mia.python("print(everyone)")
        assert "Exact (not yet)" in mia.live("compare")

        # Only the table's cell is run again.
        mia.change("die=[1]", "die=[1], ranks=6")
        mia.run("play_capers")
        mia.python(PREDICT)
        assert mia.live("compare").startswith("The table's rules have changed.")
        assert "before the table's rules changed" in mia.run("class_pool")
        mia.run_all()
        assert "Your data (10 of 10)" in mia.live("compare")


@pytest.mark.parametrize("rules, ranks", [("die=[1], ranks=6", 6), ("ranks=4, copies=2", 4)])
def test_everything_follows_a_smaller_deck(tmp_path, rules, ranks):
    with sitting("will_i_find_a_one", tmp_path, "die=[1]", rules) as mia:
        dealt = re.findall(r"has the (\d+)", mia.shown)
        assert len(dealt) == 10 and max(map(int, dealt)) <= ranks
        assert mia.value("sorted(deck) == table.game.view().deck")
        assert f"{ranks**2} equally likely outcomes" in mia.shown
        mia.python(f"{PREDICT}; pawlab.ask('first_card_is_one', answer='1/{ranks}')")
        mia.change("range(1000)", "range(100000)")
        mia.run("simulated =")
        *_, simulated, exact = re.findall(r"([\d.]+)%", mia.live("compare"))
        assert exact == f"{100 / ranks:.1f}" and abs(float(simulated) - 100 / ranks) < 1
        mia.change("...  # Your code goes here.", "finds += random.choice(deck) == 1")
        assert "Right!" in mia.run("def share_of_ones")


def test_a_simulated_class_and_the_worksheet_use_the_tables_deck():
    view, ours = pawlab.new_game("capers", ranks=6).view(), folder("will_i_find_a_one")
    random.seed(1)
    tries = [ours.module("questions").classmates_tries(view) for _ in range(2000)]
    assert sum(map(sum, tries)) / 20_000 == pytest.approx(1 / 6, abs=0.015)
    work = repr(ours.module("worksheet").sheet(view))
    assert "1/6" in work and "P(4 or more)" in work and "12/24" in work


def test_the_simulated_class_has_a_tom_and_a_zoe(lesson):
    everyone = pawlab.class_pool(pawlab.Experiment("ten_tries", TEN))
    assert "Like Tom" not in repr(everyone)
    pawlab.ask("learners_like_tom", answer="2")
    assert {0, 3} <= {sum(entry.values) for entry in everyone}
    assert "Like Tom" in repr(everyone)


def test_the_long_run_waits_for_the_prediction(lesson):
    long_run = lesson.tom_and_zoe(TEN * 9)
    assert "appears after" in repr(long_run)
    pawlab.ask("find_a_one", answer="50%")
    assert re.search(r"100 +18.0% +21.0%", repr(long_run))
    assert "nothing pays Tom back" in repr(long_run)


@pytest.mark.parametrize("tries", [1, 4, 100_000])
def test_a_long_run_of_any_length_is_drawn(lesson, tries):
    pawlab.ask("find_a_one", answer="50%")
    assert "30.0%" in repr(lesson.tom_and_zoe([False] * tries))


def test_a_run_of_no_tries_is_refused(lesson):
    with pytest.raises(pawlab.OptionError, match="comma"):
        lesson.tom_and_zoe([])


def test_a_card_left_over_from_an_earlier_cell_is_pointed_out(lesson):
    card = 7

    def share_of_ones(tries):
        return sum(card == 1 for _ in range(tries)) / tries

    assert "pick a new card" in repr(pawlab.check("share_of_ones", share_of_ones))


def test_wrong_arguments_are_explained(lesson):
    assert "you have 9" in repr(pawlab.class_pool(pawlab.Experiment("ten_tries", TEN[1:])))
    with pytest.raises(pawlab.OptionError, match="True or False"):
        lesson.tom_and_zoe([7, 1])


def test_its_questions_follow_a_smaller_deck(lesson):
    view = lessons_table(die=[1], ranks=6).game.view()
    assert pawlab.check("first_card_is_one", "1/6").correct
    assert not pawlab.check("first_card_is_one", "1/9").correct
    assert pawlab.check("ten_tries_miss", "(5/6)^10").correct
    assert "from 1 to 6" in repr(pawlab.ask("two_tries_miss"))

    def share_of_ones(tries):
        return random.choices(view.deck, k=tries).count(1) / tries

    assert pawlab.check("share_of_ones", share_of_ones).correct
