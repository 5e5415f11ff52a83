"""Intervals for a tournament's figures, and which entries can be told apart.

Every game on one deal shares that deal's luck, so the games are not independent. The deals are:
each gives one figure for each entry, and two entries are compared by their difference on each.
"""

import math
from functools import cache
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from pawlab.games.simulation.intervals import Interval
from pawlab.support.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

DOUBT = 0.05
_FEWEST_DEALS = 3


def steps(entries: int, is_trial: bool) -> tuple[float, float]:
    """How far one odd result moves an entry's figure on a deal, and the gap between two entries."""
    if is_trial:
        return 1, 1
    # Odd results against several opponents come together, and in a game between the two, one's
    # gain is also the other's loss.
    step = 1 / math.sqrt(entries - 1)
    return step, max(step, 2 / (entries - 1))


def margins(by_deal: "NDArray[Any]", step: float, doubt: float = DOUBT) -> "NDArray[Any]":
    """Student's margin for the mean of each row, widened as Wilson's is.

    Without the `step`, a difference that shows on one deal in fifty would look certain, or
    certain not to exist.
    """
    deals = by_deal.shape[-1]
    if deals < _FEWEST_DEALS:
        return np.full(by_deal.shape[:-1], math.inf)
    t = student_quantile(deals - 1, doubt)
    spread = t * by_deal.std(axis=-1, ddof=1) / math.sqrt(deals)
    return np.hypot(spread, _z(doubt) ** 2 * step / deals / 2)  # type: ignore[no-any-return]


def interval(by_deal: "NDArray[Any]", step: float, least: float, most: float) -> Interval:
    if len(by_deal) < _FEWEST_DEALS:
        return Interval(float(least), float(most))
    middle, margin = float(by_deal.mean()), float(margins(by_deal, step))
    # At either end, all the doubt lies on one side.
    reach = step * _z(DOUBT) ** 2 / (len(by_deal) + _z(DOUBT) ** 2)
    low, high = min(middle - margin, most - reach), max(middle + margin, least + reach)
    return Interval(float(max(low, least)), float(min(high, most)))


def told_apart(by_deal: "NDArray[Any]", step: float) -> "NDArray[np.bool_]":
    """For each two rows, whether their means differ by more than luck.

    The doubt is shared among all the pairs, so equal entries are rarely told apart however many.
    """
    entries, deals = by_deal.shape
    apart = np.zeros((entries, entries), bool)
    doubt = DOUBT / max(math.comb(entries, 2), 1)
    for entry in range(entries if deals else 0):
        gaps = by_deal - by_deal[entry]
        apart[entry] = abs(gaps.mean(axis=1)) > margins(gaps, step, doubt)
    return apart


def _z(doubt: float) -> float:
    return NormalDist().inv_cdf(1 - doubt / 2)


@cache
def student_quantile(freedom: int, doubt: float) -> float:
    """The t that is passed, one way or the other, with this chance."""
    freedom = min(freedom, 1_000)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if 1 - _within(angle, freedom) > doubt else (low, angle)
    return math.sqrt(freedom) * math.tan(high)


def _within(angle: float, freedom: int) -> float:
    """The chance of a t nearer to 0 than √freedom × tan(angle), as a finite series."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    total, term = 0.0, cosine if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if is_odd else total
