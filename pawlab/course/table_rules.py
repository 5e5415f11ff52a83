"""The rules at a lesson's table: the one that its notebook calls `table`, or else its first."""

import ast
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pawlab.course.outline import parsed
from pawlab.games.core.options import LUCK
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game, new_game, state_of
from pawlab.support.errors import OptionError
from pawlab.support.words import listed

Options = tuple[tuple[str, Any], ...]

_MAKERS = {f"play_{name}": name for name in GAMES}
_HOUSE_RULES = {"jokers", "lucky_dog", "worth", "actions"}
_IN_ANY_ORDER = ("die", "deck")


@dataclass(frozen=True)
class TableRules:
    """Who plays, and any prepared luck, are no part of them."""

    game: str
    options: Options
    """All that are in force, by name."""
    usual: "TableRules | None" = field(default=None, compare=False)
    """Those that the lesson was written for, if they are known."""
    takes_house_rules: Callable[[], bool] = field(default=lambda: False, compare=False)
    """Of the usual rules: whether their lesson says that its figures hold under any."""

    @classmethod
    def of(cls, game: Game) -> "TableRules":
        given = sorted(state_of(game).position.options_for_another().items())  # A short yard too.
        in_order = (
            (name, tuple(sorted(it)) if name in _IN_ANY_ORDER else it) for name, it in given
        )
        return cls(game.name, tuple(in_order))

    @classmethod
    def given(cls, game: str, **options: Any) -> "TableRules":
        return cls.of(_dealt(game, options))

    @property
    def changed(self) -> Options:
        """The options that are not the usual ones. It is empty for the lesson as it was written.

        A house rule of the lesson's that has been left out is None.
        """
        usual = dict((self.usual or self).options)
        now = dict.fromkeys(usual) | dict(self.options)
        return tuple(it for it in sorted(now.items()) if it not in usual.items())

    def beside(self, usual: "TableRules | None") -> "TableRules":
        return replace(self, usual=usual)

    def as_usual(self, option: str = "") -> "TableRules":
        """With one option as the lesson was written, or with all of them."""
        usual = self.usual or self
        if not option:
            return usual.beside(usual)
        options = {k: v for k, v in self.options if k != option}
        options |= {k: v for k, v in usual.options if k == option}
        return TableRules.given(self.game, **options)

    @property
    def _house_rules(self) -> set[str]:
        uneven = {name for name, it in self.options if name == "copies" and isinstance(it, tuple)}
        return uneven | dict(self.options).keys() & _HOUSE_RULES

    def opening_view(self) -> Any:
        """For a lesson's functions, and for as few players as the game takes.

        A function that never asks about a house rule would give a wrong figure in silence.
        """
        usual = self.usual or self
        if self._house_rules - usual._house_rules and not usual.takes_house_rules():
            raise OptionError("This lesson's figures are not written for that house rule.")
        return _dealt(self.game, dict(self.options)).view()

    def __str__(self) -> str:
        return in_words(self.changed) or GAMES[self.game].title


def in_words(options: Options) -> str:
    """As a cell has them, such as "ranks=6 and die=[1, 2]"."""
    typed = ((name, list(it) if isinstance(it, tuple) else it) for name, it in options)
    return listed(f"{name} left out" if it is None else f"{name}={it}" for name, it in typed)


def _dealt(game: str, options: dict[str, Any]) -> Game:
    return new_game(game, GAMES[game].seats[0], seed=0, **options)


@lru_cache(maxsize=32)
def table_cell(code: tuple[str, ...]) -> str | None:
    """The source of the cell that makes the lesson's table."""
    makers = (cell for cell in code if any(map(_game_made_by, _nodes(cell))))
    return next(filter(names_a_table, code), None) or next(makers, None)


def names_a_table(cell: str) -> bool:
    return isinstance(_assigned(cell).get("table"), ast.Call)


@lru_cache(maxsize=32)
def rules_in(code: tuple[str, ...]) -> TableRules | None:
    """None where there is no table, or only running the code can tell."""
    if (cell := table_cell(code)) is None:
        return None
    values = {k: v for one in code[: code.index(cell) + 1] for k, v in _assigned(one).items()}
    call = values["table"] if names_a_table(cell) else next(filter(_game_made_by, _nodes(cell)))
    if not (isinstance(call, ast.Call) and (game := _game_made_by(call))):
        return None
    given = {word.arg: word.value for word in call.keywords}
    if prepared := given.get("game"):
        # The call that prepares it may spell out its rules, as in lesson.bad_day(1, die=[1]).
        maker = values.get(prepared.id) if isinstance(prepared, ast.Name) else prepared
        words = {word.arg: word.value for word in getattr(maker, "keywords", ())}
        given = words if words.keys() & set(GAMES[game].options).difference(LUCK) else given
    if given.keys() & {None, "game"}:
        return None
    with contextlib.suppress(ValueError, TypeError, OptionError):  # Running it will say why.
        options = {
            name: ast.literal_eval(values.get(it.id, it) if isinstance(it, ast.Name) else it)
            for name in GAMES[game].options
            if (it := given.get(name)) and (name == "deal" or name not in LUCK)
        }
        return TableRules.given(game, **options)
    return None


def _nodes(cell: str) -> Iterator[ast.AST]:
    return ast.walk(parsed(cell) or ast.Pass())


def _assigned(cell: str) -> dict[str, ast.expr]:
    statements = tree.body if (tree := parsed(cell)) else []
    assignments = (it for it in statements if isinstance(it, ast.Assign))
    return {ast.unparse(name): it.value for it in assignments for name in it.targets}


def _game_made_by(node: ast.AST) -> str:
    called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
    return _MAKERS.get(called, "")
