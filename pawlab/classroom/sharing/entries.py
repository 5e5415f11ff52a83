"""What a code holds: a summary of one finished game, or one learner's tries."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pawlab.engine.bots import Bot
from pawlab.engine.catalog import GAMES
from pawlab.engine.game import Game, new_game
from pawlab.support.errors import MoveError
from pawlab.support.words import counted, listed, tidy

"""The seed of every sample game. It marks one through copies and saves."""
PERSON, OWN_BOT = "person", "own bot"
FINGERPRINT_BYTES = 4
_MOST_ROLLS_COMPARED = 200

# Codes leave out an option that has this value, so these stay even if a game's defaults change.
USUAL_OPTIONS: dict[str, Any] = {"ranks": 9, "copies": 4, "die": (1, 2, 3), "scents": False}


class Setting(NamedTuple):
    """What two games must have in common to be pooled."""

    game: str
    players: int
    unusual: tuple[tuple[str, Any], ...]
    """Options by name. A prepared `deal` is a number made from it, and prepared `rolls` True."""

    @property
    def is_prepared(self) -> bool:
        return any(key not in USUAL_OPTIONS for key, _ in self.unusual)

    @property
    def options(self) -> dict[str, Any]:
        usual = {key: USUAL_OPTIONS.get(key) for key in GAMES[self.game].options}
        return {k: v for k, v in (usual | dict(self.unusual)).items() if k in USUAL_OPTIONS}

    def __str__(self) -> str:
        words = {"deal": "prepared deal {1}", "rolls": "prepared rolls"}
        details = [words.get(key, "{}={}").format(key, value) for key, value in self.unusual]
        text = f"{GAMES[self.game].title} for {counted(self.players, 'player')}"
        return f"{text} with {listed(details)}" if details else text


class Trial(NamedTuple):
    """What two experiments must have in common to be pooled."""

    experiment: str
    yes_or_no: bool

    def __str__(self) -> str:
        return f"“{self.title}” with {'yes or no' if self.yes_or_no else 'numbers'} for results"

    @property
    def title(self) -> str:
        return self.experiment.replace("_", " ")


@dataclass(frozen=True, slots=True, repr=False)
class GameEntry:
    """One learner's finished game. `seat` is theirs, and `first` is the seat that started."""

    name: str
    group: str
    simulated: bool
    _setting: Setting
    players: tuple[str, ...]
    """By seat: "person", a built-in bot's name, or "own bot"."""
    seat: int
    first: int
    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    _fingerprint: bytes

    @property
    def values(self) -> tuple[int, ...]:
        return (self.turns,)

    @property
    def score(self) -> int:
        return self.scores[self.seat]

    @property
    def won(self) -> bool:
        return self.seat in self.winners

    @property
    def starter_won(self) -> bool:
        return self.first in self.winners

    @property
    def _identity(self) -> object:
        return self._fingerprint, self.turns, self.scores

    def __repr__(self) -> str:
        return f"<{_who(self)}: {counted(self.turns, 'turn')}, score {self.score}>"


@dataclass(frozen=True, slots=True, repr=False)
class ExperimentEntry:
    """One learner's tries."""

    name: str
    group: str
    simulated: bool
    _setting: Trial
    values: tuple[int, ...]

    @property
    def _identity(self) -> object:
        # Two learners may well get the same results, so only the name can tell them apart.
        return tidy(self.name), self.values

    def __repr__(self) -> str:
        return f"<{_who(self)}: {' '.join(str(int(value)) for value in self.values)}>"


Entry = GameEntry | ExperimentEntry


def _who(entry: Entry) -> str:
    return f"{entry.name} ({entry.group})" if entry.group else entry.name


def setting_of(game: Game) -> Setting:
    options = {k: tuple(sorted(v)) if isinstance(v, tuple) else v for k, v in game.options.items()}
    unusual = {key: value for key, value in options.items() if value != USUAL_OPTIONS[key]}
    return Setting(game.name, len(game.names), tuple(sorted((unusual | _prepared(game)).items())))


def _prepared(game: Game) -> dict[str, Any]:
    """The luck that did not come from the game's seed."""
    luck = game._position.luck()
    found: dict[str, Any] = {}
    twin = new_game(game.name, game.names, game.seed, first=game.first, **game.options)
    if twin._position.luck()["deal"] != luck["deal"]:
        found["deal"] = int.from_bytes(_digest(luck["deal"])[:2])
        options = game.options | {"deal": luck["deal"]}
        twin = new_game(game.name, game.names, game.seed, first=game.first, **options)
    try:
        for step in game._steps:
            twin._apply(twin._legal(step.move))
    except MoveError:
        return found | {"rolls": True}
    rolls = luck.get("rolls", [])[:_MOST_ROLLS_COMPARED]
    # Rolls that are still to come were prepared, or else are left over from an undo.
    while len(rolled := twin._position.luck().get("rolls", [])) < len(rolls) and not twin.is_over:
        twin._apply(twin.legal_moves[0])
    is_from_seed = all(a == b for a, b in zip(rolled, rolls, strict=False))
    return found if is_from_seed else found | {"rolls": True}


def players_of(game: Game, bots: Sequence[Bot | None] | None = None) -> tuple[str, ...]:
    """Who sat in each seat. Without a table's `bots`, the names that a table gives them tell."""
    built_in = [*game._rules.levels, *game._rules.strategies]
    if bots is not None:
        return tuple(
            PERSON if bot is None else bot.name if bot.name in built_in else OWN_BOT for bot in bots
        )
    by_name = {f"{bot} bot": bot for bot in built_in}
    return tuple(by_name.get(tidy(name).rstrip("0123456789 "), PERSON) for name in game.names)


def game_entry(game: Game, name: str, seat: int, group: str, players: Sequence[str]) -> GameEntry:
    moves = [str(step.move) for step in game._steps]
    fingerprint = _digest([game.first, game._position.luck()["deal"], moves])[:FINGERPRINT_BYTES]
    simulated = game.is_sample or players[seat] != PERSON
    return GameEntry(
        name, group, simulated, setting_of(game), tuple(players), seat, game.first,
        game.turns, game.scores, game.winners, fingerprint,
    )  # fmt: skip


def _digest(value: object) -> bytes:
    return hashlib.sha256(json.dumps(value).encode()).digest()
