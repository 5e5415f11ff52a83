import textwrap

import pytest
from pawlab.course.lessons.python_warm_up.questions import HAND

import pawlab
from tests.lessons.catalog import find
from tests.notebook.cells.cells import run_cell
from tools.prose import assert_prose

COUNT = "\n    count = count + 1"


def test_the_numbers_in_the_text():
    claims = {"The 8, the 9 and the 5 are bigger than 4": (*(c for c in HAND if c > 4), 4)}
    assert_prose(12, claims)


def test_a_board_that_was_skipped_still_gives_a_second_card():
    lesson = pawlab.start(12, "Mia", save=False)
    assert len(lesson.my_cards(pawlab.new_game("capers", 1))) >= 2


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
