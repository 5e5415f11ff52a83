"""An imagined game fits all that a view knows, and nothing that it does not."""

import copy
import pickle
from collections import Counter
from math import sqrt
from statistics import fmean, stdev

import pytest

import pawlab
from pawlab import Bot, OptionError, capers, dig, imagine, new_game
from pawlab.games.core import randomness
from pawlab.games.engine.game import state_of
from pawlab.memory import Fading, Nothing, Perfect, Recent, Soonest
from pawlab.props import played

TRIES = 2000
YARD = ["red bone", "red bone", "blue bone", "green bone", "blue bone", "red bowl", "blue bone"]


def positions(name, players, **options):
    """One game as it goes, with enough random moves for every kind of position."""
    game = new_game(name, players, seed=4, first=players - 1, **options)
    while not game.is_over:
        yield game
        game.play(Bot("random" if len(game.history) < 120 else "medium").choose(game))
    yield game


def first_view(fits, memory, *game, **options):
    return next(filter(fits, (it.view(memory=memory) for it in positions(*game, **options))))


def assert_chances(outcomes, exact):
    counts = Counter(outcomes)
    assert set(counts) == {outcome for outcome, chance in exact.items() if chance}
    for outcome, chance in exact.items():
        error = sqrt(chance * (1 - chance) / len(outcomes))
        assert abs(counts[outcome] / len(outcomes) - chance) <= 4 * error


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("capers", 1, {"ranks": 4}),
        ("capers", 3, {"ranks": 3, "die": (1, 4)}),
        ("dig", 2, {"scents": True}),
        ("dig", 3, {}),
        ("dig", 2, {"deal": YARD}),
    ],
)
def test_every_view_of_a_game_is_the_view_of_what_it_imagines(name, players, options):
    memories = [Perfect(), Nothing(), Recent(2), Soonest(2), Fading(0.6)]
    for moves, game in enumerate(positions(name, players, **options)):
        memory = memories[moves % len(memories)]
        for seat in range(players):
            view = game.view(seat, memory)
            imagined = imagine(view, moves)
            assert imagined.view(seat) == view == imagined.view(seat, memory)
            assert list(imagined.view(seat).remembered) == list(view.remembered)
            assert (imagined.first, imagined.turns) == (game.first, game.turns)
        onlookers = state_of(game).onlooker_view()
        assert state_of(imagine(onlookers, moves)).onlooker_view() == onlookers


def test_a_card_has_its_exact_chances_under_a_forgetful_memory():
    view = first_view(lambda it: it.face_up and it.turns > 6, Recent(3), "capers", 2)
    deals = [imagine(view, seed).peek() for seed in range(TRIES)]
    for spot, exact in capers.card_chances(view).items():
        assert_chances([deal[spot] for deal in deals], exact)
    assert all(deal.items() >= (view.remembered | view.face_up).items() for deal in deals)


def test_a_whole_roll_has_its_exact_chances():
    view = first_view(lambda it: it.turns > 2 and not it.roll, Nothing(), "capers", 1, ranks=4)
    collected, bot = [], Bot("random")
    for seed in range(TRIES):
        game = played(imagine(view, seed), ["roll"])
        while game.view().flips_left:
            game.play(bot.choose(game))
        collected.append(len(game.history.rolls[0].collected))
    assert_chances(collected, capers.collect_chances(view))


def test_the_further_turns_average_what_the_solver_expects():
    view = first_view(lambda it: it.remembered and it.face_up, Recent(2), "capers", 1, ranks=5)
    turns = [imagine(view, seed).play_out("optimal").turns - view.turns for seed in range(500)]
    assert abs(fmean(turns) - capers.turns_left(view)) < 4 * stdev(turns) / sqrt(len(turns))


