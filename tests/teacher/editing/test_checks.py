"""A mistake in a teacher's lesson shows at `--add`, with its file and line."""

import json
from pathlib import Path

import pytest

from pawlab.cli import main
from pawlab.course.listing import installed_course
from pawlab.teacher.editing import checks
from pawlab.teacher.editing.checks import check_files
from pawlab.workbook.records import source_of
from tests.own_lessons import change, files_in, own_lesson


@pytest.fixture
def mine(as_a_new_notebook):
    return own_lesson("mes dés")


def line_of(path, words):
    return f"{path}, line {path.read_text('utf-8').partition(words)[0].count(chr(10)) + 1}: "


def cell_of(path, words):
    cells = map(source_of, json.loads(path.read_bytes())["cells"])
    number, source = next((n, cell) for n, cell in enumerate(cells, 1) if words in cell)
    return f"{path}, cell {number}, line {source.partition(words)[0].count(chr(10)) + 1}: "


def refusal(mine, capsys):
    before = files_in(".")
    assert main(["lessons", "out", "--add", str(mine)]) == 1
    assert files_in(".") == before
    return [line.strip() for line in capsys.readouterr().err.splitlines()[1:]]


def assert_begin(faults, starts):
    assert [fault[: len(start)] for fault, start in zip(faults, starts, strict=False)] == starts
    assert len(faults) == len(starts)


ONE = '    Written("in_your'


@pytest.mark.parametrize(
    "file, old, new, at, words",
    [
        ("questions.py", "chance=True,", "chance=True,,", "True,,", "SyntaxError"),
        ("questions.py", ONE, f"    Chance('x', '?', answer=3),\n{ONE}", "'x'", "The answer of x"),
        ("questions.py", ONE, f"    Written('My guess', '?'),\n{ONE}", "'My g", "there is another"),
        ("questions.py", '"8/36"', "lambda: 1 / 0", "lambda", "ZeroDivisionError"),
        ("questions.py", 'Truth("1 - 32/36 * 31/35"', "Truth(lambda: x", "lambda", "NameError"),
        ("questions.py", 'answer="32/36 * 31/35"', "answer=lambda: x", "lambda", "NameError"),
        ("questions.py", '"8/36"', '"67/315"', 'Chance(\n        "two_f', "The mistake “Chances"),
        ("practice.py", "    # After", "    1 / (cards - 17)\n    #", "1 / (", "ZeroDivision"),
        ("questions.py", "Take the", r"$\frac{1}{2}$ Take", "$", r"\frac loses its backslash"),
        ("questions.py", "both flips miss?", r"$2 \times 3$?", "$", r"\times loses"),
        ("practice.py", "You flip", r"$1 \neq 2$", "$", r"\neq loses"),
        (
            "practice.py",
            'f"Of {cards} cards, {misses}',
            '"Of {cards}',
            "Of {",
            "learners would see {cards} in both_miss",
        ),
        ("questions.py", "ten flips", "{n + 1} flips", "{n", "learners would see {n + 1}"),
        ("questions.py", 'miss."],', 'miss."  # "a"\n f"Add {1}."],', "Either", "two hints are"),
        ("worksheet.py", "Mix the", "**Mix the** ", "def sheet", "A worksheet's text is plain"),
        ("worksheet.py", '"Try"', r'r"$\frac{1}{9}$"', "frac", "A worksheet's text is plain"),
        ("worksheet.py", "blank()}%", "blanc()}%", "blanc", "NameError"),
        ("worksheet.py", 'a 1.",', 'a 1." * 90,', "def sheet", "The sheet is"),
    ],
)
def test_a_mistake_in_a_file(mine, file, old, new, at, words):
    change(mine / file, old, new)
    assert_begin(check_files(mine)[1], [line_of(mine / file, at) + words])


def test_what_only_looks_like_a_slip_is_fine(mine):
    fine = r"""r"$\frac{a}{b}$, `{n}`, {HH} and {a, b}. " "More.", "Half " "each.", "Tab:\n\tx","""
    change(mine / "questions.py", "hints=[", f"hints=[{fine}")
    change(mine / "worked.ipynb", "import random", r'import random; print("name\tscore")')
    change(mine / "worksheet.py", "Mix the", "Pay $5, $1-$2 or ($3) for 2**3**2. Mix the")
    assert check_files(mine)[1] == []


@pytest.mark.parametrize("lesson", [it.name for it in installed_course()])
def test_the_files_of_our_lessons_have_no_slip(as_a_new_notebook, lesson, monkeypatch):
    monkeypatch.setattr(checks, "_DRAWS", 3)
    assert check_files(own_lesson("mine", lesson))[1] == []


def test_a_coding_question_needs_a_cell_that_checks_it(as_a_new_notebook):
    worked = own_lesson("due", "A6") / "worked.ipynb"
    change(worked, 'pawlab.check("careful_hunt", careful_hunt)', "")
    start = cell_of(worked, '"careful_hunt"') + "careful_hunt is a Coding question, and no cell"
    assert_begin(check_files(worked.parent)[1], [start])


