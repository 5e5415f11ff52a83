"""The class's guesses beside the truth. A learner's first guess counts, since it came before."""

from collections import Counter
from functools import lru_cache

from pawlab.exercises.kinds.choice import chosen
from pawlab.exercises.kinds.unmarked import Truth, predicted_chance, predicted_number
from pawlab.exercises.reading.arithmetic import UnreadableError
from pawlab.exercises.reading.number_units import Wanted
from pawlab.support.words import tidy
from pawlab.teacher.marking.answers import LARGEST
from pawlab.teacher.report.dots import DotPlot, Scale
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.questions import Version

_CLOSE = 0.1


class Guesses:
    def __init__(self, version: Version, truth: Truth) -> None:
        self.first = first = {who: some[0].answer for who, some in version.attempts.items() if some}
        self.changed = sum(
            len({it.answer for it in some}) > 1 for some in version.attempts.values()
        )
        self.truth, options = truth, version.form.options
        self._target = float(truth.value) if isinstance(truth.value, int | float) else None
        self.scale, wanted = (not options and _reading(version, first)) or (None, None)
        if wanted:
            read = {text: _number(text, wanted) for text in first.values()}
            self.values = [value for value in map(read.get, first.values()) if value is not None]
            order = sorted(read, key=lambda text: (read[text] is None, read[text] or 0, text))
        else:
            keys = {text: chosen(options, text) or tidy(text) for text in set(first.values())}
            first = {who: keys[text] for who, text in first.items()}
            counts = Counter(first.values())
            others = sorted(counts.keys() - options.keys(), key=lambda text: (-counts[text], text))
            order = [key for key in (*options, *others) if key in counts]
        self.given: dict[str, list[str]] = {text: [] for text in order}
        """Who gave each text or option, in the order in which they are shown."""
        for who, text in first.items():
            self.given[text].append(who)

    def who_gave(self, texts: list[str]) -> list[str]:
        return [who for text in texts for who in self.given[text]]

    def plot(self, scale: Scale, names: Names) -> DotPlot:
        unit, label = map(names.blanked, (scale.unit, self.truth.label))
        return DotPlot(self.values, scale._replace(unit=unit), self._target, label)

    def sides(self) -> tuple[int, int, int] | None:
        """How many are lower than the truth, close to it, and higher."""
        if (target := self._target) is None:
            return None
        off = [value for value in self.values if abs(value - target) > _CLOSE * abs(target)]
        lower = sum(value < target for value in off)
        return lower, len(self.values) - len(off), len(off) - lower


def _reading(version: Version, guesses: dict[str, str]) -> tuple[Scale, Wanted] | None:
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
