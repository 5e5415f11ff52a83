from fractions import Fraction

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from pawlab.course.blanks import BlankError, blanked
from pawlab.course.folders import LessonFolder
from pawlab.workbook.records import records_in
from tools import editions
from tools.prose import disagreements

DRAFT = """
# %%
import pawlab
seed = pawlab.lesson_seed(0, "Ada")
cards = 36  # BLANK
feedback = pawlab.check("cards_on_the_table", cards)
print("not the last line")
# %%
pawlab.hint("cards_on_the_table")
# %%
feedback
# %%
game = pawlab.finished_game(pawlab.new_game("capers"))
# %% tags=["solution-only"]
aside = 1
# %%
cards + 1
# %%
pawlab.ask('two_then_one',
           answer="A worked answer.");
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    (folder / "draft.py").write_text(DRAFT)
    (source := folder / "source").mkdir()
    problems = editions.build(
        folder / "draft.py", LessonFolder(source, "draft", place="A1"), folder
    )
    return problems, *map(editions.read, (source / "worked.ipynb", folder / "A1_draft.ipynb"))


def test_build_reports_a_blank_that_breaks_a_later_cell(built):
    (problem,) = built[0]
    assert "With its blanks untouched it fails" in problem
    assert "cards + 1" in problem


def test_each_message_shows_once_with_its_record_wherever_it_stands(built):
    worked = built[1]
    assert [len(cell.outputs) for cell in worked.cells[:4]] == [3, 1, 1, 1]
    assert [record["kind"] for record in records_in(worked)] == [
        "learner",
        "check",
        "hint",
        "check",
    ]
    assert "This is a sample game" in worked.cells[3].outputs[0].data["text/plain"]


def test_the_learners_edition_holds_no_answer(built):
    text = editions.as_text(built[2])
    assert "cards = ..." in text
    assert "pawlab.ask('two_then_one')" in text
    assert not any(secret in text for secret in ("= 36", "aside", "worked answer", "Right!"))


@pytest.mark.parametrize(
    ("worked", "blank"),
    [
        ("a, b = f(x=1)  # BLANK", "a, b = ..."),
        ("    return a == b  # BLANK", "    return ..."),
        ('pawlab.start(3, name="Ada", save=False).seed', "pawlab.start(3).seed"),
        ('name = "Ada"  # BLANK: ""', 'name = ""'),
        ("  # BEGIN SOLUTION\n  x\n  # END SOLUTION\ny", "  ...  # Your code goes here.\ny"),
    ],
)
def test_blanks(worked, blank):
    assert blanked(worked) == blank


@pytest.mark.parametrize("source", ["f(3)  # BLANK", "# BEGIN SOLUTION\nx", "x = 1  #BLANK"])
def test_a_marker_that_would_leak_its_answer_is_refused(source):
    with pytest.raises(BlankError):
        blanked(source)


@pytest.mark.parametrize(
    ("source", "count", "text", "words"),
    [
        ("1", None, "", "not all run"),
        ("# NBVAL_IGNORE_OUTPUT", 1, "", "turns off"),
        ("f", 1, "<f at 0x7f00>", "memory address"),
        ("f", 1, "/home/mia/game.json", "a path"),
        ("f", 1, "x" * editions.MOST_BYTES, "the limit"),
    ],
    ids=range(5),
)
def test_what_is_unfit_to_store(source, count, text, words):
    cell = new_code_cell(source, execution_count=count, outputs=[new_output("stream", text=text)])
    (problem,) = editions.problems(new_notebook(cells=[cell]))
    assert words in problem


def test_prose_is_held_to_computed_numbers():
    prose, ninth = "It is 1/9, or 11.1%.", Fraction(1, 9)
    assert disagreements(prose, {"1/9, or 11.1%": (ninth, ninth)}) == []
    assert disagreements(prose, {"1/9": ninth}, given=["11.1%"]) == []
    assert disagreements(prose, {"1/9": ninth}) == ["Nothing checks 11.1%."]
    assert "does not agree" in disagreements(prose, {"1/9": ninth, "11.1%": 0.1116})[0]
    assert "does not say" in disagreements(prose, {"1.1%": 0.011})[0]
