"""A diagram gives no answer away, and never mixes tries on different data."""

import json
import random
from fractions import Fraction

import pytest

import pawlab
from pawlab import OptionError, diagrams
from pawlab.diagrams.presenters import sampler as sampler_presenter
from pawlab.notebook.cells.inputs import names_may_have_changed
from pawlab.questions import Chance
from tests.diagrams.test_diagrams import CHOICE, DECK, do

CARD = Chance("both_miss", "What is the chance of two misses?", answer=Fraction(2, 5))


@pytest.fixture(autouse=True)
def lesson(as_a_new_notebook):
    pawlab.start("Cards", "Mia")
    pawlab.ask(CARD)


def shown(diagram):
    """All that the page holds, without a click, and the saved output."""
    screen = json.loads(diagram._controls.screen)
    tiles = [f"{tile.get('text')} {tile.get('label')}" for tile in screen["tiles"]]
    return " ".join([screen["prompt"], screen["status"], *screen["words"], *tiles, repr(diagram)])


def test_show_me_one_waits_for_a_right_answer_and_says_why():
    tree = diagrams.tree(CHOICE, filled="chances", after="both_miss")
    pawlab.check(CARD, "1/2")
    screen = do(tree, "show")
    assert not screen["buttons"][0]["enabled"]
    assert "“Show me one” opens after “Both miss”" in screen["prompt"]
    assert "10/3" not in shown(tree)
    pawlab.check(CARD, "2/5")
    assert "opens after" not in shown(tree)
    assert "10/3" in do(tree, "show")["status"]


def test_a_trees_check_neither_multiplies_nor_points_at_the_answer():
    tree = diagrams.tree(DECK, 2, find=1, after=[CARD])
    assert do(tree, "chance:t.1", "2/6")["status"].startswith("Not yet.")
    do(tree, "chance:t.1", "4/6"), do(tree, "open:t.1"), do(tree, "chance:t.1.1", "3/5")
    assert "12/30" not in shown(tree)
    assert do(tree, "pick:t.1.1")["status"] == "Your ends: 4/6 × 3/5."
    assert not any(answer in shown(tree) for answer in ("12/30", "2/5", "40"))
    pawlab.solution(CARD)
    assert "12/30 = 2/5" in shown(tree)


def a_miss(first, second):
    return 1 not in (first, second)


@pytest.mark.parametrize(
    ("make", "answer"),
    [
        (lambda: diagrams.sample_space(DECK, 2, events=a_miss, after=CARD), "12 of 30"),
        (lambda: diagrams.area({"A": {"X": 2, "Y": 3}}, given="A", after=CARD), "40"),
        (lambda: diagrams.sampler(DECK, 2, find=1, exact=True, tries=3, after=CARD), "Exact: 60"),
        (lambda: diagrams.tree(DECK, 2, find=1, filled=True, after=CARD), "12/30"),
        (lambda: diagrams.area({"Dogs": {"X": 2, "Y": 3}}, hide_until=CARD), "Dogs"),
    ],
)
def test_working_follows_the_card(make, answer):
    diagram = make()
    do(diagram, "width", 720)
    assert answer not in shown(diagram)
    assert "after “Both miss”" in json.loads(diagram._controls.screen)["prompt"] + repr(diagram)
    pawlab.check(CARD, "2/5")
    assert answer in shown(diagram)


def test_a_name_that_is_no_question_is_refused():
    with pytest.raises(OptionError, match="both_mis"):
        diagrams.tree(DECK, after="both_mis")


def notebook(code):
    names = {"random": random}
    exec(code, names)
    return names


def test_a_sampler_never_mixes_two_pools():
    names = notebook("pool = [1]\ndef pick(): return pool[0]\ndef once(): return pick()")
    sampler = diagrams.sampler(names["once"], mark=1, title="Simulated class")
    do(sampler, "try:10")
    names["pool"] = [2]
    names_may_have_changed()
    assert "from before a change to pool" in shown(sampler)
    screen = do(sampler, "try:1")
    assert (sampler.results, sampler.share, screen["title"]) == ([2], None, "Tries of once")
    assert "began afresh after a change to pool" in screen["status"]


def test_a_function_may_change_its_own_data():
    names = notebook("deck = list(range(9))\ndef once():\n random.shuffle(deck)\n return deck[0]")
    sampler = diagrams.sampler(names["once"])
    do(sampler, "try:100"), do(sampler, "try:10")
    assert sampler.tries == 110


def test_making_a_sampler_leaves_earlier_tries_for_later(monkeypatch):
    first = diagrams.sampler(DECK, find=1)
    do(first, "try:1000")
    first.close()
    monkeypatch.setattr(sampler_presenter, "SLICE_SECONDS", -1)
    again = diagrams.sampler(DECK, find=1)
    assert len(again._presenter.tally.results) == 1
    assert again._presenter.state()["tries"] == 1000
    assert again.results == first.results


def test_making_a_diagram_writes_nothing_and_leaves_luck_alone(tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before, luck, view = files(), random.getstate(), pawlab.new_game("capers", 1, 1).view()
    for make in (diagrams.sample_space, diagrams.tree, diagrams.area, diagrams.sampler):
        make(view, after=CARD)
    diagrams.sampler(random.random, tries=5)
    assert before and (files(), random.getstate()) == (before, luck)
