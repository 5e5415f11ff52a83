"""Sentences for a value of the wrong kind, such as a whole list where one number belongs."""

import ast
import builtins
import inspect
import re
import sys
from collections.abc import Mapping

from pawlab.support.error_sentences.scene import (
    UNKNOWN,
    Scene,
    any_of,
    fields,
    is_record,
    kind,
    quoted,
    source,
)
from pawlab.support.words import Named

CARET = "In Python `^` does not mean a power: write `**`, as in `5 ** 3`."
GAP = "There is still a `...` to fill in, in this cell or in an earlier one."
AND_OR = "Python joins two tests with the words `and` and `or`, not with `&` or `|`."
UNQUOTE = "In quotes, `{}` is only a word. For what the name holds, take them away."
_CHANGES = "append", "remove", "sort", "reverse", "extend", "insert", "shuffle"
_MULTIPLY = "A bracket after a number does not multiply in Python: write `2 * (3 + 4)`."


def for_value(error: BaseException, scene: Scene) -> str:
    message, node = str(error), scene.node
    if type(error) is KeyError:
        key = scene.value(node.slice) if isinstance(node, ast.Subscript) else None
        if isinstance(key, str) and key in scene.locals:
            return UNQUOTE.format(key)
        if isinstance(node, ast.Subscript) and ast.unparse(node.value).endswith(".peek()"):
            return "No card lies on that spot. Spots count from 0, so the last of 36 is spot 35."
        is_a_word = isinstance(key, str)
        if isinstance(node, ast.Subscript) and not (is_a_word or type(node.slice) is ast.Constant):
            return f"{quoted(node.value)} has no entry for {quoted(node.slice)}: print both to see."
        return "That is not in the dictionary: check its spelling, its capitals and its quotes."
    if type(error) is IndexError:
        if "empty" in message:
            return "The list is empty by now, so there is nothing to take from it."
        place = "`pop` takes a place in the list, not an item. " if "pop" in message else ""
        return f"{place}The list is not that long: Python counts its places from 0."
    if isinstance(error, ZeroDivisionError) and isinstance(node, ast.BinOp):
        is_plain = isinstance(node.right, ast.Constant)
        return "" if is_plain else f"{quoted(node.right)} is 0 here, and nothing divides by 0."
    if isinstance(error, ValueError) and "not in list" in message and isinstance(node, ast.Call):
        if isinstance(word := scene.value(node.args[0]), str) and word in scene.locals:
            return UNQUOTE.format(word)
        return f"Python looked for {quoted(node.args[0])} as one item of the list, and found none."
    if isinstance(error, ValueError) and "values to unpack" in message:
        return "There must be as many names before the `=` or `in` as there are values to go in."
    return _for_type(message, scene) if isinstance(error, TypeError) else ""


def _for_type(message: str, scene: Scene) -> str:
    if "for ^" in message:
        return CARET
    if "ellipsis" in message:
        return GAP
    if re.search(r"for [&|]:", message):
        return AND_OR
    node = scene.node
    if isinstance(node, ast.Name | ast.Attribute | ast.Tuple) and "iterable" in message:
        node = scene.parent(node)  # Pythons differ in which part of a `for` they blame.
    match node:
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn()], comparators=[right]):
            if isinstance(left, ast.Constant) and isinstance(right, ast.Constant):
                return "Python does not read `1 in 9` as a number: write `1 / 9`."
            return _not_a("a list after `in`", right, scene)
        case ast.Compare(left=left, comparators=others):
            return unlike([left, *others], scene)
        case ast.BinOp(left=left, right=right) | ast.AugAssign(target=left, value=right):
            return _for_sum(left, right, message, scene)
        case ast.Call():
            return _for_call(node, message, scene)
        case ast.Subscript():
            return _for_lookup(node, scene)
        case ast.For(iter=items):
            return _for_loop(items, message, scene)
    return ""


def unlike(sides: list[ast.expr], scene: Scene) -> str:
    """Why the sides of a comparison or a sum do not go together, blaming the oddest."""
    for odd in ("a function", "`None`", "a whole", "a list", "a dictionary", "a text", "a "):
        for side in sides:
            if (words := kind(scene.value(side))).startswith(odd) and words != "a number":
                others = (kind(scene.value(other)) for other in sides if other is not side)
                wanted = next((one for one in others if one and one != words), "a number")
                return _not_a(wanted, side, scene)
    return ""


def _not_a(wanted: str, node: ast.expr, scene: Scene) -> str:
    """What some code is, where Python needs something else, and how to get from one to that."""
    value, text = scene.value(node), source(node)
    if value is None:
        return for_nothing(node, scene)
    if not kind(value):
        return ""
    said = f"`{text}` is {kind(value)}, where Python needs {wanted}"
    if inspect.isroutine(value):
        alike = [name for name in scene.locals if text in name.split("_")]
        other = f" Or you may mean {any_of(alike)}." if alike else ""
        brackets = "(...)" if _needs(value) != [] else "()"
        return f"`{text}` is a function, which only runs with brackets: `{text}{brackets}`.{other}"
    if is_record(value):
        return f"{said}: choose one part, {any_of([f'{text}.{one}' for one in fields(value)])}."
    if isinstance(value, Named):
        return f"{said}: type `{text}.` and press Tab, to choose one of its parts."
    if isinstance(value, str) and isinstance(scene.made_from(node) or node, ast.Constant):
        return f"{said}: take away its quotes."
    if isinstance(scene.made_from(node), ast.Tuple):
        return f"{said}: a comma parts two numbers, so write `0.5`, not `0,5`."
    if wanted == "a number" and isinstance(value, Mapping):
        return f"{said}: `{text}[...]` looks up one entry, and `len({text})` counts them."
    if wanted == "a number" and kind(value) == "a list":
        if item := scene.item_of(node):
            return f"{said}: the loop calls each of its items `{item}`."
        if isinstance(node, ast.List | ast.Set):
            return f"{said}: only round brackets group a sum."
        return f"{said}: `len({text})` counts its items, and `in` looks for one."
    return f"{said}."


