"""Moves: texts that also know their parts."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from pawlab.support.words import listed, spans, tidy

_MOVE_TEXT = re.compile(r"([a-z]+)(?: ?(-?[0-9]{1,9})| ([a-z]+))?")


class Move(str):
    """A move such as 'flip 14'. It is its own text, so `"roll" in game.legal_moves` works."""

    kind: str
    """The first word: 'flip'."""
    target: Any
    """The number or color that follows it, or None."""

    def __new__(cls, kind: str, target: int | str | None = None) -> "Move":
        move = super().__new__(cls, kind if target is None else f"{kind} {target}")
        move.__dict__.update(kind=kind, target=target)
        return move

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.kind, self.target)


@cache
def numbered_moves(kind: str, count: int) -> tuple[Move, ...]:
    """'flip 0', 'flip 1', ...: built once, since bots ask for them all the time."""
    return tuple(Move(kind, number) for number in range(count))


def read_move(text: str) -> Move | None:
    """The move that a text spells, whether or not a game has it."""
    match = _MOVE_TEXT.fullmatch(tidy(text))
    if match is None:
        return None
    kind, number, word = match.groups()
    return Move(kind, word if number is None else int(number))


def reworded(text: str, wordings: Mapping[str, str]) -> str:
    """The move that the first fitting pattern stands for, or else the text as it was typed."""
    words = tidy(text).strip("'\"“”‘’.! ")
    for pattern, move in wordings.items():
        if match := re.fullmatch(pattern, words):
            return match.expand(move)
    return words if read_move(words) else text


def describe_moves(moves: Iterable[Move]) -> str:
    """Moves in few words: "'move N' (N is 1 to 4), 'dig' or 'end'"."""
    by_kind: dict[str, list[Move]] = {}
    for move in moves:
        by_kind.setdefault(move.kind, []).append(move)
    parts: list[str] = []
    for kind, group in by_kind.items():
        if len(group) > 2 and isinstance(group[0].target, int):
            parts.append(f"'{kind} N' (N is {spans((move.target for move in group), 'or')})")
        else:
            parts.extend(map(repr, group))
    return listed(parts, "or") or "none"
