"""The value of every position, in NumPy: highest numbers needed first, fewest unseen cards first.

Lower is better, and a win is 0. Alone, a value is the expected number of turns still to begin. With
a rival it is the mover's chance of losing. Every flip of an unseen card leads to the layer before,
and every collection to a higher number, so one pass is exact.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from pawlab.games.capers.solver.model import USELESS, Deck, Level, Needs, Stage, Values
from pawlab.games.capers.solver.passing import Face, Settle, alone, with_rival
from pawlab.support.lazy import np
from pawlab.support.progress_bar import ProgressBar

if TYPE_CHECKING:
    from numpy.typing import NDArray

Table = dict[Stage, Values]

Policy = Callable[["Layer", Stage], Values]
"""The values of a stage, from `layer.explore` and `layer.flip_known`."""

_Side = tuple[Policy, Needs]
"""How the mover plays, and what each player needs."""


class _Unseen:
    """The unseen cards in a layer's positions. They are the same whoever is to move."""

    def __init__(
        self, level: Level, index: "NDArray[np.intp]", places: "NDArray[np.int32]"
    ) -> None:
        self.index = index
        self.copies: dict[int, Any] = {}
        self.digits_from: dict[int, Any] = {}
        rest, self.joker_digit = np.divmod(index, len(level.jokers))
        self.jokers: Any = 0
        self.left: dict[int, Any] = dict(level.left)
        """The cards on the table, seen or not."""
        if len(level.jokers) > 1:
            self.jokers = np.take([it.unseen for it in level.jokers], self.joker_digit)
            for rank in level.may_be_covered:
                counts = [level.on_the_table(rank, it) for it in level.jokers]
                self.left[rank] = np.take(counts, self.joker_digit)
        for rank, left in level.left.items():
            self.digits_from[rank], rest = rest, rest // (left + 1)
            self.copies[rank] = self.digits_from[rank] - rest * (left + 1)
        self.total = sum(int(np.ravel(count)[0]) for count in (self.jokers, *self.copies.values()))
        self.chance = {rank: count / max(self.total, 1) for rank, count in self.copies.items()}
        # With no copy unseen the neighbor is meaningless, but its chance is 0.
        self.neighbor = {
            rank: places.take(index - level.stride(rank), mode="clip").astype(np.intp)
            for rank in self.copies
        }


