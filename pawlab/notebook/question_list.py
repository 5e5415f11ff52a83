"""What the open lesson asks, whether or not its cells have run, by its notebook's code."""

import ast
import contextlib
from collections.abc import Sequence
from pathlib import Path

from pawlab.course.folders import LessonFolder, read_notebook
from pawlab.course.listing import find_question, installed_course
from pawlab.course.outline import code_of, mentions_in, question_at, started_in
from pawlab.exercises.asked import Asked
from pawlab.exercises.question import Question
from pawlab.support.errors import FileError, OptionError
from pawlab.support.hosts import beside_the_notebook
from pawlab.support.notebooks import request, shell
from pawlab.workbook import kinds
from pawlab.workbook.documents import tag
from pawlab.workbook.lesson_list import LessonList
from pawlab.workbook.page import LessonName, Page, lesson_folder

_NAMES_OF_THE_FILE = ("__vsc_ipynb_file__", "__session__")
_MOST_READ = 100


class QuestionList:
    """It comes from the notebook's own code where that is known, or else from its folder's."""

    def __init__(self, folder: LessonFolder | None = None) -> None:
        self.folder = folder
        self.code: tuple[str, ...] | None = None
        self.is_from_the_page = False
        """A page knows what was handed out, which a file that has been worked in does not."""
        self.known: dict[str, Question] = {}
        """Those that a cell has made, so that they are found by name too."""
        self.met: dict[str, Question] = {}
        """Those that a cell has asked."""

    def find(self, name: object, seed: int) -> Question:
        return find_question(name, self._of_the_folder(seed) | self.known)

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
        mentions = mentions_in(self.code or ())
        outline = tag([it.name or ast.dump(it.expression or ast.Pass()) for it in mentions])
        if self.code is None:
            earlier = {it.question: it for it in map(Asked.read, answers_on(page))}
            has_work = earlier or self.met or page.documents("practice", "homework")
            # A teacher's own notebook may happen to have one of our numbers.
            named = whole if not has_work or whole.keys() & {*earlier, *self.met} else {}
        else:
            # What only running the code shows is known for as long as the code asks the same.
            stored, named = LessonList.on(page), self._mentioned(self.code, page.seed)
            is_same = stored and stored.outline == outline
            earlier = {it.question: it for it in stored.questions} if stored and is_same else {}
        questions = named | earlier | {name: it for name, it in named.items() if it.prompt}
        questions |= {name: Asked.of(question) for name, question in self.met.items()}
        folder = self.folder if whole.keys() & questions.keys() or not whole else None
        return LessonList(
            folder.heading if folder else "",
            [one._replace(key=None) for one in questions.values()],
            [name for name in whole if name not in questions] if folder else [],
            outline,
        )

    def _of_the_folder(self, seed: int) -> dict[str, Question]:
        return self.folder.questions(seed) if self.folder else {}

    def _mentioned(self, code: tuple[str, ...], seed: int) -> dict[str, Asked]:
        found: dict[str, Asked] = {}
        near, variables = self._of_the_folder(seed) | self.known, getattr(shell(), "user_ns", {})
        for name, defined, expression in mentions_in(code):
            question = None if name else question_at(expression, variables)
            question = question or (self.known if expression else near).get(name)
            if name and not (question or defined):
                with contextlib.suppress(OptionError):  # Its own cell will say so.
                    question = find_question(name, near)
            if asked := Asked.of(question) if question else defined:
                found.setdefault(asked.question, asked)
        return found


def answers_on(page: Page) -> list[kinds.Answer]:
    return sorted(page.all_of(kinds.Answer).values(), key=lambda it: it["place"])


def own_code(lesson: LessonName, first_cell: str) -> tuple[str, ...] | None:
    """From its file, since no kernel is told it. None unless it is plain which file that is."""
    if not request():
        return None
    here = beside_the_notebook("")
    named = [here / Path(str(shell().user_ns.get(name, ""))).name for name in _NAMES_OF_THE_FILE]
    found = _starting(lesson, [path for path in named if path.suffix == ".ipynb"])
    if not found and len(beside := list(here.glob("*.ipynb"))) <= _MOST_READ:
        found = _starting(lesson, beside)
        found = [code for code in found if first_cell.strip() in map(str.strip, code)] or found
    asked = {tuple(mention.name for mention in mentions_in(code)) for code in found}
    return found[0] if len(asked) == 1 else None


def part_of(code: Sequence[str], lesson: LessonName) -> tuple[str, ...]:
    """A notebook's cells if it starts this lesson, but for any part that starts another."""
    starts = [started_in([cell]) for cell in code]
    current, part = next((it for it in starts if it is not None), None), []
    for cell, started in zip(code, starts, strict=True):
        current = current if started is None else started
        key = None if current is None else installed_course().key_of(current)
        part += [cell] * (key is not None and lesson_folder(key) == lesson_folder(lesson))
    return tuple(part)


def _starting(lesson: LessonName, paths: list[Path]) -> list[tuple[str, ...]]:
    found = []
    for path in paths:
        with contextlib.suppress(FileError):
            found.append(part_of(code_of(read_notebook(path)), lesson))
    return list(filter(None, found))
