import random
from fractions import Fraction

import pytest
from pawlab.course.lessons.dig_or_deliver import questions as lesson09
from pawlab.course.lessons.dig_or_deliver.props import rex

import pawlab
from pawlab.questions import Number
from pawlab.support.errors import OptionError
from tests.lessons.catalog import of_lesson
from tools.prose import assert_prose

RIGHT = {question.name: question for question in of_lesson(9) if isinstance(question, Number)}


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(9, "Mia", save=False)


def best_score(game):
    """The most that seat 0 can score, over every way to play out the game against Rex."""
    while not game.is_over and game.player == 1:
        game.play(rex(game.view()))
    if game.is_over:
        return game.scores[0]
    branches = [game.copy() for _ in game.legal_moves]
    for branch, move in zip(branches, game.legal_moves, strict=True):
        branch.play(move)
    return max(best_score(branch) for branch in branches)


def test_the_numbers_in_the_text():
    red, blue = lesson09.chances()["red"], lesson09.chances()["blue"]
    digging, delivering = RIGHT["dig_again_pays"].right_answer, RIGHT["deliver_pays"].right_answer
    claims = {
        r"2/3 \times 5 + 1/3 \times 0 = 10/3": (
            red, lesson09.digging_scores("red"), blue, lesson09.digging_scores("blue"), digging,
        ),
        "about 3.3 points": digging,
        "showed 1 pays a sure 4": (lesson09.last_turn().view().worth["purple"], delivering),
    }  # fmt: skip
    assert_prose(9, claims)


def test_the_answers():
    assert {name: question.right_answer for name, question in RIGHT.items()} == {
        "deliver_pays": 4,
        "last_bone_is_red": Fraction(2, 3),
        "dig_again_pays": Fraction(10, 3),
        "digging_breaks_even": Fraction(4, 5),
        "digging_after_a_peek": Fraction(5, 2),
    }


@pytest.mark.parametrize("buried", ["red", "blue"])
def test_no_cleverer_turn_beats_the_two_in_the_lesson(buried):
    scores = {}
    for move in lesson09.last_turn(buried).legal_moves:
        game = lesson09.last_turn(buried)
        game.play(move)
        scores[move.kind] = max(scores.get(move.kind, 0), best_score(game))
    assert scores["dig"] == lesson09.digging_scores(buried)
    assert scores["move"] == lesson09.deliver_pays()


def test_two_shuffles_in_three_bury_a_red_bone(lesson):
    random.seed(9)
    assert 350 < [lesson.last_turn().peek()[2] for _ in range(600)].count("red bone") < 450


def test_the_board_hides_the_same_bone_however_often_its_cell_is_run(lesson):
    assert len({lesson.board(1).game.peek()[2] for _ in range(10)}) == 1


def test_only_a_finished_dig_is_the_learners_own(lesson):
    assert lesson.my_dig(lesson.last_turn()).is_sample
    assert lesson.my_dig(pawlab.new_game("dig")).is_sample
    delivered = lesson.last_turn()
    for move in ["move 4", "move 6", "drop", "move 4", "move 2", "dig"]:
        delivered.play(move)
    assert lesson.my_dig(delivered).is_sample
    assert not lesson.my_dig(lesson09.after_digging(lesson.last_turn())).is_sample


def test_nothing_shows_an_answer_before_its_card(lesson):
    game = lesson.my_dig(lesson.last_turn())
    charts = [lesson.compare(game, lesson.pool(game), [5, 0]), lesson.tipping_point()]
    assert all("This appears after" in repr(chart) for chart in charts)
    assert "This appears after" in repr(lesson.dig_tree())
    pawlab.ask("points_for_digging", answer="4")
    assert "Blue bone" in repr(lesson.dig_tree())
    assert "2/3" not in repr(lesson.dig_tree())
    for name, question in RIGHT.items():
        pawlab.ask(name, answer=str(question.right_answer))
    assert "Sample data" in repr(charts[0])
    assert "break even" in repr(charts[1])


def test_wrong_arguments_are_refused(lesson):
    for call in (
        lambda: lesson.board("one"),
        lambda: lesson.my_dig(3),
        lambda: lesson.pool(lesson.last_turn()),
    ):
        with pytest.raises(OptionError):
            call()
