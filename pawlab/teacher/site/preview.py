"""Serving a built site, as a plain web host would."""

import asyncio
import webbrowser
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, StaticFileHandler

from pawlab.support.errors import PawlabError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000

# A browser refuses a script of the wrong type, and Windows' own list is often wrong.
_TYPES = {".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml"}


class SiteFiles(StaticFileHandler):
    def get_content_type(self) -> str:
        return _TYPES.get(Path(self.absolute_path or "").suffix) or super().get_content_type()

    def compute_etag(self) -> str:
        """Tornado's own is worked out once, and would outlast a rebuild."""
        status = Path(self.absolute_path or "").stat()
        return f'"{status.st_mtime_ns:x}-{status.st_size:x}"'

    def set_extra_headers(self, path: str) -> None:
        """With no word on it, a browser would guess how long it may keep a file."""
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Pawlab-Copy", "none")  # For offline.js.


async def preview(folder: Path, port: int | None, browser: bool) -> None:
    """Until Ctrl+C. The port stays the same from day to day, since a browser keeps work by it."""
    port = USUAL_PORT if port is None else port
    try:
        sockets = bind_sockets(port, LOOPBACK)
    except OSError:
        raise PawlabError(
            f"Port {port} is taken or not allowed: choose another with --port."
        ) from None
    files = {"path": str(folder), "default_filename": "index.html"}
    application = Application([(r"/(.*)", SiteFiles, files)], log_function=lambda _: None)
    HTTPServer(application).add_sockets(sockets)
    link = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/"
    print(f"Only this computer can see the preview, at {link}")
    print("To stop, press Ctrl+C.")
    if browser:
        webbrowser.open(link)
    await asyncio.Event().wait()
