"""From a worked lesson to the learner's edition."""

import ast
import copy
import re

from nbformat import NotebookNode

_BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n.*?^ *# END SOLUTION$", re.MULTILINE | re.DOTALL)
_LINE = re.compile(r"^( *(?:return |\w[\w, \[\]\"']* = ))(.+?) +# BLANK(?:: *(.+))?$", re.MULTILINE)
_STRAY = re.compile(r"^.*#\s*(BLANK|BEGIN SOLUTION|END SOLUTION).*$", re.MULTILINE)
_TAGS = {"solution-only"}
_WORKED_ARGUMENTS = {"pawlab.ask": {"answer"}, "pawlab.start": {"name", "save"}}


class LessonError(Exception):
    """A lesson breaks one of the conventions in docs/writing-lessons.md."""


def blanked(source: str) -> str:
    """A code cell with its answers taken out."""
    if any(call in source for call in _WORKED_ARGUMENTS):
        source = _without_worked_arguments(source)
    source = _BLOCK.sub(r"\1...  # Your code goes here.", source)
    source = _LINE.sub(lambda match: match[1] + (match[3] or "..."), source)
    if stray := _STRAY.search(source):
        raise LessonError(
            f"Cannot blank {stray[0].strip()!r}: `# BLANK` ends a one-line assignment or return, "
            "and `# BEGIN SOLUTION` needs its `# END SOLUTION`."
        )
    return source


def _without_worked_arguments(source: str) -> str:
    """`pawlab.ask("x", answer="1/9")` becomes `pawlab.ask("x")`, and likewise for `start`."""
    for call in ast.walk(ast.parse(whole := source)):
        if isinstance(call, ast.Call) and (worked := _WORKED_ARGUMENTS.get(ast.unparse(call.func))):
            kept = [*call.args, *(word for word in call.keywords if word.arg not in worked)]
            arguments = ", ".join(ast.get_source_segment(whole, node) for node in kept)
            blank = f"{ast.unparse(call.func)}({arguments})"
            source = source.replace(ast.get_source_segment(whole, call), blank)
    return source


def learners_edition(worked: NotebookNode) -> NotebookNode:
    """The same lesson with blanks, and without outputs or worked answers."""
    notebook = copy.deepcopy(worked)
    notebook.cells = [
        c for c in notebook.cells if "solution-only" not in c.metadata.get("tags", ())
    ]
    for cell in notebook.cells:
        tags = cell.metadata.pop("tags", [])
        if unknown := set(tags) - _TAGS:
            raise LessonError(f"Unknown cell tags {sorted(unknown)}: use {sorted(_TAGS)}.")
        if cell.cell_type == "code":
            cell.update(source=blanked(cell.source), outputs=[], execution_count=None)
    return notebook
