"""A class's work on one lesson, question by question, and the tables of who is how far."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from pawlab.exercises.kinds.unmarked import Truth
from pawlab.teacher.marking.answers import Answer, Slot
from pawlab.teacher.marking.marks import Marks, Score
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.pools import Pooled, pooled
from pawlab.teacher.report.predictions import Guesses
from pawlab.teacher.report.questions import (
    DONE,
    FIRST,
    GIVEN,
    LATER,
    NOT_YET,
    UNTRIED,
    ClassQuestion,
    Version,
)
from pawlab.workbook.documents import kind_of, tag
from pawlab.workbook.lesson_list import untitled
from pawlab.workbook.page import LessonName

_FEWEST_JUDGED = 3
_UNKNOWN = Truth(None, "This prediction has no truth, so pawlab does not know how it turns out.")
_ESTIMATED = "Nobody knows the truth. This is the gap between the class's two groups."


SIGNS = {
    FIRST: ("✓", "Right at first"),
    LATER: ("↻", "Right later"),
    NOT_YET: ("✗", "Not right yet"),
    GIVEN: ("●", "Predicted or written"),
    UNTRIED: ("·", "Not tried"),
}


class Row(NamedTuple):
    how_far: int
    cells: list[tuple[str, str]]
    """Each one's looks and text."""


def furthest_first(rows: dict[str, Row]) -> list[tuple[str, int]]:
    """Each learner with their place, which owes nothing to their name."""
    ranked = sorted(rows, key=lambda who: (-rows[who].how_far, rows[who].cells))
    return [(who, place) for place, who in enumerate(ranked, 1)]


def overview(marks: Marks) -> dict[str, Row]:
    rows = {}
    for learner in marks.learners:
        scores = {work.lesson: marks.score(work) for work in learner.works}
        cells = [_cell(scores.get(lesson)) for lesson in marks.lessons]
        rows[learner.id] = Row(sum(score.core_right for score in scores.values()), cells)
    return rows


def _cell(score: Score | None) -> tuple[str, str]:
    if not (score and score.core_set):
        return (state := GIVEN if score else UNTRIED), SIGNS[state][0]
    right, asked = score.core_right, score.core_set
    return FIRST if right == asked else NOT_YET if 2 * right < asked else LATER, f"{right}/{asked}"


def lesson_id(lesson: LessonName) -> str:
    return f"lesson-{lesson}" if isinstance(lesson, int) else f"lesson-own{tag(lesson)}"


def question_id(lesson: LessonName, slot: Slot) -> str:
    return f"{lesson_id(lesson)}-q{tag(slot)}"


class LessonWork:
    def __init__(
        self, marks: Marks, lesson: LessonName, names: Names, with_answers: bool = True
    ) -> None:
        """Without answers it gives no right answer or truth, for a class that is still thinking."""
        self.lesson, self.id, self.with_answers = lesson, lesson_id(lesson), with_answers
        self.title, self._names = marks.titles.get(lesson) or untitled(lesson), names
        self.works = {
            one.id: work for one in marks.learners for work in one.works if work.lesson == lesson
        }
        self._desk = [one for one in marks.desk if one.lesson == lesson]
        self.absent = [one.id for one in marks.learners if one.id not in self.works]
        self.tries = [one for work in self.works.values() for one in work.tries]
        were_set = {learner: work.questions() for learner, work in self.works.items()}
        # The longest list leads, since a copy may lack a question.
        longest_first = sorted(were_set.values(), key=len, reverse=True)
        answers: dict[Slot, dict[str, tuple[Answer, bool]]]
        answers = {slot: {} for questions in longest_first for slot in questions}
        for learner, questions in were_set.items():
            for slot, (answer, is_optional) in questions.items():
                answers[slot][learner] = marks.worded(self.works[learner], answer), is_optional
        self.questions = [ClassQuestion(question_id(lesson, at), it) for at, it in answers.items()]
        self.marked = [one for one in self.questions if one.is_marked]
        self.judged = [it for it in self.marked if not it.is_stretch and it.tried >= _FEWEST_JUDGED]
        self.core: dict[str, list[bool]] = {who: [] for who in self.works}
        """For each learner, whether each core question is done."""
        met: Counter[str] = Counter()
        for one in self.questions:
            met[one.number] += 1
            one.number += str(met[one.number])
            for who in one.core_for:
                self.core[who].append(one.states[who] in DONE)
        self.finished = [all(core) for core in self.core.values() if core]

    def of_kind(self, kind: str) -> list[ClassQuestion]:
        return [one for one in self.questions if one.kind == kind]

    def to_teach_again(self) -> list[ClassQuestion]:
        """By the rule that the page states."""
        found = [
            one
            for one in self.judged
            if 4 * len(one.stuck) >= one.tried
            or any(3 * len(who) >= one.tried for who in one.misconceptions.values())
        ]
        return sorted(found, key=lambda one: -len(one.stuck) / one.tried)

    @cached_property
    def practice(self) -> dict[str, str]:
        """For each who has practiced, how many were right of those tried."""
        each = {who: work.practice_standings for who, work in self.works.items()}
        return {
            who: f"{it['first'] + it['after-help']}/{it.total()}" for who, it in each.items() if it
        }

    def rows(self) -> dict[str, Row]:
        rows = {}
        for who, core in self.core.items():
            states = (one.states.get(who, "") for one in self.questions)
            cells = [(state, state and SIGNS[state][0]) for state in states]
            cells.append(("total", f"{sum(core)}/{len(core)}"))
            cells += [("total", self.practice.get(who, ""))] * bool(self.practice)
            rows[who] = Row(sum(core), cells)
        return rows

    @cached_property
    def pools(self) -> list[Pooled]:
        return pooled(self.id, self.works, self._names, self._desk)

    @property
    def has_pooling_card(self) -> bool:
        """Its box tells. One that shows an earlier lesson's results does not count."""
        boxes = (key for one in self.tries for key in one if kind_of(key) == "codes")
        return any(not key.startswith("codes-lesson_") for key in boxes)

    def guesses(self, version: Version) -> Guesses:
        truth = (version.key.truth or _UNKNOWN) if self.with_answers else Truth(None)
        if self.with_answers and truth.value is None:
            gaps = (one.gap for one in self.pools if one.about.estimates == version.asked.question)
            estimates = (Truth(gap, _ESTIMATED, "This class") for gap in gaps if gap is not None)
            truth = next(estimates, truth)
        return Guesses(version, truth)

    def truth_of(self, prediction: str) -> Truth | None:
        """A number, if the whole class was asked to predict the same one."""
        guesses = (it for it in self.questions if it.asked.question == prediction)
        truths = [it.key.truth for guess in guesses for it in guess.versions if it.key.truth]
        is_known = self.with_answers and len({truth.value for truth in truths}) == 1
        return truths[0] if is_known and isinstance(truths[0].value, int | float) else None

    def is_the_lessons(self, text: str) -> bool:
        """Any text comes from a learner's file. What two of them were given is the lesson's."""
        return self._readers[text] > 1

    @cached_property
    def _readers(self) -> Counter[str]:
        readers = Counter(work.asks.title for work in self.works.values())
        readers.update({one.lesson_title: 2 for one in self._desk})  # The teacher's site gave it.
        for question in self.questions:
            readers.update({words: len(who) for words, who in question.misconceptions.items()})
            for one in question.versions:
                texts = {one.asked.title, one.asked.prompt, *one.form.options.values()}
                texts |= {*one.key.replies.values(), one.key.truth.source if one.key.truth else ""}
                readers.update(dict.fromkeys(texts, len(one.attempts)))
        return readers
