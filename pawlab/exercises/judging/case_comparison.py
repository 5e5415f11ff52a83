"""Trying a function on cases, to find the first that it gets wrong and the mistake behind it."""

import copy
import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence, Set, Sized
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, NamedTuple

from pawlab.drawing.picture import Picture
from pawlab.exercises.question import Mistake
from pawlab.support.lazy import is_instance
from pawlab.support.words import brief

Case = tuple[Any, ...]


class Fault(NamedTuple):
    """What a judge returns for a wrong function. `case` is a sentence on what it did.

    The message of a `mistake` that it behaves like is added, and an `error` that stopped it is
    shown with the learner's line. `paints_like` adds a `picture` of the board.
    """

    case: str
    mistake: Mistake | None = None
    error: BaseException | None = None
    picture: Picture | None = None


class Raised(NamedTuple):
    """In place of a result."""

    error: BaseException


def outcome(function: Callable[..., Any], case: Case) -> Any:
    arguments = copy.deepcopy(case)
    try:
        return function(*arguments)
    except (Exception, SystemExit) as error:
        return Raised(error)


def first_fault(
    function: Callable[..., Any],
    cases: Sequence[Case],
    mistakes: Iterable[Mistake],
    describe: Callable[..., str],
    complain: Callable[[Case, Any], str | None],
    alike: Callable[[Any, Any], bool] = operator.eq,
) -> Fault | None:
    """For a judge: a `Fault` for the first of the `cases` that a `function` gets wrong, or None.

    A case is a tuple of arguments, and the simplest come first. `describe(*case)` begins a
    sentence, and `complain(case, result)` ends it, or returns None if all is well. One of the
    `mistakes` is named only if `alike(result, its_result)` holds in every case.
    """
    results = [outcome(function, case) for case in cases]

    def behaves_like(mistake: Mistake) -> bool:
        for case, result in zip(cases, results, strict=True):
            model = outcome(mistake.answer, case)
            if isinstance(result, Raised) and isinstance(model, Raised):
                if type(result.error) is not type(model.error):
                    return False
            elif Raised in (type(result), type(model)) or not alike(result, model):
                return False
        return True

    for case, result in zip(cases, results, strict=True):
        error = result.error if isinstance(result, Raised) else None
        if complaint := "your function stops with an error." if error else complain(case, result):
            mistake = next(filter(behaves_like, mistakes), None)
            return Fault(f"{describe(*case)} {complaint}", mistake, error)
    return None


def mismatch(given: Any, right: Any, within: float = 0) -> str | None:
    """The end of a sentence about a `given` result, or None if it is `within` this of `right`.

    A list is as good as a tuple, and 2.0 as good as 2.
    """
    if same(given, right, within):
        return None
    if given is None:
        return f"your function gives back nothing. It must `return` its answer, `{shown(right)}`."
    texts = shown(given), shown(right)
    if texts[0] == texts[1]:
        texts = brief(_plain(given)), brief(_plain(right))
    kind = "the text " if isinstance(given, str) and not isinstance(right, str) else ""
    return f"your function gives back {kind}`{texts[0]}`, but it should be `{texts[1]}`."


def same(given: Any, right: Any, within: float = 0) -> bool:
    """Whether two results are the same to a teacher, whatever their types are to Python."""
    given, right = _plain(given), _plain(right)
    if isinstance(given, bool) or isinstance(right, bool):
        return given is right
    if is_number(given) and is_number(right):
        return _close(given, right, within)
    if isinstance(given, list | tuple) and isinstance(right, list | tuple):
        pairs = zip(given, right, strict=False)
        return len(given) == len(right) and all(same(*pair, within) for pair in pairs)
    if isinstance(given, Mapping) and isinstance(right, Mapping):
        return set(given) == set(right) and all(same(given[k], right[k], within) for k in right)
    try:
        if hasattr(right, "equals"):  # A pandas table.
            return bool(right.equals(given))
        return bool(given == right)
    except (TypeError, ValueError):
        return False


def is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def shown(value: Any) -> str:
    """A `value` as a learner would write it, cut short enough to sit in a sentence."""
    value = _plain(value)
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1000 else f"{value:.10g}"
    if isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) < 10**12:
        return str(value)
    if isinstance(value, list) and 6 < len(value) <= 20:  # `brief` would hide the seventh.
        return f"[{', '.join(map(brief, value))}]"
    return "..." if value is ... else brief(value)


def size(value: Any) -> tuple[int, float]:
    """For putting small cases first: how many things it holds, then how large its numbers are."""
    value = _plain(value)
    if isinstance(value, list | tuple | Set | Mapping):
        sizes = [size(item) for item in value]
        return sum(items for items, _ in sizes) + 1, sum(total for _, total in sizes)
    if is_number(value):
        return 1, float(min(abs(value), 10**100))
    return 1, len(value) if isinstance(value, Sized) else 0


def _plain(value: Any) -> Any:
    if is_instance(value, "numpy.ndarray") or is_instance(value, "numpy.generic"):
        return value.tolist()
    return list(value) if isinstance(value, range) and not value[100_000:] else value


def _close(given: Any, right: Any, within: float) -> bool:
    if isinstance(given, Integral) and isinstance(right, Integral):
        return abs(int(given) - int(right)) <= within
    try:
        if math.isnan(given) and math.isnan(right):
            return True
        # A whole number that is out by one is wrong, however large it is.
        closely = 1e-12 if isinstance(right, Integral) else 1e-7
        return math.isclose(given, right, rel_tol=closely, abs_tol=max(within, 1e-12))
    except OverflowError:
        return bool(given == right)
