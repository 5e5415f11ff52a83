"""What the open lesson asks, whether or not its cells have run."""

import ast
import contextlib
from collections.abc import Iterator

from pawlab.course.finding import find_question
from pawlab.course.folders import LessonFolder
from pawlab.course.outline import mentions_in, question_at
from pawlab.exercises.asked import Asked
from pawlab.exercises.question import Question
from pawlab.support.errors import OptionError
from pawlab.support.notebooks import shell
from pawlab.workbook.documents import Fields, tag
from pawlab.workbook.lesson_list import LessonList
from pawlab.workbook.page import Page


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
            earlier = {it.question: it for it in map(Asked.read, _in_order(page))}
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
        for one in self._each_mentioned(code, seed):
            found.setdefault(one.question, one)
        return found

    def _each_mentioned(self, code: tuple[str, ...], seed: int) -> Iterator[Asked]:
        near = self._of_the_folder(seed) | self.known
        for name, defined, expression in mentions_in(code):
            question = (
                question_at(expression, getattr(shell(), "user_ns", {})) if not name else None
            )
            question = question or (self.known if expression else near).get(name)
            if name and not (question or defined):
                with contextlib.suppress(OptionError):  # Its own cell will say so.
                    question = find_question(name, near)
            if found := Asked.of(question) if question else defined:
                yield found


def _in_order(page: Page) -> list[Fields]:
    return sorted(page.documents("answer", "prediction").values(), key=lambda it: it["place"])
