"""The step view runs cells that nobody asked for, and nothing that counts may come of it."""

import json
import sys
from contextlib import contextmanager

import pytest

from pawlab.course.listing import installed_course
from tests.hosts.kernels import kernel
from tools import editions

_START = 'import random, pawlab\nlesson = pawlab.start("am_i_due", "Mia")'
_HAND_IN = """\
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.workbook.hand_in_format import HandIn
print(HandIn.of(NOTEBOOK.lesson.page).encoded().decode())"""
_CHECK = 'pawlab.check("first_card_is_one", "{}")'
_FUNCTION = """\
def chance_of_a_one(flips):
    return {}
pawlab.check("chance_of_a_one", chance_of_a_one)"""
_DRAW = "print(random.random())"


class StepView:
    """Each cell goes by its code, unless it is given a name."""

    def metadata(self, cell):
        return {"cellId": cell, "pawlab_in_steps": True, "pawlab_by_itself": self.how != "asked"}

    def run(self, code, cell=None, how="asked"):
        self.how = how
        return self.page.text(code, cell or code)

    def by_itself(self, code, cell=None):
        return self.run(code, cell, "by itself")

    def hand_in(self):
        """All that is marked is made from this."""
        return json.loads(self.by_itself(_HAND_IN))


@contextmanager
def step_view(folder):
    view = StepView()
    with kernel(sys.executable, folder, view.metadata) as view.page:
        yield view


@pytest.fixture
def view(tmp_path):
    with step_view(tmp_path) as view:
        view.run(_START)
        yield view


def worked_cells(lesson):
    """As a learner leaves them who has typed every answer, and made every move, in code."""
    cells = editions.read(editions.worked_lesson(lesson)).cells
    return [
        (it.source.replace(", save=False", ""), it.id) for it in cells if it.cell_type == "code"
    ]


@pytest.mark.parametrize("lesson", [one.path.name for one in installed_course()])
def test_a_finished_lesson_is_handed_in_the_same_after_its_cells_run_by_themselves(
    lesson, tmp_path
):
    cells = worked_cells(lesson)
    with step_view(tmp_path) as view:
        for cell in cells:
            assert "Traceback" not in view.run(*cell)
        before = view.hand_in()
        for cell in cells:
            view.by_itself(*cell)
        assert view.hand_in() == before
    with step_view(tmp_path) as after_a_reload:
        shown = [after_a_reload.by_itself(*cell) for cell in cells]
        assert after_a_reload.hand_in() == before
    assert [text for text in shown if "not been checked" in text or "Run All" in text] == []


def test_a_lesson_that_is_typed_but_never_run_earns_nothing(tmp_path):
    with step_view(tmp_path) as view:
        shown = "".join(view.by_itself(*cell) for cell in worked_cells("why_not_add"))
        [documents] = view.hand_in()["tries"]
    answers = [fields["attempts"] for fields in documents.values() if "attempts" in fields]
    assert len(answers) > 5 and not any(answers)
    assert "Press Run to check it" in shown and "Right!" not in shown
    assert not any(key.startswith(("cell", "luck")) for key in documents)


def test_only_an_answer_on_record_gets_its_feedback(view):
    wrong, right = _CHECK.format("1/2"), _CHECK.format("1/9")
    told = view.run(wrong)
    assert view.by_itself(f"feedback = {right}\nprint(feedback.correct)").endswith("False")
    assert view.by_itself(right) == "This has not been checked yet.\nPress Run to check it."
    assert "Right!" in view.run(right)
    before = view.hand_in()
    assert view.by_itself(wrong) == told and "Right!" in view.by_itself(right)
    assert view.hand_in() == before


def test_a_blank_looks_as_it_always_does(view):
    view.run('pawlab.start("why_not_add", "Mia")')
    blank = _FUNCTION.format("...")
    assert view.by_itself(blank) == view.run(blank)
    assert "Not tried yet" in view.by_itself(blank)
    assert "not been checked" in view.by_itself(_FUNCTION.format("flips / 9"))


def test_what_counts_waits_for_run(view):
    view.run('pawlab.ask("first_card_is_one")')
    view.run("table = pawlab.play_capers(bots=[], seed=1)")
    for code, once_run in {
        'pawlab.predict("my_guess", 0.3)': "Your prediction: 0.3",
        'pawlab.hint("first_card_is_one")': "Hint 1 of",
        'pawlab.solution("first_card_is_one")': "The answer is",
        'pawlab.share(pawlab.Experiment("tries", [random.randrange(256)]))': "Here is your code",
    }.items():
        before = view.hand_in()
        assert "Press Run" in view.by_itself(code) and view.hand_in() == before
        shown, after = view.run(code), view.hand_in()
        assert once_run in shown and after != before
        assert view.by_itself(code) == shown and view.hand_in() == after
    for code in ('table.game.play("roll")', 'pawlab.check("first_card_is_one", 1 / 0)'):
        before = view.hand_in()
        assert "Error" in view.by_itself(code) and view.hand_in() == before
        view.run(code)
        assert view.hand_in() != before


def test_clicks_count_in_widgets_that_ran_by_themselves_and_outlast_the_next_run(view):
    view.how = "by itself"
    cells = {
        "table": "table = pawlab.play_capers(bots=[])\ntable",
        "sampler": "sampler = pawlab.diagrams.sampler([1, 2], flips=1, find=1)\nsampler",
        "card": 'card = pawlab.ask("first_card_is_one")\ncard',
    }
    board, sampler, card = (view.page.show(code, cell) for cell, code in cells.items())
    board.click("move", "roll")
    sampler.send("try:1")
    card.type("check", answer="1/9")
    state = "print(table.game.seed, table.game.legal_moves[0], sampler.tries, card.correct)"
    before = view.by_itself(state), view.hand_in()
    assert before[0].endswith("flip 0 1 True")
    for cell, code in cells.items():
        view.by_itself(code, cell)
    assert (view.by_itself(state), view.hand_in()) == before


@pytest.mark.parametrize("earlier_cell", ["", "random.seed(1)"])
def test_only_run_brings_new_luck(view, earlier_cell):
    view.run(earlier_cell)
    first = view.run(_DRAW)
    assert view.by_itself(_DRAW) == first
    second = view.run(_DRAW)
    assert first != second == view.by_itself(_DRAW)
