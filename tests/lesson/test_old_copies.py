"""A notebook from an earlier pawlab is told how to get the new one, which keeps its work."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest

import pawlab
from pawlab.cli import main
from pawlab.diagrams import sampler
from pawlab.lesson import old_copies
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.error_sentences import plain_sentence
from tests.own_lessons import own_lesson, work_in
from tests.widgets.cards.conftest import CardPage
from tools import editions

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

RELEASED = Path(__file__).parents[1] / "released/edd79cd/01_will_i_find_a_one.ipynb"


def complaint(lesson, name="a_prop_that_is_gone"):
    with pytest.raises(AttributeError) as error:
        getattr(lesson, name)
    return str(error.value)


def test_the_step_that_it_gives_keeps_the_work():
    worked_in = work_in(old := Path(shutil.copy(RELEASED, ".")))
    lesson = pawlab.start(1, "Mia")
    pawlab.ask("first_card_is_one", answer="1/9")
    pawlab.play_capers(bots=[], die=[1], seed=lesson.seed).game.play("roll")
    said = complaint(lesson)
    assert "copy from an earlier pawlab" in said and "answers and games are safe" in said

    main(said.split("`pawlab ")[1].partition("`")[0].split())
    assert Path(said.split("Open ")[1].split()[0]).is_file()
    assert old.read_bytes() == worked_in
    NOTEBOOK.clear()
    lesson = pawlab.start("will_i_find_a_one", "Mia")
    assert pawlab.ask("first_card_is_one").correct
    assert len(pawlab.play_capers(bots=[], die=[1], seed=lesson.seed).game.history) == 1


def run_until(text, notebook):
    """The names that a notebook's ordinary cells make, up to the first that holds a text."""
    names = {}
    for cell in nbformat.read(notebook, 4).cells:
        if cell.cell_type == "code" and not cell.source.startswith("%%live"):
            exec(re.sub(r"start\((\S+)\)", r"start(\1, 'Mia')", cell.source), names)
            if text in cell.source:
                return names
    raise AssertionError(text)


def test_the_released_lesson_stops_and_its_work_opens_in_the_new_one():
    with pytest.raises(old_copies.OldCopyError, match=r"`lesson\.my_cards` is gone"):
        run_until("hand_in", RELEASED)

    # Her work, under the names that its cells gave it.
    NOTEBOOK.clear()
    old = run_until("play_capers", RELEASED)["table"].game
    old.play("roll"), old.play("flip 7")
    pawlab.ask("mias_share", answer="3/20")
    pool = CardPage(pawlab.class_pool(tries := pawlab.Experiment("ten_tries", [True] * 10)))
    pool.press("Add my result to the class", codes=str(pawlab.share(tries, "Tom")))
    kept = sampler([1, 2, 3, 4, 5, 6, 7, 8, 9] * 4, flips=1, find=1)._kept.key

    NOTEBOOK.clear()
    new = run_until("diagrams.sampler", editions.learners_lesson(1))
    assert list(map(str, new["table"].game.history)) == list(map(str, old.history))
    assert pawlab.ask("mias_share").correct
    assert (new["everyone"].pool.names, new["everyone"].added.values) == (
        ["Mia", "Tom"],
        tries.values,
    )
    second = sampler(new["deck"], flips=1, find=1, hide_until="find_a_one")._kept.key
    assert second.removesuffix("-2") == kept.removesuffix("-1")


@pytest.mark.parametrize(
    "host, words", [("is_browser", "press “Get the new one”"), ("colab_output", "upload it")]
)
def test_each_host_has_its_own_step(monkeypatch, host, words):
    monkeypatch.setattr(old_copies, host, lambda: True)
    assert words in complaint(pawlab.start(1, "Mia"))


def test_it_is_not_blamed_on_spelling():
    lesson = pawlab.start(1, "Mia")
    with pytest.raises(pawlab.PawlabError) as error:
        lesson.a_prop_that_is_gone()
    assert plain_sentence(error.value) == ""


def test_anything_else_gets_the_usual_words(monkeypatch):
    assert "did you mean 'seed'" in complaint(pawlab.start(1, "Mia"), "sed")
    assert complaint(pawlab.start("will_i_find_a_one", "Mia")).startswith("This lesson has no")
    assert complaint(pawlab.start(99, "Mia")).startswith("This lesson has no")
    monkeypatch.chdir(own_lesson("mine", "will_i_find_a_one"))
    assert complaint(pawlab.start(1, "Mia")).startswith("This lesson has no")
