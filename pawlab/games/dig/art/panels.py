"""The players' half of the picture: a panel for each seat."""

import math
from collections.abc import Iterator

from pawlab.drawing.lettering import short_name
from pawlab.drawing.palette import GOLD, INK, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.paw_print import paw
from pawlab.drawing.picture import Art, Box, Drawing, Piece, cached_art, ring, text_art
from pawlab.drawing.shapes import Text, arc_points, circle, line, placed, polygon, rect, spikes
from pawlab.games.dig.art.dogs import TINTS, dog_art, head_art
from pawlab.games.dig.art.emblems import TONES, badge, bone, emblem
from pawlab.games.dig.art.garden import EARTH, LIGHT_EARTH
from pawlab.games.dig.cards import COLORS, HAND_SIZE, Bone
from pawlab.games.dig.view import DigView
from pawlab.support.words import counted

_LEAST_CONTENT = 300
_SLOT_WIDTH = 32
_BUTTON_WIDTH = 66
_PAWS_IN_A_ROW, _PAWS_IN_A_HUDDLE = 4, 3
_WIDTH, _HEIGHT = 38, 52
"""Of a held bone's card."""
_FAINT = "#e0d6c4"
_QUIET = "#6a6078"


def _is_low(box: Box) -> bool:
    """A phone's panel has its dropped bones beside the hand, and not under it."""
    return box.h < 80


def _portrait_width(box: Box) -> float:
    return 90 if box.w - _LEAST_CONTENT > 90 else 0


def hand_slot(box: Box, index: int) -> Box:
    """Where a panel shows one held bone. After the hand comes a bone that waits for a swap."""
    inset, pitch, drop, height = (2, _SLOT_WIDTH, 21, 40) if _is_low(box) else (7, 36, 28, 44)
    x = box.x + _portrait_width(box) + inset + pitch * index
    return Box(x, box.y + drop, _SLOT_WIDTH, height)


def hand_button(box: Box) -> Box | None:
    """Where the button that shows a hand goes. On a phone it is in the row under the panels."""
    if _is_low(box):
        return None
    last = hand_slot(box, HAND_SIZE)
    return Box(last.x + last.w + 8, last.y - 1.5, _BUTTON_WIDTH, last.h + 1.5)


def in_slot(art: Art, slot: Box) -> Piece:
    """A held bone's art, as large as its slot allows."""
    scale = (slot.h - 3) / _HEIGHT
    return Piece(art, slot.x + (slot.w - _WIDTH * scale) / 2, slot.y + 1.5, scale)


def player(view: DigView, seat: int, box: Box, has_button: bool) -> Iterator[Piece]:
    x, y, width, height = box
    portrait, header = _portrait_width(box), 20 if _is_low(box) else 26
    to_move = seat == view.player and not view.is_over
    yield Piece(_frame_art(seat, width, height, header, portrait), x, y)
    if to_move or seat in view.winners:
        yield from ring(Box(x - 3, y - 3, width + 6, height + 6), GOLD, 4, 13)
    if portrait:
        yield Piece(dog_art(seat), x + 2.5 + portrait / 2, y + 85, 0.72)
    else:
        yield Piece(head_art(seat), x + header / 2 + 2, y + 0.57 * header, header / 84)
    is_small = width < 200
    score = score_art(view.scores[seat], in_full=not is_small)
    indent = portrait + 9 if portrait else header + 5
    room, size = width - indent - score.box.w - 7, 13 if _is_low(box) else 16
    name = text_art(short_name(view.names[seat], room, size), size, WHITE, room, "left")
    yield Piece(name, x + indent, y + header / 2)
    yield Piece(score, x + width - 4, y + header / 2)
    yield from _hand(view, seat, box)
    spare = hand_slot(box, HAND_SIZE)
    swapping = to_move and view.must_swap
    if swapping:
        found = Bone(view.found, view.scents.get(view.dogs[seat], ()))
        yield in_slot(held_art(found), spare._replace(x=spare.x + 4))
        yield Piece(_new_bone_art(), spare.x + 3, spare.y + spare.h / 2, 0.9)
    elif seat in view.winners and not is_small:
        yield Piece(rosette_art(), spare.x + 22, spare.y + 16, 0.7)
    elif to_move and not is_small:
        yield from _actions(view, seat, spare, in_full=not has_button and not _is_low(box))
    if not (swapping and is_small):
        yield from _dropped(view, seat, box, is_small)


def _hand(view: DigView, seat: int, box: Box) -> Iterator[Piece]:
    hand = view.hands[seat]
    choosing = view.must_swap and seat == view.player == view.seat
    for index in range(HAND_SIZE):
        slot = hand_slot(box, index)
        if choosing:
            yield in_slot(_choice_art(), slot)
        yield in_slot(held_art(hand[index]) if index < len(hand) else _empty_slot_art(), slot)
        if choosing:
            yield Piece(_bury_art(), slot.x + slot.w - 7, slot.y + slot.h - 7, 0.85)


