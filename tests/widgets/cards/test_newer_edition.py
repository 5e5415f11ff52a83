"""The first card tells a learner whose copy is older than the teacher's."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import pawlab
from pawlab.cli import main
from pawlab.course.editions import named_edition
from pawlab.lesson import start
from pawlab.widgets.cards import welcome as welcome_card
from tests.own_lessons import change, files_in, own_lesson, text_of, unchecked, work_in  # noqa: F401
from tests.widgets.cards.conftest import CardPage, new_kernel
from tests.widgets.cards.test_attention import concern

pytestmark = pytest.mark.usefixtures("work", "unchecked")
COPY, TOLD = Path("A6_am_i_due.ipynb"), "this copy is older"


def hand_out(folder=".", old="is a goldfish", new="is a guppy"):
    worked = Path("due/worked.ipynb")
    if not worked.exists():
        own_lesson("due", "A6")
    change(worked, old, new)
    assert main(["lessons", str(folder), "--add", "due"]) == 0


def first_card(copy=COPY):
    new_kernel()
    edition = named_edition(json.loads(copy.read_bytes()))
    return CardPage(pawlab.start("am_i_due", "Mia", edition=edition))


def test_the_newest_copy_is_told_nothing_and_an_older_one_where_it_is():
    hand_out()
    assert TOLD not in first_card().text
    work_in(COPY)
    hand_out(old="guppy", new="carp")
    card = first_card()
    assert TOLD in card.text and "Open A6_am_i_due_fresh.ipynb" in card.text
    assert "Get the new copy" not in card.buttons and TOLD in concern()
    assert TOLD not in first_card(Path("A6_am_i_due_fresh.ipynb")).text


def test_her_edition_is_never_taken_for_ours_though_its_cells_are_the_same():
    main(["lessons", "."])
    hand_out(new="is a goldfish")
    assert "edition=" in text_of(COPY) and TOLD not in first_card().text


def test_with_a_shared_folder_a_button_brings_the_new_copy_and_its_picture(monkeypatch):
    main(["lessons", "."])
    work = work_in(COPY)
    (own_lesson("due", "A6") / "fish.png").write_text("a fish")
    hand_out("shared", new="is a guppy ![](fish.png)")
    assert TOLD not in first_card().text
    monkeypatch.setenv("PAWLAB_COURSE", "shared")
    card, shared = first_card(), files_in("shared")
    card.press("Get the new copy")
    card.send("newer")
    assert "Open A6_am_i_due_fresh.ipynb" in card.text
    [fresh] = Path().glob("*fresh*")
    assert fresh.read_bytes() == shared[COPY.name] and Path("fish.png").read_text() == "a fish"
    assert (COPY.read_bytes(), files_in("shared")) == (work, shared)


def test_another_notebook_that_starts_the_lesson_is_not_told(monkeypatch):
    hand_out()
    monkeypatch.setattr(start, "own_code", lambda *_: ("pawlab.start(4)", "print(1)"))
    assert TOLD not in CardPage(pawlab.start(4, "Mia")).text


def test_a_site_says_it_itself(monkeypatch):
    hand_out()
    monkeypatch.setattr(welcome_card, "is_browser", lambda: True)
    assert TOLD not in CardPage(pawlab.start(4, "Mia", edition="older")).text


def test_her_edition_never_runs_with_our_questions():
    hand_out()
    change(Path("pawlab-course/am_i_due/edition.json"), '"version": 1', '"version": 2')
    with pytest.raises(pawlab.FileError, match="A newer pawlab"):
        first_card()
    shutil.rmtree("pawlab-course")
    with pytest.raises(pawlab.FileError, match="needs your teacher's folder pawlab-course"):
        first_card()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("was_hers", [False, True])
@pytest.mark.parametrize("has_worked", [False, True])
def test_on_a_hub_a_learner_has_all_of_her_changes_or_is_told(was_hers, has_worked, monkeypatch):
    def git(folder, *words):
        who = ["-c", "user.name=T", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", "-C", folder, *who, *words], check=True, capture_output=True)

    def commit(folder):
        git(folder, "add", ".")
        git(folder, "commit", "--allow-empty", "-m", "Lessons")

    hand_out("repo", "bad day", "sad day") if was_hers else main(["lessons", "repo"])
    git("repo", "init", "-b", "main"), commit("repo"), git(".", "clone", "repo", "mia")
    work = work_in("mia" / COPY) if has_worked else None
    hand_out("repo")
    commit("repo"), commit("mia"), git("mia", "fetch")
    git("mia", "merge", "-Xours", "--no-edit", "origin/main")  # As nbgitpuller does.
    monkeypatch.chdir("mia")
    assert (TOLD in first_card().text, COPY.read_bytes() == work) == (has_worked, has_worked)
    assert ("guppy" in text_of(COPY)) != has_worked
