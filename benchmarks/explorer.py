"""From moving a slider of the explorer to its redrawn chart of 5,000 games, in JupyterLab.

python -m benchmarks.explorer
"""

import tempfile
from pathlib import Path
from statistics import median

from tests.browser.pages import Notebook
from tests.browser.servers import Server, chromium

TIME_A_SLIDE = """(slider, position) => new Promise(done => {
    const explorer = slider.closest(".pawlab-explorer");
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        explorer.querySelector("img").decode().then(() => done(performance.now() - start));
    });
    watcher.observe(explorer, {attributeFilter: ["data-serial"]});
    const start = performance.now();
    slider.value = position;
    slider.dispatchEvent(new Event("input"));
})"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as web:
        notebook = Notebook(server, web, ["import pawlab\npawlab.explore(seed=1)"])
        notebook.run()

        def slide(label: str, position: int) -> float:
            notebook.page.wait_for_timeout(200)
            return notebook.page.get_by_label(label).evaluate(TIME_A_SLIDE, position)

        for players in range(4):
            times = [slide("Players:", players)]
            for kind in range(5):
                times.append(slide("Remembers:", kind))
                times += [slide("Size:", size) for size in (2, 16, 7)]
            times += [slide("Remembers:", 2), *(slide("Die:", die) for die in (0, 5, 2))]
            print(f"{players + 1} players: median {median(times):.0f} ms, most {max(times):.0f} ms")


if __name__ == "__main__":
    main()
