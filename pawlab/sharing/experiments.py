"""The results of a lesson's experiment, small enough to share as a code."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

MAX_TRIES, MAX_VALUE = 200, 255


@dataclass(frozen=True, init=False, repr=False)
class Experiment(Sequence[int]):
    """The results of some tries, small enough to `share` as a code.

    Args:
        name: Small letters, digits and underscores, such as "ten_tries".
        values: A list of up to 200 results. Each is True, False, or a whole number from 0
            to 255.
        sample: True says that they stand in for a learner's own, so that no pool counts them.

    Example:
        >>> pawlab.Experiment("three_tries", [True, False, False])
        three_tries: ✓ ✗ ✗  (1 of 3)
    """

    name: str
    values: tuple[int, ...]
    is_sample: bool = field(compare=False)

    def __init__(self, name: str, values: Iterable[int], *, sample: bool = False) -> None:
        if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", name):
            raise OptionError(
                "An experiment's name must be 1 to 30 small letters, digits and underscores, "
                f"such as 'ten_tries', not {brief(name)}."
            )
        items = items_of("An experiment", values, MAX_TRIES, "[True, False, False]")
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "is_sample", true_or_false("sample", sample))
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
