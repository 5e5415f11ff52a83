"""The step view of a teacher's own notebook, with no markup, in each place that has it."""

import secrets
from contextlib import closing

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.pages import Notebook, card, serious_faults
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.steps import Steps

pytestmark = pytest.mark.in_steps

OWN = [
    "# Two dice\nA story.",
    'import random\nimport pawlab\nlesson = pawlab.start("two_dice")',
    "## A guess",
    'pawlab.ask(pawlab.questions.Prediction("guess", "How many rolls?"))',
    "## Roll\nChange the 6.",
    "sides = 6\nroll = random.randrange(10**9)\nprint('Rolled', roll)",
    "## Count",
    'pawlab.reveal(f"There are {sides * sides} pairs.", after="guess")',
    "## Play",
    "table = pawlab.play_capers(bots=[], seed=1)\ntable",
    'print("Moves:", len(table.game.history))',
    "pawlab.hand_in()",
]
LESSON = "A6_am_i_due.ipynb"
_BOOK = "window.jupyterapp.shell.currentWidget.context.model.sharedModel"


def write(server, sources, has_run=False):
    (path := server.root / secrets.token_hex(4) / "dice.ipynb").parent.mkdir()
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    book = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
    for source in sources:
        code = nbformat.v4.new_code_cell(source, execution_count=1 if has_run else None)
        book.cells.append(nbformat.v4.new_markdown_cell(source) if source[0] == "#" else code)
    nbformat.write(book, path)
    return path.relative_to(server.root)


@pytest.fixture
def open_own(server, browser):
    opened = []

    def open_own(sources=OWN, app="lab", **how):
        path = write(server, sources, **how)
        opened.append(Notebook(server, browser, path=path, app=app, viewport=CHROMEBOOK))
        return opened[-1]

    yield open_own
    for notebook in opened:
        notebook.context.close()
    server.stop_kernels()


def begun(notebook):
    """Mia has given her name, and trusts her teacher."""
    steps = Steps(notebook)
    steps.give_name("Mia")
    steps.next()
    steps.button("I trust it").click()
    expect(card(steps.page, "Guess")).to_be_visible()
    return steps


@pytest.fixture
def on_site(browser, host):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        steps = Steps(SiteNotebook(context, host.url, LESSON))
        steps.give_name("Mia")
        yield steps


def test_a_teachers_notebook_from_its_first_step_to_its_last(open_own):
    steps = begun(open_own())
    names = ["Two dice", "A guess", "Roll", "Count", "Play", "Hand in"]
    expect(steps.rail.locator("li .pawlab-step-name")).to_have_text(names)
    expect(steps.here.locator(".cm-editor:visible")).to_have_count(0)

    steps.button("Next").click()
    steps.dialog.get_by_role("button", name="Make my prediction").click()
    expect(steps.here.get_by_role("textbox", name="Your prediction")).to_be_focused()
    steps.button("Next").click()
    expect(steps.title).to_contain_text("Roll")
    expect(steps.title).to_be_focused()
    steps.wait()
    expect(steps.here.locator(".jp-OutputArea-output")).to_have_count(0)
    steps.run(steps.box("sides"))
    rolled = steps.here.locator(".jp-OutputArea-output").inner_text()

    steps.next()
    expect(steps.here.last).to_contain_text("This appears after")
    steps.move(steps.button("Go back and answer").click)
    steps.answer()
    steps.move(steps.button("Return").click)
    expect(steps.here.last).to_contain_text("There are 36 pairs.")
    expect(steps.state_of("A guess")).to_have_attribute("data-state", "done")

    steps.go("Play")
    steps.run(steps.box("Moves:"))
    board = steps.notebook.board()
    code, beside = steps.box("Moves:").bounding_box(), board.root.bounding_box()
    assert code["x"] + code["width"] < beside["x"]
    board.click(board.target("die"))
    expect(steps.here.last.locator(".jp-OutputArea")).to_have_text("Moves: 1")
    assert serious_faults(steps.page, ".pawlab-steps") == steps.faults() == []

    steps.notebook.restart_kernel()
    expect(steps.here.last.locator(".jp-InputPrompt")).to_have_text("[5]:")
    steps.wait()
    board.click(steps.notebook.board().target("spot-0"))
    expect(steps.here.last.locator(".jp-OutputArea")).to_have_text("Moves: 2")
    steps.go("Roll")
    expect(steps.here.locator(".jp-OutputArea-output")).to_have_text(rolled)


