"""A bot and its memory as one file, which must do alone what they did in the notebook."""

import pytest

import pawlab
from pawlab.notebook.entry.draft import TOO_LONG
from pawlab.notebook.entry.from_cells import file_from
from pawlab.notebook.entry.from_values import file_of
from tests.notebook.cells.cells import run_cell

ALONE = {
    "helpers": """
        import math, random as luck
        from math import sqrt as root
        from random import random, choice
        STEPS = {"a": [1, (2,), set(), {3, 1}], "b": (None, math.inf, range(3), "é\\n")}
        def inner(n): return root(n) + math.pi if n < 9 else inner(n - 5)
        def outer(n): return [inner(n + k) for k in range(2)]
        def mine(view):
            # A comment.
            return outer(view), STEPS, luck.__name__, choice([5]), random() < 2
    """,
    "a list that holds its reader": """
        def mine(view): return len(WAYS)
        WAYS = [mine]
    """,
    "a closure": """
        def make(size):
            def chosen(view):
                return size + view
            return chosen
        mine = make(4)
    """,
    "lambdas": """
        double, triple = (lambda n: 2 * n), (lambda n: 3 * n)
        WAYS = [double, lambda n: 5 * n, abs]
        mine = lambda view: [way(triple(view)) for way in WAYS]
    """,
    "a decorator and a default": """
        from functools import cache
        from fractions import Fraction
        import numpy as np
        HALF, SIZE = Fraction(1, 2), np.int64(3)
        @cache
        def slow(n, by=HALF): return n * by
        def mine(view): return slow(view) + SIZE + int(np.sum([1, 2]))
    """,
    "pawlab's own": """
        import pawlab
        from pawlab import capers
        from pawlab.capers import greedy
        from pawlab.memory import Card, Fading, Soonest
        kept, rival = Soonest(1), pawlab.Bot("greedy", Fading(0.5), "Rex")
        def mine(view):
            cards = [Card(0, 5), Card(1, 2)]
            return kept.kept(cards, 1), rival, rival.name, greedy is capers.greedy
    """,
    "a builtin's name, and one that it makes": """
        max = 7
        def mine(view):
            global seen
            seen = view
            return max + seen
    """,
}


@pytest.mark.parametrize("cell", ALONE.values(), ids=ALONE)
def test_the_file_does_alone_what_the_function_did(cell):
    mine = run_cell(cell, {"unused": 12345})["mine"]
    mine(11)
    text, problems = file_of(mine)
    alone = run_cell(text, {})
    assert (problems, alone["bot"](11)) == ((), mine(11))
    assert "memory" not in alone and "unused" not in alone
    assert ("# A comment." in text) == ("# A comment." in cell)


@pytest.mark.parametrize(
    "cell, said",
    [
        ("def mine(view): return helpr(view)", "`mine` uses `helpr`, which has not been made"),
        ("def mine(view):\n    x = ...\n    return x", "still a `...` in `mine`"),
        ("SIZE = ...\ndef mine(view): return SIZE", "still a `...` in `SIZE`"),
        ("import pawlab\ng = pawlab.new_game('dig')\ndef mine(view): return g", "`g` cannot go"),
        ("class A: pass\ndef mine(view): return A()", "`A` cannot go in a file"),
        ("import pytest\ndef mine(view): return pytest", "may not have `pytest`"),
        ("from pawlab import memory\ndef mine(view): return memory", "import `pawlab.memory`"),
        ("bot = 3\ndef mine(view): return bot", "`bot` for two different things"),
        ("K = 3\ndef mine(view, k=K): return k\nK = 4", "`K` has changed since `mine` was made"),
        ("def mine(view): display(view)", "only a notebook has"),
        ("def mine(view): return mine.size\nmine.size = 3", "`mine.size` cannot go in a file"),
        ("mine = eval('lambda view: 1')", "cannot be found"),
        ("BIG = list(range(10**6))\ndef mine(view): return BIG", TOO_LONG),
        ("BIG = 10**9000\ndef mine(view): return BIG", TOO_LONG),
        ("LOOP = []\nLOOP.append(LOOP)\ndef mine(view): return LOOP", TOO_LONG),
        (
            "def make(n):\n    def f(view):\n        nonlocal n\n    return f\nmine = make(0)",
            "Python cannot read the file",
        ),
    ],
)
def test_what_a_file_would_lack_is_named(cell, said):
    [problem] = file_of(run_cell(cell, {})["mine"]).problems
    assert said in problem


def test_functions_may_have_the_files_own_names():
    names = run_cell("def bot(view): return memory([1, 2])\ndef memory(c): return c[:1]", {})
    text, problems = file_of(names["bot"], names["memory"])
    assert (problems, run_cell(text, {})["bot"](None)) == ((), [1])


def test_a_built_in_bot_and_memory():
    alone = run_cell(file_of("greedy", pawlab.memory.Recent(4)).text, {})
    assert (alone["bot"], alone["memory"]) == ("greedy", pawlab.memory.Recent(4))


def test_cells_give_the_latest_helpers_and_run_nothing():
    cells = [
        "try:\n    import math, pawlab\nexcept ImportError:\n    pass\nraise SystemExit",
        "%%live\nSIZE = 1\ndef half(n):\n    return n / 2",
        "this is not Python",
        "SIZE = 9\ndef mine(view):\n    return 'later'",
    ]
    answer = "def mine(view):\n    return half(math.sqrt(SIZE))"
    text, problems = file_from({"bot": (answer, cells)})
    assert (problems, run_cell(text, {})["bot"](None)) == ((), 1.5)
    assert "import pawlab" not in text


@pytest.mark.parametrize(
    "answer, said",
    [
        ("def mine(view): return table", "`mine` uses `table`, which is no function"),
        ("def mine(view): return memory", "`memory` for two different things"),
        ("def mine(view): return (", "not one whole `def`"),
    ],
)
def test_what_cells_cannot_give_is_named(answer, said):
    cells = ["from pawlab import memory\ntable = pawlab.play_capers()"]
    [problem] = file_from({"bot": (answer, cells)}).problems
    assert said in problem
