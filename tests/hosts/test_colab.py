"""The wheel on Colab's pinned packages, in a real kernel. Colab's own code is not run."""

import os
import subprocess
import sys
import venv
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.hosts.kernels import kernel, model_id
from tools import editions

PINS = Path(__file__).with_name("colab_pins.txt")
AS_COLAB = """
import sys, types
switched_on = []
sys.modules["google.colab.output"] = types.SimpleNamespace(
    enable_custom_widget_manager=lambda: switched_on.append(True)
)
"""
START = 'import pawlab, random\nlesson = pawlab.start(1, "Mia", save={})'


def pip(*arguments, python=sys.executable):
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", python]
    done = subprocess.run([*command, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A Python with the pins and then pawlab, and its packages before and after pawlab."""
    if sys.version_info >= (3, 14):
        pytest.skip("Colab's packages have no wheels for this Python")
    folder = tmp_path_factory.mktemp("colab")
    venv.create(folder / "env", symlinks=os.name != "nt")
    python = folder / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, editions.ROOT)
    pip("install", "--no-compile", "--no-deps", "--requirement", PINS, python=python)
    before = set(pip("freeze", python=python).splitlines())
    pip("install", "--no-compile", *folder.glob("*.whl"), python=python)
    return python, before, set(pip("freeze", python=python).splitlines())


@pytest.fixture(scope="module")
def colab(installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("content")
    with kernel(installed[0], folder, lambda cell: {"colab": {"cell_id": cell}}) as page:
        page.run(AS_COLAB)
        yield page


@pytest.fixture
def page(colab):
    colab.show(START.format(False), "start")
    return colab


def test_installing_changes_no_pin_but_chardet(installed):
    _, before, after = installed
    assert {"ipywidgets==7.7.1", "ipython==7.34.0", "traitlets==5.7.1"} <= before
    assert before - after == {"chardet==5.2.0"}  # It garbles UTF-8 that has few accents.


def test_an_ordinary_install_has_ipywidgets_8():
    assert version("ipywidgets").startswith("8.")


def test_jupyterlab_is_not_opened_on_widgets_that_it_cannot_draw(installed, tmp_path):
    command = [installed[0], "-m", "pawlab", "--no-browser", "--port", "0"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "pip install --upgrade ipywidgets" in done.stderr) == (1, True)


@pytest.mark.parametrize("game, move", [("capers", "roll"), ("dig", "move 1")])
def test_a_board_paints_and_plays_through_a_manager_of_its_own(page, game, move):
    board, other = (page.show(f"{t} = pawlab.play_{game}(seed=1); {t}", t) for t in ("a", "b"))
    canvas, other_canvas = (page.models[one.canvases[0]] for one in (board, other))
    manager = model_id(canvas["_canvas_manager"])
    assert canvas["_canvas_manager"] != other_canvas["_canvas_manager"]
    assert {m["_model_module_version"] for m in (canvas, page.models[manager])} == {"0.13.3"}
    ready = page.send(board.canvases[0], {"event": "client_ready"})
    for messages in (ready, board.click("move", move)):
        assert [m["content"]["comm_id"] for m in messages if m["buffers"]] == [manager]
    assert page.text("print(*a.game.history)") == move


def test_a_closed_board_leaves_nothing_open_and_wakes_when_it_is_shown_again(page):
    before = set(page.models)
    page.show("table = pawlab.play_dig(seed=2); table", "table")
    page.run("table.close()")
    assert set(page.models) <= before
    page.show("table", "again").click("move", "move 1")
    assert page.text("print(*table.game.history)") == "move 1"


def test_a_cell_that_is_run_again_and_again_does_not_pile_up_widgets(page):
    def open_after(runs):
        for _ in range(runs):
            page.show('pawlab.ask("first_card_is_one")', "card")
        return len(page.models)

    assert open_after(35) == open_after(3)


def test_showing_a_widget_switches_on_the_custom_widget_manager(page):
    page.run("switched_on.clear()")
    page.show('pawlab.ask("first_card_is_one")', "card")
    assert page.text("any(switched_on)") == "True"


def test_a_card_marks_an_answer_and_it_is_handed_in(page):
    page.show('card = pawlab.ask("first_card_is_one"); card', "card").type("check", answer="1 in 9")
    assert page.text("print(card.result)") == "right"
    hand_in = page.show("pawlab.hand_in()", "end")
    hand_in.type("download")
    assert "1 in 9" in hand_in.screen["file"][1]


def test_a_diagram_the_explorer_and_the_review_answer(page):
    space = page.show('pawlab.diagrams.sample_space([1, 2, 3], flips=2, events="A 1")', "space")
    key = next(tile["key"] for tile in space.screen["tiles"] if tile.get("role") == "paint")
    space.send("paint", {"keys": [key], "on": True})
    assert [
        t["key"] for t in space.screen["tiles"] if t.get("role") == "paint" and t.get("pressed")
    ] == [key]

    explorer = page.show("pawlab.explore()", "explorer")
    headline, slider = explorer.screen["headline"], explorer.screen["controls"][1]
    explorer.send("change", {slider["action"]: slider["most"]})
    assert headline != explorer.screen["headline"]
    assert "turns on average" in explorer.screen["headline"]

    game = "pawlab.simulate('dig', ['fetch', 'fetch'], games=1, seed=1).game(0)"
    review = page.show(f"pawlab.review({game})", "review")
    prompt, back = review.screen["prompt"], review.screen["actions"][0]
    review.click(back["action"], back["value"])
    assert (review.screen["prompt"] != prompt, review.screen["tone"] != "problem") == (True, True)


def test_run_all_gives_a_cell_its_last_luck_by_colabs_name_for_it(colab):
    colab.show(START.format(True), "start")
    first, last = (colab.text("random.random()", "draw") for _ in range(2))
    colab.show(START.format(True), "start")
    assert first != last == colab.text("random.random()", "draw")


def test_errors_are_explained_in_colabs_words(page):
    assert "percentage" in page.text("share = 21%")
    assert "choose Run all in the Runtime menu" in page.text("tabel")
    assert "At line 1:  pawlab.new_game" in page.text("pawlab.new_game('chess')")


def test_the_learner_is_warned_unless_the_work_is_on_a_drive(colab):
    def notes():
        return [note["title"] for note in colab.show(START.format(True), "start").screen["notes"]]

    assert notes() == ["Colab deletes this work soon after you leave."]
    colab.run("import os; os.makedirs('drive/MyDrive'); os.chdir('drive/MyDrive')")
    try:
        assert notes() == []
    finally:
        colab.run("os.chdir('../..')")


def test_a_worked_lesson_with_code_to_check_is_all_right(colab):
    for cell in editions.read(editions.worked_lesson(12)).cells:
        if cell.cell_type == "code":
            shown = colab.text(cell.source, cell.id)
    assert shown == cell.outputs[0].data["text/plain"]
