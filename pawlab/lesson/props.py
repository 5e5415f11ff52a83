"""What `start` returns, and what its props share."""

import math
from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING, Any

from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game
from pawlab.games.engine.game import game_of as given_game
from pawlab.lesson.old_copies import refuse_an_old_copy
from pawlab.notebook.cells.inputs import fingerprint
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.words import Named, brief, no_such_field

if TYPE_CHECKING:
    from pawlab.widgets.cards.widget import WelcomeCard


class Lesson(Named):
    """A lesson that has begun. Its props.py adds methods, in `class Props(Lesson):`."""

    _noun = "the lesson itself"
    _by_number = False
    """pawlab's notebooks used to start their lessons so, and now give their names."""

    def __init__(self, opened: OpenLesson, card: "WelcomeCard") -> None:
        self._opened, self._card = opened, card

    @property
    def seed(self) -> int:
        """This learner's own seed for this lesson."""
        return self._opened.page.seed

    @property
    def name(self) -> str:
        """The learner's name; empty until it is typed."""
        return self._opened.learner.name

    @property
    def class_code(self) -> str:
        return self._opened.learner.class_code

    def _ipython_display_(self) -> None:
        self._card._ipython_display_()

    def __repr__(self) -> str:
        return repr(self._card)

    if not TYPE_CHECKING:  # Or a type checker would take any name for a field.

        def __getattr__(self, name: str) -> Any:
            if self._by_number and (folder := self._opened.questions.folder):
                refuse_an_old_copy(folder, name, dir(self))
            raise no_such_field(self, name, "This lesson has", "it has")


@fingerprint.register
def _(lesson: Lesson) -> object:
    return lesson._opened.page.stamp


def game_of(source: object, name: str = "") -> Game:
    """The game of a `source` that is a game or a table. `name` insists on "capers" or "dig"."""
    needs = "This needs a table or a game" + (f" of {GAMES[name].title}" if name else "")
    game = given_game(source, needs)
    if name and game.name != name:
        raise OptionError(f"{needs}, not of {GAMES[game.name].title}.")
    return game


def numbers_in(what: str, value: object) -> list[float]:
    """The `value` as a list of one or more numbers, or an OptionError that calls it `what`."""
    items = items_of(what, value, 200_000, "[4, 6, 5]")
    if not items or not all(isinstance(item, Real) and math.isfinite(item) for item in items):
        raise OptionError(f"{what} must be a list of some numbers, not {brief(value)}.")
    return [float(item) for item in items]


def played(game: Game, moves: Iterable[str]) -> Game:
    """The `game` itself, after a list of `moves`."""
    for move in moves:
        game.play(move)
    return game


def flipped(game: Game, spots: Iterable[int]) -> Game:
    """The `game` of K-9 Capers itself, after a flip of each of the `spots`, and any rolls due."""
    for spot in spots:
        played(game, ["roll", f"flip {spot}"] if "roll" in game.legal_moves else [f"flip {spot}"])
    return game
