"""Outputs that follow a learner's clicks, so that the saved notebook and its charts keep up.

After a reload of the page Jupyter drops these updates in silence, so they are never the only copy.
"""

import contextlib
import secrets
from collections.abc import Callable
from typing import Any

from pawlab.support.live_code import LIVE
from pawlab.support.notebooks import shell
from pawlab.workbook.records import KEY, Record

Output = tuple[dict[str, str], Record | None]

_MOST_FOLLOWED = 200
_followed: dict[object, tuple[str, Callable[[], Output], object]] = {}


def show_live(key: object, render: Callable[[], Output]) -> None:
    """Show an output, which takes over from any earlier one with its key."""
    if run := LIVE.get():  # Its whole output follows the cards.
        run.reads_cards = True
        if ipython := shell():
            ipython.display_pub.publish(render()[0])
        return
    _followed.pop(key, None)
    _publish(key, secrets.token_hex(8), render, update=False)
    if len(_followed) > _MOST_FOLLOWED:
        del _followed[next(iter(_followed))]


def update_live_outputs(only: object = None) -> None:
    for key, (display_id, render, _) in list(_followed.items()):
        if only not in (None, key):
            continue
        with contextlib.suppress(Exception):  # Running its cell shows the error. The rest go on.
            _publish(key, display_id, render, update=True)


def _publish(key: object, display_id: str, render: Callable[[], Output], update: bool) -> None:
    data, record = render()
    content: Any = data, record and record | {"order": 0}
    if (ipython := shell()) and not (update and content == _followed[key][2]):
        _followed[key] = display_id, render, content
        metadata = {KEY: record} if record else {}
        transient = {"display_id": display_id}
        ipython.display_pub.publish(data, metadata, transient=transient, update=update)
