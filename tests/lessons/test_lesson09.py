import random
from fractions import Fraction

import pytest

import pawlab
from pawlab import dig
from pawlab.course.questions import Number, lesson09, of_lesson
from tools.editions import read, worked_lesson
from tools.prose import assert_prose

RIGHT = {question.name: question for question in of_lesson(9) if isinstance(question, Number)}


def from_the_lesson(function):
    names = {"pawlab": pawlab, "dig": dig, "random": random.Random(9), "seed": 9}
    cell = next(c for c in read(worked_lesson(9)).cells if f"def {function}(" in c.source)
    source = cell.source[cell.source.index(f"def {function}(") :].split("\n\n")[0]
    exec(source, names)
    return names[function]


def best_score(game, rex):
    """The most that seat 0 can score, over every way to play out the game against Rex."""
    while not game.is_over and game.player == 1:
        game.play(rex(game.view()))
    if game.is_over:
        return game.scores[0]
    branches = [game.copy() for _ in game.legal_moves]
    for branch, move in zip(branches, game.legal_moves, strict=True):
        branch.play(move)
    return max(best_score(branch, rex) for branch in branches)


def test_the_numbers_in_the_text():
    red, blue = lesson09.chances()["red"], lesson09.chances()["blue"]
    digging, delivering = RIGHT["dig_again_pays"]._right, RIGHT["deliver_pays"]._right
    claims = {
        r"2/3 \times 5 + 1/3 \times 0 = 10/3": (
            red, lesson09.digging_scores("red"), blue, lesson09.digging_scores("blue"), digging,
        ),
        "about 3.3 points": digging,
        "showed 1 pays a sure 4": (lesson09.last_turn().view().worth["purple"], delivering),
        "| 0.1 | 0.1 | 0.2 | 0.2 | 0.4 |": tuple(lesson09.BOWL_CHANCES.values()),
        "always add up to 15": sum(lesson09.last_turn().view().worth.values()),
    }  # fmt: skip
    assert_prose(9, claims)


def test_the_answers():
    assert {name: question._right for name, question in RIGHT.items()} == {
        "red_after_the_refill": 3,
        "bowl_expected_worth": Fraction(37, 10),
        "deliver_pays": 4,
        "last_bone_is_red": Fraction(2, 3),
        "dig_again_pays": Fraction(10, 3),
        "digging_breaks_even": Fraction(4, 5),
    }


def test_the_checks_use_the_position_on_the_board():
    last_turn = from_the_lesson("last_turn")
    games = [last_turn() for _ in range(20)]
    assert {game.peek()[2] for game in games} == {"red bone", "blue bone"}
    for game in games:
        twin = lesson09.last_turn(game.peek()[2].split()[0])
        assert game.peek() == twin.peek()
        assert (game.view().dogs, game.view().hand, game.player) == ((2, 6), ("purple",), 0)
        assert game.view().dogs == twin.view().dogs


def test_the_board_hides_the_same_bone_however_often_its_cell_is_run():
    cell = next(c.source for c in read(worked_lesson(9)).cells if "puzzle =" in c.source)
    names = {"random": random, "seed": 9, "last_turn": from_the_lesson("last_turn")}
    buried = set()
    for _ in range(20):
        exec(cell.partition("puzzle =")[0], names)
        buried.add(names["my_turn"].peek()[2])
    assert len(buried) == 1


@pytest.mark.parametrize("buried", ["red", "blue"])
def test_no_cleverer_turn_beats_the_two_in_the_lesson(buried):
    rex = from_the_lesson("rex")
    scores = {}
    for move in lesson09.last_turn(buried).legal_moves:
        game = lesson09.last_turn(buried)
        game.play(move)
        scores[move.kind] = max(scores.get(move.kind, 0), best_score(game, rex))
    assert scores["dig"] == lesson09.digging_scores(buried)
    assert scores["move"] == lesson09.deliver_pays()


def test_the_worst_bowl_finishes_best():
    cards = [f"{color} {card}" for color in dig.COLORS for card in ["bowl", "bone", "bone"]]
    bot_game = from_the_lesson("bot_game")
    bot_game.__globals__["cards"] = cards
    random.seed(9)
    games = [bot_game() for _ in range(1000)]
    means = {first: sum(game[first] for game in games) / len(games) for first in range(1, 6)}
    assert max(means, key=means.get) == 1
    # The guide's figures, to within about three standard errors.
    assert means[5] == pytest.approx(3.5, abs=0.15)
    assert means[1] == pytest.approx(4.2, abs=0.1)
    assert sum(game[5] == 5 for game in games) / len(games) == pytest.approx(1 / 3, abs=0.05)
