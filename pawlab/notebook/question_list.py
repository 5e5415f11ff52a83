"""What the open lesson asks, whether or not its cells have run, by its notebook's code."""

import ast
import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pawlab.course.folders import LessonFolder, read_notebook
from pawlab.course.listing import find_question, installed_course
from pawlab.course.outline import code_of, mentions_in, questions_at, quizzes_in, started_in
from pawlab.course.table_questions import FROM_A_TABLE
from pawlab.course.table_rules import TableRules, names_a_table, rules_in, table_cell
from pawlab.exercises.asked import Asked
from pawlab.exercises.question import Question
from pawlab.support.errors import FileError, OptionError
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.notebooks import request, shell
from pawlab.support.words import tidy
from pawlab.workbook import kinds
from pawlab.workbook.documents import tag
from pawlab.workbook.lesson_list import NO_OUTLINE, LessonList
from pawlab.workbook.page import LessonName, Page, lesson_folder

if TYPE_CHECKING:
    from pawlab.course.quiz import Quiz

_NAMES_OF_THE_FILE = ("__vsc_ipynb_file__", "__session__")
_MOST_READ = 100


class _Made(NamedTuple):
    """The lesson's table, once a cell has made it."""

    rules: TableRules
    cell: str
    written: TableRules | None
    """What the notebook's code said then."""


class QuestionList:
    """It comes from the notebook's own code where that is known, or else from its folder's."""

    def __init__(self, folder: LessonFolder | None = None, first_cell: str = "") -> None:
        self.folder, self.first_cell = folder, first_cell
        self.code: tuple[str, ...] | None = None
        self.is_from_the_page = False
        """A page knows what was handed out, which a file that has been worked in does not."""
        self.known: dict[str, Question] = {}
        """Those that a cell has made, so that they are found by name too."""
        self.met: dict[str, Question] = {}
        """Those that a cell has asked."""
        self.quizzes: dict[str, Quiz] = {}
        """Those that a cell has shown."""
        self._table: _Made | None = None

    def table_rules(self) -> TableRules | None:
        rules = self._table.rules if self._table else self._written_rules()
        return rules and rules.beside(self.folder.usual_rules if self.folder else None)

    def note_table(self, rules: TableRules, source: str, cell: str) -> None:
        """A table that a cell has made, which may or may not be the lesson's."""
        code = self._cells()
        if names_a_table(source) or any(map(names_a_table, code)):
            is_the_lessons = names_a_table(source)
        elif source in code:
            is_the_lessons = source == table_cell(code)
        else:
            is_the_lessons = not self._table or (bool(cell) and cell == self._table.cell)
        if is_the_lessons:
            self._table = _Made(rules, cell, self._written_rules())

    def keep_table_of(self, earlier: "QuestionList") -> None:
        """It outlasts the lesson's first cell, unless its own has been changed since."""
        if earlier._table and earlier._table.written == self._written_rules():
            self._table = earlier._table

    def _written_rules(self) -> TableRules | None:
        return rules_in(self._cells()) or rules_in(self.folder.code if self.folder else ())

    def _cells(self) -> tuple[str, ...]:
        if not (self.folder and self.is_from_the_page and self.code):
            return self.code or (self.folder.code if self.folder else ())
        # A page tells of a changed cell twice, as it was handed out and as it has been typed.
        return tuple(sorted(self.code, key=self.folder.learners_code.__contains__))

    def find(self, name: object, seed: int) -> Question:
        near = self._of_the_folder(seed) | self.known
        refusals = self.folder.refusals(seed, self.table_rules()) if self.folder else {}
        if (key := tidy(str(name)).replace(" ", "_")) in refusals.keys() - near.keys():
            raise OptionError(refusals[key])
        return find_question(name, near)

    def as_now(self, question: Question, seed: int) -> Question:
        """Itself, unless it was made for other rules than the table has now."""
        if question not in FROM_A_TABLE:
            return question
        return self._of_the_folder(seed).get(question.name, question)

    def is_from_the_folder(self, question: Question, seed: int) -> bool:
        return self._of_the_folder(seed).get(question.name) is question

    def is_cut(self, question: Question, seed: int) -> bool:
        if question.name in self.met:
            return False
        code = self.code
        if code is None and (folder := self.folder):
            # A teacher's copy may have lost a question that its props still name.
            is_its_own = not folder.is_installed or question.name in self._of_the_folder(seed)
            code = folder.code if is_its_own else None
        mentions = mentions_in(code or ())
        return code is not None and all(one.name not in ("", question.name) for one in mentions)

    def listed(self, page: Page) -> LessonList:
        whole = self._mentioned(self.folder.code if self.folder else (), page.seed)
        mentions, stored = mentions_in(self.code or ()), LessonList.on(page)
        names = [it.name or ast.dump(it.expression or ast.Pass()) for it in mentions]
        outline = tag([*names, *quizzes_in(self.code or ())])
        earlier = {it.question: it for it in stored.questions} if stored else {}
        asked_by = dict(stored.asked_by) if stored else {}
        if self.code is None:
            answered = {it.question: it for it in map(Asked.read, answers_on(page))}
            has_work = answered or self.met or page.documents("practice", "homework")
            # A teacher's own notebook may happen to have one of our numbers.
            named = whole if not has_work or whole.keys() & {*answered, *self.met} else {}
        else:
            answered, named = {}, self._mentioned(self.code, page.seed)
        # This notebook takes over from any that it shares a question with, as a newer edition
        # does. A homework or a second part shares none, and its questions stay.
        taken = ({asked_by.get(name) for name in named} - {None, outline}) | {NO_OUTLINE}
        earlier = answered | {n: it for n, it in earlier.items() if asked_by.get(n) not in taken}
        asked_by = {name: by for name, by in asked_by.items() if by not in taken}
        asked_by |= dict.fromkeys(named, outline)
        questions = named | earlier | {name: it for name, it in named.items() if it.prompt}
        met = {name: self.as_now(question, page.seed) for name, question in self.met.items()}
        questions |= {name: Asked.of(question) for name, question in met.items()}
        questions = self._with_quizzes(questions, named, page.seed)
        folder = self.folder if whole.keys() & questions.keys() or not whole else None
        return LessonList(
            folder.heading if folder else "",
            [one._replace(key=None) for one in questions.values()],
            [name for name in whole if name not in questions] if folder else [],
            outline,
            asked_by,
        )

    def _with_quizzes(
        self, questions: dict[str, Asked], named: dict[str, Asked], seed: int
    ) -> dict[str, Asked]:
        """A quiz that has been made shorter no longer asks the rest."""
        drawn = [it.asked() for quiz in self.quizzes.values() for it in quiz.questions(seed)]
        kept = {
            name: it
            for name, it in questions.items()
            if name in named or not (it.quiz and it.quiz.name in self.quizzes)
        }
        return kept | {it.question: it for it in drawn}

    def _of_the_folder(self, seed: int) -> dict[str, Question]:
        return self.folder.questions(seed, self.table_rules()) if self.folder else {}

    def _mentioned(self, code: tuple[str, ...], seed: int) -> dict[str, Asked]:
        found: dict[str, Asked] = {}
        near, variables = self._of_the_folder(seed) | self.known, getattr(shell(), "user_ns", {})
        for name, defined, expression, is_sure in mentions_in(code):
            made = [] if name else questions_at(expression, variables)
            if question := (self.known if expression else near).get(name):
                made = [question]
            elif name and not defined:
                with contextlib.suppress(OptionError):  # Its own cell will say so.
                    made = [self.find(name, seed)]
            for asked in filter(None, [*map(Asked.of, made), defined] * is_sure):
                found.setdefault(asked.question, asked)
        for lessons, count in quizzes_in(code):
            from pawlab.course.quiz import not_yet_drawn

            found |= {it.question: it for it in not_yet_drawn(lessons, count)}
        return found


