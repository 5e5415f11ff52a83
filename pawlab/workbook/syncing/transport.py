"""One request to a class's server, from an ordinary kernel or from a browser's."""

import asyncio
import importlib
import ipaddress
import json
import sys
import zlib
from typing import Any
from urllib.parse import urlsplit

from pawlab.support.errors import PawlabError
from pawlab.support.shapes import fits
from pawlab.workbook.documents import Fields
from pawlab.workbook.syncing.protocol import FORMAT, HEADERS_TOO_LARGE, VERSION, RefusalError

_PATIENCE = 15
_MOST_BYTES = 40_000_000
_HEADERS = {"Content-Type": "application/json"}
# A proxy's refusal of a large request is known only by its status, and so is one of long headers.
_TOO_LARGE = {
    413: ("proxy", "That is too large for a proxy on the way to the class. Tell your teacher."),
    431: ("size", HEADERS_TOO_LARGE),
}


class UnreachableError(PawlabError):
    def __init__(self) -> None:
        super().__init__(
            "The class cannot be reached. Check the link and your connection, or ask your teacher."
        )


async def call(link: str, verb: str, fields: Fields, shape: Fields) -> Fields:
    """The server's answer, which has this shape."""
    url, body = f"{link}class/{verb}", json.dumps({"protocol": VERSION} | fields)
    try:
        if sys.platform == "emscripten":
            status, text = await _fetch(url, body)
        else:
            status, text = await asyncio.to_thread(_post, url, body)
    except Exception:  # A browser, urllib and http.client each have errors of their own.
        raise UnreachableError from None
    try:
        reply: Fields = json.loads(text)
    except (ValueError, RecursionError):
        reply = {}
    if fits(reply, {"format": {FORMAT}, "refusal": str, "message": str}):
        raise RefusalError(status, reply["refusal"], reply["message"][:400])
    if status in _TOO_LARGE:
        raise RefusalError(status, *_TOO_LARGE[status])
    # A Wi-Fi's sign-in page may answer in the server's place.
    if status != 200 or not fits(reply, {"format": {FORMAT}} | shape):
        raise UnreachableError
    return reply


async def _fetch(url: str, body: str) -> tuple[int, str]:
    js, http = importlib.import_module("js"), importlib.import_module("pyodide.http")
    signal = js.AbortSignal.timeout(_PATIENCE * 1000)
    response = await http.pyfetch(url, method="POST", body=body, headers=_HEADERS, signal=signal)
    return response.status, await response.text()


def _post(url: str, body: str) -> tuple[int, str]:
    from urllib import request

    # With no handler for errors or redirections, a refusal is read like any other answer.
    opener = request.OpenerDirector()
    handlers: list[Any] = [request.HTTPSHandler() if url[4] == "s" else request.HTTPHandler()]
    for handler in handlers + ([] if _is_near(url) else [request.ProxyHandler()]):
        opener.add_handler(handler)
    asked = request.Request(url, body.encode(), _HEADERS | {"Accept-Encoding": "gzip"})
    with opener.open(asked, timeout=_PATIENCE) as response:
        data = response.read(_MOST_BYTES)
        if response.headers.get("Content-Encoding") == "gzip":
            data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, _MOST_BYTES)
        return response.status, data.decode(errors="replace")


def _is_near(url: str) -> bool:
    """Whether it is on the school's own network, which a proxy for the internet cannot reach."""
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith(".local")
