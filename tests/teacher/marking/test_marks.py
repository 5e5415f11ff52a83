import csv
import json
import shutil

import nbclient
import nbformat
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pawlab.cli import main
from pawlab.course.installed import lessons_folder
from pawlab.support.collected import files
from pawlab.support.collected.saved_work import MAX_BRACKETS, MAX_BYTES
from pawlab.teacher.marking import folder as folders
from pawlab.teacher.marking.marks import mark_folder
from tests.lessons.catalog import by_lesson, folder

EARLIER = json.loads((lessons_folder() / "earlier_lessons.json").read_bytes())
RELEASED = {int(lesson): names for lesson, names in EARLIER["without_workbooks"].items()}
FIRST_LESSON = folder("start_here").file_name
FIRST, SECOND, *_ = QUESTIONS = list(RELEASED[1])


def signed(name="Mia", lesson=1, **fields):
    plain = {"version": 1, "kind": "learner", "order": 1, "class_code": "9B"}
    return {**plain, "name": name, "lesson": lesson, **fields}


def checked(name="Mia", result="right", **fields):
    plain = {"kind": "check", "question": FIRST, "result": result, "attempts": 1, "hints": 0}
    return signed(name, **{**plain, "solution_seen": False, "misconceptions": [], **fields})


def submit(path, *records, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [{"outputs": [{"metadata": {"pawlab": record}}]} for record in records]
    path.write_text(json.dumps({"cells": cells}), encoding=encoding)
    return path


def first_rows(folder):
    return [row for row in mark_folder(folder).rows() if row.question == FIRST]


def marked(folder):
    assert main(["mark", str(folder), "-o", str(folder / "marks.csv")]) == 0
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_notebook_run_in_a_real_kernel_is_marked_and_not_run_again(tmp_path, capsys):
    cells = [
        "import pawlab; pawlab.lesson_seed(1, 'Zoë 李', '9B'); open('ran', 'w').close()",
        "pawlab.check('mias_share', '3/17')",
        "pawlab.hint('mias_share')",
        "pawlab.check('mias_share', '3/20')",
        "pawlab.check('first_card_is_one', ...); pawlab.solution('first_card_is_one')",
        "pawlab.predict('my_guess', 0.5)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbclient.execute(notebook, cwd=str(tmp_path))
    nbformat.write(notebook, tmp_path / "work.ipynb")
    (tmp_path / "ran").unlink()
    rows = {row["question"]: row for row in marked(tmp_path)}
    assert list(rows) == QUESTIONS
    trap = "Finds are compared with misses"
    expected = ["Zoë 李", "9B", "1", "mias_share", "right", "2", "1", trap, "no", "work.ipynb", ""]
    assert list(rows["mias_share"].values()) == [*expected, "right after hints or tries"]
    assert rows["first_card_is_one"]["result"] == "not attempted"
    assert rows["first_card_is_one"]["solution_seen"] == "yes"
    assert rows["ten_tries_miss"]["note"] == "no saved output"
    assert f"{trap} (lesson A3, mias_share): 1 of 1 who tried; 1 then" in capsys.readouterr().out
    assert not list(tmp_path.glob("ran"))


def test_every_question_of_each_worked_lesson_is_right():
    marks = mark_folder(lessons_folder() / "source")
    assert marks.notebooks == len(marks.lessons) >= len(by_lesson())
    assert {row.result for row in marks.rows() if row.lesson in by_lesson()} == {"right"}


def test_misconceptions_are_counted_once_a_learner_and_the_commonest_leads(tmp_path):
    for name, result, trap in [("A", "wrong", "X"), ("B", "wrong", "Y"), ("C", "right", "Y")]:
        record = checked(name, result, misconceptions=[trap])
        submit(tmp_path / f"{name}.ipynb", record, record)
        submit(tmp_path / f"{name}-Copy1.ipynb", record)
    submit(tmp_path / "D.ipynb", checked("D", "blank", attempts=0))
    assert mark_folder(tmp_path).summary().splitlines()[1:3] == [
        f"  Y (lesson A3, {FIRST}): 2 of 3 who tried; 1 then got it right.",
        f"  X (lesson A3, {FIRST}): 1 of 3 who tried; 0 then got it right.",
    ]


def test_a_hint_from_before_a_restart_does_not_overrule_the_check(tmp_path):
    hint = checked(kind="hint", order=40, attempts=3, hints=2)
    submit(tmp_path / "a.ipynb", checked(result="wrong", order=2), hint)
    assert [row[4:7] for row in first_rows(tmp_path)] == [("wrong", 3, 2)]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("01.ipynb", "01-Copy1.ipynb"),
        ("01.ipynb", "01-Copy2.IPYNB"),
        ("01.ipynb", "01_fresh_2 - Copy.ipynb.json"),
        ("Mia Wu_12_assignsubmission_file/a.ipynb", "Mia Wu_12_assignsubmission_file/final.ipynb"),
    ],
)
def test_copies_give_one_row_with_the_best_result(tmp_path, one, other):
    submit(tmp_path / one, checked("Mia", "right"))
    submit(tmp_path / other, checked("mia", "wrong", attempts=4))
    [row] = first_rows(tmp_path)
    assert (row.result, row.attempts, row.note) == ("right", 4, "best of 2 copies")


