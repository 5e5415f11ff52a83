"""Holding the numbers in a lesson's text to computed ones."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from pawlab.course.listing import installed_course
from pawlab.exercises.reading.number_parsing import readings
from tools.editions import read, worked_lesson

_WHOLE = r"\d+(?:,\d{3})*"
_NUMBER = re.compile(rf"(?<![\w.])[-−]?{_WHOLE}(?:\.\d+)?(?:/{_WHOLE})?%?")


def prose_of(lesson: int | str) -> str:
    """A lesson's Markdown and the texts of its questions, with LaTeX fractions as 1/9."""
    texts = [c.source for c in read(worked_lesson(lesson)).cells if c.cell_type == "markdown"]
    for question in installed_course().choose(lesson).questions().values():
        options = getattr(question, "options", None) or {}
        texts += [question.prompt, *options.values(), *question.hints, question.solution]
        texts += [question.explanation, getattr(question, "praise", "")]
        texts += [mistake.message for mistake in getattr(question, "mistakes", ())]
    text = "\n".join(texts).replace("{,}", ",").replace(r"\%", "%").replace("**", "")
    return " ".join(re.sub(r"\\[dt]?frac\{([\d,]+)\}\{([\d,]+)\}", r" \1/\2 ", text).split())


def assert_prose(lesson: int | str, claims: Mapping[str, Any], given: Iterable[str] = ()) -> None:
    """Assert that each phrase is in the lesson, and that its number is the value, as rounded.

    A phrase with several numbers takes a tuple. Every decimal, fraction and percentage of the
    lesson must be in a claim, or else in `given`: examples and the like, which nothing computes.
    """
    found = disagreements(prose_of(lesson), claims, given)
    assert not found, "\n".join(found)


def disagreements(prose: str, claims: Mapping[str, Any], given: Iterable[str] = ()) -> list[str]:
    found, covered = [], {number for text in given for number in _NUMBER.findall(text)}
    for phrase, computed in claims.items():
        numbers = _NUMBER.findall(phrase)
        values = computed if isinstance(computed, tuple) else (computed,)
        covered.update(numbers)
        if not re.search(rf"(?<!\d)(?<!\d[.,/]){re.escape(phrase)}(?![.,/]?\d)", prose):
            found.append(f"The lesson does not say {phrase!r}.")
        elif len(numbers) != len(values) or not all(map(_agrees, numbers, values)):
            found.append(f"{phrase!r} does not agree with {[float(v) for v in values]}.")
    unchecked = [n for n in _NUMBER.findall(prose) if n not in covered and re.search("[./%]", n)]
    if unchecked:
        found.append(f"Nothing checks {', '.join(dict.fromkeys(unchecked))}.")
    return found


def _agrees(number: str, value: Any) -> bool:
    typed = readings(number.replace(",", ""))[0]
    exact = value if isinstance(value, Fraction) else Fraction(float(value))
    return typed.equals(exact) or abs(typed.value - exact) <= typed.step / 2
