"""While a hand is covered, nothing that reaches the page depends on it."""

import json
import random
import re
import time
from collections import Counter

import comm
import pytest

from pawlab import play_dig
from tests.widgets.conftest import Page

# The twin deal turns the secret colors of its bones round, and leaves the bowls where they are.
TURNED = {"green": "purple", "purple": "yellow", "yellow": "green"}
DEAL = [
    *("green bone", "purple bone", "green bowl", "green bone", "yellow bone", "purple bowl"),
    *("red bone", "yellow bone", "red bowl", "purple bone", "yellow bowl", "green bone"),
    *("purple bone", "yellow bone", "red bone"),
]
TYPED = ["drop", " DROP", "dig", "end", "move 14", "move 0", "swap", "swop green", "drp", "21%"]
TYPED += [f"swap {color}" for color in ("red", *TURNED)]
# Chance seldom digs with a last action before the hands are full.
OPENING = [
    {"action": "hand"},
    *({"action": "move", "value": m} for m in ("move 1", "move 2", "dig")),
]
EVENTS = 120
ZONES = ("actions", "panel", "timeline", "tools", "settings", "saved")


def turned(text):
    return re.sub("|".join(TURNED), lambda color: TURNED[color[0]], text)


def digger(view):
    """A bot whose moves look the same in both deals."""
    if view.must_swap:
        return f"swap {view.hand[0]}"
    return "dig" if "dig" in view.legal_moves else view.legal_moves[0]


class Wire:
    """Every message that any widget sends, whatever it holds, with widgets named by their order."""

    def __init__(self, monkeypatch):
        self.sent = []

        def publish(sender, kind, data=None, metadata=None, buffers=None, **keys):
            text = json.dumps([sender.comm_id, kind, data, metadata], default=repr)
            self.sent.append([text.encode(), *map(bytes, buffers or ())])

        monkeypatch.setattr(comm.DummyComm, "publish_msg", publish)

    def during(self, action, ids):
        self.sent = []
        action()

        def name(found):
            return b"%d" % ids.setdefault(found[0], len(ids))

        return [[re.sub(rb"[0-9a-f]{32}", name, part) for part in parts] for parts in self.sent]


class Twin:
    def __init__(self, wire, is_turned, **arguments):
        self.wire, self.ids, self.is_turned = wire, {}, is_turned
        deal = [turned(card) if is_turned and "bone" in card else card for card in DEAL]
        self.opening = wire.during(lambda: self._open(deal, arguments), self.ids)

    def _open(self, deal, arguments):
        self.page = Page(play_dig(deal=deal, seed=1, **arguments))
        self._send({"action": "shown", "view": "a page"}, False)

    def hears(self, event, is_shown):
        messages = self.wire.during(lambda: self._send(event, is_shown), self.ids)
        return messages, self.page.board._still()

    def _send(self, event, is_shown):
        board, value = self.page.board, event.get("value")
        if is_shown and self.is_turned and event["action"] == "move":
            event = event | {"value": turned(value)}
        if event["action"] == "undo in a cell":
            board.game.undo()
        else:
            self.page.send(**event)
        if event["action"] in ("shown", "fit"):
            board.children[0]._handle_custom_msg({"event": "client_ready"}, [])


def any_event(chance, page, is_shown):
    """Mostly moves that fill the hands, and otherwise any use of any control."""
    screen, game = page.screen, page.board.game
    controls = [it for zone in ZONES for it in screen.get(zone, ()) if it["action"]]
    view, roll = game.view(), chance.random()
    if page.control("I am ") and chance.random() < 0.7:
        return {"action": "hand over" if chance.random() < 0.7 else "hand"}
    if roll < 0.8 and screen["wait"] is not None:
        return {"action": "tick"}
    if roll < 0.5 and is_shown and screen["tone"] == "hint":
        return {"action": "hand"}
    if roll < 0.4 and not game.is_over:
        if (view.must_swap and not is_shown) or (is_shown and not screen["clickable"]):
            return {"action": "hand"}
        wanted = [f"move {view.bowls[color]}" for color in view.hand] + ["dig"] * 9
        moves = [move for move in wanted if move in view.legal_moves] or view.legal_moves
        return {"action": "move", "value": str(chance.choice(moves))}
    if roll < 0.55:
        return {"action": chance.choice(["hand", "hint", "undo"] if is_shown else ["hand", "undo"])}
    if roll < 0.7:
        clicks = [target[6] for target in screen["picture"]["targets"] if target[6]]
        moves = chance.choice([TYPED, ["drop"], clicks or TYPED])
        return {"action": "move", "value": chance.choice(moves)}
    if roll < 0.71:
        return {"action": "fit", "narrow": chance.random() < 0.5, "dense": False}
    if roll < 0.72:
        return {"action": "undo in a cell"} if game.history else {"action": "shown", "view": "b"}
    if roll < 0.73:
        return {"action": "saved"}
    control = chance.choice(controls)
    if control["action"] == "new" and chance.random() < 0.7:
        return {"action": "undo"}
    values = {
        "switch": not control["value"],
        "select": chance.randrange(len(control["options"]) or 1),
        "entry": chance.choice(TYPED),
    }
    return {"action": control["action"], "value": values.get(control["kind"], control["value"])}


