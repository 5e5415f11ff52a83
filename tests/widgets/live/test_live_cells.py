"""In a real kernel, where live code runs in the background."""

import json
import sys
import time

import pytest

from tests.hosts.kernels import VIEW, kernel

TABLE = "table = pawlab.play_capers(bots=[], die=[1], deal=[3, 2, 1, 1, 2, 3])\ntable"
BOXES = "[(box.is_wanted, box._still().text) for box in WORKER.boxes]"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    with kernel(sys.executable, folder, lambda cell: {"cellId": cell}) as page:
        yield page


@pytest.fixture
def page(started, request):
    started.run("import json, random, time, pawlab\nfrom pawlab.widgets.live.worker import WORKER")
    started.run("for box in list(WORKER.boxes): box.stop()")
    started.run(f"lesson = pawlab.start(1, {request.node.name[5:30]!r}, save=False)", "start")
    started.board = started.show(TABLE, "table")
    return started


def outputs(page):
    """Of every live cell, once each has caught up."""
    for tries in range(1, 40):
        said = page.text(f"print(json.dumps({BOXES}))")
        assert "\n" not in said
        boxes = json.loads(said)
        if not any(is_wanted for is_wanted, _ in boxes):
            return [text for _, text in boxes]
        time.sleep(0.1 * tries)  # Each cell makes a run start again.
    raise AssertionError("A live cell never caught up.")


def flip(page, spot):
    page.board.click("move", "roll")
    page.board.click("move", f"flip {spot}")


def test_its_first_output_is_text_that_nbval_can_compare(page):
    code = "%%live\nprint(len(table.game.history))\nrandom.random()"
    first, second = (page.text(code, "live") for _ in range(2))
    assert first == second
    assert first.startswith("0\n0.")
    assert len(outputs(page)) == 1


def test_later_cells_read_what_it_makes_even_straight_after_a_move(page):
    page.run("%%live\ntime.sleep(0.2)\nmoves = len(table.game.history)", "live")
    page.run("%%live\ntwice = 2 * moves\ntwice", "chained")
    page.run("table.game.play('roll')")
    assert page.text("twice") == "2"
    page.board.click("move", "flip 0")
    assert page.text("moves, twice") == "(2, 4)"


def test_a_name_that_a_later_cell_took_is_left_alone(page):
    page.run("%%live\ngame = len(table.game.history)\ngame", "live")
    page.run("game = 'mine'")
    flip(page, 0)
    assert (outputs(page), page.text("game")) == (["2"], "'mine'")


def test_it_follows_names_functions_and_a_table_that_is_made_again(page):
    page.run("%%live\nsay(table.game.view().ranks)", "live")
    assert "Python does not know `say`" in outputs(page)[0]
    page.run("word = 'a'\ndef say(number): return f'{word} {number}'")
    page.run("table.watch(lambda view: view.ranks)", "watch")
    assert outputs(page) == ["a 3", "3"]
    page.run("word = 'b'")
    page.run("table = pawlab.play_capers(ranks=5)", "table")
    assert outputs(page) == ["b 5", "5"]


def test_it_follows_a_card(page):
    page.run("%%live\npawlab.prediction('find_a_one') or 'none'", "live")
    card = page.show("pawlab.ask('find_a_one')", "card")
    card.type("check", answer="20%")
    assert outputs(page) == ["20%"]


def test_running_its_cell_again_stops_it_even_if_it_is_no_longer_live(page):
    page.run("%%live\ntable.paint(lambda view, spot: 1)", "live")
    assert outputs(page) == ["Painted 6 cards with 1."]
    page.run("1 + 1", "live")
    assert outputs(page) == []
    assert json.loads(page.models[page.board.controls]["marks"])["places"] == {}


def test_no_other_cell_gets_its_output_or_its_luck(page):
    page.run("stop = []")
    noisy = "%%live\nwhile table.game.history and not stop:\n  print(random.random())\n  display(1)"
    page.run(noisy, "live")
    quiet = "time.sleep(0.1)\nrandom.seed(3)\ntime.sleep(0.1)\nprint(random.random())"
    before = page.text(quiet)
    flip(page, 0)
    for _ in range(3):
        time.sleep(0.05)
        assert page.text(quiet) == before
    page.run("stop.append(1)")
    assert outputs(page) == [""]


def test_two_that_change_each_others_data_come_to_rest(page):
    page.run("a, b = [], []")
    page.run("%%live\na.append(len(b))", "one")
    page.run("%%live\nb.append(len(a))", "two")
    time.sleep(1)
    assert int(page.text("len(a)")) < 10


def test_code_that_python_cannot_read_is_explained_beside_the_board(page):
    said = page.text("%%live\ngame = table.game\nif game.is_over\n  pass", "live")
    assert "Line 3 needs a colon" in said
    assert "Traceback" not in said
    assert page.text("WORKER.boxes[0]._beside.children == (table,)") == "True"