def test_a_chart_needs_its_prediction_but_that_may_be_cut(mine):
    change(worked := mine / "worked.ipynb", 'pawlab.ask("my_guess"', "dict(cut=True")
    assert check_files(mine)[1] == []
    change(mine / "questions.py", '"my_guess"', '"a_guess"')
    (props := mine / "props.py").write_text("\nGUESS = 'old'\nlambda: compare(prediction=GUESS)")
    starts = [
        line_of(props, "GUESS") + "the lesson has no prediction called 'old'",
        cell_of(worked, "prediction=") + "the lesson has no prediction called 'my_guess'",
    ]
    assert_begin(check_files(mine)[1][:2], starts)


def test_a_question_that_is_not_asked_is_fine_but_not_one_of_another_lesson(mine):
    change(worked := mine / "worked.ipynb", '"in_your_words"', '"goldies_wait"')
    start = cell_of(worked, "goldies_wait") + "questions.py has no question called 'goldies_wait'"
    assert_begin(check_files(mine)[1], [start])


@pytest.mark.slow
@pytest.mark.parametrize("lesson", [it.name for it in installed_course()])
def test_a_copy_of_any_of_our_lessons_has_no_mistake(as_a_new_notebook, lesson):
    assert checks.faults_of(own_lesson("mine", lesson)) == []


def test_all_that_shows_by_running_it_is_told_at_once(mine, capsys):
    worked = mine / "worked.ipynb"
    change(mine / "worksheet.py", "blank()}%", "blanc()}%")
    change(worked, "simulated=simulated", "simulated=made_up")
    change(worked, "  # BLANK", "")
    change(worked, '"67/315"', '"8/36"')
    change(worked, "pawlab.hand_in()", "name = 'rolls'\nopen(name + '.csv')")
    (mine / "rolls.csv").touch()
    learners = cell_of(worked, "open(").replace("line", "in the learner's edition, line")
    starts = [
        line_of(mine / "worksheet.py", "blanc") + "NameError",
        f"{worked}: it needs a cell with pawlab.hand_in()",
        cell_of(worked, "two_misses") + "learners would get the answer to two_misses",
        cell_of(worked, "8/36") + "the worked answer to two_flips is not marked right",
        cell_of(worked, "simulated=") + "NameError: name 'made_up' is not defined",
        learners + "FileNotFoundError",
    ]
    assert_begin(refusal(mine, capsys), starts)


def test_the_notebook_is_read_even_if_it_cannot_be_run(mine, capsys):
    worked = mine / "worked.ipynb"
    change(mine / "questions.py", "chance=True,", "chance=True,,")
    change(worked, "## Play", "## Play\n![A dog](dog.png)")
    change(worked, "in range(10):", "in range(10)")
    change(worked, "both_miss)", "both_miss)  # BLANK")
    starts = [
        line_of(mine / "questions.py", "True,,") + "SyntaxError",
        cell_of(worked, "dog.png") + f"{mine} has no picture dog.png",
        cell_of(worked, "in range(10)") + "SyntaxError",
        cell_of(worked, "both_miss)") + "cannot blank",
    ]
    assert_begin(refusal(mine, capsys), starts)


@pytest.mark.slow
def test_a_cell_that_never_ends_is_stopped(mine, capsys, monkeypatch):
    monkeypatch.setattr(checks, "SECONDS", 15)
    change(worked := mine / "worked.ipynb", "lucky_spots = [3, 17]", "import time\ntime.sleep(999)")
    where = cell_of(worked, "import time").removesuffix("line 1: ")
    assert_begin(refusal(mine, capsys), [f"{where}it does not finish in 15 seconds"])


def test_a_notebook_must_start_its_lesson(mine, capsys):
    change(worked := mine / "worked.ipynb", "lesson = pawlab.start", "# pawlab.start")
    assert_begin(refusal(mine, capsys), [f"{worked} needs a first cell with pawlab.start"])


def test_the_template_is_sound_as_colab_and_notepad_save_it(mine):
    notebook = json.loads((mine / "worked.ipynb").read_bytes()) | {"nbformat_minor": 0}
    for cell in notebook["cells"]:
        cell["metadata"]["id"] = cell.pop("id")
        cell["source"] = source_of(cell).replace("\n", "\r\n")
    (mine / "worked.ipynb").write_text(json.dumps(notebook))
    for path in mine.iterdir():
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    before = files_in(mine)
    assert main(["print", "--add", str(mine)]) == 0
    assert files_in(mine) == before
    assert sorted(files_in("pawlab-print")) == [
        "worksheet-mes_dés-key.pdf",
        "worksheet-mes_dés.pdf",
    ]
    assert not Path("pawlab-work").exists()
