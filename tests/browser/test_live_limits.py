"""What a browser is told when it sends a live class too much."""

from playwright.sync_api import expect

from pawlab.workbook.syncing.protocol import HEADERS_TOO_LARGE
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
