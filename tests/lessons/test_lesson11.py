from fractions import Fraction
from math import comb
from types import SimpleNamespace

import numpy as np
import pytest

import pawlab
from pawlab.course.questions.lesson11 import FALSE_ALARM, NO_NOTES, NOTES, club_gap
from tests.classes import played
from tools.editions import read, worked_lesson
from tools.prose import assert_prose, prose_of


def turns(memory):
    return pawlab.simulate("capers", [pawlab.Bot("greedy", memory)], 20_000, 1).turns


SHARP, HAZY = turns(pawlab.memory.Perfect()), turns(pawlab.memory.Fading(0.85))


def test_the_numbers_in_the_text():
    socks = np.random.default_rng(0).choice(HAZY, (2, 20_000, 15)).sum(axis=2)
    claims = {
        "about 3 classes out of 10": (10 * np.mean(socks[0] - socks[1] >= 15), 10),
        "save these bots about 4 turns": HAZY.mean() - SHARP.mean(),
        "in 155,117,520 ways": comb(30, 15),
        "Of the 20 splits": comb(6, 3),
        "a gap of 4 or more": club_gap(),
        "are 14 turns without notes and 10 with": (np.mean(NO_NOTES), np.mean(NOTES)),
        "Notes | 8, 9, 13": NOTES,
        "No notes | 11, 14, 17": NO_NOTES,
        "has a 5% chance": FALSE_ALARM,
        "(19/20)": 1 - FALSE_ALARM,
        "only 0.8% of the time": Fraction(40, 5000),
    }
    assert_prose(11, claims)


@pytest.mark.parametrize(("size", "low", "high"), [(8, 0.2, 0.4), (30, 0.8, 1)])
def test_small_classes_miss_what_large_ones_find(size, low, high):
    assert "most classes of eight miss it. Most classes of thirty find it" in prose_of(11)
    rng, half, noticed = np.random.default_rng(0), size // 2, []
    for _ in range(500):
        pile = np.r_[rng.choice(SHARP, half), rng.choice(HAZY, half)]
        shuffles = rng.permuted(np.tile(pile, (200, 1)), axis=1)
        noticed.append(np.mean(shuffles[:, half:].sum(axis=1) >= pile[half:].sum()) <= 0.05)
    assert low < np.mean(noticed) < high


def test_the_first_finished_game_is_the_one_that_counts():
    cell = next(c.source for c in read(worked_lesson(11)).cells if "first_game =" in c.source)
    games = [played(n) for n in range(2)]
    names = {"pawlab": pawlab, "table": SimpleNamespace(finished_games=games)}
    exec(cell, names)
    assert names["game"].history == games[0].history != games[1].history


def pooled_cells(codes):
    """What the lesson's cells make of pasted codes, from the pool to the verdict."""
    cells = [c.source for c in read(worked_lesson(11)).cells if c.cell_type == "code"]
    start = next(n for n, cell in enumerate(cells) if cell.startswith("codes ="))
    end = next(n for n, cell in enumerate(cells) if "p_value =" in cell)
    names = {"table": pawlab.new_game("capers", 1)}
    for cell in [cells[0], *cells[start : end + 1]]:
        exec(cell.replace('codes = r"""', f'codes = r"""{codes}'), names)
    return names


def class_codes(groups):
    return "\n".join(pawlab.share(played(n), f"L{n}", group=g) for n, g in enumerate(groups))


def test_a_class_that_pastes_its_codes_gets_its_own_verdict(capsys):
    names = pooled_cells(class_codes(["notes", "no notes", "no notes"]))
    first, *others = (played(n).turns for n in range(3))
    assert names["real_gap"] == np.mean(others) - first
    exact = np.mean([turns <= first for turns in (first, *others)])
    assert names["p_value"] == pytest.approx(exact, abs=0.04)
    assert "Your class: luck did as well" in capsys.readouterr().out


def test_with_one_group_only_the_simulated_class_stands_in_and_says_so(capsys):
    pooled_cells(class_codes(["notes", "notes"]))
    printed = capsys.readouterr().out
    assert "We need codes from both groups" in printed
    assert "Simulated class: luck did as well" in printed
