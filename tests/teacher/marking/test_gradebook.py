import subprocess
import sys

import openpyxl
import pytest

from pawlab.cli import main
from pawlab.exercises.question import Marked
from pawlab.teacher.marking.spreadsheet import write_marks
from tests.lessons.catalog import of_lesson
from tests.teacher.marking.test_identity import hand_in, marked


def test_core_stretch_and_practice_are_counted_apart(tmp_path):
    ours = [question for question in of_lesson(1) if isinstance(question, Marked)]
    core, stretch = ([q.name for q in ours if q.stretch is flag] for flag in (False, True))
    documents = {}
    for name, result in [(core[0], "right"), (core[1], "wrong"), (stretch[0], "right")]:
        documents |= hand_in(question=name, tries=[result]).tries[0]
    for place, (result, shown) in enumerate([("right", False), ("right", True), ("wrong", False)]):
        one = hand_in(tries=[result], lesson=1, place=place, picture="", was_shown=shown)
        documents[f"practice-1_{place}"] = next(iter(one.tries[0].values())) | {"lesson": 1}
    files = {
        "a.json": hand_in("=Mia")._replace(tries=[documents]),
        "b.json": hand_in("Tom", "=Dice", question="mine", stretch=True),
    }
    (tmp_path / "roster").write_text("Mia Wu\n=Ava")
    write_marks(tmp_path / "marks.xlsx", marked(tmp_path, files, tmp_path / "roster"))
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert book.sheetnames == ["Marks", "Gradebook", "Answers"]
    headings, mia, tom, ava = book["Gradebook"].values
    lesson, dice, blank = (1, len(core), 1, len(stretch), 1, 3), (0, 0, 1, 1, 0, 0), (None,) * 6
    assert headings[10::6] == ("lesson 1: core right", "=Dice: core right", "note")
    assert mia == ("=Mia", None, "Mia Wu", 1, *lesson, *lesson, *blank, None)
    assert tom == ("Tom", None, None, 1, *dice, *blank, *dice, "not on the roster")
    assert ava == ("=Ava", None, "=Ava", 0, *blank * 3, "no work marked")
    assert "f" not in {cell.data_type for row in book["Gradebook"] for cell in row}


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on the size of files.")
@pytest.mark.parametrize("output", ["marks.xlsx", "marks.csv"])
def test_a_full_disk_gets_one_sentence(tmp_path, output):
    marked(tmp_path, {f"{n}.json": hand_in(f"Learner {n}") for n in range(30)})
    script = (
        "import resource, sys; from pawlab.cli import main; sys.dont_write_bytecode = True; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)); sys.exit(main())"
    )
    command = [sys.executable, "-c", script, "mark", "class.zip", "-o", output]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert done.stderr.startswith("pawlab: ")
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]


def test_an_html_name_gets_the_report(tmp_path):
    marked(tmp_path, {"a.json": hand_in("Zoë <b>")})
    assert main(["mark", str(tmp_path / "class.zip"), "-o", str(tmp_path / "report.HTML")]) == 0
    assert "Zoë &lt;b&gt;" in (tmp_path / "report.HTML").read_text(encoding="utf-8")
