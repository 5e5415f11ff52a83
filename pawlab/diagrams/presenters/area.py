"""Picking a condition on a two-way picture."""

from fractions import Fraction
from typing import Any

from pawlab.diagrams.drawings.area import draw_area
from pawlab.diagrams.models.two_way import TwoWay
from pawlab.diagrams.presenters.screen import Presenter, Screen, State
from pawlab.support.arguments import one_of
from pawlab.support.shown_working import percent
from pawlab.widgets.controls import button


class AreaPresenter(Presenter):
    def __init__(self, table: TwoWay, given: object, title: str) -> None:
        self.table, self.title, self.given = table, title, ""
        if given is not None and not table.problem:
            keys = {table.name(key): key for key in table.conditions()}
            self.given = keys[one_of("row or column", str(given), keys)]
        self.setup = "area", table.weights, self.given

    def screen(self, width: float) -> Screen:
        table = self.table
        if table.problem:
            return Screen(table.problem)
        whole = f"{table.text(table.total)} {table.noun}" if table.has_counts else "Chances"
        prompt = f"{whole}, drawn to scale."
        if table.is_imagined:
            prompt = f"Imagine {whole}, in which everything happens exactly as often as it should."
        words = [
            f"{row}: "
            + ", ".join(f"{name} {table.text(table.weight(row, name))}" for name in table.columns)
            + "."
            for row in table.rows
        ]
        status = self._status()
        return Screen(
            f"{prompt} Click the name of a row or a column to keep only that.",
            draw_area(table, self.given, width),
            (prompt, *words, *filter(None, status.split("\n"))),
            status,
            buttons=(button("all", "Bring everything back", enabled=bool(self.given)),),
        )

    def act(self, action: str, value: Any = None) -> None:
        self.given = action if action in self.table.conditions() and action != self.given else ""

    def state(self) -> State:
        return {"given": self.given}

    def begin(self, state: State, seed: str) -> None:
        if state.get("given") in ["", *self.table.conditions()]:
            self.given = state["given"]

    def _status(self) -> str:
        if not self.given:
            return ""
        table, clue = self.table, self.table.name(self.given)
        left, lines = table.within(self.given), []
        whole = sum(left.values(), Fraction(0))
        for name, chance in table.chances(self.given).items():
            share = f"{left[name]}/{whole}" if table.has_counts else str(chance)
            sign = "=" if (chance * 1000).denominator == 1 else "≈"
            lines.append(f"P({name} | {clue}) = {share} {sign} {percent(chance, 1)}")
        return "\n".join(lines) or f"{clue} never happens here, so nothing is left to share out."
