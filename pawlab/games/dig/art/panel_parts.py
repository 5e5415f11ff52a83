"""The parts of a player's panel."""

from functools import cache

from pawlab.drawing.palette import GOLD, INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import (
    Element,
    Text,
    arc_points,
    circle,
    line,
    placed,
    polygon,
    rect,
    spikes,
)
from pawlab.games.dig.art.dogs import TINTS
from pawlab.games.dig.art.emblems import TONES, badge, bone, emblem
from pawlab.games.dig.art.garden import EARTH, LIGHT_EARTH
from pawlab.games.dig.cards import Bone

HELD_SIZE = 38, 52
_FAINT = "#e0d6c4"
QUIET = "#6a6078"


@cache
def frame_art(seat: int, width: float, height: float, header: float, portrait: float) -> Art:
    """A panel with a colored header, and so much room at the left for a portrait."""
    band = [
        *arc_points(10, 10, 10, 10, 180, 270),
        *arc_points(width - 10, 10, 10, 10, 270, 360),
        (width, header),
        (0, header),
    ]
    elements: list[Element] = [
        rect(0, 0, width, height, PAPER, radius=10),
        polygon(band, SEAT_COLORS[seat]),
    ]
    if portrait:
        elements.append(rect(5, 5, portrait - 5, height - 10, TINTS[seat], PAPER, 2, radius=8))
    else:
        elements.append(circle(header / 2 + 2, header / 2, header / 2 - 1.5, TINTS[seat]))
    return Art(elements)


@cache
def score_art(score: int, in_full: bool) -> Art:
    """It ends at the origin."""
    if not in_full:
        return Art([rect(-26, -8, 26, 16, WHITE, radius=8), Text(-13, 0.5, str(score), 14, INK)])
    return Art(
        [
            rect(-54, -10, 54, 20, WHITE, radius=10),
            Text(-27, 0.5, str(score), 16, INK, "right"),
            Text(-24, 2, "pts", 11, QUIET, "left", max_width=20),
        ]
    )


@cache
def action_art(seat: int, spent: bool) -> Art:
    return Art(paw(PAPER, "#b9ad98") if spent else paw(SEAT_COLORS[seat]))


@cache
def empty_slot_art() -> Art:
    width, height = HELD_SIZE
    ghost = bone(_FAINT, stroke=None)[0]
    return Art(
        [
            rect(0, 0, width, height, "#f4ecdc", _FAINT, 1.5, radius=6),
            *placed([ghost], width / 2, height / 2, 0.5, -62),
        ]
    )


@cache
def held_art(held: Bone) -> Art:
    """A bone card in a hand: its face, or its back if the color is hidden."""
    width, height = HELD_SIZE
    if held.color:
        return Art(
            [
                rect(0, 0, width, height, TONES[held.color].pale, INK, 1.8, radius=6),
                *placed(bone(TONES[held.color].main, 3), width / 2, 38.5, 0.52, -16),
                *placed(badge(held.color), width / 2, 15.5, 0.92),
            ]
        )
    elements: list[Element] = [
        rect(0, 0, width, height, EARTH, INK, 1.8, radius=6),
        rect(3.5, 3.5, width - 7, height - 7, None, LIGHT_EARTH, 1.4, radius=4),
    ]
    if held.scent:
        for i, color in enumerate(held.scent):
            elements += placed(badge(color), 16 + 6 * i, 15.5 + 21 * i, 0.8)
    else:
        elements += placed(bone(width=2.6), width / 2, height / 2, 0.58, -62)
    return Art(elements)


@cache
def choice_art() -> Art:
    """Behind a held bone that may be buried."""
    width, height = HELD_SIZE
    return Art([rect(-2, -2, width + 4, height + 4, GOLD, GOLD, 2, radius=8)])


@cache
def bury_art() -> Art:
    return Art(
        [
            circle(0, 0, 7.5, GOLD, INK, 1.4),
            polygon(
                [(-1.5, -4.5), (1.5, -4.5), (1.5, 0), (4.5, 0), (0, 5), (-4.5, 0), (-1.5, 0)], INK
            ),
        ]
    )


@cache
def new_bone_art() -> Art:
    """On the corner of a bone that was dug with a full hand."""
    arrow = [
        line([(-4, -2.6), (4, -2.6)], INK, 1.4),
        line([(1.8, -4.8), (4, -2.6), (1.8, -0.4)], INK, 1.4),
    ]
    return Art([circle(0, 0, 8, WHITE, INK, 1.4), *arrow, *placed(arrow, tilt=180)])


@cache
def tally_art(color: str, count: int) -> Art:
    """A pile for a phone: its emblem and its count, 20 wide."""
    if not count:
        return Art(placed(emblem(color, _FAINT), 6, 0, 0.55))
    return Art([*placed(badge(color), 6, 0, 0.5), Text(16.5, 0.5, str(count), 11, INK)])


@cache
def pile_art(color: str, count: int, worth: int | None) -> Art:
    """How many bones of a color were dropped; with a worth, the sum that they make."""
    main, _, pale = TONES[color]
    if not count:
        return Art(placed(emblem(color, _FAINT), 11, 0, 0.72))
    text = f"{count}×{worth}" if worth else str(count)
    width = 56 if worth else 39
    return Art(
        [
            rect(0, -10, width, 20, pale, main, 1.4, radius=10),
            *placed(badge(color), 10, 0, 0.76),
            Text((width + 20) / 2, 0.5, text, 13 if worth else 15, INK, max_width=width - 26),
        ]
    )


@cache
def rosette_art() -> Art:
    ribbon = polygon([(2, 8), (11, 33), (15, 26), (23, 27), (13, 4)], "#e8404a", INK, 1.6)
    return Art(
        [
            ribbon,
            *placed([ribbon], mirror=True),
            polygon(spikes(0, 0, 20, 16.5, 14), GOLD, INK, 1.6),
            circle(0, 0, 12.5, WHITE, INK, 1.4),
            polygon(spikes(0, 0, 9.5, 4.4, 5), GOLD, INK, 1.2),
        ]
    )
