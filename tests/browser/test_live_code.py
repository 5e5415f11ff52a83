"""Live cells and painted boards, by clicks, in JupyterLab and on the site."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Board, Notebook, serious_faults
from tests.browser.servers import CHROMEBOOK
from tests.browser.sites import SiteNotebook
from tests.browser.test_site import LESSON, sign_in

BOOK = "window.jupyterapp.shell.currentWidget.content"
DEAL = [5, 7, 1, *[n for n in range(1, 10) for _ in range(3 if n in (1, 5, 7) else 4)]]
TABLE = f"import pawlab\ntable = pawlab.play_capers(bots=[], die=[1], deal={DEAL})"
LIVE = """%%live
view = table.game.view()
print("I need", view.needed, "and have seen", list(view.remembered.values()))"""
PAINT = """def my_odds(view, spot):
    if spot in view.unknown_spots:
        return view.unknown_counts[view.needed] / len(view.unknown_spots)

table.paint(my_odds)"""


@pytest.fixture(scope="module", params=["lab", "site"])
def notebook(request, browser):
    if request.param == "lab":
        server = request.getfixturevalue("server")
        opened = Notebook(server, browser, ["import pawlab"], viewport=CHROMEBOOK)
        with closing(opened.context):
            yield opened
        server.stop_kernels()
    else:
        with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
            opened = SiteNotebook(context, request.getfixturevalue("host").plain_url, LESSON)
            sign_in(opened, "Mia")
            yield opened


def begin(notebook, request, *cells):
    """The first code cell stays, and a table of this test's own comes before the others."""
    table = TABLE.replace("bots=[]", f"bots=[], seed={request.node.name!r}")
    first = notebook.page.evaluate(
        f"""cells => {{
            const book = {BOOK}.model.sharedModel;
            const first = book.cells.findIndex(cell => cell.cell_type === "code") + 1;
            book.deleteCellRange(first, book.cells.length);
            book.insertCells(first, cells.map(source => ({{cell_type: "code", source}})));
            return first;
        }}""",
        [table, *cells],
    )
    for index in range(len(cells) + 1):
        notebook.run(first + index)
    return first + len(cells)


class Live:
    def __init__(self, notebook, text):
        self.root = notebook.scroll_to(text).locator(".pawlab-watch")
        self.output = self.root.get_by_role("region", name="Live output")
        self.state = self.root.locator(".pawlab-watch-state")
        self.board = Board(self.root.locator(".pawlab-board"))
        self.board.wait_until_painted()
        self.marks = self.board.root.locator(".pawlab-mark")

    def flip(self, *spots):
        for spot in spots:
            self.board.click(self.board.target("die"))
            self.board.click(self.board.target(f"spot-{spot}"))


def test_a_live_cell_and_paint_follow_clicks_through_a_reload(notebook, request):
    begin(notebook, request, LIVE, PAINT)
    live = Live(notebook, "%%live")
    expect(live.output).to_have_text("I need 1 and have seen []")
    expect(live.marks).to_have_text(["0.11"] * 36)
    live.flip(0, 1)
    expect(live.output).to_have_text("I need 1 and have seen [5, 7]")
    expect(live.marks).to_have_text(["0.12"] * 34)
    expect(live.board.root.get_by_role("button", name="painted 0.12")).to_have_count(34)
    live.board.target("spot-35").scroll_into_view_if_needed()
    for part in (live.board.prompt, live.board.target("spot-35"), live.output.locator("pre")):
        expect(part).to_be_in_viewport(ratio=1)
    assert serious_faults(notebook.page, ".pawlab-watch") == []

    notebook.reload()
    live = Live(notebook, "%%live")
    expect(live.output).to_have_text("I need 1 and have seen [5, 7]")
    live.flip(2)
    expect(live.output).to_have_text("I need 2 and have seen [5, 7]")
    expect(live.marks).to_have_count(33)
    live.board.click(live.board.button("Undo"))
    expect(live.output).to_have_text("I need 1 and have seen [5, 7]")
    live.board.click(live.board.button("New game"))
    expect(live.output).to_have_text("I need 1 and have seen []")
    expect(live.marks).to_have_text(["0.11"] * 36)


