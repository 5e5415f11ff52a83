"""What the rules do for speed alone. A learner's bot comes through here at every move."""

from bisect import bisect_left
from functools import cache

from pawlab.games.core.moves import Move, numbered_moves


@cache
def _flips_by_text(cards: int) -> dict[str, Move]:
    # Plain strings are looked up faster than moves.
    return {str(move): move for move in numbered_moves("flip", cards)}


class Grid:
    """Which spots are face down, in each form that a bot asks for."""

    def __init__(self, cards: int) -> None:
        self._every_flip = numbered_moves("flip", cards)
        self._spots, self._flips = list(range(cards)), list(self._every_flip)
        self.flips_by_text = _flips_by_text(cards).copy()
        self._texts = tuple(self.flips_by_text)
        self._latest: tuple[Move, ...] = ()

    @property
    def face_down(self) -> tuple[int, ...]:
        return tuple(self._spots)

    @property
    def flips(self) -> tuple[Move, ...]:
        """The move for each face-down spot."""
        self._latest = self._latest or tuple(self._flips)
        return self._latest

    def turn_up(self, spot: int) -> None:
        place = bisect_left(self._spots, spot)
        del self._spots[place], self._flips[place], self.flips_by_text[self._texts[spot]]
        self._latest = ()

    def turn_down(self, spot: int) -> None:
        place, move = bisect_left(self._spots, spot), self._every_flip[spot]
        self._spots.insert(place, spot)
        self._flips.insert(place, move)
        self.flips_by_text[self._texts[spot]] = move
        self._latest = ()
