"""What the kernel stores from a notebook's cells, and what it puts in them."""

import json
from pathlib import Path

import pytest

import pawlab
from pawlab.notebook.cells.kept_code import exchange, note_run
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import FileError
from pawlab.workbook.documents import key_for, tag
from pawlab.workbook.stores import FolderStore

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

RELEASED = Path(__file__).parents[2] / "released/edd79cd/01_will_i_find_a_one.ipynb"


class Copy:
    """A notebook, and as much of the plugin as agrees with the kernel."""

    def __init__(self, given="x = ...", **record):
        self.given = given if isinstance(given, dict) else {"a": given}
        self.texts, self.seen = dict(self.given), {}
        self.record = {"notebook": "01.ipynb", "learner": "", "home": ""}
        self.record |= {
            "start": "",
            "is_exact": True,
            "is_reset": False,
            "is_apart": False,
        } | record

    def send(self, is_followed=False, **typed):
        self.texts |= typed
        usual = {"after": "", "rank": 0, "is_moved": False, "is_followed": is_followed}
        cells = [
            {"id": id, "source": text, "given": self.given.get(id), "seen": self.seen.get(id)}
            | usual
            for id, text in self.texts.items()
        ]
        reply = json.loads(json.dumps(exchange(NOTEBOOK.lesson, self.record | {"cells": cells})))
        for part in (reply, reply.get("next")) if reply["state"] == "stored" else ():
            if part:
                self.record |= {"learner": part["learner"], "is_reset": False}
                self.texts |= {cell["id"]: cell["source"] for cell in part["cells"]}
                self.seen |= {cell["id"]: cell for cell in part["cells"]}
        self.reply = reply
        return {id: text for id, text in self.texts.items() if text}


def stored():
    return sorted(one["source"] for one in NOTEBOOK.lesson.page.documents("cell").values())


def rivals():
    page = NOTEBOOK.lesson.page
    return [(key, rival) for key in page.documents("cell") for rival in page.rivals(key)]


@pytest.fixture
def mias():
    pawlab.start(1, "Mia")
    copy = Copy()
    assert copy.send() == {"a": "x = ..."}
    assert stored() == []
    copy.send(a="x = 1", b="print(x)")
    return copy


def test_an_edit_is_stored_for_the_learner_whose_code_was_on_screen(mias):
    pawlab.start(1, "Tom")
    assert mias.send(a="x = 2") == {"a": "x = ..."}
    assert stored() == []
    mias.send(a="x = 3")
    pawlab.start(1, "Mia")
    assert mias.send() == {"a": "x = 2", "b": "print(x)"}
    assert rivals() == []


def test_a_new_copy_gets_the_code_and_what_ran_well(mias):
    for cell, source in (("a", "x = 1"), ("b", "an earlier text")):
        note_run(NOTEBOOK.lesson.page, "01.ipynb", cell, source)
    new = Copy()
    assert new.send() == {"a": "x = 1", "b": "print(x)"}
    assert new.reply["ran"] == ["a"]
    new.send(a="x = 2", b="")
    assert mias.send() == {"a": "x = 2"}


def test_code_follows_the_given_text_whatever_the_files_name_and_the_cells_id(mias):
    newer = Copy({"a": "new = ...", "z": "x = ..."}, notebook="A3_fresh.ipynb")
    assert newer.send() == {"a": "new = ...", "z": "x = 1", "b": "print(x)"}
    newer.send(z="x = 2", a="new = 5")
    assert mias.send()["a"] == "x = 2"
    assert rivals() == []
    pawlab.start(1, "Tom")
    assert Copy(notebook="A3_fresh.ipynb").send() == {"a": "x = ..."}


def test_a_changed_cell_has_its_new_text_and_the_old_code_as_a_comment(mias):
    newer = Copy("y = ...")
    shown = newer.send()
    assert (shown.pop("a"), shown.pop("b")) == ("y = ...", "print(x)")
    [(id, comment)] = shown.items()
    assert comment.startswith("# You wrote this") and comment.endswith("\n# x = 1")
    newer.send(a="y = 5", **{id: ""})
    assert Copy("y = ...").send() == {"a": "y = 5", "b": "print(x)"}
    assert mias.send()["a"] == "x = 1"


def test_cells_that_were_given_the_same_text_are_told_apart(mias):
    twins = {"c": "# Your code", "d": "# Your code"}
    Copy(twins).send(d="4")
    shown = Copy(twins, notebook="A3.ipynb").send()
    assert (shown["c"], shown["d"]) == ("# Your code", "4")


def test_a_copy_that_stands_apart_neither_takes_code_nor_gives_it(mias):
    apart = Copy(notebook="mine.ipynb", is_apart=True)
    assert apart.send() == {"a": "x = ..."}
    apart.send(a="x = 2")
    assert mias.send() == {"a": "x = 1", "b": "print(x)"}
    assert Copy(notebook="mine.ipynb", is_apart=True).send() == {"a": "x = 2"}


