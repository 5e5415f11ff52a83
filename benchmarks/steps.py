"""A site's step view, against the same lessons in the whole notebook.

python -m benchmarks.steps [--site DIR] [LESSON ...]

Each lesson's core is gone through in two new browsers, with nothing answered: by Next, and by
running each cell. Then the page is loaded again, at the last step that has code. Last come clicks
on a board in a step, at any moment of the view's own work, against a bare Button's.
"""

import argparse
import contextlib
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks import clicks
from benchmarks.site_lessons import timed
from pawlab.course.folders import LessonFolder
from pawlab.course.listing import installed_course
from pawlab.teacher.editing.added import Added
from pawlab.teacher.site.build import build_site
from tests.browser.films import Film
from tests.browser.servers import CHROMEBOOK, chromium
from tests.browser.sites import Host, SiteNotebook
from tests.browser.steps import Steps, choose_notebook
from tools.editions import learners_lesson, read
from tools.lesson_shape import core_of

_VIEW = "window.jupyterapp.shell.currentWidget.pawlabSteps"
_GO = f"""async place => {{
    const view = {_VIEW}, start = performance.now();
    view.go(view.steps[place]);
    await view.runner.catchUp();
    return (performance.now() - start) / 1000;
}}"""
_RUN = """async index => {
    const {commands, shell} = window.jupyterapp, start = performance.now();
    shell.currentWidget.content.activeCellIndex = index;
    await commands.execute("notebook:run-cell");
    return (performance.now() - start) / 1000;
}"""
_ADD_A_CELL = f"""source => {{
    const view = {_VIEW}, book = view.panel.model.sharedModel;
    const place = book.cells.findIndex(cell => cell.id === view.step.id) + 1;
    book.insertCell(place, {{cell_type: "code", source}});
}}"""
_BUTTON = "\n".join([*clicks.CELL.strip().splitlines()[:3], "bare"])


def by_next(context, host: Host, lesson: LessonFolder) -> tuple[list[float], float]:
    """The wait for each step, and for coming back."""
    notebook = SiteNotebook(context, host.url, lesson.file_name)
    count = notebook.page.evaluate(f"{_VIEW}.steps.filter(step => !step.isFurther).length")
    waits, last = [], 0
    for place in range(1, count):
        waits.append(notebook.page.evaluate(_GO, place))
        last = place if notebook.page.locator(".pawlab-here .pawlab-run:visible").count() else last
    notebook.page.evaluate(_GO, last)
    return waits, coming_back(notebook)


def by_cells(context, host: Host, lesson: LessonFolder) -> tuple[list[float], float]:
    notebook = SiteNotebook(choose_notebook(context), host.url, lesson.file_name)
    core = core_of(read(learners_lesson(lesson.name)))
    code = [index for index, cell in enumerate(core) if cell.cell_type == "code"]
    return [notebook.page.evaluate(_RUN, index) for index in code[1:]], coming_back(notebook)


def coming_back(notebook: SiteNotebook) -> float:
    notebook.save_by_itself()
    return timed(notebook.reload)


def click_ratio(context, host: Host) -> float:
    steps = Steps(notebook := SiteNotebook(context, host.url, "A3_will_i_find_a_one.ipynb"))
    while not steps.here.locator(".pawlab-beside").count():
        steps.next()
    steps.page.evaluate(_ADD_A_CELL, _BUTTON)
    steps.box("bare").get_by_role("button", name="Run").click()
    steps.here.locator(".jupyter-button").wait_for()
    board, bare, ours, presses = notebook.board(0), steps.here.locator(".jupyter-button"), [], []
    for move in (move for spot in range(15) for move in ("roll", f"flip {spot}")):
        Film(board).finish()
        steps.page.wait_for_timeout(clicks.PAUSES.uniform(0, 700))
        ours.append(clicks.timed(clicks.by_mouse, board.control_for(move))[0])
        steps.page.wait_for_timeout(900)
        presses.append(clicks.timed(clicks.by_mouse, bare)[0])
    print(f"A click: {median(ours):.0f} ms against {median(presses):.0f} ms for a Button")
    return median(ours) / median(presses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="places or names")
    parser.add_argument("--site", type=Path, help="one that is built already")
    arguments, course = parser.parse_args(), installed_course()
    with tempfile.TemporaryDirectory() as scratch:
        if not (site := arguments.site):
            build_site(site := Path(scratch, "site"), None, Added())
        with Host(site) as host, chromium() as web:

            def afresh(measure, *given):
                with contextlib.closing(web.new_context(viewport=CHROMEBOOK)) as context:
                    return measure(context, host, *given)

            print("Lesson View   Presses   Median  Slowest   In all  Coming back")
            for lesson in list(map(course.choose, arguments.lessons)) or course:
                for view, measure in (("Steps", by_next), ("Whole", by_cells)):
                    waits, back = afresh(measure, lesson)
                    seconds = (median(waits), max(waits), sum(waits), back)
                    figures = "".join(f"{one:7.2f} s" for one in seconds)
                    print(f"{lesson.place:>6} {view} {len(waits):8} {figures}", flush=True)
            if afresh(click_ratio) > clicks.TARGET:
                sys.exit(f"Missed the target of {clicks.TARGET} times the Button.")


if __name__ == "__main__":
    main()