class Layer:
    """The positions of a level that have equally many unseen cards, for the player to move."""

    def __init__(self, climb: "_Climb", unseen: _Unseen) -> None:
        deck, needs = climb.deck, climb.needs
        self.deck, self.needs, self.needed, self.index = deck, needs, needs[0], unseen.index
        self.values: Table = {}
        self._level, self._unseen = deck.levels[needs], unseen
        self._before, self._higher = climb.before, climb.higher
        self._sums: Table = {}
        self._jumps: dict[int, Any] = {}
        self._joker_digits: dict[tuple[int, bool], Any] = {}

    def knows(self, rank: int) -> Any:
        """Where a copy of a number has been seen."""
        return self._unseen.copies[rank] < self._unseen.left[rank]

    def spare(self, stage: Stage, ranks: list[int]) -> Any:
        """The seen, face-down cards that are none of these numbers."""
        seen = self._level.cards - self._unseen.total - stage.lost - len(stage.waiting)
        return seen - sum(self._unseen.left[rank] - self._unseen.copies[rank] for rank in ranks)

    def explore(self, stage: Stage) -> Values:
        """The value of flipping an unseen card."""
        if not self._unseen.total:
            return np.full(len(self.index), np.inf)
        missed = stage.after(USELESS)
        if missed not in self._sums:
            self._sums[missed] = np.zeros(len(self.index))
            for rank, chance in self._unseen.chance.items():
                self._sums[missed] += chance * self._on_seeing(rank, missed)
        value = self._sums[missed]
        for rank in stage.in_reach(self.deck.ranks):
            if (hit := stage.after(rank)) != missed:
                gain = self._on_seeing(rank, hit) - self._on_seeing(rank, missed)
                value = value + self._unseen.chance[rank] * gain
        if self.deck.jokers:
            by_joker = self._collect(stage.after(self.needed), 0, is_joker=True)
            value = value + self._unseen.jokers / self._unseen.total * by_joker
        return value

    def flip_known(self, stage: Stage, rank: int) -> Values:
        """The value of flipping a seen card of a number in reach, wherever there is one."""
        after = stage.after(rank)
        return self.values[after] if after.needed == self.needed else self._collect(after, 0)

    def _on_seeing(self, rank: int, after: Stage) -> Values:
        if after.needed == self.needed:
            return self._before[after].take(self._unseen.neighbor[rank], mode="clip")
        return self._collect(after, 1)

    def _collect(self, after: Stage, newly_seen: int, is_joker: bool = False) -> Values:
        needed, unseen = after.needed, self._unseen
        if needed > self.deck.ranks:
            return np.zeros(len(self.index))
        level = self.deck.levels[needed, *self.needs[1:]]
        if needed not in self._jumps:
            passed = range(self._level.lowest, needed)
            lower = sum(unseen.copies[rank] * level.stride(rank) for rank in passed)
            self._jumps[needed] = unseen.digits_from[needed] * level.stride(needed) + lower
        index: NDArray[np.intp] = self._jumps[needed] - newly_seen * level.stride(self.needed)
        if self.deck.jokers:
            index += self._joker_digit(level, needed, is_joker)
        return self._higher[after].take(index, mode="clip")

    def _joker_digit(self, level: Level, needed: int, is_joker: bool) -> Any:
        """On entering a higher level. With no joker to flip it is meaningless, at a chance of 0."""
        if (needed, is_joker) not in self._joker_digits:
            stands_for = self.needed if is_joker else None
            after = (level.entered_with(jokers, stands_for) for jokers in self._level.jokers)
            digits = [level.jokers.get(jokers, 0) for jokers in after]
            self._joker_digits[needed, is_joker] = np.take(digits, self._unseen.joker_digit)
        return self._joker_digits[needed, is_joker]


def best(layer: Layer, stage: Stage) -> Values:
    """The best of every legal flip."""
    value = layer.explore(stage)
    in_reach = stage.in_reach(layer.deck.ranks)
    for rank in [*in_reach, USELESS]:
        if stage.flips > 1 or rank == stage.needed:  # The rest would pass: see passing.py.
            possible = layer.knows(rank) if rank else layer.spare(stage, in_reach) > 0
            value = np.where(possible, np.minimum(value, layer.flip_known(stage, rank)), value)
    return value


def greedily(layer: Layer, stage: Stage) -> Values:
    known = layer.knows(stage.needed)
    return np.where(known, layer.flip_known(stage, stage.needed), layer.explore(stage))


def sweep(
    deck: Deck,
    policy: Policy,
    rival: Policy | None = None,
    settle: Settle = with_rival,
    watch: Callable[[Layer], None] | None = None,
) -> Values:
    """For every position, its value just before a roll whose turn is already counted.

    The mover follows `policy`, and so does a second player unless `rival` is given. For two,
    `settle` says what a value is. `watch` is shown each layer, once its values are final.
    """
    solved = np.empty(deck.size)
    with ProgressBar("Solving the game", 1) as progress:
        for share in sweeping(solved, deck, policy, rival, settle, watch):
            progress.advance(share)
    return solved


def sweeping(
    solved: Values,
    deck: Deck,
    policy: Policy,
    rival: Policy | None = None,
    settle: Settle = with_rival,
    watch: Callable[[Layer], None] | None = None,
) -> Iterator[float]:
    """Fill in `solved` a layer at a time, giving each layer's share of the work."""
    opposite = {policy: rival or policy, rival or policy: policy}
    climbs = {(p, needs[1:]): _Climb(deck, needs[1:]) for p in opposite for needs in deck.levels}
    work = sum(deck.levels[needs].size * len(stages) for needs, stages in deck.stages.items())
    for table in sorted({tuple(sorted(needs)) for needs in deck.levels}, reverse=True):
        # Passing hands the same table to the other player, so its sides are solved together.
        sides = {(p, n): climbs[p, n[1:]] for p in opposite for n in (table, table[::-1])}
        for (_, needs), climb in sides.items():
            climb.begin(needs)
        layers, places = _layers(deck.levels[table])
        for index in layers:
            found = _solve(sides, opposite, _Unseen(deck.levels[table], index, places), settle)
            for needs in {table, table[::-1]}:
                layer, solved[deck.offsets[needs] + index] = found[policy, needs]
                if watch:
                    watch(layer)
            yield len(index) * sum(len(deck.stages[n]) for p, n in sides if p is policy) / work
        for climb in sides.values():
            climb.end()


