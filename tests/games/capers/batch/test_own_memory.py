import random

import pytest

import pawlab


def lowest(cards, needed):
    return sorted(cards, key=lambda card: card.rank)[:4]


def some(cards):
    return [card for card in cards if random.random() < 0.8]


@pytest.mark.parametrize("keep", [lowest, some, list, lambda cards: []])
@pytest.mark.parametrize(
    "options", [{}, {"ranks": 3, "copies": 1, "die": [1, 6]}, {"ranks": 1}, {"max_turns": 9}]
)
def test_a_learners_memory_is_asked_the_same_and_plays_the_engines_games(keep, options):
    asked = []

    def memory(cards, needed):
        asked.append((cards, needed))
        return keep(cards, needed) if keep is lowest else keep(cards)

    results = pawlab.simulate("capers", [pawlab.Bot("greedy", memory)], 15, seed=4, **options)
    job = results._job
    by_shortcut, asked[:] = asked[:], []
    games = [job.game(number) for number in range(15)]
    assert job.shortcut and by_shortcut == asked
    endings = [tuple(job.ending(number)) for number in range(15)]
    assert endings == [(game.turns, game.scores, game.winners) for game in games]
