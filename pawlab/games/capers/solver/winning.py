"""The chance of winning a game for two, when both forget nothing and play best from here."""

from collections.abc import Mapping, Sequence
from typing import Any

from pawlab.games.capers.options import COPIES, DIE, RANKS, checked_options
from pawlab.games.capers.solver.duels import Duel, duel_of
from pawlab.games.capers.solver.passing import ROUNDING
from pawlab.games.capers.solver.search import searched
from pawlab.games.capers.solver.turns import expected_turns, strategy_name, turns_left
from pawlab.games.capers.view import CapersView, capers_view, unfinished_view
from pawlab.games.core.moves import Move
from pawlab.games.core.options import require_covered
from pawlab.support.errors import OptionError
from pawlab.support.signatures import args_from


@args_from(expected_turns)
def starter_wins(
    strategy: str, ranks: int = RANKS, copies: int = COPIES, die: Sequence[int] = DIE
) -> float:
    """The chance that the starter wins, between two perfect memories. It is not simulated.

    The first call for the standard deck takes about a minute.

    Args:
        strategy: How both play: "greedy", or "optimal" for the best play there is, which is
            that of the bot "expert".

    Example:
        >>> round(pawlab.capers.starter_wins("greedy", ranks=3), 3)
        0.551
    """
    name = strategy_name(strategy, ("greedy", "optimal", "expert"))
    options = checked_options({"ranks": ranks, "copies": copies, "die": die}, players=2)
    duel = duel_of(options.ranks, options.copies, options.die)
    return 1 - (duel.greedy_loss if name == "greedy" else duel.losses().item(duel.deck.opening))


def win_chance(view: CapersView) -> float:
    """The chance that this view's seat wins a game for two, with best play by both from here.

    The first call for the standard deck takes about a minute.

    Args:
        view: What a player knows, such as `table.game.view("You")`.

    Example:
        >>> game = pawlab.new_game("capers", ["Zoe", "Tom"], ranks=3)
        >>> round(pawlab.capers.win_chance(game.view("Tom")), 3)
        0.461
    """
    seat = view.player if capers_view(view).seat is None else view.seat
    if view.is_over:
        _require_two(len(view.names))
        return float(seat in view.winners)
    movers = max(movers_chances(view).values())
    return movers if seat == view.player else 1 - movers


@args_from(turns_left)
def move_chances(view: CapersView) -> dict[Move, float]:
    """For each legal move in a game for two, the chance of winning if both then play best.

    Higher is better, and the highest is `win_chance(view)`. A seat that is waiting for its turn
    has no moves. The first call for the standard deck takes about a minute.

    Example:
        >>> game = pawlab.new_game("capers", players=2, deal=[2, 1, 1, 2], rolls=[2])
        >>> step = game.play("roll")
        >>> round(pawlab.capers.move_chances(game.view())["flip 0"], 3)
        0.667
    """
    chances = movers_chances(unfinished_view(view))
    return {move: chances[move] for move in view.legal_moves}


def movers_chances(view: CapersView) -> dict[Move, float]:
    """For the player to move, whichever seat looks on: both have seen the same cards."""
    duel = duel_for(view._options, len(view.names))
    losses = searched(view, duel.deck, duel.losses())
    chances = {move: 1 - loss for move, loss in losses.items()}
    # Rounding must never turn a sure win into "over 99.9%".
    return {m: c if ROUNDING <= c <= 1 - ROUNDING else float(c > 0.5) for m, c in chances.items()}


def duel_for(options: Mapping[str, Any], players: int) -> Duel:
    """The solver of a game with these options in force, or an OptionError that says why not."""
    _require_two(players)
    require_covered("The solver", options, ("ranks", "copies", "die"))
    return duel_of(options["ranks"], options["copies"], options["die"])


def _require_two(players: int) -> None:
    if players != 2:
        instead = "'optimal' and move_values" if players == 1 else "'greedy'"
        raise OptionError(
            f"The expert bot and the chance of winning are for two players, and this game has "
            f"{players}: seat exactly two, or use {instead}."
        )
