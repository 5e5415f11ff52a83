"""What a code holds: a summary of one finished game, or the tries of an experiment."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from pawlab.games.core.options import LUCK
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game, game_of, new_game, state_of
from pawlab.games.engine.players import OPEN, PERSON
from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import MoveError, OptionError
from pawlab.support.words import brief, counted, listed, tidy

MAX_TRIES, MAX_VALUE = 200, 255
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
        return any(key in LUCK for key, _ in self.unusual)

    @property
    def options(self) -> dict[str, Any]:
        usual = {k: v for k, v in USUAL_OPTIONS.items() if k in GAMES[self.game].options}
        return usual | {key: value for key, value in self.unusual if key not in LUCK}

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
    typed: ClassVar[bool] = False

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
    typed: ClassVar[bool] = False

    @property
    def _identity(self) -> object:
        # Two learners may well get the same results, so only the name can tell them apart.
        return tidy(self.name), self.values

    def __repr__(self) -> str:
        return f"<{_who(self)}: {' '.join(str(int(value)) for value in self.values)}>"


@dataclass(frozen=True, slots=True, repr=False)
class TypedEntry:
    """A result that was typed in, and so has no code. A game has only its turns for values."""

    name: str
    """It is empty for a row with none."""
    group: str
    _setting: Setting | Trial
    values: tuple[int, ...]
    winner: int | None = None
    """In order of play, so 0 is whoever started. None if the row does not say."""
    word: str = ""
    """What its one value is called, if it has a name, such as "Blue"."""
    typed: ClassVar[bool] = True
    simulated: ClassVar[bool] = False

    @property
    def turns(self) -> int | None:
        return self.values[0] if isinstance(self._setting, Setting) else None

    @property
    def starter_won(self) -> bool | None:
        return None if self.winner is None else self.winner == 0

    def __repr__(self) -> str:
        return f"<{self.name or 'No name'}: {result_text(self)}, typed in>"


Entry = GameEntry | ExperimentEntry
"""What a code can hold."""
AnyEntry = Entry | TypedEntry
ORDER_OF_PLAY = ("first", "second", "third", "fourth")


def _who(entry: Entry) -> str:
    return f"{entry.name} ({entry.group})" if entry.group else entry.name


def result_text(entry: AnyEntry) -> str:
    """Such as "2 of 10" or "9 turns (notes)"."""
    if isinstance(entry, GameEntry):
        text = counted(entry.turns, "turn")
        if len(entry.players) > 1:
            text = f"{'won' if entry.won else 'lost'} in {text}"
    elif isinstance(entry._setting, Setting):
        text = counted(entry.values[0], "turn")
        if isinstance(entry, TypedEntry) and entry.winner is not None:
            text += f", and the {ORDER_OF_PLAY[entry.winner]} player won"
    elif isinstance(entry, TypedEntry) and entry.word:
        text = entry.word
    elif entry._setting.yes_or_no:
        text = f"{sum(entry.values)} of {len(entry.values)}"
    else:
        text = ", ".join(map(str, entry.values))
    return f"{text} ({entry.group})" if entry.group else text


def setting_of(game: Game) -> Setting:
    options = {k: tuple(sorted(v)) if k == "die" else v for k, v in game.options.items()}
    unusual = dict(options.items() - USUAL_OPTIONS.items())
    return Setting(game.name, len(game.names), tuple(sorted((unusual | _prepared(game)).items())))


def _prepared(game: Game) -> dict[str, Any]:
    """The luck that did not come from the game's seed."""
    state_of(game).require_dealt("counted with a class's games")
    luck = state_of(game).position.luck()
    found: dict[str, Any] = {}
    twin = state_of(new_game(game.name, game.names, game.seed, first=game.first, **game.options))
    if twin.position.luck()["deal"] != luck["deal"]:
        found["deal"] = int.from_bytes(_digest(luck["deal"])[:2])
        options = game.options | {"deal": luck["deal"]}
        twin = state_of(new_game(game.name, game.names, game.seed, first=game.first, **options))
    try:
        for step in game.history:
            twin.apply(twin.legal(step.move))
    except MoveError:
        return found | {"rolls": True}
    rolls = luck.get("rolls", [])[:_MOST_ROLLS_COMPARED]
    # Rolls that are still to come were prepared, or else are left over from an undo.
    position = twin.position
    while len(rolled := position.luck().get("rolls", [])) < len(rolls) and not position.winners:
        twin.apply(position.legal_moves()[0])
    is_from_seed = all(a == b for a, b in zip(rolled, rolls, strict=False))
    return found if is_from_seed else found | {"rolls": True}


