"""Taking the answers out of a worked notebook's code."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pawlab.course.outline import is_for_learners, parsed
from pawlab.workbook.records import source_of

_BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n.*?^ *# END SOLUTION$", re.MULTILINE | re.DOTALL)
_LINE = re.compile(r"^( *(?:return |\w[\w, \[\]\"']* = ))(.+?) +# BLANK(?:: *(.+))?$", re.MULTILINE)
_STRAY = re.compile(r"^.*#\s*(BLANK|BEGIN SOLUTION|END SOLUTION).*$", re.MULTILINE)


class BlankError(ValueError):
    """It begins with the line."""


def blanked(source: str) -> str:
    source = source.replace("\r\n", "\n")
    # `pawlab.ask("x", answer="1/9")` becomes `pawlab.ask("x")`, and likewise for `start`.
    blank = _rewritten(source, "pawlab.ask", 1, {"answer"}, [])
    blank = _with_bare_start(blank)
    blank = _BLOCK.sub(r"\1...  # Your code goes here.", blank)
    blank = _LINE.sub(lambda match: match[1] + (match[3] or "..."), blank)
    if stray := _STRAY.search(blank):
        line = source.partition(stray[0])[0].count("\n") + 1
        raise BlankError(
            f"line {line}: cannot blank {stray[0].strip()!r}. `# BLANK` ends a one-line assignment "
            "or return, and `# BEGIN SOLUTION` needs its `# END SOLUTION`."
        )
    return blank


def is_worked(cell: Mapping[str, Any]) -> bool:
    """Whether blanking would change it. But any notebook may name its learner in `start`."""
    source = source_of(cell).replace("\r\n", "\n") if cell["cell_type"] == "code" else ""
    options = (ast.unparse(it) for call in _calls(source, "pawlab.start") for it in call.keywords)
    if not is_for_learners(cell) or "save=False" in options:
        return True
    try:
        return blanked(source) != _with_bare_start(source)
    except BlankError:
        return True


def with_edition(source: str, edition: str) -> str:
    """A cell whose `start` names this edition, or with "" none."""
    if "pawlab.start" not in source:
        return source
    added = [f'edition="{edition}"'] if edition else []
    return _rewritten(source, "pawlab.start", None, {"edition"}, added)


def _with_bare_start(source: str) -> str:
    return _rewritten(source, "pawlab.start", 1, {"name", "class_code", "save"}, [])


def _calls(source: str, function: str) -> Iterator[ast.Call]:
    nodes = ast.walk(parsed(source) or ast.Pass())
    return (it for it in nodes if isinstance(it, ast.Call) and ast.unparse(it.func) == function)


def _rewritten(
    whole: str, function: str, unnamed: int | None, dropped: set[str], added: list[str]
) -> str:
    """Each call of a function keeps so many unnamed arguments, and the named ones not dropped."""
    source = whole
    for call in _calls(whole, function):
        kept = [*call.args[:unnamed], *(it for it in call.keywords if it.arg not in dropped)]
        if len(kept) < len(call.args) + len(call.keywords) or unnamed is None:
            arguments = [*(ast.get_source_segment(whole, it) or "" for it in kept), *added]
            old = ast.get_source_segment(whole, call) or ""
            source = source.replace(old, f"{function}({', '.join(arguments)})")
    return source
