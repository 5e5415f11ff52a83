"""Every number in the keys, against values that were found without the worksheets' code."""

import ast
import re
from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import pytest

from pawlab.course.listing import installed_course
from pawlab.drawing.paper import PAPERS
from pawlab.drawing.shapes import Shape, Text
from pawlab.teacher.printing.worksheets import worksheet_page
from pawlab.worksheets.writing import ANSWER_INK
from tests.lessons.catalog import TAUGHT


def at_least_one(flips):
    return f"{1 - comb(32, flips) / comb(36, flips):.1%}"


def lucky(roll):
    hands = list(permutations([1, 2, 3, 4, 5] * 2, roll))
    return Fraction(sum(sorted(hand) == [*range(1, roll + 1)] for hand in hands), len(hands))


def spaced(numbers):
    return " ".join(map(str, numbers))


# In the order in which the key is drawn: the teacher's note, the blanks, and the exit answer.
NUMBERS = {
    0: "1  6 7  5 6 7  3 4  2 3 4  4 5",
    12: "7 1 4 1 9  0 1 1 2 2  5 0.4  2  2 5 40%",
    1: f"4 36 1/9 11.1% 12/36 100 {(8 / 9) ** 10:.1%}",
    2: f"1 {at_least_one(9)}  10 10 2 18/30  32/36 31/35 30/34 69.5% {at_least_one(3)} 33.3% "
    "1 10 10 2 18",
    3: f"1/3 9/16  {lucky(1)}  4/10 2/9 {lucky(2)}  6/10 4/9 2/8 {lucky(3)} "
    "9 4 3 16  36 41 42 119  9/16  9 45 1 16",
    4: "4/36 4/36 4/36 4/36  4/36 4/24 4/12 4/4  1/9 1/9  8/81 1/9 64/81 8/9 8/9  9  20 4 5",
    5: "1 1 1 1 1 2 2 2 2 3 3 3 4 4 5  5/15 4/15 3/15 2/15 1/15  5/15 8/15 9/15 8/15 5/15 "
    "2.33  1/3 3  13 7 2  13 7",
    13: "2 3 4 3 4 5 4 5 6 4  2 1 0 1 0 1 0 1 2  4 1 0 1 0 1 0 1 4 1.33 "
    "2 4 6 4  2 0 2  4 0 4 2.67  1.15 1.63  1/3 1/9",
    14: "8 2.83  1 1 1 1 2 3 4  0 1 2 3 1 0 2  3 2 4 1 2 3 4  3",
    6: "4,000 19.0 13.7  3 9 5 1  9 5 1 8  5 1 8 7  4 3 9 5  4 3 5 8  4 3 5 7  30 2/15 1",
    7: "1/9  1 2/3 2 1/3 1/3 1 2/3  1 1/3 1 2/3  4/3 10/9 1",
    8: "5/16  1 10 45 120 210 252 210 120 45 10 1  386 1024 37.7% 9  37.7%",
    15: f"{sum(comb(25, odd) for odd in range(8, 18)) / 2**25:.1%} 20  56% 56% 56% 56% "
    "20% 10% 5% 2%  36% 76% 46% 66% 51% 61% 54% 58%  4 10,000  36% 76%",
    16: "5 4 3 2 1  4/20 4/20 4/20 4/20 4/20  3  17 45 2.65  5 4  3",
    9: "1 4  5 2/3 0 1/3 4  2/3 5 1/3 0 3.33  4/5  3.33 4",
    10: "1/2  1/20 1/4 3/20 3/4 1/5  4/20 1/4 12/20 3/4 4/5  5/20  4/20 5/20 80%  1/4",
    11: "15 13 12 12 11 9  9 11 12 12 13 15  6 2 0 0 −2 −6  6 0",
    17: f"16 {spaced(map(sum, combinations(range(4, 10), 3)))}  2 20 10% 5%  10%",
    18: "7.0 10 5  1/6 5 10%  56% 76% 50% 70% 14% 34%  2,500",
    19: "1  1/2 2/3 1/3",
}


def answers(lesson, kind=Text):
    [piece] = worksheet_page(installed_course().choose(lesson), PAPERS["A4"], key=True).pieces
    marks = [mark for mark in piece.art.elements if isinstance(mark, kind)]
    return [mark for mark in marks if (mark.fill or mark.stroke) == ANSWER_INK]


@pytest.mark.parametrize("lesson", [one.key for one in TAUGHT])
def test_every_number_in_the_key(lesson):
    words = " ".join(text.text for text in answers(lesson)).replace("K-9", "")
    assert re.findall(r"−?\d+(?:[.,/]\d+)?%?", words) == NUMBERS[lesson].split()


@pytest.mark.parametrize(
    ("lesson", "verdicts"),
    [
        (0, "no no yes yes no no"),
        (14, "no no no yes yes yes yes"),
        (15, "yes yes no no"),
        (17, "no"),
    ],
)
def test_every_yes_and_no(lesson, verdicts):
    assert [t.text for t in answers(lesson) if t.text in ("yes", "no")] == verdicts.split()


@pytest.mark.parametrize(("lesson", "count"), [(1, 4), (2, 18), (8, 5)])
def test_the_key_rings_the_outcomes_of_the_event(lesson, count):
    assert len(answers(lesson, Shape)) == count


def test_the_program_to_trace_prints_what_the_key_says(capsys):
    exec(installed_course().choose("python_warm_up").module("worksheet").PROGRAM, {})
    assert capsys.readouterr().out.strip() in [text.text for text in answers(12)]


def test_no_number_is_typed_into_an_answer():
    """A 1 in a sentence is the name of a card."""
    typed = []
    for file in (one.path / "worksheet.py" for one in TAUGHT):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.keyword) and node.arg in ("exit_answer", "note"):
                value = node.value
            elif isinstance(node, ast.Call) and ast.unparse(node.func) == "blank" and node.args:
                value = node.args[0]
            else:
                continue
            parts = value.values if isinstance(value, ast.JoinedStr) else [value]
            typed += [str(part.value) for part in parts if isinstance(part, ast.Constant)]
    assert [text for text in typed if re.search(r"\d", re.sub(r"K-9| 1\b", "", text))] == []
