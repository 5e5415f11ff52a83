"""How long the Capers odds and solver take, and what the solver's habits are worth.

python benchmarks/solver.py [--all]
"""

import argparse
import os
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from time import process_time

import pawlab
from pawlab import capers, memory
from pawlab.games.capers.solver.habits import Habit, greedy_with
from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.solutions import solution
from pawlab.games.capers.solver.sweep import best, sweep
from pawlab.games.capers.view import CapersView

STANDARD = Deck(9, 4, (1, 2, 3))
ODDS = (
    capers.chance_to_collect,
    capers.chance_of_lucky_dog,
    capers.collect_chances,
    capers.card_chances,
)


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def report(label: str, value: float, unit: str, target: float | None = None) -> bool:
    share = "" if target is None else f"{value / target:8.3f} of the target of {target:g}"
    print(f"{label:<58}{value:9.3f} {unit:<3}{share}", flush=True)
    return target is None or value <= target


def views(games: int, moves: int = 200, **options: object) -> Iterator[CapersView]:
    bot = pawlab.Bot("greedy")
    for seed in range(games):
        game = pawlab.new_game("capers", 1, seed, **options)
        while not game.is_over and len(game.history) < moves:
            yield game.view()
            game.play(bot.choose(game))


def slowest_ms(questions: tuple[Callable[..., object], ...], seen: Iterator[CapersView]) -> float:
    return 1000 * max(seconds(partial(ask, view)) for view in seen for ask in questions)


def peak_gigabytes(deck: Deck) -> float:
    tracemalloc.start()
    sweep(deck, best)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e9


def targets() -> Iterator[bool]:
    solve = partial(capers.expected_turns, "optimal")
    yield report("solve five ranks", seconds(partial(solve, ranks=5)), "s", 1)
    yield report("solve and store the standard game", seconds(solve), "s", 60)
    solution.cache_clear()
    yield report("load it", seconds(solve), "s", 1)
    yield report("its peak memory", peak_gigabytes(STANDARD), "GB", 1.5)
    yield report("move_values, slowest", slowest_ms((capers.move_values,), views(10)), "ms")
    yield report("odds, slowest: standard game", slowest_ms(ODDS, views(10)), "ms", 50)
    large = views(1, ranks=100, copies=10, die=range(1, 21))
    yield report("odds, slowest: 1,000 cards, die 1 to 20", slowest_ms(ODDS, large), "ms", 50)
    long = views(5, ranks=17, copies=3, die=range(1, 101))
    yield report("odds, slowest: 51 cards, die 1 to 100", slowest_ms(ODDS, long), "ms", 50)


def limits() -> None:
    largest = Deck(10, 4, (1, 2, 3))
    report("solve ten ranks", seconds(partial(sweep, largest, best)), "s")
    report("its peak memory", peak_gigabytes(largest), "GB")


def habits() -> None:
    for count, habit in enumerate(Habit, 1):
        values = sweep(STANDARD, greedy_with(*list(Habit)[:count]))
        report(f"turns, adding '{habit.value}'", 1 + values[STANDARD.opening], "")


def forgetful(games: int = 2000) -> None:
    """The optimal bot where it is not optimal, with two standard errors."""
    bot, turns = pawlab.Bot("optimal", memory.Recent(4)), []
    for seed in range(games):
        game = pawlab.new_game("capers", 1, seed)
        while not game.is_over:
            game.play(bot.choose(game))
        turns.append(game.turns)
    report(f"turns, {bot.name} (± {2 * stdev(turns) / sqrt(games):.3f})", fmean(turns), "")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also the limits and habits")
    everything = parser.parse_args().all
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PAWLAB_CACHE"] = folder
        met = list(targets())
        if everything:
            limits()
            habits()
            forgetful()
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
