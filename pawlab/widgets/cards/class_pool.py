"""class_pool. Importing this module loads no widget library."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.course.listing import folder_for
from pawlab.exercises.class_result import ClassResult
from pawlab.games.engine.game import Game, game_of
from pawlab.notebook.cells.arguments import first_argument
from pawlab.notebook.cells.left_overs import is_left_over
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.reveals import awaited
from pawlab.sharing.codes.code_format import group_label
from pawlab.sharing.codes.entries import Experiment
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.lesson_pools import blank_result, class_chart, described, pretend_class
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.same_rules import under
from pawlab.sharing.share import own_entry
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError
from pawlab.support.hosts import to_catch_up
from pawlab.support.signatures import args_from
from pawlab.support.words import brief
from pawlab.workbook.page import lesson_name

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import Offer, PoolCard


@args_from(ClassResult)
def class_pool(
    mine: Any = None,
    *,
    group: str = "",
    lesson: int | str | None = None,
    pretend: Any = None,
    chart: Callable[[Pool], Chart] | None = None,
    after: Any = (),
    groups: Iterable[str] | None = None,
    title: str | None = None,
    x_label: str | None = None,
    x_names: Iterable[str] | None = None,
    estimates: str | None = None,
    draw_truth: bool | None = None,
) -> "PoolCard":
    """One card for pooling: your result to add, a box for codes or typed rows, and their chart.

    It shows itself, and follows your result as that changes. The result joins the class when you
    press its button, and is then `.added`. Its `.values`, `.groups`, `.label` and `.pool` follow
    what is pasted, and so does a `compare` that is given it as `pooled`. Whatever is left out
    here comes from the lesson's `POOLS`.

    Args:
        mine: Your own `Experiment`, game or table.
        group: Which side of an experiment you were on, such as "notes".
        lesson: The name of an earlier lesson, to show what was pooled there. Leave out `mine`.
        pretend: What stands in until there are codes: a `simulated_class`, or a function that
            returns one learner's `Experiment`. For a game, bots stand in by default.
        groups: Every group that the experiment has, or `[]`. No other counts. By default they
            are those of `pretend`, or else yours and any that two learners are in.

    Example:
        >>> tries = pawlab.Experiment("three_tries", [True, False, False])
        >>> everyone = pawlab.class_pool(tries, pretend=lambda: tries)
        >>> everyone.label, len(everyone.values)
        ('Simulated class', 90)
    """
    from pawlab.widgets.cards.pooling import PoolCard, PoolPresenter

    labels = {"title": title, "x_label": x_label, "x_names": x_names, "chart": chart}
    groups = None if groups is None else items_of("groups", groups, 100, "['notes', 'no notes']")
    others = {"pretend": pretend, "after": None if after == () else after, "groups": groups}
    truth = {"estimates": estimates, "draw_truth": draw_truth}
    given = {name: it for name, it in (labels | others | truth).items() if it is not None}
    opened = NOTEBOOK.lesson
    if lesson is not None:
        earlier = partial(_earlier_offer, lesson, given=given)
        return PoolCard(PoolPresenter(opened, earlier(mine)), lambda: mine, earlier)
    offer_of = partial(_offer, group=group_label(group), given=given)
    presenter = PoolPresenter(opened, offer_of(mine))
    return PoolCard(presenter, first_argument("class_pool", mine, ("Experiment",)), offer_of)


def _offer(mine: Any, group: str, given: dict[str, Any]) -> "Offer":
    from pawlab.widgets.cards.pooling import Offer

    lesson, own = NOTEBOOK.lesson, _own_result(mine)
    about = replace(described(lesson.questions.folder, own.name), **given)
    rules = lesson.table_rules()
    own = under(rules, own) if isinstance(own, Experiment) else own
    known = None if about.groups is None else _groups_with(group, about.groups)
    folder = lesson.questions.folder  # With no table yet, it still says which game is played.
    pretend = partial(pretend_class, about, mine, rules or (folder.rules if folder else None))
    results = ClassResults(lesson, own, pretend, known, group)
    results.described = about
    offer = Offer(results, partial(class_chart, about), after=awaited(about.after))
    if isinstance(own, Experiment) and own and about.tries not in (None, len(own)):
        offer.lack = f"Everyone needs {about.tries} tries, and you have {len(own)}."
    elif is_left_over(mine):
        offer.lack = f"Your result is from before the table's rules changed. {to_catch_up()}"
    else:
        offer.mine = own_entry(own, lesson.learner.name or "No name", group)
    return offer


def _earlier_offer(name: int | str, like: Any, given: dict[str, Any]) -> "Offer":
    from pawlab.widgets.cards.pooling import Offer

    if (folder := folder_for(key := lesson_name(name))) is None and like is None:
        raise OptionError(f"There is no lesson called {brief(name)} with a pool.")
    own = blank_result(folder) if folder and like is None else _own_result(like)
    about, rules = replace(described(folder, own.name), **given), folder.rules if folder else None
    here = NOTEBOOK.lesson.table_rules()
    if rules and here and here.game == rules.game:  # They will stand beside this table's figures.
        rules = here.beside(rules.usual)
    own = under(rules, own) if isinstance(own, Experiment) else own
    known = None if about.groups is None else _groups_with("", about.groups)
    pretend, key = partial(pretend_class, about, own, rules), folder.key if folder else key
    results = ClassResults(NOTEBOOK.lesson, own, pretend, known, earlier_lesson=key)
    results.described = about
    # The earlier lesson's cards are not in this notebook.
    return Offer(results, partial(class_chart, about), after=awaited(given.get("after", ())))


def _own_result(mine: Any) -> Experiment | Game:
    """A table that has gone on to a new game still has the last one that was finished."""
    if isinstance(mine, Experiment):
        return mine
    game = game_of(mine, "class_pool needs an Experiment, a game or a table")
    finished = [] if game.is_over else getattr(mine, "finished_games", [])
    return [game, *finished][-1].copy()


def _groups_with(own: str, groups: object) -> list[str]:
    labels = list(map(group_label, items_of("groups", groups, 100, "['notes', 'no notes']")))
    if own and own not in labels:
        raise OptionError(f"Your group must be one of {brief(labels)}, not {brief(own)}.")
    return list(filter(None, labels))
