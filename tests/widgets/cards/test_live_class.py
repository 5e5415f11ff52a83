"""The welcome card in a live class, with the kernel's real background sending."""

import asyncio
import functools
import json
from contextlib import closing

import pytest

import pawlab
from pawlab.notebook import live_class
from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Written
from pawlab.steps import pace
from pawlab.support.errors import OptionError
from pawlab.teacher.site.kernel import ARRIVALS, take_in_arrivals
from pawlab.widgets.cards.welcome import wants_attention
from pawlab.workbook import members
from pawlab.workbook.syncing.pacing import Pacing
from pawlab.workbook.syncing.protocol import VERSION, RefusalError
from pawlab.workbook.syncing.transport import UnreachableError
from tests.lessons.catalog import of_lesson
from tests.live_class import awaited, with_no_loop
from tests.teacher.live.conftest import School
from tests.widgets.cards.conftest import CardPage, new_kernel

QUESTION = "first_card_is_one"
KEY = f"lesson-1/try-1/answer-{QUESTION}"
SENT, UNSENT = "has reached your teacher", "cannot be reached"


@pytest.fixture
def school(tmp_path, monkeypatch):
    async def call(link, verb, fields, shape):
        await asyncio.sleep(0)
        if link != school.address:
            school.astray.append(fields.get("documents"))
            raise UnreachableError
        return school.call(verb, {"protocol": VERSION} | fields)

    monkeypatch.setattr(CONNECTION, "_loop", None)
    monkeypatch.setattr(live_class, "call", call)
    monkeypatch.setattr(live_class, "ASK_EVERY", 0.02)
    monkeypatch.setattr(live_class, "GATHER_FOR", 0.002)
    with closing(School(tmp_path / "class")) as school:
        school.address, school.astray = "http://class.test/", []
        school.link = school.address + school.room.register.class_code
        yield school


def in_a_kernel(test):
    """With an event loop, as a notebook has."""
    return functools.wraps(test)(lambda *args, **named: awaited(test(*args, **named)))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


async def says(page, words):
    try:
        await until(lambda: words in page.text)
    except TimeoutError:
        pytest.fail(f"{words!r} is not in {page.text}")


async def joined(school, name, lesson=1):
    welcome = CardPage(pawlab.start(lesson)).press("Start", name=name, class_code=school.link)
    await says(welcome, "You are in the class")
    await says(welcome, SENT)
    return welcome.press("Hide it")


def stored(school, number=1):
    return {one["key"]: one["fields"] for one in school.room.workbooks.news(number, -1, [])}


def code_of(school, number=1):
    return school.room.register.numbered(number).spaced_code


def answer():
    return pawlab.ask(QUESTION).answer


@in_a_kernel
async def test_earlier_work_comes_along_and_a_named_first_cell_keeps_working(school):
    pawlab.start(2, "Ava")
    pawlab.ask("mias_share", answer="1/2")
    welcome = CardPage(pawlab.start(1, "Ava"))
    pawlab.ask(QUESTION, answer="1/9")
    welcome.press("Join a live class").press("Join", name="Ava B", class_code=school.link)
    await says(welcome, "You are in the class")
    assert code_of(school) in welcome.text
    assert code_of(school) not in json.dumps(welcome.card._card._output())
    assert answer() is None
    welcome.press("Hide it").press("Yes, it is mine")
    await until(lambda: {KEY, "lesson-2/try-1/start"} <= stored(school).keys())
    new_kernel()
    assert (pawlab.start(1, "Ava").name, answer()) == ("Ava B", "1/9")


