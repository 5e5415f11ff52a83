"""Private Jupyter servers on loopback, and Chromium, for tests and benchmarks."""

import json
import os
import secrets
import shutil
import socket
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

CHROMEBOOK = {"width": 1366, "height": 768}
SHELL = shutil.which("chromium-headless-shell")
"""The same engine, without the work of a window's tabs and menus. Benchmarks do not use it."""
PLAIN_NAME = "class.test"
"""Chromium is told that this is loopback, and does not trust it as it does localhost."""

_LAB_EXTENSIONS = Path(__file__).parents[2] / "pawlab/teacher/lab_extensions"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    f"--host-resolver-rules=MAP {PLAIN_NAME} 127.0.0.1",
]
_QUIET_LAB = [
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


def browser_path():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium(path=None):
    path = path or browser_path()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET_BROWSER)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def profile(browser, folder, path=None, flags=()):
    """A Chromium of its own, whose storage and cache outlast it in a folder."""
    args = [*_QUIET_BROWSER, *flags]
    context = browser.browser_type.launch_persistent_context(
        folder, executable_path=path or browser_path(), args=args, viewport=CHROMEBOOK
    )
    try:
        yield context
    finally:
        context.close()


class Server:
    """One server that answers as JupyterLab, Notebook 7 and Voilà."""

    def __init__(self, folder: Path):
        self.root = folder / "root"
        self.root.mkdir(parents=True, exist_ok=True)
        self.data = folder / "jupyter_data_dir"
        self.token = secrets.token_hex(16)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        environment = os.environ | {name: str(folder / name.lower()) for name in private}
        environment.pop("PAWLAB_AUTOSAVES", None)
        settings = folder / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        # Where a hub's JupyterLab finds what the wheel installs.
        shutil.copytree(_LAB_EXTENSIONS, self.data / "labextensions", dirs_exist_ok=True)
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
            f"--IdentityProvider.token={self.token}",
            f"--ServerApp.root_dir={self.root}",
            *_QUIET_LAB,
        ]
        self.log = folder / "server.log"
        with self.log.open("wb") as log:
            self.process = psutil.Popen(command, env=environment, stdout=log, stderr=log)

    def __enter__(self):
        deadline = time.monotonic() + 120
        while True:
            try:
                self.api("status")
                return self
            except OSError:
                if time.monotonic() > deadline or self.process.poll() is not None:
                    self.__exit__()
                    raise RuntimeError(self.log.read_text()) from None
                time.sleep(0.2)

    def __exit__(self, *_):
        if self.process.poll() is None:
            family = [*self.process.children(recursive=True), self.process]
            self.process.terminate()
            for survivor in psutil.wait_procs(family, timeout=10)[1]:
                survivor.kill()

    def api(self, path, method="GET", body=None):
        request = urllib.request.Request(
            f"{self.url}/api/{path}",
            data=None if body is None else json.dumps(body).encode(),
            method=method,
            headers={"Authorization": f"token {self.token}"},
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=120) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for kernel in self.api("kernels"):
            self.api(f"kernels/{kernel['id']}", "DELETE")
