"""Exact chances for the color of a bone in the yard, by counting the bones that a seat has seen."""

from fractions import Fraction

from pawlab.games.core.options import require_covered
from pawlab.games.dig.cards import COLORS, YARD_SIZE
from pawlab.games.dig.view import DigView, dig_view, known_colors
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from
from pawlab.support.words import spans


def bone_chances(view: DigView, space: int) -> dict[str, Fraction]:
    """Each color's chance of being the color of the bone on a space.

    It counts the seat's hand, the dropped bones, what the seat remembers burying, and the
    scents. Nothing is read into another player's choices.

    Args:
        view: What a player knows, such as `table.game.view()`.
        space: A space that holds a bone: one of `view.bones`.

    Example:
        >>> deal = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]
        >>> view = pawlab.new_game("dig", deal=deal).view()
        >>> pawlab.dig.bone_chances(view, 1)["red"]
        Fraction(2, 3)
    """
    colors = possible_colors(view, bone_space(view, space))
    return {color: Fraction(colors.count(color), len(colors)) for color in COLORS}


@args_from(bone_chances)
def expected_worth(view: DigView, space: int) -> Fraction:
    """The average points for the bone on a space, if it is dropped and no bowl moves.

    Example:
        >>> deal = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]
        >>> view = pawlab.new_game("dig", deal=deal).view()
        >>> pawlab.dig.expected_worth(view, 1)
        Fraction(14, 3)
    """
    chances, worth = bone_chances(view, space), view.worth
    return sum((chances[color] * points for color, points in worth.items()), Fraction(0))


def possible_colors(view: DigView, space: int) -> list[str]:
    """The color of each bone that could be the one on a space. All are equally likely."""
    require_covered("The exact odds", view._options, ("scents", "worth", "actions"))
    if known := known_colors(view).get(space):
        return [known]
    return unseen_colors(view)[view.scents.get(space, ())]


def bone_space(view: DigView, value: object) -> int:
    """The value as the space of a bone."""
    if not dig_view(view).bones:
        raise OptionError(
            "No bone is left in the yard: look at an earlier position, "
            "such as game.after(0).view(), or start a new game."
        )
    space = whole_number("space", value, 0, YARD_SIZE)
    if space in view.bones:
        return space
    places = {at: f"holds the {color} bowl" for color, at in view.bowls.items()}
    there = places.get(space, "is empty" if space else "is the doghouse")
    raise OptionError(
        f"Space {space} {there}, so choose a space with a bone: {spans(view.bones, 'or')}."
    )


def unseen_colors(view: DigView) -> dict[tuple[str, ...], list[str]]:
    """The colors of the unseen bones, by what their backs show; without scents, all under ().

    Bones with the same back are interchangeable, wherever they are: in the yard or in a hand.
    """
    colors: dict[tuple[str, ...], list[str]] = {}
    for bone in view.unknown_cards:
        colors.setdefault(bone.scent, []).append(str(bone.color))
    return colors
