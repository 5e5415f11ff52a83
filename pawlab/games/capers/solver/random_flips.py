"""A solo game of random flips, as a chain. A state is the score and the jokers collected."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import comb

from pawlab.games.capers.solver.model import USELESS, Deck, Stage, Values
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np

_MAX_WORK_WITH_JOKERS, _LEAST_WORK = 200_000, 2**7
"""States times the ways in which a roll can go; and what a state costs in the matrix."""

_Gains = dict[tuple[int, int], float]
"""(cards collected, how many of them are jokers) to its chance."""


def random_turn(deck: Deck) -> Values:
    """[before, after]: the chance that a whole turn leads from one state to the other.

    The first state is the opening, and the last column is the win.
    """
    states = [(s, used) for s in range(deck.ranks) for used in range(min(s, deck.jokers) + 1)]
    longest = min(max(deck.die), deck.cards)
    if deck.jokers and len(states) * max(2**longest, _LEAST_WORK) > _MAX_WORK_WITH_JOKERS:
        raise OptionError(
            "With jokers, this deck and die are too large for the solver: use a smaller die, "
            "fewer ranks or fewer jokers, or use simulate."
        )
    places, won = {state: place for place, state in enumerate(states)}, len(states)
    turn = np.zeros((won, won + 1))
    for (score, used), place in reversed(places.items()):
        for flips, faces in Counter(min(face, deck.cards - score) for face in deck.die).items():
            for (run, jokers), chance in _gains(deck, score, deck.jokers - used, flips).items():
                after = places.get((score + run, used + jokers), won)
                if deck.lucky_dog and run == flips and after != won:
                    turn[place] += turn[after] * chance * faces / len(deck.die)
                else:
                    turn[place, after] += chance * faces / len(deck.die)
    return turn


def _gains(deck: Deck, score: int, jokers: int, flips: int) -> _Gains:
    if jokers:
        return _flip_by_flip(deck, score, jokers, flips)
    runs = _runs(deck.cards - score, deck.counts[score : score + flips], flips)
    return {(run, 0): chance for run, chance in enumerate(runs)}


def _runs(cards: int, ahead: Sequence[int], flips: int) -> list[float]:
    """The chances of collecting exactly 0, 1, ... cards, by inclusion and exclusion."""
    # By how many cards a hand must avoid: how often such hands are added, or taken away.
    terms, hands = Counter({0: 1}), [comb(cards, flips)]
    for copies in ahead:
        terms.subtract({avoided + copies: times for avoided, times in terms.items()})
        hands.append(sum(times * comb(cards - avoided, flips) for avoided, times in terms.items()))
    return [(some - fewer) / hands[0] for some, fewer in pairwise([*hands, 0])]


def _flip_by_flip(deck: Deck, score: int, jokers: int, flips: int) -> _Gains:
    """The order matters here: a 1 and then a joker collect two cards, but the reverse only one."""
    paths = {(Stage(score + 1, flips), 0): 1.0}
    for cards in range(deck.cards - score, deck.cards - score - flips, -1):
        longer: dict[tuple[Stage, int], float] = defaultdict(float)
        for (stage, used), chance in paths.items():
            counts = {rank: deck.counts[rank - 1] for rank in stage.in_reach(deck.ranks)}
            wild = jokers - used if stage.needed <= deck.ranks else 0
            counts[USELESS] = cards - wild - sum(counts.values())
            for rank, count in counts.items():
                if count:
                    longer[stage.after(rank), used] += chance * count / cards
            if wild:
                longer[stage.after(stage.needed), used + 1] += chance * wild / cards
        paths = longer
    gains: _Gains = defaultdict(float)
    for (stage, used), chance in paths.items():
        gains[stage.needed - 1 - score, used] += chance
    return gains
