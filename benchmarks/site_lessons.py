"""The longest wait and the most memory in each lesson's core, on a site.

python -m benchmarks.site_lessons [--site DIR] [LESSON ...]

Each lesson opens in a new browser, and each cell of the worked core is put in its place and run,
with its boards and cards shown and its work saved. Then its table's game is played out and Review
is clicked, which is the slowest thing that a board offers. A cell is judged against the start of a
stock JupyterLite in the same run, and the memory with the review.
"""

import argparse
import contextlib
import re
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

import psutil

from benchmarks.stock import stock_seconds
from pawlab.course.folders import LessonFolder
from pawlab.course.listing import installed_course
from pawlab.teacher.editing.added import Added
from pawlab.teacher.site.build import build_site
from tests.browser.servers import CHROMEBOOK, chromium
from tests.browser.sites import Host, SiteNotebook
from tests.browser.steps import choose_notebook
from tools.editions import read
from tools.lesson_shape import core_of

MOST_OF_A_START = 0.15
MOST_MEGABYTES = 450
REVIEW = "Review this game"

_CELL_IDS = "window.jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.id)"
_PLAY_OUT = """
player = pawlab.Bot("fetch" if table.game.name == "dig" else "greedy")
while not table.game.is_over:
    table.game.play(player.choose(table.game))
"""


def tab_process() -> psutil.Process:
    """Chromium keeps a spare renderer, which is far smaller."""
    family = psutil.Process().children(recursive=True)
    renderers = [one for one in family if "--type=renderer" in " ".join(one.cmdline())]
    return max(renderers, key=lambda one: one.memory_info().rss)


@contextlib.contextmanager
def peak_megabytes(process: psutil.Process) -> Iterator[Callable[[], float]]:
    """What Chrome's task manager calls the memory footprint: all but the program's own files."""
    samples, done = [0], threading.Event()

    def peak() -> float:
        status = Path(f"/proc/{process.pid}/status").read_text()
        samples.append(sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s+(\d+)", status))))
        return max(samples) * 1024 / 1e6

    def watch() -> None:
        while not done.wait(0.25):
            peak()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()


def timed(action: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    action(*arguments)
    return perf_counter() - start


def give_name(notebook: SiteNotebook) -> None:
    """On the card. A name in the code is another learner's, for whom the page would load again."""
    box = notebook.page.get_by_role("textbox", name="Your name")
    box.fill("Ada")
    box.press("Enter")
    box.wait_for(state="hidden")


def run_core(notebook: SiteNotebook, lesson: LessonFolder) -> tuple[float, str]:
    """The slowest cell's seconds, and its last line."""
    places, waits = notebook.page.evaluate(_CELL_IDS), []
    for cell in core_of(read(lesson.notebook_path)):
        if cell.cell_type == "code" and "solution-only" not in cell.metadata.get("tags", ()):
            index = places.index(cell.id)
            notebook.type(cell.source.replace(', name="Ada", save=False', ""), index)
            waits.append((timed(notebook.run, index), cell.source.splitlines()[-1]))
    errors = notebook.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    if errors.count():
        sys.exit(f"A cell of {lesson.name} failed:\n{errors.first.inner_text()}")
    return max(waits)


def review(notebook: SiteNotebook) -> float:
    if notebook.python("print('table' in globals())") != "True":
        return 0
    notebook.python(_PLAY_OUT)
    boards = notebook.page.locator(".pawlab-board")
    boards.get_by_role("button", name=REVIEW).first.wait_for()
    board = notebook.board([REVIEW in text for text in boards.all_inner_texts()].index(True))
    return timed(board.click, board.button(REVIEW))


def measure(web, host: Host, lesson: LessonFolder, stock: float) -> bool:
    with contextlib.closing(web.new_context(viewport=CHROMEBOOK)) as context:
        notebook = SiteNotebook(choose_notebook(context), host.url, lesson.file_name)
        with peak_megabytes(tab_process()) as peak:
            give_name(notebook)
            seconds, line = run_core(notebook, lesson)
            in_core, reviewing, in_all = peak(), review(notebook), peak()
    print(
        f"{lesson.place:>6} {seconds:10.1f} s {seconds / stock:8.2f} {in_core:5.0f} MB "
        f"{reviewing:6.1f} s {in_all:5.0f} MB  {line[:50]}",
        flush=True,
    )
    return seconds / stock <= MOST_OF_A_START and in_all <= MOST_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="places or names")
    parser.add_argument("--site", type=Path, help="one that is built already")
    arguments = parser.parse_args()
    course = installed_course()
    lessons = list(map(course.choose, arguments.lessons)) or list(course)
    with tempfile.TemporaryDirectory() as scratch:
        if not (site := arguments.site):
            build_site(site := Path(scratch, "site"), None, Added())
        with chromium() as web:
            stock = stock_seconds(web, Path(scratch))
        print(f"A stock JupyterLite starts in {stock:.1f} s.")
        print("Lesson Slowest cell Of stock   Memory   Review   Memory  The slowest cell ends")
        misses = []
        with Host(site) as host:
            for lesson in lessons:
                with chromium() as web:
                    misses += [] if measure(web, host, lesson, stock) else [lesson.place]
    if misses:
        sys.exit(f"Over {MOST_OF_A_START} of a start or {MOST_MEGABYTES} MB: {', '.join(misses)}")


if __name__ == "__main__":
    main()
