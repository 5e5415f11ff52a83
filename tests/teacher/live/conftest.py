import json
from contextlib import closing

import pytest

from pawlab.teacher.live.database import FILE
from pawlab.teacher.live.room import PRIVATE, Room
from tests.live_class import Computer, RunningClass, small_site


class School:
    """A class with no HTTP, whose requests and replies still pass through JSON."""

    def __init__(self, folder):
        self.folder, self.room = folder, Room(folder)

    def call(self, verb, fields, address="the router"):
        reply = getattr(self.room, verb)(json.loads(json.dumps(fields)), address)
        return json.loads(json.dumps(reply))

    def join(self, name):
        return Computer(self.call, "join", name=name, class_code=self.room.register.class_code)

    def another_computer(self, first):
        return Computer(self.call, "resume", personal_code=first.member.personal_code).send()

    def close(self):
        self.room.database.close()

    def restart(self):
        self.close()
        self.room = Room(self.folder)

    def back_up(self):
        return self.room.database._connection.serialize()

    def restore(self, backup):
        self.close()
        (self.folder / PRIVATE / FILE).write_bytes(backup)
        self.room = Room(self.folder)

    def stored(self, computer):
        documents = self.room.workbooks.news(computer.number, -1, [])
        return {one["key"]: one["fields"] for one in documents}


@pytest.fixture
def school(tmp_path):
    with closing(School(tmp_path / "class")) as school:
        yield school


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = small_site(tmp_path_factory.mktemp("class"))
    with RunningClass(folder, "--url", "https://school.example/pawlab") as running:
        yield running
