import pytest

import pawlab
from pawlab import capers, memory
from pawlab.games.capers.solver import solutions
from pawlab.games.capers.table_text import CapersText

hint_for, odds_for = CapersText().hint, CapersText().odds

IN_ORDER = [rank for _ in range(4) for rank in range(1, 10)]


def position(*turns, players=1, deal=IN_ORDER):
    """Each turn is a roll, then the spots flipped."""
    game = pawlab.new_game("capers", players, deal=deal, rolls=[turn[0] for turn in turns])
    for _, *spots in turns:
        for move in ["roll", *(f"flip {spot}" for spot in spots)]:
            game.play(move)
    return game


@pytest.mark.parametrize(
    ("turns", "takes", "words"),
    [
        ([(1, 1), (1, 0), (2,)], False, "Look first: the 2 will not run away"),
        ([(1, 1), (1, 0), (2, 8)], False, "Save the 2."),
        ([(2, 1, 2), (1, 0), (2,)], False, "Keep the 2 and 3 for"),
        ([(1, 1), (1, 0), (1,)], True, "That earns Lucky Dog"),
        ([(3, 1, 2, 3), (3, 4, 5, 6), (2, 7, 8), (1, 0), (2,)], True, "Then take the 3 for Lucky"),
    ],
)
def test_each_habit_is_explained_and_is_the_solvers_move(turns, takes, words):
    view = position(*turns).view()
    hint = hint_for(view)
    assert words in hint.reason
    assert (hint.moves == ("flip 1",)) == takes
    assert set(hint.moves) <= set(capers.optimal(view))


def test_with_a_rival_the_known_card_is_taken():
    hint = hint_for(position((1, 1), (1, 5), (1, 0), (2,), players=2).view())
    assert hint.moves == ("flip 1",)
    assert "another player" in hint.reason


def test_a_search_gives_its_chance():
    hint = hint_for(position((1, 1), (2,)).view())
    assert len(hint.moves) == 35
    assert "4 in 35, or 11%" in hint.reason


def test_a_joker_counts_as_a_find():
    view = position((1, 1), (2,), deal=[*IN_ORDER, "joker", "joker"]).view()
    assert "a 1 or a joker is 6 in 37, or 16%" in hint_for(view).reason
    assert odds_for(view).notes[0] == "16%"


def test_the_odds_in_a_few_words():
    assert "21% to collect a card, 5% for Lucky Dog" in odds_for(position().view()).summary
    view = position((2, 1, 7), (3, 0)).view()
    assert "100% to collect another card" in odds_for(view).summary
    assert [odds_for(view).notes.get(spot) for spot in (0, 1, 2, 7)] == [None, "100%", "9%", "0%"]


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("kept", [memory.Perfect(), memory.Recent(3)])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"ranks": 12, "die": (2, 6)},
        {"ranks": 2},
        {"copies": [6, 3, 5, 4], "jokers": 2},
        {"ranks": 5, "lucky_dog": False},
    ],
)
def test_following_the_hints_wins_a_game_without_the_solver(players, kept, options, monkeypatch):
    monkeypatch.delattr(solutions, "solution")
    game = pawlab.new_game("capers", players, seed=1, **options)
    follower = pawlab.Bot(lambda view: hint_for(view).moves, kept)
    while game.turns < 1000:
        for seat in range(players):
            view = game.view(seat, kept)
            hint = hint_for(view)
            assert hint.reason.endswith(".")
            assert view.has_lucky_dog or "Lucky" not in hint.reason + odds_for(view).summary
            assert odds_for(view).summary.endswith(".")
            assert bool(hint.moves) == bool(view.legal_moves)
            assert set(odds_for(view).notes) == set(() if game.is_over else view.face_down)
        if game.is_over:
            break
        game.play(follower.choose(game))
    assert game.is_over
