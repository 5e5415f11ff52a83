"""The review of a game, checked against the game itself."""

import dataclasses
from statistics import fmean, stdev

import pytest

import pawlab
from pawlab import Bot, capers, dig
from pawlab.games.capers.review import ledger
from pawlab.games.capers.solver import duels
from pawlab.games.core.review_findings import MemoryEstimate
from pawlab.games.dig import review as dig_review
from pawlab.games.engine import review
from pawlab.games.engine.review import review_game
from pawlab.memory import Recent


def played(name, bots, seed, moves=10_000, **options):
    game = pawlab.new_game(name, len(bots), seed, **options)
    while not game.is_over and len(game.history) < moves:
        game.play(bots[game.player].choose(game))
    return game


def scripted(moves, players=("You",), name="capers", **options):
    game = pawlab.new_game(name, players, 0, **options)
    for move in moves.split(","):
        game.play(move if not move.strip().isdigit() else f"flip {move}")
    return game


def kinds(review):
    return [(moment.kind, moment.index) for moment in review.moments]


def length(game):
    return game.turns + capers.turns_left(game.view())


def other_outcomes(game, index):
    """The game after this move in each equally likely world that fits what had been seen."""
    steps, view = game.history[: index + 1], game.after(index).view()
    deal = list(game.after(0).peek().values())
    rolls = [step.roll for step in steps if step.spot is None]
    spot, worlds = steps[-1].spot, []
    if spot is None:
        worlds = [(deal, [*rolls[:-1], face]) for face in view.die]
    else:
        for other in [spot] if spot in view.remembered else view.unknown_spots:
            swapped = list(deal)
            swapped[spot], swapped[other] = deal[other], deal[spot]
            worlds.append((swapped, rolls))
    for cards, faces in worlds:
        world = pawlab.new_game("capers", 1, deal=cards, rolls=faces, die=view.die)
        for step in steps:
            world.play(step)
        yield world


@pytest.mark.parametrize("bot", [Bot("random"), Bot("greedy", Recent(2)), Bot("optimal")], ids=repr)
@pytest.mark.parametrize(
    "options",
    [
        {"ranks": 4, "copies": 3},
        {"ranks": 5, "copies": 2, "die": (1, 1, 4)},
        {"ranks": 4, "moves": 7},
    ],
    ids=str,
)
def test_choices_and_luck_from_the_chance_events_add_up_to_the_result(bot, options):
    for seed in range(2):
        game = played("capers", [bot], seed, **options)
        review = review_game(game, 0)
        luck, costs = {"roll": 0, "flip": 0}, {}
        for index, step in enumerate(game.history):
            average = fmean(map(length, other_outcomes(game, index)))
            luck[step.move.kind] += length(game.after(index + 1)) - average
            if step.spot is not None:
                costs[index] = average - length(game.after(index))
        assert review.costs == pytest.approx(costs, abs=1e-7)
        assert (review.die_luck, review.card_luck) == pytest.approx((*luck.values(),), abs=1e-7)
        assert review.optimum == pytest.approx(capers.expected_turns("optimal", **game.options))
        assert review.optimum + review.choices + sum(luck.values()) == pytest.approx(length(game))
        assert review.length == pytest.approx(length(game))


def test_luck_averages_to_nothing_and_greedy_choices_to_the_solved_gap():
    games = [played("capers", [Bot("greedy")], seed, ranks=5) for seed in range(300)]
    found = [review_game(game, 0) for game in games]
    gap = capers.expected_turns("greedy", ranks=5) - capers.expected_turns("optimal", ranks=5)
    for values, mean in (([r.luck for r in found], 0), ([r.choices for r in found], gap)):
        assert abs(fmean(values) - mean) < 3 * stdev(values) / len(values) ** 0.5


def test_best_play_is_never_blamed_even_when_it_flips_useless_known_cards():
    seen, idle_flips = set(), 0
    for seed in range(150):
        game = played("capers", [Bot("optimal")], seed, ranks=6, copies=2, die=(3,))
        review = review_game(game, 0)
        assert review.choices == 0
        seen |= {moment.kind for moment in review.moments}
        for index in review.costs:
            view, step = game.after(index).view(), game.history[index]
            useless = step.spot in view.remembered and step.rank < view.needed
            idle_flips += useless and bool(view.unknown_spots)
    assert idle_flips
    assert seen == {"saved"}


