"""Release 0.1's autosaves, which had no note, and which followed the working folder."""

from pathlib import Path
from typing import Any

from pawlab.games.engine.game import game_from
from pawlab.games.engine.save_format import Save


def stray_folders(name: str) -> list[Path]:
    """Where they may lie after an `os.chdir`."""
    try:
        return [Path(name).absolute()]
    except OSError:  # The working folder has been deleted.
        return []


def note_for(path: Path, save: Save) -> dict[str, Any]:
    """From the file's name and date. Raises OSError, or OptionError if its moves make no game."""
    game, time = game_from(save), max(0, path.stat().st_mtime_ns // 10**6)
    tags = dict(zip(("setup", "cell", "seed"), path.name.split("-")[1:], strict=False))
    return tags | {"time": time, "turns": game.turns, "is_over": game.is_over}
