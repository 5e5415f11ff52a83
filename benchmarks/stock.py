"""A stock JupyterLite notebook that answers 1 + 1, which a site's times are judged against."""

import hashlib
import json
import shutil
import sys
import tarfile
import time
from pathlib import Path
from statistics import median

import nbformat

from pawlab.support.files import cache_folder
from pawlab.teacher.site.downloads import PYTHON, fetch_pyodide, fetch_wheels, find_node, run
from pawlab.teacher.site.lite import kernel_wheels
from tests.browser.servers import profile
from tests.browser.sites import SLOW_START, Host

ROUNDS = 3
OF_IPYTHON = [
    *("asttokens", "comm", "decorator", "executing", "ipython", "ipython_pygments_lexers"),
    *("matplotlib_inline", "pure_eval", "pygments", "stack_data"),
    *("traitlets", "typing_extensions"),
]
ONLY_STOCK = ["jedi==0.19.2", "micropip==0.11.1", "prompt_toolkit==3.0.53", "wcwidth==0.9.6"]
NOTEBOOK = "sum.ipynb"
RUN_IT = """async () => {
    await jupyterapp.shell.currentWidget.sessionContext.ready;
    jupyterapp.commands.execute("notebook:run-all-cells");
}"""


def build_stock(scratch: Path) -> Path:
    """Unchanged, but that Pyodide and IPython come from the site, and in one step."""
    scratch.mkdir()
    cache, pyodide = cache_folder() / "site", scratch / "static/pyodide"
    with tarfile.open(fetch_pyodide(cache, find_node(cache))) as archive:
        archive.extractall(scratch, filter="data")
    shutil.move(scratch / "package", pyodide)
    ours = fetch_wheels(cache)
    installer = kernel_wheels()[0].parent.glob("piplite-*.whl")
    for wheel in [*(ours[name] for name in OF_IPYTHON), *kernel_wheels(), *installer]:
        shutil.copy(wheel, pyodide)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", pyodide]
    pip += ["--only-binary", ":all:", "--platform", "any", "--python-version", PYTHON]
    run("fetch what only a stock site has", [*pip, *ONLY_STOCK])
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
        nbformat.v4.new_notebook(cells=cells, metadata=metadata), scratch / "files" / NOTEBOOK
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
    wait_for(page, "window.jupyterapp?.shell.currentWidget?.context.isReady")
    page.evaluate(RUN_IT)
    wait_for(page, "document.querySelector('.jp-OutputArea-output')?.textContent.trim() === '2'")


def wait_for(page, condition: str) -> None:
    """Playwright's own waits look only twice a second, which would add to a short time."""
    page.wait_for_function(condition, polling=50, timeout=SLOW_START)


def timed_visit(page, host: Host, path: str, wait) -> tuple[float, float]:
    """Seconds from the link, and the megabytes that the host has sent by then."""
    host.sent.clear()
    start = time.perf_counter()
    page.goto(f"{host.url}notebooks/index.html?path={path}", wait_until="commit")
    wait(page)
    return time.perf_counter() - start, sum(host.sent.copy().values()) / 1e6


def stock_seconds(web, scratch: Path) -> float:
    """The median of first visits."""
    times = []
    with Host(build_stock(scratch / "stock"), 0) as host:
        host.compress_all()
        for number in range(ROUNDS):
            with profile(web, scratch / f"stock profile {number}") as context:
                times.append(timed_visit(context.new_page(), host, NOTEBOOK, until_the_sum)[0])
    return median(times)
