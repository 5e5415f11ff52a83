"""The review of a game of DIG: where the points came from, and what the planner would change."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pawlab.charts.basic import bars
from pawlab.games.core.moves import Move
from pawlab.games.core.options import NotCoveredError
from pawlab.games.core.review_findings import Findings, Moment, SeatHistory
from pawlab.games.dig.planning.search import (
    gain,
    move_values,
    planner,
    points_over_last_bone,
    usual_point,
)
from pawlab.games.dig.table_text import score_sum
from pawlab.games.dig.view import DigView
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, has, listed, mid_sentence

MOST_CHOICES = 120
"""The latest choices that are examined. An ordinary game has under half as many."""
MOST_MOMENTS = 3
LEAST_COST = 1.0
# A quick look at every choice picks the suspects, and only they get a careful one.
_QUICK_TRIES, _SUSPECTS, _CAREFUL_TRIES = 16, 12, 200
_LAST_BONE_TRIES = 600


def review(seen: SeatHistory) -> Findings:
    end, own = seen.views[-1], seen.own_moves()
    series = {name: _points(end, seat) for seat, name in enumerate(end.names)}
    title = "Points by color" + ("" if end.is_over else ", as the bowls lie now")
    heights = {name: points or {"no bowl": 0} for name, points in series.items()}
    sketch = partial(bars, heights, title, "Bowl, from the nearest to the doghouse", "Points")
    findings = partial(Findings, points=FrozenDict(series[seen.name]), _sketch=sketch)
    if not own:
        why = f"{seen.name} never got to move" if end.is_over else f"{has(seen.name)} not moved yet"
        return findings(summary=(f"{why}, so there is nothing to review.",))
    choices = [index for index, view, _ in own if len(view.legal_moves) > 1]
    facts = [*_sources(seen)]
    if seen.helped:
        facts.append(f"{seen.help_clause()}.")
    # A prepared position was set for the sake of its first choice, so that is always spoken of.
    puzzle = choices[0] if seen.prepared and choices else None
    if puzzle is not None:
        facts.append(_first_choice(seen, puzzle))
    findings = partial(findings, _facts=tuple(facts))
    summary = [_headline(seen), *facts]
    is_weighed = False
    try:
        if puzzle is not None and len(seen.views[puzzle].bones) == 1:
            summary.append(_weighed(seen, puzzle))
            choices, is_weighed = choices[1:], True
        moments = _doubtful(seen, choices[-MOST_CHOICES:])
    except NotCoveredError:
        summary.append("The moves are not judged: the planner does not cover this game's options.")
        return findings(summary=tuple(summary))
    summary.append(_verdict(moments, "After that, the planner" if is_weighed else "The planner"))
    if (count := len(choices)) > MOST_CHOICES:
        summary.append(f"It looked at only the last {MOST_CHOICES} of the {count:,} choices.")
    return findings(summary=tuple(summary), moments=moments)


def _points(view: DigView, seat: int) -> dict[str, int]:
    bones = Counter(bone.color for bone in view.dropped[seat])
    return {color: bones[color] * worth for color, worth in view.worth.items()}


def _headline(seen: SeatHistory) -> str:
    end = seen.views[-1]
    points = counted(end.scores[seen.seat], "point")
    if not end.is_over:
        return f"{has(seen.name)} {points} as the bowls lie now, and the game is not over."
    scored = f"{seen.name} scored {points}"
    top = max(score for seat, score in enumerate(end.scores) if seat != seen.seat)
    if seen.seat not in end.winners:
        winners = listed(mid_sentence(end.names[seat]) for seat in end.winners)
        won = "shared the win" if end.winners[1:] else "won"
        return f"{scored}, and {winners} {won} with {top}."
    if end.winners[1:]:
        return f"{scored} and shared the win."
    return f"{scored} and won by {counted(end.scores[seen.seat] - top, 'point')}."


def _sources(seen: SeatHistory) -> Iterator[str]:
    end = seen.views[-1]
    if bones := end.dropped[seen.seat]:
        score = end.scores[seen.seat]
        yield f"The score comes from {score_sum(end, seen.seat)} = {score}."
        moves = zip(seen.views, seen.steps, strict=False)
        then = sum(v.worth[c] for v, step in moves if step.seat == seen.seat for c in step.dropped)
        if then != score:
            were = "Those bones were" if bones[1:] else "That bone was"
            they = "they were" if bones[1:] else "it was"
            yield (
                f"{were} worth {counted(then, 'point')} when {they} dropped. Then the bowls moved, "
                f"which {'added' if score > then else 'took away'} "
                f"{counted(abs(score - then), 'point')}."
            )
    if end.is_over and end.hand:
        held = (counted(count, f"{color} bone") for color, count in Counter(end.hand).items())
        yield f"{listed(held)} never reached a bowl, and scored nothing."


def _first_choice(seen: SeatHistory, index: int) -> str:
    action = _action(seen.views[index], seen.steps[index].move)
    return f"In the prepared position, {mid_sentence(seen.name)} chose to {action}."


def _weighed(seen: SeatHistory, index: int) -> str:
    """With one bone left, a learner can check a move's own points, as they cannot check a lead."""
    view, played = seen.views[index], seen.steps[index].move
    points = {
        move: round(points_over_last_bone(view, move, _LAST_BONE_TRIES), 1)
        for move in view.legal_moves
    }
    said = f"On average that scores about {points[played]:.1f} points"
    others = [score for score in points.values() if score != points[played]]
    if not others:
        return f"{said}, as any other choice does."
    which = "better" if max(others) > points[played] else "worse"
    rivals = [move for move in points if points[move] == max(others)]
    action = listed((_action(view, move) for move in rivals), "or")
    if rivals[1:] and all(move.kind == "move" for move in rivals):
        action = f"move to space {listed((str(move.target) for move in rivals), 'or')}"
    return f"{said}. To {action} is {which}: about {max(others):.1f} points."


