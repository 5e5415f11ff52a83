"""A class's results, and the codes that were left out of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from pawlab.sharing.codes.entries import AnyEntry, GameEntry, Setting, TypedEntry, result_text
from pawlab.support.files import PathLike
from pawlab.support.number_tables import escaped, html_table, text_table
from pawlab.support.signatures import without_annotations
from pawlab.support.spreadsheets import Rows, data_frame, write_csv
from pawlab.support.words import Named, counted, listed, tidy

if TYPE_CHECKING:
    from pawlab.charts.chart import Chart

_MOST_SHOWN, _MOST_READ = 12, 60
_BLANK = "No codes yet. Paste your class's codes between the quotes, and run the cell."
_SIMULATED = "These results are simulated: the computer played them, and no person did."
_WHO = {"name": "", "group": "", "simulated": False}
_COLUMN_TYPES = {bool: ("bool", "boolean"), int: ("int64", "Int64"), float: ("float64", "float64")}


def place_text(line: int, sheet: str) -> str:
    if not line:
        return sheet
    return f"line {line:,} of {sheet}" if sheet else f"line {line:,}"


@dataclass(frozen=True, slots=True, repr=False)
class Problem:
    """What was not counted. `line` is a spreadsheet's row, and 0 for a whole file."""

    line: int
    kind: str
    """One of: damaged, newer version, sample, other rules, duplicate, second code, odd size,
    no group, other group, no code, not read, unreadable file."""
    cause: str
    name: str = ""
    sheet: str = ""
    around: tuple[str, ...] = ()
    """The lines around a code that cannot be read, and so cannot say whose it is."""

    def __repr__(self) -> str:
        place = place_text(self.line, self.sheet)
        return f"L{place[1:]}: {self.cause}" if self.line else self.cause


class Values(list[int]):
    """A plain list that knows its rules and whether it is simulated, for any chart of it."""

    def __init__(self, entries: Sequence[AnyEntry], simulated: bool) -> None:
        super().__init__(value for entry in entries for value in entry.values)
        self.simulated, self.label = simulated, _label(entries, simulated)
        self._setting = entries[0]._setting if entries else None


