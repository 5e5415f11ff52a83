"""A teacher, a learner on the class's site and one in JupyterLab, through a restart."""

import csv
import io
import shutil
import socket
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.front_page import Front
from tests.browser.pages import TIMEOUT, card, serious_faults
from tests.browser.servers import CHROMEBOOK, PLAIN_NAME
from tests.browser.sites import SiteNotebook
from tests.browser.test_site import answer, run_cell
from tests.live_class import RunningClass
from tests.released.samples import load_browser, restore_class

LESSON = "A3_will_i_find_a_one.ipynb"
POOL = 'pawlab.class_pool(pawlab.Experiment("ten_tries", [True] + [False] * 8 + [{last} == 1]))'
ADD = "Add my result to the class"
MARKUP = "<img src=x onerror=alert(1)>"
WOULD_DOWNLOAD = "import('site/belongings.js').then(m => m.readStored()).then(JSON.stringify)"


def test_a_teacher_and_two_learners(
    browser, built_site, wheel_environment, open_notebook, tmp_path
):
    shutil.copytree(built_site, tmp_path / "site")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # As on a school's Wi-Fi, the site is not a secure context.
    options = "--port", str(port), "--url", f"http://{PLAIN_NAME}:{port}/"
    with (
        RunningClass(tmp_path, *options, environment=wheel_environment) as running,
        browser.new_context(viewport=CHROMEBOOK) as desk,
        browser.new_context(viewport=CHROMEBOOK) as chromebook,
    ):
        faults = []
        for context in (desk, chromebook):
            context.set_default_timeout(TIMEOUT)
            context.on("weberror", lambda fault: faults.append(fault.error))
        teacher, front = desk.new_page(), chromebook.new_page()
        teacher.goto(running.teacher_link)
        with desk.expect_page() as opened:
            teacher.get_by_role("link", name="Projector").click()
        projector = opened.value
        expect(projector.locator("#link")).to_have_text(running.link)

        front.goto(running.link)
        front.get_by_label("Your first name").fill("Ava")
        front.keyboard.press("Enter")
        personal_code = front.locator("#personal-code").inner_text()
        ava = SiteNotebook(chromebook, running.link[:-6], LESSON)
        expect(card(ava.page, "Hello, Ava!")).to_contain_text("has reached your teacher")

        # This Ava begins alone, and then pastes the link.
        cells = "lesson = pawlab.start(1)", "pawlab.ask('mias_share')", POOL.format(last=1)
        lab = open_notebook(*cells)
        lab.page.get_by_role("textbox", name="Your name").fill("Ava")
        lab.page.keyboard.press("Enter")
        answer(run_cell(lab, "mias_share"), "98.7%")
        lab.page.get_by_role("button", name="Join a live class").click()
        lab.page.get_by_role("textbox", name="The class's link").fill(running.url + running.code)
        lab.page.keyboard.press("Enter")
        expect(card(lab.page, "Join a live class")).to_contain_text("Ava has joined already")
        lab.page.get_by_role("textbox", name="Your name").fill(MARKUP)
        lab.page.keyboard.press("Enter")
        expect(card(lab.page, "You are in the class")).to_contain_text("reached your teacher")
        wrong = teacher.locator("li[data-item]", has_text="98.7%")
        lab.page.get_by_role("button", name="Hide it").click()
        expect(card(lab.page, "Hello, ")).to_contain_text("under the name Ava")
        expect(wrong).to_have_count(0)
        lab.page.get_by_role("button", name="Yes, it is mine").click()
        expect(wrong).to_contain_text(MARKUP)

        pool = run_cell(lab, "class_pool")
        pool.get_by_role("button", name=ADD).click()
        expect(pool).to_contain_text("One result has come")
        running.kill()
        cell = run_cell(ava, '"mias_share"')
        answer(cell, "12.3%")
        # Her own lesson's cells, which deal ten tries and offer them.
        run_cell(ava, "play_capers")
        run_cell(ava, "lucky_spots = ")
        run_cell(ava, "class_pool").get_by_role("button", name=ADD).click()
        expect(ava.page.locator(".pawlab-sending")).to_have_text("Saved here, not sent yet")
        expect(teacher.locator("#trouble")).to_contain_text("not answering")

        running.start(*options)
        expect(ava.page.locator(".pawlab-sending")).to_have_text("✓ Sent to your teacher")
        expect(teacher.locator("li[data-item]", has_text="12.3%")).to_contain_text("Ava")
        expect(pool.locator(".pawlab-badge")).to_have_text("2 learners")

        teacher.locator("li[data-item]", has_text="12.3%").get_by_role("button", name="Ava").click()
        teacher.get_by_role("textbox", name="Comment").fill("Count them again")
        teacher.get_by_role("link", name="Open their page").click()
        expect(teacher.get_by_text("Not sent yet.")).to_be_visible()
        assert serious_faults(teacher, "body") == []
        teacher.get_by_role("button", name="Send").filter(visible=True).click()
        expect(cell).to_contain_text("Count them again")
        assert "Count them again" not in lab.page.content()
        front.get_by_role("button", name="My page").click()
        expect(front.frame_locator("#own-page iframe").get_by_text("Count them")).to_be_visible()
        front.get_by_role("button", name="Close my page").click()
        teacher.get_by_role("link", name="The class").click()

        wrong.get_by_role("button", name="Show").click()
        expect(teacher.get_by_role("dialog")).to_contain_text("98.7%")
        teacher.get_by_role("button", name="Put on the projector").click()
        expect(projector.locator("#shown")).to_contain_text("98.7%")
        for secret in (running.token, personal_code, "Ava", "onerror"):
            assert secret not in projector.content() + projector.url + teacher.url
        teacher.reload()
        teacher.locator("#learners").get_by_role("button", name="Ava").click()
        teacher.get_by_role("button", name="Show personal code").click()
        expect(teacher.get_by_role("dialog")).to_contain_text(personal_code)
        teacher.get_by_role("textbox", name="Name").press_sequentially("x")
        expect(teacher.get_by_role("textbox", name="Name")).not_to_have_value("Ava")
        teacher.keyboard.press("Escape")
        rows = csv.DictReader(io.StringIO(running.teacher("marks.csv").body.decode("utf-8-sig")))
        tries = {row["learner"]: row["attempts"] for row in rows if row["question"] == "mias_share"}
        assert tries == {"Ava": "1", MARKUP: "1"}

        # The next learner at this Chromebook gets nothing of Ava's, and her code brings it back.
        ava.save_by_itself()
        expect(card(ava.page, "Exercise 1")).to_be_visible()
        front.get_by_role("button", name="Sign Ava out").click()
        expect(card(ava.page, "Exercise 1")).to_be_hidden()
        ava.page.close()
        front.get_by_label("Your first name").fill("ava")
        front.keyboard.press("Enter")
        expect(front.locator("#live-class")).to_contain_text("has joined already")
        first_lesson = front.locator("#lessons li", has_text="Will I find a 1?")
        assert "12.3%" not in front.evaluate(WOULD_DOWNLOAD)
        expect(first_lesson).not_to_contain_text("Reset")
        assert serious_faults(front, "#live-class") == serious_faults(teacher, "body") == []
        with browser.new_context() as elsewhere:
            for page in (front, elsewhere.new_page()):
                page.goto(running.link)
                page.get_by_role("button", name="I have a personal code").click()
                page.get_by_label("Your personal code").fill(personal_code.lower())
                page.keyboard.press("Enter")
                expect(page.get_by_role("link", name="Continue: A3:")).to_be_visible()
                page.wait_for_selector("#live-class >> text=signed in as Ava")
        assert "12.3%" in front.evaluate(WOULD_DOWNLOAD)
        expect(first_lesson).to_contain_text("Reset")
        assert faults == []