def test_an_error_leads_back_to_its_step_and_reset_mends_it(open_own):
    steps = begun(open_own(app="notebook"))
    steps.answer()
    steps.next()
    box = steps.here.last
    steps.type(box, "sides = six")
    steps.next()
    expect(steps.notices).to_contain_text("needs some code in “Roll”")
    expect(steps.state_of("Roll")).to_have_attribute("data-state", "error")
    expect(steps.button("Next")).to_be_enabled()
    steps.move(steps.button("Go to the error").click)
    expect(box).to_contain_text("Python is stuck")
    expect(steps.button("Run")).to_be_focused()

    steps.button("Reset").click()
    expect(box).to_contain_text("Rolled")
    steps.button("Undo reset").click()
    expect(box.locator(".cm-content")).to_have_text("sides = six")
    steps.type(box, "sides = 10")
    steps.page.keyboard.press("Shift+Enter")
    steps.next()
    expect(steps.here.last).to_contain_text("There are 100 pairs.")
    steps.back()
    steps.type(box, "sides = ten")
    steps.next()
    expect(steps.here.last.locator(".jp-OutputArea")).to_be_hidden()

    steps.back()
    steps.type(box, "while True: sides = 1")
    steps.button("Next").click()
    steps.notebook.save()
    steps.page.reload()
    steps.foot.get_by_role("button", name="Stop").click()
    expect(steps.notices).to_contain_text("did not finish")


@pytest.mark.parametrize("app", ["lab", "notebook", "site"])
def test_no_slip_changes_the_notebook(app, request, open_own):
    steps = request.getfixturevalue("on_site") if app == "site" else begun(open_own(app=app))
    page = steps.page
    steps.go("Play" if app == "site" else "Roll")
    cells = f"{_BOOK}.cells.map(cell => [cell.cell_type, cell.source])"
    before = page.evaluate(cells)
    text, code = steps.here.first, steps.here.locator(".cm-content:visible").first
    slips = [
        "Enter",
        "d",
        "d",
        "x",
        "a",
        "b",
        "m",
        "Shift+M",
        "Shift+Enter",
        "Control+Shift+ArrowUp",
    ]

    text.locator("p").first.dblclick()
    for key in slips:
        page.keyboard.press(key)
    code.click()
    for key in ["Control+Shift+Minus", *["ArrowUp"] * 14, *["ArrowDown"] * 14]:
        page.keyboard.press(key)
    expect(code).to_be_focused()
    for key in ["Escape", *slips[1:-2]]:
        page.keyboard.press(key)
    text.click(button="right")
    steps.go("Goldie's wait" if app == "site" else "A guess")
    (box := steps.here.get_by_role("textbox", name="Your prediction")).fill("12")
    for key in ["Control+a", "7", "Control+Shift+ArrowUp", "Control+Enter", "Alt+Enter"]:
        page.keyboard.press(key)
    expect(box).to_have_value("7")
    steps.go("Play" if app == "site" else "Roll")
    assert page.evaluate(cells) == before
    expect(text.locator("p").first).to_be_visible()
    expect(page.locator(".jp-cell-toolbar:visible, .lm-Menu")).to_have_count(0)


def test_a_notebook_that_was_run_elsewhere_runs_nothing(open_own):
    notebook = open_own(has_run=True)
    button = notebook.page.get_by_role("button", name="Step view")
    expect(button).to_be_visible()
    assert notebook.python("print('pawlab' in globals())") == "False"
    button.click()
    expect(card(Steps(notebook).page, "What is your name?")).to_be_visible()


def test_trust_is_for_the_code_and_not_for_the_name_of_its_file(open_own):
    steps = begun(notebook := open_own())
    book = notebook.save()
    book.cells[3].source, book.cells[3].execution_count = "%%live\nstranger = True", None
    nbformat.write(book, notebook.path)
    steps.page.reload()
    steps.page.get_by_role("button", name="Step view").click()
    expect(steps.notices).to_contain_text("not pawlab's own")
    assert notebook.python("print('stranger' in globals())") == "False"


