"""A server that answers a request over its limits, where Tornado's own would only hang up."""

import asyncio
import json
import socket
import sys
from contextlib import closing, suppress
from http import HTTPStatus
from typing import Any, cast

from tornado.http1connection import HTTP1Connection
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPConnection, HTTPHeaders, HTTPMessageDelegate
from tornado.iostream import IOStream, UnsatisfiableReadError
from tornado.web import Application

from pawlab.workbook.syncing.protocol import (
    FORMAT,
    HEADERS_TOO_LARGE,
    MOST_REQUEST_BYTES,
    VERSION,
    RefusalError,
)

MOST_HEADER_BYTES = 64 * 1024
MOST_DISCARDED_BYTES = 200_000_000

_PATIENCE = 60
_TOO_LARGE = f"That is too much to send at once. The class takes {MOST_REQUEST_BYTES / 1e6:g} MB."
_TURNING_AWAY: set[asyncio.Task[None]] = set()


def limited_server(application: Application) -> HTTPServer:
    patience = {"body_timeout": _PATIENCE, "idle_connection_timeout": _PATIENCE}
    # `_Counted` limits the body in Tornado's place.
    sizes = {"max_header_size": MOST_HEADER_BYTES, "max_body_size": sys.maxsize}
    return _Server(application, **patience, **sizes)


class _Server(HTTPServer):
    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        super().handle_stream(_Stream(stream.socket), address)

    def start_request(self, server_conn: object, request_conn: HTTPConnection) -> "_Counted":
        stream = cast(HTTP1Connection, request_conn).stream
        return _Counted(super().start_request(server_conn, request_conn), stream)


class _Counted(HTTPMessageDelegate):
    """Passes a request on to its route, unless its body is too large."""

    def __init__(self, route: HTTPMessageDelegate, stream: IOStream) -> None:
        self._route, self._stream, self._size = route, stream, 0

    def headers_received(self, start_line: Any, headers: HTTPHeaders) -> Any:
        if (promised := headers.get("Content-Length", "")).isdecimal():
            self._check(float(promised))
        return self._route.headers_received(start_line, headers)

    def data_received(self, chunk: bytes) -> Any:
        self._size += len(chunk)
        self._check(self._size)
        return self._route.data_received(chunk)

    def finish(self) -> None:
        if self._size <= MOST_REQUEST_BYTES:
            self._route.finish()

    def on_connection_close(self) -> None:
        self._route.on_connection_close()

    def _check(self, size: float) -> None:
        if size > MOST_REQUEST_BYTES:
            self._stream.close(RefusalError(413, "size", _TOO_LARGE))


class _Stream(IOStream):
    """If it is closed because of a limit, its socket stays open to say so."""

    def close_fd(self) -> None:
        if isinstance(error := self.error, RefusalError):
            fields = {"format": FORMAT, "protocol": VERSION, "refusal": error.reason}
            text = json.dumps(fields | {"message": str(error)})
            self._answer(error.status, "application/json", text)
        elif isinstance(error, UnsatisfiableReadError):
            # With the headers unread, it may be a person who is asking.
            self._answer(431, "text/plain", HEADERS_TOO_LARGE)
        else:
            super().close_fd()

    def _answer(self, status: int, kind: str, text: str) -> None:
        response = (
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\n"
            f"Content-Type: {kind}; charset=utf-8\r\nContent-Length: {len(text.encode())}\r\n"
            f"Cache-Control: no-store\r\nConnection: close\r\n\r\n{text}"
        )
        _TURNING_AWAY.add(task := asyncio.create_task(_turn_away(self.socket, response.encode())))
        task.add_done_callback(_TURNING_AWAY.discard)


async def _turn_away(client: socket.socket, response: bytes) -> None:
    """Most clients read nothing until they have sent everything, so the rest is thrown away."""
    loop, left = asyncio.get_running_loop(), MOST_DISCARDED_BYTES
    with closing(client), suppress(OSError):
        async with asyncio.timeout(_PATIENCE):
            await loop.sock_sendall(client, response)
            client.shutdown(socket.SHUT_WR)
            while left > 0 and (piece := await loop.sock_recv(client, 64 * 1024)):
                left -= len(piece)
                await asyncio.sleep(0)  # A quick network would give no one else a turn.