@in_a_kernel
async def test_work_done_offline_arrives_when_another_lesson_is_opened(school):
    welcome = await joined(school, "Ava")
    school.address = "http://moved.test/"
    pawlab.ask(QUESTION, answer="1/9")
    await says(welcome, UNSENT)
    assert UNSENT in repr(pawlab.hand_in()) and KEY not in stored(school)
    new_kernel()
    welcome = CardPage(pawlab.start(2))
    await says(welcome, UNSENT)
    welcome.press("The class has a new link")
    assert "another class" in welcome.press("Use this link", class_code="moved.test/BBBBBB").text
    welcome.press("Use this link", class_code=school.link.replace("class.", "moved."))
    await says(welcome, SENT)
    assert stored(school)[KEY]["count"] == 1
    assert len(school.astray) > 1 and not any(school.astray[1:])


@in_a_kernel
async def test_work_that_a_proxy_refuses_is_told_of_once_and_the_rest_arrives(school, monkeypatch):
    direct, turned_away, polls = live_class.call, [], []

    async def through_a_proxy(link, verb, fields, shape):
        if "x" * 150 in json.dumps(fields):
            turned_away.append([one["key"] for one in fields["documents"]])
            raise RefusalError(413, "proxy", "Too large.")
        polls.append(verb)
        return await direct(link, verb, fields, shape)

    welcome = await joined(school, "Ava")
    monkeypatch.setattr(live_class, "call", through_a_proxy)
    written = next(one.name for one in of_lesson(1) if isinstance(one, Written))
    pawlab.ask(written, answer="It is luck, says " + "x" * 150)
    pawlab.ask(QUESTION, answer="1/9")
    await says(welcome, "it is too large for a proxy")
    await until(lambda: KEY in stored(school))
    CONNECTION._syncs[CONNECTION._member.id].look_for_work()
    polls.clear()
    await until(lambda: len(polls) > 3)
    alone = [f"lesson-1/try-1/answer-{written}"]
    assert turned_away[-1] == alone and turned_away.count(alone) == 1 < len(turned_away)
    assert "it is too large for a proxy" in welcome.text

    monkeypatch.setattr(live_class, "call", direct)
    new_kernel()
    await says(CardPage(pawlab.start(1)), SENT)
    assert "x" * 150 in json.dumps(stored(school)[alone[0]])


@in_a_kernel
async def test_a_personal_code_brings_the_work_to_another_computer(school, monkeypatch, tmp_path):
    await joined(school, "Ava")
    pawlab.ask(QUESTION, answer="1/9")
    await until(lambda: KEY in stored(school))
    monkeypatch.setenv("PAWLAB_WORK", str(tmp_path / "home"))
    new_kernel()
    welcome = CardPage(pawlab.start(1)).press("I have a personal code")
    welcome.press("Go on", personal_code="BBBB-BBBB", class_code=school.link)
    await says(welcome, "Nobody has that personal code")
    welcome.press("Go on", personal_code=code_of(school).lower(), class_code=school.link)
    await says(welcome, "Hello, Ava!")
    assert answer() == "1/9"
    assert NOTEBOOK.lesson.page.seed == stored(school)["lesson-1/try-1/start"]["seed"]


@in_a_kernel
async def test_on_a_shared_computer_a_name_opens_no_class_work(school, tmp_path):
    welcome = await joined(school, "Ava")
    ava, address, school.address = NOTEBOOK.lesson.learner, school.address, "down"
    pawlab.ask(QUESTION, answer="1/9")
    (tmp_path / ARRIVALS).mkdir()
    pawlab.hand_in().save(tmp_path / ARRIVALS)
    other_tab = NOTEBOOK.lesson
    welcome = CardPage(pawlab.start(2)).press("I am not Ava").press("Sign out")
    other_tab.catch_up()
    assert other_tab.learner.name == ""
    assert not [label for label in welcome.buttons if "Ava" in label]
    assert "personal code" in welcome.press("Start", name="ava", class_code=ava.class_code).text
    with pytest.raises(OptionError, match="personal code"):
        pawlab.start(1, ava.name, ava.class_code)
    take_in_arrivals(tmp_path, NOTEBOOK.shelf())
    assert members.signed_in(NOTEBOOK.shelf()) is None
    new_kernel()
    welcome = CardPage(pawlab.start(1, "Ava"))
    assert answer() is None

    welcome.press("I am not Ava").press("I have a personal code")
    welcome.press("Go on", personal_code=code_of(school))
    await until(lambda: NOTEBOOK.lesson.learner == ava)
    assert answer() == "1/9" and KEY not in stored(school)

    # What she could not send goes when the next learner is at the computer.
    welcome.press("I am not Ava").press("Sign out")
    new_kernel()
    school.address = address
    pawlab.start(2, "Ben")
    await until(lambda: KEY in stored(school))


