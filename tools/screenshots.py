"""Record the README's animations in JupyterLab: python -m tools.screenshots

Each motion is held still and stepped through, so a slow machine records the same frames.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from tests.browser.films import Film, hold_motion
from tests.browser.pages import Notebook
from tests.browser.servers import Server, chromium

FOLDER = Path(__file__).parents[1] / "docs" / "images"
MOST_BYTES = 1_000_000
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


def frames(notebook: Notebook, name: str) -> Iterator[tuple[Image.Image, int]]:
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


def record(notebook: Notebook, name: str) -> None:
    images, durations = zip(*frames(notebook, name), strict=True)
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
    if size > MOST_BYTES:
        sys.exit("That is too large for the README: show fewer moves.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as web:
        notebook = Notebook(server, web, [""], viewport={"width": 1420, "height": 1100})
        hold_motion(notebook.page)
        for name in SCENES:
            record(notebook, name)


if __name__ == "__main__":
    main()
