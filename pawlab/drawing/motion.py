"""How one picture becomes the next, as data. Times are seconds from the move, at a medium pace."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pawlab.drawing.picture import Art, Box, Picture, Piece
from pawlab.drawing.shapes import Point

Ease = Literal["even", "in", "out", "both"]


class Pose(NamedTuple):
    """Where an actor's pivot is at one time, and how it got there from the pose before."""

    time: float
    x: float
    y: float
    size: float = 1
    width: float = 1
    """Of its size. A card that is turning over narrows to nothing."""
    turn: float = 0
    """Degrees clockwise."""
    opacity: float = 1
    hop: float = 0
    """How high it arches on the way."""
    ease: Ease = "even"


class Actor:
    """Pieces that move as one, above the picture, from their first pose to their last."""

    def __init__(self, pieces: Sequence[Piece], pivot: Point, start: float, layer: int) -> None:
        self.pieces, self.pivot, self.layer = pieces, pivot, layer
        self.poses = [Pose(start, *pivot)]

    @property
    def end(self) -> float:
        return self.poses[-1].time

    def starting(self, at: Point | None = None, **looks: float) -> "Actor":
        """Begin somewhere else, or looking otherwise, than the pieces lie."""
        self.to(0, at, "even", **looks)
        del self.poses[0]
        return self

    def to(
        self, seconds: float, at: Point | None = None, ease: Ease = "both", **looks: float
    ) -> "Actor":
        """Add a pose. What is not named stays as it was."""
        time, x, y, size, width, turn, opacity, _, _ = self.poses[-1]
        kept = {"size": size, "width": width, "turn": turn, "opacity": opacity, "hop": 0} | looks
        x, y = at or (x, y)
        self.poses.append(Pose(time + seconds, x, y, ease=ease, **kept))
        return self

    def rest(self, until: float) -> "Actor":
        return self.to(until - self.end, ease="even") if until > self.end else self

    def vanish(self) -> "Actor":
        """Leave at once. Otherwise it stays a moment, while the picture takes over."""
        return self.to(0, ease="even", opacity=0)


@lru_cache(maxsize=4096)
def box_of(piece: Piece) -> Box:
    return piece.box


def middle(box: Box) -> Point:
    return box.x + box.w / 2, box.y + box.h / 2


def inside(pieces: Iterable[Piece], box: Box) -> list[Piece]:
    """The pieces that are centred in a box, and not much larger."""
    left, top, width, height = box
    found = []
    for piece in pieces:
        x, y, w, h = box_of(piece)
        is_centred = 0 <= x + w / 2 - left < width and 0 <= y + h / 2 - top < height
        if is_centred and w < 1.4 * width and h < 1.4 * height:
            found.append(piece)
    return found


def showing(pieces: Iterable[Piece], arts: Collection[Art]) -> list[Piece]:
    return [piece for piece in pieces if piece.art in arts]


def _joined(boxes: Iterable[Box]) -> list[Box]:
    """Boxes of whole units that hold these with room for soft edges. Near ones become one."""
    apart: list[tuple[int, int, int, int]] = []
    for x, y, w, h in boxes:
        edges = math.floor(x) - 3, math.floor(y) - 3, math.ceil(x + w) + 3, math.ceil(y + h) + 3
        for other in apart[:]:
            (left, top, right, bottom), (x0, y0, x1, y1) = edges, other
            if left < x1 and x0 < right and top < y1 and y0 < bottom:
                apart.remove(other)
                edges = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
        apart.append(edges)
    return [Box(left, top, right - left, bottom - top) for left, top, right, bottom in apart]


class Motion:
    """The new picture shows at once, but for what a game's script delays or hands to an actor."""

    def __init__(self, before: Picture, after: Picture) -> None:
        self.before, self.after = before, after
        old, new = set(before.pieces), set(after.pieces)
        self.gone = [piece for piece in before.pieces if piece not in new]
        self.added = [piece for piece in after.pieces if piece not in old]
        self.changed = self.gone + self.added
        self.actors: list[Actor] = []
        self.arrivals: dict[Piece, float] = {}
        """When pieces of the new picture appear."""
        self.departures: dict[Piece, float] = {}
        """When pieces that are only in the old picture go."""
        self._old, self._new = old, new

    def delay(self, pieces: Iterable[Piece], until: float) -> None:
        """Keep old pieces and withhold new ones. The last word on a piece counts."""
        for piece in pieces:
            times = self.arrivals if piece in self._new else self.departures
            if until > 0 and (piece in self._new or piece in self._old):
                times[piece] = round(until, 2)
            else:
                times.pop(piece, None)

    def actor(
        self, pieces: Sequence[Piece], pivot: Point, start: float = 0, layer: int = 0
    ) -> Actor:
        """Actors of a higher layer are in front, and then those that were made later."""
        actor = Actor(pieces, pivot, start, layer)
        if pieces:
            self.actors.append(actor)
        return actor

    def target(self, key: str) -> Box:
        return next(target.box for target in self.after.targets if target.key == key)

    def patches(self) -> list[tuple[float, Box]]:
        """Where the new picture must be hidden, and until when. The last to go comes first."""
        boxes: dict[float, list[Box]] = {}
        for piece, time in (*self.arrivals.items(), *self.departures.items()):
            boxes.setdefault(time, []).append(box_of(piece))
        return [(time, box) for time in sorted(boxes, reverse=True) for box in _joined(boxes[time])]

    def scenery(self) -> list[Piece]:
        """The new picture's pieces, with the old ones that linger, back to front."""
        if not self.departures:
            return list(self.after.pieces)
        followers: dict[Piece | None, list[Piece]] = {}
        behind = None
        for piece in self.before.pieces:
            if piece in self._new:
                behind = piece
            elif piece in self.departures:
                followers.setdefault(behind, []).append(piece)
        pieces = followers.pop(None, [])
        for piece in self.after.pieces:
            pieces += piece, *followers.pop(piece, ())
        return pieces