@in_a_kernel
async def test_removal_and_closed_joining_are_told_and_lose_nothing(school):
    welcome = await joined(school, "Ava")
    school.room.delete(1)
    pawlab.ask(QUESTION, answer="1/9")
    await says(welcome, "has removed you")
    assert answer() == "1/9" and "has removed you" in wants_attention(NOTEBOOK.lesson)
    school.room.database.keep(is_open=False)
    welcome.press("I am not Ava").press("Sign out")
    await says(welcome.press("Start", name="Ben", class_code=school.link), "closed joining")


@in_a_kernel
async def test_a_name_that_the_teacher_corrects_keeps_its_work(school):
    welcome = await joined(school, "Avs")
    pawlab.ask(QUESTION, answer="1/9")
    school.room.rename(1, "Ava")
    await says(welcome, "Hello, Ava!")
    await until(lambda: KEY in stored(school))
    new_kernel()
    assert (pawlab.start(1).name, answer(), stored(school)[KEY]["count"]) == ("Ava", "1/9", 1)


@in_a_kernel
async def test_the_pooling_card_fills_by_itself_and_a_later_lesson_has_the_results(school):
    await joined(school, "Ava", lesson=8)
    pawlab.start(8)
    mine = pawlab.Experiment("starter_won", [True] * 10)
    everyone = pawlab.class_pool(mine, pretend=lambda: mine)
    await says(
        page := CardPage(everyone).press("Add my result to the class"), "One result has come"
    )
    assert everyone.simulated
    ben = school.join("Ben")
    code = pawlab.share(pawlab.Experiment("starter_won", [False] * 10), "Ben")
    ben.lesson(8).page.write("share-starter_won", {"pool": "codes-starter_won", "code": code})
    ben.send()
    await says(page, "2 learners")
    assert sum(everyone.values) == 10 and "Ben" not in page.text + repr(everyone.pool.names)
    school.address = "down"
    new_kernel()
    pawlab.start(15)
    assert len(pawlab.class_pool(lesson="does_going_first_matter")) == 2


def test_with_no_event_loop_joining_says_what_it_needs(school):
    def join():
        return CardPage(pawlab.start(1)).press("Start", name="Ava", class_code=school.link)

    assert "needs a notebook" in with_no_loop(join).text
    assert CONNECTION.status is None


@in_a_kernel
async def test_a_step_reaches_the_teacher_and_her_pause_holds_only_her_class(school, monkeypatch):
    monkeypatch.setattr(CONNECTION, "pacing", Pacing())
    CONNECTION.pacing.clock = lambda: 0  # So that it is not the lease that frees her.
    welcome, lesson = await joined(school, "Ava"), NOTEBOOK.lesson
    pace.note_place(lesson, {"step": "cell", "number": 2, "name": "Play", "has_error": False})
    await until(lambda: school.room.whereabouts.of(1))
    assert school.room.whereabouts.of(1).is_at({"lesson": "lesson-1", "step": "cell"})
    school.room.pace.pause(True)
    await until(lambda: pace.for_page(lesson)["is_paused"])
    assert pace.for_page(lesson)["lesson"] == "lesson-1"
    welcome.press("I am not Ava").press("Sign out")
    await until(lambda: pace.for_page(lesson) is None)
