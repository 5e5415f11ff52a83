"""What new_game takes, and what it says about the rest."""

from itertools import count

import numpy as np
import pytest

from pawlab import OptionError, new_game


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("caper", {}, "did you mean 'capers'?"),
        (None, {}, "choose 'capers' or 'dig'"),
        ("capers", {"players": 0}, "from 1 to 4, not 0"),
        ("capers", {"players": "2"}, "from 1 to 4, not '2'"),
        ("capers", {"players": 5, "copies": 5}, "from 1 to 4, not 5"),
        ("capers", {"players": 3, "copies": 2}, "at most 2 players, not 3"),
        ("capers", {"players": ["Mia", " mia"]}, "Two players are called"),
        ("capers", {"players": ["Mia", ""]}, "A name must be text"),
        ("capers", {"players": ["x" * 61]}, "1 to 60 printable characters"),
        ("capers", {"players": {"Mia", "Tom"}}, "must be a list"),
        ("capers", {"first": 2}, "from 0 to 1, not 2"),
        ("capers", {"players": ["Mia", "Tom"], "first": "Tim"}, "did you mean 'Tom'?"),
        ("capers", {"seed": 1.5}, "seed must be a whole number"),
        ("capers", {"seed": 10**5000}, "seed must be a whole number"),
        ("capers", {"rank": 3}, "did you mean 'ranks'?"),
        ("capers", {"scents": True}, "K-9 Capers has no option 'scents'"),
        ("capers", {"ranks": 0}, "from 1 to 100, not 0"),
        ("capers", {"ranks": 10**12}, "from 1 to 100"),
        ("capers", {"ranks": True}, "not True"),
        ("capers", {"ranks": "3"}, "not '3'"),
        ("capers", {"copies": 101}, "from 1 to 100, not 101"),
        ("capers", {"ranks": 77, "copies": 13}, "1,001 cards, but the limit is 1,000"),
        ("capers", {"die": 6}, "must be a list such as (1, 2, 3)"),
        ("capers", {"die": []}, "at least one face"),
        ("capers", {"die": [0, 1]}, "from 1 to 100, not 0"),
        ("capers", {"die": [101]}, "from 1 to 100, not 101"),
        ("capers", {"die": count(1)}, "at most 100 items"),
        ("capers", {"rolls": [4]}, "cannot roll 4: its faces are 1 to 3"),
        ("capers", {"deal": []}, "at least one card"),
        ("capers", {"deal": [1, 1, 2]}, "1 copy of the 2 there can be at most 1 player, not 2"),
        ("capers", {"deal": [2, 2]}, "every number from 1 to 2, but this has no 1"),
        ("capers", {"deal": ["joker"]}, "at least one card with a number"),
        ("capers", {"deal": [1, "J"]}, "or 'joker', not 'J'"),
        ("capers", {"deal": [1, 1, "joker"], "jokers": 2}, "This deal has jokers=1, not 2"),
        ("capers", {"deal": [1, 1, 1, 2, 2], "copies": 2}, "This deal has copies=[3, 2], not 2"),
        ("capers", {"deal": [1, 1], "copies": [2, 2]}, "This deal has ranks=1, not 2"),
        ("capers", {"copies": []}, "at least one number"),
        ("capers", {"copies": [4, 0]}, "Each number in copies must be a whole number from 1"),
        ("capers", {"copies": {1: 6, 2: 5}}, "must be a list such as [6, 5, 4]"),
        ("capers", {"copies": [6, 5], "ranks": 3}, "copies=[6, 5] makes ranks=2, not 3"),
        ("capers", {"copies": [100] * 10, "jokers": 1}, "1,001 cards, but the limit is 1,000"),
        ("capers", {"jokers": True}, "from 0 to 100, not True"),
        ("capers", {"jokers": -1}, "from 0 to 100, not -1"),
        ("capers", {"lucky_dog": "no"}, "True or False"),
        ("capers", {"deal": [1, 1], "ranks": 9}, "This deal has ranks=1, not 9"),
        ("dig", {"players": 1}, "from 2 to 4, not 1"),
        ("dig", {"scents": "yes"}, "True or False"),
        ("dig", {"deal": "red bone"}, "must be a list"),
        ("dig", {"deal": ["red bowl"]}, "at least one bone"),
        ("capers", {"ranks": 14, "die": [21]}, "can be at most 20, not 21"),
        ("dig", {"deal": ["red bone"] * 5}, "5 of the red bone, but the deck has 4"),
        ("dig", {"deal": ["red bone", "red bowl", "red bowl"]}, "2 of the red bowl"),
        ("dig", {"deal": ["gren bone"]}, "did you mean 'green'?"),
        ("dig", {"deal": ["red/blue bone"]}, "add scents=True"),
        ("dig", {"deal": ["red bone"], "scents": True}, "write 'red/blue bone'"),
        ("dig", {"deal": ["red/red bone"], "scents": True}, "is not a card"),
        ("dig", {"deal": [7]}, "is not a card"),
    ],
)
def test_a_bad_argument_gets_one_sentence(name, arguments, words):
    with pytest.raises(OptionError) as refusal:
        new_game(name, **arguments)
    sentence = str(refusal.value)
    assert words in sentence
    assert sentence.endswith(".") and ". " not in sentence and len(sentence) < 200


def test_the_limits_themselves_can_be_played():
    game = new_game("capers", 4, seed=1, ranks=100, copies=10, die=[20] * 100)
    game.play("roll")
    assert (len(game.legal_moves), game.view().flips_left) == (1000, 20)
    game = new_game("capers", 4, seed=1, ranks=13, die=[100])
    game.play("roll")
    assert game.view().flips_left == 52


def test_numpy_values_serve_as_plain_ones():
    game = new_game("capers", np.int64(2), np.int64(7), ranks=np.int8(3), die=np.arange(1, 3))
    plain = new_game("capers", 2, 7, ranks=3, die=(1, 2))
    assert repr((game.peek(), game.options)) == repr((plain.peek(), plain.options))


@pytest.mark.parametrize(("typed", "name"), [(" DIG ", "dig"), ("k-9  Capers", "capers")])
def test_a_games_name_forgives_case_and_spaces(typed, name):
    assert new_game(typed).name == name


def test_a_game_without_a_seed_gets_one_that_repeats_it():
    game = new_game("capers")
    assert new_game("capers", seed=game.seed).peek() == game.peek() != new_game("capers").peek()
