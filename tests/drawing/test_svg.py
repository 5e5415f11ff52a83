import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pawlab.drawing.lettering import text_width, wrapped
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Text, rect
from pawlab.drawing.svg import html_picture, svg
from tests.drawing.images import texts_in


def picture(*pieces):
    return Picture(200, 100, "#ffffff", pieces, description='A "dog" <b>')


@pytest.mark.parametrize(
    "text, shown",
    [
        ("</text><script>&amp; $a$ 100% #1 '\"", None),
        ("中文 한국어 हिन्दी 🐕", None),
        ("a\x00b\ud800", "a\ufffdb\ufffd"),
    ],
)
def test_text_stays_text(text, shown):
    html = html_picture(picture(Piece(Art([Text(9, 9, text, 12, "#000000")]))))
    assert texts_in(html) == [shown or text]
    assert html.count("<") == 1
    assert 'alt="A &quot;dog&quot; &lt;b&gt;"' in html


def test_art_in_several_places_is_written_once():
    card = Art([rect(0, 0, 12.3, 5, "#123456")])
    source = svg(picture(Piece(card), Piece(Art(card.elements), 20, 1, 2)))
    assert (source.count("#123456"), source.count("<use")) == (1, 2)


def test_the_last_digit_of_a_float_changes_nothing():
    def drawn(error):
        shape = replace(
            rect(0, 0, 1, 1, "#000000"), points=((0.25 + error, error), (5, 7.05 + error))
        )
        return svg(picture(Piece(Art([shape]), 0.15 + error, error, 0.5 + error)))

    assert drawn(-1e-13) == drawn(0) == drawn(1e-13)


@given(st.text("aW i中\n", max_size=80), st.integers(30, 200))
def test_wrapped_lines_fit_and_lose_no_letter(text, room):
    lines = wrapped(text, room, 12, most=99)
    assert all(text_width(line, 12) <= room + 1e-6 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


WITHOUT_MATPLOTLIB = """
import sys, types
sys.modules["matplotlib"] = None
# ipycanvas imports Pillow, and needs it only for images.
sys.modules["PIL"] = types.SimpleNamespace(Image=None)
import pawlab
from pawlab import charts
results = pawlab.simulate("capers", ["easy", "hard"], 20, seed=1, ranks=3)
game = results.game(0)
pool = pawlab.simulated_class(game, bot={"a": "easy", "b": "hard"})
tries = pawlab.simulated_class(lambda: pawlab.Experiment("tries", [True, False]))
shown = [
    game, game.view(), pawlab.new_game("dig"), pawlab.new_game("dig").view(),
    charts.bars([1]), charts.lines([1]), charts.histogram([1]), pawlab.compare("t", mine=0.5),
    *map(results.plot, ("turns", "wins", "scores")), pawlab.review(game).plot(),
    *map(pool.plot, ("turns", "wins", "scores", "groups")), tries.plot(), pawlab.pool().plot(),
]
pages = [thing._repr_html_() for thing in shown]
widgets = pawlab.play_dig(), pawlab.play_capers(), pawlab.replay(game), pawlab.explore(games=20)
pages += [widget._still().output()["text/html"] for widget in widgets]
assert all("data:image/svg+xml" in page for page in pages)
"""


def test_every_picture_shows_without_matplotlib_or_pillow():
    subprocess.run([sys.executable, "-c", WITHOUT_MATPLOTLIB], check=True, timeout=120)
