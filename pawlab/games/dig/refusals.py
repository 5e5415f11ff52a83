"""Why a move of DIG is not allowed, told from the mover's view so that it gives nothing away."""

from pawlab.games.core.moves import Move, describe_moves
from pawlab.games.dig.view import DigView
from pawlab.support.words import counted, spans


def refusal(view: DigView, move: Move) -> str:
    allowed = describe_moves(view.legal_moves)
    if view.must_swap:
        return f"You dug with a full hand, so you must bury a bone that you held: {allowed}."
    if move.kind == "move":
        spaces = [legal.target for legal in view.legal_moves if legal.kind == "move"]
        choice = f"space {spans(spaces, 'or')}" if spaces else allowed
        return f"{_why_not_move(view, move.target)}: choose {choice}."
    return f"{_why_not_act(view, move.kind)}, so choose {allowed}."


def _why_not_move(view: DigView, target: int) -> str:
    if target == view.space:
        return f"You are already on space {target}, and a move goes at least one space"
    if target < 0:
        return "Nothing lies beyond the doghouse, which is space 0"
    if target > max(view.space, view.last_space):
        return f"You cannot move outward past the last card, which is on space {view.last_space}"
    bones = len(view.hands[view.player])
    held = counted(bones, "bone") if bones else "no bones"
    return f"You hold {held}, so you can move at most {counted(view.reach, 'space')}"


def _why_not_act(view: DigView, kind: str) -> str:
    bowl = next((color for color, space in view.bowls.items() if space == view.space), None)
    if kind == "dig":
        return f"There is no bone to dig on space {view.space}"
    if kind == "swap":
        return "You swap only after digging with a full hand"
    if kind == "end":
        return "A turn needs at least one action"
    if bowl is None:
        return f"There is no bowl to drop in on space {view.space}"
    return f"You hold no {bowl} bone for the {bowl} bowl"
