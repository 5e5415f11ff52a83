"""Where a view lies among the solver's positions. A bot asks at every flip."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pawlab.games.capers.options import JOKER
from pawlab.games.capers.solver.model import Deck, Jokers, Needs, Stage, stage_of
from pawlab.games.capers.view import CapersView

T = TypeVar("T")
_MOST_KEPT = 10_000


class Places(Generic[T]):
    """`prepare` makes what its user needs at a stage. That is kept, as few stages differ."""

    def __init__(self, deck: Deck, prepare: Callable[[Stage, Needs, Jokers], T]) -> None:
        self._deck, self._prepare = deck, prepare
        self._kept: dict[object, tuple[T, int, Callable[[int], int]]] = {}

    def of(self, view: CapersView) -> tuple[T, int]:
        """The view's stage as prepared, and its index in its level, without the jokers' digit."""
        face_up = tuple(view.face_up.values())
        key = view.scores, view.player, view.collected_jokers, view.flips_left, face_up
        if (found := self._kept.get(key)) is None:
            if len(self._kept) > _MOST_KEPT:
                self._kept = {}
            found = self._kept[key] = self._with_nothing_remembered(view)
        prepared, index, stride_of = found
        return prepared, index - sum(map(stride_of, view.remembered.values()))

    def _with_nothing_remembered(self, view: CapersView) -> tuple[T, int, Callable[[int], int]]:
        rivals = (score + 1 for seat, score in enumerate(view.scores) if seat != view.player)
        needs = (view.scores[view.player] + 1, *rivals)
        level, counts = self._deck.levels[needs], view.unknown_counts
        taken = sorted(rank for _, rank in view.collected_jokers)
        jokers = level.entered_with(Jokers(counts.pop(JOKER, 0), tuple(taken)))
        strides = {rank: level.stride(rank) for rank in counts}
        index = sum(count * strides[rank] for rank, count in counts.items())
        index += sum(strides[rank] for rank in view.remembered.values())
        stage = stage_of(needs[0], view.flips_left, list(view.face_up.values()))
        return self._prepare(stage, needs, jokers), index, strides.__getitem__
