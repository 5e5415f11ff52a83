import csv
import io
import subprocess
import sys

import openpyxl
import pytest

from pawlab import FileError
from pawlab.cli import main
from pawlab.exercises.question import Marked
from pawlab.teacher.marking.gradebook import for_import, gradebook
from pawlab.teacher.marking.marks import Marks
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
        seen = {"was_shown": shown, "solution_seen": shown}
        one = hand_in(tries=[result], lesson=1, place=place, picture="", **seen)
        documents[f"practice-1_{place}"] = next(iter(one.tries[0].values())) | {"lesson": 1}
    files = {
        "a.json": hand_in("=Mia")._replace(tries=[documents]),
        "b.json": hand_in("Tom", "=Dice", question="mine", stretch=True),
    }
    (tmp_path / "roster").write_text("Mia Wu\n=Ava")
    write_marks(tmp_path / "marks.xlsx", marked(tmp_path, files, tmp_path / "roster"))
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    headings, mia, tom, ava = book["Gradebook"].values
    lesson, dice, blank = (1, len(core), 1, len(stretch), 1, 3), (0, 0, 1, 1, 0, 0), (None,) * 6
    assert headings[10:22:6] == ("lesson 1: core right", "=Dice: core right")
    assert mia[:22] == ("=Mia", None, "Mia Wu", 1, *lesson, *lesson, *blank)
    assert tom[:22] == ("Tom", None, None, 1, *dice, *blank, *dice)
    assert ava[:22] == ("=Ava", None, "=Ava", 0, *blank * 3)
    last = [row[-1] for row in (headings, mia, tom, ava)]
    assert last == ["note", None, "not on the roster", "no work marked"]
    hers = dict(zip(headings, mia, strict=True))
    assert (hers["core at first"], hers["lesson 1: practice after solution"]) == (1, 1)
    assert "=Dice: stretch at first" in hers and "=Dice: core at first" not in hers
    assert "f" not in {cell.data_type for row in book["Gradebook"] for cell in row}


CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (55),Current Score
    Points Possible,,,,,10.00,(read only)
"Wu, Mia",4821,007,mwu@example.org,9B,9,90
"Baker, Tom",4822,,tb@example.org,9B,,
"Li, Ava",4823,009,ali@example.org,9B,,
"Student, Test",4999,,3f9a,9B,,
"""
MOODLE = """First name,Last name,ID number,Institution,Department,Email address,Course total (Real)
Mia,Wu,007,,,MWu@example.org,-
Tom,Baker,,,,tb@example.org,-
Ava,Li,009,,,ali@example.org,-
"""


def answered(name, lesson, *results, id=""):
    """A result with a star came after the solution."""
    documents = {}
    for place, result in enumerate(results):
        fields = {"question": f"q{place}", "place": place, "solution_seen": "*" in result}
        documents |= hand_in(
            tries=["wrong"] * ("*" in result) + [result.strip("*")], **fields
        ).tries[0]
    return hand_in(name, lesson, id)._replace(tries=[documents])


def with_roster(tmp_path, roster, *more):
    work = [answered("Mia", "Dice", "right", "right", "wrong"), answered("Mia", "Coins", "right")]
    work += [answered("Tom", "Dice", "right", "right*", "wrong"), answered("Leo", "Dice", "right")]
    (tmp_path / "roster.csv").write_text(roster)
    files = {f"{number}.json": one for number, one in enumerate([*work, *more])}
    return marked(tmp_path, files, tmp_path / "roster.csv")


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_rosters_ids_are_kept_for_those_with_work_and_without(tmp_path):
    marks = with_roster(tmp_path, MOODLE)
    headings, rows = gradebook(marks, {"written score": {marks.learners[1].id: 3.5}})
    assert headings[-4:-1] == ["written score", "ID number", "Email address"]
    assert {row[0]: row[-4:-1] for row in rows} == {
        "Leo": [None, None, None],
        "Mia": [3.5, "007", "MWu@example.org"],
        "Tom": [None, "", "tb@example.org"],
        "Ava Li": [None, "009", "ali@example.org"],
    }


def test_canvas_gets_its_own_leading_columns_and_its_row_of_points(tmp_path):
    data, said = for_import(with_roster(tmp_path, CANVAS))
    assert table(data) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Coins", "Dice"],
        ["Points Possible", "", "", "", "", "100", "100"],
        ["Wu, Mia", "4821", "007", "mwu@example.org", "9B", "100", "67"],
        ["Baker, Tom", "4822", "", "tb@example.org", "9B", "", "33"],
    ]
    assert said == [
        "It has 2 learners and 2 lessons, for Canvas.",
        "Left out, with no certain ID: Leo.",
    ]


def test_moodle_gets_only_ids_that_every_row_has(tmp_path):
    assert table(for_import(with_roster(tmp_path, MOODLE))[0]) == [
        ["Name", "Email address", "Coins", "Dice"],
        ["Mia Wu", "MWu@example.org", "100", "67"],
        ["Tom Baker", "tb@example.org", "", "33"],
    ]


def test_of_two_scores_for_one_lesson_neither_is_imported(tmp_path):
    more = answered("Mia W", "Dice", "right"), answered("Tom B", "Coins", "wrong")
    data, said = for_import(with_roster(tmp_path, MOODLE, *more))
    assert [row[2:] for row in table(data)[1:]] == [["100", ""], ["0", "33"]]
    assert "Mia Wu has two scores for Dice, so neither is given." in said


def test_a_removed_entry_is_noted(tmp_path):
    [mia] = marked(tmp_path, {"a.json": hand_in()}).learners
    works = (mia.works[0]._replace(removed=frozenset({"written-why"})),)
    assert (
        gradebook(Marks([mia._replace(works=works)]))[1][0][-1] == "1 entry removed by the teacher"
    )


def test_a_roster_with_no_ids_makes_no_file_to_import(tmp_path):
    with pytest.raises(FileError, match="no ids or e-mail"):
        for_import(with_roster(tmp_path, "Mia Wu\nTom Baker"))


def test_the_command_writes_the_file_to_import_over_nothing_else(tmp_path, monkeypatch, capsys):
    with_roster(tmp_path, MOODLE)
    monkeypatch.chdir(tmp_path)
    command = ["mark", "class.zip", "--replace", "--gradebook"]
    assert main([*command, "up.csv"]) == 2
    for name in ("roster.csv", "marks.csv", "up.ipynb"):
        assert main([*command, name, "--roster", "roster.csv"]) == 2
    assert main([*command, "up.csv", "--roster", "roster.csv"]) == 0
    assert "Marked 4 files (3 learners, 2 lessons) into marks.csv." in capsys.readouterr().out
    assert table((tmp_path / "up.csv").read_bytes())[1][1:] == ["MWu@example.org", "100", "67"]
    again = [
        "mark",
        "class.zip",
        "-o",
        "new.csv",
        "--roster",
        "roster.csv",
        "--gradebook",
        "up.csv",
    ]
    assert main(again) == 1
    assert (tmp_path / "roster.csv").read_text() == MOODLE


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
