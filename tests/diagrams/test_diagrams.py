"""The diagrams as a page drives them, with no browser."""

import json
import random
from fractions import Fraction
from itertools import count

import numpy as np
import pytest

import pawlab
from pawlab import OptionError, diagrams
from pawlab.diagrams.presenters import sampler as sampler_presenter
from pawlab.exercises.judging import guarded_calls
from pawlab.notebook.open_lesson import NOTEBOOK

DECK = [1, 1, 2, 2, 3, 3]
CHOICE = diagrams.decision({"Dig": {"Red": ("2/3", 5), "Blue": ("1/3", 0)}, "Deliver": 4})
pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def do(diagram, action, value=None):
    """The screen that the page ends with."""
    diagram._receive({"action": action, "value": value})
    while (screen := json.loads(diagram._controls.screen))["is_busy"]:
        diagram._receive({"action": "more"})
    assert not screen["problem"]
    return screen


def test_marking():
    space = diagrams.sample_space(DECK, 2, events=["First", "Second"])
    for action in ("row:0", "row:1", "pen:1", "column:0", "column:1"):
        do(space, action)
    assert [len(it) for it in space.events.values()] == [10, 10, 2, 18]
    do(space, "pen:0")
    do(space, "paint", {"keys": ["outcome:0", "outcome:1"], "on": False})
    do(space, "opposite")
    assert space.chance == Fraction(22, 30)
    do(space, "again")
    assert not any(space.events.values())


def test_a_trees_boxes_read_numbers_as_a_card_does():
    tree = diagrams.tree({"Red": ("1/9", 9), "Blue": ("8/9", 0)}, unit="points", filled=False)
    blanks = tree._presenter.work.blanks

    def said(kind, text):
        blank = next(it for it in blanks() if it.startswith(kind))
        return json.dumps(do(tree, blank, text))

    assert "without them?" in said("chance", "1/9 is wrong")
    assert "Yes." in said("chance", "0.(1)") and "Yes." in said("chance", "0,(8)")
    assert "without them?" in said("value", "1 turn")
    assert "Do you mean 1 or 1000?" in said("value", "1.000")
    assert "Yes." in said("value", "1 point")


def test_a_tree_tells_nothing_before_it_is_worked_for():
    tree = diagrams.tree(DECK, 2, find=1)
    screen = do(tree, "pick:t.1.1")
    assert "/6" not in json.dumps(screen) + repr(tree)
    assert tree.chance == 0
    assert "rounded" in do(tree, "chance:t.1", "0.67")["status"]
    assert do(tree, "chance:t.1", "dog")["tone"] == "bad"
    assert do(tree, "chance:t.1", "2 out of 3")["tone"] == "good"
    do(tree, "open:t.1")
    assert "first flip" in do(tree, "chance:t.1.1", "4/6")["status"]
    assert "4/6 × 3/5 = 12/30" in do(tree, "chance:t.1.1", "60%")["status"]
    do(tree, "pick:t.1.1")
    assert (tree.chance, tree.picked, tree.done) == (Fraction(2, 5), [("Miss", "Miss")], False)


def test_values_are_worked_from_the_ends():
    tree = diagrams.tree(CHOICE, filled="chances")
    do(tree, "value:t", "4")
    assert tree.value is None
    do(tree, "value:t.0", "2/3 * 5")
    assert "highest" in do(tree, "value:t", "10/3")["status"]
    do(tree, "value:t", "4")
    assert (tree.value, tree.done) == (4, True)


@pytest.mark.parametrize("source", [DECK, CHOICE, pawlab.new_game("capers").view()])
def test_show_me_reaches_the_end(source):
    tree = diagrams.tree(source)
    for _ in range(30):
        do(tree, "show")
    assert tree.done


def test_a_condition():
    picture = diagrams.area([(1, True), (2, False), (2, False)], names=["Roll", "Lucky Dog"])
    assert "P(Roll 2 | Lucky Dog) = 0/1" in do(picture, "column:0")["status"]
    do(picture, "column:0")
    assert (picture.given, picture.chances) == (None, {})
    assert "never happens" in do(diagrams.area([(1, False)]), "column:0")["status"]


