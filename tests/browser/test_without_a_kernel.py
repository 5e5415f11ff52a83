"""A notebook that is reopened, handed in or exported shows a picture of each widget."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter, LatexExporter
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from pawlab.widgets.stills import CAPTION
from tests.browser.pages import Notebook, serious_faults

CELLS = [
    "table = pawlab.play_capers(people=['<b>\"Zoë\" $a$'], bots=[], ranks=2, seed=1)\ntable",
    "pawlab.play_dig(seed=1)",
    "game = pawlab.simulate('capers', 'random', games=1, seed=6, ranks=2).game(0)\n"
    "pawlab.replay(game)",
    "pawlab.review(game)",
    "pawlab.explore(games=100, seed=1)",
]
TALL = {"width": 1400, "height": 4400}


def shows_only_pictures(page):
    pictures = page.locator(".pawlab-still img:visible")
    expect(pictures).to_have_count(len(CELLS))
    for picture in pictures.all():
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    assert '<b>"Zoë" $a$' in pictures.first.get_attribute("alt")
    expect(page.get_by_text(CAPTION).locator("visible=true")).to_have_count(len(CELLS))
    expect(page.locator(".pawlab-board:visible")).to_have_count(0)


@pytest.fixture(scope="module")
def played(open_notebook):
    """The page, and the notebook as JupyterLab saved it."""
    notebook = open_notebook(*CELLS, viewport=TALL)
    notebook.command("notebook:run-all-cells")
    expect(notebook.page.locator(".pawlab-board:visible")).to_have_count(len(CELLS))
    board = notebook.board()
    board.click(board.target("die"))
    return notebook, notebook.save()


@pytest.fixture(scope="module")
def executed(played):
    """As `jupyter nbconvert --execute` leaves it, with the state of its widgets."""
    notebook, saved = played
    book = nbformat.from_dict(saved)
    NotebookClient(book).execute(cwd=str(notebook.path.parent))
    assert book.metadata.widgets
    return book


def test_a_live_widget_hides_its_picture(played):
    stills = played[0].page.locator(".pawlab-still")
    expect(stills).to_have_count(len(CELLS))
    expect(stills.locator("visible=true")).to_have_count(0)


def test_reopened_on_a_new_kernel_it_shows_pictures_until_a_cell_is_run(played):
    notebook, _ = played
    notebook.restart_kernel()
    notebook.reload()
    errors = notebook.page.get_by_text("model not found")
    expect(errors).to_have_count(len(CELLS))
    expect(errors.locator("visible=true")).to_have_count(0)
    shows_only_pictures(notebook.page)
    assert serious_faults(notebook.page, ".pawlab-still") == []

    notebook.run(0)
    board = notebook.board()
    board.click(board.button("Continue saved game"))
    assert notebook.history() == ["roll"]
    expect(notebook.page.locator(".pawlab-still:visible")).to_have_count(len(CELLS) - 1)


@pytest.mark.parametrize("trusted", [False, True], ids=["handed in", "with widget state"])
def test_opened_elsewhere_it_shows_pictures(server, browser, executed, trusted):
    book = nbformat.from_dict(executed)
    book.metadata.title = str(trusted)  # A signature belongs to a notebook's contents.
    path = f"elsewhere-{trusted}.ipynb"
    nbformat.write(book, server.root / path)
    if trusted:
        NotebookNotary(data_dir=str(server.data)).sign(book)
    notebook = Notebook(server, browser, path=path, viewport=TALL)
    with notebook.context:
        expect(notebook.page.locator(".pawlab-controls")).to_have_count(len(CELLS) * trusted)
        shows_only_pictures(notebook.page)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("with_state", [False, True])
def test_an_export_shows_pictures(browser, played, executed, with_state):
    html = HTMLExporter().from_notebook_node(executed if with_state else played[1])[0]
    with browser.new_context() as context:
        context.route("**/*", lambda route: route.abort())  # Its scripts are on the internet.
        page = context.new_page()
        page.set_content(html)
        shows_only_pictures(page)


def test_a_latex_export_needs_no_converter_and_gets_the_position_as_text(played):
    latex, _ = LatexExporter().from_notebook_node(played[1])
    assert "Bowls: " in latex