PUZZLE = {"deal": [2, 1, 1, 3, 2, 3], "rolls": [1, 1, 2]}


def test_taking_too_soon_and_saving_have_their_hand_computed_values():
    (hasty,) = review_game(scripted("roll,0,roll,1,roll,2,0", **PUZZLE), 0).moments
    assert (hasty.kind, hasty.index, hasty.turn, hasty.played) == ("hasty", 6, 2, "flip 0")
    assert hasty.better == ("flip 3", "flip 4", "flip 5")
    assert hasty.cost == pytest.approx(10 / 9 - 1)
    (saved,) = review_game(scripted("roll,0,roll,1,roll,2,3", **PUZZLE), 0).moments
    assert (
        saved.text
        == "You left the 2 at spot 0 for later, which was 0.11 turns better than taking it."
    )


def test_a_miss_and_a_wasted_flip_alone():
    game = scripted("roll,0,roll,0,roll,1,roll,3", deal=[2, 1, 1, 3, 2, 3], rolls=[1] * 4)
    review = review_game(game, 0)
    assert kinds(review) == [("wasted", 3), ("missed", 7)]
    assert review.moments[1].better == ("flip 0",)


@pytest.fixture
def unsolved(monkeypatch):
    """A small game for two stands in for the standard one, which nobody has asked to solve."""
    monkeypatch.setattr(duels.Duel, "is_ready", lambda _: False)


def test_with_company_another_players_flip_counts_as_shown(unsolved):
    deal, names = [2, 1, 1, 3, 2, 3], ["Mia", "Tom"]
    game = scripted("roll,1,roll,0,roll,2,roll,3,roll,3", names, deal=deal, rolls=[1] * 5)
    tom = review_game(game, "tom")
    assert kinds(tom) == [("missed", 7)]
    assert (tom.moments[0].better, tom.moments[0].cost, tom.luck) == (("flip 2",), None, None)
    assert kinds(review_game(game, 0)) == []
    assert "has not been solved" in tom.summary[-1]


def test_a_card_taken_later_in_the_roll_or_flipped_for_a_run_is_no_fault(unsolved):
    deal, names = [2, 3, 1, 1, 2, 3, 4, 4], ["Mia", "Tom"]
    game = scripted("roll,0,1,roll,6,roll,1,0,2", names, deal=deal, rolls=[2, 1, 3])
    assert game.scores == (3, 0)
    assert review_game(game, 0).moments == ()


def test_a_deck_too_large_to_solve_says_what_is_left_out():
    review = review_game(played("capers", [Bot("greedy", Recent(3))], 1, ranks=13), 0)
    assert "too large to solve" in review.summary[-1]
    assert (review.choices, review.costs) == (None, {})
    assert {"missed", "wasted"} == {moment.kind for moment in review.moments}
    assert review.memory.low <= 3 <= review.memory.high
    assert "more moments" in repr(review)


@pytest.mark.parametrize("name", ["capers", "dig"])
@pytest.mark.parametrize("moves", [0, 1, 9])
def test_an_unfinished_game_is_reviewed_from_every_seat(name, moves):
    game = played(name, [Bot("random")] * 3, 2, moves)
    for seat in range(3):
        review = review_game(game, seat)
        assert "nothing to review" in review.summary[0] or "not over" in review.summary[0]
        assert review.plot().rows


def test_a_review_is_frozen_and_keeps_its_own_copy():
    game = played("capers", [Bot("random")], 1, 6, ranks=3)
    review = review_game(game, 0)
    game.undo()
    assert len(review.game.history) == 6
    assert review.plot().rows[-1][1:] == pytest.approx((review.choices, review.luck))
    with pytest.raises(dataclasses.FrozenInstanceError):
        review.seat = 1
    with pytest.raises(pawlab.OptionError, match="seat must be"):
        review_game(game, 1)


def test_cards_that_were_never_shown_change_nothing():
    moves, rolls = "roll,0,roll,1,roll,2,0", PUZZLE["rolls"]
    one, two = ([2, 1, 1, *hidden] for hidden in ([3, 2, 3], [2, 3, 3]))
    assert repr(review_game(scripted(moves, deal=one, rolls=rolls), 0)) == repr(
        review_game(scripted(moves, deal=two, rolls=rolls), 0)
    )


