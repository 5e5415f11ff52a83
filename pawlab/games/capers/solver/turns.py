"""How many turns a solo game takes: from the start, or with best play from any position."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import comb
from typing import Any

from pawlab.games.capers.options import COPIES, DIE, RANKS, Options, checked_options
from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import Deck, Values
from pawlab.games.capers.solver.search import searched
from pawlab.games.capers.view import CapersView, capers_view, unfinished_view
from pawlab.games.core.moves import Move
from pawlab.games.core.options import Usual, require_covered
from pawlab.games.core.view import View
from pawlab.support.arguments import one_of
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np
from pawlab.support.signatures import args_from
from pawlab.support.words import Named, brief

USUAL_RANKS, USUAL_COPIES = Usual(RANKS), Usual(COPIES)
NEGLIGIBLE = 1e-12
_deck = lru_cache(maxsize=8)(Deck)  # A Deck keeps its offsets.


def expected_turns(
    strategy: str,
    ranks: int = USUAL_RANKS,
    copies: int = USUAL_COPIES,
    die: Sequence[int] = DIE,
    *,
    like: Any = None,
) -> float:
    """The mean turns of a solo game with a perfect memory. It is worked out, not simulated.

    Args:
        strategy: "random", "greedy" or "optimal".
        ranks: The highest number in the deck.
        copies: How many there are of each number.
        die: The faces of the die.
        like: A table, a game or a view, whose deck and die take the place of the usual ones.

    Example:
        >>> round(pawlab.capers.expected_turns("greedy", ranks=4), 3)
        3.428
    """
    name = strategy_name(strategy, ("random", "greedy", "optimal"))
    deck = _checked_deck(ranks, copies, die, like)
    if name != "random":
        return 1 + solutions.solution(deck, name).item(deck.opening if name == "optimal" else 0)
    unfinished = _random_turn(deck)[:, :-1]
    return float(np.linalg.solve(np.eye(deck.ranks) - unfinished, np.ones(deck.ranks))[0])


@args_from(expected_turns)
def random_turn_chances(
    ranks: int = USUAL_RANKS,
    copies: int = USUAL_COPIES,
    die: Sequence[int] = DIE,
    *,
    like: Any = None,
) -> dict[int, float]:
    """For each number of turns, the chance that random flips win a solo game in exactly so many.

    There is no longest game, so it stops when less than a trillionth is left.

    Example:
        >>> round(pawlab.capers.random_turn_chances(ranks=3)[2], 3)
        0.252
    """
    turn = _random_turn(_checked_deck(ranks, copies, die, like))
    playing = np.eye(len(turn))[0]
    chances: dict[int, float] = {}
    while playing.sum() >= NEGLIGIBLE:
        after = playing @ turn
        playing, chances[len(chances) + 1] = after[:-1], float(after[-1])
    return chances


def strategy_name(strategy: object, solved: Sequence[str]) -> str:
    # A learner's own function may be called greedy too.
    if callable(strategy) and str(getattr(strategy, "__module__", "")).startswith("pawlab."):
        strategy = getattr(strategy, "__name__", strategy)
    return one_of("solved strategy", strategy, solved)


def options_asked(ranks: Any, copies: Any, die: Any, like: Any, players: int = 1) -> Options:
    """The deck and die of what `like` plays, or else the usual, with any that were given."""
    options: dict[str, Any] = {}
    if like is not None:
        game = getattr(like, "game", like)
        view = game.view() if isinstance(game, Named) and hasattr(game, "view") else game
        if not isinstance(view, View):
            raise OptionError(f"like must be a table, a game or a view, not {brief(like)}.")
        options |= capers_view(view)._options
        require_covered("The solver", options, ("ranks", "copies", "die"))
    given = {"ranks": ranks, "copies": copies, "die": die}
    options |= {key: it for key, it in given.items() if not (isinstance(it, Usual) or it is DIE)}
    return checked_options(options, players)


def _checked_deck(ranks: Any, copies: Any, die: Any, like: Any) -> Deck:
    options = options_asked(ranks, copies, die, like)
    return Deck(options.ranks, options.copies, tuple(sorted(options.die)))


def _random_turn(deck: Deck) -> Values:
    """[before, after]: the chance that a whole turn takes the score from one to the other."""
    turn = np.zeros((deck.ranks, deck.ranks + 1))
    for score in reversed(range(deck.ranks)):
        cards = sum(deck.counts) - score
        for flips, faces in Counter(min(face, cards) for face in deck.die).items():
            runs = _random_runs(cards, deck.counts[score : score + flips], flips)
            for run, chance in enumerate(runs):
                if run == flips and score + run < deck.ranks:
                    turn[score] += turn[score + run] * chance * faces / len(deck.die)
                else:
                    turn[score, score + run] += chance * faces / len(deck.die)
    return turn


def _random_runs(cards: int, ahead: Sequence[int], flips: int) -> list[float]:
    """The chances of collecting exactly 0, 1, ... cards, by inclusion and exclusion."""
    # By how many cards a hand must avoid: how often such hands are added, or taken away.
    terms, hands = Counter({0: 1}), [comb(cards, flips)]
    for copies in ahead:
        terms.subtract({avoided + copies: times for avoided, times in terms.items()})
        hands.append(sum(times * comb(cards - avoided, flips) for avoided, times in terms.items()))
    return [(some - fewer) / hands[0] for some, fewer in pairwise([*hands, 0])]


def turns_left(view: CapersView) -> float:
    """The turns that best play still expects to begin, in a solo game. It is 0 once that is over.

    `game.turns + turns_left(game.view())` is the length that the game is expected to have.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> view = pawlab.new_game("capers", players=1, ranks=4).view()
        >>> round(pawlab.capers.turns_left(view), 3)
        3.397
    """
    view = _alone(capers_view(view))
    return 0.0 if view.is_over else min(values_of(view).values())


@args_from(turns_left)
def move_values(view: CapersView) -> dict[Move, float]:
    """For each legal move in a solo game, the turns left if you make it and then play best.

    Lower is better. A move's cost is its value less the lowest, which is
    `turns_left(view)`.

    Example:
        >>> game = pawlab.new_game("capers", players=1, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> round(pawlab.capers.move_values(game.view())["flip 0"], 3)
        0.333
    """
    return values_of(_alone(unfinished_view(view)))


def values_of(view: CapersView) -> dict[Move, float]:
    require_covered("The solver", view._options, ("ranks", "copies", "die"))
    deck = _deck(view.ranks, view.copies, tuple(sorted(view.die)))
    return searched(view, deck, solutions.solution(deck, "optimal"))


def _alone(view: CapersView) -> CapersView:
    if len(view.names) > 1:
        raise OptionError(
            f"The solver values games for one player, and this one has {len(view.names)}: "
            "start one with play_capers(bots=[]) or new_game('capers', players=1). For two "
            "players, use win_chance and move_chances."
        )
    return view
