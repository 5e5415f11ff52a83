"""No word beside a number is dropped, and a text with two meanings is asked about."""

from fractions import Fraction as F

import pytest

import pawlab
from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.notebook.exercises import exercise_for
from pawlab.questions import Chance, Number
from pawlab.workbook.progress import Attempt, Progress
from tests.lessons.catalog import find

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

# By question of the course, and then by result. Texts are divided by |.
TYPED = {
    ("blue_for_sage", 10): {
        "right": "0,5|0'5|0·5|%50|٥٠٪|٠٫٥|0,500|a 50-50 chance|50% I think|50%ish|ca. 50%"
        "|about 50% or so|its 1/2|the answer is 1/2|half the time|50% of the time|1 in 2 times",
        "wrong": "0.5 percent|1/2%|1.000|1,000",
        "unreadable": "0,5 por ciento|1/2 is wrong|0.5 Prozent|0,5 pour cent|0,5 процента|1 sur 2"
        "|1/2 (wrong)|1/2 maybe not|50% less|0.5 pc|1/2 cards|$0.5|over 50%|0.5 per mille",
    },
    ("first_card_is_one", 1): {
        "right": "0·111|0.(1)|0,(1)|0.1\u0307|0.1\u0305|0.111...|0.1 recurring|0.11 repeating|0.1r"
        "|11·1%|11,(1)%|11,111%|100/9%|4/36·100%|4·1/36|1/3·1/3|1-0·889|a 9th|4/36 = 0,(1)"
        "|a 1 in 9 chance|4 out of 36 cards|4 cards out of 36|1 try in 9",
        "wrong": "0.(2)|0·222",
        "unreadable": "4 out of 36 bones|1 in 9 miss",
    },
    ("careful_next_flip", 4): {
        "right": "0,1(6)|0.16\u0307",
        "unreadable": "0.1(6)|0.16 recurring",
    },
    ("cards_on_the_table", 0): {
        "right": "36 cards|36cards|thirty-six cards in total|36!|4 · 9",
        "unreadable": "36 months|36 Karten|36 cards each|£36|4·9",
    },
    ("games_for_one_point", 15): {
        "right": "10.000|10,000|10 000 games|10.000 games|10.000,0|10,000.0",
        "wrong": "1.000|10.00|1,00,000",
        "unreadable": "10000 turns|10k|10.000 Spiele",
    },
    ("careful_wait", 4): {
        "right": "7.4 flips|7,4 flips on average|7.4 more flips|1+32·0,2",
        "unreadable": "7.4 turns|7·4|7.400|7,400|7!",
    },
    ("spread_of_a_die", 13): {"right": "1.708|1,71", "unreadable": "1,708|1.71 cm|√2,917"},
    ("club_gap", 11): {"right": "4 turns", "unreadable": "4 players|4 turns worse"},
    ("likeliest_flip", 4): {"right": "the 1st flip"},
    ("games_to_settle", 15): {
        "kept": "1,500|1.000.000|2,500 full games|500ish|about 20 games I think",
        "unreadable": "1.500|10.000|500 years|0,5-0,6",
    },
    ("find_a_one", 1): {"kept": "about 20%|20% chance|12,500", "unreadable": "0,2 por ciento"},
}


@pytest.mark.parametrize("name, lesson", TYPED)
def test_what_learners_type(name, lesson):
    results = TYPED[name, lesson]
    expected = {text: result for result, texts in results.items() for text in texts.split("|")}
    assert {text: find(name, lesson).mark(text).result for text in expected} == expected


@pytest.mark.parametrize(
    "text, one, other",
    [
        ("9,334", "9.334", "9334"),
        ("10.000", "10", "10000"),
        ("3·4", "3.4", "12"),
        ("0.1(6)", "1/6", "0.6"),
    ],
)
def test_two_meanings_get_one_question_whatever_the_answer(text, one, other):
    questions = [Number("q", "?", answer=F(answer)) for answer in (one, other, 77)]
    (verdict,) = {question.mark(text) for question in questions}
    assert verdict.result == "unreadable" and f"`{one}` or `{other}`?" in verdict.message
    assert [questions[0].mark(one).result, questions[1].mark(other).result] == ["right"] * 2


def test_a_question_about_words_is_no_try_and_does_not_judge_the_number():
    replies = {repr(pawlab.check("blue_for_sage", f"{n} por ciento")) for n in ("0,5", "50", "7")}
    assert len(replies) == 1 and "Can you give it without them?" in replies.pop()
    assert exercise_for("blue_for_sage").progress.real_tries == 0


@pytest.mark.parametrize(
    "prompt, unit, fitting, unfitting",
    [
        ("How many **more** months?", "", "3 more months", "3 more"),
        ("Of 9 dogs, how many of the puppies bark?", "", "3 puppies", "3 dogs"),
        ("How many standard deviations?", "", "3 deviations", "3 standard"),
        ("How many times does it bark?", "", "1 times 3 times", "3 bark"),
        ("How long is it?", "cm", "3cm", "3 m"),
        ("A ticket is £1. What do three cost?", "", "£3", "€3"),
    ],
)
def test_a_teachers_question_has_a_unit(prompt, unit, fitting, unfitting):
    question = Number("q", prompt, answer=3, unit=unit)
    assert [question.mark(text).result for text in (fitting, unfitting)] == ["right", "unreadable"]


def test_practice_takes_its_own_unit_and_no_other():
    for lesson in installed_course():
        for number in range(1, len(lesson.practice_kinds) + 1):
            question = problem_for(lesson, 1, number).question
            right = str(question.right_answer)
            assert question.mark(f"{right} is wrong").result == "unreadable"
            if not isinstance(question, Chance) and question.name != "expected_roll":
                assert question.mark(f"{right} {question.wanted.units[0]}").result == "right"


def test_a_count_of_games_in_practice_has_its_thousands_marked_either_way():
    lesson = installed_course().choose("how_many_games")
    place = 1 + [kind.__name__ for kind in lesson.practice_kinds].index("games_for_a_margin")
    questions = [problem_for(lesson, seed, place).question for seed in range(40)]
    assert any(
        question.right_answer > 1000 and question.right_answer % 10 for question in questions
    )
    for question in questions:
        typed = f"{int(question.right_answer):,}"
        assert {question.mark(typed.replace(",", mark)).result for mark in ",. "} == {"right"}


def test_an_answer_that_was_once_read_keeps_its_mark():
    exercise = exercise_for(Number("mine", "How many cards?", answer=36))
    exercise._save(Progress().after(Attempt("36 Karten", "right")))
    exercise.mark_again()
    assert exercise.progress.best == "right"


@pytest.mark.parametrize("text, value", [("7 cards", 7), ("7 Karten", None)])
def test_a_kept_prediction_is_charted_or_left_off(text, value):
    pawlab.start(0, "Mia")
    exercise_for("cards_i_know")._save(Progress().after(Attempt(text, "kept")))
    assert pawlab.compare("?", prediction="cards_i_know", unit="cards").rows[0][1] == value
    assert pawlab.prediction("cards_i_know") == text
    assert exercise_for("cards_i_know").latest_number == value


def test_a_lessons_own_charts_outlive_a_prediction_that_cannot_be_read():
    lesson = pawlab.start(0, "Mia")
    exercise_for("better_memory_wins")._save(Progress().after(Attempt("7 por ciento", "kept")))
    chart = repr(lesson.who_won(pawlab.simulate("capers", ["greedy", "random"], 10, 1)))
    assert "greedy" in chart and "Your prediction" not in chart
