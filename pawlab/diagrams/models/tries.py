"""What a sampler tries, each with luck of its own that leaves the notebook's luck alone."""

import inspect
import math
import numbers
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from pawlab.diagrams.icons import card_icon, die_icon
from pawlab.diagrams.models.sources import Card, Wanted, find_label, finding, is_drawable
from pawlab.diagrams.scene import Icon
from pawlab.exercises.judging.guarded_calls import Stopped, guarded
from pawlab.games.capers.odds.chances import chance_of_more, situation_of
from pawlab.games.core import randomness
from pawlab.notebook.cells.inputs import Inputs
from pawlab.support.attributes import replaced
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.lazy import np
from pawlab.support.tracebacks import learner_lines
from pawlab.support.words import brief, counted

Result = bool | int | float | Fraction
_MOST_KINDS = 1500


class TryError(PawlabError):
    """The learner's function failed."""


class Trial:
    title = ""
    outcomes = ("True", "False")
    exact: Fraction | None = None
    setup: object = ()
    """What tells it from another, in any kernel."""
    wanted: Wanted = ()
    cards: Sequence[Any] = ()
    """Of the latest try."""

    def restart(self, seed: str) -> None:
        self.luck = random.Random(seed)

    def changed(self) -> list[str]:
        """The names that a try reads, and that hold something else than at the last one."""
        return []

    @contextmanager
    def running(self) -> Iterator[Callable[[], Result]]:
        yield self.once

    def once(self) -> Result:
        raise NotImplementedError

    def latest(self) -> list[tuple[Icon, bool]]:
        """What the latest try turned up, and which of it was wanted."""
        return [(card_icon(card), card in self.wanted) for card in self.cards]


class Flips(Trial):
    """Whether a wanted card is found, or with none wanted, the total of the cards."""

    def __init__(self, deck: list[Any], flips: int, wanted: Wanted, replace: bool) -> None:
        self.deck, self.flips, self.wanted, self.replace = deck, flips, wanted, replace
        self.setup = deck, flips, wanted, replace
        if wanted:
            self.title = f"{find_label(wanted)} in {counted(flips, 'flip')}"
            self.outcomes = "Found", "Missed"
            size, others = len(deck), sum(card not in wanted for card in deck)
            ways = pow if replace else math.perm
            self.exact = 1 - Fraction(ways(others, flips), ways(size, flips) or 1)
        elif any(isinstance(card, str) for card in deck):
            raise OptionError(f"Say which card to look for, as in find={deck[0]!r}.")
        else:
            self.title = "One flip" if flips == 1 else f"The total of {flips} flips"
            self.exact = sum(map(Fraction, deck), Fraction(0)) * flips / (len(deck) or 1)

    def once(self) -> Result:
        draw = self.luck.choices if self.replace else self.luck.sample
        self.cards = draw(self.deck, k=self.flips)
        if self.wanted:
            return any(card in self.wanted for card in self.cards)
        return self.cards[0] if self.flips == 1 else sum(self.cards)


class Roll(Trial):
    """Whether a view's current or coming roll finds the card that it needs."""

    outcomes = ("Found", "Missed")

    def __init__(self, view: object, deck: list[Card]) -> None:
        self.situation = situation = situation_of(view)
        self.deck, self.exact = deck, chance_of_more(situation)
        self.wanted = finding(situation.needed, deck)
        which = "this" if situation.rolled else "the next"
        or_joker = " or a joker" if self.wanted[1:] else ""
        self.title = f"Does {which} roll find the {situation.needed}{or_joker}?"
        self.setup = situation._replace(remembered=frozenset()), sorted(situation.remembered)

    def once(self) -> Result:
        needed = self.situation.needed
        self.roll = self.luck.choice(self.situation.flips)
        if needed in self.situation.remembered:
            self.cards = [needed]
        else:
            self.cards = self.luck.sample(self.deck, min(self.roll, len(self.deck)))
        return any(card in self.wanted for card in self.cards)

    def latest(self) -> list[tuple[Icon, bool]]:
        die = [] if self.situation.rolled else [(die_icon(self.roll), False)]
        return die + super().latest()


class Calls(Trial):
    """The learner's own function."""

    def __init__(self, function: Callable[[], object]) -> None:
        self.function, self.name = function, getattr(function, "__name__", "<")
        self.name = "your function" if self.name.startswith("<") else self.name
        self.setup, self.title = self.name, f"Tries of {self.name}"
        try:
            inspect.signature(function).bind()
        except TypeError:
            raise OptionError(
                f"The sampler calls {self.name} with nothing in its brackets, so it must take no "
                "arguments, as in def one_try():"
            ) from None
        except ValueError:  # Some built-in functions have no signature.
            pass

    def restart(self, seed: str) -> None:
        super().restart(seed)
        self.numpy_luck: Any = np.random.RandomState(self.luck.getrandbits(32)).get_state()
        self._note_inputs()

    def _note_inputs(self) -> None:
        self._inputs = Inputs(self.function, getattr(self.function, "__globals__", {}))

    def changed(self) -> list[str]:
        return self._inputs.changed()

    @contextmanager
    def running(self) -> Iterator[Callable[[], Result]]:
        # The guard gives the notebook its own luck back. Games with no seed draw on ours too.
        with guarded(self.function) as call, replaced(randomness, "_fresh_seeds", random.randrange):
            random.setstate(self.luck.getstate())
            np.random.set_state(self.numpy_luck)
            try:
                yield lambda: self._result(call)
            finally:
                self.luck.setstate(random.getstate())
                self.numpy_luck = np.random.get_state()
                self._note_inputs()  # A try may shuffle its own deck, or count its own calls.

    def _result(self, call: Callable[[], Any]) -> Result:
        try:
            result = call()
        except Stopped as stop:
            raise TryError(f"{self.name} did not finish. {stop.reason}\n{stop.where}") from None
        except (Exception, SystemExit) as error:
            said = f"{self.name} stopped with {type(error).__name__}: {str(error)[:300]}"
            raise TryError("\n".join([said, *learner_lines(error)[-1:]])) from None
        result = result.item() if getattr(result, "shape", None) == () else result
        if isinstance(result, numbers.Real) and is_drawable(result):
            return result if isinstance(result, int | Fraction) else float(result)
        advice = " Does it end with a return line?" if result is None else ""
        if isinstance(result, numbers.Real):
            advice = " That is too large to draw."
        rule = f"{self.name} must give back True, False or a number"
        raise TryError(f"{rule}, but it gave {brief(result)}.{advice}")


class Tally:
    """The results, summed up as they come, so that drawing never has to read them all."""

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
