"""Prepared games, for answers that the engine gives."""

from collections.abc import Sequence
from fractions import Fraction

from pawlab.games.capers.options import COPIES, RANKS
from pawlab.games.core.memories import Memory
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import Game, new_game
from pawlab.games.simulation.simulate import simulate

DECK = list(range(1, RANKS + 1)) * COPIES
SIMULATED_GAMES = 4000


def starting_with(cards: Sequence[int]) -> list[int]:
    """The whole deck, with these cards on the first spots."""
    rest = list(DECK)
    for card in cards:
        rest.remove(card)
    return [*cards, *rest]


def played(deal: Sequence[int], rolls: Sequence[int], spots: Sequence[int]) -> Game:
    """A solo game of K-9 Capers after these flips, rolling whenever it must."""
    game = new_game("capers", 1, 0, deal=list(deal), rolls=list(rolls))
    for spot in spots:
        flip(game, spot)
    return game


def flip(game: Game, spot: int) -> None:
    if game.view().roll is None:
        game.play("roll")
    game.play(f"flip {spot}")


def bots_spot(game: Game) -> int:
    """The needed card if it has been seen, and else the lowest new spot."""
    view = game.view()
    known = [spot for spot, rank in view.remembered.items() if rank == view.needed]
    return int(min(known or view.unknown_spots))


def mean_turns(memory: Memory) -> float:
    """Of a greedy bot alone. The seed is fixed, so that every printing agrees."""
    return simulate("capers", [Bot("greedy", memory)], SIMULATED_GAMES, seed=1).mean_turns


def percent(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}".replace(".0%", "%")


def decimal(value: Fraction | float) -> str:
    """To two places at most, with a true minus sign."""
    return f"{round(float(value), 2):g}".replace("-", "−")
