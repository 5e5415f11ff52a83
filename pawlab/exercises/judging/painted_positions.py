"""Ready positions to try a painter on. Each adds one thing that a painter may overlook."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from pawlab.games.core.view import View
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import new_game

_Test = Callable[[Any], object]


@cache
def _capers() -> list[View]:
    alone: list[_Test] = [
        lambda view: view.flips_left,
        lambda view: view.face_up and not view.remembered and view.needed == 1,
        lambda view: view.flips_left and len(view.remembered) > 2 and view.needed == 1,
        lambda view: view.flips_left and view.needed == 2 and 2 not in view.remembered.values(),
        lambda view: view.flips_left and view.needed in view.remembered.values(),
        lambda view: view.face_up and view.needed > 4,
    ]
    behind: list[_Test] = [lambda view: view.flips_left and max(view.scores) >= view.needed]
    return [
        *_first(alone, "capers", 1, "greedy"),
        *_first(behind, "capers", 2, "greedy"),
        *_first(alone[2:3], "capers", 1, "greedy", ranks=5, copies=3),
    ]


@cache
def _dig() -> list[View]:
    tests: list[_Test] = [
        lambda view: True,
        lambda view: len(view.hand) == 1,
        lambda view: len(set(view.hand)) > 1 and view.hands[1 - view.seat],
        lambda view: view.dropped[view.seat] and view.hand,
        lambda view: view.dropped[1 - view.seat] and view.hand,
        lambda view: view.remembered and not view.must_swap,
    ]
    return list(_first(tests, "dig", 2, "random"))


def _first(
    tests: Iterable[_Test], name: str, players: int, bot: str, **options: Any
) -> Iterator[View]:
    """For each test, the first position that passes it, in games that are always the same."""
    for test in tests:
        yield next(filter(test, _positions(name, players, Bot(bot), options)))


def _positions(name: str, players: int, bot: Bot, options: dict[str, Any]) -> Iterator[View]:
    for seed in range(1, 20):
        game = new_game(name, players, seed, **options)
        while not game.is_over:
            yield game.view()
            game.play(bot.choose(game))


POSITIONS = {"capers": _capers, "dig": _dig}
