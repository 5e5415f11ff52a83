"""Which cells a step runs by itself, in a real kernel that is asked as the page asks."""

import json
import sys

import pytest

from tests.hosts.kernels import kernel

START = 'import pawlab\nlesson = pawlab.start("am_i_due", "Mia")'
TABLE = "table = pawlab.play_capers(bots=[], seed=1)"
ROLL = "table.game.play('roll')"
_ASK = """\
from pawlab.notebook.open_lesson import NOTEBOOK as _open
from pawlab.steps.channel import answer as _answer
print(__import__("json").dumps(_answer(_open.lesson, {!r}, globals())))"""


class Lesson:
    """Each cell is a step, known by its number. The first is START."""

    def __init__(self, page, sources, how):
        self.page, self.how, self.given = page, how, [START, *sources]
        self.sources, self.shown = list(self.given), {}
        self.is_trusted = True
        self.run(0)

    def id_of(self, place):
        return f"{id(self)}-{place}"

    def run(self, place, by_itself=False):
        self.how.update(pawlab_in_steps=True, pawlab_by_itself=by_itself)
        messages = self.page.run(self.sources[place], self.id_of(place))
        self.shown[place] = "".join(it["content"].get("text", "") for it in messages).strip()

    def outside(self, code):
        """As a click does, which belongs to no cell."""
        self.how.clear()
        return self.page.text(code, "")

    def go(self, step, **asked):
        """The cells that are run on reaching it."""
        ran = []
        while len(ran) < 30:
            reply = json.loads(self.outside(_ASK.format(self._question(step) | asked)))
            if not reply["run"]:
                self.standing = reply["standing"]
                return ran
            ran.append(int(reply["run"].split("-")[1]))
            self.run(ran[-1], by_itself=True)
        raise AssertionError(f"It never settled: {ran}")

    def _question(self, step):
        ids = [self.id_of(place) for place in range(len(self.sources))]
        cells = [
            {"id": ids[place], "source": source, "given": self.given[place], "is_stuck": False}
            | {
                "has_output": place in self.shown,
                "run": "",
                "is_here": place == step,
                "is_wanted": True,
            }
            | {"only_shows": source.startswith("pawlab."), "is_start": "start(" in source}
            | {"is_trusted": self.is_trusted}
            for place, source in enumerate(self.sources[: step + 1])
        ]
        here = {"step": ids[step], "number": step + 1, "name": "", "cells": [ids[step]]}
        about = {"is_on": True, "is_glance": False, "is_first": False}
        return about | {
            "order": ids,
            "cells": cells,
            "step": here,
            "place": {"step": ids[step], "seen": [], "time": 1},
            "moved_in": "",
            "by_hand": "",
        }

    @property
    def blocked(self):
        pairs = self.standing["blocked"].items()
        return {int(cell.split("-")[1]): int(cause.split("-")[1]) for cell, cause in pairs}


@pytest.fixture(scope="module")
def lesson_of(tmp_path_factory):
    how = {}
    folder = tmp_path_factory.mktemp("steps")
    with kernel(sys.executable, folder, lambda cell: {"cellId": cell} | how) as page:
        kept = []
        yield lambda *sources: kept.append(Lesson(page, sources, how)) or kept[-1]


def test_a_step_runs_what_is_above_it_once_and_no_card_that_is_out_of_sight(lesson_of):
    lesson = lesson_of("a = 1", 'pawlab.ask("i_need")', "print(a)")
    assert [lesson.go(3), lesson.go(2), lesson.go(3)] == [[1, 3], [2], []]


def test_an_output_that_was_cleared_or_made_for_another_page_is_made_again(lesson_of):
    lesson = lesson_of("print(1)")
    lesson.go(1)
    del lesson.shown[1]
    assert lesson.go(1) == [1]
    lesson.how["pawlab_run"] = "in another tab"
    lesson.run(1)
    assert [lesson.go(1, is_glance=True), lesson.go(1)] == [[], [1]]


def test_a_card_needs_nothing_but_the_first_cell(lesson_of):
    assert lesson_of("slow = 1", "pawlab.hand_in()").go(2) == [2]


def test_a_change_reaches_only_the_cells_that_read_it(lesson_of):
    lesson = lesson_of("a = 1", "b = a + 1", "c = 5", "print(b, c)")
    lesson.go(4)
    lesson.sources[1] = "a = 2"
    assert (lesson.go(4), lesson.shown[4]) == ([1, 2, 4], "3 5")


def test_a_name_that_is_used_again_further_on_comes_back_for_the_step_above(lesson_of):
    lesson = lesson_of("a = 1", "b = 1", "print(a, b)", "a = 2", "print(a)")
    lesson.go(5)
    assert lesson.go(3) == []
    lesson.sources[2] = "b = 7"
    assert (lesson.go(3), lesson.shown[3]) == ([2, 1, 3], "1 7")
    lesson.go(5)
    assert lesson.shown[5] == "2"


