"""In a real kernel: code that another learner left in a cell earns no marks, and shows nothing."""

import json
import sys
from itertools import count

import nbformat
import pytest

from pawlab.teacher.handout import original
from tests.hosts.kernels import kernel

BORROWED = "someone else's code"
CELLS = [cell.source for cell in nbformat.read(original(1), 4).cells if cell.cell_type == "code"]
GIVEN = next(cell for cell in CELLS if "def share_of_ones" in cell)
SOLVED = GIVEN.replace("...  # Your code goes here.", "finds += random.choice(deck) == 1")
PRELUDE = """
import random, pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
deck = list(range(1, 10)) * 4
"""
FOLDERS = count()


class Computer:
    """`account` is what a page that swaps code sends with each cell."""

    def __init__(self, page, folder):
        self.page, self.folder, self.account = page, folder, None

    def metadata(self, cell):
        return {"cellId": cell} | ({"pawlab": json.dumps(self.account)} if self.account else {})

    def sit(self, name, lesson=1, more=""):
        self.account = None
        return self.run(f"pawlab.start({lesson!r}, {name!r})\n{more}", "start")

    def run(self, code, cell="exercise"):
        return self.page.text(code, cell)

    def value(self, expression):
        """Outside any cell."""
        content = {"code": f"print(__import__('json').dumps({expression}))", "silent": False}
        messages = self.page._request("execute_request", content | {"store_history": False}, {})
        return json.loads("".join(one["content"].get("text", "") for one in messages))

    def work(self, *kinds):
        return self.value(f"list(NOTEBOOK.lesson.page.documents(*{kinds}).values())")

    def attempts(self):
        return [it["result"] for one in self.work("answer", "prediction") for it in one["attempts"]]

    def vouch(self, typed=(), given=(GIVEN,), is_exact=True):
        learner = self.value("NOTEBOOK.lesson.learner.id")
        self.account = {"notebook": "01", "learner": learner, "is_exact": is_exact}
        self.account |= {"typed": typed, "given": given}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    computer = Computer(None, tmp_path_factory.mktemp("computer"))
    with kernel(sys.executable, computer.folder, computer.metadata) as computer.page:
        computer.run(PRELUDE)
        yield computer


@pytest.fixture
def computer(running):
    folder = str(running.folder / str(next(FOLDERS)))
    running.run(f"NOTEBOOK.clear(); __import__('os').environ['PAWLAB_WORK'] = {folder!r}")
    running.sit("Mia")
    return running


def test_a_function_counts_only_for_the_learner_who_ran_it_first(computer):
    assert "Right!" in computer.run(SOLVED)
    assert [one["source"] for one in computer.work("cell")] == [SOLVED]
    computer.sit("Tom")
    for cell in (SOLVED, f"{SOLVED}\nprint()"):
        said = computer.run(cell)
        assert BORROWED in said
        assert "Right" not in said
        assert "10,000" not in said
    assert computer.attempts() == computer.work("cell") == []
    assert "Not tried yet" in computer.run(GIVEN)
    assert "Right!" in computer.run(SOLVED.replace("(tries):", "(tries):  # mine"))
    computer.sit("Mia")
    assert "Right!" in computer.run(SOLVED)


@pytest.mark.parametrize(
    "cell",
    [
        'pawlab.check("first_card_is_one", 1 / 9)',
        'pawlab.predict("find_a_one", "20%")',
        'pawlab.ask("first_card_is_one", answer="1 in 9")',
        'pawlab.solution("first_card_is_one")',
        'pawlab.hint("first_card_is_one")',
    ],
)
def test_a_cell_that_answers_is_its_first_learners_even_in_a_teachers_lesson(computer, cell):
    for name in ("Mia", "Tom", "Mia"):
        computer.sit(name, "My own lesson")
        assert (BORROWED in computer.run(cell)) == (name == "Tom")
    computer.sit("Tom", "My own lesson")
    untouched = {"attempts": [], "hints": 0, "solution_seen": False}
    assert all(untouched.items() <= one.items() for one in computer.work("answer", "prediction"))
    assert BORROWED not in computer.run(f"{cell}  # mine")


def test_another_learners_failure_and_unchecked_function_are_not_this_ones(computer):
    broken, function = f"1 / 0\n{SOLVED}", SOLVED.partition("\nif ")[0]
    computer.run(broken)
    computer.run(function, "function")
    assert computer.attempts() == ["error"]
    computer.sit("Tom")
    computer.run(broken)
    computer.run(function, "function")
    assert BORROWED in computer.run('pawlab.check("share_of_ones", share_of_ones)', "check")
    assert computer.attempts() == computer.work("cell") == []


def test_a_page_vouches_only_for_what_its_learner_typed(computer):
    computer.run(SOLVED)
    computer.vouch(typed=[SOLVED])
    mias_account = computer.account
    computer.sit("Tom")
    computer.account = mias_account
    assert BORROWED in computer.run(SOLVED)
    for is_exact in (False, True):
        computer.vouch(given=[SOLVED], is_exact=is_exact)
        assert BORROWED in computer.run(SOLVED)
    computer.vouch(typed=[SOLVED])
    assert "Right!" in computer.run(SOLVED)


def test_a_faulty_function_that_was_handed_out_is_everyones(computer):
    faulty = SOLVED.replace("== 1", "> 1")
    for name in ("Mia", "Tom"):
        computer.sit(name)
        computer.vouch(given=[faulty])
        assert "Not right yet" in computer.run(faulty)


def test_claimed_work_and_a_cell_that_starts_the_lesson_are_exempt(computer):
    computer.run("NOTEBOOK.lesson.sign_out(); nameless = NOTEBOOK.lesson.learner")
    computer.run(SOLVED)
    computer.sit("Ava")
    assert BORROWED in computer.run(SOLVED)
    computer.run("NOTEBOOK.lesson.claim(nameless)", "claim")
    assert "Right!" in computer.run(SOLVED)
    assert "Right!" in computer.sit("Tom", more=SOLVED)


def test_a_lesson_that_is_only_run_records_no_code_and_opens_no_comm(computer):
    sent = [message["msg_type"] for message in computer.page.run(GIVEN, "exercise")]
    assert not [kind for kind in sent if kind.startswith("comm")]
    assert computer.work("cell", "ran") == []
    computer.run("lucky_spots = [1, 2]", "spots")
    assert [one["source"] for one in computer.work("cell")] == ["lucky_spots = [1, 2]"]
