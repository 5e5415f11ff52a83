"""An entry's file as it is put together, and what keeps it from being complete."""

import builtins
import sys
import warnings
from abc import ABC, abstractmethod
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
        """The code that makes a name, after all that it reads from its `scope`."""
        if has_a_gap_in(code):
            self.problems.append(f"There is still a `...` in `{name}`.")
        for read in Inputs.named(code, {}).values:
            if not self.bring(read, scope) and not hasattr(builtins, read):
                self.problems.append(f"`{name}` uses `{read}`, which {self._is_missing}.")
        self._blocks.append(code)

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
            with warnings.catch_warnings(action="ignore"):
                compile(text, "the file", "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            self.problems.append(f"Python cannot read the file: {error}.")
        return EntryFile(f"{text}\n", tuple(dict.fromkeys(self.problems)))
