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
from pawlab.workbook.page import LessonName, number_or_name
from pawlab.workbook.records import answered_in, source_of

KINDS = ("Chance", "Number", "Choice", "Coding", "Prediction", "Written")
USUAL_QUIZ = 10
"""Questions."""
_ASKING = ("ask", "check", "predict")
_FIRST = ("question", "name")
_START = re.compile(
    r"(?m)^[^#\n]*?(?:\bpawlab\.|(?<![\w.]))start\("
    r"""\s*(?:lesson\s*=\s*)?(?:(\d{1,3})\b|(["'])(.+?)\2)"""
)
_MAKES_A_QUESTION = re.compile(rf"(?m)^[^#\n]*\b({'|'.join(KINDS)})\(")
_UNSURE = (ast.If, ast.IfExp, ast.Match, ast.BoolOp, ast.FunctionDef, ast.Lambda, ast.ClassDef)
_MAGIC = re.compile(r"(?m)^[ \t]*[%!].*")


class Mention(NamedTuple):
    """A place where a notebook asks a question."""

    name: str
    """Empty if only running the code can tell."""
    defined: Asked | None = None
    """As far as the notebook's own text describes it."""
    expression: ast.expr | None = None
    is_sure: bool = True
    """False under an `if` or in a function, where a learner may never be asked it."""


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
    return number_or_name(start[1] or " ".join(start[3].split()))


def makes_a_question(source: str) -> bool:
    return bool(_MAKES_A_QUESTION.search(source))


@lru_cache(maxsize=32)
def mentions_in(code: tuple[str, ...]) -> tuple[Mention, ...]:
    """From top to bottom."""
    reader = _Reader()
    for source in code:
        if tree := parsed(source):
            reader.read(tree, is_sure=True)
        else:
            for name, is_quoted in answered_in(source):
                reader.found += [_named(name)] if is_quoted else reader.questions(ast.Name(name))
    return tuple(reader.found)


@lru_cache(maxsize=32)
def quizzes_in(code: tuple[str, ...]) -> tuple[tuple[tuple[Any, ...], Any], ...]:
    """The lessons and the count of each quiz that every learner gets, if they are written out."""
    found = []
    for tree in filter(None, (parsed(source) for source in code if "quiz" in source)):
        for call in (it.value for it in tree.body if isinstance(it, ast.Expr | ast.Assign)):
            if isinstance(call, ast.Call) and _called(call) == "quiz":
                given = _arguments(call, "lessons", "count")
                with contextlib.suppress(KeyError, ValueError, TypeError):
                    lessons = ast.literal_eval(given["lessons"])
                    count = ast.literal_eval(given.get("count", ast.Constant(USUAL_QUIZ)))
                    is_list = isinstance(lessons, list | tuple)
                    found.append((tuple(lessons) if is_list else (lessons,), count))
    return tuple(found)


class _Reader:
    def __init__(self) -> None:
        self.found: list[Mention] = []
        self._variables: dict[str, list[Mention]] = {}
        self._own_functions: set[str] = set()

    def read(self, node: ast.AST, is_sure: bool) -> None:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.For(ast.Name(name), value):
                self._variables[name] = self.questions(value) if is_sure else [Mention("")]
            case ast.FunctionDef(name):
                self._own_functions.add(name)
            case ast.Call() if (called := _called(node)) in _ASKING:
                given = [*node.args, *(it.value for it in node.keywords if it.arg in _FIRST)]
                if given and ast.unparse(node.func) not in self._own_functions:
                    for one in self.questions(given[0]):
                        is_guess = called == "predict" and one.name and not one.defined
                        defined = Asked.any_guess(one.name) if is_guess else one.defined
                        self.found.append(one._replace(defined=defined, is_sure=is_sure))
        for child in ast.iter_child_nodes(node):
            self.read(child, is_sure and not isinstance(node, _UNSURE))

    def questions(self, value: ast.expr) -> list[Mention]:
        """Those that an expression stands for."""
        match value:
            case ast.Constant(str(name)):
                return [_named(name)]
            case ast.Name(name):
                return self._known(name) or [Mention("", None, value)]
            case ast.List(items) | ast.Tuple(items):
                return [one for item in items for one in self.questions(item)]
            case ast.Subscript(ast.Name(name), ast.Constant(int(place))):
                if (some := self._known(name)) and all(one.name for one in some):
                    return some[place : place + 1]
        defined = _defined(value)
        return [Mention(defined.question if defined else "", defined, value)]

    def _known(self, variable: str) -> list[Mention]:
        return self._variables.get(variable, [])


def questions_at(expression: ast.expr | None, names: Mapping[str, Any]) -> list[Question]:
    """What `two_sixes`, `mine.two_sixes` or `questions[2]` stands for among a kernel's names."""
    with contextlib.suppress(LookupError, TypeError):
        found = _looked_up(expression, names)
        items = found if isinstance(found, list | tuple) else [found]
        return [one for one in items if isinstance(one, Question)]
    return []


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


def _arguments(call: ast.Call, *names: str) -> dict[str, ast.expr]:
    by_name = {word.arg: word.value for word in call.keywords if word.arg}
    return dict(zip(names, call.args, strict=False)) | by_name


def _named(text: str) -> Mention:
    try:
        return Mention(name_key(text, "A question"))
    except OptionError:
        return Mention("")


def _defined(call: ast.expr) -> Asked | None:
    if not isinstance(call, ast.Call) or (kind := _called(call)) not in KINDS:
        return None
    given = _arguments(call, "name", "prompt")
    known = {field: it.value for field, it in given.items() if isinstance(it, ast.Constant)}
    texts = {field: value for field, value in known.items() if isinstance(value, str)}
    if not (name := _named(texts.get("name", "")).name):
        return None
    title = texts.get("title") or title_for(name)
    return Asked(name, kind.lower(), title, texts.get("prompt", ""), bool(known.get("stretch")))
