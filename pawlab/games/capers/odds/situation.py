"""A view boiled down to the counts that a roll's chances depend on."""

from collections import Counter
from typing import NamedTuple

from pawlab.games.capers.view import CapersView, unfinished_view
from pawlab.games.core.options import require_covered


class Situation(NamedTuple):
    """What a seat faces in its current roll, or else in its next one."""

    needed: int
    ranks: int
    unknown: tuple[int, ...]
    """By number: its copies among the unknown cards. Index 0 is unused."""
    remembered: frozenset[int]
    """The numbers that the seat can find face down."""
    face_up: tuple[int, ...]
    flips: tuple[int, ...]
    """The flips to make, one for each face of the die; only one once the die is rolled."""
    collected: int
    """So far in this roll."""
    rolled: bool


def is_waiting(view: CapersView) -> bool:
    """Whether it is another seat's turn."""
    return view.seat not in (None, view.player)


def view_for_odds(value: object) -> CapersView:
    view = unfinished_view(value)
    require_covered("The exact odds", view._options, ("ranks", "copies", "die"))
    return view


def situation_of(value: object) -> Situation:
    view = view_for_odds(value)
    rolled = view.roll is not None and not is_waiting(view)
    face_up = tuple(view.face_up.values())
    cards = len(view.face_down) + len(face_up)
    return Situation(
        needed=view.needed,
        ranks=view.ranks,
        unknown=(0, *view.unknown_counts.values()),
        remembered=frozenset([*view.remembered.values(), *(() if rolled else face_up)]),
        face_up=face_up if rolled else (),
        flips=(view.flips_left,) if rolled else tuple(min(face, cards) for face in view.die),
        collected=view.collected_this_roll if rolled else 0,
        rolled=rolled,
    )


def face_counts(situation: Situation) -> list[tuple[int, int]]:
    """(flips, how many faces give them), fewest flips first."""
    return sorted(Counter(situation.flips).items())