def test_clicks_are_answered_while_the_code_is_still_running(notebook, request):
    # It cannot finish until a later cell lets it, and no run of it is stopped meanwhile.
    patient = "from pawlab.widgets.live import run\nrun.MOST_SECONDS = 600\ngate = {'open': False}"
    slow = """%%live
moves = len(table.game.history)
while moves and not gate["open"]:
    pass
print("After", moves)"""
    begin(notebook, request, patient, slow)
    live = Live(notebook, "%%live")
    live.flip(0, 1, 2)
    expect(live.state).to_have_text("Catching up…")
    expect(live.output).to_have_text("After 0")
    assert notebook.python("print(len(table.game.history))") == "6"
    notebook.python("gate['open'] = True\nrun.MOST_SECONDS = 5")
    expect(live.output).to_have_text("After 6")
    expect(live.state).to_have_text("Live")


def test_an_error_and_an_endless_loop_show_in_place_and_play_goes_on(notebook, request):
    faulty = """%%live
view = table.game.view()
while len(view.remembered) == 2 and view.needed == 1:
    print("Again")
if len(view.remembered) == 1:
    print(needed)
print("Fine")"""
    begin(notebook, request, faulty)
    live = Live(notebook, "%%live")
    live.flip(0)
    expect(live.output).to_contain_text("Python does not know needed")
    expect(live.output).to_contain_text("At line 6")
    live.flip(1)
    expect(live.output).to_contain_text("I stopped it")
    live.flip(2)
    expect(live.output).to_have_text("Fine")


def test_a_chart_and_a_diagram_follow_and_a_removed_cell_stops(notebook, request):
    chart = """%%live
view = table.game.view()
display(pawlab.charts.bars(view.unknown_counts, f"{len(view.unknown_spots)} unknown"))
pawlab.diagrams.tree([1, 2, 2], flips=1, find=1, title=f"Tree {len(view.remembered)}")"""
    counting = "runs = []\ntable.watch(runs.append)\ntable.paint(lambda view, spot: 'x')"
    last = begin(notebook, request, chart, counting)
    live = Live(notebook, "%%live")
    live.flip(0)
    expect(live.output.get_by_role("img", name="35 unknown")).to_be_visible()
    expect(live.root.locator(".pawlab-diagram-title")).to_have_text("Tree 1")
    expect(live.marks).to_have_count(36)
    notebook.page.evaluate(f"{BOOK}.model.sharedModel.deleteCell({last})")
    expect(live.marks).to_have_count(0)
    runs, widgets = notebook.python("print(len(runs))"), notebook.live_widgets()
    live.flip(1)
    expect(live.root.locator(".pawlab-diagram-title")).to_have_text("Tree 2")
    assert (notebook.python("print(len(runs))"), notebook.live_widgets()) == (runs, widgets)


def test_shift_enter_leaves_the_board_and_its_output_in_sight(notebook, request):
    last = begin(notebook, request, "pass", *["1\n" * 12] * 4)
    notebook.type(LIVE, last - 4)
    cell = notebook.scroll_to("%%live")
    cell.locator(".cm-content").click()
    notebook.page.mouse.wheel(0, -300)
    notebook.page.keyboard.press("Shift+Enter")
    printed = cell.get_by_role("region", name="Live output").locator("pre")
    board = Board(cell.locator(".pawlab-board"))
    for part in (printed, board.prompt, board.target("spot-0"), board.target("spot-35")):
        expect(part).to_be_in_viewport(ratio=1)
    board.target("spot-0").hover()
    notebook.page.mouse.wheel(0, 300)
    expect(board.prompt).not_to_be_in_viewport()
    expect(printed).to_be_in_viewport(ratio=1)
