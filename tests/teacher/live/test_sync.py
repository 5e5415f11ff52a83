"""Work reaches the server once, whatever the network does, and comes back on any computer."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import pawlab
from pawlab.notebook.exercises import Exercise
from pawlab.questions import Chance
from pawlab.sharing.codes.code_format import decode
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.support.errors import FileError
from pawlab.teacher.live import database, workbooks
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.room import Room
from pawlab.workbook import members
from pawlab.workbook.importers.named_learners import import_learners
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import MemoryStore
from pawlab.workbook.syncing.protocol import RefusalError
from tests.live_class import Computer, awaited

QUESTION = "first_card_is_one"
KEY = f"lesson-1/try-1/answer-{QUESTION}"
START = "lesson-1/try-1/start"
VERSION_1 = Path(__file__).with_name("version_1")


def answers(documents):
    return [attempt["answer"] for attempt in documents[KEY]["attempts"]]


def pooling(computer, *values):
    tries = pawlab.Experiment("tries", values or [True])
    results = ClassResults(computer.lesson(1), tries)
    if values:
        results.add(pawlab.share(tries, computer.learner.name))
    return results


def marks_of(room):
    return awaited(Feed(room).marks())


@pytest.mark.parametrize("seed", range(8))
def test_every_answer_arrives_once_through_drops_repeats_and_restarts(school, seed):
    dice, first = random.Random(seed), school.join("Ava")
    computers, given, late = [first, school.another_computer(first)], [], []
    for number in range(2, 50):
        computer = dice.choice(computers)
        given.append(f"{number}/1000")
        computer.answer(1, QUESTION, given[-1])
        request = computer.request()
        match dice.choice(["sent", "sent", "lost", "reply lost", "late", "slow", "restart"]):
            case "sent":
                computer.sync.take(school.call("sync", request))
            case "reply lost":
                school.call("sync", request)
            case "late":
                late.append(request)
            case "slow":
                given.append(f"{number}/2000")
                computer.answer(1, QUESTION, given[-1])
                computer.sync.take(school.call("sync", request))
            case "restart":
                dice.choice([school.restart, computer.new_kernel])()
        if late and dice.random() < 0.3:
            school.call("sync", dice.choice(late))
    for computer in computers * 2:
        computer.send()
    stored = school.stored(first)
    assert sorted(answers(stored)) == sorted(given)
    assert stored[KEY]["count"] == len(given)
    assert computers[0].documents == computers[1].documents == stored


def test_a_change_that_shortens_the_work_is_not_merged_back(school):
    ava = school.join("Ava")
    results = pooling(ava)
    for text in ("one\ntwo", "one", "one\nthree"):
        results.paste(text)
        school.call("sync", ava.request())  # Its reply is lost.
    results.paste("")
    other = school.another_computer(ava.send())
    assert pooling(ava).text == pooling(other).text == ""
    pooling(other).paste("from home")
    other.send()
    ava.new_kernel()
    assert pooling(ava.send()).text == "from home"


def test_an_old_backup_of_the_class_gets_the_later_work_again(school, tmp_path):
    ava = school.join("Ava")
    ava.answer(1, QUESTION, "1/2")
    ava.send()
    school.close()
    backup = shutil.copytree(school.folder, tmp_path / "backup")
    school.restart()
    ava.answer(1, QUESTION, "1/9")
    ava.answer(1, "mias_share", "1/3")
    before = ava.send().documents
    school.folder = backup
    school.restart()
    assert ava.send().documents == school.stored(ava) == before


def test_deleting_a_lesson_at_home_deletes_nothing_from_the_class(school):
    ava = school.join("Ava")
    ava.answer(1, QUESTION, "1/2", "1/3")
    start = ava.send().documents[START]
    for name in ava.store.names(ava.learner.folder):
        ava.store.remove(name)
    ava.new_kernel()
    ava.answer(1, QUESTION, "1/9")
    assert answers(ava.send().documents) == ["1/2", "1/3", "1/9"]
    assert ava.documents[START]["id"] == start["id"]


def test_the_deal_that_was_played_goes_on_where_the_lesson_was_only_opened(school):
    ava = school.join("Ava")
    other = school.another_computer(ava)
    other.lesson(1)
    page = ava.lesson(1).page
    page.seed = 7
    page.write("start", page.read("start"))
    ava.answer(1, QUESTION, "1/9")
    ava.send()
    assert other.send().lesson(1).page.seed == 7


def test_a_learner_gets_only_their_own_work_and_nameless_results(school):
    ava, ben, cai = map(school.join, ("Ava", "Ben", "Cai"))
    for computer in (ava, ben):
        computer.answer(1, QUESTION, "1/77")
        pooling(computer, True, False)
        computer.send()
    reply = school.call("sync", cai.request())
    assert reply["documents"] == []
    [codes] = [pool["codes"] for lesson in reply["lessons"] for pool in lesson["pools"]]
    assert [decode(code).name.split()[0] for code in codes] == ["Classmate"] * 2
    assert pooling(cai.send()).real.values == [True, False] * 2


def test_a_result_that_is_also_pasted_counts_once(school):
    ava, ben = map(school.join, ("Ava", "Ben"))
    pooling(ben, True, False)
    ben.send()
    results = pooling(ava, True, False)
    ava.send()
    codes = [("Ben", [True, False]), ("Absent", [False, False])]
    results.paste("\n".join(pawlab.share(pawlab.Experiment("tries", v), n) for n, v in codes))
    assert (len(results.real), sum(results.real.values), results.problems()) == (3, 2, [])


def test_a_removed_entry_stays_removed_until_it_is_put_back(school):
    ava, ben = map(school.join, ("Ava", "Ben"))
    pooling(ava, True, True)
    ava.answer(1, QUESTION, "1/2")
    ava.send()
    for name in ("share-tries", f"answer-{QUESTION}"):
        school.room.set_entry_removed(ava.number, "lesson-1", name, True)
    school.restart()
    ava.lesson(1).start_again()
    pooling(ava, True, False)
    ava.answer(1, QUESTION, "1/3")
    assert KEY in school.another_computer(ava.send()).documents
    assert len(pooling(ben.send()).real) == 0
    assert (QUESTION, "") not in marks_of(school.room).learners[0].lessons[1].answers
    school.room.set_entry_removed(ava.number, "lesson-1", "share-tries", False)
    assert pooling(ben.send()).real.values == [True, False]


def test_removing_an_answer_removes_it_in_every_version(school):
    ava = school.join("Ava")
    for rolls in (2, 3):
        sixes = Chance("sixes", f"{rolls} sixes?", answer=f"1/{6**rolls}")
        Exercise(ava.lesson(1), sixes).answer("rude")
    ava.send()
    assert len(marks_of(school.room).works[0].answers["sixes", ""].typed) == 2
    school.room.set_entry_removed(ava.number, "lesson-1", "answer-sixes", True)
    assert not marks_of(school.room).works[0].answers


def test_a_removed_learner_is_told_and_can_be_put_back_or_erased(school):
    ava, ben = map(school.join, ("Avalanche", "Ben"))
    pooling(ava, True)
    ava.answer(1, QUESTION, "1/7654321")
    ava.send(), ben.send()
    school.room.set_removed(ava.number, True)
    for attempt in (ava.send, lambda: school.another_computer(ava)):
        with pytest.raises(RefusalError, match="removed you"):
            attempt()
    assert [one.name for one in marks_of(school.room).learners] == ["Ben"]
    assert len(pooling(ben.send()).real) == 0
    school.room.set_removed(ava.number, False)
    assert len(pooling(ben.send()).real) == 1
    school.room.delete(ava.number)
    assert len(pooling(ben.send()).real) == 0
    on_disk = b"".join(path.read_bytes() for path in school.folder.glob("private/*"))
    assert b"Ben" in on_disk and b"Avalanche" not in on_disk and b"7654321" not in on_disk
    assert school.join("Avalanche").learner.folder != ava.learner.folder


@pytest.mark.parametrize(
    "key, change",
    [
        ("../../x/try-1/start", {}),
        ("lesson-1/try-1/member-x", {}),
        ("lesson-1/try-1/hologram-x", {}),
        ("lesson-2/try-1/start", {}),
        (START, {"seed": "seven"}),
        (START, {"version": 9}),
        (START, {"name": "x" * 1_000_000}),
        (START, {"more": eval("[" * 50 + "]" * 50)}),
    ],
)
def test_a_bad_document_is_refused_and_the_rest_are_kept(school, key, change):
    ava = school.join("Ava")
    ava.answer(1, QUESTION, "1/9")
    sent = {one["key"]: one for one in ava.request()["documents"]}
    good, start = sent[KEY], sent[START]
    bad = {"key": key, "fields": start["fields"] | change, "after": []}
    reply = school.call("sync", ava.request() | {"documents": [bad, good]})
    assert [one["key"] for one in reply["refused"]] == [key]
    assert list(school.stored(ava)) == [KEY]


def test_a_server_cannot_write_outside_the_members_workbook(school):
    ava = school.join("Ava")
    ava.lesson(1)
    reply = school.call("sync", ava.request())
    reply["documents"][0]["key"] = "../other/lesson-1/try-1/start"
    reply["lessons"] = [{"lesson": "../..", "pools": [{"pool": "x", "codes": []}]}]
    ava.sync.take(reply)
    assert not any(".." in name for name in ava.store._documents)


def test_a_full_workbook_is_told_and_not_sent_for_ever(school, monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_DOCUMENTS", 1)
    ava = school.join("Ava")
    ava.answer(1, QUESTION, "1/9")
    refused = (KEY, "lesson-1/try-1/asks")
    assert ava.send().sync.refused == dict.fromkeys(refused, "your workbook on the server is full")


def test_a_full_disk_acknowledges_nothing_and_the_work_comes_later(school):
    ava, store = school.join("Ava"), school.room.database
    pooling(ava).paste("x" * 90_000)
    store.run("PRAGMA max_page_count = 1")
    with pytest.raises(FileError, match="disk is full"):
        ava.send()
    assert school.stored(ava) == {} and "disk is full" in store.problem
    store.run("PRAGMA max_page_count = 100000")
    assert ava.send().documents == school.stored(ava) and not store.problem


def test_a_class_of_version_1_opens_whole(tmp_path):
    (tmp_path / "private").mkdir()
    with closing(sqlite3.connect(tmp_path / "private" / database.FILE)) as old:
        old.executescript((VERSION_1 / "class.sql").read_text())
    room = Room(tmp_path)
    with closing(room.database):
        [ava] = marks_of(room).learners
        assert ava.name == "Ava"
        assert ava.lessons[1].answers[QUESTION, ""].typed == ["1/2", "1/9"]
        assert ("mias_share", "") not in ava.lessons[1].answers
        assert [one.is_removed for one in room.register.everyone()] == [False, True]
        code = room.register.numbered(1).spaced_code

        def call(verb, fields):
            return getattr(room, verb)(fields, "")

        home = Computer(call, "resume", personal_code=code).send()
        assert pooling(home).real.values == [True, False]

        # And so does what her computer kept: her key, her ledger and an answer not yet sent.
        home.store = MemoryStore()
        for path in VERSION_1.glob("work/**/*.json"):
            home.store.write(path.relative_to(VERSION_1 / "work").as_posix(), path.read_bytes())
        import_learners(shelf := Shelf(home.store))
        [home.member] = members.everyone(shelf)
        home.learner = home.member.learner(shelf)
        home.new_kernel()
        assert home.sync.waiting == {KEY}
        assert answers(home.send().documents) == ["1/2", "1/9", "2/18"]
        assert home.shelf.unusable == {}
