"""Each game from deal to winner, in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import SHORTCUTS

SHORT_YARD = ["red bone", "blue bone", "red bowl", "red bone", "blue bowl", "blue bone"]


def wait_for_my_turn(board):
    expect(board.prompt).to_have_text(re.compile("Your turn|win"))


def click_to_the_end(lab, board, bot):
    clicks = 0
    while wait_for_my_turn(board) or (move := lab.next_move(bot)):
        board.click(board.control_for(move))
        clicks += 1
    return clicks


@pytest.mark.parametrize(("game", "bot"), [("capers", "greedy"), ("dig", "fetch")])
def test_a_standard_game_is_clicked_through_to_a_winner(lab, game, bot):
    board = lab.show(f"table = pawlab.play_{game}(bots=[{bot!r}], seed=4, pace='fast')\ntable")
    expect(lab.page.locator(".pawlab-board")).to_have_count(1)
    clicks = click_to_the_end(lab, board, bot)

    assert clicks == int(lab.python("print(sum(step.seat == 0 for step in table.game.history))"))
    winner = lab.python("print(table.game.names[table.game.winners[0]])")
    expect(board.prompt).to_contain_text(winner)
    expect(board.root.locator(".pawlab-panel")).to_contain_text("Final score")
    assert lab.paints_the_game(board)

    code = board.root.get_by_role("textbox", name="Share code").input_value()
    assert lab.python(f"print(len(pawlab.pool({code!r})))") == "1"
    board.click(board.button("Review this game"))
    expect(board.prompt).to_contain_text(re.compile(r"(Move|Before move) \d+ of"))
    assert lab.paints_the_game(board)


def press_to_the_end(lab, board, bot):
    """Play by keys alone, and return the most that one move took."""
    most = 0
    while wait_for_my_turn(board) or (move := lab.next_move(bot)):
        keys = [SHORTCUTS[move]] if move in SHORTCUTS else [*move.split()[1], "Enter"]
        before = len(lab.history())
        board.answered(lambda keys=keys: [lab.page.keyboard.press(key) for key in keys])
        assert move in lab.history()[before - 1 : before + 1]
        expect(board.root.locator(":focus")).to_have_count(1)
        most = max(most, len(keys))
    return most


@pytest.mark.parametrize(
    ("call", "bot"),
    [("play_capers(ranks=3,", "greedy"), (f"play_dig(deal={SHORT_YARD},", "fetch")],
    ids=["capers", "dig"],
)
def test_a_whole_game_is_played_by_keyboard(lab, call, bot):
    board = lab.show(f"table = pawlab.{call} bots=[{bot!r}], seed=2, pace='fast')\ntable")
    lab.page.locator(".jp-Cell").first.focus()
    for _ in range(20):
        if board.root.locator(".pawlab-target:focus").count():
            break
        lab.page.keyboard.press("Tab")
    expect(board.root.locator(".pawlab-target:focus")).to_have_css("outline-style", "solid")

    assert press_to_the_end(lab, board, bot) <= 3
    expect(lab.page.locator(".jp-Cell")).to_have_count(2)  # No key reached JupyterLab.
    for key in ("Tab", "Shift+Tab"):
        board.root.locator(".pawlab-target[tabindex='0']").focus()
        for _ in range(25):
            lab.page.keyboard.press(key)
            if not board.root.locator(":focus").count():
                break
        else:
            pytest.fail(f"{key} never left the board")


def test_stray_keys_on_a_board_do_not_edit_the_notebook(lab):
    board = lab.show("table = pawlab.play_capers(seed=1)\ntable")
    for place in (board.target("spot-0"), board.message):
        place.click()
        lab.page.keyboard.type("ddxabm")
    board.click(board.target("die"))
    expect(lab.page.locator(".jp-Cell")).to_have_count(2)
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(2)


def test_arrows_follow_the_grid(lab):
    board = lab.show("table = pawlab.play_capers(seed=1)\ntable")
    board.target("spot-0").focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp"):
        lab.page.keyboard.press(key)
    expect(board.target("spot-8")).to_be_focused()


@pytest.mark.parametrize(
    ("call", "bot"),
    [("play_capers(ranks=2,", "greedy"), (f"play_dig(deal={SHORT_YARD},", "fetch")],
    ids=["capers", "dig"],
)
def test_a_text_only_table_plays_the_same_game(lab, call, bot):
    board = lab.show(f"table = pawlab.{call} bots=[{bot!r}], seed=2, pace='fast')\ntable")
    board.unfold("Settings")
    board.click(board.root.get_by_label("Text only"))
    expect(board.root.locator(".pawlab-canvas")).to_be_hidden()
    entry = board.root.get_by_label("Your move")
    while wait_for_my_turn(board) or (move := lab.next_move(bot)):
        expect(board.root.locator("pre")).to_contain_text("Type ")
        entry.fill(f" {move.upper()}")
        board.answered(lambda: entry.press("Enter"))
    expect(board.live).to_contain_text("win")
