"""What a lesson's description of a pool comes to: its simulated class, and its chart."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

from pawlab.charts.basic import bars, histogram
from pawlab.charts.chart import Chart
from pawlab.course.folders import LessonFolder
from pawlab.course.table_rules import TableRules
from pawlab.exercises.class_result import ClassResult
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game, new_game
from pawlab.sharing.codes.added import About
from pawlab.sharing.codes.code_format import group_label
from pawlab.sharing.codes.entries import Experiment, Setting, Trial, setting_of
from pawlab.sharing.pools.counting import is_open_ended
from pawlab.sharing.pools.pool import Pool
from pawlab.sharing.pools.pool_charts import NO_BOTS
from pawlab.sharing.pools.simulated_class import simulated_class
from pawlab.sharing.rows.forms import RowForm
from pawlab.support.arguments import accepts
from pawlab.support.errors import OptionError
from pawlab.workbook.documents import key_for

_MOST_BARS = 12
_ONLY_BOTS = "Bots show how the method works, but tell us nothing about people."


def described(folder: LessonFolder | None, name: str) -> ClassResult:
    pools = folder.pools() if folder else []
    return next((one for one in pools if one.name == name), ClassResult(name, groups=None))


def blank_result(folder: LessonFolder) -> Experiment | Game:
    """Of the kind that the lesson's one pool holds."""
    if len(pools := folder.pools()) != 1:
        raise OptionError(
            f"The lesson {folder.name} has {len(pools)} pools in its POOLS, and not one: "
            "also give class_pool an Experiment or a game of the kind that you mean."
        )
    return blank_for(folder, pools[0].name)


def blank_for(folder: LessonFolder, name: str) -> Experiment | Game:
    if name not in GAMES:
        return Experiment(name, [])
    options = dict(folder.rules.options) if folder.rules.game == name else {}
    return new_game(name, GAMES[name].seats[0], 0, **options)


def pretend_class(about: ClassResult, mine: Any, rules: TableRules | None) -> Pool | None:
    """`mine` is an Experiment, a game or a table."""
    pretend = about.pretend
    if isinstance(pretend, Pool):
        return pretend
    if not callable(pretend):
        if isinstance(mine, Experiment):
            if isinstance(pretend, Mapping):
                raise OptionError("Bots can only stand in for games: make pretend a function.")
            return None
        return simulated_class(mine, bot=pretend or "medium")
    given = [] if accepts(pretend, 0) else [(rules or TableRules.given("capers")).opening_view()]

    def one_learner() -> Any:
        tries = pretend(*given)
        return Experiment(about.name, tries) if isinstance(tries, list | tuple) else tries

    return simulated_class(one_learner)


def pool_key(like: Experiment | Game, kind: str = "codes") -> str:
    return key_for(kind, like.name if isinstance(like, Experiment) else repr(setting_of(like)))


def row_form(
    about: ClassResult, like: Experiment | Game, model: Pool | None, rules: TableRules | None
) -> RowForm:
    """The simulated class shows what one learner's result is like, or else the learner's own."""
    known = about.groups if about.groups is not None else model.groups if model else ()
    groups = tuple(filter(None, map(group_label, known)))
    if isinstance(like, Game):
        return RowForm(setting_of(like), groups)
    examples = [entry.values for entry in model or ()] or [like.values]
    sizes = set(map(len, examples))
    usual = sizes.pop() if len(sizes) == 1 and not is_open_ended(like.name) else 0
    trial = Trial(like.name, set(map(type, examples[0])) == {bool})
    possible = about.possible
    if callable(possible):
        possible = possible((rules or TableRules.given("capers")).opening_view())
    labels = about.x_label, tuple(about.x_names), tuple(sorted(set(possible)))
    is_fixed = about.tries is not None or bool(model and trial.yes_or_no and usual > 1)
    return RowForm(trial, groups, about.tries or usual, is_fixed, *labels)


def is_shown(like: Experiment | Game, model: Pool | None) -> bool:
    """Whether anything shows what a result is like. If not, `row_form` takes it for numbers."""
    return isinstance(like, Game) or bool(like or model)


def about_of(pool: ClassResult) -> About:
    return About(pool.title, pool.x_label, tuple(pool.x_names), pool.estimates, pool.draw_truth)


def class_chart(about: ClassResult, pool: Pool) -> Chart:
    """With a title, it shows the class alone: anything beside it might answer a question."""
    if about.chart:
        return about.chart(pool)
    if not about.title:
        return pool.plot()
    title = f"{about.title} ({pool.label.lower()})"
    setting = pool[0]._setting
    is_games = isinstance(setting, Setting)
    if len(pool.groups) > 1:
        chart = pool.plot("groups", title=title)
        x = chart._plot.x
        chart._plot = replace(chart._plot, x=x._replace(label=about.x_label or x.label))
        chart.caveats += [_ONLY_BOTS] * (pool.simulated and is_games)
        return chart
    if isinstance(setting, Setting) and setting.players > 1:
        return pool.plot(simulated=NO_BOTS, title=title)
    if isinstance(setting, Trial) and setting.yes_or_no:
        return _yes_or_no(about, pool, title)
    values, x_label = pool.values, about.x_label or ("Turns" if is_games else "Result")
    is_one_each = len(values) == len(pool)
    if max(values) < len(about.x_names):
        counts = {name: values.count(value) for value, name in enumerate(about.x_names)}
        return bars(counts, title, x_label, "Learners" if is_one_each else "Tries")
    if max(values) - min(values) >= _MOST_BARS:
        share = "Share of learners" if is_one_each else "Share of tries"
        return histogram(values, title, x_label, share, marks={"Mean": fmean(values)})
    chart = bars(values, title, x_label, "Learners" if is_one_each else "Tries", count=True)
    chart.caveats.append(f"The mean is {fmean(values):.2f}.")
    return chart


def _yes_or_no(about: ClassResult, pool: Pool, title: str) -> Chart:
    yeses, tries = sum(pool.values), len(pool.values)
    each, *others = {len(entry.values) for entry in pool}
    if others or each == 1:  # Learners' totals could not be compared, or would be only 0 and 1.
        no, yes = about.x_names if len(about.x_names) == 2 else ("No", "Yes")
        y_label = "Tries" if others else "Learners"
        chart = bars({no: tries - yeses, yes: yeses}, title, about.x_label or "Result", y_label)
    else:
        learners = Counter(sum(entry.values) for entry in pool)
        heights = {n: learners[n] for n in range(max(min(each, 5), *learners) + 1)}
        chart = bars(heights, title, about.x_label or f"Successes in {each} tries", "Learners")
    chart.caveats.append(f"All together: {yeses:,} of {tries:,}, or {yeses / tries:.1%}.")
    return chart
