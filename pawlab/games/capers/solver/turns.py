"""How many turns a game takes: from the start, or alone with best play from any position."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pawlab.games.capers.options import COPIES, DIE, RANKS, RULE_OPTIONS, checked_options
from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import Deck
from pawlab.games.capers.solver.search import searched
from pawlab.games.capers.view import CapersView, capers_view, unfinished_view
from pawlab.games.core.moves import Move
from pawlab.games.core.options import Usual, giving_way, require_covered
from pawlab.games.core.view import View
from pawlab.support.arguments import one_of, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.frozen import FrozenDict
from pawlab.support.lazy import later, np
from pawlab.support.signatures import args_from
from pawlab.support.words import Named, brief

if TYPE_CHECKING:
    from pawlab.games.capers.solver.random_flips import random_turn
else:
    random_turn = later("pawlab.games.capers.solver.random_flips.random_turn")

USUAL_RANKS, USUAL_COPIES, NO_JOKERS = Usual(RANKS), Usual(COPIES), Usual(0)
NEGLIGIBLE = 1e-12


def expected_turns(
    strategy: str,
    ranks: int = USUAL_RANKS,
    copies: int | Sequence[int] = USUAL_COPIES,
    die: Sequence[int] = DIE,
    *,
    jokers: int = NO_JOKERS,
    lucky_dog: bool | None = None,
    players: int = 1,
    like: Any = None,
) -> float:
    """The mean turns of a game with a perfect memory. It is worked out, not simulated.

    Args:
        strategy: "random", "greedy" or "optimal".
        ranks: The highest number in the deck.
        copies: How many there are of each number. A list such as `[6, 5, 4]` gives each its own.
        die: The faces of the die.
        jokers: How many jokers are added.
        lucky_dog: False leaves the Lucky Dog rule out.
        players: 1 for a solo game, or 2 for the turns of two "greedy" players together.
        like: A table, a game or a view, whose deck, die and house rules take the place of the
            usual ones.

    Example:
        >>> round(pawlab.capers.expected_turns("greedy", ranks=4), 3)
        3.428
        >>> round(pawlab.capers.expected_turns("greedy", copies=[6, 5, 4], jokers=2, players=2), 3)
        2.389
    """
    name = strategy_name(strategy, ("random", "greedy", "optimal"))
    players = whole_number("For an exact figure, players", players, 1, 2)
    deck = deck_asked(like, players, ranks, copies, die, jokers, lucky_dog)
    if players == 2:
        if name != "greedy":
            raise OptionError(
                f"The length of a game for two is worked out only for 'greedy': for {name!r}, "
                "use simulate."
            )
        return 1 + solutions.solution(deck, "greedy-turns").item(0)
    if name != "random":
        return 1 + solutions.solution(deck, name).item(deck.opening if name == "optimal" else 0)
    unfinished = random_turn(deck)[:, :-1]
    states = len(unfinished)
    return float(np.linalg.solve(np.eye(states) - unfinished, np.ones(states))[0])


@args_from(expected_turns)
def random_turn_chances(
    ranks: int = USUAL_RANKS,
    copies: int | Sequence[int] = USUAL_COPIES,
    die: Sequence[int] = DIE,
    *,
    jokers: int = NO_JOKERS,
    lucky_dog: bool | None = None,
    like: Any = None,
) -> dict[int, float]:
    """For each number of turns, the chance that random flips win a solo game in exactly so many.

    There is no longest game, so it stops when less than a trillionth is left.

    Example:
        >>> round(pawlab.capers.random_turn_chances(ranks=3)[2], 3)
        0.252
    """
    turn = random_turn(deck_asked(like, 1, ranks, copies, die, jokers, lucky_dog))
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


def deck_asked(
    like: Any, players: int, ranks: Any, copies: Any, die: Any, jokers: Any, lucky_dog: Any
) -> Deck:
    """The game that `like` plays, or else the usual one, with any options that were given."""
    options: dict[str, Any] = {}
    if like is not None:
        game = getattr(like, "game", like)
        view = game.view() if isinstance(game, Named) and hasattr(game, "view") else game
        if not isinstance(view, View):
            raise OptionError(f"like must be a table, a game or a view, not {brief(like)}.")
        options |= giving_way(capers_view(view)._options)
        require_covered("The solver", options, RULE_OPTIONS)
    given = {"ranks": ranks, "copies": copies, "die": die, "jokers": jokers}
    options |= {key: it for key, it in given.items() if not (isinstance(it, Usual) or it is DIE)}
    if lucky_dog is not None:
        options["lucky_dog"] = lucky_dog
    return Deck.of(checked_options(options, players), players)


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
    deck = solo_deck(view._options)
    return searched(view, deck, solutions.solution(deck, "optimal"))


@lru_cache(maxsize=8)  # A bot asks at every move, and a Deck keeps its offsets.
def solo_deck(options: FrozenDict[str, Any]) -> Deck:
    require_covered("The solver", options, RULE_OPTIONS)
    return Deck.of(checked_options(options))


def _alone(view: CapersView) -> CapersView:
    if len(view.names) > 1:
        raise OptionError(
            f"The solver values games for one player, and this one has {len(view.names)}: "
            "start one with play_capers(bots=[]) or new_game('capers', players=1). For two "
            "players, use win_chance and move_chances."
        )
    return view
