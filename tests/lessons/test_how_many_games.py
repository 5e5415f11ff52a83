import random
from fractions import Fraction
from functools import cache
from math import comb, sqrt

import numpy as np
import pytest
from pawlab.course.lessons.how_many_games.questions import could_be_fair

import pawlab
from tests.lessons.catalog import find
from tests.lessons.sitting import sitting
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


def finish_a_game(mia):
    mia.python("if table.game.is_over: table._session.deal_again()")
    mia.python("bot = pawlab.Bot('hard')")
    mia.python("while not table.game.is_over: table.game.play(bot.choose(table.game))")
    return mia.value("table.game.winners == (0,)")


def write_the_detector(mia):
    mia.change("    ...", "    return abs(share - 0.5) <= 1 / sqrt(games)")
    mia.run("def could_be_fair")


def words(text):
    return " ".join(str(text).split())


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
    small, big = (
        pawlab.simulate("capers", ["greedy"] * 2, games, 1, rotate=False)
        for games in (20_000, 40_000)
    )
    assert "20,000 games the margin is 0.71%" in lesson.show_trial(small)
    share = big.win_rates[0]
    told = f"0.5% {share - 0.005:.1%} to {share + 0.005:.1%} Not fair"
    assert told in words(lesson.show_trial(big))


def test_comparing_the_wins_with_a_half_is_named():
    verdict = find("could_be_fair").mark(lambda wins, games: abs(wins - 0.5) <= 1 / sqrt(games))
    assert verdict.misconception == "A count is not a share"


def test_the_measured_margin_is_near_the_rule():
    lesson = pawlab.start(15, "Mia")
    random.seed(1)
    chart = lesson.show_margins(
        {400: [random.getrandbits(400).bit_count() / 400 for _ in range(1000)]}
    )
    assert float(chart.rows[0][1].rstrip("%")) == pytest.approx(5, abs=0.6)


def test_each_witness_gets_a_share_a_margin_and_a_verdict():
    show = pawlab.start("how_many_games", "Mia").show_intervals
    chart = show({"You": [], "Tom": [True] * 6 + [False] * 4, "Edge": [1] * 60 + [0] * 40})
    assert chart.rows == (
        ("Tom", "6 of 10", "31.6%", "28.4% to 91.6%", "Could be fair"),
        ("Edge", "60 of 100", "10.0%", "50.0% to 70.0%", "Could be fair"),
    )
    assert "You: no games yet." in chart.caveats
    assert show({"You": []}) == "Play a game to its end."


def test_the_share_and_margin_follow_the_games_of_both_lessons(tmp_path):
    with sitting("does_going_first_matter", tmp_path) as mia:
        record = [finish_a_game(mia) for _ in range(3)]
        code = pawlab.share(pawlab.Experiment("starter_won", [True] * 9), "Tom")
        mia.python(f"everyone._results.paste({str(code)!r})")
    with sitting("how_many_games", tmp_path) as mia:
        assert "Not fair" not in mia.shown
        assert mia.live("share_so_far").startswith(f"The starter has won {sum(record)} of 3.")
        assert "Could be fair: None\nThis appears after" in mia.live("Games today")
        write_the_detector(mia)
        assert f"You {sum(record)} of 3 57.7%" in words(mia.live("Games today"))
        record.append(finish_a_game(mia))
        assert f"You {sum(record)} of 4 50.0%" in words(mia.live("Games today"))
        assert "Could be fair: True" in mia.live("Games today")
        assert mia.value("share_so_far") == [np.mean(record[:n]) for n in (1, 2, 3, 4)]
        assert "Your class 9 of 9 33.3% 66.7% to 100.0% Not fair" in words(mia.live("witnesses"))

        # Neither the earlier games nor the class's may stand beside those of another deck.
        mia.change("ranks=3", "ranks=2, copies=6")
        mia.run("play_capers")
        shown, exact = mia.live("witnesses"), pawlab.capers.starter_wins("greedy", 2, 6)
        assert "Simulated class" in shown and "You: no games yet." in shown
        assert mia.value("bots_record.mean()") == pytest.approx(exact, abs=0.02)
        assert mia.value("sum(everyone.values) / 300") == pytest.approx(exact, abs=0.12)


def test_a_learner_with_no_games_and_another_table_is_told_to_play(tmp_path):
    with sitting("how_many_games", tmp_path, "ranks=3", "ranks=6, die=[1, 2]") as mia:
        assert mia.live("share_so_far") == "The starter has won 0 of 0.\nPlay a game to its end."
        write_the_detector(mia)
        assert mia.live("Games today") == "Games today: 0\nPlay a game to its end."
        assert "Simulated class" in mia.live("witnesses")


@pytest.mark.parametrize("prop", ["show_margins", "show_intervals", "show_trial"])
@pytest.mark.parametrize("wrong", [..., (40, 0), 0, {25: ["ten"]}])
def test_a_wrong_argument_is_explained(prop, wrong):
    with pytest.raises(pawlab.OptionError):
        getattr(pawlab.start("how_many_games", "Mia"), prop)(wrong)
