"""How much practice a learner has done, from the workbook's documents alone."""

from collections.abc import Mapping
from typing import NamedTuple

from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import Progress

DOCUMENTS = ("practice", "homework")


class Tally(NamedTuple):
    tried: int = 0
    done: int = 0
    wanted: int = 0
    """How many were set as homework, or 0."""

    @property
    def is_complete(self) -> bool:
        return self.done >= max(self.wanted, 1)

    def __str__(self) -> str:
        if not self.wanted:
            return f"{self.done:,} right of {self.tried:,} tried"
        extra = f", and {self.done - self.wanted:,} more" * (self.done > self.wanted)
        return f"{min(self.done, self.wanted)} of {self.wanted} done{extra}"


def tallies(documents: Mapping[str, Fields]) -> dict[LessonName, Tally]:
    """For each lesson that was practiced. An answer copied from the solution is not done."""
    found: dict[LessonName, Tally] = {}
    for key, fields in documents.items():
        tried, done, wanted = found.get(fields["lesson"], Tally())
        if kind_of(key) == "homework":
            wanted = fields["wanted"]
        else:
            progress = Progress.of(fields)
            tried += bool(progress.attempts)
            done += progress.best == "right" and not fields["was_shown"]
        found[fields["lesson"]] = Tally(tried, done, wanted)
    return dict(sorted(found.items(), key=lambda pair: f"{pair[0]:>3}"))
