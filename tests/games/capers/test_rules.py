"""The written rules of K-9 Capers, and each of our rulings."""

from collections import Counter

import pytest

from pawlab import IllegalMoveError, UnknownMoveError, new_game

IN_ORDER = list(range(1, 10)) * 4
"""The deal in which spot n - 1 holds an n, and so do n + 8, n + 17 and n + 26."""


def prepared(rolls, deal=IN_ORDER, players=2, **options):
    return new_game("capers", players, seed=0, deal=deal, rolls=rolls, **options)


def roll_and_flip(game, *spots):
    game.play("roll")
    return [game.play(f"flip {spot}") for spot in spots][-1]


def having_collected(count, then_rolls):
    """A game whose first player holds 1 to count, and is about to roll."""
    game = prepared([1] * count + then_rolls)
    for spot in range(27, 27 + count):
        roll_and_flip(game, spot)
    return game


@pytest.mark.parametrize(
    ("had", "turned_over", "has", "turned_back"),
    [
        (0, [7, 2, 5], 0, [7, 2, 5]),
        (2, [4], 2, [4]),
        (5, [1, 8, 6], 6, [1, 8]),
        (4, [5, 6], 6, []),
        pytest.param(4, [6, 5], 6, [], id="ruling: any order"),
        pytest.param(0, [3, 2, 1], 3, [], id="ruling: a whole chain"),
        pytest.param(0, [1], 1, [], id="ruling: Lucky Dog on a 1"),
        pytest.param(0, [3, 1], 1, [3], id="a chain stops at a missing number"),
    ],
)
def test_what_a_roll_collects(had, turned_over, has, turned_back):
    game = having_collected(had, [len(turned_over)])
    last = roll_and_flip(game, *(rank - 1 for rank in turned_over))
    assert game.scores == (has, 0)
    assert [rank for _, rank in last.turned_back] == turned_back
    assert last.lucky_dog == (not turned_back)
    assert game.player == (1 if turned_back else 0)
    assert game.view().face_up == {}


def test_the_standard_game():
    game = new_game("capers", seed=1)
    assert Counter(game.peek().values()) == dict.fromkeys(range(1, 10), 4)
    assert game.options == {"ranks": 9, "copies": 4, "die": (1, 2, 3)}
    assert (game.view().columns, game.view().face_down) == (6, tuple(range(36)))
    assert (game.legal_moves, game.turns, game.winners) == (("roll",), 0, ())


def test_play_passes_round_from_whoever_starts():
    game = prepared([1] * 4, players=["Mia", "Tom", "Ana"], first=" TOM ")
    assert [roll_and_flip(game, 8).seat for _ in range(4)] == [1, 2, 0, 1]


def test_everyone_sees_each_flip_at_once():
    game = prepared([3])
    roll_and_flip(game, 6, 1)
    for seat in (0, 1):
        view = game.view(seat)
        assert (view.face_up, view.roll, view.flips_left) == ({6: 7, 1: 2}, 3, 1)
    assert game.view(1).legal_moves == ()


def test_a_card_seen_before_may_be_flipped_again():
    game = prepared([1, 1])
    assert roll_and_flip(game, 6).rank == roll_and_flip(game, 6).rank == 7


def test_of_two_equal_cards_the_earlier_flipped_is_taken():
    last = roll_and_flip(prepared([3]), 10, 1, 0)
    assert last.collected == ((0, 1), (10, 2))
    assert last.turned_back == ((1, 2),)


def test_a_collected_card_leaves_a_hole_and_nothing_moves():
    game = prepared([2])
    before = game.peek()
    roll_and_flip(game, 9, 4)
    del before[9]
    assert game.peek() == before


def test_lucky_dog_rolls_belong_to_one_turn_and_the_winning_turn_counts():
    game = prepared([1] * 10, players=1)
    roll_and_flip(game, 8)
    for spot in range(9):
        roll_and_flip(game, spot)
    assert (game.turns, game.winners, game.legal_moves) == (2, (0,), ())


