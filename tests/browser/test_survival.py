"""Reloads, restarts, second views and cells that are run again and again."""

import re

import pytest
from playwright.sync_api import expect

import pawlab

GAMES = ["capers", "dig"]
CELLS = [
    "table = pawlab.play_capers(bots=[], seed=1, rolls=[3, 3])\ntable",
    "yard = pawlab.play_dig(people=2, seed=1)\nyard",
    "played = pawlab.new_game('capers', seed=1)\nplayed.play('roll')\nplayed.play('flip 3')\n"
    "again = pawlab.replay(played)\nagain",
]
two_moves_at_each_table = pytest.mark.parametrize(
    ("cell", "first", "second"),
    [(CELLS[0], "die", "spot-1"), ("table = " + CELLS[1], "space-1", "space-2")],
    ids=GAMES,
)


@pytest.fixture
def busy_class(open_notebook):
    """Two tables and a replay in one notebook, each a move or two in."""
    notebook = open_notebook(*CELLS, viewport={"width": 1400, "height": 2800})
    notebook.run(1)
    notebook.run(2)
    capers, dig, replay = map(notebook.board, range(3))
    capers.click(capers.target("die"))
    capers.click(capers.target("spot-5"))
    dig.click(dig.target("space-2"))
    replay.click(replay.button("Next"))
    return notebook


def test_play_goes_on_after_a_reload_and_each_board_offers_its_game_after_a_restart(busy_class):
    busy_class.reload()
    capers, dig, replay = map(busy_class.board, range(3))
    for board, name in ((capers, "table"), (dig, "yard"), (replay, "again")):
        assert busy_class.paints_the_game(board, name)
    capers.click(capers.target("spot-6"))
    dig.click(dig.root.get_by_role("button", name="I am "))
    dig.click(dig.target("space-3"))
    replay.click(replay.button("Next"))
    assert busy_class.history() == ["roll", "flip 5", "flip 6"]
    assert busy_class.history("yard") == ["move 2", "move 3"]
    for board, name in ((capers, "table"), (dig, "yard"), (replay, "again")):
        assert busy_class.paints_the_game(board, name)

    busy_class.restart_kernel()
    capers.target("spot-7").click()
    expect(capers.message).to_contain_text("Run All Cells")

    for index in (0, 1):
        busy_class.run(index)
        board = busy_class.board(index)
        board.click(board.button("Continue saved game"))
    assert busy_class.history() == ["roll", "flip 5", "flip 6"]
    assert busy_class.history("yard") == ["move 2", "move 3"]
    assert busy_class.paints_the_game(busy_class.board(0))


@pytest.mark.parametrize(("cell", "key"), [(CELLS[0], "die"), (CELLS[1], "space-1")], ids=GAMES)
def test_a_folder_that_cannot_be_written_costs_only_the_autosave(lab, cell, key):
    # Permissions do not stop an administrator, but nobody can make a folder inside a file.
    lab.python(f"import os; os.environ['PAWLAB_AUTOSAVES'] = {str(lab.path / 'saves')!r}")
    board = lab.show(cell)
    lab.python("del os.environ['PAWLAB_AUTOSAVES']")
    board.click(board.target(key))
    expect(board.root).to_contain_text("This game is not being saved")
    expect(board.message).to_contain_text(re.compile("roll 3|moves to space 1"))


@two_moves_at_each_table
def test_drawing_that_was_lost_with_the_connection_is_made_good(lab, cell, first, second):
    board = lab.show(cell)
    board.click(board.target(first))
    with lab.hearing_nothing():
        board.target(second).click()
        expect(board.message).to_contain_text("Python is not answering")
    expect(board.message).not_to_contain_text("Python is not answering")
    assert len(lab.history()) == 2
    assert lab.paints_the_game(board)


