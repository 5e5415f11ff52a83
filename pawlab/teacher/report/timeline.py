"""One learner's marked questions in order of time, and what became of each misconception."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from pawlab.course.installed import lessons_folder
from pawlab.exercises.asked import Asked
from pawlab.exercises.question import id_for
from pawlab.teacher.marking.answers import FIRST, NOT_YET, RIGHT, UNTRIED, Answer, Given
from pawlab.teacher.marking.work import LearnerWork, Work, lesson_key
from pawlab.workbook.lesson_list import place_in
from pawlab.workbook.page import LessonName

Source = Literal["lesson", "practice", "quiz"]
Fate = Literal["back", "still", "untested", "gone"]
FATES: tuple[Fate, ...] = ("back", "still", "untested", "gone")
"""The most pressing first."""
Ids = frozenset[str]
"""All that one misconception goes by."""

SAME_MISTAKES = "same_mistakes.toml"


class Moment(NamedTuple):
    time: int
    """In milliseconds since 1970. Work with no times takes that of the work taught before it."""
    place: int
    """In teaching order."""


class Met(NamedTuple):
    """A question, and the learner's attempts at it."""

    about: LessonName
    """The lesson whose idea it tests."""
    source: Source
    answer: Answer
    picture: str = ""
    """In words."""
    where: str = ""
    """The title of the lesson that it was asked in."""
    moments: tuple[Moment, ...] = ()
    """One for each attempt."""

    @property
    def asked(self) -> Asked:
        return self.answer.asked

    @property
    def is_dated(self) -> bool:
        return all(one.time for one in self.answer.attempts)

    @property
    def standing(self) -> str:
        """A question that was left empty in a quiz was not right."""
        return self.answer.standing if self.answer.standing in RIGHT else NOT_YET

    @property
    def is_right_at_first(self) -> bool:
        return self.standing == FIRST

    @property
    def seen_answer(self) -> str:
        """The right one, unless the learner still has it to find."""
        is_seen = self.asked.quiz or self.answer.solution_seen or self.answer.has_ended_right
        return self.asked.key.answer if self.asked.key and is_seen else ""


class Sign(NamedTuple):
    """A question that showed a misconception, or that could have and was right at first."""

    moment: Moment
    met: Met
    slip: Given | None


class Trail(NamedTuple):
    """A misconception, from the question that first showed it."""

    ids: Ids
    signs: Sequence[Sign]

    @property
    def slips(self) -> list[tuple[Met, Given]]:
        return [(one.met, one.slip) for one in self.signs if one.slip]

    @property
    def fate(self) -> Fate:
        if not self.signs[-1].slip:
            return "gone"
        if not all(one.slip for one in self.signs):
            return "back"
        return "still" if self.signs[0].moment < self.signs[-1].moment else "untested"


def teaching_order(title: str, lesson: LessonName) -> tuple[tuple[str, int], str]:
    return place_in(title) or ("~", 0), lesson_key(lesson)


def timeline(learner: LearnerWork) -> list[Met]:
    """By their first attempts."""
    found: list[Met] = []
    latest = place = 0
    for work in sorted(learner.works, key=lambda it: teaching_order(it.asks.title, it.lesson)):
        quizzes: dict[str, Moment] = {}
        for met in _attempted(work):
            moments = []
            for time in (one.time for one in met.answer.attempts):
                latest, place = max(latest, time), place + 1
                moments.append(Moment(time or latest, place))
            if quiz := met.asked.quiz:
                # It is handed in whole, so none of its answers is later than another.
                moments[0] = quizzes.setdefault(quiz.name, moments[0])
            found.append(met._replace(where=work.asks.title, moments=tuple(moments)))
    return sorted(found, key=lambda one: one.moments[0])


def _attempted(work: Work) -> Iterator[Met]:
    for answer in work.answers.values():
        if (quiz := answer.asked.quiz) and answer.attempts:
            yield Met(quiz.lesson, "quiz", answer, quiz.picture)
        elif answer.standing in (*RIGHT, NOT_YET):
            yield Met(work.lesson, "lesson", answer)
    for it in work.practiced:
        if it.answer.standing != UNTRIED:
            yield Met(it.drawn_from, "practice", it.answer, it.picture)


def trails(questions: Sequence[Met]) -> list[Trail]:
    """The most pressing first, and then the most recently shown."""
    kinds, found = _kinds_of_slip(questions), []
    every: dict[Ids, list[Sign]] = {}
    for met in questions:
        for ids, sign in _signs_in(met, kinds).items():
            every.setdefault(ids, []).append(sign)
    for ids, signs in every.items():
        signs.sort(key=lambda one: one.moment)
        slipped = [one.moment for one in signs if one.slip]
        # A right answer says nothing if another in the same quiz shows it.
        kept = [it for it in signs if it.slip or slipped[0] < it.moment not in slipped]
        found.append((slipped[-1], Trail(ids, kept)))
    found.sort(key=lambda pair: pair[0], reverse=True)
    return sorted((trail for _, trail in found), key=lambda one: FATES.index(one.fate))


def _signs_in(met: Met, kinds: Mapping[str, Ids]) -> dict[Ids, Sign]:
    attempts, signs = list(zip(met.moments, met.answer.attempts, strict=True)), {}
    if met.is_right_at_first:
        at, key = next((at, it.asked.key) for at, it in attempts if it.result == "right")
        avoided = key.replies if key else {}
        signs = {kinds[id]: Sign(at, met, None) for id in avoided if id in kinds}
    slips = ((kinds[id], at, it) for at, it in attempts if (id := it.misconception_id))
    return signs | {ids: Sign(at, met, slip) for ids, at, slip in slips}


def _kinds_of_slip(questions: Sequence[Met]) -> dict[str, Ids]:
    """Of those that were shown, by each id. Two with the same words are one, whoever wrote them."""
    attempts = (one for met in questions for one in met.answer.attempts)
    kinds: dict[str, Ids] = {}
    for words, id in dict.fromkeys((it.misconception, it.misconception_id) for it in attempts):
        if words and id:
            names = {id, id_for(words), *same_mistakes().get(id, ())}
            ids = frozenset(names).union(*(kinds.get(name, ()) for name in names))
            kinds |= dict.fromkeys(ids, ids)
    return kinds


@cache
def same_mistakes() -> dict[str, list[str]]:
    groups = tomllib.loads((lessons_folder() / SAME_MISTAKES).read_text("utf-8"))["groups"]
    return {id: group for group in groups for id in group}
