"""What is said of the games is true, and is worked out once."""

import csv
import random
from functools import cache
from pathlib import Path
from statistics import fmean, stdev

import pytest

import pawlab
from pawlab.games.capers.review.memory_size import estimate_from, evidence_in, surprises
from pawlab.games.capers.review.without_waiting import finds, is_quick_to_review
from pawlab.games.engine.review import seen_by
from pawlab.memory import Fading, Recent
from pawlab.widgets.progress.trend import trend_of
from tests.widgets.progress.learners import play_freely, remembering

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def simulated(memory, games, **options):
    bots = [pawlab.Bot("greedy", memory), "easy"]
    results = pawlab.simulate("capers", bots, games, seed=1, rotate=False, **options)
    return list(map(results.game, range(games)))


@cache
def evidence_of(memory):
    return [evidence_in(seen_by(game, 0)) for game in simulated(memory, 100)]


def told_better(memories, looks):
    """The share of learners, with these memories game by game, who are ever told so."""
    luck = random.Random(1)
    learners = [[luck.choice(evidence_of(it)) for it in memories] for _ in range(150)]
    return fmean(any(trend_of(surprises(it[:n])) == "better" for n in looks) for it in learners)


@pytest.mark.parametrize("memory", [Recent(3), Fading(0.8)])
def test_one_who_stays_the_same_is_seldom_told_otherwise_however_often_they_look(memory):
    assert told_better([memory] * 24, range(1, 25)) <= 0.07


def test_one_who_improves_is_told_so_and_one_who_slips_is_not():
    memories = [Recent(3)] * 15 + [Recent(8)] * 15
    assert told_better(memories, [30]) > 0.8
    assert told_better(memories[::-1], [30]) == 0


def test_a_few_games_or_equal_ones_show_no_trend():
    figures = range(7), range(8), range(8, 0, -1), [1] * 9
    assert list(map(trend_of, figures)) == ["too few", "better", "worse", "unclear"]


def test_kept_evidence_gives_the_same_estimate():
    for count in (1, 5):
        ours = estimate_from(evidence_of(Recent(3))[:count], "Mia")
        theirs = pawlab.estimate_memory(simulated(Recent(3), count))
        assert (ours.cards, ours.low, ours.high) == (theirs.cards, theirs.low, theirs.high)


@pytest.mark.parametrize("rules", [{"ranks": 5}, {"copies": [6, 2, 4], "jokers": 2}])
def test_lucky_finds_average_nothing(rules):
    each = (finds(seen_by(game, 0)) for game in simulated(Recent(3), 300, **rules))
    luck = [found - expected for found, expected in each]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5 < 0.25


@pytest.mark.parametrize("rules", [{"jokers": 2}, {"lucky_dog": False}, {"copies": [6, 5] * 4}])
def test_the_estimate_holds_under_house_rules(rules):
    memory = pawlab.estimate_memory(simulated(Recent(4), 20, **rules))
    assert 3 <= memory.low <= 4 <= memory.high <= 5


def test_no_long_solve_starts_unasked_but_the_standard_solo_games():
    def is_quick(players, **rules):
        return is_quick_to_review(pawlab.new_game("capers", **rules).options, players)

    assert is_quick(1) and is_quick(1, ranks=5, jokers=1) and is_quick(2, ranks=3)
    assert not any(
        [is_quick(1, die=[1, 6]), is_quick(1, lucky_dog=False), is_quick(2), is_quick(3)]
    )


def test_the_habit_is_a_moment_of_the_review_and_the_opponent_has_their_memory():
    games = [play_freely(remembering(2), seed=seed, ranks=6) for seed in range(8)]
    progress = pawlab.progress()
    habit, missed = progress.habit, []
    for game in games:
        missed += [(game.seed, it) for it in pawlab.review(game).moments if it.kind == "missed"]
    assert habit.title.startswith("Remember") and habit.times == len(missed)
    assert (habit.game.seed, habit.index) in [(seed, it.index) for seed, it in missed]
    view = habit.game.after(habit.index).view()
    assert {view.remembered[move.target] for move in habit.better} == {view.needed}
    assert progress.opponent == remembering(2)


def test_faultless_play_has_no_habit_to_mend():
    play_freely(pawlab.Bot("optimal"), ranks=4)
    assert pawlab.progress().habit is None
    assert "found no slip" in repr(pawlab.progress())


def test_a_game_is_reviewed_once_and_a_spoilt_cache_changes_nothing(autosaves, monkeypatch):
    for _ in range(3):
        play_freely(remembering(2), ranks=5)
    first = repr(pawlab.progress())
    with monkeypatch.context() as patch:
        patch.delattr("pawlab.widgets.progress.measures.seen_by")
        assert repr(pawlab.progress()) == first
    [kept] = autosaves.glob("*.cache")
    for spoilt in (kept.read_text().replace('"hits": ', '"hits": 1'), "[]", "{"):
        kept.write_text(spoilt)
        assert repr(pawlab.progress()) == first


def test_rows_as_a_frame_and_a_file():
    game = play_freely(remembering(2), bots=[pawlab.Bot("easy", name="=1+1")], ranks=5)
    play_freely(remembering(2), deal=[1, 2, 3, 3, 2, 1, 1, 2, 3], seed=1)
    progress = pawlab.progress()
    assert progress.to_frame()["score"].dropna().tolist() == [game.scores[0]]
    rows = csv.DictReader(Path(progress.to_csv("mine.csv")).read_text("utf-8-sig").splitlines())
    assert sorted(row["opponents"] for row in rows) == ["", "'=1+1"]
    with pytest.raises(pawlab.OptionError, match="'memory' or 'luck'"):
        progress.plot("lead")
