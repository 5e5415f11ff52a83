"""Which files of a lesson's folder its notebook needs. It may also hold marks or a class list."""

import ast
import posixpath
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from pawlab.course.folders import EDITION, MOST_BYTES
from pawlab.course.outline import parsed
from pawlab.support.files import decode, read_bytes
from pawlab.workbook.hand_in_format import ENDING
from pawlab.workbook.records import source_of

LITTER = (".", "__pycache__", "__MACOSX", "pawlab-autosaves", "pawlab-work")

_NEVER = ("guide.md", "worksheet.py", EDITION)
_LINK = re.compile(r"""(?:\]\(\s*<?|\b(?:src|href)=["']?)([^)>"\n]+)""")


class UsedFiles(NamedTuple):
    every: dict[str, bytes]
    beside: dict[str, bytes]
    """Those that are looked for beside the notebook."""


def files_in(folder: Path) -> dict[str, Path]:
    """At any depth, and without litter."""
    paths = {_plain(path.relative_to(folder).as_posix()): path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(paths.items())
        if not any(part.startswith(LITTER) for part in name.split("/")) and path.is_file()
    }


def links_in(markdown: str) -> set[str]:
    return {_plain(unquote(link).strip(" '")) for link in _LINK.findall(markdown)}


def used_files(folder: Path, cells: Iterable[dict[str, Any]]) -> UsedFiles:
    """Those that a cell or a file in use imports, links to, or names in quotes."""
    left = files_in(folder)
    named: set[str] = set()
    imported: dict[bool, set[str]] = {True: {"questions", "practice", "props"}, False: set()}
    """By whether the import is relative."""
    code, used = [], UsedFiles({}, {})
    for cell in cells:
        code += [source_of(cell)] * (cell["cell_type"] == "code")
        named |= links_in(source_of(cell)) if cell["cell_type"] == "markdown" else set()
    while code:
        for node in ast.walk(parsed(code.pop()) or ast.Pass()):
            match node:
                case ast.Constant(value=str(text)):
                    named |= {_plain(text), *links_in(text)}
                case ast.ImportFrom(module=str(module)):
                    imported[node.level > 0].add(module.partition(".")[0])
                case ast.Import() | ast.ImportFrom():
                    modules = (alias.name.partition(".")[0] for alias in node.names)
                    imported[isinstance(node, ast.ImportFrom)].update(modules)
        for name, path in left.items():
            if name in _NEVER or name.lower().endswith((".ipynb", ENDING)):
                continue
            module = name.partition("/")[0].removesuffix(".py") if path.suffix == ".py" else ""
            is_beside = module in imported[False] or name in named or {*name.split("/")} <= named
            if name not in used.every and (is_beside or module in imported[True]):
                used.every[name] = read_bytes(path, MOST_BYTES)
                code += [decode(used.every[name])] * bool(module)
            if is_beside:
                used.beside[name] = used.every[name]
    return used


def _plain(name: str) -> str:
    """A Mac stores an accent apart from its letter."""
    return posixpath.normpath(unicodedata.normalize("NFC", name))
