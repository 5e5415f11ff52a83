"""One member's work on two computers, of which one is cut off for a while."""

import json

import pytest

import pawlab
from pawlab.notebook import live_class
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.added import entry_in
from pawlab.teacher.live.feed import Feed
from pawlab.workbook import members
from pawlab.workbook.syncing.transport import UnreachableError
from tests.live_class import awaited
from tests.teacher.live.conftest import school  # noqa: F401 - a fixture.
from tests.widgets.cards.conftest import CardPage
from tests.widgets.cards.shared_computers import LESSON, Computer, Tab, World
from tests.widgets.cards.test_workbook import moves

ADD, DAY = "Add my result to the class", 86_400_000


@pytest.fixture
def world(school, monkeypatch):  # noqa: F811
    return World(school, monkeypatch)


def joined(world, name="Mia", clock=0):
    tab = Tab(world, Computer(clock))
    tab.press("Start", name=name, class_code=world.link)
    tab.press("Hide it")
    tab.run_all()
    return tab


def resume(tab):
    tab.to_front()
    code = tab.world.school.room.register.numbered(1).personal_code
    tab.press("I have a personal code")
    tab.press("Go on", personal_code=code, class_code=tab.world.link)
    tab.run_all()
    return tab


def send(*tabs):
    for tab in tabs * 2:
        tab.world.network = "up"
        tab.to_front()
        for _ in range(3):
            tab.exchange()
        tab.run_all()


def write(tab, text, result):
    tab.world.time += DAY
    tab.to_front()
    tab.run_all([result])
    tab.cards["why"].answer(text)
    tab.cards["guess"].answer(text)
    tab.pool.press(ADD)


def reported(world):
    room = world.school.room
    answers = awaited(Feed(room).marks()).learners[0].lessons[LESSON].answers
    *_, (_, share) = room.workbooks.counted_shares("lesson-dice")
    why, guess = answers["why", "written"], answers["guess", "prediction"]
    return why.typed[-1], guess.typed[0], entry_in(share["code"]).values[0]


@pytest.mark.parametrize("starts_again", [False, True])
def test_the_later_answer_counts_though_it_arrives_first_and_the_other_clock_is_fast(
    world, starts_again
):
    school_computer = joined(world, clock=30 * DAY)
    send(school_computer)
    world.network, world.time = "down", world.time + DAY
    for label in ["Start this lesson again", "Yes, start again"] * starts_again:
        school_computer.press(label)
    write(school_computer, "idk", 1)
    world.network = "up"
    write(home := resume(Tab(world, Computer(0))), "A full answer.", 2)
    send(home, school_computer)
    assert reported(world) == ("A full answer.", "idk", 2)
    card = school_computer.cards["why"]
    assert (card.box, school_computer.pool.card.added.values) == ("A full answer.", (2,))
    if starts_again:
        school_computer.press("Look at the other try")
        assert card.box == "idk"
        school_computer.press("Keep this try")
    else:
        card.press("Use version 2")
    send(school_computer, home)
    assert home.cards["why"].box == "idk"
    assert "version" not in home.cards["why"].text and "two tries" not in home.welcome.text


def test_claimed_work_joins_the_latest_try_and_hides_nothing(world):
    guest = Tab(world, Computer(0))
    for label in ("Start", "Start this lesson again", "Yes, start again"):
        guest.press(label, name="Mia")
    write(guest, "Last month.", 1)
    write(member := joined(world), "Today.", 2)
    send(member)
    guest.to_front()
    guest.press("Join a live class")
    resume(guest).press("Yes, it is mine")
    send(guest)
    assert reported(world) == ("Today.", "Last month.", 2)
    assert guest.cards["why"].box == "Today." and "Last month." in guest.cards["why"].text


def test_giving_back_brings_back_what_came_from_another_computer_meanwhile(world):
    send(shared := joined(world))
    home = resume(Tab(world, Computer(0)))
    seed = NOTEBOOK.lesson.page.seed
    world.time += DAY
    home.cards["why"].send("draft", answer="Her own.")
    home.board.play("roll", "flip 0")
    world.network, world.time = "down", world.time + DAY
    shared.to_front()
    for label in ("I am not Mia", "Sign out"):
        shared.press(label)
    shared.run_all()
    shared.cards["why"].send("draft", answer="Not hers.")
    shared.board.play("roll", "flip 1")
    shared.press("I have a personal code")
    shared.press("Go on", personal_code=world.school.room.register.numbered(1).personal_code)
    shared.press("Yes, it is mine")
    send(home, shared)
    for label in ("Other work here", "Give number 1 back"):
        shared.press(label)
    send(shared, home)
    assert (home.cards["why"].box, moves(home.board.board.game)) == ("Her own.", ["roll", "flip 0"])
    assert NOTEBOOK.lesson.page.seed == seed and "version" not in home.welcome.text
    sent = json.dumps(world.school.room.workbooks.news(1, -1, []))
    assert "Not hers." not in sent and "flip 1" not in sent


@pytest.mark.parametrize("in_code, name", [(("Mia", "9B"), "Mia"), (("Ava",), "Ava B")])
def test_a_first_cell_with_a_name_stays_in_the_class_that_it_joined(world, in_code, name):
    welcome = CardPage(pawlab.start(1, *in_code)).press("Join a live class")
    welcome.press("Join", name=name, class_code=world.link)
    world.settle()
    member = NOTEBOOK.lesson.learner
    pawlab.start(1, *in_code)
    assert NOTEBOOK.lesson.learner == member and members.signed_in(NOTEBOOK.shelf())


def test_an_old_class_that_is_gone_holds_up_nobodys_work(world, monkeypatch):
    async def call(link, *rest):
        if "old" in link:
            raise UnreachableError
        return await real(link, *rest)

    real, tab = live_class.call, joined(world)
    monkeypatch.setattr(live_class, "call", call)
    members.Member("0", "http://old.test/", "old", "", "", "").save(NOTEBOOK.shelf())
    write(tab, "At the bell.", 1)
    for label in ("I am not Mia", "Sign out"):
        tab.press(label)
    send(tab)
    assert reported(world)[0] == "At the bell."