def test_members_of_an_older_class_that_was_restored(
    browser, built_site, wheel_environment, tmp_path
):
    shutil.copytree(built_site, restore_class(tmp_path, "browser/class.sql") / "site")
    # The backup is from before Ivy joined.
    with closing(sqlite3.connect(tmp_path / "private/class.sqlite3")) as database, database:
        database.execute("PRAGMA foreign_keys = ON")
        [(ivys_code,)] = database.execute("DELETE FROM learners RETURNING personal_code")
        database.execute("DELETE FROM sqlite_sequence")
    with (
        RunningClass(tmp_path, environment=wheel_environment) as running,
        browser.new_context(viewport=CHROMEBOOK) as context,
    ):
        context.set_default_timeout(TIMEOUT)
        load_browser(context, running.url)
        front = Front(context, running.link)
        page, tom = front.page, front.seat[0]

        # Joining under the guest's own name takes nothing of his, and the lesson will ask.
        page.get_by_label("Your first name").fill("Tom")
        page.keyboard.press("Enter")
        expect(page.locator("#personal-code")).to_be_visible()
        expect(front.row("A3:")).to_contain_text("Not started")
        assert front.document(f"claims/claim-{front.seat[0]}_{tom}")["state"] == "offered"

        front.press("Sign Tom out")
        front.press("I have a personal code")
        page.get_by_label("Your personal code").fill(ivys_code)
        page.keyboard.press("Enter")
        expect(page.locator("#live-class")).to_contain_text("signed in as Ivy")
        expect(front.greeting).to_have_text("Hello, Ivy!")
        expect(front.row("A1:")).to_contain_text("1 of 6 done")
        assert front.seat[0] == "ivy-8dd28424b6" and "A1_start_here.ipynb" in front.stored()
        front.press("Sign Ivy out")

        # Joining on a lesson's card opens the new member's own notebook, and still gives the code.
        lesson = SiteNotebook(context, running.url, LESSON)
        with lesson.page.expect_event("load"):
            lesson.page.get_by_role("textbox", name="Your name").fill("Zed")
            lesson.page.keyboard.press("Enter")
        expect(front.greeting).to_have_text("Hello, Zed!")
        code = front.document(f"members/member-{front.seat[0]}")["personal_code"]
        expect(lesson.page.locator(".pawlab-notice", has_text="Write it")).to_contain_text(code)
