"""In a real kernel: the hand-in follows what the notebook asks, whoever wrote or cut it."""

import json
import sys

import nbformat
import pytest

from pawlab.course.editions import learners_edition
from pawlab.exercises.asked import Asked
from pawlab.workbook.records import source_of
from tests.hosts.kernels import kernel
from tests.lessons.catalog import folder

RESET = "%reset -f\nfrom pawlab.notebook.open_lesson import NOTEBOOK\nNOTEBOOK.clear()"
START = 'import random, pawlab\nfrom pawlab.questions import *\nlesson = pawlab.start("{}", "Mia")'
DRAWN = "n = random.randint(2, 10**6)"
ASKED = 'card = pawlab.ask(Number("double", f"Twice {n}?", answer=2 * n))'


class Notebook:
    def __init__(self, page, path):
        self._page, self.path = page, path

    def save(self, *cells):
        code = list(map(nbformat.v4.new_code_cell, cells))
        nbformat.write(nbformat.v4.new_notebook(cells=code), self.path)

    def run(self, *cells):
        """The last one's output."""
        texts = [self._page.text(cell, cell=str(hash(cell))) for cell in cells]
        assert not any("Error" in text for text in texts), texts
        return texts[-1]

    def handed_in(self):
        self.run('pawlab.hand_in().save("work.json")')
        return json.loads(self.path.with_name("work.json").read_text())["tries"][-1]


@pytest.fixture(scope="module")
def running(tmp_path_factory):

    home = tmp_path_factory.mktemp("notebook")
    with kernel(sys.executable, home, lambda cell: {"cellId": cell}) as page:
        yield Notebook(page, home / "mine.ipynb")


@pytest.fixture
def notebook(running):
    running.run(RESET)
    return running


def listed(documents):
    return [one["question"] for one in documents["asks"]["questions"]]


def test_five_questions_are_set_though_only_one_is_run(notebook):
    cells = [f'pawlab.ask(Number("q{n}", "Twice {n}?", answer={2 * n}))' for n in range(5)]
    notebook.save(START.format("five"), *cells, "pawlab.hand_in()")
    notebook.run(START.format("five"), cells[0], 'pawlab.check("q0", 0)')
    assert "1 of 5 done" in notebook.run("pawlab.hand_in()")
    last = notebook.handed_in()["asks"]["questions"][-1]
    assert (last["question"], last["prompt"]) == ("q4", "Twice 4?")


def test_questions_that_only_running_shows_stay_listed_after_a_restart(notebook):
    loop = 'for n in range(3):\n    pawlab.ask(Written(f"q{n}", "Why?"))'
    notebook.save(START.format("loop"), loop)
    notebook.run(START.format("loop"), loop, RESET, START.format("loop"))
    assert listed(notebook.handed_in()) == ["q0", "q1", "q2"]


def test_a_notebook_with_two_lessons_gives_each_its_own_questions(notebook):
    cells = [(START.format(it), f'pawlab.ask(Written("{it}", "Why?"))') for it in ("one", "two")]
    notebook.save(*cells[0], *cells[1])
    notebook.run(cells[1][0])
    assert listed(notebook.handed_in()) == ["two"]


def test_nothing_waits_for_a_card_that_was_cut(notebook):
    reveal = 'pawlab.reveal(lesson.both_waits(lesson.bad_day(1)), after="bad_day_wait")'
    lesson = folder("am_i_due")
    cells = [source_of(it) for it in learners_edition(lesson)["cells"] if it["cell_type"] == "code"]
    notebook.save(*cells)
    notebook.run(START.format("am_i_due"), 'pawlab.check("goldies_wait", 9)')
    assert "This appears after" in notebook.run(reveal)

    notebook.save(*(cell for cell in cells if 'ask("bad_day_wait")' not in cell))
    notebook.run(START.format("am_i_due"))
    assert "Chart: Who is due?" in notebook.run(reveal)
    chart = notebook.run('pawlab.compare("Wait", exact="bad_day_wait", unit="flips")')
    assert chart.split()[-2:] == ["Exact", "5"]
    assert "1 of 6 done" in notebook.run("pawlab.hand_in()")
    assert notebook.handed_in()["asks"]["left_out"] == ["bad_day_wait"]


