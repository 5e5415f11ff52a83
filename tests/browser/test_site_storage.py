"""Storage that is full, kept apart in a frame, or not promised. Only the first test has Python."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.front_page import Front
from tests.browser.pages import serious_faults
from tests.browser.servers import SHELL, profile
from tests.browser.sites import Host, SiteNotebook
from tests.browser.steps import Steps
from tests.browser.test_site import LESSON, answer, notice, run_cell
from tests.browser.test_site_front import OF_ZOE, files_of

pytestmark = pytest.mark.in_steps

MEGABYTE = 1_000_000
FILL_CACHE = """async ([name, size]) => {
    window.held = await caches.open(name);
    await held.put("filler", new Response(new Uint8Array(size)));
}"""
UNSAVED = """text => [...window.unsaved?.values() ?? []]
    .some(record => record && new TextDecoder().decode(record.bytes).includes(text))"""
LISTEN = "window.heard = []; addEventListener('message', ({data}) => heard.push(data))"
ACROSS = "Take my work to its own tab"


@pytest.fixture
def context(browser, tmp_path):
    # This undoes Playwright's own list, by which a frame shares its site's storage.
    with profile(browser, tmp_path / "profile", SHELL, ["--disable-features="]) as context:
        context.set_default_timeout(60_000)
        yield context


@pytest.fixture
def no_python(built_site):
    with Host(built_site) as host:
        host.broken.add("python/*")
        yield host


@pytest.fixture
def framing(context, tmp_path):
    """Opens a school's platform at localhost, and returns its page and the frame in it."""

    def framing(url, attributes=""):
        frame = f'<iframe src="{url}" width="1000" height="700" {attributes}></iframe>'
        (tmp_path / "index.html").write_text(f"<script>{LISTEN}</script>{frame}")
        page = context.new_page()
        page.goto(f"{platform.url}?{len(context.pages)}")
        return page, page.frames[1]

    with Host(tmp_path, max_age=0) as platform:
        yield framing


def downloaded(page, button):
    with page.expect_download() as downloading:
        button.click()
    return json.loads(downloading.value.path().read_bytes())


def load(frame, work):
    frame.wait_for_selector("body[data-pawlab=ready]")
    file = {"name": "a.pawlab.json", "mimeType": "text/plain", "buffer": json.dumps(work).encode()}
    frame.locator("#file").set_input_files(file)
    expect(frame.locator("#said")).to_contain_text("is loaded")


def test_a_lesson_goes_on_in_full_storage_and_all_is_stored_once_there_is_room(context, host):
    front = Front(context, host.url)
    browser, origin = context.new_cdp_session(front.page), urljoin(host.url, "/")[:-1]

    def allow(size):
        browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})

    allow(1)
    lesson = SiteNotebook(context, host.url, LESSON)
    page, steps = lesson.page, Steps(lesson)
    page.evaluate(
        "addEventListener('pawlab-folder', ({detail}) => window.unsaved = detail.unsaved)"
    )
    steps.give_name("Mia")
    steps.button("Whole notebook").click()
    lesson.type("# Typed with no room", 2)
    question = run_cell(lesson, "cards_on_the_table")
    answer(question, "5 x 7")
    page.wait_for_function(UNSAVED, arg="5 x 7")
    page.keyboard.press("Control+s")
    expect(page.locator(".pawlab-notice")).to_contain_text(["not being saved"])
    assert page.locator(".pawlab-notice, .jp-Dialog").count() == 1
    assert front.stored() == {}
    work = downloaded(page, notice(page, "not being saved").get_by_role("button"))
    assert work["name"] == "Mia" and "5 x 7" in json.dumps(work["lessons"])
    assert "# Typed with no room" in json.dumps(work["notebooks"])

    allow(3 * MEGABYTE)
    expect(page.locator(".pawlab-notice")).to_have_count(0)
    stored = front.stored()
    assert "# Typed with no room" in stored[LESSON] and "5 x 7" in "".join(stored.values())

    # Only what has changed since a download is at risk, and a hand-in file is one too.
    advice = front.page.locator("#advice")
    expect(front.greeting).to_have_text("Hello, Mia!")
    expect(advice).to_be_empty()
    answer(question, "4 x 9")
    expect(question.locator(".pawlab-badge")).to_have_attribute("data-tone", "good")
    expect(advice).to_contain_text("might delete it")
    hand_in = run_cell(lesson, "hand_in(").get_by_role("button", name="Download for my teacher")
    downloaded(page, hand_in)
    expect(advice).to_be_empty()

    # The site's own copy gives way, with no word to the learner.
    allow(12 * MEGABYTE)
    front.page.evaluate(FILL_CACHE, ["another site's", 1])
    front.page.evaluate(FILL_CACHE, ["pawlab site - old", 9 * MEGABYTE])
    page.evaluate(
        "addEventListener('pawlab-folder', ({detail}) => window.hasFailed ||= detail.isFailing)"
    )
    lesson.python(
        f"import os, pathlib; pathlib.Path('big').write_bytes(os.urandom({5 * MEGABYTE}))"
    )
    expect(front.others).to_contain_text("big")
    names = front.page.evaluate("caches.keys()")
    assert "another site's" in names and "pawlab site - old" not in names
    assert page.evaluate("hasFailed") is False


