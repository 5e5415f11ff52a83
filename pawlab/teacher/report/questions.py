"""A class's work on one question, which need not have been asked of everyone alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pawlab.exercises.asked import Asked, Form, Key
from pawlab.teacher.marking.answers import UNSAVED, Answer
from pawlab.workbook.documents import key_for, tag
from pawlab.workbook.progress import Attempt, Progress

FIRST, LATER, NOT_YET, GIVEN, UNTRIED = "first", "later", "not-yet", "given", "untried"
DONE = (FIRST, LATER, GIVEN)


class Reply(NamedTuple):
    """One learner, on one question."""

    state: str
    progress: Progress
    is_optional: bool
    is_first_known: bool = True

    @classmethod
    def of(cls, answer: Answer, is_optional: bool) -> "Reply":
        progress = answer.progress
        if not answer.asked.is_marked:
            return cls(GIVEN if progress.attempts else UNTRIED, progress, is_optional)
        if answer.result != "right":
            return cls(UNTRIED if answer.result == "blank" else NOT_YET, progress, is_optional)
        first = next(one.result for one in progress.attempts if one.result != "unreadable")
        state = FIRST if first == "right" else LATER
        return cls(state, progress, is_optional, first != UNSAVED.result)


@dataclass
class Version:
    """One prompt with one right answer, and what those who were asked it gave."""

    id: str
    asked: Asked
    attempts: dict[str, list[Attempt]] = field(default_factory=dict)
    """By learner."""

    @property
    def form(self) -> Form:
        return self.asked.form or Form()

    @property
    def key(self) -> Key:
        return self.asked.key or Key()


class ClassQuestion:
    def __init__(self, id: str, answers: Mapping[str, tuple[Answer, bool]]) -> None:
        """From everyone who was set it, with whether it was optional for them."""
        self.id = id
        self.replies = {learner: Reply.of(*pair) for learner, pair in answers.items()}
        self.versions = _versions(id, {who: answer for who, (answer, _) in answers.items()})
        """The commonest first."""
        self.asked = self.versions[0].asked
        self.is_marked, self.kind = self.asked.is_marked, self.asked.kind
        self.is_stretch = all(reply.is_optional for reply in self.replies.values())
        self.counts = Counter(reply.state for reply in self.replies.values())
        self.tried = len(self.replies) - self.counts[UNTRIED]
        self.right = self.counts[FIRST] + self.counts[LATER]
        self.number = ""
        """Such as 2 for Exercise 2, P1 for a prediction, W1 for writing and S1 for stretch."""

    @property
    def document(self) -> str:
        return key_for("prediction" if self.kind == "prediction" else "answer", self.asked.question)

    @cached_property
    def misconceptions(self) -> dict[str, list[str]]:
        return who_showed({who: reply.progress.attempts for who, reply in self.replies.items()})

    def cards_reply(self, misconception: str) -> str:
        """Empty unless everyone who showed it was told the same."""
        told = {
            version.key.replies.get(one.misconception_id or "", "")
            for version in self.versions
            for attempts in version.attempts.values()
            for one in attempts
            if one.misconception == misconception
        }
        return told.pop() if len(told) == 1 else ""


def who_showed(attempts: Mapping[str, Sequence[Attempt]]) -> dict[str, list[str]]:
    """Each misconception, the commonest first."""
    met: dict[str, list[str]] = {}
    for learner, some in attempts.items():
        for words in {one.misconception for one in some if one.misconception}:
            met.setdefault(words, []).append(learner)
    return dict(sorted(met.items(), key=lambda pair: (-len(pair[1]), pair[0])))


def _versions(id: str, answers: Mapping[str, Answer]) -> list[Version]:
    given: list[tuple[str, Asked, Sequence[Attempt]]] = []
    for learner, answer in answers.items():
        if answer.asked.is_marked and answer.askings:
            given += [(learner, asked, [attempt]) for asked, attempt in answer.pairs]
        else:
            # The first guess counts, and the latest writing.
            is_guess = answer.asked.kind == "prediction" and answer.askings
            asked = answer.askings[0] if is_guess else answer.asked
            given.append((learner, asked, answer.progress.attempts))
    found: dict[object, Version] = {}
    by_prompt: dict[str, Version] = {}
    # Work that says less, as an unanswered card's does, joins a version that says more.
    for learner, asked, attempts in sorted(given, key=lambda it: (not it[1].key, not it[1].prompt)):
        version = None if asked.key else by_prompt.get(asked.prompt)
        if version is None and found and not (asked.prompt or attempts):
            continue  # A question that a cell makes has no prompt until that cell runs.
        if version is None:
            identity = _identity(asked)
            if (version := found.get(identity)) is None:
                version = found[identity] = Version(f"{id}-v{tag(identity)}", asked)
        by_prompt.setdefault(asked.prompt, version)
        version.attempts.setdefault(learner, []).extend(attempts)
    return sorted(found.values(), key=lambda one: (-len(one.attempts), one.asked.prompt, one.id))


def _identity(asked: Asked) -> object:
    options, key = (asked.form or Form()).options, asked.key or Key()
    return asked.prompt, *sorted(options.items()), key.answer, key.truth and key.truth.value
