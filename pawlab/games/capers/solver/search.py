"""From a view to its moves' values, by looking ahead to where the solved values take over.

A roll of three has hundreds of endings, and a bot asks at every flip. So a position is only its
index in its level, and the values that have been worked out are kept for later moves and games.
"""

from collections.abc import Callable
from functools import cached_property
from math import inf
from typing import Any, NamedTuple, TypeVar

from pawlab.games.capers.solver.model import USELESS, Deck, Jokers, Level, Needs, Solved, Stage
from pawlab.games.capers.solver.places import Places
from pawlab.games.capers.speed import flips_of
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import Move
from pawlab.support.lazy import np

TIE = 1e-9
"""Values closer than this are equal but for rounding."""
MOST_KEPT = 200_000
"""Values, of about 100 bytes each. Past it, they are all forgotten."""

K = TypeVar("K")
V = TypeVar("V")
_Unseen = tuple[int, tuple[tuple[int, int], ...]]
"""How many cards are unseen, and (copies, stride) for each number that has some."""


def searched(view: CapersView, deck: Deck, solved: Solved) -> dict[Move, float]:
    """For each move of the player to move, its value as `sweep` means it: lower is better."""
    search = _search(deck, solved)
    start, index = search.places.of(view)
    if view.roll is None:
        turn_to_count = deck.players == 1 and not view.lucky_dog
        return {Move("roll"): turn_to_count + search.solved_for(start.needs, start.jokers)[index]}
    explore, _, useless = start.choices(index)
    known = {
        spot: start.in_reach[rank][index] if rank in start.in_reach else useless
        for spot, rank in view.remembered.items()
    }
    return {flip: known.get(flip.target, explore) for flip in flips_of(view.face_down)}


