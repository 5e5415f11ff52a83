"""The part of a learner's page that follows them over time. It is made from their work alone."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.exercises.practice.problem import Problem
from pawlab.notebook.checking import worked
from pawlab.teacher.marking.work import LearnerWork, grouped, lesson_key
from pawlab.teacher.report.page import rendered
from pawlab.teacher.report.timeline import Met, Trail, teaching_order, timeline, trails
from pawlab.workbook.lesson_list import untitled
from pawlab.workbook.page import LessonName

OVER_TIME_STYLE = (Path(__file__).parent / "static/over_time.css").read_text(encoding="utf-8")

_RECENT = 5
_MOST_SUGGESTED = 2
_MOST_TO_TRY = 3
_ROUNDS = 3
"""A kind of practice can show other misconceptions when it has other numbers."""

Link = Callable[[LessonName], str | None]


class Idea(NamedTuple):
    """What one lesson teaches, with every question on it."""

    lesson: LessonName
    title: str
    ours: LessonFolder | None
    questions: Sequence[Met]
    slips: Sequence[Trail]
    """The misconceptions that have not gone, and that its recent questions were last to show."""

    @property
    def recent(self) -> Sequence[Met]:
        return self.questions[-_RECENT:]

    @property
    def missed(self) -> list[Met]:
        return [one for one in self.recent if not one.is_right_at_first]

    @property
    def need(self) -> tuple[int, float]:
        stubborn = sum(one.fate in ("back", "still") for one in self.slips)
        return stubborn, len(self.missed) / len(self.recent)

    @property
    def has_practice(self) -> bool:
        return bool(self.ours and (self.ours.path / "practice.py").is_file())

    @property
    def about(self) -> str:
        return _about(self.ours) if self.ours else ""


class Suggestion(NamedTuple):
    idea: Idea
    address: str | None
    """Of the lesson on a site. With none, the page itself has questions to try."""
    fresh: Sequence[Problem]
    again: Sequence[Met]


def over_time(learner: LearnerWork, link: Link | None = None) -> Markup:
    """`link` gives a lesson's address, if it has one. With no attempt there is no section."""
    if not (questions := timeline(learner)):
        return Markup()
    found = trails(questions)
    ideas = ideas_of(learner, questions, found)
    html, _ = rendered(
        "over_time.html",
        ideas=ideas,
        titles={lesson_key(one.lesson): one.title for one in ideas},
        fates=grouped(found, lambda one: one.fate),
        suggestions=[_suggestion(one, link and link(one.lesson)) for one in to_practice(ideas)],
        is_dated=all(one.is_dated for one in questions),
        lesson_key=lesson_key,
        worked=worked,
        address_of=_address_of,
    )
    return Markup(html)


def ideas_of(learner: LearnerWork, questions: Sequence[Met], found: Sequence[Trail]) -> list[Idea]:
    works = {lesson_key(work.lesson): work for work in learner.works}
    ideas = []
    for key, some in grouped(questions, lambda one: lesson_key(one.about)).items():
        lesson, work = some[0].about, works.get(key)
        ours = installed_course().get(lesson)
        if ours and work and not work.asks.title.endswith(ours.title):
            ours = None  # A teacher's own lesson may happen to have one of our numbers.
        title = ours.heading if ours else (work and work.asks.title) or untitled(lesson)
        recent = set(map(id, some[-_RECENT:]))
        slips = [it for it in found if it.fate != "gone" and id(it.slips[-1][0]) in recent]
        ideas.append(Idea(lesson, title, ours, some, slips))
    return sorted(ideas, key=lambda one: teaching_order(one.title, one.lesson))


def to_practice(ideas: Sequence[Idea]) -> list[Idea]:
    """With nothing missed lately, it is the idea that has been left alone for longest."""
    latest_first = sorted(ideas, key=lambda one: one.questions[-1].moments[0], reverse=True)
    weak = sorted((it for it in latest_first if it.missed), key=lambda it: it.need, reverse=True)
    return weak[:_MOST_SUGGESTED] or [one for one in latest_first if one.has_practice][-1:]


def _suggestion(idea: Idea, address: str | None) -> Suggestion:
    if address or not (idea.ours and idea.has_practice):
        return Suggestion(idea, address, [], [] if address else idea.missed[-_MOST_TO_TRY:])
    wanted = {id for one in idea.slips for id in one.ids}

    def tests(problem: Problem) -> int:
        return len(wanted & {one.id for one in problem.question.every_mistake})

    kinds = grouped(_problems(idea.ours), lambda one: one.question.name).values()
    best = sorted((max(some, key=tests) for some in kinds), key=tests, reverse=True)
    return Suggestion(idea, None, best[:_MOST_TO_TRY], [])


@cache
def _problems(lesson: LessonFolder) -> list[Problem]:
    numbers = range(1, 1 + _ROUNDS * len(lesson.practice_kinds))
    return [problem_for(lesson, 0, number) for number in numbers]


@cache
def _address_of(problem: Problem) -> str:
    """Of its picture, without the style of a card's, which the page's policy would refuse."""
    found = re.search(r'src="([^"]*)"', problem.figure.html())
    return found[1] if found else ""


@cache
def _about(lesson: LessonFolder) -> str:
    found = re.search(r"(?m)^\*\*Idea\.\*\* (.+)", (lesson.path / "guide.md").read_text("utf-8"))
    return found[1].replace("`", "") if found else ""
