"""Nobody is merged, split or dropped in silence."""

import json

import pytest

from pawlab.teacher.marking.folder import what_was_marked
from pawlab.teacher.marking.marks import Marks, mark_folder
from pawlab.workbook.hand_in_format import HandIn
from tests.archives import zipped
from tests.simulated_learners import known_learner
from tests.teacher.marking.test_marks import FIRST, checked, first_rows, signed, submit


def hand_in(name="Mia", lesson=1, id="", *, code="", tries=("right",), question=FIRST, **fields):
    attempts = [{"answer": f"{it}?", "result": it, "misconception": None} for it in tries]
    answer = {"question": question, "kind": "chance", "title": "T", "prompt": "?", "place": 0}
    answer |= {"stretch": False, "attempts": attempts, "count": len(tries), "hints": 0}
    answer |= {"solution_seen": False, "draft": "", "seed": 1, **fields}
    return HandIn(name, code, lesson, id or f"{name}{lesson}", 0, [{f"answer-{question}": answer}])


def with_id(work, letter):
    return work._replace(learner=letter * 16)


def marked(tmp_path, members, roster=None):
    data = {name: it.encoded() if isinstance(it, HandIn) else it for name, it in members.items()}
    (tmp_path / "class.zip").write_bytes(zipped(data))
    return mark_folder(tmp_path / "class.zip", roster)


def people(marks):
    assert len({one.id for one in marks.learners}) == len(marks.learners)
    assert len(set(marks.labels.values())) == len(marks.learners)
    return [(one.name, list(one.lessons)) for one in marks.learners]


def notes(marks):
    return {row.note.removesuffix("no saved output").rstrip("; ") for row in marks.rows()}


@pytest.mark.parametrize("ending", [" ({})", "({})", "-Copy{}"])
def test_downloads_of_one_name_are_not_copies(tmp_path, ending):
    submit(tmp_path / "x.ipynb", checked("Mia", "right"))
    submit(tmp_path / f"x{ending.format(1)}.ipynb", checked("Tom"))
    submit(tmp_path / f"x{ending.format(2)}.ipynb", checked("Mia", "wrong", attempts=2))
    rows = first_rows(tmp_path)
    assert sorted((row.learner, row.result, "same name" in row.note) for row in rows) == [
        ("Mia", "right", True),
        ("Mia", "wrong", True),
        ("Tom", "right", False),
    ]


@pytest.mark.parametrize(
    "one, other",
    [
        (checked(result="right"), checked(result="wrong")),
        tuple(signed(kind="prediction", question="q", value=guess) for guess in "12"),
    ],
)
def test_numbered_downloads_are_copies_only_if_their_bytes_are_the_same(tmp_path, one, other):
    submit(tmp_path / "x.ipynb", one)
    submit(tmp_path / "x (1).ipynb", one)
    submit(tmp_path / "x (2).ipynb", other)
    assert people(mark_folder(tmp_path)) == [("Mia", [1]), ("Mia", [1])]
    assert all("same name" in row.note for row in first_rows(tmp_path))


@pytest.mark.parametrize(
    "first, second",
    [("Ava", "ava"), ("Ava B", " AVA  b"), ("Zoë", "Zoe\u0308"), ("O'Neil", "O’Neil")],
)
def test_capitals_and_spaces_make_no_second_learner(tmp_path, first, second):
    files = {"a.json": hand_in(first, 1, code="9B"), "b.json": hand_in(second, 2, code="9 b")}
    marks = marked(tmp_path, files)
    assert people(marks) == [(first, [1, 2])]
    assert {row[:2] for row in marks.rows()} == {(first, "9B")}


def test_a_class_code_may_be_left_out_but_two_classes_stay_apart(tmp_path):
    files = {"a.json": hand_in("Ava", 1, code="9B"), "b.json": hand_in("Ava", 2)}
    marks = marked(tmp_path, files)
    assert (people(marks), notes(marks)) == ([("Ava", [1, 2])], {"", "no class code typed"})
    marks = marked(tmp_path, files | {"c.json": hand_in("Ava", 3, code="9C")})
    assert people(marks) == [("Ava", [2]), ("Ava", [1]), ("Ava", [3])]
    assert "also in 9B and 9C" in marks.summary()


@pytest.mark.parametrize("first, second", [("Ava", "Ava B."), ("Zoe", "Zoë"), ("Al B", "Al Bo")])
def test_names_that_are_alike_stay_apart_with_a_note(tmp_path, first, second):
    marks = marked(tmp_path, {"a.json": hand_in(first, 1), "b.json": hand_in(second, 2)})
    assert notes(marks) == {f"may be the same learner as {name}" for name in (first, second)}