class _Kept(dict[K, V]):
    """Each value is worked out when it is first looked up."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class _Then(NamedTuple):
    """Where a flip leads. The value of an index there is `base + sign * values[index]`."""

    values: Any
    base: int = 0
    sign: int = 1


class _Search:
    """All that has been worked out for one deck."""

    def __init__(self, deck: Deck, solved: Solved) -> None:
        self.deck, self.solved = deck, solved
        self.stages: _Kept[tuple[Stage, Needs, Jokers], _StageValues] = _Kept(
            lambda key: _StageValues(self, *key)
        )
        self.halves: _Kept[Needs, tuple[int, list[_Unseen], list[_Unseen]]] = _Kept(
            lambda needs: _halves(deck.levels[needs])
        )
        self.places = Places(deck, lambda *key: self.stages[key])
        self._asked = 0

    def make_room(self) -> None:
        self._asked += 1
        # Counting takes as long as a move.
        if not self._asked % 64 and sum(map(len, [*self.stages.values()])) > MOST_KEPT:
            self.forget()

    def forget(self) -> None:
        for values in [*self.stages.values()]:
            values.clear()

    def then(self, stage: Stage, needs: Needs, jokers: Jokers) -> _Then:
        if stage.flips:
            return _Then(self.stages[stage, needs, jokers])
        if self.deck.lucky_dog and not stage.lost:
            return _Then(self.solved_for(needs, jokers))
        return _Then(self.solved_for(needs[::-1], jokers), 1, -1 if needs[1:] else 1)

    def solved_for(self, needs: Needs, jokers: Jokers) -> Any:
        """The values just before a roll, by an index that has no digit for the jokers."""
        start = self.deck.offsets[needs] + self.deck.levels[needs].jokers[jokers]
        if isinstance(self.solved, np.ndarray):
            return np.require(self.solved, float, "A").data[start:]
        return _Shifted(self.solved, start)


class _Shifted:
    def __init__(self, solved: Solved, start: int) -> None:
        self._item, self._start = solved.item, start

    def __getitem__(self, index: int) -> float:
        return self._item(self._start + index)


class _StageValues(dict[int, float]):
    """By index, the value of the best flip at one stage of a roll."""

    def __init__(self, search: _Search, stage: Stage, needs: Needs, jokers: Jokers) -> None:
        self._search, self._stage, self.needs, self.jokers = search, stage, needs, jokers

    def __missing__(self, index: int) -> float:
        best, in_reach, useless = self.choices(index)
        best = in_reach if in_reach < best else best
        self[index] = best = useless if useless < best else best
        return best

    def choices(self, index: int) -> tuple[float, float, float]:
        """The values of an unseen card, the best seen one in reach, and a seen useless one."""
        near, (missed, base, sign), spare, (split, lows, highs), jokers, on_a_joker = self._plan
        total = jokers * on_a_joker[index] if jokers else 0.0
        unseen, others, best = jokers, index, inf
        for stride, digit_base, on_the_table, values in near:
            if copies := index // stride % digit_base:
                total += copies * values[index - stride]
                unseen += copies
                others -= copies * stride
            if copies < on_the_table and (value := values[index]) < best:
                best = value
        (some, low), (more, high) = lows[others % split], highs[others // split]
        misses, missing = some + more, 0.0
        for copies, stride in low + high:
            missing += copies * missed[index - stride]
        unseen += misses
        explore = (total + base * misses + sign * missing) / unseen if unseen else inf
        return explore, best, base + sign * missed[index] if misses < spare else inf

    @cached_property
    def in_reach(self) -> dict[int, Any]:
        """For each number worth flipping, the values after it, by an index of this level."""
        search, stage = self._search, self._stage
        _, *later = stage.in_reach(search.deck.ranks)
        waits = {rank: search.stages[stage.after(rank), self.needs, self.jokers] for rank in later}
        return {stage.needed: self._collecting(), **waits}

    @cached_property
    def _plan(self) -> tuple[Any, ...]:
        """What `choices` needs, worked out once."""
        search, stage, jokers = self._search, self._stage, self.jokers
        level = search.deck.levels[self.needs]
        near = [
            (level.stride(rank), level.left[rank] + 1, level.on_the_table(rank, jokers), values)
            for rank, values in self.in_reach.items()
        ]
        face_down = level.cards - stage.lost - len(stage.waiting)
        spare = face_down - jokers.unseen - sum(on_the_table for _, _, on_the_table, _ in near)
        missed = tuple(search.then(stage.after(USELESS), self.needs, jokers))
        on_a_joker = self._collecting(stage.needed) if jokers.unseen else None
        return near, missed, spare, search.halves[self.needs], jokers.unseen, on_a_joker

    def _collecting(self, joker_as: int | None = None) -> Any:
        search, after = self._search, self._stage.after(self._stage.needed)
        if after.needed > search.deck.ranks:
            return _Won()
        needs = (after.needed, *self.needs[1:])
        level, higher = search.deck.levels[self.needs], search.deck.levels[needs]
        then = search.then(after, needs, higher.entered_with(self.jokers, joker_as))
        return _Collected(level, higher, after.needed, then)


class _Won:
    def __getitem__(self, index: int) -> float:
        return 0.0


class _Collected:
    """A higher level's values, by the index that a position had before it got there."""

    def __init__(self, level: Level, higher: Level, needed: int, then: _Then) -> None:
        self._values, self._base, self._sign = then
        self._stride, self._new_stride = level.stride(needed), higher.stride(needed)
        self._passed = [
            (level.stride(rank), level.left[rank] + 1, higher.stride(rank))
            for rank in range(level.lowest, needed)
        ]

    def __getitem__(self, index: int) -> float:
        there = index // self._stride * self._new_stride
        for stride, digit_base, new_stride in self._passed:
            there += index // stride % digit_base * new_stride
        value: float = self._base + self._sign * self._values[there]
        return value


def _halves(level: Level) -> tuple[int, list[_Unseen], list[_Unseen]]:
    """A split, and what `index % split` and `index // split` say: quicker than digit by digit."""
    lows: list[_Unseen] = [(0, ())] * level.stride(level.lowest)
    highs: list[_Unseen] = [(0, ())]
    for rank, left in level.left.items():
        half = lows if level.stride(rank) ** 2 < level.size else highs
        half += [
            (cards + copies, (*numbers, (copies, level.stride(rank))))
            for copies in range(1, left + 1)
            for cards, numbers in half
        ]
    return len(lows), lows, highs


_latest: _Search | None = None


def _search(deck: Deck, solved: Solved) -> _Search:
    """Only one is kept, since it holds on to its solution."""
    global _latest
    search = _latest
    if search is None or search.solved is not solved:
        if search:
            search.forget()
        search = _latest = _Search(deck, solved)
    search.make_room()
    return search
