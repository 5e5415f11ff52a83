"""A request over a limit is told so, even while it is still being sent."""

import http.client
import json
import socket
from contextlib import closing
from unittest import mock
from urllib.parse import urlsplit

import pytest

from pawlab.teacher.live.limits import MOST_DISCARDED_BYTES, MOST_HEADER_BYTES
from pawlab.workbook.syncing import transport
from pawlab.workbook.syncing.protocol import HEADERS_TOO_LARGE, MOST_REQUEST_BYTES, RefusalError
from tests.live_class import awaited

TOO_LARGE = "That is too much to send at once. The class takes 2 MB."
MEGABYTE = b" " * 1_000_000


def posted(running, path, body):
    """A list is sent in chunks."""
    with closing(http.client.HTTPConnection(urlsplit(running.url).netloc, timeout=60)) as client:
        client.request("POST", f"/{path}", body, {"Content-Type": "application/json"})
        response = client.getresponse()
        return response.status, json.loads(response.read())["message"]


@pytest.mark.parametrize("path", ["class/sync", "pawlab/class/join", "teacher/change", "", "none"])
@pytest.mark.parametrize("sent_as", [b"".join, list])
def test_every_route_answers_a_client_that_is_still_sending(running, path, sent_as):
    assert posted(running, path, sent_as([MEGABYTE] * 20)) == (413, TOO_LARGE)


@pytest.mark.parametrize("sent_as", [b"".join, list])
def test_the_limit_is_exact_and_a_request_over_it_does_nothing(running, sent_as):
    path, close = f"teacher/change?token={running.token}", b'{"do": "open", "is_open": false}'
    at_the_limit = [b"{}".ljust(MOST_REQUEST_BYTES)]
    assert posted(running, path, sent_as(at_the_limit))[0] == 400
    assert posted(running, path, sent_as([close.ljust(MOST_REQUEST_BYTES), b" "]))[0] == 413
    assert json.loads(running.teacher("projected").body)["is_open"]


def test_a_promise_of_too_much_is_answered_before_it_is_sent(running):
    for promised in ("2000001", "9" * 5000):
        assert running.request("class/sync", b"", Content_Length=promised).status == 413


def test_a_body_without_end_is_neither_kept_nor_read_for_ever(running):
    before, sent = running.process.memory_info().rss, 0
    with socket.create_connection(("127.0.0.1", urlsplit(running.url).port), 60) as client:
        client.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")
        with pytest.raises(ConnectionError):
            while sent < 2 * MOST_DISCARDED_BYTES:
                client.sendall(b"%x\r\n%b\r\n" % (len(MEGABYTE), MEGABYTE))
                sent += len(MEGABYTE)
                assert running.process.memory_info().rss < before + 30_000_000
    assert sent >= MOST_DISCARDED_BYTES


@pytest.mark.parametrize("size", [MOST_HEADER_BYTES, 10_000_000])
def test_a_long_address_or_many_cookies_get_words_that_a_person_can_read(running, size):
    for response in (running.request("?" + "a" * size), running.request("", Cookie="a" * size)):
        assert (response.status, response.body.decode()) == (431, HEADERS_TOO_LARGE)


def test_a_kernel_says_whose_limit_it_has_met(running):
    def refusal(name):
        with pytest.raises(RefusalError) as caught:
            awaited(transport.call(running.url, "join", {"name": name}, {}))
        return caught.value.reason, str(caught.value)

    assert refusal("a" * 20_000_000) == ("size", TOO_LARGE)
    with mock.patch.object(transport, "_post", return_value=(413, "<h1>Too Large</h1>")):
        assert refusal("Ava")[0] == "proxy"
    with mock.patch.dict(transport._HEADERS, Cookie="a" * MOST_HEADER_BYTES):
        assert refusal("Ava") == ("size", HEADERS_TOO_LARGE)
