"""What only a real page and kernel can show of saved games and covered hands."""

from playwright.sync_api import expect

from tests.browser.pages import serious_faults

CELL = "table = pawlab.play_dig(people=['Mia', 'Tom'], seed=1)\ntable"


def test_a_game_is_found_after_reloads_and_a_change_of_folder(open_notebook):
    notebook = open_notebook(CELL, "")
    board = notebook.board()
    board.click(board.target("space-1"))
    notebook.save()

    # The notebook on disk keeps the first board, which a second one now replaces.
    notebook.python("first = table; first._views.add('a page that never said goodbye')")
    notebook.python("import os; os.mkdir('data'); os.chdir('data')")
    notebook.run(0)
    board = notebook.board()
    board.click(board.button("Continue saved game"))
    board.click(board.button("I am Mia"))
    board.click(board.target("space-2"))
    notebook.page.reload()
    notebook.wait_for_kernel()
    board = notebook.board()
    expect(board.prompt).to_have_text("This board has been replaced.")

    # A cell that is typed anew is offered the game, though the board that holds it lives on.
    board = notebook.show(CELL, 1)
    expect(board.button("Continue saved game")).to_be_visible()
    board.click(board.target("space-3"))
    board.answered(lambda: board.unfold("Saved games (1)"))
    assert serious_faults(notebook.page) == []
    board.click(board.root.get_by_role("button", name="Continue: Mia and Tom, turn 1"))
    assert notebook.history() == ["move 1", "move 2"]

    board.click(board.button("I am Mia"))
    board.click(board.button("Show Mia's hand"))
    board.click(board.button("Dig"))
    expect(board.message).to_contain_text("The new bone is")

    # Whoever reloads the page finds the hand covered.
    notebook.save()
    notebook.page.reload()
    notebook.wait_for_kernel()
    board = notebook.board()
    expect(board.button("I am Tom")).to_be_visible()
    expect(board.target("hand-0")).to_have_count(0)
    assert notebook.paints_the_game(board)
