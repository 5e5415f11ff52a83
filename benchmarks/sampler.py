"""A click on a sampler at 100,000 tries, as a ratio to one at 10, in JupyterLab.

python -m benchmarks.sampler
"""

import tempfile
from pathlib import Path
from statistics import median

from tests.browser.pages import Notebook
from tests.browser.servers import Server, chromium

CELL = """import random, pawlab
from pawlab.diagrams import sampler
pawlab.start(1, "Mia")
view = pawlab.new_game("capers", 1).view()
for source in (view, lambda: random.gauss(0, 1)):
    display(sampler(source, tries=10), sampler(source, tries=100_000))"""
TIME_A_CLICK = """button => new Promise(done => {
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => done(performance.now() - start));
    });
    watcher.observe(button.closest(".pawlab-controls"), {attributeFilter: ["data-serial"]});
    const start = performance.now();
    button.click();
})"""
CLICKS = 21


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as web:
        notebook = Notebook(server, web, [CELL], viewport={"width": 1400, "height": 2600})
        notebook.run()
        buttons = notebook.page.get_by_role("button", name="Try 1", exact=True)
        buttons.nth(3).wait_for()
        times: list[list[float]] = [[], [], [], []]
        # In turn, so that a busy machine slows them all alike.
        for _ in range(CLICKS):
            for n, found in enumerate(times):
                notebook.page.wait_for_timeout(150)
                found.append(buttons.nth(n).evaluate(TIME_A_CLICK))
        for name, n in (("A view's roll", 0), ("A function's floats", 2)):
            few, many = median(times[n]), median(times[n + 1])
            print(f"{name}: {few:.0f} ms at 10, {many:.0f} ms at 100,000, ratio {many / few:.2f}")


if __name__ == "__main__":
    main()
