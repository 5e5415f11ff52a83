"""The boards' cards, dice and bones, made to be read when they are small."""

from functools import cache, lru_cache

from pawlab.diagrams.scene import Icon
from pawlab.drawing.palette import INK, WHITE
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Text, circle, line, placed, rect
from pawlab.games.capers.art.cards import CORNER, back, face, slice_of
from pawlab.games.capers.art.colors import CORAL, CREAM
from pawlab.games.capers.art.die import rolled_die
from pawlab.games.capers.options import RANKS
from pawlab.games.dig.art.emblems import TONES, badge, bone


@lru_cache(maxsize=256, typed=True)
def card_icon(card: object) -> Icon:
    """A Capers card for a number, a bone for one of DIG's colors, and else a plain card."""
    words, blank = str(card), rect(0, 0, 100, 140, CREAM, radius=CORNER)
    if type(card) is int and 0 < card < 100:
        # The board's own number would be too small, so a larger one takes its place.
        scenery = face(card, slice_of(card, RANKS)).elements[:-2]
        number = Text(50, 47, words, 74 if card < 10 else 54, INK)
        art = Art([*scenery, circle(50, 45, 40, WHITE, INK, 3), number])
    elif words == "joker":
        from pawlab.games.capers.art import joker

        art = joker.face()
    elif words in TONES:
        main, _, pale = TONES[words]
        drawing = [*placed(badge(words), 50, 42, 2.6), *placed(bone(main), 50, 106, 1.3, -12)]
        art = Art([rect(0, 0, 100, 140, pale, radius=CORNER), *drawing])
    else:
        size = 74 if len(words) < 2 else max(26, 120 / len(words))
        art = Art([blank, Text(50, 70, words[:12], size, INK, max_width=88)])
    return Icon(f"card {card!r}", art, 100, 140)


@cache
def back_icon() -> Icon:
    return Icon("back", back(), 100, 140)


@cache
def miss_icon() -> Icon:
    cross = [line([(26, y), (74, 140 - y)], CORAL, 16) for y in (46, 94)]
    return Icon("miss", Art([rect(0, 0, 100, 140, CREAM, radius=CORNER), *cross]), 100, 140)


@lru_cache(maxsize=128)
def die_icon(roll: int) -> Icon:
    return Icon(f"die {roll}", Art(placed(rolled_die(roll).elements, 35, 35)), 70, 70)