@pytest.mark.parametrize("earlier, count", [("", 1), ("Mia", 1), ("Tom", 2)])
def test_one_workbook_under_two_names(tmp_path, earlier, count):
    marks = marked(
        tmp_path, {"a.json": hand_in(earlier, id="x"), "b.json": hand_in("Mia W", id="x")}
    )
    assert (len(people(marks)), people(marks)[0]) == (count, ("Mia W", [1]))
    assert all("same workbook" in note for note in notes(marks))


def test_two_mias_are_not_matched_across_lessons_by_guessing(tmp_path):
    work = {(who, n): hand_in("Mia", n, f"{who}{n}") for who in "ab" for n in (1, 2)}
    flat = marked(tmp_path, {f"{who}{n}.json": it for (who, n), it in work.items()})
    assert len(people(flat)) == 4
    assert all("same name" in note for note in notes(flat))
    with_ids = {f"{who}{n}.json": with_id(it, who) for (who, n), it in work.items()}
    assert people(marked(tmp_path, with_ids)) == [("Mia", [1, 2])] * 2


PLATFORMS = {
    "Moodle": "L{n}/Mia {last}_{n}{id}_assignsubmission_file/{file}",
    "Moodle, flat": "Mia {last}_{n}{id}_assignsubmission_file_{file}",
    "Canvas": "{last}mia_LATE_{id}_99{n}{id}_{file}",
    "Blackboard": "Lesson {n}_m{last}_attempt_2026-03-0{n}-09-41-07_{file}",
    "Teams": "Submitted files/{last}, Mia/Lesson {n}/Version 1/{file}",
    "Google": "Lesson {n}/Mia {last} - {file}",
}


@pytest.mark.parametrize("pattern", PLATFORMS.values(), ids=PLATFORMS)
def test_a_platform_tells_two_mias_apart_in_every_lesson(tmp_path, pattern):
    files = {
        pattern.format(last=last, id=id, n=n, file="x.json"): hand_in("Mia", n, f"{id}{n}")
        for last, id, lessons in [("Jones", 101, (1, 2)), ("Wu", 102, (1, 3))]
        for n in lessons
    }
    roster = "Name,User,ID\nMia Wu,mwu,102\nMia Jones,mjones,101\nMia Li,mli,103"
    (tmp_path / "roster.csv").write_text(roster)
    marks = marked(tmp_path, files, tmp_path / "roster.csv")
    found = {one.full_name: list(one.lessons) for one in marks.learners}
    assert found == {"Mia Jones": [1, 2], "Mia Wu": [1, 3]}
    assert (marks.roll[:3], marks.skipped) == ((("Mia Li",), (), ()), [])


NOT_A_LEARNERS = {
    "anonymous": "L{n}/Participante_{n}{id}_assignsubmission_file/{file}",
    "Moodle group": "L{n}/Red table_7_assignsubmission_file/{file}",
    "Canvas group": "redtable_101_99{n}{id}_{file}",
    "Blackboard group": "Lesson {n}_Red table_attempt_2026-03-0{n}-09-41-07_{file}",
    "a classmate's": "L{n}/Mia Wu_{n}_assignsubmission_file/{file}",
}


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("pattern", NOT_A_LEARNERS.values(), ids=NOT_A_LEARNERS)
def test_a_path_never_overrules_the_learner_in_the_work(tmp_path, pattern, has_ids):
    names = {"a": "Mia", "b": "Tom", "c": "Sam", "d": "Sam B"}
    work = {(id, n): hand_in(name, n, f"{id}{n}") for id, name in names.items() for n in (1, 2)}
    work["e", 1] = hand_in("", 1, "e1")
    files = {
        pattern.format(n=n, id=ord(id), file=f"{id}.json"): with_id(it, id) if has_ids else it
        for (id, n), it in work.items()
    }
    (tmp_path / "roster.csv").write_text("Name,ID\nMia Wu,101\nTom Baker,102\nSam Bell,103\nSam,4")
    marks = marked(tmp_path, files, tmp_path / "roster.csv")
    *named, nameless = marks.learners
    assert people(marks)[:4] == [(name, [1, 2]) for name in ("Mia", "Sam", "Sam B", "Tom")]
    assert [one.full_name for one in named] == ["Mia Wu", "", "Sam Bell", "Tom Baker"]
    assert nameless.name.endswith("e.json)") and marks.roll.unlisted == (nameless.id,)


def test_one_learner_stays_one_in_a_group_and_alone(tmp_path):
    files = {
        "Red table_7_assignsubmission_file/a.json": with_id(hand_in("Mia", 1), "a"),
        "Mia Wu_8_assignsubmission_file/a.json": with_id(hand_in("Mia", 2), "a"),
        "Participante_9_assignsubmission_file/a.json": with_id(hand_in("Mia", 3), "b"),
    }
    [mia] = marked(tmp_path, files).learners
    assert (mia.full_name, list(mia.lessons)) == ("Mia Wu", [1, 2, 3])


