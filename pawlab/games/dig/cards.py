"""The cards of DIG, and its options: scents, house rules, a smaller deck or a deal."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

from pawlab.support.arguments import items_of, one_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy

COLORS = ("red", "yellow", "green", "blue", "purple")
BONES_PER_COLOR = 4
YARD_SIZE = len(COLORS) * (BONES_PER_COLOR + 1)
HAND_SIZE = 3
SPEED = 4
ACTIONS, MAX_ACTIONS = 3, 10
WORTH, MAX_WORTH = (5, 4, 3, 2, 1), 100

_CARD_TEXT = re.compile(r"([a-z]+)(?: ?/ ?([a-z]+))? (bone|bowl)")


class Bone(NamedTuple):
    color: str | None
    """None when it is hidden from whoever is looking."""
    scent: tuple[str, ...] = ()
    """With scents, the two colors on its back, in the order of COLORS."""

    def __str__(self) -> str:
        return f"{self._colors()} bone".lstrip()

    def _colors(self) -> str:
        if self.color is None:
            return " or ".join(self.scent)
        return "/".join([self.color, *(color for color in self.scent if color != self.color)])


class Bowl(NamedTuple):
    color: str

    def __str__(self) -> str:
        return f"{self.color} bowl"


YardCard = Bone | Bowl


def scented_bone(color: str, other: str) -> Bone:
    return Bone(color, tuple(sorted((color, other), key=COLORS.index)))


def full_deck(scents: bool) -> list[YardCard]:
    pairs = permutations(COLORS, 2)
    bones = [scented_bone(color, other) if scents else Bone(color) for color, other in pairs]
    return [*bones, *map(Bowl, COLORS)]


def worths(bowls_nearest_first: Iterable[str], worth: Iterable[int]) -> dict[str, int]:
    """What a dropped bone of each color is worth. A small deck may have fewer than five bowls."""
    return dict(zip(bowls_nearest_first, worth, strict=False))


class Options(NamedTuple):
    scents: bool = False
    deal: list[YardCard] | None = None
    deck: list[YardCard] | None = None
    """The cards to shuffle, in place of all 25."""
    worth: tuple[int, ...] = WORTH
    """A bone's points, from the nearest bowl outward."""
    actions: int = ACTIONS
    """The most in a turn."""


def checked_options(options: Mapping[str, Any]) -> Options:
    """The options with their defaults filled in, or an OptionError."""
    scents = true_or_false("scents", options.get("scents", False))
    deal, deck = (
        None if options.get(name) is None else _checked_cards(name, options[name], scents)
        for name in ("deal", "deck")
    )
    if deal and deck and Counter(deal) != Counter(deck):
        raise OptionError("This deal does not hold the cards of this deck: give only one of them.")
    actions = whole_number("actions", options.get("actions", ACTIONS), 1, MAX_ACTIONS)
    return Options(scents, deal, deck, _checked_worth(options.get("worth", WORTH)), actions)


def _checked_worth(value: object) -> tuple[int, ...]:
    if value is WORTH:
        return WORTH
    given = items_of("worth", value, YARD_SIZE, str(WORTH))
    if len(given) != len(COLORS):
        raise OptionError(
            f"worth needs {len(COLORS)} numbers, one for each bowl from the nearest outward, "
            f"such as {WORTH}, but this has {len(given)}."
        )
    worth = tuple(whole_number("Each bowl's worth", points, 0, MAX_WORTH) for points in given)
    if not any(worth):
        raise OptionError(f"worth needs a number above 0, or nobody could score: try {WORTH}.")
    return worth


def _checked_cards(name: str, value: object, scents: bool) -> list[YardCard]:
    """A prepared yard: the whole deck or any part of it that has a bone."""
    texts = items_of(name, value, YARD_SIZE, "['red bone', 'red bowl']")
    deck, by_text = _known_cards(scents)
    deal = [(type(text) is str and by_text.get(text)) or _read_card(text, scents) for text in texts]
    for card, count in Counter(deal).items():
        if count > deck[card]:
            raise OptionError(
                f"This {name} has {count} of the {card}, but the {'full ' * (name == 'deck')}deck "
                f"has {deck[card]}."
            )
    if not any(isinstance(card, Bone) for card in deal):
        raise OptionError(f"A {name} needs at least one bone, such as ['red bone', 'red bowl'].")
    return deal


@cache
def _known_cards(scents: bool) -> tuple[Counter[YardCard], dict[str, YardCard]]:
    """Counted, and by their exact texts, as each new game like a table's gives them."""
    deck = Counter(full_deck(scents))
    return deck, {str(card): card for card in deck}


def _read_card(text: object, scents: bool) -> YardCard:
    match = _CARD_TEXT.fullmatch(tidy(text)) if isinstance(text, str) else None
    if match and match[2] and match[3] == "bone" and not scents:
        raise OptionError(f"{brief(text)} has a scent, so add scents=True or write one color.")
    if not match or bool(match[2]) != (scents and match[3] == "bone") or match[1] == match[2]:
        bone = "'red/blue bone' (its own color, then another)" if scents else "'red bone'"
        raise OptionError(f"{brief(text)} is not a card: write {bone} or 'blue bowl'.")
    color = one_of("color", match[1], COLORS)
    if match[3] == "bowl":
        return Bowl(color)
    return scented_bone(color, one_of("color", match[2], COLORS)) if scents else Bone(color)
