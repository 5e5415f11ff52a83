"""The working behind a bone's odds: the count that a teacher would put on the board."""

from collections.abc import Callable, Iterator

from pawlab.games.dig.cards import COLORS, Bone
from pawlab.games.dig.odds.chances import (
    bone_chances,
    bone_space,
    expected_worth,
    possible_colors,
)
from pawlab.games.dig.view import DigView, known_colors, placed_bones
from pawlab.support.arguments import one_of
from pawlab.support.errors import OptionError
from pawlab.support.shown_working import Line, Working, with_percent
from pawlab.support.signatures import args_from
from pawlab.support.words import listed


@args_from(bone_chances)
def working(question: str | Callable[..., object], view: DigView, space: int) -> Working:
    """The count behind an exact answer, as a teacher would put it on the board.

    Args:
        question: `bone_chances` or `expected_worth`, with no brackets after it.

    Example:
        >>> deal = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]
        >>> view = pawlab.new_game("dig", deal=deal).view()
        >>> pawlab.dig.working(pawlab.dig.bone_chances, view, 1).title
        'The color of the bone on space 1'
    """
    if isinstance(question, DigView):
        raise OptionError("The question comes first: working(dig.bone_chances, view, 7).")
    named = getattr(question, "__name__", question)
    name = one_of("question", named, ("bone_chances", "expected_worth"))
    space = bone_space(view, space)
    subject, lines = "color", list(_count(view, space))
    assumptions = [
        "Every order of the unseen bones is equally likely, in the yard and in other hands.",
        "Nothing is read into another player's choices.",
        "A bone that you buried counts as unseen once you forget it or another dog digs it.",
    ]
    if name == "expected_worth":
        subject, lines = "expected worth", [*lines, *_worth(view, space)]
        assumptions.append("The bone reaches its bowl, and the bowls keep their order.")
    return Working(f"The {subject} of the bone on space {space}", tuple(lines), tuple(assumptions))


def _count(view: DigView, space: int) -> Iterator[Line]:
    unseen = possible_colors(view, space)
    if known := known_colors(view).get(space):
        how = "remember burying" if space in view.remembered else "have just dug"
        yield Line(f"You {how} this bone, so its chance of being {known} is certain", "1")
        return
    scent = view.scents.get(space, ())
    in_game = [bone for bone in view.deck if bone.scent == scent]
    placed = placed_bones(view)
    if scent:
        yield Line(f"Its back shows {listed(scent)}. Bones with that back", str(len(in_game)))
    else:
        yield Line("Bones in this game", str(len(in_game)))
    colors = [color for color in COLORS if Bone(color, scent) in in_game]
    yield Line("Take away those that you have seen")
    for color in colors:
        seen = {where: n for where, bones in placed.items() if (n := bones[Bone(color, scent)])}
        total = sum(bone.color == color for bone in in_game)
        why = f" ({listed(f'{n} {where}' for where, n in seen.items())})" if seen else ""
        left = f"{' − '.join(map(str, [total, *seen.values()]))} = " if seen else ""
        yield Line(f"Unseen {color}{why}", f"{left}{total - sum(seen.values())}", 1)
    yield Line("Unseen bones that this one could be", str(len(unseen)))
    for color, chance in bone_chances(view, space).items():
        if color in colors:
            count = f"{unseen.count(color)}/{len(unseen)}"
            steps = "" if count == str(chance) else f"{count} = "
            yield Line(f"Chance of {color}", steps + with_percent(chance), 1)


def _worth(view: DigView, space: int) -> Iterator[Line]:
    colors = possible_colors(view, space)
    worth = {color: view.worth.get(color, 0) for color in COLORS if color in colors}
    told = (
        f"{color} is worth {points}" if color in view.bowls else f"{color} has no bowl"
        for color, points in worth.items()
    )
    yield Line(f"As the bowls lie, {listed(told)}")
    terms = (f"{colors.count(color)}/{len(colors)} × {points}" for color, points in worth.items())
    mean = expected_worth(view, space)
    sign = "=" if (mean * 100).denominator == 1 else "≈"
    decimal = "" if mean.denominator == 1 else f" {sign} {round(float(mean), 2)}"
    yield Line("Add up chance times worth", f"{' + '.join(terms)} = {mean}{decimal}")
