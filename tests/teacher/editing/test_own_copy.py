"""`pawlab edit`."""

import ast
import importlib
from pathlib import Path

import pytest

import pawlab
from pawlab.cli import main
from pawlab.course.folders import LessonFolder
from pawlab.course.installed import lessons_folder
from tests.own_lessons import change, files_in, own_lesson

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


@pytest.mark.parametrize("lesson", ["am_i_due", "a6", "4", "04"])
def test_the_copy_has_one_notebook_and_says_what_is_next(lesson, capsys):
    assert main(["edit", lesson, "year 9/Zoë"]) == 0
    ours = files_in(lessons_folder() / "source/am_i_due")
    assert files_in("year 9/Zoë") == {name: it for name, it in ours.items() if "/" not in name}
    assert [path.name for path in Path().rglob("*.ipynb")] == ["worked.ipynb"]
    assert f'--add "{Path("year 9/Zoë")}"' in capsys.readouterr().out


@pytest.mark.parametrize("name", ["questions.py", "other.ipynb"])
def test_nothing_is_copied_over_or_beside_her_work(name, capsys):
    Path(name).write_text("mine")
    assert main(["edit", "A6", "."]) == 1
    assert f"{name} is there already" in capsys.readouterr().err
    assert files_in(".") == {name: b"mine"}


def test_a_new_lesson_is_named_after_its_folder():
    assert main(["edit", "new", "Deux Dés!"]) == 0
    assert LessonFolder.at(Path("Deux Dés!")).name == "deux_dés"
    assert not any(b"my_lesson" in data for data in files_in(".").values())


@pytest.mark.parametrize("folder", ["Am I due", "A6", "4", "!!", "x" * 200])
def test_a_name_that_is_taken_or_unfit_is_refused(folder):
    assert main(["edit", "new", folder]) == 2
    assert files_in(".") == {}


def test_her_notebook_sees_each_edit_when_the_first_cell_runs_again():
    questions = own_lesson(".", "A6") / "questions.py"
    text = questions.read_text("utf-8")
    for answer in (5, 66):
        mine = f"QUESTIONS = [Number('goldies_wait', 'How long?', answer={answer})]"
        questions.write_text(f"{text}\n{mine}\n", "utf-8")
        pawlab.start("am_i_due", "Ada", save=False)
        assert pawlab.check("goldies_wait", answer).correct
    change(questions, "answer=66", "answer=")
    with pytest.raises(pawlab.FileError, match=r"questions\.py, line \d+: SyntaxError"):
        pawlab.start("am_i_due")


def test_the_template_uses_only_public_names():
    for path in (lessons_folder() / "template").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.module.count(".") == 1
                public = importlib.import_module(node.module).__all__
                assert {alias.name for alias in node.names} <= set(public)
