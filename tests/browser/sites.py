"""A web host for a built site, and a lesson on it, for tests and benchmarks."""

import asyncio
import gzip
import json
import threading
import time
from contextlib import suppress
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from urllib.parse import quote

from tornado.httpserver import HTTPServer
from tornado.iostream import StreamClosedError
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RequestHandler

from pawlab.teacher.site.replacing import manifest_of
from tests.browser.pages import TIMEOUT, Notebook
from tests.browser.servers import PLAIN_NAME

SUB_PATH = "/year 9/maths/"
SLOW_START = 240_000
DROP, STALL = "drop", "stall"
"""Half of a file is sent, and then the connection is closed, or is left open."""

_PACKET = 16_000
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


@cache
def _compressed(path, _changed):
    return gzip.compress(path.read_bytes(), 6)


class _Files(RequestHandler):
    """As GitHub Pages answers: gzip for text and WebAssembly, an ETag, and ten minutes' caching."""

    def initialize(self, host):
        self.host = host

    async def get(self, name):
        fault = self.host.next_fault(name)
        if isinstance(fault, int):
            raise HTTPError(fault)
        path = self.host.folder / (name + "index.html" * (name == "" or name.endswith("/")))
        if not path.is_file() or any(fnmatch(name, it) for it in self.host.broken):
            self.host.missing.append(name)
            raise HTTPError(404)
        changed = path.stat().st_mtime_ns
        self.set_header("Content-Type", _TYPES.get(path.suffix, "application/octet-stream"))
        self.set_header("Cache-Control", f"max-age={self.host.max_age}")
        self.set_header("Etag", f'"{changed:x}"')
        if self.check_etag_header():
            return self.set_status(304)
        if path.suffix in _TYPES:
            self.set_header("Content-Encoding", "gzip")
        body = _compressed(path, changed) if path.suffix in _TYPES else path.read_bytes()
        self.set_header("Content-Length", len(body))
        with suppress(StreamClosedError):
            await self._send(name, body[: len(body) // 2] if fault else body)
        if fault == STALL:
            self.host.stalled.append(self.detach())
        elif fault == DROP:
            self.detach().close()
        return None

    async def _send(self, name, body):
        size = _PACKET if self.host.bytes_a_second else len(body) + 1
        for piece in (body[start : start + size] for start in range(0, len(body), size)):
            await self.host.turn_on_the_link(len(piece))
            self.host.sent[name] = self.host.sent.get(name, 0) + len(piece)
            self.write(piece)
            await self.flush()


class Host:
    """Serves a folder under a sub-path, on loopback, and counts the bytes of each file."""

    def __init__(self, folder, max_age=600, port=0):
        self.folder, self.max_age = Path(folder), max_age
        self.sent, self.missing, self.stalled = {}, [], []
        self.broken = set()
        """Patterns of the files that it lacks."""
        self.faults = {}
        """For a pattern, what the next requests get: a status, DROP or STALL."""
        self.bytes_a_second, self._link_is_free = None, 0
        self._sockets = bind_sockets(port, "127.0.0.1")
        self.port = port = self._sockets[0].getsockname()[1]
        self.url = f"http://localhost:{port}{quote(SUB_PATH)}"
        self.plain_url = self.url.replace("localhost", PLAIN_NAME)
        """Not a secure context, so it has no service worker."""

    def compress_all(self):
        """As a real host has, before anything is timed."""
        for path in self.folder.rglob("*"):
            if path.suffix in _TYPES and path.is_file():
                _compressed(path, path.stat().st_mtime_ns)

    def next_fault(self, name):
        due = (left for pattern, left in self.faults.items() if left and fnmatch(name, pattern))
        return next(due, [None]).pop(0)

    async def turn_on_the_link(self, size):
        """All connections share one link."""
        if self.bytes_a_second:
            # A late turn is made up for, as a router's buffer would.
            start = max(self._link_is_free, time.monotonic() - 0.1)
            self._link_is_free = start + size / self.bytes_a_second
            await asyncio.sleep(self._link_is_free - time.monotonic())

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[self._serve()])
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        self._loop.close()

    async def _serve(self):
        route = (f"{quote(SUB_PATH)}(.*)", _Files, {"host": self})
        server = HTTPServer(Application([route], log_function=lambda _: None))
        server.add_sockets(self._sockets)
        await self._stop.wait()
        server.stop()
        for stream in self.stalled:
            stream.close()
        await server.close_all_connections()


def original_of(site, path):
    [file] = [one["file"] for one in manifest_of(site)["notebooks"] if one["path"] == path]
    return json.loads((site / file).read_bytes())


class SiteNotebook(Notebook):
    """A notebook of a site, in a new tab. `context` is one browser profile."""

    app = "site"

    def __init__(self, context, url, path):
        context.set_default_timeout(TIMEOUT)
        self.context, self.page = context, context.new_page()
        self.page.goto(f"{url}notebooks/index.html?path={quote(path)}", wait_until="commit")
        self.wait_for_kernel()

    @classmethod
    def of(cls, page):
        """In a tab that has followed a link."""
        page.wait_for_url("**/notebooks/**", wait_until="commit")
        notebook = cls.__new__(cls)
        notebook.context, notebook.page = page.context, page
        notebook.wait_for_kernel()
        return notebook

    def wait_for_kernel(self):
        """Until the page has run the cells that it runs by itself."""
        self.page.wait_for_selector("body[data-pawlab=ready]", state="attached", timeout=SLOW_START)

    def save_by_itself(self):
        """A learner presses no Save."""
        self.page.wait_for_function("!window.jupyterapp.shell.currentWidget.context.model.dirty")

    def reload(self):
        self.save_by_itself()
        self.page.reload()
        self.wait_for_kernel()
