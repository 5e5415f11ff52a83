"""What every answer of the server has in common: who may ask, and how it says no."""

import json
import math
import traceback
from pathlib import Path
from typing import Any, NamedTuple

from tornado.web import HTTPError, RequestHandler

from pawlab.support.errors import FileError
from pawlab.teacher.live.addresses import Address
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.room import Room, unreadable
from pawlab.workbook.documents import Fields
from pawlab.workbook.syncing.protocol import FORMAT, VERSION, RefusalError

STATIC = Path(__file__).with_name("static")

_CANNOT_SAVE = RefusalError(503, "disk", "Your teacher's computer cannot save just now. Tell them.")


class Served(NamedTuple):
    room: Room
    feed: Feed
    address: Address
    site: Path


class Guarded(RequestHandler):
    @property
    def served(self) -> Served:
        served: Served = self.settings["served"]
        return served

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "SAMEORIGIN")
        self.set_header("Referrer-Policy", "strict-origin")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        address, host = self.served.address, self.request.host
        if not address.knows_host(host):
            advice = "The class does not answer to this name. The teacher can add it with --url."
            raise RefusalError(403, "host", advice)
        origin = self.request.headers.get("Origin")
        if origin is not None and not address.knows_origin(origin, host):
            advice = "Another site may not use this class. Behind a proxy, the teacher adds --url."
            raise RefusalError(403, "origin", advice)

    def asked(self) -> Fields:
        """A POST's JSON. No form on another site can send that type without asking first."""
        kind = self.request.headers.get("Content-Type", "").partition(";")[0].strip()
        try:
            fields = json.loads(self.request.body, parse_constant=_finite, parse_float=_finite)
        except (ValueError, RecursionError):
            fields = None
        if kind != "application/json" or not isinstance(fields, dict):
            raise unreadable()
        return fields

    def answer(self, fields: Fields) -> None:
        self.finish({"format": FORMAT, "protocol": VERSION} | fields)

    def write_error(self, status_code: int, **about: Any) -> None:
        error = about.get("exc_info", (None, None))[1]
        if isinstance(error, FileError):
            error = _CANNOT_SAVE
        elif not isinstance(error, RefusalError):
            fault = RefusalError(status_code, "fault", "The class's server has a fault.")
            no_page = RefusalError(status_code, "page", "There is no such page.")
            error = fault if status_code >= 500 else no_page
        self.set_status(error.status)
        if "text/html" in self.request.headers.get("Accept", ""):
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(error))
        else:
            self.answer({"refusal": error.reason, "message": str(error)})

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        """Not Tornado's own, which would print the request, and so the token."""
        if not isinstance(error, RefusalError | FileError | HTTPError):
            traceback.print_exception(error)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
