"""The memory estimate, against simulated players whose memory is known."""

import random
from statistics import median

import pytest

import pawlab
from pawlab import Bot, capers, estimate_memory
from pawlab.memory import Perfect, Recent


def played(strategy, memory, seed, slips=0.0, seats=1, ranks=7):
    game, luck = pawlab.new_game("capers", seats, seed, ranks=ranks), random.Random(seed)
    bot, blind = Bot(strategy, memory), Bot("random")
    while not game.is_over:
        game.play((blind if luck.random() < slips else bot).choose(game))
    return game


def holds(estimate, size):
    return estimate.low <= size and (estimate.high is None or size <= estimate.high)


@pytest.mark.parametrize("size", [0, 1, 2, 4, 7])
def test_ten_games_recover_the_size(size):
    games = [played("greedy", Recent(size), seed, ranks=9) for seed in range(10)]
    estimate = estimate_memory(games)
    assert estimate.games == 10
    assert estimate.cards == pytest.approx(size, rel=0.15)
    assert holds(estimate, size)
    assert estimate.high - estimate.low <= max(2, size / 2)


@pytest.mark.parametrize(
    ("strategy", "slips", "seats"),
    [("greedy", 0, 1), ("greedy", 0.1, 1), ("greedy", 0, 2), ("optimal", 0, 1)],
)
def test_one_games_interval_covers_as_often_as_it_claims_and_still_says_something(
    strategy, slips, seats
):
    sizes = [1, 2, 3, 4, 6] * 24
    games = [played(strategy, Recent(k), seed, slips, seats) for seed, k in enumerate(sizes)]
    estimates = [estimate_memory(game) for game in games]
    assert sum(map(holds, estimates, sizes)) >= 0.95 * len(sizes)
    assert median(1000 if e.high is None else e.high for e in estimates[::5]) < 10


def test_a_perfect_memory_has_no_upper_limit():
    estimate = estimate_memory([played("greedy", Perfect(), seed) for seed in range(5)])
    assert (estimate.cards, estimate.high) == (None, None)
    assert estimate.low > 7
    assert f"at least {estimate.low} cards" in repr(estimate)


def test_saving_cards_on_purpose_is_not_forgetting():
    estimate = estimate_memory([played("optimal", Perfect(), seed) for seed in range(20)])
    assert (estimate.cards, estimate.high) == (None, None)


def test_one_card_missed_again_and_again_is_one_slip():
    slip = pawlab.new_game("capers", 1, deal=[2, 1, 1, 2, *[3, 4, 5, 6] * 2], die=[1])
    for spot in [0, 1, 4, 5, 6, 7, 8]:
        slip.play("roll")
        slip.play(f"flip {spot}")
    assert estimate_memory(slip).flips == 1
    games = [played("greedy", Recent(7), seed, ranks=9) for seed in range(3)]
    assert estimate_memory([*games, slip]).cards == estimate_memory(games).cards


def test_a_search_in_reading_order_does_not_pass_for_memory():
    def tidy(view):
        if view.needed in view.remembered.values():
            return capers.greedy(view)
        last = max([-1, *list(view.face_up or view.remembered)[-1:]])
        return f"flip {min(view.unknown_spots, key=lambda spot: (spot <= last, spot))}"

    assert holds(estimate_memory([played(tidy, Recent(2), seed) for seed in range(8)]), 2)


def test_no_evidence_rules_nothing_out():
    estimate = estimate_memory(pawlab.new_game("capers"))
    assert (estimate.cards, estimate.low, estimate.high, estimate.flips) == (None, 0, None, 0)
    assert "Too few flips" in repr(estimate)


def test_a_save_and_a_name_will_do(tmp_path):
    game = played("greedy", Recent(3), 1, seats=2)
    assert estimate_memory(game.save(tmp_path / "game.json"), "Player 2") == estimate_memory(
        [game], 1
    )


@pytest.mark.parametrize(
    ("games", "message"),
    [
        ([], "no game in this list yet"),
        (4, "needs a game"),
        (pawlab.new_game("dig"), "K-9 Capers"),
        ([pawlab.new_game("capers"), pawlab.new_game("dig")], "mixes"),
    ],
    ids=["empty", "number", "dig", "mixed"],
)
def test_bad_input(games, message):
    with pytest.raises(pawlab.OptionError, match=message):
        estimate_memory(games)
