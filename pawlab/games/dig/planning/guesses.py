"""Guesses at the hidden bones: whole positions that a view cannot tell from the real one."""

from collections.abc import Iterator
from itertools import count

from pawlab.games.core.randomness import Stream
from pawlab.games.dig.cards import COLORS, YARD_SIZE
from pawlab.games.dig.odds.unseen import known_colors, unseen_colors
from pawlab.games.dig.planning.fast_rules import NO_BOWL, FastPosition
from pawlab.games.dig.view import DigView

_NUMBERS: dict[str | None, int] = {color: number for number, color in enumerate(COLORS)}


def guesses(view: DigView) -> Iterator[FastPosition]:
    """Endless guesses, each as likely as the odds say. The same view gives the same guesses."""
    known = known_colors(view)
    colors = [_NUMBERS.get(known.get(space), 0) for space in range(YARD_SIZE + 1)]
    hands = [[_NUMBERS.get(bone.color, 0) for bone in hand] for hand in view.hands]
    model = FastPosition(
        colors,
        sum(1 << space for space in view.bones),
        [view.bowls.get(color, NO_BOWL) for color in COLORS],
        list(view.dogs),
        hands,
        [tuple(_NUMBERS[bone.color] for bone in pile) for pile in view.dropped],
        view.player,
        view.actions_left,
    )
    pools = {
        scent: [_NUMBERS[color] for color in unseen]
        for scent, unseen in unseen_colors(view).items()
    }
    blanks = [(colors, at, view.scents.get(at, ())) for at in view.bones if at not in known]
    for hand, bones in zip(hands, view.hands, strict=True):
        blanks += [(hand, at, bone.scent) for at, bone in enumerate(bones) if not bone.color]
    # Names are left out, so that renaming a player does not change a seeded game.
    stream = Stream(repr((colors, view.bones, model.bowls, view.dogs, hands, model.piles)), "guess")
    for guess in count():
        # 128 bits are ample for the 20! orders of a whole deck.
        luck = stream.bits(2 * guess) << 64 | stream.bits(2 * guess + 1)
        left = {scent: pool[:] for scent, pool in pools.items()}
        for place, at, scent in blanks:
            luck, pick = divmod(luck, len(left[scent]))
            place[at] = left[scent].pop(pick)
        yield model.copy()