def makes_the_deals_public(event, game, is_shown):
    """A secret color that is really dropped, a bot that plays by its colors, or a review."""
    view = game.view()
    is_drop = event["action"] == "move" and event["value"].strip().lower() == "drop"
    on_a_secret_bowl = any(view.bowls[color] == view.space for color in TURNED)
    return (is_shown and is_drop and on_a_secret_bowl) or event["action"] in ("level", "review")


class Asked:
    """Whose hand may be asked for, and whether it has been: by the rules, not the table's word."""

    def __init__(self, table):
        self.table, self.holder = table, table.game.player
        self.is_shown = self.has_finished = False

    @property
    def at(self):
        return self.is_shown and ("last look" if self.has_finished else "turn")

    def _now(self):
        game = self.table.game
        return game, sum(step.ends_turn for step in game.history), len(game.history)

    def _nobody(self):
        self.holder, self.is_shown, self.has_finished = None, False, False

    def _is_person(self, seat):
        return self.table.game.names[seat] in ("Mia", "Tom")

    def before(self, event):
        self.was, game, action = self._now(), self.table.game, event["action"]
        if (action == "hand" and self.at == "last look") or (action == "shown" and game.history):
            self._nobody()
        elif action == "hand" and self.holder is not None:
            self.is_shown = not self.is_shown
        elif action == "hand over" and not self.is_shown and self._is_person(game.player):
            self.holder, self.has_finished = None if game.is_over else game.player, False

    def after(self):
        game, turns, moves = now = self._now()
        if game is not self.was[0] or game.is_over:
            self._nobody()
        elif now != self.was and self.holder is not None:
            step = game.history[-1] if moves == self.was[2] + 1 else None
            if self.has_finished:
                if self.is_shown or not step or self._is_person(step.seat):
                    self._nobody()
            elif turns != self.was[1]:
                self.has_finished = True
                if not step or step.move != "dig":
                    self._nobody()


def whose_hand(page):
    """The name on the button, if a hand is on show. The picture must agree."""
    hide = page.control("Hide ")
    name = hide and hide["label"].removeprefix("Hide ").removesuffix("'s hand")
    game = page.board.game
    held = game.view(game.names.index(name)).hand if name else ()
    assert [label.split()[2] for label in hand(page)] == list(held)
    return name


def compare_twins(monkeypatch, tmp_path, seed, kinds, arguments):
    """Use both tables alike until so many of the 8 kinds of telling situation have come up."""
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    play_dig().close()  # The first table makes the widgets that all of them share.
    wire, twins, chance, met = Wire(monkeypatch), [], random.Random(seed), Counter()
    for is_turned in (False, True):
        monkeypatch.setenv("PAWLAB_AUTOSAVES", str(tmp_path / f"{seed}-{is_turned}"))
        twins.append(Twin(wire, is_turned, **arguments))
    assert twins[0].opening == twins[1].opening
    page = twins[0].page
    asked = Asked(page.board)
    for number in range(5 * EVENTS):
        if number >= EVENTS and len(+met) >= kinds:
            break
        was_shown, game = bool(asked.at), page.board.game
        event = OPENING[number] if OPENING[number:] else any_event(chance, page, was_shown)
        if makes_the_deals_public(event, game, was_shown):
            continue
        view, told = game.view(), {twin.page.screen["message"] for twin in twins}
        was_hinted = page.screen["tone"] == "hint" and len(told) == 2
        asked.before(event)
        (ours, our_still), (theirs, their_still) = (twin.hears(event, was_shown) for twin in twins)
        asked.after()
        assert our_still == their_still, (number, event)
        assert whose_hand(page) == (game.names[asked.holder] if asked.at else None), (number, event)
        if asked.at:
            met["a shown hand differs"] += ours != theirs
            met["last look"] += asked.at == "last look"
            continue
        is_same = ours == theirs
        assert is_same, (number, event, [twin.page.screen["message"] for twin in twins])
        is_move = event["action"] == "move"
        met["drawing"] += any(parts[1:] for parts in ours)
        met["a move with a bone to bury"] += is_move and view.must_swap
        met["a move on a bowl that fits"] += is_move and "drop" in view.legal_moves
        met["undo into another turn"] += event["action"] == "undo" and game.player != view.player
        met["covered after a telling hint"] += was_shown and was_hinted
        met["text only"] += bool(page.screen["text"])
    return +met


