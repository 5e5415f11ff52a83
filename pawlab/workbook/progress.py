"""What a learner has done on one question."""

from typing import NamedTuple

from pawlab.exercises.question import KEPT, RESULTS
from pawlab.support.shapes import fits
from pawlab.workbook.documents import Fields

_MOST_KEPT = 100
_BEST_FIRST = (KEPT, *RESULTS)


class Attempt(NamedTuple):
    answer: str
    """As it was typed; for a function, its source."""
    result: str
    misconception: str | None = None
    """In the words that the learner was shown."""
    misconception_id: str | None = None


class Progress(NamedTuple):
    attempts: tuple[Attempt, ...] = ()
    count: int = 0  # type: ignore[assignment]
    """Of all attempts, since a very long list of them is thinned."""
    hints: int = 0
    solution_seen: bool = False
    draft: str = ""
    """What is in the box, and has not been checked."""

    @classmethod
    def of(cls, fields: Fields | None) -> "Progress":
        if fields is None:
            return cls()
        attempts = map(_attempt, fields["attempts"])
        return cls(tuple(attempts), *(fields[key] for key in cls._fields[1:]))

    def fields(self) -> Fields:
        return self._asdict() | {"attempts": list(map(_fields, self.attempts))}

    @property
    def latest(self) -> Attempt:
        return self.attempts[-1] if self.attempts else Attempt("", "blank")

    @property
    def best(self) -> str:
        return min((one.result for one in self.attempts), key=_BEST_FIRST.index, default="blank")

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


def _attempt(fields: Fields) -> Attempt:
    id = fields["misconception_id"] if fits(fields, {"misconception_id": str}) else None
    return Attempt(fields["answer"], fields["result"], fields["misconception"], id)


def _fields(attempt: Attempt) -> Fields:
    return {name: it for name, it in attempt._asdict().items() if it or name != "misconception_id"}