def test_a_sampler_leaves_the_notebooks_luck_alone():
    def one_try():
        game = pawlab.new_game("capers", 1, ranks=3)
        return random.random() + np.random.random() + game.peek()[0]

    before = random.getstate(), np.random.get_state()[1].tolist()
    sampler = diagrams.sampler(one_try, seed=1)
    for action in ("try:1", "try:10"):
        do(sampler, action)
    assert sampler.results == diagrams.sampler(one_try, seed=1, tries=11).results
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before
    first = sampler.results[0]
    do(sampler, "again")
    do(sampler, "try:1")
    assert sampler.results != [first]


def forever():
    while True:
        pass


@pytest.mark.parametrize(
    "function, said",
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: None, "return line"),
        (lambda: "yes", "True, False or a number"),
        (lambda: 10**400, "too large"),
        (forever, "did not finish"),
    ],
)
def test_a_bad_function_is_explained(function, said, monkeypatch):
    monkeypatch.setattr(guarded_calls, "CALL_SECONDS", 0.2)
    assert said in do(diagrams.sampler(function), "try:10")["status"]


def test_a_slow_function_can_be_stopped(monkeypatch):
    monkeypatch.setattr(sampler_presenter, "monotonic", count().__next__)
    sampler = diagrams.sampler(random.random)
    sampler._receive({"action": "try:1000"})
    do(sampler, "stop")
    assert sampler.tries == 1


@pytest.mark.parametrize(
    "function",
    [
        lambda: 0.1,
        lambda: 10**12,
        lambda: random.random() < 0.2,
        lambda: random.random() * 1e-12,
        lambda: random.paretovariate(1),
        lambda: Fraction(random.randrange(-9, 9), 15),
        lambda: random.choice([True, 2]),
    ],
)
@pytest.mark.parametrize("width", [270, 900])
def test_any_results_are_drawn_in_a_small_message(function, width):
    sampler = diagrams.sampler(function, mark=1, exact="1/2")
    do(sampler, "width", width)
    for size in (1, 1, 10, 1000, 10_000):
        do(sampler, f"try:{size}")
        assert len(sampler._controls.screen) < 40_000


def test_work_comes_back_in_a_new_kernel():
    def run_all():
        NOTEBOOK.clear()
        pawlab.start(2, "Mia")
        makers = diagrams.sample_space, diagrams.sample_space, diagrams.tree, diagrams.area
        return [make(DECK) for make in (*makers, diagrams.sampler)]

    first = run_all()
    for it, action in zip(first, ["row:0", "column:1", "show", "row:1", "try:100"], strict=True):
        do(it, action)
    second = run_all()
    assert list(map(repr, second)) == list(map(repr, first))
    assert second[-1].results == first[-1].results
    NOTEBOOK.lesson.start_again()
    assert diagrams.sample_space(DECK).marked == []


@pytest.mark.parametrize("name, flips", [("sample_space", [2]), ("tree", [3]), ("area", [])])
def test_a_large_deck_gets_a_sentence(name, flips):
    diagram = getattr(diagrams, name)(list(range(1, 10)) * 4, *flips)
    assert "to draw" in do(diagram, "width", 400)["prompt"]


@pytest.mark.parametrize(
    "call, said",
    [
        (lambda: diagrams.tree(pawlab.new_game("capers")), r"game\.view\(\)"),
        (lambda: diagrams.sampler(pawlab.new_game("capers").view), "brackets"),
        (lambda: diagrams.sampler(True), "without brackets"),
        (lambda: diagrams.sampler(lambda cards: 1), "no arguments"),
        (lambda: diagrams.sample_space([1], 2), "too small"),
        (lambda: diagrams.sample_space(DECK, events=["A", "B", "C"]), "one or two"),
        (lambda: diagrams.tree(DECK, find=7), "card of the deck"),
        (lambda: diagrams.tree({"A": 0.5, "B": 0.4}), "add up to 9/10"),
        (lambda: diagrams.tree({"A": (0.5, 1), "B": 0.5}), "needs a payoff"),
        (lambda: diagrams.area(pawlab.new_game("dig").view()), "scents=True"),
    ],
)
def test_a_mistake_is_explained(call, said):
    with pytest.raises(OptionError, match=said):
        call()
