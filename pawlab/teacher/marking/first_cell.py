"""The name that a learner typed in a lesson's first cell, whether or not it was run again."""

import re
from typing import Any

from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.teacher.marking.answers import one_line
from pawlab.workbook.learners import Learner
from pawlab.workbook.records import source_of

_LONGEST_CELL = 5_000
_OPENING = re.compile(r"\bpawlab\.(?:lesson_seed|start)\(([^\n]*)\)")
# A tablet curls the quotes.
_QUOTED = r"""(?:["“”]([^"“”\n]*)["“”]|['‘’]([^'‘’\n]*)['‘’])"""
_ARGUMENT = re.compile(rf"\s*(?:(\w+)\s*=\s*)?(?:{_QUOTED}|([^,]*))\s*,?")
_GIVEN = ("name", "class_code")
_NOT_NAMES = ("", "None", "...")


def typed_learner(notebook: dict[str, Any]) -> Learner:
    """The source is only read, and need not be good Python."""
    for cell in notebook["cells"]:
        if isinstance(cell, dict) and cell.get("cell_type", "code") == "code":
            source = re.sub(r"(?m)^[ \t]*#.*", "", source_of(cell)[:_LONGEST_CELL])
            if call := _OPENING.search(source):
                return _learner(call[1], source)
    return Learner()


def _learner(arguments: str, source: str) -> Learner:
    given: dict[str, str] = {}
    for place, (keyword, double, single, bare) in enumerate(_ARGUMENT.findall(arguments)[:4]):
        value = double or single or _value_of(bare.strip(), source)
        key = keyword or ("lesson", *_GIVEN, "")[place]
        given.setdefault(key, one_line(value)[:MAX_NAME_LENGTH])
    return Learner(*(given.get(field, "") for field in _GIVEN))


def _value_of(word: str, source: str) -> str:
    """A name may also stand beside its quotes, or have none."""
    lines = re.findall(rf"(?m)^[ \t]*{re.escape(word)}[ \t]*=(.*)", source) if word else []
    if not lines:
        return word if word.isdigit() else ""
    if (quoted := re.match(rf"\s*{_QUOTED}", lines[-1])) and (quoted[1] or quoted[2]):
        return quoted[1] or quoted[2]
    bare = lines[-1].partition("#")[0].strip(" \t\r\"'“”‘’")
    return bare if bare not in _NOT_NAMES and not re.search(r"[(\[=]", bare) else ""
