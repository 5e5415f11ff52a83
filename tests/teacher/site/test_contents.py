"""What goes into a site, and what never does."""

import json
import re
import shutil
from types import SimpleNamespace

import nbformat
import pytest

from pawlab.course.installed import lessons_folder
from pawlab.support.errors import FileError, OptionError
from pawlab.teacher.editing.added import read_added
from pawlab.teacher.handout import Handout
from pawlab.teacher.site import contents
from pawlab.teacher.site.replacing import FORMAT, MANIFEST
from tests.builds import OWN_NOTEBOOK, ROOT
from tests.own_lessons import own_lesson, unchecked  # noqa: F401


def gather(lessons, paths):
    entries, notebooks, data = contents.gather(lessons, read_added(paths))
    every = [SimpleNamespace(**it, content=json.loads(notebooks[it["path"]])) for it in entries]
    return SimpleNamespace(notebooks=every, data=data)


def listed(contents, kind):
    return [notebook for notebook in contents.notebooks if notebook.kind == kind]


def write(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def test_every_lesson_is_there_in_teaching_order():
    lessons = listed(gather(None, []), "lesson")
    assert [it.path for it in lessons] == sorted(p.name for p in lessons_folder().glob("*.ipynb"))
    about = {"title": "Am I due?", "lesson": 4, "name": "am_i_due", "place": "A6", "unit": "Chance"}
    assert about.items() <= vars(lessons[5]).items()
    for notebook in gather(None, []).notebooks:
        nbformat.validate(nbformat.from_dict(notebook.content))
        assert "ModuleNotFoundError" not in json.dumps(notebook.content)


def test_the_teacher_chooses_lessons_and_their_order():
    assert [one.lesson for one in listed(gather(["A6", "start_here", "4"], []), "lesson")] == [4, 0]
    always = [one.title for one in gather([], []).notebooks]
    assert always == ["K-9 Capers", "DIG", "Your progress"]
    with pytest.raises(OptionError, match="no lesson 40"):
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
    mine = gather(
        [0, 1], [write(tmp_path / "00_start_here.ipynb", "lesson = pawlab.start(0)")]
    ).notebooks[0]
    assert (mine.path, mine.kind, len(mine.content["cells"])) == (ours.path, "lesson", 1)
    assert mine.stamp != ours.stamp == gather([0], []).notebooks[0].stamp


@pytest.mark.usefixtures("unchecked")
def test_her_lessons_replace_or_join_ours_with_their_files(tmp_path):
    own_lesson(tmp_path / "all/due", "A6"), own_lesson(tmp_path / "all/dice")
    site = gather(["A6", "A1"], [tmp_path / "all"])
    assert [(it.name, it.kind, it.is_added) for it in site.notebooks if it.name] == [
        ("am_i_due", "lesson", True),
        ("start_here", "lesson", False),
        ("dice", "own", True),
    ]
    names = {name.rpartition("/")[2] for name in site.data}
    assert names == {"edition.json", "questions.py", "practice.py", "props.py"}
    # The folder that she has handed out will do as well.
    Handout(tmp_path / "out", read_added([tmp_path / "all"]).each).copy()
    assert gather([], [tmp_path / "out"]).data == site.data


def test_a_teachers_whole_folder_gives_no_solution_guide_marks_or_work(tmp_path, capsys):
    Handout(tmp_path).copy(solutions=True)
    shutil.copy(tmp_path / "solutions/A5_lucky_dog.ipynb", tmp_path / "renamed.ipynb")
    secrets = ["marks.csv", "Mia-lesson-1.pawlab.json", "renamed.ipynb", "teachers_guide.md"]
    for name in secrets[:2]:
        (tmp_path / name).write_text("secret")
    named = [tmp_path / name for name in secrets[1:]]
    site = gather([], [tmp_path, tmp_path / "solutions", *named])
    assert (len(listed(site, "lesson")), listed(site, "own"), site.data) == (24, [], {})
    assert "save=False" not in json.dumps([one.content for one in site.notebooks])
    said = capsys.readouterr().out
    assert all(f"Left out {tmp_path / name}:" in said for name in [*secrets, "solutions"])


def test_a_solution_of_the_first_release_is_left_out_under_any_name(capsys):
    worked, blank = (ROOT / f"tests/released/v0_1/lesson/{n}.ipynb" for n in ("worked", "blank"))
    assert read_added([worked, blank]).names == ["blank.ipynb"]
    assert f"Left out {worked}" in capsys.readouterr().out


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


@pytest.mark.parametrize("lacks, is_whole", [("E", True), ("quiz|E", True), ("A1|E", False)])
def test_a_site_with_the_whole_course_of_its_day_gets_the_lessons_that_came_later(
    tmp_path, lacks, is_whole
):
    entries = contents.gather(None, read_added([])).entries
    then = [it for it in entries if not re.search(lacks, it["path"])]
    manifest = {"format": FORMAT, "entries": [], "notebooks": then}
    (tmp_path / MANIFEST).write_text(json.dumps(manifest))
    assert (contents.built_from(tmp_path)[0] is None) == is_whole
