"""How long the solver for two takes, and what best play is worth.

python -m benchmarks.solver_for_two [--all]
"""

import argparse
import os
import resource
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pawlab
from benchmarks.solver import report, seconds
from pawlab import capers, memory
from pawlab.games.capers.options import COPIES, DIE, RANKS
from pawlab.games.capers.solver import duels


def refuse(**options: object) -> None:
    try:
        capers.starter_wins("optimal", **options)
    except pawlab.OptionError:
        return
    raise SystemExit(f"{options} was not refused.")


def targets(folder: Path) -> Iterator[bool]:
    solve = partial(capers.starter_wins, "optimal")
    yield report("solve five ranks", seconds(partial(solve, ranks=5)), "s", 1)
    yield report("solve seven ranks", seconds(partial(solve, ranks=7)), "s")
    yield report("solve and store the standard game", seconds(solve), "s", 120)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
    yield report("peak memory of the process", peak / 1e9, "GB", 2)
    yield report("its file", sum(f.stat().st_size for f in folder.iterdir()) / 1e6, "MB", 250)
    duels._solved.clear()
    yield report("load it", seconds(solve), "s", 1)
    results = pawlab.simulate("capers", ["expert", "medium"], games=10, seed=1)
    games = [results.game(number) for number in range(10)]
    views = [game.after(n).view() for game in games for n in range(len(game.history))]
    slowest = max(seconds(partial(capers.move_chances, view)) for view in views)
    yield report("move_chances, slowest", 1000 * slowest, "ms")
    yield report("review, slowest", max(seconds(partial(pawlab.review, g)) for g in games), "s")
    large = {"ranks": 10}, {"ranks": 100, "copies": 2}, {"ranks": 100, "die": range(1, 13)}
    yield report("refusal, slowest", max(seconds(partial(refuse, **o)) for o in large), "s", 1)


def worth() -> None:
    for ranks in (3, 5, 7, RANKS):
        chances = [capers.starter_wins(name, ranks) for name in ("greedy", "optimal")]
        chances.append(duels.duel_of(ranks, COPIES, DIE).best_reply_wins)
        print(f"{ranks} ranks: greedy, best, best reply to greedy", *(f"{c:.9f}" for c in chances))
    bots = "greedy", pawlab.Bot("greedy", memory.Recent(4))
    print(pawlab.simulate("capers", bots, games=100_000, seed=1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also what best play is worth")
    everything = parser.parse_args().all
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PAWLAB_CACHE"] = folder
        met = list(targets(Path(folder)))
        if everything:
            worth()
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
