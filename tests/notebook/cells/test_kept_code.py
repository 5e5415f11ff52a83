"""What the kernel stores from a notebook's cells, and what it puts in them."""

import json

import pytest

import pawlab
from pawlab.notebook.cells.kept_code import exchange, note_run
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import FileError
from pawlab.workbook.stores import FolderStore

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


class Copy:
    """A notebook with one given cell, and as much of the plugin as agrees with the kernel."""

    def __init__(self, given="x = ...", **record):
        self.given, self.texts, self.seen = {"a": given}, {"a": given}, {}
        self.record = {"notebook": "01.ipynb", "learner": "", "home": ""}
        self.record |= {"is_exact": True, "is_reset": False} | record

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


def test_another_name_or_a_newer_edition_keeps_its_own_text(mias):
    assert Copy(notebook="01_fresh.ipynb").send() == {"a": "x = ..."}
    newer = Copy("y = ...")
    assert newer.send()["a"] == "y = ..."
    assert stored() == ["print(x)", "x = 1"]
    newer.send(a="y = 5")
    assert mias.send()["a"] == "x = 1"
    assert [rival.value for _, rival in rivals()] == ["x = 1"]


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
