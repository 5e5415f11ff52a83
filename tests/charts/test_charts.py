"""Charts show their numbers, keep text as text, and refuse what they cannot draw."""

import io
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from pawlab import OptionError, charts

AWKWARD = '_$\\nonsense^$ <b>"日本'


def test_a_chart_shows_a_small_picture_with_alt_text_and_its_numbers(tmp_path):
    chart = charts.bars({1: Fraction(1, 9), 2: 0.25}, "Odds", "Roll", "Chance", percent=True)
    assert repr(chart) == "Chart: Odds\nRoll  Chance\n1      11.1%\n2      25.0%"
    assert chart.rows == ((1, Fraction(1, 9)), (2, 0.25))
    page = chart._repr_mimebundle_()[0]["text/html"]
    assert 'alt="Chart: Odds. Chance by Roll.' in page
    assert "<td>11.1%</td>" in page.split("<details>")[1]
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
