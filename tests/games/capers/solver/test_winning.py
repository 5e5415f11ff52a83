import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import pawlab
from pawlab import capers, memory
from pawlab.games.capers.solver import duels
from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.passing import Face, with_rival
from pawlab.games.capers.solver.sweep import best, greedily, sweep
from pawlab.games.core.moves import Move
from pawlab.support.frozen import FrozenDict
from tests.games.capers.solver.brute_force_for_two import BruteForce, state_of

REFERENCE = {
    2: (0.668724280, 0.656731335),
    3: (0.550835422, 0.538723706),
    4: (0.544112025, 0.539196424),
    5: (0.534115723, 0.531329966),
    7: (0.523908542, 0.522387268),
}
STANDOFFS = (4, 2, (2,))
"""Here each player can be content to pass, and the one who is ahead must give way."""
TINY = [(1, 3, (2,)), (2, 4, (1, 1, 4)), (3, 2, (1, 2, 3)), (3, 2, (1, 5)), (3, 3, (2, 3))]
TINY += [STANDOFFS, (4, 2, (1, 2, 3))]

brute_force = cache(BruteForce)


def duel(seed, ranks=4, copies=2, die=(1, 2, 3), players=2):
    return pawlab.new_game("capers", players, seed, ranks=ranks, copies=copies, die=die)


def view_of(state, opening):
    player, scores, flips, up, seen, unseen = state
    down = tuple(range(len(up), len(up + seen + unseen)))
    return replace(
        opening,
        seat=player,
        player=player,
        scores=scores,
        needed=scores[player] + 1,
        roll=flips or None,
        flips_left=flips,
        face_up=FrozenDict(enumerate(up)),
        face_down=down,
        remembered=FrozenDict(enumerate(seen, len(up))),
        legal_moves=tuple(Move("flip", spot) for spot in down) if flips else (Move("roll"),),
    )


def expected_for(view, brute):
    chances = brute.chances(state_of(view))
    if view.roll is None:
        return chances
    return {move: chances[view.remembered.get(move.target)] for move in view.legal_moves}


@pytest.mark.parametrize("ranks", REFERENCE)
def test_the_reference_values(ranks):
    chances = [capers.starter_wins(name, ranks) for name in ("greedy", "optimal")]
    assert chances == pytest.approx(REFERENCE[ranks], abs=1e-9)


@pytest.mark.parametrize("deck", TINY)
def test_every_move_of_every_position_is_valued_as_brute_force_values_it(deck):
    brute, opening = brute_force(*deck), duel(0, *deck).view()
    for state in brute.states():
        view = view_of(state, opening)
        expected, found = expected_for(view, brute), capers.move_chances(view)
        assert found.keys() == expected.keys()
        assert max(abs(found[move] - expected[move]) for move in found) < 1e-10, state


@pytest.mark.parametrize("deck", TINY[2:4])
def test_both_seats_of_real_games_get_the_brute_force_chances(deck):
    brute, chooser = brute_force(*deck), random.Random(1)
    for seed in range(15):
        game = duel(seed, *deck)
        while not game.is_over:
            mover, other = game.view(), game.view(1 - game.player)
            expected = expected_for(mover, brute)
            assert capers.move_chances(mover) == pytest.approx(expected, abs=1e-10)
            assert capers.win_chance(mover) == pytest.approx(max(expected.values()), abs=1e-10)
            assert capers.win_chance(other) == pytest.approx(1 - capers.win_chance(mover))
            assert capers.move_chances(other) == {}
            game.play(chooser.choice(game.legal_moves))
        assert [capers.win_chance(game.view(s)) for s in (0, 1)] == [
            s in game.winners for s in (0, 1)
        ]


@pytest.mark.parametrize("deck", TINY[1:6])
def test_greedy_and_the_best_reply_to_it_agree_with_brute_force(deck):
    def starter(*greedy_seats):
        brute = BruteForce(*deck, greedy_seats)
        return pytest.approx(brute.value(brute.opening), abs=1e-10)

    two = Deck(*deck, players=2)
    assert capers.starter_wins("greedy", *deck) == starter(0, 1)
    assert 1 - sweep(two, best, greedily)[two.opening] == starter(1)
    assert 1 - sweep(two, greedily, best)[two.opening] == starter(0)


