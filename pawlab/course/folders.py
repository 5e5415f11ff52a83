"""One lesson's folder: its notebook, and the Python files beside it."""

import ast
import contextlib
import importlib
import inspect
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from pawlab.course import lessons
from pawlab.course.blanks import BlankError, blanked
from pawlab.course.outline import code_of, started_in
from pawlab.course.table_questions import Made, TableQuestions
from pawlab.course.table_rules import TableRules, rules_in
from pawlab.exercises.class_result import ClassResult
from pawlab.exercises.practice.draws import Kind
from pawlab.exercises.question import Question
from pawlab.support.errors import FileError, PawlabError
from pawlab.support.files import json_text, read_bytes
from pawlab.support.luck import luck_put_back
from pawlab.support.shapes import fits
from pawlab.support.tracebacks import not_the_learners
from pawlab.support.words import brief
from pawlab.workbook.documents import file_name, tag
from pawlab.workbook.page import LessonName
from pawlab.workbook.records import source_of

WORKED = "worked.ipynb"
EDITION = "edition.json"
"""The learner's notebook, which a folder that was handed out has in place of the worked one."""
VERSION = 1
"""Of an edition's metadata, and so of the folder that it is handed out in."""
_MOST_BYTES = 20_000_000
HEADING = re.compile(r"(?m)^# +(?:[A-Z]\d+: )?(\S.*)")

_CELL = {"cell_type": str, "source": (str, [str])}


def read(path: Path) -> bytes:
    return read_bytes(path, _MOST_BYTES)


def read_notebook(path: Path) -> dict[str, Any]:
    try:
        notebook: dict[str, Any] = json.loads(json_text(read(path)))
    except (ValueError, RecursionError):
        notebook = {}
    if not fits(notebook, {"cells": [_CELL], "metadata": dict, "nbformat": int}):
        raise FileError(f"{path} is not a notebook, or is damaged: open it in Jupyter and save it.")
    is_newer = fits(notebook, {"metadata": {"pawlab": {"version": range(VERSION + 1, 1000)}}})
    if is_newer and path.name == EDITION:
        raise FileError(f"A newer pawlab handed out {path.parent}: install that one here too.")
    return notebook


def notebook_in(folder: Path) -> Path | None:
    """The notebook of a lesson's folder, or None for any other folder."""
    return next((it for it in (folder / WORKED, folder / EDITION) if it.is_file()), None)


def is_lesson(path: Path) -> bool:
    """A folder of plain notebooks may happen to have a worked.ipynb among them."""
    if not notebook_in(path):
        return False
    return (path / "questions.py").is_file() or len(list(path.glob("*.ipynb"))) <= 1


