"""How many turns a solo game takes."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import comb

import numpy as np

from pawlab.games.capers.options import COPIES, DIE, RANKS, checked_options
from pawlab.games.capers.solver.model import Deck, Values
from pawlab.games.capers.solver.solutions import opening_turns
from pawlab.support.arguments import one_of

NEGLIGIBLE = 1e-12


def expected_turns(
    strategy: str, ranks: int = RANKS, copies: int = COPIES, die: Sequence[int] = DIE
) -> float:
    """The mean turns of a solo game with a perfect memory. It is worked out, not simulated.

    Args:
        strategy: "random", "greedy" or "optimal".
        ranks: The highest number in the deck.
        copies: How many there are of each number.
        die: The faces of the die.

    Example:
        >>> round(pawlab.capers.expected_turns("greedy", ranks=4), 3)
        3.428
    """
    name = strategy_name(strategy, ("random", "greedy", "optimal"))
    deck = _checked_deck(ranks, copies, die)
    if name != "random":
        return opening_turns(deck, name)
    unfinished = _random_turn(deck)[:, :-1]
    return float(np.linalg.solve(np.eye(deck.ranks) - unfinished, np.ones(deck.ranks))[0])


def random_turn_chances(
    ranks: int = RANKS, copies: int = COPIES, die: Sequence[int] = DIE
) -> dict[int, float]:
    """For each number of turns, the chance that random flips win a solo game in exactly so many.

    There is no longest game, so it stops when less than a trillionth is left.

    Args:
        ranks: The highest number in the deck.
        copies: How many there are of each number.
        die: The faces of the die.

    Example:
        >>> round(pawlab.capers.random_turn_chances(ranks=3)[2], 3)
        0.252
    """
    turn = _random_turn(_checked_deck(ranks, copies, die))
    playing = np.eye(len(turn))[0]
    chances: dict[int, float] = {}
    while playing.sum() >= NEGLIGIBLE:
        after = playing @ turn
        playing, chances[len(chances) + 1] = after[:-1], float(after[-1])
    return chances


def strategy_name(strategy: object, solved: Sequence[str]) -> str:
    name = getattr(strategy, "__name__", strategy) if _is_built_in(strategy) else strategy
    return one_of("solved strategy", name, solved)


def _is_built_in(strategy: object) -> bool:
    # A learner's own function may be called greedy too.
    return callable(strategy) and str(getattr(strategy, "__module__", "")).startswith("pawlab.")


def _checked_deck(ranks: int, copies: int, die: Sequence[int]) -> Deck:
    options = checked_options({"ranks": ranks, "copies": copies, "die": die})
    return Deck(options.ranks, options.copies, tuple(sorted(options.die)))


def _random_turn(deck: Deck) -> Values:
    """[before, after]: the chance that a whole turn takes the score from one to the other."""
    turn = np.zeros((deck.ranks, deck.ranks + 1))
    for score in reversed(range(deck.ranks)):
        cards = deck.ranks * deck.copies - score
        for flips, faces in Counter(min(face, cards) for face in deck.die).items():
            runs = _random_runs(cards, deck.copies, flips, min(flips, deck.ranks - score))
            for run, chance in enumerate(runs):
                if run == flips and score + run < deck.ranks:
                    turn[score] += turn[score + run] * chance * faces / len(deck.die)
                else:
                    turn[score, score + run] += chance * faces / len(deck.die)
    return turn


def _random_runs(cards: int, copies: int, flips: int, longest: int) -> list[float]:
    """The chances of collecting exactly 0, 1, ... cards, by inclusion and exclusion."""
    # hands[i] counts the hands that hold the numbers so far and lack i given others.
    hands = [comb(cards - lacking * copies, flips) for lacking in range(longest + 1)]
    total, exactly = hands[0], []
    while len(hands) > 1:
        exactly.append(hands[1] / total)
        hands = [some - fewer for some, fewer in pairwise(hands)]
    return [*exactly, hands[0] / total]
