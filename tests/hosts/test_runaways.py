"""The heartbeat that stops an endless call in a browser's kernel."""

import sys
from types import SimpleNamespace

import pytest

from pawlab.hosts import background
from pawlab.hosts.jupyterlite import runaways


def test_a_long_call_is_stopped_but_not_while_live_code_makes_way(monkeypatch):
    watch = runaways._Watch(lambda file: file == "cell", lambda: False)
    beats = []

    def beat(seconds):
        watch.beat(0, sys._getframe())
        beats.append(seconds)

    def call_a_loop_of(step):
        names = {"__name__": "pawlab.caller", "step": step}
        exec(compile("def mine():\n    for it in range(30): step(it)", "cell", "exec"), names)
        exec("mine()", names)

    monkeypatch.setattr(background, "time", SimpleNamespace(sleep=beat))
    call_a_loop_of(background.pause)
    assert len(beats) == 30
    with pytest.raises(runaways.RunawayError):
        call_a_loop_of(beat)
    assert len(beats) == 30 + runaways.MOST_BEATS
