from fractions import Fraction
from math import comb

import numpy as np
import pytest
from pawlab.course.lessons.could_it_be_luck.questions import (
    FALSE_ALARM,
    NO_NOTES,
    NOTES,
    club_gap,
)

import pawlab
from tests.classes import played
from tests.lessons.catalog import find
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def class_codes(groups):
    return "\n".join(pawlab.share(played(n), f"L{n}", group=g) for n, g in enumerate(groups))


def write_the_test(mia):
    mia.change("        ...", "        count = count + (one_gap >= real_gap)")
    mia.run("def share_as_big")


def test_the_numbers_in_the_text():
    claims = {
        "in 155,117,520 ways": comb(30, 15),
        "took 9, 13 and 14, both means would be 12, so that dot is at 0": (
            9, 13, 14, np.mean([9, 13, 14]), club_gap((9, 13, 14)),
        ),
        "Of the 20 splits": comb(6, 3),
        "a gap of 4 or more": club_gap(),
        "Its gap was 4 turns": club_gap(),
        "Notes | 8, 9, 13": NOTES,
        "No notes | 11, 14, 17": NO_NOTES,
        "has a 5% chance": FALSE_ALARM,
        "(19/20)": 1 - FALSE_ALARM,
        "only 0.8% of the time": Fraction(40, 5000),
    }  # fmt: skip
    assert_prose(17, claims)
    assert find("club_by_luck").right_answer == Fraction(2, 20)


@pytest.mark.parametrize(("half", "low", "high"), [(4, 0.2, 0.4), (15, 0.8, 1)])
def test_small_classes_miss_what_large_ones_find(half, low, high):
    bots = "greedy", pawlab.Bot("greedy", pawlab.memory.Fading(0.85))
    turns = [pawlab.simulate("capers", [bot], 20_000, 1).turns for bot in bots]
    rng, noticed = np.random.default_rng(0), []
    for _ in range(500):
        pile = np.concatenate([rng.choice(group, half) for group in turns])
        shuffles = rng.permuted(np.tile(pile, (200, 1)), axis=1)
        noticed.append(np.mean(shuffles[:, half:].sum(axis=1) >= pile[half:].sum()) <= 0.05)
    assert low < np.mean(noticed) < high


def test_the_game_and_codes_of_the_experiment_get_their_own_verdict(tmp_path):
    with sitting("do_notes_help", tmp_path) as mia:
        mia.python("bot = pawlab.Bot('hard')")
        mia.python("while not table.game.is_over: table.game.play(bot.choose(table.game))")
        mia.python(f"everyone._results.paste({class_codes(['notes', 'no notes', 'no notes'])!r})")
        turns = mia.value("table.game.turns")
    first, *others = everyones = [played(n).turns for n in range(3)]
    with sitting("could_it_be_luck", tmp_path) as mia:
        assert f"You took {turns} turns." in mia.shown
        as_quick = sum(one <= turns for one in everyones)
        assert mia.live("counted") == f"Your class: counted {as_quick} of 3 players."
        assert mia.value("real_gap") == np.mean(others) - first
        write_the_test(mia)
        assert mia.live("p_value").startswith("Chart: Your class")
        assert "not significant" in mia.live("p_value")
        exact = np.mean([one <= first for one in everyones])
        assert mia.value("p_value") == pytest.approx(exact, abs=0.04)


def test_the_sampler_and_the_verdict_follow_pasted_codes(tmp_path):
    with sitting("could_it_be_luck", tmp_path) as mia:
        assert "borrow a sample game" in mia.shown and "10.0%" not in mia.shown
        assert mia.live("p_value").startswith("This appears after “Exercise 1")
        write_the_test(mia)
        assert mia.live("p_value").startswith("Chart: Simulated class")
        assert mia.live("one_shuffle").startswith("Simulated class")
        mia.python(f"everyone._results.paste({class_codes(['notes', 'no notes'])!r})")
        gap = played(1).turns - played(0).turns
        assert mia.live("p_value").startswith("Chart: Your class")
        assert mia.live("one_shuffle").startswith("Your class")
        assert set(mia.value("gaps")) == {gap, -gap} and gap
        mia.change(">= real_gap)", "> 99)")
        mia.run("def share_as_big")
        assert mia.live("p_value").startswith("The verdict needs")


def test_the_experiments_results_keep_coming_whatever_is_typed_here():
    codes = class_codes(["notes", "no notes", "no notes"]).split()
    pawlab.start("do_notes_help", "Mia")
    before = pawlab.class_pool(played(7), group="notes")._results
    before.paste(codes[0])
    pawlab.start("could_it_be_luck", "Mia")
    everyone = pawlab.class_pool(lesson="do_notes_help")
    everyone._results.paste(f"\n{codes[0]}")
    before.paste("\n".join([*codes, codes[0][:-3]]))
    assert len(everyone) == 3 and "You have not added a result" in repr(everyone)
    [problem] = everyone._results.problems()
    assert repr(problem).startswith("Line 4 of Lesson D3's box")
    before.add(pawlab.share(played(7), "Mia", group="notes"))
    assert (len(everyone), everyone.added.turns) == (4, played(7).turns)


def test_the_clubs_dots_wait_for_the_prediction():
    splits = pawlab.start("could_it_be_luck", "Mia").show_splits()
    assert repr(splits).startswith("This appears after")
    pawlab.ask("club_luck_guess", answer="1%")
    assert repr(splits).startswith("Chart")


@pytest.mark.parametrize("place", [1, 2, 3])
@pytest.mark.parametrize("wrong", [..., "ten", []])
def test_a_wrong_argument_is_explained(place, wrong):
    given = [0.5, [0, 2], 1, pawlab.pool(class_codes(["notes", "no notes"]))]
    given[place] = wrong
    with pytest.raises(pawlab.OptionError):
        pawlab.start("could_it_be_luck", "Mia").show_p_value(*given)
