"""Passing: spending the rest of a roll on seen cards, and collecting none.

That leaves the table as it was, so a position's value depends on itself. Both functions solve that
exactly, and give the value of rolling and the value of ending the turn.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from pawlab.games.capers.solver.model import Values
from pawlab.support.lazy import np

if TYPE_CHECKING:
    from numpy.typing import NDArray

ROUNDING = 1e-13


class Face(NamedTuple):
    """One result of the die, in each of many positions."""

    chance: float
    value: Values
    """Of the best way to see or collect something."""
    can_pass: "NDArray[np.bool_]"


Settle = Callable[[list[Face], list[Face]], tuple[Values, Values]]
"""From the faces of the mover and of the rival."""


def alone(faces: list[Face]) -> tuple[Values, Values]:
    """Passing costs a turn. Each round passes on more faces, until nothing is gained."""
    value = _mean(faces)
    for _ in faces:
        passes = _gains(faces, value + 1)
        if not any(where.any() for where in passes):
            break
        played, passed = _parts(faces, passes)
        value = (played + passed) / (1 - passed)
    return value, value + 1


def with_rival(mine: list[Face], theirs: list[Face]) -> tuple[Values, Values]:
    """Passing hands the table to the rival, who may hand it back. Values are chances of losing."""
    value, rivals = _mean(mine), _mean(theirs)
    tempted = np.flatnonzero(np.any([*_gains(mine, 1 - rivals), *_gains(theirs, 1 - value)], 0))
    if len(tempted):
        value[tempted], rivals[tempted] = _settled(_only(mine, tempted), _only(theirs, tempted))
    return value, 1 - rivals


def counting_turns(mine: list[Face], theirs: list[Face]) -> tuple[Values, Values]:
    """For two who never pass. Values are the turns of both that are still to begin."""
    return _mean(mine), 1 + _mean(theirs)


def _settled(mine: list[Face], theirs: list[Face]) -> tuple[Values, Values]:
    """Find the faces that each passes on, which leaves two linear equations."""
    played, passed = _parts(mine, _passes(mine, theirs))
    they_played, they_passed = _parts(theirs, _passes(theirs, mine))
    # In a standoff even the best roll of each is no better than letting the other play theirs.
    # Passing for ever is half a win, so only a player who can get more than that gives way.
    my_best, their_best = _best_if_free_to_wait(mine), _best_if_free_to_wait(theirs)
    standoff = my_best + their_best >= 1 - ROUNDING
    moves_on = np.where(standoff, 1, 1 - passed * they_passed)
    value = (played + passed * (1 - they_played - they_passed)) / moves_on
    value = np.where(standoff, np.minimum(np.maximum(0.5, 1 - their_best), my_best), value)
    return value, _with_passing(theirs, 1 - value)


def _passes(mine: list[Face], theirs: list[Face]) -> list[Any]:
    """For each face, where passing is better than playing it.

    Suppose that passing is worth just what the face is, and go once round the table. That moves
    the guess toward the true worth and never past it, so its direction is the answer.
    """
    guesses = (1 - _with_passing(theirs, 1 - _with_passing(mine, face.value)) for face in mine)
    return [face.can_pass & (guess < face.value) for face, guess in zip(mine, guesses, strict=True)]


def _with_passing(faces: list[Face], passing: Values) -> Any:
    """The value of rolling, given that of passing."""
    return sum(
        chance * np.where(can_pass, np.minimum(value, passing), value)
        for chance, value, can_pass in faces
    )


def _best_if_free_to_wait(faces: list[Face]) -> Any:
    return np.min([np.where(face.can_pass, face.value, -np.inf) for face in faces], 0)


def _mean(faces: list[Face]) -> Any:
    return sum(face.chance * face.value for face in faces)


def _gains(faces: list[Face], passing: Values) -> list[Any]:
    return [face.can_pass & (face.value > passing) for face in faces]


def _parts(faces: list[Face], passes: list[Any]) -> tuple[Any, Any]:
    """What the faces that are played add to the value, and the chance of the others."""
    pairs = list(zip(faces, passes, strict=True))
    played = sum(face.chance * np.where(where, 0, face.value) for face, where in pairs)
    return played, sum(face.chance * where for face, where in pairs)


def _only(faces: list[Face], where: "NDArray[np.intp]") -> list[Face]:
    return [Face(chance, value[where], can_pass[where]) for chance, value, can_pass in faces]
