"""A board and a card in Firefox. Every other browser test uses Chromium."""

import os

import nbformat
import pytest

from tests.browser.films import HOLD
from tests.browser.firefox import ENTER, firefox, firefox_path
from tests.browser.servers import Server

CELLS = [
    "import pawlab\npawlab.play_capers(people=['Mia'], bots=[], seed=1)",
    "from pawlab.questions import Chance\n"
    r"pawlab.ask(Chance('sixes', r'One six is $\frac{1}{6}$. Two?', answer='1/36'))",
]
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
SPOT = '.pawlab-target[data-key="spot-3"]'
# The share of the canvas under that card which is white, as a number is and a card's back is not.
WHITE = f"""(() => {{
    const canvas = document.querySelector(".pawlab-board canvas");
    const [all, card] = [canvas, document.querySelector('{SPOT}')]
        .map(it => it.getBoundingClientRect());
    const box = [card.x - all.x, card.y - all.y, card.width, card.height]
        .map(length => length * canvas.width / all.width);
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(...box).data.buffer);
    return pixels.every(Boolean) && pixels.filter(it => it === 0xffffffff).length / pixels.length;
}})()"""


@pytest.fixture
def tab(tmp_path):
    if firefox_path() is None:
        reason = "no Firefox on PATH: install it to run this test"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    # A server of its own, since the shared one needs Chromium.
    with Server(tmp_path / "jupyter") as server, firefox(tmp_path) as tab:
        book = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
        book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(book, server.root / "test.ipynb")
        tab.open(f"{server.url}/lab/tree/test.ipynb?token={server.token}", 1400, 1600)
        tab.wait_for(f"{KERNEL}?.connectionStatus === 'connected' && {KERNEL}.status === 'idle'")
        yield tab


def test_a_card_is_flipped_and_a_question_is_answered(tab):
    tab.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    tab.find(".pawlab-card mfrac")
    tab.click('.pawlab-alive .pawlab-target[data-key="die"]')
    tab.find(".pawlab-message", "Mia rolls 2")
    tab.wait_for(f"{WHITE} !== false && {WHITE} < 0.05")
    tab.evaluate(f"({HOLD})()")
    tab.click(SPOT)
    tab.find(".pawlab-message", "flips spot 3: 5")
    assert tab.evaluate(
        "document.querySelector('.pawlab-targets').shadowRoot.getAnimations().length"
    )
    tab.wait_for(f"{WHITE} > 0.1")

    fraction = "document.querySelector('.pawlab-card mfrac').getBoundingClientRect()"
    assert tab.evaluate(f"{fraction}.height / {fraction}.width") > 1.5
    tab.click(".pawlab-card input")
    tab.type(f"1/3{ENTER}")
    tab.find(".pawlab-card [role=status]", "Not right yet")
    tab.type(f"6{ENTER}")
    tab.find(".pawlab-card [role=status]", "✓")
