"""How well the memory estimate recovers simulated players, and how long a review takes.

python benchmarks/review.py [--estimates 200] [--seed 0]
"""

import argparse
from statistics import fmean, median
from time import process_time

import pawlab
from pawlab import capers, memory
from pawlab.games.core.randomness import Stream

SIZES = (0, 2, 4, 7, 12)


def played(name: str, bots: list[pawlab.Bot], seed: str, slips: float = 0) -> pawlab.Game:
    """A game in which a share `slips` of the moves are made blindly."""
    game, blind = pawlab.new_game(name, len(bots), seed), pawlab.Bot("random")
    slipping = Stream(seed, "slips")
    while not game.is_over:
        slipped = slipping.pick(range(1000), len(game.history)) < 1000 * slips
        game.play((blind if slipped else bots[game.player]).choose(game))
    return game


def in_reading_order(view: pawlab.View) -> list[str]:
    """Greedy, but it searches from the top left, after the last card that it remembers."""
    if view.needed in view.remembered.values() or not view.unknown_spots:
        return capers.greedy(view)
    last = max([-1, *list(view.face_up or view.remembered)[-1:]])
    return [f"flip {min(view.unknown_spots, key=lambda spot: (spot <= last, spot))}"]


def recovery(label: str, estimates: int, seed: int, games: int, **player: object) -> None:
    cells = []
    for size in SIZES[1:] if player.get("strategy") is in_reading_order else SIZES:
        bot = pawlab.Bot(player.get("strategy", "greedy"), memory.Recent(size))
        bots, slips = [bot] * player.get("seats", 1), player.get("slips", 0)
        found = [
            pawlab.estimate_memory(
                [played("capers", bots, f"{seed} {size} {n} {g}", slips) for g in range(games)]
            )
            for n in range(estimates)
        ]
        highs = [float("inf") if e.high is None else e.high for e in found]
        covered = fmean(e.low <= size <= high for e, high in zip(found, highs, strict=True))
        cards = median(float("inf") if e.cards is None else e.cards for e in found)
        low = median(e.low for e in found)
        cells.append(f"k={size}: {cards:g} ({low:g} to {median(highs):g}), {covered:.1%}")
    print(f"{label} | {' | '.join(cells)}", flush=True)


def timing(name: str, bots: list[pawlab.Bot], seed: int) -> None:
    seconds = []
    for number in range(10):
        game = played(name, bots, f"{seed} {number}")
        start = process_time()
        pawlab.review(game)
        seconds.append(process_time() - start)
    print(f"Review of {name}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--estimates", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    estimates, seed = arguments.estimates, arguments.seed
    print("Median estimate (median interval), and the share of intervals that hold k")
    recovery("One game", estimates, seed, 1)
    recovery("Five games", estimates, seed, 5)
    recovery("One game of two players", estimates, seed, 1, seats=2)
    recovery("One game, 10% of flips blind", estimates, seed, 1, slips=0.1)
    recovery("Five games, 10% of flips blind", estimates, seed, 5, slips=0.1)
    recovery("One game, in reading order", estimates, seed, 1, strategy=in_reading_order)
    capers.expected_turns("optimal")
    recovery("One game, optimal", estimates, seed, 1, strategy="optimal")
    timing("capers", [pawlab.Bot("greedy", memory.Recent(4))], seed)
    timing("dig", [pawlab.Bot("fetch")] * 2, seed)


if __name__ == "__main__":
    main()
