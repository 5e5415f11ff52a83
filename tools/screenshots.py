"""Record the manual's animations, and its picture of a step: python -m tools.screenshots [NAME ...]

Each motion is held still and stepped through, so a slow machine records the same frames.
"""

import io
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect

from tests.browser.films import Film, hold_motion
from tests.browser.pages import Notebook
from tests.browser.servers import CHROMEBOOK, Server, chromium
from tests.browser.steps import Steps

FOLDER = Path(__file__).parents[1] / "docs" / "images"
MOST_BYTES = {"capers": 1_000_000, "dig": 1_000_000, "paint": 600_000}
# The first shows both games pixel for pixel, and the second has room for a cell's code too.
WINDOW, TALL = {"width": 1420, "height": 765}, {"width": 1320, "height": 1100}
FRAME, PAUSE, LAST_PAUSE = 60, 450, 1600  # Milliseconds.
# Each game's seed, the bot that chooses for both seats, the first move to show, and how many.
SCENES = {"capers": (14, "greedy", 46, 4), "dig": (1, "fetch", 3, 6)}
CELL = """
import pawlab
game = pawlab.new_game({name!r}, 2, seed={seed})
while not game.is_over:
    game.play(pawlab.Bot({bot!r}).choose(game))
moves = [step.move for step in game.history]
table = pawlab.play_{name}(seed={seed}, pace="wait for me")
for move in moves[:{first}]:
    table.game.play(move)
# At its usual pace, but with the bot's moves made from here.
table._presenter._inner._wait = lambda: None
table._presenter._inner._pace = "medium"
table
"""
PAINTER = """def my_odds(view, spot):
    if spot in view.unknown_spots:
        return view.unknown_counts[view.needed] / len(view.unknown_spots)

table.paint(my_odds)"""
MISSES, QUICK_PAUSE = 24, 150
Frames = Iterator[tuple[Image.Image, int]]


def game_frames(notebook: Notebook, name: str) -> Frames:
    seed, bot, first, count = SCENES[name]
    board = notebook.show(CELL.format(name=name, seed=seed, bot=bot, first=first))
    assert notebook.paints_the_game(board)
    film, parts = Film(board), (board.root.locator(".pawlab-bar"), Film(board).layer)
    yield film.frame(0, *parts), PAUSE
    for index in range(first, first + count):
        board.answered(lambda i=index: notebook.python(f"step = table.game.play(moves[{i}])"))
        for time in range(FRAME, int(film.length()), FRAME):
            yield film.frame(time, *parts), FRAME
        film.finish()
        yield film.frame(0, *parts), PAUSE if index < first + count - 1 else LAST_PAUSE


def paint_frames(notebook: Notebook) -> Frames:
    """A learner's odds climb through a run of misses, and start again once the 1 is found."""
    shuffler = random.Random(4)
    deal, spots = shuffler.sample(list(range(1, 10)) * 4, 36), shuffler.sample(range(36), 36)
    misses = [spot for spot in spots if deal[spot] != 1][:MISSES]
    notebook.python(f"import pawlab; table = pawlab.play_capers(bots=[], die=[5], deal={deal})")
    board = notebook.show(PAINTER)
    film, marks = Film(board), board.root.locator(".pawlab-mark")
    parts = (
        notebook.page.locator(".jp-InputArea-editor").first,
        board.root.locator(".pawlab-buttons"),
    )
    notebook.page.add_style_tag(content=".jp-cell-toolbar { display: none !important }")
    expect(marks).to_have_count(len(deal))
    yield film.frame(0, *parts), 2 * PAUSE
    for count, spot in enumerate([*misses, deal.index(1)]):
        for move in ["roll"] * (count % 5 == 0) + [f"flip {spot}"]:
            board.answered(lambda m=move: notebook.python(f"step = table.game.play({m!r})"))
        expect(marks).to_have_count(len(deal) - count - 1)
        if count == MISSES:
            for time in range(2 * FRAME, int(film.length()), 2 * FRAME):
                yield film.frame(time, *parts), 2 * FRAME
        film.finish()
        pause = {MISSES - 1: 2 * PAUSE, MISSES: LAST_PAUSE}.get(count, QUICK_PAUSE)
        yield film.frame(0, *parts), pause


def record(name: str, frames: Frames) -> None:
    images, durations = zip(*frames, strict=True)
    # One palette and no dithering, so that a frame holds only what has moved.
    samples = images[:: len(images) // 8]
    strip = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for row, image in enumerate(samples):
        strip.paste(image, (0, row * image.height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    path = FOLDER / f"{name}.gif"
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    size = path.stat().st_size
    print(f"{path.name}: {sum(durations) / 1000:.1f} s, {size:,} bytes")
    if size > MOST_BYTES[name]:
        sys.exit("That is too large for the README: show fewer moves.")


def photograph_a_step(server: Server, web: Browser) -> None:
    lesson = shutil.copy(FOLDER.parents[1] / "lessons" / "A6_am_i_due.ipynb", server.root)
    notebook = Notebook(server, web, path=lesson, app="notebook", viewport=CHROMEBOOK)
    (steps := Steps(notebook)).give_name("Mia")
    while not steps.here.locator(".pawlab-beside").count():
        steps.answer()
        steps.next()
    for move in ("roll", "flip 20", "roll", "flip 27"):
        (board := notebook.board()).click(board.control_for(move))
        Film(board).finish()
    expect(steps.here.get_by_label("Live output")).to_have_attribute("aria-busy", "false")
    Image.open(io.BytesIO(steps.root.screenshot())).quantize(255).save(FOLDER / "step.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as web:
        for name in sys.argv[1:] or [*MOST_BYTES, "step"]:
            if name == "step":
                photograph_a_step(server, web)
                continue
            notebook = Notebook(server, web, [""], viewport=TALL if name == "paint" else WINDOW)
            hold_motion(notebook.page)
            record(name, paint_frames(notebook) if name == "paint" else game_frames(notebook, name))


if __name__ == "__main__":
    main()
