"""A class's work on one question, which need not have been asked of everyone alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pawlab.exercises.asked import Asked, Form, Key
from pawlab.teacher.marking.answers import HELPED, NOT_YET, SHOWN, UNSAVED, UNTRIED, Answer, Given
from pawlab.teacher.marking.work import document_of
from pawlab.workbook.documents import tag

_UNEXPLAINED = {
    "wrong": "Other wrong answers",
    "almost": "Almost right",
    "error": "Code that did not run",
    "unreadable": "Could not be read",
}


class Item(NamedTuple):
    """One text, and everyone who gave it."""

    id: str
    """It changes with the text, so that what a teacher has chosen to show cannot be edited."""
    who: list[str]
    typed: str
    misconception: str = ""
    result: str = ""


class Version:
    """One prompt with one right answer, and what those who were asked it gave."""

    def __init__(self, id: str, asked: Asked) -> None:
        self.id, self.asked = id, asked
        self.form, self.key = asked.form or Form(), asked.key or Key()
        self.attempts: dict[str, list[Given]] = {}
        """By learner."""

    @cached_property
    def right_answer(self) -> str:
        """With no key, there is only what was marked right."""
        if self.key.answer or self.asked.kind == "coding":
            return self.key.answer
        attempts = (one for some in self.attempts.values() for one in some)
        right = Counter(one.answer for one in attempts if one.result == "right" and one.answer)
        return min(right, key=lambda text: (-right[text], text), default="")

    @cached_property
    def first_choices(self) -> Counter[str]:
        return Counter(some[0].answer for some in self.attempts.values() if some)

    @cached_property
    def wrongs(self) -> list[Item]:
        """The commonest first. A learner counts once for each text."""
        given: dict[tuple[str, str, str], dict[str, None]] = {}
        for learner, attempts in self.attempts.items():
            for one in attempts:
                if one.result in _UNEXPLAINED and one.answer:
                    key = one.answer, one.misconception or "", one.result
                    given.setdefault(key, {})[learner] = None
        found = [Item(f"{self.id}-w{tag(key)}", list(who), *key) for key, who in given.items()]
        return sorted(found, key=lambda wrong: (-len(wrong.who), wrong.typed, wrong.id))

    def misconceptions(self) -> Iterator[tuple[str, str, list[str], list[Item], set[str]]]:
        """Each with an id, who showed it, what they typed, and whose text was not saved."""
        for idea, who in _who_showed(self.attempts).items():
            wrongs = [one for one in self.wrongs if one.misconception == idea]
            unquoted = set(who).difference(*(one.who for one in wrongs))
            yield idea, f"{self.id}-m{tag(idea)}", who, wrongs, unquoted

    def unexplained(self) -> Iterator[tuple[str, str, list[Item]]]:
        """The other wrong answers by their result, with a heading and an id."""
        for result, heading in _UNEXPLAINED.items():
            if some := [it for it in self.wrongs if it.result == result and not it.misconception]:
                yield heading, f"{self.id}-{result}", some

    @cached_property
    def writings(self) -> list[Item]:
        """As they stand now. They are shuffled afresh for each, so that a place names nobody."""
        latest = [(who, some[-1].answer) for who, some in self.attempts.items() if some]
        latest.sort(key=lambda pair: tag((self.id, pair[0])))
        return [Item(f"{self.id}-a{tag((who, it))}", [who], it.strip()) for who, it in latest]


class ClassQuestion:
    def __init__(self, id: str, answers: Mapping[str, tuple[Answer, bool]]) -> None:
        """From everyone who was set it, with whether it was optional for them."""
        self.id, self.answers = id, {who: answer for who, (answer, _) in answers.items()}
        self.states = {who: self.state_of(answer) for who, answer in self.answers.items()}
        self.core_for = [who for who, (_, is_optional) in answers.items() if not is_optional]
        self.versions = _versions(id, self.answers)
        """The commonest first."""
        self.asked, self.is_stretch = self.versions[0].asked, not self.core_for
        self.is_marked, self.kind = self.asked.is_marked, self.asked.kind
        self.counts = Counter(self.states.values())
        self.tried = len(answers) - self.counts[UNTRIED]
        self.stuck = [who for who, state in self.states.items() if state == NOT_YET]
        self.misconceptions = _who_showed({who: it.attempts for who, it in self.answers.items()})
        self.document = document_of(self.asked)
        self.number = "S" * self.is_stretch if self.is_marked else self.kind[0].upper()
        """P for a prediction, W for writing and S for stretch. Its lesson adds the count."""

    @staticmethod
    def state_of(answer: Answer) -> str:
        return answer.standing

    @property
    def unsolved(self) -> int:
        """How many are not right, or were right only after the solution."""
        return len(self.stuck) + self.counts[SHOWN]

    @property
    def is_often_missed(self) -> bool:
        return 4 * self.unsolved >= self.tried

    def having(self, state: str) -> list[str]:
        return [who for who, its in self.states.items() if its == state]

    def posed_by(self, items: Iterable[str]) -> Version | None:
        """The version that one of these items asks for, with nobody's answer."""
        start = f"{self.id}-ask"
        tags = [item.removeprefix(start) for item in items if item.startswith(start)]
        named = (one for one in self.versions if tag(one.asked.prompt) in tags)
        return next(named, self.versions[0]) if tags else None

    def mended(self, learners: list[str]) -> tuple[int, int]:
        """How many then got it right by themselves, and how many after the solution."""
        others = [self.states[who] for who in learners if not self.answers[who].has_ended_right]
        return len(learners) - len(others), others.count(SHOWN)

    def bar(self, states: Iterable[str]) -> Iterator[tuple[str, float, float]]:
        """Each state with its start and length, in percent."""
        left = 0.0
        for state in filter(self.counts.get, states):
            yield state, left, (width := 100 * self.counts[state] / len(self.states))
            left += width

    def asides(self) -> tuple[int, int, int]:
        """How many took a hint, opened the solution, and have a first try that was not saved."""
        answers = self.answers.values()
        unsaved = sum(it.standing == HELPED and _first(it) == UNSAVED.result for it in answers)
        return sum(it.hints > 0 for it in answers), sum(it.solution_seen for it in answers), unsaved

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


