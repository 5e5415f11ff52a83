"""Charts show their numbers, keep text as text, and refuse what they cannot draw."""

import io
import pickle
from collections import Counter
from fractions import Fraction

import matplotlib as mpl
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pawlab
from pawlab import OptionError, charts
from pawlab.charts.drawing import plot_picture
from pawlab.charts.styles import GRID, STYLES
from pawlab.drawing.shapes import Shape, Text
from tests.drawing.images import svg_in, texts_in
from tests.drawing.pixels import need_a_font_for

AWKWARD = '_$\\nonsense^$ <b>"日本'


def test_a_chart_shows_a_small_picture_with_alt_text_and_its_numbers(tmp_path):
    chart = charts.bars({1: Fraction(1, 9), 2: 0.25}, "Odds", "Roll", "Chance", percent=True)
    assert repr(chart) == "Chart: Odds\nRoll  Chance\n1      11.1%\n2      25.0%"
    assert chart.rows == ((1, Fraction(1, 9)), (2, 0.25))
    page = chart._repr_html_()
    assert 'alt="Chart: Odds. Chance by Roll.' in page
    assert "<td>11.1%</td>" in page.split("<details>")[1]
    assert {"Odds", "Roll", "Chance", "11.1%", "25.0%", "0%", "20%"} <= set(texts_in(page))
    axes = chart.figure.axes[0]
    assert [bar.get_height() for bar in axes.patches] == [1 / 9, 0.25]
    assert (axes.get_title("left"), axes.get_xlabel()) == ("Odds", "Roll")
    picture = chart.save(tmp_path / "odds.png").read_bytes()
    assert Image.open(io.BytesIO(picture)).format == "PNG"
    assert len(picture) < 25_000


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", [charts.bars, charts.lines, charts.histogram])
def test_text_stays_text(kind):
    values = [1, 2] if kind is charts.histogram else {AWKWARD: 1, "b": 2}
    chart = kind({AWKWARD: values, "b": values}, AWKWARD, AWKWARD, AWKWARD, marks={AWKWARD: 1})
    assert "<b>" not in chart.html()
    assert texts_in(chart.html()).count(AWKWARD) >= 4
    legend = [text.get_text() for text in chart.figure.axes[0].get_legend().get_texts()]
    assert legend == [AWKWARD, "b", f"{AWKWARD}: 1"]


def test_series_differ_by_more_than_color():
    data = {"a": [1, 2], "b": [2, 1], "c": [3, 3]}
    for kind in (charts.lines, charts.histogram):
        assert len({line.get_marker() for line in kind(data).figure.axes[0].lines}) == 3
    del data["c"]
    for kind in (charts.bars, charts.histogram):
        assert len({patch.get_hatch() for patch in kind(data).figure.axes[0].patches}) == 2


def test_histograms_count_every_value_once():
    assert charts.histogram([3, 5, 5, 5]).rows == ((3, 0.25), (4, 0), (5, 0.75))
    assert charts.histogram(np.arange(1000)).rows[0] == ("0 to 12", 0.013)
    for values in ([0.5], [0.1, 0.25, 7], [1, 1 + 1e-6], [1e200, -1e200], [True, False]):
        assert sum(share for _, share in charts.histogram(values).rows) == pytest.approx(1)


def test_numbers_are_put_in_order_and_a_long_line_ends_its_table_with_its_last_point():
    assert charts.bars(Counter([3, 1, 3])).rows == ((1, 1), (3, 2))
    rows = charts.lines(n / 2 for n in range(1, 5001)).rows
    assert (len(rows), rows[-1]) == (100, (5000, 2500))


def test_a_blank_prediction_is_not_marked():
    assert "Marked" not in repr(charts.bars([1], marks={"guess": ..., "other": None}))


@pytest.mark.parametrize("kind", [charts.bars, charts.lines, charts.histogram])
@pytest.mark.parametrize("data", [[], {}, None, 5, "abc", ["a"], [float("nan")], [10**400], [...]])
def test_what_is_not_numbers_is_refused(kind, data):
    with pytest.raises(OptionError):
        kind(data)


def test_a_flat_line_can_be_drawn_from_zero():
    flat = [9.0, 9.1, 8.9]
    assert charts.lines(flat).figure.axes[0].get_ylim()[0] > 8
    low, high = charts.lines(flat, from_zero=True).figure.axes[0].get_ylim()
    assert low == 0
    assert high > max(flat)


@pytest.mark.parametrize("most", [2, 4, 18])
def test_whole_counts_get_whole_ticks(most):
    axes = charts.bars({"a": 1, "b": most}).figure.axes[0]
    assert all(tick == int(tick) for tick in axes.get_yticks())


def test_a_mean_is_short_and_its_label_covers_a_marked_level():
    axes = charts.bars({"a": 102 / 11}, marks={"guess": 9.6}).figure.axes[0]
    (label,), (level,) = axes.texts, axes.lines
    assert label.get_text() == "9.27"
    assert label.get_bbox_patch().get_facecolor() == (1, 1, 1, 1)
    assert label.zorder > level.zorder


def elements(chart):
    return plot_picture(chart._plot, "").pieces[0].art.elements


def value_at(chart, y):
    """What a reader would take a height for, from the gridlines and the numbers beside them."""
    drawn = elements(chart)
    grid = {shape.points[0][1] for shape in drawn if getattr(shape, "stroke", "") == GRID}
    ticks = sorted(
        (text.y, float(text.text.strip("%").replace("−", "-")))
        for text in drawn
        if isinstance(text, Text) and text.align == "right" and text.y in grid
    )
    return np.polyval(np.polyfit(*zip(*ticks, strict=True), 1), y)