@pytest.mark.parametrize("typed", ["", "Bobby"])
@pytest.mark.parametrize("platform", ["Moodle", "Canvas", "Blackboard", "Teams"])
def test_an_account_speaks_only_for_a_name_that_fits_nobody_and_says_so(tmp_path, platform, typed):
    (tmp_path / "roster.csv").write_text("Name,ID,Email\nMia Wu,101,mwu@example.org\nTom Li,102,")
    file = PLATFORMS[platform].format(last="Wu", id=101, n=1, file="x.json")
    marks = marked(tmp_path, {file: hand_in(typed)}, tmp_path / "roster.csv")
    assert marks.roll.missing == ("Tom Li",)
    assert marks.roll.doubts[0].endswith("is taken for “Mia Wu”, whose account sent it.")
    marks = marked(tmp_path, {file: hand_in("Tom")}, tmp_path / "roster.csv")
    assert marks.roll[:3] == (("Mia Wu",), (), ())


def test_files_learners_and_lessons_are_counted_apart(tmp_path):
    files = {"a.json": hand_in("Mia", 1), "copy.json": hand_in("Mia", 1)}
    files |= {"b.json": hand_in("Mia", "Dice"), "c.json": hand_in("Tom", "dice"), "d.json": "{"}
    marks = marked(tmp_path, files)
    assert what_was_marked(marks.notebooks, marks.learners) == "4 files (2 learners, 2 lessons)"


def test_every_member_is_read_or_named(tmp_path):
    start = "Lesson 1_{}_attempt_2026-03-01-09-41-07".format
    others = [f"{letter}.pdf" for letter in "abcdefghijkl"] + ["9B.xlsx", f"{start('tom')}.txt"]
    files = dict.fromkeys([*others, "leo/pawlab-work/leo/start.json"], "x")
    files[f"{start('mwu')}.txt"] = "Name: Mia Wu (mwu)\nAssignment: Lesson 1\n"
    files[f"{start('mwu')}_work.zip"] = zipped({"a.pawlab(1).json": hand_in("Mia Wu").encoded()})
    marks = marked(tmp_path, files)
    assert people(marks) == [("Mia Wu", [1])]
    assert all(name in marks.summary() for name in [*others, "leo/pawlab-work"])
    assert "mwu" not in "".join(marks.skipped)


@pytest.mark.parametrize(
    "source",
    [
        'name = "Zoë Li"\nclass_code = "9B"\nseed = pawlab.lesson_seed(1, name, class_code)',
        "name = 'Zoë Li'  # me\nclass_code = 9B\npawlab.lesson_seed(1, name, class_code)",
        'name = “Zoë Li”\nclass_code = ""9B\npawlab.lesson_seed(1, name, class_code)',
        '# name = "Tom"\nlesson = pawlab.start(1, "Zoë Li", "9B")',
        'pawlab.start(1, class_code="9B", name="Zoë Li", save=False)',
    ],
)
def test_a_name_in_a_cell_that_was_not_run_again(tmp_path, source):
    file = submit(tmp_path / "a.ipynb", checked("", class_code=""))
    cells = [{"cell_type": "code", "source": source}, *json.loads(file.read_text())["cells"]]
    file.write_text(json.dumps({"cells": cells}))
    [row] = first_rows(tmp_path)
    assert (row.learner, row.class_code, row.note) == ("Zoë Li", "9B", "")


def test_every_attempt_is_kept_when_copies_are_combined(tmp_path):
    early, late = hand_in(tries=["wrong"]), hand_in(tries=["wrong", "almost", "right"])
    [filed] = marked(tmp_path, {"a.json": late, "b.json": early}).learners
    live = known_learner("7", "Mia W", "", [early, late])
    for learner in (filed, live):
        work = learner.lessons[1]
        typed = work.answers[FIRST, ""].typed
        assert typed == ["wrong?", "almost?", "right?"]
        assert work.answers[FIRST, ""].total == 3
    assert {row.learner for row in Marks([live]).rows()} == {"Mia W"}


def test_a_file_that_is_only_just_shallow_enough_to_parse_stops_nobody(tmp_path):
    for depth in range(800, 1000):
        text = hand_in(f"L{depth}", form="deep").encoded().decode()
        (tmp_path / f"{depth}.json").write_text(text.replace('"deep"', "[" * depth + "]" * depth))
    (tmp_path / "tom.json").write_bytes(hand_in("Tom").encoded())
    assert "Tom" in [one.name for one in mark_folder(tmp_path).learners]