def title_of(notebook: dict[str, Any]) -> str:
    """Its first heading, without a place such as "A6:". It is empty if there is none."""
    texts = (source_of(cell) for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    heading = HEADING.search("\n".join(texts))
    return heading[1].strip() if heading else ""


def _asks(entry: object) -> bool:
    return isinstance(entry, Question) or inspect.isfunction(entry)


@dataclass(eq=False)
class LessonFolder:
    path: Path
    name: str
    """As it is given to `start`."""
    number: int | None = None
    place: str = ""
    """Such as "A6". A lesson that joined the course has none."""
    unit: str = ""
    open_ended: str = ""
    """An experiment of its own in which each learner has as many tries as their games gave."""
    original: "LessonFolder | None" = field(default=None, repr=False)
    """pawlab's own, if this is a teacher's copy."""
    _entries: list[Question | TableQuestions] | None = field(default=None, init=False, repr=False)
    _drawn_for: int | None = field(default=None, init=False, repr=False)

    @classmethod
    def at(cls, path: Path) -> "LessonFolder":
        """It has the name that its notebook starts."""
        notebook = notebook_in(path) or path / WORKED
        if (name := started_in(code_of(read_notebook(notebook)))) is None:
            raise FileError(f'{notebook} needs a first cell with pawlab.start("its_name").')
        return cls(path, str(name), name if isinstance(name, int) else None)

    @property
    def key(self) -> LessonName:
        """What stored work calls it."""
        return self.name if self.number is None else self.number

    @property
    def is_installed(self) -> bool:
        return str(self.path.parent) in lessons.__path__

    @property
    def file_name(self) -> str:
        """Of the learner's edition."""
        stem = re.sub(r"[^\w-]+", "_", self.name).strip("_") or file_name(self.name)
        return f"{self.place}{'_' * bool(self.place)}{stem}.ipynb"

    @cached_property
    def notebook_path(self) -> Path:
        return notebook_in(self.path) or self.path / WORKED

    @cached_property
    def notebook(self) -> dict[str, Any]:
        return read_notebook(self.notebook_path)

    @cached_property
    def code(self) -> tuple[str, ...]:
        return tuple(code_of(self.notebook))

    @cached_property
    def learners_code(self) -> tuple[str, ...]:
        with contextlib.suppress(BlankError):  # Handing it out will say so.
            return tuple(map(blanked, self.code))
        return ()

    @cached_property
    def title(self) -> str:
        return title_of(self.notebook) or self.name

    @property
    def heading(self) -> str:
        return f"{self.place}: {self.title}" if self.place else self.title

    @cached_property
    def usual_rules(self) -> TableRules | None:
        """At its table as it was published, by pawlab or else by the teacher who wrote it."""
        rules = rules_in((self.original or self).code)
        return rules and self._as_published(rules)

    @cached_property
    def rules(self) -> TableRules:
        """At its own notebook's table. Where the code does not tell, they are the game's own."""
        game = "dig" if "play_dig" in "".join(self.code) else "capers"
        rules = rules_in(self.code) or self.usual_rules or TableRules.given(game)
        return rules.beside(self.usual_rules or self._as_published(rules))

    def _as_published(self, rules: TableRules) -> TableRules:
        def takes_house_rules() -> bool:
            return bool(getattr(self.module("questions"), "HOUSE_RULES", False))

        return replace(rules, takes_house_rules=takes_house_rules)

    def questions(self, seed: int = 0, rules: TableRules | None = None) -> dict[str, Question]:
        """By name, for these rules or else its own. With `random`, each seed has its numbers."""
        found: dict[str, Question] = {}
        for one in (question for made in self._made(seed, rules) for question in made.questions):
            if found.setdefault(one.name, one) is not one:
                raise FileError(
                    f"{self.path / Path(one.made_at.file).name}, line {one.made_at.line}: there is "
                    f"another question called {one.name!r}, at line "
                    f"{found[one.name].made_at.line}. Give each its own name."
                )
        return found

    def refusals(self, seed: int = 0, rules: TableRules | None = None) -> dict[str, str]:
        """Why each question that the rules make impossible is not among `questions`."""
        return {name: why for it in self._made(seed, rules) for name, why in it.refusals.items()}

    def _made(self, seed: int, rules: TableRules | None) -> Iterator[Made]:
        for entry in self._drawn(seed):
            if isinstance(entry, Question):
                yield Made([entry])
                continue
            try:
                yield entry.under((rules or self.rules).beside(self.rules.usual), seed)
            except Exception as error:
                raise FileError(self.fault(error, "questions.py")) from None

    def _drawn(self, seed: int) -> list[Question | TableQuestions]:
        if self._entries is None or self._drawn_for not in (None, seed):
            with luck_put_back() as outside:
                module = self.module("questions")
                if module and (self._drawn_for is not None or random.getstate() != outside):
                    self._draw(module, seed)
                listed = self._listed("questions", "QUESTIONS", _asks)
                self._entries = [TableQuestions(it) if callable(it) else it for it in listed]
        return self._entries

    def _draw(self, module: ModuleType, seed: int) -> None:
        """Each statement has its own luck, so that a new one changes no other's numbers."""
        file, seen = str(module.__file__), Counter[str]()
        try:
            for statement in ast.parse(Path(file).read_bytes()).body:
                is_named = isinstance(statement, ast.Assign)
                seen[name := ast.unparse(statement).partition(" = " if is_named else "\n")[0]] += 1
                random.seed(f"{seed} {name} {seen[name]}")
                exec(compile(ast.Module([statement], []), file, "exec"), vars(module))
        except Exception as error:
            raise FileError(self.fault(error, "questions.py")) from None
        self._drawn_for = seed

    @cached_property
    def practice_kinds(self) -> tuple[Kind, ...]:
        if self._entries is None:  # practice.py may import them, and they must have a seed.
            self.questions()
        return tuple(self._listed("practice", "KINDS", callable))

    def pools(self) -> list[ClassResult]:
        if self._entries is None:  # questions.py must have a seed.
            self.questions()
        return self._listed("questions", "POOLS", lambda it: isinstance(it, ClassResult))

    def module(self, part: str) -> ModuleType | None:
        """One of its Python files, if it has it."""
        if not (self.path / f"{part}.py").is_file():
            return None
        # Bytecode would outlive an edit that was made within a second of the last.
        usual, sys.dont_write_bytecode = sys.dont_write_bytecode, not self.is_installed
        sys.dont_write_bytecode |= usual
        try:
            return importlib.import_module(f"{self._package}.{part}")
        except Exception as error:
            raise FileError(self.fault(error, f"{part}.py")) from None
        finally:
            sys.dont_write_bytecode = usual

    def fault(self, error: BaseException, file: str, line: int = 0) -> str:
        """An error of this lesson's code, with the last of its own lines that led to it."""
        if isinstance(error, FileError) and str(error).startswith(str(self.path)):
            return str(error)
        frames = (extract_tb(one.__traceback__) for one in (error, error.__cause__) if one)
        places = [(frame.filename, frame.lineno) for each in frames for frame in each]
        words = str(error)
        if isinstance(error, SyntaxError):
            places, words = [*places, (error.filename or "", error.lineno)], error.msg
        folder = self.path.absolute()
        own = [(Path(name).name, at) for name, at in places if Path(name).parent == folder]
        name, at = own[-1] if own else (file, line)
        where = f"{self.path / name}, line {at}" if at else self.path / name
        kind = "" if isinstance(error, PawlabError) else f"{type(error).__name__}: "
        return f"{where}: {kind}{words}"

    @cached_property
    def version(self) -> str:
        """It changes when one of its files does."""
        files = sorted([*self.path.glob("*.py"), self.notebook_path])
        stats = [(path.stat().st_mtime_ns, path.stat().st_size) for path in files]
        return tag((str(self.path.absolute()), [path.name for path in files], stats))

    @cached_property
    def _package(self) -> str:
        if self.is_installed:
            return f"{lessons.__name__}.{self.path.name}"
        package = ModuleType(f"{lessons.__name__}.own_{self.version}_{id(self)}")
        package.__path__ = [str(self.path.absolute())]
        not_the_learners(self.path.absolute())
        importlib.invalidate_caches()
        return sys.modules.setdefault(package.__name__, package).__name__

    def _listed(self, part: str, name: str, is_fit: Any) -> list[Any]:
        items = getattr(self.module(part), name, [])
        is_list = isinstance(items, list | tuple)
        if unfit := [it for it in items if not is_fit(it)] if is_list else [items]:
            raise FileError(
                f"{self.path / part}.py: {name} must be a list of its {name.lower()}, and cannot "
                f"hold {brief(unfit[0])}."
            )
        return list(items)
