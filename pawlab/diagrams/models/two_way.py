"""Two facts about each case, as a table of exact weights."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from math import lcm
from typing import Any

from pawlab.diagrams.icons import card_icon, die_icon
from pawlab.diagrams.models.branches import TooLargeError, own_branches
from pawlab.diagrams.models.sources import Card, Wanted, exact_number, find_label, plain
from pawlab.diagrams.scene import Icon
from pawlab.games.capers.odds.chances import (
    chance_of_more,
    face_counts,
    lucky_chance,
    situation_of,
    view_for_odds,
)
from pawlab.games.dig.art.emblems import TONES
from pawlab.games.dig.cards import COLORS
from pawlab.games.dig.odds.chances import bone_space, unseen_colors
from pawlab.games.dig.view import DigView, known_colors
from pawlab.support.errors import OptionError
from pawlab.support.shown_working import percent
from pawlab.support.words import brief

MOST_ROWS, MOST_COLUMNS, LARGEST_CROWD = 9, 5, 10**6
TOO_LARGE = (
    f"This is too large to draw, with more than {MOST_ROWS} rows or {MOST_COLUMNS} columns: "
    "use fewer kinds, or for a deck name one card with find=."
)

Cell = tuple[str, str]


@dataclass
class TwoWay:
    weights: dict[Cell, Fraction]
    """Counts, or chances that add up to 1."""
    noun: str = "cases"
    icons: dict[str, Icon] = field(default_factory=dict)
    excuse: str = "There is nothing to draw yet."

    def __post_init__(self) -> None:
        self.rows = list(dict.fromkeys(row for row, _ in self.weights))
        self.columns = list(dict.fromkeys(column for _, column in self.weights))
        crowd = lcm(*(weight.denominator for weight in self.weights.values()))
        self.is_imagined = 1 < crowd <= LARGEST_CROWD
        """Whether chances are told as counts in a crowd that is just large enough."""
        if self.is_imagined:
            self.weights = {cell: weight * crowd for cell, weight in self.weights.items()}
        self.has_counts = crowd <= LARGEST_CROWD
        self.total = sum(self.weights.values(), Fraction(0))

    @property
    def problem(self) -> str:
        if len(self.rows) > MOST_ROWS or len(self.columns) > MOST_COLUMNS:
            return TOO_LARGE
        return "" if self.total else self.excuse

    def weight(self, row: str | None = None, column: str | None = None) -> Fraction:
        """Of a cell, a row, a column or the whole."""
        kept = (w for (r, c), w in self.weights.items() if row in (None, r) and column in (None, c))
        return sum(kept, Fraction())

    def within(self, given: str) -> dict[str, Fraction]:
        """The weights that are left by a condition, which is 'row:N' or 'column:N'."""
        name = self.name(given)
        if given.startswith("row"):
            return {column: self.weight(name, column) for column in self.columns}
        return {row: self.weight(row, name) for row in self.rows}

    def conditions(self) -> list[str]:
        rows = [f"row:{n}" for n in range(len(self.rows))]
        return [f"column:{n}" for n in range(len(self.columns))] + rows

    def name(self, given: str) -> str:
        kind, _, index = given.partition(":")
        return (self.rows if kind == "row" else self.columns)[int(index)]

    def chances(self, given: str) -> dict[str, Fraction]:
        left = self.within(given)
        whole = sum(left.values())
        return {name: weight / whole for name, weight in left.items()} if whole else {}

    def text(self, weight: Fraction) -> str:
        return f"{int(weight):,}" if self.has_counts else percent(weight / self.total, 2)


def of_roll(view: object, clue: str) -> TwoWay:
    situation = situation_of(view)
    if clue == "lucky dog" and not view_for_odds(view).has_lucky_dog:
        return TwoWay({}, excuse='This game has no Lucky Dog: try clue="collect".')
    names = ("Lucky Dog", "No luck") if clue == "lucky dog" else ("Collects", "Nothing")
    weights, icons = {}, {}
    for flips, faces in face_counts(situation):
        this = situation._replace(flips=(flips,))
        if clue == "lucky dog":
            chance = lucky_chance(this)
        else:
            chance = Fraction(1) if this.collected else chance_of_more(this)
        roll = getattr(view, "roll", flips) if situation.rolled else flips
        share = Fraction(faces, len(situation.flips))
        weights[f"Roll {roll}", names[0]] = share * chance
        weights[f"Roll {roll}", names[1]] = share * (1 - chance)
        icons[f"Roll {roll}"] = die_icon(roll)
    return TwoWay(weights, "rolls", icons)


def of_bone(view: DigView, space: object) -> TwoWay:
    """The unseen bones, by their color and by whether they have this bone's back."""
    if view.bones and not view.scents:
        raise OptionError("These bones have no scent: start the game with scents=True.")
    unknown = [at for at in view.bones if at not in known_colors(view)]
    at = next(iter(unknown), None) if space is None else bone_space(view, space)
    if at is None or at not in unknown:
        excuse = "This player has no unknown bone there, so nothing is left to chance."
        return TwoWay({}, excuse=excuse)
    unseen, scent = unseen_colors(view), view.scents[at]
    weights = {}
    for color in COLORS:
        alike = unseen[scent].count(color)
        others = sum(colors.count(color) for colors in unseen.values()) - alike
        weights[color, f"Smells {' or '.join(scent)}"] = Fraction(alike)
        weights[color, "Another back"] = Fraction(others)
    return TwoWay(weights, "unseen bones", {color: card_icon(color) for color in TONES})


