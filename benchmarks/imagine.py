"""Imagining a game after five turns, against the cheat's way: a copy of it and a shuffle.

python -m benchmarks.imagine
"""

import random
import sys
from collections.abc import Callable
from time import process_time

import pawlab

TRIES, ROUNDS, TARGET = 1000, 5, 1.0


def seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = process_time()
        for _ in range(TRIES):
            work()
        return process_time() - start

    return min(once() for _ in range(ROUNDS))


def measure(name: str, players: int, bot: str) -> float:
    whole = pawlab.new_game(name, players, seed=1).play_out(bot)
    game = whole.after(whole.history.turns[4])
    view, cards = game.view(), list(game.peek())
    copying = seconds(lambda: (game.copy(), random.shuffle(cards)))
    imagining = seconds(lambda: pawlab.imagine(view))
    playing = seconds(lambda: pawlab.imagine(view).play_out(bot))
    print(
        f"{name}: {TRIES:,} imagined in {imagining:.3f} s, {imagining / copying:.2f}× the copies; "
        f"with {bot} playing them out, {playing:.2f} s"
    )
    return imagining / copying


if __name__ == "__main__":
    sys.exit(max(measure("capers", 1, "greedy"), measure("dig", 2, "fetch")) > TARGET)
