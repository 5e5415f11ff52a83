"""All that reads a notebook's code reads a cell that begins with %%live too."""

import json

import jupytext
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from pawlab.course.blanks import blanked, is_worked
from pawlab.course.editions import used_files
from pawlab.course.outline import mentions_in
from pawlab.teacher.editing.checks import faults_of
from tests.lessons.catalog import folder
from tests.own_lessons import own_lesson
from tools import editions
from tools.lesson_shape import faults_of_shape

LIVE = """%%live
import helpers

needed = table.game.view().needed  # BLANK
pawlab.check("needs", needed)"""


def test_it_is_blanked_and_says_what_it_asks_and_uses(tmp_path):
    (tmp_path / "helpers.py").touch()
    assert blanked(LIVE) == LIVE.replace("table.game.view().needed  # BLANK", "...")
    assert is_worked(cell := new_code_cell(LIVE))
    assert [one.name for one in mentions_in((LIVE,))] == ["needs"]
    assert list(used_files(tmp_path, [cell]).beside) == ["helpers.py"]


def test_it_goes_to_text_and_back(tmp_path):
    notebook = new_notebook(cells=[new_code_cell("import pawlab"), new_code_cell(LIVE)])
    (path := tmp_path / "lesson.py").write_text(jupytext.writes(notebook, fmt="py:percent"))
    assert [cell.source for cell in editions.read(path).cells] == ["import pawlab", LIVE]


def test_it_must_be_plain_like_any_cell_of_the_core():
    cells = map(new_code_cell, [LIVE, "%%live\nprint(*cards)", "pawlab.hand_in()"])
    [fault] = faults_of_shape(new_notebook(cells=list(cells)), folder("am_i_due"))
    assert fault.startswith("The cell that starts 'print(*cards)' is in the core")


@pytest.mark.slow
def test_a_teachers_slip_in_one_is_told_with_its_line(as_a_new_notebook):
    worked = own_lesson("mine") / "worked.ipynb"
    notebook = json.loads(worked.read_bytes())
    first = len(notebook["cells"]) + 1
    sources = ["print(1)", "x = 1\nif x", "x = 1\nprint(nothing)", "n = 1  # BLANK\nn + 1"]
    notebook["cells"] += [new_code_cell(f"%%live\n{source}") for source in sources]
    worked.write_text(json.dumps(notebook))
    syntax, name, blank = faults_of(worked.parent)
    assert f"cell {first + 1}, line 3: SyntaxError" in syntax
    assert f"cell {first + 2}, line 3: " in name and "NameError" in name
    assert f"cell {first + 3}, in the learner's edition, line 3: " in blank
