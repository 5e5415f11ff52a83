import copy
import random
import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import icepool
import pytest

import pawlab
from pawlab import capers, memory, play_capers
from pawlab.games.core.moves import read_move
from pawlab.games.engine.game import state_of

QUESTIONS = [
    capers.chance_to_collect,
    capers.chance_of_lucky_dog,
    capers.collect_chances,
    capers.card_chances,
]
DECKS = [
    {"ranks": 3, "copies": 2, "die": (1, 2, 3), "players": 1},
    {"ranks": 3, "copies": 2, "die": (1, 2, 2), "players": 2},
    {"ranks": 4, "copies": 2, "die": (2, 5), "players": 1},
    {"ranks": 5, "copies": 2, "die": (1, 3, 4), "players": 2},
    {"ranks": 6, "copies": 1, "die": (2, 3, 9), "players": 1},
    {"ranks": 3, "copies": 3, "die": (3, 4), "players": 2},
    {"copies": [2, 2, 2, 2], "jokers": 3, "die": (3, 9), "players": 1},
]
DECKS += [
    {"copies": copies, "jokers": jokers, "lucky_dog": lucky_dog, "die": (1, 2, 4), "players": 2}
    for copies, jokers, lucky_dog in product([[2, 2, 2], [3, 2, 2]], [0, 2], [True, False])
][1:]


def opening(**options):
    return pawlab.new_game("capers", 1, seed=1, **options)


def positions(deck, count):
    """(game, view) pairs from random play, with few enough unknown cards to try every order."""
    chooser = random.Random(1)
    while count:
        game = pawlab.new_game("capers", seed=chooser.getrandbits(32), **deck)
        kept = chooser.choice([memory.Perfect(), memory.Recent(3)])
        while count and not game.is_over:
            view = game.view(memory=kept)
            if len(view.unknown_spots) <= 5 and chooser.random() < 0.3:
                count -= 1
                yield game, view
            game.play(chooser.choice(game.legal_moves))


def every_outcome(game, view):
    """(cards collected, Lucky Dog, the unknown cards) for each order and face, by the engine."""
    spots = view.unknown_spots
    for order in set(permutations(game.peek()[spot] for spot in spots)):
        for face in view.die if view.roll is None else [None]:
            position = copy.deepcopy(state_of(game).position)
            hidden = dict(zip(spots, order, strict=True))
            position.deal = [hidden.get(spot, rank) for spot, rank in enumerate(position.deal)]
            if face:
                position.rolls = [*position.rolls[: position.rolls_made], face]
                position.make(position.legal_moves()[0])
            remembered, collected = dict(view.remembered), view.collected_this_roll
            while position.flips_left:
                move = capers.greedy(position.view(view.seat, remembered))[0]
                step = state_of(game).rules.step(*position.make(read_move(move)))
                remembered.pop(step.spot, None)
                collected += len(step.collected)
            yield collected, step.lucky_dog, hidden


def shares(items):
    counts = Counter(items)
    return {item: Fraction(count, counts.total()) for item, count in counts.items()}


@pytest.mark.parametrize("deck", DECKS)
def test_odds_agree_with_every_deal_played_through_the_engine(deck):
    for game, view in positions(deck, 30 if "jokers" in deck else 60):
        collected, lucky, hidden = zip(*every_outcome(game, view), strict=True)
        assert capers.collect_chances(view) == shares(collected)
        assert capers.chance_to_collect(view) == 1 - shares(collected).get(0, 0)
        assert capers.chance_of_lucky_dog(view) == shares(lucky).get(True, 0)
        for spot, chances in capers.card_chances(view).items():
            expected = shares(cards.get(spot, game.peek()[spot]) for cards in hidden)
            assert {rank: chance for rank, chance in chances.items() if chance} == expected


@pytest.mark.parametrize(
    ("rolls", "collects", "lucky"),
    [
        ([1], "1/9", "1/9"),
        ([2], "67/315", "8/315"),
        ([3], "109/357", "16/1785"),
        ([], "1123/5355", "779/16065"),
    ],
)
def test_the_first_roll(rolls, collects, lucky):
    game = opening(rolls=rolls)
    if rolls:
        game.play("roll")
    assert capers.chance_to_collect(game.view()) == Fraction(collects)
    assert capers.chance_of_lucky_dog(game.view()) == Fraction(lucky)