def test_a_cell_that_draws_its_questions_numbers_draws_the_same_again(notebook):
    cell = f"{DRAWN}\n{ASKED}"
    notebook.save(START.format("drawn"), cell)
    first = notebook.run(START.format("drawn"), cell, 'pawlab.check("double", 2 * n)', "n")
    assert notebook.run(cell, cell, "print(n, card.correct)") == f"{first} True"
    assert notebook.run(START.format("drawn").replace("Mia", "Tom"), cell, "n") != first


def test_new_numbers_from_another_cell_make_another_question_and_lose_no_mark(notebook):
    notebook.save(START.format("apart"), DRAWN, ASKED)
    first = notebook.run(START.format("apart"), DRAWN, ASKED, 'pawlab.check("double", 2 * n)', "n")
    second = notebook.run(DRAWN, ASKED, 'pawlab.check("double", 1)', "n")
    assert "1 of 1 done" in notebook.run("pawlab.hand_in()")
    answers = [it for key, it in notebook.handed_in().items() if key.startswith("answer-")]
    assert {
        it["prompt"]: (Asked.read(it).key.answer, [one["result"] for one in it["attempts"]])
        for it in answers
    } == {
        f"Twice {first}?": (f"{2 * int(first):,}", ["right"]),
        f"Twice {second}?": (f"{2 * int(second):,}", ["wrong"]),
    }


def test_the_hand_in_holds_no_answer_that_can_be_read_off(notebook):
    cell = 'pawlab.ask(Number("secret", "Which?", answer=987))'
    notebook.save(START.format("secret"), cell)
    notebook.run(START.format("secret"), cell)
    assert "key" not in notebook.handed_in()["answer-secret"]
    notebook.run('pawlab.check("secret", 1)')
    answer = notebook.handed_in()["answer-secret"]
    assert Asked.read(answer).key.answer == "987"
    assert "987" not in answer["key"]


def test_a_question_that_a_learner_may_never_be_shown_is_set_only_once_it_is(notebook):
    cells = [
        'bank = [Written(name, "Why?") for name in "abc"]\npawlab.ask(bank[int("1")])',
        'if False:\n    pawlab.ask(Written("other", "Why?"))',
        'def later():\n    pawlab.ask(Written("bonus", "Why?"))',
    ]
    notebook.save(START.format("bank"), *cells)
    notebook.run(START.format("bank"), *cells)
    assert listed(notebook.handed_in()) == ["b"]


def test_a_second_part_adds_its_questions_and_a_new_edition_takes_over(notebook):
    for names, expected in (("ab", "ab"), ("", "ab"), ("xy", "abxy"), ("bc", "bcxy")):
        notebook.save(START.format("parts"), *(f'pawlab.ask(Written("{it}", "?"))' for it in names))
        notebook.run(RESET, START.format("parts"))
        assert sorted(listed(notebook.handed_in())) == list(expected)


def test_a_lesson_whose_name_is_computed_finds_its_notebook_by_its_first_cell(notebook):
    first = START.replace('"{}"', '"com" + "puted"').replace('start("', 'start(str() + "')
    notebook.save(first, 'pawlab.ask(Written("why", "Why?"))')
    notebook.run(first)
    assert listed(notebook.handed_in()) == ["why"]


def test_typing_in_a_cell_that_draws_a_questions_numbers_leaves_them_alone(notebook):
    cell = (
        DRAWN + '\nmine = {}\npawlab.check(Number("double", f"Twice {{n}}?", answer=2 * n), mine)'
    )
    first = notebook.run(START.format("typed"), cell.format("..."), "n")
    assert notebook.run(cell.format(1), cell.format(2), "n") == first


def test_a_learners_own_data_never_takes_an_earned_mark_away(notebook):
    cell = 'rolls = [6] * {}\npawlab.ask(Number("total", "What is their sum?", answer=sum(rolls)))'
    notebook.run(START.format("data"), cell.format(10), 'pawlab.check("total", 60)')
    assert "This question has changed" in notebook.run(cell.format(20))
    assert "1 of 1 done" in notebook.run("pawlab.hand_in()")