def test_twin_boards_keep_their_own_autosaves(lab, tmp_path):
    lab.python(f"import os; os.environ['PAWLAB_AUTOSAVES'] = {str(tmp_path)!r}")
    lab.show("display(*(pawlab.play_dig(people=2, seed=1) for _ in range(2)))")
    lab.python("del os.environ['PAWLAB_AUTOSAVES']")
    for index in (0, 1):
        board = lab.board(index)
        board.click(board.target(f"space-{index + 1}"))
    board.click(board.button("Show Player 1's hand"))  # A move is shown before it is saved.

    histories = [pawlab.load_game(file).history for file in tmp_path.glob("*.json")]
    assert sorted(str(step) for [step] in histories) == ["move 1", "move 2"]


def test_code_and_clicks_share_one_game(lab):
    board = lab.show(CELLS[0])
    before = board.pixels()
    lab.python("table.game.play('roll'); table.game.play('flip 0')")
    expect(board.prompt).to_contain_text("flip 2 cards")
    assert lab.paints_the_game(board)
    assert (board.pixels() != before).any()
    board.click(board.target("spot-1"))
    assert lab.history() == ["roll", "flip 0", "flip 1"]


def test_the_pixel_check_notices_one_wrong_card(lab):
    board = lab.show(CELLS[0])
    board.click(board.target("die"))
    lab.python("table._painter.update = lambda *_: None; table.game.play('flip 20')")
    with pytest.raises(AssertionError, match="patch"):
        lab.paints_the_game(board)


@two_moves_at_each_table
def test_a_second_view_and_scrolling_away(lab, cell, first, second):
    board = lab.show(cell)
    board.click(board.target(first))
    lab.type("print('\\n' * 200)\ntable", 1)
    lab.run(1)
    other = lab.board(1)
    expect(board.root).not_to_be_in_viewport()
    assert lab.paints_the_game(other)
    if "play_dig" in cell:  # Whoever has this view must say so first.
        other.click(other.root.get_by_role("button", name="I am "))
    other.click(other.target(second))
    assert len(lab.history()) == 2
    assert lab.paints_the_game(lab.board(0))


def test_running_a_cell_200_times_leaves_few_widgets_and_the_other_board_alive(lab):
    keeper = lab.show("keeper = pawlab.play_dig(people=2, seed=1)\nkeeper")
    # The still picture is most of a run's time and no part of this test.
    lab.python("still = keeper._still()._replace(image='')")
    lab.type("table = pawlab.play_capers(ranks=2)\ntable._still = lambda: still\ntable", 1)
    before = lab.live_widgets()
    for _ in range(200):
        lab.run(1)
    assert lab.live_widgets() <= before + 30
    keeper.click(keeper.target("space-1"))
    assert lab.paints_the_game(keeper, "keeper")
    newest = lab.board(1)
    newest.click(newest.target("die"))
    assert lab.paints_the_game(newest)


def test_a_table_that_was_put_to_sleep_wakes_when_shown(lab):
    board = lab.show(CELLS[0])
    board.click(board.target("die"))
    lab.python("table.close()")
    board = lab.show("table")
    board.click(board.target("spot-2"))
    assert lab.history() == ["roll", "flip 2"]
    assert lab.paints_the_game(board)


@pytest.mark.parametrize(
    "nest", ["outer = VBox([table])", "outer = Output()\nwith outer: display(table)"]
)
def test_a_table_plays_inside_another_widget(lab, nest):
    board = lab.show(f"from ipywidgets import Output, VBox\n{CELLS[0]}\n{nest}\nouter")
    board.click(board.target("die"))
    assert lab.paints_the_game(board)
    expect(lab.page.locator(".pawlab-still:visible")).to_have_count(0)


@pytest.mark.parametrize("app", ["notebook", "voila"])
def test_other_front_ends_paint_and_play(open_notebook, app):
    notebook = open_notebook(*CELLS, app=app)
    if app == "notebook":
        notebook.run(1)
        notebook.run(2)
    steps = [("die", "flip 3 cards"), ("space-2", "2 actions left"), (None, "Move 1 of 2")]
    for index, (key, prompt) in enumerate(steps):
        board = notebook.board(index)
        before = board.pixels()
        board.click(board.target(key) if key else board.button("Next"))
        expect(board.prompt).to_contain_text(prompt)
        assert any((board.pixels() != before).any() for _ in range(50))
    expect(notebook.page.locator(".pawlab-still:visible")).to_have_count(0)
