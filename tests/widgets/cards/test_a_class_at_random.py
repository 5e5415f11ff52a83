"""Learners, computers, tabs, sign-outs, restores and outages, in seeded disorder.

Nobody gets what another typed, nothing saved is lost, and no result that counts changes without
its owner's act. Every text and move says who made it, and the learners tell the truth, though
some say yes by mistake and then undo it.
"""

import itertools
import json
import random
import re
import secrets
from collections import defaultdict
from contextlib import closing

import pytest

from pawlab.sharing.codes.added import added_in, entry_in
from pawlab.teacher.live.feed import Feed
from pawlab.workbook import learners, members
from pawlab.workbook.shelf import Shelf
from tests.live_class import awaited
from tests.teacher.live.conftest import School
from tests.widgets.cards.shared_computers import LESSON, Computer, Tab, World

PEOPLE = ["Mia K", "Mia W", "Dana", "Dan A"]
MEMBERS = PEOPLE[:3]
DAY = 86_400_000
STEPS = 120


def authors(value):
    """Of the texts, moves and results in some documents or on a card."""
    text = json.dumps(value)
    numbers = re.findall(r"by(\d)at\d|\b9(\d)\d{6}\.5\b", text)
    found = {int("".join(pair)) for pair in numbers}
    found |= {int(spot) // 9 for spot in re.findall(r'"flip (\d+)"', text)}
    own_codes = re.findall(r'"(PAW1\w+)"', text)
    found |= {entry_in(code).values[0] for code in own_codes}
    return {PEOPLE[number] for number in found}


def counted(documents):
    """What a teacher would count of one try."""
    asked = {key: it["attempts"] for key, it in documents.items() if it.get("attempts")}
    found = {key: [one["answer"] for one in attempts] for key, attempts in asked.items()}
    return found | {key: it.codes for key, it in added_in([documents]).items()}


class Period:
    def __init__(self, world, dice):
        self.world, self.dice, self.school = world, dice, world.school
        self.computers = [Computer(error) for error in (0, -3 * DAY, 400 * DAY)]
        self.tabs = [Tab(world, computer) for computer in self.computers * 2]
        self.codes, self.backups = {}, [self.school.back_up()]
        self.saved = defaultdict(set)
        """By person, all that they have saved and not knowingly replaced."""
        self.kept = defaultdict(list)
        """By person and question."""
        self.times, self.by_a_true_clock, self.ids = {}, set(), {}

    def step(self):
        world, dice = self.world, self.dice
        world.time += 10_000
        tab = dice.choice(self.tabs)
        tab.to_front()
        before = self.results()
        match dice.choices(["work", "send", "network", "reload", "server"], [10, 6, 2, 1, 1])[0]:
            case "work":
                self.visit(tab, dice.choice(PEOPLE))
            case "send":
                tab.exchange()
            case "network":
                world.network = dice.choice(["up", "up", "down", "losing"])
            case "reload":
                tab.reload()
            case "server" if dice.random() < 0.5:
                self.backups.append(self.school.back_up())
            case "server":
                self.school.restore(dice.choice(self.backups))
        self.check(before)

    def visit(self, tab, person):
        dice = self.dice
        tab.welcome.send("look")
        if tab.lesson.learner.name != person:
            self.leave(tab)
            if dice.random() < 0.75:
                self.sign_in(tab, person)
        self.answer_offers(tab, person)
        self.work(tab, person)

    def leave(self, tab):
        if name := tab.lesson.learner.name:
            tab.press(f"I am not {name}")
            if "Sign out" in tab.welcome.buttons:
                tab.press("Sign out")

    def sign_in(self, tab, person):
        if person in self.codes:
            tab.press("I have a personal code")
            tab.press("Go on", personal_code=self.codes[person], class_code=self.world.link)
        elif person in MEMBERS and self.world.network == "up":
            tab.press("Start", name=person, class_code=self.world.link)
            self.codes[person] = members.signed_in(tab.lesson.page.shelf).personal_code
            self.ids[person] = tab.lesson.learner.id
            tab.press("Hide it")
        if not tab.lesson.learner.name:  # With the class out of reach, they work as a guest.
            if "Cancel" in tab.welcome.buttons:
                tab.press("Cancel")
            tab.press("Start", name=person, class_code="")
            if not tab.lesson.learner.name:
                tab.press("Yes, it is mine")
        assert tab.lesson.learner.name == person

    def answer_offers(self, tab, person, may_slip=True):
        while "No, it is not mine" in tab.welcome.send("look").buttons:
            source = tab.welcome.screen["actions"][0]["value"]
            if authors(tab.lesson.page.shelf.read_all(source)) == {person}:
                tab.press("Yes, it is mine")
            elif may_slip and self.dice.random() < 0.3:
                self.slip(tab, source)
            else:
                tab.press("No, it is not mine")

    def slip(self, tab, source):
        """The mistake reaches the class if the network is up, and so does its undoing."""
        rounds = range(3 * (self.world.network == "up"))
        for action in ("mine", "not mine"):
            tab.welcome.send(action, source)
            for _ in rounds:
                tab.exchange()

    def work(self, tab, person):
        dice, lesson, number = self.dice, tab.lesson, PEOPLE.index(person)
        own = lesson.page.shelf.read_all(lesson.learner.folder)
        if not lesson.learner.name and authors(own) - {person}:
            return  # No computer can tell apart two people who both give no name.
        self.world.time += 1000
        serial = self.world.time // 1000 % 10**6
        if lesson.is_stale or dice.random() < 0.2:
            tab.run_all([number, serial % 251, serial // 251 % 251])
        match dice.choice(["why", "why", "guess", "seven", "move", "add"]):
            case "move":
                self.move(tab, person)
            case "add":
                tab.run_all([number, serial % 251, serial // 251 % 251])
                self.add(tab, person)
            case question:
                text = f"by{number}at{serial}" if question != "seven" else f"9{number}{serial:06}.5"
                self.type(tab, person, question, text)
        assert authors([page.screen for page in tab.cards.values()]) <= {person}

    def type(self, tab, person, question, text):
        page, dice = tab.cards[question], self.dice
        if "Keep version 1" in page.buttons and dice.random() < 0.5:
            # Choosing gives up the versions that are on show.
            shown = self.drafts(person, page.text)
            page.press(dice.choice([label for label in page.buttons if "version" in label]))
            self.saved[person] -= shown - {page.box}
            self.by_a_true_clock.discard(page.box)  # It is now the latest, whenever it was made.
            return
        seen, action = page.box, dice.choice(["draft", "check"])
        if "just changed" in page.send(action, answer=text).text or page.box != text:
            return
        self.saved[person] -= self.drafts(person, seen)
        self.saved[person].add(text)
        if action == "check":
            self.kept[person, question].append(text)
            self.note_time(tab, text)

    def note_time(self, tab, result):
        self.times[result] = self.world.time
        if tab.lesson.page.shelf.clock.now() == self.world.time:
            self.by_a_true_clock.add(result)

    def drafts(self, person, text):
        kept = {it for (who, _), some in self.kept.items() if who == person for it in some}
        return {one for one in self.saved[person] - kept if one in text}

    def move(self, tab, person):
        first = 9 * PEOPLE.index(person)
        board, spots = tab.board, range(first, first + 9)
        board.send("move", "roll")
        flips = [move for move in map(str, board.board.game.legal_moves) if move != "roll"]
        if own := [move for move in flips if int(move.split()[1]) in spots]:
            board.send("move", self.dice.choice(own))
            if board.screen["tone"] != "problem":
                self.saved[person].add(json.dumps(list(map(str, board.board.game.history)))[:-1])

    def add(self, tab, person):
        for label in [
            "Add my result to the class",
            "Replace my result…",
            "Replace it with the new one",
        ]:
            if label in tab.pool.buttons:
                tab.pool.press(label)
        if (added := tab.pool.card._results.added) and added.codes[-1] not in self.times:
            self.saved[person].add(added.codes[-1])
            self.note_time(tab, added.codes[-1])

    def workbooks(self):
        """Each computer's, by the learner's id, and then the server's."""
        for number, computer in enumerate(self.computers):
            shelf = Shelf(computer.store)
            for learner in learners.everyone(shelf):
                yield (number, learner.id), learner.name, shelf.read_all(learner.id)
        for one in self.school.room.register.everyone():
            documents = self.school.room.workbooks.news(one.number, -1, [])
            yield (
                ("server", one.personal_code),
                one.name,
                {it["key"]: it["fields"] for it in documents},
            )

    def results(self):
        return {
            place: counted({key.rpartition("/")[2]: it for key, it in documents.items()})
            for place, _, documents in self.workbooks()
            if place[0] != "server"
        }

    def check(self, before):
        held = defaultdict(str)
        for place, name, documents in self.workbooks():
            whose = authors(documents)
            assert whose <= {name} if name else len(whose) <= 1, f"{whose} in {name}'s, {place}"
            for person in whose if place[0] != "server" else ():
                held[person] += json.dumps(documents)
        for person, saved in self.saved.items():
            assert [one for one in saved if one not in held[person]] == [], f"{person} lost it"
        for place, now in self.results().items():
            for key, then in before.get(place, {}).items():
                assert set(then) <= set(now[key]), f"{key} has shrunk, {place}"
                if sorted(then) == sorted(now[key]):
                    assert then[-1] == now[key][-1], f"{key} has changed by itself, {place}"
            for texts in now.values():
                if self.by_a_true_clock.issuperset(texts):
                    assert texts[-1] == max(texts, key=self.times.get), f"the latest, {place}"
                    assert texts[0] == min(texts, key=self.times.get) or "PAW1" in texts[0]

    def gather(self):
        """Each member goes round every computer twice. Returns the class's marks."""
        self.world.network = "up"
        for tab, person in itertools.product(self.tabs[:3] * 3, self.codes):
            tab.reload()
            self.leave(tab)
            self.sign_in(tab, person)
            self.answer_offers(tab, person, may_slip=False)
            for _ in range(3):
                tab.exchange()
        return awaited(Feed(self.school.room).marks())


@pytest.fixture(params=range(6))
def period(request, tmp_path, monkeypatch):
    # Ids settle ties, so they must repeat too.
    luck = random.Random(f"ids {request.param}")
    seeded = {"token_bytes": luck.randbytes, "randbelow": luck.randrange, "choice": luck.choice}
    for name, draw in seeded.items():
        monkeypatch.setattr(secrets, name, draw)
    with closing(School(tmp_path / "class")) as school:
        yield Period(World(school, monkeypatch), random.Random(request.param))


def test_work_stays_with_its_owner(period):
    for _ in range(STEPS):
        period.step()
    marks = period.gather()
    period.check({})
    assert sorted(one.name for one in marks.learners) == sorted(period.codes)
    workbooks = list(period.workbooks())
    for learner in marks.learners:
        [sent] = [it for at, name, it in workbooks if (at[0], name) == ("server", learner.name)]
        assert [one for one in period.saved[learner.name] if one not in json.dumps(sent)] == []
        id = period.ids[learner.name]
        assert [documents for place, _, documents in workbooks if place[1] == id] == [sent] * 3
        answer = learner.lessons[LESSON].answers["seven", ""]
        assert answer.total == len(period.kept[learner.name, "seven"])
