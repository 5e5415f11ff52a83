"""The class's routes, and its Tornado server."""

import re
import socket
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler

from pawlab.teacher.live import feedback_pages, learner_pages, teacher_pages
from pawlab.teacher.live.handler import Served
from pawlab.teacher.live.limits import limited_server
from pawlab.workbook.syncing.protocol import ALPHABET, CLASS_CODE_LENGTH


def start_server(served: Served, sockets: list[socket.socket]) -> HTTPServer:
    site = {"path": str(served.site), "default_filename": "index.html"}
    code = f"[{ALPHABET}{ALPHABET.lower()}]{{{CLASS_CODE_LENGTH}}}"
    downloads = "|".join(map(re.escape, teacher_pages.DOWNLOADS))
    routes: list[Any] = [
        ("class/(join|resume|sync)", learner_pages.Calls),
        ("class/page", feedback_pages.OwnPage),
        (r"class/([a-z_]+)\.(css|mjs)", learner_pages.Scripts),
        (r"class/steps/([a-z_]+)\.(css|js)", learner_pages.StepScripts),
        (f"({code})(/?)", learner_pages.ShortLink),
        ("teacher", RedirectHandler, {"url": "teacher/", "permanent": False}),
        ("teacher/(|projector)", teacher_pages.Pages),
        ("teacher/news", teacher_pages.News),
        ("teacher/invitation", teacher_pages.Invitation),
        ("teacher/projected", teacher_pages.Projected),
        ("teacher/change", teacher_pages.Changes),
        ("teacher/(learner|parts)-([0-9]{1,9})", feedback_pages.View),
        ("teacher/comment", feedback_pages.Commenting),
        (f"teacher/({downloads})", teacher_pages.Downloads),
    ]
    # Some proxies take the link's path off a request, and others leave it on.
    prefixes = dict.fromkeys([re.escape(served.address.prefix), ""])
    placed: list[Any] = [(f"{at}/{path}", *rest) for path, *rest in routes for at in prefixes]
    placed.append(("/(.*)", learner_pages.Site, site))
    application = Application(
        placed, served=served, compress_response=True, log_function=lambda _: None
    )
    server = limited_server(application)
    server.add_sockets(sockets)
    return server
