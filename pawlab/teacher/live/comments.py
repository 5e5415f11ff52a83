"""The teacher's comments in a live class. Only she writes them, and each goes to one learner."""

from collections.abc import Iterable

from pawlab.teacher.live.database import Database
from pawlab.teacher.live.workbooks import Workbooks
from pawlab.teacher.marking.comments import Feedback
from pawlab.teacher.marking.work import LearnerWork
from pawlab.workbook.comments import Comment
from pawlab.workbook.documents import Fields

_COLUMNS = ", ".join(Comment._fields)


class Comments:
    def __init__(self, database: Database, workbooks: Workbooks) -> None:
        self._database, self._workbooks = database, workbooks
        self.revisions: dict[int, int] = {}
        """Of each learner whose comments have changed since the server started."""

    def of(self, learner: int) -> list[Comment]:
        query = f"SELECT {_COLUMNS} FROM comments WHERE learner = ? ORDER BY rowid"
        return list(map(Comment._make, self._database.run(query, learner)))

    def pieces_in(self, lesson: str) -> list[str]:
        """Each that has a comment, after its learner's number."""
        query = "SELECT learner || ' ' || piece FROM comments WHERE lesson = ? ORDER BY 1"
        return [piece for (piece,) in self._database.run(query, lesson)]

    def feedback(self, learners: Iterable[LearnerWork]) -> Feedback:
        return Feedback({one.id: self.of(int(one.id)) for one in learners})

    def keep(self, comments: Iterable[tuple[int, Comment]]) -> None:
        """Each takes the place of any other on its piece. One that says nothing is deleted."""
        with self._database.changing():
            for learner, one in comments:
                if one.text or one.score:
                    insert = f"REPLACE INTO comments (learner, {_COLUMNS}) VALUES (?,?,?,?,?,?,?,?)"
                    self._database.run(insert, learner, *one)
                else:
                    delete = "DELETE FROM comments WHERE learner = ? AND lesson = ? AND piece = ?"
                    self._database.run(delete, learner, one.lesson, one.piece)
                self.revisions[learner] = self._workbooks.next_revision()

    def news(self, learner: int, since: int) -> Fields:
        """For a reply: all of theirs, if any has changed since a revision."""
        if self.revisions.get(learner, 0) <= since:
            return {}
        return {"comments": [one._asdict() for one in self.of(learner)]}
