"""All that a learner's finished games show, as data and as text."""

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import Axis, Plot
from pawlab.games.core.review_findings import MemoryEstimate
from pawlab.games.engine.bots import Bot
from pawlab.support.arguments import one_of
from pawlab.support.files import PathLike
from pawlab.support.number_tables import number_text, text_table
from pawlab.support.signatures import without_annotations
from pawlab.support.spreadsheets import data_frame, write_csv
from pawlab.support.words import Named, counted
from pawlab.widgets.progress import sentences
from pawlab.widgets.progress.charts import charts_of
from pawlab.widgets.progress.finding import Found
from pawlab.widgets.progress.measures import Measures
from pawlab.widgets.progress.series import LATELY, Habit, Row, Series
from pawlab.widgets.progress.sorting import Kind, Played, finished_once, sorted_out
from pawlab.widgets.progress.trend import Trend
from pawlab.widgets.table.store.games import bot_with
from pawlab.widgets.table.store.in_folder import autosave_folders

_TYPES = dict.fromkeys(Row._fields, "Int64") | {"finished": "datetime64[ms, UTC]", "won": "boolean"}
_TYPES |= {"kind": "str", "opponents": "str", "helped": "bool", "left_out": "str"}
_TYPES |= dict.fromkeys(("luck", "choices", "win_luck", "lucky_finds"), "Float64")
_IN_REPR = "turns", "score", "won", "slots", "slots_low", "slots_high", "luck", "lucky_finds"


class Section(NamedTuple):
    name: str
    title: str
    lines: list[str]


def memory_section(series: Series) -> Section:
    lines = [*sentences.on_memory(series), *sentences.on_trend(series)]
    return Section("memory", "Your memory", lines)


def matched_bot(slots: int) -> Bot:
    return bot_with(slots, f"Bot with {counted(slots, 'slot')}")