@pytest.mark.parametrize("pattern", ["{}mia_101_77_01.ipynb", "{}/01.ipynb"])
def test_two_learners_with_one_name_stay_two(tmp_path, pattern):
    submit(tmp_path / pattern.format("jones"), checked("Mia", "right"))
    submit(tmp_path / pattern.format("smith"), checked("Mia", "wrong"))
    rows = first_rows(tmp_path)
    assert [row.result for row in rows] == ["right", "wrong"]
    assert all("same name" in row.note for row in rows)


def test_nameless_notebooks_go_by_their_files_and_are_never_combined(tmp_path):
    for file in ("01.ipynb", "01 (1).ipynb"):
        submit(tmp_path / file, checked(""))
    assert [row.learner for row in first_rows(tmp_path)] == ["(01 (1).ipynb)", "(01.ipynb)"]


def test_each_lesson_of_a_learner_has_all_its_questions(tmp_path):
    for lesson in (1, 0):
        submit(tmp_path / "mia" / f"{lesson}.ipynb", signed(lesson=lesson))
    rows = list(mark_folder(tmp_path).rows())
    assert [row.question for row in rows] == [*RELEASED[0], *QUESTIONS]
    assert {row.result for row in rows} == {"not attempted"}


def test_work_under_another_name_is_pointed_out(tmp_path):
    submit(tmp_path / "a.ipynb", signed("Leo"), checked("Mia"), checked("", question=SECOND))
    [row] = first_rows(tmp_path)
    assert (row.learner, row.note) == ("Leo", "also holds work signed Mia")


def test_litter_is_ignored_and_anything_else_is_named(tmp_path):
    for file in ("a", ".ipynb_checkpoints/a-checkpoint", "__MACOSX/a", "._a"):
        submit(tmp_path / f"{file}.ipynb", checked())
    (tmp_path / "leo.zip").touch()
    (tmp_path / "ana.pdf").touch()
    shutil.copy(lessons_folder() / FIRST_LESSON, tmp_path)
    marks = mark_folder(tmp_path)
    assert marks.notebooks == 1
    assert marks.skipped == [
        f"Untouched, with no name and no answer: {FIRST_LESSON}.",
        "leo.zip is damaged or is not a zip: download it again.",
        "Not named as work is (.ipynb or .json): ana.pdf.",
    ]


