"""The teacher's pace, and what her page is told of where each learner is."""

import json
import subprocess
from pathlib import Path

import pytest

from pawlab.support.errors import FileError
from pawlab.teacher.live import pace as paces
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.steps import Offered
from pawlab.workbook.syncing.pacing import LEASE, Pacing
from tests.live_class import RunningClass, awaited, small_site
from tools.javascript.__main__ import with_tools

FREE = {"is_paused": False, "limit": None, "call": None}


class Clock:
    def __init__(self):
        self.now = 1_800_000_000

    def __call__(self):
        return self.now


def step(number, lesson="lesson-1"):
    about = {"lesson": lesson, "title": "A3", "path": "A3.ipynb", "later": []}
    return about | {"step": f"cell{number}", "number": number, "name": f"Step {number}"}


def place(number, tab="tab", has_error=False, lesson="lesson-1"):
    return step(number, lesson) | {"tab": tab, "has_error": has_error}


@pytest.fixture
def clock(school):
    school.room.pace.clock = school.room.whereabouts.clock = clock = Clock()
    return clock


@pytest.fixture
def ava(school, clock):
    def stays(where, minutes=0):
        for wait in [0] + [10] * 6 * minutes:
            clock.now += wait
            school.room.syncs._left.clear()
            reply = school.call("sync", ava.request() | {"place": where})
        return reply["pace"]

    ava = school.join("Ava")
    ava.stays = stays
    return ava


def seen(school):
    return awaited(Feed(school.room).page("", 0))["class"]["learners"][0]["place"]


def minutes(school):
    return [seen(school)[name] for name in ("minutes", "free_minutes", "error_minutes")]


def test_the_pace_outlasts_a_restart_but_not_the_lesson(school, clock, ava):
    school.room.pace.limit(step(3))
    school.room.pace.pause(True)
    school.restart()
    school.room.pace.clock = clock
    clock.now += paces.LASTS - 60
    assert ava.stays(None) == {"is_paused": True, "limit": step(3), "call": None}
    assert school.room.pace.minutes_left == 1
    clock.now += 60
    assert ava.stays(None) == FREE
    # Tuesday's first pause does not bring Monday's limit back.
    school.room.pace.pause(True)
    assert ava.stays(None) == FREE | {"is_paused": True}
    clock.now -= 24 * 3600
    assert ava.stays(None) == FREE


def test_a_call_is_brief_and_never_points_past_the_limit(school, clock):
    pace = school.room.pace
    pace.limit(step(3))
    pace.bring(step(2))
    first = pace.now["call"]
    assert (first["number"], pace.now["limit"]) == (2, step(3))
    pace.bring(step(9, "lesson-2"))
    assert pace.now["limit"] == step(3)
    pace.bring(step(5))
    assert pace.now["limit"] == step(5) and pace.now["call"]["id"] != first["id"]
    pace.limit(step(4))
    assert pace.now["call"] is None
    pace.bring(step(1))
    clock.now += paces.CALL_LASTS
    assert pace.now == FREE | {"limit": step(4)}


def test_a_full_disk_keeps_nobody_paused(school, monkeypatch):
    def keep(**_):
        raise FileError("full")

    school.room.pace.pause(True)
    monkeypatch.setattr(school.room.database, "keep", keep)
    school.room.pace.pause(False)
    assert school.room.pace.now == FREE


@pytest.mark.parametrize("kept", [7, {"version": 2}, {"version": 1, "is_paused": True}])
def test_what_cannot_be_read_holds_nobody(school, kept):
    school.room.database.keep(pace=kept, shown=kept)
    school.restart()
    assert school.room.pace.now == FREE and Feed(school.room).shown.items == ()


def test_time_on_a_step_leaves_out_pauses_and_absences(school, clock, ava):
    ava.stays(place(2), minutes=2)
    ava.stays(place(2, has_error=True), minutes=1)
    assert minutes(school) == [3, 3, 1]
    school.room.pace.pause(True)
    ava.stays(place(2, has_error=True), minutes=5)
    assert minutes(school) == [3, 3, 1]
    school.room.pace.pause(False)
    school.room.pace.limit(step(2))
    ava.stays(place(2), minutes=2)
    assert minutes(school) == [5, 3, None]
    clock.now += 300
    assert seen(school) is None
    ava.stays(place(2, tab="loaded again"))
    assert minutes(school) == [5, 3, None]
    ava.stays(place(1, tab="loaded again"))
    assert minutes(school) == [0, 0, None]


