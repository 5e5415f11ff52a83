import numpy as np
import pytest

from pawlab.games.contests.evidence import interval, steps, student_quantile, told_apart


@pytest.mark.parametrize(
    ("freedom", "doubt", "t"),
    [(1, 0.05, 12.706), (2, 0.05, 4.303), (9, 0.001, 4.781), (100, 0.05, 1.984)],
)
def test_students_t_is_that_of_the_tables(freedom, doubt, t):
    assert student_quantile(freedom, doubt) == pytest.approx(t, abs=1e-3)


def equal_entries(rng, entries, deals, differing):
    """On most deals two entries play alike and split the games. Each has its lucky deals."""
    form = rng.normal(size=(entries, 1, deals)) * (rng.random((entries, 1, deals)) < differing)
    lead = form - form.transpose(1, 0, 2)
    return (np.sign(lead).sum(axis=1) / (entries - 1) + 1) / 2


@pytest.mark.parametrize(("entries", "deals"), [(2, 10), (2, 100), (8, 30), (30, 100)])
@pytest.mark.parametrize("differing", [1, 0.1])
def test_equal_entries_are_seldom_told_apart_and_their_intervals_hold_half(
    entries, deals, differing
):
    rng, (step, gap_step) = np.random.default_rng(1), steps(entries, False)
    runs = [equal_entries(rng, entries, deals, differing) for _ in range(3000 // entries)]
    assert np.mean([told_apart(run, gap_step).any() for run in runs]) < 0.075
    spans = [interval(row, step, 0, 1) for run in runs for row in run]
    assert np.mean([low <= 0.5 <= high for low, high in spans]) > 0.925


def test_winning_every_game_is_clear_but_not_certain():
    step, gap_step = steps(2, False)
    assert interval(np.ones(10), step, 0, 1) == pytest.approx((0.722, 1), abs=1e-3)  # Wilson's.
    assert told_apart(np.array([[1.0] * 10, [0.0] * 10]), gap_step)[0, 1]
    assert not told_apart(np.array([[1.0] * 2, [0.0] * 2]), gap_step).any()
