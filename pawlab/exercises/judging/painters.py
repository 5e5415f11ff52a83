"""Judging a function that paints a board, and showing the card on which it goes wrong."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Art, Box, Picture, Piece, ring
from pawlab.drawing.shapes import Text, polygon, rect
from pawlab.exercises.judging.case_comparison import Case, Fault, first_fault, same, shown
from pawlab.exercises.judging.painted_positions import POSITIONS
from pawlab.exercises.question import Mistake
from pawlab.games.core.marks import PAINTS, Mark, Value, marks_of, paint_value
from pawlab.games.core.view import Staging, View, checked_view, picture_of
from pawlab.support.arguments import items_of, one_of
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

Painter = Callable[[Any, int], Any]
_MOST_VIEWS = 50
_ROUNDINGS = range(2, 8)
"""To how many places a painter may round."""


def paints_like(
    exact: Painter, views: str | Iterable[View] | Callable[[], Iterable[View]]
) -> Callable[[Painter], Fault | None]:
    """A judge for a function that `table.paint` takes. It shows the first card that is wrong.

    `exact(view, spot)` gives the true value, which a painter may round to two places or more.
    `views` lists the positions to try, simplest first, or is a function that makes the list.
    "capers" or "dig" stands for a varied list, seen with a perfect memory.
    The question's `mistakes` are wrong painters.

    Example:
        >>> from pawlab.feedback import paints_like
        >>> def exact(view, spot):
        ...     return pawlab.capers.card_chances(view)[spot][view.needed]
        >>> judge = paints_like(exact, "capers")
        >>> judge(lambda view, spot: 0.5).case
        'For the card at spot 0 your function gives back `0.5`, but it should be about `0.1111`.'
    """
    if not callable(exact):
        raise OptionError(f"exact must be a function of a view and a spot, not {brief(exact)}.")
    if isinstance(views, str):
        views = POSITIONS[one_of("views", views, POSITIONS)]
    return PaintJudge(exact, views if callable(views) else _as_views(views))


def _as_views(given: object) -> list[View]:
    items = items_of("views", given, _MOST_VIEWS, "[game.view()]")
    views = [checked_view(item, View, "") for item in items]  # type: ignore[type-abstract]
    if not any(view.hidden_spots for view in views):
        raise OptionError("views needs a position with something hidden, as in [game.view()].")
    return views


@dataclass(frozen=True, eq=False)
class PaintJudge:
    exact: Painter
    views: list[View] | Callable[[], Iterable[View]]
    mistakes: Sequence[Mistake] = ()
    """Its question gives it these."""

    @cached_property
    def _truths(self) -> list[tuple[Case, Value]]:
        views = _as_views(self.views()) if callable(self.views) else self.views
        cases = [(view, spot) for view in views for spot in view.hidden_spots]
        return [(case, paint_value(self.exact(*case), _place(*case))) for case in cases]

    def __call__(self, function: Painter) -> Fault | None:
        truths = {id(case): truth for case, truth in self._truths}
        pictures: list[Picture] = []
        wrong: object = None

        def complain(case: Case, result: object) -> str | None:
            nonlocal wrong
            if _paints_the_same(result, truths[id(case)]):
                return None
            wrong = result
            return _complaint(result, truths[id(case)])

        def describe(view: View, spot: int) -> str:
            pictures.append(_pointing_at(view, spot, wrong))
            return f"For {_place(view, spot)}"

        cases = [case for case, _ in self._truths]
        fault = first_fault(function, cases, self.mistakes, describe, complain, _paints_the_same)
        return fault and fault._replace(picture=pictures[-1])


def _place(view: View, spot: int) -> str:
    return f"the {view._hidden_thing} at {view._place} {spot}"


def _paints_the_same(result: object, model: object) -> bool:
    try:
        given, right = paint_value(result, ""), paint_value(model, "")
    except OptionError:
        return same(result, model)
    if isinstance(given, float) and isinstance(right, float):
        # Only what has been rounded is let off, so that 4/36 never passes for 4/35.
        places = next((n for n in _ROUNDINGS if round(given, n) == given), None)
        return same(given, right, 0 if places is None else 0.500001 * 10.0**-places)
    return same(False if given is None else given, False if right is None else right)


def _complaint(result: object, truth: Value) -> str:
    """The truth is a decimal, since a fraction's top and bottom would tell how to work it out."""
    is_rounded = isinstance(truth, float) and float(shown(truth)) != truth
    right = f"{'about ' * is_rounded}`{shown(truth)}`"
    if result is None:
        return f"your function gives back nothing. It must `return` its answer, {right}."
    given = f"{'the text ' * isinstance(result, str)}`{shown(result)}`"
    try:
        paint_value(result, "")
    except OptionError:
        return f"your function gives back {given}, but only {PAINTS} can be painted."
    return f"your function gives back {given}, but it should be {right}."


def _pointing_at(view: View, spot: int, result: object) -> Picture:
    """A phone's picture of the board, which can be read in a box of any width."""
    board = picture_of(view, Staging(narrow=True, show_remembered=True))
    target = next(it for it in board.targets if it.key == view._key(spot))
    pieces = _pointer(target.box, board)
    words = f"An arrow points at {_place(view, spot)}"
    with suppress(OptionError):  # The sentence tells of what cannot be painted.
        if mark := marks_of({spot: paint_value(result, "")}, view).get(spot):
            pieces.append(_sticker(mark, target.blank or target.box))
            words += f", painted {mark.said}"
    return replace(board, pieces=(*board.pieces, *pieces), description=f"{words}.\n{view!r}")


def _pointer(box: Box, board: Picture) -> list[Piece]:
    x, y, w, h = box
    outline = [(-3, 0), (13, -13), (13, 13)]  # Any longer, it would hide the next card's number.
    side = 1 if x < board.width / 2 else -1
    arrow = Art([polygon([(side * across, down) for across, down in outline], GOLD, INK, 2.5)])
    frame = Box(x - 4, y - 4, w + 8, h + 8)
    tip = x + w / 2 + side * (w / 2 + 4), y + h / 2
    return [*ring(frame, INK, 5, 8), *ring(frame, GOLD, 3.5, 8), Piece(arrow, *tip)]


def _sticker(mark: Mark, box: Box) -> Piece:
    x, y, w, h = box
    size = min(0.88 * h, 0.48 * w, 0.9 * w / mark.ems)
    words = Text(w / 2, h / 2, mark.label, size, mark.ink)
    return Piece(Art([rect(0, 0, w, h, mark.fill, WHITE, radius=4), words]), x, y)
