"""Work with no list of its own is marked by what the lessons then asked."""

import hashlib

import pytest

import pawlab
from pawlab.course.folders import LessonFolder
from pawlab.teacher.marking.marks import mark_folder
from tests.released.samples import SAMPLES
from tests.teacher.marking.test_identity import hand_in, marked
from tests.teacher.marking.test_marks import EARLIER, RELEASED, checked, signed, submit
from tests.teacher.report.reading import card, seen, words


def rows(marks, learner="Mia"):
    return [(it.lesson, it.question, it.result) for it in marks.rows() if it.learner == learner]


def test_the_lists_are_as_released():
    def digest(value):
        return hashlib.sha256(repr(value).encode()).hexdigest()[:16]

    assert digest({lesson: tuple(it) for lesson, it in RELEASED.items()}) == "a95c6280675d5078"
    assert digest(EARLIER["with_workbooks"]) == "23659958fb9e5bfd"


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_notebook_with_no_workbook_has_its_released_rows(tmp_path, lesson):
    *others, last = RELEASED[lesson]
    submit(tmp_path / "a.ipynb", signed(lesson=lesson), checked(lesson=lesson, question=last))
    submit(tmp_path / "b.ipynb", checked("Tom", lesson=lesson, question="extra", own=True))
    assert rows(mark_folder(tmp_path)) == [
        *((lesson, name, "not attempted") for name in others),
        (lesson, last, "right"),
    ]


@pytest.mark.parametrize("lesson", [12, 13, 17, 112])
def test_without_a_workbook_a_number_above_eleven_is_a_teachers(tmp_path, lesson):
    submit(tmp_path / "a.ipynb", checked(lesson=lesson))
    assert rows(mark_folder(tmp_path)) == [(lesson, "mias_share", "right")]


def test_a_notebook_of_two_lessons_has_the_rows_of_both(tmp_path):
    records = (checked(lesson=None, question=RELEASED[number][0]) for number in (0, 3))
    submit(tmp_path / "a.ipynb", *records)
    found = [row[:2] for row in rows(mark_folder(tmp_path))]
    assert found == [(number, name) for number in (0, 3) for name in RELEASED[number]]


def test_a_retired_question_has_its_card_and_is_set_only_where_it_was_asked(tmp_path):
    slip = {"question": "next_turn_fails", "lesson": 7, "misconceptions": ["Chances add"]}
    for name in "ABC":
        submit(tmp_path / "then" / f"{name}.ipynb", checked(name, "wrong", **slip))
    page = seen(mark_folder(tmp_path / "then"))
    assert "Answer 1/9, or about 0.1111" in words(card(page, "Tom's next turn"))
    assert "Needing two bad things" in words(page.select_one(".again"))
    later = marked(tmp_path, {"a.json": hand_in(lesson=7, question="turns_after_taking")})
    assert "next_turn_fails" not in [row.question for row in later.rows()]


@pytest.mark.parametrize("lesson", [2, 12])
def test_a_lesson_that_only_borrows_is_a_teachers_whatever_its_number(tmp_path, lesson):
    marks = marked(tmp_path, {"a.json": hand_in(lesson=lesson)})
    assert rows(marks) == [(lesson, "mias_share", "right")]
    assert marks.titles == {lesson: f"Lesson {lesson}"}


def test_a_teachers_lesson_asked_whatever_anyone_was_asked(tmp_path):
    files = {
        "a.json": hand_in("Mia", "Dice", question="one_six"),
        "b.json": hand_in("Tom", "Dice", question="two_sixes"),
    }
    assert rows(marked(tmp_path, files), "Tom") == [
        ("Dice", "one_six", "not attempted"),
        ("Dice", "two_sixes", "right"),
    ]


def test_stored_work_gets_its_answers_truths_and_pools_with_no_lessons_code(monkeypatch):
    monkeypatch.setattr(LessonFolder, "module", None)
    marks = mark_folder(SAMPLES / "handed_in")
    lesson = seen(marks).select_one("#lesson-1")
    assert words(lesson.h2) == "A3: Will I find a 1?"
    assert "Answer 3/20, or 0.15" in words(card(lesson, "Mia's share"))
    assert "Exact: 11.1%" in words(card(lesson, "One try"))
    answers = (work.answers.get(("mias_share", "")) for work in marks.works)
    ids = {it.misconception_id for one in answers if one for it in one.attempts}
    known = EARLIER["questions"]["mias_share"]["misconceptions"]
    assert ids == {known["Finds are compared with misses"]["id"]}


def test_a_result_that_was_added_gets_its_lessons_title(tmp_path):
    code = pawlab.share(pawlab.Experiment("ten_tries", [True] + [False] * 9), "Mia")
    work = hand_in()
    work.tries[0]["share-ten_tries"] = {"pool": "codes-ten_tries", "code": str(code), "seed": 1}
    found = card(seen(marked(tmp_path, {"a.json": work})), "Ten tries each")
    assert "1 of 10, or 10.0%. Exact: 11.1%." in words(found)
