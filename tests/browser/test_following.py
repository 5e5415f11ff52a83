"""Outputs that follow the notebook: reveals, pooling cards, and charts that are out of date."""

from playwright.sync_api import expect

from tests.browser.pages import card

CELLS = (
    'lesson = pawlab.start("am_i_due", "Mia")\n'
    "table = pawlab.play_capers(bots=[], die=[1])\nwait = 3",
    'pawlab.ask("i_need")',
    'everyone = pawlab.class_pool(pawlab.Experiment("waits", [wait]), title="Waits")',
    'pawlab.charts.bars({"Wait": wait, "Ranks": table.game.options["ranks"]})',
    'pawlab.charts.bars({"Moves": len(table.game.history)})',
    'pawlab.reveal(pawlab.diagrams.tree({"Hit": "1/9", "Miss": "8/9"}), after="i_need")',
    'pawlab.compare("Waits", pooled=everyone, unit="flips")',
    "wait = 4",
)
STALE = "This is out of date."


def test_outputs_follow_through_a_reload(open_notebook):
    notebook = open_notebook(*CELLS, viewport={"width": 1400, "height": 4000})
    for index in range(1, 7):
        notebook.run(index)
    outputs = notebook.page.locator(".pawlab-following")
    waits, moves, held, compared = map(outputs.nth, range(4))
    expect(held).to_contain_text("This appears after")
    notebook.reload()
    pool = card(notebook.page, "Put the class together")
    expect(pool).to_contain_text("Your result: 3")

    # The extension has spoken to the kernel by now, which must not change what follows what.
    notebook.page.evaluate("jupyterapp.shell.currentWidget.pawlabSteps.runner.glance()")
    notebook.run(7)
    expect(pool).to_contain_text("Your result: 4")
    expect(waits).to_contain_text("It was made before wait changed.")
    expect(moves).not_to_contain_text(STALE)
    notebook.type("wait = 3", 7)
    notebook.run(7)
    expect(waits).not_to_contain_text(STALE)

    notebook.python("table.game.play('roll')")
    expect(moves).to_contain_text(STALE)
    expect(waits).not_to_contain_text(STALE)

    pool.get_by_role("button", name="Add my result").click()
    expect(compared).to_contain_text("Your class (one result)")
    expect(compared).not_to_contain_text(STALE)

    question = notebook.page.locator(".pawlab-card").nth(1)
    question.locator("input[type=text]").fill("5")
    question.locator("input[type=text]").press("Enter")
    expect(held.locator(".pawlab-diagram .pawlab-diagram-title")).to_be_visible()
