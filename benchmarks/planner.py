"""How often the DIG planner wins, and how long it and the odds take.

python benchmarks/planner.py [--games 400] [--seed 0] [--all]
"""

import argparse
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from time import process_time

import pawlab
from pawlab import dig, memory
from pawlab.games.dig.planning.fast_rules import guesses
from pawlab.games.engine.bots import BotLike

TARGET_WINS, TARGET_SECONDS = 0.75, 0.2


def match(
    label: str, players: Sequence[BotLike], games: int, seed: int, scents: bool = False
) -> tuple[float, float]:
    """Print and return the first player's share of the wins, and its slowest move in seconds."""
    bots = [bot if isinstance(bot, pawlab.Bot) else pawlab.Bot(bot) for bot in players]
    wins, seconds, stalled = [], [], 0
    for number in range(games):
        game = pawlab.new_game(
            "dig", len(bots), f"match {seed} {number}", first=number % len(bots), scents=scents
        )
        while not game.is_over:
            start = process_time()
            move = bots[game.player].choose(game)
            if game.player == 0:
                seconds.append(process_time() - start)
            game.play(move)
        wins.append((0 in game.winners) / len(game.winners))
        stalled += game.view().stalled
    print(
        f"{label}: {games} games, wins {fmean(wins):.1%} ± {1.96 * stdev(wins) / sqrt(games):.1%}, "
        f"{stalled} stalled; a move takes {fmean(seconds) * 1e3:.1f} ms, "
        f"at most {max(seconds) * 1e3:.0f} ms",
        flush=True,
    )
    return fmean(wins), max(seconds)


def milliseconds(work: Callable[[], object], repeats: int = 200) -> float:
    start = process_time()
    for _ in range(repeats):
        work()
    return (process_time() - start) / repeats * 1e3


def engine_game(game: pawlab.Game) -> None:
    game = game.copy()
    while not game.is_over:
        game.play(dig.fetch(game.view())[0])


def speeds() -> None:
    game = pawlab.new_game("dig", seed=1)
    view = game.view()
    space, guess = view.bones[0], next(guesses(view))
    engine = milliseconds(lambda: engine_game(game), 20)
    model = milliseconds(lambda: guess.copy().play((), 100, thrifty=-1), 2000)
    print(f"fetch against fetch: the model is {engine / model:.0f}× as quick as Game and views")
    print(f"bone_chances: {milliseconds(lambda: dig.bone_chances(view, space)):.2f} ms")
    print(f"working: {milliseconds(lambda: dig.working('expected_worth', view, space)):.2f} ms")
    print(f"move_values, at the start: {milliseconds(lambda: dig.move_values(view), 10):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--all", action="store_true", help="also other tables and the levels")
    options = parser.parse_args()
    games, seed = max(options.games, 8), options.seed
    speeds()
    wins, slowest = match("planner against fetch", ["planner", "fetch"], games, seed)
    if options.all:
        few, forgetful = games // 4, pawlab.Bot("planner", memory.Nothing())
        match("medium against easy", ["medium", "easy"], games, seed)
        match("with scents", ["planner", "fetch"], few, seed, scents=True)
        match("against two fetches", ["planner", "fetch", "fetch"], few, seed)
        match("against three fetches", ["planner", "fetch", "fetch", "fetch"], few, seed)
        match("hard against easy", ["hard", "easy"], few, seed)
        match("with no memory", [forgetful, "fetch"], few, seed)
        match("against itself", ["planner", "planner"], few, seed)
    if wins < TARGET_WINS or slowest > TARGET_SECONDS:
        raise SystemExit(f"Missed: {TARGET_WINS:.0%} of wins at {TARGET_SECONDS} s a move.")


if __name__ == "__main__":
    main()
