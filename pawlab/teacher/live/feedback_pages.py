"""One learner's page in a live class, as they and the teacher get it, and her comments on it."""

import asyncio
import base64
import re
from urllib.parse import quote

from pawlab.support.errors import FileError, OptionError
from pawlab.support.shapes import fits
from pawlab.support.words import counted
from pawlab.teacher.live.handler import Guarded, Served
from pawlab.teacher.live.room import unreadable
from pawlab.teacher.live.teacher_pages import ForTeacher
from pawlab.teacher.marking.comment_reading import read_lines
from pawlab.teacher.marking.comment_sheet import attached
from pawlab.teacher.marking.comments import comment_text, score_text
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.pieces import pieces_of
from pawlab.teacher.marking.work import LearnerWork, document_of
from pawlab.teacher.report.learner import learner_page, part_id, teachers_view
from pawlab.teacher.report.lesson_work import lesson_id
from pawlab.teacher.report.over_time import Link
from pawlab.workbook import kinds
from pawlab.workbook.comments import Comment
from pawlab.workbook.documents import shape_of, tag
from pawlab.workbook.syncing.protocol import RefusalError

LONGEST_COMMENT = 5000

_SITE = re.compile(r"https?://[!-~]{1,300}/")


class OwnPage(Guarded):
    """For the learner whose key is given."""

    async def post(self) -> None:
        served, asked = self.served, self.asked()
        number = served.room.reader_of_page(asked).number
        marks = await served.feed.marks()
        learner = _learner(marks, str(number))
        link = _link(served, asked["site"]) if fits(asked, {"site": _SITE}) else None
        feedback = served.room.comments.feedback([learner])
        self.answer({"html": await asyncio.to_thread(learner_page, marks, learner, feedback, link)})


class View(ForTeacher):
    async def get(self, what: str, id: str) -> None:
        """The whole page, or the parts that its script swaps in."""
        served, argument = self.served, self.get_query_argument
        learner = _learner(await served.feed.marks(), id)
        number, room = int(learner.id), served.room
        revisions = room.changes[number], room.comments.revisions.get(number)
        if (version := tag((room.run, revisions))) == argument("since", ""):
            self.answer({"version": version})
            return
        feedback, link = room.comments.feedback([learner]), _link(served, "../")
        html, parts = await asyncio.to_thread(teachers_view, learner, feedback, link)
        if what == "learner":
            self.finish(html.encode(errors="replace"))
        else:
            entry = _entry(learner, argument("lesson", ""), argument("document", ""))
            self.answer({"version": version, "parts": parts, "entry": entry})


class Commenting(ForTeacher):
    async def post(self) -> None:
        asked, marks = self.asked(), await self.served.feed.marks()
        if fits(asked, {"file": str, "name": str}):
            self.answer({"news": await self._take_sheet(marks, asked["file"], asked["name"])})
            return
        if not fits(asked, shape_of(kinds.Comment) | {"learner": str}):
            raise unreadable()
        learner = _learner(marks, asked["learner"])
        comment = Comment._make(comment_text(asked[name]) for name in Comment._fields)
        if len(comment.text) > LONGEST_COMMENT:
            raise RefusalError(400, "size", f"A comment may have {LONGEST_COMMENT:,} characters.")
        try:
            comment = comment._replace(score=score_text(comment.score))
        except OptionError as error:
            raise RefusalError(400, "score", str(error)) from None
        self._keep([(int(learner.id), comment)])
        self.answer({})

    async def _take_sheet(self, marks: Marks, encoded: str, name: str) -> str:
        """Only what she has typed in it since it was downloaded."""
        try:
            lines = await asyncio.to_thread(read_lines, base64.b64decode(encoded), name)
        except (FileError, ValueError) as error:
            raise RefusalError(400, "file", str(error)) from None
        typed = [line for line in lines if line.is_edited]
        feedback, had = attached(marks, typed), {line.ref.said for line in typed if line.ref}
        taken: dict[tuple[int, str, str], Comment] = {}
        for id, comments in feedback.by_learner.items():
            here = {(it.lesson, it.piece): it for it in self.served.room.comments.of(int(id))}
            for one in comments:
                other = here.get(at := (one.lesson, one.piece))
                if other and tag((other.text, other.score)) not in had:
                    # She has written on this piece in both places.
                    more = "" if one.text in other.text else f"\n{one.text}"
                    text, score = (other.text + more).strip(), one.score or other.score
                    one = one._replace(text=text, score=score)
                here[at] = taken[int(id), *at] = one
        self._keep([(number, comment) for (number, *_), comment in taken.items()])
        left = f" No work here fits {counted(len(feedback.strays), 'more', 'more')}."
        return f"Sent {counted(len(taken), 'comment')} from {name}.{left * bool(feedback.strays)}"

    def _keep(self, comments: list[tuple[int, Comment]]) -> None:
        for number in {number for number, _ in comments}:
            self.served.room.register.numbered(number)  # They may have been deleted meanwhile.
        try:
            self.served.room.comments.keep(comments)
        except FileError as error:
            raise RefusalError(503, "disk", str(error)) from None


def _learner(marks: Marks, id: str) -> LearnerWork:
    if learner := next((one for one in marks.learners if one.id == id), None):
        return learner
    raise RefusalError(404, "nobody", "That learner is not in the class, or has been removed.")


def _link(served: Served, site: str) -> Link:
    page = f"{site}notebooks/index.html?step=practice&path="
    return {one.lesson: page + quote(one.path) for one in served.feed.offered}.get


def _entry(learner: LearnerWork, lesson: str, document: str) -> str:
    """The id of the part for an answer that the report names by its document."""
    works = (work for work in learner.works if lesson_id(work.lesson) == lesson)
    for piece in (piece for work in works for piece in pieces_of(work)):
        if piece.answer and document_of(piece.answer.asked) == document:
            return part_id(piece.lesson, piece.id)
    return ""