def test_the_passing_equations_agree_with_playing_them_out():
    generator, count = np.random.default_rng(1), 4000

    def faces(*chances):  # Coarse values, so that ties and standoffs are common.
        values = generator.integers(0, 9, (len(chances), count)) / 8
        return [
            Face(p, v, generator.random(count) < 0.8) for p, v in zip(chances, values, strict=True)
        ]

    def rolling(side, other):
        return sum(p * np.where(can, np.minimum(v, 1 - other), v) for p, v, can in side)

    mine, theirs = faces(1 / 3, 1 / 3, 1 / 3), faces(0.25, 0.75)
    me = them = np.full(count, 0.5)
    for _ in range(400):
        me, them = rolling(mine, them), rolling(theirs, me)
    value, passing = with_rival(mine, theirs)
    endless = np.all([face.can_pass & (face.value > 0.5) for face in mine + theirs], 0)
    assert endless.any()
    assert (value[endless] == 0.5).all()
    assert np.allclose(value, me, 0, 1e-12)
    assert np.allclose(passing, 1 - them, 0, 1e-12)


def test_the_expert_gets_on_with_the_game_when_passing_is_no_better():
    brute, opening, ties = brute_force(*STANDOFFS), duel(0, *STANDOFFS).view(), 0
    for state in brute.states():
        view = view_of(state, opening)
        expected, chosen = expected_for(view, brute), capers.expert(view)
        tied = [move for move in expected if expected[move] > max(expected.values()) - 1e-9]
        idle = [
            m
            for m in tied
            if view.roll and view.remembered.get(m.target, view.needed) != view.needed
        ]
        assert chosen
        assert set(chosen) <= set(tied)
        if 0 < len(idle) < len(tied):
            ties += 1
            assert not set(chosen) & set(idle)
    assert ties


def test_the_expert_wins_as_often_as_the_solver_says():
    results = pawlab.simulate("capers", ["expert"] * 2, 1200, 1, rotate=False, ranks=3, copies=2)
    exact = capers.starter_wins("expert", 3, 2)
    assert results.wins.sum() == 1200
    assert results.wins[:, 0].mean() == pytest.approx(exact, abs=3.5 * 0.5 / 1200**0.5)


@pytest.mark.parametrize("kept", [memory.Nothing(), memory.Recent(2)])
def test_a_forgetful_expert_finishes(kept):
    results = pawlab.simulate("capers", [pawlab.Bot("expert", kept)] * 2, 10, 1, ranks=4)
    assert results.wins.sum() == 10


@pytest.fixture
def no_solving(monkeypatch):
    monkeypatch.delattr(duels, "sweeping")
    monkeypatch.delattr(duels, "sweep")


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"ranks": 10}, "has ranks=9"),
        ({"ranks": 100, "copies": 10}, "has ranks=6"),
        ({"die": range(1, 7)}, "has ranks=7"),
        ({"ranks": 100, "copies": 2}, "has ranks=13"),
        ({"ranks": 5, "die": [13]}, "has ranks=3"),
        ({"copies": 20, "die": [13]}, "no deck fits"),
    ],
)
def test_too_large_a_game_is_refused_with_the_largest_that_fits(no_solving, options, advice):
    view = pawlab.new_game("capers", 2, **options).view()
    for call in [
        lambda: capers.starter_wins("greedy", **options),
        lambda: capers.win_chance(view),
        lambda: pawlab.simulate("capers", ["expert", "easy"], **options),
        lambda: pawlab.play_capers(bots=["expert"], **options),
    ]:
        with pytest.raises(pawlab.OptionError, match=advice):
            call()
    if largest := advice.partition("=")[2]:
        game = {"copies": 4, "die": (1, 2, 3)} | options
        assert duels.duel_of(**game | {"ranks": int(largest)})
        with pytest.raises(pawlab.OptionError, match=advice):
            duels.duel_of(**game | {"ranks": int(largest) + 1})


def test_the_standard_game_fits_and_its_file_is_small_enough(no_solving):
    standard = duels.duel_of(9, 4, (3, 2, 1))
    assert not standard.is_ready()
    assert standard.deck.size == 27_133_605 < 250e6 / 8


def test_bad_arguments():
    over = duel(1, 1)
    while not over.is_over:
        over.play(over.legal_moves[0])
    assert capers.starter_wins(capers.expert, 3) == capers.starter_wins(" Optimal", 3)
    for call, message in [
        (lambda: capers.starter_wins("random"), "no solved strategy"),
        (lambda: capers.starter_wins("greedy", copies=1), "at most 1 player"),
        (lambda: capers.starter_wins("greedy", ranks=0), "ranks must be"),
        (lambda: capers.win_chance(duel(1)), "game.view"),
        (lambda: capers.win_chance(pawlab.new_game("dig").view()), "not of DIG"),
        (lambda: capers.win_chance(duel(1, players=1).view()), "has 1: .* move_values"),
        (lambda: capers.move_chances(duel(1, copies=3, players=3).view()), "two players"),
        (lambda: capers.move_chances(over.view()), "is over"),
        (lambda: pawlab.simulate("capers", ["expert"]), "two players"),
        (lambda: pawlab.play_capers(bots=[capers.expert, "easy"]), "two players"),
    ]:
        with pytest.raises(pawlab.OptionError, match=message):
            call()
