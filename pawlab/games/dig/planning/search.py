"""The planner: it guesses the hidden bones, tries its moves on each guess, and compares."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import ceil, log2, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from pawlab.games.core.moves import Move
from pawlab.games.core.options import require_covered
from pawlab.games.dig.bots import fetch
from pawlab.games.dig.cards import ACTIONS, COLORS, HAND_SIZE, WORTH
from pawlab.games.dig.odds.chances import bone_chances, possible_colors
from pawlab.games.dig.planning.fast_rules import (
    DIG,
    NO_BOWL,
    SWAP,
    FastPosition,
    action_of,
    guesses,
)
from pawlab.games.dig.view import DigView, dig_view
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from

PLAYOUTS = 300
"""For one choice. A count and not a time, so that play never depends on the clock."""
PATIENCE = 3
"""Rounds without progress after which the planner stops waiting for a better moment."""
MOST_TRIES = 10_000

# These were tuned in games against fetch. `_rounds` and `usual_point` fit them to house rules.
_ROUNDS_AHEAD = 2  # Farther ahead there is more noise than news.
_ENDGAME_BONES = 7  # With no more than this in the yard, a playout runs to the end.
_ENDGAME_TURNS = 30  # Its limit, for a deal that lacks the bowls to finish.
_HABIT_BONUS = 0.6  # A move must beat the habit by this, or it may only have been lucky.
_LAST_BONE_PLAYOUTS = 3000  # For a hint. They are short, and leave little to luck.
_WIN_BONUS, _CLOSE_GAME = 4, 3  # A point matters most when the lead is within a few.
_UNSETTLED_BONES = 8  # With so many bones left, the bowls' order says nothing about the end.
_HELD_SHARE, _TOO_FAR, _LAST_BONES = 0.7, 12, 5  # What a bone in hand counts for, and when not.


class MoveValue(NamedTuple):
    """The planner's estimate for one move, in points."""

    lead: float
    """How far ahead of the best rival the move leaves the seat; negative when behind."""
    noise: float
    """The standard error of `lead`: the luck of the guesses, not the faults of the method."""
    cost: float
    """How much less `lead` is than the best move's."""
    cost_noise: float
    """The standard error of `cost`."""

    def __repr__(self) -> str:
        lead, noise, cost, cost_noise = self
        return f"<lead {lead:+.1f} ± {noise:.1f}, cost {cost:.1f} ± {cost_noise:.1f}>"


@args_from(fetch)
def planner(view: DigView) -> Sequence[str]:
    """A bot that guesses the hidden bones many times, and looks ahead in each guess.

    Example:
        >>> deal = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]
        >>> view = pawlab.new_game("dig", deal=deal).view()
        >>> pawlab.dig.planner(view)
        ['move 1']
    """
    return _plan(view, PLAYOUTS, _HABIT_BONUS)


def advised_moves(view: DigView) -> Sequence[str]:
    """The planner's move. Over the last bone, where a learner can check it, habit has no say."""
    return _plan(view, _LAST_BONE_PLAYOUTS, 0) if len(view.bones) == 1 else planner(view)


