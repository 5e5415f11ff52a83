from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, sqrt

import numpy as np
import pytest

import pawlab
from pawlab.course.questions import find
from pawlab.course.questions.lesson08 import could_be_fair
from tools.editions import read, worked_lesson
from tools.prose import assert_prose

WINS = [sum(games) for games in product([0, 1], repeat=10)]


@cache
def starter(ranks):
    results = pawlab.simulate("capers", ["greedy"] * 2, 100_000, 1, rotate=False, ranks=ranks)
    return results.win_rates[0]


def interval(wins, games):
    return wins / games - 1 / sqrt(games), wins / games + 1 / sqrt(games)


def test_the_numbers_in_the_text():
    ahead, full, half = sum(wins >= 6 for wins in WINS), starter(9), Fraction(1, 2)
    lead = round(full - 0.5, 2)
    claims = {
        "Of the 1,024 lists": len(WINS),
        "210 + 120 + 45 + 10 + 1 = 386": (*map(WINS.count, range(6, 11)), ahead),
        "starter 38% of the time": ahead / len(WINS),
        "Only 25% of fair": WINS.count(5) / len(WINS),
        "100 games give a margin of 10%": (100, 1 / sqrt(100)),
        "a share from 40% to 60%": interval(50, 100),
        "A margin of 1% is 1/100": (Fraction(1, 100),) * 2,
        "interval from 55% to 75%": interval(65, 100),
        "runs from 28% to 92%": interval(6, 10),
        "about 55% of quick games and about 52% of full": (starter(3), full),
        "lead of 2% takes 2,500 games": (full - 0.5, 1 / lead**2),
        "1/2 × 52% + 1/2 × 48% = 50%": (half, full, half, 1 - full, half),
        "share is 60% and the margin is 20%": (15 / 25, 1 / sqrt(25)),
        "runs from 40% to 80%": interval(15, 25),
    }
    assert_prose(8, claims, given=["95%", "0.5", "0.55", "0.45"])
    assert 6.5 < 1 / lead**2 / 365 < 7


def test_the_answers_in_the_guide():
    assert find("six_or_more_wins")._right == Fraction(386, 1024)
    assert find("games_for_one_point")._right == 10_000
    assert float(find("favorite_fails_to_lead")._right) == pytest.approx(0.496, abs=0.0005)


@pytest.mark.parametrize("games", [10, 25, 100, 400, 1600])
def test_the_rule_catches_the_truth_about_as_often_as_it_claims(games):
    caught = sum(comb(games, wins) for wins in range(games + 1) if could_be_fair(wins, games))
    assert 0.94 < caught / 2**games < 0.98


@pytest.mark.parametrize(("ranks", "games"), [(9, 2500), (3, 300)])
def test_the_detector_notices_about_half_the_time(ranks, games):
    records = np.random.default_rng(0).binomial(games, starter(ranks), 5000)
    assert 0.35 < np.mean([not could_be_fair(wins, games) for wins in records]) < 0.65


def test_a_learners_own_games_and_their_class_replace_the_samples(capsys):
    cells = [c.source for c in read(worked_lesson(8)).cells if c.cell_type == "code"]
    results = pawlab.simulate("capers", ["greedy"] * 2, 7, 1, ranks=3)
    games = [results.game(n) for n in range(7)]
    names = {"table": type("Table", (), {"finished_games": games})}
    code = pawlab.share(pawlab.Experiment("starter_won", [True] * 9), "Mia")
    wanted = ("def bot_games", "def could_be_fair", "codes =", "def report")
    for cell in [cells[0], *(cell for cell in cells if any(text in cell for text in wanted))]:
        exec(cell.replace('codes = r"""', f'codes = r"""{code}'), names)
    printed = capsys.readouterr().out
    assert f"Your games: {sum(game.winners == (game.first,) for game in games)} of 7" in printed
    assert "Your class: 9 of 9 is 100.0%, give or take 33.3%. NOT FAIR!" in printed
