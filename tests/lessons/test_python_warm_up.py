import textwrap

import pytest
from pawlab.course.lessons.python_warm_up.questions import HAND

import pawlab
from tests.lessons.catalog import find
from tests.lessons.sitting import sitting
from tests.notebook.cells.cells import run_cell
from tools.prose import assert_prose

COUNT = "\n    count = count + 1"


def test_the_numbers_in_the_text():
    claims = {"The 8, the 9 and the 5 are bigger than 4": (*(c for c in HAND if c > 4), 4)}
    assert_prose(12, claims)


def test_every_piece_of_python_follows_the_game(tmp_path):
    prepared = "bots=[], deal=[7, 2, 1, 3, 4, 5, 6], rolls=[3]"
    with sitting("python_warm_up", tmp_path, "bots=[]", prepared) as mia:
        assert mia.live("len(cards)") == "My cards: []\nHow many: 0"
        mia.python("for move in ['roll', 'flip 0', 'flip 1']: table.game.play(move)")
        assert mia.live("len(cards)") == "My cards: [7, 2]\nHow many: 2\nOne of them: 7"
        assert mia.live("Sniff").count("Sniff.") == 2
        assert mia.live("Woof") == "My last cards: [7, 2]\nWoof! I see the 7\nGood dog."
        assert mia.live("count_early").endswith("too early: 0")

        mia.change("...  # Your code goes here.", "count += card > needed")
        assert "Right!" in mia.run("def count_early")
        assert mia.live("count_early").endswith("too early: 2")
        mia.python("table.game.play('flip 2')")
        assert mia.live("def count_needed") == "In [7, 2, 1] it counts 1"
        assert mia.live("count_early").endswith(
            "3\nTimes I have seen it: 0\nCards that came too early: 1"
        )
        mia.python("table.game.undo()")
        assert mia.live("def count_needed") == "In [7, 2] it counts 0"
        mia.python("table.game.play_out('greedy')")
        assert mia.live("count_early").endswith("too early: 0")


def checked(code):
    source = textwrap.dedent(find("count_early").starter)
    source = source.replace(" " * 8 + "...", textwrap.indent(code, " " * 8))
    return pawlab.check("count_early", run_cell(source, {})["count_early"])


@pytest.mark.parametrize(
    ("code", "result", "misconception"),
    [
        ("...", "blank", None),
        ("if card > needed:" + COUNT, "right", None),
        ("...\nif needed < card:\n    count += 1", "right", None),
        ("if card == needed:" + COUNT, "wrong", "The example's test is kept"),
        ("if card >= needed:" + COUNT, "wrong", "Equal counts as bigger"),
        ("if card < needed:" + COUNT, "wrong", "The opposite event is counted"),
        ("count = count + 1", "wrong", "The test is ignored"),
        ("if card > needed:\n    count + 1", "wrong", "The new value is not kept"),
        ("if card > 4:" + COUNT, "wrong", None),
        ("if card > needed:\n    count = count + card", "wrong", "A total is given for a count"),
        ("if card > needed:" + COUNT + "\nreturn count", "wrong", None),
        ("if cards > needed:" + COUNT, "error", None),
    ],
)
def test_count_early_as_beginners_write_it(code, result, misconception):
    feedback = checked(code)
    assert (feedback.result, feedback.misconception) == (result, misconception)
