"""Sentences for a name or a field that is not there, which say where in scope it is."""

import ast
import inspect
import keyword
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from pawlab.support.error_sentences.scene import (
    Scene,
    any_of,
    fields,
    is_record,
    kind,
    quoted,
    source,
)
from pawlab.support.error_sentences.values import GAP, for_nothing
from pawlab.support.hosts import run_all, to_catch_up
from pawlab.support.words import Named

_MOST_LISTED = 8
_LENGTHS = ("len", "length", "size")


def after_restart(name: str) -> str:
    how = to_catch_up(f"choose {run_all()}, and", "in a moment")
    return (
        f"Python does not know `{name}`, because it starts with an empty memory each time: "
        f"{how} your saved work comes back."
    )


def for_missing(name: str, scene: Scene, options: Collection[str]) -> str:
    unknown, is_called = f"Python does not know `{name}`", scene.is_called(scene.node)
    if name.lower() in options:
        return f'A word needs quotes around it: write `"{name}"`.'
    if name.capitalize() in ("True", "False", "None"):
        return f"Python spells that `{name.capitalize()}`, with one capital."
    if name.lower() in (*scene.names, *keyword.kwlist):
        return f"Capitals matter to Python: write `{name.lower()}`, not `{name}`."
    match scene.parent(scene.node):
        case ast.Compare(ops=[ast.Eq()]) as test if isinstance(scene.parent(test), ast.Expr):
            if scene.in_function and test.left is scene.node:
                return f"`==` only asks a question. To make `{name}`, write a single `=`."
        case ast.Attribute(attr=field) if field in scene.locals:
            return f"There is no `{name}` in this function: write just `{field}`."
    if way := _way_to(name, scene.locals, is_called):
        return f"{unknown} by itself: write `{way}`."
    if _is_a_move(name, scene):
        return f'A move is a text, so it needs quotes: `"{name} ..."`.'
    # A notebook's own lists hold the text of its cells.
    holders = [*scene.locals.values(), *(it for it in scene.globals.values() if type(it) is dict)]
    if any(isinstance(one, dict | list) and name in _texts(one) for one in holders):
        return f'{unknown}: as a word it needs quotes, `"{name}"`.{_own_names(scene)}'
    if name in sys.stdlib_module_names and isinstance(scene.parent(scene.node), ast.Attribute):
        return f"{unknown} until it is imported: put `import {name}` at the top of the cell."
    if near := _near(name, scene.locals, 0.75):
        return f"{unknown}: you may mean `{near}`."
    if not scene.in_function and (later := scene.lines_that_make(name)) and later[0] > scene.line:
        return for_unmade(name, scene)
    near = _way_to(name, scene.globals, is_called) or _near(name, scene.names, 0.85)
    advice = f"you may mean `{near}`" if near else "check its spelling"
    if scene.locals and not is_called and not near:
        if_above = to_catch_up(f" If a cell above makes `{name}`, run that cell.", "")
        return f"{unknown}.{_own_names(scene)}{if_above}"
    if_above = to_catch_up(f", or, if a cell above makes it, choose {run_all()}", "")
    return f"{unknown}: {advice}{if_above}."


def for_unmade(name: str, scene: Scene) -> str:
    """For a name that the code does make, but has not made yet."""
    others = [line for line in scene.lines_that_make(name) if line != scene.line]
    used = f"Line {scene.line} uses `{name}` before it is made"
    if others and others[0] > scene.line:
        return f"{used}: Python works down from the top, and only line {others[0]} makes it."
    if others:
        return f"{used}: line {others[0]} would make it, but that line did not run this time."
    if near := _near(name, scene.locals, 0.75):
        return f"{used}: you may mean `{near}`."
    return f"{used}: give it a first value higher up in the function.{_own_names(scene)}"


def for_field(error: AttributeError, scene: Scene) -> str:
    node, owner, name = scene.node, error.obj, error.name
    if not isinstance(node, ast.Attribute):
        return ""
    if isinstance(node.ctx, ast.Store):
        return f"{quoted(node)} can be read, but not changed. To compare it, write `==`."
    if name != node.attr:
        return ""
    text, is_called = source(node.value), scene.is_called(node)
    lacks = f"`{text}` has no `{name}`"
    if owner is ...:
        return GAP
    if owner is None:
        return for_nothing(node.value, scene)
    if inspect.isroutine(owner):
        return f"`{text}` is a function, so it needs brackets: write `{text}().{name}`."
    if isinstance(owner, Mapping) and (name in scene.locals or name in owner):
        key = name if name in scene.locals else f'"{name}"'
        return f"`{text}` is a dictionary, so it takes square brackets: write `{text}[{key}]`."
    if name in scene.locals and not is_called:
        return f"{lacks}, but your function has: write just `{name}`."
    # Any list has `append`, so another is meant only if the two were swapped: `card.remove(cards)`.
    swapped = {source(one): scene.value(one) for one in getattr(scene.parent(node), "args", ())}
    if way := _way_to(name, {text: owner, **swapped}, is_called) or _way_to(name, scene.locals):
        return f"{lacks}: write `{way}`."
    if name in _LENGTHS and isinstance(owner, Collection):
        return f"{lacks}: count its items with `len({text})`."
    if near := _near(name, fields(owner), 0.65):
        return f"{lacks}: you may mean `{text}.{near}`."
    if isinstance(owner, int | float):
        return f"`{text}` is just a number, so it takes no `.{name}` after it."
    if 0 < len(fields(owner)) <= _MOST_LISTED:
        return f"{lacks}: it has {any_of([f'{text}.{one}' for one in fields(owner)], 'and')}."
    what = f"`{text}` is {kind(owner)}, and has no `{name}`" if kind(owner) else lacks
    return f"{what}: check the spelling, and compare it with the example."


def _way_to(field: str, names: Mapping[str, Any], is_called: bool = False) -> str:
    """The code that reaches a field from one of the `names`, such as `view.needed`."""
    for name, value in names.items():
        for path, holder in _holders(name, value):
            has_tools = is_called and not isinstance(holder, str)
            if (has_tools or isinstance(holder, Named) or is_record(holder)) and (
                field in fields(holder)
            ):
                if isinstance(holder, Named):
                    is_method = inspect.isfunction(getattr(type(holder), field, None))
                    return f"{path}.{field}{'()' * is_method}"
                return f"{path}.{field}{'(...)' * is_called}"
    return ""


def _holders(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A value, and what it leads to: a table has a game, and a game has a view."""
    yield path, value
    if isinstance(value, Named):
        if isinstance(getattr(type(value), "game", None), property):
            yield from _holders(f"{path}.game", value.game)  # type: ignore[attr-defined]
        elif inspect.isfunction(view := getattr(type(value), "view", None)):
            yield f"{path}.view()", view(value)


def _is_a_move(name: str, scene: Scene) -> bool:
    views = (one for one in scene.locals.values() if isinstance(one, Named))
    moves = (move for view in views for move in getattr(view, "legal_moves", ()))
    return any(str(move).split()[0] == name for move in moves)


def _texts(items: Iterable[object]) -> list[str]:
    return [item for item in items if isinstance(item, str)]


def _near(name: str, known: Iterable[str], likeness: float) -> str:
    import difflib

    return "".join(difflib.get_close_matches(name.lower(), known, n=1, cutoff=likeness))


def _own_names(scene: Scene) -> str:
    names = list(scene.locals)[:_MOST_LISTED]
    return f" At that line your function has {any_of(names, 'and')}." if names else ""