@without_annotations
class Pool(Named):
    """A class's games or tries. Make one with `pool` or `simulated_class`.

    It has an entry for each code or typed row that counts, and `problems` for all the others.
    Any other lines, such as headings and chat, are in `other_words`.

    Example:
        >>> everyone = pawlab.simulated_class(pawlab.new_game("capers", 1), learners=4)
        >>> everyone.values
        [9, 7, 11, 10]
    """

    _noun = "a pool"

    def __init__(
        self,
        entries: Sequence[AnyEntry],
        problems: Sequence[Problem],
        other_words: Sequence[Problem] = (),
    ) -> None:
        self._entries = tuple(entries)
        self.problems, self.other_words = list(problems), list(other_words)
        self.simulated = any(entry.simulated for entry in entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[AnyEntry]:
        return iter(self._entries)

    def __getitem__(self, index: Any) -> Any:
        return self._entries[index]

    @property
    def label(self) -> str:
        """'Your class' or 'Simulated class', for the title of a chart. It tells of typed rows."""
        return _label(self._entries, self.simulated)

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self]

    @property
    def values(self) -> list[int]:
        """The turns of each game, or everyone's tries in one list."""
        return Values(self._entries, self.simulated)

    @property
    def groups(self) -> dict[str, list[int]]:
        """The values of each group, by its label. Codes with no label are under ''."""
        grouped = groupby(sorted(self, key=attrgetter("group")), attrgetter("group"))
        return {group: Values([*members], self.simulated) for group, members in grouped}

    def plot(
        self,
        kind: str | None = None,
        *,
        exact: Any = None,
        simulated: Any = None,
        title: str | None = None,
    ) -> "Chart":
        """A chart of the class, beside the exact or simulated answer.

        Args:
            kind: For games, "turns", "wins", "scores" or "groups". For an experiment, "tries"
                or "groups".
            exact: The exact chance or mean. For tries that are numbers, it may be
                `{value: chance}`.
            simulated: For games, the results of `simulate`; by default, bots with a perfect
                memory play. For an experiment, a list of simulated tries.
            title: Your own title.

        Example:
            >>> everyone = pawlab.simulated_class(pawlab.new_game("capers", 1), learners=4)
            >>> everyone.plot("turns", exact=9.3).title
            'Simulated class: turns in K-9 Capers'
        """
        from pawlab.sharing.pools.pool_charts import pool_chart

        chart = pool_chart(self._entries, self.label, kind, exact, simulated, title)
        chart.caveats += [_SIMULATED] * self.simulated
        if self.problems:
            left_out = counted(len(self.problems), "problem")
            chart.caveats.append(f"Left out: {left_out}. See .problems.")
        return chart

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each entry. `simulated` marks the computer's rows.

        Example:
            >>> everyone = pawlab.simulated_class(pawlab.new_game("capers", 1), learners=4)
            >>> everyone.to_frame()["turns"].tolist()
            [9, 7, 11, 10]
        """
        return data_frame(*_rows(self._entries))

    def to_csv(self, path: PathLike) -> Path:
        """Write the rows of `to_frame` to a CSV file, and return its path. It needs no pandas.

        Args:
            path: A name for the file, such as "class.csv". A file of that name is replaced.

        Example:
            >>> everyone = pawlab.simulated_class(pawlab.new_game("capers", 1), learners=4)
            >>> everyone.to_csv("class.csv").name
            'class.csv'
        """
        return write_csv(path, *_rows(self._entries))

    def _heading(self) -> str:
        if not self._entries:
            return "Nothing could be counted." if self.problems else _BLANK
        setting = self._entries[0]._setting
        names = list(map(tidy, self.names))
        learners = counted(len(set(names) - {""}) + names.count(""), "learner")
        if isinstance(setting, Setting):
            return f"{self.label}: {counted(len(self), 'game')} of {setting}, from {learners}"
        results = counted(len(self.values), "result")
        return f"{self.label}: {results} for “{setting.title}”, from {learners}"

    def _table(self) -> tuple[list[str], list[list[str]]]:
        setting, groups = self._entries[0]._setting, self.groups
        if len(groups) > _MOST_SHOWN or set(groups) == {""}:
            groups = {"Everyone": self.values}
        named = [(group or "No group", values) for group, values in groups.items()]
        if isinstance(setting, Setting):
            columns = ["Group", "Games", "Mean turns", "Fewest", "Most"]
        elif setting.yes_or_no:
            rows = [[g, f"{len(v):,}", f"{sum(v):,}", f"{fmean(v):.1%}"] for g, v in named]
            return ["Group", "Tries", "Yes", "Share"], rows
        else:
            columns = ["Group", "Tries", "Mean", "Least", "Most"]
        return columns, [
            [g, f"{len(v):,}", f"{fmean(v):.2f}", f"{min(v):,}", f"{max(v):,}"] for g, v in named
        ]

    def _notes(self) -> list[str]:
        notes = [_SIMULATED] * self.simulated
        games = (entry for entry in self if isinstance(entry, GameEntry))
        others = (it.players[: it.seat] + it.players[it.seat + 1 :] for it in games)
        opponents = Counter(player for players in others for player in players)
        if len(opponents) > 1:
            kinds = (f"{player} ({n:,})" for player, n in opponents.most_common(_MOST_SHOWN))
            notes.append(f"The opponents differ: {listed(kinds)}.")
        if typed := [entry for entry in self if entry.typed]:
            notes += [f"Typed in ({len(typed):,}): {as_read(typed)}", *repeated_names(self)]
        if self.problems:
            notes.append(f"Not counted ({counted(len(self.problems), 'problem')}):")
            notes += [it for one in self.problems[:_MOST_SHOWN] for it in (repr(one), *one.around)]
        if len(self.problems) > _MOST_SHOWN:
            notes.append(f"The other {len(self.problems) - _MOST_SHOWN:,} are in .problems.")
        if self.other_words:
            notes.append(f"Other words, not counted: {passed_over(self)}")
        return notes

    def __repr__(self) -> str:
        table = [text_table(*self._table())] if self._entries else []
        return "\n".join([self._heading(), *table, *self._notes()])

    def _repr_html_(self) -> str:
        top = f"<p><b>{escaped(self._heading())}</b></p>"
        table = html_table(*self._table()) if self._entries else ""
        notes = "".join(f"<div>{escaped(note)}</div>" for note in self._notes())
        return f'<div class="tex2jax_ignore mathjax_ignore">{top}{table}{notes}</div>'


def _label(entries: Sequence[AnyEntry], simulated: bool) -> str:
    typed = {entry.typed for entry in entries}
    how = "" if True not in typed else ", partly typed in" if False in typed else ", typed in"
    return "Simulated class" if simulated else f"Your class{how}"


def _some(texts: Sequence[str], count: int) -> str:
    return "; ".join(texts) + (f"; and {count - len(texts):,} more." if count > len(texts) else ".")


def as_read(typed: Sequence[AnyEntry]) -> str:
    """Such as "Mia: 14 turns; Tom: 9 turns."."""
    texts = [f"{it.name}{': ' * bool(it.name)}{result_text(it)}" for it in typed[:_MOST_READ]]
    return _some(texts, len(typed))


def passed_over(pool: Pool) -> str:
    """Those with a number come first, since one of them may have been meant as a result."""
    lines = sorted(pool.other_words, key=lambda one: not any(map(str.isdigit, one.cause)))
    texts = [f"{one.cause} ({place_text(one.line, one.sheet)})" for one in lines[:_MOST_SHOWN]]
    return _some(texts, len(lines))


def repeated_names(pool: Pool) -> list[str]:
    """They may be two learners, two games or a slip, which only a person can tell."""
    counts = Counter(map(tidy, pool.names))
    names = {tidy(entry.name): entry.name for entry in pool if entry.typed and entry.name}
    texts = [f"{name} has {counts[key]:,}" for key, name in names.items() if counts[key] > 1]
    some = _some(texts[:_MOST_SHOWN], len(texts))
    return [f"Some names have several results, and each counts: {some}"] * bool(texts)


def _rows(entries: Sequence[AnyEntry]) -> Rows:
    """Tidy data, with a row for each entry. A pool holds games or experiments, never both."""
    rows = list(map(_row, entries))
    if any(entry.typed for entry in entries):
        rows = [row | {"typed": it.typed} for row, it in zip(rows, entries, strict=True)]
    # Tries and a typed game's details can be missing, and need the types that allow for that.
    full = set(_WHO).union(*rows).intersection(*rows)
    columns = {
        name: _COLUMN_TYPES.get(type(value), ("str", "str"))[name not in full or "try_" in name]
        for row in sorted(rows, key=len, reverse=True) or [_WHO]
        for name, value in row.items()
    }
    return Rows(columns, [list(map(row.get, columns)) for row in rows])


def _row(entry: AnyEntry) -> dict[str, Any]:
    row = {name: getattr(entry, name) for name in _WHO}
    if isinstance(entry, GameEntry):
        row["game"] = entry._setting.game
        for name in ("seat", "first", "turns", "score", "won", "starter_won"):
            row[name] = getattr(entry, name)
        for seat, (player, score) in enumerate(zip(entry.players, entry.scores, strict=True)):
            row |= {f"seat_{seat}_player": player, f"seat_{seat}_score": score}
            row[f"seat_{seat}_won"] = seat in entry.winners
        return row
    if isinstance(entry._setting, Setting):
        row |= {"game": entry._setting.game, "turns": entry.values[0]}
        is_known = isinstance(entry, TypedEntry) and entry.winner is not None
        return row | ({"starter_won": entry.starter_won} if is_known else {})
    values = list(map(int, entry.values))  # A spreadsheet's SUM skips TRUE.
    row |= {"experiment": entry._setting.experiment, "tries": len(values)}
    row |= {"total": sum(values), "mean": fmean(values)}
    return row | {f"try_{number}": value for number, value in enumerate(values, 1)}
