import random
from fractions import Fraction
from itertools import combinations, permutations

import pytest
from pawlab.course.lessons.follow_the_scent import questions as lesson10
from pawlab.course.lessons.follow_the_scent.props import _rexs_game
from pawlab.course.lessons.follow_the_scent.questions import (
    chance,
    is_blue,
    smells_blue,
    smells_red_and_blue,
)

import pawlab
from pawlab import dig
from pawlab.questions import Chance
from tests.lessons.catalog import of_lesson
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

DECK = list(permutations(dig.COLORS, 2))
_PAINT_WHOLE_GAMES = """
swaps, wanderer = 0, pawlab.Bot("random")
for seed in range(5):
    trial = pawlab.new_game(table, seed=seed)
    while not trial.is_over:
        swaps += trial.view(0).must_swap
        marks = [if_unseen(trial.view(0), spot) for spot in trial.view(0).bones]
        trial.play(wanderer.choose(trial))
"""


def games_in_680(*events):
    return 680 * chance(lambda bone: all(event(bone) for event in events))


def is_red(bone):
    return bone.color == "red"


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
        "is 4/17 × 1/4": (chance(is_blue), chance(scent, is_blue)),
        "is 1/17 × 1/4": (chance(is_red), chance(scent, is_red)),
        "holds 4/5 of": blue,
        "holds 10 + 40 games": (games_in_680(is_red, scent), games_in_680(is_blue, scent)),
        "is 2/17 × 1/4": (Fraction(4 - 2, 20 - 3), chance(scent, is_blue)),
        "is 3/17 × 1/4": (Fraction(4 - 1, 20 - 3), chance(scent, is_red)),
        "blue in 160 games, and 40 of": (games_in_680(is_blue), games_in_680(is_blue, scent)),
        "Divide 160 by 290": (games_in_680(is_blue, smells_blue), games_in_680(smells_blue)),
        "1/101, about 1%": (burglar, burglar),
    }
    assert_prose(10, claims)


def test_the_answers():
    right = {q.name: q.right_answer for q in of_lesson(10) if isinstance(q, Chance)}
    assert right == {
        "blue_before_sniffing": Fraction(4, 17),
        "scent_if_blue": Fraction(1, 4),
        "blue_after_sniffing": Fraction(4, 5),
        "blue_another_day": Fraction(2, 5),
        "blue_for_sage": Fraction(1, 2),
        "half_a_scent": Fraction(16, 29),
    }


@pytest.mark.parametrize(
    ("blues", "reds"), [(0, 0), (0, 3), (1, 2), (2, 1), (3, 1), (2, 4), (4, 0)]
)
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


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(10, "Mia", save=False)


def test_the_board_is_the_story_and_is_not_rigged():
    luck = random.Random(10)
    games = [_rexs_game(luck) for _ in range(300)]
    for game in games:
        view = game.view()
        assert (game.player, view.space, view.bowls["red"], view.hand) == (0, 4, 4, ())
        assert [bone.color for pile in view.dropped for bone in pile] == ["red"] * 3
        assert view.scents[5] == ("red", "blue")
    blue = sum(game.peek()[5] == "blue/red bone" for game in games) / len(games)
    assert blue == pytest.approx(4 / 5, abs=0.08)


def test_the_painter_agrees_with_the_nose_and_its_feedback_tells_no_other_answer():
    for view in lesson10.painted_positions():
        for spot, scent in view.scents.items():
            others = [color for color in scent if color != "blue"]
            exact = lesson10.nose("blue", others[0], list(view.hand)) if "blue" in scent else 0
            assert lesson10.chance_of_blue(view, spot) == pytest.approx(exact)
            assert round(exact, 2) not in (0.8, 0.2, 0.4, 0.6, 0.25)


def test_a_simulated_learner_finds_blue_four_times_in_five():
    random.seed(10)
    assert sum(lesson10.mystery_bone()[0] for _ in range(1000)) == pytest.approx(800, abs=65)


def test_the_crowd_waits_for_its_cards(lesson):
    assert "appears after" in repr(lesson.crowd())
    pawlab.ask("blue_before_sniffing", answer="4/17")
    pawlab.ask("scent_if_blue", answer="1/4")
    counts = lesson.crowd().counts
    assert [list(row.values()) for row in counts.values()] == [[0, 480], [40, 120], [10, 30]]


def test_the_cells_follow_a_learners_game(tmp_path):
    with sitting("follow_the_scent", tmp_path) as mia:
        for spoiler in ("Real color", "Painted", "Right calls", "Sage  ", "80.0%"):
            assert spoiler not in mia.shown
        assert mia.value("kept.count('blue') / len(kept)") == pytest.approx(4 / 5, abs=0.06)
        assert mia.value("[right[dog][-1] for dog in right]") == pytest.approx(
            [0.5, 1, 1], abs=0.07
        )
        assert mia.live("my_bone").startswith("Play")

        mia.python("table.game.play('move 5')")
        assert mia.live("my_bone").splitlines() == [
            "Could be red - 1 hidden",
            "Could be blue - 4 hidden",
        ]
        assert mia.value("list(mine)") == []
        assert "waits for Exercise 5" in mia.live("if_unseen")
        mia.change("weight = ...\n        total", "weight = prior / 4\n        total")
        mia.change(
            "blue_weight = weight\n    return ...",
            "blue_weight = weight\n    return blue_weight / total",
        )
        mia.run("def chance_of_blue")
        assert "Painted 17 bones with values from 0 to 0.8." in mia.live("if_unseen")

        is_blue = mia.value("table.game.peek()[5]") == "blue/red bone"
        mia.python("table.game.play('dig')")
        mia.python("pawlab.ask('blue_after_sniffing', answer='4/5')")
        assert f"Your data ({int(is_blue)} of 1)" in mia.live("compare")

        # With swaps, and the colors running out, the painter never divides by zero.
        mia.python(_PAINT_WHOLE_GAMES)
        assert mia.value("swaps") > 0
        mia.python("table.game.play_out('fetch')")
        assert "Nothing is painted" in mia.live("if_unseen")
        assert mia.value("[mine.name, *mine]") == ["mystery_is_blue", is_blue]
