"""The explorer's chart as shares of its width and height, for the page to draw.

Matplotlib needs most of a quarter of a second for a chart, which is too slow for a slider.
"""

import math
from typing import Any

import numpy as np

from pawlab.simulation.results import Results

_MOST_BARS = 80


def _round_step(span: float, most_steps: int) -> int:
    steps = (size * int(10**power) for power in range(7) for size in (1, 2, 5))
    return next(step for step in steps if span / step <= most_steps)


def _percent_ticks(top: int) -> list[tuple[float, str]]:
    return [(tick / top, f"{tick}%") for tick in range(0, top + 1, _round_step(top, 5))]


def turns_bars(results: Results, longest: float, own: list[float]) -> dict[str, Any]:
    width = _round_step(max([longest, *own]), _MOST_BARS)
    count = math.ceil(max([longest, *own]) / width) + 1
    # Bar n holds the turns above (n - 1) × width, up to n × width.
    shares = np.bincount(-(-results.turns // width), minlength=count + 1) / len(results.turns)
    top = 10 * math.ceil(10 * shares.max())
    end = count * width

    def place(turns: float) -> float:
        return (turns - 0.5) / end

    step = _round_step(end, 8)
    alone = len(results.names) == 1
    return {
        "x_label": "Turns to finish" if alone else "Turns to finish, all players together",
        "y_label": "Games",
        "bars": [(n / count, 1 / count, 100 * shares[n + 1] / top, "") for n in range(count)],
        "x_ticks": [(place(tick), str(tick)) for tick in range(step, end, step)],
        "y_ticks": _percent_ticks(top),
        "marks": [
            ("x", place(results.mean_turns), f"mean {results.mean_turns:.1f}", False),
            *(("x", place(turns), f"you: {turns:g}", True) for turns in dict.fromkeys(own)),
        ],
    }


def wins_bars(results: Results, own: float | None) -> dict[str, Any]:
    seats = len(results.names)
    figures = zip(results.win_rates, results.win_intervals, strict=True)
    return {
        "x_label": "Player",
        "y_label": "Games won (± covers the 95% interval)",
        "bars": [
            ((seat + 0.2) / seats, 0.6 / seats, rate, f"{rate:.1%} ± {50 * (high - low):.1f}")
            for seat, (rate, (low, high)) in enumerate(figures)
        ],
        "x_ticks": [((seat + 0.5) / seats, name) for seat, name in enumerate(results.names)],
        "y_ticks": _percent_ticks(100),
        "marks": [] if own is None else [("y", own, f"you: {own:.0%}", True)],
    }
