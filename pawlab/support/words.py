"""Small helpers for sentences that a learner reads."""

import inspect
import re
import reprlib
from collections.abc import Iterable
from types import ModuleType
from typing import ClassVar

# Control codes, lone surrogates, and the marks that reverse a line's direction.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Named:
    """Too large to quote in a sentence, so `brief` says what it is."""

    _noun: ClassVar[str]
    _way_to_game: ClassVar[str] = "table.game"


class Nameless(str):
    """What a player who gave no name is called, such as "Player 2"."""


class You(Nameless):
    """What a lone person at a table is called. Sentences speak to them, and not of them."""


YOU = You("You")


class _Brief(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        """Python would show a module's path, or a memory address."""
        if isinstance(x, ModuleType):
            return f"the module {x.__name__}"
        if isinstance(x, Named):
            return x._noun
        text = super().repr_instance(x, level)
        if not re.search(r"0x[0-9a-fA-F]+>$", text):
            return text
        if inspect.isroutine(x):
            return f"the function {x.__name__}"
        return f"an object of type {type(x).__name__}"


_BRIEF = _Brief()
_BRIEF.maxstring = _BRIEF.maxother = 60


def ago(milliseconds: int) -> str:
    """An age needs no time zone, which a kernel on a server does not know."""
    for unit, length in (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000)):
        if milliseconds >= length:
            return f"{counted(milliseconds // length, unit)} ago"
    return "just now"


def tidy(text: str) -> str:
    """Text without its case and stray spaces."""
    return " ".join(text.casefold().split())


def printable(text: str) -> str:
    """Text that is safe in a terminal and in a spreadsheet's cell."""
    return _UNPRINTABLE.sub("\ufffd", text)


def brief(value: object) -> str:
    """A value as it would be typed, cut short enough to sit in a sentence."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python refuses to print an integer with thousands of digits.
        return "a huge number"


def way_to_game(value: object) -> str:
    """What to type for a game, for a learner who gave this in its place."""
    return value._way_to_game if isinstance(value, Named) else Named._way_to_game


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """The `items` as words for a sentence, with the `joiner` before the last: '1, 2 and 3'."""
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {joiner} {texts[-1]}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """A `count` with its `noun`: '1 bone', '2 bones'. Give a `plural` that is not just an s."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def spans(numbers: Iterable[int], joiner: str = "and") -> str:
    """'0 to 4, 6 and 9 to 35'."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts: list[object] = []
    for run in runs:
        parts.extend([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run)
    return listed(parts, joiner)


def did_you_mean(text: object, choices: Iterable[str], closeness: float = 0.6) -> str:
    """' (did you mean ...?)' for a near miss, else nothing."""
    import difflib

    if not isinstance(text, str):
        return ""
    by_tidy = {tidy(choice): choice for choice in choices}
    near = difflib.get_close_matches(tidy(text[:100]), by_tidy, n=1, cutoff=closeness)
    return f" (did you mean {by_tidy[near[0]]!r}?)" if near else ""


def conjugated(name: str, base: str) -> str:
    """'roll' for You, and 'rolls' for Mia."""
    return base if isinstance(name, You) else f"{base}s"


def verb(name: str, base: str) -> str:
    """'You roll' or 'Mia rolls'."""
    return f"{name} {conjugated(name, base)}"


def has(name: str) -> str:
    """'You have' or 'Mia has'."""
    return f"{name} {'have' if isinstance(name, You) else 'has'}"


def mid_sentence(name: str) -> str:
    """'you' or 'Mia'."""
    return "you" if isinstance(name, You) else name


def possessive(name: str) -> str:
    """'Your' or "Mia's"."""
    return "Your" if isinstance(name, You) else f"{name}'s"


def a_number(number: int) -> str:
    """'a 7' or 'an 8', for a `number` below a thousand."""
    return f"{'an' if str(number)[0] == '8' or number in (11, 18) else 'a'} {number}"


def no_such_field(thing: object, name: str, subject: str, pronoun: str) -> AttributeError:
    """The error for a mistyped field, which lists the right ones: "A view has", "it has"."""
    if name.startswith("_"):
        return AttributeError(name)
    fields = sorted(known for known in dir(thing) if not known.startswith("_"))
    return AttributeError(
        f"{subject} no {name!r}{did_you_mean(name, fields)}: {pronoun} {', '.join(fields)}."
    )
