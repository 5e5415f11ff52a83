"""Double clicks, mashing, broken bots, odd names and prying eyes."""

import json
import random
import re

import pytest
from playwright.sync_api import expect


def test_a_double_click_is_one_move(lab):
    board = lab.show("table = pawlab.play_dig(seed=1)\ntable")
    # Slow enough that the second click sees the new picture, where it would mean "dig".
    board.target("space-1").hover()
    board.answered(lambda: (lab.page.mouse.down(), lab.page.mouse.up()))
    board.target("space-2").evaluate(
        """async target => {
            const click = detail => new MouseEvent("click", {detail});
            const [first, second] = [click(1), click(2)];
            const controls = target.closest(".pawlab-controls");
            const serial = controls.dataset.serial;
            target.dispatchEvent(first);
            while (controls.dataset.serial === serial) await new Promise(r => setTimeout(r, 5));
            target.dispatchEvent(second);
        }"""
    )
    board.click(board.button("Hint"))
    assert lab.history() == ["move 1", "move 2"]

    board = lab.show("table = pawlab.play_capers(bots=[], seed=1, rolls=[3])\ntable")
    board.answered(board.target("die").dblclick)
    board.answered(board.target("spot-4").dblclick)
    board.click(board.button("Hint"))
    assert lab.history() == ["roll", "flip 4"]


@pytest.mark.parametrize(("game", "bot"), [("capers", "greedy"), ("dig", "fetch")])
def test_200_fast_random_clicks(lab, game, bot):
    board = lab.show(f"table = pawlab.play_{game}(bots=[{bot!r}], seed=3, pace='fast')\ntable")
    watchers = "table._session.state.watchers"
    lab.python(f"made = []; {watchers}.append(lambda: made.append(table.game.player))")
    places = board.root.locator(".pawlab-target, .pawlab-actions button")
    boxes = [place.bounding_box() for place in places.all()]
    boxes += [board.button("Undo").bounding_box()] + boxes[:1] * 10
    chance = random.Random(1)
    # Most clicks are refused or come too soon, so go on until the game has really moved.
    for _ in range(10):
        for box in chance.choices(boxes, k=200):
            lab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if int(lab.python("print(len(made))")) > 5:
            break
    else:
        pytest.fail("2,000 clicks made almost no moves")

    expect(board.prompt).to_contain_text("Your turn")
    board.click(board.button("Hint"))
    expect(board.prompt).to_contain_text("Your turn")
    # The bot's moves are all its own: no click was played for it.
    lab.python(
        "for n, step in enumerate(table.game.history):\n"
        f"    assert step.seat == 0 or step.move == pawlab.Bot({bot!r}).choose(table.game.after(n))"
    )
    assert lab.paints_the_game(board)
    move = lab.next_move(bot)
    board.click(board.control_for(move))
    assert move in lab.history()


@pytest.mark.parametrize(
    ("call", "mine", "place"),
    [
        ("play_capers(rolls=[1, 3], deal=[2, 2, 2, 1, 1, 1],", ["roll", "flip 0"], "spot-4"),
        ("play_dig(", ["move 1", "end"], "space-2"),
    ],
    ids=["capers", "dig"],
)
def test_clicks_and_undo_during_a_bots_turn(lab, call, mine, place):
    board = lab.show(f"table = pawlab.{call} bots=['random'], seed=1, pace='wait for me')\ntable")
    for move in mine:
        board.click(board.control_for(move))
    board.click(board.button("Next move"))
    board.click(board.target(place))
    expect(board.message).to_contain_text("Random bot is still playing")
    assert len(lab.history()) == 3
    board.click(board.button("Undo"))
    assert lab.history() == mine[:1]
    expect(board.prompt).to_contain_text("Your turn")
    assert lab.paints_the_game(board)


@pytest.mark.parametrize("game", ["capers", "dig"])
def test_a_bot_that_raises_is_shown_and_the_game_goes_on(lab, game):
    board = lab.show(
        "def clumsy(view):\n    return 1 / 0\n"
        f"table = pawlab.play_{game}(bots=[clumsy], first=1, seed=1, pace='fast')\ntable"
    )
    expect(board.message).to_contain_text(re.compile("clumsy.*ZeroDivision.*1 / 0", re.S))
    expect(board.message).not_to_contain_text("seed")
    board.click(board.button("Play at random from now on"))
    expect(board.prompt).to_contain_text("Your turn")


