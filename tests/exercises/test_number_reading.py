"""What learners type, and what it is read as."""

from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pawlab
from pawlab.exercises.reading.arithmetic import MOST_DEPTH, UnreadableError
from pawlab.exercises.reading.number_parsing import read, readings
from pawlab.questions import Chance, Number

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")
many = settings(max_examples=300)

TEXTS = {
    F(67, 315): ["1 - 32/36 * 31/35", "1 − 32÷36 × 31÷35", "1–(32/36)·(31/35)", "1-[32/36](31/35)"],
    F(1, 3): ["3 x 4/36", "3X4/36", "3(4/36)", "3 times 4 over 36", "33 1/3%", "a third", "⅓"],
    F(8, 9) ** 10: ["(8/9)^10", "(8/9)**10", "(8/9)¹⁰", "8^10/9^10", "(9/8)^-10"],
    F(13, 4): ["3 1/4", "3¼", "3 and 1/4", "three and a quarter", "3,25"],
    F(-13, 4): ["-3 1/4", "minus 3.25", "−3¼"],
    36: [
        "thirty-six",
        "6 squared",
        "= 36",
        "36.",
        "３６",
        "٣٦",
    ],
    10_000: ["10 000", "10\u202f000", "10'000", "10_000", "ten thousand", "1e4"],
    1_500_000: ["1.5 million", "1,500,000", "1 500 000"],
    F(1, 9): [
        "1 of 9",
        "one in nine",
        "4/36 = 0.1",
        "1/9 (11%)",
        "4/36 (1/9)",
        "P(1) = 1/9",
        "1/9th",
    ],
    F(1, 20): ["1/sqrt(400)", "1 / √400", "400^-0.5", "the square root of (1/400)", "2√(1/1600)"],
    F(210, 1024): ["comb(10,6)/1024", "C(10, 6) x 0.5^10", "10C6 / 2^10", "(10 choose 6)/1024"],
    F(2, 3): ["two in three", "two thirds"],
    F(7, 10): [
        "100 - 30%",
        "about 70%",
        "~70 %",
        "roughly 70 percent",
        "seventy per cent",
        '"70%"',
        "70%?",
    ],
    F(1, 2): ["half", "a half", "fifty-fifty", "50/50"],
    12: ["1/3 of 36", "a dozen", "2 + 2 * 5", "24 / 4 * 2", "-2^2 + 16", "2^3^0 * 6", "20-4-4"],
}


@pytest.mark.parametrize("value, text", [(v, t) for v, texts in TEXTS.items() for t in texts])
def test_a_text_has_its_value(value, text):
    assert read(text)[0].value == value


@pytest.mark.parametrize(
    "text",
    [
        "1/8 = 11%",
        "5 or 6",
        "not 36",
        "3 1",
        "10k",
        "2 pi",
        "3 billion",
        "1/2 1/3",
        "3 x",
        "abc",
        "%",
        "1 +",
    ],
)
def test_what_could_be_misread_is_refused(text):
    assert readings(text) == []


@pytest.mark.parametrize(
    "text, why",
    [
        ("9^9^9^9", "too huge"),
        ("9**9**99", "too huge"),
        ("((9^999)^999)^999", "too huge"),
        ("0.5^5000", "too tiny"),
        ("*".join(["1e999"] * 60), "too huge"),
        ("(" * 150 + "1" + ")" * 150, "too many brackets"),
        ("-" * 300 + "1", "too many brackets"),
        ("1^" * (MOST_DEPTH + 1) + "1", "too many brackets"),
        ("1" * 5000, "too long"),
        ("2^0.3", "whole number"),
        ("sqrt(-4)", "negative"),
        ("0^-1", "zero"),
        ("(1/2", "missing its"),
        ("1/2)", "has no"),
    ],
)
def test_a_refusal_says_why(text, why):
    with pytest.raises(UnreadableError, match=why):
        read(text)


SIGNS = {
    "+": ["+", " + ", " plus "],
    "-": ["-", " − ", " – ", " minus "],
    "*": ["*", " x ", "×", " · ", " times "],
    "/": ["/", " ÷ ", " over ", " divided by "],
}


@st.composite
def sums(draw, depth=3):
    """A text, and its value as Fractions work it out."""
    if not depth or draw(st.booleans()):
        number = draw(st.integers(0, 49))
        return str(number), F(number)
    left, a = draw(sums(depth - 1))
    if draw(st.integers(0, 4)) == 0:
        power = draw(st.integers(0, 3))
        return f"({left}){draw(st.sampled_from(['^', '**', ' ^ ']))}{power}", a**power
    right, b = draw(sums(depth - 1))
    sign = draw(st.sampled_from("+-*/" if b else "+-*"))
    value = a / b if sign == "/" else {"+": a + b, "-": a - b, "*": a * b}[sign]
    return f"({left}){draw(st.sampled_from(SIGNS[sign]))}({right})", value


