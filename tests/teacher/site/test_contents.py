"""What goes into a site, and what never does."""

import json
import re
import shutil

import nbformat
import pytest

from pawlab.course.installed import lessons_folder
from pawlab.support.errors import FileError, OptionError
from pawlab.teacher.handout import ROUTE, hand_out
from pawlab.teacher.site.contents import gather
from tests.builds import OWN_NOTEBOOK, ROOT


def listed(contents, kind):
    return [notebook for notebook in contents.notebooks if notebook.kind == kind]


def write(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def test_every_lesson_is_there_in_the_order_that_the_readme_gives():
    readme = re.findall(r"\]\(lessons/(\d\d_\w+\.ipynb)\)", (ROOT / "README.md").read_text("utf-8"))
    lessons = listed(gather(None, []), "lesson")
    assert [lesson.path for lesson in lessons] == readme
    assert sorted(readme) == sorted(path.name for path in lessons_folder().glob("*.ipynb"))
    assert [lesson.lesson for lesson in lessons] == list(ROUTE)
    assert lessons[0].title == "Lesson 0: Start here"
    for notebook in gather(None, []).notebooks:
        nbformat.validate(nbformat.from_dict(notebook.content))
        assert "ModuleNotFoundError" not in json.dumps(notebook.content)


def test_the_teacher_chooses_lessons_and_their_order():
    assert [one.lesson for one in listed(gather([4, 0, 4], []), "lesson")] == [4, 0]
    assert [one.title for one in gather([], []).notebooks] == ["K-9 Capers", "DIG"]
    with pytest.raises(OptionError, match="no lesson 40: choose 0 to 17"):
        gather([40], [])


def test_an_own_notebook_loses_its_outputs_and_names_its_lesson(tmp_path):
    notebook = nbformat.read(OWN_NOTEBOOK, 4)
    cell = next(cell for cell in notebook.cells if cell.cell_type == "code")
    cell.outputs = [nbformat.v4.new_output("stream", text="Hello, teacher!")]
    nbformat.write(notebook, tmp_path / "mine.IPYNB")
    [own] = listed(gather([], [tmp_path / "mine.IPYNB"]), "own")
    assert (own.path, own.lesson) == ("mine.ipynb", "Two dice")
    assert '"output_type"' not in json.dumps(own.content)


def test_a_changed_lesson_takes_the_place_of_ours_with_another_stamp(tmp_path):
    ours = gather([0, 1], []).notebooks[0]
    mine = gather([0, 1], [write(tmp_path / ours.path, "lesson = pawlab.start(0)")]).notebooks[0]
    assert (mine.path, mine.kind, len(mine.content["cells"])) == (ours.path, "lesson", 1)
    assert (
        mine.entry()["stamp"]
        != ours.entry()["stamp"]
        == gather([0], []).notebooks[0].entry()["stamp"]
    )


def test_a_teachers_whole_folder_gives_no_solution_guide_marks_or_work(tmp_path):
    hand_out(tmp_path, solutions=True)
    shutil.copy(tmp_path / "solutions/03_lucky_dog.ipynb", tmp_path / "renamed.ipynb")
    secrets = ["marks.csv", "Mia-lesson-1.pawlab.json", "renamed.ipynb", "teachers_guide.md"]
    for name in secrets[:2]:
        (tmp_path / name).write_text("secret")
    named = [tmp_path / name for name in secrets[1:]]
    contents = gather([], [tmp_path, tmp_path / "solutions", *named])
    assert len(listed(contents, "own")) == len(ROUTE)
    assert contents.data == {}
    assert "save=False" not in json.dumps([one.content for one in contents.notebooks])
    assert {*secrets, "solutions"} <= {path.name for path in contents.left_out}


def test_a_solution_of_the_first_release_is_left_out_under_any_name():
    worked, blank = (ROOT / f"tests/released/v0_1/lesson/{n}.ipynb" for n in ("worked", "blank"))
    assert list(gather([], [worked, blank]).left_out) == [worked]


@pytest.mark.parametrize("text", ["", "{", "[]", '{"cells": [7], "metadata": {}, "nbformat": 4}'])
def test_a_damaged_notebook_is_named(tmp_path, text):
    (tmp_path / "bad.ipynb").write_text(text)
    with pytest.raises(FileError, match=r"bad\.ipynb is not a notebook"):
        gather([], [tmp_path / "bad.ipynb"])


def test_names_that_cannot_work_are_refused(tmp_path):
    with pytest.raises(FileError, match="no file or folder"):
        gather([], [tmp_path / "missing.ipynb"])
    with pytest.raises(OptionError, match="cannot be part of a link"):
        gather([], [write(tmp_path / "50%.ipynb")])
    (tmp_path / "other").mkdir()
    with pytest.raises(OptionError, match="have one name"):
        gather([], [write(tmp_path / "a.ipynb"), write(tmp_path / "other/A.ipynb")])
