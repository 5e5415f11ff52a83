"""A site on a school's own host, on one that fails, and with none."""

import os
import re
from contextlib import closing
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from pawlab.teacher.site.replacing import manifest_of
from tests.browser.front_page import Front
from tests.browser.nginx import NGINX, nginx
from tests.browser.servers import profile
from tests.browser.sites import DROP, STALL, Host, SiteNotebook
from tests.browser.test_site import LESSON, notice, play, sign_in
from tests.builds import previewing

GAME = "play_dig.ipynb"
EDITION = "import('site/site.js').then(({SITE}) => SITE.edition)"
OPEN_EACH = """async () => {
    const {SITE, fetchOriginal} = await import("site/site.js");
    const count = async ({path}) => (await fetchOriginal(path)).cells.length;
    return Promise.all(SITE.notebooks.map(count));
}"""
OF_LATER_PARTS = (
    "import openpyxl, numpy.fft; print(round(pawlab.capers.expected_turns('greedy'), 2))"
)
ALWAYS = 100


@pytest.fixture
def host(built_site):
    with Host(built_site) as host:
        yield host


def visit(context, host, path=LESSON):
    page = context.new_page()
    page.goto(f"{host.plain_url}notebooks/index.html?path={path}", wait_until="commit")
    return page


def start(game, code):
    game.type(code, 1)
    game.page.locator(".jp-CodeCell .cm-content").first.click()
    game.page.keyboard.press("Shift+Enter")


def wait_for_the_copy(page):
    page.wait_for_selector("body[data-copy=whole]", state="attached", timeout=120_000)


def test_debians_nginx_serves_it_as_installed(context, built_site, tmp_path):
    if NGINX is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no nginx: .ci/run fetches it")
    with nginx(built_site, tmp_path) as url:
        page = Front(context, url).page
        page.get_by_role("link", name="Start A1").click()
        lesson = SiteNotebook.of(page)
        sign_in(lesson, "Mia")
        assert lesson.python(OF_LATER_PARTS) == "9.33"
    statuses = {line.split()[8] for line in (tmp_path / "access.log").read_text().splitlines()}
    assert "200" in statuses and statuses <= {"200", "206", "304"}


@pytest.mark.in_steps
@pytest.mark.parametrize("path", [GAME, "B4_what_should_i_remember.ipynb"])
def test_a_start_needs_only_the_first_files(context, host, path):
    host.broken.add("python/later-*")
    faults = []
    context.on("console", lambda said: "to activate" in said.text and faults.append(said.text))
    page = SiteNotebook(context, host.plain_url, path).page
    expect(page.locator(".pawlab-board .pawlab-alive, .pawlab-card input").first).to_be_attached()
    assert faults == [] and page.locator(".pawlab-problem").count() == 0
    assert [name for name in host.sent if re.search(r"/\d+\.\w+\.js$", name)] == []
    assert sum(host.sent.values()) < 13e6
    if path == GAME:
        start(SiteNotebook.of(page), "import openpyxl")
        expect(notice(page, "The site's host answered 404 for python/later-")).to_be_visible()


def test_the_front_page_fetches_what_a_lesson_needs_first(context, host):
    first = set(manifest_of(host.folder)["first"])
    page = Front(context, host.plain_url).page
    for _ in range(600):
        if not first <= host.sent.copy().keys():
            page.wait_for_timeout(100)
    assert first <= host.sent.keys() and any(fnmatch(name, "python/wasm-*") for name in first)
    assert not any("later-" in name or "solved" in name for name in host.sent)


def test_the_rest_of_the_copy_waits_for_what_a_lesson_needs_first(context, host):
    first, rest = (set(manifest_of(host.folder)[part]) for part in ("first", "rest"))
    host.faults = {"python/first-*": [STALL]}
    page = Front(context, host.url).page
    while not first <= host.sent.copy().keys():
        page.wait_for_timeout(100)
    page.wait_for_timeout(2000)
    assert rest & host.sent.copy().keys() <= {"app.json"}  # The browser asks for that itself.


def test_whatever_fails_once_is_fetched_again(context, host):
    host.faults = {
        "python/wasm-*": [DROP],
        "python/first-*": [503],
        "lessons/*": [503, DROP],
        "*/bundle.js": [DROP],
        "*/schemas/all.json": [503],
        "python/later-*": [DROP, 503],
    }
    page = visit(context, host, GAME)
    game = SiteNotebook.of(page)
    play(game, game.board(), "fetch", clicks=1)
    assert game.python(OF_LATER_PARTS) == "9.33"
    assert not any(host.faults.values())
    assert page.locator(".pawlab-problem, #pawlab-trouble, .jp-Dialog").count() == 0


