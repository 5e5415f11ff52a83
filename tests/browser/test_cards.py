"""Every kind of card by mouse, keys and touch, and a lesson that is broken off halfway."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from pawlab.teacher.marking.marks import mark_folder
from pawlab.workbook.records import records_in
from tests.browser.pages import Notebook, card, serious_faults
from tools.editions import learners_lesson

TALL = {"width": 1200, "height": 4000}
CELLS = [
    "from pawlab.questions import *\npawlab.start('Dice')",
    "pawlab.ask(Prediction('guess', 'How likely?', chance=True))",
    r"pawlab.ask(Chance('sixes', r'One is $\frac{1}{6}$. Two?', answer='1/36', hints=['Count.'],"
    " solution='Multiply.', explanation='The moral.'))",
    "pawlab.ask(Choice('due', 'Is a six due?', options=['yes', 'no', 'maybe'], answer='no'))",
    "pawlab.ask(Written('why', 'Why?'))",
    "pawlab.ask(Coding('code', 'Double it.', answer=lambda n: 2 * n, cases=[3], hints=['Twice.']))",
    "pawlab.compare('Sixes', prediction='guess', exact='sixes')",
    "pawlab.hand_in()",
]


def opened(open_notebook, **settings):
    notebook = open_notebook(*CELLS, **{"viewport": TALL} | settings)
    notebook.command("notebook:run-all-cells")
    expect(card(notebook.page, "Hand in")).to_contain_text("0 of 5 done")
    return notebook, notebook.page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_every_card_by_mouse(open_notebook, tmp_path):
    notebook, page = opened(open_notebook)
    page.get_by_role("textbox", name="Your name").fill("Mia")
    press(page, "Start")
    guess, sixes, due, why, code = (card(page, n) for n in ("Guess", "Sixes", "Due", "Why", "Code"))
    guess.get_by_role("slider").click()
    press(guess, "Keep my prediction")
    chart = page.locator(".jp-CodeCell").nth(6)
    expect(chart).to_contain_text("50.0%")
    expect(chart).to_contain_text("waits for “Sixes”")

    assert sixes.locator("mfrac").evaluate("node => node.getBoundingClientRect().height") > 20
    for answer in ("1/6 + 1/6", "1 in 12"):
        sixes.get_by_role("textbox").fill(answer)
        press(sixes, "Check")
        expect(sixes.get_by_role("status")).to_contain_text("Not right yet")
    expect(sixes).to_contain_text("= 8.3%")
    assert "moral" not in sixes.inner_html()
    press(sixes, "Hint")
    press(sixes, "Solution")
    expect(sixes).to_contain_text("The moral.")
    sixes.get_by_role("textbox").fill("1/6 x 1/6")
    press(sixes, "Check")
    expect(chart).to_contain_text("2.8%")
    due.get_by_role("radio", name="no").click()
    press(due, "Check")
    why.get_by_role("textbox").fill("Dice have no <b>memory</b>.")
    press(why, "Keep my answer")
    press(code, "Hint")
    expect(code).to_contain_text("Twice.")
    expect(card(page, "Hand in")).to_contain_text("4 of 5 done")
    notebook.type("pawlab.check('code', lambda n: n + n)", 0)
    notebook.run(0)
    expect(page.locator(".pawlab-still").last).to_contain_text("5 of 5 done")
    for theme in ("JupyterLab Dark", "JupyterLab Light"):
        notebook.use_theme(theme)
        assert serious_faults(page, ".pawlab-card") == []

    with page.expect_download() as download:
        press(page, "Download for my teacher")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    rows = [(row.learner, row.question, row.result) for row in mark_folder(tmp_path).rows()]
    assert rows == [
        ("Mia", "sixes", "right"),
        ("Mia", "due", "right"),
        ("Mia", "code", "right"),
    ]
    # The notebook has kept up too, though no cell was run again.
    *_, last = records_in(notebook.save())
    assert last["work"]["tries"] == json.loads(next(tmp_path.iterdir()).read_text())["tries"]


def test_every_card_by_keyboard(open_notebook):
    notebook, page = opened(open_notebook)
    keys = page.keyboard
    page.get_by_role("textbox", name="Your name").focus()
    keys.type("dd Zoë")
    keys.press("Enter")
    expect(card(page, "Hello, dd Zoë!")).to_be_focused()
    guess, sixes, due, why, code = (card(page, n) for n in ("Guess", "Sixes", "Due", "Why", "Code"))

    def use(within, *presses):
        within.focus()
        for key in presses:
            keys.type(key[1:]) if key[0] == "+" else keys.press(key)

    use(guess, "Tab", "Tab", "ArrowRight", "ArrowRight", "Enter")
    expect(guess.get_by_role("textbox")).to_have_value("2%")
    use(sixes, "Tab", "+1 in 36", "Enter", "Tab", "Tab", "Space")
    expect(sixes).to_contain_text("Count.")
    use(due, "Tab", "Space", "ArrowDown", "Enter")
    use(why, "Tab", "+A die has no memory, and adds nothing.", "Enter")
    use(code, "Tab", "Enter")
    expect(code).to_contain_text("Twice.")
    expect(card(page, "Hand in")).to_contain_text("4 of 5 done")
    expect(why.get_by_role("textbox")).to_have_value("A die has no memory, and adds nothing.")
    assert [cell.source.partition("\n")[2] for cell in notebook.save().cells] == CELLS


def test_cards_fit_a_phone_and_take_taps(open_notebook):
    phone = {"viewport": TALL | {"width": 390}, "has_touch": True, "app": "notebook"}
    _, page = opened(open_notebook, **phone)
    due = card(page, "Due")
    due.get_by_text("no", exact=True).tap()
    due.get_by_role("button", name="Check").tap()
    expect(due).to_contain_text("Right!")
    overflows = "cards => cards.filter(card => card.scrollWidth > card.clientWidth).length"
    assert page.locator(".pawlab-card").evaluate_all(overflows) == 0


def test_a_card_says_when_python_is_gone_and_a_second_learner_gets_their_own(open_notebook):
    notebook, page = opened(open_notebook)
    page.get_by_role("textbox", name="Your name").fill("Mia")
    press(page, "Start")
    box = card(page, "Why").get_by_role("textbox")
    box.fill("Typed, and never sent by a button.")
    expect(card(page, "Why")).to_contain_text("Saved as you type")
    notebook.restart_kernel()
    box.press_sequentially(" More.")
    expect(card(page, "Why")).to_contain_text(re.compile("Python is not answering.*Run All"))
    box.evaluate("it => it.closest('.pawlab-card').classList.add('pawlab-steps')")
    box.press_sequentially(" More.")
    expect(card(page, "Why")).not_to_contain_text("Run All")
    expect(card(page, "Why")).to_contain_text("Python is not answering")
    notebook.command("notebook:run-all-cells")
    expect(box).to_have_value("Typed, and never sent by a button.")

    press(page, "I am not Mia")
    page.get_by_role("textbox", name="Your name").fill("Tom")
    press(page, "Start")
    expect(box).to_have_value("")
    expect(card(page, "Hello, Tom!")).to_contain_text("not caught up")
    notebook.command("notebook:run-all-cells")
    expect(card(page, "Hello, Tom!")).not_to_contain_text("not caught up")
    expect(card(page, "Hand in: Tom")).to_contain_text("0 of 5 done")


def shown(notebook):
    """Run All, and then the text and charts of every cell. Boards are compared by their moves."""
    notebook.command("notebook:run-all-cells")
    cells = [cell for cell in notebook.save().cells if cell.cell_type == "code"]
    assert [o.evalue for cell in cells for o in cell.outputs if o.output_type == "error"] == []
    data = [[o.get("data", {"text/plain": o.get("text")}) for o in cell.outputs] for cell in cells]
    return [[(one["text/plain"], one.get("text/html")) for one in outputs] for outputs in data]


@pytest.fixture
def lesson_4(server, browser):
    (folder := server.root / "halfway").mkdir()
    shutil.copy(learners_lesson(4), folder)
    notebooks = []

    def open_as(name):
        next(folder.glob("*.ipynb")).rename(folder / name)
        notebooks.append(Notebook(server, browser, path=f"halfway/{name}", viewport=TALL))
        return notebooks[-1]

    yield open_as
    for notebook in notebooks:
        notebook.context.close()
    server.stop_kernels()


def test_a_lesson_half_done_by_clicks_survives_a_reload_a_restart_and_a_new_name(lesson_4):
    notebook = lesson_4("lesson.ipynb")
    page, untouched = notebook.page, shown(notebook)
    notebook.scroll_to("pawlab.start")
    page.get_by_role("textbox", name="Your name").fill("Mia")
    page.keyboard.press("Enter")
    expect(card(page, "Hello, Mia!")).to_be_visible()
    answers = {"goldie_needs": "about 4", "i_need": "three", "bad_day_wait": "20/5 + 1"}
    for question, answer in answers.items():
        cell = notebook.scroll_to(f'ask("{question}")')
        cell.locator(".pawlab-card").get_by_role("textbox").fill(answer)
        page.keyboard.press("Enter")
        expect(cell.locator(".pawlab-badge")).to_have_attribute("data-tone", "good")
    notebook.scroll_to("Play until you find a 1")
    board = notebook.board()
    while notebook.python("print(table.game.scores[0])") == "0":
        move = notebook.python("print(pawlab.Bot('greedy').choose(table.game))")
        board.click(board.control_for(move))
    before = shown(notebook)
    [*_, final_chart] = (text for outputs in before for text, _ in outputs if "Your data" in text)
    assert "not yet" not in final_chart.partition("Your data")[2].splitlines()[0]
    assert "not made" not in final_chart
    assert before != untouched

    notebook.reload()
    assert shown(notebook) == before
    notebook.restart_kernel()
    assert shown(notebook) == before
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.save()
    notebook.context.close()
    renamed = lesson_4("renamed.ipynb")
    assert shown(renamed) == before
    renamed.scroll_to("Play until you find a 1")
    assert renamed.board().button("Continue saved game").count() == 0
