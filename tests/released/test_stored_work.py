"""All that the release at edd79cd stored opens whole. `edd79cd/README.md` says what is there."""

import csv
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import pawlab
from pawlab.cli import main
from pawlab.games.capers.solver import solutions
from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.teacher.site.kernel import BrowserStore
from pawlab.teacher.site.replacing import replacing
from pawlab.workbook.syncing import transport
from tests.live_class import RunningClass, small_site
from tests.released import samples, stored_work
from tests.released.samples import SAMPLES, recorded
from tests.released.stored_work import everything_seen, game_seen, lesson_seen
from tests.widgets.cards.conftest import CardPage, new_kernel
from tests.widgets.cards.test_live_class import in_a_kernel, says, until
from tests.widgets.conftest import Page, autosaves  # noqa: F401 - a fixture.

NAMELESS = "It has no name on it."
SEEN = recorded("seen.json")
# A row's other columns are advice in words, which may improve.
MARK = "learner class_code lesson question result attempts hints misconception solution_seen"


@pytest.fixture(autouse=True)
def work(as_a_new_notebook, tmp_path, monkeypatch):
    def unreachable(url, body):
        raise ConnectionError

    monkeypatch.setattr(CONNECTION, "_loop", None)
    monkeypatch.setattr(transport, "_post", unreachable)
    return samples.copy("workbook", tmp_path / "pawlab-work")


@pytest.fixture
def running(work, tmp_path, monkeypatch):
    """The sample class, which answers at the link that its members have stored."""

    def post(url, body):
        response = running.request(urlsplit(url).path[1:], body.encode())
        return response.status, response.body.decode()

    monkeypatch.setattr(transport, "_post", post)
    with RunningClass(samples.restore_class(small_site(tmp_path / "class"))) as running:
        yield running


def come_back(*arguments):
    new_kernel()
    NOTEBOOK.use_store(BrowserStore(Path("pawlab-work").absolute()))
    return pawlab.start(*arguments)


def marks(data):
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    return sorted(tuple(row[column] for column in MARK.split()) for row in rows)


def marked(folder):
    main(["mark", str(folder), "-o", "marks.csv"])
    return marks(Path("marks.csv").read_bytes())


def class_marks(running):
    return marks(running.teacher("marks.csv").body)


