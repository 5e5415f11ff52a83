import json

import pytest

from pawlab.notebook.open_lesson import NOTEBOOK
from tests.widgets.conftest import restart


class CardPage:
    """Stands in for the browser: it reads a card's screen and sends it events."""

    def __init__(self, card):
        self.card = card
        self._form = getattr(card, "_card", card)._controls

    @property
    def screen(self):
        return json.loads(self._form.screen)

    @property
    def text(self):
        """Everything that the page has been sent."""
        return json.dumps(self.screen, ensure_ascii=False)

    @property
    def buttons(self):
        return [action["label"] for action in self._buttons if action["enabled"]]

    @property
    def _buttons(self):
        above = [one for one in self.screen["offered"] if one["kind"] == "button"]
        return above + self.screen["actions"]

    @property
    def box(self):
        return self.screen["fields"][0]["value"]

    def send(self, action, value=None, **typed):
        boxes = {field["name"]: field["value"] for field in self.screen["fields"]} | typed
        event = {"action": action, "value": value, "typed": boxes, "stamp": self.screen["stamp"]}
        self._form._handle_custom_msg(event, [])
        return self

    def press(self, label, **typed):
        [action] = [action for action in self._buttons if action["label"] == label]
        return self.send(action["action"], action["value"], **typed)

    def answer(self, text):
        return self.send("check", answer=text)


def new_kernel():
    restart()
    NOTEBOOK.clear()


@pytest.fixture(autouse=True)
def work(as_a_new_notebook, tmp_path):
    return tmp_path / "pawlab-work"
