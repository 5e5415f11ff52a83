"""The working behind the odds: the product or the tree that a teacher would draw."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from pawlab.games.capers.odds import chances as exact
from pawlab.games.capers.odds.chances import Situation, face_counts, is_waiting, situation_of
from pawlab.games.capers.options import JOKER
from pawlab.games.capers.view import CapersView
from pawlab.support.arguments import one_of
from pawlab.support.errors import OptionError
from pawlab.support.shown_working import Line, Working, with_percent
from pawlab.support.words import a_number, counted

MOST_BRANCHES = 60
_MOST_FACTORS = 6
_OUT_OF_REACH = -1
"""The place in `unknown` at which a tree counts off the cards that are of no use."""


def working(question: str | Callable[..., object], view: CapersView) -> Working:
    """The steps behind an exact answer, as a teacher would put them on the board.

    Args:
        question: `chance_to_collect`, `chance_of_lucky_dog`, `collect_chances` or
            `card_chances`, with no brackets after it.
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> view = pawlab.new_game("capers", players=1).view()
        >>> pawlab.capers.working(pawlab.capers.chance_to_collect, view).title
        'The chance that this roll collects a card'
    """
    if isinstance(question, CapersView):
        raise OptionError("The question comes first: working(capers.chance_to_collect, view).")
    name = one_of("question", getattr(question, "__name__", question), _QUESTIONS)
    title, lines = _QUESTIONS[name]
    situation = situation_of(view)
    if name == "chance_of_lucky_dog" and not view.has_lucky_dog:
        return Working(title, (Line("This game has no Lucky Dog, so no roll earns one", "0"),), ())
    assumptions = ["Every order of the unknown cards is equally likely."]
    if name != "card_chances":
        assumptions.append("You flip a remembered card when you need it, and else an unknown card.")
        if situation.unknown[JOKER]:
            assumptions.append("A joker is collected at once, as the number that you need then.")
        if not situation.rolled:
            assumptions.append("Every face of the die is equally likely.")
        if is_waiting(view):
            assumptions.append("Nothing more is flipped or collected before your next roll.")
    if len(view.names) > 1:
        assumptions.append("Nothing is read into another player's choices.")
    return Working(title, tuple(lines(situation)), tuple(assumptions))


def _collect(situation: Situation) -> Iterator[Line]:
    needed, total = situation.needed, sum(situation.unknown)
    if situation.collected:
        yield Line("This roll has already collected a card", "1")
        return
    if needed in situation.remembered:
        yield Line(f"You need the {needed} and remember where one is, so flip it", "1")
        return
    others = total - exact.finds(situation)
    wanted = a_number(needed) + " or a joker" * bool(situation.unknown[JOKER])
    yield Line(f"The chance that an unknown card is not {wanted}", f"{others}/{total}")
    chances = []
    for flips, _ in face_counts(situation):
        chances.append(chance := exact.chance_of_more(situation._replace(flips=(flips,))))
        factors = [f"{others - i}/{total - i}" for i in range(min(flips, others + 1))]
        if len(factors) > _MOST_FACTORS:
            factors[2:-1] = ["…"]
        yield _heading(situation, flips)
        yield Line("Every flip misses", _equation(" × ".join(factors), 1 - chance), 1)
        yield Line("At least one finds it", f"1 − {1 - chance} = {with_percent(chance)}", 1)
    yield from _average("Average over the die", situation, chances)


def _lucky_dog(situation: Situation) -> Iterator[Line]:
    yield Line(f"You need the {situation.needed}, and every card turned over must be collected")
    chances = []
    for flips, _ in face_counts(situation):
        chances.append(chance := exact.lucky_chance(situation._replace(flips=(flips,))))
        yield _heading(situation, flips)
        if not chance:
            wins = situation.needed + flips + len(situation.face_up) > situation.ranks
            why = "Collecting them all would end the game first" if wins else "It cannot be done"
            yield Line(why, "0", 1)
            continue
        branches = _tree(situation, flips, lucky_only=True)
        yield from _drawn(branches)
        ends = [str(branch.chance) for branch in branches if branch.collected is not None]
        yield Line("Lucky Dog", _equation(" + ".join(ends), chance, with_percent), 1)
    yield from _average("Average over the die", situation, chances)


def _cards_collected(situation: Situation) -> Iterator[Line]:
    yield Line(f"You need the {situation.needed}")
    tables = []
    for flips, _ in face_counts(situation):
        tables.append(table := exact.collected_chances(situation._replace(flips=(flips,))))
        yield _heading(situation, flips)
        branches = _tree(situation, flips, lucky_only=False)
        yield from _drawn(branches)
        for cards, chance in table.items():
            ends = [str(branch.chance) for branch in branches if branch.collected == cards]
            total = _equation(" + ".join(ends), chance, with_percent)
            yield Line(f"In all, {counted(cards, 'card')}", total, 1)
    for cards in sorted({cards for table in tables for cards in table}):
        chances = [table.get(cards, Fraction(0)) for table in tables]
        yield from _average(f"{counted(cards, 'card')}, averaged over the die", situation, chances)


def _face_down_cards(situation: Situation) -> Iterator[Line]:
    if situation.remembered:
        yield Line("A card that you remember is sure to be that number", "1")
    if total := sum(situation.unknown):
        yield Line(f"Count what is not collected, face up or remembered: {counted(total, 'card')}")
        for rank, count in enumerate(situation.unknown):
            if count or rank != JOKER:
                chance = _equation(f"{count}/{total}", Fraction(count, total), with_percent)
                yield Line(f"An unknown card is {_a_card(rank)}", chance, 1)


def _a_card(rank: int) -> str:
    return "a joker" if rank == JOKER else a_number(rank)


class _Branch(NamedTuple):
    words: str
    factors: tuple[str, ...]
    """The chances along the path from the root, this branch's last."""
    chance: Fraction
    collected: int | None
    """The cards that the roll collects, if the path ends here."""


