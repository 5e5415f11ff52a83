from fractions import Fraction

import pytest
from pawlab.course.lessons.dig_or_deliver import questions as lesson09

import pawlab
from pawlab.questions import Number
from pawlab.support.errors import OptionError
from tests.lessons.catalog import of_lesson
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

RIGHT = {question.name: question for question in of_lesson(9) if isinstance(question, Number)}


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(9, "Mia", save=False)


def best_score(game):
    """The most that seat 0 can score, over every way to play out the game against Rex."""
    while not game.is_over and game.player == 1:
        lesson09.played(game, ["move 4", "move 2", "dig"])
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


def test_two_shuffles_in_three_bury_a_red_bone_and_each_always_the_same(lesson):
    buried = [lesson.final_turn(shuffle).peek()[2] for shuffle in range(600)]
    assert 340 < buried.count("red bone") < 460
    assert [lesson.final_turn(shuffle).peek()[2] for shuffle in range(20)] == buried[:20]
    with pytest.raises(OptionError):
        lesson.final_turn("one")


def test_the_pictures_wait_for_their_cards(lesson):
    chart = lesson.tipping_point()
    assert "This appears after" in repr(chart)
    assert "This appears after" in repr(lesson.dig_tree())
    pawlab.ask("points_for_digging", answer="4")
    assert "Blue bone" in repr(lesson.dig_tree())
    assert "2/3" not in repr(lesson.dig_tree())
    for name, question in RIGHT.items():
        pawlab.ask(name, answer=str(question.right_answer))
    assert "break even" in repr(chart)


def test_the_cells_follow_a_learners_turn(tmp_path):
    def play(table, *moves):
        mia.python(f"for move in {moves}: {table}.game.play(move)")

    def live(text):
        imagined()  # Reading its names waits for the slow cell, which polling would keep stopping.
        return mia.live(text)

    def imagined():
        mia.python("here")
        return mia.value("[digging, delivering]")

    with sitting("dig_or_deliver", tmp_path) as mia:
        assert "Imagined from here" not in mia.shown and "mean of" not in mia.shown
        assert "Purple is worth 1" in live("my_dig")
        play("table", "move 4", "move 6", "drop", "move 4", "move 2", "dig")
        assert "Your score: 4" in live("my_dig")
        assert mia.value("list(mine)") == []
        mia.python("for move in range(6): table.game.undo()")
        is_red = mia.value("table.game.peek()[2]") == "red bone"
        play("table", "dig", "move 1", "drop" if is_red else "end")
        assert f"Your score: {5 * is_red}" in live("my_dig")
        assert mia.value("[mine.name, *mine]") == ["last_dig", 5 * is_red]

        mia.python("pawlab.ask('dig_or_deliver', answer='dig')")
        for name, answer in [
            ("points_for_digging", 4),
            ("deliver_pays", 4),
            ("dig_again_pays", "10/3"),
        ]:
            mia.python(f"pawlab.ask({name!r}, answer='{answer}')")
        assert "Your data (one result)" in live("compare")
        assert mia.value("sum(scores) / 1000") == pytest.approx(10 / 3, abs=0.4)
        assert "Imagined from here" in live("rematch")
        assert imagined() == [pytest.approx(10 / 3, abs=1.2), 4]
        play("rematch", "dig")
        assert imagined() == [5 * (mia.value("rematch.game.view().hand[-1]") == "red"), 0]
        mia.python("rematch.game.undo()")
        assert imagined() == [pytest.approx(10 / 3, abs=1.2), 4]
        for move in ["move 5", "move 6", "drop", "move 4", "move 2", "dig"]:
            play("rematch", move)
            assert imagined() == [4, 4]
