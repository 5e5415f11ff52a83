"""Two learners at one browser. It is one story, since each start of Python is slow."""

import json
from contextlib import closing
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.front_page import Front
from tests.browser.pages import card
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.test_site import notice, play, run_cell, sign_in

LESSON = "A3_will_i_find_a_one.ipynb"
SOLUTION = "finds += random.choice(deck) == 1  # By Mia"
TYPE = """([before, after]) => {
    const {cells} = jupyterapp.shell.currentWidget.context.model.sharedModel;
    const cell = cells.find(({source}) => source.includes(before));
    cell.setSource(cell.source.replace(before, after));
}"""
# Notes which of some words the page has ever held, for each learner whose page it was.
WATCH = """new MutationObserver((changes) => {
    const added = changes.flatMap(({addedNodes}) => [...addedNodes].map((n) => n.textContent));
    for (const words of ["By Mia", "Hello, Mia", "Hello, Tom"]) {
        const whose = document.documentElement?.dataset.learner;
        if (whose && added.some((text) => text.includes(words))) saw(whose, words);
    }
}).observe(document, {subtree: true, childList: true})"""
REFUSE = """() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full") };
}"""
FILES = "import glob; print(*glob.glob('*.txt'))"


def test_each_has_their_own_code_games_and_files_and_clearing_loses_none(browser, host):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        seen, faults = set(), []
        context.expose_function("saw", lambda *what: seen.add(what))
        context.add_init_script(WATCH)
        context.on("weberror", lambda fault: faults.append(fault.error))
        lesson, front = (
            SiteNotebook(context, host.plain_url, LESSON),
            Front(context, host.plain_url),
        )
        page, [mia] = lesson.page, front.seat

        # A first name keeps the id, and the Python.
        lesson.python("still_here = True")
        sign_in(lesson, "Mia")
        expect(front.greeting).to_have_text("Hello, Mia!")
        assert lesson.python("print(still_here)") == "True" and front.seat == [mia]
        run_cell(lesson, "play_capers")
        run_cell(lesson, "deck = ")
        page.evaluate(TYPE, ["...  # Your code goes here.", SOLUTION])
        exercise = run_cell(lesson, "def share_of_ones")
        expect(exercise).to_contain_text("Your function's share in 10,000 tries: 0.")
        lesson.python("open('mia.txt', 'w').close()")
        game = SiteNotebook(context, host.plain_url, "play_dig.ipynb")
        play(game, game.board(), "fetch", clicks=1)
        hers = game.history()

        # Both tabs leave for the next learner, and what she has just typed is saved as hers.
        with page.expect_event("load"), game.page.expect_event("load"):
            page.evaluate(TYPE, ["# By Mia", "# By Mia, at the bell"])
            front.press("I am not Mia")
        game.wait_for_kernel()
        expect(game.board().prompt).to_contain_text("Your turn")
        expect(game.page.get_by_role("button", name="saved game")).to_have_count(0)
        assert game.history() == [""] != hers
        game.page.close()
        assert "at the bell" in json.dumps(front.notebooks_of(mia))
        lesson.wait_for_kernel()
        sign_in(lesson, "Tom")
        tom = front.seat[0]
        expect(run_cell(lesson, "def share_of_ones")).to_contain_text("Your code goes here")
        page.evaluate(TYPE, ["# Your code goes here.", "# By Tom"])
        assert lesson.python(f"open('tom.txt', 'w').close(); {FILES}") == "tom.txt"
        assert lesson.python("print(pawlab.ask('share_of_ones').correct)") != "True"
        lesson.save_by_itself()
        # One of the lesson's questions is about another Mia.
        toms, of_mia = front.download().decode(), (mia, '"Mia"', "By Mia", "mia.txt", "autosave")
        assert [word for word in of_mia if word in toms] == []

        # A name in Tom's own code seats Mia. Her card is not shown in his page.
        with page.expect_event("load"):
            page.evaluate(TYPE, ['find_a_one"', 'find_a_one", "Mia"'])
            run_cell(lesson, "pawlab.start(")
        lesson.wait_for_kernel()
        expect(card(page, "Hello, Mia!")).to_be_visible()
        expect(lesson.scroll_to("def share_of_ones")).to_contain_text("By Mia")
        assert lesson.python(FILES) == "mia.txt"
        files = [one["path"] for one in json.loads(front.download())["files"]]
        assert files[0] == "mia.txt" and files[1].startswith("pawlab-autosaves/")

        # That cell does not send him away again.
        with page.expect_event("load"):
            front.sit("Tom")
        lesson.wait_for_kernel()
        expect(lesson.scroll_to("def share_of_ones")).to_contain_text("By Tom")
        assert front.seat[0] == tom
        assert seen == {(mia, "By Mia"), (mia, "Hello, Mia"), (tom, "Hello, Tom")}

        # The storage is cleared, and at first takes nothing of Python's.
        before, seat = front.stored(), front.seat
        [worker] = page.workers
        worker.evaluate(REFUSE)
        everything = {"origin": urljoin(host.plain_url, "/")[:-1], "storageTypes": "all"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", everything)
        expect(notice(page, "not being saved")).to_be_visible()
        lesson.python("open('later.txt', 'w').close()")
        lesson.save_by_itself()
        expect(notice(page, "Keep this tab open while")).to_be_visible()
        worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
        notice(page, "have been stored again").get_by_role("button").click()
        expect(page.locator(".pawlab-notice")).to_have_count(0)
        after = front.stored()
        assert set(before) - set(after) == {"play_dig.ipynb"}  # No tab had it open.
        assert f"pawlab-files/{tom}/later.txt" in after
        assert "By Tom" in after[LESSON] and front.seat == seat
        assert all(after[path] == text for path, text in before.items() if mia in path)
        assert faults == []