def test_a_dig_review_does_not_see_the_rivals_hand_or_the_yard():
    def review(theirs, buried):
        deal = ["red bone", theirs, "red bowl", "blue bowl", "green bowl", buried, "red bone"]
        moves = "move 1,dig,end,move 2,dig,end,move 0,end"
        return review_game(scripted(moves, ["You", "Rex"], "dig", deal=deal), 0)

    one, two = review("blue bone", "green bone"), review("green bone", "blue bone")
    assert one.moments
    assert (one.summary, one.moments) == (two.summary, two.moments)


def test_digs_points_add_up_and_its_moments_are_the_planners():
    game = played("dig", [Bot("fetch")] * 2, 1)
    review = review_game(game, 1)
    assert sum(review.points.values()) == game.scores[1] > 0
    assert "estimates" in review.summary[-1]
    assert 0 < len(review.moments) <= 3
    for moment in review.moments:
        assert game.history[moment.index].move == moment.played != moment.better[0]
        assert list(moment.better) == list(dig.planner(game.after(moment.index).view()))
        assert "estimated" in moment.text


def test_a_long_game_of_dig_says_how_much_was_examined(monkeypatch):
    monkeypatch.setattr(dig_review, "MOST_CHOICES", 2)
    review = review_game(played("dig", [Bot("random")] * 2, 1, 30), 0)
    assert "only the last 2 of" in review.summary[-1]


def test_an_enormous_game_is_refused_with_a_part_that_will_do(monkeypatch):
    monkeypatch.setattr(review, "MAX_SIZE", 12 * 5)
    game = played("capers", [Bot("random")], 1, 6, ranks=3)
    with pytest.raises(pawlab.OptionError, match=r"game.after\(5\)"):
        review_game(game, 0)
    assert review_game(game.after(5), 0).costs


@pytest.mark.parametrize(
    ("best", "flips", "start"),
    [
        (1, 1, "The only flip was as"),
        (0, 1, "The only flip was not as"),
        (2, 2, "Both flips were"),
        (0, 2, "Neither flip was"),
        (3, 3, "All 3 flips were"),
        (0, 3, "None of the 3 flips was"),
        (1, 3, "1 of the 3 flips was"),
        (2, 3, "2 of the 3 flips were"),
    ],
)
def test_the_count_of_best_flips_is_english(best, flips, start):
    assert ledger._best_flips(best, flips).startswith(start)


@pytest.mark.parametrize(
    ("count", "says"),
    [
        (0, "never found a clearly better move."),
        (1, "would have played 1 move differently."),
        (2, "would have played 2 moves differently."),
        (3, "would have played at least 3 moves differently,"),
    ],
)
def test_the_planners_verdict_is_english(count, says):
    assert dig_review._verdict((None,) * count).startswith(f"The planner {says}")


@pytest.mark.parametrize(
    ("figures", "says"),
    [
        ((0, 0, 0), "no cards in mind (95% interval: just 0)."),
        ((1, 0, 3), "about 1 card in mind (95% interval: 0 to 3)."),
        ((8, 3, None), "about 8 cards in mind (95% interval: 3 or more)."),
        ((None, 1, None), "at least 1 card in mind, and perhaps every card."),
    ],
)
def test_a_memory_estimate_is_english(figures, says):
    assert repr(MemoryEstimate(*figures, 5, 1, "Mia")).endswith(f"someone who keeps {says}")


def test_you_and_others_get_their_own_grammar():
    def headlines(*arguments, **options):
        game = scripted(*arguments, **options)
        return [review_game(game, seat).summary[0] for seat in range(2)]

    names = ["You", "Tom"]
    assert headlines("roll,2,roll,0", names, deal=[1, 1, 2, 2], rolls=[1, 1]) == [
        "You have collected no cards in 1 turn, and the game is not over.",
        "Tom has collected 1 of the 2 cards in 1 turn, and the game is not over.",
    ]
    assert headlines("roll,0", names, deal=[1, 1], rolls=[1]) == [
        "You won in 1 turn.",
        "Tom never got to flip a card, so there is nothing to review.",
    ]
    moves = "move 1,dig,end,move 2,end,move 2,drop,end,move 1,dig,end"
    assert headlines(moves, names, "dig", deal=["red bone", "red bowl", "red bone"]) == [
        "You scored 5 points and won by 5 points.",
        "Tom scored 0 points, and you won with 5.",
    ]
