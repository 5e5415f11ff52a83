"""Comments in the xlsx, and the learners' pages, as a teacher gets them from `pawlab mark`."""

import datetime
import re
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment as CellNote

from pawlab import Experiment
from pawlab.cli import main
from pawlab.notebook.exercises import Exercise
from pawlab.questions import Choice, Written
from pawlab.sharing.codes.code_format import encode
from pawlab.sharing.codes.entries import experiment_entry
from pawlab.support.errors import OptionError
from pawlab.teacher.marking.comments import score_text
from pawlab.workbook.hand_in_format import HandIn
from tests.simulated_learners import opened, simulated_hand_ins
from tests.teacher.marking.test_identity import hand_in

WHY = Written("why", "Is Tom right that a 1 is due?")
PICK = Choice("pick", "Which?", options={"a": "Always", "b": "Never", "c": "Sometimes"}, answer="c")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("work").mkdir()


def hands_in(file, name, why="It is luck.", *, id=None, lesson="dice", code=""):
    work = opened(name, lesson)
    Exercise(work, WHY).answer(why)
    Exercise(work, PICK).answer("b")
    if code:
        work.page.write("cell-abc", {"cell": "abc", "source": code, "given": "other"})
    learner = (id or file).encode().hex().rjust(16, "0")
    whole = HandIn.of(work.page)._replace(id=f"{learner} {lesson}", learner=learner)
    Path("work", f"{file}.json").write_bytes(whole.encoded())


def mark(*options):
    assert main(["mark", "work", "-o", "marks.xlsx", "--replace", *options]) == 0


def rows(title="Feedback"):
    headings, *rest = openpyxl.load_workbook("marks.xlsx")[title].values
    return [dict(zip(headings, row, strict=True)) for row in rest]


def edit(change, title="Feedback"):
    book = openpyxl.load_workbook("marks.xlsx")
    change(book[title])
    book.save("marks.xlsx")


def say(learner, question="why", **typed):
    def change(sheet):
        at = {cell.value: cell.column - 1 for cell in sheet[1]}
        found = (it for it in sheet if (it[0].value, it[at["question"]].value) == wanted)
        row = next(found)
        for heading, value in typed.items():
            row[at[heading]].value = value

    wanted = learner, question
    edit(change)


def said():
    return [(it["learner"], it["question"], it["comment"]) for it in rows() if it["comment"]]


def pages():
    mark("--feedback", "out")
    return {path.stem: path.read_text(encoding="utf-8") for path in Path("out").iterdir()}


def named(stem):
    return stem.rpartition(" ")[0]


def page_of(name):
    [page] = [page for stem, page in pages().items() if named(stem) == name]
    return page


def who_reads(words):
    return sorted(named(name) for name, page in pages().items() if words in page)


