"""Taking the answers out of a worked notebook's code."""

import ast
import re

from pawlab.course.outline import parsed

_BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n.*?^ *# END SOLUTION$", re.MULTILINE | re.DOTALL)
_LINE = re.compile(r"^( *(?:return |\w[\w, \[\]\"']* = ))(.+?) +# BLANK(?:: *(.+))?$", re.MULTILINE)
_STRAY = re.compile(r"^.*#\s*(BLANK|BEGIN SOLUTION|END SOLUTION).*$", re.MULTILINE)


class BlankError(ValueError):
    """It begins with the line."""


def blanked(source: str) -> str:
    source = source.replace("\r\n", "\n")
    # `pawlab.ask("x", answer="1/9")` becomes `pawlab.ask("x")`, and likewise for `start`.
    blank = _rewritten(source, "pawlab.ask", 1, {"answer"}, [])
    blank = _rewritten(blank, "pawlab.start", 1, {"name", "class_code", "save"}, [])
    blank = _BLOCK.sub(r"\1...  # Your code goes here.", blank)
    blank = _LINE.sub(lambda match: match[1] + (match[3] or "..."), blank)
    if stray := _STRAY.search(blank):
        line = source.partition(stray[0])[0].count("\n") + 1
        raise BlankError(
            f"line {line}: cannot blank {stray[0].strip()!r}. `# BLANK` ends a one-line assignment "
            "or return, and `# BEGIN SOLUTION` needs its `# END SOLUTION`."
        )
    return blank


def with_edition(source: str, edition: str) -> str:
    """A cell whose `start` names this edition, or with "" none."""
    if "pawlab.start" not in source:
        return source
    added = [f'edition="{edition}"'] if edition else []
    return _rewritten(source, "pawlab.start", None, {"edition"}, added)


def _rewritten(
    whole: str, function: str, unnamed: int | None, dropped: set[str], added: list[str]
) -> str:
    """Each call of a function keeps so many unnamed arguments, and the named ones not dropped."""
    source = whole
    for call in ast.walk(parsed(whole) or ast.Pass()):
        if isinstance(call, ast.Call) and ast.unparse(call.func) == function:
            kept = [*call.args[:unnamed], *(it for it in call.keywords if it.arg not in dropped)]
            if len(kept) < len(call.args) + len(call.keywords) or unnamed is None:
                arguments = [*(ast.get_source_segment(whole, it) or "" for it in kept), *added]
                old = ast.get_source_segment(whole, call) or ""
                source = source.replace(old, f"{function}({', '.join(arguments)})")
    return source
