"""Each piece of a learner's lesson that a teacher can comment on: its answers, and its code."""

from collections.abc import Iterator
from typing import NamedTuple

from pawlab.teacher.marking.answers import GIVEN, Answer, Given, in_lines
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.marking.reading import fullest_practice
from pawlab.teacher.marking.work import Work, lesson_key
from pawlab.workbook import kinds
from pawlab.workbook.comments import Comment, piece_for, stamp_of
from pawlab.workbook.documents import of_kind, tag
from pawlab.workbook.page import lesson_folder
from pawlab.workbook.tries import in_order

LONGEST_SHOWN = 20_000
"""Of a cell's code. A spreadsheet's cell holds little more."""


class Piece(NamedTuple):
    lesson: str
    """The name of its folder."""
    id: str
    name: str
    """As the marks call it."""
    title: str
    answer: Answer | None
    """None for a cell, or for a tournament's entry."""
    code: str = ""
    picture: str = ""
    """In words."""
    is_removed: bool = False
    draft: str = ""
    """What is typed in a quiz that has not been handed in."""

    @property
    def words(self) -> str:
        """What stands now."""
        if self.answer is None:
            return self.code[:LONGEST_SHOWN]
        if self.draft:
            return Given(self.answer.asked, self.draft, "blank", None, None).in_words
        return next((it.in_words for it in reversed(self.answer.attempts) if it.answer), "")

    @property
    def stamp(self) -> str:
        return stamp_of(
            self.draft or ("".join(self.answer.typed[-1:]) if self.answer else self.code)
        )

    @property
    def is_written(self) -> bool:
        return self.answer is not None and self.answer.asked.kind == "written"

    @property
    def mark(self) -> str:
        if self.is_removed:
            return "removed"
        if self.answer is None:
            return "code"
        answer = self.answer
        return answer.asked.kind if answer.standing == GIVEN else answer.standing_in_words

    def has_changed_since(self, comment: Comment) -> bool:
        return comment.stamp != self.stamp and not self.is_removed

    def comment(self, text: str, score: str) -> Comment:
        """On it as it stands."""
        return Comment(self.lesson, self.id, self.title, self.words, self.stamp, text, score)


def pieces_of(work: Work) -> list[Piece]:
    return [*_answers(work), *_practice(work), *_cells(work), *_entry(work)]


def _answers(work: Work) -> Iterator[Piece]:
    folder = lesson_folder(work.lesson)
    for answer, _ in work.questions().values():
        asked = answer.asked
        about = folder, piece_for(asked), asked.question, asked.title, answer
        picture = asked.quiz.picture if asked.quiz else ""
        draft = _draft(work, asked.question) if answer.is_waiting else ""
        yield Piece(*about, picture=picture, is_removed=work.is_removed(asked), draft=draft)


def _draft(work: Work, question: str) -> str:
    copies = (of_kind(kinds.Answer, one).values() for one in (*work.outputs, *work.tries))
    drafts = [it["draft"].strip() for some in copies for it in some if it["question"] == question]
    return in_lines(next(filter(None, reversed(drafts)), ""))[:LONGEST_SHOWN]


def _practice(work: Work) -> Iterator[Piece]:
    documents = of_kind(kinds.Practice, fullest_practice([*work.outputs, *work.tries]))
    for key in sorted(
        documents, key=lambda it: (lesson_key(documents[it]["lesson"]), documents[it]["place"])
    ):
        fields = documents[key]
        if (answer := Answer.read(fields)).is_begun:
            number, asked = fields["place"], answer.asked
            name = one_line(f"practice {fields['lesson']}, question {number}: {asked.question}")
            about = key, name, f"Practice {number}: {asked.title}", answer
            yield Piece(lesson_folder(work.lesson), *about, picture=one_line(fields["picture"]))


def _cells(work: Work) -> Iterator[Piece]:
    """Those that the learner has changed or added."""
    for key, fields in sorted(of_kind(kinds.Cell, dict(in_order(work.tries))).items()):
        source = fields["source"]
        if source.strip() and dict(fields).get("given") != tag(source):
            name = f"code {one_line(key.removeprefix('cell-'), 6)}"
            yield Piece(lesson_folder(work.lesson), key, name, "Your code", None, in_lines(source))


def _entry(work: Work) -> Iterator[Piece]:
    for key, fields in of_kind(kinds.Bot, dict(in_order(work.tries))).items():
        about = key, "entry", "Your entry", None, in_lines(fields["source"])
        yield Piece(lesson_folder(work.lesson), *about)
