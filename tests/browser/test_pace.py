"""A teacher sets the pace, for a learner on the class's site and one in JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pages import TIMEOUT, Board, Notebook, card, serious_faults
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.live_class import RunningClass

pytestmark = pytest.mark.in_steps

LESSON = "A3_will_i_find_a_one.ipynb"


def on_step(name, *pages):
    for page in pages:
        expect(page.locator(".pawlab-step-title")).to_contain_text(name)


def pause_on(page):
    return page.get_by_role("alertdialog", name="Your teacher has paused the class")


def next_on(page):
    return page.get_by_role("button", name="Next", exact=True)


def test_a_teacher_sets_the_pace(
    browser, server, built_site, wheel_environment, pytestconfig, tmp_path
):
    shutil.copytree(built_site, tmp_path / "site")
    (server.root / "paced").mkdir()
    shutil.copy(pytestconfig.rootpath / "lessons" / LESSON, server.root / "paced")
    with (
        RunningClass(tmp_path, environment=wheel_environment) as running,
        browser.new_context(viewport=CHROMEBOOK) as desk,
        browser.new_context(viewport=CHROMEBOOK) as chromebook,
        (lab := Notebook(server, browser, path=f"paced/{LESSON}", viewport=CHROMEBOOK)).context,
    ):
        faults = []
        for context in (desk, chromebook):
            context.set_default_timeout(TIMEOUT)
            context.on("weberror", lambda fault: faults.append(fault.error))
        teacher, front, ben = desk.new_page(), chromebook.new_page(), lab.page

        def press(button, step=None):
            if step:
                teacher.locator("#steps").get_by_role("button", name=step).click()
            teacher.get_by_role("button", name=button).click()

        teacher.goto(running.teacher_link)
        front.goto(running.link)
        front.get_by_label("Your first name").fill("Ava")
        front.keyboard.press("Enter")
        front.wait_for_selector("#personal-code")
        ava = SiteNotebook(chromebook, running.url, LESSON).page
        ben.get_by_role("textbox", name="Your name").fill("Ben")
        ben.keyboard.press("Enter")
        ben.get_by_role("button", name="Join a live class").click()
        ben.get_by_role("textbox", name="The class's link").fill(running.link)
        ben.keyboard.press("Enter")
        expect(card(ben, "You are in the class")).to_be_visible()
        avas_tile = teacher.locator("#learners").get_by_role("button", name="Ava")

        # What is half typed outlasts a pause, and being brought elsewhere.
        press("Bring everyone here", step="One try")
        on_step("One try", ava, ben)
        expect(avas_tile).to_contain_text("Predict: One try")
        box = card(ava, "One try").get_by_role("textbox")
        box.press_sequentially("1/")
        press("Pause all screens")
        for page in (ava, ben):
            expect(pause_on(page)).to_be_focused()
            for key in ("Escape", "Escape", "x", "Enter"):
                page.keyboard.press(key)
            expect(pause_on(page)).to_be_visible()
        assert serious_faults(ava, ".pawlab-paused") == []
        press("End the pause")
        expect(box).to_be_focused()
        ava.keyboard.type("7")
        press("Bring everyone here", step="Play")
        board = Board(ava.locator(".pawlab-board"))
        board.wait_until_painted()
        board.click(board.control_for("roll"))
        in_mid_move = board.prompt.inner_text()
        press("Bring everyone here", step="Ten fair tries")
        on_step("Ten fair tries", ava, ben)

        # Her page says who has tried in vain, and whose code has failed.
        ben.locator(".pawlab-here .cm-content:visible").first.fill("1 / 0")
        ben.keyboard.press("Shift+Enter")
        expect(teacher.locator("#learners button", has_text="Ben")).to_contain_text("Code error")
        press("Bring everyone here", step="Mia's share")
        for wrong in ("1/2", "1/3", "1/4"):
            card(ava, "Mia's share").get_by_role("textbox").fill(wrong)
            ava.keyboard.press("Enter")
            expect(teacher.locator("li[data-item]", has_text=wrong)).to_be_visible()
        expect(avas_tile).to_contain_text("3 wrong tries")

        press("No further than here", step="Play")
        on_step("Play", ava, ben)
        expect(board.prompt).to_have_text(in_mid_move)
        press("No further than here", step="One try")
        on_step("One try", ava, ben)
        expect(box).to_have_value("1/7")
        expect(next_on(ben)).to_be_disabled()
        expect(ben.get_by_text("Your teacher will open the next step")).to_be_visible()
        press("Open step 3")
        expect(next_on(ben)).to_be_enabled()

        # A game's page is paused too, and is told where the class is.
        press("Show its question", step="Tom or Zoe?")
        press("Put on the projector")
        game = SiteNotebook(chromebook, running.url, "play_capers.ipynb").page
        press("Bring everyone here", step="How many Toms?")
        expect(game.get_by_role("button", name="Go there")).to_be_visible()
        press("Pause all screens")
        for page in (ava, ben, game):
            expect(pause_on(page)).to_have_count(1)

        # With no word from the class everyone is set free, until it is back.
        running.kill()
        for page in (ava, ben, game):
            expect(pause_on(page)).to_be_hidden()
        expect(next_on(ben)).to_be_enabled()
        running.start()
        for page in (ava, ben):
            expect(pause_on(page)).to_be_visible()
        (projector := desk.new_page()).goto(f"{running.url}teacher/projector")
        expect(projector.locator("#shown th")).to_have_count(4)
        press("End the pause")
        expect(pause_on(ben)).to_be_hidden()
        expect(next_on(ben)).to_be_disabled()
        press("Let everyone go on")
        expect(next_on(ben)).to_be_enabled()

        ben.get_by_role("button", name="Whole notebook").click()
        ava.close()
        game.get_by_role("button", name="OK").click()
        press("Bring everyone here", step="Simulate")
        game.get_by_role("button", name="Go there").click()
        on_step("Simulate", ben, game)
        assert faults == serious_faults(teacher, "body") == []
