"""A class's work on a quiz, in which each learner has their own numbers and one try."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pawlab.exercises.asked import Asked
from pawlab.teacher.marking.answers import FIRST, NOT_YET, UNTRIED, Answer
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.questions import ClassQuestion

EMPTY, WAITING = "empty", "waiting"
"""Handed in with no answer, and typed but not handed in."""
HANDED_IN = (FIRST, NOT_YET, EMPTY)


class Own(NamedTuple):
    """One learner's question, as they handed it in."""

    state: str
    prompt: str
    picture: str
    typed: str
    right_answer: str
    misconception: str


class QuizQuestion(ClassQuestion):
    def __init__(self, id: str, answers: Mapping[str, tuple[Answer, bool]]) -> None:
        super().__init__(id, answers)
        self.number = "Q"
        self.tried = sum(self.counts[state] for state in HANDED_IN)
        self.stuck = [who for who, state in self.states.items() if state in (NOT_YET, EMPTY)]

    @staticmethod
    def state_of(answer: Answer) -> str:
        if not answer.attempts:
            return WAITING if answer.is_waiting else UNTRIED
        return EMPTY if answer.standing == UNTRIED else answer.standing

    @property
    def is_often_missed(self) -> bool:
        """With no second try, more are wrong than in a lesson."""
        return 2 * len(self.stuck) >= self.tried

    def each(self) -> list[tuple[Own, str]]:
        """With whose it is. The wrong ones come first, in an order that owes nothing to names."""
        found = [(self._own(who), who) for who, it in self.answers.items() if it.attempts]
        return sorted(found, key=lambda pair: (pair[0].state == FIRST, pair[0]))

    def example(self, names: Names) -> Own:
        """The commonest version, with no learner's answer."""
        every = self.asked, *(it.asked for it in self.answers.values())
        text = names.as_shown([(it.prompt, _picture(it)) for it in every])
        alike = [it for it in every if (it.prompt, _picture(it)) == text]
        return Own("", *text, "", _right_answer(max(alike, key=lambda it: bool(it.key))), "")

    def _own(self, who: str) -> Own:
        asked, typed, _, misconception, *_ = self.answers[who].attempts[0]
        answers = asked.in_words(typed), _right_answer(asked), misconception or ""
        return Own(self.states[who], asked.prompt, _picture(asked), *answers)


def quiz_cell(answers: Iterable[Answer]) -> tuple[str, str]:
    """One learner's quiz as a cell's looks and text. Nothing is marked until it is handed in."""
    if not (states := list(map(QuizQuestion.state_of, answers))):
        return "", ""
    if not any(state in HANDED_IN for state in states):
        typed = states.count(WAITING)
        return (WAITING, f"{typed} typed") if typed else (UNTRIED, "not in")
    return looks_of(states.count(FIRST), len(states)), f"{states.count(FIRST)}/{len(states)}"


def looks_of(right: int, asked: int) -> str:
    return FIRST if right == asked else NOT_YET if 2 * right < asked else "some"


def _picture(asked: Asked) -> str:
    return asked.quiz.picture if asked.quiz else ""


def _right_answer(asked: Asked) -> str:
    return asked.in_words(asked.key.answer) if asked.key else ""
