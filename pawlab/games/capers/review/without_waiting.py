"""What can be said of many games at once, with no long solve that nobody has asked for."""

from collections.abc import Mapping
from typing import Any

from pawlab.games.capers.options import COPIES, DIE, RANKS
from pawlab.games.capers.solver.duels import duel_for
from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.solutions import CACHED_FROM
from pawlab.games.core.review_findings import SeatHistory
from pawlab.support.errors import OptionError


def is_quick_to_review(options: Mapping[str, Any], players: int) -> bool:
    """The standard solo game counts, since a site comes with it and a computer solves it once."""
    if players == 1:
        rules = options.get("jokers", 0), options.get("lucky_dog", True)
        deck = Deck(options["ranks"], options["copies"], tuple(sorted(options["die"])), 1, *rules)
        return deck == Deck(RANKS, COPIES, DIE) or deck.size < CACHED_FROM
    try:
        return duel_for(options, players).is_ready()
    except OptionError:
        return False


def finds(seen: SeatHistory) -> tuple[int, float]:
    """How many cards that nobody had seen were of use at once, and how many are on average."""
    found, expected = 0, 0.0
    for _, view, step in seen.own_moves():
        if step.spot is not None and step.spot not in view.remembered:
            counts = view.unknown_counts
            useless = sum(counts[rank] for rank in range(1, view.ranks + 1) if rank != view.needed)
            found += bool(step.collected)
            expected += 1 - useless / sum(counts.values())
    return found, expected
