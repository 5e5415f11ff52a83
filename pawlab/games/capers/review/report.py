"""A review: the solver's account where there is one, and the sentences around it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pawlab.charts.basic import lines
from pawlab.games.capers.review.ledger import solo_account
from pawlab.games.capers.review.memory_size import memory_size
from pawlab.games.capers.review.moments import plain_moments
from pawlab.games.capers.review.swings import ASSUMPTION, duel_account
from pawlab.games.capers.solver.duels import duel_for
from pawlab.games.core.options import NotCoveredError
from pawlab.games.core.review_findings import Findings, Moment, SeatHistory, Sketch
from pawlab.support.errors import OptionError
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
    players = len(seen.views[0].names)
    if players > 2:
        return _unsolved(seen, "they are worked out only for one player or two")
    try:
        if players == 1:
            return _told(seen, solo_account(seen))
        duel = duel_for(seen.views[0]._options, 2)
    except NotCoveredError:
        return _unsolved(seen, "the solver does not cover this game's options")
    except OptionError as refusal:
        why = str(refusal)[0].lower() + str(refusal)[1:-1]
        return _unsolved(seen, why if players == 2 else "this deck or die is too large to solve")
    if duel.is_ready():
        return _told(seen, duel_account(seen, _race(seen)), ASSUMPTION)
    plain = _unsolved(seen, "the game for two has not been solved on this computer yet")
    return replace(plain, _preparation=duel)


def _unsolved(seen: SeatHistory, why: str) -> Findings:
    moments = tuple(plain_moments(seen))
    praise = () if moments else ("No needed card was missed, and no flip was wasted.",)
    left_out = f"Costs and luck are left out, because {why}."
    if moments:
        left_out += " A flip that is listed here may therefore have been a good plan."
    return _told(seen, Findings(summary=praise, moments=moments, _sketch=_race(seen)), left_out)


def _told(seen: SeatHistory, account: Findings, *closing: str) -> Findings:
    """An account of the moves, among the sentences that every review has."""
    memory = None if seen.helped else memory_size([seen])
    on_memory = repr(memory) if memory else f"{seen.help_clause()}, so it does not test memory."
    summary = (_headline(seen), *account.summary, *_tally(account.moments), on_memory, *closing)
    return replace(account, summary=summary, memory=memory)


def _headline(seen: SeatHistory) -> str:
    end = seen.views[-1]
    turns = counted(len({step.turn for step in seen.steps if step.seat == seen.seat}), "turn")
    score = end.scores[seen.seat]
    cards = f"{score} of the {end.ranks} cards" if score else "no cards"
    if not end.is_over:
        return f"{has(seen.name)} collected {cards} in {turns}, and the game is not over."
    if seen.seat not in end.winners:
        winner = mid_sentence(end.names[end.winners[0]])
        return f"{seen.name} collected {cards} in {turns}, and {winner} won."
    return f"{seen.name} {'won' if len(end.names) > 1 else 'finished'} in {turns}."


def _tally(moments: tuple[Moment, ...]) -> Iterator[str]:
    kinds = Counter(moment.kind for moment in moments)
    faults = [f"{counted(kinds[k], 'flip')} {words}" for k, words in _FAULTS.items() if kinds[k]]
    if kinds["costly"] and faults[1:]:
        faults[-1] += " in another way"
    if faults:
        yield " ".join(f"{fault}." for fault in faults)


def _race(seen: SeatHistory) -> Sketch:
    series = {
        name: {0: 0} | {step.turn: step.scores[seat] for step in seen.steps}
        for seat, name in enumerate(seen.views[0].names)
    }
    return partial(lines, series, "Cards collected, turn by turn", "Turn", "Cards collected")
