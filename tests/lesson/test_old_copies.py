"""A notebook from an earlier pawlab is told how to get the new one, which keeps its work."""

import shutil
from pathlib import Path

import pytest

import pawlab
from pawlab.cli import main
from pawlab.lesson import old_copies
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.error_sentences import plain_sentence
from tests.own_lessons import own_lesson, work_in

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
