"""Opening a class. Nothing here listens: the binding and the interfaces are mocked."""

import errno
import json
import shutil
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from unittest import mock

import pytest

from pawlab import cli
from pawlab.course.copies import create
from pawlab.support.errors import PawlabError
from pawlab.teacher.live import addresses, command
from pawlab.teacher.live.addresses import Address
from pawlab.teacher.live.room import Room
from pawlab.teacher.site import build, downloads
from pawlab.teacher.site.contents import built_from, gather
from tests.builds import OWN_NOTEBOOK
from tests.live_class import Computer, small_site, with_no_loop
from tests.own_lessons import change, own_lesson, text_of, unchecked  # noqa: F401
from tests.released.samples import recorded

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "unplugged": "10.9.9.9",
    "eth0": "169.254.3.3",
    "wlan0": "192.168.1.5",
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command up to the moment when it would serve."""

    def bind(port, host, backlog):
        run.bound.append((host, port))
        listener = mock.MagicMock()
        listener.__enter__.return_value.getsockname.return_value = host, port
        return [listener]

    def build(folder, lessons, own):
        run.built.append((lessons, own.names))
        contents = gather(lessons, own)
        shutil.rmtree(folder, ignore_errors=True)
        manifest = small_site(folder.parent) / "site/pawlab-site.json"
        listed = {"notebooks": contents.entries}
        manifest.write_text(json.dumps(json.loads(manifest.read_text()) | listed))
        for name, data in (contents.notebooks | contents.data).items():
            create(folder / "files" / name, data)

    async def serve(served, sockets, news, browser):
        run.marks = await served.feed.marks()
        print(*news, sep="\n")

    def run(*options):
        run.code = with_no_loop(
            cli.main, ["class", str(tmp_path), "--no-browser", *map(str, options)]
        )
        return "".join(capsys.readouterr())

    run.bound, run.built, run.interfaces = [], [], dict(INTERFACES)
    interfaces = SimpleNamespace(
        net_if_stats=lambda: {n: SimpleNamespace(isup=n != "unplugged") for n in INTERFACES},
        net_if_addrs=lambda: {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in run.interfaces.items()
        },
    )
    monkeypatch.setattr(addresses, "bind_sockets", bind)
    monkeypatch.setattr(addresses, "psutil", interfaces)
    monkeypatch.setattr(command, "build_site", build)
    monkeypatch.setattr(command, "_serve", serve)
    return run


def join_ava(folder):
    room = Room(folder)
    with closing(room.database):
        code = room.register.class_code
        Computer(lambda _, fields: room.join(fields, ""), "join", name="Ava", class_code=code)


def test_it_listens_on_loopback_unless_it_is_told_each_time(run):
    said = run("--host", "0.0.0.0", "--port", 8123)
    assert "Learners: http://192.168.1.5:8123/" in said and "try http://172.17.0.1:8123/" in said
    assert "Teacher:  http://127.0.0.1:8123/teacher/?token=" in said
    assert "Anyone on a network" in said and "not encrypted" in said
    assert "10.9.9.9" not in said and "169.254" not in said
    assert "Only this computer can reach it" in run()
    assert run.bound == [("0.0.0.0", 8123), ("127.0.0.1", 8123)]


def test_the_teacher_is_told_when_the_address_has_changed(run, tmp_path):
    run("--host", "0.0.0.0")
    join_ava(tmp_path)
    assert "has changed" not in run("--host", "0.0.0.0")
    run.interfaces["wlan0"] = "192.168.1.77"
    assert "The link has changed from http://192.168.1.5:8000/" in run("--host", "0.0.0.0")


def test_on_a_network_it_also_answers_to_the_computers_own_name(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Room-12")
    for host in ("room-12:8000", "room-12.local:8000"):
        assert Address("0.0.0.0", 8000, "").knows_host(host)
        assert not Address("127.0.0.1", 8000, "").knows_host(host)
    assert not Address("0.0.0.0", 8000, "").knows_host("room-12.other.example")


def test_reopening_builds_nothing_and_keeps_the_teachers_choices(run, tmp_path):
    shutil.copy(OWN_NOTEBOOK, own := tmp_path / "dice.ipynb")
    (roster := tmp_path / "names.txt").write_text("Ava Stone\nBen Okafor\n")
    run("--lessons", 0, 1, "--add", own, "--roster", roster)
    join_ava(tmp_path)
    run()
    assert run.marks.roll.missing == ("Ben Okafor",)
    run("--lessons", 2)
    own.unlink(), roster.unlink()
    said = run("--lessons", 3)
    assert run.built == [(lessons, ["dice.ipynb"]) for lessons in (["0", "1"], ["2"], ["3"])]
    assert run.code == 0 and "roster is left out" in said


@pytest.mark.usefixtures("unchecked")
def test_what_was_added_stays_until_it_is_replaced_or_removed(run, tmp_path):
    due, files = own_lesson(tmp_path / "due", "A6"), tmp_path / "site/files"
    change(due / "worked.ipynb", "is a goldfish", "is a guppy ![](fish.png)")
    (due / "fish.png").touch(), (rolls := tmp_path / "rolls.csv").write_text("1")
    run("--add", due, rolls)
    hers = (files / "A6_am_i_due.ipynb").read_bytes()
    due.rename(tmp_path / "moved"), rolls.write_text("2")
    said = run("--add", own_lesson(tmp_path / "dice"), rolls)
    assert "the class now has A6_am_i_due.ipynb, rolls.csv and dice.ipynb." in said
    assert (files / "A6_am_i_due.ipynb").read_bytes() == hers and (files / "fish.png").exists()
    assert (files / "pawlab-course/am_i_due/questions.py").exists()
    assert (files / "rolls.csv").read_text() == "2"

    assert "'A5' was not added" in run("--remove", "A5") and run.code == 2
    run("--remove", "A6", "rolls.csv")
    assert run.built[-1] == (None, ["dice.ipynb"])
    assert "guppy" not in text_of(files / "A6_am_i_due.ipynb") and not (files / "fish.png").exists()
    shutil.rmtree(tmp_path / "site")
    assert "Left out dice.ipynb" in run()


@pytest.mark.parametrize(
    "options", [("--host", ""), ("--host", "0"), ("--url", "school.example"), ("--port", 70000)]
)
def test_a_bad_option_opens_nothing(run, options):
    assert options[0] in run(*options)
    assert (run.code, run.bound) == (2, [])


@pytest.mark.parametrize(
    "number, words", [(errno.EADDRINUSE, "is taken"), (errno.EADDRNOTAVAIL, "does not have")]
)
def test_an_address_that_cannot_be_had_is_one_sentence(run, monkeypatch, number, words):
    monkeypatch.setattr(addresses, "bind_sockets", mock.Mock(side_effect=OSError(number, "")))
    assert words in run("--host", "192.168.1.6") and run.code == 1


def test_a_class_cannot_be_open_twice(run, tmp_path):
    run()
    with closing(Room(tmp_path).database):
        assert "is open already" in run("--lessons", 1)
    assert len(run.built) == len(run.bound) == 1


@pytest.mark.parametrize("harm, words", [("newer", "newer pawlab"), ("junk", "cannot be opened")])
def test_a_database_that_cannot_be_used_is_left_as_it_is(run, tmp_path, harm, words):
    run()
    path = tmp_path / "private/class.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    if harm == "junk":
        path.write_text("Not a database. " * 100)
    before = path.read_bytes()
    assert words in run() and run.code == 1
    assert path.read_bytes() == before


def test_the_secrets_never_go_into_a_site(run, tmp_path):
    run()
    assert "secrets" in run("--add", tmp_path / "private/class.sqlite3")
    (tmp_path / "pawlab-site.json").write_text(json.dumps({"format": "pawlab-site", "entries": []}))
    assert "anything in it is public" in run()


def site_of_0_1(folder, release="0.1.0"):
    """With lessons 2 and 0, the teacher's own edition of lesson 1, a notebook and some data."""
    manifest = recorded("pawlab-site.json") | {"pawlab": release}
    two, zero, one, *games = (manifest["notebooks"][place] for place in (3, 0, 2, -2, -1))
    dice = {"path": "dice.ipynb", "kind": "own", "stamp": "dice"}
    manifest["notebooks"] = [two, one | {"stamp": "changed"}, zero, *games, dice]
    (files := folder / "site/files").mkdir(parents=True)
    for name in [entry["path"] for entry in manifest["notebooks"]] + ["rolls.csv"]:
        cells = [{"cell_type": "markdown", "source": f"# Old {name}"}]
        (files / name).write_text(json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}))
    (folder / "site/pawlab-site.json").write_text(json.dumps(manifest))
    return folder / "site"


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_an_older_site_is_built_again_with_its_lessons_and_added_files(run, tmp_path, release):
    site = site_of_0_1(tmp_path, release)
    assert "is being built again" in run()
    lessons = ["why_not_add", "will_i_find_a_one", "start_here"]
    assert run.built == [(lessons, ["A3_will_i_find_a_one.ipynb", "dice.ipynb", "rolls.csv"])]
    contents = gather(*built_from(site))
    titles = [one["title"].split()[0] for one in contents.entries]
    assert titles == ["Why", "Old", "Start", "K-9", "DIG", "Your", "Old"]
    assert list(contents.data) == ["rolls.csv"]
    assert "is being built again" not in run()


def test_an_older_site_with_the_whole_course_gets_the_new_order(tmp_path):
    (tmp_path / "pawlab-site.json").write_text(json.dumps(recorded("pawlab-site.json")))
    (tmp_path / "files").mkdir()
    assert built_from(tmp_path)[0] is None


@pytest.mark.parametrize("words", ["no network", "dice.ipynb"])
def test_an_older_site_that_cannot_be_built_is_kept_and_not_served(run, tmp_path, words):
    site = site_of_0_1(tmp_path)
    if words == "dice.ipynb":
        (site / "files" / words).unlink()
    before = {path: path.read_bytes() for path in site.rglob("*.*")}
    offline = mock.patch.object(
        downloads, "find_node", side_effect=PawlabError("There is no network.")
    )
    with offline, mock.patch.object(command, "build_site", build.build_site):
        said = run()
    assert run.code == 1 and "cannot open until its site is built again" in said and words in said
    assert "Learners:" not in said
    assert {path: path.read_bytes() for path in site.rglob("*.*")} == before
