"""A progress bar that appears only when the wait is long, and leaves nothing behind."""

import html
import sys
from time import monotonic
from typing import Any, Self

from pawlab.support.notebooks import shell

DELAY = 1.0
INTERVAL = 0.2
_WIDTH = 20


class ProgressBar:
    """`with ProgressBar("Playing", 1000) as bar:`, then `bar.advance()` as work gets done."""

    def __init__(self, label: str, total: float) -> None:
        self.label = label
        self.total = total
        self.done: float = 0
        self._due = monotonic() + DELAY
        self._output: Any = None
        self._written = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._output:
            self._output.update({}, raw=True)
        elif self._written:
            self._write("")

    def advance(self, amount: float = 1) -> None:
        self.done += amount
        if (now := monotonic()) < self._due:
            return
        self._due = now + INTERVAL
        share = min(self.done / self.total, 1) if self.total else 1
        if hasattr(shell(), "kernel"):
            self._show_in_notebook(share)
        elif sys.stderr is not None and sys.stderr.isatty():  # A log or a pipe gets nothing.
            self._write(f"{self.label} [{'#' * int(share * _WIDTH):<{_WIDTH}}] {share:.0%}")

    def _show_in_notebook(self, share: float) -> None:
        """An empty output that is only ever updated: nbval ignores updates, so it sees nothing."""
        from IPython.display import display

        self._output = self._output or display({}, raw=True, display_id=True)
        text, plain = html.escape(self.label), f"{self.label} {share:.0%}"
        bar = f'{text} <progress value="{share:.3f}" aria-label="{text}"></progress> {share:.0%}'
        self._output.update({"text/html": bar, "text/plain": plain}, raw=True)

    def _write(self, line: str) -> None:
        """One line of a terminal, rewritten in place."""
        sys.stderr.write(f"\r{line:<{len(self._written)}}\r")
        sys.stderr.flush()
        self._written = line
