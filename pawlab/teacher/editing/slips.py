"""Slips in a lesson that stop nothing from running, and that only a learner would meet."""

import ast
import linecache
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from pawlab.course.outline import KINDS, mentions_in, parsed
from pawlab.exercises.question import Question
from pawlab.support.words import did_you_mean, tidy

Slip = tuple[int, str]
"""A line, and what is wrong there."""

# What Python makes of \frac, \times or \neq in a text with no r. A tab may also indent code.
_LOST_BACKSLASH = re.compile(r"[\a\b\f\v][a-z]*|(?<![\n\t])[\t\r][a-z]+|\neq\b")
_ESCAPES = str.maketrans(dict(zip("\a\b\f\n\r\t\v", "abfnrtv", strict=True)))
_COMMENT_OR_LITERAL = re.compile(r"""(?s)#[^\n]*|("{3}|'{3}|"|')((?:\\.|[^\\])*?)\1""")
_CODE_OR_MATHEMATICS = re.compile(r"(?ms)(`+|\$\$?).*?\1|^ {4}[^\n]*")
_BRACES = re.compile(r"(?<!\\)\{([^\W\d]\w*)[^{},\n]*\}")


def in_texts(source: str, *, is_a_cell: bool) -> Iterator[Slip]:
    """A forgotten r or comma. In a cell, only the questions that it defines are read."""
    roots: list[ast.AST] = [parsed(source) or ast.Pass()]
    if is_a_cell:
        roots = [it for it in ast.walk(roots[0]) if _called(it) in KINDS]
    while roots:
        match node := roots.pop():
            case ast.keyword(arg="cases" | "starter"):
                continue
            case ast.keyword(arg="hints", value=ast.List(elts=hints) | ast.Tuple(elts=hints)):
                yield from (slip for hint in hints for slip in _joined(source, hint))
            case ast.Constant(value=str(text)) if lost := _LOST_BACKSLASH.search(text):
                typed = "\\" + lost[0].translate(_ESCAPES)
                advice = f'put an r before its opening quote, as in r"${typed}$".'
                line = line_of(typed, source, node.lineno)
                yield line, f"{typed} loses its backslash in this text: {advice}"
        roots += ast.iter_child_nodes(node)


def _joined(source: str, hint: ast.expr) -> Iterator[Slip]:
    if not isinstance(hint, ast.Constant | ast.JoinedStr):
        return
    typed = ast.get_source_segment(source, hint) or ""
    for first, second in pairwise(it for it in _COMMENT_OR_LITERAL.finditer(typed) if it[1]):
        if re.search(r"[.?!][$)*”]*\Z", first[2]) and not re.match(r"\s|\\n", second[2]):
            yield (
                hint.lineno + typed.count("\n", 0, first.end()),
                "two hints are joined into one: put a comma after the first.",
            )


def unfilled(question: Question) -> Iterator[Slip]:
    """A forgotten f. The line is in the file that made the question."""
    source = "".join(linecache.getlines(question.made_at.file))
    parts = ("title", "prompt", "solution", "explanation", "praise")
    texts = [*(getattr(question, it, "") for it in parts), *question.hints]
    texts += [it.message for it in getattr(question, "every_mistake", ())]
    options = getattr(question, "options", None) or ()
    texts += options.values() if isinstance(options, Mapping) else options
    # A question about code may offer that code's braces as an option.
    quoted = "".join(re.findall(r"`[^`]+`", question.prompt))
    plain = "\n".join(_CODE_OR_MATHEMATICS.sub(" ", str(text)) for text in texts)
    for braces in _BRACES.finditer(plain):
        # {HH} is a set, unless the file has a variable of that name.
        is_a_name = braces[1].islower() or re.search(rf"(?m)^ *{braces[1]} *=", source)
        if is_a_name and braces[0] not in quoted:
            yield (
                line_of(braces[0], source, question.made_at.line),
                f"learners would see {braces[0]} in {question.name}: put an f before the "
                "text's opening quote. If the braces are meant, put them between backticks.",
            )


def unknown_predictions(source: str, kinds: Mapping[str, str]) -> Iterator[Slip]:
    """`compare` would draw no bar for one. `kinds` has the lesson's questions, by name."""
    nodes = list(ast.walk(parsed(source) or ast.Pass()))
    values = {ast.unparse(it.targets[0]): it.value for it in nodes if isinstance(it, ast.Assign)}
    known = [name for name, kind in kinds.items() if kind == "prediction"]
    calls = (it for it in nodes if isinstance(it, ast.Call) and _called(it) == "compare")
    for given in (it.value for call in calls for it in call.keywords if it.arg == "prediction"):
        match values.get(ast.unparse(given), given):
            case ast.Constant(value=str(name)) as text if tidy(name).replace(" ", "_") not in known:
                yield (
                    text.lineno,
                    f"the lesson has no prediction called {name!r} for this chart"
                    f"{did_you_mean(name, known)}.",
                )


def never_checked(code: tuple[str, ...], kinds: Mapping[str, str]) -> set[str]:
    """The Coding questions that no learner could answer, if they were asked."""
    # With `ask` out of the way, whatever is still mentioned is checked.
    mentions = mentions_in(tuple(re.sub(r"\bask(?=\()", "_ask", it) for it in code))
    checked = {it.name for it in mentions}
    return set() if "" in checked else {it for it in kinds if kinds[it] == "coding"} - checked


def line_of(words: str, source: str, first: int = 1) -> int:
    """The first that has them from there on, or else that one."""
    lines = enumerate(source.split("\n"), 1)
    return next((number for number, line in lines if number >= first and words in line), first)


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
