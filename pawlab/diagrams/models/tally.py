"""A sampler's results, summed up as they come, so that drawing never has to read them all."""

import math
from collections import Counter
from fractions import Fraction

from pawlab.diagrams.models.tries import Result

_MOST_KINDS = 1500


class Tally:
    def __init__(self, mark: Fraction | None) -> None:
        self.mark = mark
        # A gap that ties with the mark counts, even if rounding left it a hair short.
        self._least = math.inf if mark is None else float(mark) - 1e-9 * max(1, abs(float(mark)))
        self.results: list[Result] = []
        self.total: Result = 0
        self.as_big = 0
        self.is_yes_or_no = True
        self.heap: Counter[tuple[float, bool]] = Counter()
        """How often each value came, and whether it reached the mark."""
        self.grain = 0.0
        """Once there are too many different values, they are rounded down to this power of 10."""
        self.trail: list[tuple[int, float]] = []
        """The mean so far, at ever wider steps."""
        self._next_point = 1

    def add(self, result: Result) -> None:
        self.results.append(result)
        self.total += result
        self.is_yes_or_no &= isinstance(result, bool)
        value = float(result)
        is_big = value >= self._least
        self.as_big += is_big
        self.heap[self._rounded(value), is_big] += 1
        if len(self.heap) > _MOST_KINDS:
            self._coarsen()
        if (count := len(self.results)) >= self._next_point:
            self.trail.append((count, float(self.total) / count))
            self._next_point = count + 1 + count // 25

    @property
    def mean(self) -> Fraction | float | None:
        if not self.results:
            return None
        total = self.total if isinstance(self.total, float) else Fraction(self.total)
        return total / len(self.results)

    def _rounded(self, value: float) -> float:
        return math.floor(value / self.grain + 1e-9) * self.grain if self.grain else value

    def _coarsen(self) -> None:
        values = [value for value, _ in self.heap]
        fine = 10.0 ** math.ceil(math.log10((max(values) - min(values)) / (_MOST_KINDS - 10)))
        self.grain = max(fine, 10 * self.grain)
        old, self.heap = self.heap, Counter()
        for (value, is_big), count in old.items():
            self.heap[self._rounded(value), is_big] += count
