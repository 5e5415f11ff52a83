"""Which lessons have practice, and a learner's nth question on them."""

import inspect
from functools import lru_cache

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import folder_for, installed_course
from pawlab.exercises.practice.draws import Draws, Kind
from pawlab.exercises.practice.problem import Problem, can_be_told_apart
from pawlab.exercises.question import title_for
from pawlab.support.arguments import items_of
from pawlab.support.errors import FileError, OptionError
from pawlab.support.words import brief, did_you_mean, listed
from pawlab.workbook.page import LessonName, lesson_name, number_or_name

_MOST_DRAFTS, _MOST_SOURCES = 500, 50
_AND = " + "

Source = LessonFolder | Kind
"""A lesson's kinds, or one that a notebook defines."""
Sources = tuple[Source, ...]


def to_practice(lessons: object) -> Sources:
    """From one lesson or kind, or a list of them."""
    example = "['why_not_add', 'lucky_dog']"
    is_list = isinstance(lessons, list | tuple | range | set)
    given = items_of("The lessons", lessons, _MOST_SOURCES, example) if is_list else [lessons]
    if not given:
        raise OptionError(f"The list of lessons is empty: give one such as {example}.")
    return tuple(dict.fromkeys(map(_source, given)))


def _source(lesson: object) -> Source:
    if inspect.isfunction(lesson):
        return lesson
    if (folder := folder_for(lesson_name(lesson))) is None:
        near = did_you_mean(str(lesson), [one.name for one in installed_course()])
        placed = (it for it in installed_course() if it.place.casefold() == str(lesson).casefold())
        near = next((f" (that is the place of {it.name!r})" for it in placed), near)
        raise OptionError(
            f"There is no lesson {brief(lesson)}{near}: give the name that it gives to `start`."
        )
    return with_practice(folder)


def with_practice(folder: LessonFolder) -> LessonFolder:
    if not folder.practice_kinds:
        raise OptionError(f"{folder.heading} has no practice: choose another lesson.")
    return folder


def key_of(*sources: Source) -> LessonName:
    """What stored work calls them."""
    keys = [it.key if isinstance(it, LessonFolder) else short_name([it]) for it in sources]
    return _AND.join(map(str, keys)) if keys[1:] else keys[0]


def short_name(sources: Sources | list[Source]) -> str:
    return listed(
        it.place or it.title if isinstance(it, LessonFolder) else title_for(it.__name__)
        for it in sources
    )


def heading_of(key: LessonName) -> str:
    """Of what `key_of` was given."""
    if folder := folder_for(key):
        return folder.heading
    parts = str(key).split(_AND)
    found = (folder_for(number_or_name(it)) for it in parts)
    return listed(short_name([it]) if it else part for it, part in zip(found, parts, strict=True))


def in_turn(sources: Sources, number: int) -> tuple[Source, int]:
    """Whose turn the nth question is, and how many it has had with this one."""
    rounds, place = divmod(number - 1, len(sources))
    return sources[place], rounds + 1


@lru_cache(maxsize=128)
def problem_for(source: Source, seed: int, number: int, purpose: str = "practice") -> Problem:
    """A lesson's kinds take turns, so that a short homework meets them all.

    Each `purpose` has its own numbers, so that practice never shows a quiz's working.
    """
    name = f"{purpose} {key_of(source)} {number}"
    if not isinstance(source, LessonFolder):
        return _fair_draft(source, seed, name)
    kinds = source.practice_kinds
    try:
        return _fair_draft(kinds[(number - 1) % len(kinds)], seed, name)
    except Exception as error:
        raise FileError(source.fault(error, "practice.py")) from None


def _fair_draft(kind: Kind, seed: int, name: str) -> Problem:
    for draft in range(_MOST_DRAFTS):
        made = kind(Draws(seed, f"{name} {draft}"))
        problem = made if isinstance(made, Problem) else Problem(made)
        if can_be_told_apart(problem.question):
            return problem
    raise OptionError(
        f"Whatever is drawn, the answer and the mistakes of {problem.question.name}, at line "
        f"{problem.question.made_at.line}, cannot all be told apart."
    )