def for_nothing(node: ast.expr, scene: Scene) -> str:
    """For a None, which is nearly always what some call gave back."""
    match scene.made_from(node):
        case ast.Call(func=ast.Attribute(attr=method)) as call if method in _CHANGES:
            return (
                f"{quoted(call)} changes the list itself, and gives back nothing: "
                f"write it with no `{source(node)} =` in front."
            )
    return f"{quoted(node)} is `None`, which means nothing: does a function lack its `return`?"


def _for_sum(left: ast.expr, right: ast.expr, message: str, scene: Scene) -> str:
    first, second = scene.value(left), scene.value(right)
    is_written = any(isinstance(side, ast.Constant) for side in (left, right))
    if "concatenate str" in message or (is_written and re.search(r"\+=?: .* and 'str'", message)):
        parts = (
            str(scene.value(side)) if isinstance(side, ast.Constant) else f"{{{source(side)}}}"
            for side in (left, right)
        )
        is_pair = isinstance(left, ast.Constant) != isinstance(right, ast.Constant)
        is_pair = is_pair and not isinstance(left, ast.BinOp)
        example = "".join(parts) if is_pair else "I need the {needed}"
        return f'`+` cannot join a text to a number. Put the number into the text: `f"{example}"`.'
    if isinstance(first, list) and kind(second) == "a number" and not scene.item_of(left):
        if "concatenate" in message or "iterable" in message:
            return f"`+` cannot add one item to a list: write `{source(left)}.append(...)`."
        if "for -" in message:
            return f"{quoted(left)} is a list, and `-` works on numbers: it takes nothing out."
    if "NoneType" in message and UNKNOWN in (first, second):
        return for_nothing(left if first is UNKNOWN else right, scene)
    return unlike([left, right], scene)


def _for_call(call: ast.Call, message: str, scene: Scene) -> str:
    function, name = scene.value(call.func), source(call.func)
    inside = ", ".join(map(source, call.args))
    if "not callable" in message and not callable(function):
        if kind(function) in ("a dictionary", "a list") and inside:
            return f"`{name}` is {kind(function)}, so it takes square brackets: `{name}[{inside}]`."
        if inspect.ismodule(function):
            return f"`{name}` is a box of functions: choose one with a dot, as in the example."
        if not inside:
            return f"`{name}` is not a function, so it takes no brackets: write just `{name}`."
        if isinstance(call.func, ast.Name) and callable(getattr(builtins, name, None)):
            return f"`{name}` was a function until a line `{name} = ...` took its name."
        if re.match("'(int|float)'", message):
            return _MULTIPLY
        return f"`{name}` is {kind(function) or 'something else'}, not a function."
    if re.search(r"missing \d+ required|takes .*(argument|given)", message):
        outer = scene.parent(call)
        is_handed_over = isinstance(outer, ast.Call) and isinstance(outer.func, ast.Attribute)
        if is_handed_over and not inside and isinstance(call.func, ast.Name):
            return f"Hand over the function itself, with no brackets: `{name}`, not `{name}()`."
        if getattr(function, "__name__", "?") + "()" not in message:
            return ""
        needs = _needs(function)
        if needs is None or str(function.__module__) in sys.stdlib_module_names:
            return f"`{name}` has too {'many things' if inside else 'little'} in its brackets."
        return f"`{name}` must be called like this: `{name}({', '.join(needs)})`."
    if function is sum and len(call.args) > 1:
        return "`sum` adds up one list. To add two numbers, put `+` between them."
    if call.args and re.search("has no len|not iterable", message):
        if isinstance(call.args[0], ast.Compare):
            return f"The whole test is inside the brackets of `{name}`: close them sooner."
        return _not_a("a list", call.args[0], scene)
    return unlike(call.args, scene) if re.search("real number|as an integer", message) else ""


def _for_lookup(node: ast.Subscript, scene: Scene) -> str:
    owner, name, key = scene.value(node.value), source(node.value), scene.value(node.slice)
    if inspect.isroutine(owner):
        inside = source(node.slice)
        return f"`{name}` is a function, so it takes round brackets: `{name}({inside})`."
    if isinstance(key, str) and key in fields(owner):
        return f"`{name}` is not a dictionary, so it takes a dot: `{name}.{key}`."
    if isinstance(owner, list | tuple | str | Mapping):
        wanted = "one key" if isinstance(owner, Mapping) else "a place, such as 0"
        return f"`{name}` is {kind(owner)}, so its square brackets need {wanted}."
    return _not_a("a list or a dictionary before `[`", node.value, scene)


def _for_loop(items: ast.expr, message: str, scene: Scene) -> str:
    value, text = scene.value(items), source(items)
    if "unpack" in message and isinstance(value, Mapping):
        return f"For both halves of each entry, loop over `{text}.items()`."
    if "unpack" in message:
        return f"Each item of `{text}` is one thing, so the `for` takes one name."
    if isinstance(value, int):
        return f"`{text}` is a number. To repeat that many times, loop over `range({text})`."
    return _not_a("a list to loop over", items, scene)


def _needs(function: object) -> list[str] | None:
    """The arguments that a function cannot do without, or None if it does not say."""
    try:
        parameters = inspect.signature(function).parameters.values()  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return None
    return [p.name for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
