"""The written rules of DIG, and each of our rulings."""

from collections import Counter
from itertools import permutations

import pytest

from pawlab import Bot, IllegalMoveError, new_game
from pawlab.dig import COLORS

BOWLS = [f"{color} bowl" for color in COLORS]
SHORT_YARD = ["red bone", "blue bone", "red bone", "green bone", "yellow bone", *BOWLS]


def played(moves, deal=SHORT_YARD, players=2, **options):
    """A prepared game after some moves, written with commas between them."""
    game = new_game("dig", players, seed=0, deal=deal, **options)
    return play(game, moves)


def play(game, moves):
    for move in filter(None, moves.split(",")):
        game.play(move)
    return game


def reachable(game):
    return [move.target for move in game.legal_moves if move.kind == "move"]


def holding(*colors, then=("yellow bone", *BOWLS)):
    """The first dog is to move from space 1, holding these colors, with `then` as the yard."""
    deal = [f"{colors[0]} bone", *then[1:], then[0], *(f"{c} bone" for c in colors[:0:-1])]
    game = played("move 1", deal)
    for _ in colors:  # Each refill brings the next bone under the dog.
        play(game, f"dig, end, move {1 - game.view().dogs[1]}, end")
    assert game.view().hand == colors
    return game


def test_the_standard_game():
    game = new_game("dig", 4, seed=1)
    bones = {f"{color} bone": 4 for color in COLORS}
    assert Counter(game.peek().values()) == bones | dict.fromkeys(BOWLS, 1)
    assert list(game.peek()) == list(range(1, 26))
    view = game.view()
    assert (view.dogs, view.scents, view.actions_left) == ((0, 0, 0, 0), {}, 3)
    assert all(game.peek()[space] == f"{color} bowl" for color, space in view.bowls.items())


def test_a_turn_needs_an_action_and_the_third_ends_it():
    assert played("").legal_moves == ("move 1", "move 2", "move 3", "move 4")
    assert played("move 1, end").player == 1
    assert played("move 1, move 2").player == 0
    game = played("move 1, move 2, move 1")
    assert (game.player, game.turns, game.view().actions_left) == (1, 1, 3)


def test_dogs_go_either_way_and_may_share_a_space():
    assert reachable(played("move 4, move 5")) == [1, 2, 3, 4, 6, 7, 8, 9]
    assert played("move 2, end, move 2").view().dogs == (2, 2)


@pytest.mark.parametrize(("bones", "farthest"), [(1, 4), (2, 3), (3, 2)])
def test_each_bone_in_hand_shortens_a_move(bones, farthest):
    assert max(reachable(holding(*["red"] * bones))) == farthest


def test_a_gap_is_a_space_until_the_turn_ends():
    game = holding("red")
    play(game, "dig, move 2")
    assert 1 not in game.peek()
    assert reachable(game) == [0, 1, 3, 4]


def test_all_bones_of_a_color_drop_as_one_action():
    game = play(holding("red", "blue", "red"), "move 2, drop")
    view = game.view()
    assert (view.hand, view.actions_left, view.scores) == (("blue",), 1, (10, 0))
    assert [bone.color for bone in game.view(1).dropped[0]] == ["red", "red"]


def test_a_full_hand_sees_the_new_bone_then_buries_an_old_one():
    game = play(holding("red", "blue", "red"), "dig")
    assert game.legal_moves == ("swap red", "swap blue")
    assert (game.view().found, game.view(1).found) == ("yellow", None)
    play(game, "swap red")
    assert (game.view().hand, game.view().actions_left) == (("blue", "red", "yellow"), 2)
    assert game.peek()[1] == "red bone"
    assert game.play("end").refills == ()


def test_a_swap_finishes_even_a_third_action():
    game = play(holding("red", "blue", "red"), "move 2, move 1, dig")
    turns = game.turns
    assert game.player == 0
    play(game, "swap blue")
    assert (game.player, game.turns) == (1, turns)


def test_others_see_how_many_bones_but_not_their_colors():
    game = play(holding("red", "blue", "red"), "dig, swap blue")
    assert (game.view(0).remembered, game.view(1).remembered) == ({1: "blue"}, {})
    assert [bone.color for bone in game.view(1).hands[0]] == [None] * 3
    assert "blue" not in repr(game.history) + repr(game.history[-1])


def test_gaps_are_filled_from_the_far_end_nearest_gap_first():
    game = played("move 3, end, move 1, end, dig, move 2")
    step = game.play("dig")
    assert step.refills == ((10, 2, "purple bowl"), (9, 3, "blue bowl"))
    assert game.view().worth == {"purple": 5, "blue": 4, "red": 3, "yellow": 2, "green": 1}


def test_a_gap_with_nothing_beyond_it_shrinks_the_yard():
    game = played("move 3, dig, end", ["red bone", "red bowl", "blue bone"])
    assert game.peek() == {1: "red bone", 2: "red bowl"}
    assert game.history[-1].refills == ()


def test_a_far_gap_is_not_filled_once_its_filler_has_gone():
    deal = ["red bone", "blue bone", "green bone", "red bowl"]
    game = played("move 3, end, move 1, end, dig, move 1, dig", deal)
    assert game.peek() == {1: "red bowl", 2: "blue bone"}


def test_a_dog_stays_when_its_card_is_moved_and_walks_back_over_empty_spaces():
    deal = ["red bone", "blue bone", "green bone", "red bowl"]
    game = played("move 4, end, move 1, end, move 3, move 4, end, dig, move 2, dig", deal)
    assert (game.view().space, game.view().last_space) == (4, 2)
    assert reachable(game) == [0, 1, 2, 3]
    assert reachable(play(game, "move 3")) == [0, 1, 2]


