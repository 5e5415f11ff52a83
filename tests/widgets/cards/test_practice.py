"""The practice card, through a restart, in `hand_in` and in the marks."""

import inspect
import json
import shutil
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import pawlab
from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Choice, Mistake
from pawlab.teacher.marking.marks import mark_folder
from tests.widgets.cards.conftest import CardPage, new_kernel


def practice(*arguments, **keywords):
    return CardPage(pawlab.practice(*arguments, **keywords))


def question(page):
    return page.card._session.exercise().question


def solve(page):
    return page.answer(str(question(page).right_answer))


def slip(page):
    """Makes a known mistake, and returns its name."""
    mistake, value = question(page).wrong_answers[0]
    page.answer(str(value))
    return mistake.misconception


def shown(page):
    return [page.screen[part] for part in ("title", "badge", "prompt", "figure")]


def handed_in():
    screen = CardPage(pawlab.hand_in()).screen
    return screen["badge"], [(item["title"], item["status"]) for item in screen["items"]]


def submit(name, *records):
    Path("in").mkdir(exist_ok=True)
    cells = [{"outputs": [{"metadata": {"pawlab": record}}]} for record in records]
    Path("in", name).write_text(json.dumps({"cells": cells}))


def rows(learner="Mia"):
    return [row for row in mark_folder(Path("in")).rows() if row.learner == learner]


@pytest.mark.parametrize("lesson", [one.name for one in installed_course() if one.practice_kinds])
def test_every_lesson_goes_on_past_its_kinds(lesson):
    page = practice(lesson)
    for _ in range(4):
        assert "The answer is" not in page.text
        assert "Right!" in solve(page).text
        assert page.press("Next question").box == ""
    assert page.screen["badge"] == "4 right of 4 tried"
    assert "not saved" in page.text


@pytest.mark.parametrize(
    "arguments, words",
    [
        *(((lesson,), "has no practice") for lesson in (0, 12, 14, 18, 19)),
        ((20,), "no lesson 20"),
        (("lucky_dgo",), "did you mean 'lucky_dog'"),
        ((lambda draws: 3,), "must return a Chance, a Number or a Choice"),
        *(((2, count), "count must be") for count in (0, 101, 2.5, True)),
    ],
)
def test_what_cannot_be_practiced_is_refused(arguments, words):
    with pytest.raises(pawlab.OptionError, match=words):
        pawlab.practice(*arguments)


def test_the_question_the_draft_and_the_tally_come_back():
    pawlab.start(4, "Mia")
    page = solve(practice(2, count=3)).press("Next question").send("draft", answer="1/")
    before = shown(page)
    new_kernel()
    pawlab.start(4)
    page = practice(2, count=3)
    assert (shown(page), page.box, page.screen["badge"]) == (before, "1/", "1 of 3 done")
    pawlab.start(4, "Tom")
    assert shown(practice(2).press("Next question"))[2:] != before[2:]


def test_enter_checks_an_edited_answer_and_a_double_click_skips_nothing():
    page = solve(practice(2))
    assert "Not right yet" in page.send("next", answer="0.001").text
    stale = {"action": "next", "typed": {}, "stamp": solve(page).screen["stamp"]}
    for _ in range(2):
        page.card._controls._handle_custom_msg(stale, [])
    assert page.screen["title"].endswith("question 2")


def test_an_answer_copied_from_the_solution_is_not_done():
    page = practice(2, count=1).answer("0.001").answer("0.002")
    assert "this question will not count" in page.text
    page.press("Solution")
    assert "The answer is" in page.text
    assert solve(page).card.done == 0
    assert solve(page.press("Next question")).press("Solution").card.done == 1


def test_hand_in_has_one_line_for_each_lesson_practiced():
    pawlab.start("Homework", "Mia")
    practice(1)
    page = solve(solve(practice(2, count=3)).press("Next question"))
    practice(2)
    lines = [("Practice for A4: Why not 3 × 4/36?", "2 of 3 done")]
    assert handed_in() == ("0 of 1 done", lines)
    solve(page.press("Next question"))
    assert handed_in()[0] == "1 of 1 done"


def test_a_changed_generator_loses_nothing(monkeypatch):
    pawlab.start("Homework", "Mia")
    solve(practice(2, count=2))
    course = installed_course()
    monkeypatch.setattr(course.get(2), "practice_kinds", course.get(5).practice_kinds)
    problem_for.cache_clear()
    page = practice(2, count=2)
    assert (page.box, page.screen["badge"]) == ("", "1 of 2 done")
    submit("a.ipynb", solve(page).card._presenter.record())
    problem_for.cache_clear()
    assert [row.result for row in rows()] == ["2 of 2 done", "right", "right"]
    assert any("at least one" in row.note for row in rows())


