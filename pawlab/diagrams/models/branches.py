"""A probability tree, grown from a deck, a view or an author's branches, and the work on it."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from pawlab.diagrams.icons import card_icon, die_icon, miss_icon
from pawlab.diagrams.models.sources import (
    Card,
    Wanted,
    exact_number,
    exact_text,
    find_label,
    finding,
)
from pawlab.diagrams.scene import Icon
from pawlab.games.capers.odds.chances import face_counts, situation_of
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted

ROOT = "t"
MOST_LEAVES, DEEPEST = 40, 12
TOO_LARGE = (
    f"This tree is too large to draw, with more than {MOST_LEAVES} ends or {DEEPEST} steps: "
    "try fewer flips, or name one card with find=."
)


class TooLargeError(Exception):
    pass


class Decision(NamedTuple):
    options: Mapping[Any, Any]


@dataclass(frozen=True)
class Branch:
    """A step, and all that can follow it."""

    label: str
    chance: Fraction | None = None
    """None for the root, and for an option of a decision."""
    written: str = ""
    """The chance before cancelling: 4/36."""
    children: tuple["Branch", ...] = ()
    payoff: Fraction | None = None
    icon: Icon | None = None
    why: str = ""
    if_put_back: Fraction | None = None
    """What a learner gets who forgets that a card has gone."""

    @property
    def decides(self) -> bool:
        return bool(self.children) and self.children[0].chance is None

    def walk(self, path: str = ROOT) -> Iterator[tuple[str, "Branch"]]:
        """Each branch after its parent. A path such as 't.0.1' names the turnings taken."""
        yield path, self
        for n, child in enumerate(self.children):
            yield from child.walk(f"{path}.{n}")

    def value(self, highest: bool) -> Fraction:
        """The expected payoff from here, with the best option taken at each decision."""
        values = [child.value(highest) for child in self.children]
        if self.decides:
            return max(values) if highest else min(values)
        parts = ((c.chance or 0) * value for c, value in zip(self.children, values, strict=True))
        return sum(parts, self.payoff or Fraction(0))


def _sized(children: list[Branch]) -> tuple[Branch, ...]:
    if sum(not it.children for child in children for _, it in child.walk()) > MOST_LEAVES:
        raise TooLargeError
    return tuple(children)


def flip_branches(
    deck: list[Card], flips: int, wanted: Wanted, put_back: bool, stop: bool
) -> tuple[Branch, ...]:
    """A branch for each kind of card: a find or a miss, or else each value in the deck."""
    if wanted:
        finds = sum(card in wanted for card in deck)
        kinds = [(find_label(wanted), card_icon(wanted[0])), ("Miss", miss_icon())]
        start = [finds, len(deck) - finds]
    else:
        kinds = [(str(card), card_icon(card)) for card in dict.fromkeys(deck)]
        start = list(Counter(deck).values())

    def grow(counts: list[int], depth: int) -> tuple[Branch, ...]:
        total, children = sum(counts), list[Branch]()
        if depth == flips or not total:
            return ()
        if depth == DEEPEST:
            raise TooLargeError
        for n, count in enumerate(counts):
            if count:
                rest = counts if put_back else [c - (k == n) for k, c in enumerate(counts)]
                after = () if stop and wanted and n == 0 else grow(rest, depth + 1)
                why = f"{count} of the {counted(total, 'card')}{' left' * (total < len(deck))}"
                chance, forgetful = Fraction(count, total), Fraction(start[n], len(deck))
                label, icon = kinds[n]
                written = f"{count}/{total}"
                children.append(Branch(label, chance, written, after, None, icon, why, forgetful))
                _sized(children)
        return tuple(children)

    return grow(start, 0)


def roll_branches(view: object, deck: list[Card]) -> tuple[Branch, ...]:
    """The current or coming roll, as far as the first card that it collects."""
    situation = situation_of(view)
    wanted = finding(situation.needed, deck)

    def search(flips: int) -> tuple[Branch, ...]:
        if situation.needed in situation.remembered:
            icon, why = card_icon(wanted[0]), "you remember where one lies"
            return (Branch(find_label(wanted[:1]), Fraction(1), "1", icon=icon, why=why),)
        return flip_branches(deck, flips, wanted, put_back=False, stop=True)

    if situation.rolled:
        return search(situation.flips[0])
    faces, rolls = len(situation.flips), []
    for flips, count in face_counts(situation):
        roll = Branch(f"Roll {flips}", Fraction(count, faces), f"{count}/{faces}", search(flips))
        why = f"{count} of the die's {counted(faces, 'face')}"
        rolls.append(replace(roll, icon=die_icon(flips), why=why))
    return _sized(rolls)


def own_branches(given: Mapping[Any, Any] | Decision, depth: int = 0) -> tuple[Branch, ...]:
    if depth == DEEPEST:
        raise TooLargeError
    if isinstance(given, Decision):
        return _sized([_ending(Branch(str(k)), then, depth) for k, then in given.options.items()])
    children = []
    for label, entry in given.items():
        has_more = isinstance(entry, list | tuple) and len(entry) == 2
        typed, then = entry if has_more else (entry, None)
        if isinstance(typed, Mapping | Decision):
            raise OptionError(
                f'{brief(label)} needs a chance before its branches, as in ("1/2", {{...}}). '
                "If a player chooses it, use diagrams.decision."
            )
        chance = exact_number(f"The chance of {brief(label)}", typed)
        if not 0 <= chance <= 1:
            raise OptionError(f"The chance of {brief(label)} must be from 0 to 1, not {chance}.")
        written = typed.strip() if isinstance(typed, str) and len(typed) < 8 else str(chance)
        children.append(_ending(Branch(str(label), chance, written), then, depth))
    if (total := sum(child.chance or 0 for child in children)) != 1:
        raise OptionError(f"The chances of {brief(list(given))} add up to {total}, and not to 1.")
    return _sized(children)


def _ending(branch: Branch, then: object, depth: int) -> Branch:
    if isinstance(then, Mapping | Decision):
        return replace(branch, children=own_branches(then, depth + 1))
    if then is None:
        return branch
    return replace(branch, payoff=exact_number(f"The payoff of {brief(branch.label)}", then))


class TreeWork:
    """How far a learner has got. Nothing is told that they have not reached.

    A blank is 'chance:PATH' or 'value:PATH'.
    """

    def __init__(self, root: Branch, filled: bool | str, best: str, unit: str) -> None:
        self.branches = dict(root.walk())
        self.filled, self.best, self.unit = filled, best, unit
        self.leaves = [p for p, it in self.branches.items() if not it.children and p != ROOT]
        pays = [self.branches[path].payoff is not None for path in self.leaves]
        self.has_payoffs = any(pays)
        self.multiplies = True
        """Whether a path's chances are multiplied for the learner."""
        if (any(pays) or any(it.decides for it in self.branches.values())) and not all(pays):
            raise OptionError("In a tree with payoffs or a decision, every end needs a payoff.")
        self.clear()

    def clear(self) -> None:
        self.opened = {ROOT, *(self.branches if self.filled else ())}
        kinds = {False: (), "chances": ("chance",), True: ("chance", "value")}[self.filled]
        self.solved = {f"{kind}:{path}" for kind in kinds for path in self.branches}
        self.picked: set[str] = set()

    def shown(self) -> list[str]:
        return [p for p in self.branches if all(step in self.opened for step in [*trail(p)][:-1])]

    def below(self, path: str) -> list[str]:
        return [f"{path}.{n}" for n in range(len(self.branches[path].children))]

    def is_closed(self, path: str) -> bool:
        return bool(self.branches[path].children) and path not in self.opened

    def has_chance(self, path: str) -> bool:
        return self.branches[path].chance is None or f"chance:{path}" in self.solved

    def has_value(self, path: str) -> bool:
        return not self.branches[path].children or f"value:{path}" in self.solved

    def is_reached(self, path: str) -> bool:
        return all(map(self.has_chance, trail(path)))

    def can_value(self, path: str) -> bool:
        known = all(self.has_chance(p) and self.has_value(p) for p in self.below(path))
        return self.has_payoffs and known and not self.is_closed(path)

    def blanks(self) -> list[str]:
        """Those that can be filled in now."""
        shown = self.shown()
        chances = [f"chance:{p}" for p in shown if not self.has_chance(p)]
        values = [f"value:{p}" for p in shown if not self.has_value(p) and self.can_value(p)]
        return chances + values

    @property
    def is_done(self) -> bool:
        return bool(self.leaves) and not self.blanks() and len(self.shown()) == len(self.branches)

    def answer(self, blank: str) -> Fraction:
        kind, _, path = blank.partition(":")
        return self.value(path) if kind == "value" else self.branches[path].chance or Fraction(0)

    def value(self, path: str) -> Fraction:
        return self.branches[path].value(highest=self.best == "highest")

    def is_best(self, path: str) -> bool:
        """Whether it is the option to take, at a decision that has been worked out."""
        parent = path.rpartition(".")[0]
        is_decided = bool(parent) and self.branches[parent].decides and self.has_value(parent)
        return is_decided and self.value(path) == self.value(parent)

    def steps(self, path: str) -> list[Branch]:
        return [self.branches[step] for step in trail(path)[1:]]

    def name(self, path: str) -> str:
        return ", then ".join(step.label for step in self.steps(path)) or "the start"

    def chance(self, path: str) -> Fraction:
        chances = (step.chance for step in self.steps(path) if step.chance is not None)
        return math.prod(chances, start=Fraction(1))

    def factors(self, path: str) -> str:
        return " × ".join(step.written for step in self.steps(path) if step.written)

    def product(self, path: str) -> str:
        """Left uncancelled while that is short, so that the multiplying can be seen."""
        if not self.multiplies:
            return self.factors(path)
        parts = [re.fullmatch(r"(\d+)/(\d+)", step.written) for step in self.steps(path)]
        top, bottom = (math.prod(int(part[n]) for part in parts if part) for n in (1, 2))
        return f"{top}/{bottom}" if all(parts) and bottom < 10**5 else str(self.chance(path))

    def total(self) -> Fraction:
        return sum(map(self.chance, self.picked), Fraction(0))

    def with_unit(self, value: Fraction, about: str = "") -> str:
        unit = self.unit.removesuffix("s") if value == 1 else self.unit
        return f"{exact_text(value)}{about} {unit}".strip()

    def value_working(self, path: str) -> str:
        steps = [(self.branches[p].written, exact_text(self.value(p))) for p in self.below(path)]
        if self.branches[path].decides:
            return f"the {self.best} of {' and '.join(value for _, value in steps)}"
        return " + ".join(f"{chance} × {value}" for chance, value in steps)


def trail(path: str) -> list[str]:
    """The paths from the root to this one."""
    parts = path.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]