def _solve(
    sides: dict[_Side, "_Climb"], opposite: dict[Policy, Policy], unseen: _Unseen, settle: Settle
) -> dict[_Side, tuple[Layer, Values]]:
    """For each side of a table, its layer and the value of rolling."""
    rolls = {side: _Roll(Layer(climb, unseen), side[0]) for side, climb in sides.items()}
    found = {}
    for (mover, needs), roll in rolls.items():
        faces = rolls[opposite[mover], needs[::-1]].faces
        rolling, passing = settle(roll.faces, faces) if needs[1:] else alone(roll.faces)
        sides[mover, needs].keep(unseen.index, roll.finish(rolling, passing))
        found[mover, needs] = roll.layer, rolling
    return found


class _Climb:
    """The mover's levels against one number of the rival's, and what each needs of the others."""

    def __init__(self, deck: Deck, rivals: Needs) -> None:
        self.deck = deck
        self._entries = {
            stage.after(needed): needed  # The lowest number that leads there wins.
            for needed in range(deck.ranks, 0, -1)
            for stage in deck.stages[needed, *rivals]
            if stage.flips
        }
        self.higher: Table = {}

    def begin(self, needs: Needs) -> None:
        size, stages = self.deck.levels[needs].size, self.deck.stages[needs]
        self._kept = {stage: np.empty(size) for stage in stages if stage in self._entries}
        self.needs = needs
        self.before: Table = {}

    def keep(self, index: "NDArray[np.intp]", values: Table) -> None:
        self.before = values
        for stage, kept in self._kept.items():
            kept[index] = values[stage]

    def end(self) -> None:
        wanted = {s: v for s, v in self.higher.items() if self._entries[s] < self.needs[0]}
        self.higher, self._kept = wanted | self._kept, {}


class _Roll:
    """A layer's stages: first as if nobody could pass, and then with what passing is worth."""

    def __init__(self, layer: Layer, policy: Policy) -> None:
        self.layer, values = layer, layer.values
        stages = [stage for stage in layer.deck.stages[layer.needs] if stage.flips]
        for stage in stages:
            values[stage] = policy(layer, stage)
        self._can_pass: dict[Stage, Any] = {}
        if policy is best:
            spare = layer.spare(Stage(layer.needed, 0), [layer.needed])
            self._can_pass = {s: spare >= s.flips + s.lost + len(s.waiting) for s in stages}
        never = np.zeros(len(layer.index), dtype=bool)
        self.faces = [
            Face(chance, values[stage], self._can_pass.get(stage, never))
            for stage, chance in layer.deck.rolls(layer.needs).items()
        ]

    def finish(self, rolling: Values, passing: Values) -> Table:
        values, needed = self.layer.values, self.layer.needed
        for stage, can_pass in self._can_pass.items():
            values[stage] = np.minimum(values[stage], np.where(can_pass, passing, np.inf))
        all_collected = rolling if self.layer.deck.lucky_dog else passing
        values |= {Stage(needed, 0): all_collected, Stage(needed, 0, lost=1): passing}
        return values


def _layers(level: Level) -> "tuple[list[NDArray[np.intp]], NDArray[np.int32]]":
    """Each layer's indexes, and each index's place in its layer."""
    totals = np.zeros(1, dtype=np.int16)
    for left in reversed(level.left.values()):
        totals = np.add.outer(totals, np.arange(left + 1, dtype=np.int16)).ravel()
    totals = np.add.outer(totals, np.array([it.unseen for it in level.jokers], np.int16)).ravel()
    layers = np.split(np.argsort(totals, kind="stable"), np.cumsum(np.bincount(totals))[:-1])
    places = np.empty(len(totals), dtype=np.int32)
    for index in layers:
        places[index] = np.arange(len(index))
    return layers, places
