"""A solo game's length, accounted for move by move as choice and luck, in expected turns."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pawlab.charts.basic import lines
from pawlab.games.capers.review.moments import NOTICEABLE, Costs, fault, rounded, shown_needed
from pawlab.games.capers.solver.turns import values_of
from pawlab.games.core.moves import Move
from pawlab.games.core.review_findings import Findings, Moment, SeatHistory
from pawlab.support.frozen import FrozenDict


def solo_account(seen: SeatHistory) -> Findings:
    """Raises OptionError if the deck is too large to solve."""
    values = [{} if view.is_over else values_of(view) for view in seen.views]
    begun = [0, *(step.turn for step in seen.steps)]
    left = [min(moves.values(), default=0.0) for moves in values]
    cost, luck = [], []  # How much worse each move was than the best, and than its own average.
    flip_costs: dict[int, float] = {}
    moments: list[Moment] = []
    for index, step in enumerate(seen.steps):
        if index < seen.prepared:
            cost.append(0.0)
            luck.append(0.0)
            continue
        costs = {move: rounded(value - left[index]) for move, value in values[index].items()}
        expected = begun[index] + values[index][step.move]
        cost.append(costs[step.move])
        luck.append(rounded(begun[index + 1] + left[index + 1] - expected))
        if step.spot is not None:
            flip_costs[index] = costs[step.move]
            moments += _moment(seen, index, costs)
    optimum, length = begun[seen.prepared] + left[seen.prepared], begun[-1] + left[-1]
    choices = sum(flip_costs.values())
    best = _best_flips([*flip_costs.values()].count(0), len(flip_costs))
    totals = {
        name: dict(zip(begun, accumulate(parts, initial=0.0), strict=True))
        for name, parts in (("Choices", cost), ("Luck (below 0 is good luck)", luck))
    }
    title = "What choices and luck added to the game"
    return Findings(
        summary=(*_sentences(seen, optimum, length, choices), best),
        moments=tuple(moments),
        optimum=optimum,
        choices=choices,
        die_luck=sum(part for index, part in enumerate(luck) if index not in flip_costs),
        card_luck=sum(luck[index] for index in flip_costs),
        length=length,
        costs=FrozenDict(flip_costs),
        _sketch=partial(lines, totals, title, "Turn", "Turns added so far"),
    )


def _moment(seen: SeatHistory, index: int, costs: Costs) -> Iterator[Moment]:
    """The solver is the judge, since best play sometimes looks like a slip."""
    view, step = seen.views[index], seen.steps[index]
    cost, known = costs[step.move], shown_needed(view)
    gain = costs[Move("flip", known[0])] if known else 0
    if found := fault(view, step, costs):
        kind, text, best = found
        amount = f"{cost:.2f}" if cost >= NOTICEABLE else "under 0.01"
        text = f"{seen.name} {text} (cost: {amount} turns)."
        yield Moment(index, step.turn, kind, text, step.move, best, cost)
    elif not cost and gain >= NOTICEABLE and view.flips_left == 1:
        text = (
            f"{seen.name} left the {view.needed} at spot {known[0]} for later, "
            f"which was {gain:.2f} turns better than taking it."
        )
        yield Moment(index, step.turn, "saved", text, step.move, (), 0.0)


def _sentences(seen: SeatHistory, optimum: float, length: float, cost: float) -> Iterator[str]:
    # Luck takes the rounding, so that the printed sum is right.
    optimum, length, cost = round(optimum, 2), round(length, 2), round(cost, 2)
    luck = round(length - optimum - cost, 2)
    best = "From the prepared position, best play" if seen.prepared else "Best play"
    yield f"{best} takes {optimum:.2f} turns{' in all,' * bool(seen.prepared)} on average."
    by_choice = f"Choices cost {cost:.2f} turns" if cost else "Choices cost nothing"
    by_luck = f"{'good luck saved' if luck < 0 else 'bad luck cost'} {abs(luck):.2f} turns"
    both = f"{by_choice}, and {by_luck if luck else 'luck made no difference'}"
    terms = f"{optimum:.2f} + {cost:.2f} {'−' if luck < 0 else '+'} {abs(luck):.2f}"
    if seen.views[-1].is_over:
        yield f"{both}: {terms} = {length:.0f}."
    else:
        yield f"{both}. With best play from here, expect {terms} = {length:.2f} turns in all."


def _best_flips(best: int, flips: int) -> str:
    if flips == 1:
        which = "The only flip was" if best else "The only flip was not"
    elif best == flips:
        which = "Both flips were" if flips == 2 else f"All {flips:,} flips were"
    elif not best:
        which = "Neither flip was" if flips == 2 else f"None of the {flips:,} flips was"
    else:
        which = f"{best:,} of the {flips:,} flips {'was' if best == 1 else 'were'}"
    return f"{which} as good as the choice of the solver, which forgets nothing."
