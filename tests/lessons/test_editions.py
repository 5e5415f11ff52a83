"""What holds for every lesson. nbval itself runs both editions."""

import copy
import re
import subprocess
import sys

import pytest

from pawlab.course.editions import as_bytes, learners_edition
from pawlab.course.listing import installed_course
from pawlab.exercises.question import Marked
from pawlab.workbook.records import records_in
from tests.lessons.catalog import TAUGHT
from tests.released import observations
from tools import editions
from tools.lesson_shape import faults_of_shape

each_lesson = pytest.mark.parametrize(
    "lesson", installed_course().lessons, ids=lambda one: one.name
)
each_taught = pytest.mark.parametrize("lesson", TAUGHT, ids=lambda one: one.name)


def worked_edition(lesson):
    return editions.read(lesson.notebook_path)


def blank_edition(lesson):
    return editions.read(editions.LESSONS / lesson.file_name)


def test_every_lesson_is_in_the_course_and_its_file_sorts_in_teaching_order():
    learners = sorted(path.name for path in editions.LESSONS.glob("*.ipynb"))
    assert learners == [one.file_name for one in installed_course()]
    assert sorted(editions.LESSONS.glob("source/*/*.ipynb")) == sorted(editions.worked_lessons())


@each_lesson
def test_the_editions_have_not_drifted(lesson):
    worked = worked_edition(lesson)
    advice = f"run: python -m tools.editions build {lesson.name}"
    assert editions.tidied(worked) == worked, advice
    stored = (editions.LESSONS / lesson.file_name).read_bytes()
    assert as_bytes(learners_edition(lesson)) == stored, advice


@each_lesson
def test_the_worked_edition_is_stored_executed_and_clean(lesson):
    assert list(editions.problems(worked_edition(lesson))) == []


@each_taught
def test_the_worked_edition_is_signed_and_answers_every_question_rightly(lesson):
    records = list(records_in(worked_edition(lesson)))
    assert (records[0]["kind"], records[0]["lesson"]) == ("learner", lesson.key)
    assert records[0]["name"], "without a name the seed is random"
    assert records[-1]["kind"] == "hand_in"
    [documents] = records[-1]["work"]["tries"]
    asked = [d for key, d in documents.items() if key.startswith(("answer-", "prediction-"))]
    asked.sort(key=lambda d: d["place"])
    assert [(d["question"], d["attempts"][-1]["result"]) for d in asked] == [
        (question.name, "right" if isinstance(question, Marked) else "kept")
        for question in lesson.questions().values()
    ]
    assert len({question.title for question in lesson.questions().values()}) == len(asked)


@each_lesson
def test_the_learners_edition_has_a_card_for_every_question_and_no_answer(lesson):
    code = [c for c in blank_edition(lesson).cells if c.cell_type == "code"]
    assert f'pawlab.start("{lesson.name}")' in code[0].source
    assert not any(cell.outputs or cell.execution_count for cell in code)
    cards = re.findall(r'pawlab\.ask\("(\w+)"\)', "\n".join(cell.source for cell in code))
    assert cards == [question.name for question in lesson.questions().values()]


@each_lesson
def test_the_core_fits_a_period_and_a_beginner(lesson):
    assert list(faults_of_shape(blank_edition(lesson), lesson)) == []


@each_lesson
def test_run_all_gives_the_learners_edition_the_same_outputs_again(lesson, tmp_path):
    notebook = blank_edition(lesson)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells = [*cells, *copy.deepcopy(cells)]
    shown = observations.shown(editions.executed(notebook, tmp_path)[0])
    texts = [[text for text, _ in outputs if text] for outputs in shown]  # Not a progress bar.
    assert texts[: len(cells)] == texts[len(cells) :]


@each_taught
def test_the_lesson_has_a_test_of_its_numbers(lesson):
    test = editions.ROOT / "tests" / "lessons" / f"test_{lesson.name}.py"
    assert "assert_prose(" in test.read_text(encoding="utf-8")


def test_plain_pytest_collects_the_lessons_strictly(pytestconfig):
    assert "lessons" in pytestconfig.getini("testpaths")
    assert "--nbval" in pytestconfig.getini("addopts")
    assert not pytestconfig.option.nbval_lax


def test_a_notebook_with_a_wrong_output_fails_under_our_configuration(tmp_path):
    notebook = editions.read(editions.worked_lesson("start_here"))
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
def test_only_blanks_look_like_blanks(lesson):
    code = [cell.source for cell in worked_edition(lesson).cells if cell.cell_type == "code"]
    assert [cell for cell in code if "else ..." in cell] == []


@each_lesson
def test_a_lesson_that_shares_its_own_code_shows_none_on_the_board(lesson):
    code = [cell.source for cell in worked_edition(lesson).cells if cell.cell_type == "code"]
    if any(re.search(r"pool\(", cell) for cell in code):
        boards = [cell for cell in code if "pawlab.play_" in cell]
        assert [cell for cell in boards if "show_code=False" not in cell] == []


@pytest.mark.parametrize(
    "path",
    [*editions.worked_lessons(), editions.LESSONS / "template/worked.ipynb"],
    ids=lambda path: path.parent.name,
)
def test_without_pawlab_the_first_cell_says_how_to_install_it(path, monkeypatch):
    first = next(cell for cell in editions.read(path).cells if cell.cell_type == "code")
    monkeypatch.setitem(sys.modules, "pawlab", None)
    with pytest.raises(ImportError, match=r"%pip install PATH or git\+URL"):
        exec(first.source, {})
