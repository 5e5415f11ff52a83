"""What boards, cards, diagrams and the explorer share: events come in, and screens go out.

shell.js is the other end. What a screen holds is decided by a presenter, which knows no widget.
"""

import json
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Unicode

from pawlab.support.errors import PawlabError
from pawlab.support.words import Named
from pawlab.widgets.controls import Control
from pawlab.widgets.lifecycle import LOCK, ManagedBox

Event = dict[str, Any]


class Controls(AnyWidget):
    """A widget's part in the page. Each kind gives it a script and a style sheet."""

    screen = Unicode().tag(sync=True)


class Shell(Named, ManagedBox):
    _css_class: ClassVar[str]
    _width = 0
    """The room for a drawing, from a page that measures it."""

    def __init__(self) -> None:
        super().__init__()
        self._serial = 0
        self.add_class("pawlab-frame").add_class(self._css_class)

    def _connect(self, controls: Controls) -> None:
        controls.on_msg(lambda _, event, __: self._receive(event))
        self._controls, self.children = controls, (controls,)

    def _receive(self, event: Event) -> None:
        with LOCK:
            try:
                match event["action"]:
                    case "gone":
                        self._views.discard(event["view"])
                        return
                    case "shown":
                        self._views.add(event["view"])
                    case "width":
                        self._width = int(event["value"])
                self._dispatch(event)
            except Exception as error:  # Raised from a callback, it would be shown nowhere.
                ours = f"Something went wrong in pawlab: {type(error).__name__}: {error}"
                self._show_problem(str(error) if isinstance(error, PawlabError) else ours)

    def _dispatch(self, event: Event) -> None:
        """Act, and publish a screen: the page waits for one, changed or not."""
        raise NotImplementedError

    def _show_problem(self, problem: str) -> None:
        """Publish a screen that says what went wrong."""
        raise NotImplementedError

    def _publish(self, screen: dict[str, Any]) -> None:
        self._serial += 1
        state = {name: _for_page(part) for name, part in screen.items()} | {"serial": self._serial}
        self._controls.screen = json.dumps(state, separators=(",", ":"))

    def __repr__(self) -> str:
        return self._still().text


def _for_page(part: object) -> object:
    """JSON would make each control a list."""
    if isinstance(part, list | tuple):
        return [item._asdict() if isinstance(item, Control) else item for item in part]
    return part