def _tree(situation: Situation, flips: int, lucky_only: bool) -> list[_Branch]:
    """Every branch, depth first; none if there are too many to read."""
    root = _Branch("", (), Fraction(1), None)
    situation = situation._replace(unknown=(*situation.unknown, 0))
    branches = list(islice(_branches(situation, flips, root, lucky_only), MOST_BRANCHES + 1))
    return branches if len(branches) <= MOST_BRANCHES else []


def _branches(
    situation: Situation, flips: int, path: _Branch, lucky_only: bool
) -> Iterator[_Branch]:
    ahead = range(situation.needed, situation.ranks + 1)
    in_reach = [rank for rank in ahead if rank not in situation.face_up][:flips]
    total = sum(situation.unknown)
    if situation.needed in situation.remembered:
        options = [(f"the {situation.needed} that you remember", situation.needed, total, 0)]
    else:
        options = [(_a_card(rank), rank, situation.unknown[rank], 1) for rank in (*in_reach, JOKER)]
        if not lucky_only:
            others = total - sum(option[2] for option in options)
            options.append(("another card", _OUT_OF_REACH, others, 1))
    for words, rank, count, drawn in options:
        if drawn and not count:
            continue
        unknown = list(situation.unknown)
        unknown[rank] -= drawn
        needed = situation.needed
        face_up = (*situation.face_up, needed if rank == JOKER else rank)
        while needed in face_up:
            needed += 1
        after = situation._replace(
            needed=needed,
            unknown=tuple(unknown),
            face_up=face_up,
            collected=situation.collected + needed - situation.needed,
        )
        ends = flips == 1 or needed > situation.ranks
        branch = _Branch(
            words,
            (*path.factors, f"{count}/{total}" if drawn else "1"),
            path.chance * (Fraction(count, total) if drawn else 1),
            after.collected if ends else None,
        )
        yield branch
        if not ends:
            yield from _branches(after, flips - 1, branch, lucky_only)


def _drawn(branches: list[_Branch]) -> Iterator[Line]:
    if not branches:
        yield Line(f"The tree has over {MOST_BRANCHES} branches, so only totals are shown", "", 1)
    for words, factors, chance, collected in branches:
        words = f"{'Flip' if len(factors) == 1 else 'then'} {words}"
        if collected is None:
            yield Line(words, factors[-1], len(factors))
        else:
            product = _equation(" × ".join(factors), chance)
            yield Line(f"{words} ({collected} collected)", product, len(factors))


def _heading(situation: Situation, flips: int) -> Line:
    count = counted(flips, "flip")
    return Line(f"With {count} left" if situation.rolled else f"If the die gives {count}")


def _average(words: str, situation: Situation, chances: list[Fraction]) -> Iterator[Line]:
    if len(chances) > 1:
        weights = [Fraction(faces, len(situation.flips)) for _, faces in face_counts(situation)]
        pairs = list(zip(weights, chances, strict=True))
        terms = " + ".join(f"{weight} × {chance}" for weight, chance in pairs)
        mean = sum((weight * chance for weight, chance in pairs), Fraction(0))
        yield Line(words, f"{terms} = {with_percent(mean)}")


def _equation(left: str, value: Fraction, shown: Callable[[Fraction], str] = str) -> str:
    return shown(value) if left in ("", str(value)) else f"{left} = {shown(value)}"


_QUESTIONS = {
    "chance_to_collect": ("The chance that this roll collects a card", _collect),
    "chance_of_lucky_dog": ("The chance of Lucky Dog", _lucky_dog),
    "collect_chances": ("How many cards this roll collects", _cards_collected),
    "card_chances": ("What a face-down card may be", _face_down_cards),
}
