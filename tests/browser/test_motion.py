"""Motion in the page. It is held still and stepped through, so no test races the clock."""

import numpy as np
import pytest
from PIL.ImageFilter import BoxBlur
from playwright.sync_api import expect

from tests.browser.films import Film, hold_motion, release_motion
from tests.browser.pages import worst_patch

CAPERS = """table = pawlab.play_capers(
    people=2, ranks=3, copies=2, deal=[2, 1, 3, 3, 1, 2], rolls=[2, 1]
)
table"""
DIG = """deal = ["red bone", "red bowl", "blue bone", "blue bowl"]
table = pawlab.play_dig(people=1, bots=["fetch"], deal=deal, pace="wait for me")
table"""
COUNT_MESSAGES = """() => {
    window.messages = 0;
    jupyterapp.shell.currentWidget.sessionContext.session.kernel.anyMessage.connect(
        (_, {msg}) => { window.messages += msg.header.msg_type === "comm_msg" });
}"""

# Whether the motion was in place when the canvas under it got the new picture.
WATCH_PAINTING = """board => {
    const pen = board.querySelector("canvas").getContext("2d");
    const stage = board.querySelector(".pawlab-targets").shadowRoot;
    pen.drawImage = (...parts) => {
        window.wasCovered ??= stage.getAnimations().length > 0;
        CanvasRenderingContext2D.prototype.drawImage.apply(pen, parts);
    };
}"""
SHIFT = """(board, translate) => new Promise(noticed => {
    board.style.translate = translate;
    new IntersectionObserver(noticed).observe(board);
})"""


@pytest.fixture
def held(lab):
    hold_motion(lab.page)
    yield lab
    release_motion(lab.page)


def unlike(one, other):
    # An actor's edges can lie a pixel from the canvas's, where a picture is shown enlarged.
    one, other = (np.asarray(image.filter(BoxBlur(2))).astype(int) for image in (one, other))
    return worst_patch(one, other, np.ones(one.shape[:2], bool), 30)


def play(lab, board, move):
    board.answered(lambda: lab.python(f"step = table.game.play({move!r})"))


def assert_it_moves(lab, board, move, key):
    """A place looks at first as it did, then neither as it did nor will, and then as it will."""
    film, place = Film(board), board.target(key)
    before = film.frame(0, place)
    play(lab, board, move)
    length = film.length()
    first, middle, last = (film.frame(time, place) for time in (0, 230, length - 1))
    film.finish()
    after = film.frame(0, place)
    assert unlike(last, after) < 0.1, move
    assert unlike(middle, after) > 0.15, move
    if move not in ("roll", "drop"):
        assert unlike(first, before) < 0.1 < unlike(first, after), move
    return length


def test_the_die_tumbles_and_cards_turn_over_and_fly(held):
    board = held.show(CAPERS)
    assert_it_moves(held, board, "roll", "die")
    flip = assert_it_moves(held, board, "flip 0", "spot-0")
    lucky_dog = assert_it_moves(held, board, "flip 1", "spot-1")
    play(held, board, "roll")
    play(held, board, "flip 2")
    assert flip < lucky_dog < Film(board).length()
    assert held.paints_the_game(board)


def test_a_dog_walks_and_digs_and_the_last_card_slides(held):
    board = held.show(DIG)
    film = Film(board)
    assert_it_moves(held, board, "move 1", "space-1")
    play(held, board, "dig")
    digging = [film.frame(time, board.target("space-1")) for time in (0, 200, 600)]
    assert min(unlike(*digging[:2]), unlike(*digging[1:])) > 0.15
    film.finish()
    assert_it_moves(held, board, "end", "space-4")
    assert held.paints_the_game(board)


def test_a_click_counts_during_motion_and_any_other_change_ends_it(held):
    board = held.show(CAPERS)
    film = Film(board)
    for move in ("roll", "flip 0"):
        board.click(board.control_for(move))
        assert film.length()
    assert held.history() == ["roll", "flip 0"]
    board.click(board.button("Undo"))
    assert not film.length()

    board.click(board.target("spot-2"))
    assert film.length()
    size = held.page.viewport_size
    held.page.set_viewport_size(size | {"width": 1150})
    expect(film.layer.locator("canvas")).to_have_count(0)
    held.page.set_viewport_size(size)


def test_motion_comes_before_the_picture_and_ends_by_itself_with_no_message(held):
    board = held.show(CAPERS)
    film = Film(board)
    board.root.evaluate(WATCH_PAINTING)
    board.click(board.target("die"))
    assert held.page.evaluate("window.wasCovered")
    held.page.evaluate(COUNT_MESSAGES)
    assert film.length()
    film.resume()
    expect(film.layer.locator("canvas")).to_have_count(0)
    assert held.page.evaluate("messages") == 0
    board.click(board.target("spot-0"))
    assert held.page.evaluate("messages") > 0


def test_a_board_that_is_out_of_sight_makes_no_canvases_until_it_is_back(held):
    board = held.show(CAPERS)
    film = Film(board)
    board.root.evaluate(SHIFT, "0 -5000px")
    play(held, board, "roll")
    assert film.layer.locator("canvas").count() == 0
    board.root.evaluate(SHIFT, "none")
    play(held, board, "flip 0")
    assert film.length()
    assert held.paints_the_game(board)


def test_reduced_motion_has_none(held):
    board = held.show(CAPERS)
    held.page.emulate_media(reduced_motion="reduce")
    board.click(board.target("die"))
    lengths = [Film(board).length()]
    held.page.emulate_media(reduced_motion="no-preference")
    board.click(board.target("spot-0"))
    assert lengths == [0] and Film(board).length()
