"""A class's work on one lesson, question by question, and the tables of who is how far."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from pawlab.exercises.kinds.unmarked import Truth
from pawlab.teacher.marking.answers import (
    FIRST,
    GIVEN,
    HELPED,
    NOT_YET,
    RIGHT,
    SHOWN,
    STANDINGS,
    UNTRIED,
    Answer,
    Slot,
)
from pawlab.teacher.marking.marks import Marks, Score
from pawlab.teacher.marking.work import Work
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.pools import Pooled, pooled
from pawlab.teacher.report.predictions import Guesses
from pawlab.teacher.report.questions import ClassQuestion, Version
from pawlab.teacher.report.quizzes import EMPTY, WAITING, QuizQuestion, looks_of, quiz_cell
from pawlab.workbook.documents import kind_of, tag
from pawlab.workbook.lesson_list import untitled
from pawlab.workbook.page import LessonName

_FEWEST_JUDGED = 3
_UNKNOWN = Truth(None, "This prediction has no truth, so pawlab does not know how it turns out.")
_ESTIMATED = "Nobody knows the truth. This is the gap between the class's two groups."


_SIGNS = {FIRST: "✓", HELPED: "↻", SHOWN: "S", NOT_YET: "✗", GIVEN: "●", UNTRIED: "·"}
SIGNS = {state: (sign, STANDINGS[state].capitalize()) for state, sign in _SIGNS.items()}
SIGNS |= {EMPTY: ("–", "Left empty"), WAITING: ("…", "Typed, and not handed in")}


class Row(NamedTuple):
    how_far: int
    cells: list[tuple[str, str]]
    """Each one's looks and text."""


def furthest_first(rows: dict[str, Row]) -> list[tuple[str, int]]:
    """Each learner with their place, which owes nothing to their name."""
    at_first = {who: sum(looks == FIRST for looks, _ in row.cells) for who, row in rows.items()}
    ranked = sorted(rows, key=lambda who: (-rows[who].how_far, -at_first[who], rows[who].cells))
    return [(who, place) for place, who in enumerate(ranked, 1)]


def overview(marks: Marks) -> dict[str, Row]:
    """Each lesson's cell, and then the core's totals for each way of being right."""
    rows = {}
    for learner in marks.learners:
        scores = {work.lesson: marks.score(work) for work in learner.works}
        cells = {it.lesson: _cell(scores[it.lesson], _quiz_of(it)) for it in learner.works}
        row = [cells.get(lesson, (UNTRIED, _SIGNS[UNTRIED])) for lesson in marks.lessons]
        total = Score(*map(sum, zip(*scores.values(), strict=True)))
        apart = total.core_at_first, total.core_after_help, total.core_after_solution
        row += [("total", str(count)) for count in apart]
        rows[learner.id] = Row(sum(apart[:2]) + total.quiz_right, row)
    return rows


def _cell(score: Score, quiz: tuple[str, str]) -> tuple[str, str]:
    looks, text = quiz[0], quiz[1] and f"Q: {quiz[1]}"
    if not score.core_set:
        return (looks, text) if text else (GIVEN, _SIGNS[GIVEN])
    right = score.core_right - score.core_after_solution
    return looks_of(right, score.core_set), f"{right}/{score.core_set} {text}".strip()


def _quiz_of(work: Work) -> tuple[str, str]:
    return quiz_cell(work.quiz_answers)


def _apart(counts: Counter[str]) -> str:
    """Such as "3✓ 1S of 6"."""
    right = " ".join(f"{counts[state]}{_SIGNS[state]}" for state in RIGHT if counts[state])
    return f"{right or 0} of {counts.total()}" if counts else ""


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
                work = self.works[learner]
                # With no attempt, a quiz's answer would look as if it were not handed in.
                if not (answer.asked.quiz and work.is_removed(answer.asked)):
                    answers[slot][learner] = marks.worded(work, answer), is_optional
        self.questions = [
            (QuizQuestion if all(it.asked.quiz for it, _ in some.values()) else ClassQuestion)(
                question_id(lesson, slot), some
            )
            for slot, some in answers.items()
            if some
        ]
        self.quiz = [one for one in self.questions if isinstance(one, QuizQuestion)]
        self.marked = [one for one in self.questions if one.is_marked]
        self.judged = [it for it in self.marked if not it.is_stretch and it.tried >= _FEWEST_JUDGED]
        self.core: dict[str, list[bool]] = {who: [] for who in self.works}
        """For each learner, whether each core question is done."""
        met: Counter[str] = Counter()
        for one in self.questions:
            met[one.number] += 1
            one.number += str(met[one.number])
            for who in () if one in self.quiz else one.core_for:
                self.core[who].append(one.states[who] in (*RIGHT, GIVEN))
        self.finished = [all(core) for core in self.core.values() if core]
        self.has_core = bool(self.finished) or not self.quiz

    @property
    def signs(self) -> dict[str, tuple[str, str]]:
        """Those that its table can have."""
        if not self.quiz:
            return {state: SIGNS[state] for state in _SIGNS}
        if self.quiz != self.questions:
            return SIGNS
        words = {FIRST: "Right", NOT_YET: "Not right", UNTRIED: "Nothing typed"}
        own = {state: (_SIGNS[state], meaning) for state, meaning in words.items()}
        return own | {state: SIGNS[state] for state in (EMPTY, WAITING)}

    @property
    def handed_in_quiz(self) -> set[str]:
        return {who for one in self.quiz for who, it in one.answers.items() if it.attempts}

    def removed(self, question: ClassQuestion) -> int:
        return sum(work.is_removed(question.asked) for work in self.works.values())

    def of_kind(self, kind: str) -> list[ClassQuestion]:
        return [one for one in self.questions if one.kind == kind]

    def to_teach_again(self) -> list[ClassQuestion]:
        """By the rule that the page states."""
        found = [
            one
            for one in self.judged
            if one.is_often_missed
            or any(3 * len(who) >= one.tried for who in one.misconceptions.values())
        ]
        return sorted(found, key=lambda one: -one.unsolved / one.tried)

    @cached_property
    def practice(self) -> Counter[str]:
        """The whole class's practice questions, by their standing."""
        return sum((work.practice_standings for work in self.works.values()), Counter())

    def rows(self) -> dict[str, Row]:
        rows = {}
        for who, core in self.core.items():
            states = (one.states.get(who, "") for one in self.questions)
            cells = [(state, state and SIGNS[state][0]) for state in states]
            if self.has_core:
                cells.append(("total", f"{sum(core)}/{len(core)}"))
            if self.quiz:
                cells.append(("total", _quiz_of(self.works[who])[1]))
            if self.practice:
                cells.append(("total", _apart(self.works[who].practice_standings)))
            quiz = sum(one.states.get(who) == FIRST for one in self.quiz)
            rows[who] = Row(sum(core) + quiz, cells)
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
