"""Each deck is solved once, then found in memory or in the cache."""

from functools import lru_cache

from pawlab.games.capers.solver import cache
from pawlab.games.capers.solver.model import Deck, Values
from pawlab.games.capers.solver.sweep import best, greedily, sweep

CACHED_FROM = 500_000
"""Positions. A smaller deck is solved in under a second."""


@lru_cache(maxsize=8)
def solution(deck: Deck, strategy: str) -> Values:
    """For "optimal" the value of every position; for "greedy" only that of the opening."""
    deck.check_size()
    path = cache.path_for(deck, strategy) if deck.size >= CACHED_FROM else None
    values = cache.load(path, deck.size if strategy == "optimal" else 1) if path else None
    if values is None:
        optimal = strategy == "optimal"
        values = sweep(deck, best) if optimal else sweep(deck, greedily)[[deck.opening]]
        if path:
            cache.store(path, values)
    return values


def opening_turns(deck: Deck, strategy: str) -> float:
    return 1 + float(solution(deck, strategy)[deck.opening if strategy == "optimal" else 0])
