"""Patches of IPython's shell."""

import builtins
import linecache
import sys
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from pawlab.support.attributes import replaced
from pawlab.support.notebooks import shell


def before_each_traceback(ipython: Any, explain: Callable[[BaseException], None]) -> None:
    """Every kind of error comes through here, and no event comes before its message is shown."""
    show_traceback, show_usage_error = ipython._showtraceback, ipython.show_usage_error

    def show_error(kind: Any, error: Any, lines: Any) -> Any:
        with suppress(Exception):  # Whatever happens, Python's own message must show.
            explain(error)
        return show_traceback(kind, error, lines)

    def show_misused_magic(error: Any) -> Any:
        with suppress(Exception):
            explain(error)
        return show_usage_error(error)

    ipython._showtraceback, ipython.show_usage_error = show_error, show_misused_magic


@contextmanager
def cut_off_from_the_page(answer_input: Callable[..., str]) -> Iterator[None]:
    """`input` and `display` reach the page by ways that redirecting a stream does not touch."""
    with replaced(builtins, "input", answer_input), ExitStack() as stack:
        for name in ("publish", "clear_output") if shell() else ():
            stack.enter_context(replaced(shell().display_pub, name, lambda *args, **kwargs: None))
        yield


@contextmanager
def diverted(is_ours: Callable[[], bool], to: Any) -> Iterator[None]:
    """What the calls that are ours print, display or ask goes `to` an object with such methods.

    The streams themselves stay, since the kernel tells them which cell is running.
    """
    ways = [(sys.stdout, "write"), (sys.stderr, "write"), (builtins, "input")]
    ways += [(sys, "unraisablehook")]
    ways += [(shell().display_pub, name) for name in ("publish", "clear_output") if shell()]

    def switch(ours: Callable[..., Any], usual: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *args, **kwargs: (ours if is_ours() else usual)(*args, **kwargs)

    with ExitStack() as stack:
        for owner, name in ways:
            stack.enter_context(
                replaced(owner, name, switch(getattr(to, name), getattr(owner, name)))
            )
        yield


def show_open_figures() -> None:
    """Matplotlib would otherwise show them under whichever cell runs next."""
    if inline := sys.modules.get("matplotlib_inline.backend_inline"):
        inline.flush_figures()


def swap_figures(others: Any) -> Any:
    """Matplotlib has one set of open figures. This takes it out, and puts in an earlier or none."""
    helpers = sys.modules.get("matplotlib._pylab_helpers")
    show = getattr(sys.modules.get("matplotlib_inline.backend_inline"), "show", None)
    if not (hasattr(helpers, "Gcf") and show and helpers):
        return others
    taken = helpers.Gcf.figs, show._to_draw, show._draw_called
    helpers.Gcf.figs, show._to_draw, show._draw_called = others or (OrderedDict(), [], False)
    return taken


def keep_source(file: str, source: str) -> None:
    """So that an error can quote code that is in no file, as IPython does for its own cells."""
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
