"""A notebook and a board in the browser, driven as a learner would."""

import io
import pickle
import re
import secrets
import zlib
from base64 import b64decode
from contextlib import contextmanager

import nbformat
import numpy as np
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from pawlab.drawing.picture import Art
from pawlab.drawing.shapes import Text
from tests.drawing.pixels import png

SHORTCUTS = {"roll": "r", "dig": "d", "drop": "p", "end": "e"}
TIMEOUT = 60_000
expect.set_options(timeout=TIMEOUT)

_PANEL = "window.jupyterapp.shell.currentWidget"
_SEND_PICTURE = """
import base64, pickle, zlib
shown = {table}._presenter.screen({table}._narrow).picture, {table}._painter.size[2]
print(base64.b64encode(zlib.compress(pickle.dumps(shown))).decode())
"""
_ROUTES = {"lab": "lab/workspaces/{id}/tree", "notebook": "notebooks", "voila": "voila/render"}


class Notebook:
    def __init__(self, server, browser, cells=(), *, path=None, app="lab", **context):
        """Open a new notebook of these cells, or the one at `path` under the server's root."""
        name = secrets.token_hex(4)
        self.path = server.root / (path or f"{name}/test.ipynb")
        if path is None:
            self.path.parent.mkdir()
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            book = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
            book.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
            nbformat.write(book, self.path)
        self.app = app
        self.context = browser.new_context(
            **{"viewport": {"width": 1400, "height": 1000}} | context
        )
        self.context.set_default_timeout(TIMEOUT)
        self.page = self.context.new_page()
        route, file = _ROUTES[app].format(id=name), self.path.relative_to(server.root).as_posix()
        self.page.goto(f"{server.url}/{route}/{file}?token={server.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        if self.app != "voila":
            kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
            self.page.wait_for_function(
                f"{kernel}?.connectionStatus === 'connected' && {kernel}.status === 'idle'"
            )

    def command(self, name):
        self.page.evaluate("async name => { await window.jupyterapp.commands.execute(name) }", name)

    def use_theme(self, theme):
        change = "theme => window.jupyterapp.commands.execute('apputils:change-theme', {theme})"
        self.page.evaluate(change, theme)
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)

    def run(self, index=0):
        self.page.evaluate(f"index => {{ {_PANEL}.content.activeCellIndex = index }}", index)
        self.command("notebook:run-cell")

    def scroll_to(self, text):
        """The first code cell that holds a text. JupyterLab draws only the cells in view."""
        self.page.evaluate(
            f"""text => {{
                const book = {_PANEL}.content;
                const holds = ({{model}}) =>
                    model.type === "code" && model.sharedModel.source.includes(text);
                return book.scrollToItem(book.widgets.findIndex(holds), "start");
            }}""",
            text,
        )
        return self.page.locator(".jp-CodeCell", has_text=text).first

    def show(self, code, index=0):
        """Type code into a cell, run it, and return the one board on the page."""
        self.command("notebook:clear-all-cell-outputs")
        expect(self.page.locator(".pawlab-board")).to_have_count(0)
        self.type(code, index)
        self.run(index)
        return self.board()

    def type(self, code, index):
        cell = f"{_PANEL}.content.widgets[index].model.sharedModel"
        self.page.evaluate(f"([code, index]) => {cell}.setSource(code)", [code, index])

    def next_move(self, bot):
        """What a bot would play at `table`, or nothing if the game is over."""
        choice = f"pawlab.Bot({bot!r}).choose(table.game)"
        return self.python(f"print('' if table.game.is_over else {choice})")

    def history(self, table="table"):
        return self.python(f"print(*{table}.game.history, sep=',')").split(",")

    def live_widgets(self):
        count = "from ipywidgets.widgets.widget import _instances; print(len(_instances))"
        return int(self.python(count))

    def paints_the_game(self, board, table="table"):
        """Whether the canvas shows what Matplotlib draws for the live position."""
        sent = b64decode(self.python(_SEND_PICTURE.format(table=table)))
        picture, density = pickle.loads(zlib.decompress(sent))
        wanted = _pixels(png(picture, density))
        text_boxes = [
            piece._replace(art=Art([text])).box
            for piece in picture.pieces
            for text in piece.art.elements
            if isinstance(text, Text)
        ]
        # Lettering is left out, since it depends on the fonts that a machine has.
        compared = np.ones(wanted.shape[:2], bool)
        for x, y, w, h in (np.array(text_boxes) * density).astype(int):
            compared[max(0, y) : y + h + 1, max(0, x) : x + w + 1] = False
        for _ in range(20):
            if (unlike := worst_patch(board.pixels(), wanted, compared, 60 * density)) < 0.2:
                return True
            self.page.wait_for_timeout(250)
        raise AssertionError(f"{unlike:.0%} of one patch of the board is wrong")

    def python(self, code):
        """Run code in the kernel, outside any cell, and return what it printed."""
        return self.page.evaluate(
            f"""async code => {{
                const run = {_PANEL}.sessionContext.session.kernel.requestExecute({{code}});
                let printed = "";
                run.onIOPub = message => {{ printed += message.content.text ?? "" }};
                const reply = (await run.done).content;
                if (reply.status !== "ok") throw new Error(`${{reply.ename}}: ${{reply.evalue}}`);
                return printed.trim();
            }}""",
            code,
        )

    def save(self):
        self.page.evaluate(f"() => {_PANEL}.context.save()")
        return nbformat.read(self.path, as_version=4)

    def reload(self):
        self.save()
        self.page.reload()
        self.wait_for_kernel()

    @contextmanager
    def hearing_nothing(self):
        """Lose what the kernel sends, as a closed laptop does, and then connect again."""
        kernel = f"{_PANEL}.sessionContext.session.kernel"
        self.page.evaluate(f"() => {{ {kernel}._ws.onmessage = null }}")
        yield
        self.page.evaluate(f"() => {kernel}.reconnect()")
        self.wait_for_kernel()

    def restart_kernel(self):
        self.page.evaluate(f"() => {_PANEL}.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def board(self, index=0):
        board = Board(self.page.locator(".pawlab-board").nth(index))
        board.wait_until_painted()
        return board


class Board:
    def __init__(self, root):
        self.root, self.page = root, root.page
        self.controls = root.locator(".pawlab-controls")
        self.prompt = root.locator(".pawlab-prompt")
        self.message = root.locator(".pawlab-message")
        self.live = root.get_by_role("status")

    def target(self, key):
        return self.root.locator(f'.pawlab-target[data-key="{key}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def unfold(self, title):
        self.root.locator("summary", has_text=title).click()

    def answered(self, action):
        """Do something, and wait for the screen that Python sends back."""
        serial = self.controls.get_attribute("data-serial")
        action()
        expect(self.controls).not_to_have_attribute("data-serial", serial)

    def click(self, control):
        self.answered(control.click)

    def expect_moves(self, made):
        """In a review, whose prompt names the coming move if it has something to say of it."""
        expect(self.prompt).to_contain_text(re.compile(f"(Move {made}|Before move {made + 1}) of"))

    def control_for(self, move):
        kind, _, place = move.partition(" ")
        if kind in ("flip", "move"):
            return self.target(f"{'spot' if kind == 'flip' else 'space'}-{place}")
        if kind == "roll":
            return self.target("die")
        labels = {"dig": "Dig", "drop": "Drop", "end": "End turn", "swap": f"Bury {place}"}
        return self.button(labels[kind])

    def wait_until_painted(self):
        self.root.scroll_into_view_if_needed()
        self.page.wait_for_function(
            """board => {
                const canvas = board.querySelector("canvas");
                const narrow = board.offsetWidth < 600;
                return board.querySelector(".pawlab-alive .pawlab-prompt")?.textContent
                    && canvas && narrow === (canvas.width === 3 * 340)
                    && (narrow || canvas.width > 1000 === devicePixelRatio > 1)
                    && canvas.getContext("2d").getImageData(5, 5, 1, 1).data[3];
            }""",
            arg=self.root.element_handle(),
        )

    def pixels(self):
        url = self.root.locator(".pawlab-canvas").evaluate("canvas => canvas.toDataURL()")
        return _pixels(b64decode(url.partition(",")[2]))


def card(page, title):
    return page.locator(".pawlab-card").get_by_role("group", name=title)


def _pixels(image):
    return np.asarray(Image.open(io.BytesIO(image)).convert("RGBA")).astype(np.int16)


def worst_patch(pixels, others, compared, side):
    """The largest share of unlike pixels in a card-sized patch."""
    if pixels.shape != others.shape:
        return 1
    unlike = compared & (abs(pixels - others).max(axis=2) > 48)
    rows, columns = (range(0, length - side + 1, side // 2) for length in unlike.shape)
    return max(unlike[y : y + side, x : x + side].mean() for y in rows for x in columns)


def serious_faults(page, within=".pawlab-board"):
    report = Axe().run(page, context=within).response
    assert report["passes"]
    return [
        (fault["id"], fault["nodes"][0]["html"])
        for fault in report["violations"]
        if fault["impact"] in ("serious", "critical")
    ]
