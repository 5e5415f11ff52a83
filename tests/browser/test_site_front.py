"""The site's front page, and moving work between browsers. Only the last two tests start Python."""

import base64
import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pawlab.workbook.documents import encode
from tests.browser.front_page import Front
from tests.browser.pages import card, serious_faults
from tests.browser.sites import SiteNotebook, original_of
from tests.widgets.progress import learners

VERSION_1 = Path(__file__).with_name("version_1") / "all-work.pawlab.json"
WORK = json.loads(VERSION_1.read_bytes())
OF_ZOE = WORK | {"learner": "z"}
HAND_IN = WORK["lessons"][0]
LESSON = "A3_will_i_find_a_one.ipynb"
OLD_COPY = "A3_will_i_find_a_one (old copy 1).ipynb"
TITLE = "A3: Will I find a 1?"
MARKUP = "<img src=x onerror=alert(1)>"
SOURCES = "window.jupyterapp?.shell.currentWidget?.content.model?.toString() ?? ''"


def workbook(id, name, *summaries, behind=()):
    """Of lessons 0, 1, ..., with the learner in the seat. Only the label has the right name."""
    documents = {f"learners/learner-{id}": {"id": id, "name": name, "class_code": ""}}
    for lesson, (done, needed) in enumerate(summaries):
        place = f"{id}/lesson-{lesson}/try-1"
        start = {"name": "Typo", "class_code": "", "lesson": lesson, "id": f"{id}'s", "seed": 1}
        documents[f"{place}/start"] = start
        documents[f"{place}/summary"] = {"done": done, "needed": needed, "seed": 1}
    return files_of(documents | {"names/seat-browser": {"learners": [id, *behind]}})


def files_of(documents):
    return {f"pawlab-work/{key}.json": encode(fields) for key, fields in documents.items()}


def autosave(learner):
    note = {"learner": learner, "is_named": True}
    return {f"pawlab-autosaves/autosave-{learner}.json": json.dumps({"autosave": note}).encode()}


def with_code(code, path=LESSON, **cell):
    cells = [{"cell_type": "code", "source": code, "execution_count": 1} | cell]
    return OF_ZOE | {"notebooks": [{"path": path, "content": {"cells": cells, "metadata": {}}}]}


def with_file(path, data=b"x"):
    file = {"path": path, "changed": 0, "base64": base64.b64encode(data).decode()}
    return WORK | {"files": [file]}


def with_document(key, fields):
    return HAND_IN | {"tries": [HAND_IN["tries"][0] | {key: fields}]}


@pytest.fixture
def front(context, host):
    return Front(context, host.plain_url)


def test_a_first_visit_lists_everything_and_starts_by_keyboard(context, host, built_site):
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    page = Front(context, host.plain_url).page
    listed = json.loads((built_site / "pawlab-site.json").read_bytes())["notebooks"]
    for kind, where in {"lesson": "#lessons h3", "own": "#own h3", "game": ".game strong"}.items():
        expect(page.locator(where)).to_contain_text(
            [n["title"] for n in listed if n["kind"] == kind]
        )
    expect(page.get_by_text("Your work lives in this browser only.")).to_be_in_viewport()
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    assert all(url.startswith(host.plain_url) for url in requests)
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Start A1: Start here")
    assert page.locator(":focus").get_attribute("href").endswith("?path=A1_start_here.ipynb")


def test_it_follows_the_current_learner_and_keeps_the_focus(front):
    page = front.page
    front.row(TITLE).get_by_role("link").focus()
    front.store(workbook("t", "Tom", (1, 4), (6, 6)) | workbook("m", MARKUP, (4, 4), (2, 6)))
    expect(page.locator("h1")).to_have_text(f"Hello, {MARKUP}!")
    expect(front.row("A1:")).to_contain_text("All 4 done")
    expect(front.row(TITLE)).to_contain_text("2 of 6 done")
    expect(page.locator("#next")).to_have_text(f"Continue {TITLE}")
    expect(page.get_by_role("link", name=f"Continue: {TITLE}")).to_be_focused()
    # Someone else of the very same name.
    front.store(workbook("t", MARKUP, (1, 4), (6, 6)))
    expect(page.locator("#next")).to_contain_text("Start A4")


