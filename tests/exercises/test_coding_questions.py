"""A teacher's own Coding question."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import pawlab
from pawlab import OptionError
from pawlab.exercises.judging import guarded_calls
from pawlab.exercises.judging.case_comparison import same
from pawlab.exercises.judging.function_source import is_unwritten
from pawlab.questions import Coding, Mistake
from tests.notebook.cells.cells import run_cell


def area(a: int, b: int) -> int:
    # Rows of squares.
    return a * b


def question(**changes):
    mistakes = [Mistake("Sides are added", lambda a, b: a + b, "Count the squares.")]
    fields = {"answer": area, "cases": [(20, 30), (2, 3), (2, 2)], "mistakes": mistakes}
    return Coding("rectangle", "Write it.", **(fields | changes))


def mine(body):
    return run_cell("def mine(a, b):\n    " + body.replace("\n", "\n    "), {})["mine"]


@pytest.mark.parametrize(
    "given, right",
    [
        (0.1 + 0.2, 0.3),
        (Fraction(1, 3), 1 / 3),
        (Decimal("0.5"), Fraction(1, 2)),
        (6.0, 6),
        (np.int64(6), 6),
        (np.True_, True),
        (np.array([[1.0, 2.0]]), [(1, 2)]),
        (range(3), [0, 1, 2]),
        ({"a": 0.1 + 0.2}, {"a": 0.3}),
        (math.nan, math.nan),
        (10**400, 10**400),
    ],
)
def test_the_same_to_a_teacher(given, right):
    assert same(given, right)
    assert same(right, given)


@pytest.mark.parametrize(
    "given, right",
    [
        ("True", True),
        (1, True),
        (None, False),
        ("6", 6),
        (0.333, 1 / 3),
        (10**20 + 1, 10**20),
        (10**400, 1.5),
        (np.array([1, 1]), 1),
        ([1], [1, 2]),
    ],
)
def test_different_to_a_teacher(given, right):
    assert not same(given, right)
    assert not same(right, given)


def test_the_smallest_wrong_case_is_shown_with_its_mistake():
    verdict = question().mark(mine("return a + b"))
    assert verdict.message == (
        "For `mine(2, 3)` your function gives back `5`, but it should be `6`. Count the squares."
    )
    assert verdict.misconception == "Sides are added"


def test_a_mistake_that_fits_only_some_cases_is_not_named():
    verdict = question().mark(mine("return a + b if a < 10 else 0"))
    assert (verdict.result, verdict.misconception) == ("wrong", None)


def test_common_slips_are_named(capsys):
    assert "no brackets" in question().mark(6).message
    assert "def area(a, b):" in question().mark(lambda: 1).message
    assert "must `return`" in question().mark(mine("print(a * b)")).message
    assert "the text `'4'`" in question().mark(mine("return str(a * b)")).message
    assert capsys.readouterr().out == ""


def test_an_error_shows_its_case_and_line():
    verdict = question().mark(mine("return a / 0"))
    assert verdict.result == "error"
    assert "mine(2, 2)" in verdict.message
    assert "of mine:  return a / 0\nZeroDivisionError" in verdict.code


def test_an_endless_loop_is_an_error_with_its_line(monkeypatch):
    monkeypatch.setattr(guarded_calls, "CALL_SECONDS", 0.3)
    verdict = question().mark(mine("while a:\n  b += 1"))
    assert (verdict.result, verdict.code) == ("error", "At line 2 of mine:  while a:")


def test_each_call_gets_its_own_copy_of_a_lone_argument():
    last = Coding("last", "Write it.", answer=lambda cards: cards.pop(), cases=[[1, 2], [3]])
    for _ in range(2):
        assert last.mark(lambda cards: cards.pop()).result == "right"


def test_cases_can_wait_until_they_are_needed():
    calls = []
    lazy = question(cases=lambda: calls.append(1) or [(2, 3)])
    assert not calls
    assert [lazy.mark(area).result, lazy.mark(area).result, calls] == ["right", "right", [1]]


def test_a_judge_gives_a_sentence_or_a_misconception():
    judged = question(
        cases=None, judge=lambda f: {6: None, 5: "Sides are added"}.get(f(2, 3), "No")
    )
    assert judged.mark(area).result == "right"
    assert judged.mark(mine("return a + b")).message == "Count the squares."
    assert judged.mark(mine("return 0")).message == "No"


def test_an_error_in_a_judged_bot_shows_the_learners_line():
    def judge(strategy):
        game = pawlab.new_game("capers", seed=1)
        game.play("roll")
        pawlab.Bot(strategy).choose(game)

    def my_bot(view):
        return view.neded

    code = Coding("q", "Write it.", answer=pawlab.capers.greedy, judge=judge).mark(my_bot).code
    assert "of my_bot:  return view.neded" in code
    assert "did you mean 'needed'" in code


@pytest.mark.parametrize(
    "changes, advice",
    [
        ({"cases": None}, "either cases"),
        ({"judge": print}, "not both"),
        ({"cases": []}, "at least one"),
        ({"cases": 3}, "must be a list"),
        ({"answer": 6}, "must be a function"),
        ({"mistakes": [Mistake("Adds", 5, "No.")]}, "must be a function"),
        ({"within": -1}, "0 or more"),
        ({"starter": "..."}, "text of a `def`"),
        ({"cases": [2]}, r"fails its own case area\(2\)"),
        ({"answer": lambda a, b: print(a)}, "needs a `return`"),
        ({"cases": None, "judge": lambda f: True}, "must return None"),
    ],
)
def test_an_authors_slip_is_explained(changes, advice):
    with pytest.raises(OptionError, match=advice):
        question(**changes).mark(lambda a, b=1: a * b)


@pytest.mark.parametrize(
    "body",
    ["...", "pass", "return ...", "c = ...\nreturn c", "for _ in range(a):\n  ...\nreturn b"],
)
def test_a_gap_is_not_an_attempt(body):
    assert is_unwritten(mine(body))
    assert question().mark(mine(body)).result == "blank"


@pytest.mark.parametrize(
    "body, result",
    [
        ("...\nreturn a * b", "right"),
        ("return a * b\n...", "right"),
        ("c = ...\nc = a * b\nreturn c", "right"),
        ("...\nreturn a * c", "error"),
        ("return ...\nreturn a * b", "wrong"),
        ("return 0.5", "wrong"),
    ],
)
def test_code_beside_leftover_dots_is_judged(body, result):
    assert question().mark(mine(body)).result == result


def test_the_solution_of_a_def_a_lambda_and_no_source():
    assert question().answer_text() == "def area(a, b):\n    # Rows of squares.\n    return a * b"
    cell = run_cell("fs = [lambda a, b: a + b, lambda a, b: a * b]\ndef f(a, b=2): return a", {})
    assert [question(answer=f).answer_text() for f in (*cell["fs"], cell["f"])] == [
        "def rectangle(a, b):\n    return a + b",
        "def rectangle(a, b):\n    return a * b",
        "def f(a, b=2):\n    return a",
    ]
    assert (
        "rectangle(2, 3) gives back 6" in question(answer=eval("lambda a, b: a * b")).answer_text()
    )
    assert "max(2, 3) gives back 3" in question(answer=max).answer_text()
    assert question(answer=max).mark(lambda a, b: max(b, a)).result == "right"