@pytest.mark.parametrize(
    ("seed", "kinds", "table"),
    [
        (1, 8, {"people": ["Mia", "Tom"]}),
        (2, 8, {"people": ["Mia", "Tom"], "text_only": True}),
        (3, 6, {"people": ["Mia", "Tom"], "bots": [digger]}),
    ],
    ids=["two people", "text only", "with a bot"],
)
def test_deals_that_differ_in_what_is_covered_look_the_same(
    monkeypatch, tmp_path, seed, kinds, table
):
    met = compare_twins(monkeypatch, tmp_path, seed, kinds, table)
    assert len(met) >= kinds, met


YARD = ["red bone", "blue bone", "red bowl", "blue bowl", "red bone", "blue bone"]


def hand(table):
    return [target[5] for target in table.screen["picture"]["targets"] if "hand" in target[0]]


@pytest.mark.parametrize("bots", [[], ["fetch"]])
def test_a_bone_dug_with_the_last_action_is_shown_before_the_cover(page, bots):
    table = page(play_dig(people=["Mia", "Tom"], bots=bots, deal=YARD, first="Tom"))
    table.use("Show Tom's hand")
    table.play("move 1", "move 2", "dig")
    assert table.screen["message"].endswith("The new bone is blue.")
    assert (hand(table), table.screen["wait"]) == (["Your hand, blue bone"], None)
    table.send("tick")
    table.send("move", "move 1")
    assert "hide your hand" in table.screen["message"]
    assert len(table.board.game.history) == 3

    version = table.screen["version"]
    for _ in range(2):
        table.send("hand", version=version)
    assert (hand(table), table.control("Show ")["enabled"]) == ([], False)
    assert (table.screen["wait"] is not None) == bool(bots)


def test_a_move_that_needs_the_hand_says_to_show_it(page):
    table = page(play_dig(people=["Mia", "Tom"], deal=YARD, text_only=True))
    table.play("move 1", "dig", "move 3", "move 1", "end")
    table.use("I am Mia")
    assert table.screen["prompt"].endswith("show your hand to drop.")
    assert table.screen["text"].endswith("Type 'move N' (N is 0 to 2, 4 or 5).")
    table.send("move", "drop")
    assert "show it before you drop" in table.screen["message"]
    table.use("Text only", False)
    assert not table.control("Drop")["enabled"]
    table.use("Show Mia's hand")
    table.use("Drop")
    assert table.board.game.history[-1].dropped == ("red",)


@pytest.mark.parametrize("bots", [[], ["fetch"]])
def test_a_bone_dug_under_the_cover_can_be_seen_before_handing_over(page, bots):
    table = page(play_dig(people=["Mia", "Tom"], bots=bots, deal=YARD, first="Tom"))
    table.play("move 1", "move 2", "dig")
    table.let_bots_play()
    table.use("Show Tom's hand")
    assert (whose_hand(table), table.screen["message"]) == ("Tom", "The new bone is blue.")
    assert not table.control("I am ")
    table.use("Hide Tom's hand")
    table.send("move", "move 1")
    assert table.screen["message"] == "First press “I am Mia”."
    table.use("I am Mia")
    assert whose_hand(table) is None
    table.use("Show Mia's hand")
    assert whose_hand(table) == "Mia"


def reload(table):
    table.send("shown", view="another page")


def continue_a_save(table):
    table.use("New game")
    table.hand_over()
    table.use("Continue saved game")


CHANGES = {
    "the turn ends": lambda table: table.play("end"),
    "undo": lambda table: [table.use("Undo") for _ in range(2)],
    "new game": lambda table: table.use("New game"),
    "a continued save": continue_a_save,
    "a reload": reload,
    "moves in a cell": lambda table: table.board.game.play("end"),
}


@pytest.mark.parametrize("bots", [[], ["fetch"]])
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("action", ["hand", "hand over"])
def test_no_one_button_shows_a_hand_after_a_change_of_player(page, bots, change, action):
    table = page(play_dig(people=["Mia", "Tom"], bots=bots, seed=1))
    table.play("move 1", "end", "move 2")
    table.use("Show Tom's hand")
    late = table.screen["version"]
    CHANGES[change](table)
    for _ in range(8):
        for version in (late, table.screen["version"]):
            table.send(action, version=version)
            assert whose_hand(table) is None
        table.send("tick")
    table.hand_over()
    table.send("hand", version=late)  # It was pressed for Tom, and has only now arrived.
    assert whose_hand(table) is None
    table.use("Show ")
    assert whose_hand(table) == table.board.game.names[table.board.game.player]
