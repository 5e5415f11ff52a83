"""From a site's link to a playable board, against a stock JupyterLite notebook answering 1 + 1.

python -m benchmarks.site_start
"""

import hashlib
import json
import shutil
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median

import nbformat

from pawlab.support.files import cache_folder
from pawlab.teacher.editing.added import Added
from pawlab.teacher.site.build import build_site
from pawlab.teacher.site.downloads import fetch_pyodide, fetch_wheels, find_node, run
from pawlab.teacher.site.lite import kernel_wheels
from tests.browser.pages import Board
from tests.browser.servers import chromium, profile
from tests.browser.sites import SLOW_START, Host

ROUNDS = 3
MOST_RATIO = 1.5
MOST_MEGABYTES = 25
OF_IPYTHON = [
    *("asttokens", "comm", "decorator", "executing", "ipython", "ipython_pygments_lexers"),
    *("matplotlib_inline", "micropip", "prompt_toolkit", "pure_eval", "pygments", "stack_data"),
    *("traitlets", "typing_extensions", "wcwidth"),
]
RUN_IT = """async () => {
    await jupyterapp.shell.currentWidget.sessionContext.ready;
    jupyterapp.commands.execute("notebook:run-all-cells");
}"""


def build_stock(scratch: Path) -> Path:
    """Unchanged, but that Pyodide and IPython come from the site, and in one step."""
    cache, pyodide = cache_folder() / "site", scratch / "static/pyodide"
    with tarfile.open(fetch_pyodide(cache, find_node(cache))) as archive:
        archive.extractall(scratch, filter="data")
    shutil.move(scratch / "package", pyodide)
    ours = fetch_wheels(cache)
    for wheel in [*(ours[name] for name in OF_IPYTHON), *kernel_wheels()]:
        shutil.copy(wheel, pyodide)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", pyodide]
    run("fetch jedi", [*pip, "jedi==0.19.2"])
    lock = json.loads((pyodide / "pyodide-lock.json").read_text()) | {"packages": {}}
    for wheel in pyodide.glob("*.whl"):
        name, version = wheel.name.split("-")[:2]
        lock["packages"][name := name.replace("_", "-")] = {
            **{"name": name, "version": version, "file_name": wheel.name, "install_dir": "site"},
            **{"sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(), "package_type": "package"},
            **{"imports": [], "depends": []},
        }
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))

    (scratch / "files").mkdir()
    cells, metadata = (
        [nbformat.v4.new_code_cell("1 + 1")],
        {"kernelspec": {"name": "python", "display_name": ""}},
    )
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=metadata), scratch / "files/sum.ipynb"
    )
    kernel = {"loadPyodideOptions": {"packages": list(lock["packages"])}}
    plugins = {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}
    config = {"exposeAppInBrowser": True, "litePluginSettings": plugins}
    (scratch / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": config}))
    build = [sys.executable, "-m", "jupyterlite_core", "build"]
    run("build a stock site", build, scratch)
    # It takes every extension that is installed, which a stock site would not have.
    path = scratch / "_output/jupyter-lite.json"
    built = json.loads(path.read_text())
    extensions = built["jupyter-config-data"]["federated_extensions"]
    extensions[:] = [one for one in extensions if one["name"].startswith("@jupyterlite/")]
    path.write_text(json.dumps(built))
    return scratch / "_output"


def until_the_sum(page) -> None:
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.context.isReady")
    page.evaluate(RUN_IT)
    page.locator(".jp-OutputArea-output", has_text="2").wait_for()


def until_the_board(page) -> None:
    page.locator(".pawlab-board .pawlab-alive").wait_for(state="attached")
    Board(page.locator(".pawlab-board")).wait_until_painted()


def visit(web, folder: Path, host: Host, path: str, wait) -> tuple[float, float]:
    """Seconds and megabytes, in a browser that has just been opened."""
    with profile(web, folder) as context:
        context.set_default_timeout(SLOW_START)
        page = context.new_page()
        host.sent.clear()
        start = time.perf_counter()
        page.goto(f"{host.url}notebooks/index.html?path={path}")
        wait(page)
        seconds = time.perf_counter() - start
        page.wait_for_timeout(2000)  # For what is fetched late.
        return seconds, sum(host.sent.values()) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as web:
        scratch = Path(name)
        build_site(scratch / "ours", None, Added())
        (scratch / "stock").mkdir()
        # With no time in the cache, a second visit asks after every file, as on the next day.
        with Host(scratch / "ours", 0) as ours, Host(build_stock(scratch / "stock"), 0) as stock:
            sides = {
                "Stock, 1 + 1": (stock, "sum.ipynb", until_the_sum),
                "K-9 Capers": (ours, "play_capers.ipynb", until_the_board),
                "DIG": (ours, "play_dig.ipynb", until_the_board),
            }
            runs = {(side, which): [] for which in ("first", "second") for side in sides}
            for number in range(ROUNDS):
                for side, which in runs:
                    folder = scratch / f"profile {side} {number}"
                    runs[side, which].append(visit(web, folder, *sides[side]))

    misses = []
    for (side, which), results in runs.items():
        seconds, megabytes = (median(column) for column in zip(*results, strict=True))
        ratio = seconds / median(result[0] for result in runs["Stock, 1 + 1", which])
        print(
            f"{side:13} {which:6} visit: {seconds:5.1f} s, ratio {ratio:.2f}, {megabytes:6.3f} MB"
        )
        if ratio > MOST_RATIO or megabytes > MOST_MEGABYTES:
            misses.append(f"{side}, {which} visit")
    if misses:
        sys.exit(f"Missed the target: {'; '.join(misses)}")


if __name__ == "__main__":
    main()
