"""The players' half of the picture: a panel for each seat."""

from collections.abc import Iterator

from pawlab.dig.art import panel_parts
from pawlab.dig.art.dogs import dog_art, head_art
from pawlab.dig.cards import ACTIONS, COLORS, HAND_SIZE, Bone
from pawlab.dig.view import DigView
from pawlab.drawing.palette import GOLD
from pawlab.drawing.picture import Box, Piece
from pawlab.drawing.rings import ring

_LEAST_CONTENT = 226
_SLOT_PITCH = 44


def _portrait_width(box: Box) -> float:
    spare = box.w - _LEAST_CONTENT
    return min(spare, 116) if spare > 60 else 0


def hand_slot(box: Box, index: int) -> Box:
    """Where a panel shows one held bone."""
    left = box.x + _portrait_width(box) + 10
    return Box(left + _SLOT_PITCH * index, box.y + 40, *panel_parts.HELD_SIZE)


def player(view: DigView, seat: int, box: Box) -> Iterator[Piece]:
    x, y, width, height = box
    portrait = _portrait_width(box)
    to_move = seat == view.player and not view.is_over
    yield Piece(panel_parts.frame_art(seat, width, portrait), x, y)
    if to_move or seat in view.winners:
        yield from ring(Box(x - 3, y - 3, width + 6, height + 6), GOLD, 4, 15)
    if portrait:
        size = min(0.92, (portrait - 8) / 92)
        yield Piece(dog_art(seat), x + 3 + portrait / 2, y + 62 + 50 * size, size)
    else:
        yield Piece(head_art(seat), x + 23, y + 19.5, 0.39)
    indent = portrait + 11 if portrait else 46
    yield Piece(panel_parts.name_art(view.names[seat], width - indent - 72), x + indent, y + 17.5)
    yield Piece(panel_parts.score_art(view.scores[seat]), x + width - 6, y + 17)
    yield from _hand(view, seat, box)
    left = hand_slot(box, HAND_SIZE).x
    middle = (left + x + width - 6) / 2
    if seat in view.winners:
        yield Piece(panel_parts.rosette_art(), middle, y + 59, 0.98)
    elif to_move and view.must_swap:
        yield from _new_bone(view, left, y + 40)
    elif to_move:
        for action in range(ACTIONS):
            spent = action >= view.actions_left
            yield Piece(
                panel_parts.action_art(seat, spent), middle + 26 * (action - 1), y + 58, 1.02
            )
        actions = "action" if view.actions_left == 1 else "actions"
        yield Piece(panel_parts.caption_art(f"{view.actions_left} {actions} left"), middle, y + 81)
    yield from _dropped(view, seat, x + portrait + 9, y + 108, width - portrait - 14)


def _hand(view: DigView, seat: int, box: Box) -> Iterator[Piece]:
    hand = view.hands[seat]
    choosing = view.must_swap and seat == view.player == view.seat
    for index in range(HAND_SIZE):
        x, y, width, height = hand_slot(box, index)
        if choosing:
            yield Piece(panel_parts.choice_art(), x, y)
        yield Piece(
            panel_parts.held_art(hand[index])
            if index < len(hand)
            else panel_parts.empty_slot_art(),
            x,
            y,
        )
        if choosing:
            yield Piece(panel_parts.bury_art(), x + width - 6, y + height - 6)


def _new_bone(view: DigView, x: float, y: float) -> Iterator[Piece]:
    found = Bone(view.found, view.scents.get(view.dogs[view.player], ()))
    yield Piece(panel_parts.swap_art(), x + 14, y + 19)
    yield Piece(panel_parts.caption_art("swap"), x + 14, y + 39)
    yield Piece(panel_parts.held_art(found), x + 36, y)


def _dropped(view: DigView, seat: int, x: float, y: float, room: float) -> Iterator[Piece]:
    pitch = min(room / len(COLORS), 64)
    worth = view.worth if pitch >= 60 else {}
    colors = [bone.color for bone in view.dropped[seat]]
    for i, color in enumerate(COLORS):
        yield Piece(
            panel_parts.pile_art(color, colors.count(color), worth.get(color)), x + i * pitch, y
        )