@pytest.mark.parametrize("scents", [False, True])
def test_bones_in_the_yard_and_in_a_rivals_hand_have_their_exact_chances(scents):
    def is_rich(view):
        return view.must_swap and view.remembered and all(view.hands)

    views = (
        game.view()
        for seed in range(20)
        for game in [new_game("dig", seed=seed, scents=scents)]
        for _ in range(300)
        if not game.is_over and game.play(Bot("random").choose(game))
    )
    view = next(filter(is_rich, views))
    games = [imagine(view, seed) for seed in range(TRIES)]
    yards = [game.peek() for game in games]
    for space in view.bones:
        colors = [yard[space].split()[0].split("/")[0] for yard in yards]
        assert_chances(colors, dig.bone_chances(view, space))
    rival = 1 - view.seat
    alike = [bone.color for bone in view.unknown_cards if bone.scent == view.hands[rival][0].scent]
    exact = {color: alike.count(color) / len(alike) for color in alike}
    assert_chances([game.view(rival).hand[0] for game in games], exact)
    assert not games[0].view(rival).remembered


@pytest.mark.parametrize(
    ("name", "moves", "one", "other"),
    [
        (
            "capers",
            ["roll", "flip 0"],
            {"deal": [3, 1, 1, 2, 2, 3], "rolls": [2, 1, 1]},
            {"deal": [3, 3, 2, 2, 1, 1], "rolls": [2, 3, 3]},
        ),
        ("dig", ["move 1", "dig", "end"], {"deal": YARD}, {"deal": [*YARD[4::-1], *YARD[5:]]}),
    ],
)
def test_games_that_look_the_same_imagine_the_same(name, moves, one, other):
    games = [played(new_game(name, **luck), moves) for luck in (one, other)]
    assert games[0].peek() != games[1].peek()
    ends = [imagine(game.view(), 1).play_out("medium") for game in games]
    assert ends[0].history == ends[1].history


def test_the_real_games_own_seed_gives_away_neither_cards_nor_rolls():
    same_cards, same_rolls = [], []
    for seed in range(300):
        game = new_game("capers", seed=seed)
        imagined = imagine(game.view(), seed)
        same_cards.append(imagined.peek()[0] == game.peek()[0])
        same_rolls.append(imagined.play("roll").roll == game.play("roll").roll)
    assert_chances(same_cards, {True: 1 / 9, False: 8 / 9})
    assert_chances(same_rolls, {True: 1 / 3, False: 2 / 3})


def test_with_no_seed_it_draws_as_a_new_game_does(monkeypatch):
    view = new_game("capers").view()
    assert imagine(view).peek() != imagine(view).peek()
    monkeypatch.setattr(randomness, "_fresh_seeds", lambda below: 12)
    assert imagine(view).peek() == imagine(view, 12).peek()


@pytest.fixture(params=["capers", "dig"])
def view(request):
    return first_view(lambda it: it.turns > 4 and it._is_in_a_turn, Perfect(), request.param, 2)


def test_it_is_a_whole_game(view):
    game = imagine(view, 1).play_out(["easy", Bot("medium", Recent(1))])
    for same in (game.copy(), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (same.history, same.view(), same.peek()) == (game.history, game.view(), game.peek())
    assert game.after(0).view() == view
    assert game.history.turns[0].number == view.turns
    assert len(game.to_frame()) == len(game.history)
    assert imagine(game.view()).winners == game.winners
    assert new_game(game, seed=2).peek() == new_game(game.name, seed=2).peek()
    assert "image/svg" in game._repr_html_()
    pawlab.replay(game)
    last, end = game.history[-1], game.view()
    game.undo()
    assert not game.is_over
    assert (game.play(last), game.view()) == (last, end)


def test_a_smaller_memory_starts_with_what_it_can_hold():
    view = first_view(lambda it: len(it.remembered) > 4, Perfect(), "capers", 2)
    newest = dict(list(view.remembered.items())[-2:])
    assert imagine(view).view(1 - view.seat, Recent(2)).remembered == newest


def test_what_needs_a_real_game_refuses_it(view, tmp_path):
    game = imagine(view, 1)
    uses = [
        lambda: getattr(pawlab, f"play_{game.name}")(game=game),
        lambda: pawlab.finished_game(game, same_deal=True),
        lambda: game.play_out("easy").save(tmp_path / "game.json"),
        lambda: pawlab.review(game),
        lambda: pawlab.share(game, "Mia"),
    ]
    for use in uses:
        with pytest.raises(OptionError, match="An imagined game has no real deal"):
            use()
    assert not (tmp_path / "game.json").exists()


def test_it_says_how_to_get_a_view():
    with pytest.raises(OptionError, match=r"pass game\.view\(\)"):
        imagine(new_game("dig"))
