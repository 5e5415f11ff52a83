"""A game for two, accounted for move by move as luck and each player's choices."""

from collections.abc import Iterator

from pawlab.games.capers.review.moments import NOTICEABLE, Costs, fault, rounded, shown_needed
from pawlab.games.capers.solver.duels import movers_chances, win_chance
from pawlab.games.core.review_findings import Findings, Moment, SeatHistory, Sketch, Swing
from pawlab.support.words import mid_sentence, possessive

ASSUMPTION = (
    "Each chance assumes that both players remember every card and play best from there on. "
    "Against someone who forgets, the real chance is different, and a listed flip may be fine."
)


def duel_account(seen: SeatHistory, sketch: Sketch) -> Findings:
    chances = tuple(map(win_chance, seen.views))
    swings: list[Swing] = []
    moments: list[Moment] = []
    for index, (view, step) in enumerate(zip(seen.views, seen.steps, strict=False)):
        if index < seen.prepared:  # To the players, the position that they were given is luck.
            swings.append(Swing(rounded(chances[index + 1] - chances[index]), 0.0, 0.0))
            continue
        moves = movers_chances(view)
        highest = max(moves.values())
        costs = {move: rounded(highest - chance) for move, chance in moves.items()}
        cost = costs[step.move]
        mine, rivals = (0.0 - cost, 0.0) if step.seat == seen.seat else (0.0, cost)
        luck = rounded(chances[index + 1] - chances[index] - mine - rivals)
        swings.append(Swing(luck, mine, rivals))
        if step.seat == seen.seat and step.spot is not None:
            moments += _moment(seen, index, costs)
    summary = tuple(_sentences(seen, chances, swings))
    return Findings(
        summary=summary, moments=(*moments,), win_chances=chances, swings=(*swings,), _sketch=sketch
    )


def _moment(seen: SeatHistory, index: int, costs: Costs) -> Iterator[Moment]:
    view, step = seen.views[index], seen.steps[index]
    cost, nothing = costs[step.move], f"{mid_sentence(view.names[1 - seen.seat])} nothing new"
    gain = next((c for move, c in costs.items() if move.target not in view.remembered), 0)
    if found := fault(view, step, costs):
        kind, text, best = found
        takes = any(move.target in shown_needed(view) for move in best)
        if kind == "costly" and step.spot not in view.remembered and not takes:
            text = f"flipped a new card, but a known one would have shown {nothing}"
        text = f"{seen.name} {text} (cost: {_points(cost)})."
        yield Moment(index, step.turn, kind, text, step.move, best, cost)
    elif not cost and gain >= NOTICEABLE and step.ends_turn and not step.collected:
        text = (
            f"{seen.name} flipped a known card and showed {nothing}, which was "
            f"{_points(gain)} better than flipping a new card."
        )
        yield Moment(index, step.turn, "passed", text, step.move, (), 0.0)


def _points(chance: float) -> str:
    return f"{100 * chance:.1f} points" if chance >= 0.0005 else "under 0.1 points"


def _sentences(seen: SeatHistory, chances: tuple[float, ...], swings: list[Swing]) -> Iterator[str]:
    start, end = (round(100 * chances[place], 1) for place in (seen.prepared, -1))
    mine = round(-100 * sum(swing.my_choice for swing in swings), 1) + 0.0
    rivals = round(100 * sum(swing.rivals_choice for swing in swings), 1)
    luck = round(end - start + mine - rivals, 1)  # It takes the rounding, so that the sum is right.
    me, rival = possessive(seen.name), possessive(seen.views[0].names[1 - seen.seat])
    yield f"{me} chance of winning began at {start:.1f}%. (One point is the step from 50% to 51%.)"
    by_luck = f"{'Bad luck cost' if luck < 0 else 'Good luck added'} {abs(luck):.1f} points"
    yield (
        f"{me} choices cost {f'{mine:.1f} points' if mine else 'nothing'}. "
        f"{rival} choices gave away {f'{rivals:.1f} points' if rivals else 'nothing'}. "
        f"{by_luck if luck else 'Luck made no difference'}."
    )
    terms = f"{start:.1f} − {mine:.1f} + {rivals:.1f} {'−' if luck < 0 else '+'} {abs(luck):.1f}"
    result = f"{end:.0f}%" if seen.views[-1].is_over else f"{end:.1f}%, which is the chance now"
    yield f"In all: {terms} = {result}."
    if max(mine, rivals, abs(luck)) > 100:
        yield "A total can pass 100, because a lead can be given away and won back many times."
