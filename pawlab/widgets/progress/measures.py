"""The figures of one finished game. Each is worked out once, and kept in a cache."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from pawlab.games.capers.review.memory_size import Evidence, evidence_in
from pawlab.games.capers.review.moments import plain_moments
from pawlab.games.capers.review.without_waiting import finds
from pawlab.games.engine.game import Game, game_from, new_game, state_of
from pawlab.games.engine.review import seen_by
from pawlab.games.engine.save_format import Save
from pawlab.support.errors import FileError, MoveError
from pawlab.support.files import make_private_folder, read_bytes, write_atomically
from pawlab.widgets.progress.habits import habit_of
from pawlab.workbook.documents import digest

if TYPE_CHECKING:
    from pawlab.games.core.review_findings import Moment, SeatHistory

VERSION = 1
"""Raise it whenever a figure here would come out differently."""
_MOST_BYTES = 50_000_000
_Part = TypeVar("_Part")


class Facts(TypedDict):
    turns: list[int]
    scores: list[int]
    winners: list[int]
    is_prepared: bool


class Flips(TypedDict):
    evidence: Evidence
    found: int
    expected: float


class Slip(TypedDict):
    """How often a game shows one habit, and where it shows it best."""

    count: int
    cost: float
    """In all. It is 0 if no solver has weighed them."""
    index: int
    turn: int
    text: str
    better: list[str]


class Verdict(TypedDict):
    luck: float | None
    """Alone, in turns."""
    choices: float | None
    win_luck: float | None
    """For two, in the chance of winning."""
    slips: dict[str, Slip]


class Measures:
    def __init__(self, path: Path | None, keys: Collection[str]) -> None:
        """What the file has of any game but those with these `keys` is dropped."""
        self._path, self._has_news = path, False
        self._known = {key: parts for key, parts in _read(path).items() if key in keys}
        self._seen = lru_cache(maxsize=1)(self._seen_afresh)
        self._saves: dict[str, Save] = {}

    def facts(self, key: str, save: Save) -> Facts:
        """Raises PawlabError if its moves make no game. It comes before the others."""
        self._saves[key] = save
        return self._get(key, "facts", lambda: _facts(save))

    def flips(self, key: str, seat: int) -> Flips:
        return self._get(key, f"flips {seat}", lambda: _flips(self._seen(key, seat)))

    def verdict(self, key: str, seat: int, is_reviewed: bool) -> Verdict:
        def judge() -> Verdict:
            seen = self._seen(key, seat)
            if not is_reviewed:
                slips = _slips([*plain_moments(seen)])
                return Verdict(luck=None, choices=None, win_luck=None, slips=slips)
            found = state_of(self.game(key)).rules.review(seen)
            won = sum(swing.luck for swing in found.swings) if found.swings else None
            slips = _slips(found.moments)
            return Verdict(luck=found.luck, choices=found.choices, win_luck=won, slips=slips)

        return self._get(key, _verdict_name(seat, is_reviewed), judge)

    def has_verdict(self, key: str, seat: int, is_reviewed: bool) -> bool:
        return _verdict_name(seat, is_reviewed) in self._known.get(key, {})

    def game(self, key: str) -> Game:
        return game_from(self._saves[key])

    @contextmanager
    def keeping(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self._has_news and self._path:
                whole = {"version": VERSION, "digest": digest(self._known), "games": self._known}
                with suppress(OSError, FileError):
                    make_private_folder(self._path.parent)
                    write_atomically(self._path, json.dumps(whole).encode(), durable=False)
            self._has_news = False

    def _seen_afresh(self, key: str, seat: int) -> "SeatHistory":
        return seen_by(self.game(key), seat)

    def _get(self, key: str, name: str, work_out: Callable[[], _Part]) -> _Part:
        if name not in (parts := self._known.setdefault(key, {})):
            parts[name], self._has_news = work_out(), True
        part: _Part = parts[name]
        return part


def _verdict_name(seat: int, is_reviewed: bool) -> str:
    return f"{'review' if is_reviewed else 'slips'} {seat}"


def _read(path: Path | None) -> dict[str, dict[str, Any]]:
    with suppress(OSError, FileError, ValueError, RecursionError, LookupError, TypeError):
        whole = json.loads(read_bytes(path, _MOST_BYTES)) if path else {}
        if (whole["version"], whole["digest"]) == (VERSION, digest(whole["games"])):
            return dict(whole["games"])
    return {}


def _facts(save: Save) -> Facts:
    game = game_from(save)
    turns = Counter(seat for seat, _ in {(it.seat, it.turn) for it in state_of(game).steps})
    return Facts(
        turns=[turns[seat] for seat in range(len(game.names))],
        scores=list(game.scores),
        winners=list(game.winners),
        is_prepared=not _has_its_seeds_luck(game, save),
    )


def _has_its_seeds_luck(game: Game, save: Save) -> bool:
    """A save has its deal and rolls written out, whether or not anybody chose them."""
    fair = state_of(new_game(game.name, game.names, game.seed, first=game.first, **game.options))
    try:
        for step in state_of(game).steps:
            fair.apply(fair.legal(step.move))
    except MoveError:
        return False
    ours = fair.position.luck()
    return all(save.luck[name][: len(part)] == part for name, part in ours.items())


def _flips(seen: "SeatHistory") -> Flips:
    found, expected = finds(seen)
    return Flips(evidence=evidence_in(seen), found=found, expected=expected)


def _slips(moments: "Collection[Moment]") -> dict[str, Slip]:
    slips = {}
    for habit in sorted({*map(habit_of, moments)} - {""}):
        shown = [moment for moment in moments if habit_of(moment) == habit]
        worst = max(shown, key=lambda moment: round(moment.cost or 0, 6))
        slips[habit] = Slip(
            count=len(shown),
            cost=sum(moment.cost or 0 for moment in shown),
            index=worst.index,
            turn=worst.turn,
            text=worst.text,
            better=list(map(str, worst.better)),
        )
    return slips