def holds(now, then):
    """Whether nothing is lost or changed. Fields may be added."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(k in now and holds(now[k], then[k]) for k in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_kind_of_work_is_on_its_card_again():
    for _ in range(2):  # The second visit reads whatever the first one wrote.
        lesson = come_back(1, "Mia", "9B")
        screen = CardPage(lesson).screen
        assert (screen["notes"], [note["title"] for note in screen["about"]]) == ([], [NAMELESS])
        assert everything_seen(lesson) == SEEN["Mia 1"]


def test_a_second_try_a_teachers_lesson_and_a_seed_from_before_the_name_come_back():
    for _ in range(2):
        assert lesson_seen(come_back(2, "Mia", "9B")) == SEEN["Mia 2"]
        own_lesson = come_back("Two dice", "Mia", "9B")
        assert lesson_seen(own_lesson, stored_work.SEVEN) == SEEN["Mia Two dice"]
        assert lesson_seen(come_back(1, "Tom")) == SEEN["Tom 1"]


def test_a_copy_of_the_folder_opens_for_the_same_name():
    assert everything_seen(pawlab.start(1, "Mia", "9B")) == SEEN["Mia 1"]


def test_a_game_that_was_set_aside_can_be_continued():
    board = Page(stored_work.table(come_back(1, "Mia", "9B")))
    board.use("Continue: You")
    assert game_seen(board.board.game) == {"seed": "817999600/2", "moves": "roll / flip 0"}


def test_pasted_codes_are_pooled_again():
    come_back(1, "Mia", "9B")
    results = {one.name: list(one.values) for one in stored_work.pool(True, False, False)}
    assert (results["Zoe"], results["Raj"]) == ([True, True, False], [False, False, False])


def test_a_cell_has_the_luck_that_it_last_had():
    cells = "import pawlab, random; _ = pawlab.start(1, 'Mia', '9B')", "print(random.random())"
    script = (
        "import IPython; shell = IPython.InteractiveShell.instance()\n"
        f"for cell in {cells}: shell.run_cell(cell, cell_id=cell).raise_error()"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split()[-1] == SEEN["luck"]


def test_work_with_no_name_is_there_while_nobody_has_given_one(work):
    shutil.rmtree(work / "names")
    assert lesson_seen(come_back(4)) == SEEN["nameless 4"]


def test_the_names_that_were_typed_are_offered_but_not_a_signed_out_members():
    come_back(1, "Mia", "9B")
    buttons = CardPage(come_back(1)).press("I am not Mia").buttons
    assert "I am Tom" in buttons
    assert not [label for label in buttons if "Eva" in label]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("handed_in/*.json")), ids=lambda it: it.name)
def test_a_new_hand_in_holds_every_document_of_every_try(path):
    then = json.loads(path.read_bytes())
    come_back(then["lesson"], then["name"], then["class_code"])
    now = json.loads(pawlab.hand_in().save().read_bytes())
    assert now["damaged_files"] == 0
    assert holds(now["tries"], then["tries"])


def test_files_that_were_handed_in_get_the_same_marks():
    assert marked(SAMPLES / "handed_in") == marks((SAMPLES / "marks.csv").read_bytes())


def test_work_that_is_handed_in_again_is_still_one_learners_with_the_same_marks(tmp_path):
    folder = samples.copy("handed_in", tmp_path / "in")
    for number, who in enumerate([(1, "Mia", "9B"), (2, "Mia", "9B"), (1, "Tom")]):
        come_back(*who)
        pawlab.hand_in().save(folder / f"again-{number}.pawlab.json")
    assert marked(folder) == marks((SAMPLES / "marks.csv").read_bytes())


@pytest.mark.parametrize("play", ["play_capers", "play_dig"])
def test_an_autosave_is_offered_again(play, autosaves):  # noqa: F811
    samples.copy("autosaves", autosaves)
    board = Page(getattr(pawlab, play)(seed=3))
    board.use("Continue saved game")
    assert game_seen(board.board.game) == SEEN["autosaves"][play]


def test_every_autosave_is_a_save():
    games = [game_seen(pawlab.load_game(path)) for path in SAMPLES.glob("autosaves/*")]
    assert sorted(games, key=str) == sorted(SEEN["autosaves"].values(), key=str)


def test_a_member_is_still_signed_in_with_the_class_out_of_reach():
    assert lesson_seen(come_back(1), "first_card_is_one", "mias_share") == SEEN["Ben 1"]
    # Eva's result and his own. Rex was removed, and the teacher left Ava's out.
    assert sorted(stored_work.pool(False, True, False).values) == [False] * 2 + [True] * 4


def test_a_class_has_the_same_link_and_marks(running):
    assert running.code == recorded("workbook/members/invitation.json")["code"]
    assert class_marks(running) == marks((SAMPLES / "class_marks.csv").read_bytes())


@in_a_kernel
async def test_an_answer_that_was_waiting_reaches_the_class(running):
    before = class_marks(running)
    come_back(1)
    await until(lambda: class_marks(running) != before)
    [arrived] = set(class_marks(running)) - set(before)
    assert arrived[:6] == ("Ben K", "", "1", "first_card_is_one", "right", "1")
    assert len(class_marks(running)) == len(before)


@pytest.mark.parametrize("computer", ["the same", "another"])
@in_a_kernel
async def test_a_personal_code_opens_a_signed_out_members_work(computer, running, work):
    if computer == "another":
        shutil.rmtree(work)
    else:
        come_back(1, "Tom")
    welcome = CardPage(come_back(1))
    if computer == "the same":
        welcome.press("I am not Tom")
    typed = {"personal_code": SEEN["personal codes"]["Eva"], "class_code": running.link}
    await says(welcome.press("I have a personal code").press("Go on", **typed), "Hello, Eva!")
    assert lesson_seen(come_back(1)) == SEEN["Eva 1"]


def test_requests_of_protocol_1_get_the_same_replies(running):
    """But for what the server draws afresh, or reads from its clock."""

    def lasting(reply, *others):
        kept = {k: v for k, v in reply.items() if k not in ("run", "revision", "protocol", *others)}
        if "documents" in kept:
            kept["documents"] = {one["key"]: one["fields"] for one in reply["documents"]}
        return kept

    latest = {}
    for one in recorded("protocol_1.json"):
        request, then = one["request"], one["reply"]
        request |= latest.get((request.get("run"), request.get("revision")), {})
        response = running.request(one["path"], request)
        now = json.loads(response.body)
        drawn = ["personal_code"] if one["path"] == "class/join" else []
        assert response.status == one["status"]
        # Only the front page read these two, and the server gives that its scripts.
        then = {name: value for name, value in then.items() if name not in ("id", "folder")}
        assert now.keys() >= then.keys()
        assert holds(lasting(now), lasting(then, "message", *drawn)), (now, then)
        if "run" in then:
            latest[then["run"], then["revision"]] = {k: now[k] for k in ("run", "revision")}


def test_a_site_is_replaced_and_its_teachers_files_stay(tmp_path):
    (site := tmp_path / "site").mkdir()
    shutil.copyfile(SAMPLES / "pawlab-site.json", site / "pawlab-site.json")
    for name in [*recorded("pawlab-site.json")["entries"], "mine.txt"]:
        (site / name).touch()
    with replacing(site) as draft:
        draft.mkdir()
        (draft / "pawlab-site.json").write_text("new")
    assert sorted(path.name for path in site.iterdir()) == ["mine.txt", "pawlab-site.json"]


def test_a_solved_game_in_the_cache_gives_the_right_value(tmp_path, monkeypatch):
    monkeypatch.setenv("PAWLAB_CACHE", str(samples.copy("cache", tmp_path / "cache")))
    monkeypatch.setattr(solutions, "CACHED_FROM", 0)
    monkeypatch.setattr(solutions, "solution", solutions.solution.__wrapped__)
    assert pawlab.capers.expected_turns("optimal", ranks=3) == pytest.approx(2.356340836)
