"""What a diagram is made from: a deck, a view, and the numbers that an author writes."""

import numbers
from collections.abc import Hashable
from fractions import Fraction
from typing import Any, cast

from pawlab.exercises.reading.number_parsing import readings
from pawlab.games.capers.odds.chances import view_for_odds
from pawlab.games.capers.options import JOKER
from pawlab.games.core.view import View, checked_view
from pawlab.games.dig.cards import COLORS
from pawlab.games.dig.odds.chances import unseen_colors
from pawlab.games.dig.view import DigView
from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import Named, a_number, brief, counted, listed

Card = Hashable
Wanted = tuple[Card, ...]
"""What counts as a find. It is empty when each card stands for itself."""
MOST_CARDS = 10_000


class Joker(int):
    """A view's joker. It is 0 to a learner's function, as in the view, and a word in a label."""

    def __repr__(self) -> str:
        return "joker"


def deck_of(source: object) -> list[Card]:
    """A list as it is. Of a view, the cards that its seat cannot place, sorted: no secret."""
    if isinstance(source, Named) or getattr(source, "__name__", "") == "view":
        source = checked_view(source, View, "")  # type: ignore[type-abstract]
    if isinstance(source, DigView):
        colors = [color for some in unseen_colors(source).values() for color in some]
        return [*sorted(colors, key=COLORS.index)]
    if isinstance(source, View):
        return [card or Joker(JOKER) for card in view_for_odds(source).unknown_cards]
    if not (cards := items_of("The deck", source, MOST_CARDS, "[1, 1, 2, 2]")):
        raise OptionError("The deck is empty: give it some cards, such as [1, 1, 2, 2].")
    return list(map(plain, cards))


def plain(card: Any) -> Card:
    card = card.item() if getattr(card, "shape", None) == () else card
    if not (isinstance(card, str) or (isinstance(card, numbers.Real) and is_drawable(card))):
        raise OptionError(f"A card must be a number or a word, not {brief(card)}.")
    return cast(Card, card)


def is_drawable(number: Any) -> bool:
    """Beyond this, a float cannot tell neighboring places on an axis apart."""
    return bool(abs(number) < 10**13)


def checked_flips(flips: object, deck: list[Card], replace: object, source: object) -> int:
    count = whole_number("flips", flips, 1, 100)
    # A live view may run short of unknown cards, and that must not stop a notebook.
    if isinstance(source, View) and not true_or_false("replace", replace):
        return max(1, min(count, len(deck)))
    if not true_or_false("replace", replace) and count > len(deck):
        raise OptionError(
            f"A deck of {counted(len(deck), 'card')} is too small for {count} flips: "
            "flip fewer, or put each card back with replace=True."
        )
    return count


ALL_KNOWN = "This player knows every card that is left, so nothing is left to chance."


def wanted_cards(find: object, source: object, deck: list[Card]) -> Wanted:
    if find is None:
        return finding(needed, deck) if (needed := getattr(source, "needed", None)) else ()
    cards = tuple(map(plain, find if isinstance(find, list | tuple | range) else [find]))
    if getattr(source, "jokers", 0):
        cards = tuple(Joker(JOKER) if card in (JOKER, "joker") else card for card in cards)
    if not isinstance(source, View) and not any(card in deck for card in cards):
        example = f"such as {deck[0]!r}"
        raise OptionError(f"find must be a card of the deck, {example}, not {brief(find)}.")
    return cards


def finding(needed: int, deck: list[Card]) -> Wanted:
    """The cards that a player collects at once: the needed number, and any joker."""
    return (needed, *{card for card in deck if isinstance(card, Joker)})


def find_label(wanted: Wanted) -> str:
    return f"Find {listed(wanted, 'or')}"


def deck_text(deck: list[Card], wanted: Wanted, noun: str) -> str:
    """'36 cards, of which 4 are 1s'."""
    if not wanted:
        return counted(len(deck), noun)
    count = sum(card in wanted for card in deck)
    names = [
        card if type(card) not in (int, Joker) else _one(card) if count == 1 else f"{card}s"
        for card in wanted
    ]
    are = "is" if count == 1 else "are"
    return f"{counted(len(deck), noun)}, of which {count} {are} {listed(names, 'or')}"


def _one(card: Any) -> str:
    return "a joker" if isinstance(card, Joker) else a_number(card)


def exact_number(what: str, value: object) -> Fraction:
    """Python makes 1/3 a float, which is taken for the simple fraction that it stands for."""
    if isinstance(value, float) and abs(value) < 1e15:
        simple = Fraction(value).limit_denominator(10**7)
        if abs(simple - Fraction(value)) <= 1e-14 * abs(value):
            return simple
    if not (found := readings(value)):
        raise OptionError(f'{what} must be a number, such as 3 or "1/3", not {brief(value)}.')
    return found[0].value


def number_text(value: Fraction | float) -> str:
    """To about three digits, for a label."""
    size = abs(float(value))
    if size >= 10**9 or 0 < size < 0.001:
        return f"{float(value):.3g}".replace("-", "−")
    text = f"{float(value):,.{0 if size >= 1000 else 2 if size >= 1 else 3}f}"
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")


def exact_text(value: Fraction) -> str:
    """'3.5' where a decimal is short and exact, and else '10/3'."""
    is_short = 100 % value.denominator == 0 and abs(value) < 1000
    return number_text(value) if is_short else str(value).replace("-", "−")
