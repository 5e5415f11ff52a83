"""An entry's file as it is put together, and what keeps it from being complete."""

import builtins
import sys
import warnings
from abc import ABC, abstractmethod
from types import CodeType
from typing import NamedTuple

from pawlab.exercises.judging.function_source import has_a_gap_in
from pawlab.notebook.cells.inputs import Inputs

LONGEST_FILE = 20_000
TOO_LONG = f"The file would have more than {LONGEST_FILE:,} characters: make it shorter."
OWN_NAMES = ("bot", "memory")
"""What a tournament looks for in a file."""

_HEADING = "# An entry for pawlab.tournament."
_EVERYWHERE = sys.stdlib_module_names | {"numpy", "pawlab"}


class EntryFile(NamedTuple):
    text: str
    problems: tuple[str, ...] = ()
    """A sentence for each. With none, the file is complete."""


class Draft(ABC):
    def __init__(self) -> None:
        self.imports: set[str] = set()
        self.problems: list[str] = []
        self._blocks: list[str] = []

    def add(self, name: str, code: str, scope: object = None) -> None:
        """The code that makes a name, with all that it reads from its `scope`."""
        if has_a_gap_in(code):
            self.problems.append(f"There is still a `...` in `{name}`.")
        # What a function's body reads can come after it, and must if it holds that function.
        at_once, every = _read_at_once(code), Inputs.named(code, {}).values
        self._bring_all(name, [it for it in every if it in at_once], scope)
        self._blocks.append(code)
        self._bring_all(name, [it for it in every if it not in at_once], scope)

    def _bring_all(self, reader: str, names: list[str], scope: object) -> None:
        for name in names:
            if self.bring(name, scope):
                continue
            if name == "display":
                self.problems.append(f"`{reader}` uses `display`, which only a notebook has.")
            elif not hasattr(builtins, name):
                self.problems.append(f"`{reader}` uses `{name}`, which {self._is_missing}.")

    @abstractmethod
    def bring(self, name: str, scope: object) -> bool:
        """Put in whatever makes a name, if it is not in yet. False if nothing does."""

    _is_missing = "has not been made: check its spelling, and run its cell"

    def check_module(self, module: str) -> None:
        if module.partition(".")[0] not in _EVERYWHERE:
            self.problems.append(
                f"Another computer may not have `{module}`. An entry can import pawlab, NumPy "
                "and Python's own modules."
            )

    def finished(self) -> EntryFile:
        text = "\n".join([_HEADING, *sorted(self.imports, key=lambda it: (it[0] == "f", it))])
        for before, block in zip(["\n", *self._blocks], self._blocks, strict=False):
            text += "\n" * (2 if "\n" in before + block else 1) + block
        if len(text) >= LONGEST_FILE:
            return EntryFile("", (TOO_LONG,))
        try:
            _compiled(text)
        except (SyntaxError, ValueError) as error:
            self.problems.append(f"Python cannot read the file: {error}.")
        return EntryFile(f"{text}\n", tuple(dict.fromkeys(self.problems)))


def _compiled(code: str) -> CodeType:
    with warnings.catch_warnings(action="ignore"):  # Its cell has given them.
        return compile(code, "the file", "exec", dont_inherit=True)


def _read_at_once(code: str) -> tuple[str, ...]:
    try:
        return _compiled(code).co_names
    except (SyntaxError, ValueError):
        return ()
