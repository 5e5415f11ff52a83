"""Finding the mistakes in a lesson's Python files. This runs them, so it belongs in a kernel."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import installed_course
from pawlab.course.outline import is_for_learners, mentions_in
from pawlab.course.practice import problem_for
from pawlab.drawing.paper import PAPERS
from pawlab.exercises.asked import Key
from pawlab.exercises.question import Marked, Question
from pawlab.lesson.start import props_of
from pawlab.support.errors import OptionError
from pawlab.support.words import did_you_mean
from pawlab.teacher.printing.worksheets import worksheet_page
from pawlab.workbook.records import source_of

_LEARNERS, _DRAWS = 20, 100


class FileChecks:
    def __init__(self, folder: Path) -> None:
        self._lesson = installed_course().placed(LessonFolder.at(folder))
        self.faults: list[str] = []
        self.can_start = False
        for part in (self._questions, self._practice, self._worksheet):
            with self._noting(f"{part.__name__[1:]}.py"):
                part()

    def __repr__(self) -> str:
        return json.dumps([self.can_start, self.faults])

    @contextmanager
    def _noting(self, file: str, line: int = 0) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            self.faults.append(self._lesson.fault(error, file, line))

    def _questions(self) -> None:
        questions = self._lesson.questions()
        self.faults += _unknown_names(self._lesson)
        with self._noting("props.py"):
            props_of(self._lesson)
            self.can_start = True
        # They are the same ones each time, unless their numbers are drawn at random.
        drawn = (self._lesson.questions(seed).values() for seed in range(_LEARNERS))
        for question in dict.fromkeys(one for each in (questions.values(), *drawn) for one in each):
            with self._noting(Path(question.made_at.file).name, question.made_at.line):
                _try(question)

    def _practice(self) -> None:
        for number in range(1, len(self._lesson.practice_kinds) + 1):
            with self._noting("practice.py"):
                for seed in range(_DRAWS):
                    problem_for(self._lesson, seed, number)

    def _worksheet(self) -> None:
        for paper in PAPERS.values() if self._lesson.module("worksheet") else ():
            worksheet_page(self._lesson, paper, key=True)


def _try(question: Question) -> None:
    Key.of(question)
    if not isinstance(question, Marked):
        return
    if (verdict := question.mark(question.right_answer)).result != "right":
        raise OptionError(f"{question.name} does not take its own answer. {verdict.message}")
    for mistake, answer in question.wrong_answers:
        if question.mark(answer).result == "right":
            raise OptionError(
                f"The mistake “{mistake.misconception}” is the right answer of {question.name}."
            )


def _unknown_names(lesson: LessonFolder) -> Iterator[str]:
    known = {*lesson.questions(), *(it.name for it in mentions_in(lesson.code) if it.defined)}
    for number, cell in enumerate(lesson.notebook["cells"], 1):
        source = source_of(cell) if cell["cell_type"] == "code" and is_for_learners(cell) else ""
        for name in sorted({it.name for it in mentions_in((source,))} - known - {""}):
            line = source[: max(source.casefold().find(name), 0)].count("\n") + 1
            yield (
                f"{lesson.notebook_path}, cell {number}, line {line}: questions.py has no question "
                f"called {name!r} in its QUESTIONS{did_you_mean(name, known)}."
            )