@many
@given(sums())
def test_any_sum_in_any_signs_is_exact(case):
    text, value = case
    assert read(text)[0].value == value


@many
@given(st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 40)), min_size=1, max_size=6))
def test_a_sum_with_no_brackets_follows_pythons_order(terms):
    text = "7" + "".join(f" {sign} {number}" for sign, number in terms)
    assert read(text)[0].value == eval("F(7)" + "".join(f"{s}F({n})" for s, n in terms))


@many
@given(st.fractions(F(1, 500), 1, max_denominator=10_000), st.integers(3, 6))
def test_a_chance_is_right_in_every_form_and_wrong_when_well_off(chance, digits):
    question = Chance("q", "?", answer=chance)
    top, bottom = chance.as_integer_ratio()
    forms = [f"{top}/{bottom}", f"{top} in {bottom:,}", f"1 - {bottom - top}/{bottom}"]
    forms += [f"{float(chance):#.{digits}g}", f"about {float(chance * 100):#.{digits}g}%"]
    assert {text: question.mark(text).result for text in forms} == dict.fromkeys(forms, "right")
    assert question.mark(f"{top}/{bottom + 1}").result == "wrong"
    assert question.mark(f"{float(chance) * 0.97:#.{digits}g}").result == "wrong"


PIECES = [*"0123456789.,/%e-+*^() x:=½²", " in ", " of ", "two", " thirds", " million", "about "]
PIECES += ["·", "\u0307", "'", "000", " recurring", "!"]


@many
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text())
def test_any_text_is_read_and_shown_or_refused(text):
    for typed in readings(text):
        assert typed.shown(True)[0] in "=<>"
        assert typed.shown(False).startswith("= ")


@pytest.mark.parametrize(
    "right, answer, result",
    [
        (F(1, 4), 1 / 5, "wrong"),
        (F(1, 4), "1/5", "wrong"),
        (F(1, 4), 3 / 10, "wrong"),
        (F(2, 3), 3 / 5, "wrong"),
        (F(1, 36), 1 / 50, "wrong"),
        (F(1, 4), "0.2", "almost"),
        (F(1, 9), 0.1, "almost"),
        (F(311, 1020), "1 - 0.695", "right"),
        (F(311, 1020), "1 - 0.7", "wrong"),
        (F(311, 1020), "1 - 0.685", "wrong"),
    ],
)
def test_precision(right, answer, result):
    assert pawlab.check(Chance("q", "?", answer=right), answer).result == result


@pytest.mark.parametrize("text", ["18:30", "18 to 30", "18 : 30"])
def test_a_ratio_is_asked_about(text):
    feedback = pawlab.check("two_flips_of_six", text)
    assert not feedback.correct
    assert "odds, or a chance?" in repr(feedback)
    assert "`18/30`" in repr(feedback)


def test_a_check_shows_how_it_read_a_text():
    assert "= 30.5%" in repr(pawlab.check("three_flips_find", "1 - 32/36 x 31/35 x 30/34"))
    assert "3 1/4 = 3.25" in repr(pawlab.check(Number("n", "?", answer=3), "3 1/4"))


@pytest.mark.parametrize("text", ["about 70%", "70", "7 in 10", "seventy percent", 0.7])
def test_a_prediction_is_charted_as_it_was_read(text):
    pawlab.predict("find_a_one", text)
    assert pawlab.compare("?", prediction="find_a_one").rows[0][1] == 0.7


@pytest.mark.parametrize("one", [1, "1", "one", "about 1"])
def test_1_for_a_chance_is_asked_about(one):
    assert "1%, or certain?" in repr(pawlab.predict("find_a_one", one))
    assert pawlab.prediction("find_a_one") is None
    pawlab.predict("any_name", one)
    assert pawlab.compare("?", prediction="any_name").rows == (
        ("Your prediction (1% or certain?)", None),
    )
    assert pawlab.compare("?", prediction="any_name", unit="turns").rows[0][1] == 1


def test_a_root_that_is_no_fraction_is_still_right():
    question = Number("n", "?", answer=2**0.5)
    assert [pawlab.check(question, f"sqrt({n})").correct for n in (2, 3)] == [True, False]


@pytest.mark.parametrize("name, text", [("i_need", "5-6"), ("find_a_one", "about 60–70%")])
def test_a_predicted_range_is_not_taken_for_a_subtraction(name, text):
    assert "not a range" in repr(pawlab.predict(name, text))
    assert pawlab.prediction(name) is None


def test_a_wild_number_is_wrong_and_not_almost():
    assert pawlab.check("first_card_is_one", "95").result == "wrong"
