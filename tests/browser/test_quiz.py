"""A unit's quiz on the site, by keys and mouse, and through a reload."""

import json

import pytest
from playwright.sync_api import expect

from pawlab.course.listing import installed_course
from tests.browser.pages import serious_faults
from tests.browser.sites import SiteNotebook
from tests.browser.steps import Steps

pytestmark = pytest.mark.in_steps

_ANSWERS = """
from pawlab.notebook.open_lesson import NOTEBOOK as _it
[_quiz] = _it.lesson.questions.quizzes.values()
_asked = [one.problem.question for one in _quiz.questions(_it.lesson.page.seed)]
_slips = [(slip.misconception, str(it)) for slip, it in _asked[1].wrong_answers]
print(__import__("json").dumps([[str(one.right_answer) for one in _asked], _slips[0]]))
"""


def test_the_last_quiz_is_answered_handed_in_and_gone_through(context, host):
    steps = Steps(
        SiteNotebook(context, host.url, installed_course().get("evidence_quiz").file_name)
    )
    steps.give_name("Mia")
    steps.next()
    card, keys = steps.here.locator(".pawlab-card"), steps.page.keyboard
    answers, (misconception, slip) = json.loads(steps.notebook.python(_ANSWERS))
    answers[1] = slip
    card.get_by_role("textbox").click()
    for number, answer in enumerate(answers, 1):
        expect(card).to_contain_text(f"question {number} of 10")
        if number == 4:
            expect(card.locator(".pawlab-badge")).to_have_text("3 of 10 answered")
            assert serious_faults(steps.page, ".pawlab-steps") == []
            steps.button("Next").click()
            steps.dialog.get_by_role("button", name="Stay with the quiz").click()
            steps.notebook.reload()
            steps.wait()
            expect(card).to_contain_text("question 4 of 10")
            card.get_by_role("textbox").click()
        expect(card.get_by_role("textbox")).to_be_focused()
        keys.type(f"{answer}\n")
    expect(card).to_contain_text("Every question has an answer.")
    keys.press("Enter")  # One too many must not hand it in.
    expect(steps.state_of("The quiz")).to_have_attribute("data-state", "open")
    expect(steps.button("Hand in the quiz")).to_be_in_viewport(ratio=1)
    steps.button("Hand in the quiz").click()
    expect(card.locator(".pawlab-badge")).to_have_text("9 of 10 right")
    expect(steps.state_of("The quiz")).to_have_attribute("data-state", "done")
    card.get_by_role("button", name="2", exact=True).click()
    expect(card).to_contain_text(misconception)
    expect(card).to_contain_text("The working")
    steps.next()
    expect(steps.here).to_contain_text("handed in, with 9 of 10 right")
    expect(steps.foot.get_by_role("link", name="Next lesson")).to_have_count(1)
    assert steps.faults() == []


def test_a_link_from_a_learners_page_opens_a_lessons_practice(context, host):
    page = context.new_page()
    page.goto(f"{host.url}notebooks/index.html?step=practice&path=A4_why_not_add.ipynb")
    steps = Steps(SiteNotebook.of(page))
    expect(steps.here.locator(".pawlab-card-title")).to_have_text("Practice for A4: question 1")
