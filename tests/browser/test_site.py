"""The site that the wheel builds, as a learner meets it."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import pawlab
from pawlab.workbook.learners import Learner
from tests.browser.pages import card
from tests.browser.servers import SHELL, profile
from tests.browser.sites import Host, SiteNotebook
from tests.browser.steps import choose_notebook
from tests.browser.test_whole_games import SHORT_YARD, click_to_the_end, wait_for_my_turn

LESSON = "A1_start_here.ipynb"
FIRST_CARD = 6
CELLS = "window.jupyterapp.shell.currentWidget.content.widgets"


def sign_in(notebook, name):
    notebook.page.get_by_role("textbox", name="Your name").fill(name)
    notebook.page.keyboard.press("Enter")
    expect(card(notebook.page, f"Hello, {name}!")).to_be_visible()


def run_cell(notebook, text):
    """As a learner does: a click in it, and Shift+Enter."""
    cell = notebook.scroll_to(text)
    cell.locator(".cm-content").click()
    notebook.page.keyboard.press("Shift+Enter")
    return cell


def answer(cell, text):
    cell.locator(".pawlab-card").get_by_role("textbox").fill(text)
    cell.page.keyboard.press("Enter")


def play(notebook, board, bot, clicks):
    for _ in range(clicks):
        wait_for_my_turn(board)
        board.click(board.control_for(notebook.next_move(bot)))
    wait_for_my_turn(board)


def notice(page, text):
    return page.locator(".pawlab-notice", has_text=text)


@pytest.mark.parametrize("address", ["url", "plain_url"])
def test_games_are_played_and_work_outlasts_a_reload_and_the_browser(
    browser, host, tmp_path, address
):
    url, requests = getattr(host, address), []
    with profile(browser, tmp_path, SHELL) as context:
        context.on("request", lambda request: requests.append(request.url))
        lesson = SiteNotebook(choose_notebook(context), url, LESSON)
        assert lesson.page.evaluate("'serviceWorker' in navigator") == (address == "url")
        sign_in(lesson, "Mia")
        run_cell(lesson, "play_capers")
        run_cell(lesson, "%%live")
        board = lesson.board()
        play(lesson, board, "greedy", clicks=6)
        assert lesson.paints_the_game(board)
        question = run_cell(lesson, "cards_on_the_table")
        answer(question, "4 x 9")
        expect(question.locator(".pawlab-badge")).to_have_attribute("data-tone", "good")
        moves = lesson.history()
        assert lesson.python("print(open('rolls.csv').read().split())") == "['roll', '3', '1']"
        lesson.python("table.game.save('mine.json')")
        lesson.type("pawlab.ask('two_then_one')  # My note", FIRST_CARD + 2)
        lesson.reload()
        assert lesson.history() == moves
        assert not host.missing

    with profile(browser, tmp_path, SHELL) as context:
        context.on("request", lambda request: requests.append(request.url))
        lesson = SiteNotebook(choose_notebook(context), url, LESSON)
        expect(card(lesson.page, "Hello, Mia!")).to_be_visible()
        assert lesson.history() == moves
        assert lesson.paints_the_game(lesson.board())
        question = lesson.scroll_to("cards_on_the_table")
        expect(question.locator(".pawlab-badge")).to_have_attribute("data-tone", "good")
        expect(lesson.scroll_to("two_then_one")).to_contain_text("# My note")
        saved = "print(*pawlab.load_game('mine.json').history, sep=',')"
        assert lesson.python(saved).split(",") == moves

        for game, bot in (("capers(ranks=3", "greedy"), (f"dig(deal={SHORT_YARD}", "fetch")):
            call = f"pawlab.play_{game}, bots=[{bot!r}], seed=4, pace='fast')"
            board = lesson.show(f"table = {call}\ntable", 3)
            assert click_to_the_end(lesson, board, bot)
            code = board.root.get_by_role("textbox", name="Share code").input_value()
            assert len(pawlab.pool(code)) == 1
    origin = urljoin(url, "/")
    assert len(requests) > 50
    own = (origin, f"blob:{origin}", "data:")
    assert [one for one in requests if not one.startswith(own)] == []


def test_rough_use_loses_nothing(context, host):
    lesson = SiteNotebook(context, host.plain_url, LESSON)
    page = lesson.page
    sign_in(lesson, "Tom")

    # A cell that fails while the board's greeting waits behind it.
    lesson.type("import time\ntime.sleep(2)\n1 / 0", FIRST_CARD)
    lesson.command("notebook:run-all-cells")
    board = lesson.board()
    expect(page.locator(".jp-OutputArea", has_text="ZeroDivisionError")).to_be_visible()
    play(lesson, board, "greedy", clicks=2)
    moves = lesson.history()

    # Another tab has the same learner, and neither tab undoes what the other saves.
    game = SiteNotebook(context, host.plain_url, "play_dig.ipynb")
    expect(game.page.locator(".pawlab-board canvas")).to_be_in_viewport(ratio=0.8)
    play(game, game.board(), "fetch", clicks=1)
    begun = game.history()
    game.reload()
    yard = game.board()
    yard.click(yard.button("Continue saved game"))
    assert game.history() == begun != [""]
    assert int(game.python("print(pawlab.start(1).seed)")) == Learner("Tom").seed(1)
    game.python("open('from_the_game.txt', 'w').write('woof')")
    lesson.python("import os; os.mkdir('a'); open('a/b.txt', 'w').write('c'); os.rename('a', 'd')")
    assert lesson.python("print(open('from_the_game.txt').read())") == "woof"
    game.page.close()

    # A loop that never ends, in a cell that ran well the time before.
    lesson.type("pass", FIRST_CARD)
    lesson.run(FIRST_CARD)
    lesson.type("open('last.txt', 'w').close()\nwhile True:\n    pass", FIRST_CARD)
    page.evaluate(f"{CELLS}[{FIRST_CARD}].node.querySelector('.cm-content').focus()")
    page.keyboard.press("Shift+Enter")
    page.wait_for_function(
        "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'busy'"
    )
    page.get_by_role("button", name="Interrupt the kernel").click()
    with page.expect_navigation():
        notice(page, "never ends").get_by_role("button", name="Stop it").click()
    lesson.wait_for_kernel()
    assert lesson.history() == moves
    expect(lesson.scroll_to("while True")).to_be_visible()
    found = "import glob; print(*sorted(glob.glob('**/*.txt', recursive=True)))"
    assert lesson.python(found) == "d/b.txt from_the_game.txt last.txt"

    lesson.type("pass", FIRST_CARD)
    lesson.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lesson.page.wait_for_function(
        "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'idle'"
    )
    offer = notice(page, "A new Python").get_by_role("button", name="Bring back my work")
    shows_progress = "!!document.querySelector('.pawlab-notice progress')"
    assert offer.evaluate(f"button => (button.click(), {shows_progress})")
    expect(page.locator(".pawlab-notice")).to_have_count(0)
    assert lesson.history() == moves

    # A browser that refuses to store any more.
    [worker] = page.workers
    worker.evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => { throw new DOMException("Full") };
        }"""
    )
    play(lesson, lesson.board(), "greedy", clicks=1)
    expect(notice(page, "not being saved")).to_be_visible()
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    expect(notice(page, "not being saved")).to_have_count(0)


def test_a_rebuilt_site_offers_its_newer_lesson_and_keeps_the_work(
    context, built_site, rebuilt_site
):
    with Host(built_site, max_age=86_400) as host:
        lesson = SiteNotebook(context, host.plain_url, LESSON)
        sign_in(lesson, "Ava")
        lesson.type("print('my own code')", FIRST_CARD)
        lesson.save_by_itself()
        lesson.page.close()

        # The browser has the old page, and will not ask the host for it until tomorrow.
        host.folder = rebuilt_site
        lesson = SiteNotebook(context, host.plain_url, LESSON)
        with lesson.page.expect_navigation():
            notice(lesson.page, "has changed").get_by_role("button", name="Get the new").click()
        lesson.wait_for_kernel()

        expect(lesson.page.get_by_role("heading", name="A corrected lesson")).to_be_visible()
        expect(card(lesson.page, "Hello, Ava!")).to_be_visible()
        read = "path => jupyterapp.serviceManager.contents.get(path, {content: true})"
        old = lesson.page.evaluate(read, "A1_start_here (old copy 1).ipynb")
        assert "my own code" in json.dumps(old["content"])
        expect(lesson.scroll_to("my own code")).to_be_visible()
