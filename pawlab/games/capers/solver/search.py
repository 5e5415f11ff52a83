"""From a view to its moves' values, by looking ahead to where the solved values take over."""

from pawlab.games.capers.options import JOKER
from pawlab.games.capers.solver.model import USELESS, Deck, Jokers, Needs, Solved, Stage, stage_of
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
    counts = {JOKER: 0} | view.unknown_counts
    taken = (rank for _, rank in view.collected_jokers)
    jokers = deck.levels[needed, *rivals].entered_with(Jokers(counts.pop(JOKER), (*sorted(taken),)))
    unseen = search.merged((0, *counts.values()), needed)
    if view.roll is None:
        turn_to_count = not rivals and not view.lucky_dog
        return {Move("roll"): turn_to_count + search.before_roll(needed, unseen, jokers)}
    stage = stage_of(needed, view.flips_left, list(view.face_up.values()))
    by_rank = {
        rank: search.flip_known(stage, unseen, jokers, rank)
        for rank in set(view.remembered.values())
    }
    explore = search.explore(stage, unseen, jokers) if any(unseen) or jokers.unseen else 0.0
    flips = numbered_moves("flip", view._cards)
    return {
        flips[spot]: by_rank[view.remembered[spot]] if spot in view.remembered else explore
        for spot in view.face_down
    }


class _Search:
    """The rest of one roll."""

    def __init__(self, deck: Deck, solved: Solved, rivals: tuple[int, ...]) -> None:
        self._deck, self._solved, self._rivals = deck, solved, rivals
        self._values: dict[tuple[Stage, _Counts, Jokers], float] = {}

    def merged(self, unseen: _Counts, needed: int) -> _Counts:
        lowest = min((needed, *self._rivals))
        return (sum(unseen[:lowest]), *[0] * (lowest - 1), *unseen[lowest:])

    def value(self, stage: Stage, unseen: _Counts, jokers: Jokers) -> float:
        value = self._values.get(key := (stage, unseen, jokers))
        if value is None:
            value = self._values[key] = (self._best if stage.flips else self._roll_ends)(*key)
        return value

    def explore(self, stage: Stage, unseen: _Counts, jokers: Jokers) -> float:
        total = 0.0
        for rank, count in enumerate(unseen):
            if count:
                seen = (*unseen[:rank], count - 1, *unseen[rank + 1 :])
                total += count * self.flip_known(stage, seen, jokers, rank)
        if jokers.unseen:
            total += jokers.unseen * self._collect(stage, unseen, jokers, stage.needed)
        return total / (sum(unseen) + jokers.unseen)

    def flip_known(self, stage: Stage, unseen: _Counts, jokers: Jokers, rank: int) -> float:
        if rank == stage.needed:
            return self._collect(stage, unseen, jokers)
        return self.value(stage.after(rank), unseen, jokers)

    def before_roll(self, needed: int, unseen: _Counts, jokers: Jokers) -> float:
        return self._look_up((needed, *self._rivals), unseen, jokers)

    def _collect(
        self, stage: Stage, unseen: _Counts, jokers: Jokers, stands_for: int | None = None
    ) -> float:
        after = stage.after(stage.needed)
        if after.needed > self._deck.ranks:
            return 0.0
        if self._deck.jokers:
            jokers = self._deck.levels[after.needed, *self._rivals].entered_with(jokers, stands_for)
        return self.value(after, self.merged(unseen, after.needed), jokers)

    def _best(self, stage: Stage, unseen: _Counts, jokers: Jokers) -> float:
        level = self._deck.levels[stage.needed, *self._rivals]
        in_reach = stage.in_reach(self._deck.ranks)
        known = {rank: level.on_the_table(rank, jokers) - unseen[rank] for rank in in_reach}
        face_down, unknown = (
            level.cards - stage.lost - len(stage.waiting),
            sum(unseen) + jokers.unseen,
        )
        known[USELESS] = face_down - unknown - sum(known.values())
        values = [self.flip_known(stage, unseen, jokers, r) for r, count in known.items() if count]
        return min([*values, self.explore(stage, unseen, jokers)] if unknown else values)

    def _roll_ends(self, stage: Stage, unseen: _Counts, jokers: Jokers) -> float:
        needs = (stage.needed, *self._rivals)
        if self._deck.lucky_dog and not stage.lost:
            return self._look_up(needs, unseen, jokers)
        next_turn = self._look_up(needs[::-1], unseen, jokers)
        return 1 - next_turn if self._rivals else 1 + next_turn

    def _look_up(self, needs: Needs, unseen: _Counts, jokers: Jokers) -> float:
        deck = self._deck
        return self._solved.item(deck.offsets[needs] + deck.levels[needs].index(unseen, jokers))
