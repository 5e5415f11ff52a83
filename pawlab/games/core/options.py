"""Rule options, and declining one that a shortcut does not implement.

The batch, the odds, the solver and the planner each copy some of a game's rules. Each names the
options that it covers, so that a new one is declined until it has been taught there too.
"""

from collections.abc import Collection, Mapping
from typing import Any

from pawlab.support.errors import OptionError
from pawlab.support.words import listed

LUCK = ("deal", "rolls", "deck")
"""The options that prepare a game's luck. They change no rule, and no view holds them."""


class Usual(int):
    """A default that gives way to a table's own number. The same number, if typed, does not."""


def giving_way(options: Mapping[str, Any]) -> dict[str, Any]:
    """A table's options as defaults, so that its `ranks` is no obstacle to `copies=[6, 5, 4]`."""
    return {name: Usual(it) if type(it) is int else it for name, it in options.items()}


class NotCoveredError(OptionError):
    """The game has a rule option that this code does not implement."""


def in_force(options: Any, always: Collection[str]) -> dict[str, Any]:
    """A game's named tuple of options: those in `always`, and any other that is not its default.

    So a new option changes no save, autosave or code of a game that does not use it.
    """
    return {
        name: value
        for name, value in options._asdict().items()
        if name in always or (name not in LUCK and value != options._field_defaults[name])
    }


def not_covered(options: Mapping[str, Any], covered: Collection[str]) -> list[str]:
    """The other rule options, as they would be typed."""
    others = (name for name in options if name not in covered and name not in LUCK)
    return [f"{name}={options[name]!r}" for name in others]


def require_covered(who: str, options: Mapping[str, Any], covered: Collection[str]) -> None:
    if others := not_covered(options, covered):
        raise NotCoveredError(
            f"{who} cannot work out a game with {listed(others)}: "
            "use simulate, or a game without that option."
        )
