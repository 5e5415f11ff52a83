"""Questions, marks and worksheets follow the rules at a lesson's table."""

import json
import sys
from pathlib import Path

import pytest

import pawlab
from pawlab.course.editions import for_kernels
from pawlab.course.listing import handed_out_in, installed_course
from pawlab.course.table_rules import TableRules, rules_in
from pawlab.drawing.paper import PAPERS
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.teacher.editing.checks import check_files
from pawlab.teacher.marking.marks import mark_folder
from pawlab.teacher.printing.worksheets import worksheet_page
from tests.hosts.kernels import kernel
from tests.own_lessons import change, lessons_table, own_lesson

QUESTIONS = """
import random
from fractions import Fraction

from pawlab import OptionError
from pawlab.questions import *


def one_flip(view):
    if view.ranks == 1:
        raise OptionError("It needs two numbers.")
    chance = Fraction(1, view.ranks)
    slip = Mistake("Fifty-fifty", "1/2", "Count the cards.")
    return [
        Prediction("guess", "How likely is a 1?", chance=True, truth=lambda: chance),
        Chance("a_one", "How likely is a 1?", answer=chance, mistakes=[slip]),
    ]


def other_cards(view):
    prompt = f"There are {view.copies} of each. What is 6 shared among the other 1s?"
    return Number("others", prompt, answer=lambda: Fraction(6, view.copies - 1))


def drawn(view):
    number = random.randrange(10**6)
    return Number("drawn", f"What is {number} + {view.ranks}?", answer=number + view.ranks)


QUESTIONS = [one_flip, other_cards, drawn, Written("why", "Why?")]
"""
START = 'import pawlab\nlesson = pawlab.start("flips", "Mia")'
TABLE = "table = pawlab.play_capers(bots=[], {})"
ASKS = [f'pawlab.ask("{name}")' for name in ("guess", "a_one", "others")]


def write_notebook(path, *cells):
    cells = [{"cell_type": "code", "source": cell} for cell in cells]
    path.write_text(json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}))


def write_lesson(home, options=""):
    (folder := handed_out_in(home, "flips")).mkdir(parents=True)
    (folder / "questions.py").write_text(QUESTIONS)
    write_notebook(folder / "worked.ipynb", START, ASKS[0], TABLE.format(options), *ASKS[1:])
    return installed_course().at(folder)


@pytest.fixture
def flips(as_a_new_notebook):
    return write_lesson(Path())


def at_a_table(**options):
    NOTEBOOK.clear()
    pawlab.start("flips", "Mia")
    lessons_table(**options)


@pytest.mark.parametrize(
    "cells, ranks",
    [
        (["pawlab.play_capers(ranks=3)", "table = pawlab.play_capers(ranks=4)"], 4),
        (["print(1)", "play_capers(ranks=3)", "pawlab.play_capers(ranks=4)"], 3),
        (["size = 5", "table = pawlab.play_capers(ranks=size, seed=lesson.seed)"], 5),
        (["table = pawlab.play_capers(deal=[2, 1, 1, 2])"], 2),
        (["%%live\nprint(1)", "table = pawlab.play_capers()"], 9),
        (["table = lesson.board()", "pawlab.play_capers(ranks=3)"], None),
        (["table = pawlab.play_capers(game=game)"], None),
        (["table = pawlab.play_capers(game=lesson.day(1, seed=2))"], None),
        (["table = pawlab.play_capers(game=lesson.day(1, ranks=6))"], 6),
        (["day = lesson.day(1, ranks=7)\ntable = pawlab.play_capers(game=day)"], 7),
        (["table = pawlab.play_capers(ranks=len(names))"], None),
        (["table = pawlab.play_capers(**options)"], None),
        (["table = pawlab.play_capers(ranks=0)"], None),
        (["table = pawlab.play_capers(ranks="], None),
    ],
)
def test_rules_are_read_from_code(cells, ranks):
    rules = rules_in(tuple(cells))
    assert (rules and rules.opening_view().ranks) == ranks