BROKEN = {
    "empty": (lambda: b"", "is empty"),
    "cut short": (lambda: b'{"cells": [{"outputs', "is damaged"),
    "binary": (lambda: bytes(range(256)), "is damaged"),
    "other JSON": (lambda: b"[1]", "is damaged"),
    "deep": (lambda: b"[" * 200_000, "is damaged"),
    "long number": (lambda: b"9" * 50_000, "is damaged"),
    "cleared": (lambda: b'{"cells": [7, {"source": ["x"], "outputs": []}]}', "has no saved"),
    "large": (lambda: b" " * (MAX_BYTES + 1), "is too large"),
    "brackets": (lambda: b"[]," * (MAX_BRACKETS + 1), "is too large"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_notebook_is_named_and_the_rest_are_marked(tmp_path, capsys, fault):
    data, reason = BROKEN[fault]
    (tmp_path / "bad.ipynb").write_bytes(data())
    submit(tmp_path / "good.ipynb", checked())
    assert {row["file"] for row in marked(tmp_path)} == {"good.ipynb"}
    assert f"  bad.ipynb {reason}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "fields",
    [
        {"version": 2},
        {"version": True},
        {"kind": "CHECK"},
        {"result": "perfect"},
        {"attempts": -1},
        {"hints": "=1"},
        {"misconceptions": "abc"},
        {"name": "x" * 61},
        {"question": "made_up"},
    ],
)
def test_a_false_record_earns_nothing_and_is_reported(tmp_path, fields):
    submit(tmp_path / "a.ipynb", signed(), {**checked(), **fields})
    [row] = first_rows(tmp_path)
    assert row.result == "not attempted"
    assert row.note.startswith("1 record ignored")


def test_a_newer_notebook_asks_for_an_update(tmp_path):
    submit(tmp_path / "a.ipynb", checked(version=2))
    assert "update pawlab" in mark_folder(tmp_path).summary()


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("field", [*checked(), "asked", "best", "answer", "misconception_ids"])
@given(value=VALUES)
def test_no_value_in_a_record_spoils_another_learner(tmp_path_factory, field, value):
    folder = tmp_path_factory.mktemp("class")
    submit(folder / "a.ipynb", {**checked(), field: value})
    submit(folder / "b.ipynb", checked("Leo"))
    assert [row.result for row in first_rows(folder) if row.file == "b.ipynb"] == ["right"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_saved_again_by_an_editor_is_read(tmp_path, encoding):
    submit(tmp_path / "a.ipynb", checked("Zoë"), encoding=encoding)
    assert first_rows(tmp_path)[0].learner == "Zoë"


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in "=+-@"),
        ("\t=1", "'=1"),
        ("a;=1", "a;'=1"),
        ("a\x1b[2J\ud800", "a\ufffd[2J\ufffd"),
        *((name, name) for name in ['Jo, "J" O\'Neil-Li', "مريم", "<b>$x$</b>"]),
    ],
)
def test_names_stay_text_in_the_csv(tmp_path, name, cell):
    submit(tmp_path / "=a.ipynb", checked(name, class_code=name, misconceptions=[name]))
    row = marked(tmp_path)[0]
    assert [row["learner"], row["class_code"], row["misconception"]] == [cell] * 3
    assert row["file"] == "'=a.ipynb"
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbflearner,")


def test_names_stay_text_in_a_workbook(tmp_path):
    submit(tmp_path / "a.ipynb", checked("=1+1", class_code="007", misconceptions=["#N/A"]))
    assert main(["mark", str(tmp_path), "-o", str(tmp_path / "marks.xlsx")]) == 0
    row = openpyxl.load_workbook(tmp_path / "marks.xlsx").active[2]
    found = [(row[column].value, row[column].data_type) for column in (0, 1, 5, 7)]
    assert found == [("=1+1", "s"), ("007", "s"), (1, "n"), ("#N/A", "s")]


def test_marks_replace_only_a_spreadsheet_and_only_when_asked(tmp_path):
    notebook = submit(tmp_path / "a.ipynb", checked())
    before = notebook.read_bytes()
    (tmp_path / "link.csv").symlink_to(notebook)
    for target in (notebook, tmp_path / "link.csv"):
        assert main(["mark", str(tmp_path), "-o", str(target), "--replace"]) == 2
    assert notebook.read_bytes() == before
    old = tmp_path / "old.csv"
    old.write_text("my comments")
    assert main(["mark", str(tmp_path), "-o", str(old)]) == 1
    assert old.read_text() == "my comments"
    assert main(["mark", str(tmp_path), "-o", str(old), "--replace"]) == 0
    assert b"Mia" in old.read_bytes()


@pytest.mark.parametrize("name", [".", "missing"])
def test_nothing_to_mark_writes_nothing(tmp_path, name):
    assert main(["mark", str(tmp_path / name), "-o", str(tmp_path / "marks.csv")]) == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("limit", [(folders, "MAX_NOTEBOOKS"), (files, "MAX_ENTRIES")])
def test_a_folder_past_a_limit_is_refused(tmp_path, monkeypatch, capsys, limit):
    monkeypatch.setattr(*limit, 2)
    for name in "ab":
        submit(tmp_path / f"{name}.ipynb", checked(name))
    assert mark_folder(tmp_path).notebooks == 2
    submit(tmp_path / "c.ipynb", checked("c"))
    assert main(["mark", str(tmp_path), "-o", str(tmp_path / "marks.csv")]) == 1
    assert "holds too much" in capsys.readouterr().err


def test_a_lesson_is_one_however_its_name_was_typed(tmp_path):
    for name, lesson in (("Ava", "Dice"), ("Ben", "dice")):
        submit(tmp_path / f"{name}.ipynb", checked(name, lesson=None, lesson_name=lesson, own=True))
    marks = mark_folder(tmp_path)
    assert (len(marks.lessons), len(marks.works)) == (1, 2)
