"""The words and buttons of a DIG table."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pawlab.games.core.contract import Hint, MoveButton, Odds, TableText
from pawlab.games.core.moves import Move, describe_moves, read_move, reworded
from pawlab.games.dig.cards import ACTIONS, WORTH
from pawlab.games.dig.hints import hint_for, odds_notes, odds_summary
from pawlab.games.dig.rules import refusal
from pawlab.games.dig.steps import DigStep
from pawlab.games.dig.view import DigView
from pawlab.support.words import brief, counted, listed, possessive

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _might_drop(view: DigView) -> bool:
    """Whether a covered hand could hold a bone for the bowl that its dog stands on."""
    return view.seat is None and view.space in view.bowls.values() and bool(view.hands[view.player])


def score_sum(view: DigView, seat: int) -> str:
    """'2 red × 5 + 1 blue × 3'."""
    bones = Counter(bone.color for bone in view.dropped[seat])
    return " + ".join(f"{bones[c]} {c} × {worth}" for c, worth in view.worth.items() if bones[c])


def _standing(view: DigView) -> str:
    """Whose turn it is, and how far it has got."""
    turn = f"{possessive(view.names[view.player])} turn"
    if view.must_swap:
        return f"{turn}: you dug {f'a {view.found} bone' if view.found else 'a bone'}"
    return f"{turn}, {counted(view.actions_left, 'action')} left"


class DigText(TableText):
    has_hands = True

    def how_to_play(self, options: Mapping[str, Any], on_paper: bool = False) -> list[str]:
        move = "go either way to a space" if on_paper else "click a marked space,"
        scents = "With scents, a buried bone shows two colors, and one of them is its own."
        actions, (nearest, *others) = options.get("actions", ACTIONS), options.get("worth", WORTH)
        turn = f"up to {_NUMBER_WORDS[actions - 1]} actions" if actions > 1 else "one action"
        return [
            "Dig up bones and carry them to the bowl of their color. The most points wins.",
            f"A turn is {turn}. Move: {move} up to 4 away, less one for each bone "
            "that you hold. Dig: take the bone that you stand on; with three already, you must "
            "bury one of those. Drop: put all your bones of one color in the bowl you stand on.",
            "After each turn, every gap is filled with the card farthest from the doghouse. So "
            "the yard shrinks, and bowls can jump.",
            f"When only bowls are left, the game ends. A dropped bone is then worth {nearest} if "
            f"its bowl is nearest the doghouse, then {listed(others)}. Bones that you still hold "
            "score nothing.",
            *([scents] if options["scents"] else []),
        ]

    def prompt(self, view: DigView) -> str:
        if view.must_swap:
            choose = "Bury one of your three" if view.found else "Show your hand to bury one"
            return f"{_standing(view)} with a full hand. {choose}."
        options = ["move to a marked space"]
        options += [button.move.kind for button in self.buttons(view)[:2] if button.enabled]
        options += ["show your hand to drop"] * _might_drop(view)
        return f"{_standing(view)}: {listed(options, 'or')}."

    def prompt_beside_hint(self, view: DigView) -> str:
        return f"{_standing(view)}."

    def buttons(self, view: DigView) -> list[MoveButton]:
        if view.found:
            return [MoveButton(move, f"Bury {move.target}", True) for move in view.legal_moves]
        labels = [("dig", "Dig", "D"), ("drop", "Drop", "P"), ("end", "End turn", "E")]
        return [MoveButton(Move(k), label, k in view.legal_moves, key) for k, label, key in labels]

    def move_meant(self, view: DigView, text: str) -> str:
        wordings = {
            r"(?:bury|swap) (?:a |the |my |your )?([a-z]+)(?: bone)?": r"swap \1",
            r"move (?:to )?(?:space )?(\d+)": r"move \1",
            "move to (?:the )?doghouse": "move 0",
            f"dig (?:here|(?:up the bone )?at space {view.space})": "dig",
            "end (?:the |my |your )?turn": "end",
        }
        for color, space in view.bowls.items():
            wordings[f"move to (?:the )?{color} bowl(?: at space {space})?"] = f"move {space}"
            if space == view.space:
                wordings[f"drop (?:a |the |my |your )?{color}(?: bones?)?"] = "drop"
        return reworded(text, wordings)

    def needs_hand(self, move: Move) -> bool:
        return move.kind in ("drop", "swap")

    def covered_refusal(self, view: DigView, text: str) -> str:
        move = read_move(text)
        if view.must_swap:
            return "You dug with a full hand, so you must bury a bone: show your hand to choose."
        if move == "drop" and _might_drop(view):
            return "Your hand is covered: show it before you drop."
        is_walk = move and move.kind == "move" and isinstance(move.target, int)
        if move and (is_walk or move in ("dig", "drop", "end") or move.kind == "swap"):
            return refusal(view, move)
        return f"{brief(text)} is not a move: now you can play {describe_moves(view.legal_moves)}."

    def final_sums(self, view: DigView) -> list[str]:
        sums = [
            f"{name}: {score_sum(view, seat) or 'no bones dropped'} = {counted(score, 'point')}"
            for seat, (name, score) in enumerate(zip(view.names, view.scores, strict=True))
        ]
        if view.stalled:
            sums.append("The game stalled, so it is scored as it stood.")
        return sums

    def aside(self, step: DigStep, view: DigView) -> str:
        dug_it = step.move == "dig" and step.seat == view.seat and not view.must_swap
        return f"The new bone is {view.hand[-1]}." if dug_it else ""

    def hint(self, view: DigView) -> Hint:
        return hint_for(view)

    def odds(self, view: DigView) -> Odds:
        return Odds(odds_summary(view), odds_notes(view))
