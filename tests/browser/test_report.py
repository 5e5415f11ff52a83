"""The class report, opened as a file."""

from pawlab.teacher.report.page import report_page
from tests.browser.pages import serious_faults
from tests.simulated_learners import FIRST_NAMES, marks_of, simulated_hand_ins


def test_the_switch_hides_every_name_and_the_page_asks_for_nothing(browser, tmp_path):
    file = tmp_path / "report.html"
    file.write_text(report_page(marks_of(simulated_hand_ins(12, (2, 13)))), encoding="utf-8")
    asked, complaints = [], []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.goto(file.as_uri())

        def names():
            page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
            text = page.inner_text("body")
            return [name for name in FIRST_NAMES[:12] if name in text]

        assert len(names()) == 12
        assert page.evaluate("[...document.images].map(one => one.naturalWidth > 0)") == [True] * 2
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert complaints == []
        assert serious_faults(page, "html") == []
        page.get_by_role("switch", name="Hide names").press("Space")
        assert names() == []
        page.reload()
        assert names() == []
        page.emulate_media(media="print")
        assert names() == []
        page.emulate_media(media="screen")

        page.evaluate("() => { window.print = () => {} }")
        page.locator("#lesson-13 [data-print]").click()
        page.emulate_media(media="print")
        assert page.locator("h2:visible").all_inner_texts() == ["B2: How far from average?"]
    assert {url for url in asked if not url.startswith("data:")} == {file.as_uri()}
