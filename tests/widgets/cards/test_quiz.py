"""The quiz card: one try, no help before it is handed in, and what the workbook keeps."""

import json
from pathlib import Path

import pytest

import pawlab
from pawlab.course.listing import installed_course
from pawlab.course.outline import quizzes_in
from pawlab.course.practice import to_practice
from pawlab.course.quiz import Quiz
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Choice, Mistake, Number
from pawlab.teacher.marking.marks import mark_folder
from pawlab.workbook.lesson_list import LessonList
from tests.widgets.cards.conftest import CardPage, new_kernel

LESSONS = ["why_not_add", "am_i_due"]
LIST = "See all, and hand in"


def quiz(lessons=LESSONS, count=3):
    return CardPage(pawlab.quiz(lessons, count))


def questions(page):
    return [one.question for one in page.card._session.exercises()]


def fill_in(page, *answers):
    for answer in answers:
        page.send("next", answer=str(answer))
    return page


def right_slip_blank(page):
    first, second, _ = questions(page)
    return fill_in(page, first.right_answer, second.wrong_answers[0][1], "")


def statuses(page):
    return [item["status"] for item in page.screen["items"]]


def checklist():
    return [(it["title"], it["status"]) for it in CardPage(pawlab.hand_in()).screen["items"]]


def results():
    Path("in").mkdir(exist_ok=True)
    pawlab.hand_in().save("in")
    return [row.result for row in mark_folder(Path("in")).rows()]


def sum_of(most):
    def a_sum(draws):
        number = draws.between(most - 50, most)
        slip = Mistake("One is forgotten", number - 30, "Add it.")
        return Number("a_sum", f"What is {number} + 1?", answer=number + 1, mistakes=[slip])

    return a_sum


def test_a_right_and_a_wrong_answer_look_alike_until_the_quiz_is_handed_in():
    pawlab.start("homework", "Mia")
    page = quiz()
    question, seen = questions(page)[0], []
    for answer in (question.right_answer, question.wrong_answers[0][1]):
        screen = page.send("draft", answer=str(answer)).screen | {"serial": 0}
        for action in ("check", "hint", "solution", "explanation", "hand in"):
            assert page.send(action).screen | {"serial": 0} == screen
        stored = json.dumps(NOTEBOOK.lesson.page.tries()) + json.dumps(page.card._output()[1])
        assert '"key"' not in stored and '"result"' not in stored
        listing = page.press(LIST).screen | {"serial": 0}
        assert listing["items"][0].pop("status") == str(answer)
        seen.append((screen | {"fields": 0, "reading": 0}, listing, checklist(), page.card.right))
        page.press("1")
    assert seen[0] == seen[1]
    assert "not an exam" in page.text
    assert seen[0][2:] == ([("Quiz", "1 of 3 answered, but not handed in")], None)


def test_handing_in_names_each_mistake_and_shows_the_working():
    pawlab.start("homework", "Mia")
    page = right_slip_blank(quiz())
    assert "Look again at question 3." in page.text
    mistake = questions(page)[1].wrong_answers[0][0]
    assert "not handed in yet" in (last := CardPage(pawlab.hand_in())).text
    page.press("Hand in the quiz")
    assert page.screen["badge"] == "1 of 3 right" and "not handed in" not in last.text
    assert statuses(page) == ["right", mistake.misconception, "no answer"]
    assert "A4: Why" in page.text and "A6: Am I due?" in page.text
    about = page.press("2").screen["about"]
    assert mistake.misconception in about[0]["title"]
    assert f"The answer is {questions(page)[1].answer_text()}" in about[1]["html"]
    assert (page.card.handed_in, page.card.right) == (True, 1)
    assert checklist() == [("Quiz", "handed in, with 1 of 3 right")]
    assert results() == ["right", "wrong", "not attempted"]


def test_an_answer_can_be_changed_before_and_not_after():
    pawlab.start("homework", "Mia")
    page, late = quiz(count=2), quiz(count=2)
    first, second = (it.right_answer for it in questions(page))
    fill_in(fill_in(page, 0, 0).press("1"), first).press("Previous question")
    assert page.box == str(first)
    stamp = late.screen["stamp"]
    page.press(LIST).press("Hand in the quiz").press("2").send("next", answer=str(second))
    event = {"action": "next", "typed": {"answer": "7"}, "stamp": stamp}
    late._form._handle_custom_msg(event, [])
    page.send("hand in")
    assert [len(it.progress.attempts) for it in page.card._session.exercises()] == [1, 1]
    assert results() == ["right", "wrong"]


def test_it_comes_back_at_the_first_open_question_with_the_same_numbers():
    pawlab.start("homework", "Mia")
    before = fill_in(quiz(), "1/3").screen
    new_kernel()
    pawlab.start("homework", "Mia")
    page = quiz()
    assert [page.screen[it] for it in ("title", "prompt", "figure", "badge")] == [
        "Quiz: question 2 of 3",
        before["prompt"],
        before["figure"],
        "1 of 3 answered",
    ]
    assert page.press("Previous question").box == "1/3"


def test_the_next_learner_has_other_numbers_and_none_of_the_answers():
    pawlab.start("homework", "Mia")
    page = right_slip_blank(quiz()).press("Hand in the quiz")
    hers = [it.drawn.asked() for it in page.card._session.exercises()]
    pawlab.start("homework", "Tom")
    his = [it.drawn.asked() for it in page.card._session.exercises()]
    assert [it.question for it in his] == [it.question for it in hers] and his != hers
    assert page.send("look").screen["badge"] == "0 of 3 answered"
    assert page.box == ""


