"""A seed is the same game on every machine and in every release: lessons and saves rely on it."""

import hashlib
import statistics
from collections import Counter

import pytest

from pawlab import Bot, memory, new_game
from pawlab.games.core.randomness import Stream


def played_out(bot, *arguments, **options):
    game = new_game(*arguments, **options)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize(
    ("name", "bot", "seed", "turns", "scores", "moves_digest"),
    [
        ("capers", Bot("random"), 7, 63, (9, 5), "8146c6fc95e9"),
        ("capers", Bot("greedy"), 7, 9, (9, 2), "5bcce06b08cc"),
        ("capers", Bot("greedy"), "7B Zoë", 8, (2, 9), "a264ee96963f"),
        ("capers", Bot("greedy", memory.Fading(0.8)), 7, 16, (4, 9), "9ff115fe8415"),
        ("dig", Bot("random"), 7, 473, (33, 16), "1e8092a3c513"),
        ("dig", Bot("fetch"), 7, 23, (29, 29), "b40aa788dae7"),
        ("dig", Bot("fetch"), "7B Zoë", 27, (34, 15), "e9ab8f3af3b2"),
    ],
)
def test_recorded_games(name, bot, seed, turns, scores, moves_digest):
    game = played_out(bot, name, seed=seed)
    digest = hashlib.sha256(",".join(map(str, game.history)).encode()).hexdigest()
    assert (game.turns, game.scores, digest[:12]) == (turns, scores, moves_digest)


@pytest.mark.parametrize("bot", [Bot("random"), Bot("greedy", memory.Fading(0.5))])
@pytest.mark.parametrize("players", [1, 3])
def test_who_plays_does_not_change_the_luck(bot, players):
    game = played_out(bot, "capers", players, seed=7)
    assert list(game.after(0).peek().values())[:6] == [5, 2, 2, 1, 1, 1]
    rolls = [step.roll for step in game.history if step.move == "roll"]
    assert rolls[:10] == [1, 3, 2, 2, 2, 3, 2, 3, 3, 2]


@pytest.mark.parametrize("name", ["deal", "die", "bots", "forget 0"])
@pytest.mark.parametrize("number", [0, 63, 64, 10**12 - 1])
def test_a_game_of_a_run_draws_the_same_within_and_beyond_what_was_read_ahead(name, number):
    stream, plain = Stream(f"7#game{number}", name), Stream(7, name)
    plain.key = plain.bits(number)
    assert stream.key == plain.key
    for index in range(200):
        assert stream.pick(range(1000), index) == plain.pick(range(1000), index)
    for cards in (range(1), range(52), range(53), range(200)):
        assert stream.shuffled(cards) == plain.shuffled(cards)


def test_every_order_of_a_shuffle_is_equally_likely():
    orders = Counter(tuple(Stream(seed, "deal").shuffled("abcd")) for seed in range(12_000))
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # The 99.9th percentile for 23 degrees of freedom.


@pytest.mark.parametrize(
    ("name", "bot", "players", "options", "games", "mean_turns"),
    [
        ("capers", Bot("random"), 1, {"ranks": 3}, 2000, 3.154623),
        ("capers", Bot("greedy"), 1, {"ranks": 4}, 1500, 3.428104),
        ("capers", Bot("greedy", memory.Recent(4)), 1, {}, 150, 19.22),
        ("capers", Bot("greedy", memory.Soonest(4)), 1, {}, 150, 13.67),
        ("capers", Bot("greedy", memory.Fading(0.8)), 1, {}, 150, 15.68),
        ("dig", Bot("fetch"), 2, {}, 100, 27.06),
    ],
)
def test_games_last_as_long_as_they_should(name, bot, players, options, games, mean_turns):
    turns = [played_out(bot, name, players, seed, **options).turns for seed in range(games)]
    error = statistics.stdev(turns) / games**0.5
    assert statistics.mean(turns) == pytest.approx(mean_turns, abs=3.5 * error)
