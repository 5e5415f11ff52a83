"""The words and buttons of a K-9 Capers table, with its hints and their reasons."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from pawlab.games.capers.odds.chances import (
    chance_of_more,
    finds,
    is_waiting,
    lucky_chance,
    situation_of,
)
from pawlab.games.capers.options import COPIES, DIE, JOKER, RANKS, RULE_OPTIONS
from pawlab.games.capers.steps import CapersStep
from pawlab.games.capers.view import CapersView, capers_view
from pawlab.games.core.contract import Hint, MoveButton, Odds, TableText
from pawlab.games.core.moves import Move, reworded
from pawlab.games.core.options import require_covered
from pawlab.support.shown_working import percent
from pawlab.support.words import a_number, counted, listed, possessive

if TYPE_CHECKING:
    from pawlab.games.capers.solver.habits import Habit

_FEW_JOKERS = 2


class CapersText(TableText):
    has_hands = False

    def how_to_play(self, options: Mapping[str, Any], on_paper: bool = False) -> list[str]:
        return [
            "Be the first to collect the numbers in order, starting with 1.",
            "On your turn, roll the die and flip that many cards, one at a time. A card that "
            "you need next joins your row. One roll can collect several.",
            "The other cards are turned back where they lie, so remember them, and watch what "
            "the other players flip.",
            *_rules_that_vary(options),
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

    def move_meant(self, view: CapersView, text: str) -> str:
        # Never "flip the 3" or "flip 3 cards", in which the number is not a spot.
        flip = r"flip (?:the card (?:at|on) )?spot (\d+)"
        return reworded(text, {"roll (?:the die|again)": "roll", flip: r"flip \1"})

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

    def hint(self, view: CapersView) -> Hint:
        """Greedy play, and alone the solver's habits too. It never waits for the solver."""
        from pawlab.games.capers.solver.habits import still_to_flip
        from pawlab.games.capers.solver.model import stage_of

        require_covered("A hint", capers_view(view)._options, RULE_OPTIONS)
        if view.is_over:
            return Hint((), "The game is over.")
        if not view.legal_moves:
            return Hint((), "It is not your turn.")
        if view.roll is None:
            lead_in = "Lucky Dog: roll again." if view.lucky_dog else "Roll the die."
            return Hint(view.legal_moves, f"{lead_in} It tells you how many cards to flip.")
        known = tuple(m for m in view.legal_moves if view.remembered.get(m.target) == view.needed)
        unknown = tuple(m for m in view.legal_moves if m.target not in view.remembered)
        if not known:
            return Hint(unknown, _why_search(view))
        stage = stage_of(view.needed, view.flips_left, list(view.face_up.values()))
        ahead = still_to_flip(stage, view.ranks)
        run = list(takewhile(set(view.remembered.values()).__contains__, ahead))
        if run != ahead:
            for habit in _habits(view):
                if habit.holds_back(stage, len(run)):
                    return Hint(unknown, _why_wait(view, habit, run, ahead[len(run)]))
        return Hint(known, _why_take(view, run, ahead))

    def odds(self, view: CapersView) -> Odds:
        """The odds of the roll, and each face-down card's chance of being the one needed."""
        if capers_view(view).is_over:
            return Odds("The game is over.", {})
        situation = situation_of(view)
        roll = "Your next roll" if is_waiting(view) else "This roll"
        lucky = f", {percent(lucky_chance(situation))} for Lucky Dog" if view.has_lucky_dog else ""
        summary = (
            f"{roll}, if you take every needed card that has been seen: "
            f"{percent(chance_of_more(situation))} to collect "
            f"{'another' if situation.collected else 'a'} card{lucky}. "
            f"Each card shows its chance of being {_wanted(view)}."
        )
        unknown = percent(Fraction(finds(situation), len(view.unknown_spots) or 1))
        known = {spot: percent(rank == view.needed) for spot, rank in view.remembered.items()}
        return Odds(summary, dict.fromkeys(view.face_down, unknown) | known)


def _rules_that_vary(options: Mapping[str, Any]) -> Iterator[str]:
    if options.get("lucky_dog", True):
        yield "Lucky Dog: if you collect every card that you flipped, roll again."
    else:
        yield "House rule: there is no Lucky Dog, so every turn is one roll."
    if isinstance(copies := options.get("copies"), tuple):
        counts = (f"{count} of the {rank}" for rank, count in enumerate(copies, 1))
        yield f"House rule: the deck is uneven. It has {listed(counts)}."
    if jokers := options.get("jokers"):
        yield (
            f"House rule: the deck has {counted(jokers, 'joker')}. A joker joins your row as soon "
            "as you flip it, as the number that you need."
        )


def _wanted(view: CapersView) -> str:
    return a_number(view.needed) + " or a joker" * bool(view.unknown_counts.get(JOKER))


def _habits(view: CapersView) -> "list[Habit]":
    from pawlab.games.capers.solver.habits import Habit

    if len(view.names) > 1:  # A rival may take a saved card, and sees whatever you explore.
        return []
    # A joker that is found first stands for the card that you know, which outweighs small gains.
    if view.unknown_counts.get(JOKER, 0) > (_FEW_JOKERS if view.has_lucky_dog else 0):
        return []
    if not view.has_lucky_dog:
        return [Habit.LOOK_FIRST]
    if (view.ranks, view.copies, view.jokers, tuple(sorted(view.die))) == (RANKS, COPIES, 0, DIE):
        return list(Habit)
    return [Habit.LOOK_FIRST, Habit.SAVE_FOR_LUCKY_DOG]


def _why_search(view: CapersView) -> str:
    copies, cards = finds(situation_of(view)), len(view.unknown_spots)
    return (
        f"Flip a card that has not been seen: its chance of being {_wanted(view)} is "
        f"{copies} in {cards}, or {percent(Fraction(copies, cards))}. "
        + ("A seen card has no chance at all." if view.remembered else "Try to remember it.")
    )


def _why_take(view: CapersView, run: list[int], ahead: list[int]) -> str:
    take = f"Take the {view.needed}: it has been seen, and you need it now."
    if run == ahead and len(run) <= view.flips_left:
        then = f"Then take the {listed(run[1:])}, and you win." if run[1:] else "It wins the game."
        return f"{take} {then}"
    if view.has_lucky_dog and lucky_chance(situation_of(view)) == 1:
        rest = run[1 : view.flips_left]
        then = f"Then take the {listed(rest)} for" if rest else "That earns"
        return f"{take} {then} Lucky Dog and another roll."
    if run == ahead:
        return f"{take} Every number that you still need has been seen, so stop searching."
    warning = " If you leave it, another player may get there first." if view.names[1:] else ""
    return take + warning


def _why_wait(view: CapersView, habit: "Habit", run: list[int], missing: int) -> str:
    from pawlab.games.capers.solver.habits import Habit

    cards, them = f"the {listed(run)}", "them" if run[1:] else "it"
    search = f"Flip an unseen card to look for {a_number(missing)}."
    if habit is Habit.LOOK_FIRST:
        return (
            f"Look first: {cards} will not run away, and you have "
            f"{counted(view.flips_left, 'flip')}. {search} Then decide whether to take {them}."
        )
    if habit is Habit.SAVE_FOR_LUCKY_DOG:
        return (
            f"Save {cards}. This roll can no longer be a Lucky Dog, but on a later turn "
            f"{'they' if run[1:] else 'it'} can earn you an extra roll. {search}"
        )
    return (
        f"{view.flips_left} flips are too good to spend on cards that you know. Keep {cards} "
        f"for turning a roll of 1 into a Lucky Dog. {search}"
    )
