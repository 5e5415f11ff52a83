"""What a learner has done on one question, and how much practice they have done."""

from collections.abc import Mapping
from typing import NamedTuple

from pawlab.exercises.question import KEPT, RESULTS
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, as_kind, of_kind

_MOST_KEPT = 100
_BEST_FIRST = (KEPT, *RESULTS)
_OPTIONAL = kinds.Attempt.__optional_keys__
DOCUMENTS = ("practice", "homework")
"""The kinds that a tally is made from."""


class Attempt(NamedTuple):
    answer: str
    """As it was typed; for a function, its source."""
    result: str
    misconception: str | None = None
    """In the words that the learner was shown."""
    misconception_id: str | None = None
    helped_by: kinds.Help | None = None
    """The most that had been opened when it was made. Older work does not say."""

    @property
    def is_miss(self) -> bool:
        """A typing slip costs nothing."""
        return self.result not in ("right", "unreadable", KEPT)


class Progress(NamedTuple):
    attempts: tuple[Attempt, ...] = ()
    count: int = 0  # type: ignore[assignment]
    """Of all attempts, since a very long list of them is thinned."""
    hints: int = 0
    solution_seen: bool = False
    draft: str = ""
    """What is in the box, and has not been checked."""

    @classmethod
    def of(cls, answer: kinds.Answer | None) -> "Progress":
        if answer is None:
            return cls()
        stored = (as_kind(kinds.Attempt, one) for one in answer["attempts"])
        attempts = tuple(Attempt._make(map(one.get, Attempt._fields)) for one in stored)
        help_taken = answer["hints"], answer["solution_seen"]
        return cls(attempts, answer["count"], *help_taken, answer["draft"])

    def fields(self) -> Fields:
        attempts = [
            {name: it for name, it in one._asdict().items() if it or name not in _OPTIONAL}
            for one in self.attempts
        ]
        return self._asdict() | {"attempts": attempts}

    @property
    def latest(self) -> Attempt:
        return self.attempts[-1] if self.attempts else Attempt("", "blank")

    @property
    def best(self) -> str:
        return min((one.result for one in self.attempts), key=_BEST_FIRST.index, default="blank")

    @property
    def first_right(self) -> int | None:
        """Its place among the attempts."""
        return next((n for n, one in enumerate(self.attempts) if one.result == "right"), None)

    @property
    def help_opened(self) -> kinds.Help:
        return "solution" if self.solution_seen else "hint" if self.hints else "nothing"

    @property
    def kept(self) -> list[str]:
        """A prediction's or a written answer's values, the first one first."""
        return [attempt.answer for attempt in self.attempts if attempt.result == KEPT]

    @property
    def real_tries(self) -> int:
        """Different answers that could be judged."""
        return len({one.answer for one in self.attempts if one.result != "unreadable"})

    @property
    def misconceptions(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (one.misconception for one in self.attempts))))

    @property
    def misconception_ids(self) -> list[str]:
        """One for each of `misconceptions`."""
        ids = {one.misconception: one.misconception_id for one in self.attempts}
        return [ids[words] or "" for words in self.misconceptions]

    def after(self, attempt: Attempt) -> "Progress":
        """The same answer again, as Run All gives it, is not another attempt."""
        if attempt[:2] == self.latest[:2]:
            return self
        if attempt.result != KEPT:
            attempt = attempt._replace(helped_by=self.help_opened)
        attempts = [*self.attempts, attempt]
        if len(attempts) > _MOST_KEPT:
            # The first of each result and misconception stays, so that the marks do not change.
            kinds = [one[1:] for one in attempts]
            del attempts[next((n for n, kind in enumerate(kinds[:-1]) if kind in kinds[:n]), 1)]
        return self._replace(attempts=tuple(attempts), count=self.count + 1)

    @property
    def box(self) -> str:
        """What a card's box shows."""
        return self.draft or self.latest.answer

    def showing(self, text: str) -> "Progress":
        """With this in the box. An answer that was given before is not another attempt."""
        given = next((one for one in self.attempts if one.answer == text), None)
        if given is None:
            return self._replace(draft=text)
        return self.after(given)._replace(count=self.count, draft="")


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


def tallies(documents: Mapping[str, Fields]) -> dict[kinds.Lesson, Tally]:
    """For each lesson that was practiced. An answer copied from the solution is not done."""
    homework = of_kind(kinds.Homework, documents).values()
    found = {one["lesson"]: Tally(wanted=one["wanted"]) for one in homework}
    for one in of_kind(kinds.Practice, documents).values():
        tried, done, wanted = found.get(one["lesson"], Tally())
        done += Progress.of(one).best == "right" and not one["was_shown"]
        found[one["lesson"]] = Tally(tried + bool(one["attempts"]), done, wanted)
    return dict(sorted(found.items(), key=lambda pair: f"{pair[0]:>3}"))
