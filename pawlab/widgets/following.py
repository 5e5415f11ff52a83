"""The widget for an output that follows the notebook: a lesson's chart, or what `reveal` holds.

Unlike an update through a display id, it goes on working after the page is reloaded.
"""

import contextlib
from typing import Any

from pawlab.course.table_rules import TableRules
from pawlab.games.engine.game import Game, state_of
from pawlab.notebook.cells import inputs, left_overs
from pawlab.notebook.cells.staleness import Staleness
from pawlab.notebook.live_outputs import show_live, update_live_outputs
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.reveals import Reveal
from pawlab.support.live_code import LIVE
from pawlab.support.notebooks import named_cell, running_code, shell
from pawlab.support.number_tables import escaped
from pawlab.support.step_view import in_step_view
from pawlab.support.words import listed
from pawlab.widgets.live.tables import is_table
from pawlab.widgets.shell import LOCK, Controls, Event, Followers, Shell, in_use
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still


class _Page(Controls):
    _esm = script("following.js")
    _css = page_source("frame.css", "following.css")


class Follower(Shell):
    _noun, _css_class, _is_light = "an output", "pawlab-following", True

    def __init__(self, reveal: Reveal) -> None:
        super().__init__()
        self._reveal, self._outdated = reveal, list[str]()
        self._staleness: Staleness | None = None
        self._rules: TableRules | None = None
        # Only a page names its cells. nbval must find each output as its own cell left it.
        if NOTEBOOK.lesson.is_started and named_cell():
            self._staleness = Staleness(running_code(), shell().user_ns, reveal._follows)
            self._rules = left_overs.rules_behind(self._staleness.values)
        self._shown = self._now()
        self._build()

    def _build(self) -> None:
        read = self._staleness.values.values() if self._staleness else []
        moves = [followers for one in read for followers in moves_of(one)]
        self._connect(_Page(), [NOTEBOOK.lesson.watchers, inputs.followers, *moves])
        self._reply()

    def _now(self) -> Still:
        shown = left_overs.notice() if left_overs.is_earlier(self._rules) else self._reveal
        data = shown._output()[0]
        text = data["text/plain"]
        html = data.get("text/html", f"<pre>{escaped(text)}</pre>")
        if self._outdated and shown is self._reveal and shown._is_open and not _opened(shown):
            names = listed(f"`{name}`" for name in self._outdated)
            why = f"It was made before {names} changed. Run this cell again."
            note = MessageBox("near", "This is out of date.", (why,))
            return Still(f"{note!r}\n{text}", f'{note._html()}<div style="opacity:.6">{html}</div>')
        return Still(text, html)

    def _follow(self) -> None:
        with LOCK, contextlib.suppress(Exception):  # Running its cell shows the error.
            was_outdated = self._outdated
            changed = self._staleness.changed() if self._staleness else []
            self._outdated = [] if in_step_view() else changed  # That view runs its cell.
            if (now := self._now()) != self._shown:
                self._shown = now
                self._reply()
            if self._outdated != was_outdated:
                update_live_outputs()

    def _dispatch(self, event: Event) -> None:
        self._reply()

    def _reply(self, problem: str = "") -> None:
        if inner := _opened(self._reveal):
            inner._wake()
        self.children = (self._controls, inner) if inner else (self._controls,)
        self._publish({"html": escaped(problem) + ("" if inner else self._shown.image)})

    def _still(self) -> Still:
        shown = inner._still() if (inner := _opened(self._reveal)) else self._shown
        return shown.for_this_host()

    def _show_still(self) -> None:
        before = [box for box in in_use() if box._shown_in == self._shown_in]
        key = "following", self._shown_in.cell, len(before)
        show_live(key, lambda: (self._still().output(), None))

    def close(self) -> None:
        self.children = self.children[:1]  # Another output may show the same diagram.
        super().close()


def _opened(reveal: Reveal) -> Shell | None:
    """A diagram or a board whose wait is over."""
    thing = reveal._thing if reveal._is_open else None
    return thing if isinstance(thing, Shell) else None


def moves_of(source: object) -> list[Followers]:
    """Those who hear of each move, if it is a game or a table."""
    if isinstance(source, Game):
        return [state_of(source).followers]
    return [source._followers] if is_table(source) else []


def show_with_followers() -> None:
    """From now on, in this kernel: every reveal, and every chart of a lesson."""
    if not (ipython := shell()) or hasattr(ipython, "pawlab_has_followers"):
        return
    ipython.pawlab_has_followers = True

    def show(thing: Any) -> None:
        reveal = thing if isinstance(thing, Reveal) else Reveal([], lambda: thing)
        if LIVE.get() and (inner := _opened(reveal)):
            inner._ipython_display_()
        elif LIVE.get() or not (reveal is thing or NOTEBOOK.lesson.is_started):
            raise NotImplementedError  # IPython then shows it as plain HTML.
        else:
            Follower(reveal)._ipython_display_()

    for kind in ("pawlab.charts.chart.Chart", Reveal):
        ipython.display_formatter.ipython_display_formatter.for_type(kind, show)
