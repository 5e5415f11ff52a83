"""Whether figures rise or fall over time by more than chance would explain."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import StatisticsError, correlation
from typing import Literal

Trend = Literal["too few", "unclear", "better", "worse"]

FEWEST = 8
_STANDARD_ERRORS = 2.5
"""More than the usual two, since a learner looks again after every game."""


def trend_of(figures: Sequence[float]) -> Trend:
    """By Spearman's rank correlation with time. It needs no model of how a person varies."""
    if len(figures) < FEWEST:
        return "too few"
    in_order = sorted(figures)
    ranks = [bisect_left(in_order, it) + bisect_right(in_order, it) for it in figures]
    try:
        errors = correlation(ranks, range(len(ranks))) * math.sqrt(len(ranks) - 1)
    except StatisticsError:  # They are all the same.
        return "unclear"
    if abs(errors) < _STANDARD_ERRORS:
        return "unclear"
    return "better" if errors > 0 else "worse"
