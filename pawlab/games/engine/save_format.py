"""Saved games: versioned JSON that holds the options, the deal, the rolls and the moves."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.games.core.options import LUCK
from pawlab.games.core.randomness import Seed
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import json_text, read_bytes, spare_code, write_atomically
from pawlab.support.shapes import fits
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


class Save(NamedTuple):
    """A file's fields. Only their types are checked: the rules judge the rest."""

    game: str
    players: list[str]
    played_by: list[str] | None
    """Each seat's kind of player; None in a save from release 0.1."""
    first: int
    seed: Seed
    options: dict[str, Any]
    luck: dict[str, list[Any]]
    moves: list[str]
    helped: list[str] | None = None
    """The kinds of help that its people had, if any."""
    autosave: Any = None
    """A table's note on when and where it was played. The game does not depend on it."""
    prepared: int | None = None
    """How many of the moves were made for its players, if any."""


def as_fields(save: Save) -> dict[str, Any]:
    """As JSON would give them back."""
    fields: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    for key, value in save._asdict().items():
        if value is not None:
            fields |= value if key == "luck" else {key: value}
    return dict(json.loads(json.dumps(fields)))


def from_fields(fields: Any, source: object = "This game") -> Save:
    _check_format(fields, source)
    with blaming(source):
        _check_fields(fields)
    luck = {key: fields[key] for key in LUCK if key in fields}
    return Save._make(luck if key == "luck" else fields.get(key) for key in Save._fields)


def write_save(save: Save, path: Path, *, durable: bool = True) -> None:
    spare_code(path, "Saving as", ".json")
    # A field to a line, in ASCII, so that no editor's encoding can change a name.
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in as_fields(save).items())
    write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode(), durable=durable)


def read_save(path: Path) -> Save:
    text = json_text(read_bytes(path, MAX_BYTES)).strip()
    if not text:
        raise FileError(f"{path} is empty, so there is no game in it: choose another save.")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text:
            raise FileError(
                f"{path} is not JSON, so it is not a saved game: choose a file made by game.save."
            ) from None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(f"{path} is damaged: its JSON is cut short or broken{where}.") from None
    return from_fields(fields, path)


@contextmanager
def blaming(path: object) -> Iterator[None]:
    """Report a value that cannot be used as damage to the file that it came from."""
    try:
        yield
    except OptionError as error:
        cause = re.sub(r"^[A-Z](?=[a-z ])", lambda capital: capital[0].lower(), str(error))
        raise FileError(f"{path} is damaged: {cause}") from None


def _check_format(fields: Any, path: object) -> None:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        is_notebook = isinstance(fields, dict) and "cells" in fields
        what = "a notebook" if is_notebook else "some other kind of JSON file"
        raise FileError(f"{path} is {what}, not a saved game: choose a file made by game.save.")
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise FileError(f"{path} is damaged: its version is {brief(version)}, not {VERSION}.")
    if version > VERSION:
        raise FileError(
            f"{path} was saved by a newer pawlab (format {brief(version)}, and this one reads "
            f"up to {VERSION}): update pawlab to open it."
        )


def _check_fields(fields: dict[str, Any]) -> None:
    for key, kind in _FIELDS.items():
        if key not in fields:
            raise OptionError(f"It has no {key!r}.")
        if not isinstance(fields[key], kind):
            raise OptionError(f"Its {key!r} cannot be {brief(fields[key])}.")
    if not isinstance(fields.get("rolls", []), list):
        raise OptionError(f"Its 'rolls' cannot be {brief(fields['rolls'])}.")
    kinds = fields.get("played_by")
    if kinds is not None and not (fits(kinds, [str]) and len(kinds) == len(fields["players"])):
        raise OptionError(f"Its 'played_by' must hold a word for each player, not {brief(kinds)}.")
    if not fits(helped := fields.get("helped", []), [str]):
        raise OptionError(f"Its 'helped' must be a list of words, not {brief(helped)}.")
    if not fits(prepared := fields.get("prepared", 0), range(len(fields["moves"]) + 1)):
        raise OptionError(f"Its 'prepared' must count some of its moves, not {brief(prepared)}.")
    for key in ("name", "players", "seed", "first", *LUCK):
        if key in fields["options"]:
            raise OptionError(f"Its options cannot hold {key!r}.")
