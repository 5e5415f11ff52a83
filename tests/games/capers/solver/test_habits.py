from itertools import permutations

import numpy as np
import pytest

import pawlab
from pawlab import capers
from pawlab.games.capers.solver.habits import Habit, greedy_with
from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.sweep import best, sweep

STANDARD = Deck(9, 4, (1, 2, 3))


def small_position(unknown=(3, 1, 2, 3), roll=2):
    """The position of docs/code/solvers.md: the 2 is needed and lies at spot 0."""
    game = pawlab.new_game("capers", 1, deal=[2, 1, *unknown], rolls=[1, 1, roll])
    for move in ["roll", "flip 0", "roll", "flip 1", "roll"]:
        game.play(move)
    return game


@pytest.mark.parametrize(("roll", "take", "look"), [(2, 5 / 9, 1 / 3), (3, 1 / 6, 0)])
def test_looking_first_beats_taking_the_known_card(roll, take, look):
    expected = {"flip 0": take} | {f"flip {spot}": look for spot in (2, 3, 4, 5)}
    assert capers.move_values(small_position(roll=roll).view()) == pytest.approx(expected)


@pytest.mark.parametrize(("strategy", "wins"), [("greedy", 12), ("optimal", 16)])
def test_how_many_of_the_24_orders_win_on_this_roll(strategy, wins):
    games = [small_position(order) for order in permutations([1, 2, 3, 3])]
    for game in games:
        for _ in range(2):
            game.play(getattr(capers, strategy)(game.view())[0])
    assert sum(game.is_over for game in games) == wins


@pytest.mark.parametrize(("count", "turns"), [(1, 9.298), (2, 9.051), (3, 9.015)])
def test_what_each_habit_gains_in_the_standard_game(count, turns):
    values = sweep(STANDARD, greedy_with(*list(Habit)[:count]))
    assert 1 + values[STANDARD.opening] == pytest.approx(turns, abs=5e-4)


def test_no_habits_is_greedy():
    deck = Deck(5, 4, (1, 2, 3))
    turns = 1 + sweep(deck, greedy_with())[deck.opening]
    assert turns == pytest.approx(capers.expected_turns("greedy", 5))


@pytest.mark.parametrize(
    ("deck", "enough"), [(Deck(6, 4, (1, 2, 3)), True), (Deck(6, 2, (3,)), False)]
)
def test_whether_the_only_choice_is_the_needed_card_or_an_unknown_one(deck, enough):
    def take_or_look(layer, stage):
        look = layer.explore(stage)
        take = layer.flip_known(stage, stage.needed).clip(max=look)
        return np.where(layer.knows(stage.needed), take, look)

    loss = sweep(deck, take_or_look)[deck.opening] - sweep(deck, best)[deck.opening]
    assert (loss < 1e-12) == enough