def test_each_page_has_one_learners_work_and_comments(capsys):
    hands_in("a", "Mia", "Cards <b>forget</b>.", code="print(1 + 1)")
    hands_in("b", "Raj", "It is due.")
    mark()
    say("Mia", comment="=Good <i>\nGo on", score="3 out of 4")
    say("Mia", "code abc", comment="Neat")
    say("Raj", "pick", comment="Look again")
    capsys.readouterr()
    assert main(["mark", "work", "--feedback", "out"]) == 0
    assert "Took 3 comments from marks.xlsx." in capsys.readouterr().out
    mia, raj = (path.read_text("utf-8") for path in sorted(Path("out").iterdir()))
    for own in ("Cards &lt;b&gt;forget", "=Good &lt;i&gt;\nGo on", "3 out of 4", "Neat", "1 + 1"):
        assert own in mia
        assert own not in raj
    assert "Look again" in raj
    assert "Never" in raj
    assert "The answer is" not in raj  # He has not found it yet.
    assert not re.search("Raj|Look again|It is due|<script|https?://(?!www.w3.org)", mia)
    mark()
    scores = [(it["written score"], it["dice: written out of"]) for it in rows("Gradebook")]
    assert scores == [(3, 4), (None, None)]
    cells = [cell for row in openpyxl.load_workbook("marks.xlsx")["Feedback"] for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    hers = [cell for cell in cells if cell.column_letter in "GH" and cell.row > 1]
    assert {cell.number_format for cell in hers} == {"@"}  # Or Excel takes 3/4 for a date.


def test_with_no_comments_it_says_how_to_add_some(capsys):
    hands_in("a", "Mia")
    assert main(["mark", "work", "--feedback", "out"]) == 0
    assert "-o marks.xlsx" in capsys.readouterr().out
    assert main(["mark", "work", "--feedback", "out", "-o", "marks.xlsx"]) == 1
    assert ".html is there already" in capsys.readouterr().err
    assert not Path("marks.xlsx").exists()


def test_a_page_names_no_classmate():
    code = encode(experiment_entry(Experiment("tries", [True]), "Rajesh", "", False))
    cell = f'best = max(1, 2)  # from Rajesh\npawlab.pool("""{code}\nMax, 14""")'
    hands_in(
        "with Rajesh",
        "Mia",
        "Rajesh and Mia say Tom is wrong. max.l@example.org",
        id="a",
        code=cell,
    )
    for name in ("Rajesh", "Max", "Tom"):
        hands_in(name, name)
    hands_in("from Rajesh", "", id="nobody")
    found = {named(stem): page for stem, page in pages().items()}
    assert sorted(found) == ["Max", "Mia", "No name", "Rajesh", "Tom"]
    assert not re.search(f"Rajesh|Max|{code[6:]}", found["Mia"] + found["No name"])
    assert (
        "[name] and Mia say Tom is wrong. [address]" in found["Mia"]
    )  # The question is about a Tom.
    assert "best = max(1, 2)" in found["Mia"]


def test_every_learner_gets_a_file_of_their_own(capsys):
    names = ["Mia", "mia", "../Mia", "Con", "李明", "???"]
    for number, name in enumerate(names):
        hands_in(str(number), name, f"Answer {number}")
    found = pages()
    assert len({name.casefold() for name in found}) == len(names)
    assert {"Con", "李明", "No name"} < set(map(named, found))
    assert sorted(re.findall(r"Answer (\d)", "".join(found.values()))) == list("012345")
    assert "is for the work in 1.json" in capsys.readouterr().out


@pytest.mark.parametrize("columns", [11, 10])
def test_comments_follow_their_rows_through_a_sort(columns):
    """With ten, the hidden column stays behind."""
    for name in ("Ava", "Mia", "Raj"):
        hands_in(name, name)
    mark()
    say("Ava", comment="For Ava")

    def turn_over(sheet):
        values = list(sheet.iter_rows(min_row=2, max_col=columns, values_only=True))
        for number, row in enumerate(reversed(values), 2):
            for column, value in enumerate(row, 1):
                sheet.cell(number, column).value = value
        sheet.insert_rows(1, 2)
        sheet.insert_cols(1)
        sheet.title = "9B"

    edit(turn_over)
    assert who_reads("For Ava") == ["Ava"]
    assert said() == [("Ava", "why", "For Ava")]


def test_a_comment_stays_with_its_learner_as_namesakes_come_and_go(capsys):
    hands_in("m", "Mia", "First Mia")
    mark()
    say("Mia", comment="For the first", score=2)
    [hers] = pages()
    hands_in("a", "Mia", "Second Mia")
    assert [it for it, page in pages().items() if re.search("First Mia|For the", page)] == [hers]
    assert "For the first" in pages()[hers]
    Path("work/m.json").unlink()
    capsys.readouterr()
    assert [it for it, page in pages().items() if "For the first" in page] == [hers]
    printed = capsys.readouterr().out
    assert "on no page" in printed
    assert f"do not hand out: {hers}.html" in printed
    assert rows("Gradebook")[0].get("written score") is None
    Path(f"out/{hers}.html").unlink()
    mark()
    hands_in("late", "Mia Wu", "First Mia", id="m")
    assert who_reads("For the first") == ["Mia Wu"]
    assert said() == [("Mia Wu", "why", "For the first")]
    assert [it["written score"] for it in rows("Gradebook")] == [None, 2]


def test_a_copy_of_a_classmates_file_gets_none_of_their_comments():
    hands_in("m", "Mia")
    mark()
    say("Mia", comment="Hers")
    hands_in("a", "Ben", id="m")
    assert who_reads("Hers") == ["Mia"]


def test_work_with_no_id_goes_by_its_name_and_file():
    def old_work(file):
        Path("work", file).write_bytes(hand_in("Mia")._replace(id="").encoded())

    old_work("m.json")
    mark()
    say("Mia", "first_card_is_one", comment="Hers")
    [hers] = pages()
    old_work("a.json")
    assert [stem for stem, page in pages().items() if "Hers" in page] == [hers]
    Path("work/m.json").unlink()
    Path(f"out/{hers}.html").unlink()
    assert "Hers" not in page_of("Mia")
    assert len(said()) == 1


def test_a_comment_on_missing_work_is_still_on_its_learners_page():
    hands_in("a", "Mia", code="print(2)")
    hands_in("b", "Mia", id="a", lesson="coins")
    mark()
    say("Mia", "code abc", comment="On the code")
    say("Mia", comment="On coins")
    hands_in("a", "Mia")
    Path("work/b.json").unlink()
    for _ in range(2):
        page = page_of("Mia")
        assert page.count("is not here now") == 2
        assert all(words in page for words in ("On the code", "print(2)", "On coins"))
    hands_in("a", "Mia", code="print(2)")
    hands_in("b", "Mia", id="a", lesson="coins")
    assert not re.search("not here now|has changed", page_of("Mia"))
    assert len(said()) == 2


def test_a_comment_says_that_its_answer_has_changed_until_she_edits_it():
    hands_in("a", "Mia", "It is due.")
    mark()
    say("Mia", comment="Think again")
    hands_in("a", "Mia", "It is never due.")
    for _ in range(2):
        assert re.search("has changed since.*It is due", page_of("Mia"))
        [row] = [it for it in rows() if it["comment"]]
        assert (row["answer"], row["earlier answer"]) == ("It is never due.", "It is due.")
    say("Mia", comment="Better")
    assert "has changed" not in page_of("Mia")
    say("Mia", comment=None)
    assert who_reads("Better") == []


def test_a_column_that_she_adds_to_another_sheet_is_kept():
    hands_in("a", "Raj")
    hands_in("b", "Mia")
    hands_in("c", "Mia")
    mark()

    def add_column(sheet):
        column = sheet.max_column + 1
        sheet.cell(1, column, " Comments")
        for row in sheet.iter_rows(min_row=2):
            if row[3].value == "why":
                sheet.cell(row[0].row, column, f"For {row[0].value}")

    edit(add_column, "Answers")
    assert who_reads("For Raj") == ["Raj"]
    assert who_reads("For Mia") == []
    assert said() == [("Raj", "why", "For Raj"), ("Mia", "why", "For Mia")]
    Path("work/b.json").unlink()
    edit(lambda sheet: (sheet.cell(1, 300, "comment"), sheet.cell(4, 300, "In all")), "Gradebook")
    for _ in range(2):
        assert who_reads("For Mia") == []
        assert who_reads("In all") == ["Raj"]
    assert "not here now" not in page_of("Raj")


def test_comments_from_two_files_are_both_kept():
    hands_in("a", "Mia")
    mark()
    say("Mia", comment="Old", score=1)
    Path("old.xlsx").write_bytes(Path("marks.xlsx").read_bytes())
    say("Mia", comment="New", score=2)
    for _ in range(2):
        mark("--comments", "old.xlsx")
        assert said() == [("Mia", "why", "New"), ("Mia", "why", "Old")]
        assert rows("Gradebook")[0]["written score"] == 2


@pytest.mark.parametrize(
    "spoil, words",
    [
        (lambda: say("Mia", score="good"), "Sheet Feedback, row 2: A score is a number"),
        (lambda: say("Mia", score=datetime.date(2027, 3, 4)), "has become a date"),
        (lambda: say("Mia", ref="v2 x"), "newer pawlab"),
        (lambda: edit(lambda sheet: sheet.cell(1, 7, "Mine")), "no column headed comment"),
        (lambda: edit(lambda it: setattr(it["E2"], "comment", CellNote("Hi", ""))), "pinned"),
        (lambda: Path("marks.xlsx").write_bytes(b"PK\x03\x04 cut"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_whole_is_not_replaced(spoil, words, capsys):
    hands_in("a", "Mia")
    mark()
    spoil()
    before = Path("marks.xlsx").read_bytes()
    assert main(["mark", "work", "-o", "marks.xlsx", "--replace"]) == 1
    assert words in capsys.readouterr().err
    assert Path("marks.xlsx").read_bytes() == before


def test_every_bad_score_is_named_at_once(capsys):
    for name in ("Mia", "Raj"):
        hands_in(name, name)
    mark()
    say("Mia", score="5/4")
    say("Raj", score="B")
    assert main(["mark", "work", "--feedback", "out"]) == 1
    assert re.findall(r"row (\d)", capsys.readouterr().err) == ["2", "4"]


def test_only_a_written_answers_score_is_added_up(capsys):
    hands_in("a", "Mia")
    mark()
    say("Mia", score=2)
    say("Mia", "pick", score=7)
    assert "Score: 7" in page_of("Mia")
    assert rows("Gradebook")[0]["written score"] == 2
    assert "not in the gradebook: Mia (pick)" in capsys.readouterr().out


def test_a_file_that_she_has_saved_is_kept_beside_the_new_one(capsys):
    hands_in("a", "Mia")
    mark()
    mark()
    assert list(Path().glob("marks-*")) == []
    saved = set()
    for number in range(2):
        edit(lambda sheet, title=f"Mine {number}": sheet.parent.create_sheet(title))
        saved.add(Path("marks.xlsx").read_bytes())
        mark()
    assert {path.read_bytes() for path in Path().glob("marks-before-*.xlsx")} == saved
    assert capsys.readouterr().out.count("is kept as marks-before-") == 2


def test_comments_that_another_xlsx_lacks_are_told_of(capsys):
    Path("work/a.json").write_bytes(simulated_hand_ins(1, [2])[0].encoded())
    mark()
    assert rows()[0]["lesson"].startswith("A4: ")
    say("Aisha", rows()[0]["question"], comment="Good")
    assert main(["mark", "work", "-o", "term.xlsx"]) == 0
    assert "Left out 1 comment in marks.xlsx" in capsys.readouterr().out
    assert main(["mark", "work", "-o", "report.html", "--feedback", "out"]) == 0
    assert "Took 1 comment from marks.xlsx" in capsys.readouterr().out


def test_scores_as_people_type_them():
    typed = {"0": "0", "10": "10", " 2,5 ": "2.5", "3.0/4": "3/4", "3 Out of 10": "3/10", "": ""}
    assert {text: score_text(text) for text in typed} == typed
    for text in ("-1", "3/0", "B+", "1,000", "nan", "1/2/3", "5/4"):
        with pytest.raises(OptionError, match="score"):
            score_text(text)


def test_a_report_with_no_names():
    hands_in("Rajesh", "Rajesh")
    assert main(["mark", "work", "--no-names"]) == 2
    assert main(["mark", "work", "--no-names", "-o", "report.html"]) == 0
    assert "Rajesh" not in Path("report.html").read_text(encoding="utf-8")
