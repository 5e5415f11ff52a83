import random
from fractions import Fraction
from functools import cache
from math import comb, sqrt

import numpy as np
import pytest
from pawlab.course.lessons.how_many_games.questions import could_be_fair

import pawlab
from tests.lessons.catalog import find
from tools.prose import assert_prose

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

LOOKS = [25, 50, 100, 200, 400, 800, 1600]


@cache
def starter(ranks):
    results = pawlab.simulate("capers", ["greedy"] * 2, 100_000, 1, rotate=False, ranks=ranks)
    return results.win_rates[0]


def interval(wins, games):
    return wins / games - 1 / sqrt(games), wins / games + 1 / sqrt(games)


def convicted(looks):
    """The exact chance that a fair game fails the detector at one of these sizes."""
    alive = np.ones(1)
    for games in range(1, looks[-1] + 1):
        alive = np.convolve(alive, [0.5, 0.5])
        if games in looks:
            alive *= (2 * np.arange(games + 1) - games) ** 2 <= 4 * games
    return 1 - alive.sum()


def quick_table(lesson, games):
    table = pawlab.play_capers(people=["Zoe", "Tom"], ranks=3, seed=lesson.seed)
    while games and not table.game.is_over:
        table.game.play(pawlab.Bot("greedy").choose(table.game))
    return table


def test_the_numbers_in_the_text():
    full, half = starter(9), Fraction(1, 2)
    lead = round(full - 0.5, 2)
    claims = {
        "100 games give a margin of 10%": (100, 1 / sqrt(100)),
        "A margin of 1% is 1/100": (Fraction(1, 100),) * 2,
        "interval from 55% to 75%": interval(65, 100),
        "runs from 28% to 92%": interval(6, 10),
        "about 55% of quick games and about 52% of full": (starter(3), full),
        "lead of 2% takes 2,500 games": (full - 0.5, 1 / lead**2),
        "1/2 × 52% + 1/2 × 48% = 50%": (half, full, half, 1 - full, half),
        "share is 60% and the margin is 20%": (15 / 25, 1 / sqrt(25)),
        "runs from 40% to 80%": interval(15, 25),
        "Nearly 1 time in 5": (1, 1 / convicted(LOOKS)),
        "0.2 × 0.8 / 400 = 0.0004": (80 / 400, 320 / 400, 400, 0.2 * 0.8 / 400),
        "square root, 0.02": sqrt(0.2 * 0.8 / 400),
    }
    assert_prose(15, claims, given=["95%", "5%", "0.5"])
    assert 6.5 < 1 / lead**2 / 365 < 7
    assert convicted(LOOKS) < 1 / 5
    assert all(convicted([games]) < 0.05 for games in LOOKS)


def test_the_answers_in_the_guide():
    assert find("games_for_one_point").right_answer == 10_000
    assert find("margin_far_from_half").right_answer == Fraction(4, 100)


@pytest.mark.parametrize("games", [10, 25, 100, 400, 1600])
def test_the_rule_catches_the_truth_about_as_often_as_it_claims(games):
    caught = sum(comb(games, wins) for wins in range(games + 1) if could_be_fair(wins, games))
    assert 0.94 < caught / 2**games < 0.98


@pytest.mark.parametrize(("ranks", "games"), [(9, 2500), (3, 300)])
def test_the_detector_notices_about_half_the_time(ranks, games):
    records = np.random.default_rng(0).binomial(games, starter(ranks), 5000)
    assert 0.35 < np.mean([not could_be_fair(wins, games) for wins in records]) < 0.65


def test_the_judges_trial_convicts_with_every_seed():
    assert starter(9) - 0.5 - 1 / sqrt(40_000) > 5 * 0.5 / sqrt(40_000)


def test_the_judge_does_not_look_at_a_trial_that_is_too_small():
    lesson = pawlab.start(15, "Mia")
    pawlab.ask("games_to_settle", answer="100")
    pawlab.check("could_be_fair", could_be_fair)
    assert "20,000 games the margin is 0.71%" in repr(lesson.verdict(10_400, 20_000))
    assert "51.5% to 52.5%" in repr(lesson.verdict(20_800, 40_000))


def test_comparing_the_wins_with_a_half_is_named():
    verdict = find("could_be_fair").mark(lambda wins, games: abs(wins - 0.5) <= 1 / sqrt(games))
    assert verdict.misconception == "A count is not a share"


def test_the_measured_margin_is_near_the_rule():
    lesson = pawlab.start(15, "Mia")
    random.seed(1)
    chart = lesson.show_margins({400: [lesson.fair_wins(400) / 400 for _ in range(1000)]})
    assert float(chart.rows[0][1].rstrip("%")) == pytest.approx(5, abs=0.6)


def test_the_games_and_codes_of_lesson_8_come_along():
    before = pawlab.start(8, "Mia")
    code = pawlab.share(pawlab.Experiment("starter_won", [True] * 9), "Tom")
    before.pool(before.games(quick_table(before, 1)))._results.paste(code)
    lesson = pawlab.start(15, "Mia")
    games, everyone = lesson.games(quick_table(lesson, 1)), lesson.pool()
    assert [game.is_sample for game in games] == [False, False]
    verdicts = lesson.verdicts(games, everyone)
    assert repr(verdicts).startswith("This appears after")
    pawlab.check("could_be_fair", could_be_fair)
    assert "Your class 9 of 9 66.7% to 100.0% Not fair" in " ".join(repr(verdicts).split())


def test_the_verdicts_say_which_of_my_games_the_class_counts():
    before = pawlab.start(8, "Mia")
    added = pawlab.share(pawlab.Experiment("starter_won", [True, True, False]), "Mia")
    before.pool(before.games(quick_table(before, 1)))._results.add(added)
    lesson = pawlab.start(15, "Mia")
    pawlab.check("could_be_fair", could_be_fair)
    verdicts = lesson.verdicts(lesson.games(quick_table(lesson, 1)), lesson.pool())
    assert "the class counts what you added in Lesson D1: 2 of 3" in repr(verdicts)


def test_a_learner_who_missed_lesson_8_gets_labelled_stand_ins():
    lesson = pawlab.start(15, "Mia")
    pawlab.check("could_be_fair", could_be_fair)
    shown = repr(lesson.verdicts(lesson.games(quick_table(lesson, 0)), lesson.pool()))
    assert "Sample games" in shown
    assert "Simulated class" in shown


@pytest.mark.parametrize("prop", ["games", "fair_wins", "bot_wins", "show_margins"])
@pytest.mark.parametrize("wrong", [..., (40, 0), 0, {25: []}])
def test_a_wrong_argument_is_explained(prop, wrong):
    with pytest.raises(pawlab.OptionError):
        getattr(pawlab.start(15, "Mia"), prop)(wrong)
