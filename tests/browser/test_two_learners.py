"""Two learners take a whole lesson at one browser, and go on at another."""

import csv
import io
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from pawlab.cli import main
from tests.browser.front_page import Front
from tests.browser.pages import TIMEOUT, card
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.test_site import answer, play, run_cell, sign_in
from tests.browser.test_site_learners import LESSON, TYPE
from tests.live_class import RunningClass

MARKED = ("mias_share", "whose_ten_tries", "first_card_is_one", "share_of_ones")
LEARNERS = {
    "Dana": {
        "spots": "1, 2, 3, 4, 5, 6, 7, 8, 9, 10",
        "find_a_one": "20%",
        "mias_share": "3/20",
        "first_card_is_one": "1/36",
        "whose_ten_tries": 3,
        "shiny_stickers": "Ten packs are too few to tell.",
        "code": "finds += random.choice(deck) == 1",
    },
    "Dan A": {
        "spots": "35, 34, 33, 32, 31, 30, 29, 28, 27, 26",
        "find_a_one": "60%",
        "mias_share": "3/17",
        "first_card_is_one": "1 in 9",
        "whose_ten_tries": 0,
        "shiny_stickers": "The shop must be cheating.",
        "code": None,
    },
}
# Each mends one answer at the second browser.
MENDED = {"Dana": ("first_card_is_one", "4/36"), "Dan A": ("mias_share", "15%")}
MARKS = {
    "Dana": [("right", "1"), ("right", "1"), ("right", "2"), ("right", "1")],
    "Dan A": [("right", "2"), ("wrong", "1"), ("right", "1"), ("not attempted", "0")],
}


@pytest.fixture
def browsers(browser):
    with (
        closing(browser.new_context(viewport=CHROMEBOOK)) as first,
        closing(browser.new_context(viewport=CHROMEBOOK)) as second,
    ):
        faults = []
        for context in (first, second):
            context.set_default_timeout(TIMEOUT)
            context.on("weberror", lambda fault: faults.append(fault.error))
        yield first, second
        assert faults == []


def take(lesson, name):
    """Returns what must be the same on another computer."""
    page, own = lesson.page, LEARNERS[name]
    for question, text in [("find_a_one", own["find_a_one"]), ("learners_like_tom", "2")]:
        cell = run_cell(lesson, f'ask("{question}")')
        expect(cell.locator(".pawlab-card").get_by_role("textbox")).to_have_value("")
        answer(cell, text)
    for text in ("pawlab.play_capers", "%%live"):
        run_cell(lesson, text)
    play(lesson, lesson.board(), "random", clicks=2)
    page.evaluate(TYPE, ["7, 3, 0, 5, 7, 1, 6, 2, 7, 4", own["spots"]])
    run_cell(lesson, "lucky_spots =")
    run_cell(lesson, "class_pool").get_by_role("button", name="Add my result").click()
    expect(card(page, "Put the class together")).to_contain_text("Your code")
    for question in ("mias_share", "first_card_is_one", "shiny_stickers"):
        answer(run_cell(lesson, f'ask("{question}")'), own[question])
    choice = run_cell(lesson, 'ask("whose_ten_tries")')
    choice.get_by_role("radio").nth(own["whose_ten_tries"]).check()
    choice.get_by_role("button", name="Check").click()
    for text in ("diagrams.sampler", "tom_and_zoe", 'events="Finds a 1"', "pawlab.compare"):
        run_cell(lesson, text)
    if own["code"]:
        page.evaluate(TYPE, ["...  # Your code goes here.", own["code"]])
    exercise = run_cell(lesson, "def share_of_ones")
    expect(exercise).to_contain_text("Right!" if own["code"] else "Not tried yet")
    expect(run_cell(lesson, "pawlab.hand_in")).to_contain_text(f"Hand in: {name}")
    return results(lesson)


def results(lesson):
    assert lesson.page.locator(".jp-RenderedText[data-mime-type*=stderr]").count() == 0
    return lesson.history(), lesson.python("print(lucky_spots, my_tries, everyone.added)")