def test_work_that_is_only_here_is_mentioned_until_it_is_in_a_file_or_a_class(context, no_python):
    front = Front(context, no_python.plain_url)
    advice = front.page.locator("#advice")
    front.load(OF_ZOE)
    expect(advice).to_be_empty()
    front.store({"pawlab-files/z/new.txt": b"1"})
    expect(advice).to_contain_text("might delete it")

    page = context.new_page()
    page.goto(f"{no_python.plain_url}notebooks/index.html?path={LESSON}")
    reminder = page.locator("#top-panel .pawlab-at-risk")
    expect(reminder).to_contain_text("might delete it")
    assert serious_faults(page, ".pawlab-at-risk") == []
    work = downloaded(page, reminder.get_by_role("button", name="Download it"))
    assert "new.txt" in [file["path"] for file in work["files"]]
    expect(reminder).to_be_empty()
    expect(advice).to_be_empty()

    front.store({"pawlab-files/z/newer.txt": b"2"})
    expect(advice).to_contain_text("might delete it")
    front.store(files_of({"members/member-z": {"id": "z"}}))
    expect(advice).to_be_empty()
    tell = """state => new BroadcastChannel(`pawlab class - ${location.pathname}`)
        .postMessage(JSON.stringify({state}))"""
    front.page.evaluate(tell, "unsent")
    expect(advice).to_contain_text("might delete it")
    front.download("Download it")
    expect(advice).to_be_empty()


def test_a_frame_on_another_site_says_so_and_hands_its_work_only_to_its_own_tab(
    context, no_python, framing
):
    url = no_python.plain_url
    _, same_site = framing(no_python.url)
    same_site.wait_for_selector("body[data-pawlab=ready]")
    expect(same_site.locator("#advice")).to_be_empty()

    # With no pop-ups, a download is the way.
    page, frame = framing(url, 'sandbox="allow-scripts allow-same-origin allow-downloads"')
    load(frame, OF_ZOE)
    frame.get_by_role("button", name=ACROSS).click()
    work = downloaded(page, frame.get_by_role("button", name="Download my work"))
    assert work["name"] == OF_ZOE["name"]

    # The platform opens the tab itself, and is neither answered nor believed.
    with page.expect_popup() as opening:
        page.evaluate("url => { window.tab = open(`${url}#from-a-frame`) }", url)
    tab = opening.value
    tab.wait_for_url(url)
    tab.evaluate(LISTEN)
    page.evaluate("text => tab.postMessage({file: new File([text], 'a')}, '*')", json.dumps(work))
    tab.wait_for_function("heard.length")
    front = Front(context, url)
    assert front.stored() == {} and page.evaluate("heard") == []

    page, frame = framing(f"{url}notebooks/index.html?path={LESSON}")
    frame.wait_for_function("window.jupyterapp?.shell.currentWidget?.context.isReady")
    frame.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.cells[0].setSource('Framed')")
    with page.expect_popup() as opening:
        notice(frame, "kept apart").get_by_role("button", name=ACROSS).click()
    expect(notice(frame, "is in the new tab")).to_be_visible()
    opening.value.wait_for_url(f"**/index.html?path={LESSON}")
    expect(front.greeting).to_have_text(f"Hello, {OF_ZOE['name']}!")
    assert "Framed" in front.stored()[LESSON]
    assert page.evaluate("heard") == []
