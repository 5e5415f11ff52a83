"""The review's figures, sentences and chart."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pawlab.games.capers.review.ledger import Ledger, ledger_of
from pawlab.games.capers.review.memory_size import memory_size
from pawlab.games.capers.review.moments import plain_moments, solved_moments
from pawlab.games.capers.review.swings import ASSUMPTION, account_of
from pawlab.games.capers.solver.winning import duel_for
from pawlab.games.core.options import NotCoveredError
from pawlab.games.core.review_findings import Findings, MemoryEstimate, Moment, SeatHistory, Sketch
from pawlab.support.errors import OptionError
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, has, mid_sentence

_FAULTS = {
    "missed": "passed over a needed card that had been shown",
    "wasted": "turned over a known card for nothing",
    "hasty": "took a known card too soon",
    "costly": "fell short of the best choice",
}


def review(seen: SeatHistory) -> Findings:
    if not any(step.spot is not None for _, _, step in seen.own_moves()):
        if seen.views[-1].is_over:
            nothing = f"{seen.name} never got to flip a card, so there is nothing to review."
        else:
            nothing = f"{has(seen.name)} not flipped a card yet, so there is nothing to review."
        return Findings(summary=(nothing,), _sketch=_race(seen))
    if len(seen.views[0].names) == 2:
        return _for_two(seen)
    if len(seen.views[0].names) > 2:
        return _unsolved(seen, "they are worked out only for one player or two")
    try:
        ledger = ledger_of(seen)
    except NotCoveredError:
        return _unsolved(seen, "the solver does not cover this game's options")
    except OptionError:
        return _unsolved(seen, "this deck or die is too large to solve")
    return _solved(seen, ledger)


def _for_two(seen: SeatHistory) -> Findings:
    try:
        duel = duel_for(seen.views[0]._options, 2)
    except NotCoveredError:
        return _unsolved(seen, "the solver does not cover this game's options")
    except OptionError as refusal:
        return _unsolved(seen, str(refusal)[0].lower() + str(refusal)[1:-1])
    plain = _unsolved(seen, "the game for two has not been solved on this computer yet")
    if not duel.is_ready():
        return replace(plain, _preparation=duel)
    headline, *_, on_memory, _ = plain.summary
    chances, swings, moments, sentences = account_of(seen)
    summary = (headline, *sentences, *_tally(moments), on_memory, ASSUMPTION)
    return replace(plain, summary=summary, moments=moments, win_chances=chances, swings=swings)


def _solved(seen: SeatHistory, ledger: Ledger) -> Findings:
    moves = list(zip(seen.steps, ledger.entries, strict=True))
    costs = {i: entry.cost for i, (step, entry) in enumerate(moves) if step.spot is not None}
    choices = sum(costs.values())
    die_luck = sum(entry.luck for step, entry in moves if step.spot is None)
    card_luck = sum(entry.luck for step, entry in moves if step.spot is not None)
    moments, (memory, on_memory) = tuple(solved_moments(seen, ledger)), _memory(seen)
    best = sum(not cost for cost in costs.values())
    summary = (
        _headline(seen),
        *_account(seen, ledger, choices),
        _best_flips(best, len(costs)),
        *_tally(moments),
        on_memory,
    )
    return Findings(
        summary=summary,
        moments=moments,
        optimum=ledger.optimum,
        choices=choices,
        die_luck=die_luck,
        card_luck=card_luck,
        length=ledger.length,
        costs=FrozenDict(costs),
        memory=memory,
        _sketch=_running_totals(seen, ledger),
    )


def _unsolved(seen: SeatHistory, why: str) -> Findings:
    moments, (memory, on_memory) = tuple(plain_moments(seen)), _memory(seen)
    tally = [*_tally(moments)] or ["No needed card was missed, and no flip was wasted."]
    left_out = f"Costs and luck are left out, because {why}."
    if moments:
        left_out += " A flip that is listed here may therefore have been a good plan."
    summary = (_headline(seen), *tally, on_memory, left_out)
    return Findings(summary=summary, moments=moments, memory=memory, _sketch=_race(seen))


def _memory(seen: SeatHistory) -> tuple[MemoryEstimate | None, str]:
    if seen.helped:
        return None, f"{seen.help_clause()}, so it does not test memory."
    memory = memory_size([seen])
    return memory, repr(memory)


def _headline(seen: SeatHistory) -> str:
    end = seen.views[-1]
    turns = counted(len({step.turn for _, _, step in seen.own_moves()}), "turn")
    score = end.scores[seen.seat]
    cards = f"{score} of the {end.ranks} cards" if score else "no cards"
    if not end.is_over:
        return f"{has(seen.name)} collected {cards} in {turns}, and the game is not over."
    if seen.seat not in end.winners:
        winner = mid_sentence(end.names[end.winners[0]])
        return f"{seen.name} collected {cards} in {turns}, and {winner} won."
    return f"{seen.name} {'won' if len(end.names) > 1 else 'finished'} in {turns}."


def _account(seen: SeatHistory, ledger: Ledger, choices: float) -> Iterator[str]:
    # Luck takes the rounding, so that the printed sum is right.
    optimum, length, cost = round(ledger.optimum, 2), round(ledger.length, 2), round(choices, 2)
    luck = round(length - optimum - cost, 2)
    yield f"Best play takes {optimum:.2f} turns on average."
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


def _tally(moments: tuple[Moment, ...]) -> Iterator[str]:
    kinds = Counter(moment.kind for moment in moments)
    faults = [f"{counted(kinds[k], 'flip')} {words}" for k, words in _FAULTS.items() if kinds[k]]
    if kinds["costly"] and faults[1:]:
        faults[-1] += " in another way"
    if faults:
        yield " ".join(f"{fault}." for fault in faults)


def _running_totals(seen: SeatHistory, ledger: Ledger) -> Sketch:
    choices, luck = {0: 0.0}, {0: 0.0}
    cost_so_far = luck_so_far = 0.0
    for step, entry in zip(seen.steps, ledger.entries, strict=True):
        choices[step.turn] = cost_so_far = cost_so_far + entry.cost
        luck[step.turn] = luck_so_far = luck_so_far + entry.luck
    series = {"Choices": choices, "Luck (below 0 is good luck)": luck}
    return Sketch("What choices and luck added to the game", "Turn", "Turns added so far", series)


def _race(seen: SeatHistory) -> Sketch:
    series = {
        name: {0: 0} | {step.turn: step.scores[seat] for step in seen.steps}
        for seat, name in enumerate(seen.views[0].names)
    }
    return Sketch("Cards collected, turn by turn", "Turn", "Cards collected", series)
