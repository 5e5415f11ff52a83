"""The deck, the die and the house rules of K-9 Capers, and their limits."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pawlab.games.core.options import Usual
from pawlab.support.arguments import items_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted, spans

RANKS, COPIES, DIE = 9, 4, (1, 2, 3)
MAX_RANKS = MAX_COPIES = MAX_JOKERS = MAX_FACES = MAX_ROLL = 100
MAX_CARDS = 1_000
# The exact odds of a long roll on a large deck would take seconds.
SMALL_DECK, MAX_ROLL_ON_A_LARGE_DECK = 52, 20
MAX_PREPARED_ROLLS = 1_000_000
RULE_OPTIONS = ("ranks", "copies", "die", "jokers", "lucky_dog")
"""Those that the batch, the odds, the hints and the solver implement. They decline any other."""
JOKER = 0
"""A joker's number, in a deal, a step and a view."""

Copies = int | tuple[int, ...]
"""One number for an even deck. Only an uneven deck has a tuple, from the 1s up."""


class Options(NamedTuple):
    ranks: int = RANKS
    copies: Copies = COPIES
    die: tuple[int, ...] = DIE
    deal: tuple[int, ...] | None = None
    rolls: tuple[int, ...] = ()
    jokers: int = 0
    lucky_dog: bool = True

    @property
    def counts(self) -> tuple[int, ...]:
        """How many there are of each number, from 1 up."""
        return counts_of(self.ranks, self.copies)

    @property
    def cards(self) -> int:
        return sum(self.counts) + self.jokers

    def deck(self) -> list[int]:
        """The cards in order, before they are shuffled."""
        counts = (self.jokers, *self.counts)
        return [rank for rank, count in enumerate(counts) for _ in range(count)]


def counts_of(ranks: int, copies: Copies) -> tuple[int, ...]:
    return (copies,) * ranks if isinstance(copies, int) else copies


def checked_options(options: Mapping[str, Any], players: int = 1) -> Options:
    """The options with their defaults filled in, or an OptionError."""
    deck = _checked_deck(options)
    if (cards := deck.cards) > MAX_CARDS:
        what = "ranks × copies makes" if deck == Options(*deck[:2]) else "This deck has"
        raise OptionError(f"{what} {cards:,} cards, but the limit is {MAX_CARDS:,}.")
    if players > (fewest := min(deck.counts)):
        which = "each number" if deck.copies == fewest else f"the {deck.counts.index(fewest) + 1}"
        raise OptionError(
            f"With {counted(fewest, 'copy', 'copies')} of {which} there can be at most "
            f"{counted(fewest, 'player')}, not {players}."
        )
    die = _checked_die(options.get("die", DIE))
    if cards > SMALL_DECK and max(die) > MAX_ROLL_ON_A_LARGE_DECK:
        raise OptionError(
            f"With more than {SMALL_DECK} cards, a face of the die can be at most "
            f"{MAX_ROLL_ON_A_LARGE_DECK}, not {max(die)}."
        )
    rolls = _checked_rolls(options.get("rolls"), die)
    lucky_dog = true_or_false("lucky_dog", options.get("lucky_dog", True))
    return Options(deck.ranks, deck.copies, die, deck.deal, rolls, deck.jokers, lucky_dog)


def _checked_deck(options: Mapping[str, Any]) -> Options:
    """The options that say which cards there are."""
    ranks = whole_number("ranks", options.get("ranks", RANKS), 1, MAX_RANKS)
    jokers = whole_number("jokers", options.get("jokers", 0), 0, MAX_JOKERS)
    copies = options.get("copies", COPIES)
    typed = [name for name, value in options.items() if not isinstance(value, Usual)]
    if isinstance(copies, Iterable) and not isinstance(copies, str):
        counts = _checked_counts(copies)
        if "ranks" in typed and ranks != len(counts):
            raise OptionError(
                f"copies={brief(list(counts))} makes ranks={len(counts)}, not {ranks}: "
                f"leave ranks out, or give copies {counted(ranks, 'number')}."
            )
        ranks, copies = len(counts), _plainest(counts)
    else:
        copies = whole_number("copies", copies, 1, MAX_COPIES)
    asked = Options(ranks, copies, jokers=jokers)
    if options.get("deal") is None:
        return asked
    dealt = _checked_deal(options["deal"])
    for name in ("ranks", "copies", "jokers"):
        has, wanted = getattr(dealt, name), getattr(asked, name)
        if name in typed and has != wanted:
            raise OptionError(
                f"This deal has {name}={as_typed(has)}, not {as_typed(wanted)}: leave {name} out."
            )
    if isinstance(options.get("copies"), list | tuple) and dealt.ranks != ranks:
        raise OptionError(f"This deal has ranks={dealt.ranks}, not {ranks}: leave copies out.")
    return dealt


def _checked_counts(value: object) -> tuple[int, ...]:
    items = items_of("copies", value, MAX_RANKS, "[6, 5, 4]")
    if not items:
        raise OptionError("copies needs at least one number, such as [6, 5, 4].")
    return tuple(whole_number("Each number in copies", item, 1, MAX_COPIES) for item in items)


def _plainest(counts: Sequence[int]) -> Copies:
    """So that copies=[4, 4, 4] is the same game as ranks=3, in a save, a code and a pool."""
    return counts[0] if len(set(counts)) == 1 else tuple(counts)


def as_typed(copies: Copies) -> str:
    return str(copies if isinstance(copies, int) else list(copies))


def _checked_die(value: object) -> tuple[int, ...]:
    if value is DIE:
        return DIE
    faces = items_of("die", value, MAX_FACES, "(1, 2, 3)")
    if not faces:
        raise OptionError("die needs at least one face, such as (1, 2, 3).")
    return tuple(whole_number("Each face of the die", face, 1, MAX_ROLL) for face in faces)


def _checked_deal(value: object) -> Options:
    deal = tuple(map(_checked_card, items_of("deal", value, MAX_CARDS, "[2, 1, 1, 2]")))
    if not any(deal):
        raise OptionError("deal needs at least one card with a number, such as [2, 1, 1, 2].")
    found = Counter(deal)
    counts = [found[rank] for rank in range(1, max(deal) + 1)]
    if not all(counts):
        raise OptionError(
            f"A deal needs every number from 1 to {max(deal)}, "
            f"but this has no {counts.index(0) + 1}."
        )
    whole_number("The copies of each number in a deal", max(counts), 1, MAX_COPIES)
    jokers = whole_number("The jokers in a deal", found[JOKER], 0, MAX_JOKERS)
    return Options(max(deal), _plainest(counts), deal=deal, jokers=jokers)


def _checked_card(card: object) -> int:
    if isinstance(card, str) and card.strip().lower() == "joker":
        return JOKER
    try:
        return whole_number("A card", card, JOKER, MAX_RANKS)
    except OptionError:
        raise OptionError(
            f"Each card of the deal must be a whole number from 1 to {MAX_RANKS}, or 'joker', "
            f"not {brief(card)}."
        ) from None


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


def house_rules(options: Mapping[str, Any]) -> list[str]:
    """Those among a game's options in force, each in a few words."""
    rules = []
    if isinstance(copies := options.get("copies"), tuple):
        counts = f" ({', '.join(map(str, copies))})" if len(copies) <= RANKS else ""
        rules.append(f"uneven deck{counts}")
    if jokers := options.get("jokers"):
        rules.append(counted(jokers, "joker"))
    return rules if options.get("lucky_dog", True) else [*rules, "no Lucky Dog"]
