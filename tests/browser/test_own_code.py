"""Mia and Tom type code in lesson 1: in one JupyterLab, and on a site in two browsers."""

import json
from contextlib import closing

import nbformat
from playwright.sync_api import expect

from pawlab.teacher.handout import original
from tests.browser.pages import Notebook, card
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.test_site import sign_in

LESSON = original(1)
BOOK = "jupyterapp.shell.currentWidget.context.model.sharedModel"
GAP, SOLUTION = "...  # Your code goes here.", "finds += random.choice(deck) == 1"
SPOTS, MIAS_SPOTS = "[7, 3, 0, 5, 7, 1, 6, 2, 7, 4]", "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"
NEWS = """
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.cells.kept_code import note_run
page = NOTEBOOK.lesson.page
[(key, cell)] = [it for it in page.documents("cell").items() if "* 2" in it[1]["source"]]
page.write(key, cell | {"source": "doubled = 'news'; doubled"})
note_run(page, cell["notebook"], cell["cell"], page.read(key)["source"])
NOTEBOOK.lesson.changed()
"""
SHORT = ("pawlab.start(", "play_capers", "lucky_spots =", "deck = ", "def share_of_ones")


def cells(notebook):
    return notebook.page.evaluate(f"{BOOK}.toJSON().cells")


def code(notebook):
    return [cell["source"] for cell in cells(notebook) if cell["cell_type"] == "code"]


def place(notebook, text):
    return next(
        index
        for index, cell in enumerate(cells(notebook))
        if cell["cell_type"] == "code" and text in cell["source"]
    )


def retype(notebook, old, new):
    index = place(notebook, old)
    notebook.type(cells(notebook)[index]["source"].replace(old, new), index)
    return index


def shown(notebook, text):
    return json.dumps(cells(notebook)[place(notebook, text)]["outputs"])


def wait_for(notebook, text, is_there=True):
    holds = f"([text, is]) => {BOOK}.cells.some(cell => cell.source.includes(text)) === is"
    notebook.page.wait_for_function(holds, arg=[text, is_there])


def add_cell(notebook, index, source):
    add = f"([index, source]) => void {BOOK}.insertCell(index, {{cell_type: 'code', source}})"
    notebook.page.evaluate(add, [index, source])


def press(notebook, name):
    notebook.scroll_to("pawlab.start(")
    notebook.page.get_by_role("button", name=name).click()


def test_in_jupyterlab_each_learner_has_their_own_code_in_one_file(server, browser):
    book = nbformat.read(LESSON, as_version=4)
    book.cells = [cell for cell in book.cells if any(text in cell.source for text in SHORT)]
    for folder in ("shared", "elsewhere"):
        (server.root / folder).mkdir()
    nbformat.write(book, server.root / "shared" / LESSON.name)
    lab = Notebook(server, browser, path=f"shared/{LESSON.name}")
    with closing(lab.context):
        given = code(lab)
        lab.run(place(lab, "pawlab.start("))
        sign_in(lab, "Mia")
        retype(lab, GAP, SOLUTION)
        add_cell(lab, retype(lab, SPOTS, MIAS_SPOTS) + 1, "print('Mia was here')")
        lab.command("notebook:run-all-cells")
        assert "Right!" in shown(lab, SOLUTION)
        mias = code(lab)

        press(lab, "I am not Mia")
        sign_in(lab, "Tom")
        wait_for(lab, SOLUTION, False)
        assert code(lab) == given
        assert [cell for cell in cells(lab)[1:] if cell.get("outputs")] == []
        lab.scroll_to(GAP).locator(".cm-content").click()
        lab.page.keyboard.press("Control+z")
        lab.command("notebook:undo-cell-action")
        lab.command("notebook:run-all-cells")
        assert code(lab) == given
        assert "Not tried yet" in shown(lab, GAP)
        lab.run(retype(lab, GAP, SOLUTION))
        assert "Right!" in shown(lab, SOLUTION)

        # Tom's last edit is made with no Python, and Mia comes back by way of another lesson.
        lab.python("pawlab.start(2, 'Mia')")
        lab.restart_kernel()
        retype(lab, SPOTS, "[33]")
        lab.reload()
        lab.command("notebook:run-all-cells")
        assert code(lab) == mias
        assert lab.python("print(lesson.name, lucky_spots)") == f"Mia {MIAS_SPOTS}"
        lab.reload()
        lab.python("from pawlab.notebook.open_lesson import NOTEBOOK; NOTEBOOK.lesson.sign_out()")
        wait_for(lab, "Mia was here", False)
        lab.run(0)
        press(lab, "I am Tom")
        wait_for(lab, "[33]")

        # Handed out to a computer that does not know its author, a copy keeps its text.
        handed_out, toms = lab.save(), code(lab)
    nbformat.write(handed_out, server.root / "elsewhere" / LESSON.name)
    lab = Notebook(server, browser, path=f"elsewhere/{LESSON.name}")
    with closing(lab.context):
        lab.run(0)
        sign_in(lab, "Ava")
        lab.save()
        retype(lab, "[33]", "[35]")
        lab.run(0)
        lab.page.evaluate("jupyterapp.shell.currentWidget.context.revert()")
        lab.run(0)
        retype(lab, "[33]", "[34]")
        press(lab, "I am not Ava")
        wait_for(lab, "[34]", False)
        assert code(lab) == toms
    server.stop_kernels()


