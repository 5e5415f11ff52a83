"""The class's guesses beside the truth. A learner's first guess counts, since it came before."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import median

from pawlab.exercises.kinds.choice import chosen
from pawlab.exercises.kinds.unmarked import Truth, predicted_chance, predicted_number
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_units import Wanted
from pawlab.support.words import counted, tidy
from pawlab.teacher.marking.answers import LARGEST
from pawlab.teacher.report.dots import Scale, dot_plot
from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.pieces import card, fold, learners, note
from pawlab.teacher.report.pools import estimate_of
from pawlab.teacher.report.questions import ClassQuestion, Version
from pawlab.workbook.documents import tag

_MOST_ROWS, _CLOSE = 8, 0.1
_UNKNOWN = Truth(None, "This prediction has no truth, so pawlab does not know how it turns out.")

_Guesses = dict[str, str]
"""By learner."""
_Drawn = tuple[str, dict[str, list[str]]]
"""HTML, and who gave each text."""


def prediction_card(work: LessonWork, question: ClassQuestion, with_truth: bool = True) -> str:
    def details(version: Version) -> str:
        guesses = {who: some[0].answer for who, some in version.attempts.items() if some}
        if not guesses:
            return note("Nobody has predicted this yet.")
        truth = _truth(work, version) if with_truth else Truth(None)
        if version.form.options or not (reading := _reading(version, guesses)):
            body, given = _choices(work, version, guesses, truth)
        else:
            body, given = _numbers(work, guesses, *reading, truth)
        body += _listed(work, question, version, given)
        changed = sum(len({it.answer for it in some}) > 1 for some in version.attempts.values())
        return body + note(f"These are first guesses. Changed later: {changed:,}." * bool(changed))

    return card(question.id, work.heading(question), work.each_version(question, details))


def _truth(work: LessonWork, version: Version) -> Truth:
    truth = version.key.truth or _UNKNOWN
    if truth.value is None and (gap := estimate_of(work, version.asked.question)) is not None:
        source = "Nobody knows the truth. This is the gap between the class's two groups."
        return Truth(gap, source, "This class")
    return truth


def _reading(version: Version, guesses: _Guesses) -> tuple[Scale, Wanted] | None:
    """None for words. Where the card took anything, the guesses tell what was asked for."""
    form, prompt = version.form, version.asked.prompt
    if form.chance or form.unit or form.between:
        scale = Scale(form.unit, form.chance, form.between, form.log_scale)
        return scale, Wanted.by(prompt, form.unit, form.chance)
    wanted = Wanted.loosely(prompt)
    numbers = [text for text in guesses.values() if _number(text, wanted) is not None]
    if 2 * len(numbers) <= len(guesses):
        return None
    chances = [text for text in numbers if "%" in text or 0 < (_number(text, wanted) or 0) < 1]
    if 2 * len(chances) > len(numbers):
        return Scale(is_chance=True), Wanted.by(prompt, is_chance=True)
    return Scale(is_log=form.log_scale), wanted


@lru_cache(maxsize=4096)
def _number(text: str, wanted: Wanted) -> float | None:
    try:
        is_chance = wanted.is_chance
        value = (
            predicted_chance(text, wanted) if is_chance else predicted_number(text, wanted).value
        )
    except UnreadableError:
        return None
    return float(value) if abs(value) < LARGEST else None


def _numbers(
    work: LessonWork, guesses: _Guesses, scale: Scale, wanted: Wanted, truth: Truth
) -> _Drawn:
    read = {who: _number(text, wanted) for who, text in guesses.items()}
    values = [value for value in read.values() if value is not None]
    target = float(truth.value) if isinstance(truth.value, int | float) else None
    html, asides = "", []
    if values:
        unit, label = map(work.names.blanked, (scale.unit, truth.label))
        html, beyond = dot_plot(values, scale._replace(unit=unit), target, label)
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
    html += note(" ".join([work.words(truth.source), *asides]).strip())
    return html, _by_text((who, guesses[who]) for who in order)


def _choices(work: LessonWork, version: Version, guesses: _Guesses, truth: Truth) -> _Drawn:
    options = version.form.options
    keys = {text: chosen(options, text) for text in set(guesses.values())}
    given = _by_text((who, keys[text] or tidy(text)) for who, text in guesses.items())
    others = sorted(given.keys() - options.keys(), key=lambda text: (-len(given[text]), text))
    rows = []
    for key in (*options, *others[:_MOST_ROWS]):
        count, is_true = len(given.get(key, ())), key == truth.value
        words = (
            work.inline(options[key]) if key in options else f"<bdi>{work.names.text(key)}</bdi>"
        )
        badge = ' <span class="badge true">✓ Best guess</span>' * is_true
        rows.append(
            f'<tr><th scope="row">{words}{badge}</th><td class="count">{count:,}</td>'
            f'<td class="beads"><span aria-hidden="true">{"<i></i>" * count}</span></td></tr>'
        )
    rest = sum(len(given[text]) for text in others[_MOST_ROWS:])
    aside = f" Other words came from {learners(rest)}." * bool(rest)
    many = " many" * (len(guesses) > 60)
    in_order = {key: given[key] for key in (*options, *others) if key in given}
    table = f'<table class="choices{many}">{"".join(rows)}</table>'
    return table + note(work.words(truth.source) + aside), in_order


def _by_text(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    given: dict[str, list[str]] = {}
    for who, text in pairs:
        given.setdefault(text, []).append(who)
    return given


def _listed(
    work: LessonWork, question: ClassQuestion, version: Version, given: dict[str, list[str]]
) -> str:
    if not work.names.are_kept:
        return ""
    rows = "".join(
        f'<li><span class="count"><b>{len(who):,}</b> gave</span><div><bdi class="typed">'
        f"{work.names.text(text)}</bdi> "
        f"{work.names.of(who, question.document, f'{version.id}-g{tag(text)}')}</div></li>"
        for text, who in given.items()
    )
    return fold(f"{version.id}-guesses", "Every guess, as typed", f'<ul class="wrongs">{rows}</ul>')
