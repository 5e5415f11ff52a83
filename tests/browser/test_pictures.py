"""What a browser makes of our SVG."""

import io

import numpy as np
import pytest
from PIL import Image

import pawlab
from pawlab import charts
from pawlab.charts.drawing import plot_picture
from pawlab.drawing.picture import Art, Picture
from pawlab.drawing.shapes import Shape
from pawlab.drawing.svg import svg
from pawlab.games.engine.game import state_of
from tests.browser.pages import worst_patch
from tests.drawing.pixels import need_a_font_for, png

LONG = "Wow, WHAT a long MEMORY this dog has, 中文 한국어 "
AWKWARD = [
    charts.bars({f"{LONG} {n}": 10**n for n in range(9)}, 3 * LONG, LONG, LONG),
    charts.bars({"Your prediction": 0.111, "Simulation": -1}, percent=True, marks={LONG: 0.5}),
    charts.lines({f"{LONG[: 7 * n]}{n}": [n, -1e7, 1e9] for n in range(8)}),
    charts.histogram([1e200, -1e200]),
    charts.bars(range(300)),
    pawlab.simulated_class(
        pawlab.new_game("capers", 1), bot={LONG[:28]: "easy", "b": "hard"}
    ).plot(),
]
TEXT_BOXES = """() => [...document.querySelectorAll("text")].map(text => {
    const {left, right, top, bottom} = text.getBoundingClientRect();
    return [text.textContent, text.hasAttribute("transform"), left, right, top + 4, bottom - 4];
})"""


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def show(page, picture):
    page.set_content(f'<body style="margin:0">{svg(picture)}')


@pytest.mark.parametrize("name", ["capers", "dig"])
def test_a_still_has_the_shapes_that_matplotlib_draws(page, name):
    game = pawlab.simulate(name, ["medium"] * 2, 1, seed=1).game(0).after(40)
    whole = state_of(game).picture()
    shapes = {
        art: Art(shape for shape in art.elements if isinstance(shape, Shape))
        for art, *_ in whole.pieces
    }
    pieces = tuple(piece._replace(art=shapes[piece.art]) for piece in whole.pieces)
    picture = Picture(whole.width, whole.height, whole.background, pieces)
    show(page, picture)
    ours, theirs = (
        np.asarray(Image.open(io.BytesIO(data)).convert("RGB")).astype(int)
        for data in (page.locator("svg").screenshot(), png(picture))
    )
    assert worst_patch(ours, theirs, np.ones(ours.shape[:2], bool), 60) < 0.03


@pytest.mark.parametrize("width", [320, 640])
@pytest.mark.parametrize("chart", AWKWARD, ids=range(len(AWKWARD)))
def test_no_text_of_a_chart_is_clipped_or_covered(page, chart, width):
    picture = plot_picture(chart._plot, "", width)
    show(page, picture)
    page.evaluate("document.querySelector('svg').style.fontFamily = 'DejaVu Sans'")  # A wide one.
    boxes = page.evaluate(TEXT_BOXES)
    for text, _, left, right, top, bottom in boxes:
        assert 0 <= left <= right <= width and 0 <= top <= bottom <= picture.height, text
    upright = [box for box in boxes if not box[1]]
    for index, (text, _, left, right, top, bottom) in enumerate(upright):
        for other, _, x0, x1, y0, y1 in upright[:index]:
            assert min(right, x1) - max(left, x0) < 1 or min(bottom, y1) <= max(top, y0), (
                text,
                other,
            )


@pytest.mark.parametrize("one, other", ["中文", "한글", "कम"])
def test_other_scripts_show_as_letters(page, one, other):
    need_a_font_for(one)
    shots = []
    for letter in (one, other):
        page.set_content(charts.bars({letter: 1}, letter).html())
        shots.append(page.get_by_role("img").screenshot())
    assert shots[0] != shots[1]  # Missing letters would all be the same box.
