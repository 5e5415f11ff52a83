"""A phone and a Chromebook: a turn fits, nothing moves, and quick taps count."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Board

# What a browser's and a system's bars leave of 390 x 844 and of 1366 x 768.
PHONE, CHROMEBOOK = {"width": 390, "height": 664}, {"width": 1366, "height": 620}
PEOPLE = ["W" * 60, "欧阳明月" * 15, "Mia", "Tom"]
TURN = ".pawlab-words, canvas.pawlab-canvas, .pawlab-target, .pawlab-buttons button"
HAND = ".pawlab-beside-hand button"
STILL = f"{TURN}, .pawlab-foot :is(button, input, select, summary)"
FITS = "words => words.scrollHeight <= words.clientHeight + 1"
OVERFLOWING = """root => [...root.querySelectorAll(".pawlab-button, select")].filter(node =>
    node.checkVisibility() && (
        node.getBoundingClientRect().right > root.getBoundingClientRect().right ||
        node.matches("button") && (
            node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 1))
    ).map(node => node.textContent)"""
BOXES = """(root, selector) => Object.fromEntries(
    [...root.querySelectorAll(selector)].filter(node => node.checkVisibility()).map(node => {
        const {x, y, width, height} = node.getBoundingClientRect();
        const key = node.closest("[data-key]")?.dataset.key;
        return [key ?? (node.className || node.textContent), [x, y, width, height]];
    }))"""


@pytest.fixture(scope="module")
def lab(open_notebook):
    return open_notebook("", viewport=PHONE, has_touch=True)


@pytest.fixture(scope="module")
def single(open_notebook):
    """The view of one notebook, which the site has too."""
    return open_notebook("", app="notebook", viewport=PHONE, has_touch=True)


def show(notebook, screen, call):
    """A board, once it has brought itself into view. The test never scrolls."""
    notebook.page.set_viewport_size(screen)
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.type(f"import pawlab\ntable = pawlab.{call}\ntable", 0)
    notebook.run(0)
    board = Board(notebook.page.locator(".pawlab-board"))
    width = "1020" if screen is PHONE else "780" if "capers" in call else "960"
    expect(board.root.locator("canvas.pawlab-canvas")).to_have_attribute("width", width)
    for part in (".pawlab-bar", ".pawlab-targets", ".pawlab-buttons"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=0.999)
    return board


def tap(board, control):
    """Playwright's own tap would scroll to it."""
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    board.answered(lambda: board.page.touchscreen.tap(x, y))


def test_jupyterlab_opens_on_a_phone_with_its_file_browser_folded(lab):
    expect(lab.page.locator("#filebrowser")).to_be_hidden()
    assert lab.page.locator(".jp-NotebookPanel").bounding_box()["width"] > 300
    lab.command("filebrowser:activate")
    expect(lab.page.locator("#filebrowser")).to_be_visible()
    lab.command("application:toggle-left-area")


# A picture has one size whatever the players, and its targets are smallest with four.
@pytest.mark.parametrize("game", ["capers", "dig"])
@pytest.mark.parametrize("screen", [PHONE, CHROMEBOOK], ids=["phone", "Chromebook"])
@pytest.mark.parametrize("app", ["lab", "single"])
def test_a_turn_needs_no_scrolling(request, app, screen, game):
    notebook = request.getfixturevalue(app)
    board = show(notebook, screen, f"play_{game}(people={PEOPLE})")
    view = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    boxes = board.root.evaluate(BOXES, f"{TURN}, {HAND}")
    assert len(boxes) > 30 and (game == "capers" or "button:hand:" in boxes)
    for name, (x, y, width, height) in boxes.items():
        assert view["x"] <= x <= view["x"] + view["width"] - width, name
        assert view["y"] - 1 <= y <= view["y"] + view["height"] - height + 1, name
        assert min(width, height) >= (44 if name.startswith("button") else 33), name
    assert board.root.locator(".pawlab-words").evaluate(FITS)


@pytest.mark.parametrize("screen", [PHONE, CHROMEBOOK], ids=["phone", "Chromebook"])
def test_nothing_moves_under_a_finger(lab, screen):
    deal = ["red bone", "blue bone", "green bone", "purple bone", "red bowl", "red bone"]
    people = [f"{name[1:]}{screen['width'] % 10}" for name in PEOPLE[:2]]
    board = show(lab, screen, f"play_dig(people={people}, deal={deal})")
    places = board.root.evaluate(BOXES, STILL)
    steps = [
        *("space-6", "space-1", "hand", "odds", "Hint", "Dig", "End turn", "hand over"),
        *("space-1", "End turn", "hand over", "hand", "space-2", "Dig", "Undo", "Dig", "space-3"),
    ]
    messages = set()
    for step in steps:
        if step == "odds":
            board.answered(lambda: board.root.get_by_label("Show odds").dispatch_event("click"))
        elif step.startswith("hand"):
            tap(board, board.root.locator(f'[data-key="button:{step}:"]'))
        else:
            tap(board, board.target(step) if "-" in step else board.button(step))
        messages.add(board.message.get_attribute("data-tone"))
        for name, box in board.root.evaluate(BOXES, STILL).items():
            assert box == pytest.approx(places.setdefault(name, box), abs=0.1), (step, name)
    assert messages == {"news", "hint", "problem"} and len(lab.history()) == 8


