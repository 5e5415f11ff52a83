"""An entry's file, from the text of some cells. None of their code is run."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from pawlab.course.outline import parsed
from pawlab.exercises.judging.function_source import text_of
from pawlab.notebook.entry.draft import OWN_NAMES, Draft, EntryFile

Makers = dict[str, tuple[ast.stmt, str]]
"""By name, the statement that makes it and the text of its cell."""


def file_from(answers: Mapping[str, tuple[str, Iterable[str]]]) -> EntryFile:
    """For "bot" and perhaps "memory": a function's text, and its notebook's cells, latest last."""
    draft = _FromCells()
    for role, (function, cells) in answers.items():
        own = {name: it for name, it in _makers([function]) if isinstance(it[0], ast.FunctionDef)}
        if not own:
            draft.problems.append(f"The {role} is not one whole `def`.")
            continue
        name = next(iter(own))
        draft.put(name, dict(_makers(cells)) | own, is_wanted=name == role)
        if name != role:
            draft.add(role, f"{role} = {name}")
    return draft.finished()


class _FromCells(Draft):
    _is_missing = "is no function, import or plain value in the work that was handed in"

    def __init__(self) -> None:
        super().__init__()
        self._made: dict[str, str] = {}

    def bring(self, name: str, scope: object) -> bool:
        return not isinstance(scope, dict) or self.put(name, scope)

    def put(self, name: str, makers: Makers, is_wanted: bool = False) -> bool:
        if name not in makers or (code := self._code(*makers[name])) is None:
            return False
        is_new = name not in self._made
        if self._made.setdefault(name, code) != code or (name in OWN_NAMES and is_new > is_wanted):
            self.problems.append(f"The file needs `{name}` for two different things.")
        elif isinstance(makers[name][0], ast.Import | ast.ImportFrom):
            self.imports.add(code)
        elif is_new:
            self.add(name, code, makers)
        return True

    def _code(self, statement: ast.stmt, cell: str) -> str | None:
        match statement:
            case ast.FunctionDef():
                return text_of(statement, cell.split("\n"))
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
                self.check_module(module)
                return ast.unparse(statement)
            case ast.Assign(value=ast.Lambda()):
                return ast.unparse(statement)
            case ast.Assign(value=value):
                with suppress(ValueError, TypeError):
                    ast.literal_eval(value)
                    return ast.unparse(statement)
        return None


def _makers(cells: Iterable[str]) -> Iterator[tuple[str, tuple[ast.stmt, str]]]:
    for cell in cells:
        for statement in getattr(parsed(cell), "body", ()):
            # A lesson imports pawlab under a `try`.
            for one in statement.body if isinstance(statement, ast.Try) else [statement]:
                yield from ((name, (maker, cell)) for name, maker in _made_by(one))


def _made_by(statement: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
    match statement:
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
            yield name, statement
        case ast.Import(names):
            yield from ((it.asname or it.name.partition(".")[0], ast.Import([it])) for it in names)
        case ast.ImportFrom(module, names, level):
            yield from ((it.asname or it.name, ast.ImportFrom(module, [it], level)) for it in names)