def test_answers_under_each_rules_are_kept_and_found_again(flips):
    at_a_table()
    assert pawlab.ask("a_one", answer="1/9").correct
    pawlab.ask("guess", answer="10%")
    at_a_table(ranks=6)
    assert NOTEBOOK.lesson.table_rules().changed == (("ranks", 6),)
    assert not pawlab.ask("a_one").attempted and not pawlab.ask("guess").attempted
    assert not pawlab.check("a_one", "1/9").correct
    assert pawlab.check("a_one", "1/6").correct
    at_a_table()
    assert (pawlab.ask("a_one").answer, pawlab.ask("guess").answer) == ("1/9", "10%")
    assert pawlab.ask("a_one").correct
    at_a_table(ranks=6, die=[1])
    assert pawlab.ask("a_one").answer == "1/6"


def test_a_plain_programs_table_changes_no_question(flips):
    pawlab.start("flips", "Mia")
    pawlab.play_capers(ranks=6)
    assert pawlab.check("a_one", "1/9").correct


def test_an_option_that_does_not_matter_changes_nothing(flips):
    at_a_table()
    pawlab.check("others", 2)
    at_a_table(ranks=6)
    assert pawlab.ask("others").correct


def test_the_marks_have_the_question_as_it_was_asked(flips):
    at_a_table(ranks=6)
    pawlab.check("a_one", "1/6")
    Path("in").mkdir()
    pawlab.hand_in().save("in")
    [learner] = mark_folder(Path("in")).learners
    answer, _ = learner.works[0].questions()["a_one", ""]
    assert answer.asked.prompt == "How likely is a 1?\n\nThe table has `ranks=6`."
    assert answer.asked.key.answer.startswith("1/6")


def test_a_mistake_that_has_become_right_is_dropped(flips):
    assert len(flips.questions()["a_one"].mistakes) == 1
    at_a_table(ranks=2)
    assert pawlab.check("a_one", "0.5").correct
    assert NOTEBOOK.lesson.questions.find("a_one", 0).mistakes == ()


@pytest.mark.parametrize(
    "options, name, words",
    [
        ({"ranks": 1}, "A one", "“A one” cannot be asked at a table with ranks=1. It needs two"),
        ({"copies": 1}, "others", "with copies=1. Its figures do not work out."),
    ],
)
def test_an_impossible_question_says_so_and_the_rest_go_on(flips, options, name, words):
    at_a_table(**options)
    with pytest.raises(pawlab.OptionError, match=words):
        pawlab.ask(name)
    assert pawlab.ask("why", answer="Because.").attempted


def test_only_a_function_that_draws_gives_each_learner_their_own(flips):
    first, second = flips.questions(1), flips.questions(2)
    assert first["a_one"] is second["a_one"]
    assert first["drawn"].prompt != second["drawn"].prompt
    assert first["drawn"].prompt == installed_course().at(flips.path).questions(1)["drawn"].prompt


def test_a_function_that_returns_no_question_is_named(flips):
    change(flips.path / "questions.py", '    return Number("others"', '    Number("others"')
    with pytest.raises(pawlab.FileError, match=r"questions\.py: other_cards must return"):
        flips.questions()


