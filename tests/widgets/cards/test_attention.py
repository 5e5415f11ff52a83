"""The welcome card in the step view, where a learner is seldom looking at it."""

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support import step_view
from pawlab.widgets.cards.welcome import wants_attention
from tests.widgets.cards.test_ownership import in_two_tabs
from tests.widgets.cards.test_workbook import begin, seven


def concern():
    return wants_attention(NOTEBOOK.lesson)


def test_work_that_may_be_the_learners_wants_attention_but_a_missing_name_does_not():
    assert concern() == ""
    welcome = begin(1)
    seven().answer("7")
    assert concern() == ""
    welcome.press("Start", name="Mia")
    assert concern() == "There is work here that may be yours."
    welcome.press("Yes, it is mine")
    assert concern() == ""


def test_trouble_with_saving_wants_attention_while_it_lasts(work):
    work.write_text("in the way")
    begin(1, "Mia")
    assert concern() == "There is trouble with saving your work."
    work.unlink()
    seven().press("Hint")
    assert concern() == ""


def test_two_versions_of_a_diagram_want_attention():
    first, welcome, second = in_two_tabs(lambda: pawlab.diagrams.sampler([1, 2], flips=1, find=1))
    for _ in range(3):
        first._receive({"action": "try:1"})
    second._receive({"action": "try:1"})
    assert concern() == "Some of your work has two versions to choose from."
    welcome.press("Keep version 1")
    assert concern() == ""


def test_the_card_leaves_catching_up_to_the_step_view(monkeypatch):
    welcome = begin(1, "Mia").press("Start this lesson again").press("Yes, start again")
    assert "not caught up" in welcome.text and "Run All" in welcome.text
    monkeypatch.setattr(step_view, "_is_shown", True)
    welcome.send("look")
    assert "caught up" not in welcome.text and "Run All" not in welcome.text
