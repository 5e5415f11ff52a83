"""Seeds, predictions, experiments, sample games and the comparison chart."""

from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.workbook.records import records_in


@pytest.fixture(autouse=True)
def fresh_notebook():
    NOTEBOOK.clear()


def test_a_seed_forgives_case_and_spaces_and_never_changes():
    assert pawlab.lesson_seed(1, "Zoé Li", "9B") == 830794759
    assert pawlab.lesson_seed(1, " zoe\u0301li ", "9 b") == 830794759


def test_lesson_name_and_class_each_change_the_seed():
    cases = [(1, "Mia", "9B"), (2, "Mia", "9B"), (1, "Tom", "9B"), (1, "Mia", 9), (1, "BMia", 9)]
    assert len({pawlab.lesson_seed(*case) for case in cases}) == len(cases)


def test_learners_without_a_name_differ_but_each_keeps_their_luck():
    seeds = set()
    for _ in range(30):
        NOTEBOOK.clear()
        seeds.add(seed := pawlab.lesson_seed(1, ""))
        assert pawlab.lesson_seed(1, ...) == seed
    assert len(seeds) >= 29


def test_a_prediction_keeps_the_first_and_the_latest_guess():
    assert pawlab.predict("p", ...)._record["value"] is None
    for guess in (Fraction(1, 3), 0.1, "25%", ..., [1]):
        record = pawlab.predict("p", guess)._record
    assert (record["first_value"], record["value"], pawlab.prediction("P")) == ("1/3", "25%", "25%")
    assert "result" not in record


@pytest.mark.parametrize(
    ("guess", "value"),
    [("25%", 0.25), (25, 0.25), ("1 in 4", 0.25), (..., None), ("low", None), (900, None)],
)
def test_a_prediction_is_drawn_if_it_is_a_chance(guess, value):
    pawlab.predict("p", guess)
    assert pawlab.compare("t", prediction="p").rows[0][1] == value


def test_compare_sets_the_four_side_by_side():
    pawlab.predict("p", "about 12 turns")
    chart = pawlab.compare(
        "t", prediction="p", mine=[9, 11], simulated=np.array([8, 9]), exact="37/4", unit="turns"
    )
    assert [value for _, value in chart.rows] == [12, 10, 8.5, 9.25]


def test_compare_draws_with_everything_missing():
    chart = pawlab.compare("t", prediction="p", mine=[], simulated=[..., ...], exact=...)
    assert [value for _, value in chart.rows] == [None] * 4
    assert chart.png().startswith(b"\x89PNG")


def test_an_experiment_is_a_named_sequence():
    tries = pawlab.Experiment("tries", np.array([True, False]))
    assert repr(tries) == "tries: ✓ ✗  (1 of 2)"
    assert repr(pawlab.Experiment("rolls", [3, 1])) == "rolls: 3 1"
    assert pawlab.compare("t", mine=tries, sample=True).rows == (("Sample data (1 of 2)", 0.5),)


@pytest.mark.parametrize(
    "call",
    [
        lambda: pawlab.Experiment("Two words", [1]),
        lambda: pawlab.Experiment("e", [0.5]),
        lambda: pawlab.Experiment("e", [1] * 201),
        lambda: pawlab.compare("t"),
        lambda: pawlab.compare("t", mine=[9, 11]),
        lambda: pawlab.compare("t", mine=["x"]),
        lambda: pawlab.compare("t", exact=float("nan")),
        lambda: pawlab.predict(0.3),
        lambda: pawlab.lesson_seed("Mia"),
        lambda: pawlab.lesson_seed(1, "Mia", ["9B"]),
        lambda: pawlab.finished_game("table"),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(pawlab.OptionError):
        call()


@pytest.mark.parametrize("name", ["capers", "dig"])
def test_an_unfinished_game_is_left_alone_and_a_sample_stands_in(name):
    game = pawlab.new_game(name, seed=1)
    sample = pawlab.finished_game(SimpleNamespace(game=game))
    assert sample.is_over
    assert sample.names == ("Sample 1", "Sample 2")
    assert not game.history
    assert sample.after(0).peek() != game.peek()
    assert pawlab.finished_game(game, same_deal=True).after(0).peek() == game.peek()


def test_the_learners_own_game_is_used_once_it_is_long_enough():
    game = pawlab.new_game("capers", ["Mia"], deal=[2, 1, 1, 2], die=[1])
    for move in ("roll", "flip 0"):
        game.play(move)
    assert pawlab.finished_game(game, turns=1).names == ("Mia",)
    assert pawlab.finished_game(game, turns=2).names == ("Sample",)
    for move in ("roll", "flip 1", "roll", "flip 0"):
        game.play(move)
    assert pawlab.finished_game(game, turns=9).history == game.history


@pytest.mark.parametrize("odd", [None, [], {"cells": 3}, {"cells": [1, {"outputs": [{}, 2]}]}])
def test_an_odd_notebook_has_no_records(odd):
    assert list(records_in(odd)) == []


@pytest.mark.parametrize("ranks", [5, 7, 9])
def test_a_sample_is_a_typical_game(ranks):
    game = pawlab.new_game("capers", 1, 1, ranks=ranks)
    sample = pawlab.finished_game(game)
    bot = pawlab.Bot("greedy", pawlab.memory.Recent(6))
    turns = sorted(pawlab.simulate("capers", bot, games=1000, seed=1, ranks=ranks).turns)
    assert turns[200] <= sample.turns <= turns[800]
    assert (sample.is_sample, game.is_sample) == (True, False)


def test_compare_keeps_a_place_for_none_and_takes_no_mean_of_one():
    chart = pawlab.compare("Waits", mine=[3], exact=None, unit="flips")
    assert chart.rows == (("Your data (one result)", 3), ("Exact (not yet)", None))
