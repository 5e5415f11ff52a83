"""The chart that ends an experiment: guess, own data, simulation and exact answer."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, cast

from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.following import following
from pawlab.charts.plot import Axis, Bar, Bars, Plot
from pawlab.exercises.kinds import unmarked
from pawlab.exercises.kinds.number import Number
from pawlab.exercises.question import Question
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_parsing import is_blank, readings
from pawlab.exercises.reading.number_units import Wanted
from pawlab.games.engine.game import Game
from pawlab.games.simulation.results import Results
from pawlab.notebook.checking import guess_for
from pawlab.notebook.exercises import Exercise, exercise_for
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.reveals import awaited, open_titles
from pawlab.sharing.codes.entries import is_not_own
from pawlab.sharing.pools.pool import Pool, Values
from pawlab.sharing.same_rules import require_same_rules
from pawlab.support.arguments import one_of, true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.lazy import np
from pawlab.support.number_tables import number_text
from pawlab.support.words import brief, listed


class _Figure(NamedTuple):
    label: str
    style: int
    value: float | None
    detail: str = ""
    waits_for: tuple[str, ...] = ()
    """The titles of the cards that would fill it."""


class _LeftOut:
    def __repr__(self) -> str:
        return "<left out>"


_LEFT_OUT = _LeftOut()
_EXACT = 4
_NOT_KNOWN = "not known"
_STYLES = {"mine": 1, "pooled": 2, "simulated": 3, "exact": _EXACT}


def compare(
    title: str,
    *,
    prediction: Any = None,
    mine: Any = _LEFT_OUT,
    pooled: Any = _LEFT_OUT,
    simulated: Any = _LEFT_OUT,
    exact: Any = _LEFT_OUT,
    unit: str | None = None,
    sample: bool = False,
    pooled_label: str | None = None,
    after: Any = (),
) -> Chart:
    """A chart of a prediction, your data, the class's, a simulation and the exact answer.

    Each bar is a number, or a list whose mean is drawn. Games, a table or a simulation's results
    give their turns, and must all have the same rules. A bar that is given as None, or is still
    blank, keeps an empty place.

    Args:
        title: The chart's title.
        prediction: A prediction's name, as it was given to `ask` or `predict`, or its card.
        mine: Your own results, such as a list, an `Experiment` or a table.
        pooled: The class's results, such as a pool or the card from `class_pool`.
        simulated: The numbers from a simulation, or the results of `simulate`.
        exact: The exact answer. Or a question's name or card, whose answer is drawn once the
            learner has it right. Or a prediction's name, whose truth is drawn once the guess
            is made, if it is an exact one.
        unit: What the numbers count, such as "turns". Without it they are chances.
        sample: True labels `mine` as sample data.
        pooled_label: The name of the class's bar. For a number that you worked out from a
            pool, give the pool's `.label`.
        after: The names of cards to answer first. Until then only the prediction is drawn.
            `{"simulated": name, "exact": name}` holds back just those bars.

    Example:
        >>> pawlab.compare("Will I find a 1?", mine=[True, False, False], exact=4 / 36)
        Chart: Will I find a 1?
        Where the number comes from  Chance
        Your data (1 of 3)            33.3%
        Exact                         11.1%
    """
    mine, simulated = _as_games(mine), _as_games(simulated)
    if unit is None and any(map(_are_games, (mine, simulated))):
        unit = "turns"
    chance = unit is None
    is_sample = true_or_false("sample", sample) or _is_a_stand_in(mine)
    own = "Sample data" if is_sample else "Your data"
    guess = None if prediction is None else guess_for(_question_of(prediction))
    earned, first = _exercise_of(exact), _waits(after)
    card: Any = pooled if isinstance(getattr(pooled, "pool", None), Pool) else None
    whole_class = card.values if card else pooled.values if isinstance(pooled, Pool) else pooled
    require_same_rules({own: mine, "The class": whole_class, "Simulation": simulated})
    cards_pool = card and card._results.key
    own_bars, simulated_bars = (
        [] if data is _LEFT_OUT else [_measured(label, style, _turns(data), chance)]
        for label, style, data in ((own, 1, mine), ("Simulation", 3, simulated))
    )
    fixed_class = [] if card else _class_bars(pooled, pooled_label, chance)

    def draw() -> Chart:
        guesses = _predicted(guess, unit) if guess else []
        class_bars = _class_bars(card.pool, pooled_label, chance) if card else fixed_class
        if has_moved := card and card._results.key != cards_pool:  # Its table was made again.
            class_bars = [_Figure("Your class", 2, None, "other rules")]
        bars = [*own_bars, *class_bars, *simulated_bars]
        if own_bars and not has_moved and (added := getattr(card, "added", None)) is not None:
            # The result that the class counts as the learner's, where their own bar shows another.
            bar, shown = _measured("You added", 1, added.values, chance), own_bars[0].value
            if shown is None or not math.isclose(shown, bar.value or 0):
                bars.insert(1, bar)
        if earned and isinstance(earned.question, unmarked.Prediction):
            bars.append(_truth_of(earned, chance))
        elif earned:
            is_earned = earned.progress.best == "right" or earned.is_cut
            value = cast(Number, earned.question).right_answer if is_earned else None
            bar = _measured("Exact", _EXACT, value, chance)
            bars.append(
                bar._replace(waits_for=() if is_earned else (f"“{earned.question.title}”",))
            )
        elif exact is not _LEFT_OUT:
            bars.append(_measured("Exact", _EXACT, exact, chance))
        for place, bar in enumerate(bars):
            if waiting := open_titles(first.get(bar.style, [])):
                bars[place] = _Figure(bar.label, bar.style, None, "not yet", waiting)
        return _chart(str(title), unit, guesses + bars)

    can_change = NOTEBOOK.lesson.is_started and (guess or earned or card or any(first.values()))
    return following(draw, *[card] * bool(card)) if can_change else draw()


def _waits(after: object) -> dict[int, list[Exercise]]:
    """The cards that each bar waits for, by its style."""
    each = after if isinstance(after, Mapping) else dict.fromkeys(_STYLES, after)
    return {_STYLES[one_of("bar in after", bar, _STYLES)]: awaited(it) for bar, it in each.items()}


def _as_games(data: Any) -> Any:
    """A game or a table becomes a list of its one game."""
    return [game] if isinstance(game := getattr(data, "game", data), Game) else data


def _are_games(data: Any) -> bool:
    if isinstance(data, list | tuple):
        return bool(data) and all(isinstance(one, Game) for one in data)
    return isinstance(data, Results)


def _is_a_stand_in(mine: Any) -> bool:
    if isinstance(mine, Results):
        return True
    return any(map(is_not_own, mine)) if _are_games(mine) else is_not_own(mine)


def _turns(data: Any) -> Any:
    if isinstance(data, Results):
        return data.turns
    return [game.turns for game in data if game.is_over] if _are_games(data) else data


def _class_bars(pooled: Any, label: str | None, chance: bool) -> list[_Figure]:
    whose = "Simulated class" if getattr(pooled, "simulated", False) else "Your class"
    whose = pooled.label if isinstance(pooled, Pool | Values) else whose
    values = pooled.values if isinstance(pooled, Pool) else pooled
    return [] if pooled is _LEFT_OUT else [_measured(str(label or whose), 2, values, chance)]


def _chart(title: str, unit: str | None, bars: list[_Figure]) -> Chart:
    if not bars:
        raise OptionError("compare needs something to draw, such as mine=[True, False].")
    chance = unit is None
    drawn = tuple(
        Bar(place, b.value or 0, b.style, "?" if b.value is None else number_text(b.value, chance))
        for place, b in enumerate(bars)
    )
    y_label = "Chance" if unit is None else str(unit)[:1].upper() + str(unit)[1:]
    rows = [(f"{b.label} ({b.detail})" if b.detail else b.label, b.value) for b in bars]
    source = "Where the number comes from"
    x = Axis(source, tuple(f"{bar.label}\n{bar.detail}".strip() for bar in bars))
    plot = Plot(title, x, Axis(y_label, percent=chance), (Bars("", 0.6, drawn),))
    chart = chart_of(plot, [source, y_label], rows)
    if NOTEBOOK.lesson.is_started and any(b.value is None and b.detail != _NOT_KNOWN for b in bars):
        cards = listed(dict.fromkeys(title for bar in bars for title in bar.waits_for))
        chart.caveats.append(f"An empty bar waits for {cards or 'your work'}.")
    return chart


def _question_of(thing: object) -> object:
    """A card stands for its question."""
    exercise = getattr(thing, "_exercise", None)
    return exercise.question if isinstance(exercise, Exercise) else thing


def _exercise_of(exact: object) -> Exercise | None:
    asked = _question_of(exact)
    is_a_name = isinstance(asked, str) and not is_blank(asked) and not readings(asked)
    if not is_a_name and not isinstance(asked, Question):
        return None
    exercise = exercise_for(asked)
    question = exercise.question
    has_a_truth = isinstance(question, unmarked.Prediction) and question.outcome
    if not (isinstance(question, Number) or has_a_truth):
        raise OptionError(f"The answer to {exercise.question.name} is no number to draw.")
    return exercise


def _truth_of(guess: Exercise, chance: bool) -> _Figure:
    if waiting := open_titles([guess]):
        return _Figure("Exact", _EXACT, None, "not yet", waiting)
    truth = cast(unmarked.Prediction, guess.question).outcome
    if truth is None or truth.value is None or truth.label != "Exact":
        return _Figure("Exact", _EXACT, None, _NOT_KNOWN)
    return _measured("Exact", _EXACT, truth.value, chance)


def _predicted(guess: Exercise, unit: str | None) -> list[_Figure]:
    values = guess.values
    if not values:
        empty = _Figure("Your prediction", 0, None, "not made", (f"“{guess.question.title}”",))
        return [] if guess.is_cut else [empty]
    asked = cast(unmarked.Prediction, guess.question)
    wanted = Wanted.by(asked.prompt, asked.unit or str(unit or ""), is_chance=unit is None)
    first, now = _guess("First prediction", values[0], wanted), _guess("Now", values[-1], wanted)
    if guess.lesson.is_started and first.value != now.value:
        return [first, now]
    return [_guess("Your prediction", values[-1], wanted)]


def _guess(label: str, text: str, wanted: Wanted) -> _Figure:
    try:
        typed = unmarked.predicted_number(text, wanted)
        value = unmarked.predicted_chance(text, wanted) if wanted.is_chance else typed.value
    except unmarked.UnclearChanceError:
        return _Figure(label, 0, None, "1% or certain?" if typed.value == 1 else "not a chance")
    except UnreadableError:
        why = "not one number" if readings(text, wanted) else "not a number"
        return _Figure(label, 0, None, why)
    return _Figure(label, 0, float(value), "read as percent" if value != typed.value else "")


def _measured(label: str, style: int, data: Any, chance: bool) -> _Figure:
    if is_blank(data):
        return _Figure(label, style, None, "not yet")
    if numbers := readings(data):
        bar = _Figure(label, style, float(numbers[0].value))
    else:
        bar = _mean(label, style, data, chance)
    if chance and bar.value is not None and not 0 <= bar.value <= 1:
        raise OptionError(
            f"{label} comes to {bar.value:g}, but a chance lies between 0 and 1: "
            "for another kind of number, give a unit, such as unit='turns'."
        )
    return bar


def _without_blanks(data: Any) -> Any:
    """Plain numbers are not looked at one by one, which is slow in a live cell."""
    is_plain = isinstance(data, list) and set(map(type, data)) <= {bool, int, float}
    if is_plain or isinstance(data, np.ndarray):
        return data
    return [value for value in data if not is_blank(value)]


def _mean(label: str, style: int, data: Any, chance: bool) -> _Figure:
    refusal = OptionError(f"{label} must be a number or a list of numbers, not {brief(data)}.")
    if isinstance(data, str | bytes | dict | set) or not isinstance(data, Iterable):
        raise refusal
    try:
        values = np.asarray(_without_blanks(data), dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise refusal from None
    if not values.size:
        return _Figure(label, style, None, "not yet")
    if values.ndim != 1 or not math.isfinite(mean := float(values.mean())):
        raise refusal
    if chance and np.isin(values, (0, 1)).all():
        return _Figure(label, style, mean, f"{int(values.sum()):,} of {values.size:,}")
    detail = f"mean of {values.size:,}" if values.size > 1 else "one result"
    return _Figure(label, style, mean, detail)
