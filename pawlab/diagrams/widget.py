"""The widget that shows any diagram, and what later cells can read from each of the four."""

import copy
import html
import json
from fractions import Fraction
from typing import Any, NamedTuple

from traitlets import Unicode

from pawlab.diagrams.models.branches import ROOT
from pawlab.diagrams.models.tries import Result
from pawlab.diagrams.presenters.area import AreaPresenter
from pawlab.diagrams.presenters.sampler import SamplerPresenter
from pawlab.diagrams.presenters.space import SpacePresenter
from pawlab.diagrams.presenters.tree import TreePresenter
from pawlab.diagrams.scene import Icon, Presenter, Screen, State
from pawlab.drawing.picture import Picture, Piece
from pawlab.drawing.svg import svg
from pawlab.notebook.cells import inputs
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.live_outputs import show_live, update_live_outputs
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.reveals import still_to_do
from pawlab.support.hosts import to_catch_up
from pawlab.widgets.kept_document import KeptDocument
from pawlab.widgets.shell import LOCK, Controls, Event, Shell, in_use
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still, still_picture
from pawlab.workbook import kinds

STILL_WIDTH = 720
_CONTESTED = "You have another version of this diagram. Choose one on the lesson's first card."


class _KeptState(KeptDocument[kinds.Diagram]):
    """A diagram's state in the learner's workbook."""

    def __init__(self, setup: object, cell: str) -> None:
        super().__init__(kinds.Diagram, setup, cell)
        beside = [getattr(box, "_kept", None) for box in in_use()]
        self.state: State = found["state"] if (found := self._find(beside)) else {}
        self._stored = copy.deepcopy(self.state)

    def keep(self, state: State) -> None:
        if self.can_go_on() and self._lesson.is_started and state != self.state:
            stored = (page := self._lesson.page).read_as(kinds.Diagram, self.key)
            is_unseen = (stored["state"] if stored else {}) != self._stored
            self.state, self._stored = state, json.loads(json.dumps(state))
            page.write(self.key, self._tags | {"state": self._stored}, unseen=is_unseen)
            if is_unseen:
                self._lesson.changed()

    def problem(self) -> str:
        if self.is_stale:
            advice = to_catch_up("Run its cell again.")
            return f"Other work is open now, so this is not being saved. {advice}"
        contested = _CONTESTED if self._lesson.page.rivals(self.key) else ""
        return f"{super().problem()} {contested}".strip()


class Cards(NamedTuple):
    """The cards that a diagram waits for."""

    before_help: list[Exercise]
    before_showing: list[Exercise]


class _Stage(Controls):
    _esm = script("diagram_scene.js", "diagram_input.js", "diagram.js")
    _css = page_source("frame.css", "diagram.css")
    icons = Unicode("{}").tag(sync=True)


class Diagram(Shell):
    _noun, _css_class, _width = "a diagram", "pawlab-diagram", STILL_WIDTH
    _suits_live_code = True

    def __init__(self, presenter: Presenter, cards: Cards, seed: str | None = None) -> None:
        super().__init__()
        self._presenter, self._cards = presenter, cards
        self._drawn: Still | None = None
        self._kept = _KeptState((presenter.setup, seed), self._shown_in.cell)
        luck = f"{NOTEBOOK.lesson.page.seed} {self._kept.key}" if seed is None else seed
        presenter.begin(self._kept.state, luck)
        self._noticed: tuple[str, ...] = ()
        self._notice()
        self._build()

    def _build(self) -> None:
        self._connect(_Stage(), [NOTEBOOK.lesson.watchers, inputs.followers])
        self._icons: dict[str, str] = {}

    def _surroundings(self) -> tuple[str, ...]:
        """All that it shows and that no click on it changes."""
        return tuple(map(still_to_do, self._cards))

    def _notice(self) -> bool:
        """Take in the surroundings, and tell whether they have changed."""
        before, self._noticed = self._noticed, self._surroundings()
        self._presenter.waits_for, self._hidden_for = self._noticed[:2]
        if has_changed := before != self._noticed:
            self._drawn = None
        return has_changed

    def _follow(self) -> None:
        with LOCK:
            if self._notice():
                self._refresh()

    def _dispatch(self, event: Event) -> None:
        if event["action"] in ("shown", "width"):
            self._refresh()
            return
        self._notice()
        if not self._hidden_for:
            self._presenter.act(event["action"], event.get("value"))
            self._kept.keep(self._presenter.state())
        self._reply()

    def _reply(self, problem: str = "") -> None:
        if not self._refresh(problem).is_busy:
            self._drawn = None
            update_live_outputs()

    def _refresh(self, problem: str = "") -> Screen:
        self._notice()
        screen = self._screen(max(240, min(960, self._width)))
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

    def _screen(self, width: float) -> Screen:
        presenter = self._presenter
        if self._hidden_for:
            return Screen(f"This appears after {self._hidden_for}.")
        return Screen(presenter.problem) if presenter.problem else presenter.screen(width)

    def _still(self) -> Still:
        if self.comm is None:  # Asleep, it follows nothing.
            self._notice()
        # Every click on any widget asks each live output whether it has changed.
        self._drawn = self._drawn or _still(self._presenter.title, self._screen(STILL_WIDTH))
        return self._drawn

    def _show_still(self) -> None:
        show_live(("diagram", self._kept.key), lambda: (self._still().output(), None))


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


