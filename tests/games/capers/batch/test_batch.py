"""The NumPy batch plays the very games that the ordinary engine plays."""

import numpy as np
import pytest

import pawlab
from pawlab import Bot, capers
from pawlab.memory import Fading, Nothing, Perfect, Recent, Soonest


def greedy(*memories):
    return [Bot("greedy", memory) for memory in memories]


def assert_agrees(players, games=24, **arguments):
    results = pawlab.simulate("capers", players, games, seed="agree#game5", **arguments)
    assert results._job.batch is not None
    for index in range(games):
        game = results._job.game(5 + index)
        turns, scores, won = (column[index].tolist() for column in results._all)
        assert (turns, tuple(scores)) == (game.turns, game.scores)
        assert tuple(np.flatnonzero(won)) == game.winners
    return results


MEMORIES = [
    *(Perfect(), Nothing()),
    *(Recent(0), Recent(1), Recent(4), Recent(20), Recent(10_000)),
    *(Soonest(0), Soonest(2), Soonest(4), Soonest(12), Soonest(300)),
    *(Fading(0), Fading(0.5), Fading(0.9), Fading(1 - 1e-12), Fading(1)),
]


@pytest.mark.parametrize("memory", MEMORIES, ids=repr)
@pytest.mark.parametrize("seats", [1, 3])
def test_every_memory_agrees_game_for_game(memory, seats):
    assert_agrees(greedy(*[memory] * seats))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rotate": False},
        {"ranks": 1},
        {"ranks": 2, "die": (6, 100)},
        {"ranks": 16},
        {"ranks": 4, "copies": 16},
        {"die": (1,)},
        {"die": (1, 1, 2, 9)},
        {"deal": [3, 1, 2] * 4},
        {"rolls": [3, 3, 1, 2]},
        {"max_turns": 9},
        {"copies": [7, 4, 5, 6]},
        {"jokers": 3},
        {"lucky_dog": False},
        {"copies": [6, 5, 4], "jokers": 9, "lucky_dog": False, "die": (1, 5), "max_turns": 3},
    ],
    ids=repr,
)
@pytest.mark.parametrize(
    "players",
    [["greedy"], ["greedy", "random"], greedy(Recent(3), Soonest(3), Fading(0.7), Perfect())],
    ids=["alone", "two", "four"],
)
def test_every_option_agrees_game_for_game(players, options):
    assert_agrees(players, **options)


@pytest.mark.parametrize("memory", [Perfect(), Soonest(5), Fading(0.95)], ids=repr)
def test_a_deck_with_one_copy_of_64_numbers(memory):
    assert_agrees(greedy(memory), games=4, ranks=64, copies=1)


def test_random_ignores_its_memory():
    assert_agrees([Bot("random", Recent(3)), capers.greedy])


def test_a_learners_copy_of_greedy_gets_the_same_games():
    def mine(view):
        return capers.greedy(view)

    slow, fast = (pawlab.simulate("capers", [bot], 200, seed=3) for bot in (mine, "greedy"))
    assert slow._job.batch is None
    assert slow.turns.tolist() == fast.turns.tolist()


def test_a_game_does_not_depend_on_the_batch_that_it_is_in():
    whole = pawlab.simulate("capers", ["greedy", "easy"], 25_000, seed=4)
    tail = pawlab.simulate("capers", ["greedy", "easy"], 300, seed="4#game19901")
    assert whole.scores[19_901:20_201].tolist() == tail.scores.tolist()


@pytest.mark.parametrize("arguments", [{"ranks": 17}, {"max_turns": 100_000}])
def test_what_a_batch_cannot_hold_goes_to_the_engine(arguments):
    results = pawlab.simulate("capers", ["greedy"], 3, seed=1, **arguments)
    assert results._job.batch is None
    assert len(results.turns) == 3


@pytest.mark.parametrize(
    ("bot", "ranks", "reference", "its_error"),
    [
        ("greedy", 9, 9.333982822, 0),
        ("greedy", 5, 4.552705366, 0),
        ("greedy", 3, 2.364492710, 0),
        ("random", 9, 31.554050886, 0),
        ("random", 4, 5.687697168, 0),
        (Bot("greedy", Recent(4)), 9, 19.22, 0.045),
        (Bot("greedy", Recent(7)), 9, 13.68, 0.03),
        (Bot("greedy", Soonest(4)), 9, 13.67, 0.03),
        (Bot("greedy", Fading(0.8)), 9, 15.68, 0.035),
    ],
)
def test_mean_turns_match_the_reference(bot, ranks, reference, its_error):
    turns = pawlab.simulate("capers", [bot], 50_000, seed=1, ranks=ranks).turns
    error = np.hypot(turns.std() / np.sqrt(len(turns)), its_error)
    assert abs(turns.mean() - reference) < 3.5 * error


def test_the_first_of_two_greedy_players_has_the_reference_edge():
    results = pawlab.simulate("capers", ["greedy"] * 2, 100_000, seed=1, rotate=False)
    assert results.win_rates[0] == pytest.approx(0.519, abs=0.008)
