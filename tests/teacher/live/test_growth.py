"""The teacher's first page and her downloads grow no faster than the class. Work is counted."""

import cProfile
import gc
from collections import Counter
from contextlib import closing

import pytest

from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.room import Room
from pawlab.teacher.marking.spreadsheet import marks_bytes
from pawlab.teacher.marking.work import Work
from pawlab.teacher.report.page import report_page
from tests.live_class import awaited, store_class
from tests.simulated_learners import simulated_hand_ins

FEW, TIMES = 5, 8


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    hand_ins = simulated_hand_ins(FEW, (1, 2))
    yield [store_class(tmp_path_factory.mktemp("class"), n, hand_ins) for n in (FEW, FEW * TIMES)]
    gc.unfreeze()


def work_of(folder):
    """The calls of each function, and the steps of the database."""
    counts = Counter()

    def step():
        counts["database"] += 1

    with closing((room := Room(folder)).database):
        for one in room.register.everyone():
            room.set_entry_removed(one.number, "lesson-2", "answer-mias_share", True)
        room.database._connection.set_progress_handler(step, 1)
        with cProfile.Profile() as profile:
            awaited((feed := Feed(room)).page("lesson-1", 0))
            report_page(marks := awaited(feed.marks()))
            marks_bytes(marks, ".csv")
    ours = (it for it in profile.getstats() if "pawlab" in getattr(it.code, "co_filename", ""))
    return counts + Counter({it.code: it.callcount for it in ours})


def test_no_step_grows_faster_than_the_class(classes):
    few, many = map(work_of, classes)
    assert many["database"] <= TIMES * few["database"]
    # A few small steps, such as a chart's bars, depend on what was answered.
    assert [it for it in many if many[it] > 2 * TIMES * few[it] + FEW * TIMES] == []
    assert many.total() <= TIMES * few.total()


def test_marked_work_is_not_searched_for_cycles_and_has_none(classes):
    def works_in_the_search():
        return sum(isinstance(it, Work) for it in gc.get_objects())

    gc.unfreeze()
    gc.collect()
    others = works_in_the_search()
    with closing((room := Room(classes[1])).database):
        marks = awaited((feed := Feed(room)).marks())
        assert len(marks.works) > FEW * TIMES and works_in_the_search() == 0
        for one in room.register.everyone():
            room.delete(one.number)
        marks = awaited(feed.marks())
        gc.unfreeze()
        assert works_in_the_search() <= others
