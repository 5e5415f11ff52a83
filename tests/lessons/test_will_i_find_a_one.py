import random
from fractions import Fraction

import pytest

import pawlab
from pawlab import capers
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


TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 1]


@pytest.fixture
def lesson():
    return pawlab.start(1, "Mia", save=False)


def test_my_cards_are_the_learners_or_else_ten_from_a_sample(lesson):
    game = pawlab.new_game("capers", 1, die=[1])
    assert len(lesson.my_cards(game)) >= 10
    game.play("roll")
    card = game.play("flip 7").rank
    assert lesson.my_cards(game) == [card]


def test_the_same_spot_gets_a_fresh_shuffle_each_time(lesson):
    assert {lesson.fresh_card(35) for _ in range(400)} == set(range(1, 10))


def test_no_chart_shows_a_result_before_its_prediction(lesson):
    everyone = lesson.pool(TEN)
    long_run, chart = lesson.carry_on(TEN * 9), lesson.compare(TEN, everyone, TEN * 9)
    assert "Like Tom" not in repr(everyone)
    assert "appears after" in repr(long_run)
    assert "%" not in repr(chart)
    pawlab.ask("find_a_one", answer="50%")
    assert "21.0%" in repr(long_run)
    assert "nothing pays Tom back" in repr(long_run)
    shown = chart._output()[0]["text/plain"]
    assert "Simulated class" in shown
    assert "18 of 90" in shown
    pawlab.ask("first_card_is_one", answer="1/9")
    assert chart._output()[0]["text/plain"].count("11.1%") == shown.count("11.1%") + 1


def test_the_simulated_class_has_a_tom_and_a_zoe(lesson):
    pawlab.ask("learners_like_tom", answer="2")
    everyone = lesson.pool(TEN)
    assert {0, 3} <= {sum(entry.values) for entry in everyone}
    assert "Like Tom" in repr(everyone)


@pytest.mark.parametrize("cards", [0, 1, 4, 100_000])
def test_a_long_run_of_any_length_is_drawn(lesson, cards):
    pawlab.ask("find_a_one", answer="50%")
    assert "30.0%" in repr(lesson.carry_on([2] * cards))


def test_a_card_left_over_from_an_earlier_cell_is_pointed_out(lesson):
    card = 7

    def share_of_ones(tries):
        return sum(card == 1 for _ in range(tries)) / tries

    assert "pick a new card" in repr(pawlab.check("share_of_ones", share_of_ones))


def test_wrong_arguments_are_explained(lesson):
    with pytest.raises(pawlab.OptionError, match="0 to 35"):
        lesson.fresh_card(36)
    with pytest.raises(pawlab.OptionError, match="you have 9 tries"):
        lesson.pool(TEN[1:])
    with pytest.raises(pawlab.OptionError, match="Each card"):
        lesson.carry_on(["one"])


def test_its_questions_follow_a_smaller_deck(lesson):
    view = lessons_table(die=[1], ranks=6).game.view()
    assert pawlab.check("first_card_is_one", "1/6").correct
    assert not pawlab.check("first_card_is_one", "1/9").correct
    assert pawlab.check("ten_tries_miss", "(5/6)^10").correct
    assert "from 1 to 6" in repr(pawlab.ask("two_tries_miss"))

    def share_of_ones(tries):
        return random.choices(view.deck, k=tries).count(1) / tries

    assert pawlab.check("share_of_ones", share_of_ones).correct
