"""The words and buttons of a K-9 Capers table."""

from collections.abc import Mapping, Sequence
from typing import Any

from pawlab.games.capers.hints import hint_for, odds_for
from pawlab.games.capers.steps import CapersStep
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import Move
from pawlab.games.core.table_text import MoveButton, TableText
from pawlab.support.words import counted, possessive


class CapersText(TableText):
    has_hands = False
    hint = staticmethod(hint_for)
    odds = staticmethod(odds_for)

    def how_to_play(self, options: Mapping[str, Any], on_paper: bool = False) -> list[str]:
        return [
            "Be the first to collect the numbers in order, starting with 1.",
            "On your turn, roll the die and flip that many cards, one at a time. A card that "
            "you need next joins your row. One roll can collect several.",
            "The other cards are turned back where they lie, so remember them, and watch what "
            "the other players flip.",
            "Lucky Dog: if you collect every card that you flipped, roll again.",
        ]

    def prompt(self, view: CapersView) -> str:
        turn = f"{possessive(view.names[view.player])} turn"
        needed = view.scores[view.player] + 1
        if view.roll is not None:
            return f"{turn}: flip {counted(view.flips_left, 'card')} to find the {needed}."
        if view.lucky_dog:
            return f"Lucky Dog! {turn} goes on: roll again."
        return f"{turn}: roll the die. You need the {needed}."

    def buttons(self, view: CapersView) -> list[MoveButton]:
        return [MoveButton(Move("roll"), "Roll", view.roll is None, "R")]

    def takes_quick_clicks(self, view: CapersView) -> bool:
        return view.roll is not None and not view.is_over

    def final_sums(self, view: CapersView) -> list[str]:
        return [
            f"{name}: {score} of {counted(view.ranks, 'card')} collected"
            + (f" (1 to {score})" if score > 1 else "")
            for name, score in zip(view.names, view.scores, strict=True)
        ]

    def old_story(self, step: CapersStep, names: Sequence[str]) -> str:
        return step._story(names, tells_rank=False)
