import random
import sys

import pytest

import pawlab
from pawlab.course import coding_questions
from pawlab.course.questions import Coding
from pawlab.course.questions.lesson01 import share_of_ones

NAME = "share_of_ones"


def gap_in_a_loop(tries):
    finds = 0
    for _ in range(tries):
        ...
    return finds / tries


def gap_in_a_test(tries):
    while ...:
        tries += 1


def gap_in_a_return(tries):
    return ...


@pytest.mark.parametrize("function", [gap_in_a_loop, gap_in_a_test, gap_in_a_return])
def test_a_gap_is_not_an_attempt(function):
    assert not pawlab.check(NAME, function).attempted


def test_dots_left_above_working_code_do_no_harm():
    def mine(tries):
        ...
        return share_of_ones(tries)

    assert pawlab.check(NAME, mine).correct


def test_a_constant_is_an_attempt():
    assert pawlab.check(NAME, lambda tries: 0.5).result == "wrong"


def test_an_error_shows_the_learners_line():
    def mine(tries):
        return tries / 0

    feedback = pawlab.check(NAME, mine)
    assert feedback.result == "error"
    assert "of mine:  return tries / 0\nZeroDivisionError" in repr(feedback)


def test_a_bots_error_shows_the_learners_line():
    def judge(strategy):
        game = pawlab.new_game("capers", seed=1)
        game.play("roll")
        pawlab.Bot(strategy).choose(game)

    def my_bot(view):
        return view.neded

    question = Coding("q", answer=pawlab.capers.greedy, judge=judge, hints=(), solution="")
    code = question._mark(my_bot).code
    assert "of my_bot:  return view.neded" in code
    assert "did you mean 'needed'" in code


def test_an_endless_loop_is_stopped(monkeypatch):
    def mine(tries):
        while tries:
            tries += 1

    monkeypatch.setattr(coding_questions, "MOST_LINES_RUN", 1000)
    tracer = sys.gettrace()
    assert "stopped it" in repr(pawlab.check(NAME, mine))
    assert sys.gettrace() is tracer


def test_common_slips_are_named(capsys):
    assert "no brackets" in repr(pawlab.check(NAME, 0.11))
    assert "def share_of_ones(tries):" in repr(pawlab.check(NAME, lambda: 1))
    assert "must `return`" in repr(pawlab.check(NAME, lambda tries: print(tries)))
    assert capsys.readouterr().out == ""


def test_a_check_leaves_the_notebooks_luck_alone():
    state = random.getstate()
    pawlab.check(NAME, share_of_ones)
    assert random.getstate() == state


def test_the_solution_is_code_that_passes():
    names = {"random": random, "deck": list(range(1, 10))}
    exec(pawlab.solution(NAME)._code, names)
    assert pawlab.check(NAME, names[NAME]).correct
