"""From a view to its moves' values, by looking ahead to where the solved values take over."""

from pawlab.games.capers.solver.model import USELESS, Deck, Solved, Stage, stage_of
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import Move, numbered_moves

TIE = 1e-9
"""Values closer than this are equal but for rounding."""

_Counts = tuple[int, ...]
"""By number, with every useless card at index 0."""


def searched(view: CapersView, deck: Deck, solved: Solved) -> dict[Move, float]:
    """For each move of the player to move, its value as `sweep` means it: lower is better."""
    needed = view.scores[view.player] + 1
    rivals = tuple(score + 1 for seat, score in enumerate(view.scores) if seat != view.player)
    search = _Search(deck, solved, rivals)
    unseen = search.merged((0, *view.unknown_counts.values()), needed)
    if view.roll is None:
        turn_to_count = not rivals and not view.lucky_dog
        return {Move("roll"): turn_to_count + search.value(Stage(needed, 0), unseen)}
    stage = stage_of(needed, view.flips_left, list(view.face_up.values()))
    by_rank = {
        rank: search.flip_known(stage, unseen, rank) for rank in set(view.remembered.values())
    }
    explore = search.explore(stage, unseen) if any(unseen) else 0.0
    flips = numbered_moves("flip", view._cards)
    return {
        flips[spot]: by_rank[view.remembered[spot]] if spot in view.remembered else explore
        for spot in view.face_down
    }


class _Search:
    """The rest of one roll."""

    def __init__(self, deck: Deck, solved: Solved, rivals: tuple[int, ...]) -> None:
        self._deck, self._solved, self._rivals = deck, solved, rivals
        self._values: dict[tuple[Stage, _Counts], float] = {}

    def merged(self, unseen: _Counts, needed: int) -> _Counts:
        lowest = min((needed, *self._rivals))
        return (sum(unseen[:lowest]), *[0] * (lowest - 1), *unseen[lowest:])

    def value(self, stage: Stage, unseen: _Counts) -> float:
        if stage.needed > self._deck.ranks:
            return 0.0
        value = self._values.get((stage, unseen))
        if value is None:
            value = self._best(stage, unseen) if stage.flips else self._look_up(stage, unseen)
            self._values[stage, unseen] = value
        return value

    def explore(self, stage: Stage, unseen: _Counts) -> float:
        total = 0.0
        for rank, count in enumerate(unseen):
            if count:
                seen = (*unseen[:rank], count - 1, *unseen[rank + 1 :])
                total += count * self.flip_known(stage, seen, rank)
        return total / sum(unseen)

    def flip_known(self, stage: Stage, unseen: _Counts, rank: int) -> float:
        after = stage.after(rank)
        collects = rank == stage.needed
        return self.value(after, self.merged(unseen, after.needed) if collects else unseen)

    def _best(self, stage: Stage, unseen: _Counts) -> float:
        level = self._deck.levels[stage.needed, *self._rivals]
        known = {r: level.left[r] - unseen[r] for r in stage.in_reach(self._deck.ranks)}
        face_down = level.cards - stage.lost - len(stage.waiting)
        known[USELESS] = face_down - sum(unseen) - sum(known.values())
        values = [self.flip_known(stage, unseen, rank) for rank, count in known.items() if count]
        return min([*values, self.explore(stage, unseen)] if any(unseen) else values)

    def _look_up(self, stage: Stage, unseen: _Counts) -> float:
        deck, needs = self._deck, (stage.needed, *self._rivals)
        index = deck.levels[needs].index(unseen)
        if stage.lost and self._rivals:
            return 1 - self._solved.item(deck.offsets[needs[::-1]] + index)
        return stage.lost + self._solved.item(deck.offsets[needs] + index)
