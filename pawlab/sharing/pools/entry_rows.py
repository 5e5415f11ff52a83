"""A pool as tidy data, with a row for each entry."""

from collections.abc import Sequence
from statistics import fmean

from pawlab.sharing.codes.entries import Entry, ExperimentEntry, GameEntry
from pawlab.support.spreadsheets import Rows

_WHO = {"name": "str", "group": "str", "simulated": "bool"}


def entry_rows(entries: Sequence[Entry]) -> Rows:
    """A pool holds games or experiments, never both."""
    if games := [entry for entry in entries if isinstance(entry, GameEntry)]:
        return _game_rows(games)
    if experiments := [entry for entry in entries if isinstance(entry, ExperimentEntry)]:
        return _experiment_rows(experiments)
    return Rows(_WHO, [])


def _game_rows(entries: Sequence[GameEntry]) -> Rows:
    columns = _WHO | {
        "game": "str",
        "seat": "int64",
        "first": "int64",
        "turns": "int64",
        "score": "int64",
        "won": "bool",
        "starter_won": "bool",
    }
    for seat in range(len(entries[0].players)):
        columns[f"seat_{seat}_player"] = "str"
        columns[f"seat_{seat}_score"] = "int64"
        columns[f"seat_{seat}_won"] = "bool"
    rows = []
    for entry in entries:
        row: list[object] = [entry.name, entry.group, entry.simulated, entry._setting.game]
        row += entry.seat, entry.first, entry.turns, entry.score, entry.won, entry.starter_won
        for seat, player in enumerate(entry.players):
            row += player, entry.scores[seat], seat in entry.winners
        rows.append(row)
    return Rows(columns, rows)


def _experiment_rows(entries: Sequence[ExperimentEntry]) -> Rows:
    most = max(len(entry.values) for entry in entries)
    columns = _WHO | {"experiment": "str", "tries": "int64", "total": "int64", "mean": "float64"}
    columns |= {f"try_{number}": "Int64" for number in range(1, most + 1)}
    rows = []
    for entry in entries:
        values = list(map(int, entry.values))  # A spreadsheet's SUM skips TRUE.
        about = entry.name, entry.group, entry.simulated, entry._setting.experiment
        padding = [None] * (most - len(values))
        rows.append((*about, len(values), sum(values), fmean(values), *values, *padding))
    return Rows(columns, rows)
