"""Which of pawlab's marked questions belong to which lesson, now and as first released."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pawlab.course.catalog import by_lesson, retired_from
from pawlab.exercises.question import Marked, Question
from pawlab.teacher.marking.released import RELEASED
from pawlab.teacher.marking.work import Work
from pawlab.workbook.page import LessonName


class Syllabus(NamedTuple):
    lesson_of: Mapping[str, int]
    """Every question that a learner may have answered, in the order of the marks."""
    asked: Mapping[int, frozenset[str]]
    """By lesson, the questions that get a row even without an answer."""

    def our_lessons(self, work: Work) -> frozenset[LessonName]:
        """A teacher's own lesson may happen to have one of our numbers."""
        numbers = work.lessons & self.asked.keys()
        borrowed = {self.lesson_of.get(name) for name in work.answers.keys() - work.own}
        is_empty = not work.answers and not work.practice
        if is_empty or (borrowed and not work.has_workbook):
            return frozenset(numbers)
        return frozenset(numbers & borrowed)


class Syllabuses(NamedTuple):
    current: Syllabus
    released: Syllabus
    stretch: frozenset[str]
    """The optional ones among our questions."""

    def of(self, has_workbook: bool) -> Syllabus:
        """The released lessons kept no workbook, and every later one does."""
        return self.current if has_workbook else self.released


def syllabuses() -> Syllabuses:
    asked = {lesson: _marked(questions) for lesson, questions in by_lesson().items()}
    now = _lesson_of(
        {lesson: names + _marked(retired_from(lesson)) for lesson, names in asked.items()}
    )
    then = _lesson_of(RELEASED)
    every = (one for n, some in by_lesson().items() for one in (*some, *retired_from(n)))
    stretch = frozenset(question.name for question in every if question.stretch)
    return Syllabuses(_syllabus(asked, now, then), _syllabus(RELEASED, then, now), stretch)


def _syllabus(
    asked: Mapping[int, Iterable[str]], lesson_of: dict[str, int], others: dict[str, int]
) -> Syllabus:
    known = lesson_of | {name: lesson for name, lesson in others.items() if name not in lesson_of}
    return Syllabus(known, {lesson: frozenset(names) for lesson, names in asked.items()})


def _marked(questions: list[Question]) -> list[str]:
    return [question.name for question in questions if isinstance(question, Marked)]


def _lesson_of(names: Mapping[int, Iterable[str]]) -> dict[str, int]:
    return {name: lesson for lesson, some in names.items() for name in some}
