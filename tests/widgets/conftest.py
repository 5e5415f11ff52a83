import json

import pytest

from pawlab.widgets import shell


class Page:
    """Stands in for the browser: it reads a board's screen and sends it events."""

    def __init__(self, board):
        self.board = board

    @property
    def screen(self):
        return json.loads(self.board._controls.screen)

    def send(self, action, value=None, **event):
        event = {"action": action, "value": value, "version": self.screen["version"]} | event
        self.board._controls._handle_custom_msg(event, [])

    def play(self, *moves):
        for move in moves:
            self.hand_over()
            self.send("move", move)
            assert self.screen["tone"] != "problem", self.screen["message"]

    def hand_over(self):
        if self.control("I am "):
            self.use("I am ")

    def control(self, label):
        zones = ("actions", "side", "panel", "timeline", "tools", "settings", "saved")
        controls = [control for zone in zones for control in self.screen[zone]]
        return next((control for control in controls if control["label"].startswith(label)), None)

    def use(self, label, value=None):
        control = self.control(label)
        assert control and control["enabled"], label
        if control["options"]:
            value = control["options"].index(value)
        self.send(control["action"], control["value"] if value is None else value)

    def let_bots_play(self):
        while self.screen["wait"] is not None:
            self.send("tick")


@pytest.fixture
def page():
    return Page


@pytest.fixture(autouse=True)
def autosaves(tmp_path, monkeypatch):
    folder = tmp_path / "autosaves"
    monkeypatch.setenv("PAWLAB_AUTOSAVES", str(folder))
    yield folder
    restart()


def restart():
    for board in list(shell._awake):
        board.close()


@pytest.fixture
def restart_kernel():
    return restart
