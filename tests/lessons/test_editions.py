"""What holds for every lesson. nbval itself runs both editions."""

import copy
import re
import subprocess
import sys

import pytest

from pawlab.course.editions import learners_edition
from pawlab.exercises.question import Marked
from pawlab.workbook.records import records_in
from tests.lessons.catalog import of_lesson
from tests.released import observations
from tools import editions
from tools.lesson_shape import faults_of_shape

each_lesson = pytest.mark.parametrize("path", editions.worked_lessons(), ids=lambda p: p.stem)


def test_every_lesson_has_both_editions():
    learners = sorted(path.name for path in editions.LESSONS.glob("*.ipynb"))
    assert learners == [path.name for path in editions.worked_lessons()]
    assert "00_start_here.ipynb" in learners


@each_lesson
def test_the_editions_have_not_drifted(path):
    worked = editions.read(path)
    advice = f"run: python -m tools.editions build {path.name[:2]}"
    assert editions.tidied(worked) == worked, advice
    assert learners_edition(worked) == editions.read(editions.LESSONS / path.name), advice


@each_lesson
def test_the_worked_edition_is_stored_executed_and_clean(path):
    assert list(editions.problems(editions.read(path))) == []


@each_lesson
def test_the_worked_edition_is_signed_and_answers_every_question_rightly(path):
    lesson = int(path.name[:2])
    records = list(records_in(editions.read(path)))
    assert (records[0]["kind"], records[0]["lesson"]) == ("learner", lesson)
    assert records[0]["name"], "without a name the seed is random"
    assert records[-1]["kind"] == "hand_in"
    [documents] = records[-1]["work"]["tries"]
    asked = [d for key, d in documents.items() if key.startswith(("answer-", "prediction-"))]
    asked.sort(key=lambda d: d["place"])
    assert [(d["question"], d["attempts"][-1]["result"]) for d in asked] == [
        (question.name, "right" if isinstance(question, Marked) else "kept")
        for question in of_lesson(lesson)
    ]
    assert len({question.title for question in of_lesson(lesson)}) == len(asked)


@each_lesson
def test_the_learners_edition_has_a_card_for_every_question_and_no_answer(path):
    lesson = int(path.name[:2])
    code = [c for c in editions.read(editions.LESSONS / path.name).cells if c.cell_type == "code"]
    assert f"pawlab.start({lesson})" in code[0].source
    assert not any(cell.outputs or cell.execution_count for cell in code)
    cards = re.findall(r'pawlab\.ask\("(\w+)"\)', "\n".join(cell.source for cell in code))
    assert cards == [question.name for question in of_lesson(lesson)]


@each_lesson
def test_the_core_fits_a_period_and_a_beginner(path):
    assert list(faults_of_shape(editions.read(editions.LESSONS / path.name))) == []


@each_lesson
def test_run_all_gives_the_learners_edition_the_same_outputs_again(path, tmp_path):
    notebook = editions.read(editions.LESSONS / path.name)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells = [*cells, *copy.deepcopy(cells)]
    shown = observations.shown(editions.executed(notebook, tmp_path)[0])
    texts = [[text for text, _ in outputs if text] for outputs in shown]  # Not a progress bar.
    assert texts[: len(cells)] == texts[len(cells) :]


@each_lesson
def test_the_lesson_has_a_test_of_its_numbers(path):
    test = editions.ROOT / "tests" / "lessons" / f"test_lesson{path.name[:2]}.py"
    assert "assert_prose(" in test.read_text(encoding="utf-8")


def test_plain_pytest_collects_the_lessons_strictly(pytestconfig):
    assert "lessons" in pytestconfig.getini("testpaths")
    assert "--nbval" in pytestconfig.getini("addopts")
    assert not pytestconfig.option.nbval_lax


def test_a_notebook_with_a_wrong_output_fails_under_our_configuration(tmp_path):
    notebook = editions.read(editions.worked_lesson(0))
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells = [cells[0], *(cell for cell in cells if "pawlab.ask(" in cell.source)][:3]
    notebook.cells[2].outputs[0].data["text/plain"] += " Or is it?"
    wrong = tmp_path / "wrong.ipynb"
    wrong.write_text(editions.as_text(notebook), encoding="utf-8")
    options = ["-c", "pyproject.toml", "--rootdir", tmp_path, "-p", "no:cacheprovider"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, wrong],
        cwd=editions.ROOT, capture_output=True, text=True, errors="replace", timeout=300,
    )  # fmt: skip
    assert "1 failed, 2 passed" in run.stdout
    assert "Cell outputs differ" in run.stdout


@each_lesson
def test_only_blanks_look_like_blanks(path):
    code = [cell.source for cell in editions.read(path).cells if cell.cell_type == "code"]
    assert [cell for cell in code if "else ..." in cell] == []


@each_lesson
def test_a_lesson_that_shares_its_own_code_shows_none_on_the_board(path):
    code = [cell.source for cell in editions.read(path).cells if cell.cell_type == "code"]
    if any(re.search(r"pool\(", cell) for cell in code):
        boards = [cell for cell in code if "pawlab.play_" in cell]
        assert [cell for cell in boards if "show_code=False" not in cell] == []


@pytest.mark.parametrize(
    "path",
    [
        *sorted(editions.LESSONS.glob("*.ipynb")),
        editions.LESSONS / "your_own_lesson/template.ipynb",
    ],
    ids=lambda p: p.stem,
)
def test_without_pawlab_the_first_cell_says_how_to_install_it(path, monkeypatch):
    first = next(cell for cell in editions.read(path).cells if cell.cell_type == "code")
    monkeypatch.setitem(sys.modules, "pawlab", None)
    with pytest.raises(ImportError, match=r"%pip install PATH or git\+URL"):
        exec(first.source, {})
