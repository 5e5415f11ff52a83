"""From a site's link to a playable board or a first card, against a stock JupyterLite's 1 + 1.

python -m benchmarks.site_start [--site DIR] [--rounds N]
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.stock import NOTEBOOK, ROUNDS, build_stock, timed_visit, until_the_sum, wait_for
from pawlab.teacher.editing.added import Added
from pawlab.teacher.site.build import build_site
from tests.browser.pages import Board
from tests.browser.servers import chromium, profile
from tests.browser.sites import Host

MOST_RATIO = 0.35
MOST_MEGABYTES = 13
SLOW_LINK = 5e6 / 8
STOCK = "Stock, 1 + 1"
FIRST, SECOND, NEXT = "first visit", "second visit", "next notebook"
SLOW, AFTER_FRONT = "first, at 5 Mbit/s", "after the front page, at 5 Mbit/s"
LESSON, NEXT_LESSON = "A3_will_i_find_a_one.ipynb", "A4_why_not_add.ipynb"
READING = 25_000
"""How long the front page is open for."""

Timed = Iterator[tuple[str, tuple[float, float]]]


def until_the_board(page) -> None:
    wait_for(page, "document.querySelector('.pawlab-board .pawlab-alive')")
    Board(page.locator(".pawlab-board")).wait_until_painted()


def until_the_card(page) -> None:
    wait_for(page, "document.querySelector('.pawlab-card input')")


def settle(page, side: str) -> None:
    """A learner stays for longer than the site takes to keep its copy."""
    if side != STOCK:
        wait_for(page, "document.body.dataset.copy")
    page.wait_for_timeout(2000)


def on_a_quick_link(web, folder: Path, side: str, host: Host, path: str, wait) -> Timed:
    with profile(web, folder) as context:
        yield FIRST, timed_visit(page := context.new_page(), host, path, wait)
        settle(page, side)
    with profile(web, folder) as context:
        yield SECOND, timed_visit(page := context.new_page(), host, path, wait)
        if path in (NOTEBOOK, LESSON):
            settle(page, side)
            page.on("dialog", lambda dialog: dialog.accept())
            yield NEXT, timed_visit(page, host, path.replace(LESSON, NEXT_LESSON), wait)


def on_a_slow_link(web, folder: Path, side: str, host: Host, path: str, wait) -> Timed:
    host.bytes_a_second = SLOW_LINK
    with profile(web, folder / "link") as context:
        yield SLOW, timed_visit(context.new_page(), host, path, wait)
    if path == LESSON:
        with profile(web, folder / "front") as context:
            (page := context.new_page()).goto(host.url)
            page.wait_for_timeout(READING)
            yield AFTER_FRONT, timed_visit(page, host, path, wait)
    host.bytes_a_second = None


def measure(site: Path, scratch: Path, rounds: int) -> dict[tuple[str, str], list]:
    runs = defaultdict(list)
    # With no time in the cache, a second visit asks after every file, as on the next day.
    with chromium() as web, Host(site, 0) as ours, Host(build_stock(scratch / "stock"), 0) as stock:
        ours.compress_all()
        stock.compress_all()
        sides = {
            STOCK: (stock, NOTEBOOK, until_the_sum),
            "K-9 Capers": (ours, "play_capers.ipynb", until_the_board),
            "DIG": (ours, "play_dig.ipynb", until_the_board),
            "Lesson A3": (ours, LESSON, until_the_card),
        }
        # The slow link's times hardly vary, so once is enough.
        for number, visits in enumerate([*[on_a_quick_link] * rounds, on_a_slow_link]):
            for side, page in sides.items():
                for which, result in visits(web, scratch / f"{side} {number}", side, *page):
                    runs[which, side].append(result)
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not (site := arguments.site):
            build_site(site := Path(scratch, "site"), None, Added())
        runs = measure(site, Path(scratch), arguments.rounds)

    misses, order = [], [FIRST, SECOND, NEXT, SLOW, AFTER_FRONT]
    for which, side in sorted(runs, key=lambda key: order.index(key[0])):
        seconds, megabytes = (median(column) for column in zip(*runs[which, side], strict=True))
        theirs = runs[SLOW if which == AFTER_FRONT else which, STOCK]
        ratio = seconds / median(result[0] for result in theirs)
        print(f"{side:13} {which:34} {seconds:5.1f} s, ratio {ratio:.2f}, {megabytes:6.2f} MB")
        is_judged = side != STOCK and which in (FIRST, SECOND)
        if is_judged and (ratio > MOST_RATIO or megabytes > MOST_MEGABYTES):
            misses.append(f"{side}, {which}")
    if misses:
        sys.exit(f"Missed the target: {'; '.join(misses)}")


if __name__ == "__main__":
    main()
