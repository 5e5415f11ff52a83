import random
from collections import Counter
from functools import cache

import pytest

import pawlab
from pawlab import capers, memory

REFERENCE = {
    3: (3.154623255, 2.364492710, 2.356340836),
    4: (5.687697168, 3.428103915, 3.396783711),
    5: (9.108078659, 4.552705366, 4.478634776),
    7: (18.581378107, 6.896254388, 6.707158571),
    9: (31.554050886, 9.333982822, 9.003033533),
}
TINY = [
    (1, 3, (2,)),
    (3, 2, (1, 2, 3)),
    (4, 2, (2,)),
    (4, 2, (1, 1, 4)),
    (5, 1, (1, 2, 9)),
    (3, 3, (2, 3)),
    (6, 2, (3,)),  # Here it can be best to waste a flip on a seen card.
]


class BruteForce:
    """The rules again, on whole bags of cards, with none of the solver's shortcuts."""

    def __init__(self, ranks, copies, die, strategy, jokers=0, lucky_dog=True):
        self.ranks, self.die, self.strategy, self.lucky_dog = ranks, die, strategy, lucky_dog
        counts = (copies,) * ranks if isinstance(copies, int) else copies
        self.deck = tuple(Counter(dict(enumerate((jokers, *counts)))).elements())
        self.before_roll = cache(self.before_roll)
        self.in_roll = cache(self.in_roll)

    def before_roll(self, needed, unseen, seen):
        """A roll can come back to where it began, so guess its value and improve the guess."""
        guess, better = -1, 0
        while abs(better - guess) > 1e-13:
            guess = better
            flips = [min(face, len(unseen + seen)) for face in self.die]
            values = [self.in_roll(needed, unseen, seen, (), f, guess) for f in flips]
            better = sum(values) / len(values)
        return better

    def in_roll(self, needed, unseen, seen, up, flips, guess):
        """`guess` is None once the roll has seen or collected something."""
        while needed in up or 0 in up:
            up, needed, guess = without(up, 0 if 0 in up else needed), needed + 1, None
        if needed > self.ranks:
            return 0
        if not flips:
            if guess is None:
                guess = self.before_roll(needed, unseen, tuple(sorted(seen + up)))
            return (bool(up) or not self.lucky_dog) + guess
        values = self.choices(needed, unseen, seen, up, flips, guess)
        if self.strategy == "greedy":
            return values[needed if needed in seen else None]
        if self.strategy == "random":
            return sum(values[c] for c in [*seen, *[None] * len(unseen)]) / len(seen + unseen)
        return min(values.values())

    def choices(self, needed, unseen, seen, up, flips, guess=None):
        def flip(card, unseen, seen, guess):
            return self.in_roll(needed, unseen, seen, tuple(sorted((*up, card))), flips - 1, guess)

        values = {card: flip(card, unseen, without(seen, card), guess) for card in set(seen)}
        if unseen:
            values[None] = sum(flip(c, without(unseen, c), seen, None) for c in unseen) / len(
                unseen
            )
        return values


def without(cards, card):
    return cards[: cards.index(card)] + cards[cards.index(card) + 1 :]


brute_force = cache(BruteForce)


def solo(seed, ranks=4, copies=2, die=(1, 2, 3)):
    return pawlab.new_game("capers", 1, seed, ranks=ranks, copies=copies, die=die)


@pytest.mark.parametrize("ranks", REFERENCE)
def test_the_reference_values(ranks):
    turns = [capers.expected_turns(name, ranks) for name in ("random", "greedy", "optimal")]
    assert turns == pytest.approx(REFERENCE[ranks], abs=1e-9)


@pytest.mark.parametrize(
    ("deck", "strategy"),
    [(deck, strategy) for deck in TINY for strategy in ("greedy", "optimal")]
    + [(deck, "random") for deck in TINY[:3]],
)
def test_expected_turns_agree_with_brute_force(deck, strategy):
    brute = brute_force(*deck, strategy)
    expected = 1 + brute.before_roll(1, brute.deck, ())
    assert capers.expected_turns(strategy, *deck) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("deck", TINY)
