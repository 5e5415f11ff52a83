"""Taking the answers out of a worked notebook's code."""

import ast
import re

from pawlab.course.outline import parsed

_BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n.*?^ *# END SOLUTION$", re.MULTILINE | re.DOTALL)
_LINE = re.compile(r"^( *(?:return |\w[\w, \[\]\"']* = ))(.+?) +# BLANK(?:: *(.+))?$", re.MULTILINE)
_STRAY = re.compile(r"^.*#\s*(BLANK|BEGIN SOLUTION|END SOLUTION).*$", re.MULTILINE)
_WORKED_ARGUMENTS = {"pawlab.ask": {"answer"}, "pawlab.start": {"name", "class_code", "save"}}


class BlankError(ValueError):
    """It begins with the line."""


def blanked(source: str) -> str:
    blank = _BLOCK.sub(r"\1...  # Your code goes here.", _without_worked_arguments(source))
    blank = _LINE.sub(lambda match: match[1] + (match[3] or "..."), blank)
    if stray := _STRAY.search(blank):
        line = source.partition(stray[0])[0].count("\n") + 1
        raise BlankError(
            f"line {line}: cannot blank {stray[0].strip()!r}. `# BLANK` ends a one-line assignment "
            "or return, and `# BEGIN SOLUTION` needs its `# END SOLUTION`."
        )
    return blank


def _without_worked_arguments(source: str) -> str:
    """`pawlab.ask("x", answer="1/9")` becomes `pawlab.ask("x")`, and likewise for `start`."""
    whole = source
    for call in ast.walk(parsed(whole) or ast.Pass()):
        if isinstance(call, ast.Call) and (worked := _WORKED_ARGUMENTS.get(ast.unparse(call.func))):
            kept = [*call.args[:1], *(word for word in call.keywords if word.arg not in worked)]
            if len(kept) < len(call.args) + len(call.keywords):
                arguments = ", ".join(ast.get_source_segment(whole, it) or "" for it in kept)
                old = ast.get_source_segment(whole, call) or ""
                source = source.replace(old, f"{ast.unparse(call.func)}({arguments})")
    return source
