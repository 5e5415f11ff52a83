"""A view of DIG as a picture, with the places that can be clicked."""

from collections.abc import Collection, Iterator

from pawlab.drawing.picture import Box, Picture, Piece, Target
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.dig.art.banner import banner
from pawlab.games.dig.art.layout import Layout, layout
from pawlab.games.dig.art.markers import hint_art
from pawlab.games.dig.art.panels import hand_button, hand_slot, player
from pawlab.games.dig.art.yard import yard
from pawlab.games.dig.cards import SPEED
from pawlab.games.dig.rules import DIG, DROP, MOVES, SWAPS
from pawlab.games.dig.view import DigView
from pawlab.support.words import You, counted, listed, possessive

_BACKGROUND = "#33473f"


@picture_of.register
def picture(view: DigView, staging: Staging) -> Picture:
    # Bowls never leave the yard, so this is the length of the deal all through a game.
    plan = layout(len(view.deck) + len(view.bowls), len(view.names), staging.narrow)
    reach = _reach(view) if staging.interactive else []
    hand = tuple(_hand_targets(view, plan))
    targets = (*_space_targets(view, staging, plan, reach), *hand)
    pieces = list(yard(view, staging, plan, reach))
    for seat, box in enumerate(plan.panels):
        pieces += player(view, seat, box, staging.hand_button is not None)
    if view.is_over:
        pieces += banner(view, plan)
    for _, (x, y, width, height), _, move, _ in hand:
        if move in staging.highlight:
            pieces.append(Piece(hint_art(width, height), x, y))
    holder = staging.hand_button
    button = None if holder is None else hand_button(plan.panels[holder])
    words = _description(view)
    return Picture(plan.width, plan.height, _BACKGROUND, tuple(pieces), targets, words, button)


def _reach(view: DigView) -> list[int]:
    """The spaces that the dog to move can go to, worked out from what everyone can see."""
    if view.is_over or view.must_swap:
        return []
    here, steps = view.dogs[view.player], SPEED - len(view.hands[view.player])
    farthest = min(here + steps, view.last_space)
    return [*range(max(0, here - steps), here), *range(here + 1, farthest + 1)]


def _dog_name(view: DigView, seat: int) -> str:
    yours = seat == view.seat or isinstance(view.names[seat], You)
    return "your dog" if yours else f"{possessive(view.names[seat])} dog"


def _space_targets(
    view: DigView, staging: Staging, plan: Layout, reach: Collection[int]
) -> Iterator[Target]:
    last, here = view.last_space, view.dogs[view.player]
    bowls = {view.bowls[color]: f"{color} bowl worth {n}" for color, n in view.worth.items()}
    for space, box in enumerate(plan.cells):
        move = MOVES[space]
        parts = [f"Space {space}"]
        if space in bowls:
            parts.append(bowls[space])
            move = DROP if space == here else move
        elif space in view.bones:
            parts.append(_buried_bone(view, staging, space))
            move = DIG if space == here else move
        elif space:
            parts.append("dug gap" if space < last else "past the end of the yard")
        else:
            parts = ["Doghouse"]
        if space in view.dogs:
            dogs = [_dog_name(view, seat) for seat, at in enumerate(view.dogs) if at == space]
            parts.append(f"{listed(dogs)} {'is' if len(dogs) == 1 else 'are'} here")
        if space in reach:
            parts.append(f"{_dog_name(view, view.player)} can reach it")
        if note := " ".join(staging.notes.get(space, "").split()):
            parts.append(note)
        if move in staging.highlight:
            parts.append(f"marked: {move}")
        blank = _blank(view, staging, plan, space) if space in view.bones else None
        yield Target(f"space-{space}", box, ", ".join(parts), move, blank)


def _blank(view: DigView, staging: Staging, plan: Layout, space: int) -> Box:
    """Where a painted mark goes: above the bone's scent, or below it if a label is there."""
    (x, y), cell, scale = plan.stones[space], plan.cells[space], plan.scale
    half = min(cell.w / 2 - 2, 32)
    is_thought_of = staging.show_remembered and space in view.remembered
    width = half + (17 * scale if is_thought_of else half)
    is_filled = any(refill.gap == space for step in staging.recent for refill in step.refills)
    if staging.notes.get(space) or is_filled:
        return Box(x - half, y - 37 * scale, width, 25 * scale)
    return Box(x - half, cell.y + 2, width, 21)


def _buried_bone(view: DigView, staging: Staging, space: int) -> str:
    text = "buried bone"
    if space in view.scents:
        text += f" that smells {listed(view.scents[space], 'or')}"
    if staging.show_remembered and space in view.remembered:
        text += f", remembered as {view.remembered[space]}"
    return text


def _hand_targets(view: DigView, plan: Layout) -> Iterator[Target]:
    if view.seat is None:
        return
    for index, color in enumerate(view.hand):
        label, move = f"Your hand, {color} bone", None
        if view.found:
            label, move = f"{label}, bury it and keep the new {view.found} bone", SWAPS[color]
        yield Target(f"hand-{index}", hand_slot(plan.panels[view.seat], index), label, move)


def _description(view: DigView) -> str:
    scores = listed(f"{name} {score}" for name, score in zip(view.names, view.scores, strict=True))
    if view.is_over:
        state = f"won by {listed(view.names[seat] for seat in view.winners)}"
    else:
        bones = counted(len(view.bones), "bone")
        state = f"with {bones} buried and {_dog_name(view, view.player)} to play"
    return f"A garden in a game of DIG, {state}; the scores are {scores}."
