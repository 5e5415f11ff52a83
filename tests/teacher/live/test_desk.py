"""Results that the teacher types in."""

import json
import re

import pytest

import pawlab
from pawlab import Experiment
from pawlab.course.listing import installed_course
from pawlab.sharing.codes.code_format import encode
from pawlab.sharing.codes.entries import experiment_entry
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.teacher.live.desk import MOST_RESULTS
from pawlab.teacher.live.feed import Feed, Shown
from pawlab.teacher.marking.spreadsheet import marks_bytes
from pawlab.teacher.report.page import report_page
from pawlab.workbook.records import records_in
from pawlab.workbook.syncing.protocol import RefusalError
from tests.live_class import awaited
from tests.teacher.live.test_server import join

TEN_TRIES, NOTES = 1, installed_course().key_of("do_notes_help")
TWO_OF_TEN = Experiment("ten_tries", [False, True] * 2 + [False] * 6)


def save(school, text, lesson=TEN_TRIES, **more):
    [sheet] = school.room.desk.answer(lesson, {})["sheets"]
    asked = {"pool": sheet["pool"], "text": text, "before": sheet["text"]}
    return school.room.desk.answer(lesson, asked | more)


def pools(feed, lesson=TEN_TRIES):
    parts = awaited(feed.page(f"lesson-{lesson}", 0))["lesson_parts"]
    return parts.get(f"lesson-{lesson}-pools", "")


def card(computer, like=TWO_OF_TEN, lesson=TEN_TRIES, **more):
    return ClassResults(computer.send().lesson(lesson), like, **more)


def code(name):
    return encode(experiment_entry(TWO_OF_TEN, name, "", False))


def test_a_cardboard_day_is_kept_drawn_and_corrected(school):
    save(school, "Zebedee, 2\nTom, 1 of 10\nAva, 11")
    school.restart()
    feed = Feed(school.room)
    html = pools(feed)
    assert "From 2 results typed in: 3 of 20" in html and "Not counted: 1 typed line" in html
    report = report_page(marks := awaited(feed.marks()))
    assert "Zebedee" not in report_page(marks, has_names=False)
    assert "3 of 20" in report and "Will I find a 1?" in report and marks_bytes(marks, ".xlsx")
    feed.shown = Shown("lesson-1", tuple(re.findall(r'class="card" id="([^"]+)"', html)))
    projected = awaited(feed.projected())
    assert "3 of 20" in projected and "Zebedee" in html and "Zebedee" not in projected
    save(school, "Zebedee, 2\nTom, 1 of 10\nAva, 1")
    assert "4 of 30" in pools(feed) and "4 of 30" in awaited(feed.projected())
    save(school, "")
    assert pools(feed) == awaited(feed.projected()) == ""
    assert not any(b"Zebedee" in path.read_bytes() for path in school.folder.glob("private/*"))


def test_two_cardboard_days_need_no_learner(school):
    save(school, "Zebedee, 2")
    save(school, "Zebedee, 9, notes", NOTES)
    assert report_page(awaited(Feed(school.room).marks())).count("From 1 result typed in") == 2


def test_learners_get_the_results_without_names_or_order(school):
    ben = school.join("Ben")
    card(ben).add(code("Ben"))
    save(school, "Zebedee, 3\nAva, 1")
    request = ben.request()
    assert "Zebedee" not in json.dumps(school.call("sync", request))
    results = card(ben)
    assert [sum(entry.values) for entry in results.real] == [2, 1, 3]
    assert (results.real.label, len(results.from_teacher)) == ("Your class, partly typed in", 2)
    school.restart()
    assert len(card(school.join("Late")).real) == 3
    save(school, "")
    assert len(card(ben).real) == 1


def test_a_row_for_a_result_that_its_learner_adds_counts_once(school):
    feed, mia = Feed(school.room), school.join("Mia")
    save(school, "mia, 2\nTom, 2")
    card(mia).add(code("Mia"))
    assert len(card(mia).real) == 2
    assert "From 1 learner and 1 result typed in: 4 of 20" in pools(feed)
    school.room.rename(mia.number, "Mia B")
    assert len(card(mia).real) == 3 and "6 of 30" in pools(feed)


