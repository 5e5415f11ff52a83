"""When what a cell showed is out of date."""

import numpy as np
import pytest

import pawlab
from pawlab.notebook.cells import makers, staleness
from pawlab.notebook.cells.makers import Makers
from pawlab.notebook.cells.staleness import Staleness
from pawlab.notebook.open_lesson import NOTEBOOK
from tests.notebook.cells.cells import run_cell

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def test_it_is_stale_only_while_a_variable_differs():
    names = {"tries": [1, 2], "turns": np.array([3, 4]), "other": 1}
    shown = Staleness("chart(tries, turns)", names, ())
    names.update(turns=np.array([3, 4]), other=2)
    assert shown.changed() == []
    names["tries"].append(3)
    assert shown.changed() == ["tries"]
    names["tries"] = [1, 2]
    assert shown.changed() == []


def test_a_move_outdates_only_what_read_more_than_the_rules():
    names = {"game": pawlab.new_game("capers", 1)}
    rules, moves = (Staleness(code, names, ()) for code in ("game.options", "game.history"))
    names["game"].play("roll")
    assert (rules.changed(), moves.changed()) == ([], ["game"])
    names["game"] = pawlab.new_game("capers", 1, ranks=6)
    assert rules.changed() == ["game"]


def test_a_simulation_reads_only_the_rules_even_in_another_cells_function():
    names = {"game": pawlab.new_game("capers", 1)}
    run_cell("def mean(bot):\n    return pawlab.simulate(game, [bot]).mean_turns", names)
    codes = "simulate(game, bots)", "mean(bot)", "mean(bot) - game.turns"
    shown = [Staleness(code, names, ()) for code in codes]
    names["game"].play("roll")
    assert [it.changed() for it in shown] == [[], [], ["game"]]
    names["game"] = pawlab.new_game("capers", 1, ranks=6)
    assert [it.changed() for it in shown] == [["game"]] * 3


def test_a_later_cell_of_the_lesson_outdates_nothing_and_an_earlier_one_does(monkeypatch):
    pawlab.start("am_i_due", "Mia")
    monkeypatch.setattr(staleness, "MAKERS", order := Makers())
    source = next(it for it in NOTEBOOK.lesson.questions.folder.code if "waits = []" in it)

    def run(cell, waits):
        for module in (staleness, makers):
            monkeypatch.setattr(module, "named_cell", lambda: cell)
        order.begin(source if waits else "", names)
        names["waits"] = waits or names["waits"]
        order.end()

    names = {}
    run("above", [1])
    run("chart", None)
    shown = Staleness("chart(waits)", names, ())
    for cell, waits, changed in (("below", [2], []), ("above", [3], ["waits"])):
        run(cell, waits)
        assert shown.changed() == changed