@without_annotations
class Progress(Named):
    """A learner's finished games, as they were when `progress` made this.

    `rows` has them all. The other figures are of one `kind`, since only its games are alike.
    """

    _noun, _way_to_game = "your progress", "progress.habit.game"

    def __init__(self, found: Found, kind: Kind | None = None) -> None:
        self._found, self._asked = found, kind
        self._finished = finished_once(found.games)
        path = autosave_folders()[0] / f"measures-{found.learner.id or 'nobody'}.cache"
        self._measures = Measures(path if found.is_lasting else None, self._finished)

    @cached_property
    def _games(self) -> list[Played]:
        with self._measures.keeping():
            return sorted_out(self._found, self._finished, self._measures)

    @cached_property
    def _all_series(self) -> list[Series]:
        """First the one that says the most of how they play now."""
        by_kind: dict[Kind, list[Played]] = {}
        for game in (fair := [game for game in self._games if not game.left_out]):
            by_kind.setdefault(game.kind, []).append(game)
        lately = Counter(game.kind for game in fair[-LATELY:])

        def rank(it: Series) -> tuple[object, ...]:
            is_of_late = lately[it.kind] > 0
            return is_of_late, it.tests_memory, lately[it.kind], it.games[-1].kept.time

        every = (Series(kind, games, self._measures) for kind, games in by_kind.items())
        return sorted(every, key=rank, reverse=True)

    @cached_property
    def _series(self) -> Series | None:
        asked = [it for it in self._all_series if it.kind == self._asked]
        return next(iter(asked + self._all_series), None)

    @property
    def kind(self) -> str | None:
        """The games that the figures are about, in words. None if there are none."""
        return self._series.title if self._series else None

    @property
    def kinds(self) -> "dict[str, Progress]":
        """The same for each kind of game that they have finished."""
        return {it.title: self._about(it.kind) for it in self._all_series}

    def _about(self, kind: Kind) -> "Progress":
        other = type(self)(self._found, kind)
        other._measures, other._games = self._measures, self._games
        other._all_series = self._all_series
        return other

    @property
    def memory(self) -> MemoryEstimate | None:
        """The estimate from the last ten of them."""
        with self._measures.keeping():
            return self._series.memory if self._series else None

    @property
    def trend(self) -> Trend | None:
        """'better', 'worse', 'unclear' or 'too few'."""
        with self._measures.keeping():
            return self._series.trend if self._series else None

    @property
    def habit(self) -> Habit | None:
        with self._measures.keeping():
            return self._series.habit if self._series else None

    @property
    def opponent(self) -> Bot | None:
        """A bot for K-9 Capers with the learner's memory, or None while that is not known."""
        return None if self._slots is None else matched_bot(self._slots)

    @cached_property
    def _slots(self) -> int | None:
        with self._measures.keeping():
            for series in filter(None, [self._series, *self._all_series]):
                if (memory := series.memory) and (memory.low or memory.high is not None):
                    return memory.low if memory.cards is None else memory.cards
        return None

    @cached_property
    def rows(self) -> list[Row]:
        """One for each finished game of any kind, oldest first."""
        known = {series.kind: series for series in self._all_series}
        for game in self._games:
            known.setdefault(game.kind, Series(game.kind, [game], self._measures))
        with self._measures.keeping():
            return [known[game.kind].row(game) for game in self._games]

    @cached_property
    def _sections(self) -> list[Section]:
        series, sections = self._series, []
        with self._measures.keeping():
            if series is None:
                sections.append(Section("start", "No games to show yet", [sentences.NO_GAMES]))
            elif series.has_flips:
                luck = [*sentences.on_luck(series), *sentences.on_results(series)]
                sections += memory_section(series), Section("luck", "Luck", luck)
            else:
                lead = [*sentences.on_results(series), *sentences.on_lead(series)]
                sections.append(Section("lead", "Results", [*lead, *sentences.on_trend(series)]))
            if series:
                name = f": {series.habit.title}" if series.habit else ""
                habit = [*sentences.on_habit(series), *sentences.on_moment(series)]
                sections.append(Section("habit", f"One habit to work on{name}", habit))
        if self._slots is not None:
            lines = [sentences.on_opponent(self._slots)]
            sections.append(Section("opponent", "An opponent for you", lines))
        damaged = len(self._finished) - len(self._games)
        if rest := [*sentences.on_the_rest(self._found, self._games, damaged)]:
            sections.append(Section("rest", "Not counted", rest))
        return sections

    @cached_property
    def _charts(self) -> dict[str, Chart]:
        with self._measures.keeping():
            return charts_of(self._series) if self._series else {}

    def plot(self, what: str | None = None) -> Chart:
        """A chart of these games over time.

        Args:
            what: "memory" or "luck" in K-9 Capers, and "lead" in DIG. By default, the first.

        Example:
            >>> lesson = pawlab.start(1, "Mia")
            >>> pawlab.progress().plot().title
            'No games to show yet'
        """
        if not (charts := self._charts):
            return chart_of(Plot("No games to show yet", Axis(""), Axis(""), ()), ["Game"], [])
        return charts[next(iter(charts)) if what is None else one_of("chart", what, [*charts])]

    def to_frame(self) -> Any:
        """`rows` as a pandas DataFrame.

        Example:
            >>> lesson = pawlab.start(1, "Mia")
            >>> len(pawlab.progress().to_frame())
            0
        """
        return data_frame(_TYPES, self.rows)

    def to_csv(self, path: PathLike) -> Path:
        """Write `rows` to a CSV file, and return its path. It needs no pandas.

        Args:
            path: A name for the file, such as "my games.csv". A file of that name is replaced.

        Example:
            >>> lesson = pawlab.start(1, "Mia")
            >>> pawlab.progress().to_csv("my games.csv").name
            'my games.csv'
        """
        return write_csv(path, _TYPES, self.rows)

    def __repr__(self) -> str:
        parts = ["\n".join([section.title, *section.lines]) for section in self._sections]
        if series := self._series:
            parts.insert(0, f"{series!r}\n{_latest_games(series)}")
        if others := [repr(it) for it in self._all_series if it is not series]:
            parts.append("\n".join(["Other kinds of game, which stand apart", *others]))
        return "\n\n".join(parts)


def _latest_games(series: Series) -> str:
    rows = [series.row(game)._asdict() for game in series.games[-LATELY:]]
    columns = [name for name in _IN_REPR if any(row[name] is not None for row in rows)]
    numbered = enumerate(rows, len(series.games) - len(rows) + 1)
    cells = [[str(number), *(_cell(row[name]) for name in columns)] for number, row in numbered]
    return text_table(["game", *columns], cells)


def _cell(value: object) -> str:
    return f"{value:+.1f}" if isinstance(value, float) else number_text(value)