def test_a_newer_edition_beside_the_old_gets_the_code_or_is_clean_in_a_click(server, browser):
    book = nbformat.read(LESSON, as_version=4)
    book.cells = [cell for cell in book.cells if any(text in cell.source for text in SHORT)]
    (folder := server.root / "editions").mkdir()
    nbformat.write(book, folder / LESSON.name)
    book.cells[1:] = reversed(book.cells[1:])
    for number, cell in enumerate(book.cells):
        cell.id, cell.source = f"hers-{number}", cell.source.replace(GAP, "...  # Her words.")
    nbformat.write(book, fresh := folder / f"{LESSON.stem}_fresh.ipynb")
    lab = Notebook(server, browser, path=f"editions/{LESSON.name}")
    with closing(lab.context):
        lab.run(0)
        sign_in(lab, "Mia")
        retype(lab, GAP, SOLUTION)
        add_cell(lab, retype(lab, SPOTS, MIAS_SPOTS) + 1, "print('Mia was here')")
        lab.run(0)
        mias = code(lab)
        lab.save()
    lab = Notebook(server, browser, path=f"editions/{fresh.name}")
    with closing(lab.context):
        given = code(lab)
        lab.run(0)
        wait_for(lab, MIAS_SPOTS)
        assert place(lab, "Mia was here") == place(lab, MIAS_SPOTS) + 1
        left = cells(lab)[place(lab, SOLUTION)]["source"]
        assert all(line.startswith("#") for line in left.splitlines() if line)
        assert SOLUTION not in cells(lab)[place(lab, "Her words")]["source"]
        lab.page.get_by_role("button", name="Use the lesson's code instead").click()
        wait_for(lab, MIAS_SPOTS, False)
        lab.run(0)
        assert code(lab) == given
    lab = Notebook(server, browser, path=f"editions/{LESSON.name}")
    with closing(lab.context):
        lab.run(0)
        assert code(lab) == mias
    server.stop_kernels()


def test_on_a_site_code_follows_the_workbook_to_another_browser_until_a_reset(
    browser, host, tmp_path
):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        lesson = SiteNotebook(context, host.plain_url, LESSON.name)
        given = code(lesson)
        sign_in(lesson, "Mia")
        add_cell(lesson, retype(lesson, SPOTS, MIAS_SPOTS) + 1, "doubled = my_tries * 2")
        retype(lesson, GAP, SOLUTION)
        for text in ("play_capers", MIAS_SPOTS, "doubled", "deck = ", SOLUTION):
            lesson.run(place(lesson, text))
        assert "Right!" in shown(lesson, SOLUTION)
        lesson.page.wait_for_function(f"Object.keys({BOOK}.metadata.pawlab_code.seen).length == 3")
        mias, tries = code(lesson), lesson.python("print(doubled)")
        handed_in = lesson.python("print(open(pawlab.hand_in().save()).read())")
        (file := tmp_path / "Mia.pawlab.json").write_text(handed_in)

    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        front = context.new_page()
        front.goto(host.plain_url)
        front.locator("input[type=file]").set_input_files(file)
        expect(front.get_by_role("heading", name="Mia")).to_be_visible()
        lesson = SiteNotebook(context, host.plain_url, LESSON.name)
        expect(card(lesson.page, "Hello, Mia!")).to_be_visible()
        assert code(lesson) == mias
        assert lesson.python("print(doubled)") == tries
        assert "Right!" in shown(lesson, SOLUTION)

        # As a live class brings it, after the cells have run.
        lesson.python(NEWS)
        expect(lesson.page.locator(".jp-OutputArea-output", has_text="'news'")).to_be_visible()
        expect(lesson.page.locator(".pawlab-notice")).to_have_count(0)

        lesson.save_by_itself()
        reset = "async path => (await import('site/notebooks.js?as-another-tab')).reset(path)"
        with lesson.page.expect_navigation():
            lesson.page.evaluate(reset, LESSON.name)
        lesson.wait_for_kernel()
        assert code(lesson) == given
        stored = "from pawlab.notebook.open_lesson import NOTEBOOK\n"
        stored += "print(*(it['source'] for it in NOTEBOOK.lesson.page.documents('cell').values()))"
        assert SPOTS in lesson.python(stored)
        assert SOLUTION not in lesson.python(stored)
