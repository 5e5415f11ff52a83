from fractions import Fraction

import pytest

from pawlab.support.shown_working import Line, Working, percent, with_percent

WORKING = Working(
    "Two heads", (Line("First", "1/2"), Line("then", "1/2 × 1/2 = 25%", 1)), ("A fair coin.",)
)


def test_as_text():
    assert repr(WORKING) == (
        "Two heads\n  First: 1/2\n    then: 1/2 × 1/2 = 25%\nThis assumes:\n  - A fair coin."
    )


def test_as_mathematics():
    markdown = WORKING._repr_markdown_()
    assert r"  - then: $\dfrac{1}{2} \times  \dfrac{1}{2} = 25\%" in markdown
    assert "- A fair coin." in markdown


def test_words_are_never_markup():
    markdown = Working("x", (Line("<b>_$1 and $2_"),))._repr_markdown_()
    assert not any(markup in markdown for markup in ("<b>", "_", "$"))


@pytest.mark.parametrize(
    ("chance", "short", "long"),
    [
        ("0", "0%", "0"),
        ("1/5000", "<1%", "1/5000 < 0.1%"),
        ("1/4", "25%", "1/4 = 25.0%"),
        ("2/3", "67%", "2/3 ≈ 66.7%"),
        ("4999/5000", ">99%", "4999/5000 > 99.9%"),
        ("1", "100%", "1"),
    ],
)
def test_rounding_never_makes_a_chance_impossible_or_certain(chance, short, long):
    assert (percent(Fraction(chance)), with_percent(Fraction(chance))) == (short, long)