def test_the_import_may_have_a_cell_of_its_own(open_own):
    steps = Steps(open_own([OWN[0], "import pawlab", 'pawlab.start("two_dice")']))
    expect(card(steps.page, "What is your name?")).to_be_visible()
    assert steps.faults() == [] and steps.notices.inner_text() == ""


def test_a_first_cell_that_does_more_than_start_waits_to_be_trusted(open_own):
    steps = Steps(open_own([OWN[0], f"import os\n{OWN[1]}"]))
    expect(steps.notices).to_contain_text("not pawlab's own")
    assert steps.notebook.python("print('os' in globals())") == "False"
    steps.button("I trust it").click()
    expect(card(steps.page, "What is your name?")).to_be_visible()


def test_each_learner_of_a_computer_comes_back_to_their_own_step(server, browser, pytestconfig):
    (folder := server.root / "two_in_steps").mkdir()
    for name in (LESSON, "B1_what_is_memory_worth.ipynb"):
        (folder / name).write_bytes((pytestconfig.rootpath / "lessons" / name).read_bytes())
    notebook = Notebook(server, browser, path=f"{folder.name}/{LESSON}", viewport=CHROMEBOOK)
    with notebook.context:
        steps = Steps(notebook)
        steps.give_name("Mia")
        steps.go("Paint your chances")
        steps.type(box := steps.here.last, "def my_odds(view, spot):  # Mia's")
        steps.next()
        steps.back()
        notebook.reload()
        steps.wait()
        assert "Paint your chances" in steps.name

        steps.move(steps.button("Not Mia?").click)
        steps.button("I am not Mia").click()
        steps.give_name("Tom")
        expect(steps.state_of("Paint your chances")).to_have_attribute("data-state", "new")
        steps.go("Paint your chances")
        expect(box).to_contain_text("return ...")
        steps.type(box, "# Tom's")
        steps.button("Reset").click()
        steps.go("Hand in")
        expect(card(steps.page, "Hand in: Tom")).to_be_visible()

        steps.move(steps.button("Not Tom?").click)
        for label in ("I am not Tom", "I am Mia"):
            steps.button(label).click()
        steps.move(steps.button("Go on from there").click)
        expect(box).to_contain_text("# Mia's")
        expect(steps.button("Undo reset")).to_have_count(0)
        steps.go("Hand in")
        steps.foot.get_by_role("link", name="Next lesson: B1: What is memory worth?").click()
        expect(steps.title.filter(has_text="Step 1 of")).to_be_visible()
        expect(card(steps.page, "Hello, Mia!").filter(visible=True)).to_be_visible()


def test_a_site_remembers_the_step_and_the_view(on_site):
    steps, page = on_site, on_site.page
    steps.go("Paint your chances")
    steps.type(
        steps.here.last,
        "def my_odds(view, spot): return 1\nfeedback = pawlab.check('my_odds', my_odds)",
    )
    steps.next()
    left = steps.name
    steps.notebook.reload()
    steps.wait()
    assert (steps.name, steps.faults()) == (left, [])
    steps.back()
    numbers = f"{_BOOK}.cells.map(cell => cell.execution_count)"
    before = page.evaluate(numbers)
    steps.next()
    steps.back()
    assert page.evaluate(numbers) == before, "a step that is up to date runs nothing"
    steps.go("Hand in")
    expect(page.locator(".pawlab-items li", has_text="Paint your chances")).not_to_contain_text(
        "not right yet"
    )

    steps.button("Whole notebook").click()
    expect(page.locator("#jp-MainMenu")).to_be_visible()
    steps.notebook.reload()
    expect(page.locator(".jp-MarkdownCell").first).to_be_visible()
    page.get_by_role("button", name="Step view").click()
    steps.wait()
    assert steps.name == "Hand in"
    steps.foot.get_by_role("link", name="Next lesson").click()
    page.wait_for_url("**/*A7_chance_quiz.ipynb")


def test_an_endless_cell_does_not_run_again_on_the_next_visit(on_site):
    steps = on_site
    steps.go("Paint your chances")
    steps.type(steps.here.last, "while True:\n    def my_odds(): pass")
    steps.notebook.save_by_itself()
    steps.button("Next").click()
    expect(steps.foot.get_by_role("button", name="Stop")).to_be_visible()
    steps.page.reload()
    steps.notebook.wait_for_kernel()
    expect(steps.notices).to_contain_text("did not finish")