def test_what_goes_on_failing_is_named_with_one_button(context, host):
    def says(page, words):
        trouble = page.locator(".pawlab-problem, #pawlab-trouble")
        expect(trouble).to_contain_text(words)
        assert trouble.get_by_role("button").count() == 1
        return trouble.get_by_role("button")

    host.faults = {"python/wasm-*": [DROP] * ALWAYS}
    says(page := visit(context, host, "no_such_lesson.ipynb"), "no lesson of that name")
    page.close()
    host.broken = {"lessons/*"}
    again = says(
        page := visit(context, host), "lesson could not be loaded. The site's host answered"
    )
    host.broken = set()
    again.click()
    says(page, "Python could not be loaded. Check your connection")
    expect(page.get_by_role("heading", name="Start here").first).to_be_visible()
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.close()

    # The learner's own copy needs nothing of the host.
    context.new_cdp_session(page := context.new_page()).send("Network.clearBrowserCache")
    host.broken, host.faults = {"lessons/*", "python/*"}, {}
    says(page := visit(context, host), "Python could not be loaded. The site's host answered 404")
    expect(page.get_by_role("heading", name="Start here").first).to_be_visible()
    assert page.locator(".jp-Dialog").count() == 0
    page.close()

    host.broken = {"*/front_lists.js"}
    (page := context.new_page()).goto(host.plain_url, wait_until="commit")
    again = says(page, "Part of this page could not be loaded. The site's host answered 404")
    host.broken = {"python/*"}
    again.click()
    expect(page.get_by_role("link", name="A1").first).to_be_visible()


def test_a_download_that_stalls_is_begun_again(context, host):
    host.broken, host.faults = {"python/*"}, {"lessons/*": [STALL]}
    context.clock.install()
    page = visit(context, host)
    while not host.stalled:
        page.wait_for_timeout(100)
    page.wait_for_timeout(500)
    context.clock.fast_forward(21_000)
    expect(page.get_by_role("heading", name="Start here").first).to_be_visible()


def test_one_visit_is_enough_and_a_rebuilt_site_arrives_whole(
    browser, built_site, rebuilt_site, tmp_path
):
    old, new = manifest_of(built_site), manifest_of(rebuilt_site)

    def edition_shown(context):
        with closing(Front(context, host.url).page) as page:
            assert all(page.evaluate(OPEN_EACH))
            return page.evaluate(EDITION)

    # The whole of Chromium, since its shell installs nothing.
    with profile(browser, tmp_path) as context, Host(built_site, 0) as host:
        context.set_default_timeout(60_000)
        game = SiteNotebook(context, host.url, "play_capers.ipynb")
        wait_for_the_copy(game.page)
        session = context.new_cdp_session(game.page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        start(game, "print(input('Who? ') * 2)")
        game.page.locator(".jp-Stdin-input").fill("Mia")
        game.page.keyboard.press("Enter")
        expect(game.page.get_by_text("MiaMia")).to_be_visible()
        session.send("Network.clearBrowserCache")
        assert not host.missing

    with profile(browser, tmp_path) as context:
        context.set_default_timeout(60_000)
        game = SiteNotebook(context, host.url, GAME)
        play(game, game.board(), "fetch", clicks=1)
        assert game.python(OF_LATER_PARTS) == "9.33"
        game.page.close()
        assert edition_shown(context) == old["edition"]

        with Host(rebuilt_site, 86_400, host.port) as host:
            host.broken.add(new["notebooks"][0]["file"])
            page = Front(context, host.url).page
            assert page.evaluate(EDITION) == new["edition"]
            while len(host.missing) < 3:
                page.wait_for_timeout(100)
            page.close()
        assert edition_shown(context) == old["edition"]

        with Host(rebuilt_site, 86_400, host.port) as host:
            wait_for_the_copy(page := Front(context, host.url).page)
            page.close()
            assert sum(host.sent.values()) < 200_000
        assert edition_shown(context) == new["edition"]


def test_a_preview_keeps_no_copy_and_takes_away_an_earlier_one(
    context, built_site, wheel_environment
):
    with previewing(built_site, wheel_environment) as port:
        page = Front(context, f"http://127.0.0.1:{port}/").page
        page.evaluate("caches.open('pawlab site - /').then(cache => cache.add('app.json'))")
        page.evaluate("import('site/offline.js').then(({keepCopy}) => keepCopy())")
        assert page.evaluate("caches.keys()") in ([], ["precache"])