@pytest.mark.parametrize("roll", [1, 2, 3, 5])
def test_the_opening_agrees_with_icepool(roll):
    def run(hand):
        return next(length for length in range(10) if length + 1 not in hand)

    die = icepool.Deck(dict.fromkeys(range(1, 10), 4)).deal(roll).expand().map(run, star=False)
    view = opening(die=[roll]).view()
    assert capers.collect_chances(view) == {cards: die.probability(cards) for cards in die}
    assert capers.chance_of_lucky_dog(view) == die.probability(roll)


def test_a_waiting_seat_gets_the_odds_of_its_own_next_roll():
    game = pawlab.new_game("capers", 2, deal=[1, 2, 1, 2, 3, 3], rolls=[3])
    for move in ["roll", "flip 0", "flip 2"]:
        game.play(move)
    assert capers.chance_to_collect(game.view(1)) == 1
    assert "before your next roll" in repr(capers.working("chance_to_collect", game.view(1)))


def test_the_largest_deck_and_die():
    view = opening(ranks=100, copies=10, die=[20]).view()
    assert 0 <= capers.chance_of_lucky_dog(view) < capers.chance_to_collect(view) < 1
    assert "…" in repr(capers.working(capers.chance_to_collect, view))


@pytest.mark.parametrize("question", QUESTIONS)
def test_wrong_arguments_are_told_what_to_pass(question):
    game, finished = opening(), opening(deal=[1], rolls=[1])
    finished.play("roll")
    finished.play("flip 0")
    for wrong, advice in [
        (game, "pass game.view()"),
        (game.view, "brackets"),
        (play_capers(game=game), "pass table.game.view()"),
        (pawlab.new_game("dig").view(), "not of DIG"),
        (finished.view(), "is over"),
        (None, "not None"),
    ]:
        for ask in (question, lambda view: capers.working(question, view)):
            with pytest.raises(pawlab.OptionError, match=re.escape(advice)):
                ask(wrong)


def test_working_needs_a_question_that_it_knows():
    view = opening().view()
    with pytest.raises(pawlab.OptionError, match="did you mean 'chance_to_collect'"):
        capers.working("chance_to_colect", view)
    with pytest.raises(pawlab.OptionError, match="comes first"):
        capers.working(view, capers.chance_to_collect)


def test_the_working_of_the_first_roll():
    text = repr(capers.working(capers.chance_to_collect, opening().view()))
    assert "32/36 × 31/35 = 248/315" in text
    assert "1/3 × 1/9 + 1/3 × 67/315 + 1/3 × 109/357 = 1123/5355 ≈ 21.0%" in text


def test_the_working_has_a_branch_for_a_joker():
    view = opening(jokers=2, die=[2]).view()
    assert "32/38 × 31/37" in repr(capers.working(capers.chance_to_collect, view))
    # A joker and then a 1 collect one card, but a 1 and then a joker collect two.
    lines = capers.working(capers.chance_of_lucky_dog, view).lines
    ends = [line.math.split(" = ")[0] for line in lines if "collected)" in line.words]
    assert ends == [
        *("4/38 × 4/37", "4/38 × 2/37"),
        *("4/38 × 4/37", "4/38 × 2/37"),
        *("2/38 × 4/37", "2/38 × 1/37"),
    ]


def value_of(math):
    exact = re.sub(r"\d+", r"Fraction(\g<0>)", math).replace("×", "*").replace("−", "-")
    return eval(exact)


@pytest.mark.parametrize("deck", DECKS)
def test_every_equation_in_the_working_is_true_and_the_last_is_the_answer(deck):
    for _, view in positions(deck, 12 if "jokers" in deck else 25):
        for question in QUESTIONS:
            values = []
            for line in capers.working(question, view).lines:
                if line.math:
                    sides = re.sub(r" [=≈<>] [\d.]+%$", "", line.math).split(" = ")
                    values.append(value_of(sides[0]))
                    assert {value_of(side) for side in sides} == {values[-1]}, line
            if question in QUESTIONS[:2]:
                assert values[-1] == question(view)
