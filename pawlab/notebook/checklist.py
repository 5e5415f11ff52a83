"""What is done in a lesson, and what is not."""

import re
from operator import attrgetter
from typing import NamedTuple

from pawlab.exercises.asked import Asked
from pawlab.notebook.exercises import unmarked_values
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.question_list import answers_on
from pawlab.support.words import counted
from pawlab.workbook import kinds
from pawlab.workbook.effort import own_moves
from pawlab.workbook.page import Page
from pawlab.workbook.progress import DOCUMENTS, Progress, tallies

_ENTERS = re.compile(r"(?m)^(\w+ = )?pawlab\.enter\(")


class Line(NamedTuple):
    title: str
    status: str
    is_done: bool
    is_begun: bool
    is_optional: bool
    question: Asked | None = None
    is_settled: bool = False
    """Done, or its solution has been opened."""

    @property
    def is_open_quiz(self) -> bool:
        return bool(self.question and self.question.kind == "quiz" and not self.is_done)


def checklist(lesson: OpenLesson) -> list[Line]:
    """The lesson's questions, any other that was answered, practice, and a tournament's entry."""
    page = lesson.page
    listed = {one.question: one for one in lesson.questions.listed(page).questions}
    work: dict[str, list[Line]] = {}
    earlier: dict[str, list[Line]] = {}  # It may be the later answer, if a table has changed back.
    typed: dict[str, list[Progress]] = {}
    for fields in reversed(answers_on(page)):
        asked, progress = Asked.read(fields), Progress.of(fields)
        if asked.quiz:
            typed.setdefault(asked.question, []).append(progress)
        elif asked.question in listed or progress.attempts:
            now = listed.setdefault(asked.question, asked._replace(stretch=True))
            line = _line(asked._replace(title=now.title, stretch=now.stretch), progress)
            is_as_now = now.prompt in ("", asked.prompt)
            before = ", before it changed" * (line.is_done and not is_as_now)
            (work if is_as_now else earlier).setdefault(asked.question, []).append(
                line._replace(status=line.status + before)
            )
    lines = [
        max(
            [*work.get(name, ()), *earlier.get(name, ())] or [_line(asked, Progress())],
            key=attrgetter("is_done", "is_begun"),
        )
        for name, asked in listed.items()
        if not asked.quiz
    ]
    quizzes: dict[str, list[Progress]] = {}
    for name, asked in listed.items():
        if asked.quiz:
            furthest = max(typed.get(name, [Progress()]), key=lambda it: (it.count, it.draft))
            quizzes.setdefault(asked.quiz.name, []).append(furthest)
    lines += [_quiz_line(name, answers) for name, answers in quizzes.items()]
    for of, it in tallies(page.documents(*DOCUMENTS)).items():
        if it.wanted or it.tried:
            from pawlab.course.practice import heading_of

            title = f"Practice for {heading_of(of)}"
            lines.append(Line(title, str(it), it.is_complete, bool(it.tried), not it.wanted))
    entered = next(iter(page.all_of(kinds.Bot).values()), None)
    if entered or any(map(_ENTERS.search, lesson.questions.code or ())):
        status = f"entered as {entered['name']}" if entered else "not entered"
        lines.append(Line("Your entry", status, bool(entered), bool(entered), False))
    return lines


def _line(asked: Asked, progress: Progress) -> Line:
    if asked.is_marked:
        is_done = progress.best == "right"
        unchecked = progress.draft and not is_done
        status = "right" if is_done else "typed, but not checked" if unchecked else "not right yet"
    else:
        is_done = bool(unmarked_values(progress, asked.kind == "written"))
        status = "kept" if is_done else "typed, but not kept"
    is_begun = bool(progress.attempts or progress.draft)
    if not is_begun:
        status = "optional" if asked.stretch else "not tried"
    is_settled = is_done or progress.solution_seen
    return Line(asked.title, status, is_done, is_begun, asked.stretch, asked, is_settled)


def quiz_line_name(quiz: str) -> str:
    return f"quiz {quiz}"


def _quiz_line(name: str, answers: list[Progress]) -> Line:
    """One for the whole quiz, which is done once it is handed in, whatever its marks."""
    is_done = all(it.attempts for it in answers)
    begun = sum(bool(it.attempts or it.draft.strip()) for it in answers)
    status = f"{begun} of {len(answers)} answered, but not handed in" if begun else "not tried"
    if is_done:
        right = sum(it.attempts[0].result == "right" for it in answers)
        status = f"handed in, with {right} of {len(answers)} right"
    asked = Asked(quiz_line_name(name), "quiz", "Quiz", "", False)
    return Line(asked.title, status, is_done, bool(begun), False, asked, is_done)


def games_played(page: Page) -> str:
    """A sentence, or nothing for a lesson with no board."""
    tables = page.all_of(kinds.Table).values()
    played = sum(map(bool, (moves for table in tables for moves in own_moves(table))))
    games = counted(played, "game") if played else "no game yet"
    return f"Your work holds {games}." if tables else ""
