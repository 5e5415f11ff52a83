"""A hint, as a table shows it."""

from dataclasses import dataclass

from pawlab.core.moves import Move


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]
    """Equally good moves to point at; none when it is not this seat's move."""
    reason: str
