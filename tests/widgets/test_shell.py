"""Every kind of widget keeps the same bargain with its page."""

import json

import pytest

import pawlab
from pawlab.support.errors import PawlabError

MAKERS = {
    "board": lambda: pawlab.play_capers(bots=[], seed=1),
    "card": lambda: pawlab.ask("first_card_is_one"),
    "diagram": lambda: pawlab.diagrams.sampler(lambda: True),
    "explorer": lambda: pawlab.explore(games=2, seed=1),
}


@pytest.fixture(params=MAKERS)
def widget(request):
    return MAKERS[request.param]()


def send(widget, action, **event):
    widget._controls._handle_custom_msg({"action": action} | event, [])
    return json.loads(widget._controls.screen)


def test_each_new_view_is_answered_and_counted_until_it_goes(widget):
    first, second = (send(widget, "shown", view=view)["serial"] for view in "ab")
    assert second == first + 1
    assert send(widget, "gone", view="a")["serial"] == second
    assert widget._views == {"b"}


@pytest.mark.parametrize(
    "error, words",
    [(PawlabError("Not so."), '"Not so."'), (KeyError(7), "went wrong in pawlab: KeyError: 7")],
)
def test_an_error_is_shown_until_the_next_screen(widget, monkeypatch, error, words):
    def fail(*_):
        raise error

    before = send(widget, "shown", view="a")
    with monkeypatch.context() as patch:
        patch.setattr(widget._presenter, "act", fail, raising=False)
        patch.setattr(widget._presenter, "change", fail, raising=False)
        event = {"value": {}, "typed": {}} | {it: before.get(it) for it in ("stamp", "version")}
        after = send(widget, "change", **event)
    assert words in json.dumps(after) and after["serial"] == before["serial"] + 1
    assert words not in json.dumps(send(widget, "shown", view="b"))
