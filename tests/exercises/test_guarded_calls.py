"""Whatever a learner's function does, the check ends and the notebook is as it was."""

import builtins
import itertools
import random
import sys
import tracemalloc

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell

from pawlab.exercises.judging import guarded_calls
from pawlab.exercises.judging.guarded_calls import Stopped, guarded
from tests.notebook.cells.cells import run_cell

HELPERS = """
def endless():
    n = 0
    while n >= 0:
        n += 1

def short():
    for n in range(5):
        pass
"""


def stopped(body, calls=1):
    names = run_cell("import itertools, statistics, time\n" + HELPERS, {})
    mine = run_cell("def mine():\n    " + body.replace("\n", "\n    "), names)["mine"]
    before = sys.gettrace(), builtins.input, sys.stdout, tracemalloc.is_tracing()
    with pytest.raises(Stopped) as stop, guarded(mine) as safe:
        for _ in range(calls):
            safe()
    assert (sys.gettrace(), builtins.input, sys.stdout, tracemalloc.is_tracing()) == before
    return stop.value


@pytest.mark.parametrize(
    "body, where",
    [
        ("while True: pass", "line 2 of mine:  while True: pass"),
        ("while True:\n  continue", "line 2 of mine:  while True:"),
        ("while True:\n  print('x' * 1000)", "line 2 of mine:  while True:"),
        ("for n in range(3):\n  endless()", "of endless:  while n >= 0:"),
        ("while True:\n  short()", "line 2 of mine"),
        ("for n in range(3):\n  while True:\n    n += 1", "line 3 of mine"),
        ("while True:\n  time.sleep(0.01)", "line 2 of mine"),
        ("x = 1\nstatistics.mean(itertools.count())", "line 3 of mine"),
        ("while True:\n  try:\n    x = 1\n  except:\n    pass", "line 2 of mine"),
        ("while True:\n  try:\n    endless()\n  except:\n    pass", "of endless"),
        ("try:\n  endless()\nexcept:\n  endless()", "of endless"),
        ("try:\n  endless()\nexcept:\n  return 1", "of endless"),
        ("while True:\n  try:\n    endless()\n  finally:\n    continue", "of endless"),
        ("while True:\n  pass\nyield 1", "line 2 of mine"),
    ],
)
def test_an_endless_loop_is_stopped_and_named(body, where, monkeypatch, capsys):
    monkeypatch.setattr(guarded_calls, "CALL_SECONDS", 0.3)
    stop = stopped(body)
    assert "ran so long" in stop.reason
    assert where in stop.where
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("growth", ["x = x + x", "x.append('a' * len(x) * 1000)", "s += s"])
def test_growing_memory_is_stopped(growth, monkeypatch):
    monkeypatch.setattr(guarded_calls, "MOST_BYTES", 10_000_000)
    stop = stopped(f"x, s = [1], 'a'\nwhile True:\n  {growth}")
    assert "memory" in stop.reason
    assert "while True:" in stop.where


@pytest.mark.parametrize("body", ["return mine()", "try:\n  mine()\nexcept:\n  mine()"])
def test_endless_recursion_is_stopped(body):
    stop = stopped(body)
    assert "calling itself" in stop.reason
    assert stop.where.endswith("mine()")


@pytest.mark.parametrize("body", ["input()", "while True:\n  try: input()\n  except: pass"])
def test_input_is_refused(body):
    stop = stopped(body)
    assert "`input`" in stop.reason
    assert "input()" in stop.where


def test_many_slow_calls_are_stopped(monkeypatch):
    monkeypatch.setattr(guarded_calls, "CHECK_SECONDS", 0.05)
    assert "so slow" in stopped("time.sleep(0.01)", calls=100).reason


def test_a_slow_machine_gives_a_right_answer_longer(monkeypatch):
    def marks(tick):
        """A machine on which every look at the clock takes `tick`."""
        monkeypatch.setattr(guarded_calls, "monotonic", itertools.count(0, tick).__next__)
        with guarded(run_cell("def mine():\n    for n in range(2500): n += 1", {})["mine"]) as safe:
            safe()

    monkeypatch.setattr(guarded_calls, "slowness", guarded_calls.slowness.__wrapped__)
    marks(0.002)
    with pytest.raises(Stopped):
        marks(0.02)
    monkeypatch.setattr(guarded_calls, "slowness", lambda: 1)
    with pytest.raises(Stopped):
        marks(0.002)


def test_display_shows_nothing(monkeypatch):
    from IPython.display import display

    shell, published = InteractiveShell.instance(), []
    try:
        monkeypatch.setattr(shell.display_pub, "publish", lambda **data: published.append(data))
        with guarded(display) as safe:
            safe(1)
        assert not published
        display(1)
        assert published
    finally:
        InteractiveShell.clear_instance()


def test_luck_is_fixed_and_the_notebooks_own_is_left_alone():
    def draw():
        with guarded(lambda: (random.random(), np.random.random())) as safe:
            return safe()

    state, numpy_state = random.getstate(), np.random.get_state()[1].tolist()
    assert draw() == draw()
    assert (random.getstate(), np.random.get_state()[1].tolist()) == (state, numpy_state)
