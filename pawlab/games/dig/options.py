"""The options of DIG: scents, and a prepared deal."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from pawlab.games.dig.cards import COLORS, YARD_SIZE, Bone, Bowl, YardCard, full_deck, scented_bone
from pawlab.support.arguments import items_of, one_of, true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy

_CARD_TEXT = re.compile(r"([a-z]+)(?: ?/ ?([a-z]+))? (bone|bowl)")


class Options(NamedTuple):
    scents: bool = False
    deal: list[YardCard] | None = None


def checked_options(options: Mapping[str, Any]) -> Options:
    """The options with their defaults filled in, or an OptionError."""
    scents, deal = true_or_false("scents", options.get("scents", False)), options.get("deal")
    return Options(scents, None if deal is None else _checked_deal(deal, scents))


def _checked_deal(value: object, scents: bool) -> list[YardCard]:
    """A prepared yard: the whole deck or any part of it that has a bone."""
    texts = items_of("deal", value, YARD_SIZE, "['red bone', 'red bowl']")
    deal = [_read_card(text, scents) for text in texts]
    deck = Counter(full_deck(scents))
    for card, count in Counter(deal).items():
        if count > deck[card]:
            raise OptionError(
                f"This deal has {count} of the {card}, but the deck has {deck[card]}."
            )
    if not any(isinstance(card, Bone) for card in deal):
        raise OptionError("A deal needs at least one bone, such as ['red bone', 'red bowl'].")
    return deal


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