def players_of(game: Game) -> tuple[str, ...]:
    """Who sat in each seat, in the words of a code."""
    return tuple(PERSON if kind == OPEN else kind for kind, _ in state_of(game).players)


def is_not_own(source: object) -> bool:
    """Whether a game, or some results, are known to come from a sample, a bot or a simulation."""
    if isinstance(source, Game):
        return source.is_sample or PERSON not in players_of(source)
    return any(getattr(source, flag, False) is True for flag in ("is_sample", "simulated"))


def game_entry(game: Game, name: str, seat: int, group: str) -> GameEntry:
    players = players_of(game)
    moves = [str(step.move) for step in game.history]
    digest = _digest([game.first, state_of(game).position.luck()["deal"], moves])
    simulated = game.is_sample or players[seat] != PERSON
    outcome = game.first, game.turns, game.scores, game.winners, digest[:FINGERPRINT_BYTES]
    return GameEntry(name, group, simulated, setting_of(game), players, seat, *outcome)


def _digest(value: object) -> bytes:
    return hashlib.sha256(json.dumps(value).encode()).digest()


@dataclass(frozen=True, init=False, repr=False)
class Experiment(Sequence[int]):
    """The results of some tries, small enough to `share` as a code.

    Args:
        name: Small letters, digits and underscores, such as "ten_tries".
        values: A list of up to 200 results. Each is True, False, or a whole number from 0
            to 255. `[]` or `[None]` says that there is none yet.
        game: The game or table that they came from. No pool counts those of a sample game or a
            bot's, and no chart sets them beside figures from other rules.
        sample: True says that they stand in for a learner's own, so that no pool counts them.

    Example:
        >>> pawlab.Experiment("three_tries", [True, False, False])
        three_tries: ✓ ✗ ✗  (1 of 3)
    """

    name: str
    values: tuple[int, ...]
    is_sample: bool = field(compare=False)
    _setting: Setting | None = field(compare=False)

    def __init__(
        self, name: str, values: Iterable[int], *, game: Any = None, sample: bool = False
    ) -> None:
        if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", name):
            raise OptionError(
                "An experiment's name must be 1 to 30 small letters, digits and underscores, "
                f"such as 'ten_tries', not {brief(name)}."
            )
        items = items_of("An experiment", values, MAX_TRIES, "[True, False, False]")
        items = [] if len(items) == 1 and items[0] is None else items
        played = None if game is None else game_of(game, "game must be a game or a table")
        is_sample = true_or_false("sample", sample) or is_not_own(values) or is_not_own(played)
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "is_sample", is_sample)
        object.__setattr__(self, "_setting", played and setting_of(played))
        object.__setattr__(self, "values", tuple(map(_result, items)))

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: Any) -> Any:
        return self.values[index]

    def __repr__(self) -> str:
        if self.values and all(isinstance(value, bool) for value in self.values):
            marks = " ".join("✓" if value else "✗" for value in self.values)
            return f"{self.name}: {marks}  ({sum(self.values)} of {len(self)})"
        return f"{self.name}: {' '.join(str(int(v)) for v in self.values) or 'no tries yet'}"


def _result(value: Any) -> int:
    if getattr(value, "shape", None) == ():
        value = value.item()
    return value if isinstance(value, bool) else whole_number("Each result", value, 0, MAX_VALUE)


def experiment_entry(tries: Experiment, name: str, group: str, simulated: bool) -> ExperimentEntry:
    trial = Trial(tries.name, all(isinstance(value, bool) for value in tries.values))
    return ExperimentEntry(name, group, simulated, trial, tries.values)
