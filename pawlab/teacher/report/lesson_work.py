"""A class's work on one lesson, gathered question by question."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from html import escape
from typing import NamedTuple

from pawlab.course.catalog import by_lesson, of_lesson, retired_from
from pawlab.exercises.asked import UNMARKED_KINDS
from pawlab.exercises.question import KEPT, Question
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.work import Answer, Response, Work
from pawlab.teacher.report.contents import lesson_id
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.prose import prose
from pawlab.workbook.documents import key_for, tag
from pawlab.workbook.page import LessonName
from pawlab.workbook.progress import Attempt

FIRST, LATER, NOT_YET, GIVEN, UNTRIED = "first", "later", "not-yet", "given", "untried"
DONE = (FIRST, LATER, GIVEN)

_NO_PROMPT = ("", "Your prediction.")


class Reply(NamedTuple):
    """One learner, on one question."""

    state: str
    attempts: tuple[Attempt, ...]
    answer: Answer
    is_first_known: bool = True


@dataclass
class Asked:
    id: str
    name: str
    kind: str
    title: str
    prompt: str
    is_stretch: bool
    ours: Question | None
    replies: dict[str, Reply] = field(default_factory=dict)
    """By learner, for everyone who was set it."""
    number: str = ""
    """Such as 2 for Exercise 2, P1 for a prediction, W1 for writing and S1 for stretch."""

    @property
    def is_marked(self) -> bool:
        return self.kind not in UNMARKED_KINDS

    @property
    def document(self) -> str:
        return key_for("prediction" if self.kind == "prediction" else "answer", self.name)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(reply.state for reply in self.replies.values())

    @property
    def tried(self) -> int:
        return len(self.replies) - self.counts[UNTRIED]

    @property
    def right(self) -> int:
        return self.counts[FIRST] + self.counts[LATER]

    @cached_property
    def misconceptions(self) -> dict[str, list[str]]:
        """Who showed each, the commonest first."""
        met: dict[str, list[str]] = {}
        for learner, reply in self.replies.items():
            for text in reply.answer.misconceptions:
                met.setdefault(text, []).append(learner)
        return dict(sorted(met.items(), key=lambda pair: (-len(pair[1]), pair[0])))


class LessonWork:
    def __init__(self, marks: Marks, lesson: LessonName, names: Names) -> None:
        self.lesson, self.id, self.names = lesson, lesson_id(lesson), names
        self.learners = [one.id for one in marks.learners]
        self.works = {
            one.id: one.lessons[lesson] for one in marks.learners if lesson in one.lessons
        }
        self._set = {learner: _set_for(work, marks) for learner, work in self.works.items()}
        self._is_released = not any(work.has_workbook for work in self.works.values())
        mine = {q.name for q in of_lesson(lesson)}
        self.is_ours = any(
            name in mine and name not in self.works[learner].own
            for learner, names_set in self._set.items()
            for name in names_set
        )
        self.questions = [self._asked(name) for name in self._in_order()]
        _number(self.questions)

    def words(self, asked: Asked, text: str) -> str:
        """The course's own text is about its own characters, so no name in it is hidden."""
        return escape(text) if asked.ours else self.names.text(text)

    def heading(self, asked: Asked) -> str:
        badge = ' <span class="badge">Stretch</span>' * asked.is_stretch
        title = self.words(asked, asked.title)
        return f'<h4><span class="number">{asked.number}</span> <span>{title}</span>{badge}</h4>'

    def prompt(self, asked: Asked) -> str:
        html = prose(asked.prompt, escape if asked.ours else self.names.text)
        return f'<div class="prose">{html}</div>'

    def _in_order(self) -> list[str]:
        # The longest list leads, since a teacher's lesson is known only from the work on it.
        lists = sorted(self._set.values(), key=len, reverse=True)
        met = dict.fromkeys(name for names in lists for name in names)
        is_current = self.is_ours and not self._is_released
        ours = [q.name for q in of_lesson(self.lesson) if is_current and q.name in met]
        return [*ours, *(name for name in met if name not in ours)]

    def _asked(self, name: str) -> Asked:
        found = [work.responses[name] for work in self.works.values() if name in work.responses]
        # By a vote, so that one learner who edits a question does not change it for the class.
        votes = Counter((it.kind, it.title, it.prompt, it.stretch) for it in found)
        kind, title, prompt, is_stretch = max(
            votes,
            key=lambda about: (bool(about[1]), votes[about]),
            default=("marked", "", "", False),
        )
        if ours := self._our_question(name, prompt):
            kind, title, prompt, is_stretch = _kind(ours), ours.title, ours.prompt, ours.stretch
            if self._is_released or ours not in of_lesson(self.lesson):
                # These learners did not meet it under today's number.
                title = re.sub(r"^Exercise \d+: ", "", title)
        title = title or name.replace("_", " ").capitalize()
        asked = Asked(f"{self.id}-q{tag(name)}", name, kind, title, prompt, is_stretch, ours)
        for learner, work in self.works.items():
            # An unmarked question of a teacher's is in no list until its cell has run.
            if name in self._set[learner] or not (ours or asked.is_marked):
                reply = _marked if asked.is_marked else _unmarked
                asked.replies[learner] = reply(work.responses.get(name), work.answers.get(name))
        return asked

    def _our_question(self, name: str, prompt: str) -> Question | None:
        """A teacher's question may happen to have the name of one of ours."""
        question = _catalog().get(name)
        if question is None or any(name in work.own for work in self.works.values()):
            return None
        is_at_home = self.is_ours and question in of_lesson(self.lesson)
        return question if is_at_home or prompt in (*_NO_PROMPT, question.prompt) else None


def _number(questions: list[Asked]) -> None:
    met: Counter[str] = Counter()
    for asked in questions:
        letter = "S" * asked.is_stretch if asked.is_marked else asked.kind[0].upper()
        met[letter] += 1
        asked.number = f"{letter}{met[letter]}"


def _set_for(work: Work, marks: Marks) -> dict[str, None]:
    """The names of the questions that a learner was set, of every kind."""
    marked = [name for _, name in marks.questions(work)]
    lesson = of_lesson(work.lesson) if work.has_workbook else []
    is_ours = any(q.name in marked and q.name not in work.own for q in lesson)
    unmarked = [q.name for q in lesson if is_ours and _kind(q) in UNMARKED_KINDS]
    return dict.fromkeys([*work.responses, *marked, *unmarked])


def _marked(response: Response | None, answer: Answer | None) -> Reply:
    answer, attempts = answer or Answer(), response.attempts if response else ()
    if answer.result != "right":
        return Reply(UNTRIED if answer.result == "blank" else NOT_YET, attempts, answer)
    if not (response and response.is_whole):
        is_first = answer.attempts <= 1
        return Reply(FIRST if is_first else LATER, attempts, answer, is_first)
    judged = (one.result for one in attempts if one.result != "unreadable")
    return Reply(FIRST if next(judged, "") == "right" else LATER, attempts, answer)


def _unmarked(response: Response | None, _: Answer | None) -> Reply:
    kept = tuple(one for one in response.attempts if one.result == KEPT) if response else ()
    return Reply(GIVEN if kept else UNTRIED, kept, Answer())


def _kind(question: Question) -> str:
    return type(question).__name__.lower()


@cache
def _catalog() -> dict[str, Question]:
    lessons = by_lesson().items()
    return {q.name: q for number, asked in lessons for q in (*asked, *retired_from(number))}
