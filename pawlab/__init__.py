"""Learn probability by playing two card games about dogs.

To play, make `pawlab.play_capers()` or `pawlab.play_dig()` the last line of a cell. Shift+Tab, or
`help(pawlab.simulate)`, explains any function and gives an example.

The names in `__all__`, here and in `capers`, `charts`, `diagrams`, `dig`, `envs`, `memory` and
`questions`, are public. So are those of the modules for a lesson's own files, once imported:
`feedback`, `practicing`, `props` and `worksheets`.
"""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names
from pawlab.widgets.live.magic import register as _register_live_cells

__all__ = [
    "Bot",
    "BotError",
    "Experiment",
    "FileError",
    "Game",
    "IllegalMoveError",
    "MoveError",
    "OptionError",
    "PawlabError",
    "Pool",
    "Results",
    "UnknownMoveError",
    "View",
    "ask",
    "capers",
    "charts",
    "check",
    "class_pool",
    "compare",
    "diagrams",
    "dig",
    "enter",
    "envs",
    "estimate_memory",
    "explore",
    "finished_game",
    "hand_in",
    "hint",
    "imagine",
    "lesson_seed",
    "load_game",
    "memory",
    "my_games",
    "my_group",
    "new_game",
    "play_capers",
    "play_dig",
    "pool",
    "practice",
    "predict",
    "prediction",
    "progress",
    "questions",
    "quiz",
    "replay",
    "reveal",
    "review",
    "share",
    "simulate",
    "simulated_class",
    "solution",
    "start",
    "tournament",
]

if _typing.TYPE_CHECKING:
    from pawlab import capers, charts, diagrams, dig, envs, memory, questions
    from pawlab.games.contests.tournament import tournament
    from pawlab.games.core.view import View
    from pawlab.games.engine.bots import Bot
    from pawlab.games.engine.game import Game, load_game, new_game
    from pawlab.games.engine.imagining import imagine
    from pawlab.games.engine.review import estimate_memory
    from pawlab.games.simulation.results import Results
    from pawlab.games.simulation.simulate import simulate
    from pawlab.lesson.my_work import my_games, my_group
    from pawlab.lesson.start import start
    from pawlab.notebook.checking import check, hint, predict, prediction, solution
    from pawlab.notebook.lesson_seeds import lesson_seed
    from pawlab.notebook.sample_games import finished_game
    from pawlab.sharing.codes.entries import Experiment
    from pawlab.sharing.compare import compare
    from pawlab.sharing.pools.counting import pool
    from pawlab.sharing.pools.pool import Pool
    from pawlab.sharing.pools.simulated_class import simulated_class
    from pawlab.sharing.share import share
    from pawlab.support.errors import (
        BotError,
        FileError,
        IllegalMoveError,
        MoveError,
        OptionError,
        PawlabError,
        UnknownMoveError,
    )
    from pawlab.widgets.board.public import replay, review
    from pawlab.widgets.cards.class_pool import class_pool
    from pawlab.widgets.cards.public import ask, enter, hand_in, practice, quiz, reveal
    from pawlab.widgets.progress.public import progress
    from pawlab.widgets.public import explore, play_capers, play_dig
else:
    __getattr__, __dir__ = _public_names(
        __name__,
        {
            "games.contests.tournament": "tournament",
            "games.core.view": "View",
            "games.engine.bots": "Bot",
            "games.engine.game": "Game load_game new_game",
            "games.engine.imagining": "imagine",
            "games.engine.review": "estimate_memory",
            "games.simulation.results": "Results",
            "games.simulation.simulate": "simulate",
            "lesson.my_work": "my_games my_group",
            "lesson.start": "start",
            "notebook.checking": "check hint predict prediction solution",
            "notebook.lesson_seeds": "lesson_seed",
            "notebook.sample_games": "finished_game",
            "sharing.codes.entries": "Experiment",
            "sharing.compare": "compare",
            "sharing.pools.counting": "pool",
            "sharing.pools.pool": "Pool",
            "sharing.pools.simulated_class": "simulated_class",
            "sharing.share": "share",
            "support.errors": (
                "BotError FileError IllegalMoveError MoveError OptionError PawlabError "
                "UnknownMoveError"
            ),
            "widgets.cards.class_pool": "class_pool",
            "widgets.cards.public": "ask enter hand_in practice quiz reveal",
            "widgets.board.public": "replay review",
            "widgets.progress.public": "progress",
            "widgets.public": "explore play_capers play_dig",
        },
    )

_register_live_cells()
