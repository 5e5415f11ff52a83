"""`pawlab lessons --add`, and handing out again."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

from pawlab.cli import main
from pawlab.course.listing import folder_for
from pawlab.teacher.editing.checks import run
from pawlab.teacher.progress_notebook import PROGRESS
from tests.builds import OWN_NOTEBOOK
from tests.own_lessons import change, files_in, own_lesson, text_of, unchecked, work_in  # noqa: F401

pytestmark = pytest.mark.usefixtures("as_a_new_notebook", "unchecked")


def hand_out(*words):
    assert main(["lessons", "out", *map(str, words)]) == 0
    names = files_in("out").keys() - {PROGRESS}
    return {name for name in names if not (name[0].isupper() and "fresh" not in name)}


def kept(name, *files):
    inside = {f"pawlab-course/{name}/{it}" for it in ("edition.json", "questions.py", *files)}
    return inside | {"pawlab-course/handed-out.json"}


@pytest.mark.parametrize("given", ["all/due", "all/due/worked.ipynb", "all"])
def test_her_lesson_replaces_ours_and_learners_get_no_answers(given):
    change(own_lesson("all/due", "A6") / "worked.ipynb", "is a goldfish", "is a guppy")
    assert hand_out("--add", given) == kept("am_i_due", "practice.py", "props.py")
    nbformat.validate(nbformat.read("out/A6_am_i_due.ipynb", 4))
    text = text_of("out/A6_am_i_due.ipynb")
    assert text.startswith("# A6: Am I due?") and "guppy" in text and "answer=" not in text
    about = json.loads(Path("out/pawlab-course/am_i_due/edition.json").read_bytes())["metadata"]
    assert about["pawlab"]["version"] == 1
    assert f'pawlab.start("am_i_due", edition="{about["pawlab"]["edition"]}")' in text


def test_only_the_files_that_it_uses_go_with_it():
    mine = own_lesson("dice")
    used = ["café dog.png", "data/rolls.csv", "tools.py", "more.txt", "card.png"]
    private = ["marks.csv", "data/class.csv", "grade.py", "Mia.pawlab.json", "pawlab-work/more.txt"]
    for name in [*used, *private, "words.py"]:
        (mine / name).parent.mkdir(exist_ok=True)
        (mine / name).write_text("'more.txt'" * (name == "tools.py"))
    change(mine / "worked.ipynb", "## Play", "![](caf%C3%A9%20dog.png) Marks go in marks.csv.")
    code = "import random, tools  # Not 'marks.csv'.\nPath('data') / 'rolls.csv', 'guide.md'"
    change(mine / "worked.ipynb", "import random", code)
    change(mine / "questions.py", "CHANCES_ADD =", "from . import words\n'![](card.png)'\nC =")
    expected = {"dice.ipynb", *used} | kept("dice", "practice.py", "words.py", *used)
    assert hand_out("--add", mine) == expected


def test_handing_out_again_replaces_only_what_nobody_has_changed(capsys):
    worked, copy = own_lesson("due", "A6") / "worked.ipynb", Path("out/A6_am_i_due.ipynb")
    fresh = copy.with_stem("A6_am_i_due_fresh")
    hand_out()
    for old, new in (("goldfish", "guppy"), ("guppy", "carp")):
        change(worked, old, new)
        hand_out("--add", "due")
        assert new in text_of(copy) and not fresh.exists()
    work = work_in(copy)
    assert fresh.name not in hand_out("--add", "due")
    for old, new in (("carp", "trout"), ("trout", "eel"), ("eel", "eel")):
        change(worked, old, new)
        assert [name for name in hand_out("--add", "due") if "fresh" in name] == [fresh.name]
        assert new in text_of(fresh) and copy.read_bytes() == work
    assert f"The new one is {fresh.name}." in capsys.readouterr().out


def test_her_files_follow_her_folder_and_outlast_it(capsys):
    mine = own_lesson("dice")
    change(mine / "worked.ipynb", "import random", "open('rolls.csv')")
    for rolls in "12":
        (mine / "rolls.csv").write_text(rolls)
        hand_out("--add", mine)
        assert Path("out/rolls.csv").read_text() == rolls
    (mine / "practice.py").unlink()
    change(mine / "questions.py", "a friend", "a cousin")
    assert hand_out("--add", mine) == {"dice.ipynb", "rolls.csv"} | kept("dice", "rolls.csv")
    assert "a cousin" in Path("out/pawlab-course/dice/questions.py").read_text()
    before = files_in("out")
    shutil.rmtree(mine), Path("out/dice.ipynb").unlink()
    hand_out()
    assert files_in("out") == before
    hand_out("--fresh", "dice")
    assert Path("out/dice_fresh.ipynb").read_bytes() == before["dice.ipynb"]
    assert "newer edition" not in capsys.readouterr().out


def test_adding_again_says_what_has_changed_or_that_nothing_has(capsys):
    def said():
        hand_out("--add", "due", OWN_NOTEBOOK)
        return capsys.readouterr().out

    mine = own_lesson("due", "A6")
    assert not any(map(said().count, ["Updated", "same as"]))
    assert said().count("is the same as last time") == 2
    change(mine / "questions.py", "Goldie", "Bubbles")
    assert "Updated questions.py of A6_am_i_due.ipynb.\nEvery copy" in (words := said())
    assert not any(map(words.count, ["Copied", "--fresh", "A6_am_i_due.ipynb is the same"]))
    change(mine / "worked.ipynb", "goldfish", "guppy")
    assert "Updated the notebook of A6_am_i_due.ipynb.\n" in said()


def plain(path, code, **metadata):
    cell = nbformat.v4.new_code_cell(code, metadata=metadata)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path)


@pytest.mark.parametrize(
    "code, tags, is_given",
    [
        ('pawlab.start(\n    "Dice",\n    save=False,\n)', [], False),
        ("x = 4", ["solution-only"], False),
        ('pawlab.ask(q, answer="1/6")', [], False),
        ('pawlab.ask(q, "1/6")', [], False),
        ("print(4)  # BLANK", [], False),
        ('pawlab.start("Dice", "Mia", class_code="9B", save=True)\r\nx = ...', [], True),
        ('pawlab.ask(Chance("q", "?", answer="1/6"))', [], True),
    ],
)
def test_a_plain_notebook_is_left_out_if_it_is_worked(capsys, code, tags, is_given):
    plain("dice.ipynb", code, tags=tags)
    assert ("dice.ipynb" in hand_out("--add", "dice.ipynb")) == is_given
    assert ("Left out dice.ipynb: its cell 1" in capsys.readouterr().out) != is_given


def test_a_plain_notebook_may_have_a_questions_py_of_its_own():
    plain("dice.ipynb", 'from questions import QUESTIONS\npawlab.start("Dice")')
    Path("questions.py").write_text("QUESTIONS = {'one': (1, 2)}")
    assert folder_for("Dice") is None
    assert {"dice.ipynb", "questions.py"} <= hand_out("--add", "dice.ipynb", "questions.py")


@pytest.mark.parametrize("given", ["due", "due/mine.ipynb"])
def test_a_renamed_worked_notebook_must_get_its_name_back(capsys, given):
    (own_lesson("due", "A6") / "worked.ipynb").rename("due/mine.ipynb")
    assert main(["lessons", "out", "--add", given]) == 1
    assert "must be called worked.ipynb" in capsys.readouterr().err
    assert not Path("out").exists()


def test_solutions_and_the_guide_include_hers():
    mine = own_lesson("dice")
    hand_out("--solutions")
    change(mine / "guide.md", "25 minutes", "an hour")
    hand_out("--solutions", "--add", mine)
    assert 'answer="67/315"' in text_of("out/solutions/dice.ipynb")
    assert "an hour" in Path("out/teachers_guide.md").read_text("utf-8")
    shutil.rmtree(mine)
    solution = run(nbformat.read("out/solutions/dice.ipynb", 4), Path("out/solutions"), 120)
    assert "4 of 4 done" in str(solution.cells[-1].outputs)


def test_our_solution_is_not_given_for_her_lesson(capsys):
    hand_out("--add", own_lesson("due", "A6"))
    solutions = {name for name in hand_out("--solutions") if name.startswith("solutions/")}
    assert len(solutions) == 23 and "solutions/A6_am_i_due.ipynb" not in solutions
    assert "Left out pawlab's solution to A6" in capsys.readouterr().out
    hand_out("--solutions", "--add", "due")
    assert "edition=" in text_of("out/solutions/A6_am_i_due.ipynb")
    assert "Left out" not in capsys.readouterr().out


def test_taking_back_what_nobody_changed_leaves_only_pawlabs_lessons():
    hand_out()
    ours = files_in("out")
    change(own_lesson("due", "A6") / "worked.ipynb", "is a goldfish", "is ![](art/fish.png)")
    Path("due/art").mkdir(), Path("due/art/fish.png").touch(), Path("rolls.csv").write_text("3")
    hand_out("--add", "due", own_lesson("dice"), "rolls.csv", OWN_NOTEBOOK)
    assert {"art/fish.png", "dice.ipynb"} <= hand_out("--remove", "rolls.csv", "template")
    assert hand_out("--remove", "A6", "dice") == {"pawlab-course/handed-out.json"}
    assert ours.items() <= files_in("out").items()


def test_taking_back_never_deletes_work(capsys):
    hand_out("--solutions", "--add", own_lesson("due", "A6"))
    work = work_in(copy := Path("out/A6_am_i_due.ipynb"))
    change(Path("due/worked.ipynb"), "goldfish", "guppy")
    assert "A6_am_i_due_fresh.ipynb" in hand_out("--add", "due")
    before = files_in("out")
    assert main(["lessons", "out", "--remove", "A6", "A5"]) == 2
    assert "'A5' was not added to this folder" in capsys.readouterr().err
    assert files_in("out") == before
    left = hand_out("--remove", "A6")
    assert copy.read_bytes() == work and not [name for name in left if "am_i_due" in name]
    assert f"{copy} has been changed, so it stays" in capsys.readouterr().out
    assert "A6_am_i_due_fresh.ipynb" in hand_out("--newer")
    assert "edition=" not in text_of("out/A6_am_i_due_fresh.ipynb")


def test_a_plain_notebook_and_its_data_go_as_they_are_and_an_old_name_takes_its_place(capsys):
    shutil.copy(OWN_NOTEBOOK, "04_am_i_due.ipynb")
    work_in("04_am_i_due.ipynb")
    Path("rolls.csv").write_text("3")
    names = hand_out("--add", OWN_NOTEBOOK, "04_am_i_due.ipynb", "rolls.csv")
    assert names == {"template.ipynb", "rolls.csv", "pawlab-course/handed-out.json"}
    assert (
        text_of("out/A6_am_i_due.ipynb") == text_of("out/template.ipynb") == text_of(OWN_NOTEBOOK)
    )
    assert b"output_type" not in Path("out/A6_am_i_due.ipynb").read_bytes()
    hand_out()
    assert "newer edition" not in capsys.readouterr().out


def test_what_cannot_work_is_refused_before_anything_is_written(capsys):
    own_lesson("one", "A6"), own_lesson("two", "A6")
    before = files_in(".")
    assert main(["lessons", "out", "--add", "one", "two"]) == 2
    assert "have one name" in capsys.readouterr().err
    assert main(["lessons", "one", "--add", "one"]) == 2
    assert "has your answers in it" in capsys.readouterr().err
    assert main(["print", "--add", str(OWN_NOTEBOOK)]) == 2
    assert files_in(".") == before


def test_marking_passes_over_her_files(capsys):
    hand_out("--add", own_lesson("dice"))
    capsys.readouterr()
    main(["mark", "out"])
    assert "pawlab-course" not in "".join(capsys.readouterr())


def test_her_worksheet_is_printed_alone_or_among_ours(capsys):
    own_lesson("dice")
    assert main(["print", "-o", "one.pdf", "--add", "dice"]) == 0
    assert "one.pdf (1 page)" in capsys.readouterr().out
    Path("dice/worksheet.py").unlink()
    assert main(["print", "--add", "dice"]) == 1
    assert "needs a worksheet.py" in capsys.readouterr().err
    assert main(["print", "--worksheets", "--lesson", "A6", "--add", "dice"]) == 0
    assert Path("pawlab-print/worksheet-A6_am_i_due.pdf").exists()