def test_code_stored_under_a_files_name_comes_along():
    pawlab.start(1, "Mia")
    fields = {"cell": "a", "source": "x = 1", "notebook": "01.ipynb", "given": tag("x = ...")}
    fields |= {"is_exact": True, "after": "", "rank": 0}
    NOTEBOOK.lesson.page.write(key_for("cell", tag(("01.ipynb", "a"))), fields)
    newer = Copy({"z": "x = ..."}, notebook="A3.ipynb")
    assert newer.send() == {"z": "x = 1"}
    newer.send(z="x = 2")
    assert stored() == ["x = 2"]


@pytest.mark.parametrize("is_on_a_site", [True, False])
def test_code_that_is_only_in_a_released_notebook_is_taken_from_a_learners_own_copy(is_on_a_site):
    pawlab.start(1, "Mia")
    cells = json.loads(RELEASED.read_bytes())["cells"]
    code = {it["id"]: "".join(it["source"]) for it in cells if it["cell_type"] == "code"}
    start, *_ = code
    given = {id: text for id, text in code.items() if id != start}
    [gap] = [id for id, text in given.items() if "def share_of_ones" in text]
    worked = given | {gap: "solved = 1", "added": "print(solved)"}
    home = NOTEBOOK.lesson.learner.id if is_on_a_site else ""
    assert Copy(worked, start=start, is_exact=False, home=home).send() == worked
    assert Copy(given, notebook="A3.ipynb").send() == (worked if is_on_a_site else given)


def test_code_from_before_the_workbook_kept_any_stays_in_its_cell(mias):
    older = Copy("x = 7", is_exact=False)
    assert older.send()["a"] == "x = 7"
    older.send(a="x = 8")
    assert mias.send()["a"] == "x = 8"
    mias.send(a="x = 9")
    assert older.send()["a"] == "x = 9"


def test_edits_made_apart_are_both_kept_and_the_choice_reaches_the_cell(mias):
    (other := Copy()).send()
    other.send(a="x = 2")
    assert mias.send(a="x = 3", is_followed=True)["a"] == "x = 3"
    assert rivals() == []
    assert mias.send()["a"] == "x = 3"
    [(key, rival)] = rivals()
    NOTEBOOK.lesson.page.choose(key, rival.id)
    assert mias.send()["a"] == other.send()["a"] == "x = 2"


def test_a_reset_is_not_undone_and_keeps_what_its_old_copy_lacks(mias):
    (other := Copy()).send()
    other.send(c="y = 2")
    reset = Copy(is_reset=True)
    reset.seen, reset.texts["b"] = mias.seen, ""
    assert reset.send() == Copy().send() == {"a": "x = ..."}
    assert [rival.value for _, rival in rivals()] == ["y = 2"]


def test_a_restored_workbook_takes_no_text_out_of_a_cell(mias, tmp_path):
    backup = {path: path.read_bytes() for path in tmp_path.rglob("cell-*.json")}
    mias.send(a="x = 2", c="y = 2")
    for path in tmp_path.rglob("cell-*.json"):
        path.write_bytes(backup[path]) if path in backup else path.unlink()
    NOTEBOOK.clear()
    pawlab.start(1, "Mia")
    assert mias.send() == Copy().send() == {"a": "x = 2", "b": "print(x)", "c": "y = 2"}


def test_nothing_is_swapped_until_it_is_stored(mias, monkeypatch):
    def refuse(*_):
        raise FileError("The disk is full.")

    pawlab.start(1, "Tom")
    monkeypatch.setattr(FolderStore, "write", refuse)
    assert mias.send(a="x = 2")["a"] == "x = 2"
    assert mias.reply == {"state": "unsaved"}


def test_a_worked_copy_and_a_strangers_are_left_alone(mias):
    (strangers := Copy(learner="a_teacher")).send(a="x = 9")
    assert strangers.reply == {"state": "foreign"}
    assert stored() == ["print(x)", "x = 1"]
    pawlab.start(1, "Mia", save=False)
    mias.send(a="x = 9")
    assert (mias.reply, stored()) == ({"state": "off"}, [])


def test_a_sites_copy_stays_its_own_learners(mias):
    mias.record["home"] = NOTEBOOK.lesson.learner.id
    pawlab.start(1, "Tom")
    assert mias.send(a="x = 2")["a"] == "x = 2"
    assert stored() == []


def test_code_comes_with_a_claim_and_goes_when_that_is_undone():
    pawlab.start(1)
    nameless, copy = NOTEBOOK.lesson.learner, Copy()
    copy.send(a="x = 1", b="print(x)")
    pawlab.start(1, "Mia")
    assert copy.send() == {"a": "x = ..."}
    NOTEBOOK.lesson.claim(nameless)
    assert copy.send() == {"a": "x = 1", "b": "print(x)"}
    NOTEBOOK.lesson.disclaim(nameless)
    assert (copy.send(), stored()) == ({"a": "x = ..."}, [])