def test_the_next_learner_sits_down_and_the_last_can_come_back(front):
    front.store(workbook("m", "Mia", (2, 4)) | {"pawlab-files/m/notes.txt": b"Mine"})
    front.page.get_by_role("button", name="I am not Mia").dblclick(delay=100)
    expect(front.greeting).to_have_text("Dogs, cards and chance")
    expect(front.row("A1:")).to_contain_text("Not started")
    expect(front.others).to_be_hidden()
    front.press("Download a backup")
    expect(front.said).to_have_text("You have no work in this browser yet.")
    front.press("I am Mia")
    expect(front.row("A1:")).to_contain_text("2 of 4 done")
    assert front.download("Download: notes.txt") == b"Mine"


def test_a_busy_page_fits_a_phone_and_passes_axe(front):
    front.store(workbook("z", "W" * 60, (4, 4), (2, 6)) | {f"pawlab-files/z/{MARKUP * 3}": b""})
    front.load(with_code("1") | {"lessons": []})
    front.load(with_file(MARKUP * 3) | {"name": "", "lessons": []})
    expect(front.others).to_contain_text(MARKUP)
    expect(front.strays).to_contain_text(MARKUP)
    assert not Axe().run(front.page).response["violations"]
    front.page.set_viewport_size({"width": 390, "height": 800})
    assert front.page.evaluate("document.documentElement.scrollWidth") == 390
    front.press("Get the new one")
    assert not Axe().run(front.page).response["violations"]


def test_it_says_when_nothing_can_be_stored(context, host):
    context.add_init_script("indexedDB.open = () => { throw new DOMException('No.') }")
    front = Front(context, host.url)
    expect(front.page.get_by_role("alert")).to_contain_text("nothing that you do here will be")
    expect(front.row(TITLE).get_by_role("link")).to_have_text("Start")


def test_version_1_loads_whole_and_a_second_time_changes_nothing(front):
    assert front.load(VERSION_1) == "Zoë's work is loaded: 1 lesson."
    expect(front.page.locator("h1")).to_have_text("Hello, Zoë!")
    expect(front.row(TITLE)).to_contain_text("2 of 6 done")
    before = front.stored()
    front.load(b"\xef\xbb\xbf" + json.dumps(WORK, indent=2).replace("\n", "\r\n").encode())
    assert front.stored() == before
    again = json.loads(front.download())
    del again["notebooks"][0]["content"]["metadata"]["pawlab_site"]["loaded"]
    [learner] = front.seat
    assert {one.pop("learner") for one in [again, *again["lessons"]]} == {learner}
    assert again == WORK | {"notebooks": [WORK["notebooks"][0] | {"path": LESSON}]}
    assert str(2**70 + 1) in str(again["lessons"])
    assert front.download("Download: notes.txt") == b"Nine is lucky."


def test_a_download_holds_nothing_of_another_learner(front):
    front.load(with_code("tom_typed") | {"learner": "tom", "name": "Mia"})
    front.store(workbook("tom", "Mia", (1, 4)) | autosave("tom") | {"pawlab-files/tom/a": b"tom"})
    mia = "0123456789abcdef"
    front.store(workbook(mia, "Mia", (2, 4), behind=["tom"]) | autosave(mia) | autosave(""))
    front.store({f"pawlab-files/{mia}/b": b"", f"pawlab-files/{mia}/Mia.pawlab.json": b""})
    front.load(with_code("", "x.ipynb", outputs=[{"text": "tom"}]) | {"learner": mia})
    data = front.download()
    assert b"tom" not in data
    work = json.loads(data)
    assert [lesson["lesson"] for lesson in work["lessons"]] == [0, 1]
    assert {(one["learner"], one["name"]) for one in [work, *work["lessons"]]} == {(mia, "Mia")}
    paths = [one["path"] for one in work["notebooks"] + work["files"]]
    assert paths == ["x.ipynb", "b", "notes.txt", f"pawlab-autosaves/autosave-{mia}.json"]


def test_a_file_with_no_id_joins_nobody_of_its_name(front):
    front.store(workbook("z", "Zoë", (2, 4)))
    front.load(WORK)
    front.load(WORK | {"lessons": [HAND_IN | {"id": "another Zoë's"}]})
    assert len(front.seat) == 3 and front.seat[2] == "z"
    expect(front.row("A1:")).to_contain_text("Not started")


