"""What the teacher's page says when a live class cannot take what it sends."""

import json

from playwright.sync_api import expect

from pawlab.teacher.site.replacing import MANIFEST, manifest_of
from pawlab.workbook.syncing.protocol import HEADERS_TOO_LARGE
from tests.browser.pages import TIMEOUT, serious_faults
from tests.live_class import RunningClass, small_site

RENAME = """length => import("../class/asking.mjs")
  .then(({ ask }) => ask("change", { do: "rename", number: 1, name: "a".repeat(length) }))
  .catch((error) => error.message)"""


def test_the_message_arrives_and_names_the_limit_that_was_met(browser, tmp_path):
    with RunningClass(small_site(tmp_path)) as running, browser.new_context() as desk:
        (page := desk.new_page()).goto(running.teacher_link)
        assert "The class takes 2 MB" in page.evaluate(RENAME, 10_000_000)
        page.route("**/change", lambda route: route.fulfill(status=413, body="<h1>Too Large</h1>"))
        assert "too large for a proxy" in page.evaluate(RENAME, 1)

        desk.add_cookies(
            [{"name": f"other{n}", "value": "a" * 4000, "url": running.url} for n in range(20)]
        )
        expect(page.locator("#trouble")).to_have_text(HEADERS_TOO_LARGE)
        page.reload()
        expect(page.locator("body")).to_have_text(HEADERS_TOO_LARGE)


def typed(page, text=None):
    page.get_by_role("button", name="Type in results").click()
    page.get_by_role("dialog").get_by_label("Lesson").select_option("lesson-1")
    box = page.get_by_role("textbox", name="A row has")
    if text:
        box.fill(text)
    return box


def test_typed_rows_outlast_a_reload_and_a_second_tab(browser, tmp_path):
    site = small_site(tmp_path) / "site"
    lesson = {"lesson": 1, "path": "A3.ipynb", "file": "A3.json", "title": "Ones", "place": "A3"}
    (site / MANIFEST).write_text(json.dumps(manifest_of(site) | {"notebooks": [lesson]}))
    (site / "A3.json").write_text('{"cells": []}')
    with RunningClass(tmp_path) as running, browser.new_context() as desk:
        desk.set_default_timeout(TIMEOUT)
        first, second = desk.new_page(), desk.new_page()
        for page in (first, second):
            page.goto(running.teacher_link)
            expect(page.locator("#count")).to_contain_text("0 joined")
        typed(second, "Tom, 5")
        typed(first, "<b>Mia</b>, 2\nAva, 11")
        expect(first.locator(".reading .read")).to_have_text("<b>Mia</b> 2 of 10")
        assert serious_faults(first, "dialog") == []
        first.reload()
        expect(first.locator("#count")).to_contain_text("0 joined")
        expect(typed(first)).to_have_value("<b>Mia</b>, 2\nAva, 11")
        first.get_by_role("button", name="Save", exact=True).click()
        expect(first.locator(".pools")).to_contain_text("From 1 result typed in: 2 of 10")
        second.get_by_role("button", name="Save", exact=True).click()
        expect(second.get_by_role("dialog")).to_contain_text("changed in another tab")
        second.get_by_role("button", name="Save", exact=True).click()
        expect(first.locator(".pools")).to_contain_text("5 of 10")