def test_a_teachers_copy_follows_her_table(as_a_new_notebook):
    mine = own_lesson("mine", "will_i_find_a_one")
    (mine / "questions.py").write_text(QUESTIONS)
    (mine / "props.py").unlink(), (mine / "practice.py").unlink()
    (mine / "worksheet.py").write_text(
        "from pawlab.worksheets import Sheet\n"
        "def sheet(view):\n"
        "    return Sheet(f'Deck of {view.ranks}', 'Q', 'P', ['Play'], ['Work'], 'E', 'A')"
    )
    start, table = 'pawlab.start("will_i_find_a_one")', TABLE.format("die=[1], ranks=2")
    write_notebook(mine / "worked.ipynb", start, table, *ASKS)
    lesson = installed_course().at(mine)
    assert check_files(mine) == (True, [])
    [piece] = worksheet_page(lesson, next(iter(PAPERS.values())), key=True).pieces
    assert "Deck of 2" in repr(piece.art.elements)

    (shipped := Path("shipped")).mkdir()
    for name, data in for_kernels(lesson).items():
        (shipped / name).write_bytes(data)
    assert str(installed_course().at(shipped).rules) == "ranks=2"
    assert installed_course().at(shipped).questions()["a_one"].right_answer == 0.5

    change(mine / "worked.ipynb", "ranks=2", "copies=1")
    [fault] = check_files(mine)[1]
    assert "cell 5, line 1: “Others” cannot be asked at a table with copies=1." in fault


@pytest.mark.slow
def test_in_a_kernel_cards_follow_the_table_before_and_after_it_is_made(tmp_path):
    write_lesson(tmp_path)
    write_notebook(tmp_path / "mine.ipynb", START, ASKS[0], TABLE.format("ranks=6"), *ASKS[1:])
    with kernel(sys.executable, tmp_path, lambda cell: {"cellId": cell}) as page:
        page.run(START, "start")
        assert "ranks=6" in page.text(ASKS[0], "guess")
        page.run(TABLE.format("ranks=6"), "table")
        page.run(f"card = {ASKS[1]}\ncard", "card")
        page.run("pawlab.play_capers(ranks=3)", "another")
        assert page.text('pawlab.check("a_one", "1/6")').startswith("Right!")
        page.run(TABLE.format("ranks=5"), "table")
        assert "ranks=5" in page.text("print(card)")
        assert page.text("card.attempted") == "False"
        page.run(START, "start")
        assert "ranks=5" in page.text(ASKS[1], "card")


def test_a_short_yards_cards_are_among_the_rules_but_their_order_is_not():
    yard = ["red bone", "red bowl", "blue bone"]
    rules = TableRules.given("dig", deal=yard)
    assert rules == TableRules.given("dig", deal=yard[::-1]) == TableRules.given("dig", deck=yard)
    assert rules != TableRules.given("dig")
    assert len(rules.opening_view().deck) == 2


def test_house_rules_keep_their_order_and_tell_one_table_from_another():
    uneven = TableRules.given("capers", copies=[4, 3, 2], jokers=1)
    assert uneven.opening_view().copies == (4, 3, 2)
    assert uneven != TableRules.given("capers", copies=[2, 3, 4], jokers=1)
    worth = TableRules.given("dig", worth=[9, 1, 2, 3, 4]).opening_view().worth
    assert [*worth.values()] == [9, 1, 2, 3, 4]
    plain = TableRules.given("capers", copies=[4, 3, 2])
    assert str(uneven.beside(plain)) == "jokers=1"
    assert str(plain.beside(uneven)) == "jokers left out"
    assert uneven.beside(plain).as_usual("jokers") == plain


@pytest.mark.parametrize("rule", [{"jokers": 1}, {"lucky_dog": False}, {"copies": [4, 2]}])
def test_a_house_rule_is_refused_until_the_lesson_says_that_it_follows(flips, rule):
    at_a_table(**rule)
    with pytest.raises(pawlab.PawlabError, match="not written for that house rule"):
        pawlab.ask("a_one")
    (flips.path / "questions.py").write_text(f"{QUESTIONS}\nHOUSE_RULES = True")
    at_a_table(**rule)
    assert not pawlab.ask("a_one").attempted


def test_a_lesson_that_was_written_with_a_house_rule_keeps_it(as_a_new_notebook):
    lesson = write_lesson(Path(), "jokers=1")
    assert lesson.refusals(rules=TableRules.given("capers", jokers=2)) == {}
    assert lesson.refusals(rules=TableRules.given("capers", jokers=2, lucky_dog=False))
