"""What a table says about DIG: a hint with its reason, and the odds in a few words."""

from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction

from pawlab.games.core.contract import Hint
from pawlab.games.core.moves import Move
from pawlab.games.dig.cards import COLORS, HAND_SIZE, SPEED, worths
from pawlab.games.dig.odds.chances import (
    bone_chances,
    expected_worth,
    possible_colors,
)
from pawlab.games.dig.planning.fast_rules import END, NO_BOWL, action_of, guesses
from pawlab.games.dig.planning.search import advised_moves
from pawlab.games.dig.view import DigView, dig_view, known_colors
from pawlab.support.shown_working import percent
from pawlab.support.words import counted, listed

_BY_TRIAL = "It came out best when the planner tried your moves on many guesses of the bones."


def hint_for(view: DigView) -> Hint:
    """The planner's move, with the facts on the board that speak for it."""
    if dig_view(view).is_over:
        return Hint((), "The game is over.")
    if not view.legal_moves:
        return Hint((), "It is not your turn.")
    move = view.legal_moves[view.legal_moves.index(advised_moves(view)[0])]
    return Hint((move,), reason_for(view, move))


def reason_for(view: DigView, move: Move) -> str:
    reasons = {"move": _why_move, "dig": _why_dig, "drop": _why_drop, "swap": _why_swap}
    why = reasons[move.kind](view, move) if move.kind in reasons else _why_end(view)
    return " ".join([*why, *_refill_news(view, move)])


def odds_notes(view: DigView) -> dict[int, str]:
    """For each bone in the yard: its color or the chance that it fits the hand, and its worth."""
    notes = {}
    for space in dig_view(view).bones:
        colors = set(possible_colors(view, space))
        points = expected_worth(view, space)
        worth = f"{_rounded(points)} {'pt' if points == 1 else 'pts'}"
        if len(colors) == 1:
            notes[space] = f"{colors.pop()}\n{worth}"
        elif view.hand:
            notes[space] = f"{percent(_chance_of(view.hand, view, space))} fit\n{worth}"
        else:
            notes[space] = worth
    return notes


def odds_summary(view: DigView) -> str:
    """The odds of the whole yard, and what the notes mean."""
    known = known_colors(dig_view(view))
    hidden = [space for space in view.bones if space not in known]
    if not view.bones:
        return "No bone is left in the yard."
    if not hidden:
        odds = "You know the color of every bone in the yard."
    elif view.scents:
        sure = sum(len(possible_colors(view, space)) == 1 for space in view.bones)
        odds = (
            "A bone is 50-50 between its two scents only while another bone with the same back "
            f"is unseen: you can be sure of {sure} of {counted(len(view.bones), 'bone')}."
        )
    else:
        unseen = Counter(possible_colors(view, hidden[0]))
        counts = (f"{unseen[color]} {color}" for color in COLORS if unseen[color])
        odds = f"You have not seen {counted(unseen.total(), 'bone')}: {listed(counts)}."
    fit = ", and “fit” is its chance to match a color in your hand" if view.hand else ""
    return f"{odds} “pts” is a bone's average worth as the bowls lie{fit}."


def _why_drop(view: DigView, move: Move) -> Iterator[str]:
    color = next(color for color, space in view.bowls.items() if space == view.space)
    bones = view.hand.count(color)
    yield (
        f"Drop your {_held(view, color)}: that is {counted(bones * view.worth[color], 'point')} "
        f"as the bowls lie, and you can move {counted(view.reach + bones, 'space')} again."
    )


def _why_dig(view: DigView, move: Move) -> Iterator[str]:
    if _digs_last_bone(view, move):
        yield "Dig here. It is the last bone, so the game ends with this turn."
        near = [color for color in view.bowls if _can_dig_and_deliver(view, color)]
        chance = percent(_chance_of(near, view, view.space))
        yield f"The chance that you can still deliver it is {chance}."
        return
    yield f"Dig here: this bone {_bone_facts(view, view.space)}."
    if len(view.hand) == HAND_SIZE:
        yield "You must then bury one of your three."


def _can_dig_and_deliver(view: DigView, color: str) -> bool:
    """In this turn. In a long one, dropping another bone on the way can speed the dog up."""
    bowls = {space: color for color, space in view.bowls.items()}
    stands = {(view.space, (*view.hand, color))}
    for _ in range(view.actions_left - 2):  # Between the dig and the drop.
        for here, hand in list(stands):
            reach = SPEED - len(hand)
            stands |= {(space, hand) for space in range(here - reach, here + reach + 1)}
            stands.add((here, tuple(held for held in hand if held != bowls.get(here))))
    return any(here == view.bowls[color] for here, _ in stands)


