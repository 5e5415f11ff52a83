"""The Enter that ends an input method's composition submits no box."""

import pytest
from playwright.sync_api import expect

BOXES = {
    "card": ("pawlab.ask(pawlab.questions.Number('n', 'How many?', answer=3))", "3", "Right!"),
    "tree": ("pawlab.diagrams.tree({'Win': '1/2', 'Lose': '1/2'})", "1/2", "Yes."),
    "board": ("pawlab.play_dig(seed=1, text_only=True)", "move 1", "move to space 1"),
}
# Chromium says that it is composing. Safari does not, and only its key code tells.
ENDS = [{"isComposing": True, "keyCode": 13}, {"isComposing": False, "keyCode": 229}]
WATCH = """() => {
    window.sent = [];
    const send = (window.plainSend ??= WebSocket.prototype.send);
    WebSocket.prototype.send = function (data) {
        sent.push(typeof data === "string" ? data : new TextDecoder().decode(data));
        send.call(this, data);
    };
}"""
SUBMITTED = """() => sent.filter(text => /"action":"(check|move|chance:)/.test(text)).length"""


@pytest.mark.parametrize("kind", BOXES)
def test_only_a_plain_enter_submits(lab, kind):
    code, text, reply = BOXES[kind]
    lab.type(f"import pawlab\n{code}", 0)
    lab.run(0)
    widget = lab.page.locator(".pawlab-alive")
    box = widget.get_by_role("textbox").first
    box.fill(text)
    lab.page.evaluate(WATCH)
    for end in ENDS:
        box.dispatch_event("keydown", {"key": "Enter"} | end)
    expect(box).to_have_value(text)
    assert lab.page.evaluate(SUBMITTED) == 0
    box.press("Enter")
    expect(widget).to_contain_text(reply)
    assert lab.page.evaluate(SUBMITTED) == 1