def go_on(lesson, name, before):
    expect(card(lesson.page, f"Hello, {name}!")).not_to_contain_text("Is this your work")
    assert results(lesson) == before
    expect(lesson.scroll_to("def share_of_ones")).to_contain_text(
        LEARNERS[name]["code"] or "Your code goes here"
    )
    expect(card(lesson.page, "Put the class together")).not_to_contain_text("not added")
    written = lesson.scroll_to('ask("shiny_stickers")').locator("textarea")
    expect(written).to_have_value(LEARNERS[name]["shiny_stickers"])
    question, text = MENDED[name]
    answer(cell := lesson.scroll_to(f'ask("{question}")'), text)
    expect(cell.locator(".pawlab-badge")).to_have_text("Right")


def marks(data):
    found = {}
    for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig"))):
        if row["question"] in MARKED:
            found.setdefault(row["learner"], []).append((row["result"], row["attempts"]))
    return found


def test_on_a_site(browsers, host, tmp_path):
    (handed_in := tmp_path / "in").mkdir()
    before, files = {}, {}
    front = Front(browsers[0], host.plain_url)
    for name in LEARNERS:
        lesson = SiteNotebook(browsers[0], host.plain_url, LESSON)
        sign_in(lesson, name)
        before[name] = take(lesson, name)
        lesson.save_by_itself()
        lesson.page.close()
        files[name] = front.download()
        (handed_in / f"{name}.pawlab.json").write_bytes(files[name])
        front.press("I am not")
    assert before["Dana"] != before["Dan A"]

    front = Front(browsers[1], host.plain_url)
    for name in LEARNERS:
        front.load(files[name])
        lesson = SiteNotebook(browsers[1], host.plain_url, LESSON)
        go_on(lesson, name, before[name])
        with lesson.page.expect_download() as downloading:
            lesson.scroll_to("pawlab.hand_in").get_by_role("button", name="Download").click()
        downloading.value.save_as(handed_in / downloading.value.suggested_filename)
        lesson.page.close()
    main(["mark", str(handed_in), "-o", str(tmp_path / "marks.csv")])
    assert marks((tmp_path / "marks.csv").read_bytes()) == MARKS


def test_in_a_live_class(browsers, built_site, tmp_path):
    def leave(lesson, front, name):
        lesson.python("")  # The kernel has had its turn to say that it is sending.
        expect(lesson.page.locator(".pawlab-sending")).to_have_text("✓ Sent to your teacher")
        lesson.page.close()
        front.press(f"Sign {name} out")

    shutil.copytree(built_site, tmp_path / "site")
    with RunningClass(tmp_path) as running:
        before, codes = {}, {}
        front = Front(browsers[0], running.link)
        for name in LEARNERS:
            front.page.get_by_label("Your first name").fill(name)
            front.page.keyboard.press("Enter")
            codes[name] = front.page.locator("#personal-code").inner_text()
            lesson = SiteNotebook(browsers[0], running.url, LESSON)
            before[name] = take(lesson, name)
            leave(lesson, front, name)

        front = Front(browsers[1], running.link)
        for name in LEARNERS:
            front.press("I have a personal code")
            front.page.get_by_label("Your personal code").fill(codes[name])
            front.page.keyboard.press("Enter")
            expect(front.greeting).to_have_text(f"Hello, {name}!")
            lesson = SiteNotebook(browsers[1], running.url, LESSON)
            go_on(lesson, name, before[name])
            expect(card(lesson.page, "Put the class together")).to_contain_text("2 learners")
            leave(lesson, front, name)
        assert marks(running.teacher("marks.csv").body) == MARKS
        assert "replaced" not in running.teacher("report.html").body.decode().partition("<body")[2]


def test_a_paragraph_outlasts_a_key_in_another_tab(browsers, host):
    tabs = [SiteNotebook(browsers[0], host.plain_url, LESSON) for _ in range(2)]
    cells = [run_cell(tab, 'ask("shiny_stickers")') for tab in tabs]
    first, second = (cell.locator("textarea") for cell in cells)
    second.focus()
    first.fill(paragraph := "Ten packs are too few to tell.")
    expect(cells[0]).to_contain_text("Saved as you type")
    second.press("k")  # It has had the focus all along, and so has not looked again.
    expect(cells[1].locator("pre")).to_have_text(paragraph)
    cells[1].get_by_role("button", name="Use version 2").click()
    expect(second).to_have_value(paragraph)
    second.press("End")
    second.press_sequentially(" Open more.")
    expect(cells[1]).not_to_contain_text("version")
    second.blur()
    tabs[1].python("")
    first.blur()
    first.focus()
    expect(first).to_have_value(f"{paragraph} Open more.")
