"""How fast `simulate` is, against the loop that a learner would write, on one core.

Run `python benchmarks/simulate.py`. It exits with 1 if a target is missed. The learner's bots and
memories are in the styles of lessons B3 to B5. A game is solved before it is timed, and each round
has a new seed, so that no bot meets a position that it has been timed on.
"""

import random
import subprocess
import sys
from itertools import count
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


def appending(view):
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    moves = []
    for spot in view.unknown_spots:
        moves.append(f"flip {spot}")
    return moves


def choosing(view):
    known = [spot for spot in view.remembered if view.remembered[spot] == view.needed]
    return f"flip {random.choice(known or view.unknown_spots)}"


def sifting(view):
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    return [move for move in view.legal_moves if move.target not in view.remembered]


def waiting(view):
    seen = list(view.remembered.values()) + list(view.face_up.values())
    is_lonely = view.needed < view.ranks and view.needed + 1 not in seen
    if is_lonely and (view.flips_left > 1 or view.face_up):
        return f"flip {view.unknown_spots[0]}"
    return pawlab.capers.greedy(view)


def lowest(cards, needed):
    return sorted(cards, key=lambda card: card.rank)[:4]


def wanted_first(cards, needed):
    wanted, spare, numbers = [], [], []
    for card in sorted(cards, key=lambda card: card.rank):
        if card.rank >= needed and card.rank not in numbers:
            wanted.append(card)
        else:
            spare.append(card)
        numbers.append(card.rank)
    return (wanted + spare)[:4]


def digging(view):
    if "drop" in view.legal_moves:
        return "drop"
    return "dig" if "dig" in view.legal_moves and len(view.hand) < 3 else view.legal_moves


OWN_CODE = {
    **{bot.__name__: (bot, plain_loop.perfect) for bot in (my_bot, appending, choosing, sifting)},
    "waiting": (waiting, plain_loop.perfect),
    "appending with Recent(4)": (Bot(appending, Recent(4)), plain_loop.recent(4)),
    "greedy with lowest": (Bot("greedy", lowest), plain_loop.lowest),
    "greedy with wanted_first": (Bot("greedy", wanted_first), plain_loop.wanted_first),
    "appending with wanted_first": (Bot(appending, wanted_first), plain_loop.wanted_first),
}
HOUSE_RULES = {"copies": [6, 5, 5, 4, 4, 4, 3], "jokers": 2, "lucky_dog": False}
WITHOUT_A_LOOP = [
    *(("capers", [name] * 2, 20_000, {}) for name in ("random", "easy", "medium", "hard")),
    ("capers", ["expert"] * 2, 200, {"ranks": 7}),
    ("capers", ["greedy"] * 2, 20_000, HOUSE_RULES),
    ("capers", ["optimal"], 500, HOUSE_RULES),
    ("capers", [my_bot], 500, HOUSE_RULES),
    ("capers", [Bot("greedy", wanted_first)], 500, HOUSE_RULES),
    *(("dig", [bot] * 2, 50, {}) for bot in ("random", "dawdle", "fetch", digging)),
    ("dig", ["fetch"] * 2, 50, {"worth": (1, 2, 3, 4, 5), "actions": 4}),
    ("dig", ["planner", "fetch"], 2, {}),
]


def seconds(*works):
    """The least CPU time of each work. They take turns, so that both meet the same noise."""
    times = [[] for _ in works]
    for _ in range(ROUNDS):
        for work, taken in zip(works, times, strict=True):
            start = process_time()
            work()
            taken.append(process_time() - start)
    return [min(taken) for taken in times]


def simulation(players, games, name="capers", **options):
    seeds = count(1)
    return lambda: repr(pawlab.simulate(name, players, games, seed=next(seeds), **options))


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

    # These come last, since a new process counts this one's solved games in its peak.
    for work, (bot, forget) in OWN_CODE.items():
        for seats in (1, 2):
            yield against_loop(f"{seats} × {work}", [bot] * seats, forget, LOOP_GAMES, 0.45)
    own, optimal = seconds(simulation([my_bot], 500), simulation(["optimal"], 500))
    figure = f"{500 / optimal:,.0f} games/s: {optimal / own:.2f}× the time"
    yield report("optimal against my_bot", figure, "3×", optimal <= 3 * own)
    for name, players, games, options in WITHOUT_A_LOOP:
        [taken] = seconds(simulation(players, games, name, **options))
        bot = getattr(players[0], "__name__", players[0])
        print(
            f"| {name}, {len(players)} × {bot} {options or ''} | {games / taken:,.0f} games/s | | |"
        )


if __name__ == "__main__":
    random.seed(1)
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    sys.exit(not all(list(targets())))
