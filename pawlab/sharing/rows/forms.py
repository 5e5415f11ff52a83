"""What a row means for one pool."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from pawlab.sharing.codes.entries import (
    MAX_TRIES,
    MAX_VALUE,
    ORDER_OF_PLAY,
    Setting,
    Trial,
    TypedEntry,
)
from pawlab.sharing.rows.cells import OutOf, Token, tokens_in
from pawlab.support.words import counted, listed, tidy
from pawlab.workbook.documents import Fields

_YES = ("yes", "y", "true", "won", "win", "✓", "✔")
_NO = ("no", "n", "false", "lost", "loss", "✗", "✘")
_MOST_TURNS = 999


class RowError(Exception):
    """Why a row is not counted, as the rest of a sentence that starts with the row."""


@dataclass(frozen=True)
class RowForm:
    setting: Setting | Trial
    groups: tuple[str, ...] | None = ()
    """None takes any label."""
    tries: int = 0
    """How many each learner usually has, or 0 if there is no such number."""
    is_fixed: bool = False
    """Whether everyone must have just that many."""
    x_label: str = ""
    x_names: tuple[str, ...] = ()
    possible: tuple[int, ...] = ()
    """Every value that a try can have, if that is known."""

    @property
    def is_yes_or_no(self) -> bool:
        return isinstance(self.setting, Trial) and self.setting.yes_or_no

    @property
    def players(self) -> int:
        """0 for an experiment."""
        return self.setting.players if isinstance(self.setting, Setting) else 0

    @property
    def is_one_each(self) -> bool:
        return bool(self.players) or self.tries == 1

    @cached_property
    def unit(self) -> str:
        return "turns" if self.players else tidy(self.x_label)

    @cached_property
    def meaning(self) -> str:
        """In a sentence, for whoever types the rows."""
        label = f" ({self.x_label[0].lower()}{self.x_label[1:]})" if self.x_label else ""
        some = [str(one) for one in (self.possible or (1, 2, 3))[:3]]
        if self.players > 1:
            parts, example = ["the game's turns", "which player won"], "14, first"
        elif self.players:
            parts, example = ["the game's turns"], "14"
        elif self.is_yes_or_no and self.tries == 1:
            no, yes = self.x_names if len(self.x_names) == 2 else ("no", "yes")
            parts, example = [f"“{yes}” or “{no}”{label}"], yes
        elif self.is_yes_or_no:
            tries = self.tries or 10
            parts, example = [f"a count{label}"], f"2 of {tries}"
        elif self.tries == 1:
            parts, example = [f"one result{label}"], some[-1]
        else:
            each = counted(self.tries, "result") if self.is_fixed else "each result"
            parts, example = [f"{each}{label}"], ", ".join(some) + ", …" * self.is_fixed
        if self.groups:
            parts.append(listed((f"“{group}”" for group in self.groups), "or"))
            example += f", {self.groups[0]}"
        return f"A row has {listed(['a name', *parts])}, such as “Mia, {example}”."

    def tokens(self, cell: str) -> list[Token]:
        return tokens_in(cell, self._words, self.unit)

    def group_in(self, cell: str) -> str:
        """Between "notes" and "no notes", a yes or a no is enough, as on the score sheet."""
        label, groups = tidy(cell).strip("():"), self.groups or ()
        label = (
            label if label in groups else re.sub("^with ", "", re.sub("^without ", "no ", label))
        )
        if label in groups:
            return label
        first, second = sorted(groups, key=len) if len(groups) == 2 else ("", "")
        if second != f"no {first}" or self.is_yes_or_no:
            return ""
        return first if label in _YES[:3] else second if label in _NO[:3] else ""

    def winner_in(self, cell: str) -> int | None:
        place = tidy(cell).removesuffix(" won").removesuffix(" player")
        for number, words in enumerate((("starter", "1st"), ("2nd",), ("3rd",), ("4th",))):
            if number < self.players > 1 and place in (ORDER_OF_PLAY[number], *words):
                return number
        return None

    def entries(
        self, name: str, group: str, tokens: Sequence[Token], winner: int | None = None
    ) -> list[TypedEntry]:
        """Where a learner has one result, several on a row are each an entry."""
        if self.groups and not group:
            raise RowError(f"has no group: add {listed((f'“{it}”' for it in self.groups), 'or')}")
        values = self._yeses(tokens) if self.is_yes_or_no else tuple(map(self._number, tokens))
        if len(values) > MAX_TRIES:
            raise RowError(f"has more than {MAX_TRIES} results")
        if winner is not None and values[1:]:
            raise RowError("has several games and one winner: give each game a row")
        if self.is_one_each:
            words = dict(enumerate(self.x_names or ("no", "yes") * self.is_yes_or_no))
            return [
                TypedEntry(name, group, self.setting, (it,), winner, words.get(it, ""))
                for it in values
            ]
        if self.is_fixed and len(values) != self.tries:
            has = counted(len(values), "try", "tries")
            raise RowError(f"has {has}, and everyone needs {self.tries}")
        return [TypedEntry(name, group, self.setting, values)]

    def _number(self, token: Token) -> int:
        least, most = (1, _MOST_TURNS) if self.players else (0, MAX_VALUE)
        if isinstance(token, OutOf) or not float(token).is_integer():
            raise RowError("has a result that is not a whole number")
        if not least <= token <= most or (self.possible and token not in self.possible):
            raise RowError(f"has {int(token):,}, which cannot be a result here")
        return int(token)

    def _yeses(self, tokens: Sequence[Token]) -> tuple[bool, ...]:
        first = tokens[0]
        if len(tokens) == 1 and isinstance(first, float) and self.tries != 1:
            if not (self.tries and first.is_integer()):
                raise RowError("does not say out of how many, as “2 of 10” does")
            first = OutOf(int(first), self.tries)
        if len(tokens) == 1 and isinstance(first, OutOf):
            if not 0 <= first.yeses <= first.tries <= MAX_TRIES or not first.tries:
                raise RowError(f"has {first.yeses:,} of {first.tries:,}, which cannot be")
            return tuple(place < first.yeses for place in range(first.tries))
        if len(set(map(type, tokens))) > 1 or any(token not in (0, 1) for token in tokens):
            raise RowError("has neither one count, nor a yes or a no for each try")
        return tuple(map(bool, tokens))

    @cached_property
    def _words(self) -> dict[str, bool | int]:
        if not self.is_yes_or_no:
            return {tidy(name): value for value, name in enumerate(self.x_names)}
        named = zip(map(tidy, self.x_names), (False, True), strict=False)
        return dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False) | dict(named)

    def fields(self) -> Fields:
        stored = {field.name: getattr(self, field.name) for field in fields(self)}
        return stored | {"setting": self.setting._asdict()}

    @classmethod
    def read(cls, stored: Fields) -> "RowForm":
        given = {name: _frozen(it) for name, it in stored["setting"].items()}
        setting = Setting(**given) if "game" in given else Trial(**given)
        return cls(
            setting, **{name: _frozen(it) for name, it in stored.items() if name != "setting"}
        )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
