"""The course's lessons, as the report names and orders them."""

from collections.abc import Iterable

from pawlab.course.workbook.documents import tag
from pawlab.course.workbook.page import LessonName

TITLES: dict[LessonName, str] = {
    0: "Start here",
    12: "A Python warm-up",
    1: "Will I find a 1?",
    2: "Why not 3 × 4/36?",
    3: "Lucky Dog! What did she roll?",
    4: "Am I due?",
    5: "What is memory worth?",
    13: "How far from average?",
    14: "Build a bot",
    6: "What should I remember?",
    7: "Should I always take the card I know?",
    8: "Does going first matter?",
    15: "How many games?",
    16: "What is a bowl worth?",
    9: "Dig again or deliver?",
    10: "Follow the scent",
    11: "Do notes help us?",
    17: "Could it be luck?",
}
"""In teaching order."""


def in_teaching_order(lessons: Iterable[LessonName]) -> list[LessonName]:
    """A teacher's own come last, in the order given."""
    given = list(lessons)
    return [it for it in TITLES if it in given] + [it for it in given if it not in TITLES]


def lesson_id(lesson: LessonName) -> str:
    return f"lesson-{lesson}" if isinstance(lesson, int) else f"lesson-own{tag(lesson)}"


def short_name(lesson: LessonName) -> str:
    return f"Lesson {lesson}" if isinstance(lesson, int) else lesson or "No lesson"