def test_a_file_with_no_name_is_nobodys_until_it_is_claimed(front):
    front.store(workbook("m", "Mia"))
    said = front.load(with_code("found") | {"name": "", "class_code": ""})
    assert "The next lesson that you open will ask whether it is yours." in said
    assert front.seat == ["m"] and front.document("claims/claim-m_z")["state"] == "offered"
    expect(front.row(TITLE)).to_have_text(f"{TITLE}Not startedStart")
    expect(front.others).to_be_hidden()

    # As the lesson's card would. Her own notebook stays where it is.
    front.load(with_code("my_own") | {"learner": "m", "lessons": [], "files": []})
    claim = {"owner": "m", "source": "z", "state": "theirs"}
    front.store(files_of({"claims/claim-m_z": claim}))
    expect(front.others.locator("li")).to_contain_text([LESSON, "notes.txt"])
    notebooks = json.loads(front.download())["notebooks"]
    codes = {one["path"]: one["content"]["cells"][0]["source"] for one in notebooks}
    assert codes == {LESSON: "my_own", OLD_COPY: "found"}
    front.store(files_of({"claims/claim-m_z": claim | {"state": "declined"}}))
    expect(front.others).to_be_hidden()

    front.store(files_of({"claims/claim-m_z": claim}))
    front.page.route("**/notebooks/**", lambda route: route.fulfill(status=204))
    with front.page.expect_request("**/*(old%20copy%201).ipynb"):
        front.press(f"Open: {LESSON}")
    stored = front.stored()
    assert "my_own" in stored[LESSON] and "found" in stored[OLD_COPY]


def test_a_file_neither_unlocks_a_member_nor_signs_one_out(front):
    member = files_of({"members/member-z": {"id": "z"}})
    front.store(workbook("z", "Zoë") | member | workbook("m", "Mia", behind=["z"]))
    before = front.stored()
    assert "opens only with their personal code" in front.load(OF_ZOE | {"name": "Mia"})
    assert front.stored() == before
    front.store(workbook("z", "Zoë", behind=["m"]))
    assert "will ask whether it is yours" in front.load(HAND_IN | {"learner": "m"})
    assert front.seat == ["z", "m"] and front.document("claims/claim-z_m")["state"] == "offered"


def test_loading_keeps_the_code_and_files_of_both_sides(front, built_site):
    front.load(with_code("first") | {"files": with_file("notes.txt", b"here")["files"]})
    for work in (with_code("second"), with_code("second"), with_code("first")):
        front.load(work)
    untouched = original_of(built_site, LESSON)
    front.load(OF_ZOE | {"notebooks": [{"path": LESSON, "content": untouched}]})
    own = {path.removeprefix("pawlab-files/z/"): text for path, text in front.stored().items()}
    stored = {path: text for path, text in own.items() if not path.startswith("pawlab-")}
    assert "second" in stored.pop(LESSON) and "first" in stored.pop(OLD_COPY)
    assert stored == {"notes.txt": "here", "notes (loaded copy 1).txt": "Nine is lucky."}


def test_a_bad_file_is_refused_in_a_sentence_and_changes_nothing(front, tmp_path):
    with (huge := tmp_path / "film.mp4").open("wb") as file:
        file.truncate(60_000_000)
    start = HAND_IN["tries"][0]["start"]
    paths = ["../x", "/x", "a//b", "pawlab-work/names/x.json", "pawlab-arrivals", "a\0"]
    cases = {
        "is too big": [huge],
        "is from a newer pawlab": [WORK | {"version": 2}, HAND_IN | {"version": 2}],
        "is not pawlab work": [{"cells": []}, b"null", encode(start)],
        "is damaged": [
            VERSION_1.read_bytes()[:-200],
            b"",
            WORK | {"name": "x" * 61},
            WORK | {"learner": "../x"},
            WORK | {"files": [{"path": "x", "changed": 0, "base64": "?"}]},
            with_code("1", "../x.ipynb"),
            with_document("../../start", start),
            with_document("answer-x", {"seed": 1}),
            with_document("start", start | {"deep": json.loads("[" * 99 + "]" * 99)}),
            *map(with_file, paths),
        ],
    }
    for words, works in cases.items():
        for work in works:
            assert words in front.load(work), work
    assert front.stored() == {}


