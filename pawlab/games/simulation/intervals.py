"""95% intervals."""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from numpy.typing import NDArray


_Z = 1.959963984540054
_STUDENT_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


class Interval(NamedTuple):
    low: float
    high: float


def share_interval(share: float, count: int) -> Interval:
    """Wilson's interval, which stays honest for few trials and for shares near 0 or 1."""
    if not count:
        return Interval(0.0, 1.0)
    pull = _Z**2 / count
    middle = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Interval(middle - margin if share > 0 else 0.0, middle + margin if share < 1 else 1.0)


def mean(values: "NDArray[Any]") -> float:
    return float(values.mean()) if len(values) else math.nan


def mean_interval(values: "NDArray[Any]", least: float, most: float) -> Interval:
    """Student's interval for a mean, kept to the values that are possible."""
    if len(values) < 2:  # One value says nothing of the spread.
        return Interval(float(least), float(most))
    margin = _student_t(len(values) - 1) * float(values.std(ddof=1)) / math.sqrt(len(values))
    middle = mean(values)
    return Interval(max(middle - margin, float(least)), min(middle + margin, float(most)))


def _student_t(freedom: int) -> float:
    """Fisher's expansion, right to three decimals from five degrees of freedom."""
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return _STUDENT_T.get(freedom) or sum(t / freedom**power for power, t in enumerate(terms))