def of_deck(deck: list[Card], wanted: Wanted, replace: bool) -> TwoWay:
    """The first flip against the second."""
    if wanted:
        finds = sum(card in wanted for card in deck)
        counts = {find_label(wanted).lower(): finds, "miss": len(deck) - finds}
    else:
        counts = Counter(map(str, deck))
    if len(counts) > MOST_COLUMNS:
        return TwoWay({}, excuse=TOO_LARGE)
    weights = {}
    for first, second in product(counts, repeat=2):
        left = counts[second] - (first == second and not replace)
        weights[f"First: {first}", f"Second: {second}"] = Fraction(counts[first] * left)
    return TwoWay(weights, "outcomes")


def of_pairs(pairs: list[Any], names: tuple[str, str]) -> TwoWay:
    for pair in pairs:
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            raise OptionError(f"Each item must be a pair, such as (2, True), not {brief(pair)}.")
    counts = Counter((plain(a), plain(b)) for a, b in pairs)
    rows, columns = (_labels([pair[n] for pair in counts], names[n]) for n in (0, 1))
    if len(rows) > MOST_ROWS or len(columns) > MOST_COLUMNS:
        return TwoWay({}, excuse=TOO_LARGE)
    weights = {(rows[a], columns[b]): Fraction(counts[a, b]) for a in rows for b in columns}
    is_die = names[0].lower() in ("roll", "rolled", "die")
    icons = {label: die_icon(a) for a, label in rows.items() if is_die and type(a) is int}
    return TwoWay(weights, "rolls" if is_die else "cases", icons)


def _labels(values: list[Any], name: str) -> dict[Any, str]:
    if all(isinstance(value, bool) for value in values):
        return {True: name or "Yes", False: f"Not {name}" if name else "No"}
    are_words = any(isinstance(value, str) for value in values)
    return {value: f"{name} {value}".strip() for value in (values if are_words else sorted(values))}


def of_table(table: Mapping[Any, Any]) -> TwoWay:
    """Rows of counts, rows of joint chances, or the two steps of a tree."""
    weights: dict[Cell, Fraction] = {}
    if all(isinstance(row, Mapping) for row in table.values()):
        for row, cells in table.items():
            for column, value in cells.items():
                weights[str(row), str(column)] = exact_number("Each count or chance", value)
        are_counts = all(weight.denominator == 1 for weight in weights.values())
        if min(weights.values(), default=0) < 0 or not (are_counts or sum(weights.values()) == 1):
            raise OptionError("A table needs whole counts, or chances that add up to 1 in all.")
    else:
        try:
            firsts = own_branches(table)
        except TooLargeError:
            return TwoWay({}, excuse=TOO_LARGE)
        for first in firsts:
            if not first.children or first.decides:
                raise OptionError(
                    f"{brief(first.label)} needs its columns, as in "
                    '{"Rain": {"Wet": 3, "Dry": 1}} '
                    'or {"Rain": ("1/4", {"Wet": "3/4", "Dry": "1/4"})}.'
                )
            for then in first.children:
                weights[first.label, then.label] = (first.chance or 0) * (then.chance or Fraction())
    return TwoWay(weights)
