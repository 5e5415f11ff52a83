from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pawlab
from pawlab.exercises.question import RESULTS
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Chance, Choice, Mistake, Number

NAME = "first_roll_collects"


@pytest.fixture(autouse=True)
def fresh_notebook():
    NOTEBOOK.clear()


@pytest.mark.parametrize(
    "answer",
    [
        Fraction(1123, 5355), 1123 / 5355, np.float64(1123 / 5355), np.float32(1123 / 5355),
        np.array(0.2097), Decimal("0.2097"), "1123 / 5355", "1,123/5,355", "1123 in 5355", 0.2097,
        ".2097", "0,2097", "20.97%", "20,97 %", "20,97\u00a0％", "0.210", 0.209, "2.097e-1",
    ],
)  # fmt: skip
def test_right_however_it_is_typed(answer):
    assert pawlab.check(NAME, answer).correct


@pytest.mark.parametrize(
    ("answer", "result", "words"),
    [
        (2 / 9, "wrong", "Chances add"),
        ("22%", "wrong", "Chances add"),
        (0.2062, "wrong", "with replacement"),
        (0.2098, "wrong", "Look over"),
        (0, "wrong", "Look over"),
        (-0.2097, "wrong", "between 0"),
        (2097, "wrong", "between 0"),
        (0.21, "almost", "more digits"),
        ("21%", "almost", "more digits"),
        (20.97, "almost", "percentage"),
        (..., "blank", "in place of"),
        (None, "blank", "in place of"),
        ("", "blank", "in place of"),
        ("1/0", "unreadable", "divides by zero"),
        ("1e999", "unreadable", "too huge"),
        ("18:30", "unreadable", "odds, or a chance"),
        ((0, 2097), "unreadable", "not a comma"),
        *(
            (odd, "unreadable", "I need a chance")
            for odd in ([1], "abc", float("nan"), float("inf"), True, 1j, len)
        ),
    ],
)
def test_what_is_not_right_is_explained_without_the_answer(answer, result, words):
    feedback = pawlab.check(NAME, answer)
    assert (feedback.result, feedback.correct) == (result, False)
    assert feedback.attempted == (result != "blank")
    assert words in repr(feedback)
    if result != "unreadable":
        assert not any(bit in feedback._html() + str(feedback._record) for bit in ("1123", "209"))


@given(st.text("0123456789.,/%e- ") | st.text() | st.floats() | st.integers() | st.fractions())
def test_no_answer_raises(answer):
    assert pawlab.check(NAME, answer).result in RESULTS


def test_a_huge_number_is_refused():
    assert pawlab.check(NAME, 10**5000).result == "unreadable"


def test_typed_text_is_neither_run_nor_markup(tmp_path):
    assert not pawlab.check(NAME, f"open({str(tmp_path / 'ran')!r}, 'w')").correct
    assert not list(tmp_path.iterdir())
    html = pawlab.check(NAME, "<img src=x> $a$")._html()
    assert "<img" not in html
    assert "$a$" not in html


def test_a_mistyped_name_suggests_the_nearest():
    with pytest.raises(pawlab.OptionError, match=f"did you mean '{NAME}'"):
        pawlab.check("first_rol_colects", 1)
    assert pawlab.check(" First roll collects", 0.2097).correct


def test_hints_come_one_at_a_time():
    texts = [repr(pawlab.hint(NAME)) for _ in range(4)]
    assert [text.splitlines()[0] for text in texts] == [f"Hint {n} of 3" for n in (1, 2, 3, 3)]
    assert "31/35" not in texts[0]
    assert "31/35" in texts[1]
    assert "1123/5355, or about 0.2097" in repr(pawlab.solution(NAME))


def test_a_record_holds_the_totals_and_a_rerun_is_no_attempt():
    pawlab.lesson_seed(2, "Mia", "9B")
    for answer in (..., 2 / 9, 2 / 9, 0.2062):
        pawlab.check(NAME, answer)
    pawlab.hint(NAME)
    record = pawlab.check(NAME, 0.2097)._record
    assert record.pop("asked")["question"] == NAME
    assert record == {
        "version": 1, "kind": "check", "order": 7, "name": "Mia", "class_code": "9B", "lesson": 2,
        "question": NAME, "result": "right", "attempts": 3, "hints": 1, "solution_seen": False,
        "misconception": None, "misconceptions": ["Chances add", "Drawing with replacement"],
        "misconception_ids": ["chances_add", "with_replacement"],
        "first_right": {"misses": 2, "helped_by": "hint"},
    }  # fmt: skip
    assert pawlab.solution(NAME)._record["solution_seen"]


