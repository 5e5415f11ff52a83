"""What Colab's and VS Code's pages need, with their ways put on JupyterLab's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import card


@pytest.fixture(scope="module")
def page(open_notebook):
    finished = "pawlab.finished_game(pawlab.new_game('capers', seed=1))"
    notebook = open_notebook(
        "lesson = pawlab.start('Dice', 'Mia')",
        "pawlab.hand_in()",
        f"pawlab.play_capers(game={finished})",
        viewport={"width": 1200, "height": 2000},
    )
    notebook.command("notebook:run-all-cells")
    expect(notebook.page.locator(".pawlab-alive")).to_have_count(3)
    return notebook.page


def test_plain_keys_do_not_reach_the_window_where_vs_code_takes_them(page):
    page.evaluate("heard = []; addEventListener('keydown', event => heard.push(event.key))")
    for widget in page.locator(".pawlab-frame").all():
        for key in ("x", "ArrowDown", "Alt"):
            widget.get_by_role("button").first.press(key)
    assert page.evaluate("heard") == ["Alt"] * 3


def test_the_click_on_a_download_reaches_the_body_where_vs_code_saves_it(page):
    page.evaluate(
        "document.body.addEventListener('click', e => window.saved ||= e.target.download)"
    )
    with page.expect_download() as download:
        card(page, "Hand in").get_by_role("button", name="Download for my teacher").click()
    assert page.evaluate("saved") == download.value.suggested_filename


def test_a_code_is_copied_where_the_clipboard_is_refused(page):
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    page.evaluate("addEventListener('copy', () => window.copied = String(getSelection()), true)")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("copied") == page.locator(".pawlab-code input").input_value()


@pytest.mark.parametrize("output", ["display_data", "output_container"])
def test_a_live_widget_hides_only_its_own_still_among_their_outputs(page, output):
    kinds = ["pawlab-still", "not-answered", "pawlab-still", "pawlab-alive"]
    html = "".join(f'<div class="{output}"><div><p class="{k}">Text</p></div></div>' for k in kinds)
    shown = page.evaluate(
        """html => {
            const cell = document.body.appendChild(document.createElement("div"));
            cell.innerHTML = html;
            const shown = [...cell.querySelectorAll(".pawlab-still")].map(s => s.checkVisibility());
            cell.remove();
            return shown;
        }""",
        html,
    )
    assert shown == [True, False]
