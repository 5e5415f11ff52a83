"""One board shown twice, as it is when a live cell has it beside its output."""

import pytest
from playwright.sync_api import expect

from tests.browser.films import Film, hold_motion, release_motion
from tests.browser.pages import Board

TWICE = """import ipywidgets, pawlab
table = pawlab.{call}
width = ipywidgets.Layout(width="{width}px", flex="none")
second = ipywidgets.Box([table], layout=width).add_class("{kind}")
display(table, ipywidgets.HBox([second]))
"""
PRESS_ALL = "buttons => buttons.forEach(it => it.click())"


def both(lab, call, width=620, kind="pawlab-beside"):
    first = lab.show(TWICE.format(call=call, width=width, kind=kind))
    second = Board(lab.page.locator(".pawlab-board").nth(1))
    expect(second.root.locator(".pawlab-alive.pawlab-stacked")).to_be_attached()
    return first, second


@pytest.mark.parametrize("width", [600, 680])
@pytest.mark.parametrize("call", ["play_capers(people=4)", "play_dig()"])
def test_a_turn_beside_an_output_is_low_and_its_places_are_large(lab, call, width):
    _, board = both(lab, call, width)
    top, foot = (board.root.locator(it).bounding_box() for it in (".pawlab-bar", ".pawlab-foot"))
    assert foot["y"] - top["y"] <= 562 and foot["height"] <= 115
    assert board.root.locator(".pawlab-target").nth(2).bounding_box()["width"] >= 40


def test_the_widest_view_chooses_the_picture(lab):
    first, second = both(lab, "play_capers()", 400, "plain")
    canvas = second.root.locator("canvas.pawlab-canvas")
    second.click(second.target("die"))
    expect(canvas).to_have_attribute("width", "780")
    first.root.evaluate("board => { board.style.width = '400px' }")
    expect(canvas).to_have_attribute("width", "1020")
    first.root.evaluate("board => { board.style.width = '' }")
    expect(canvas).to_have_attribute("width", "780")


def test_another_board_chooses_for_itself(lab):
    code = "import pawlab\nnarrow = pawlab.play_dig()\nnarrow.layout.width = '400px'\n"
    lab.show(f"{code}display(pawlab.play_capers(), narrow)")
    expect(lab.page.locator("canvas.pawlab-canvas").nth(1)).to_have_attribute("width", "1020")


def test_a_bot_moves_once_in_both_views_and_is_announced_once(lab):
    views = both(lab, "play_capers(first=1, pace='wait for me', seed=1)")
    hold_motion(lab.page)
    try:
        # As two clocks do, both ask for the move before either has heard of it.
        lab.page.get_by_role("button", name="Next move").evaluate_all(PRESS_ALL)
        expect(views[1].target("die")).not_to_have_accessible_name("Die, ready to roll")
        assert lab.history() == ["roll"]
        assert all(Film(view).length() > 0 for view in views)
    finally:
        release_motion(lab.page)
    assert sorted(view.live.get_attribute("aria-live") for view in views) == ["off", "polite"]


def test_a_live_output_stays_beside_its_board_under_a_later_widget(open_notebook):
    live = "table = pawlab.play_capers()\ntable.watch(lambda view: view.needed)"
    notebook = open_notebook(live, "pawlab.diagrams.tree([1, 2], flips=1)")
    notebook.run(1)
    expect(notebook.page.locator(".pawlab-diagram-title")).to_be_attached()
    side, board = (notebook.page.locator(f".pawlab-{it}") for it in ("watch-side", "beside"))
    assert side.bounding_box()["y"] == board.bounding_box()["y"]
