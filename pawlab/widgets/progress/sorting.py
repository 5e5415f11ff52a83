"""Which finished games are the learner's own fair ones, and which of those are alike."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pawlab.games.engine.catalog import rules_of
from pawlab.games.engine.game import SAMPLE_SEED
from pawlab.games.engine.players import PERSON
from pawlab.games.engine.review import MAX_SIZE
from pawlab.support.errors import PawlabError
from pawlab.widgets.progress.finding import Found, Kept, key_of
from pawlab.widgets.progress.measures import Facts, Measures
from pawlab.workbook.learners import plain

Reason = Literal["", "code", "unrecorded", "shared", "prepared", "repeated", "long"]
"""Why a game says nothing of the learner's own play, if it does not."""


class Kind(NamedTuple):
    """Games are compared only if all of this is the same."""

    game: str
    options: str
    """As JSON."""
    players: int
    is_helped: bool
    rivals: tuple[str, ...]
    """Only where the figure is the score, which depends on them as a memory does not."""


class Played(NamedTuple):
    key: str
    kept: Kept
    facts: Facts
    seat: int
    left_out: Reason

    @property
    def rivals(self) -> tuple[str, ...]:
        return tuple(name for seat, name in enumerate(self.kept.save.players) if seat != self.seat)

    @property
    def kind(self) -> Kind:
        save, options = self.kept.save, json.dumps(self.kept.save.options, sort_keys=True)
        rivals = () if rules_of(save.game).estimate_memory else self.rivals
        return Kind(save.game, options, len(save.players), bool(save.helped), rivals)

    @property
    def turns(self) -> int:
        return self.facts["turns"][self.seat]

    @property
    def has_won(self) -> bool:
        return self.seat in self.facts["winners"]

    @property
    def lead(self) -> int:
        """Over the best of the others."""
        others = list(self.facts["scores"])
        return others.pop(self.seat) - max(others, default=0)


def finished_once(games: Iterable[Kept]) -> dict[str, Kept]:
    """By key. A game that is stored twice has the first one's time, and the marks of both."""
    finished: dict[str, Kept] = {}
    for game in (game for game in games if game.is_over):
        first = finished.setdefault(key := key_of(game.save), game)
        save = first.save._replace(helped=first.save.helped or game.save.helped)
        finished[key] = first._replace(save=save, by_code=first.by_code or game.by_code)
    return finished


def sorted_out(found: Found, finished: dict[str, Kept], measures: Measures) -> list[Played]:
    """Without any whose moves make no finished game."""
    by_deal: dict[str, list[Kept]] = {}
    for game in found.games:
        by_deal.setdefault(_deal(game), []).append(game)
    played = []
    for key, game in finished.items():
        try:
            facts = measures.facts(key, game.save)
        except PawlabError:
            continue
        if facts["winners"]:
            seat = _seat(game, found.learner.name)
            reason = _reason(game, facts, seat, by_deal[_deal(game)])
            played.append(Played(key, game, facts, seat or 0, reason))
    return played


def _deal(game: Kept) -> str:
    return repr((game.save.seed, game.save.luck["deal"]))


def _seat(game: Kept, name: str) -> int | None:
    """Among several people, only a name tells which is the learner."""
    people = [seat for seat, kind in enumerate(game.save.played_by or ()) if kind == PERSON]
    named = (seat for seat in people if plain(game.save.players[seat]) == plain(name))
    return people[0] if len(people) == 1 else next(named, None)


def _reason(game: Kept, facts: Facts, seat: int | None, same_deal: list[Kept]) -> Reason:
    save = game.save
    if game.by_code or str(save.seed).startswith(SAMPLE_SEED):
        return "code"
    if save.played_by is None or game.time is None:
        return "unrecorded"
    if len(save.moves) > MAX_SIZE // len(save.luck["deal"]):
        return "long"
    if seat is None:
        return "shared"
    if save.prepared or facts["is_prepared"]:
        return "prepared"
    earlier = (it.save.moves for it in same_deal if it.time and it.time < game.time)
    return "repeated" if any(moves != save.moves[: len(moves)] for moves in earlier) else ""
