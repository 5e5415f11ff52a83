"""Saved games: versioned JSON that holds the options, the deal, the rolls and the moves."""

import json
import re
from pathlib import Path
from typing import Any

from pawlab.engine.game import Game, new_game
from pawlab.support.errors import FileError, MoveError, OptionError
from pawlab.support.files import PathLike, as_path, decode, read_bytes, write_atomically
from pawlab.support.words import brief

FORMAT = "pawlab-game"
VERSION = 1
MAX_BYTES = 20_000_000

_FIELDS: dict[str, type | tuple[type, ...]] = {
    "game": str,
    "players": list,
    "first": int,
    "seed": (int, str),
    "options": dict,
    "deal": list,
    "moves": list,
}
_LUCK = ("deal", "rolls")


def to_record(game: Game) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "players": list(game.names),
        "first": game.first,
        "seed": game.seed,
        "options": game.options,
        **game._position.luck(),
        "moves": [str(step.move) for step in game._steps],
    }


def encode(record: dict[str, Any]) -> bytes:
    """A field to a line, in ASCII, so that no editor's encoding can change a name."""
    fields = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in record.items())
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode()


def from_record(record: Any, source: object = "This") -> Game:
    _check_format(record, source)
    try:
        _check_fields(record)
        luck = {key: record[key] for key in _LUCK if key in record}
        game = new_game(
            record["game"],
            record["players"],
            record["seed"],
            first=record["first"],
            **record["options"],
            **luck,
        )
        for number, move in enumerate(record["moves"], start=1):
            try:
                game._apply(game._legal(move))
            except MoveError:
                raise OptionError(f"Its move {number}, {brief(move)}, cannot be played.") from None
        for key, needed in game._position.luck().items():
            if len(needed) > len(record.get(key, ())):
                raise OptionError(f"Its {key!r} are too few for its moves.")
    except OptionError as error:
        cause = re.sub(r"^[A-Z](?=[a-z ])", lambda capital: capital[0].lower(), str(error))
        raise FileError(f"{source} is damaged: {cause}") from None
    return game


def _check_format(record: Any, source: object) -> None:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        is_notebook = isinstance(record, dict) and "cells" in record
        what = "a notebook" if is_notebook else "some other kind of JSON file"
        raise FileError(f"{source} is {what}, not a saved game: choose a file made by game.save.")
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise FileError(f"{source} is damaged: its version is {brief(version)}, not {VERSION}.")
    if version > VERSION:
        raise FileError(
            f"{source} was saved by a newer pawlab (format {brief(version)}, and this one reads "
            f"up to {VERSION}): update pawlab to open it."
        )


def _check_fields(record: dict[str, Any]) -> None:
    for key, kind in _FIELDS.items():
        if key not in record:
            raise OptionError(f"It has no {key!r}.")
        if not isinstance(record[key], kind):
            raise OptionError(f"Its {key!r} cannot be {brief(record[key])}.")
    if not isinstance(record.get("rolls", []), list):
        raise OptionError(f"Its 'rolls' cannot be {brief(record['rolls'])}.")
    for key in ("name", "players", "seed", "first", *_LUCK):
        if key in record["options"]:
            raise OptionError(f"Its options cannot hold {key!r}.")


def read_record(path: Path) -> Any:
    text = decode(read_bytes(path, MAX_BYTES)).strip()
    if not text:
        raise FileError(f"{path} is empty, so there is no game in it: choose another save.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text:
            raise FileError(
                f"{path} is not JSON, so it is not a saved game: choose a file made by game.save."
            ) from None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(f"{path} is damaged: its JSON is cut short or broken{where}.") from None


def save_game(game: Game, path: PathLike) -> Path:
    target = as_path(path)
    if target.suffix.lower() in (".ipynb", ".py"):
        raise FileError(f"Saving as {target} could destroy your work: end the name in .json.")
    write_atomically(target, encode(to_record(game)))
    return target


def load_game(path: PathLike) -> Game:
    """Open a saved game, exactly where it stopped."""
    source = as_path(path)
    return from_record(read_record(source), source)
