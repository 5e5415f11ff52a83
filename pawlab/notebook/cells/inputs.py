"""What a cell's code reads from other cells, and whether any of it has changed since."""

import ast
import copy
import dis
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, singledispatch
from types import CodeType, FunctionType
from typing import Any

from pawlab.course.outline import parsed
from pawlab.games.engine.game import Game, state_of
from pawlab.support.lazy import is_instance

_DEEPEST, _MOST_LOOKED_INTO = 2, 500

followers: list[Callable[[], None]] = []
"""Each is called once a cell has run, or a live cell has run again."""


def names_may_have_changed() -> None:
    for follower in tuple(followers):
        follower()


class Inputs:
    """The names that some code reads and does not make, with what each holds now.

    Those that its functions read count too.
    """

    def __init__(
        self,
        code: str | Callable[..., Any],
        names: Mapping[str, Any],
        print_of: Callable[[str, Any], object] | None = None,
    ) -> None:
        """`print_of(name, value)` takes the place of `fingerprint`."""
        self._names, self._print_of = names, print_of or _any_names_print
        compiled = _compiled(code) if isinstance(code, str) else code
        read, made = list(_read_by(compiled)), _made_by(compiled)
        self.values: dict[str, Any] = {}
        """None for a name that is not known yet."""
        for name in read:
            if name not in made and name not in self.values:
                self.values[name] = names.get(name)
                if isinstance(it := names.get(name), FunctionType) and it.__globals__ is names:
                    read += _read_by(it)
        self.read = set(read)
        self.remade = {name for name in made if _is_read_first(compiled, name)}
        """Those that it reads and then makes, as in `cards = sorted(cards)`."""
        self._then = {name: self._print_of(name, value) for name, value in self.values.items()}

    @classmethod
    def named(cls, code: str | Callable[..., Any], names: Mapping[str, Any]) -> "Inputs":
        """For those who never ask what has `changed`, so nothing is copied."""
        return cls(code, names, lambda name, value: None)

    def changed(self) -> list[str]:
        now = {name: self._print_of(name, self._names.get(name)) for name in self._then}
        return [name for name, then in self._then.items() if _differs(now[name], then)]


@singledispatch
def fingerprint(value: Any) -> object:
    """Something that is equal for as long as the value means the same."""
    if isinstance(value, FunctionType):
        return value.__code__, value.__defaults__, value.__kwdefaults__
    if is_instance(value, "numpy.ndarray"):
        return value.shape, value.dtype, value.tobytes()
    if is_instance(value, "pawlab.games.simulation.results.Results"):
        figures = map(fingerprint, (value.turns, value.scores))
        return value.names, value._job.run.options, *figures
    return _copy_of(value, _DEEPEST) if isinstance(value, list | dict | set) else value


def _copy_of(value: Any, depth: int) -> object:
    """It is made after every move, so what lies inside a long list is taken as it is."""
    if not isinstance(value, list | dict | set):
        return fingerprint(value) if isinstance(value, Game) else value
    if depth == 0 or isinstance(value, set) or len(value) > _MOST_LOOKED_INTO:
        return copy.copy(value)
    if isinstance(value, dict):
        return {key: _copy_of(item, depth - 1) for key, item in value.items()}
    return [_copy_of(item, depth - 1) for item in value]


@fingerprint.register
def _(game: Game) -> object:
    return game.seed, game.options, game.names, list(state_of(game).steps)


def _any_names_print(name: str, value: object) -> object:
    return fingerprint(value)


def _differs(now: object, then: object) -> bool:
    try:
        return now is not then and bool(now != then)
    except (ValueError, TypeError, RecursionError):  # A table of data has no one answer.
        return True


def made_by(source: str) -> set[str]:
    """The names that a cell gives a value, outside its functions."""
    return _made_by(_compiled(source))


@lru_cache(maxsize=200)
def _compiled(source: str) -> CodeType | None:
    with suppress(SyntaxError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Running the cell will give them.
        if tree := parsed(source):
            code: CodeType = compile(tree, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            return code
    return None


def _made_by(code: object) -> set[str]:
    return {name for step, name in _uses(code) if step == "STORE_NAME"}


def _is_read_first(code: object, name: str) -> bool:
    return next(step for step, used in _uses(code) if used == name) != "STORE_NAME"


def _read_by(function: object) -> tuple[str, ...]:
    code = getattr(function, "__code__", function)
    inner = (name for one in getattr(code, "co_consts", ()) for name in _read_by(one))
    return (*(name for step, name in _uses(code) if step != "STORE_NAME"), *inner)


def _uses(code: object) -> tuple[tuple[str, str], ...]:
    return _steps_of(code) if isinstance(code, CodeType) else ()


@lru_cache(maxsize=1000)
def _steps_of(code: CodeType) -> tuple[tuple[str, str], ...]:
    steps = ((one.opname, one.argval) for one in dis.get_instructions(code))
    return tuple(
        it for it in steps if it[0] in ("LOAD_NAME", "LOAD_GLOBAL", "STORE_NAME", "DELETE_NAME")
    )
