"""From a click or a key to the answer on screen, against a bare Button's in the same page.

python -m benchmarks.clicks [--only-live] [--site DIR]

Each move of a whole seeded game is made with a real mouse click or key, and so is a press of the
Button after it. Both are timed in the page until the browser has drawn the first frame of the
answer, and the script fails if the board takes three times as long. A board's answer begins with
its motion. The time until its new picture and words are drawn too is given beside that.

The last rows add a second cell, with live code, paint and a second view of the board. The slow
one's code works for a second after every move. The Button is pressed only once that has ended.
"""

import argparse
import random
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from playwright.sync_api import Locator, expect

from tests.browser.films import Film
from tests.browser.pages import SHORTCUTS, Notebook
from tests.browser.servers import Server, chromium
from tests.browser.sites import Host, SiteNotebook

TARGET = 3
CELL = """
import ipywidgets, pawlab
bare = ipywidgets.Button(description="0")
bare.on_click(lambda _: setattr(bare, "description", str(int(bare.description) + 1)))
table = pawlab.play_{game}(people=2, seed=1)
display(bare, table)
"""
QUIZ = (
    CELL.partition("table =")[0]
    + """
pawlab.start("timed_quiz")
display(bare, pawlab.quiz(["why_not_add", "lucky_dog", "am_i_due"], count=10))
"""
)
LIVE = """%%live
print(table.game.view(), len(table.game.history))
table.paint(lambda view, spot: spot / len(view.hidden_spots))
"""
SLOW = f"""{LIVE}
import time
end = time.monotonic() + 1
while time.monotonic() < end:
    pawlab.imagine(table.game.view()).view()
"""
PLAY_A_COPY = """
game = table.game.copy()
while not game.is_over:
    print(game.play(pawlab.Bot({bot!r}).choose(game)).move)
"""
BOTS = {"capers": "greedy", "dig": "fetch"}
STOPWATCH = """control => {
    let start;
    for (const kind of ["click", "keydown"]) {
        addEventListener(kind, () => start ??= performance.now(), {capture: true, once: true});
    }
    // An ordinary task would wait behind the messages that came while the frame was being drawn.
    const stop = done => requestAnimationFrame(() => {
        scheduler.postTask(() => done(performance.now() - start), {priority: "user-blocking"});
    });
    const changed = (node, what) => new Promise(done => {
        const watcher = new MutationObserver(() => { watcher.disconnect(); stop(done); });
        watcher.observe(node, what);
    });
    const painted = context => new Promise(done => {
        context.drawImage = (...parts) => {
            delete context.drawImage;
            context.drawImage(...parts);
            context.getImageData(0, 0, 1, 1);  // Reading a pixel waits for all the painting.
            stop(done);
        };
    });
    const board = control.closest(".pawlab-board"), ours = board ?? control.closest(".pawlab-card");
    const words = ours
        ? changed(ours.querySelector(".pawlab-controls"), {attributeFilter: ["data-serial"]})
        : changed(control, {childList: true, subtree: true, characterData: true});
    const pixels = board ? painted(board.querySelector("canvas").getContext("2d")) : words;
    let motion;
    HTMLCanvasElement.prototype.animate = function (...parts) {
        delete HTMLCanvasElement.prototype.animate;
        motion = new Promise(stop);
        return this.animate(...parts);
    };
    window.times = Promise.all([pixels, words]).then(async times => {
        const whole = Math.max(...times);
        return [await motion ?? whole, whole];
    });
}"""
CATCHING_UP = """output => {
    let start;
    addEventListener("click", () => start = performance.now(), {capture: true, once: true});
    window.caughtUp = new Promise(done => {
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            done(performance.now() - start);
        });
        watcher.observe(output, {childList: true, subtree: true});
    });
}"""
TWO_EMPTY_CELLS = """() => {
    const book = window.jupyterapp.shell.currentWidget.content.model.sharedModel;
    book.insertCells(0, [0, 1].map(() => ({cell_type: "code", source: ""})));
    book.deleteCellRange(2, book.cells.length);
}"""
PAUSES = random.Random(1)


def pause(control: Locator) -> None:
    control.page.wait_for_timeout(PAUSES.uniform(60, 100))  # So as not to keep step with frames.


def by_mouse(control: Locator, move: str) -> None:
    control.hover()
    pause(control)
    control.page.mouse.down()
    control.page.mouse.up()


def by_key(control: Locator, move: str) -> None:
    """A move's own letter, or else Enter on its place."""
    on_the_board = control.page.locator(".pawlab-target[tabindex='0']")
    (on_the_board if move in SHORTCUTS else control).focus()
    pause(control)
    control.page.keyboard.press(SHORTCUTS.get(move, "Enter"))


