"""The deck and die of K-9 Capers, and their limits."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from pawlab.support.arguments import items_of, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted, spans

RANKS, COPIES, DIE = 9, 4, (1, 2, 3)
MAX_RANKS = MAX_COPIES = MAX_FACES = MAX_ROLL = 100
MAX_CARDS = 1_000
# The exact odds of a long roll on a large deck would take seconds.
SMALL_DECK, MAX_ROLL_ON_A_LARGE_DECK = 52, 20
MAX_PREPARED_ROLLS = 1_000_000


class Options(NamedTuple):
    ranks: int = RANKS
    copies: int = COPIES
    die: tuple[int, ...] = DIE
    deal: tuple[int, ...] | None = None
    rolls: tuple[int, ...] = ()

    def deck(self) -> list[int]:
        """The cards in order, before they are shuffled."""
        return [rank for rank in range(1, self.ranks + 1) for _ in range(self.copies)]


def checked_options(options: Mapping[str, Any], players: int = 1) -> Options:
    """The options with their defaults filled in, or an OptionError."""
    ranks = whole_number("ranks", options.get("ranks", RANKS), 1, MAX_RANKS)
    copies = whole_number("copies", options.get("copies", COPIES), 1, MAX_COPIES)
    deal = None
    if options.get("deal") is not None:
        deal = _checked_deal(options["deal"])
        dealt = {"ranks": max(deal), "copies": deal.count(1)}
        for name, asked in (("ranks", ranks), ("copies", copies)):
            if name in options and asked != dealt[name]:
                raise OptionError(
                    f"This deal has {name}={dealt[name]}, not {asked}: leave {name} out."
                )
        ranks, copies = dealt["ranks"], dealt["copies"]
    if ranks * copies > MAX_CARDS:
        raise OptionError(
            f"ranks × copies makes {ranks * copies:,} cards, but the limit is {MAX_CARDS:,}."
        )
    if players > copies:
        raise OptionError(
            f"With {counted(copies, 'copy', 'copies')} of each number there can be at most "
            f"{counted(copies, 'player')}, not {players}."
        )
    die = _checked_die(options.get("die", DIE))
    if ranks * copies > SMALL_DECK and max(die) > MAX_ROLL_ON_A_LARGE_DECK:
        raise OptionError(
            f"With more than {SMALL_DECK} cards, a face of the die can be at most "
            f"{MAX_ROLL_ON_A_LARGE_DECK}, not {max(die)}."
        )
    return Options(ranks, copies, die, deal, _checked_rolls(options.get("rolls"), die))


def _checked_die(value: object) -> tuple[int, ...]:
    if value is DIE:
        return DIE
    faces = items_of("die", value, MAX_FACES, "(1, 2, 3)")
    if not faces:
        raise OptionError("die needs at least one face, such as (1, 2, 3).")
    return tuple(whole_number("Each face of the die", face, 1, MAX_ROLL) for face in faces)


def _checked_deal(value: object) -> tuple[int, ...]:
    cards = items_of("deal", value, MAX_CARDS, "[2, 1, 1, 2]")
    deal = tuple(whole_number("Each card of the deal", card, 1, MAX_RANKS) for card in cards)
    if not deal:
        raise OptionError("deal needs at least one card, such as [2, 1, 1, 2].")
    counts = Counter(deal)
    commonest, most = counts.most_common(1)[0]
    for rank in range(1, max(deal) + 1):
        if counts[rank] != most:
            raise OptionError(
                f"A deal needs equally many of each number from 1 to {max(deal)}, but this has "
                f"{most} of the {commonest} and {counts[rank]} of the {rank}."
            )
    whole_number("The copies of each number in a deal", most, 1, MAX_COPIES)
    return deal


def _checked_rolls(value: object, die: tuple[int, ...]) -> tuple[int, ...]:
    if value is None:
        return ()
    items = items_of("rolls", value, MAX_PREPARED_ROLLS, "[3, 1, 2]")
    rolls = tuple(whole_number("Each of the rolls", roll, 1, MAX_ROLL) for roll in items)
    for roll in rolls:
        if roll not in die:
            raise OptionError(
                f"The die cannot roll {brief(roll)}: its faces are {spans(set(die))}."
            )
    return rolls
