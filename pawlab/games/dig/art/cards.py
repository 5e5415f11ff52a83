"""The 30 cards, for print. Each has its origin at the top left."""

from functools import cache

from pawlab.drawing.palette import INK, PAPER, SEAT_COLORS, SHADOW, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Drawing
from pawlab.drawing.shapes import Text, circle, ellipse, placed, rect
from pawlab.games.dig.art import garden
from pawlab.games.dig.art.dogs import BREEDS, TINTS, dog
from pawlab.games.dig.art.emblems import TONES, badge, bone, bowl, scent_pair
from pawlab.games.dig.cards import Bone, YardCard, full_deck
from pawlab.support.words import listed

CARD_SIZE = WIDTH, HEIGHT = 100, 140
_MIDDLE = WIDTH / 2


def _card(field: str, drawing: Drawing, title: str, band: str = INK, ink: str = WHITE) -> Art:
    """A white margin forgives a crooked cut."""
    paper = rect(0, 0, WIDTH, HEIGHT, WHITE, INK, 0.4, radius=7)
    ground = rect(5, 5, WIDTH - 10, HEIGHT - 10, field, INK, 1, radius=5)
    label = rect(11, 113, WIDTH - 22, 16, band, INK, 1, radius=8)
    words = Text(_MIDDLE, 121.2, title, 9.5, ink, max_width=WIDTH - 32)
    return Art([paper, ground, *drawing, label, words])


def _face(card: YardCard) -> Art:
    color = str(card.color)
    main, dark, pale = TONES[color]
    band = (main, INK) if color == "yellow" else (dark, WHITE)
    corner = placed(badge(color), 21, 21, 0.9)
    if isinstance(card, Bone):
        drawing = [circle(_MIDDLE, 67, 35, WHITE), *placed(bone(main, 1.5), _MIDDLE, 67, 1.2, -35)]
        drawing += [*corner, *placed(badge(color), 79, 97, 0.9)]
        return _card(pale, drawing, f"{color} bone", *band)
    drawing = [*corner, ellipse(_MIDDLE, 86, 41, 6, SHADOW)]
    drawing += placed(bowl(color), _MIDDLE, 86, 0.95)
    for y, words in ((100, "Nearest the doghouse: 5,"), (107, "then 4, 3, 2, 1")):
        drawing.append(Text(_MIDDLE, y, words, 5.6, INK, max_width=82))
    return _card(pale, drawing, f"{color} bowl", *band)


@cache
def _bone_back(scent: tuple[str, ...]) -> Art:
    """Made from the scent alone, so it cannot tell the color."""
    tufts = ((36, 108), (68, 109), (16, 58), (86, 48))
    drawing = [element for x, y in tufts for element in placed(garden.tuft(0, 0), x, y, 0.7)]
    drawing += placed(garden.mound(()), _MIDDLE, 96, 0.95)
    if scent:
        drawing += placed(scent_pair(scent, 28), _MIDDLE, 26, 1.15)
    else:
        drawing += [circle(_MIDDLE, 27, 14, PAPER, INK, 1.4), Text(_MIDDLE, 27.5, "?", 20, INK)]
    return _card(garden.LAWN, drawing, listed(scent, "or") or "buried bone")


@cache
def _plain_back() -> Art:
    disc = circle(_MIDDLE, 60, 33, PAPER, INK, 1.4)
    return _card(garden.SAND, [disc, *placed(paw(garden.EARTH), _MIDDLE, 60, 2.2)], "DIG")


def _dog_face(seat: int) -> Art:
    drawing = [ellipse(_MIDDLE, 104, 32, 5, SHADOW), *placed(dog(seat), _MIDDLE, 104, 0.86)]
    return _card(TINTS[seat], drawing, BREEDS[seat], SEAT_COLORS[seat])


def _doghouse_face() -> Art:
    lawn = rect(5.5, 80, WIDTH - 11, 45, garden.LAWN)
    foot = rect(5.5, 100, WIDTH - 11, 34.5, garden.LAWN, radius=4.5)
    house = placed(garden.doghouse(), _MIDDLE, 98, 0.62)
    return _card(garden.SKY, [lawn, foot, *house], "doghouse")


def printed_cards(scents: bool = False) -> list[tuple[Art, Art]]:
    """(face, back) for the 20 bones, the 5 bowls, the 4 dogs and the doghouse."""
    yard = [
        (_face(card), _bone_back(card.scent) if isinstance(card, Bone) else _plain_back())
        for card in full_deck(scents)
    ]
    others = [*map(_dog_face, range(len(BREEDS))), _doghouse_face()]
    return [*yard, *((face, _plain_back()) for face in others)]
