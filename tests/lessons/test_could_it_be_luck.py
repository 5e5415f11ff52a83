import random
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from pawlab.course.lessons.could_it_be_luck.questions import (
    FALSE_ALARM,
    NO_NOTES,
    NOTES,
    club_gap,
    share_as_big,
)

import pawlab
from tests.classes import played
from tests.lessons.catalog import find
from tests.notebook.cells.cells import run_cell
from tools.editions import read, worked_lesson
from tools.prose import assert_prose

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def run(lesson, *starts):
    """What the lesson's cells that hold these texts make."""
    names = {"lesson": lesson, "pawlab": pawlab, "random": random, "diagrams": pawlab.diagrams}
    for cell in read(worked_lesson(17)).cells:
        if cell.cell_type == "code" and cell.source.startswith(starts):
            run_cell(cell.source, names)
    return names


def to_the_verdict(lesson):
    return run(lesson, "everyone", "def ", "my_turns", "gaps")


def class_codes(groups):
    return "\n".join(pawlab.share(played(n), f"L{n}", group=g) for n, g in enumerate(groups))


def verdict(names):
    return repr(names["lesson"].verdict(names["p_value"], names["gaps"], names["real_gap"]))


def test_the_numbers_in_the_text():
    claims = {
        "in 155,117,520 ways": comb(30, 15),
        "took 9, 13 and 14 turns, both means would be 12, so that draw gets a dot at 0": (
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
    lesson, rng, noticed = pawlab.start(17, "Mia"), np.random.default_rng(0), []
    random.seed(0)
    for _ in range(500):
        pile = np.concatenate(lesson.bot_class(half))
        shuffles = rng.permuted(np.tile(pile, (200, 1)), axis=1)
        noticed.append(np.mean(shuffles[:, half:].sum(axis=1) >= pile[half:].sum()) <= 0.05)
    assert low < np.mean(noticed) < high


def test_the_game_and_codes_of_lesson_11_get_their_own_verdict():
    before = pawlab.start(11, "Mia")
    table = pawlab.play_capers(bots=[], seed=before.seed)
    while not table.game.is_over:
        table.game.play(pawlab.Bot("greedy").choose(table.game))
    before.pool(table.game)._results.paste(class_codes(["notes", "no notes", "no notes"]))
    random.seed(0)
    names = to_the_verdict(pawlab.start(17, "Mia"))
    first, *others = (played(n).turns for n in range(3))
    assert names["my_turns"] == table.game.turns
    assert names["real_gap"] == np.mean(others) - first
    exact = np.mean([turns <= first for turns in (first, *others)])
    assert names["p_value"] == pytest.approx(exact, abs=0.04)
    assert verdict(names).startswith("Chart: Your class")
    assert "not significant" in verdict(names)


def test_lesson_11s_results_keep_coming_whatever_is_typed_here():
    codes = class_codes(["notes", "no notes", "no notes"]).split()
    before = pawlab.start(11, "Mia").pool(played(7))._results
    before.paste(codes[0])
    lesson = pawlab.start(17, "Mia")
    everyone = lesson.pool()
    everyone._results.paste(f"\n{codes[0]}")
    before.paste("\n".join([*codes, codes[0][:-3]]))
    assert len(everyone) == 3 and "You have not added a result" in repr(everyone)
    [problem] = everyone._results.problems()
    assert problem.startswith("Line 4 of Lesson D3's box")
    before.add(pawlab.share(played(7), "Mia", group="notes"))
    assert (len(everyone), lesson.my_turns()) == (4, played(7).turns)


def test_a_learner_who_missed_lesson_11_can_paste_the_codes_and_gets_no_stale_verdict():
    names = to_the_verdict(pawlab.start(17, "Mia"))
    assert verdict(names).startswith("Chart: Simulated class")
    names["everyone"]._results.paste(class_codes(["notes", "no notes"]))
    assert verdict(names).startswith("That is not the gap")
    assert verdict(to_the_verdict(names["lesson"])).startswith("Chart: Your class")


def test_an_unfinished_function_gets_no_verdict():
    lesson = pawlab.start(17, "Mia")
    real_gap = run(lesson, "everyone", "def gap")["real_gap"]
    assert "Finish Exercise 1" in repr(lesson.verdict(0, [0, 1], real_gap))
    pawlab.check("share_as_big", share_as_big)
    assert "Finish Exercise 1" in repr(lesson.verdict(0, [0, 99], real_gap))


def test_the_clubs_charts_wait_for_their_cards():
    lesson = pawlab.start(17, "Mia")
    splits, chart = lesson.show_splits(), lesson.compare_club([4.0, 0.0])
    assert repr(splits).startswith("This appears after")
    pawlab.ask("club_luck_guess", answer="1%")
    assert repr(splits).startswith("Chart")
    assert repr(chart).startswith("This appears after")
    pawlab.ask("club_by_luck", answer="2/20")
    assert "1 of 2" in repr(chart)


@pytest.mark.parametrize("prop", ["compare_club", "bot_class"])
@pytest.mark.parametrize("wrong", [..., 0, []])
def test_a_wrong_argument_is_explained(prop, wrong):
    with pytest.raises(pawlab.OptionError):
        getattr(pawlab.start(17, "Mia"), prop)(wrong)
