"""Patches of IPython's shell."""

import builtins
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from pawlab.support.attributes import replaced
from pawlab.support.notebooks import shell


def before_each_traceback(ipython: Any, explain: Callable[[BaseException], None]) -> None:
    """Every kind of error comes through here, and no event comes before its message is shown."""
    show_traceback = ipython._showtraceback

    def show_error(kind: Any, error: Any, lines: Any) -> Any:
        with suppress(Exception):  # Whatever happens, Python's own message must show.
            explain(error)
        return show_traceback(kind, error, lines)

    ipython._showtraceback = show_error


@contextmanager
def cut_off_from_the_page(answer_input: Callable[..., str]) -> Iterator[None]:
    """`input` and `display` reach the page by ways that redirecting a stream does not touch."""
    with replaced(builtins, "input", answer_input), ExitStack() as stack:
        for name in ("publish", "clear_output") if shell() else ():
            stack.enter_context(replaced(shell().display_pub, name, lambda *args, **kwargs: None))
        yield