def _digs_last_bone(view: DigView, move: Move) -> bool:
    return move.kind == "dig" and len(view.bones) == 1 and len(view.hand) < HAND_SIZE


def _why_swap(view: DigView, move: Move) -> Iterator[str]:
    color = move.target
    if color not in view.bowls:
        yield f"Bury {color}: this game has no {color} bowl, so it cannot score."
        return
    yield (
        f"Bury {color}: its bowl is {counted(abs(view.bowls[color] - view.space), 'space')} away "
        f"and pays {counted(view.worth[color], 'point')} a bone."
    )
    if len(view.legal_moves) > 1:
        yield _BY_TRIAL


def _why_move(view: DigView, move: Move) -> Iterator[str]:
    target = move.target
    go = f"Move to space {target}" if target else "Move to the doghouse"
    bowls = {view.bowls[color]: color for color in view.hand if color in view.bowls}
    ahead = [space for space in bowls if (space - target) * (target - view.space) > 0]
    if not view.bones and view.actions_left == 1:
        yield f"{go}. No bone is left in the yard, so the game ends with this move."
        return
    if target in bowls:
        color = bowls[target]
        points = counted(view.hand.count(color) * view.worth[color], "point")
        drop = f"you can drop your {_held(view, color)}, worth {points} as the bowls lie"
        when = "next" if view.actions_left > 1 else "next turn, if no bowl moves and play goes on,"
        yield f"{go}, the {color} bowl: {when} {drop}."
        return
    can_dig = target in view.bones and len(view.hand) < HAND_SIZE
    if can_dig:
        yield f"{go}: that bone {_bone_facts(view, target)}."
    if ahead:
        goal = min(ahead, key=lambda space: abs(space - target))
        color, spaces = bowls[goal], counted(abs(goal - target), "space")
        if can_dig:
            yield f"That leaves {spaces} to the {color} bowl."
        else:
            held = _held(view, color)
            yield f"{go}: that brings your {held} within {spaces} of the {color} bowl."
    elif not can_dig:
        gap = min((abs(space - target) for space in view.bones), default=SPEED + 1)
        near = 0 < gap <= view.reach and len(view.hand) < HAND_SIZE
        yield f"{go}: from there a bone is one move away." if near else f"{go}."
        yield _BY_TRIAL


def _why_end(view: DigView) -> Iterator[str]:
    if view.bones:
        yield f"End your turn and stay where you are. {_BY_TRIAL}"
    else:
        yield "End your turn: no bone is left in the yard, so that ends the game."


def _refill_news(view: DigView, move: Move) -> Iterator[str]:
    """What the refill would do to the bowl that matters most, which no hidden color affects."""
    if move.kind not in ("dig", "end") or (move.kind == "dig" and len(view.hand) == HAND_SIZE):
        return
    world = next(guesses(view))
    world.play((action_of(move), END), 1, view.player)
    bowls = {color: at for color, at in zip(COLORS, world.bowls, strict=True) if at != NO_BOWL}
    before, after = view.worth, worths(sorted(bowls, key=bowls.__getitem__), world.worth)
    held = () if not view.bones or _digs_last_bone(view, move) else view.hand  # Too late to score.
    mine = [*held, *(bone.color for bone in view.dropped[view.player])]
    gains = {color: (after[color] - before[color]) * mine.count(color) for color in bowls}
    if sum(gains.values()) > 0:
        color = max(gains, key=gains.__getitem__)
        lead_in = "If you then stop, the" if move.kind == "dig" and view.actions_left > 1 else "The"
        points = counted(after[color], "point")
        yield f"{lead_in} refill lifts your {color} from {before[color]} to {points}."


def _bone_facts(view: DigView, space: int) -> str:
    colors, worth = set(possible_colors(view, space)), expected_worth(view, space)
    about = "" if (worth * 10).denominator == 1 else "about "
    points = f"{about}{_rounded(worth)} {'point' if worth == 1 else 'points'}"
    if len(colors) == 1:
        return f"must be {colors.pop()}, worth {points} if you deliver it and no bowl moves"
    facts = f"averages {points} if you deliver it and no bowl moves"
    if match := _chance_of(view.hand, view, space):
        held = listed((color for color in COLORS if color in view.hand and color in colors), "or")
        return f"{facts}. Its chance to match your {held} is {percent(match)}"
    return facts


def _chance_of(colors: Collection[str], view: DigView, space: int) -> Fraction:
    chances = bone_chances(view, space)
    return sum((chances[color] for color in set(colors)), Fraction(0))


def _held(view: DigView, color: str) -> str:
    bones = view.hand.count(color)
    return f"{color} bone" if bones == 1 else counted(bones, f"{color} bone")


def _rounded(worth: Fraction) -> str:
    return str(worth) if worth.denominator == 1 else f"{float(worth):.1f}"
