"""A kernel of a class's own site. kernel.mjs waits for `connect` before the first cell runs."""

import importlib
import json
from urllib.parse import urlsplit

from pawlab.notebook.live_class.connection import CONNECTION
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.workbook import kinds

_PATIENCE = 15


async def connect(site_url: str, class_id: str) -> None:
    shelf = NOTEBOOK.shelf()
    invitation = shelf.read_as(kinds.Invitation, "members/invitation")
    code = invitation["code"] if invitation and invitation["class_id"] == class_id else ""
    CONNECTION.home, CONNECTION.home_code = site_url, code

    name = f"pawlab class - {urlsplit(site_url).path}"
    channel = importlib.import_module("js").BroadcastChannel.new(name)

    def tell_the_page() -> None:
        channel.postMessage(json.dumps(CONNECTION.status and CONNECTION.status._asdict()))

    CONNECTION.watchers.append(tell_the_page)
    CONNECTION.follow(shelf)
    await CONNECTION.catch_up(_PATIENCE)
