"""How a painter's values are written and shaded."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import pawlab
from pawlab.games.core.marks import marks_of, number_text, paint_value
from pawlab.games.core.view import Staging, picture_of

VIEW = pawlab.new_game("capers", 1).view()


def marks(*values):
    return list(marks_of({n: paint_value(it, "") for n, it in enumerate(values)}, VIEW).values())


def lightness(color):
    parts = [part / 255 for part in bytes.fromhex(color[1:])]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return np.dot(linear, [0.2126, 0.7152, 0.0722])


WRITTEN = {
    "0": 0.0,
    "1": sum([0.1] * 10),
    "0.11": 1 / 9,
    "0.1": 0.1,
    "0.10": 0.1004,
    "0.029": 1 / 35,
    "0.0004": 0.0004,
    "4e-7": 4e-7,
    ">0.99": 0.9999,
    "2.95": 56 / 19,
    "3.00": 2.999,
    "11.1": 100 / 9,
    "-2.5": -2.5,
    "120": 120.0,
    "1.2e6": 1234567.0,
    "∞": math.inf,
}


@pytest.mark.parametrize("text", WRITTEN)
def test_a_number_is_brief_and_truthful(text):
    assert number_text(WRITTEN[text]) == text


def test_every_kind_of_number_paints_the_same():
    kinds = 0.25, Fraction(1, 4), Decimal("0.25"), np.float32(0.25), np.array(0.25)
    assert set(marks(*kinds)) == set(marks(0.25))
    assert [mark.label for mark in marks(np.int64(3), 10**400, -(10**400))] == ["3", "∞", "-∞"]


def test_true_is_a_tick_and_nothing_is_no_mark():
    found = marks(True, np.True_, False, np.False_, None, "", " \n")
    assert [(mark.label, mark.said) for mark in found] == [("✓", "True")] * 2


def test_a_long_text_is_cut_and_said_whole():
    [mark] = marks("maybe\na  three")
    assert (mark.label, mark.said) == ("maybe…", "maybe a three")


def test_a_chance_keeps_its_shade_whatever_the_others_are():
    assert marks(0.11)[0] == marks(0.11, 0.01)[0] == marks(0.11, 1, 1 + 1e-15, 0)[0]
    assert lightness(marks(0.11)[0].fill) > 1.3 * lightness(marks(0.25)[0].fill)


@pytest.mark.parametrize("low, high", [(0, 1), (0, 5), (-3, 40), (-1, 0)])
def test_more_is_darker_and_every_shade_can_be_read(low, high):
    found = marks(*np.linspace(low, high, 200))
    fills = [lightness(mark.fill) for mark in found]
    assert fills == sorted(fills, reverse=True)
    assert fills[0] > 2 * fills[-1]
    for mark, fill in zip(found, fills, strict=True):
        dark, light = sorted([fill, lightness(mark.ink)])
        assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("name", ["capers", "dig"])
def test_each_hidden_place_has_room_for_a_mark_and_no_other_does(name, narrow):
    game, bot = pawlab.new_game(name, 2, seed=3), pawlab.Bot("random")
    for move in range(60):
        view = game.view()
        notes = dict.fromkeys(view.hidden_spots, "12%") if move % 2 else {}
        board = picture_of(view, Staging(narrow=narrow, show_remembered=True, notes=notes))
        roomy = [target for target in board.targets if target.blank]
        assert [target.key for target in roomy] == list(map(view._key, view.hidden_spots))
        for target in roomy:
            assert [it for it in board.targets if it.box.overlaps(target.blank)] == [target]
        game.play(bot.choose(game))