def _verdict(moments: tuple[Moment, ...], judge: str = "The planner") -> str:
    if not moments:
        found = f"{judge} never found a clearly better move."
    elif len(moments) < MOST_MOMENTS:
        found = f"{judge} would have played {counted(len(moments), 'move')} differently."
    else:
        found = (
            f"{judge} would have played at least {MOST_MOMENTS} moves differently, "
            f"and the {MOST_MOMENTS} that cost the most are listed."
        )
    return f"{found} Its figures are estimates, because it has to guess the hidden bones."


def _doubtful(seen: SeatHistory, choices: list[int]) -> tuple[Moment, ...]:
    quick = {
        index: move_values(seen.views[index], _QUICK_TRIES)[seen.steps[index].move].cost
        for index in choices
    }
    # Rounding hides the last digit of a sum, which differs between versions of Python.
    suspects = sorted(choices, key=lambda index: -round(quick[index], 6))[:_SUSPECTS]
    moments = [moment for index in suspects if (moment := _second_look(seen, index))]
    worst = sorted(moments, key=lambda moment: -round(moment.cost or 0, 6))[:MOST_MOMENTS]
    return tuple(sorted(worst, key=lambda moment: moment.index))


def _second_look(seen: SeatHistory, index: int) -> Moment | None:
    view, step = seen.views[index], seen.steps[index]
    better = view.legal_moves[view.legal_moves.index(planner(view)[0])]
    if better == step.move:
        return None
    cost, noise = gain(view, better, step.move, _CAREFUL_TRIES)
    if cost < max(LEAST_COST * usual_point(view), 2 * noise):
        return None
    text = (
        f"{seen.name} chose to {_action(view, step.move)}, but the planner preferred to "
        f"{_action(view, better)} (estimated cost: {cost:.1f} ± {2 * noise:.1f} points)."
    )
    return Moment(index, step.turn, "doubtful", text, step.move, (better,), cost)


def _action(view: DigView, move: Move) -> str:
    bowls = {space: color for color, space in view.bowls.items()}
    match move.kind:
        case "move" if move.target in bowls:
            return f"move to the {bowls[move.target]} bowl at space {move.target}"
        case "move":
            return f"move to space {move.target}" if move.target else "move to the doghouse"
        case "swap":
            return f"bury a {move.target} bone"
        case "drop":
            color = bowls[view.space]
            return f"drop the {color} {'bone' if view.hand.count(color) == 1 else 'bones'}"
        case "dig":
            return f"dig at space {view.space}"
    return "end the turn"
