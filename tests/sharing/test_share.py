import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.code_format import decode
from tests.classes import played


@pytest.fixture(autouse=True)
def unsigned(monkeypatch):
    NOTEBOOK.clear()


def test_a_code_is_text_that_shows_a_name_as_typed():
    code = pawlab.share(played(1), "<b>$x$</b>")
    assert isinstance(code, str)
    assert code in code._repr_html_()
    assert "&lt;b&gt;<span>$</span>x" in code._repr_html_()


def test_the_name_is_by_default_the_notebooks():
    assert pawlab.share(played(1)) == ""
    assert "needs your name" in pawlab.share(played(1))._repr_html_()
    pawlab.lesson_seed(1, "Zoë")
    assert decode(pawlab.share(played(1))).name == "Zoë"


def test_no_tries_give_no_code():
    assert pawlab.share(pawlab.Experiment("waits", []), "Mia") == ""


def test_the_sharers_seat_is_found_by_name_or_given():
    game = played(1, "dig", ("Easy bot", "Mia", "Tom"))
    assert [decode(pawlab.share(game, name)).seat for name in ("tom", "Ann")] == [2, 1]
    assert decode(pawlab.share(game, "Ann", seat="Tom")).seat == 2


def test_a_table_knows_who_its_bots_are():
    table = pawlab.play_capers(bots=["hard", lambda view: view.legal_moves], seed=1, ranks=2)
    for step in played(1, players=3, ranks=2).history:
        table.game.play(step)
    assert decode(pawlab.share(table, "Mia")).players == ("person", "hard", "own bot")


def test_a_sample_never_counts(tmp_path):
    sample = pawlab.finished_game(pawlab.new_game("capers", 1, 4), same_deal=True)
    codes = [
        pawlab.share(sample, "Mia"),
        pawlab.share(pawlab.load_game(sample.save(tmp_path / "game.json")), "Tom"),
        pawlab.share(played(1, players=("Easy bot", "Hard bot")), "Ann"),
        pawlab.share(pawlab.Experiment("waits", [3]), "Zoë", sample=True),
    ]
    assert not any(code in code._repr_html_() for code in codes)
    pooled = pawlab.pool(codes)
    assert (len(pooled), [problem.kind for problem in pooled.problems]) == (0, ["sample"] * 4)


@pytest.mark.parametrize(
    ("result", "arguments", "message"),
    [
        (pawlab.new_game("dig"), {}, "not over yet"),
        ([True, False], {}, "a finished game, a table or an Experiment"),
        (played(1), {"name": "x" * 61}, "1 to 60"),
        (played(1), {"group": 3}, "A group must be text"),
        (played(1), {"seat": 1}, "seat must be"),
    ],
)
def test_refusals(result, arguments, message):
    with pytest.raises(pawlab.OptionError, match=message):
        pawlab.share(result, **{"name": "Mia"} | arguments)