def _plan(view: DigView, playouts: int, habit_bonus: float) -> Sequence[str]:
    if len(_legal_moves(view)) == 1:
        return view.legal_moves
    if "drop" in view.legal_moves:
        return [Move("drop")]
    if view.quiet_turns > _rounds(view, PATIENCE) * len(view.names):
        return _hurry(view)
    worlds = guesses(view)
    habit = _habit(next(worlds), view)
    totals = {move: 0.0 for move in view.legal_moves if move == habit or _has_point(view, move)}
    rounds, point = ceil(log2(len(totals))), usual_point(view)
    for _ in range(rounds):  # The worse half drops out each round, so the best get the most tries.
        tried = list(islice(worlds, playouts // rounds // len(totals)))
        for move in totals:
            leads = [lead / point for lead in _leads(view, move, tried)]
            totals[move] += sum(x + _WIN_BONUS * x / (abs(x) + _CLOSE_GAME) for x in leads)
            totals[move] += habit_bonus * len(tried) * (move == habit)
        # Rounding hides the last digit of a sum, which differs between versions of Python.
        ranked = sorted(totals, key=lambda move: -round(totals[move], 6))
        totals = {move: totals[move] for move in ranked[: ceil(len(ranked) / 2)]}
    return list(totals)


@args_from(fetch)
def move_values(view: DigView, tries: int = 100) -> dict[Move, MoveValue]:
    """The planner's estimate for each legal move, in points of lead, with the best move first.

    Args:
        tries: How many guesses of the hidden bones every move is tried on.

    Example:
        >>> deal = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]
        >>> view = pawlab.new_game("dig", deal=deal).view()
        >>> values = pawlab.dig.move_values(view)
        >>> sorted(values)
        ['move 1', 'move 2', 'move 3', 'move 4']
    """
    moves = _legal_moves(view)
    tried = list(islice(guesses(view), whole_number("tries", tries, 2, MOST_TRIES)))
    leads = {move: _leads(view, move, tried) for move in moves}
    ranked = sorted(moves, key=lambda move: -fmean(leads[move]))
    values = {}
    for move in ranked:
        costs = [best - own for best, own in zip(leads[ranked[0]], leads[move], strict=True)]
        values[move] = MoveValue(*_mean_and_error(leads[move]), *_mean_and_error(costs))
    return values


def gain(view: DigView, move: Move, other: Move, tries: int) -> tuple[float, float]:
    """How much more lead one move brings than another, and the standard error of that."""
    tried = list(islice(guesses(view), tries))
    pairs = zip(_leads(view, move, tried), _leads(view, other, tried), strict=True)
    return _mean_and_error([one - two for one, two in pairs])


def points_over_last_bone(view: DigView, move: Move, tries: int) -> float:
    """The mover's own mean score after a move, with the last bone's colors weighted exactly."""
    [space], tried = view.bones, list(islice(guesses(view), tries))
    scores: dict[str, list[float]] = {}
    for world, points in zip(tried, _outcomes(view, move, tried), strict=True):
        scores.setdefault(COLORS[world.colors[space]], []).append(points[view.player])
    chances = bone_chances(view, space)
    return sum(float(chances[color]) * fmean(scores[color]) for color in scores)


def usual_point(view: DigView) -> float:
    """How many of this game's points weigh as much as one does under the usual rules."""
    return sum(view._worth_by_order) / sum(WORTH)


def _rounds(view: DigView, usual: int) -> int:
    """Enough rounds of this game to hold as many actions as so many usual ones."""
    return ceil(usual * ACTIONS / view.actions_per_turn)


def _mean_and_error(samples: list[float]) -> tuple[float, float]:
    return fmean(samples), stdev(samples) / sqrt(len(samples))


def _legal_moves(view: DigView) -> tuple[Move, ...]:
    if dig_view(view).is_over:
        raise OptionError(
            "This game is over, so there is no move to plan: look at an earlier position, "
            "such as game.after(0).view()."
        )
    require_covered("The planner", view._options, ("scents", "worth", "actions"))
    if not view.legal_moves:
        raise OptionError("It is not this seat's move: use game.view(), the view of the mover.")
    return view.legal_moves


def _habit(world: FastPosition, view: DigView) -> Move:
    """The move that the playouts would make here, which no hidden color affects."""
    if view.must_swap:
        return Move("swap", _least_useful(view))
    trail: list[int] = []
    world.play((), 1, view.player, trail)
    planned = (move for move in view.legal_moves if action_of(move) == trail[0])
    return next(planned, view.legal_moves[0])


def _has_point(view: DigView, move: Move) -> bool:
    """False for a move that neither lands on a useful card nor goes at full speed toward one."""
    if move.kind != "move":
        return True
    useful = [view.bowls[color] for color in view.hand if color in view.bowls]
    step = move.target - view.space
    if move.target in useful or move.target in view.bones:
        return True
    if len(view.hand) < HAND_SIZE:
        useful += view.bones
    return abs(step) == view.reach and any((space - move.target) * step > 0 for space in useful)


def _least_useful(view: DigView) -> str:
    """The color in hand whose bowl is farthest away, or missing."""
    return max(view.hand, key=lambda color: abs(view.bowls.get(color, 3 * NO_BOWL) - view.space))


def _hurry(view: DigView) -> Sequence[str]:
    """Make progress, so that two dogs cannot wait for each other for ever."""
    if view.must_swap:
        return [Move("swap", _least_useful(view))]
    if len(view.hand) == HAND_SIZE and not any(color in view.bowls for color in view.hand):
        # In a prepared deal that lacks bowls, only a swap can free this hand.
        hopeful = [at for at in view.bones if view.bowls.keys() & possible_colors(view, at)]
        if view.space in hopeful:
            return [Move("dig")]
        if hopeful:
            goal = min(hopeful, key=lambda space: abs(space - view.space))
            return [Move("move", view.space + (1 if goal > view.space else -1))]
    return fetch(view)


def _leads(view: DigView, move: Move, worlds: Iterable[FastPosition]) -> list[float]:
    return [points.pop(view.player) - max(points) for points in _outcomes(view, move, worlds)]


def _outcomes(view: DigView, move: Move, worlds: Iterable[FastPosition]) -> Iterator[list[float]]:
    """Each seat's points after a move in each guess, a few turns on or at the game's end."""
    action, seat = action_of(move), view.player
    if action == DIG and len(view.hand) == HAND_SIZE:
        action = SWAP - COLORS.index(_least_useful(view))
    if len(view.bones) <= _ENDGAME_BONES:
        turns = _rounds(view, _ENDGAME_TURNS)
    else:
        turns = 1 + _rounds(view, _ROUNDS_AHEAD) * len(view.names)
    for world in map(FastPosition.copy, worlds):
        world.play((action,), turns, seat)
        yield prospects(world)


def prospects(world: FastPosition) -> list[float]:
    """Each seat's points: exact once the game is over, and until then a forecast."""
    bones, bowls = world.bones.bit_count(), world.bowls
    order = sorted(bowls)
    unsettled = min(bones / _UNSETTLED_BONES, 1)
    in_play = world.worth[: len(bowls) - bowls.count(NO_BOWL)]
    average = sum(in_play) / (len(in_play) or 1)
    settled = 1 - unsettled
    worth = [
        0 if at == NO_BOWL else in_play[order.index(at)] * settled + average * unsettled
        for at in bowls
    ]
    share = _HELD_SHARE * min(bones / _LAST_BONES, 1) / _TOO_FAR
    forecasts = []
    for dog, hand, pile in zip(world.dogs, world.hands, world.piles, strict=True):
        points = 0.0
        for color in pile:
            points += worth[color]
        for color in hand:
            if (nearness := _TOO_FAR - abs(bowls[color] - dog)) > 0:
                points += worth[color] * share * nearness
        forecasts.append(points)
    return forecasts
