from dataclasses import dataclass

import pytest

from pawlab import BotError, OptionError, new_game
from pawlab.memory import Fading, Nothing, Perfect, Recent, Soonest


def after_rolls(*rolls, players=1, seed=0):
    """A game after these flips, a list for each roll. Spot s holds the number s % 9 + 1."""
    deal = list(range(1, 10)) * 4
    game = new_game("capers", players, seed, deal=deal, rolls=[len(roll) for roll in rolls])
    for roll in rolls:
        game.play("roll")
        for spot in roll:
            game.play(f"flip {spot}")
    return game


def spots(game, memory, seat=0):
    return list(game.view(seat, memory).remembered)


@pytest.mark.parametrize(
    ("memory", "rolls", "kept"),
    [
        (Perfect(), [[6, 2], [4]], [6, 2, 4]),
        (Nothing(), [[6, 2], [4]], []),
        (Recent(0), [[6, 2], [4]], []),
        (Recent(2), [[6, 2], [4]], [2, 4]),
        pytest.param(Recent(3), [[6, 2, 4], [6], [7]], [4, 6, 7], id="seen again is newest"),
        pytest.param(Recent(2), [[6, 2], [0]], [6, 2], id="collected takes no room"),
        pytest.param(Perfect(), [[1, 6], [0], [1]], [6], id="collected leaves"),
        pytest.param(Soonest(2), [[2, 8], [4]], [2, 4], id="drops the highest"),
        pytest.param(Soonest(2), [[2, 4], [8]], [2, 4], id="even if it is the newest"),
        pytest.param(Soonest(2), [[2, 8], [11]], [8, 11], id="drops a repeated one"),
        pytest.param(Soonest(2), [[0, 9, 8], [7]], [8, 7], id="drops a collected number"),
        pytest.param(Soonest(3), [[0, 9, 18], [7, 8]], [18, 7, 8], id="oldest useless first"),
        (Fading(1), [[6, 2], [4]], [6, 2, 4]),
        (Fading(0), [[6, 2], [4]], []),
    ],
)
def test_what_a_memory_keeps(memory, rolls, kept):
    assert spots(after_rolls(*rolls), memory) == kept


def test_face_up_cards_take_no_room():
    game = after_rolls([6, 2], [3, 4, 5])
    game.undo()
    view = game.view(memory=Recent(2))
    assert (view.remembered, view.face_up) == ({6: 7, 2: 3}, {3: 4, 4: 5})


def test_anyones_flips_are_remembered_for_ones_own_needs():
    game = after_rolls([0, 9, 4], players=2)
    assert (spots(game, Soonest(1), seat=0), spots(game, Soonest(1), seat=1)) == ([4], [9])


def test_fading_tries_every_card_at_the_end_of_every_turn():
    kept = [spots(after_rolls([6], [4], seed=seed), Fading(0.7)) for seed in range(1500)]
    shares = [sum(set(cards) <= set(k) for k in kept) / 1500 for cards in ([4], [6], [4, 6])]
    assert shares == pytest.approx([0.7, 0.7**2, 0.7**3], abs=0.04)


def test_looking_often_does_not_change_what_fades():
    whole = after_rolls(*([spot, spot + 9] for spot in range(1, 9)))
    watched = whole.after(0)
    for step in whole.history:
        watched.play(step)
        watched.view(memory=Fading(0.9))
    assert spots(watched, Fading(0.9)) == spots(whole, Fading(0.9)) != spots(whole, Perfect())


def test_in_dig_a_memory_follows_a_refill_and_ends_when_the_bone_is_dug():
    def play(moves):
        for move in moves.split(","):
            game.play(move)
        return game.view(0).remembered

    bones = [f"{color} bone" for color in ("blue", "green", "blue", "green", "red")]
    game = new_game("dig", deal=["red bone", "red bowl", *bones])
    play("move 1, dig, end, move 1, end, dig, end, move 0, end, dig, move 2, move 3")
    assert play("move 1, end, move 4, dig, swap green") == {4: "green"}
    assert game.view(0, Nothing()).remembered == {}
    assert play("end, dig, end") == {1: "green"}
    assert play("move 3, end, dig") == {}


@dataclass
class Newest:
    count: int

    def __call__(self, cards):
        return cards[-self.count :]


@pytest.mark.parametrize(
    ("function", "kept"),
    [
        (lambda cards: cards[:1], [6]),
        (lambda cards: reversed(cards), [6, 2, 4]),
        (lambda cards: cards[:1] * 2, [6]),
        (lambda cards: [cards.pop()], [4]),
        (lambda cards, need: [card for card in cards if card.rank < need + 3], [2]),
        (lambda cards, needed=99: [card for card in cards if card.rank < needed + 3], [2]),
        (lambda cards, k=2: cards[-k:], [2, 4]),
        (Newest(2), [2, 4]),
    ],
)
def test_a_function_is_a_memory(function, kept):
    assert spots(after_rolls([6, 2], [4]), function) == kept


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda cards: None, "returned None"),
        (lambda cards: cards[0], "must return a list"),
        (lambda cards: [(0, 1)], "cards that it was given"),
        (lambda cards: [list(card) for card in cards], "cards that it was given"),
        (lambda cards: [*cards, (0, 1)], "cards that it was given"),
        (lambda cards: cards[9], "raised IndexError"),
    ],
)
def test_a_faulty_memory_is_named_and_does_no_harm(function, words):
    game = after_rolls([6, 2])
    with pytest.raises(BotError, match=words):
        game.view(memory=function)
    assert spots(game, Perfect()) == [6, 2]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Recent(-1), "from 0 to 10,000, not -1"),
        (lambda: Soonest(2.5), "whole number"),
        (lambda: Fading(80), "a chance from 0 to 1"),
        (lambda: Fading(float("nan")), "a chance from 0 to 1"),
        (lambda: Recent, "needs its brackets"),
        (lambda: 4, "A memory must be"),
    ],
)
def test_a_bad_memory_is_refused(make, words):
    with pytest.raises(OptionError, match=words):
        new_game("capers").view(memory=make())
