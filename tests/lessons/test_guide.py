"""The teacher's guide covers every lesson, and stands alone when it is handed out."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import installed_course
from pawlab.exercises.question import Marked
from pawlab.teacher.handout import whole_guide
from tests.lessons.catalog import TAUGHT
from tools.lesson_shape import PROJECTS
from tools.prose import prose_of

COURSE = installed_course()
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda one: one.name)


def test_the_route_and_the_pages_follow_the_course():
    guide, headings = whole_guide(COURSE), [one.heading for one in COURSE]
    assert re.findall(r"(?m)^- \*\*([A-Z]\d+: .*)\*\* – \w", guide) == headings
    assert re.findall(r"(?m)^## ([A-Z]\d+: .*)", guide) == headings
    units = ["Chance", "Memory", "DIG", "Evidence", "Projects"]
    assert re.findall(r"(?m)^### (.*)", guide) == units
    assert len(re.findall(r"(?m)^# ", guide)) == 1


@pytest.mark.parametrize(
    "page, shown",
    [
        (None, "- **Dice**\n"),
        ("Just r\xf4ll.".encode("cp1252"), "## Dice\n\nJust r\xf4ll.\n"),
        (b"# Old\r\n## Aim\r\n```\r\n# code\r\n```", "## Dice\n\n### Aim\n```\n# code\n```\n"),
    ],
)
def test_a_teachers_page_may_have_any_shape_or_be_missing(tmp_path, page, shown):
    if page:
        (tmp_path / "guide.md").write_bytes(page)
    mine = LessonFolder(tmp_path, "dice")
    mine.title = "Dice"
    guide = whole_guide(replace(COURSE, lessons=(*COURSE, mine)))
    assert "### Your own lessons\n\n- **Dice**\n" in guide
    assert shown in guide


def test_each_lesson_points_to_the_next():
    for lesson, following in pairwise(TAUGHT):
        pointer = re.search(r"Next time[^*]*\*([^*]+)\*", prose_of(lesson.name))
        assert pointer[1] == following.title, lesson.name


@each_lesson
def test_a_lesson_names_another_by_its_title_alone(lesson):
    texts = [
        path.read_text("utf-8") for path in (lesson.path / "guide.md", *lesson.path.glob("*.py"))
    ]
    text = " ".join([prose_of(lesson.name), *texts])
    assert not re.findall(r"\b[Ll]essons?\s+[A-Z]?\d", text)


@each_lesson
def test_a_page_lists_its_lessons_questions_and_fills_a_period(lesson):
    text, is_project = (lesson.path / "guide.md").read_text("utf-8"), lesson.name in PROJECTS
    minutes = 25 if "warm_up" in lesson.name else 100 if is_project else 50
    marked = [name for name, one in lesson.questions().items() if isinstance(one, Marked)]
    assert sorted(re.findall(r"^\| `(\w+)`", text, re.M)) == sorted(marked)
    assert sum(map(int, re.findall(r"^\| (\d+) \|", text, re.M))) == minutes
    assert text.startswith(f"# {lesson.title}\n")
    parts = {"Idea", "Aim", "To cut", "Discuss"} | (
        {"Standards"} if lesson in TAUGHT and lesson.key not in (0, 12) else set()
    )
    parts |= {"Rubric"} if is_project else set()
    assert parts <= set(re.findall(r"(?m)^\*\*([\w ]+)\.\*\*", text))


def test_the_guide_links_to_no_other_file():
    assert not re.search(r"\]\((?!#|http)|docs/", whole_guide(COURSE))
