"""A view as numbers from 0 to 1, and moves as numbered actions. The viewer's seat comes first."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import Move, numbered_moves
from pawlab.games.core.view import View
from pawlab.games.dig.cards import BONES_PER_COLOR, COLORS, HAND_SIZE
from pawlab.games.dig.rules import DIG, DROP, END, MOVES, STALL_ROUNDS, SWAPS
from pawlab.games.dig.view import DigView, known_colors

Observation = dict[str, NDArray[Any]]
_Parts = list[Sequence[float]]


def observation_of(view: View) -> Observation:
    legal = set(view.legal_moves)
    parts = [*_parts_of(view), [seat == view.player for seat in _seats(view)]]
    return {
        "observation": np.concatenate(parts, dtype=np.float32),
        "action_mask": np.array([move in legal for move in actions_of(view)], np.int8),
    }


@singledispatch
def actions_of(view: View) -> tuple[Move, ...]:
    """Every move that is ever a choice."""
    raise NotImplementedError


@singledispatch
def _parts_of(view: View) -> _Parts:
    raise NotImplementedError


def _seats(view: View) -> list[int]:
    own, seats = view.player if view.seat is None else view.seat, len(view.names)
    return [(own + later) % seats for later in range(seats)]


def _marked(size: int, places: Iterable[int]) -> list[float]:
    row = [0.0] * size
    for place in places:
        row[place] = 1.0
    return row


@actions_of.register
def _flips(view: CapersView) -> tuple[Move, ...]:
    return numbered_moves("flip", len(view.deck))


@_parts_of.register
def _capers(view: CapersView) -> _Parts:
    cards, ranks, rolls = len(view.deck), view.ranks, max(view.die) + 1
    known = {**view.remembered, **view.face_up}
    return [
        _marked(cards, view.face_down),
        _marked(cards, view.face_up),
        _marked(cards * ranks, (spot * ranks + rank - 1 for spot, rank in known.items())),
        [count / cards for count in view.unknown_counts.values()],
        *(_marked(ranks + 1, [view.scores[seat]]) for seat in _seats(view)),
        _marked(rolls, [view.flips_left]),
    ]


@actions_of.register
def _dig_moves(view: DigView) -> tuple[Move, ...]:
    return (*MOVES, DIG, DROP, END, *SWAPS.values())


@_parts_of.register
def _dig(view: DigView) -> _Parts:
    spaces, known = len(MOVES), known_colors(view)
    parts: _Parts = [_marked(spaces, view.bones)]
    for color in COLORS:
        parts += [
            _marked(spaces, (space for bowl, space in view.bowls.items() if bowl == color)),
            _marked(spaces, (space for space, bone in known.items() if bone == color)),
            _marked(spaces, (space for space, scent in view.scents.items() if color in scent)),
        ]
    for seat in _seats(view):
        hand, pile = view.hands[seat], view.dropped[seat]
        parts += [
            _marked(spaces, [view.dogs[seat]]),
            _marked(HAND_SIZE + 1, [len(hand)]),
            [sum(bone.color == color for bone in hand) / HAND_SIZE for color in COLORS],
            [sum(color in bone.scent for bone in hand) / HAND_SIZE for color in COLORS],
            [sum(bone.color == color for bone in pile) / BONES_PER_COLOR for color in COLORS],
        ]
    quiet = view.quiet_turns / (STALL_ROUNDS * len(view.names))
    actions_left = _marked(view.actions_per_turn + 1, [view.actions_left])
    return [*parts, actions_left, [view.must_swap, min(quiet, 1)]]