def timed(use: Callable[[Locator, str], None], control: Locator, move: str = "") -> list[float]:
    """Milliseconds to the first frame, and to the whole answer."""
    control.evaluate(STOPWATCH)
    use(control, move)
    return control.page.evaluate("window.times")


def compare(
    notebook: Notebook, game: str, use: Callable[[Locator, str], None], live: str = ""
) -> float:
    notebook.restart_kernel()  # Or the second game would find its art already drawn.
    board = notebook.show(CELL.format(game=game))
    if live:
        notebook.type(live, 1)
        notebook.run(1)
        board = notebook.board(1)
    button = notebook.page.locator(".jupyter-button")
    moves = notebook.python(PLAY_A_COPY.format(bot=BOTS[game])).splitlines()
    hand_over = board.root.get_by_role("button", name="I am ")
    show_hand = board.root.get_by_role("button", name=re.compile("^Show .* hand"))
    answers, presses, views = [], [], [notebook.board(n) for n in range(1 + bool(live))]
    output, follows = notebook.page.get_by_label("Live output"), []
    for move in moves:
        if "hide your hand" in board.prompt.inner_text():
            board.click(board.root.get_by_role("button", name=re.compile("^Hide .* hand")))
        if hand_over.count():
            board.click(hand_over)
        if move.startswith(("drop", "swap")) and show_hand.count():
            board.click(show_hand)
        if live == LIVE:
            output.evaluate(CATCHING_UP)
        answers.append(timed(use, board.control_for(move), move))
        if live == LIVE:
            follows.append(notebook.page.evaluate("window.caughtUp"))
        for view in views:
            Film(view).finish()  # Or it would slow the next press.
        if live != SLOW:
            presses.append(timed(use, button)[0])
    if live:
        expect(output).to_contain_text(f" {len(moves)}")
    presses += [timed(use, button)[0] for _ in moves[len(presses) :]]
    assert notebook.history() == moves
    assert notebook.paints_the_game(board)
    (ours, whole), bare = np.median(answers, axis=0), np.median(presses)
    figures = f"{ours:.0f} ms against {bare:.0f} ms = {ours / bare:.2f}"
    figures += f"; picture and words {whole:.0f} ms = {whole / bare:.2f}"
    figures += f"; live output {np.nanmedian(follows):.0f} ms" if follows else ""
    beside = {"": "", LIVE: ", live and painted", SLOW: ", slow live code"}[live]
    print(f"  {game} {use.__name__}{beside}, {len(moves)} moves: {figures}", flush=True)
    return ours / bare


def quiz_row(notebook: Notebook) -> float:
    """Each click keeps an answer, and draws the next question."""
    notebook.restart_kernel()
    notebook.type(QUIZ, 0)
    notebook.run(0)
    card, button = (
        notebook.page.locator(".pawlab-card").nth(1),
        notebook.page.locator(".jupyter-button"),
    )
    answers, presses = [], []
    for _ in range(9):
        card.get_by_role("textbox").fill("1/3")
        card.page.wait_for_timeout(600)  # Until the typing has been saved.
        answers.append(timed(by_mouse, card.get_by_role("button", name="Next question"))[0])
        presses.append(timed(by_mouse, button)[0])
    ours, bare = float(np.median(answers)), float(np.median(presses))
    print(f"  quiz, next question: {ours:.0f} ms against {bare:.0f} ms = {ours / bare:.2f}")
    return ours / bare


def live_rows(notebook: Notebook) -> list[float]:
    rows = [*((game, LIVE) for game in BOTS), ("capers", SLOW)]
    return [compare(notebook, game, by_mouse, live) for game, live in rows]


def in_jupyterlab(only_live: bool) -> list[float]:
    ratios = []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as web:
        for density in (1,) if only_live else (1, 2):
            print(f"{density}× display")
            notebook = Notebook(server, web, ["", ""], device_scale_factor=density)
            for use in () if only_live else (by_mouse, by_key):
                ratios += [compare(notebook, game, use) for game in BOTS]
            ratios += [*live_rows(notebook), quiz_row(notebook)] if density == 1 else []
            notebook.context.close()
    return ratios


def on_a_site(folder: Path) -> list[float]:
    with Host(folder) as host, chromium() as web:
        context = web.new_context(viewport={"width": 1400, "height": 1000})
        notebook = SiteNotebook(context, host.plain_url, "play_capers.ipynb")
        notebook.page.evaluate(TWO_EMPTY_CELLS)
        return [compare(notebook, "capers", by_mouse), *live_rows(notebook), quiz_row(notebook)]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--only-live", action="store_true")
    parser.add_argument("--site", type=Path, help="a built site, in place of JupyterLab")
    asked = parser.parse_args()
    if max(on_a_site(asked.site) if asked.site else in_jupyterlab(asked.only_live)) > TARGET:
        sys.exit(f"Missed the target of {TARGET} times the Button.")


if __name__ == "__main__":
    main()
