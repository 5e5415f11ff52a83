"""`pawlab entries`, on work that the real cards have made."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

import pawlab
from pawlab.cli import main
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.stores import MemoryStore
from tests.lessons.catalog import folder
from tests.live_class import RunningClass, small_site, store_class, with_no_loop
from tests.notebook.cells.cells import run_cell

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def sit_down(name, lesson="Dogs"):
    NOTEBOOK.use_store(MemoryStore())
    pawlab.start(lesson, name)


def hand_in():
    (handed_in := Path("in")).mkdir(exist_ok=True)
    pawlab.hand_in().save(handed_in / f"{len(list(handed_in.iterdir()))}.json")
    return HandIn.of(NOTEBOOK.lesson.page)


def enter(name, slots=3):
    pawlab.enter("greedy", pawlab.memory.Recent(slots), name=name)
    return hand_in()


def export(*options, work="in"):
    return with_no_loop(main, ["entries", work, "out", *options])


def makers():
    rows = csv.DictReader(io.StringIO(Path("out/makers.csv").read_text("utf-8-sig")))
    return {row["learner"]: row["bot"] for row in rows}


def loaded(name):
    return run_cell(Path("out", f"{name}.py").read_text("utf-8"), {})


def test_each_learner_has_one_file_under_a_safe_name_that_is_nobodys(capsys):
    for learner, name in [
        ("Mia", "Biscuit"),
        ("Mia", "biscuit"),
        ("Zoë", "../<b>Zo\u0308om</b>"),
        ("Omar", "NUL"),
        ("Kofi", "Zoe is slow"),
    ]:
        sit_down(learner)
        enter(name)
    sit_down("Raj")
    hand_in()
    Path("roster.txt").write_text("Zoë\nOmar\nHana\n", "utf-8")
    assert export("--roster", "roster.txt") == 0
    found, said = makers(), capsys.readouterr().out
    assert {found.pop("Mia").lower(), found.pop("Mia (2)").lower()} == {"biscuit", "biscuit 2"}
    assert found == {"Zoë": "b Zöom b", "Omar": "NUL bot", "Kofi": "Bot 1", "Raj": "", "Hana": ""}
    assert {it.stem for it in Path("out").glob("*.py")} == set(makers().values()) - {""}
    assert "No entry (1):\n  Raj" in said and "Kofi: it was called Zoe is slow" in said
    assert "tournament('capers', 'out')" in said and "runs the code in the files" in said


def test_the_latest_of_several_versions_counts_and_none_is_run():
    sit_down("Mia")
    clock = NOTEBOOK.lesson.page.shelf.clock
    for lesson, name, slots in [("Pups", "First", 1), ("Dogs", "Second", 2), ("Dogs", "Third", 3)]:
        clock.error += 1000
        pawlab.start(lesson, "Mia")
        enter(name, slots)
    Path("in/2.json").rename("in/!.json")
    sit_down("Tom")
    NOTEBOOK.lesson.page.write("bot", {"name": "", "source": "open('ran', 'w')"})
    hand_in()
    assert export() == 0 and makers() == {"Mia": "Third", "Tom": "Bot 1"}
    assert loaded("Third")["memory"].k == 3 and not Path("ran").exists()


def test_nothing_is_replaced_or_left_to_play_in_silence(capsys):
    sit_down("Mia")
    enter("Biscuit")
    export()
    Path("out/Biscuit.py").write_text("# Mended by hand")
    NOTEBOOK.lesson.page.shelf.clock.error += 1000
    enter("Waffle")
    assert export() == 1 and not Path("out/Waffle.py").exists()
    assert export("--replace") == 0
    assert "will play too unless you delete: Biscuit.py" in capsys.readouterr().out
    assert Path("out/Biscuit.py").read_text() == "# Mended by hand"


def test_an_older_file_whose_name_differs_only_in_case_is_named_too(capsys):
    sit_down("Mia")
    enter("biscuit")
    Path("out").mkdir()
    Path("out/Biscuit.py").write_text("# Another learner's")
    assert export("--replace") == 0
    is_another_file = not Path("out/Biscuit.py").samefile("out/biscuit.py")
    assert ("unless you delete: Biscuit.py" in capsys.readouterr().out) == is_another_file


def answer(lesson, question):
    names = {"pawlab": pawlab}
    for cell in folder(lesson).code:
        if "def lowest_first" in cell:
            run_cell(cell.partition("turns = {}")[0], names)
        elif f"def {question}" in cell:
            run_cell(cell, names)
    hand_in()
    return names[question]


def test_a_class_that_has_only_done_the_exercises(capsys):
    sit_down("Mia", "build_a_bot")
    bot = answer("build_a_bot", "my_bot")
    pawlab.check("my_bot", run_cell("def my_bot(view): return 'spoilt'", {})["my_bot"])
    hand_in()
    pawlab.start("what_should_i_remember", "Mia")
    memory = answer("what_should_i_remember", "my_memory")
    sit_down("Tom", "build_a_bot")
    answer("build_a_bot", "my_bot")
    assert export() == 1 and "This work has my_memory and my_bot" in capsys.readouterr().err
    assert export("--bot", "my_dog") == export("--memory", "my_memory") == 2
    assert export("--bot", "my_bot", "--memory", "my_memory") == 0
    assert "Tom: no answer to my_memory" in capsys.readouterr().out

    def turns(*parts):
        return list(pawlab.simulate("capers", [pawlab.Bot(*parts)], 20, 1).turns)

    exported, on_the_card = loaded(makers()["Mia"]), run_cell(pawlab.enter(bot, memory).source, {})
    for file in (exported, on_the_card):
        assert turns(file["bot"], file["memory"]) == turns(bot, memory)


def test_a_live_class_gives_the_same_files_open_or_stopped(capsys):
    hand_ins = []
    for learner, name in [("Mia", "Biscuit"), ("Tom", "Waffle")]:
        sit_down(learner)
        hand_ins.append(enter(name))
    with RunningClass(store_class(small_site(Path("9B")), 2, hand_ins)) as running:
        assert export(work="9B") == 1 and "Tournament entries" in capsys.readouterr().err
        archive = zipfile.ZipFile(io.BytesIO(running.teacher("entries.zip").body))
    assert export(work="9B") == 0 and makers() == {"Sim 0": "Biscuit", "Sim 1": "Waffle"}
    written = {it.name: it.read_bytes() for it in Path("out").iterdir()}
    assert written == {name: archive.read(name) for name in archive.namelist()}


def test_a_learners_page_shows_the_entry():
    sit_down("Mia")
    enter("Biscuit")
    assert main(["mark", "in", "--feedback", "pages"]) == 0
    assert "memory = Recent(3)" in next(Path("pages").iterdir()).read_text("utf-8")
