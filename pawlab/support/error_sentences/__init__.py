"""One plain sentence for each of the errors that beginners make."""

import ast
import difflib
import re
from collections.abc import Collection

from pawlab.support.hosts import run_all

_CARET = "In Python `^` does not mean a power: write `**`, as in `5 ** 3`."

_EQUALS = "To ask whether two things are equal, write `==`: a single `=` only gives a name a value."
_QUOTES = 'has a quote with no partner: a text needs one at each end, like `"this"`.'
# Each is a pattern for Python's message, one for the line, and what to say after "Line 3".
_SYNTAX = (
    ("expected an indented", "", "must start four spaces further in than the line with the `:`."),
    ("unexpected indent", "", "starts too far in: take away spaces until it lines up."),
    ("unindent|tabs", "", "must line up with a line above it: indent in steps of four spaces."),
    ("'return' outside", "", "must be indented, since a `return` belongs inside a function."),
    ("unterminated", "", _QUOTES),
    ("invalid character", "[“”‘’]", 'has curly quotes: type straight ones, like `"this"`.'),
    ("invalid character", "[×·÷−–²³]", "has a sign that Python lacks: use `*`, `/`, `-` or `**`."),
    ("", r"^\s*else\s+if\b", "has `else if`, which Python spells `elif`."),
    ("", r"^\s*else\s+[^:\s]", "has a test after `else`, which takes none: write `elif`."),
    ("", r"=>|=<", "has its signs the wrong way round: write `>=` or `<=`."),
    ("expected ':'", "", "needs a colon, `:`, at its end."),
    ("never closed", "", "opens a bracket that is never closed."),
    ("unmatched|does not match", "", "closes a bracket that was not opened."),
    ("", r"\d\s*%\s*($|[#),])", 'has a percentage, which Python needs in quotes: `"21%"`.'),
    ("", r"[\d)]\s*x\s*[\d(]", "multiplies with `x`, but Python multiplies with `*`."),
    (
        "",
        r"^\w+ *= *\d[\d./ ]* +[\w/ :]+$",
        'has an answer that Python needs in quotes: `"1 of 9"`.',
    ),
)
_SINGLE_EQUALS = re.compile(r"^\s*(?:if|elif|while|return|\w+ *=)[^#]*?(?<![=<>!])=(?!=)")


def sentence_for(
    error: BaseException, source: str, names: Collection[str], options: Collection[str]
) -> str:
    """`names` are those that Python knows, and `options` the answers that the cell could give."""
    message = str(error)
    if isinstance(error, SyntaxError):
        return _for_syntax(error)
    if type(error) is NameError and error.name:
        return _for_missing(error.name, names, options)
    if type(error) is KeyError:
        return "That is not in the dictionary: check its spelling, its capitals and its quotes."
    if type(error) is IndexError:
        return "The list is not that long: Python counts its places from 0."
    if isinstance(error, TypeError):
        if "for ^" in message:
            return _CARET
        if "ellipsis" in message:
            return "There is still a `...` to fill in, in this cell or in one above it."
        if re.match("'(int|float)' object is not callable", message):
            return "A bracket after a number does not multiply in Python: write `2 * (3 + 4)`."
        if "iterable" in message and re.search(r"\d +in +\d", source):
            return "Python does not read `1 in 9` as a number: write `1 / 9`."
    return ""


def silent_slip(source: str) -> str:
    """A sentence for code that runs, but not as a beginner means it."""
    if re.search(r"^ *\w+ *= *\d{1,3}(,\d{3})+ *(#.*)?$", source, re.M):
        return "In Python a comma parts two numbers: write `40000`, not `40,000`."
    return _CARET if _raises_by_caret(source) else ""


def _raises_by_caret(source: str) -> bool:
    """Whether a cell has `2 ^ 10`, which Python works out as 8 with no complaint."""
    try:
        nodes = list(ast.walk(ast.parse(source))) if "^" in source else []
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return any(
        isinstance(node, ast.BinOp)
        and isinstance(node.op, ast.BitXor)
        and not any(isinstance(side, ast.Set | ast.Call) for side in (node.left, node.right))
        for node in nodes
    )


def _for_syntax(error: SyntaxError) -> str:
    line = (error.text or "").rstrip()
    for in_message, in_line, ending in _SYNTAX:
        if re.search(in_message, error.msg) and re.search(in_line, line):
            return f"Line {error.lineno} {ending}"
    points_at_equals = line[(error.offset or 1) - 1 :].startswith("=")
    if _SINGLE_EQUALS.search(line) and (
        "assign" in error.msg or "==" in error.msg or points_at_equals
    ):
        return _EQUALS
    return f"Python cannot read line {error.lineno}: compare it with the example, sign by sign."


def _for_missing(name: str, names: Collection[str], options: Collection[str]) -> str:
    if "pawlab" not in names:
        return (
            f"Python does not know `{name}`, because it starts with an empty memory each time: "
            f"choose {run_all()}, and your saved work comes back."
        )
    if name.lower() in options:
        return f'A word needs quotes around it: write `"{name}"`.'
    if name.capitalize() in ("True", "False", "None"):
        return f"Python spells that `{name.capitalize()}`, with one capital."
    public = [known for known in names if not known.startswith("_")]
    near = difflib.get_close_matches(name.lower(), public, n=1, cutoff=0.85)
    spelling = f"you may mean `{near[0]}`" if near else "check its spelling"
    return (
        f"Python does not know `{name}`: {spelling}, or, if a cell above makes it and Python has "
        f"restarted, choose {run_all()}."
    )


def plain_sentence(error: BaseException) -> str:
    """What to tell a beginner about an error, or "" if there is nothing to add."""
    return sentence_for(error, "", ["pawlab"], ())