@pytest.mark.parametrize("lesson", ["Homework", 2])
@pytest.mark.parametrize("copies", [["card"], ["file"], ["old card", "hand_in", "file"]])
def test_the_marks_list_the_questions_that_each_learner_was_asked(lesson, copies):
    pawlab.start(lesson, "Tom")
    submit("tom.ipynb", practice(2, count=5).card._presenter.record())
    pawlab.start(lesson, "Mia")
    page = practice(2, count=5)
    trap = slip(page)
    records = {"old card": page.card._presenter.record()}
    solve(page).press("Next question").press("Next question")
    records |= {"card": page.card._presenter.record(), "hand_in": pawlab.hand_in()._output()[1]}
    for copy in copies:
        pawlab.hand_in().save("in") if copy == "file" else submit(f"{copy}.ipynb", records[copy])
    assert [(row.lesson, row.question, row.result, row.misconception) for row in rows()] == [
        (lesson, "practice 2", "1 of 5 done", ""),
        (lesson, "practice 2, question 1: at_least_one", "right", trap),
        (lesson, "practice 2, question 2: every_flip_misses", "not attempted", ""),
    ]
    assert [row.result for row in rows("Tom")] == ["0 of 5 done"]
    marks = mark_folder(Path("in"))
    assert f"{trap} (practice 2, at_least_one): 1 of 1 who tried; 1 then" in marks.summary()
    assert len(list(marks.typed_rows())) == 1


def test_practice_follows_a_lessons_own_rows():
    pawlab.start(1, "Mia")
    pawlab.ask("first_card_is_one", "1/9")
    solve(practice(2))
    submit("a.ipynb", pawlab.hand_in()._output()[1])
    assert "mias_share" in [row.question for row in rows()]
    assert rows()[-1][2:5] == (1, "practice 2, question 1: at_least_one", "right")


def test_a_notebook_without_start_is_marked():
    submit("a.ipynb", solve(practice(5)).card._presenter.record())
    assert [row[2:5] for row in rows("(a.ipynb)")] == [
        (5, "practice 5, question 1: expected_roll", "right")
    ]


@pytest.mark.parametrize("documents", [3, {"answer-x": {}}, {"practice-x": {"lesson": 2}}])
def test_a_spoilt_record_is_reported(documents):
    pawlab.start("Homework", "Mia")
    welcome = NOTEBOOK.lesson.record("learner")
    submit("a.ipynb", welcome, practice(2).card._presenter.record() | {"documents": documents})
    assert "1 record ignored" in mark_folder(Path("in")).summary()


def larger_share(draws):
    """With no figure."""
    few, many = sorted(draws.shuffled(range(2, 99))[:2])
    return Choice(
        "larger_share",
        "Which is larger?",
        options={"a": f"1/{many}", "b": f"1/{few}"},
        answer="b",
        mistakes=[Mistake("A larger bottom is a larger share", "a", "Share a pizza.")],
    )


@pytest.fixture
def shares():
    """A teacher's lesson, which has a name and no number."""
    folder = Path("pawlab-course/shares")
    folder.mkdir(parents=True)
    cells = [new_markdown_cell("# Fair shares"), new_code_cell('pawlab.start("shares")')]
    (folder / "worked.ipynb").write_text(json.dumps(new_notebook(cells=cells)))
    source = ["from pawlab.questions import Choice, Mistake", inspect.getsource(larger_share)]
    (folder / "practice.py").write_text("\n".join([*source, "KINDS = [larger_share]"]))
    return folder


@pytest.mark.parametrize(
    "given, title", [("shares", "Fair shares"), (larger_share, "Larger share")]
)
def test_a_teachers_own_kind_is_asked_tallied_and_marked_beside_ours(shares, given, title):
    pawlab.start("Homework", "Tom")
    toms = question(practice(given)).options
    pawlab.start("Homework", "Mia")
    solve(practice(2))
    page = practice(given, count=2)
    assert shown(page)[::3] == [f"Practice for {title}: question 1", ""]
    assert question(page).options != toms
    trap = slip(page)
    solve(page).press("Next question")
    new_kernel()
    pawlab.start("Homework")
    assert practice(given).screen["badge"] == "1 of 2 done"
    assert (f"Practice for {title}", "1 of 2 done") in handed_in()[1]
    Path("in").mkdir()
    pawlab.hand_in().save("in")
    shutil.rmtree(shares)
    found = [(row.result, row.misconception) for row in rows()]
    assert sorted(found) == [("1 of 2 done", ""), ("right", ""), ("right", trap)]


@pytest.mark.parametrize(
    "body, words",
    [
        ("return 1 / 0", "practice.py, line 3: ZeroDivisionError"),
        ("return draws.between(3, 2)", "practice.py, line 3: There is nothing to draw"),
        ("return Number('n', '?', answer=1, mistakes=[Mistake('Slip', 1, 'No.')])", "line 3"),
    ],
)
def test_a_slip_in_a_kind_is_given_with_its_line(shares, body, words):
    source = f"from pawlab.questions import *\ndef kind(draws):\n    {body}\nKINDS = [kind]"
    (shares / "practice.py").write_text(source)
    with pytest.raises(pawlab.FileError, match=words):
        pawlab.practice("shares")


def test_a_list_of_lessons_takes_turns_and_is_one_homework():
    pawlab.start("homework", "Mia")
    page, names = practice(["why_not_add", "am_i_due"], count=3), []
    for _ in range(3):
        names.append(question(page).name)
        solve(page).press("Next question")
    assert names == ["at_least_one", "after_some_misses", "every_flip_misses"]
    assert page.screen["title"] == "Practice for A4 and A6: question 4"
    assert handed_in() == ("1 of 1 done", [("Practice for A4 and A6", "3 of 3 done")])
    stored = NOTEBOOK.lesson.page.documents("practice").values()
    assert {it["place"]: it["drawn_from"] for it in stored} == {1: 2, 2: 4, 3: 2, 4: 4}
    assert practice("why_not_add").screen["badge"] == "Optional"