def test_games_in_two_groups_give_the_gap(school):
    reply = save(school, "Notes\tNo notes\n8\t12\n9\t15\n\t12", NOTES)
    assert reply["read"][-1] == ["", "12 turns (no notes)"]
    assert "“notes”: <b>4.50</b>" in pools(Feed(school.room), NOTES)
    game, groups = pawlab.new_game("capers", 1), ["notes", "no notes"]
    results = card(school.join("Ben"), game, NOTES, groups=groups)
    assert results.real.groups == {"no notes": [12, 12, 15], "notes": [8, 9]}


def test_a_teachers_own_pool_with_no_simulated_class_takes_rows(school, tmp_path):
    (folder := tmp_path / "coins").mkdir()
    cells = [{"cell_type": "code", "source": 'pawlab.start("coins")'}]
    (folder / "worked.ipynb").write_text(
        json.dumps({"cells": cells, "metadata": {}, "nbformat": 4})
    )
    pools = "from pawlab.questions import ClassResult\nPOOLS = [ClassResult('heads')]"
    (folder / "questions.py").write_text(pools)
    school.room.desk.course = installed_course().with_added([installed_course().at(folder)])
    save(school, "Mia, yes, no\nTom, 2 of 2", "coins")
    school.restart()
    assert "3 of 4" in report_page(awaited(Feed(school.room).marks()))
    results = card(school.join("Ben"), Experiment("heads", []), "coins")
    assert "Everyone      4    3  75.0%" in repr(results.real)


def test_codes_count_beside_rows(school):
    reply = save(school, f"Ava\n10:04 AM\n{code('Ava')[:-4]}\n{code('Mia')}\nTom, 1")
    assert sorted(reply["read"]) == [["Mia", "2 of 10"], ["Tom", "1 of 10"]]
    assert "  1  Ava" in reply["left_out"][0]


def test_a_second_tab_is_asked_before_it_overwrites(school):
    save(school, "Mia, 2")
    assert save(school, "Tom, 1", before="")["text"] == "Mia, 2"
    assert school.room.desk.results()[0].entries[0].name == "Mia"


@pytest.mark.parametrize("text", ["1\n" * (MOST_RESULTS + 1), "x" * 100_001], ids=["rows", "text"])
def test_too_much_is_refused_and_nothing_is_lost(school, text):
    save(school, "Mia, 2")
    with pytest.raises(RefusalError, match="The limit is"):
        save(school, text)
    assert len(school.room.desk.results()[0].entries) == 1


def test_rows_from_a_newer_release_are_left_alone(school):
    school.room.database.keep(desk={"version": 2})
    school.restart()
    with pytest.raises(RefusalError, match="newer"):
        save(school, "Mia, 2")
    assert school.room.database.setting("desk") == {"version": 2}


@pytest.mark.slow
def test_each_lessons_box_feeds_its_card_and_reads_its_own_example(school):
    lessons = [lesson for lesson in installed_course() if lesson.pools()]
    assert len(lessons) > 10
    for lesson in lessons:
        [sheet] = school.room.desk.answer(lesson.key, {})["sheets"]
        cards = [it["pool"] for it in records_in(lesson.notebook) if it.get("kind") == "pool"]
        assert cards == [sheet["pool"]], lesson.name
        reply = save(school, re.search("such as “(.+)”", sheet["meaning"])[1], lesson.key)
        assert (len(reply["read"]), reply["left_out"]) == (1, []), lesson.name


def test_the_server_takes_rows_only_from_the_teacher(running):
    (ava := join(running, "Ava")).answer(1, "mias_share", "1/2")
    ava.send()
    running.teacher("news")
    asked = {"do": "desk", "lesson": "lesson-1"}
    assert running.request("teacher/change", asked).status == 403
    [sheet] = json.loads(running.teacher("change", asked).body)["sheets"]
    assert "1s found in ten tries" in sheet["meaning"]
    assert running.teacher("change", asked | {"lesson": "lesson-none"}).status == 400
