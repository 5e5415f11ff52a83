"""How far a learner has got with a tree. Nothing is told that they have not reached."""

import math
import re
from fractions import Fraction

from pawlab.diagrams.models.branches import Branch
from pawlab.diagrams.models.sources import exact_text
from pawlab.support.errors import OptionError

ROOT = "t"


class TreeWork:
    """A blank is 'chance:PATH' or 'value:PATH'."""

    def __init__(self, root: Branch, filled: bool | str, highest: bool, unit: str) -> None:
        self.branches = dict(root.walk())
        self.filled, self.highest, self.unit = filled, highest, unit
        self.leaves = [p for p, it in self.branches.items() if not it.children and p != ROOT]
        pays = [self.branches[path].payoff is not None for path in self.leaves]
        self.has_payoffs = any(pays)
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
        chances = [f"chance:{path}" for path in shown if not self.has_chance(path)]
        return chances + [
            f"value:{p}" for p in shown if not self.has_value(p) and self.can_value(p)
        ]

    @property
    def is_done(self) -> bool:
        return bool(self.leaves) and not self.blanks() and len(self.shown()) == len(self.branches)

    def answer(self, blank: str) -> Fraction:
        kind, _, path = blank.partition(":")
        return self.value(path) if kind == "value" else self.branches[path].chance or Fraction(0)

    def value(self, path: str) -> Fraction:
        return self.branches[path].value(self.highest)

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
        parts = [re.fullmatch(r"(\d+)/(\d+)", step.written) for step in self.steps(path)]
        top, bottom = (math.prod(int(part[n]) for part in parts if part) for n in (1, 2))
        return f"{top}/{bottom}" if all(parts) and bottom < 10**5 else str(self.chance(path))

    def total(self) -> Fraction:
        return sum(map(self.chance, self.picked), Fraction(0))

    def unit_for(self, value: Fraction) -> str:
        return self.unit.removesuffix("s") if value == 1 else self.unit

    def value_working(self, path: str) -> str:
        below = self.below(path)
        if self.branches[path].decides:
            options = " and ".join(exact_text(self.value(p)) for p in below)
            return f"the {'highest' if self.highest else 'lowest'} of {options}"
        return " + ".join(
            f"{self.branches[p].written} × {exact_text(self.value(p))}" for p in below
        )


def trail(path: str) -> list[str]:
    """The paths from the root to this one."""
    parts = path.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]
