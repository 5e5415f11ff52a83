"""The legs between built-in bots that the game's own batch can play, many pairings at once."""

from collections.abc import Iterable
from itertools import islice, takewhile
from typing import Any

from pawlab.games.contests.contest import Contest, Leg, Record
from pawlab.games.core.batch_contract import Run
from pawlab.games.core.memories import Fading
from pawlab.support.lazy import np

_MOST_GAMES = 100_000
"""About two seconds' worth."""


def has_batch(contest: Contest, pairing: tuple[int, ...]) -> bool:
    seated = [contest.entrants[entry] for entry in pairing]
    is_cut = contest.slots is not None and any(isinstance(it.memory, Fading) for it in seated)
    if is_cut or any(entrant.code for entrant in seated):
        return False
    return contest.rules.batch_for(_run(contest, pairing)) is not None


def _run(contest: Contest, order: tuple[int, ...]) -> Run:
    seated: list[Any] = [contest.entrants[entry] for entry in order]
    strategies = tuple(contest.rules.strategies[entrant.strategy] for entrant in seated)
    memories = tuple(entrant.memory for entrant in seated)
    return Run(strategies, memories, contest.options, contest.seed, False, contest.max_turns)


def play_first(contest: Contest, legs: Iterable[Leg], first: Leg) -> list[Record]:
    """The first of these legs, and as many of the next as can be played with it."""
    alike = takewhile(lambda leg: leg.is_batched and leg.deals == first.deals, legs)
    chosen = islice(alike, max(1, _MOST_GAMES // len(first.deals) // contest.seats))
    runs = [_run(contest, order) for leg in chosen for order in leg.orders()]
    outcomes, records = contest.rules.play_together(runs, first.deals), []
    for start in range(0, len(runs), contest.seats):
        by_order = outcomes[start : start + contest.seats]
        turns, scores, won = (np.stack(column, 1) for column in zip(*by_order, strict=True))
        lists = (column.ravel().tolist() for column in (turns, scores, won))
        records.append(Record(list(range(turns.size)), *lists))
    return records
