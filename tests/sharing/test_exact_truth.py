"""A prediction's truth as the exact bar of a comparison."""

import pytest

import pawlab
from pawlab.questions import Prediction, Truth

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


@pytest.mark.parametrize(
    "truth, drawn", [(Truth(9), 9), (Truth(9, "Many games.", "Simulated"), None)]
)
def test_only_an_exact_truth_is_drawn_and_only_after_the_guess(truth, drawn):
    pawlab.start("start_here", "Mia", save=False)
    guess = Prediction("turns", "How many turns?", unit="turns", truth=truth)
    pawlab.ask(guess)
    chart = pawlab.compare("Turns", exact=guess, unit="turns")
    assert list(chart.rows) == [("Exact (not yet)", None)]
    pawlab.predict(guess, 4)
    chart = pawlab.compare("Turns", exact=guess, unit="turns")
    assert (chart.rows[0][1], chart.caveats) == (drawn, [])


def test_a_prediction_with_no_truth_is_refused():
    with pytest.raises(pawlab.OptionError, match="no number to draw"):
        pawlab.compare("Turns", exact=Prediction("turns", "How many?", unit="turns"))


def test_a_card_that_two_bars_wait_for_is_named_once(as_a_new_notebook):
    pawlab.start("am_i_due", "Mia")
    after = ["i_need", "bad_day_wait"]
    chart = pawlab.compare("Waits", prediction="i_need", simulated=[3], unit="flips", after=after)
    assert repr(chart).count("“Predict: Your wait”") == 1
