"""The class's guesses beside the truth. A learner's first guess counts, since it came before."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from statistics import median

from pawlab.exercises.kinds.choice import chosen
from pawlab.exercises.kinds.unmarked import Prediction, predicted_chance, predicted_number
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_units import Wanted
from pawlab.support.words import counted, tidy
from pawlab.teacher.report.dots import Scale, dot_plot
from pawlab.teacher.report.lesson_work import Asked, LessonWork
from pawlab.teacher.report.pieces import card, fold, learners, note
from pawlab.teacher.report.pools import notes_gap
from pawlab.teacher.report.prose import inline
from pawlab.teacher.report.truths import UNKNOWN, Truth, truths
from pawlab.workbook.documents import tag

_LARGEST, _MOST_ROWS, _CLOSE = 1e15, 8, 0.1
_OVER_POWERS_OF_TEN = {"games_to_settle"}

_Guesses = dict[str, str]
"""By learner."""


def prediction_card(work: LessonWork, asked: Asked, with_truth: bool = True) -> str:
    guesses = {who: one.attempts[0].answer for who, one in asked.replies.items() if one.attempts}
    truth = _truth(work, asked) if with_truth else Truth(None, "")
    options = getattr(asked.ours, "options", None)
    if not guesses:
        body = note("Nobody has predicted this yet.")
    elif options or not (scale := _scale(asked, guesses)):
        body = _choices(work, asked, guesses, options or {}, truth)
    else:
        body = _numbers(work, asked, guesses, scale, truth)
    changed = sum(len({it.answer for it in one.attempts}) > 1 for one in asked.replies.values())
    if changed:
        body += note(f"These are first guesses. Changed later: {changed:,}.")
    return card(asked.id, work.heading(asked), work.prompt(asked) + body)


def _truth(work: LessonWork, asked: Asked) -> Truth:
    if asked.ours and asked.name == "turns_saved" and (gap := notes_gap(work)) is not None:
        source = "Nobody knows the truth. This is the gap between the class's two groups."
        return Truth(gap, source, "This class")
    return truths().get(asked.name, UNKNOWN) if asked.ours else UNKNOWN


def _scale(asked: Asked, guesses: _Guesses) -> Scale | None:
    """None for words. What a teacher's own prediction asks for is told from the guesses."""
    if isinstance(ours := asked.ours, Prediction):
        return Scale(ours.unit, ours.chance, ours.between or (), ours.name in _OVER_POWERS_OF_TEN)
    wanted = _wanted(asked, False)
    numbers = [text for text in guesses.values() if _number(text, wanted) is not None]
    if 2 * len(numbers) <= len(guesses):
        return None
    chances = [text for text in numbers if "%" in text or 0 < (_number(text, wanted) or 0) < 1]
    return Scale(is_chance=2 * len(chances) > len(numbers))


def _wanted(asked: Asked, is_chance: bool) -> Wanted:
    if isinstance(asked.ours, Prediction):
        return asked.ours.wanted
    return Wanted.by(asked.prompt, is_chance=True) if is_chance else Wanted.loosely(asked.prompt)


@lru_cache(maxsize=4096)
def _number(text: str, wanted: Wanted) -> float | None:
    try:
        is_chance = wanted.is_chance
        value = (
            predicted_chance(text, wanted) if is_chance else predicted_number(text, wanted).value
        )
    except UnreadableError:
        return None
    return float(value) if abs(value) < _LARGEST else None


def _numbers(work: LessonWork, asked: Asked, guesses: _Guesses, scale: Scale, truth: Truth) -> str:
    wanted = _wanted(asked, scale.is_chance)
    read = {who: _number(text, wanted) for who, text in guesses.items()}
    values = [value for value in read.values() if value is not None]
    target = None if truth.value is None else float(truth.value)
    html, asides = "", []
    if values:
        html, beyond = dot_plot(values, scale, target, truth.label)
        summary = f"Median of {counted(len(values), 'guess', 'guesses')}"
        summary += f": <b>{scale.text(median(values))}</b>."
        if target is not None:
            off = [value for value in values if abs(value - target) > _CLOSE * abs(target)]
            below, close = sum(value < target for value in off), len(values) - len(off)
            summary += f" Lower: {below:,}. Close: {close:,}. Higher: {len(off) - below:,}."
            asides.append("Close means within a tenth of the line's value.")
        html += f"<p>{summary}</p>"
        asides += [f"Hollow dots lie beyond the scale: {beyond:,}."] * bool(beyond)
    if unread := len(guesses) - len(values):
        asides.append(f"Not drawn, because no number could be read: {unread:,}.")
    order = sorted(guesses, key=lambda who: (read[who] is None, read[who] or 0, guesses[who]))
    listed = _listed(work, asked, _by_text((who, guesses[who]) for who in order))
    return html + note(" ".join([escape(truth.source), *asides]).strip()) + listed


def _choices(
    work: LessonWork, asked: Asked, guesses: _Guesses, options: dict[str, str], truth: Truth
) -> str:
    keys = {text: chosen(options, text) for text in set(guesses.values())}
    given = _by_text((who, keys[text] or tidy(text)) for who, text in guesses.items())
    others = sorted(given.keys() - options.keys(), key=lambda text: (-len(given[text]), text))
    rows = []
    for key in (*options, *others[:_MOST_ROWS]):
        count, is_true = len(given.get(key, ())), key == truth.value
        words = inline(options[key]) if key in options else f"<bdi>{work.names.text(key)}</bdi>"
        badge = ' <span class="badge true">✓ Best guess</span>' * is_true
        rows.append(
            f'<tr><th scope="row">{words}{badge}</th><td class="count">{count:,}</td>'
            f'<td class="beads"><span aria-hidden="true">{"<i></i>" * count}</span></td></tr>'
        )
    rest = sum(len(given[text]) for text in others[_MOST_ROWS:])
    aside = f" Other words came from {learners(rest)}." * bool(rest)
    many = " many" * (len(guesses) > 60)
    in_order = {key: given[key] for key in (*options, *others) if key in given}
    return (
        f'<table class="choices{many}">{"".join(rows)}</table>'
        f"{note(escape(truth.source) + aside)}{_listed(work, asked, in_order)}"
    )


def _by_text(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    given: dict[str, list[str]] = {}
    for who, text in pairs:
        given.setdefault(text, []).append(who)
    return given


def _listed(work: LessonWork, asked: Asked, given: dict[str, list[str]]) -> str:
    if not work.names.are_kept:
        return ""
    rows = "".join(
        f'<li><span class="count"><b>{len(who):,}</b> gave</span><div><bdi class="typed">'
        f"{work.names.text(text)}</bdi> "
        f"{work.names.of(who, asked.document, f'{asked.id}-g{tag(text)}')}</div></li>"
        for text, who in given.items()
    )
    return fold(f"{asked.id}-guesses", "Every guess, as typed", f'<ul class="wrongs">{rows}</ul>')