def test_the_game_ends_in_the_middle_of_a_roll():
    game = prepared([3], deal=[1, 2, 1, 2])
    last = roll_and_flip(game, 1, 0)
    assert (game.winners, game.scores) == ((0,), (2, 0))
    assert last.ends_turn and not last.lucky_dog


def test_a_roll_larger_than_the_cards_left_flips_those_left():
    game = prepared([6], deal=[2, 1], players=1, die=[6])
    game.play("roll")
    assert (game.view().roll, game.view().flips_left) == (6, 2)


@pytest.mark.parametrize("die", [(1, 2, 3), (1, 1, 1, 2)])
def test_each_face_of_the_die_is_equally_likely(die):
    games = 3000
    rolls = Counter(
        new_game("capers", seed=seed, ranks=1, die=die).play("roll").roll for seed in range(games)
    )
    expected = {face: die.count(face) / len(die) for face in die}
    assert {face: n / games for face, n in rolls.items()} == pytest.approx(expected, abs=0.03)


def test_the_die_takes_over_after_the_prepared_rolls():
    def rolls(**options):
        game = new_game("capers", seed=3, deal=IN_ORDER, **options)
        for _ in range(60):
            game.play(game.legal_moves[-1])
        return [step.roll for step in game.history if step.move == "roll"][:12]

    assert rolls(rolls=[3, 3, 3]) == [3, 3, 3, *rolls()[3:]] != rolls()


def test_a_deal_fixes_ranks_and_copies_in_reading_order():
    game = prepared([], deal=[3, 1, 2, 2, 1, 3])
    assert (game.options["ranks"], game.options["copies"]) == (3, 2)
    assert game.peek() == {0: 3, 1: 1, 2: 2, 3: 2, 4: 1, 5: 3}


@pytest.mark.parametrize("text", ["flip 14", "FLIP 14", "  Flip   14\n", "flip14", "flip 014"])
def test_moves_forgive_case_and_spaces(text):
    game = prepared([1])
    game.play(" Roll ")
    assert str(game.play(text)) == "flip 14"


SPOTS = "so flip one of the face-down spots: 1 to 3 or 5 to 35."


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("flip 4", f"The card at spot 4 is already face up, {SPOTS}"),
        ("flip 0", f"The card at spot 0 has been collected, {SPOTS}"),
        ("flip 36", f"There is no spot 36, {SPOTS}"),
        ("flip -1", f"There is no spot -1, {SPOTS}"),
        (
            "roll",
            "You have 1 flip left from this roll, so flip a face-down card first, "
            "such as 'flip 1'.",
        ),
    ],
)
def test_an_illegal_move_is_told_why(move, sentence):
    game = prepared([3])
    roll_and_flip(game, 0, 4)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(move)
    assert str(refusal.value) == sentence


def test_no_flip_before_the_roll_and_no_move_after_the_end():
    game = prepared([1], deal=[1, 1])
    with pytest.raises(IllegalMoveError, match="must 'roll' the die first"):
        game.play("flip 0")
    roll_and_flip(game, 0)
    with pytest.raises(IllegalMoveError, match="The game is over"):
        game.play("roll")


def test_a_misspelt_move_gets_the_nearest():
    with pytest.raises(UnknownMoveError, match=r"did you mean 'roll'\?.*can play 'roll'"):
        prepared([]).play("rol")


def test_a_view_prints_the_position():
    game = prepared([1, 3], deal=[3, 1, 2, 2, 1, 3], players=["Mia", "Tom"])
    roll_and_flip(game, 0)
    roll_and_flip(game, 1, 5)
    assert repr(game.view()).splitlines() == [
        "K-9 Capers. Tom needs the 2: rolled 3, 1 flip left.",
        "   0 | (3)  .   ?",
        "   3 |  ?   ?  [3]",
        "? face down   (5) remembered   [5] face up   . collected",
        "Mia: 0 of 3, Tom: 1 of 3",
    ]
    assert game.view().unknown_spots == (2, 3, 4)
    assert game.view().unknown_counts == {1: 1, 2: 2, 3: 0}
    assert (game.view().needed, game.view("Mia").needed) == (2, 1)
