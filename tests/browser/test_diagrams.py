"""Each diagram by mouse and by keyboard, and then after a restart."""

from playwright.sync_api import expect

from tests.browser.pages import serious_faults

CELL = """from pawlab import diagrams
pawlab.start(2, "Mia")
deck = [1, 1, 2, 2, 3, 3]
space = diagrams.sample_space(deck, 2)
tree = diagrams.tree(deck, 2, find=1)
area = diagrams.area(pawlab.new_game("capers", 1).view())
sampler = diagrams.sampler(deck, 2, find=1)
display(space, tree, area, sampler)"""
READ = "print(space.chance, tree.chance, area.given, sampler.tries, sampler.share)"


def button(diagram, name):
    return diagram.get_by_role("button", name=name).first


def test_each_is_used_and_comes_back(open_notebook):
    notebook = open_notebook(CELL, viewport={"width": 1400, "height": 2600}, has_touch=True)
    page, keys = notebook.page, notebook.page.keyboard
    space, tree, area, sampler = (page.locator(".pawlab-diagram").nth(n) for n in range(4))

    button(space, "Whole row 1").tap()
    expect(space.get_by_role("status")).to_contain_text("5 of 30")
    button(space, "row 2, column 1").drag_to(button(space, "row 2, column 6"))
    expect(space.get_by_role("status")).to_contain_text("10 of 30")
    keys.press("ArrowDown")
    keys.press("Space")
    expect(button(space, "row 3, column 1")).to_have_attribute("aria-pressed", "true")

    tree.get_by_role("textbox").last.click()
    keys.type("4/6\n")
    expect(tree.get_by_role("textbox")).to_have_count(1)
    expect(tree.get_by_role("textbox")).to_be_focused()
    button(tree, "Open what follows Miss").press("Enter")
    expect(tree.get_by_role("textbox", name="Miss, then Find")).to_be_focused()
    keys.type("2/5\n")
    expect(tree.get_by_role("textbox", name="Miss, then Miss")).to_be_focused()
    button(tree, "Show me one").click()
    button(tree, "Add Miss, then Miss").click()
    expect(tree.get_by_role("status")).to_contain_text("12/30 = 2/5")

    button(area, "Given Roll 2").click()
    expect(area.get_by_role("status")).to_contain_text("136/5355")
    button(area, "Given Lucky Dog").press("Enter")
    expect(area.get_by_role("status")).to_contain_text("595/779")

    button(sampler, "Try 1,000").click()
    button(sampler, "Try 1").press("Enter")
    expect(sampler.get_by_role("status")).to_contain_text("1,001 tries")

    stages = page.locator(".pawlab-diagram-stage")
    assert stages.evaluate_all(
        "all => all.every(it => it.clientHeight >= it.firstChild.offsetHeight)"
    )
    assert serious_faults(page, ".pawlab-diagram") == []
    left = notebook.python(READ)
    assert left.startswith("11/30 2/5 Lucky Dog 1001")
    notebook.restart_kernel()
    notebook.run(0)
    assert notebook.python(READ) == left
    expect(sampler.get_by_role("status")).to_contain_text("1,001 tries")
    expect(page.locator(".pawlab-still:visible")).to_have_count(0)


WAITING = """from pawlab import diagrams
from pawlab.questions import Chance
pawlab.start("Cards", "Mia")
card = Chance("both_miss", "Two misses?", answer="2/5", explanation="Multiply.")
display(diagrams.tree([1, 1, 2, 2, 3, 3], 2, find=1, after=card), pawlab.ask(card))"""


def test_show_me_one_opens_with_its_card(open_notebook):
    page = open_notebook(WAITING, viewport={"width": 1366, "height": 1400}).page
    tree, card = page.locator(".pawlab-diagram"), page.locator(".pawlab-card").last
    expect(button(tree, "Show me one")).to_be_disabled()
    expect(tree).to_contain_text("open after “Both miss”")
    card.get_by_role("textbox").fill("1/2")
    button(card, "Check").click()
    expect(card).to_contain_text("counts as the solution")
    expect(button(tree, "Show me one")).to_be_disabled()
    button(card, "Show the explanation").click()
    button(tree, "Show me one").click()
    expect(tree.get_by_role("status")).to_contain_text("2/6")