def test_every_move_is_valued_as_brute_force_values_it(deck):
    brute, chooser = brute_force(*deck, "optimal"), random.Random(1)
    for seed in range(30):
        game = solo(seed, *deck)
        while not game.is_over:
            view = game.view()
            unseen = tuple(Counter(view.unknown_counts).elements())
            bags = view.needed, unseen, tuple(sorted(view.remembered.values()))
            if view.roll is None:
                expected = {"roll": (not view.lucky_dog) + brute.before_roll(*bags)}
            else:
                values = brute.choices(*bags, tuple(view.face_up.values()), view.flips_left)
                expected = {m: values[view.remembered.get(m.target)] for m in view.legal_moves}
            assert capers.move_values(view) == pytest.approx(expected, abs=1e-10)
            assert capers.turns_left(view) == pytest.approx(min(expected.values()), abs=1e-10)
            game.play(chooser.choice(game.legal_moves))
        assert capers.turns_left(game.view()) == 0


def test_luck_averages_to_nothing_over_the_die():
    def length(game):
        return game.turns + capers.turns_left(game.view())

    lengths = []
    for roll in (1, 2, 3):
        game = pawlab.new_game("capers", 1, ranks=5, rolls=[roll])
        assert length(game) == capers.expected_turns("optimal", 5)
        game.play("roll")
        lengths.append(length(game))
    assert sum(lengths) / 3 == pytest.approx(capers.expected_turns("optimal", 5))


def finished(game, bot):
    while not game.is_over and game.turns < 500:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize("strategy", ["random", "greedy", "optimal"])
def test_bots_take_the_expected_turns_in_the_real_engine(strategy):
    turns = [finished(solo(seed), pawlab.Bot(strategy)).turns for seed in range(1500)]
    mean = sum(turns) / len(turns)
    error = (sum((t - mean) ** 2 for t in turns) / len(turns) ** 2) ** 0.5
    assert mean == pytest.approx(capers.expected_turns(strategy, 4, 2), abs=3.5 * error)


@pytest.mark.parametrize("kept", [memory.Perfect(), memory.Nothing(), memory.Recent(2)])
@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_optimal_bot_finishes_with_company_and_any_memory(players, kept):
    for seed in range(10):
        game = pawlab.new_game("capers", players, seed, ranks=4)
        assert finished(game, pawlab.Bot("optimal", kept)).is_over


def test_the_distribution_for_random_flips():
    chances = capers.random_turn_chances()
    assert sum(chances.values()) == pytest.approx(1, abs=2e-12)
    assert sum(turns * p for turns, p in chances.items()) == pytest.approx(REFERENCE[9][0])
    # Two cards, one flip: half the turns find the 1, and Lucky Dog then finds the 2.
    halves = capers.random_turn_chances(ranks=2, copies=1, die=[1])
    assert [halves[turns] for turns in (1, 2, 3)] == [0.5, 0.25, 0.125]


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({"ranks": 11}, "25,000,000"),
        ({"ranks": 100, "copies": 10}, "25,000,000"),
        ({"ranks": 5, "die": [13]}, "12 flips"),
        ({"die": range(1, 13)}, "300,000,000"),
        ({"ranks": 22, "copies": 1, "die": [12]}, "300,000,000"),
    ],
)
def test_too_large_a_game_is_refused_with_the_limit(options, limit):
    with pytest.raises(pawlab.OptionError, match=limit):
        capers.expected_turns("optimal", **options)
    assert capers.expected_turns("random", **options) > 1


def test_bad_arguments():
    def greedy(view):
        return view.legal_moves

    assert capers.expected_turns(capers.greedy, 3) == capers.expected_turns(" Greedy", 3)
    for call, message in [
        (lambda: capers.expected_turns("optimum"), "did you mean 'optimal'"),
        (lambda: capers.expected_turns(greedy), "no solved strategy"),
        (lambda: capers.expected_turns("random", ranks=0), "ranks must be"),
        (lambda: capers.random_turn_chances(die=[]), "at least one face"),
        (lambda: capers.move_values(pawlab.new_game("capers", 2).view()), "one player"),
        (lambda: capers.turns_left(solo(1)), "game.view"),
        (lambda: capers.move_values(finished(solo(1), pawlab.Bot("greedy")).view()), "is over"),
    ]:
        with pytest.raises(pawlab.OptionError, match=message):
            call()


def test_with_company_the_optimal_bot_is_greedy():
    games = [
        finished(pawlab.new_game("capers", 2, seed=1), pawlab.Bot(name))
        for name in ("optimal", "greedy")
    ]
    assert list(games[0].history) == list(games[1].history)
