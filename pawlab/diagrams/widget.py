"""The widget that shows any diagram's screen, and hands its presenter what the learner does."""

import html
import json
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from pawlab.diagrams.kept_state import KeptState
from pawlab.diagrams.presenters.screen import Presenter, Screen
from pawlab.diagrams.scene import Icon
from pawlab.drawing.picture import Picture, Piece
from pawlab.drawing.svg import svg
from pawlab.notebook.live_outputs import Output, show_live, update_live_outputs
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.words import Named
from pawlab.widgets.board.widget import problem_text
from pawlab.widgets.lifecycle import LOCK, ManagedBox, in_use
from pawlab.widgets.static import page_source
from pawlab.widgets.stills import Still, still_picture

STILL_WIDTH = 720


class _Stage(AnyWidget):
    _esm = page_source("controls.js", "diagram_scene.js", "diagram_input.js", "diagram.js")
    _css = page_source("frame.css", "diagram.css")
    screen = Unicode().tag(sync=True)
    icons = Unicode("{}").tag(sync=True)


class Diagram(Named, ManagedBox):
    _noun = "a diagram"
    _kept: KeptState | None = None

    def __init__(self, presenter: Presenter, seed: object = None) -> None:
        super().__init__()
        self._presenter, self._width, self._serial = presenter, STILL_WIDTH, 0
        self._drawn: Still | None = None
        lesson = NOTEBOOK.lesson
        others = [box._kept for box in in_use() if isinstance(box, Diagram) and box._kept]
        taken = [kept.key for kept in others if kept.belongs_to(lesson)]
        self._kept = KeptState(lesson, (presenter.setup, seed), self._shown_in.cell, taken)
        luck = f"{lesson.page.seed} {self._kept.key}" if seed is None else str(seed)
        presenter.begin(self._kept.state, luck)
        self.add_class("pawlab-frame").add_class("pawlab-diagram")
        self._build()

    def _build(self) -> None:
        self._stage, self._icons = _Stage(), dict[str, str]()
        self._stage.on_msg(lambda _, event, __: self._receive(event))
        self.children = (self._stage,)

    def _receive(self, event: dict[str, Any]) -> None:
        with LOCK:
            action, problem = event["action"], ""
            if action == "gone":
                self._views.discard(event["view"])
                return
            if action == "shown":
                self._views.add(event["view"])
            elif action == "width":
                self._width = max(240, min(960, int(event["value"])))
            else:
                problem = self._act(action, event.get("value"))
            screen = self._publish(problem)
            if action not in ("shown", "width") and not screen.is_busy:
                self._drawn = None
                update_live_outputs()

    def _act(self, action: str, value: object) -> str:
        """Returns what went wrong, which would be shown nowhere else."""
        assert self._kept
        try:
            self._presenter.act(action, value)
            self._kept.keep(self._presenter.state())
        except Exception as error:
            return problem_text(error)
        return ""

    def _publish(self, problem: str) -> Screen:
        assert self._kept
        screen = self._presenter.screen(self._width)
        icons = {t.icon.name: t.icon for t in screen.scene.tiles if t.icon} if screen.scene else {}
        # Art is large, so it is sent when it is first needed and not with each screen.
        if new := {name: _source(icon) for name, icon in icons.items() if name not in self._icons}:
            self._icons |= new
            self._stage.icons = json.dumps(self._icons)
        self._serial += 1
        frame = {
            "title": self._presenter.title,
            "buttons_first": self._presenter.buttons_first,
            "problem": problem or self._kept.problem(),
            "serial": self._serial,
        }
        self._stage.screen = json.dumps(screen.for_page() | frame, separators=(",", ":"))
        return screen

    def _still(self) -> Still:
        # Every click on any widget asks each live output whether it has changed.
        self._drawn = self._drawn or _still(
            self._presenter.title, self._presenter.screen(STILL_WIDTH)
        )
        return self._drawn

    def _output(self) -> Output:
        return self._still().output(), None

    def _show_still(self) -> None:
        show_live(("diagram", self._kept and self._kept.key), self._output)

    def __repr__(self) -> str:
        return self._still().text


def _source(icon: Icon) -> str:
    return svg(Picture(icon.width, icon.height, "none", (Piece(icon.art),)))


def _still(title: str, screen: Screen) -> Still:
    words = screen.words or (screen.prompt,)
    image = f"<p><b>{html.escape(title)}</b></p>"
    if screen.scene:
        image += still_picture(screen.scene.picture(" ".join(words)))
    said = screen.status * (screen.tone != "unseen") if screen.scene else screen.prompt
    image += "".join(f"<p>{html.escape(line)}</p>" for line in said.splitlines())
    return Still("\n".join([title, *words]), f"<div>{image}</div>")
