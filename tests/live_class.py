"""A live class on loopback, and computers that join it, for tests and benchmarks."""

import asyncio
import json
import re
import secrets
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import closing
from importlib.metadata import version
from itertools import cycle

import psutil

from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.teacher.live.room import Room
from pawlab.teacher.site import replacing
from pawlab.workbook import members
from pawlab.workbook.learners import Learner
from pawlab.workbook.members import Member
from pawlab.workbook.page import Page, lesson_folder
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import MemoryStore
from pawlab.workbook.syncing.protocol import VERSION
from pawlab.workbook.syncing.sync import Sync
from tests.lessons.catalog import find

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def with_no_loop(function, *arguments):
    """Playwright leaves an event loop running on the main thread, for all the tests after it."""
    running = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        return function(*arguments)
    finally:
        asyncio._set_running_loop(running)


def awaited(coroutine):
    return with_no_loop(asyncio.run, coroutine)


def small_site(folder):
    """Just enough that `pawlab class` builds none."""
    (site := folder / "site").mkdir(parents=True)
    manifest = {"format": replacing.FORMAT, "version": replacing.VERSION, "entries": []}
    manifest |= {"notebooks": [], "edition": "small"}
    (site / replacing.MANIFEST).write_text(json.dumps(manifest | {"pawlab": version("pawlab")}))
    (site / "index.html").write_text("<html><head></head><body>The lessons</body></html>")
    return folder


def store_class(folder, count, hand_ins):
    """A class that has done this work, where learners beyond its authors have copies of theirs."""
    room, authors = Room(folder), {}
    for hand_in in hand_ins:
        authors.setdefault(hand_in.name, []).append(hand_in)
    with closing(room.database):
        for number, own in zip(range(count), cycle(authors.values())):
            learner = room.register.join(f"Sim {number}", secrets.token_hex(16))
            documents = [
                {"key": f"{lesson_folder(one.lesson)}/try-1/{name}", "fields": fields}
                for one in own
                for name, fields in one.tries[0].items()
            ]
            _, refused = room.workbooks.take(learner.number, documents)
            assert not refused
    return folder


class RunningClass:
    """`pawlab class` in a process of its own."""

    def __init__(self, folder, *options, environment=None):
        self.folder, self._environment = folder, environment
        self.start("--port", "0", *options)

    def start(self, *options):
        command = [sys.executable, "-m", "pawlab", "class", self.folder, "--no-browser", *options]
        self.process = psutil.Popen(
            command, stdout=subprocess.PIPE, text=True, env=self._environment
        )
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stdout.readline()
            assert line, f"It stopped after: {self.said}"
            self.said += line
        self.link = re.search(r"Learners: (\S+)", self.said)[1]
        self.teacher_link = re.search(r"Teacher: +(\S+)", self.said)[1]
        self.code = self.link[-6:]
        self.url = re.search(r"http://127\.0\.0\.1:\d+/", self.said)[0]
        self.token = self.teacher_link.partition("?token=")[2]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()

    def request(self, path, fields=None, **headers):
        """The response, whatever its status. Bytes are sent as they are."""
        body = (
            fields if fields is None or isinstance(fields, bytes) else json.dumps(fields).encode()
        )
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        asked = urllib.request.Request(
            self.url + path, body, {"Content-Type": "application/json"} | named
        )
        try:
            response = _DIRECT.open(asked, timeout=120)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            response.body = response.read()
        return response

    def call(self, verb, fields):
        return json.loads(self.request(f"class/{verb}", fields).body)

    def teacher(self, path, fields=None):
        joiner = "&" if "?" in path else "?"
        return self.request(f"teacher/{path}{joiner}token={self.token}", fields)


class Computer:
    """One workbook, with the real cards' code and the real sync. `call` reaches the server."""

    def __init__(self, call, verb, **fields):
        self.call, self.store, key = call, MemoryStore(), secrets.token_hex(16)
        welcome = call(verb, {"protocol": VERSION, "key": key} | fields)
        self.learner = Learner(welcome["name"], welcome["class_code"], welcome["learner"])
        named = {name: welcome[name] for name in Member._fields if name in welcome}
        self.member = Member(self.learner.id, link="", key=key, **named)
        self.number = int(welcome["class_code"].split()[-1])
        self.new_kernel()

    def new_kernel(self):
        self.shelf = Shelf(self.store)
        self.learner.save(self.shelf)
        members.sign_in(self.shelf, self.member)
        self.sync = Sync(self.shelf, self.member)
        self.shelf.watchers.append(self.sync.note_written)

    def lesson(self, number):
        return OpenLesson(Page(self.shelf, self.learner, number))

    def answer(self, lesson, question, *answers):
        exercise = Exercise(self.lesson(lesson), find(question))
        for answer in answers:
            exercise.answer(answer)

    def request(self):
        who = {"protocol": VERSION, "key": self.member.key, "class_id": self.member.class_id}
        return json.loads(json.dumps(self.sync.request() | who))

    def send(self):
        """Until nothing is waiting."""
        for _ in range(20):
            self.sync.take(self.call("sync", self.request()))
            if not self.sync.waiting:
                return self
        raise AssertionError(f"Still waiting: {self.sync.waiting}")

    @property
    def documents(self):
        return self.shelf.read_all(self.learner.folder)