def test_of_two_tabs_the_one_that_moved_last_counts(school, clock, ava):
    ava.stays(place(2))
    clock.now += 1
    ava.stays(place(7, "other", lesson="lesson-2"))
    ava.stays(place(2))
    assert seen(school)["lesson"] == "lesson-2"
    clock.now += 1
    ava.stays(place(3))
    ava.stays(place(7, "other", lesson="lesson-2"))
    assert seen(school)["number"] == 3


def test_her_page_has_wrong_tries_until_they_are_mended(school, ava):
    ava.answer(1, "mias_share", "1/2", "1/3", "1/4")
    ava.answer(1, "shiny_stickers", "It is luck.")
    ava.send().stays(place(2))
    assert (seen(school)["misses"], seen(school)["done"]) == ({"mias_share": 3}, ["shiny_stickers"])
    ava.answer(1, "mias_share", "3/20")
    ava.send()
    assert seen(school)["misses"] == {} and "mias_share" in seen(school)["done"]


@pytest.mark.parametrize("odd", [7, {}, place(1) | {"name": "x" * 999}, place(1, lesson="../x")])
def test_an_odd_place_is_left_out_and_the_work_is_taken(school, ava, odd):
    ava.answer(1, "mias_share", "1/2")
    assert ava.stays(odd) == FREE
    assert seen(school) is None and "lesson-1/try-1/answer-mias_share" in school.stored(ava)


def test_her_page_can_be_on_a_lesson_that_nobody_has_begun(school, ava):
    ava.answer(1, "mias_share", "1/2")
    ava.send()
    feed = Feed(school.room, offered=[Offered(2, "A4", "A4.ipynb", "lessons/a4.json")])
    page = awaited(feed.page("lesson-2", 0))
    assert (page["lesson"], page["lesson_parts"], page["questions"]) == ("lesson-2", {}, {})
    assert awaited(feed.page("", 0))["lesson"] == "lesson-1"
    school.room.pace.limit(step(1, "lesson-2"))
    assert awaited(feed.page("", 0))["lesson"] == "lesson-2"


def test_only_the_teacher_sets_the_pace_and_only_to_a_step(tmp_path):
    with RunningClass(small_site(tmp_path)) as running:
        assert running.request("teacher/change", {"do": "pause", "is_paused": True}).status == 403
        wrong = [{"do": "bring", "to": None}, {"do": "limit", "to": 3}, {"do": "limit"}]
        assert [running.teacher("change", it).status for it in wrong] == [400] * 3
        assert running.teacher("change", {"do": "limit", "to": step(3) | {"id": "x"}}).status == 200
        running.kill()
        running.start()
        pace = json.loads(running.teacher("news").body)["class"]["pace"]
        assert (pace["is_paused"], pace["limit"]) == (False, step(3))
        assert b"export function stepsOf" in running.request("class/steps/outline.js").body


@pytest.mark.slow
def test_the_pages_scripts():
    script = Path(__file__).with_name("pace.test.mjs")
    subprocess.run([*with_tools().node, "--test", script], check=True, timeout=120)


def test_a_kernel_renews_its_pages_lease_only_while_it_hears_the_class():
    pacing, told, paused = Pacing(), [], FREE | {"is_paused": True}
    pacing.clock = clock = Clock()
    pacing.watchers.append(lambda: told.append(pacing.pace))
    for _ in range(6):
        pacing.hear(paused)
        clock.now += 2
    assert told == [paused | {"seconds": LEASE}] * 2
    assert pacing.pace["seconds"] == LEASE - 2
    clock.now += LEASE - 2
    assert pacing.pace is None
    pacing.hear(paused)
    pacing.hear({"is_paused": "of a later pawlab"})
    assert told[2:] == [paused | {"seconds": LEASE}, None]


def test_a_kernel_whose_page_has_closed_is_on_no_step():
    pacing = Pacing()
    pacing.clock = clock = Clock()
    long = place(1) | {"name": "x" * 999}
    assert pacing.note_place(long) and not pacing.note_place(long)
    assert pacing.place["name"] == "x" * 200
    clock.now += 600
    assert pacing.place is None
