"""How long a tournament takes, against `simulate` for as many games, on one core.

Run `python benchmarks/tournament.py [ENTRIES] [KIND ...]`. It exits with 1 if a target is missed.
The time is the CPU's, and counts the entries' processes too.
"""

import inspect
import os
import sys
import tempfile
from pathlib import Path

import pawlab
from pawlab import Bot
from pawlab.games.contests import running
from pawlab.memory import Recent, Soonest

GAMES, TARGET = 200, 2


def my_bot(view):
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    return [f"flip {spot}" for spot in view.unknown_spots]


def my_memory(cards, needed):
    return [card for card in cards if card.rank >= needed][-4:]


def seconds(work):
    before = sum(os.times()[:4])
    work()
    return sum(os.times()[:4]) - before


def compared(kind, entries, players, slots=None):
    """Half of the simulation comes before the tournament and half after, to meet the same noise."""
    count = len(entries) if isinstance(entries, dict) else len(list(entries.iterdir()))
    games = count * (count - 1) // 2 * GAMES

    def half():
        repr(pawlab.simulate("capers", players, games // 2, seed=1))

    def tournament():
        result = pawlab.tournament("capers", entries, GAMES, seed=1, slots=slots)
        assert not result.forfeits
        assert not result.left_out
        repr(result)

    first, ours, second = map(seconds, (half, tournament, half))
    return report(f"{kind}, {games:,} games", ours, first + second)


def report(work, ours, theirs):
    met = ours <= TARGET * theirs
    figure = f"{ours:.1f} s against {theirs:.1f} s: {ours / theirs:.2f}×"
    print(f"| {work} | {figure} | {TARGET}× | {'met' if met else 'MISSED'} |", flush=True)
    return met


def built_in(names):
    bots = [Bot("greedy", (Recent, Soonest)[n % 2](2 + n // 2)) for n in range(len(names))]
    entries = dict(zip(names, bots, strict=True))
    yield compared("built-in bots, all different", entries, bots[len(bots) // 2 :][:2])


def function(names):
    yield compared("own functions", dict.fromkeys(names, my_bot), [my_bot] * 2)


def memory(names):
    bot = Bot("greedy", my_memory)
    yield compared("own memories, with slots", dict.fromkeys(names, bot), [bot] * 2, slots=4)


def files(kind, names, code, bot, slots=None):
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            Path(folder, f"{name}.py").write_text(code)
        return compared(kind, Path(folder), [bot] * 2, slots)


def folder(names):
    code = f"{inspect.getsource(my_bot)}\nbot = my_bot\n"
    yield files("files with a bot", names, code, my_bot)
    code += f"{inspect.getsource(my_memory)}\nmemory = my_memory\n"
    yield files("files with a bot and a memory, with slots", names, code, Bot(my_bot, my_memory), 4)


if __name__ == "__main__":
    running.cores = lambda: 1
    count, *wanted = sys.argv[1:] or ["30"]
    names = [f"entry {n}" for n in range(int(count))]
    kinds = [
        it for it in (built_in, function, memory, folder) if it.__name__ in wanted or not wanted
    ]
    pawlab.tournament("capers", {"a": "easy", "b": "hard"}, 2)
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    sys.exit(not all([met for kind in kinds for met in kind(names)]))  # noqa: C419