class SampleSpace(Diagram):
    """Outcomes to mark. Make one with `diagrams.sample_space`."""

    _presenter: SpacePresenter

    @property
    def outcomes(self) -> list[Any]:
        """Every outcome: a card for one flip, and a tuple of cards for more."""
        space = self._presenter.space
        return [space.outcome(n) for n in range(space.total)]

    @property
    def events(self) -> dict[str, list[Any]]:
        """Each event's outcomes by its name, with "both" and "either" if there are two."""
        space = self._presenter.space
        return {name: [*map(space.outcome, sorted(it))] for name, it in space.events().items()}

    @property
    def chances(self) -> dict[str, Fraction]:
        """The chance of each of `events`."""
        space = self._presenter.space
        return {name: space.chance(marked) for name, marked in space.events().items()}

    @property
    def marked(self) -> list[Any]:
        """The outcomes of the first event."""
        return next(iter(self.events.values()))

    @property
    def chance(self) -> Fraction:
        """The chance of the first event."""
        return next(iter(self.chances.values()))


class Tree(Diagram):
    """Branches to fill in. Make one with `diagrams.tree`."""

    _presenter: TreePresenter

    @property
    def picked(self) -> list[tuple[str, ...]]:
        """The labels along each path whose end is picked."""
        work = self._presenter.work
        paths = (path for path in work.leaves if path in work.picked)
        return [tuple(step.label for step in work.steps(path)) for path in paths]

    @property
    def chance(self) -> Fraction:
        """The picked ends, added up."""
        return self._presenter.work.total()

    @property
    def value(self) -> Fraction | None:
        """The expected value at the start. None until it has been worked out."""
        work = self._presenter.work
        return work.value(ROOT) if work.has_payoffs and work.has_value(ROOT) else None

    @property
    def done(self) -> bool:
        """Whether every branch is open and every blank is filled in."""
        return self._presenter.work.is_done


class Area(Diagram):
    """A two-way picture. Make one with `diagrams.area`."""

    _presenter: AreaPresenter

    @property
    def counts(self) -> dict[str, dict[str, int | Fraction]]:
        """The table, as `[row][column]`. It holds chances if counts would be in the millions."""
        table = self._presenter.table
        number = int if table.has_counts else Fraction
        return {r: {c: number(table.weight(r, c)) for c in table.columns} for r in table.rows}

    @property
    def given(self) -> str | None:
        """The name of the row or column that is picked."""
        given = self._presenter.given
        return self._presenter.table.name(given) if given else None

    @property
    def chances(self) -> dict[str, Fraction]:
        """The conditional chances. Empty until a row or column is picked."""
        given = self._presenter.given
        return self._presenter.table.chances(given) if given else {}


class Sampler(Diagram):
    """Tries that pile up. Make one with `diagrams.sampler`."""

    _presenter: SamplerPresenter

    def _surroundings(self) -> tuple[str, ...]:
        return *super()._surroundings(), self._presenter.news()

    @property
    def results(self) -> list[Result]:
        """What each try gave, in order."""
        return list(self._presenter.caught_up().results)

    @property
    def tries(self) -> int:
        return len(self._presenter.caught_up().results)

    @property
    def mean(self) -> float | None:
        """The mean of the results. None before the first try."""
        mean = self._presenter.caught_up().mean
        return None if mean is None else float(mean)

    @property
    def share(self) -> float | None:
        """The share of tries that gave True, or that reached the mark if there is one."""
        tally = self._presenter.caught_up()
        if tally.mark is not None and tally.results:
            return tally.as_big / len(tally.results)
        return self.mean if tally.is_yes_or_no else None