@pytest.mark.parametrize("screen", [PHONE, CHROMEBOOK], ids=["phone", "Chromebook"])
def test_taps_at_one_spot_never_show_anothers_hand(single, screen):
    deal = ["red bone", "blue bone", "green bone", "purple bone", "red bowl", "red bone"]
    board = show(single, screen, f"play_dig(people=['Mia', 'Tom'], deal={deal})")
    hand, bones = board.root.locator('[data-key="button:hand:"]'), board.target("hand-0")

    def middle(control):
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(spot, times=1):
        for _ in range(times):
            board.page.wait_for_timeout(500)  # Any sooner, it would be half of a double tap.
            board.page.touchscreen.tap(*spot)
        board.answered(lambda: board.root.get_by_label("Show odds").dispatch_event("click"))

    for control in (board.target("space-1"), board.button("Dig"), board.button("End turn")):
        tap(board, control)
    hand_over = middle(board.button("I am Tom"))
    tap_at(hand_over, times=3)
    expect(hand).to_have_text("Show Tom's hand")
    assert len(single.history()) == 3
    toms = middle(hand)
    for control in (board.target("space-3"), board.target("space-2"), board.button("Dig")):
        tap(board, control)

    assert board.root.locator(".pawlab-words").evaluate(FITS)
    tap_at(toms)
    expect(bones).to_have_attribute("aria-label", "Your hand, blue bone")
    tap_at(toms, times=2)
    expect(bones).to_have_count(0)
    tap(board, board.button("Undo"))
    tap_at(toms)
    expect(bones).to_have_count(0)

    # The keyboard: Enter on the hand-over, and again, neither shows a hand nor makes a move.
    board.button("I am Tom").focus()
    board.answered(lambda: board.page.keyboard.press("Enter"))
    board.page.keyboard.press("Enter")
    tap(board, board.button("End turn"))
    assert single.history()[3:] == ["move 3", "move 2", "end"]
    tap_at(hand_over)
    expect(bones).to_have_count(0)
    tap_at(middle(board.button("Show Mia's hand")))
    expect(bones).to_have_attribute("aria-label", "Your hand, red bone")


@pytest.mark.parametrize("seed, moves, words", [(4, 20, "refill lifts"), (7, 7, "That leaves")])
def test_a_long_hint_leaves_the_prompt_in_view(lab, seed, moves, words):
    game = f"simulate('dig', ['fetch'] * 2, 1, seed={seed}).game(0).after({moves})"
    board = show(lab, PHONE, f"play_dig(game=pawlab.{game}, bots=['easy'])")
    tap(board, board.button("Hint"))
    expect(board.message).to_contain_text(words)
    assert board.root.locator(".pawlab-words").evaluate(FITS)


def test_a_reviews_chart_fits_a_chromebook_and_long_buttons_a_phone(lab):
    game = "pawlab.simulate('capers', ['random', 'easy'], 1, 3, ranks=4).game(0)"
    board = show(lab, CHROMEBOOK, f"review({game})")
    expect(board.root.locator(".pawlab-chart")).to_be_in_viewport(ratio=0.999)
    expect(board.root.locator(".pawlab-side p").last).to_be_in_viewport(ratio=0.999)

    call = f"play_capers({PEOPLE[0]!r}, [lambda view: 1 / 0], first=1, pace='fast')"
    board = show(lab, PHONE, call)
    lab.page.set_viewport_size({"width": 360, "height": 664})
    expect(board.button("Play at random from now on")).to_be_visible()
    board.unfold("Settings")
    assert board.root.evaluate(OVERFLOWING) == []
    board.prompt.press("u")
    expect(board.message).to_have_text("There is no move for you to undo.")


def test_quick_taps_on_a_busy_kernel_all_count(lab, tmp_path):
    board = show(lab, PHONE, "play_capers(bots=[], rolls=[3, 3], deal=[4, 3, 2, 1] * 9)")
    boxes = [board.target(key).bounding_box() for key in ("die", *(f"spot-{n}" for n in range(4)))]
    # Python answers nothing until all have been tapped.
    gate = tmp_path / "tapped"
    lab.python(
        "import os, time\n"
        "def slowly(event, receive=table._receive):\n"
        f"    while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
        "    receive(event)\n"
        "table._receive = slowly"
    )
    for box in boxes:
        lab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    gate.touch()
    expect(board.prompt).to_contain_text("roll the die")
    assert lab.history() == ["roll", "flip 0", "flip 1", "flip 2"]

    # A browser counts two quick taps on neighbouring cards as a double tap.
    tap(board, board.target("die"))
    for count, box in enumerate(boxes[1:3], start=1):
        lab.page.mouse.move(box["x"] + 10, box["y"] + 10)
        lab.page.mouse.down(click_count=count)
        lab.page.mouse.up(click_count=count)
    expect(board.prompt).to_contain_text("flip 1 card")
