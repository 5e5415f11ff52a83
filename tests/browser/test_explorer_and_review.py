"""The explorer and the review, in the situations that a classroom puts them in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import serious_faults

EXPLORER = "explorer = pawlab.explore(mine=[12], games=500, seed=1)\nexplorer"
REVIEW = (
    "game = pawlab.simulate('capers', 'random', games=1, seed=6, ranks=4).game(0)\n"
    "pawlab.review(game)"
)
PHONE = {"viewport": {"width": 390, "height": 2400}, "has_touch": True, "is_mobile": True}


def use_both(notebook, size, press):
    page = notebook.page
    explorer = page.locator(".pawlab-explorer")
    explorer.get_by_label("Size:").fill(str(size))
    expect(explorer.get_by_label(f"Size: {size} cards")).to_be_visible()
    expect(explorer.get_by_role("status")).to_contain_text("turns on average")
    image = explorer.get_by_role("img", name="You: 12")
    expect(image).to_have_attribute("src", re.compile(re.escape(f"Recent({size})")))
    # Drawn at the width that it is shown at, so that its text is not shrunk.
    page.wait_for_function(
        "image => Math.abs(image.naturalWidth - Math.max(280, image.width)) < 2",
        arg=image.element_handle(),
    )

    review = notebook.board(1)
    moment = review.root.locator(".pawlab-timeline button:not(.pawlab-primary)").last
    text = moment.text_content().partition(": ")[2]
    review.answered(getattr(moment, press))
    expect(review.message).to_contain_text(text)


@pytest.fixture(scope="module")
def both(open_notebook):
    notebook = open_notebook(EXPLORER, REVIEW, viewport={"width": 1400, "height": 1900})
    notebook.run(1)
    return notebook


def test_they_work_before_and_after_a_reload(both):
    use_both(both, 9, "click")
    both.reload()
    expect(both.page.get_by_label("Size: 9 cards")).to_have_value("9")
    use_both(both, 2, "click")


def test_fast_keys_on_a_slider_end_on_the_last_position(both):
    slider = both.page.get_by_label("Size:")
    slider.press("Home")
    for _ in range(15):
        both.page.keyboard.press("ArrowRight")
    expect(both.page.get_by_label("Size: 15 cards")).to_be_focused()
    expect(slider).to_have_value("15")
    assert both.python("print(explorer.results.names[0])") == "Recent(15)"


def test_a_review_is_stepped_through_by_keys_and_keeps_the_focus(both):
    review = both.board(1)
    review.answered(lambda: review.root.get_by_role("slider").press("Home"))
    review.button("Next").focus()
    for key, move in (("Enter", 1), ("n", 2), ("n", 3), ("b", 2), ("Space", 3)):
        both.page.keyboard.press(key)
        review.expect_moves(move)
        expect(review.button("Next")).to_be_focused()


def test_axe_finds_nothing_serious(both):
    both.page.get_by_label("Players:").fill("1")
    both.page.get_by_label("Chart of").select_option("wins")
    expect(both.page.get_by_role("img", name="Wins in 500")).to_be_visible()
    both.page.locator(".pawlab-explorer").get_by_text("Show the numbers").click()
    for theme in ("JupyterLab Light", "JupyterLab Dark"):
        both.use_theme(theme)
        assert serious_faults(both.page) == []


def test_a_second_view_follows_the_first_and_a_restart_is_explained(lab):
    lab.page.set_viewport_size({"width": 1400, "height": 3200})
    lab.type(f"import pawlab\n{EXPLORER}\ndisplay(explorer, explorer)", 0)
    lab.type(f"{REVIEW}\ndisplay(pawlab.review(game), pawlab.review(game))", 1)
    lab.run(0)
    lab.run(1)
    sliders = lab.page.get_by_label("Size:")
    sliders.first.fill("9")
    expect(sliders.last).to_have_value("9")
    reviews = [lab.board(2), lab.board(3)]
    assert (reviews[0].pixels() == reviews[1].pixels()).all()

    lab.restart_kernel()
    sliders.first.fill("2")
    reviews[1].button("Next").click()
    expect(lab.page.locator(".pawlab-explorer").first).to_contain_text("Python is not answering")
    expect(reviews[1].message).to_contain_text("Run All Cells")


def test_running_their_cell_again_and_again_leaves_few_widgets(lab):
    lab.command("notebook:clear-all-cell-outputs")
    lab.type(f"import pawlab\n{REVIEW}\ndisplay(pawlab.review(game), pawlab.explore(games=10))", 0)
    counts = []
    for _ in range(20):
        lab.run(0)
        counts.append(lab.live_widgets())
    assert counts[-1] <= counts[0] + 30
    review = lab.board(0)
    review.click(review.button("Next"))


def test_they_work_in_voila(open_notebook):
    use_both(open_notebook(EXPLORER, REVIEW, app="voila"), 9, "click")


def test_they_fit_a_phone_in_notebook_7(open_notebook):
    notebook = open_notebook(EXPLORER, REVIEW, app="notebook", **PHONE)
    notebook.run(1)
    use_both(notebook, 9, "tap")
    for control in notebook.page.locator(".pawlab-board :is(button, input):visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 24
        assert 0 <= box["x"] <= 390 - box["width"]
