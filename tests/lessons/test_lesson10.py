import random
from fractions import Fraction
from itertools import combinations, permutations

import pytest

import pawlab
from pawlab import dig
from pawlab.course.questions import Chance, lesson10, of_lesson
from pawlab.course.questions.lesson10 import chance, is_blue, smells_blue, smells_red_and_blue
from tools.editions import read, worked_lesson
from tools.prose import assert_prose

DECK = list(permutations(dig.COLORS, 2))


def games_in_680(*events):
    return 680 * chance(lambda bone: all(event(bone) for event in events))


def is_red(bone):
    return bone.color == "red"


def is_another(bone):
    return bone.color not in ("red", "blue")


def test_the_numbers_in_the_text():
    # The red/blue twin is the mystery bone in some games, so it cannot be among those found.
    sage = [
        lesson10.blue_for_sage(decoys)
        for decoys in combinations(dig.COLORS[1:], 3)
        for mystery in (["blue"] if "blue" in decoys else ["blue", "red"])
    ]
    sure = Fraction(sage.count(1), len(sage))
    blue = sum(sage) / len(sage)
    assert blue == lesson10.blue_after_sniffing()
    burglar = 1 / (1 + 1000 * Fraction(1, 10))
    scent = smells_red_and_blue
    claims = {
        "certain in 3/5 and unsure in 2/5": (sure, 1 - sure),
        r"3/5 \times 1 + 2/5 \times 1/2 = 4/5": (sure, max(sage), 1 - sure, min(sage), blue),
        "holds 50 games, and the twin has been found in 30": (
            games_in_680(scent),
            games_in_680(scent) * sure,
        ),
        "Your 80%": blue,
        "| red | 40 | 10 |": (games_in_680(is_red), games_in_680(is_red, scent)),
        "| another color | 480 | 0 |": (games_in_680(is_another), games_in_680(is_another, scent)),
        "blue in 160 games, and 40 of": (games_in_680(is_blue), games_in_680(is_blue, scent)),
        "Divide 160 by 290": (games_in_680(is_blue, smells_blue), games_in_680(smells_blue)),
        "averages 5 + 10 = 15": (len(DECK) / 2 * min(sage), len(DECK) / 2, len(DECK) * 3 / 4),
        "1/101, about 1%": (burglar, burglar),
    }
    assert_prose(10, claims)


def test_the_answers():
    right = {q.name: q._right for q in of_lesson(10) if isinstance(q, Chance)}
    assert right == {
        "blue_before_sniffing": Fraction(4, 17),
        "scent_if_blue": Fraction(1, 4),
        "blue_after_sniffing": Fraction(4, 5),
        "blue_for_sage": Fraction(1, 2),
        "half_a_scent": Fraction(16, 29),
    }


@pytest.mark.parametrize(("blues", "reds"), [(0, 0), (0, 3), (1, 2), (3, 1), (2, 4), (4, 0)])
def test_the_nose_agrees_with_counting_every_case(blues, reds):
    cases = [
        own
        for gone_blue in combinations([bone for bone in DECK if bone[0] == "blue"], blues)
        for gone_red in combinations([bone for bone in DECK if bone[0] == "red"], reds)
        for own, decoy in [("blue", "red"), ("red", "blue")]
        if (own, decoy) not in gone_blue + gone_red
    ]
    seen = ["blue"] * blues + ["red"] * reds + ["green"]
    assert lesson10.nose("blue", "red", seen) == pytest.approx(cases.count("blue") / len(cases))


@pytest.mark.parametrize("share", [lambda a, b: a / a + b, lambda a, b: a / b])
def test_a_wrong_division_is_asked_for_brackets_around_the_sum(share):
    def nose(color, other, seen):
        return share(*((4 - seen.count(c)) / (20 - len(seen)) / 4 for c in (color, other)))

    feedback = pawlab.check("nose", nose)
    assert feedback.result == "wrong"
    assert "brackets" in repr(feedback)


def test_the_board_is_the_story_and_is_not_rigged():
    names = {"pawlab": pawlab, "dig": dig, "deck": DECK, "seed": 10, "random": random}
    exec(next(c.source for c in read(worked_lesson(10)).cells if "def like_" in c.source), names)
    luck = random.Random(10)
    games = [names["like_rexs_game"](luck) for _ in range(300)]
    for game in games:
        view = game.view()
        assert (game.player, view.space, view.bowls["red"], view.hand) == (0, 4, 4, ())
        assert [bone.color for pile in view.dropped for bone in pile] == ["red"] * 3
        assert view.scents[5] == ("red", "blue")
    blue = sum(game.peek()[5] == "blue/red bone" for game in games) / len(games)
    assert blue == pytest.approx(4 / 5, abs=0.08)