def test_an_older_copy_offers_the_new_one_and_stays_on_the_page(front):
    front.load(with_code("my_code"))
    expect(front.row(TITLE)).to_contain_text("Your teacher has changed this.")
    front.press("Get the new one")
    expect(front.page.get_by_role("dialog")).to_contain_text("Your answers and games stay.")
    front.page.keyboard.press("Enter")
    assert LESSON in front.stored()
    front.press(f"Get the new one: {TITLE}")
    front.press("Yes, get the new one")
    expect(front.row(TITLE).get_by_role("link")).to_be_focused()
    expect(front.row(TITLE)).to_have_text(f"{TITLE}2 of 6 doneContinue")
    link = front.page.get_by_role("link", name=f"Open: {OLD_COPY}")
    assert link.get_attribute("href").endswith("(old%20copy%201).ipynb")
    assert json.loads(front.download(f"Download: {OLD_COPY}"))["cells"][0]["source"] == "my_code"


def test_copies_under_a_lessons_earlier_place_are_moved_and_none_is_lost(front):
    front.load(with_code("newer"))
    front.load(with_code("her_own", "my_will_i_find_a_one.ipynb"))
    front.page.evaluate(
        """async ([path, content]) => {
            const {modelOf, withNotebooks} = await import("site/notebooks.js");
            await withNotebooks("z", store => store.put(modelOf(path, content), path));
        }""",
        ["01_will_i_find_a_one.ipynb", with_code("older")["notebooks"][0]["content"]],
    )
    notebooks = json.loads(front.download())["notebooks"]
    codes = {one["path"]: one["content"]["cells"][0]["source"] for one in notebooks}
    assert codes == {LESSON: "newer", OLD_COPY: "older", "my_will_i_find_a_one.ipynb": "her_own"}


def test_a_moved_copy_is_not_taken_for_one_that_the_learner_made(front):
    work = with_code("mine", earlier := "01_will_i_find_a_one.ipynb")
    work["notebooks"][0]["content"]["metadata"]["pawlab_code"] = {"file": earlier}
    front.load(work)
    assert front.notebooks_of("z")[LESSON]["metadata"]["pawlab_code"] == {"file": LESSON}


def test_work_is_loaded_and_reset_under_a_lesson_that_is_open(front, context, host):
    begun = HAND_IN | {"tries": [{"start": HAND_IN["tries"][0]["start"]}]}
    front.load(OF_ZOE | {"name": "zoë", "lessons": [begun], "notebooks": []})
    lesson = SiteNotebook(context, host.plain_url, LESSON)
    page = lesson.page
    expect(card(page, "Hello, zoë!")).to_contain_text("in this browser only")
    lesson.python("pawlab.check('first_card_is_one', '4')")
    lesson.type("written_here = 1", 2)
    lesson.save_by_itself()
    expect(front.page.locator("h1")).to_have_text("Hello, zoë!")

    with page.expect_event("load"):
        assert "Old copies" in front.load(OF_ZOE)
    lesson.wait_for_kernel()
    assert "my own code" in page.evaluate(SOURCES)
    assert (
        lesson.history() == HAND_IN["tries"][0]["table-9712e348a2-1"]["games"][0]["save"]["moves"]
    )
    [merged] = json.loads(front.download())["lessons"]
    attempts = merged["tries"][0]["answer-first_card_is_one"]["attempts"]
    assert [attempt["answer"] for attempt in attempts] == ["1/36", "1 in 9", "4"]
    assert "written_here" in front.stored()[OLD_COPY]

    lesson.save_by_itself()
    front.row(TITLE).get_by_role("button").click()
    with page.expect_event("load"):
        front.press("Yes")
    page.wait_for_function(f"({SOURCES}).includes('new_cards')")
    assert "my own code" in front.stored()[OLD_COPY.replace("1)", "2)")]


def test_progress_is_one_click_away_and_its_opponent_another(front):
    page, shown = front.page, front.page.locator(".pawlab-own-games")
    page.get_by_role("link", name="Your progress How").click()
    notebook = SiteNotebook.of(page)
    expect(shown).to_contain_text("No games to show yet")
    games = "for seed in range(6): play_freely(remembering(2), seed=seed, ranks=6)"
    notebook.python(Path(learners.__file__).read_text("utf-8") + games)
    page.mouse.move(0, 0)
    shown.hover()
    expect(shown.get_by_role("img")).to_have_count(3)
    assert serious_faults(page, ".pawlab-own-games") == []
    shown.get_by_role("button", name="Play the bot with 2 slots").click()
    board = notebook.board()
    board.click(board.target("die"))
    shown.get_by_role("button", name="Back to my progress").last.click()
    expect(shown.get_by_role("button", name="Continue your game")).to_be_in_viewport()
