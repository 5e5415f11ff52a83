"""Homework on a practice card, by keys and mouse, through a restart and into the marks."""

import json

from playwright.sync_api import expect

from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.teacher.marking.marks import mark_folder
from pawlab.workbook.learners import Learner
from tests.browser.pages import card, serious_faults

CELLS = ["pawlab.start('Homework', 'Ana')", "pawlab.practice(2, count=2)", "pawlab.hand_in()"]


def test_homework_survives_a_restart_and_is_marked(open_notebook, tmp_path):
    lesson = installed_course().choose("why_not_add")
    first, second = (problem_for(lesson, Learner("Ana").seed("Homework"), n) for n in (1, 2))
    notebook = open_notebook(*CELLS, viewport={"width": 1200, "height": 2000})
    notebook.command("notebook:run-all-cells")
    page = notebook.page
    practice, hand_in = page.locator(".pawlab-card").nth(1), card(page, "Hand in: Ana")
    box = practice.get_by_role("textbox")
    expect(practice.get_by_role("img", name=first.figure.description)).to_be_visible()

    mistake, wrong = first.question.wrong_answers[0]
    for answer, reply in ((wrong, mistake.misconception), (first.question.right_answer, "Right!")):
        box.fill(str(answer))
        box.press("Enter")
        expect(practice).to_contain_text(reply)
    expect(hand_in).to_contain_text("1 of 2 done")
    assert not serious_faults(page, ".pawlab-card")
    box.press("Enter")
    expect(practice).to_contain_text("question 2")
    expect(box).to_have_value("")
    expect(box).to_be_focused()

    notebook.restart_kernel()
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.command("notebook:run-all-cells")
    expect(practice.get_by_role("img", name=second.figure.description)).to_be_visible()
    expect(practice).to_contain_text("1 of 2 done")
    box.fill(str(second.question.right_answer))
    practice.get_by_role("button", name="Check", exact=True).click()
    expect(hand_in).to_contain_text("2 of 2 done")

    (tmp_path / "ana.ipynb").write_text(json.dumps(notebook.save()))
    assert [(row.result, row.misconception) for row in mark_folder(tmp_path).rows()] == [
        ("2 of 2 done", ""),
        ("right", mistake.misconception),
        ("right", ""),
    ]
