"""What a learner's function carries with it: its globals, defaults, closure and attributes."""

import copy
import functools
import random
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from pawlab.games.contests.stopwatch import is_learners_file
from pawlab.games.core.memories import FunctionMemory
from pawlab.games.engine.bots import Bot

Seeder = Callable[[int], object]

_CONTAINERS = list, dict, set, tuple, deque, bytearray
_Cached = type(functools.cache(int))
_MOST_LOOKED_AT = 1_000


def fresh_bot(bot: Bot) -> Bot:
    made: dict[int, Any] = {}
    memory = bot.memory.function if isinstance(bot.memory, FunctionMemory) else bot.memory
    return Bot(fresh_copy(bot.strategy, made), fresh_copy(memory, made), "copy")


def fresh_copy(thing: Any, made: dict[int, Any]) -> Any:
    """A copy that will not see what the original notes down. What cannot be copied is shared.

    Things that are copied with the same `made` share what their originals share.
    """
    if id(thing) in made:
        return made[id(thing)]
    if _is_learners_function(thing):
        return _function_copy(thing, made)
    if isinstance(thing, _Cached) and _is_learners_function(thing.__wrapped__):
        made[id(thing)] = thing  # Until there is a copy, for a function that calls itself.
        inner = fresh_copy(thing.__wrapped__, made)
        made[id(thing)] = functools.lru_cache(**thing.cache_parameters())(inner)
        return made[id(thing)]
    if isinstance(thing, (*_CONTAINERS, MethodType, functools.partial)) or _is_learners(thing):
        with suppress(Exception):
            return copy.deepcopy(thing, made)
    return thing


def _function_copy(function: Any, made: dict[int, Any]) -> FunctionType:
    theirs = function.__globals__
    is_new = id(theirs) not in made
    names = made.setdefault(id(theirs), {})
    if is_new:
        names.update(theirs)
    cells = function.__closure__ or ()
    new_cells = [cell for cell in cells if id(cell) not in made]
    closure = tuple(made.setdefault(id(cell), CellType()) for cell in cells)
    made[id(function)] = twin = FunctionType(function.__code__, names, None, None, closure)
    for cell in new_cells:
        with suppress(ValueError):  # A cell may be empty.
            made[id(cell)].cell_contents = fresh_copy(cell.cell_contents, made)
    for name in _names_in(function.__code__):
        if name in theirs:
            names[name] = fresh_copy(theirs[name], made)
    twin.__name__ = function.__name__
    twin.__defaults__ = tuple(fresh_copy(it, made) for it in function.__defaults__ or ())
    twin.__kwdefaults__ = _each_copied(function.__kwdefaults__ or {}, made)
    twin.__dict__ = _each_copied(vars(function), made)
    return twin


def _each_copied(things: dict[str, Any], made: dict[int, Any]) -> dict[str, Any]:
    return {name: fresh_copy(thing, made) for name, thing in things.items()}


def seeders(*things: Any) -> list[Seeder]:
    """A function that seeds each generator that these draw from, besides the `random` module."""
    found: dict[object, Seeder] = {}
    numpy = sys.modules.get("numpy.random")
    for thing in _carried(things):
        if isinstance(thing, random.Random) and thing is not getattr(random.seed, "__self__", 0):
            found[id(thing)] = thing.seed
        elif numpy and isinstance(thing, numpy.RandomState):
            found[id(thing)] = lambda luck, it=thing: it.seed(luck % 2**32)  # type: ignore[misc]
        elif numpy and isinstance(thing, numpy.Generator):
            found[id(thing)] = functools.partial(_seed_bits, thing.bit_generator)
        elif _uses_numpy(thing):
            seed = import_module("numpy.random").seed
            found["numpy"] = lambda luck, seed=seed: seed(luck % 2**32)  # type: ignore[misc]
    return list(found.values())


def _seed_bits(bits: Any, luck: int) -> None:
    bits.state = type(bits)(luck).state


def _uses_numpy(thing: Any) -> bool:
    if _is_learners_function(thing):  # It may import it.
        return any(name.partition(".")[0] == "numpy" for name in _names_in(thing.__code__))
    return isinstance(thing, ModuleType) and thing.__name__ in ("numpy", "numpy.random")


def _carried(things: tuple[Any, ...]) -> Iterator[Any]:
    seen, waiting = dict[int, Any](), deque(things)
    while waiting and len(seen) < _MOST_LOOKED_AT:
        if id(thing := waiting.popleft()) not in seen:
            seen[id(thing)] = thing
            waiting += _parts(thing)
            yield thing


def _parts(thing: Any) -> list[Any]:
    if _is_learners_function(thing):
        parts = [thing.__globals__.get(name) for name in _names_in(thing.__code__)]
        for cell in thing.__closure__ or ():
            with suppress(ValueError):
                parts.append(cell.cell_contents)
        defaults = *(thing.__defaults__ or ()), *(thing.__kwdefaults__ or {}).values()
        return [*parts, *defaults, *vars(thing).values()]
    if isinstance(thing, functools.partial):
        return [thing.func, *thing.args, *thing.keywords.values()]
    if _is_learners(thing):
        return [*getattr(thing, "__dict__", {}).values(), *vars(type(thing)).values()]
    return [getattr(thing, "__self__", None)] if callable(thing) else []


@functools.lru_cache(maxsize=1000)
def _names_in(code: CodeType) -> frozenset[str]:
    inner = (_names_in(it) for it in code.co_consts if isinstance(it, CodeType))
    return frozenset(code.co_names).union(*inner)


def _is_learners_function(thing: Any) -> bool:
    return isinstance(thing, FunctionType) and is_learners_file(thing.__code__.co_filename)


def _is_learners(thing: Any) -> bool:
    """Whether it is an object of a class that a learner wrote."""
    return any(map(_is_learners_function, vars(type(thing)).values()))
