"""A teacher changes a lesson, hands it out, and marks it where no lesson's source is left."""

import csv
import os
import shutil
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup

from pawlab.cli import main
from tests.hosts.kernels import kernel

pytestmark = pytest.mark.slow

TWO_MISSES = """
CHANCES_ADD = Misconception("chances_add", "Adding")
QUESTIONS = [it for it in QUESTIONS if it is not goldies_next_flip] + [
    Chance(
        "goldies_next_flip",
        "What is the chance that Goldie misses her next **two** flips?",
        answer="64/81",
        mistakes=[CHANCES_ADD("2/9", "Both must miss.")],
    )
]
"""
WORK_IT_OUT = "## Work it out", "shuffled_rows", "No gap is special", 'ask("bad_day_wait"'
ODDS = "return ones / len(view.unknown_spots)"


def change(folder):
    """She asks another question under an old name, and cuts "Work it out"."""
    with (folder / "questions.py").open("a", encoding="utf-8") as file:
        file.write(TWO_MISSES)
    [path] = folder.glob("*.ipynb")
    notebook = nbformat.read(path, 4)
    notebook.cells = [it for it in notebook.cells if not any(w in it.source for w in WORK_IT_OUT)]
    for cell in notebook.cells:
        cell.source = cell.source.replace('next_flip", answer="4/36"', 'next_flip", answer="64/81"')
    nbformat.write(notebook, path)


def take(folder, name, answers):
    """Every cell of the core, with answers typed on the cards. Returns all that was shown."""
    cells = nbformat.read(folder / "A6_am_i_due.ipynb", 4).cells
    code = [it for it in cells if it.cell_type == "code"]
    core, shown = code[: [it.source for it in code].index("pawlab.hand_in()") + 1], []
    with kernel(sys.executable, folder, lambda cell: {"cellId": cell}) as page:
        for cell in core:
            asked = [
                text for question, text in answers.items() if f'ask("{question}"' in cell.source
            ]
            if "pawlab.start(" in cell.source:
                page.show(cell.source, cell.id).type("name", name=name, class_code="9B")
            elif asked:
                page.show(cell.source, cell.id).type("check", answer=asked[0])
            else:
                shown.append(page.text(cell.source.replace("return ...", ODDS), cell.id))
        page.run('pawlab.hand_in().save("../handed_in")')
    return "\n".join(shown)


def test_a_changed_lesson_is_handed_out_taken_and_marked(tmp_path, monkeypatch, installed):
    monkeypatch.chdir(tmp_path)
    assert main(["edit", "am_i_due", "mine"]) == 0
    change(tmp_path / "mine")
    assert main(["lessons", "mia", "--add", "mine"]) == 0
    shutil.rmtree("mine")
    shutil.copytree("mia", "tom")
    (tmp_path / "handed_in").mkdir()

    answers = {
        "goldie_needs": "4",
        "i_need": "3",
        "goldies_wait": "9",
        "is_my_song_due": "Repeats?",
    }
    shown = take(tmp_path / "mia", "Mia", answers | {"goldies_next_flip": "64/81"})
    assert "Chart: Who is due?" in shown
    assert "Chart: You, after twelve misses" in shown
    assert "6 of 6 done" in shown
    take(tmp_path / "tom", "Tom", {"goldies_next_flip": "2/9"})

    for folder in ("mia", "tom"):
        shutil.rmtree(folder)
    shutil.copytree(
        installed, "bare", ignore=lambda folder, _: ["source"] * folder.endswith("_lessons")
    )
    for output in ("marks.csv", "report.html"):
        command = [sys.executable, "-m", "pawlab", "mark", "handed_in", "-o", output]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": "bare"})

    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = {(it["learner"], it["question"]): it for it in csv.DictReader(file)}
    core = ("goldies_next_flip", "goldies_wait", "my_odds")
    assert [rows["Mia", question]["result"] for question in core] == ["right"] * 3
    assert [rows["Tom", it]["result"] for it in core] == ["wrong", "not attempted", "right"]
    assert rows["Tom", "goldies_next_flip"]["misconception"] == "Adding"
    assert "bad_day_wait" not in {question for _, question in rows}

    report = BeautifulSoup((tmp_path / "report.html").read_text("utf-8"), "html.parser")
    words = " ".join(report.get_text(" ").split())
    for expected in ("A6: Am I due?", "misses her next two flips", "64/81", "1 finished the core"):
        assert expected in words
    assert "Goldie forgets every card, and has missed" not in words
    assert "Her misses change nothing." in words  # The truth of a prediction.
    assert "which flip" in words  # Under "Going further", which nobody ran.
