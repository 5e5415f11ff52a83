"""How fast `simulate` is, against the loop that a learner would write, on one core.

Run `python benchmarks/simulate.py`. It exits with 1 if a target is missed.
"""

import random
import subprocess
import sys
from time import process_time

import plain_loop

import pawlab
from pawlab import Bot
from pawlab.memory import Fading, Perfect, Recent, Soonest

ROUNDS = 5
LOOP_GAMES = 500
MEMORIES = {
    Perfect(): plain_loop.perfect,
    Recent(4): plain_loop.recent(4),
    Recent(12): plain_loop.recent(12),
    Soonest(4): plain_loop.soonest(4),
    Fading(0.8): plain_loop.fading(0.8),
}
MILLION = """
import resource, sys, pawlab
print(pawlab.simulate("capers", {players}, 1_000_000, seed=1), file=sys.stderr)
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)
"""
IMPORT = "import sys, pawlab; print(len({'ipywidgets', 'matplotlib'} & set(sys.modules)))"


def my_bot(view):
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    return [f"flip {spot}" for spot in view.unknown_spots]


def seconds(*works):
    """The least CPU time of each work. They take turns, so that both meet the same noise."""
    times = [[] for _ in works]
    for _ in range(ROUNDS):
        for work, taken in zip(works, times, strict=True):
            start = process_time()
            work()
            taken.append(process_time() - start)
    return [min(taken) for taken in times]


def simulation(players, games):
    return lambda: repr(pawlab.simulate("capers", players, games, seed=1))


def in_new_process(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    return float(done.stdout)


def report(work, figure, target, met):
    print(f"| {work} | {figure} | {target} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def against_loop(work, players, forget, games, target):
    loop, ours = seconds(
        lambda: [plain_loop.play(len(players), forget) for _ in range(LOOP_GAMES)],
        simulation(players, games),
    )
    loop_rate, rate = LOOP_GAMES / loop, games / ours
    figure = f"{rate:,.0f} games/s against {loop_rate:,.0f}: {rate / loop_rate:.3g}×"
    return report(work, figure, f"{target}×", rate / loop_rate >= target)


def targets():
    yield against_loop("greedy alone, 200,000 games", ["greedy"], plain_loop.perfect, 200_000, 100)
    for memory, forget in MEMORIES.items():
        for seats in range(2 if memory == Perfect() else 1, 5):
            players = [Bot("greedy", memory)] * seats
            yield against_loop(f"{seats} × {memory!r}", players, forget, 20_000, 25)
    yield against_loop("a learner's function", [my_bot], plain_loop.perfect, 500, 0.19)

    kinds = [*MEMORIES, Recent(0), Recent(1), Soonest(1), Soonest(12), Fading(0.1), Fading(0.99)]
    slowest, memory = max(
        (seconds(simulation([Bot("greedy", memory)] * 4, 5_000))[0], repr(memory))
        for memory in kinds
    )
    yield report(f"5,000 games, slowest: 4 × {memory}", f"{slowest:.3f} s", "0.2 s", slowest < 0.2)

    tenth, million = seconds(simulation(["greedy"], 100_000), simulation(["greedy"], 1_000_000))
    growth = million / tenth
    yield report("a million games against 100,000", f"{growth:.1f}× the time", "12×", growth < 12)
    for players in (["greedy"], ["medium"] * 4):
        peak = in_new_process(MILLION.format(players=players))
        yield report(f"a million games of {players}", f"{peak:.0f} MB", "300 MB", peak < 300)
    loaded = in_new_process(IMPORT)
    yield report("ipywidgets and Matplotlib loaded by import", f"{loaded:.0f}", "0", not loaded)


if __name__ == "__main__":
    random.seed(1)
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    sys.exit(not all(list(targets())))