def test_markup_in_a_name_shows_as_typed(lab):
    name = "<img src=x> $a$ &amp; Zoë 李"
    board = lab.show(f"table = pawlab.play_capers(people=[{name!r}], seed=1)\ntable")
    board.click(board.target("die"))
    expect(board.prompt).to_contain_text(name)
    expect(board.root.locator("img, mjx-container")).to_have_count(0)


SPY = """
import json, ipykernel.comm.comm as comms
from pawlab.widgets.board.widget import _Controls
if "sent" not in dir():
    pawlab.play_dig().close()  # A kernel's first table makes the widgets that all of them share.
    publish, receive = comms.BaseComm.publish_msg, _Controls._handle_custom_msg
    def spy(self, kind, data=None, metadata=None, buffers=None, **keys):
        sent.append([data, [bytes(b).hex() for b in buffers or ()]])
        publish(self, kind, data, metadata, buffers, **keys)
    def never_late(self, event, buffers):  # A slow machine's page would ask for more drawing.
        if event["action"] != "repaint":
            receive(self, event, buffers)
    comms.BaseComm.publish_msg, _Controls._handle_custom_msg = spy, never_late
sent = []
"""


def at_a_table(notebook, call, moves):
    board = notebook.show(f"table = pawlab.play_{call}\ntable")
    for move in moves:
        board.click(board.control_for(move))
    board.click(board.root.get_by_label("Show odds"))
    board.click(board.root.get_by_label("Show what has been seen"))


def in_a_replay(notebook, call, moves):
    board = notebook.show(
        f"game = pawlab.play_{call}.game\nfor move in {moves}: game.play(move)\n"
        "pawlab.replay(game, seat=0)"
    )
    for _ in moves:
        board.click(board.button("Next"))


def traffic(notebook, play, call, moves):
    """Every widget message that the page receives for a game, and the saved cell's outputs."""
    notebook.python("import shutil; shutil.rmtree('pawlab-autosaves', ignore_errors=True)")
    notebook.python(SPY)
    play(notebook, call, moves)
    messages = json.loads(notebook.python("print(json.dumps(sent, default=str))"))
    outputs = notebook.save().cells[0].outputs
    return messages, re.sub(r"pawlab-still-\w+", "", json.dumps(outputs[0]))


def what_it_tells(messages):
    """Screens and drawing, without widget ids, repeats, or the order in which they raced."""
    told = set()
    for data, buffers in messages:
        told.update(
            re.sub(r"IPY_MODEL_\w+", "", bytes.fromhex(b).decode("latin1")) for b in buffers
        )
        state = json.dumps((data or {}).get("state", {}))
        told.add(re.sub(r'IPY_MODEL_\w+|pawlab-still-\w+|serial\\": \d+', "", state))
    return told


@pytest.mark.parametrize(
    ("call", "deals", "moves"),
    [
        (
            "capers(bots=[], rolls=[2], deal={}, seed={})",
            [[3, 1, 2, 1, 2, 3], [3, 2, 1, 3, 1, 2], [2, 1, 2, 1, 3, 3]],
            ["roll", "flip 0"],
        ),
        (
            "dig(deal={}, seed={})",
            [
                ["red bone", "red bone", "blue bone", "red bowl", "blue bowl"],
                ["red bone", "blue bone", "red bone", "red bowl", "blue bowl"],
                ["blue bone", "red bone", "red bone", "red bowl", "blue bowl"],
            ],
            ["move 1", "dig"],
        ),
    ],
    ids=["capers", "dig"],
)
@pytest.mark.parametrize("play", [at_a_table, in_a_replay])
def test_nothing_sent_or_saved_depends_on_a_hidden_card(lab, play, call, deals, moves):
    """The second deal differs from the first in hidden cards only; the third, in a seen one."""
    runs = [traffic(lab, play, call.format(deal, seed), moves) for seed, deal in enumerate(deals)]
    first, hidden_differ, seen_differs = (what_it_tells(messages) for messages, _ in runs)
    assert first == hidden_differ
    assert first != seen_differs
    assert runs[0][1] == runs[1][1]
