"""The widget that shows any diagram's screen, and hands its presenter what the learner does."""

import html
import json

from traitlets import Unicode

from pawlab.diagrams.kept_state import KeptState
from pawlab.diagrams.presenters.screen import Presenter, Screen
from pawlab.diagrams.scene import Icon
from pawlab.drawing.picture import Picture, Piece
from pawlab.drawing.svg import svg
from pawlab.notebook.live_outputs import show_live, update_live_outputs
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.widgets.lifecycle import in_use
from pawlab.widgets.shell import Controls, Event, Shell
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still, still_picture

STILL_WIDTH = 720


class _Stage(Controls):
    _esm = script("diagram_scene.js", "diagram_input.js", "diagram.js")
    _css = page_source("frame.css", "diagram.css")
    icons = Unicode("{}").tag(sync=True)


class Diagram(Shell):
    _noun, _css_class, _width = "a diagram", "pawlab-diagram", STILL_WIDTH
    _kept: KeptState | None = None

    def __init__(self, presenter: Presenter, seed: object = None) -> None:
        super().__init__()
        self._presenter = presenter
        self._drawn: Still | None = None
        lesson = NOTEBOOK.lesson
        others = [box._kept for box in in_use() if isinstance(box, Diagram) and box._kept]
        taken = [kept.key for kept in others if kept.belongs_to(lesson)]
        self._kept = KeptState(lesson, (presenter.setup, seed), self._shown_in.cell, taken)
        luck = f"{lesson.page.seed} {self._kept.key}" if seed is None else str(seed)
        presenter.begin(self._kept.state, luck)
        self._build()

    def _build(self) -> None:
        self._connect(_Stage())
        self._icons: dict[str, str] = {}

    def _dispatch(self, event: Event) -> None:
        assert self._kept
        if event["action"] in ("shown", "width"):
            self._refresh()
            return
        self._presenter.act(event["action"], event.get("value"))
        self._kept.keep(self._presenter.state())
        self._show_change()

    def _show_problem(self, problem: str) -> None:
        self._show_change(problem)

    def _show_change(self, problem: str = "") -> None:
        if not self._refresh(problem).is_busy:
            self._drawn = None
            update_live_outputs()

    def _refresh(self, problem: str = "") -> Screen:
        assert self._kept
        screen = self._presenter.screen(max(240, min(960, self._width)))
        icons = {t.icon.name: t.icon for t in screen.scene.tiles if t.icon} if screen.scene else {}
        # Art is large, so it is sent when it is first needed and not with each screen.
        if new := {name: _source(icon) for name, icon in icons.items() if name not in self._icons}:
            self._icons |= new
            self._controls.icons = json.dumps(self._icons)
        frame = {
            "title": self._presenter.title,
            "buttons_first": self._presenter.buttons_first,
            "problem": problem or self._kept.problem(),
        }
        self._publish(screen.for_page() | frame)
        return screen

    def _still(self) -> Still:
        # Every click on any widget asks each live output whether it has changed.
        self._drawn = self._drawn or _still(
            self._presenter.title, self._presenter.screen(STILL_WIDTH)
        )
        return self._drawn

    def _show_still(self) -> None:
        show_live(
            ("diagram", self._kept and self._kept.key), lambda: (self._still().output(), None)
        )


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