def test_starting_again_does_not_change_the_mark():
    pawlab.start("homework", "Mia")
    page = right_slip_blank(quiz()).press("Hand in the quiz")
    assert "that mark stands" not in page.text
    NOTEBOOK.lesson.start_again()
    assert "that mark stands" in page.text
    fill_in(page, *(it.right_answer for it in questions(page))).press("Hand in the quiz")
    assert page.screen["badge"] == "3 of 3 right"
    Path("alone").mkdir()
    cells = [{"outputs": [{"metadata": {"pawlab": page.card._output()[1]}}]}]
    Path("alone/mia.ipynb").write_text(json.dumps({"cells": cells}))
    assert [row.result for row in mark_folder(Path("alone")).rows()] == results()
    assert results() == ["right", "wrong", "not attempted"]


def test_an_answer_that_cannot_be_read_is_pointed_out_in_time():
    page = quiz(count=1).send("draft", answer="lots")
    assert "I cannot read that yet." in page.text and "not saved" in page.text
    assert statuses(page.press(LIST)) == ["lots (cannot be read)"]
    for typed, is_asked in (("30", True), ("97.5", True), ("30%", False), ("9/4", False)):
        page = quiz(count=1).send("go", 1).send("draft", answer=typed)
        assert ("Is that a percentage?" in page.text) == is_asked


def test_a_teachers_own_choice_shows_its_words():
    def due(draws):
        options = {"a": "It is due", "b": "It is not"}
        slip = Mistake("Gambler's fallacy", "a", "A die has no memory.")
        prompt = f"No six in {draws.between(5, 50)} rolls."
        return Choice("due", prompt, options=options, answer="b", mistakes=[slip])

    page = fill_in(quiz(due, 1), "a")
    assert statuses(page) == ["It is due"]
    page.press("Hand in the quiz").press("1")
    assert "Your answer: It is due" in page.text and "A die has no memory." in page.text


def test_a_changed_question_takes_no_draft_and_changes_no_mark():
    pawlab.start("homework", "Mia")
    fill_in(quiz(sum_of(100), 1), 77)
    page = quiz(sum_of(900), 1)
    assert page.box == ""
    prompt = page.screen["prompt"]
    fill_in(page, questions(page)[0].right_answer).press("Hand in the quiz")
    for most in (100, 500):
        page = quiz(sum_of(most), 1)
        assert page.screen["badge"] == "1 of 1 right"
        assert page.press("1").screen["prompt"] == prompt and "has changed" in page.text
    assert results() == ["right"]


def test_questions_that_are_added_later_hold_the_marks_back_and_the_others_stay():
    pawlab.start("homework", "Mia")
    fill_in(quiz(count=1), 0).press("Hand in the quiz")
    page = quiz(count=2)
    assert page.screen["title"] == "Quiz: question 2 of 2"
    assert page.press("Previous question").screen["fields"] == []
    assert "The answer is" not in page.text


def test_a_quiz_that_is_made_shorter_asks_less():
    pawlab.start("homework", "Mia")
    quiz(count=5), quiz(count=2)
    assert results() == ["not attempted"] * 2


def test_a_units_quiz_is_set_before_its_cell_has_run():
    pawlab.start("dig_quiz", "Mia")
    assert checklist() == [("Quiz", "not tried")]
    listed = [it.question for it in LessonList.on(NOTEBOOK.lesson.page).questions]
    [(lessons, count)] = quizzes_in(installed_course().get("dig_quiz").code)
    quiz(lessons, count)
    drawn = LessonList.on(NOTEBOOK.lesson.page).questions
    assert [it.question for it in drawn] == listed and len(listed) == 9
    assert all(it.prompt for it in drawn)


def test_each_unit_but_the_projects_ends_with_a_quiz_on_all_of_its_practice():
    units = {}
    for lesson in installed_course():
        units.setdefault(lesson.unit, []).append(lesson)
    del units["Projects"]
    for *lessons, last in units.values():
        [(names, count)] = quizzes_in(last.code)
        assert list(names) == [it.name for it in lessons if it.practice_kinds]
        kinds = [it.place.of for it in Quiz(to_practice(names), count).questions(1)]
        assert len(set(kinds)) == count


def test_no_question_comes_twice_nor_in_the_practice():
    pawlab.start("homework", "Mia")
    asked = [it.prompt for it in questions(quiz(sum_of(100), 25))]
    assert len(set(asked)) == 25
    practice = CardPage(pawlab.practice("why_not_add")).screen
    assert quiz("why_not_add").screen["figure"] != practice["figure"]


@pytest.mark.parametrize(
    "arguments, words",
    [
        (([],), "list of lessons is empty"),
        (("A6",), "that is the place of 'am_i_due'"),
        ((["am_i_due", "build_a_bot"],), "has no practice"),
        (("am_i_due", 0), "count must be"),
        (("am_i_due", 51), "count must be"),
        ((range(10**9),), "at most 50"),
    ],
)
def test_a_mistake_in_setting_one_is_named(arguments, words):
    with pytest.raises(pawlab.OptionError, match=words):
        pawlab.quiz(*arguments)


@pytest.mark.parametrize("lesson", [it for it in installed_course() if it.practice_kinds])
def test_the_three_digits_that_it_asks_for_are_always_enough(lesson):
    for seed in range(15):
        for one in Quiz((lesson,), 3).questions(seed):
            question = one.problem.question
            exact = question.right_answer
            typed = str(exact) if exact == int(exact) else f"{float(exact):#.3g}"
            assert question.mark(typed).result == "right", (question.prompt, typed)