def answers_on(page: Page) -> list[kinds.Answer]:
    return sorted(page.all_of(kinds.Answer).values(), key=lambda it: it["place"])


def own_code(lesson: LessonName, first_cell: str) -> tuple[str, ...] | None:
    """From its file, since no kernel is told it. None unless it is plain which file that is."""
    if not request():
        return None
    here = beside_the_notebook("")
    named = [here / Path(str(shell().user_ns.get(name, ""))).name for name in _NAMES_OF_THE_FILE]
    found = list(filter(None, (part_of(_code_in(path), lesson) for path in named)))
    if not found and len(paths := list(here.glob("*.ipynb"))) <= _MOST_READ:
        beside = [part_of(_code_in(path), lesson) for path in paths]
        found = [code for code in beside if first_cell.strip() in map(str.strip, code)]
        found = found or [it for it in beside if started_in(it) is not None and mentions_in(it)]
    asked = {tuple(mention.name for mention in mentions_in(code)) for code in found}
    return found[0] if len(asked) == 1 else None


def part_of(code: Sequence[str], lesson: LessonName) -> tuple[str, ...]:
    """A notebook's cells, but for any part that starts another lesson."""
    starts = [started_in([cell]) for cell in code]
    current, part = next((it for it in starts if it is not None), lesson), []
    for cell, started in zip(code, starts, strict=True):
        current = current if started is None else started
        part += [cell] * (
            lesson_folder(installed_course().key_of(current)) == lesson_folder(lesson)
        )
    return tuple(part)


def _code_in(path: Path) -> list[str]:
    with contextlib.suppress(FileError):
        return code_of(read_notebook(path)) if path.suffix == ".ipynb" else []
    return []
