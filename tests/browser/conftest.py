import os
from contextlib import closing

import pytest

from tests.browser.pages import TIMEOUT, Notebook
from tests.browser.servers import CHROMEBOOK, SHELL, Server, browser_path, chromium
from tests.browser.sites import Host
from tests.browser.steps import choose_notebook


@pytest.fixture(scope="session")
def browser():
    if browser_path() is None:
        reason = "no Chromium on PATH: install it to run the browser tests"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium(SHELL) as browser:
        yield browser


@pytest.fixture(scope="module", autouse=True)
def chosen_view(request, browser):
    """Learners have chosen the whole notebook, unless the module is marked `in_steps`."""
    new_context = browser.new_context
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("in_steps"):
            patch.setattr(browser, "new_context", lambda **it: choose_notebook(new_context(**it)))
        yield


@pytest.fixture
def context(browser):
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        context.set_default_timeout(TIMEOUT)
        yield context


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(scope="module")
def open_notebook(server, browser):
    """Opens a notebook whose first cell has been run. They are closed after the module."""
    opened = []

    def open_notebook(*cells, **settings):
        notebook = Notebook(server, browser, [f"import pawlab\n{c}" for c in cells], **settings)
        opened.append(notebook)
        if notebook.app != "voila":
            notebook.run(0)
        return notebook

    yield open_notebook
    for notebook in opened:
        notebook.context.close()
    server.stop_kernels()


@pytest.fixture(scope="module")
def lab(open_notebook):
    """One JupyterLab page for a module, since opening one costs more than most tests."""
    return open_notebook("", "")


@pytest.fixture(scope="session")
def host(built_site):
    with Host(built_site) as host:
        yield host
