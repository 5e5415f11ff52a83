"""The players' half of the picture: a panel for each seat."""

from collections.abc import Iterator

from pawlab.drawing.lettering import short_name
from pawlab.drawing.palette import GOLD, WHITE
from pawlab.drawing.picture import Art, Box, Piece, text_art
from pawlab.drawing.rings import ring
from pawlab.games.dig.art import panel_parts
from pawlab.games.dig.art.dogs import dog_art, head_art
from pawlab.games.dig.cards import ACTIONS, COLORS, HAND_SIZE, Bone
from pawlab.games.dig.view import DigView
from pawlab.support.words import counted

_LEAST_CONTENT = 300
_SLOT_WIDTH = 32
_BUTTON_WIDTH = 66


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
    width, height = panel_parts.HELD_SIZE
    scale = (slot.h - 3) / height
    return Piece(art, slot.x + (slot.w - width * scale) / 2, slot.y + 1.5, scale)


def player(view: DigView, seat: int, box: Box, has_button: bool) -> Iterator[Piece]:
    x, y, width, height = box
    portrait, header = _portrait_width(box), 20 if _is_low(box) else 26
    to_move = seat == view.player and not view.is_over
    yield Piece(panel_parts.frame_art(seat, width, height, header, portrait), x, y)
    if to_move or seat in view.winners:
        yield from ring(Box(x - 3, y - 3, width + 6, height + 6), GOLD, 4, 13)
    if portrait:
        yield Piece(dog_art(seat), x + 2.5 + portrait / 2, y + 85, 0.72)
    else:
        yield Piece(head_art(seat), x + header / 2 + 2, y + 0.57 * header, header / 84)
    is_small = width < 200
    score = panel_parts.score_art(view.scores[seat], in_full=not is_small)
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
        yield in_slot(panel_parts.held_art(found), spare._replace(x=spare.x + 4))
        yield Piece(panel_parts.new_bone_art(), spare.x + 3, spare.y + spare.h / 2, 0.9)
    elif seat in view.winners and not is_small:
        yield Piece(panel_parts.rosette_art(), spare.x + 22, spare.y + 16, 0.7)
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
            yield in_slot(panel_parts.choice_art(), slot)
        is_held = index < len(hand)
        art = panel_parts.held_art(hand[index]) if is_held else panel_parts.empty_slot_art()
        yield in_slot(art, slot)
        if choosing:
            yield Piece(panel_parts.bury_art(), slot.x + slot.w - 7, slot.y + slot.h - 7, 0.85)


def _actions(view: DigView, seat: int, slot: Box, in_full: bool) -> Iterator[Piece]:
    """A paw for each action: in a row with a caption, or huddled in the slot."""
    for action in range(ACTIONS):
        paw = panel_parts.action_art(seat, spent=action >= view.actions_left)
        if in_full:
            yield Piece(paw, slot.x + 26 + 26 * action, slot.y + 15)
        else:
            yield Piece(paw, slot.x + 9 + 9 * action, slot.y + 29 - 17 * (action % 2), 0.72)
    if in_full:
        caption = f"{counted(view.actions_left, 'action')} left"
        yield Piece(text_art(caption, 11.5, panel_parts.QUIET, 80), slot.x + 52, slot.y + 36)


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
        if is_small:
            art = panel_parts.tally_art(color, count)
        else:
            art = panel_parts.pile_art(color, count, worth.get(color))
        yield Piece(art, x + i % across * pitch, y + i // across * 20)
