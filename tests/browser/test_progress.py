from playwright.sync_api import expect

WAITS_FOR_A_FILE = """import pathlib, time
from pawlab.support.progress_bar import ProgressBar
with ProgressBar("Digging", 2) as bar:
    bar.advance()
    while not pathlib.Path("go").exists():
        time.sleep(0.05)
        bar.advance(0)
pawlab.capers.working("chance_of_lucky_dog", pawlab.new_game("capers", die=[1, 2]).view())"""


def test_a_progress_bar_gives_way_to_typeset_working(open_notebook):
    notebook = open_notebook("", WAITS_FOR_A_FILE)
    page = notebook.page
    page.locator(".jp-CodeCell .cm-content").nth(1).press("Shift+Enter")
    bar = page.get_by_role("progressbar", name="Digging")
    expect(bar).to_be_visible()
    (notebook.path.parent / "go").touch()
    expect(page.locator(".jp-OutputArea mjx-mfrac").first).to_be_visible()
    expect(bar).to_have_count(0)
    assert "Digging" not in str(notebook.save().cells[1].outputs)
