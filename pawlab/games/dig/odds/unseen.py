"""Card counting: which bones a seat can place, and which it has not seen."""

from collections import Counter
from collections.abc import Iterable

from pawlab.games.dig.cards import Bone
from pawlab.games.dig.view import DigView

Scent = tuple[str, ...]


def known_colors(view: DigView) -> dict[int, str]:
    """Space to color, for the bones in the yard that the seat remembers or is looking at."""
    return {**view.remembered, **({view.space: view.found} if view.found else {})}


def placed_bones(view: DigView) -> dict[str, Counter[Bone]]:
    """The bones whose color the seat knows, by where they are."""
    buried = view.remembered.items()
    return {
        "in your hand": Counter(bone for hand in view.hands for bone in hand if bone.color),
        "dropped": Counter(bone for pile in view.dropped for bone in pile),
        "buried by you": Counter(_in_yard(view, buried)),
        "just dug": Counter(_in_yard(view, [(view.space, view.found)] if view.found else [])),
    }


def unseen_colors(view: DigView) -> dict[Scent, list[str]]:
    """The colors of the unseen bones, by what their backs show; without scents, all under ().

    Bones with the same back are interchangeable, wherever they are: in the yard or in a hand.
    """
    unseen = Counter(view.deck)
    for bones in placed_bones(view).values():
        unseen.subtract(bones)
    colors: dict[Scent, list[str]] = {}
    for bone in unseen.elements():
        colors.setdefault(bone.scent, []).append(str(bone.color))
    return colors


def _in_yard(view: DigView, colors: Iterable[tuple[int, str]]) -> list[Bone]:
    return [Bone(color, view.scents.get(space, ())) for space, color in colors]
