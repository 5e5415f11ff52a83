"""A quiz's questions. Everyone has the same kinds in the same order, with their own numbers."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pawlab.course.listing import installed_course
from pawlab.course.practice import Sources, in_turn, key_of, problem_for
from pawlab.exercises.asked import Asked, InQuiz
from pawlab.exercises.kinds.number import Chance, Number
from pawlab.exercises.practice.problem import Problem
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import tidy
from pawlab.workbook.documents import tag
from pawlab.workbook.page import LessonName, lesson_name

NOT_AN_EXAM = "This is not an exam: it shows you and your teacher what to practice next."

_MOST_QUESTIONS, _MOST_REDRAWS = 50, 20


class QuizQuestion(NamedTuple):
    place: InQuiz
    problem: Problem

    def asked(self, with_key: bool = False) -> Asked:
        asked = Asked.of(self.problem.question, with_key)
        name, title = _name_and_title(self.place)
        return asked._replace(
            question=name, title=f"{title}: {asked.title}", stretch=False, quiz=self.place
        )


class Quiz(NamedTuple):
    sources: Sources
    length: int

    @property
    def name(self) -> str:
        return _name_for([key_of(it) for it in self.sources])

    def questions(self, seed: int, purpose: str = "quiz") -> list[QuizQuestion]:
        found: dict[object, QuizQuestion] = {}
        for number in range(1, self.length + 1):
            source, turn = in_turn(self.sources, number)
            # A kind with few numbers to draw from may give the same question twice.
            for again in range(_MOST_REDRAWS):
                problem = problem_for(source, seed, turn, f"{purpose} {self.name} {again}")
                if (text := (problem.question.prompt, problem.figure.description)) not in found:
                    break
            about = key_of(source), problem.question.name, problem.figure.description
            question = QuizQuestion(InQuiz(self.name, number, *about), problem)
            found[number if text in found else text] = question
        return list(found.values())


def length_of(count: object, called: str = "count") -> int:
    return whole_number(called, count, 1, _MOST_QUESTIONS)


def not_yet_drawn(lessons: Sequence[object], count: object) -> Iterator[Asked]:
    """As far as a notebook's code tells, which needs no lesson's practice to be loaded."""
    with suppress(OptionError):  # Its own cell will say so.
        name = _name_for([installed_course().key_of(lesson_name(it)) for it in lessons])
        for number in range(1, length_of(count) + 1):
            question, title = _name_and_title(place := InQuiz(name, number, "", "", ""))
            yield Asked(question, "number", title, "", False, quiz=place)


def how_to_answer(question: Number) -> str:
    """With one try, nobody can be told afterwards that they rounded too far."""
    sign = "; a percentage needs its %" * isinstance(question, Chance)
    return f"(exact, or {max(3, question.digits)} digits{sign})"


def _name_for(keys: Sequence[LessonName]) -> str:
    """The length is left out, so that a teacher can add questions to one that is begun."""
    return tag(list(dict.fromkeys(tidy(str(it)) for it in keys)))[:4]


def _name_and_title(place: InQuiz) -> tuple[str, str]:
    return f"quiz_{place.number}_{place.name}", f"Quiz {place.number}"
