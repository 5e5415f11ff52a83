"""What a notebook's code starts and asks, read without running it."""

import ast
import contextlib
import re
import warnings
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, cast

from pawlab.exercises.asked import Asked
from pawlab.exercises.question import Question, name_key, title_for
from pawlab.support.errors import OptionError
from pawlab.support.shapes import fits
from pawlab.workbook.page import LessonName
from pawlab.workbook.records import answered_in, source_of

KINDS = ("Chance", "Number", "Choice", "Coding", "Prediction", "Written")
_ASKING = ("ask", "check", "predict")
_FIRST = ("question", "name")
_START = re.compile(
    r"""(?m)^[^#\n]*\bpawlab\.start\(\s*(?:lesson\s*=\s*)?(?:(\d{1,3})\b|(["'])(.+?)\2)"""
)
_MAGIC = re.compile(r"(?m)^[ \t]*[%!].*")


class Mention(NamedTuple):
    """A place where a notebook asks a question."""

    name: str
    """Empty if only running the code can tell."""
    defined: Asked | None = None
    """As far as the notebook's own text describes it."""
    expression: ast.expr | None = None


def code_of(notebook: Mapping[str, Any]) -> list[str]:
    """The code cells that a learner gets."""
    cells = filter(is_for_learners, notebook["cells"])
    return [source_of(cell) for cell in cells if cell["cell_type"] == "code"]


def is_for_learners(cell: Mapping[str, Any]) -> bool:
    is_tagged = fits(cell, {"metadata": {"tags": [str]}})
    return not (is_tagged and "solution-only" in cell["metadata"]["tags"])


def started_in(code: Iterable[str]) -> LessonName | None:
    """What a notebook gives to `pawlab.start`."""
    if not (start := _START.search("\n".join(code))):
        return None
    lesson = start[1] or " ".join(start[3].split())
    return int(lesson) if lesson.isdecimal() and len(lesson) < 4 else lesson


@lru_cache(maxsize=32)
def mentions_in(code: tuple[str, ...]) -> tuple[Mention, ...]:
    """From top to bottom."""
    found: list[Mention] = []
    variables: dict[str, Asked] = {}
    defined: list[Asked] = []
    own_functions: set[str] = set()
    for source in code:
        if (tree := parsed(source)) is None:
            found += [_named(name) for name, is_quoted in answered_in(source) if is_quoted]
            continue
        nodes = [it for it in ast.walk(tree) if isinstance(it, ast.stmt | ast.Call)]
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            match node:
                case ast.Assign(targets=[ast.Name(id=variable)]) if one := _defined(node.value):
                    variables[variable] = one
                case ast.Call() if one := _defined(node):
                    defined.append(one)
                case ast.FunctionDef(name=name):
                    own_functions.add(name)
                case ast.Call() if _called(node) in _ASKING:
                    given = [*node.args, *(it.value for it in node.keywords if it.arg in _FIRST)]
                    if given and ast.unparse(node.func) not in own_functions:
                        found.append(_mention(given[0], variables, _called(node)))
    if not all(mention.name for mention in found):
        # Asked in a loop or from a list, so any that the notebook defines may be among them.
        found += [Mention(one.question, one) for one in defined]
    return tuple(found)


def question_at(expression: ast.expr | None, names: Mapping[str, Any]) -> Question | None:
    """What `two_sixes`, `mine.two_sixes` or `questions[2]` stands for among a kernel's names."""
    with contextlib.suppress(LookupError, TypeError):
        if isinstance(found := _looked_up(expression, names), Question):
            return found
    return None


def _looked_up(expression: ast.expr | None, names: Mapping[str, Any]) -> Any:
    match expression:
        case ast.Name(id=name):
            return names[name]
        case ast.Attribute(value=owner, attr=name):
            return vars(_looked_up(owner, names))[name]
        case ast.Subscript(value=owner, slice=ast.Constant(value=index)):
            items = _looked_up(owner, names)
            return cast(Any, items)[index] if isinstance(items, list | tuple | dict) else None
    return None


def parsed(source: str) -> ast.Module | None:
    with contextlib.suppress(SyntaxError, ValueError, RecursionError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Running the cell will give them.
        return ast.parse(_MAGIC.sub("", source))
    return None


def _called(call: ast.Call) -> str:
    """The name of one of pawlab's functions or kinds, however it was imported."""
    match call.func:
        case ast.Name(id=name):
            return name
        case ast.Attribute(attr=name) if name in KINDS or ast.unparse(call.func.value) == "pawlab":
            return name
    return ""


def _mention(argument: ast.expr, variables: Mapping[str, Asked], called: str) -> Mention:
    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
        named = _named(argument.value)
        is_guess = called == "predict" and named.name
        return named._replace(defined=Asked.any_guess(named.name)) if is_guess else named
    one = variables.get(argument.id) if isinstance(argument, ast.Name) else _defined(argument)
    return Mention(one.question if one else "", one, argument)


def _named(text: str) -> Mention:
    try:
        return Mention(name_key(text, "A question"))
    except OptionError:
        return Mention("")


def _defined(call: ast.expr) -> Asked | None:
    if not isinstance(call, ast.Call) or (kind := _called(call)) not in KINDS:
        return None
    given = dict(zip(("name", "prompt"), call.args, strict=False))
    given |= {word.arg: word.value for word in call.keywords if word.arg}
    known = {field: it.value for field, it in given.items() if isinstance(it, ast.Constant)}
    texts = {field: value for field, value in known.items() if isinstance(value, str)}
    if not (name := _named(texts.get("name", "")).name):
        return None
    title = texts.get("title") or title_for(name)
    return Asked(name, kind.lower(), title, texts.get("prompt", ""), bool(known.get("stretch")))
