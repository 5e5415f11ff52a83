"""Phones, dense and dark screens, screen readers and color blindness."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pawlab.dig import COLORS
from tests.browser.pages import serious_faults

BOARDS = {
    "capers": "table = pawlab.play_capers(bots=[], seed=1, rolls=[3])\ntable",
    "dig": "table = pawlab.play_dig(people=2, scents=True, seed=1)\ntable",
    "replay": "game = pawlab.new_game('dig', seed=1)\ngame.play('move 2')\n"
    "table = pawlab.replay(game)\ntable",
}


@pytest.fixture(scope="module")
def phone(open_notebook):
    screen = {"width": 390, "height": 844}
    settings = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}
    return open_notebook("", "print('\\n' * 60)", app="notebook", viewport=screen, **settings)


@pytest.mark.parametrize("name", BOARDS)
def test_a_phone_gets_a_sharp_board_with_large_targets(phone, name):
    board = phone.show(BOARDS[name])
    canvas = board.root.locator(".pawlab-canvas")
    width = canvas.bounding_box()["width"]
    assert 280 < width <= 390
    assert canvas.evaluate("canvas => canvas.width") >= 2.6 * width
    for control in board.root.locator("button:visible, select:visible, input:visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 24, control.evaluate("e => e.outerHTML")
        assert 0 <= box["x"] <= 390 - box["width"]

    first = {"capers": board.target("die"), "dig": board.target("space-2")}
    board.answered(first.get(name, board.button("Next")).tap)
    expect(board.live).to_contain_text(re.compile("roll 3|moves to space 2"))
    assert phone.paints_the_game(board)


def test_a_dense_display_gets_two_pixels_for_one(open_notebook):
    notebook = open_notebook(BOARDS["capers"], device_scale_factor=2)
    board = notebook.board()
    canvas = board.root.locator(".pawlab-canvas")
    assert board.pixels().shape[1] >= 2 * canvas.bounding_box()["width"]
    assert notebook.paints_the_game(board)


def test_a_finger_on_the_board_scrolls_the_page(phone):
    board = phone.show(BOARDS["capers"])
    phone.run(1)
    card = board.target("spot-8")
    card.evaluate("card => card.scrollIntoView({block: 'center'})")
    start = card.bounding_box()
    touch = phone.context.new_cdp_session(phone.page)
    for kind, lift in [("touchStart", 0), *(("touchMove", 20 * n) for n in range(1, 9))]:
        point = {"x": start["x"] + 10, "y": start["y"] + 10 - lift}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.page.wait_for_function(
        "([card, y]) => card.getBoundingClientRect().y < y - 50",
        arg=[card.element_handle(), start["y"]],
    )
    assert phone.history() == [""]


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_serious(lab, theme):
    lab.use_theme(f"JupyterLab {theme}")
    for cell in BOARDS.values():
        board = lab.show(cell)
        lab.python("hasattr(table, 'game') and table.game.play(table.game.legal_moves[0])")
        for fold in ("Settings", "Log", "How to play"):
            board.unfold(fold)
        assert serious_faults(lab.page) == []
        board.click(board.root.get_by_label("Text only"))
        assert serious_faults(lab.page) == []


def test_controls_are_named_for_place_and_state_and_events_are_announced(lab):
    board = lab.show("table = pawlab.play_capers(bots=[], deal=[2, 1, 1, 2], rolls=[3])\ntable")
    expect(board.root.get_by_role("button", name="face down")).to_have_count(4)
    board.click(board.target("die"))
    expect(board.live).to_contain_text("You roll 3")
    board.click(board.target("spot-3"))
    expect(board.live).to_contain_text("You flip spot 3: 2")
    expect(board.target("spot-3")).to_have_accessible_name(re.compile("row 2, column 2.*2"))
    expect(board.root.get_by_role("button", name="face down")).to_have_count(3)


def test_digs_colors_differ_by_shape_and_by_name(lab):
    """Only white is looked at, which no kind of color blindness changes."""
    emblems = {}
    for color in COLORS:
        board = lab.show(f"pawlab.play_dig(deal=['{color} bowl', '{color} bone'])")
        expect(board.target("space-1")).to_have_accessible_name(re.compile(f"{color} bowl"))
        emblems[color] = board.pixels()[..., :3].min(axis=2) > 235
    for one, other in combinations(emblems, 2):
        assert (emblems[one] != emblems[other]).sum() > 30, (one, other)
