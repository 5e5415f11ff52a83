"""In a plain program, where live code runs as each move is made."""

import json
import random

import numpy as np
import pytest

import pawlab
from pawlab.games.engine.game import state_of
from pawlab.widgets.live import run
from pawlab.widgets.live.worker import WORKER
from tests.widgets.conftest import Page

DEAL = [3, 2, 1, 1, 2, 3]
YARD = ["red bone", "blue bone", "green bone", "red bowl", "blue bowl", "green bowl"]


@pytest.fixture
def table():
    return pawlab.play_capers(bots=[], die=[1], deal=DEAL)


def shown(box):
    return box._still().text


def painted(table):
    places = json.loads(table._controls.marks)["places"]
    return {int(key.partition("-")[2]): mark["label"] for key, mark in places.items()}


def odds(view, spot):
    if spot in view.unknown_spots:
        return view.unknown_counts[view.needed] / len(view.unknown_spots)
    return None


def test_a_watcher_follows_moves_undo_and_a_new_game_until_it_is_stopped(table):
    box, page = table.watch(lambda view: f"{view.needed} {dict(view.remembered)}"), Page(table)
    page.play("roll", "flip 0", "roll", "flip 2")
    assert shown(box) == "2 {0: 3}"
    page.use("Undo")
    assert shown(box) == "1 {0: 3}"
    page.use("New game")
    assert shown(box) == "1 {}"
    box.stop()
    page.play("roll", "flip 0")
    assert shown(box) == "1 {}"
    assert json.loads(box._controls.screen)["state"] == "stopped"


def test_a_bots_moves_are_followed_from_the_persons_seat():
    table = pawlab.play_capers(bots=["greedy"], die=[1], deal=DEAL, first=1, seed=1)
    seen = []
    table.watch(lambda view: seen.append((view.seat, view.player)))
    Page(table).let_bots_play()
    assert (seen[0], seen[-1], len(seen)) == ((0, 1), (0, 0), len(table.game.history) + 1)


def test_paint_follows_counts_as_help_and_is_cleared(table):
    table.paint(odds)
    assert painted(table) == dict.fromkeys(range(6), "0.33")
    Page(table).play("roll", "flip 0")
    assert painted(table) == dict.fromkeys(range(1, 6), "0.4")
    assert "paint" in state_of(table.game).helped
    table.paint(None)
    Page(table).play("roll")
    assert (painted(table), WORKER.boxes) == ({}, [])


def test_the_latest_painter_paints_and_one_that_fails_leaves_no_marks(table):
    table.paint(odds)
    table.paint(lambda view, spot: 6 / (1 - len(view.remembered)))
    assert set(painted(table).values()) == {"6"}
    Page(table).play("roll", "flip 0")
    [box] = WORKER.boxes
    assert painted(table) == {}
    assert "ZeroDivisionError" in shown(box)


def test_a_finished_game_is_not_painted(table):
    table.paint(odds)
    table.game.play_out("greedy")
    assert (painted(table), shown(WORKER.boxes[0])) == ({}, "Nothing is painted now.")


def test_luck_is_left_as_it_was_and_the_same_position_shows_the_same(table):
    def lucky(view):
        return random.random(), np.random.random(), pawlab.imagine(view).seed

    random.seed(1), np.random.seed(1)
    box = table.watch(lucky)
    first = shown(box)
    table.game.play("roll")
    assert shown(box) != first
    table.game.undo()
    assert shown(box) == first
    assert random.random() == random.Random(1).random()
    assert np.random.random() == np.random.RandomState(1).random()


@pytest.mark.parametrize(
    "deed, words",
    [
        (lambda table: table.game.play("flip 0"), "cannot move on a board"),
        (lambda table: table.game.undo(), "cannot move on a board"),
        (lambda table: table.game.play_out("greedy"), "cannot move on a board"),
        (lambda table: pawlab.play_dig(), "cannot make a board or a card"),
        (lambda table: pawlab.check("first_card_is_one", "1/9"), "cannot answer a question"),
        (lambda table: pawlab.ask("first_card_is_one", "1/9"), "cannot make a board or a card"),
        (lambda table: pawlab.start(1, "Tom"), "cannot start a lesson"),
        (lambda table: input(), "nobody can type"),
        (lambda table: exit(), "SystemExit"),
    ],
)
def test_live_code_changes_nothing(table, deed, words):
    table.game.play("roll")
    assert words in shown(table.watch(lambda view: deed(table)))
    assert list(map(str, table.game.history)) == ["roll"]


