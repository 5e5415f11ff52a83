"""Release 0.1's games. A save held no players or help, and an autosave had no note."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pawlab.games.engine.game import Game, game_from, state_of
from pawlab.games.engine.players import Player
from pawlab.games.engine.save_format import Save
from pawlab.workbook import kinds


def stray_folders(name: str) -> list[Path]:
    """Autosaves followed the working folder, so they may lie here after an `os.chdir`."""
    try:
        return [Path(name).absolute()]
    except OSError:  # The working folder has been deleted.
        return []


def note_for(path: Path, save: Save) -> dict[str, Any]:
    """From the file's name and date. Raises OSError, or OptionError if its moves make no game."""
    game, time = game_from(save), max(0, path.stat().st_mtime_ns // 10**6)
    tags = dict(zip(("setup", "cell", "seed"), path.name.split("-")[1:], strict=False))
    return tags | {"time": time, "turns": game.turns, "is_over": game.is_over}


def with_players(save: Save, names: Sequence[str], players: Sequence[Player]) -> Save:
    """One that has only names is taken to be of the table that has those names."""
    is_theirs = save.played_by is None and list(save.players) == list(names)
    return save._replace(played_by=[player.kind for player in players]) if is_theirs else save


def restore_help(table: kinds.Table, latest: Game) -> None:
    """The only record of it was in the table's document."""
    if table["state"]["was_reminded"] and not state_of(latest).helped:
        state_of(latest).helped = frozenset(["seen"])