@pytest.mark.parametrize(
    ("answer", "result"),
    [("5 in 12", "right"), (0.417, "right"), (0.429, "wrong"), (0.42, "almost"), (0.4, "almost")],
)
def test_the_manuals_example(answer, result):
    mistakes = [Mistake("m", Fraction(3, 7), "No.")]
    question = Chance("q", "?", answer=lambda: Fraction(5, 12), mistakes=mistakes)
    assert question.mark(answer).result == result


@pytest.mark.parametrize(
    ("right", "answer", "result"),
    [
        (9.334, "9,334", "unreadable"), (9334, "9,334", "unreadable"), (9.334, 9.3, "right"),
        (9.334, 9, "almost"), (36, 36.4, "wrong"), (9, 9, "right"), (-2 / 3, "−0.67", "right"),
        (Fraction(37, 5), 7, "almost"), (0, 0.0, "right"), (Fraction(31, 2), 15, "almost"),
    ],
)  # fmt: skip
def test_other_numbers(right, answer, result):
    assert Number("q", "?", answer=lambda: right).mark(answer).result == result


def test_a_whole_number_that_is_a_known_mistake_is_not_taken_for_rounding():
    question = Number("q", "?", answer=lambda: 2.4, mistakes=[Mistake("Mode", 2, "No.")])
    assert question.mark(2).misconception == "Mode"


def test_an_estimate_has_a_margin():
    question = Number("q", "?", answer=lambda: 13.68, within=0.5)
    assert [question.mark(n).result for n in (14.1, 14.3)] == ["right", "wrong"]


def test_a_choice_is_its_key_or_its_text():
    question = Choice("q", "?", answer=lambda: "b", options={"a": "Dig.", "b": "Deliver."})
    results = [question.mark(answer).result for answer in (" B ", "(b)", "deliver", "a", "z", 2)]
    assert results == ["right", "right", "right", "wrong", "unreadable", "unreadable"]


@pytest.mark.parametrize("answer", [4 / 20, "0.2", "4/20", "20%"])
def test_exactly_a_known_mistake_is_named_though_it_could_be_a_rounding(answer):
    mistake = Mistake("Nothing is gone", Fraction(1, 5), "Count again.")
    verdict = Chance("q", "?", answer=lambda: Fraction(4, 17), mistakes=[mistake]).mark(answer)
    assert (verdict.result, verdict.misconception) == ("wrong", "Nothing is gone")
    assert ("more digits" in verdict.message) == (answer in (0.2, "0.2"))


@pytest.mark.parametrize(
    ("answer", "asked"), [(16 / 9, False), (1.5, False), (3, False), (200 / 9, True), (22, True)]
)
def test_only_a_plausible_percentage_is_asked_about(answer, asked):
    assert ("percentage" in repr(pawlab.check(NAME, answer))) == asked


@pytest.mark.parametrize("unquoted", [pawlab.dig, pawlab.check, object(), [pawlab.dig]])
def test_a_word_without_quotes_shows_no_path_or_address(unquoted):
    guess = repr(pawlab.predict("choice", unquoted))
    assert "Words need quotes" in guess
    for text in (guess, repr(pawlab.check(NAME, unquoted))):
        assert not any(bit in text for bit in ("<module", "0x", ".py"))


def test_no_sentence_about_a_blank_ends_in_four_dots():
    def share_of_ones(tries):
        finds = 0
        for _ in range(tries):
            ...
        return finds / tries

    feedback = pawlab.check("share_of_ones", share_of_ones)
    assert feedback.result == "blank"
    assert "...." not in repr(feedback).replace("`", "")


def test_one_digit_is_blamed_on_a_mistake_only_if_it_rounds_to_it():
    assert "Greedy is best" in repr(pawlab.check("turns_after_looking_first", 0.6))
    assert "Greedy is best" not in repr(pawlab.check("turns_after_looking_first", 1 / 2))