def test_a_loop_that_swallows_errors_is_stopped(table, monkeypatch):
    monkeypatch.setattr(run, "MOST_SECONDS", 0.05)
    source = "def forever(view):\n while True:\n  try: print(1)\n  except: pass"
    exec(compile(source, "<cell>", "exec"), names := {})
    text = shown(table.watch(names["forever"]))
    assert "I stopped it" in text
    assert len(text) < 21_000


def test_filling_the_memory_is_stopped(table, monkeypatch):
    monkeypatch.setattr(run, "MOST_BYTES", 20_000_000)
    monkeypatch.setattr(run, "MOST_SECONDS", 600)
    source = "def greedy(view):\n all = []\n for _ in range(50_000):\n  all.append([1] * 1000)"
    exec(compile(source, "<cell>", "exec"), names := {})
    assert "filling the computer's memory" in shown(table.watch(names["greedy"]))


def test_what_is_printed_stays_text(table):
    box = table.watch(lambda view: print("<img src=x> $1$"))
    assert json.loads(box._controls.screen)["parts"] == ["<pre>&lt;img src=x&gt; $1$</pre>"]


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda table: table.watch(3), "watch needs a function, not 3"),
        (lambda table: table.watch(odds), r"def my_function\(view\):"),
        (lambda table: table.paint(lambda view: 1), "gives your function a view and a spot"),
    ],
)
def test_what_cannot_be_called_is_refused_at_once(table, call, words):
    with pytest.raises(pawlab.OptionError, match=words):
        call(table)
    assert WORKER.boxes == []


def every_way_to_a_hand(table):
    game = table.game
    views = game.view(), game.view(0), game.view(1), game.copy().view(0), game.copy().view(1)
    return sorted({color for view in views for color in view.hand})


def test_a_hand_shows_only_while_its_board_shows_it():
    table = pawlab.play_dig(people=["Mia", "Tom"], bots=[], deal=YARD)
    box = table.watch(lambda view: [list(view.hand), every_way_to_a_hand(table)])
    page = Page(table)
    page.play("move 1", "dig")

    def on_the_page():
        return "".join(json.loads(box._controls.screen)["parts"])

    assert "red" not in on_the_page()
    page.use("Show Mia")
    assert on_the_page().count("red") == 2
    assert "red" not in shown(box)  # That would be saved with the notebook.
    page.use("Hide Mia")
    assert "red" not in on_the_page()


def test_a_bots_hand_never_shows():
    table = pawlab.play_dig(bots=["fetch"], deal=YARD, first=1)
    seen = []
    table.watch(lambda view: seen.extend(every_way_to_a_hand(table)))
    table.game.play("move 1"), table.game.play("dig")
    assert (seen, table.game.view().hand) == ([], ("red",))


def test_a_bot_is_not_told_a_covered_hand_and_a_swap_keeps_its_color():
    yard = ["red bone"] * 3 + ["blue bone", "green bone", *YARD[3:]]
    table = pawlab.play_dig(people=["Mia", "Tom"], bots=[], deal=yard)
    moves = "move 1, dig, move 2; move 1, end; dig, move 3, dig; move 0, end; move 4, dig, swap red"
    for move in moves.replace(";", ",").split(", "):
        table.game.play(move)

    def last(view):
        step = table.game.history[-1]
        return f"{step.move} {len(table.game.before(step).history)}"

    assert shown(table.watch(last)) == "swap 12"
    assert "is covered" in shown(table.watch(lambda view: pawlab.Bot("fetch").choose(table.game)))


def test_a_game_that_has_left_the_board_is_still_only_watched(table):
    table.game.play_out("greedy")
    Page(table).use("New game")
    assert "cannot move" in shown(table.watch(lambda view: table.finished_games[0].undo()))
    assert len(table.finished_games) == 1
