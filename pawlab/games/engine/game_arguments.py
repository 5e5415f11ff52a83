"""The ways in which a learner may hand over a game."""

import os

from pawlab.games.engine.game import Game, load_game
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, way_to_game


def as_game(source: object) -> Game:
    """The game itself, a table's game, or the game in a save."""
    if isinstance(source, str | os.PathLike):
        return load_game(source)
    return game_of(source, "This needs a game, a table or a saved game's file name")


def game_of(source: object, needs: str) -> Game:
    """The game itself or a table's game. `needs` begins the refusal of anything else."""
    game = getattr(source, "game", source)
    if not isinstance(game, Game):
        raise OptionError(f"{needs}, not {brief(source)}: pass {way_to_game(source)}.")
    return game
