"""Solving from a review's button, and the chart that is then its slider."""

from playwright.sync_api import expect

from tests.browser.pages import serious_faults

REVIEW = """
from pawlab.games.capers.solver import duels
from pawlab.widgets.board import solve_offer
duels.QUICK, solve_offer._SLICE = 0, 0.005
game = pawlab.simulate('capers', ['random', 'easy'], games=1, seed=1, ranks=3, copies=2).game(0)
pawlab.review(game)
"""


def test_a_review_solves_when_asked_and_its_chart_moves_the_replay(open_notebook):
    notebook = open_notebook(REVIEW, viewport={"width": 1400, "height": 1600})
    review, moves = notebook.board(), int(notebook.python("print(len(game.history))"))
    review.button("Solve the game").click()
    plot, cursor = review.root.locator(".pawlab-plot"), review.root.locator(".pawlab-cursor")
    expect(plot).to_be_visible()
    box = plot.bounding_box()
    for move in (0, moves, 7):
        x = box["x"] + box["width"] * move / moves
        notebook.page.mouse.click(x, box["y"] + 10)
        review.expect_moves(move)
        assert abs(cursor.bounding_box()["x"] - x) < 2
    notebook.page.keyboard.press("ArrowRight")
    review.expect_moves(8)
    assert "the chance" in review.root.get_by_role("slider").get_attribute("aria-valuetext")
    assert serious_faults(notebook.page) == []
