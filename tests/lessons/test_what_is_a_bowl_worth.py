from fractions import Fraction
from statistics import fmean

import pytest
from pawlab.course.lessons.what_is_a_bowl_worth import questions as lesson16

import pawlab
from pawlab.questions import Number
from tests.lessons.catalog import find, of_lesson
from tests.lessons.sitting import sitting
from tools import editions
from tools.prose import assert_prose

NAME = "what_is_a_bowl_worth"


def finishes(seed):
    game = pawlab.new_game("dig", seed=seed, deck=lesson16.SHORT_YARD)
    first, last = game.view().worth, game.play_out("fetch").view().worth
    return {first[color]: last[color] for color in first}


def test_the_numbers_in_the_text():
    games = list(map(finishes, range(3000)))
    means = {first: fmean(game[first] for game in games) for first in range(1, 6)}
    assert find("top_bowl_at_the_end").outcome.value == pytest.approx(means[5], abs=0.1)
    assert find("bowl_to_back").outcome.value == f"{max(means, key=means.get)} point"
    claims = {
        "| 0.1 | 0.1 | 0.2 | 0.2 | 0.4 |": tuple(lesson16.BOWL_CHANCES.values()),
        "always add up to 15": sum(games[0].values()),
        "averaged about 3.5": means[5],
        "expect about 7 points": 2 * means[5],
    }
    assert_prose(16, claims)
    # With 400 games, this lead is more than six standard errors.
    assert means[1] - max(means[first] for first in (2, 3, 4, 5)) > 0.6


def test_the_answers():
    assert {q.name: q.right_answer for q in of_lesson(16) if isinstance(q, Number)} == {
        "loaded_dog": 6,
        "red_after_the_refill": 3,
        "purple_takes_the_lead": Fraction(2, 5),
        "bowl_expected_worth": Fraction(37, 10),
    }


@pytest.mark.parametrize(
    "function, named",
    [
        (lambda start, end, color: start[color] - end[color], "A change is subtracted backward"),
        (lambda start, end, color: end[color], "The result stands for the change"),
        (lambda start, end, color: start[color] - start[color], "Today's worth is final"),
        (lambda start, end, color: end["red"] - start[color], "One key stands for all"),
        (lambda start, end, color: abs(end[color] - start[color]), "A fall counts as a gain"),
        (lambda start, end, color: end["color"] - start[color], None),
    ],
)
def test_a_near_miss(function, named):
    verdict = find("points_gained").mark(function)
    assert verdict.result in ("wrong", "error")
    assert verdict.misconception == named


def test_the_cells_follow_a_learners_game(tmp_path):
    with sitting(
        NAME, tmp_path, "pawlab.play_dig(bots=[bot]", "tiny = pawlab.play_dig(bots=[bot]"
    ) as mia:
        assert "Starts at" not in mia.shown and "mean of" not in mia.shown
        assert "Ellipsis" not in mia.shown

        # The practice yard shows every rule.
        mia.python("for move in ['move 2', 'dig', 'move 3']: tiny.game.play(move)")
        assert mia.value("tiny.game.view().bowls['purple']") == 2
        mia.python("while tiny.game.player: tiny.game.play(sleepy(tiny.game.view()))")
        mia.python("tiny.game.play('drop')")
        assert mia.value("tiny.game.scores[0]") == 4
        mia.python("for move in ['move 1', 'dig']: tiny.game.play(move)")
        assert mia.value("[tiny.game.is_over, tiny.game.scores[0]]") == [True, 3]

        start = mia.value("table.game.view().worth")
        top = max(start, key=start.get)
        assert f"{top} was 5 and is now 5" in mia.live("my_finish")
        assert "Painted 10 bones with 3." in mia.live("my_finish")
        mia.python("table.game.play_out('fetch')")
        end = mia.value("table.game.view().worth")
        for color in start:
            assert f"{color} was {start[color]} and is now {end[color]}" in mia.live("my_finish")
        assert mia.value("[mine.name, *mine]") == ["top_bowl", end[top]]

        mia.python("pawlab.ask('top_bowl_at_the_end', answer='4')")
        mia.python("pawlab.ask('bowl_to_back', answer='1 point')")
        assert "Your data (one result)" in mia.live("compare")
        assert "Starts at 1" in mia.live("averages")
        mia.python("table.game.undo()")
        assert "Your data (not yet)" in mia.live("compare")


def test_the_painter_on_show_is_the_expected_worth():
    cells = editions.read(editions.learners_lesson(NAME)).cells
    names = {}
    exec(
        next(c.source for c in cells if "def bone_worth" in c.source).partition("full =")[0], names
    )
    game, bot, swaps = pawlab.new_game("dig", seed=1), pawlab.Bot("random"), 0
    while not game.is_over:
        view = game.view()
        swaps += view.must_swap
        for spot in view.bones:
            exact = pawlab.dig.expected_worth(view, spot)
            assert names["bone_worth"](view, spot) == pytest.approx(exact)
        game.play(bot.choose(game))
    assert swaps


def test_the_bots_play_the_tables_own_cards(tmp_path):
    yard = 'deal=["red bone", "red bowl", "blue bone", "blue bowl"]'
    with sitting(NAME, tmp_path, "deal=lesson.short_yard()", yard) as mia:
        assert mia.value("[len(finishes[worth]) for worth in finishes]") == [400, 400, 0, 0, 0]
        assert mia.value("sorted({*finishes[5], *everyone.values})") == [4, 5]
