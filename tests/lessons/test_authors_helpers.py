"""What a lesson's own files share."""

import pytest

import pawlab
from pawlab.course.folders import LessonFolder
from pawlab.props import flipped, played
from pawlab.questions import Chance, Misconception, Mistake

ADDING = Misconception("chances_add", "Chances add")


def test_a_misconception_makes_its_own_mistakes():
    assert ADDING("2/6", "Look again.") == Mistake(ADDING, "2/6", "Look again.")
    question = Chance("six", "A six?", answer="1/6", mistakes=ADDING.each(["2/6", 0.5], "No."))
    ids = [question.mark(given).misconception_id for given in ("1/3", "50%", "0.9")]
    assert ids == ["chances_add", "chances_add", None]


def test_one_text_is_not_taken_for_several_answers():
    with pytest.raises(pawlab.OptionError, match="answers must be a list"):
        ADDING.each("2/6", "No.")


def test_flipped_rolls_only_when_a_roll_is_due():
    game = pawlab.new_game("capers", 1, deal=[2, 3, 1, 1, 2, 3], rolls=[2, 1])
    by_hand = played(game.copy(), ["roll", "flip 0", "flip 1", "roll", "flip 2"])
    assert flipped(game, [0, 1, 2]).history == by_hand.history


def test_questions_have_the_learners_numbers_although_practice_imported_them(tmp_path):
    (tmp_path / "worked.ipynb").write_text("{}")
    (tmp_path / "practice.py").write_text("from . import questions")
    (tmp_path / "questions.py").write_text(
        "import random\nfrom pawlab.questions import Number\n"
        "QUESTIONS = [Number('n', 'Which?', answer=random.randrange(10**9))]"
    )
    plain, practiced = LessonFolder(tmp_path, "mine"), LessonFolder(tmp_path, "mine")
    assert practiced.practice_kinds == ()
    assert practiced.questions(7)["n"].answer == plain.questions(7)["n"].answer
