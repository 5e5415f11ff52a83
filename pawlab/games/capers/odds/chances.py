"""Exact chances for the current or coming roll, for a seat that plays greedily."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from math import comb, perm
from typing import NamedTuple

from pawlab.games.capers.options import JOKER, RULE_OPTIONS
from pawlab.games.capers.view import CapersView, unfinished_view
from pawlab.games.core.options import require_covered
from pawlab.support.signatures import args_from


class Situation(NamedTuple):
    """What a seat faces in its current roll, or else in its next one."""

    needed: int
    ranks: int
    unknown: tuple[int, ...]
    """By number: its copies among the unknown cards. The jokers come first, at 0."""
    remembered: frozenset[int]
    """The numbers that the seat can find face down."""
    face_up: tuple[int, ...]
    flips: tuple[int, ...]
    """The flips to make, one for each face of the die; only one once the die is rolled."""
    collected: int
    """So far in this roll."""
    rolled: bool


def is_waiting(view: CapersView) -> bool:
    """Whether it is another seat's turn."""
    return view.seat not in (None, view.player)


def view_for_odds(value: object) -> CapersView:
    view = unfinished_view(value)
    require_covered("The exact odds", view._options, RULE_OPTIONS)
    return view


def situation_of(value: object) -> Situation:
    view = view_for_odds(value)
    rolled = view.roll is not None and not is_waiting(view)
    face_up = tuple(view.face_up.values())
    cards = len(view.face_down) + len(face_up)
    return Situation(
        needed=view.needed,
        ranks=view.ranks,
        unknown=tuple(({JOKER: 0} | view.unknown_counts).values()),
        remembered=frozenset([*view.remembered.values(), *(() if rolled else face_up)]),
        face_up=face_up if rolled else (),
        flips=(view.flips_left,) if rolled else tuple(min(face, cards) for face in view.die),
        collected=view.collected_this_roll if rolled else 0,
        rolled=rolled,
    )


def face_counts(situation: Situation) -> list[tuple[int, int]]:
    """(flips, how many faces give them), fewest flips first."""
    return sorted(Counter(situation.flips).items())


_Ways = dict[tuple[int, int, int, int], int]
"""(remembered cards flipped, unknown cards flipped, blanks, jokers) to its number of ways."""


def chance_to_collect(view: CapersView) -> Fraction:
    """The chance that the current or coming roll collects a card. It is 1 if it already has.

    The player is taken to flip a remembered card when it is needed, and else an unknown
    card.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> view = pawlab.new_game("capers", players=1).view()
        >>> pawlab.capers.chance_to_collect(view)
        Fraction(1123, 5355)
    """
    situation = situation_of(view)
    return Fraction(1) if situation.collected else chance_of_more(situation)


@args_from(chance_to_collect)
def chance_of_lucky_dog(view: CapersView) -> Fraction:
    """The chance that the current or coming roll earns another. A winning roll earns none.

    Example:
        >>> view = pawlab.new_game("capers", players=1).view()
        >>> pawlab.capers.chance_of_lucky_dog(view)
        Fraction(779, 16065)
    """
    situation = situation_of(view)
    return lucky_chance(situation) if view.has_lucky_dog else Fraction(0)


@args_from(chance_to_collect)
def collect_chances(view: CapersView) -> dict[int, Fraction]:
    """For each number of cards that the current or coming roll can collect, its chance.

    Example:
        >>> view = pawlab.new_game("capers", players=1, die=[1]).view()
        >>> pawlab.capers.collect_chances(view)
        {0: Fraction(8, 9), 1: Fraction(1, 9)}
    """
    return collected_chances(situation_of(view))


@args_from(chance_to_collect)
def card_chances(view: CapersView) -> dict[int, dict[int, Fraction]]:
    """For each face-down spot, each number's chance of lying there: `[spot][number]`.

    A joker's number is 0.

    Example:
        >>> view = pawlab.new_game("capers", players=1).view()
        >>> pawlab.capers.card_chances(view)[14][1]
        Fraction(1, 9)
    """
    view = view_for_odds(view)
    counts = view.unknown_counts
    total = sum(counts.values()) or 1
    unknown = {rank: Fraction(count, total) for rank, count in counts.items()}
    never, sure = dict.fromkeys(counts, Fraction(0)), Fraction(1)
    return {
        spot: never | {view.remembered[spot]: sure} if spot in view.remembered else dict(unknown)
        for spot in view.face_down
    }


