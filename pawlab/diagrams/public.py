"""The functions that make diagrams. Importing this module loads no widget library."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pawlab.diagrams.models import branches, sources, two_way
from pawlab.diagrams.models.branches import Branch, Decision, TreeWork
from pawlab.diagrams.models.space import Space
from pawlab.diagrams.models.tries import Calls, Flips, Roll, Tally, Trial
from pawlab.diagrams.presenters.area import AreaPresenter
from pawlab.diagrams.presenters.sampler import MOST_TRIES, SamplerPresenter
from pawlab.diagrams.presenters.space import SpacePresenter
from pawlab.diagrams.presenters.tree import TreePresenter
from pawlab.games.capers.view import CapersView
from pawlab.games.core.view import View
from pawlab.games.dig.view import DigView
from pawlab.notebook.reveals import awaited
from pawlab.support.arguments import items_of, one_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted

if TYPE_CHECKING:
    from pawlab.diagrams.widget import Area, Cards, Sampler, SampleSpace, Tree


def sample_space(
    source: Any,
    flips: int = 1,
    *,
    replace: bool = False,
    events: Any = "A",
    title: str = "",
    after: Any = (),
    hide_until: Any = (),
) -> "SampleSpace":
    """Every equally likely outcome as little cards, on which to mark an event or two.

    Later cells can read its `.marked`, `.chance`, `.outcomes`, `.events` and `.chances`.

    Args:
        source: A deck, such as [1, 1, 2, 2], or a view, for the cards that its player cannot place.
        flips: How many cards are turned over.
        replace: True puts each card back before the next flip.
        events: The event's name, or a list of two. A function of the cards, in place of a name or
            as in {"A pair": is_pair}, marks its event at the start.
        title: A heading of your own.
        after: The names of questions whose answers it could give away. Until their cards are
            done, it does not count the marks.
        hide_until: The names of questions that the whole picture waits for.

    Example:
        >>> def a_pair(first, second):
        ...     return first == second
        >>> pawlab.diagrams.sample_space([1, 1, 2, 2, 3, 3], flips=2, events=a_pair).chance
        Fraction(1, 5)
    """
    from pawlab.diagrams.widget import SampleSpace

    deck = sources.deck_of(source)
    space = Space(deck, sources.checked_flips(flips, deck, replace, source), replace, events)
    return SampleSpace(SpacePresenter(space, str(title)), _cards(after, hide_until))


def tree(
    source: Any,
    flips: int | None = None,
    *,
    find: Any = None,
    replace: bool = False,
    stop: bool = False,
    filled: bool | str = False,
    best: str = "highest",
    unit: str = "",
    title: str = "",
    after: Any = (),
    hide_until: Any = (),
) -> "Tree":
    """A probability tree: open its branches, fill in their chances, and add up its ends.

    Later cells can read its `.chance`, `.picked`, `.value` and `.done`.

    Args:
        source: A deck, a view, or branches of your own, such as {"Win": "1/3", "Lose": "2/3"}.
            In place of a chance, write (chance, more branches) or (chance, payoff).
        flips: How many cards are turned over. Without it, a deck has 2, and a view has its roll.
        find: The card to look for, or a list of them. For a view it is the needed card.
            Without it, each kind of card has its own branch.
        replace: True puts each card back before the next flip.
        stop: True ends a path at its first find. A view's roll always does.
        filled: True shows it all worked out. "chances" leaves only the expected values to do.
        best: Whether a decision takes the "highest" value or the "lowest".
        unit: What the payoffs count, such as "points".
        title: A heading of your own.
        after: The names of questions whose answers it could give away. Until their cards are
            done, there is no "Show me one" and no sum, and a tree that is all filled in is hidden.
        hide_until: The names of questions that the whole picture waits for.

    Example:
        >>> bet = {"Red": ("2/3", 5), "Blue": ("1/3", 2)}
        >>> pawlab.diagrams.tree(bet, filled=True).value
        Fraction(4, 1)
    """
    from pawlab.diagrams.widget import Tree

    if not isinstance(filled, bool) and filled != "chances":
        raise OptionError(f'filled must be True, False or "chances", not {brief(filled)}.')
    best = one_of("kind of best", best, ("highest", "lowest"))
    try:
        children, heading = _branches(source, flips, find, replace, true_or_false("stop", stop))
        problem = "" if children else sources.ALL_KNOWN
    except branches.TooLargeError:
        children, heading, problem = (), "A tree", branches.TOO_LARGE
    root = Branch("Choose" if isinstance(source, Decision) else "Start", children=children)
    work = TreeWork(root, filled, best, str(unit))
    cards = _cards(after, hide_until)
    if filled is True:  # All of it is working.
        cards.before_showing.extend(cards.before_help)
    return Tree(TreePresenter(work, str(title) or heading, problem), cards)


def decision(options: Mapping[str, Any]) -> Decision:
    """A place in a tree of your own where the player chooses, and luck does not.

    Args:
        options: For each option's name, its payoff, its branches, or another decision.

    Example:
        >>> dig = {"Red": ("2/3", 5), "Blue": ("1/3", 0)}
        >>> choice = pawlab.diagrams.decision({"Dig": dig, "Deliver": 4})
        >>> pawlab.diagrams.tree(choice, filled=True).value
        Fraction(4, 1)
    """
    if not isinstance(options, Mapping) or not options:
        raise OptionError(f'A decision needs options, as in {{"Stay": 4}}, not {brief(options)}.')
    return Decision(dict(options))


def area(
    source: Any,
    clue: str = "lucky dog",
    *,
    space: int | None = None,
    find: Any = None,
    replace: bool = False,
    names: Any = ("", ""),
    given: str | None = None,
    title: str = "",
    after: Any = (),
    hide_until: Any = (),
) -> "Area":
    """Two facts at once, as areas and a table. Pick a row or a column, and the rest falls away.

    Later cells can read its `.counts`, `.given` and `.chances`.

    Args:
        source: A view, a deck, a list of pairs such as [(1, True), (3, False)], or rows of counts
            or chances such as {"Dog": {"Barks": 9, "Quiet": 1}, "Cat": {"Barks": 0, "Quiet": 5}}.
        clue: For K-9 Capers, what the roll is set against: "lucky dog" or "collect".
        space: For DIG with scents, where the bone lies. Without it, the first unknown bone.
        find: For a deck, the card to look for on each of two flips.
        replace: For a deck, True puts the first card back.
        names: For pairs, what the two facts are called, such as ["Roll", "Lucky Dog"].
        given: The name of a row or column to pick at the start.
        title: A heading of your own.
        after: The names of questions whose answers it could give away. Until their cards are
            done, it shows counts, and works out no chance.
        hide_until: The names of questions that the whole picture waits for.

    Example:
        >>> view = pawlab.new_game("capers", players=1).view()
        >>> pawlab.diagrams.area(view, given="Lucky Dog").chances["Roll 1"]
        Fraction(595, 779)
    """
    from pawlab.diagrams.widget import Area

    clue = one_of("clue", clue, ("lucky dog", "collect"))
    labels = [str(name) for name in items_of("names", names, 2, '["Roll", "Lucky Dog"]')]
    if len(labels) != 2:
        raise OptionError('names must be two names, such as ["Roll", "Lucky Dog"].')
    heading = "Two facts at once"
    if isinstance(source, DigView):
        table, heading = two_way.of_bone(source, space), "A bone's color and its back"
    elif isinstance(source, View):
        table = two_way.of_roll(source, clue)
        heading = f"The roll, and {'Lucky Dog' if clue == 'lucky dog' else 'collecting'}"
    elif isinstance(source, Mapping):
        table = two_way.of_table(source)
    elif (pairs := _pairs_in(source)) is not None:
        table = two_way.of_pairs(pairs, (labels[0], labels[1]))
    else:
        deck = sources.deck_of(source)
        sources.checked_flips(2, deck, replace, source)
        table = two_way.of_deck(deck, sources.wanted_cards(find, source, deck), replace)
        heading = "The first flip and the second"
    return Area(AreaPresenter(table, given, str(title) or heading), _cards(after, hide_until))


def sampler(
    source: Any,
    flips: int | None = None,
    *,
    find: Any = None,
    replace: bool = False,
    exact: Any = None,
    mark: Any = None,
    tries: int = 0,
    unit: str = "",
    title: str = "",
    seed: int | str | None = None,
    after: Any = (),
    hide_until: Any = (),
) -> "Sampler":
    """Try something 1, 10 or 1,000 times, and watch the results pile up and settle.

    Later cells can read its `.results`, `.tries`, `.share` and `.mean`.

    Args:
        source: A deck, a view, or a function of your own that returns True, False or a number.
        flips: How many cards a try turns over. Without it, a deck has 1, and a view has its roll.
        find: The card to look for, or a list of them. For a view it is the needed card.
            Without it, a try gives the total of its cards.
        replace: True puts each card back before the next flip.
        exact: A number at which to draw the exact line. For a deck or a view, True works it out.
        mark: A number to mark, such as a real gap. The tries that reach it are counted.
        tries: How many tries to make at the start.
        unit: What the numbers count, such as "turns".
        title: A heading of your own.
        seed: Luck of your own choice, in place of the lesson's.
        after: The names of questions whose answers it could give away. Until their cards are
            done, there is no exact line.
        hide_until: The names of questions that the whole picture waits for.

    Example:
        >>> tries = pawlab.diagrams.sampler([1, 1, 2, 2, 3, 3], flips=2, find=1, tries=1000)
        >>> 0.5 < tries.share < 0.7
        True
    """
    from pawlab.diagrams.widget import Sampler

    trial, problem = _trial(source, flips, find, replace)
    if exact is True and trial.exact is None:
        raise OptionError('pawlab cannot work out a function: give the number, as in exact="1/9".')
    line = trial.exact if exact is True else None
    if exact is not None and not isinstance(exact, bool):
        line = sources.exact_number("exact", exact)
    tally = Tally(None if mark is None else sources.exact_number("mark", mark))
    tries = whole_number("tries", tries, 0, MOST_TRIES)
    presenter = SamplerPresenter(
        trial, tally, line, tries, str(unit), str(title) or trial.title, problem
    )
    return Sampler(presenter, _cards(after, hide_until), None if seed is None else str(seed))


def _cards(after: object, hide_until: object) -> "Cards":
    from pawlab.diagrams.widget import Cards

    return Cards(awaited(after), awaited(hide_until))


def _branches(
    source: Any, flips: int | None, find: Any, replace: bool, stop: bool
) -> tuple[tuple[Branch, ...], str]:
    if isinstance(source, Mapping | Decision):
        return branches.own_branches(source), "What can happen?"
    deck = sources.deck_of(source)
    wanted = sources.wanted_cards(find, source, deck)
    cards = sources.deck_text(deck, wanted, "unknown card" if isinstance(source, View) else "card")
    if _is_a_roll(source, flips, find, replace):
        return branches.roll_branches(source, deck), f"One roll, with {cards}"
    count = sources.checked_flips(2 if flips is None else flips, deck, replace, source)
    heading = f"{counted(count, 'flip')} of {cards}{', putting each back' * replace}"
    return branches.flip_branches(deck, count, wanted, replace, stop), heading


def _trial(source: Any, flips: int | None, find: Any, replace: bool) -> tuple[Trial, str]:
    if callable(source) and getattr(source, "__name__", "") != "view":
        return Calls(source), ""
    if isinstance(source, int | float):
        raise OptionError("Give the sampler your function without brackets: sampler(one_try).")
    deck = sources.deck_of(source)
    if _is_a_roll(source, flips, find, replace):
        return Roll(source, deck), ""
    count = sources.checked_flips(1 if flips is None else flips, deck, replace, source)
    trial = Flips(deck, count, sources.wanted_cards(find, source, deck), replace)
    return trial, "" if deck else sources.ALL_KNOWN


def _is_a_roll(source: object, flips: int | None, find: object, replace: bool) -> bool:
    return isinstance(source, CapersView) and flips is None and find is None and not replace


def _pairs_in(source: object) -> list[Any] | None:
    """The items, unless they are the cards of a deck."""
    if not isinstance(source, list | tuple | zip):
        return None
    items = items_of("The list", source, MOST_TRIES, "[(1, True), (3, False)]")
    return items if not items or isinstance(items[0], list | tuple) else None