def _actions(view: DigView, seat: int, slot: Box, in_full: bool) -> Iterator[Piece]:
    """A paw for each action: in rows with a caption, or huddled in the slot if they fit there."""
    count, left = view.actions_per_turn, view.actions_left
    paws = [_action_art(seat, spent=action >= left) for action in range(count)]
    if in_full:
        rows, size = (1, 1) if count <= _PAWS_IN_A_ROW else (2, 0.6)
        across = math.ceil(count / rows)
        for action, art in enumerate(paws):
            row, column = divmod(action, across)
            x, y = 26 * size * (column - (across - 1) / 2), 15 * (row - (rows - 1) / 2)
            yield Piece(art, slot.x + 52 + x, slot.y + 15 + y, size)
        caption = f"{counted(left, 'action')} left"
        yield Piece(text_art(caption, 11.5, _QUIET, 80), slot.x + 52, slot.y + 36)
    elif count <= _PAWS_IN_A_HUDDLE:
        for action, art in enumerate(paws):
            yield Piece(art, slot.x + 9 + 9 * action, slot.y + 29 - 17 * (action % 2), 0.72)
    else:
        yield Piece(paws[0], slot.x + 18, slot.y + 12, 0.72)
        yield Piece(text_art(f"×{left}", 13, INK, _SLOT_WIDTH), slot.x + 18, slot.y + 30)


def _dropped(view: DigView, seat: int, box: Box, is_small: bool) -> Iterator[Piece]:
    colors = [bone.color for bone in view.dropped[seat]]
    if _is_low(box):
        pitch, across = (21 if is_small else 60), 3
        x, y = box.x + box.w - across * pitch - 1, box.y + 31
    else:
        portrait, across = _portrait_width(box), len(COLORS)
        pitch = min(int(box.w - portrait - 10) // across, 64)
        x, y = box.x + portrait + 7, box.y + 84.5
    worth = view.worth if pitch >= 60 else {}
    for i, color in enumerate(COLORS):
        count = colors.count(color)
        art = tally_art(color, count) if is_small else pile_art(color, count, worth.get(color))
        yield Piece(art, x + i % across * pitch, y + i // across * 20)


@cached_art
def _frame_art(seat: int, width: float, height: float, header: float, portrait: float) -> Drawing:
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
    wider = 11 * max(0, len(str(score)) - 2)
    if not in_full:
        yield rect(-26 - wider, -8, 26 + wider, 16, WHITE, radius=8)
        yield Text(-13 - wider / 2, 0.5, str(score), 14, INK)
        return
    yield rect(-54 - wider, -10, 54 + wider, 20, WHITE, radius=10)
    yield Text(-27, 0.5, str(score), 16, INK, "right")
    yield Text(-24, 2, "pts", 11, _QUIET, "left", max_width=20)


@cached_art
def _action_art(seat: int, spent: bool) -> Drawing:
    return paw(PAPER, "#b9ad98") if spent else paw(SEAT_COLORS[seat])


@cached_art
def _empty_slot_art() -> Drawing:
    ghost, _ = bone(_FAINT, stroke=None)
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
def _choice_art() -> Drawing:
    """Behind a held bone that may be buried."""
    yield rect(-2, -2, _WIDTH + 4, _HEIGHT + 4, GOLD, GOLD, 2, radius=8)


@cached_art
def _bury_art() -> Drawing:
    arrow = [(-1.5, -4.5), (1.5, -4.5), (1.5, 0), (4.5, 0), (0, 5), (-4.5, 0), (-1.5, 0)]
    return [circle(0, 0, 7.5, GOLD, INK, 1.4), polygon(arrow, INK)]


@cached_art
def _new_bone_art() -> Drawing:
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
    text, width, size = (str(count), 39, 15) if worth is None else (f"{count}×{worth}", 56, 13)
    yield rect(0, -10, width, 20, pale, main, 1.4, radius=10)
    yield from placed(badge(color), 10, 0, 0.76)
    yield Text((width + 20) / 2, 0.5, text, size, INK, max_width=width - 26)


@cached_art
def rosette_art() -> Drawing:
    ribbon = polygon([(2, 8), (11, 33), (15, 26), (23, 27), (13, 4)], "#e8404a", INK, 1.6)
    yield ribbon
    yield from placed([ribbon], mirror=True)
    yield polygon(spikes(0, 0, 20, 16.5, 14), GOLD, INK, 1.6)
    yield circle(0, 0, 12.5, WHITE, INK, 1.4)
    yield polygon(spikes(0, 0, 9.5, 4.4, 5), GOLD, INK, 1.2)