def finds(situation: Situation) -> int:
    """The unknown cards that would be collected at once."""
    return situation.unknown[situation.needed] + situation.unknown[JOKER]


def chance_of_more(situation: Situation) -> Fraction:
    """The chance that the flips still to make collect a card."""
    if situation.needed in situation.remembered:
        return Fraction(1)
    total = sum(situation.unknown)
    others = total - finds(situation)
    misses = [Fraction(comb(others, f), comb(total, f) or 1) for f in situation.flips]
    return 1 - sum(misses, Fraction(0)) / len(misses)


def lucky_chance(situation: Situation) -> Fraction:
    """Lucky Dog is a run as long as all the cards turned over, that stops short of winning.

    Whether the game has that rule is for the caller to ask.
    """
    runs = list(_run_chances(situation, waste=False))
    chance = Fraction(0)
    for flips in situation.flips:
        length = flips + len(situation.face_up)
        if length <= len(runs) and situation.needed + length <= situation.ranks:
            chance += Fraction(*runs[length - 1][flips])
    return chance / len(situation.flips)


def collected_chances(situation: Situation) -> dict[int, Fraction]:
    at_least = [Fraction(1)]
    for run in _run_chances(situation, waste=True):
        ways = sum(run[flips][0] for flips in situation.flips)
        at_least.append(Fraction(ways, run[0][1] * len(situation.flips)))
    exactly = [a - b for a, b in zip(at_least, [*at_least[1:], Fraction(0)], strict=True)]
    return {situation.collected + more: chance for more, chance in enumerate(exactly) if chance}


def _run_chances(situation: Situation, waste: bool) -> Iterator[list[tuple[int, int]]]:
    """For a run of 1, 2, ... more cards: by flips allowed, (ways to get it, ways in all).

    A tree of flips would grow as 2 ** roll, so this goes number by number instead. A flipped
    card that is none of the numbers dealt with so far is a blank, to be filled in by a later
    one. Without `waste`, only the ways in which no flip is lost are sure to be counted.
    """
    most = max(situation.flips)
    total = sum(situation.unknown)
    unnamed = total - situation.unknown[JOKER]  # A joker is never a blank: it is used at once.
    deepest = min(most, total)
    scale = [perm(total - drawn, deepest - drawn) for drawn in range(deepest + 1)]
    ways: _Ways = {(0, 0, 0, 0): 1}
    for rank in range(situation.needed, situation.ranks + 1):
        if rank not in situation.face_up:
            ways = _find(situation, rank, ways, unnamed, waste)
            unnamed -= situation.unknown[rank]
        if not ways:
            return
        fillings = [perm(unnamed, blanks) for blanks in range(most + 1)]
        by_flips = [0] * (most + 1)
        for (known, drawn, blanks, _), count in ways.items():
            if waste or not blanks:
                by_flips[known + drawn] += count * fillings[blanks] * scale[drawn]
        yield [(count, scale[0]) for count in accumulate(by_flips)]


def _find(situation: Situation, rank: int, ways: _Ways, unnamed: int, waste: bool) -> _Ways:
    """Carry every way on to the moment when this number, or a joker for it, is turned over."""
    most, copies, jokers = max(situation.flips), situation.unknown[rank], situation.unknown[JOKER]
    named = sum(situation.unknown) - jokers - unnamed
    found: _Ways = defaultdict(int)
    searching: list[_Ways] = [defaultdict(int) for _ in range(most + 1)]  # By flips made.
    for (known, drawn, blanks, wild), count in ways.items():
        filled = count
        for hits in range(1, min(blanks, copies if waste else min(copies, 1)) + 1):
            filled = filled * (blanks - hits + 1) * (copies - hits + 1) // hits
            found[known, drawn, blanks - hits, wild] += filled
        if blanks > unnamed - copies or known + drawn == most:
            continue
        if rank in situation.remembered:
            found[known + 1, drawn, blanks, wild] += count
        else:
            searching[known + drawn][known, drawn, blanks, wild] = count
    for flips in range(most):
        for (known, drawn, blanks, wild), count in searching[flips].items():
            found[known, drawn + 1, blanks, wild] += count * copies
            if wild < jokers:
                found[known, drawn + 1, blanks, wild + 1] += count * (jokers - wild)
            if blanks < unnamed - copies:
                searching[flips + 1][known, drawn + 1, blanks + 1, wild] += count
            if waste and (spare_copies := named - (drawn - blanks - wild)):
                searching[flips + 1][known, drawn + 1, blanks, wild] += count * spare_copies
    return found
