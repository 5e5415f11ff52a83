"""Painted marks in the page."""

from playwright.sync_api import expect

from tests.browser.pages import serious_faults

SHOW = """
from pawlab.widgets.live.paint import marks_for
def show(function):
    presenter = table._playing
    presenter.show_paint(marks_for(function, table.game.view()), presenter.session.version, 0)
    table._repaint_marks()
table = pawlab.play_capers(bots=[], deal=[2, 1, 1, 2], die=[1])
table
"""


def test_marks_are_drawn_said_dimmed_and_outlast_a_reload(open_notebook):
    notebook = open_notebook(SHOW)
    board = notebook.board()
    marks, layer = board.root.locator(".pawlab-mark"), board.root.locator(".pawlab-marks")
    serial = board.controls.get_attribute("data-serial")
    notebook.python("show(lambda view, spot: [1 / 9, 1 / 9, '<b>a long one', None][spot])")
    expect(marks).to_have_text(["0.11", "0.11", "<b>a l…"])
    assert board.controls.get_attribute("data-serial") == serial
    assert board.target("spot-2").get_attribute("aria-label").endswith(", painted <b>a long one")
    mark, card = marks.nth(2).bounding_box(), board.target("spot-2").bounding_box()
    assert card["x"] < mark["x"] < mark["x"] + mark["width"] < card["x"] + card["width"]
    assert not serious_faults(notebook.page)

    board.click(board.target("die"))
    board.click(board.target("spot-1"))  # Through its mark.
    expect(marks).to_have_text(["0.11", "<b>a l…"])
    expect(layer).to_have_css("opacity", "0.35")
    assert board.target("spot-0").get_attribute("aria-label").endswith("for an earlier position")
    notebook.python("show(lambda view, spot: 0.25)")
    expect(layer).to_have_css("opacity", "1")

    notebook.reload()
    board = notebook.board()
    expect(marks).to_have_text(["0.25"] * 3)
    board.unfold("Settings")
    board.click(board.root.get_by_label("Text only"))
    expect(board.root.locator(".pawlab-text")).to_contain_text("Painted: 0.25 at 0, 2, 3.")
    expect(marks.first).to_be_hidden()
