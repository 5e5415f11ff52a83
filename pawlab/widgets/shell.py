"""What boards, cards, diagrams and the explorer share: events come in, and screens go out.

shell.js is the other end. What a screen holds is decided by a presenter, which knows no widget.
The number of live widgets is kept bounded, without closing one that is in use.
"""

import json
import threading
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, Self, cast

from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import Widget
from traitlets import Unicode

from pawlab.hosts.boxes import ReopeningBox
from pawlab.support.errors import PawlabError
from pawlab.support.live_code import LIVE, not_in_live_code
from pawlab.support.notebooks import named_cell, request
from pawlab.support.words import Named
from pawlab.widgets.controls import Control
from pawlab.widgets.stills import Still

Event = dict[str, Any]
Followers = list[Callable[[], None]]
MOST_UNSEEN = 30

LOCK = threading.RLock()
"""A kernel may handle clicks on one thread while a cell runs on another."""

_awake: list["Shell"] = []


class CellRun(NamedTuple):
    cell: str
    run: str


def current_cell_run() -> CellRun:
    """Which cell is running, and which run of it this is. Both are empty outside a kernel."""
    if run := LIVE.get():
        return CellRun(*run.cell)
    message = request()
    cell = named_cell() or message.get("content", {}).get("code")
    return CellRun(str(cell or ""), message.get("header", {}).get("msg_id", ""))


def close_whole(widget: Widget) -> None:
    """Close a widget with the children, layout and style that `close` leaves open."""
    for child in getattr(widget, "children", ()):
        close_whole(child)
    for part in (getattr(widget, "layout", None), getattr(widget, "style", None), widget):
        if isinstance(part, Widget):
            part.close()


class Controls(AnyWidget):
    """A widget's part in the page. Each kind gives it a script and a style sheet."""

    screen = Unicode().tag(sync=True)


class Shell(Named, ReopeningBox):
    """A widget that is put to sleep once no page shows it, and wakes when it is shown again."""

    _css_class: ClassVar[str]
    _width = 0
    """The room for a drawing, from a page that measures it."""
    _followed: Sequence[Followers] = ()
    _suits_live_code = False
    _is_light = False
    """Light ones are counted apart, so that a lesson's charts never crowd out its cards."""

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        if not cls._suits_live_code:
            not_in_live_code("make a board or a card")
        return cast(Self, super().__new__(cls, *args, **kwargs))

    def __init__(self) -> None:
        super().__init__()
        if run := LIVE.get():
            run.made.append(self)
        self._shown_in, self._replaced, self._serial = current_cell_run(), False, 0
        self._views: set[str] = set()
        with LOCK:
            _admit(self)
        self.add_class("pawlab-frame").add_class(self._css_class)

    def _build(self) -> None:
        """Make the children, and `_connect` them."""
        raise NotImplementedError

    def _dispatch(self, event: Event) -> None:
        """Act, and publish a screen: the page waits for one, changed or not."""
        raise NotImplementedError

    def _reply(self, problem: str) -> None:
        """Publish a screen that says what went wrong."""
        raise NotImplementedError

    def _still(self) -> Still:
        raise NotImplementedError

    def _follow(self) -> None:
        """Something that it follows has changed."""

    def _leave_page(self) -> None:
        """Its last view has gone."""

    def _connect(self, controls: Controls, followed: Sequence[Followers] = ()) -> None:
        controls.on_msg(lambda _, event, __: self._receive(event))
        self._controls, self.children, self._followed = controls, (controls,), followed
        for followers in followed:
            followers.append(self._follow)

    def _receive(self, event: Event) -> None:
        with LOCK:
            try:
                match event["action"]:
                    case "gone":
                        self._views.discard(event["view"])
                        if not self._views:
                            self._leave_page()
                        return
                    case "shown":
                        self._views.add(event["view"])
                    case "width":
                        self._width = int(event["value"])
                self._dispatch(event)
            except Exception as error:  # Raised from a callback, it would be shown nowhere.
                ours = f"Something went wrong in pawlab: {type(error).__name__}: {error}"
                self._reply(str(error) if isinstance(error, PawlabError) else ours)

    def _publish(self, screen: dict[str, Any]) -> None:
        self._serial += 1
        state = {name: _for_page(part) for name, part in screen.items()} | {"serial": self._serial}
        self._controls.screen = json.dumps(state, separators=(",", ":"))

    def __repr__(self) -> str:
        return self._still().text

    def _show_still(self) -> None:
        display(self._still().output(), raw=True)

    def close(self) -> None:
        if self in _awake:
            _awake.remove(self)
            for child in self.children:
                close_whole(child)
            self.layout.close()
            for followers in self._followed:
                followers.remove(self._follow)
        super().close()

    def _ipython_display_(self) -> None:
        if run := LIVE.get():
            return run.show(self)
        with LOCK:
            self._shown_in, self._replaced = current_cell_run(), False
            self._wake()
            self._show_still()
            return self._show_view()

    def _wake(self) -> None:
        if self.comm is None:
            self._reopen()
            _admit(self)
            self._build()


def _admit(newcomer: Shell) -> None:
    now = newcomer._shown_in
    # One that only wakes may be from an earlier run, and takes the place of nothing.
    for box in _awake if now == current_cell_run() else ():
        box._replaced |= box._shown_in.cell == now.cell and box._shown_in.run != now.run
    # A page draws a widget some time after its cell ran, so "unseen" alone is not enough.
    unseen = [box for box in _awake if not box._views and box._is_light == newcomer._is_light]
    for box in unseen:
        if box._replaced or box not in unseen[-MOST_UNSEEN:]:
            box.close()
    # Colab and VS Code drop an output without a word, so its view never says that it has gone.
    for box in [box for box in _awake if box._replaced][:-MOST_UNSEEN]:
        box.close()
    _awake.append(newcomer)


def in_use() -> list[Shell]:
    """The live widgets whose cell has not been run again since."""
    return [box for box in _awake if not box._replaced]


def _for_page(part: object) -> object:
    """JSON would make each control a list."""
    if isinstance(part, list | tuple):
        return [item._asdict() if isinstance(item, Control) else item for item in part]
    return part
