"""What release 0.1 left in a browser. Only the last two tests start Python."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from pawlab.workbook.importers.named_learners import folder_of
from pawlab.workbook.learners import Learner
from tests.browser.front_page import Front
from tests.browser.pages import card
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.test_site import notice
from tests.released.samples import load_browser, recorded

LESSON, PLACED = "00_start_here.ipynb", "A1_start_here.ipynb"
MIA, IVY = "mia-fed6b8ea0d", "ivy-8dd28424b6"
DUMP = {
    one["name"]: one["stores"]["files"] for one in recorded("browser/databases.json")["databases"]
}
NOTEBOOKS, FILES = DUMP["JupyterLite Storage"], DUMP["pawlab files"]
OF_GUESTS = {key: model["content"] for key, model in NOTEBOOKS.items() if "content" in model}
[OF_IVY] = [model["away"]["content"] for model in NOTEBOOKS.values() if "away" in model]
REMOVE = """async ([scripts, paths]) => {
    const database = await (await import(`./${scripts}/database.js`)).openFiles();
    await database.write(new Map(paths.map(path => [path, null])));
}"""


@pytest.fixture
def context(browser, host):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        context.set_default_timeout(60_000)
        load_browser(context, host.plain_url)
        yield context


def without(context, host, *beginnings):
    page = context.new_page()
    page.goto(f"{host.plain_url}pawlab-site.json")
    [scripts] = host.folder.glob("pawlab-*/")
    page.evaluate(REMOVE, [scripts.name, [path for path in FILES if path.startswith(beginnings)]])
    return Front(context, host.plain_url)


def sources(content):
    return ["".join(cell["source"]) for cell in content["cells"]]


def test_the_page_makes_the_same_id_of_a_name_as_python(context, host):
    names = [
        "Mia",
        " Zoë  B",
        "O'Neil",
        "\"Al\" 'x' \\",
        "Işıl İ",
        "ΟΔΟΣ ᾼ",
        "Straẞe",
        "李 🐶" * 20,
    ]
    names += ["ｍｉａ", "_a-b_", "w" * 41, "x" * 59, "ꭰᎠ"]
    labels = [Learner(name, code) for name in names for code in ("", "9 b", name)]
    folders = Front(context, host.plain_url).page.evaluate(
        "async all => all.map((await import('site/old_folders.js')).folderOf)",
        [label._asdict() for label in labels],
    )
    assert folders == list(map(folder_of, labels))


def test_the_only_guest_gets_the_notebooks_and_a_member_gets_theirs(context, host):
    front = without(context, host, "pawlab-arrivals")
    expect(front.greeting).to_have_text("Hello, Mia!")
    assert front.notebooks_of(MIA) == {
        PLACED if path == LESSON else path: content for path, content in OF_GUESTS.items()
    }
    assert front.notebooks_of(IVY) == {LESSON: OF_IVY}
    assert front.notebooks_of("") == {}
    # Members and guests wrote their files in one folder.
    expect(front.strays).to_contain_text("It has the file “notes.txt”.")


def test_the_only_learner_gets_the_files_and_games_too(context, host):
    front = without(context, host, "pawlab-arrivals", "pawlab-work/members", f"pawlab-work/{IVY}")
    notes, game = json.loads(front.download())["files"]
    assert notes["path"] == "notes.txt"
    stored, saved = (
        json.loads(it) for it in (front.stored()[game["path"]], FILES[game["path"]]["bytes"])
    )
    saved["autosave"] |= {"learner": MIA, "is_named": True}
    assert stored == saved


def test_an_id_that_a_namesake_shares_stays_out_of_a_download(context, host):
    front = without(context, host, "pawlab-arrivals")
    work, seat = json.loads(front.download()), front.seat
    assert {one["learner"] for one in [work, *work["lessons"]]} == {""}
    front.load(work)
    assert front.seat == seat
    front.load(work | {"lessons": [one | {"id": "another Mia's"} for one in work["lessons"]]})
    assert front.seat[1:] == seat


def test_guests_who_shared_say_whose_the_notebooks_are(context, host):
    front = Front(context, host.plain_url)
    expect(front.greeting).to_have_text("Hello, Tom!")
    expect(front.row("A3:").get_by_role("link")).to_have_text("Continue")
    expect(front.strays).to_contain_text("code in “00_start_here (old copy 1).ipynb”, “A1")
    work = json.loads(front.download())
    assert work["notebooks"] == work["files"] == []
    before = front.stored()
    assert Front(context, host.plain_url).stored() == before
    with context.new_page() as page:
        page.goto(f"{host.plain_url}notebooks/index.html?path={LESSON}")
        expect(page.locator(".pawlab-notice", has_text="may be yours")).to_be_visible()
    front.press("Not mine")
    expect(front.strays).to_be_hidden()
    front.press("Undo")
    expect(front.strays).to_be_visible()
    front.press("I am not Tom")
    expect(front.strays).to_be_hidden()
    expect(front.page.locator("#who button")).to_have_text(["I am Tom", "I am Mia"])

    front.press("I am Mia")
    front.press("It is mine")
    assert front.download("Download: notes.txt").decode() == FILES["notes.txt"]["bytes"]
    front.page.get_by_role("link", name="Continue: A1").click()
    lesson = SiteNotebook.of(front.page)
    expect(card(lesson.page, "Hello, Mia!")).to_be_visible()
    shown = lesson.page.evaluate("jupyterapp.shell.currentWidget.context.model.toJSON()")
    assert sources(shown) == sources(OF_GUESTS[LESSON])
    question = lesson.scroll_to("cards_on_the_table")
    expect(question.locator(".pawlab-badge")).to_have_attribute("data-tone", "good")
    assert lesson.python("print(open('notes.txt').read())") == FILES["notes.txt"]["bytes"].strip()
    stored = Front(context, host.plain_url).stored()
    assert [path for path in stored if "members/member" in path] == [
        f"pawlab-work/members/member-{IVY}.json"
    ]
    assert not any("arrivals" in path for path in stored)


def test_an_old_link_opens_her_copy_and_the_new_edition_gets_her_code(context, host):
    front = without(context, host, "pawlab-arrivals")
    expect(front.row("A1:")).to_contain_text("Your teacher has changed this.")
    page = context.new_page()
    page.goto(f"{host.plain_url}notebooks/index.html?path={LESSON}")
    expect(notice(page, "has changed")).to_be_visible()
    assert page.url.endswith(PLACED)
    # Before Python has started, so her code is in no workbook yet.
    with page.expect_event("load"):
        notice(page, "has changed").get_by_role("button", name="Get the new one").click()
    lesson = SiteNotebook.of(page)
    expect(page.get_by_role("heading", name="A1: Start here")).to_be_visible()
    question = lesson.scroll_to("cards_on_the_table")
    expect(question).to_contain_text("Mia's second edit")
    expect(question.locator(".pawlab-badge")).to_have_attribute("data-tone", "good")
    lesson.save_by_itself()
    stored = front.stored()
    assert "Ivy's edit" not in stored[PLACED] and LESSON not in stored
    assert "Mia's second edit" in stored["A1_start_here (old copy 1).ipynb"]

    front.press("Reset: A1")
    with page.expect_event("load"):
        front.press("Yes")
    lesson.wait_for_kernel()
    expect(lesson.scroll_to("cards_on_the_table")).not_to_contain_text("Mia's second edit")
