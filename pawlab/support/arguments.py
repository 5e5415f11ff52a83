"""Checks on what a learner passes in, each failing with one helpful sentence."""

import inspect
import operator
from collections.abc import Callable, Collection, Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from typing import Any

from pawlab.support.errors import OptionError
from pawlab.support.words import Named, brief, did_you_mean, listed, tidy

MAX_NAME_LENGTH = 60


def whole_number(what: str, value: Any, low: int, high: int) -> int:
    """The `value` as an int from `low` to `high`, or an OptionError that calls it `what`.

    NumPy integers pass; True and 2.5 do not.
    """
    try:
        if not isinstance(value, bool) and low <= (number := operator.index(value)) <= high:
            return number
    except TypeError:
        pass
    raise OptionError(
        f"{what} must be a whole number from {low:,} to {high:,}, not {brief(value)}."
    )


def true_or_false(what: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise OptionError(f"{what} must be True or False, not {brief(value)}.")


def items_of(what: str, value: object, most: int, example: str) -> list[Any]:
    """The items of a list-like `value`, or an OptionError that calls it `what`.

    It may have `most` items, and no more are read. `example` is a right value, for the error.
    """
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set):
        with suppress(TypeError):  # A NumPy scalar array only claims to be iterable.
            if len(items := list(islice(value, most + 1))) > most:
                raise OptionError(f"{what} can hold at most {most:,} items, and this has more.")
            return items
    raise OptionError(f"{what} must be a list such as {example}, not {brief(value)}.")


def one_of(what: str, value: object, choices: Collection[str]) -> str:
    """Which of the `choices` a `value` names, whatever its case and spaces. Errors say `what`."""
    if isinstance(value, str):
        for choice in choices:
            if tidy(choice) == tidy(value):
                return choice
    allowed = listed(map(repr, choices), "or")
    if isinstance(value, Named):
        raise OptionError(f"The {what} must be {allowed}, not {brief(value)}.")
    near = did_you_mean(value, choices)
    raise OptionError(f"There is no {what} called {brief(value)}{near}: choose {allowed}.")


def known_options(title: str, options: Iterable[str], allowed: Collection[str]) -> None:
    for option in options:
        if option not in allowed:
            raise OptionError(
                f"{title} has no option {brief(option)}{did_you_mean(option, allowed)}: "
                f"its options are {listed(allowed)}."
            )


def person_name(value: object) -> str:
    """A name on one line, otherwise as typed."""
    name = " ".join(value.split()) if isinstance(value, str) else ""
    unprintable = any(ord(c) < 32 or 0xD800 <= ord(c) <= 0xDFFF for c in name)
    if not 0 < len(name) <= MAX_NAME_LENGTH or unprintable:
        raise OptionError(
            f"A name must be text of 1 to {MAX_NAME_LENGTH} printable characters, "
            f"such as 'Mia', not {brief(value)}."
        )
    return name


def accepts(function: Callable[..., object], count: int) -> bool:
    """Whether it can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True
