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
    """`with Progress("Playing", total=1000) as bar:`, then `bar.advance()` as work gets done."""

    def __init__(self, label: str, total: float) -> None:
        self.label = label
        self.total = total
        self.done: float = 0
        self._due = monotonic() + DELAY
        self._screen: _Notebook | _Terminal | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._screen is not None:
            self._screen.clear()

    def advance(self, amount: float = 1) -> None:
        self.done += amount
        now = monotonic()
        if now >= self._due:
            self._due = now + INTERVAL
            self._screen = self._screen or (_Notebook() if _in_notebook() else _Terminal())
            self._screen.show(self.label, min(self.done / self.total, 1) if self.total else 1)


def _in_notebook() -> bool:
    return hasattr(shell(), "kernel")


class _Notebook:
    """An empty output that is only ever updated: nbval ignores updates, so it sees nothing."""

    def __init__(self) -> None:
        from IPython.display import display

        self._handle: Any = display({}, raw=True, display_id=True)

    def show(self, label: str, share: float) -> None:
        text = html.escape(label)
        bar = f'<progress value="{share:.3f}" aria-label="{text}"></progress>'
        bundle = {"text/html": f"{text} {bar} {share:.0%}", "text/plain": f"{label} {share:.0%}"}
        self._handle.update(bundle, raw=True)

    def clear(self) -> None:
        self._handle.update({}, raw=True)


class _Terminal:
    """One line, rewritten in place. A log or a pipe gets nothing."""

    def __init__(self) -> None:
        self._length = 0

    def show(self, label: str, share: float) -> None:
        self._write(f"{label} [{'#' * int(share * _WIDTH):<{_WIDTH}}] {share:.0%}")

    def clear(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        if sys.stderr is not None and sys.stderr.isatty():
            sys.stderr.write(f"\r{line:<{self._length}}\r")
            sys.stderr.flush()
            self._length = len(line)
