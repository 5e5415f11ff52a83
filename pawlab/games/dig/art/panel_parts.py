"""The parts of a player's panel."""

from pawlab.drawing.palette import GOLD, INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Drawing, cached_art
from pawlab.drawing.shapes import Text, arc_points, circle, line, placed, polygon, rect, spikes
from pawlab.games.dig.art.dogs import TINTS
from pawlab.games.dig.art.emblems import TONES, badge, bone, emblem
from pawlab.games.dig.art.garden import EARTH, LIGHT_EARTH
from pawlab.games.dig.cards import Bone

HELD_SIZE = _WIDTH, _HEIGHT = 38, 52
_FAINT = "#e0d6c4"
QUIET = "#6a6078"


@cached_art
def frame_art(seat: int, width: float, height: float, header: float, portrait: float) -> Drawing:
    """A panel with a colored header, and so much room at the left for a portrait."""
    corners = arc_points(10, 10, 10, 10, 180, 270) + arc_points(width - 10, 10, 10, 10, 270, 360)
    yield rect(0, 0, width, height, PAPER, radius=10)
    yield polygon([*corners, (width, header), (0, header)], SEAT_COLORS[seat])
    if portrait:
        yield rect(5, 5, portrait - 5, height - 10, TINTS[seat], PAPER, 2, radius=8)
    else:
        yield circle(header / 2 + 2, header / 2, header / 2 - 1.5, TINTS[seat])


@cached_art
def score_art(score: int, in_full: bool) -> Drawing:
    """It ends at the origin."""
    if not in_full:
        yield rect(-26, -8, 26, 16, WHITE, radius=8)
        yield Text(-13, 0.5, str(score), 14, INK)
        return
    yield rect(-54, -10, 54, 20, WHITE, radius=10)
    yield Text(-27, 0.5, str(score), 16, INK, "right")
    yield Text(-24, 2, "pts", 11, QUIET, "left", max_width=20)


@cached_art
def action_art(seat: int, spent: bool) -> Drawing:
    return paw(PAPER, "#b9ad98") if spent else paw(SEAT_COLORS[seat])


@cached_art
def empty_slot_art() -> Drawing:
    ghost = bone(_FAINT, stroke=None)[0]
    yield rect(0, 0, _WIDTH, _HEIGHT, "#f4ecdc", _FAINT, 1.5, radius=6)
    yield from placed([ghost], _WIDTH / 2, _HEIGHT / 2, 0.5, -62)


@cached_art
def held_art(held: Bone) -> Drawing:
    """A bone card in a hand: its face, or its back if the color is hidden."""
    if held.color:
        yield rect(0, 0, _WIDTH, _HEIGHT, TONES[held.color].pale, INK, 1.8, radius=6)
        yield from placed(bone(TONES[held.color].main, 3), _WIDTH / 2, 38.5, 0.52, -16)
        yield from placed(badge(held.color), _WIDTH / 2, 15.5, 0.92)
        return
    yield rect(0, 0, _WIDTH, _HEIGHT, EARTH, INK, 1.8, radius=6)
    yield rect(3.5, 3.5, _WIDTH - 7, _HEIGHT - 7, None, LIGHT_EARTH, 1.4, radius=4)
    if held.scent:
        for i, color in enumerate(held.scent):
            yield from placed(badge(color), 16 + 6 * i, 15.5 + 21 * i, 0.8)
    else:
        yield from placed(bone(width=2.6), _WIDTH / 2, _HEIGHT / 2, 0.58, -62)


@cached_art
def choice_art() -> Drawing:
    """Behind a held bone that may be buried."""
    yield rect(-2, -2, _WIDTH + 4, _HEIGHT + 4, GOLD, GOLD, 2, radius=8)


@cached_art
def bury_art() -> Drawing:
    arrow = [(-1.5, -4.5), (1.5, -4.5), (1.5, 0), (4.5, 0), (0, 5), (-4.5, 0), (-1.5, 0)]
    return [circle(0, 0, 7.5, GOLD, INK, 1.4), polygon(arrow, INK)]


@cached_art
def new_bone_art() -> Drawing:
    """On the corner of a bone that was dug with a full hand."""
    shaft, tip = [(-4, -2.6), (4, -2.6)], [(1.8, -4.8), (4, -2.6), (1.8, -0.4)]
    arrow = [line(shaft, INK, 1.4), line(tip, INK, 1.4)]
    return [circle(0, 0, 8, WHITE, INK, 1.4), *arrow, *placed(arrow, tilt=180)]


@cached_art
def tally_art(color: str, count: int) -> Drawing:
    """A pile for a phone: its emblem and its count, 20 wide."""
    if not count:
        return placed(emblem(color, _FAINT), 6, 0, 0.55)
    return [*placed(badge(color), 6, 0, 0.5), Text(16.5, 0.5, str(count), 11, INK)]


@cached_art
def pile_art(color: str, count: int, worth: int | None) -> Drawing:
    """How many bones of a color were dropped; with a worth, the sum that they make."""
    main, _, pale = TONES[color]
    if not count:
        yield from placed(emblem(color, _FAINT), 11, 0, 0.72)
        return
    text = f"{count}×{worth}" if worth else str(count)
    width = 56 if worth else 39
    yield rect(0, -10, width, 20, pale, main, 1.4, radius=10)
    yield from placed(badge(color), 10, 0, 0.76)
    yield Text((width + 20) / 2, 0.5, text, 13 if worth else 15, INK, max_width=width - 26)


@cached_art
def rosette_art() -> Drawing:
    ribbon = polygon([(2, 8), (11, 33), (15, 26), (23, 27), (13, 4)], "#e8404a", INK, 1.6)
    yield ribbon
    yield from placed([ribbon], mirror=True)
    yield polygon(spikes(0, 0, 20, 16.5, 14), GOLD, INK, 1.6)
    yield circle(0, 0, 12.5, WHITE, INK, 1.4)
    yield polygon(spikes(0, 0, 9.5, 4.4, 5), GOLD, INK, 1.2)