def test_bars_and_levels_are_drawn_where_the_axis_says():
    chart = charts.bars({"a": 7.5, "b": -2}, marks={"guess": 3})
    shapes = [shape for shape in elements(chart) if isinstance(shape, Shape)]
    bars = [[y for _, y in shape.points] for shape in shapes if shape.fill == STYLES[0].color]
    ends = [value_at(chart, end(ys)) for ys in bars for end in (min, max)]
    assert ends == pytest.approx([7.5, 0, 0, -2], abs=0.01)
    level = [shape for shape in shapes if shape.dashes][-1]
    assert value_at(chart, level.points[0][1]) == pytest.approx(3)


def test_an_interval_is_drawn_from_its_low_to_its_high():
    results = pawlab.simulate("capers", ["easy", "hard"], 40, seed=1)
    chart = results.plot()
    upright = [
        [value_at(chart, y) / 100 for _, y in shape.points]
        for shape in elements(chart)
        if getattr(shape, "width", 0) == 2 and shape.points[0][0] == shape.points[1][0]
    ]
    assert np.allclose(upright, results.win_intervals)


def test_eight_sets_differ_in_the_picture_without_their_colors():
    data = {name: [1, 2] for name in "abcdefgh"}
    colors = [style.color for style in STYLES]
    filled = [s for s in elements(charts.bars(data)) if getattr(s, "fill", "") in colors]
    assert len({shape.pattern for shape in filled if isinstance(shape, Shape)}) == 8
    markers = [s for s in elements(charts.lines(data)) if getattr(s, "fill", "") in colors]
    outlines = [np.array(s.points) for s in markers if isinstance(s, Shape)]
    assert len({np.round(7.3 * (o - o.mean(0))).astype(int).tobytes() for o in outlines}) == 8


def test_a_long_line_is_small_and_keeps_its_one_spike():
    chart = charts.lines([9 if x == 54_321 else x % 2 for x in range(100_000)])
    assert len(svg_in(chart.html())) < 30_000
    [curve] = [s for s in elements(chart) if getattr(s, "stroke", "") == STYLES[0].color]
    assert value_at(chart, min(y for _, y in curve.points)) == pytest.approx(9)


NUMBERS = st.floats(-1e299, 1e299) | st.integers(-9, 9)


@pytest.mark.parametrize("kind", [charts.bars, charts.lines, charts.histogram])
@given(st.lists(NUMBERS, min_size=1, max_size=5), NUMBERS)
def test_any_numbers_stay_inside_the_picture(kind, values, mark):
    picture = plot_picture(kind(values, marks={"mark": mark})._plot, "")
    shapes = [shape for shape in picture.pieces[0].art.elements if isinstance(shape, Shape)]
    xs, ys = np.concatenate([shape.points for shape in shapes]).T
    assert -1e-9 <= xs.min() <= xs.max() <= picture.width + 1e-9
    assert -1e-9 <= ys.min() <= ys.max() <= picture.height + 1e-9


def test_a_changed_figure_shows_and_a_saved_png_changes_nothing():
    chart = charts.bars([1, 2], "Before")
    before = chart.html()
    chart.png()
    assert chart.html() == before
    chart.figure.axes[0].set_title("After", loc="left")
    assert "After" in texts_in(chart.html())


def test_a_chart_with_its_own_drawing_shows_the_same_each_time_and_stays_small():
    def chart():
        dots = np.random.default_rng(1).random((2, 50_000))
        return charts.Chart("Mine", "x", "y", lambda axes: axes.scatter(*dots), ["x"], [[1]])

    assert "Mine" in texts_in(chart().html())
    assert chart().html() == chart().html()
    assert len(chart().html()) < 500_000


@pytest.mark.parametrize("setting", [{"font.size": 22}, {"text.usetex": True}, {"savefig.dpi": 9}])
def test_a_users_matplotlib_settings_change_nothing(setting):
    def drawn():
        chart = charts.bars({"a": 1, "b": 2}, "A title that is long enough to be clipped, 100%")
        return chart.html(), chart.png(), chart.figure.axes[0].get_title("left"), chart.html()

    usual = drawn()
    with mpl.rc_context(setting):
        assert drawn() == usual
        assert {key: mpl.rcParams[key] for key in setting} == setting


@pytest.mark.parametrize("one, other", ["中文", "한글", "कम"])
def test_a_png_draws_other_scripts_as_letters(one, other):
    need_a_font_for(one)
    # Missing letters would all be the same box.
    assert charts.bars({one: 1}, one).png() != charts.bars({other: 1}, other).png()


def test_a_figure_follows_what_is_added_to_it_and_can_be_pickled():
    axes = charts.histogram([1, 2, 2]).figure.axes[0]
    axes.axvline(32)
    assert axes.get_xlim()[1] >= 32
    pickle.dumps(axes.figure)
    axes = charts.bars([1, 20, 300]).figure.axes[0]
    axes.set_yscale("log")
    assert 0.01 < axes.get_ylim()[0] < 1


def test_an_own_drawing_is_made_once_and_may_hold_any_text():
    calls = []
    chart = charts.Chart("Odd \x1b", "x", "y", calls.append, ["x"], [])
    chart.png(), chart.png()
    assert "Odd \ufffd" in texts_in(chart.html())
    assert len(calls) == 1


def test_every_line_of_a_name_shows():
    assert {"a", "b", "c"} <= set(texts_in(charts.bars({"a\nb\nc": 1}).html()))
