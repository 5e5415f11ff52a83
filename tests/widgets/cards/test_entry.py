"""The card that enters a bot."""

import json
import sys
from pathlib import Path

import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.learners import Learner
from tests.hosts.kernels import kernel
from tests.notebook.cells.cells import run_cell
from tests.widgets.cards.conftest import CardPage, new_kernel

BOT = "def my_bot(view):\n    return view.legal_moves[{}]"
ENTER = "Enter my bot"


def bot(place=0, names=None):
    return run_cell(BOT.format(place), {} if names is None else names)["my_bot"]


def entered():
    kept = HandIn.of(NOTEBOOK.lesson.page).tries[-1].get("bot")
    return kept and (kept["name"], kept["source"])


def test_a_bot_is_entered_by_a_click_and_outlasts_the_kernel():
    pawlab.start("Dogs", "Mia")
    page = CardPage(pawlab.enter(bot(), pawlab.memory.Recent(3)))
    assert (page.screen["badge"], entered()) == ("Not entered yet", None)
    assert "needs a name" in page.press(ENTER, name=" ?! ").text and not entered()
    assert page.press(ENTER, name=" Big  Biscuit").screen["badge"] == "Entered"
    assert entered() == ("Big Biscuit", source := page.card.source)
    assert page.press("Download the .py file").screen["file"] == ["Big Biscuit.py", source]
    handed_in = json.loads(page.press("Download for my teacher").screen["file"][1])
    assert handed_in["tries"][0]["bot"]["source"] == source
    assert "Your entry: entered as Big Biscuit" in repr(pawlab.hand_in())

    new_kernel()
    pawlab.start("Dogs", "Mia")
    page = CardPage(pawlab.enter(bot("lost")))
    assert (page.box, page.screen["badge"]) == ("Big Biscuit", "Changed")
    assert "not complete" in page.press(ENTER).text and entered() == ("Big Biscuit", source)


def test_the_card_follows_a_function_whose_cell_is_run_again():
    pawlab.start("Dogs", "Mia")
    page = CardPage(pawlab.enter(bot(0, names := {}), name="Biscuit"))
    bot(-1, names)
    assert page.send("look").screen["badge"] == "Changed" and "[0]" in entered()[1]
    assert page.press(ENTER).screen["badge"] == "Entered" and "[-1]" in entered()[1]


def test_the_next_learner_cannot_enter_the_last_ones_code():
    pawlab.start("Dogs", "Mia")
    page = CardPage(pawlab.enter(bot()))
    NOTEBOOK.lesson.sign_in(Learner("Tom"))
    assert "out of date" in page.text and "my_bot" not in page.text
    page.send("enter", name="Biscuit")
    assert not entered()


def test_nor_by_running_her_cell_and_nothing_is_entered_unasked(tmp_path):
    enter = 'pawlab.enter(my_bot, name="Biscuit")'

    def metadata(cell):
        return {"cellId": cell, "pawlab_in_steps": True, "pawlab_by_itself": cell == "unasked"}

    with kernel(sys.executable, tmp_path, metadata) as page:
        page.text('import pawlab; pawlab.start("build_a_bot", "Mia")', "start")
        page.text(BOT.format(0), "bot")
        assert "Not entered yet" in page.text(enter, "unasked")
        assert "Biscuit is entered" in page.text(enter, "enter")
        page.text('pawlab.start("build_a_bot", "Tom")', "start")
        page.text(BOT.format(0), "bot")
        assert "someone else's code" in page.text(enter, "enter")
        assert "cannot be your entry" in page.text(f"print({enter}.problems)", "enter")
        page.text(BOT.format(0).replace(":", ":  # mine"), "bot")
        assert "Biscuit is entered" in page.text(enter, "enter")


def test_outside_a_lesson_it_is_only_a_file(work):
    page = CardPage(pawlab.enter(pawlab.Bot(bot(), pawlab.memory.Soonest(2)), name="random"))
    assert page.buttons == ["Download the .py file"] and not work.exists()
    assert page.card.save() == page.card.save(".") == Path("random bot.py")
    assert "memory = Soonest(2)" in Path("random bot.py").read_text()
    for card, path, said in [
        (pawlab.enter(bot(1), name="random"), None, "there already"),
        (pawlab.enter(bot(1)), "work.ipynb", "goes in a .py file"),
        (pawlab.enter(bot("lost")), None, "not complete"),
    ]:
        with pytest.raises(pawlab.PawlabError, match=said):
            card.save(path)
    assert [it.name for it in Path().iterdir()] == ["random bot.py"]


@pytest.mark.parametrize(
    "arguments, said",
    [
        (["my_bot"], "leave out the quotes"),
        (["flip 3"], "no built-in bot"),
        ([7], "A bot must be"),
        ([lambda cards, needed: cards, "greedy"], "Give it first"),
        (["greedy", "my_memory"], "A memory must be"),
        (["greedy", None, "x" * 31], "up to 30"),
    ],
)
def test_wrong_arguments(arguments, said):
    with pytest.raises(pawlab.OptionError, match=said):
        pawlab.enter(*arguments)
