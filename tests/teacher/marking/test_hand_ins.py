"""Marks from the file that `hand_in` gives, and from notebooks with cards."""

import json
from pathlib import Path

import openpyxl
import pytest

import pawlab
from pawlab.cli import main
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Chance, Mistake, Prediction, Written
from pawlab.teacher.marking.marks import mark_folder

SIXES = Chance("two_sixes", "?", answer="1/36", mistakes=[Mistake("Chances add", "2/6", "No.")])
ONE_SIX = Chance("one_six", "?", answer="1/6")


@pytest.fixture(autouse=True)
def submitted(as_a_new_notebook):
    Path("in").mkdir()


def notebook(name, *records, cells=()):
    outputs = [{"outputs": [{"metadata": {"pawlab": record}}]} for record in records]
    Path("in", name).write_text(json.dumps({"cells": [*outputs, *cells]}))


def record(card):
    return card._presenter.record()


def started(lesson, name):
    pawlab.start(lesson, name)
    return NOTEBOOK.lesson.record("learner")


def marks(*columns):
    rows = mark_folder(Path("in")).rows()
    return [tuple(getattr(row, column) for column in columns) for row in rows]


def test_a_teachers_questions_are_marked_under_their_own_lesson():
    pawlab.start("Two dice", "Mia", "9B")
    pawlab.ask(ONE_SIX, "1/6")
    for answer in ("2/6", "1/36", "1/2"):
        pawlab.ask(SIXES, answer)
    pawlab.hand_in().save("in")
    pawlab.start("Two dice", "Tom")
    notebook("tom.ipynb", record(pawlab.ask(SIXES, "2/6")))
    NOTEBOOK.clear()
    assert marks("learner", "lesson", "question", "result", "attempts", "misconception") == [
        ("Tom", "Two dice", "two_sixes", "wrong", 1, "Chances add"),
        ("Tom", "Two dice", "one_six", "not attempted", 0, ""),
        ("Mia", "Two dice", "two_sixes", "right", 3, "Chances add"),
        ("Mia", "Two dice", "one_six", "right", 1, ""),
    ]
    assert "Chances add (lesson Two dice, two_sixes): 2 of 2" in mark_folder(Path("in")).summary()


def test_a_lesson_that_borrows_our_question_is_not_marked_as_ours():
    pawlab.lesson_seed(112, "Mia")
    notebook("a.ipynb", pawlab.check("mias_share", 0.15)._record, pawlab.check(SIXES, 0)._record)
    assert marks("lesson", "question") == [(112, "mias_share"), (112, "two_sixes")]


def test_a_teachers_lesson_with_one_of_our_numbers_has_only_its_own_questions():
    pawlab.start(2, "Mia")
    pawlab.ask(SIXES, "1/36")
    pawlab.hand_in().save("in")
    assert marks("lesson", "question", "result") == [(2, "two_sixes", "right")]


def test_a_file_and_a_notebook_from_one_workbook_are_one_learner():
    welcome = started(1, "Mia")
    stale = record(pawlab.ask("mias_share", "3/17"))
    pawlab.check("mias_share", "3/20")
    pawlab.hand_in().save("in/renamed (1).json")
    notebook("01.ipynb", welcome, stale)
    rows = marks("question", "result", "attempts", "note")
    assert rows.count(("mias_share", "right", 2, "best of 2 copies")) == 1
    assert [row[0] for row in rows].count("first_card_is_one") == 1


def test_the_last_output_alone_holds_the_lesson():
    pawlab.start(1, "Mia")
    pawlab.check("mias_share", "3/20")
    notebook("01.ipynb", record(pawlab.hand_in()))
    assert ("mias_share", "right") in marks("question", "result")


def test_outputs_left_by_another_learner_are_not_credited():
    pawlab.start("Dice", "Mia")
    left = record(pawlab.ask(SIXES, "1/36")), record(pawlab.hand_in())
    notebook("a.ipynb", started("Dice", "Tom"), record(pawlab.ask(SIXES)), *left)
    assert marks("learner", "result", "note") == [
        ("Tom", "not attempted", "also holds work signed Mia")
    ]


@pytest.mark.parametrize(
    "evalue, result",
    [("invalid syntax", "error"), ("name 'pawlab' is not defined", "not attempted")],
)
def test_a_cell_that_failed_counts_as_tried(evalue, result):
    pawlab.lesson_seed(1, "Mia")
    source = ["mias_share = 21%\n", 'pawlab.check("mias_share", mias_share)']
    cell = {"source": source, "outputs": [{"output_type": "error", "evalue": evalue}]}
    notebook("a.ipynb", NOTEBOOK.lesson.record("learner"), cells=[cell])
    assert ("mias_share", result) in marks("question", "result")


def test_predictions_and_sentences_reach_the_spreadsheet_as_text():
    pawlab.start("Dice", "Mia")
    for guess in ("20%", "=1+1"):
        pawlab.ask(Prediction("guess", "?"), guess)
    pawlab.ask(Written("why", "?"), "Luck.\nAnd \x07more.")
    pawlab.hand_in().save("in")
    assert main(["mark", "in", "-o", "marks.xlsx"]) == 0
    sheet = openpyxl.load_workbook("marks.xlsx")["Answers"]
    assert [row[3:] for row in sheet.iter_rows(min_row=2, values_only=True)] == [
        ("guess", "20%", "=1+1"),
        ("why", "Luck.\nAnd \ufffdmore.", "Luck.\nAnd \ufffdmore."),
    ]
    assert sheet["F2"].data_type == "s"


@pytest.mark.parametrize(
    "old, new, words",
    [
        ('"version": 1', '"version": 2', "newer pawlab"),
        ('"tries": [', '"tries": [3, ', "is damaged"),
        ('"name": "Mia"', '"name": "Mia', "is damaged"),
        ('"count": 1', '"count": "one"', "1 part of the workbook could not be read"),
    ],
)
def test_a_spoilt_file_is_named(old, new, words):
    pawlab.start("Dice", "Mia")
    pawlab.ask(SIXES, "1/36")
    file = pawlab.hand_in().save("in")
    file.write_text(file.read_text().replace(old, new, 1))
    summary = mark_folder(Path("in")).summary()
    assert file.name in summary
    assert words in summary
