from collections import Counter
from fractions import Fraction
from itertools import permutations

import icepool
import pytest

import pawlab
from pawlab import dig, memory

PLAIN = ["red bone", "blue bone", "red bone", "green bone", "blue bone", "red bone", "yellow bone"]
SCENTED = [
    "red/blue bone",
    "blue/green bone",
    "red/green bone",
    "green/red bone",
    "blue/red bone",
    "green/blue bone",
    "yellow/red bone",
]
BOWLS = ["blue bowl", "red bowl"]
# Three bones dug, a fourth swapped for, and the red one buried; then the other dog digs one.
SWAPPING = [
    *["move 3", "dig", "end", "move 1", "end", "dig", "move 4", "dig", "move 3", "end"],
    *["dig", "swap red", "end", "dig", "end"],
]
DROPPING = [
    *["move 3", "dig", "end", "move 4", "dig", "end"],
    *["move 2", "drop", "end", "move 1", "drop", "end"],
]


def played(deal, moves, players=2):
    scents = "/" in "".join(deal)
    game = pawlab.new_game("dig", players, seed=0, deal=deal, scents=scents)
    for move in moves:
        game.play(move)
    return game


def orders(bones):
    """Every order of the bones, or with scents every one that shows the same backs."""

    def backs(order):
        return [set(bone.split()[0].split("/")) for bone in order]

    return [
        order
        for order in set(permutations(bones))
        if "/" not in bones[0] or backs(order) == backs(bones)
    ]


@pytest.mark.parametrize("bones", [PLAIN, SCENTED], ids=["plain", "scents"])
@pytest.mark.parametrize("moves", [SWAPPING, DROPPING], ids=["swap", "drop"])
@pytest.mark.parametrize("seat", [0, 1])
def test_odds_match_a_count_of_every_deal_that_looks_the_same(bones, moves, seat):
    def watched(order):
        """The seat's view and the real yard after each move, while the moves are legal."""
        game = played([*BOWLS, *order], [])
        for move in moves:
            if move.startswith("swap") and seat == 1:  # It cannot see which color is buried.
                move = f"swap {game.view().hand[0]}"
            if move not in game.legal_moves:
                return
            game.play(move)
            yield game.view(seat), game.peek()

    real = [view for view, _ in watched(bones)]
    assert len(real) == len(moves)
    tallies = [{space: Counter() for space in view.bones} for view in real]
    for order in orders(bones):
        for (view, yard), real_view, tally in zip(watched(order), real, tallies, strict=False):
            if view != real_view:
                break
            for space, colors in tally.items():
                colors[yard[space].split()[0].split("/")[0]] += 1
    for view, tally in zip(real, tallies, strict=True):
        for space, colors in tally.items():
            chances = {color: Fraction(colors[color], colors.total()) for color in dig.COLORS}
            assert dig.bone_chances(view, space) == chances
            points = 5 * chances["blue"] + 4 * chances["red"]
            assert dig.expected_worth(view, space) == points


def test_the_opening_matches_icepool():
    view = pawlab.new_game("dig", seed=3).view()
    bone = (
        icepool.Deck(dict.fromkeys(dig.COLORS, 4))
        .deal(1)
        .expand()
        .map(lambda hand: hand[0], star=False)
    )
    for space in view.bones:
        assert dig.bone_chances(view, space) == {c: bone.probability(c) for c in dig.COLORS}
        assert dig.expected_worth(view, space) == bone.map(view.worth).mean() == 3


def test_two_scents_are_even_until_the_twin_is_seen():
    game = played(SCENTED, ["move 1"])
    assert dig.bone_chances(game.view(), 5)["blue"] == Fraction(1, 2)
    game.play("dig")
    assert dig.bone_chances(game.view(0), 5)["blue"] == 1
    assert dig.bone_chances(game.view(1), 5)["blue"] == Fraction(1, 2)


def test_a_forgotten_bone_is_unseen_again():
    game = played(BOWLS + PLAIN, SWAPPING)
    assert dig.bone_chances(game.view(0), 4)["red"] == 1
    assert dig.bone_chances(game.view(0, memory.Nothing()), 4)["red"] < 1


def test_the_working_shows_the_count():
    view = played(BOWLS + PLAIN, DROPPING).view(0)
    text = repr(dig.working(dig.expected_worth, view, 3))
    assert "Unseen red (1 dropped): 3 − 1 = 2" in text
    assert "Chance of red: 2/5 = 40.0%" in text
    assert "2/5 × 4 + 1/5 × 0 + 1/5 × 0 + 1/5 × 5 = 13/5 = 2.6\n" in text
    assert "Nothing is read into another player's choices." in text
    assert r"\dfrac{2}{5}" in dig.working("bone_chances", view, 3)._repr_markdown_()


def test_the_working_for_a_bone_that_was_seen():
    game = played(BOWLS + PLAIN, SWAPPING[:11])
    assert "You have just dug this bone" in repr(dig.working("bone_chances", game.view(), 4))
    game.play("swap red")
    assert "You remember burying" in repr(dig.working("bone_chances", game.view(0), 4))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda game: dig.bone_chances(game, 1), r"pass game\.view\(\)"),
        (lambda game: dig.bone_chances(pawlab.new_game("capers").view(), 1), "not of K-9 Capers"),
        (lambda game: dig.bone_chances(game.view(), 0), "is the doghouse.*with a bone: 1"),
        (lambda game: dig.expected_worth(game.view(), 2), "holds the red bowl"),
        (lambda game: dig.expected_worth(game.view(), 9), "is empty"),
        (lambda game: dig.bone_chances(game.view(), "1"), "whole number"),
        (lambda game: dig.working(game.view(), "bone_chances", 1), "question comes first"),
        (lambda game: dig.working("bone_chance", game.view(), 1), "did you mean 'bone_chances'"),
    ],
)
def test_mistakes_are_explained(ask, message):
    with pytest.raises(pawlab.OptionError, match=message):
        ask(played(["red bone", "red bowl"], []))


def test_a_finished_game_has_no_bone_to_ask_about():
    game = played(["red bone", "red bowl"], ["move 1", "dig", "end"])
    with pytest.raises(pawlab.OptionError, match="No bone is left"):
        dig.bone_chances(game.view(), 1)