def test_a_cell_that_adds_to_a_list_never_adds_twice(lesson_of):
    lesson = lesson_of("more = 1", "tries = []", "tries.append(more)", "print(tries)")
    lesson.go(4)
    lesson.sources[1] = "more = 2"
    lesson.go(4)
    assert (lesson.shown[4], lesson.go(4)) == ("[2]", [])


def test_an_edited_cell_that_is_run_by_hand_starts_from_a_fresh_list(lesson_of):
    lesson = lesson_of("tries = []", "tries.append(1)")
    lesson.go(2)
    assert lesson.go(2, by_hand=lesson.id_of(2)) == []
    lesson.sources[2] = "tries.append(2)"
    assert lesson.go(2, by_hand=lesson.id_of(2)) == [1]


def test_cells_that_outdate_each_other_rest_until_something_is_played(lesson_of):
    lesson = lesson_of("score = 1", "print(score)")
    lesson.go(2)
    lesson.outside("score = 2")
    assert [lesson.go(2, is_glance=True), lesson.go(2)] == [[], [2]]


def test_a_second_start_and_a_deleted_name_run_nothing_twice(lesson_of):
    lesson = lesson_of(START, "a = 1", "print(a)", "del a", "print(2)")
    assert [lesson.go(5), lesson.go(5), lesson.standing["failed"]] == [[1, 2, 3, 4, 5], [], []]


def test_input_in_another_step_is_led_to_and_not_waited_for(lesson_of):
    lesson = lesson_of("age = input()", "print(age)")
    assert (lesson.go(2), lesson.blocked) == ([], {2: 1})


def test_a_move_outdates_what_read_the_game_but_deals_no_new_one(lesson_of):
    copy = "other = pawlab.play_capers(game=table.game.copy())"
    lesson = lesson_of(TABLE, "ranks = table.game.options", copy, "print(len(table.game.history))")
    lesson.go(4)
    lesson.outside(ROLL)
    assert (lesson.go(4, is_glance=True), lesson.shown[4]) == ([4], "1")
    assert lesson.go(4) == []


def test_an_error_leads_to_its_cell_and_holds_up_only_what_needs_it(lesson_of):
    lesson = lesson_of("a = 1", "b = a", "c = 3", "print(c)", "print(b)")
    lesson.sources[1] = "a = = 1"
    assert (lesson.go(4), lesson.shown[4]) == ([1, 3, 4], "3")
    assert (lesson.go(5), lesson.blocked) == ([], {2: 1, 5: 1})
    lesson.sources[1] = "a = 4"
    assert (lesson.go(5), lesson.shown[5], lesson.blocked) == ([1, 2, 5], "4", {})


def test_code_that_is_being_typed_is_left_alone_in_its_own_step(lesson_of):
    lesson = lesson_of("print(1)")
    lesson.go(1)
    lesson.sources[1] = "print(1"
    assert lesson.go(1) == lesson.go(1, is_glance=True) == []


def test_an_answer_outdates_a_cell_that_read_it(lesson_of):
    lesson = lesson_of('print(pawlab.prediction("my_guess"))')
    lesson.go(1)
    lesson.outside('pawlab.predict("my_guess", 7)')
    assert (lesson.go(1), lesson.shown[1]) == ([1], "7")


def test_an_answer_outdates_a_cell_that_read_its_card(lesson_of):
    lesson = lesson_of('card = pawlab.ask("goldie_needs")', "print(card.answer)")
    lesson.go(2)
    lesson.outside('pawlab.predict("goldie_needs", 7)')
    assert (lesson.go(2), lesson.shown[2]) == ([2], "7")


def test_a_strangers_code_waits_until_it_is_trusted(lesson_of):
    lesson = lesson_of('pawlab.ask("i_need")', "print('Mine')")
    lesson.is_trusted = False
    assert (lesson.go(1), lesson.standing["is_unknown"]) == ([1], False)
    assert (lesson.go(2), lesson.standing["is_unknown"]) == ([], True)
    lesson.is_trusted = True
    assert lesson.go(2) == [2]


def test_starting_again_runs_everything_afresh_and_forgets_the_place(lesson_of):
    lesson = lesson_of("print(lesson.seed)")
    lesson.go(1)
    lesson.go(1, moved_in=lesson.standing["work"])
    seed = lesson.shown[1]
    assert lesson.standing["place"]["step"].endswith("-1")
    lesson.outside("_open.lesson.start_again()")
    assert lesson.go(0) == []
    assert (lesson.go(1, is_glance=True), lesson.standing["place"]) == ([0, 1], None)
    assert lesson.shown[1] != seed
