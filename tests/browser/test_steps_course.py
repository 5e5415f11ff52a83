"""Every lesson of the site, from its link to Hand in, by Next and the cards alone."""

from contextlib import closing
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.pages import serious_faults
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.steps import Steps
from tests.lessons.catalog import TAUGHT

pytestmark = pytest.mark.in_steps

_OVERFLOWS = "page => page.scrollWidth > page.clientWidth + 1"
_FOCUSED = "element => element === document.activeElement"


@pytest.fixture(scope="module")
def chromebook(browser):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        yield context


@pytest.fixture
def used_before(chromebook, host):
    """Nobody's work is in it, but it keeps the site's offline copy, which is slow to make."""
    yield chromebook
    tabs, blank = chromebook.pages, chromebook.new_page()
    for tab in tabs:
        tab.close()
    work = {"origin": urljoin(host.url, "/")[:-1], "storageTypes": "indexeddb,local_storage"}
    chromebook.new_cdp_session(blank).send("Storage.clearDataForOrigin", work)
    blank.close()


def opened(context, host, file_name):
    errors = []
    context.on("weberror", lambda fault: errors.append(fault.error))
    return Steps(SiteNotebook(context, host.url, file_name)), errors


def each_step(steps, go_on):
    """Up to Hand in, where only the code that was not typed is left to do."""
    while steps.name != "Hand in":
        yield steps.name
        assert steps.faults() == [], steps.name
        assert not steps.root.locator(".jp-WindowedPanel-outer").evaluate(_OVERFLOWS), steps.name
        go_on()
    statuses = set(steps.here.locator(".pawlab-status").all_inner_texts())
    assert "kept" in statuses or "right" in statuses
    assert statuses <= {"kept", "right", "optional", "not tried", "not entered"}


@pytest.mark.parametrize("lesson", TAUGHT, ids=lambda it: it.place)
def test_a_lesson_by_next_and_the_cards(used_before, host, lesson):
    steps, errors = opened(used_before, host, lesson.file_name)
    steps.give_name("Mia")
    for _ in each_step(steps, steps.next):
        steps.answer()
    asked = [
        it
        for it in lesson.questions().values()
        if any(f'ask("{it.name}")' in cell for cell in lesson.learners_code)
    ]
    needed = [it.kind for it in asked if not it.stretch]
    needed += ["coding" for cell in lesson.learners_code if "pawlab.enter(" in cell]
    done = f"{len(needed) - needed.count('coding')} of {len(needed)} done"
    expect(steps.here.locator(".pawlab-badge")).to_have_text(done)
    expect(steps.button("Going further")).to_be_visible()
    onward = steps.foot.get_by_role("link", name="Next lesson")
    expect(onward).to_have_count(int(lesson is not TAUGHT[-1]))
    assert errors == []


def test_a_lesson_by_keyboard_alone(context, host):
    steps, errors = opened(context, host, "A3_will_i_find_a_one.ipynb")
    keys = steps.page.keyboard

    def tab_to(control):
        for _ in range(80):
            if control.evaluate(_FOCUSED):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {control}, in {steps.name}.")

    def go_on():
        tab_to(steps.button("Next"))
        steps.move(lambda: keys.press("Enter"))
        expect(steps.title).to_be_focused()

    tab_to(steps.here.get_by_role("textbox", name="Your name"))
    keys.type("Mia\n")
    expect(steps.rail.locator("li button").first).to_have_attribute("data-state", "done")
    boxes = rolls = 0
    for _ in each_step(steps, go_on):
        assert serious_faults(steps.page, ".pawlab-steps") == [], steps.name
        for box in steps.here.locator(".cm-content:visible").all():
            tab_to(box)
            assert steps.name in box.get_attribute("aria-label")
            keys.press("Shift+Enter")
            steps.wait()
            boxes += 1
        if steps.here.locator(".pawlab-board").count() and not rolls:
            board = steps.notebook.board()
            tab_to(board.button("Roll"))
            board.answered(lambda: keys.press("Enter"))
            rolls += 1
        for card, answer in steps.open_cards():
            tab_to(card.locator(".pawlab-fields :is(input, textarea)").first)
            if card.get_by_role("radio").count():
                keys.press("Space")
                while not card.locator(f'input[value="{answer}"]').is_checked():
                    keys.press("ArrowDown")
            else:
                keys.type(answer)
            tab_to(card.locator(".pawlab-primary"))
            keys.press("Enter")
            expect(card.locator(".pawlab-badge")).to_be_visible()
    assert boxes and rolls and errors == []


def test_a_lesson_on_a_phone(browser, host):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    with closing(browser.new_context(**phone)) as context:
        steps, errors = opened(context, host, "A6_am_i_due.ipynb")
        steps.give_name("Mia")
        boards = 0
        for _ in each_step(steps, lambda: steps.move(steps.button("Next").tap)):
            steps.answer()
            for board in steps.here.locator(".pawlab-beside").all():
                code, under = (
                    steps.here.locator(".cm-editor:visible").first.bounding_box(),
                    board.bounding_box(),
                )
                assert code["y"] + code["height"] < under["y"]
                boards += 1
        expect(steps.foot.get_by_role("link", name="Next lesson")).to_be_in_viewport(ratio=1)
        steps.button("Steps").tap()
        steps.move(steps.state_of("Play").tap)
        expect(steps.rail).to_be_hidden()
        assert boards and errors == []
