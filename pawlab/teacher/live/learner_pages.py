"""What needs no token: joining, sending work, and the site."""

import asyncio
import gzip
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

from pawlab.teacher.live.handler import STATIC, Guarded
from pawlab.teacher.report import learner
from pawlab.teacher.report.page import SCRIPT, STYLE, rendered
from pawlab.teacher.site.preview import SiteFiles

_LONGEST_PATH = 250
_CHUNK = 256 * 1024
_PACKED_ALREADY = (".bin", ".woff", ".woff2", ".png", ".gz", ".zip")
# These are named by their content, so a browser need never ask again.
_LASTING = re.compile(r"(pawlab-\w+|jupyter-\w+|python|lessons)/")
_FOR_EVER = "max-age=31536000, immutable"
_OF_THE_REPORT = {"report.css": STYLE, "report.mjs": SCRIPT}
_OF_THE_REPORT |= {"learner.css": learner.STYLE, "piece.css": learner.PIECE_STYLE}
_SCRIPT_OF_PAGE = {"index.html": "class/join", "notebooks/index.html": "../class/in_lesson"}


class Calls(Guarded):
    def post(self, verb: str) -> None:
        room = self.served.room
        method = {"join": room.join, "resume": room.resume, "sync": room.sync}[verb]
        self.answer(method(self.asked(), self.request.remote_ip or ""))


class ShortLink(Guarded):
    """It says nothing of whether the code is right."""

    def get(self, code: str, slash: str) -> None:
        self.redirect(f"{'../' if slash else './'}?class={code.upper()}")


class Scripts(Guarded):
    """The live pages' own files, which hold nothing of any class."""

    folder = STATIC

    def get(self, name: str, ending: str) -> None:
        path = self.folder / f"{name}.{ending}"
        if path.name not in _OF_THE_REPORT and not path.is_file():
            raise HTTPError(404)
        kind = "text/css" if ending == "css" else "text/javascript"
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(_OF_THE_REPORT.get(path.name) or path.read_bytes())


class StepScripts(Scripts):
    """The teacher's page finds a lesson's steps by the very code that a learner's does."""

    folder = STATIC.parents[1] / "lab_extensions/pawlab-lessons/scripts/steps"


class Site(Guarded, SiteFiles):
    """The site as it was built, with the class's scripts added. Each file is packed only once."""

    async def get(self, path: str, include_body: bool = True) -> None:
        if len(path) > _LONGEST_PATH or re.search(r"(^|[/\\])\.", path):
            raise HTTPError(404)
        # A proxy may have left the link's path on, and that may be the name of a folder here too.
        prefix = f"{unquote(self.served.address.prefix)}/"[1:]
        if prefix and path.startswith(prefix) and not Path(self.root, path).is_file():
            path = path.removeprefix(prefix)
        self.path = self.parse_url_path(path)
        place = self.validate_absolute_path(self.root, self.get_absolute_path(self.root, self.path))
        if place is None:
            return
        self.absolute_path, name = place, path + "index.html" * (path[-1:] in ("", "/"))
        class_id = self.served.room.register.class_id
        is_packed = "gzip" in self.request.headers.get("Accept-Encoding", "")
        is_packed &= not name.endswith(_PACKED_ALREADY)
        stamp = self.compute_etag().strip('"')
        self.set_extra_headers(name)
        if _LASTING.match(name):
            self.set_header("Cache-Control", _FOR_EVER)
        self.set_header("Etag", f'W/"{stamp}-{class_id}"')
        if self.check_etag_header():
            self.set_status(304)
            return
        body = await _content(asyncio.get_running_loop(), place, name, class_id, is_packed, stamp)
        self.set_header("Content-Type", self.get_content_type())
        self.set_header("Content-Length", len(body))
        if is_packed:
            self.set_header("Content-Encoding", "gzip")
        with suppress(StreamClosedError):
            for start in range(0, len(body) * include_body, _CHUNK):
                self.write(body[start : start + _CHUNK])
                await self.flush()
                await asyncio.sleep(0)  # A quick network would give no one else a turn.


@lru_cache(maxsize=2000)
def _content(
    loop: asyncio.AbstractEventLoop, place: str, name: str, class_id: str, is_packed: bool, _: str
) -> asyncio.Future[bytes]:
    """On a thread, so that answers do not wait for it. All who ask share the one result."""

    def read() -> bytes:
        data = Path(place).read_bytes()
        if name in _SCRIPT_OF_PAGE:
            tags, _ = rendered("class_head.html", own=_SCRIPT_OF_PAGE[name], class_id=class_id)
            data = data.replace(b"</head>", tags.encode(), 1)
        return gzip.compress(data, 6, mtime=0) if is_packed else data

    def forget_failure(done: asyncio.Future[bytes]) -> None:
        if done.cancelled() or done.exception():
            _content.cache_clear()

    future = loop.run_in_executor(None, read)
    future.add_done_callback(forget_failure)
    return future