def _first(answer: Answer) -> str:
    return next(one.result for one in answer.attempts if one.result != "unreadable")


def _who_showed(attempts: Mapping[str, Sequence[Given]]) -> dict[str, list[str]]:
    """Each misconception, the commonest first."""
    met: dict[str, list[str]] = {}
    for learner, some in attempts.items():
        for words in {one.misconception for one in some if one.misconception}:
            met.setdefault(words, []).append(learner)
    return dict(sorted(met.items(), key=lambda pair: (-len(pair[1]), pair[0])))


def _versions(id: str, answers: Mapping[str, Answer]) -> list[Version]:
    given: list[tuple[str, Asked, Sequence[Given]]] = []
    for learner, answer in answers.items():
        each = [(learner, attempt.asked, [attempt]) for attempt in answer.attempts]
        given += each or [(learner, answer.asked, [])]
    found: dict[object, Version] = {}
    by_prompt: dict[object, Version] = {}
    # Work that says less, as an unanswered card's does, joins a version that says more.
    for learner, asked, attempts in sorted(given, key=lambda it: (not it[1].key, not it[1].prompt)):
        text = (asked.prompt, asked.quiz.picture) if asked.quiz else asked.prompt
        version = None if asked.key else by_prompt.get(text)
        if version is None and found and not (asked.prompt or attempts):
            continue  # A question that a cell makes has no prompt until that cell runs.
        if version is None:
            options, key = (asked.form or Form()).options, asked.key or Key()
            truth = key.truth and key.truth.value
            identity = text, *sorted(options.items()), key.answer, truth
            if (version := found.get(identity)) is None:
                version = found[identity] = Version(f"{id}-v{tag(identity)}", asked)
        by_prompt.setdefault(text, version)
        version.attempts.setdefault(learner, []).extend(attempts)
    return sorted(found.values(), key=_commonest_first)


def _commonest_first(one: Version) -> tuple[object, ...]:
    """A quiz's example is one that has been handed in, since only that has its right answer."""
    return bool(one.asked.quiz and not one.asked.key), -len(one.attempts), one.asked.prompt, one.id
