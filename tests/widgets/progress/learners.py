"""Simulated learners, whose games are stored as a table stores them."""

from itertools import count

import pawlab
from pawlab.games.engine.game import state_of
from pawlab.memory import Recent
from pawlab.widgets.table import session
from pawlab.widgets.table.seating import new_seating
from pawlab.widgets.table.store.in_folder import InFolder

_SEEDS = count()


def remembering(slots):
    return pawlab.Bot("greedy", Recent(slots))


def click_through(table, player, moves=10**6):
    """As the page would, for the people and for the bots' clock."""
    at = getattr(table, "_session", table)
    while not at.game.is_over and (moves := moves - 1) >= 0:
        at.move_bot() if at.bot_to_move else at.play(player.choose(at.game))
    return at.game


def play_freely(player, name="capers", bots=(), seed=None, **options):
    """One autosave, without the cost of a board."""
    seating = new_seating(state_of(pawlab.new_game(name)).rules, 1, list(bots))
    seed = f"free {next(_SEEDS)}" if seed is None else seed
    game = pawlab.new_game(name, seating.names, seed, **options)
    at = session.Session(game, seating, seed, options, is_given=False)
    click_through(at, player)
    InFolder(at, name, "", seed, []).keep()
    return game
