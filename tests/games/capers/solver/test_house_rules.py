"""The solvers under every combination of house rules, against both brute forces."""

import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

import pawlab
from pawlab import capers
from pawlab.games.capers.solver import solutions, source
from pawlab.games.capers.solver.model import Deck
from pawlab.teacher.site.solved_games import use_solutions
from tests.games.capers.solver import brute_force_for_two
from tests.games.capers.solver.test_solver import BruteForce

GAMES = [
    {"ranks": 3, "copies": copies, "die": (1, 2, 3), "jokers": jokers, "lucky_dog": lucky_dog}
    for copies, jokers, lucky_dog in product([2, (3, 2, 2)], [0, 1], [True, False])
]
GAMES += [
    {"ranks": 4, "copies": 2, "die": (2,), "jokers": 2, "lucky_dog": True},
    {"ranks": 2, "copies": (2, 3), "die": (1, 9), "jokers": 3, "lucky_dog": True},
]
every_game = pytest.mark.parametrize("options", GAMES, ids=str)


def views(options, players):
    chooser = random.Random(1)
    for seed in range(25):
        game = pawlab.new_game("capers", players, seed, **options)
        while not game.is_over:
            yield game.view()
            game.play(chooser.choice(game.legal_moves))


@every_game
def test_a_solo_game(options):
    for strategy in ("random", "greedy", "optimal"):
        brute = BruteForce(strategy=strategy, **options)
        expected = 1 + brute.before_roll(1, brute.deck, ())
        assert capers.expected_turns(strategy, **options) == pytest.approx(expected, abs=1e-10)
    for view in views(options, 1):
        unseen = tuple(Counter(view.unknown_counts).elements())
        bags = view.needed, unseen, tuple(sorted(view.remembered.values()))
        if view.roll is None:
            expected = {"roll": (not view.lucky_dog) + brute.before_roll(*bags)}
        else:
            values = brute.choices(*bags, tuple(view.face_up.values()), view.flips_left)
            expected = {m: values[view.remembered.get(m.target)] for m in view.legal_moves}
        assert capers.move_values(view) == pytest.approx(expected, abs=1e-10)


@every_game
def test_best_play_for_two(options):
    brute = brute_force_for_two.BruteForce(**options)
    wins = capers.starter_wins("optimal", **options)
    assert wins == pytest.approx(brute.value(brute.opening), abs=1e-10)
    for view in views(options, 2):
        chances = brute.chances(brute_force_for_two.state_of(view))
        expected = {
            move: chances["roll" if move == "roll" else view.remembered.get(move.target)]
            for move in view.legal_moves
        }
        assert capers.move_chances(view) == pytest.approx(expected, abs=1e-10)


@every_game
def test_two_greedy_players(options):
    brute = brute_force_for_two.BruteForce(greedy_seats=(0, 1), **options)

    @cache
    def turns_to_begin(state):
        (results,) = brute.choices(state).values()
        going = [after for after in results if not isinstance(after, float)]
        return sum((after[0] != state[0]) + turns_to_begin(after) for after in going) / len(results)

    like = pawlab.new_game("capers", **options)
    assert capers.starter_wins("greedy", like=like) == pytest.approx(brute.value(brute.opening))
    turns = capers.expected_turns("greedy", players=2, like=like)
    assert turns == pytest.approx(1 + turns_to_begin(brute.opening))


def test_the_chances_for_random_flips_with_a_joker():
    # A 1 and a joker both count as the 1. Then the 2 is one card of two, or either after a 1.
    chances = capers.random_turn_chances(copies=[1, 1], jokers=1, die=[1], lucky_dog=False)
    assert (chances[1], chances[2]) == pytest.approx((0, 1 / 3 + 1 / 3 * 1 / 2))


def test_given_options_take_the_place_of_a_tables():
    like = pawlab.new_game("capers", ranks=5, jokers=2, lucky_dog=False)
    changed = {"copies": [3, 2], "jokers": 0, "lucky_dog": True}
    plain = capers.expected_turns("greedy", copies=[3, 2])
    assert capers.expected_turns("greedy", like=like, **changed) == plain
    assert pawlab.new_game(like, **changed).options == {
        "ranks": 2,
        "copies": (3, 2),
        "die": (1, 2, 3),
    }


def test_no_stored_solution_passes_for_one_with_other_rules(monkeypatch):
    usual = Deck(9, 4, (1, 2, 3))
    others = [
        Deck(9, (4,) * 8 + (3,), usual.die),
        Deck(9, 4, usual.die, jokers=1),
        Deck(9, 4, usual.die, lucky_dog=False),
        Deck(9, 4, usual.die, players=2),
    ]
    assert len({solutions.path_for(deck, "greedy") for deck in [usual, *others]}) == 5
    monkeypatch.setattr(source, "elsewhere", None)
    use_solutions("solved")
    assert source.elsewhere(usual, "greedy")
    assert [source.elsewhere(deck, "greedy") for deck in others] == [None] * 4


def test_what_is_declined():
    for call, message in [
        (lambda: capers.starter_wins("greedy", jokers=2), "jokers=2 and this die, the largest"),
        (lambda: capers.expected_turns("greedy", jokers=20), "with jokers=20, has"),
        (lambda: capers.expected_turns("random", jokers=2, die=[20]), "use simulate"),
        (lambda: capers.expected_turns("optimal", 3, players=2), "only for 'greedy'"),
        (lambda: capers.expected_turns("greedy", 3, players=3), "from 1 to 2, not 3"),
    ]:
        with pytest.raises(pawlab.OptionError, match=message):
            call()
