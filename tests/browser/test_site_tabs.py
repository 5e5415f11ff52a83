"""One notebook in two tabs of a site, and its name. Python never loads, and none of it waits."""

from contextlib import closing
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.pages import serious_faults
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import Host, SiteNotebook
from tests.browser.test_site import LESSON, notice

GAME = "play_capers.ipynb"
BOOK = "jupyterapp.shell.currentWidget.context.model.sharedModel"
STORED = """async () => {
    const { readNotebooks } = await import("site/notebooks.js");
    const models = await readNotebooks(document.documentElement.dataset.learner);
    const sources = ({ content }) => content.cells.map(({ source }) => source).join("\\n");
    return Object.fromEntries(models.map((model) => [model.path, sources(model)]));
}"""


class Tab(SiteNotebook):
    def wait_for_kernel(self):
        expect(notice(self.page, "Python could not be loaded")).to_be_visible()

    def editor(self, index):
        return self.page.locator(".jp-CodeCell .cm-content").nth(index)

    def append(self, index, text):
        self.editor(index).click()
        self.page.keyboard.press("Control+End")
        self.page.keyboard.type(text)

    def sources(self):
        return self.page.evaluate(f"{BOOK}.cells.map(cell => cell.source)")

    def stop_saving(self):
        """As a tab does that the browser has frozen."""
        self.page.evaluate("() => { jupyterapp.shell.currentWidget.context.save = async () => {} }")

    def go_on_saving(self):
        self.page.evaluate("delete jupyterapp.shell.currentWidget.context.save")
        self.page.keyboard.press("Control+s")

    def go_unheard(self):
        """Its news of the notebooks reaches no other tab, as if they were all slow."""
        self.page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {} }")

    def choose(self, item):
        self.page.get_by_role("menuitem", name="File").click()
        self.page.get_by_role("menuitem", name=item).click()

    def give_name(self, name):
        self.page.get_by_role("dialog").get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")

    def is_refused(self, name, reason):
        self.give_name(name)
        expect(self.page.get_by_role("dialog").get_by_role("alert")).to_contain_text(reason)


@pytest.fixture
def host(built_site):
    with Host(built_site) as host:
        host.broken.add("python/*")
        yield host


@pytest.fixture
def open_tab(browser, host):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        yield lambda path: Tab(context, host.plain_url, path)


def test_tabs_follow_each_other_and_keep_both_versions_of_a_cell(open_tab):
    one, other = open_tab(GAME), open_tab(GAME)
    one.append(0, "  # 🐕 from one")
    expect(other.editor(0)).to_contain_text("# 🐕 from one")
    other.command("notebook:insert-cell-below")
    other.page.evaluate(f"{BOOK}.cells.find(cell => !cell.source).setSource('x = 1')")
    added = one.page.locator(".jp-CodeCell", has_text="x = 1")
    expect(added).to_be_visible()
    place = one.sources().index("x = 1")

    # Apart, both type in one cell, and one deletes a cell that the other types in.
    one.save_by_itself()
    other.stop_saving()
    one.type("x = 2", place)
    one.page.evaluate(f"{BOOK}.deleteCell(0)")
    one.save_by_itself()
    other.type("x = 3", place)
    other.type("# My title", 0)
    other.go_on_saving()
    choice = one.page.get_by_role("group", name="Two versions of this cell")
    expect(choice).to_contain_text("x = 2")
    assert one.sources() == other.sources()
    assert {"x = 3", "# My title"} < set(one.sources())

    one.reload()
    notice(one.page, "A cell has two versions").get_by_role("button", name="Show me").click()
    assert serious_faults(one.page, ".pawlab-two-texts") == []
    choice.get_by_role("button", name="Use this one").click()
    expect(other.page.locator(".cm-content", has_text="x = 2")).to_be_visible()
    for tab in (one, other):
        expect(notice(tab.page, "two versions")).to_have_count(0)
        expect(tab.page.locator(".jp-Dialog, .pawlab-two-texts")).to_have_count(0)


def test_no_name_takes_another_notebooks_place_or_stops_it_from_opening(open_tab, host):
    game, twin = open_tab(GAME), open_tab(GAME)
    game.append(0, "  # first")
    game.page.locator("#jp-title").click()
    game.is_refused("a1_START_here", "this site's own")
    game.is_refused("00_start_here", "this site's own")
    game.is_refused("100% mine", "cannot hold %")
    game.is_refused(" .ipynb", "Type a name")
    assert serious_faults(game.page, ".pawlab-naming") == []
    game.give_name("Zoë & me + 🐕")
    for tab in (game, twin):
        expect(tab.page.locator("#jp-title")).to_have_text("Zoë & me + 🐕")

    # The twin saves before it has heard of a rename.
    game.go_unheard()
    for name in ("for now", "Zoë & me + 🐕"):
        game.choose("Rename")
        game.give_name(name)
        expect(game.page.get_by_role("dialog")).to_have_count(0)
        twin.append(0, " and" if name == "for now" else " second")
        twin.save_by_itself()
        assert list(game.page.evaluate(STORED)) == [f"{name}.ipynb"]
        expect(twin.page.locator("#jp-title")).to_have_text(name)
    expect(game.editor(0)).to_contain_text("# first and second")
    twin.page.close()
    game.reload()

    game.choose("Save Notebook As")
    game.is_refused("Zoë & me + 🐕", "own name")
    with game.page.expect_navigation():
        game.give_name("spare.ipynb")
    game.wait_for_kernel()
    game.append(0, " and third")
    game.choose("Rename")
    game.is_refused("zoë & me + 🐕", "You already have")
    game.give_name("play_capers")
    expect(game.page.locator("#jp-title")).to_have_text("play_capers")
    game.choose("Duplicate")
    game.is_refused(LESSON, "this site's own")
    game.page.keyboard.press("Escape")
    endings = {
        path: text.partition("# first")[2] for path, text in game.page.evaluate(STORED).items()
    }
    assert endings == {"Zoë & me + 🐕.ipynb": " and second", GAME: " and second and third"}

    # As release 0.1 left one.
    game.page.evaluate(
        "path => jupyterapp.serviceManager.contents.rename(path, '50% done')", "Zoë & me + 🐕.ipynb"
    )
    game.page.goto(f"{host.plain_url}notebooks/index.html?path={quote('50% done')}")
    expect(game.page.locator("#jp-title")).to_have_text("50_ done")
    expect(game.editor(0)).to_contain_text("# first and second")