def test_a_score_follows_the_bowls():
    deal = ["red bone", "red bowl", "green bone", "blue bowl"]
    game = played("move 1, dig, move 2, move 3, end, drop", deal)
    assert game.view().bowls == {"blue": 1, "red": 2}
    assert game.scores == (4, 0)
    game = played("move 3, dig, end, move 1, end, move 2, drop, end", [*deal[2::-1], deal[3]])
    assert game.scores == (5, 0)
    assert play(game, "dig, end").scores == (4, 0)


def test_the_end_comes_only_when_the_turn_ends():
    game = played("move 1, end, move 2, end, dig, move 2", ["red bone", "red bowl"])
    assert not game.is_over
    play(game, "drop")
    assert (game.winners, game.scores, game.legal_moves) == ((0,), (5, 0), ())
    assert not game.view().stalled


def test_bones_in_hand_score_nothing_and_equal_scores_share_the_win():
    game = played("move 1, dig, end", ["red bone", "red bowl"], players=3)
    assert (game.scores, game.winners) == ((0, 0, 0), (0, 1, 2))


def idle_to_the_end(game):
    start = game.turns
    while not game.is_over:
        play(game, f"{game.legal_moves[0]}, end")
    return game.turns - start


@pytest.mark.parametrize("players", [2, 3, 4])
def test_fifty_idle_rounds_stall_the_game(players):
    game = played("", players=players)
    assert idle_to_the_end(game) == 50 * players
    assert game.view().stalled


def test_digging_and_dropping_restart_the_count_but_swapping_does_not():
    assert idle_to_the_end(holding("red")) == 99  # The other dog has idled once already.
    assert idle_to_the_end(play(holding("red", "blue", "red"), "dig, swap red, end")) == 98
    game = play(holding("red"), "move 2, drop, end")
    assert (idle_to_the_end(game), game.winners) == (100, (0,))


def test_there_is_a_scented_bone_for_each_ordered_pair_of_colors():
    bones = [card for card in new_game("dig", seed=1, scents=True).peek().values() if "/" in card]
    assert sorted(bones) == sorted(f"{own}/{other} bone" for own, other in permutations(COLORS, 2))


def test_the_order_of_a_scent_tells_nothing_and_it_shows_in_hand():
    game = played("", ["blue/red bone", " Red / Blue  BONE", "red bowl"], scents=True)
    assert game.view().scents == {1: ("red", "blue"), 2: ("red", "blue")}
    play(game, "move 1, dig")
    assert game.view(0).hand == ("blue",)
    assert game.view(1).hands[0] == ((None, ("red", "blue")),)


@pytest.mark.parametrize(
    ("held", "moves", "move", "reason"),
    [
        (2, "", "move 4", "You hold 2 bones, so you can move at most 2 spaces: choose space 0, 2"),
        (1, "", "move 1", "You are already on space 1, and a move goes at least one space"),
        (1, "", "move -1", "Nothing lies beyond the doghouse"),
        (1, "move 4", "move 7", "You cannot move outward past the last card, which is on space 6"),
        (1, "move 2", "dig", "There is no bone to dig on space 2"),
        (1, "", "drop", "There is no bowl to drop in on space 1"),
        (1, "move 3", "drop", "You hold no yellow bone for the yellow bowl"),
        (1, "", "end", "A turn needs at least one action, so choose 'move N' (N is 0 or 2 to 4)"),
        (3, "", "swap red", "You swap only after digging with a full hand"),
        (3, "dig", "end", "You dug with a full hand, so you must bury a bone that you held"),
        (3, "dig", "swap yellow", "You dug with a full hand, so you must bury a bone that you"),
    ],
)
def test_an_illegal_move_is_told_why(held, moves, move, reason):
    game = play(holding(*["red"] * held), moves)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(move)
    assert str(refusal.value).startswith(reason)


def test_a_dog_with_nowhere_to_go_is_told_to_end():
    game = played("move 1, end, move 1, end, dig, move 0", ["red bone"])
    with pytest.raises(IllegalMoveError, match="choose 'end'"):
        game.play("move 1")


def test_of_two_scented_bones_of_a_color_the_longest_held_is_buried():
    deal = ["red/blue bone", "blue/red bone", "red/purple bone", "red/green bone"]
    game = played("move 1" + ", dig, end, move 1, move 0, end" * 3, deal, scents=True)
    assert play(game, "dig, swap red").peek() == {1: "red/blue bone"}


def test_fetch_drops_then_digs_then_heads_for_the_nearest_useful_card():
    fetch = Bot("fetch").choose
    assert fetch(play(holding("red"), "move 2")) == "drop"
    assert fetch(holding("red")) == "dig"
    assert fetch(holding("blue", "blue", "blue")) == "move 2"
    assert fetch(played("move 2", ["red bone", "red bowl", "blue bone"])) == "move 1"


def test_a_view_prints_the_position():
    deal = ["red bone", "red bowl", "blue bone", "green bone"]
    game = played("move 3, dig, end, move 1, dig", deal, players=["Mia", "Tom"])
    assert repr(game.view()).splitlines() == [
        "DIG. Tom's turn, 1 action left.",
        "Bowls: red at 2 (worth 5)",
        "Bones at: 3",
        "Mia: on space 3; holding ?; dropped nothing; 0 points",
        "Tom: on space 1; holding red; dropped nothing; 0 points",
    ]