def test_code_on_the_magics_own_line_is_refused(page):
    assert "stands alone on its line" in page.text("%%live table\nprint(1)", "live")
    assert outputs(page) == []


def test_covering_a_hand_wipes_all_that_came_from_it_before_any_code_has_run(page):
    yard = ["red bone", "blue bone", "red bowl", "blue bowl"]
    board = page.show(f"pawlab.play_dig(people=['Mia', 'Tom'], bots=[], deal={yard})", "dig")
    page.run("dig = _\nwait = []")
    page.run("%%live\nhand = dig.game.view().hand\nwhile wait and not hand: pass\nhand", "live")
    page.run("%%live\nprint(*hand)", "chained")
    board.click("move", "move 1"), board.click("move", "dig"), board.click("hand")
    screens = "print(sum('red' in box._panel.screen for box in WORKER.boxes))"
    outputs(page)
    assert page.text(screens) == "2"
    page.run("wait.append(1)")
    board.click("hand")
    assert page.text(screens) == "0"


@pytest.mark.parametrize("order", ["table.paint(max)\ntable", "display(table)\ntable.paint(max)"])
def test_a_cell_shows_a_board_once(page, order):
    messages = page.run(order.replace("max", "lambda view, spot: 1"), "both")
    shown = [m["content"]["data"][VIEW] for m in messages if VIEW in m["content"].get("data", {})]
    beside = page.text("print(len(WORKER.boxes[0]._beside.children))")
    assert len(shown) - 1 + int(beside) == 1


def test_functions_that_share_a_name_stay_apart(page):
    page.run("for n in (1, 2):\n  def show(view, n=n): return n\n  table.watch(show)", "loop")
    flip(page, 0)
    assert outputs(page) == ["1", "2"]


@pytest.mark.parametrize(
    "first, live, change, shown",
    [
        ("def f(n=1): return n", "f()", "def f(n=3): return n", "3"),
        ("d = {'a': []}", "len(d['a'])", "d['a'].append(1)", "1"),
        ("cards = [2, 1]", "cards = sorted(cards)\ncards", "cards = [4, 3]", "[3, 4]"),
    ],
)
def test_a_change_is_noticed_however_it_is_made(page, first, live, change, shown):
    page.run(first), page.run(f"%%live\n{live}", "live"), page.run(change)
    assert outputs(page) == [shown]


def test_a_view_from_another_cell_is_said_to_stand_still(page):
    page.run("view = table.game.view()")
    assert "write table.game.view() in this cell" in page.text("%%live\nview.needed", "live")


def test_a_run_that_was_asleep_overwrites_no_name(page):
    page.run("%%live\nresult = table.game.history and time.sleep(1)", "live")
    page.board.click("move", "roll")
    time.sleep(0.3)
    page.run("result = 'mine'")
    time.sleep(1)
    assert (outputs(page), page.text("result")) == ([""], "'mine'")


def test_another_learner_gets_nothing_of_it(page):
    page.run("%%live\nhers = table.game.history.cards\ntable.paint(lambda *_: 1)\nhers", "live")
    page.run("[box] = WORKER.boxes")
    flip(page, 0)
    page.run("lesson = pawlab.start(1, 'Tom', save=False)", "start")
    assert outputs(page) == []
    assert page.text("print(box._still().text)").startswith("Other work is open now.")
    assert page.text("'hers' in globals()") == "False"


def test_its_figure_is_its_own(page):
    page.run("import matplotlib.pyplot as plt\nplt.plot([0])\nwait = [1]")
    slow = "%%live\nplt.plot([1, 2])\nwhile wait and table.game.history: pass\nlen(plt.gca().lines)"
    page.run(slow, "live")
    page.board.click("move", "roll")
    time.sleep(0.5)
    assert page.text("plt.plot([3])\nprint(len(plt.gca().lines))").startswith("1\n<Figure")
    page.run("wait.clear()")
    assert outputs(page)[0].startswith("1\n<Figure")


def test_giving_up_a_run_among_generators_says_nothing_anywhere(page):
    page.run("wait = [1]\ndef numbers():\n  try: yield 1\n  finally: len([])")
    busy = "any(numbers()), pawlab.imagine(table.game.view())"
    page.run(f"%%live\nwhile wait and table.game.history:\n  {busy}", "live")
    page.board.click("move", "roll")
    for _ in range(40):
        time.sleep(0.03)
        assert page.text("pass") == ""
    page.run("wait.clear()")
    assert outputs(page) == [""]


def test_an_output_that_is_off_the_screen_never_closes_the_board_that_replaced_its_own(page):
    page.run("table = pawlab.play_capers(ranks=4)", "deal")
    page.run("%%live\nlen(table.game.history)", "live")
    page.run("old = table")
    page.run("table = pawlab.play_capers(ranks=5)\nold._wake()", "deal")
    outputs(page)
    assert page.text("table.comm is not None, table._replaced") == "(True, False)"
    assert page.text("WORKER.boxes[0]._beside.children == (table,)") == "True"
