"""What the progress card shows, and what its controls do."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from pawlab.charts.chart import Chart
from pawlab.charts.drawing import WIDTH
from pawlab.drawing.svg import html_picture
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.engine.game import state_of
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.words import counted
from pawlab.widgets.controls import Control, button
from pawlab.widgets.progress.charts import memory_chart
from pawlab.widgets.progress.finding import Found, find_games
from pawlab.widgets.progress.record import Progress, Section, memory_section
from pawlab.widgets.progress.series import Habit, Series
from pawlab.widgets.progress.sorting import Kind

_TWO_COLUMNS, _GAP, _NARROW = 820, 24, 380
_ORDER = "start", "memory", "luck", "lead", "opponent", "habit", "rest"
_INTERVALS = (
    "<p>Each bar is a best guess, or with a + the least that it could be. The truth could be "
    "anywhere on the line beside it.</p>"
)


class Part(NamedTuple):
    name: str
    title: str
    html: str = ""
    controls: tuple[Control, ...] = ()


class ProgressPresenter:
    def __init__(self, kind: Kind | None) -> None:
        self._kind = kind
        self.progress: Progress | None = None
        """None until it has looked."""
        self._found: Found | None = None

    def look(self) -> bool:
        """Returns whether there is news."""
        if (found := find_games()) == self._found:
            return False
        self._found, self.progress = found, Progress(found, self._kind)
        return True

    @property
    def is_done(self) -> bool:
        return bool(self.progress) and not (self._series and self._series.to_judge)

    @property
    def _series(self) -> Series | None:
        return self.progress._series if self.progress else None

    def go_on(self) -> None:
        """One game at a time, since on a site each review has parts of the solution to fetch."""
        if self.progress is None:
            self.look()
        elif (series := self._series) and (waiting := series.to_judge):
            with self.progress._measures.keeping():
                series.verdict(waiting[0])

    def choose(self, number: int) -> None:
        if self.progress and number in range(len(every := self.progress._all_series)):
            self._kind = every[number].kind
            self.progress = self.progress._about(self._kind)

    @property
    def unfinished(self) -> int | None:
        """The slots of the bot in the latest matched game, if that can go on here."""
        lesson = NOTEBOOK.lesson
        here = lesson.page.try_folder if lesson.is_started else None
        games = self._found.games if self._found else []
        matched = [it for it in games if it.slots is not None and it.lesson == here]
        return matched[-1].slots if matched and not matched[-1].is_over else None

    def parts(self, width: int) -> list[Part]:
        if (progress := self.progress) is None:
            return [Part("start", "", "<p>Looking through your games…</p>")]
        room = min((width - _GAP) // 2 if is_wide(width) else width, WIDTH) or WIDTH
        if (series := self._series) and series.to_judge:
            return [*self._kinds(progress), *_meanwhile(series, room)]
        order = _ORDER if self.unfinished is None else ("opponent", *_ORDER)
        sections = sorted(progress._sections, key=lambda section: order.index(section.name))
        return [*self._kinds(progress), *(self._part(progress, it, room) for it in sections)]

    def _kinds(self, progress: Progress) -> list[Part]:
        if (series := progress._series) is None:
            return []
        if not (every := progress._all_series)[1:]:
            return [Part("kinds", "", f"<p>{escape(repr(series))}</p>")]
        choice = Control("select", "kind", "Games", every.index(series), tuple(map(repr, every)))
        apart = "<p>Games with help, other rules or other numbers of players stand apart.</p>"
        return [Part("kinds", "", apart, (choice,))]

    def _part(self, progress: Progress, section: Section, room: int) -> Part:
        lines = [_html(section, progress._charts.get(section.name), room)]
        controls: list[Control] = []
        if section.name == "habit" and (habit := progress.habit):
            lines.append(_moment(habit, room))
            controls.append(button("moment", "Step through this game"))
        if section.name == "opponent" and (bot := progress.opponent):
            going_on, slots = self.unfinished, progress._slots
            if going_on is not None:
                label = f"Continue your game against the bot with {counted(going_on, 'slot')}"
                controls.append(button("continue", label, primary=True))
            if going_on != slots:
                label = f"Play the {bot.name.lower()}"
                controls.append(button("match", label, primary=going_on is None))
        elif section.name in ("start", "memory", "lead") and progress.opponent is None:
            controls.append(button("alone", "Play K-9 Capers alone", primary=True))
        return Part(section.name, section.title, "".join(lines), tuple(controls))


def is_wide(width: int) -> bool:
    return width >= _TWO_COLUMNS


def _html(section: Section, chart: Chart | None, room: int) -> str:
    lines = [f"<p>{escape(line)}</p>" for line in section.lines]
    if chart:
        key = _INTERVALS * (section.name == "memory")
        lines.insert(1, f"<div>{chart._image(room)}{chart._numbers_html()}</div>{key}")
    return "".join(lines)


def _meanwhile(series: Series, room: int) -> Iterator[Part]:
    """The memory needs no review."""
    if series.tests_memory:
        section = memory_section(series)
        yield Part(section.name, section.title, _html(section, memory_chart(series), room))
    yield Part("luck", "", f"<p>Reviewing your games: {len(series.to_judge)} to go…</p>")


def _moment(habit: Habit, room: int) -> str:
    position = habit.game.after(habit.index)
    played, recent = state_of(habit.game).steps[habit.index].move, state_of(position).latest_turn()
    staging = Staging(
        recent,
        narrow=room < _NARROW,
        show_remembered=True,
        notes={played.target: "yours"} if isinstance(played.target, int) else {},
        highlight=habit.better,
    )
    key = "The board shows all that you had seen, and points at a better choice than yours."
    return f"<p>{key}</p>{html_picture(picture_of(position.view(habit.seat), staging))}"
