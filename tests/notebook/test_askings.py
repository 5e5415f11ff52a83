"""What becomes of an answer when the teacher changes its question."""

import json
from pathlib import Path

import pytest

import pawlab
from pawlab.course.folders import LessonFolder
from pawlab.notebook.checklist import checklist
from pawlab.notebook.open_lesson import NOTEBOOK

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

DOUBLE = 'Number("q", "What is the double of 4?", answer={})'
LIKELIER = 'Choice("q", "Which is likelier?", options={{"a": "{}", "b": "{}"}}, answer="{}")'
YES_OR_NO = 'Choice("q", "{}", options=["yes", "no"], answer="no")'
GUESS = 'Prediction("q", "How likely is a 1 in {} flips?", chance=True, truth={})'


def write(question, above=""):
    cell = {"cell_type": "code", "source": 'pawlab.start("mine")\npawlab.ask("q")'}
    Path("worked.ipynb").write_text(json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}))
    imports = "import random\nfrom pawlab.questions import *"
    Path("questions.py").write_text(f"{imports}\n{above}\nQUESTIONS = [{question}]\n")


def opened(question):
    write(question)
    pawlab.start("mine", "Mia")
    return pawlab.ask("q")


@pytest.mark.parametrize(
    "before, answer, after, shown, result, status",
    [
        (DOUBLE.format(9), "8", DOUBLE.format(8), "8", "right", "right"),
        (DOUBLE.format(9), "9", DOUBLE.format(8), "9", "wrong", "not right yet"),
        (
            DOUBLE.format(8),
            "8",
            DOUBLE.format(8).replace("the double of", "twice"),
            "8",
            "right",
            "right, before it changed",
        ),
        (
            DOUBLE.format(8),
            "8",
            DOUBLE.format(10).replace("4", "5"),
            None,
            "blank",
            "right, before it changed",
        ),
        (DOUBLE.format(8), "8", 'Written("q", "Why?")', None, "blank", "right, before it changed"),
        (LIKELIER.format(7, 12, "a"), "a", LIKELIER.format(12, 7, "b"), "b", "right", "right"),
        (
            LIKELIER.format(7, 12, "a"),
            "b",
            LIKELIER.format(12, 7, "b"),
            "a",
            "wrong",
            "not right yet",
        ),
        (
            LIKELIER.format(7, 12, "a"),
            "a",
            LIKELIER.format("Seven", "Twelve", "a"),
            "a",
            "right",
            "right",
        ),
        (
            YES_OR_NO.format("Is a six due?"),
            "no",
            YES_OR_NO.format("Do chances add?"),
            None,
            "blank",
            "right, before it changed",
        ),
        (
            GUESS.format(3, 0.3),
            "30%",
            GUESS.format(9, 0.7),
            None,
            "blank",
            "kept, before it changed",
        ),
        (GUESS.format(3, 0.3), "30%", GUESS.format(3, 0.31), "30%", "kept", "kept"),
        (
            'Written("q", "Why not add?")',
            "So.",
            'Written("q", "Name a fair game.")',
            None,
            "blank",
            "kept, before it changed",
        ),
    ],
    ids=range(12),
)
def test_a_change_to_a_question(before, answer, after, shown, result, status):
    opened(before)
    pawlab.ask("q", answer)
    card = opened(after)
    assert (card.answer, card.result) == (shown, result)
    assert ("This question has changed" in repr(card)) == (shown is None)
    assert [line.status for line in checklist(NOTEBOOK.lesson)] == [status]


def test_a_question_that_replaced_another_can_be_corrected_too():
    opened(DOUBLE.format(8))
    pawlab.check("q", 1)
    opened(DOUBLE.format(11).replace("4", "5"))
    pawlab.check("q", 10)
    assert opened(DOUBLE.format(10).replace("4", "5")).correct


def test_each_learner_keeps_their_numbers_when_more_are_drawn_above():
    def prompts(above):
        write('Number("q", f"Twice {n}?", answer=2 * n)', f"{above}\nn = random.randrange(10**9)")
        folder = LessonFolder.at(Path.cwd())
        return [folder.questions(seed)["q"].prompt for seed in (1, 2, 1)]

    mias, toms, again = first = prompts("")
    assert mias == again != toms
    assert prompts("sides = random.randint(4, 12)") == first
