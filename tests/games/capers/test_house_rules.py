"""Uneven decks, jokers and no Lucky Dog: in play, and wherever a game is kept or shown."""

import json
from collections import Counter
from fractions import Fraction

import pytest

import pawlab
from pawlab import capers, diagrams, memory
from pawlab.games.capers.art import joker
from pawlab.games.capers.table_text import CapersText
from pawlab.games.core.view import Staging, picture_of
from tests.widgets.conftest import Page

ALL = {"copies": [6, 5, 4], "jokers": 2, "lucky_dog": False}


def played(deal, *rolls, players=1, **options):
    """Each roll is its face, then the spots flipped."""
    game = pawlab.new_game("capers", players, deal=deal, rolls=[it[0] for it in rolls], **options)
    for _, *spots in rolls:
        for move in ["roll", *(f"flip {spot}" for spot in spots)]:
            game.play(move)
    return game


def test_a_joker_is_the_needed_number_and_counts_toward_lucky_dog():
    game = played([2, "joker", 1, 3], (2, 0, 1))
    step = game.history[-1]
    assert (step.rank, step.collected, step.lucky_dog) == (0, ((1, 1), (0, 2)), True)
    assert step.story(["Mia"]) == (
        "Mia flips spot 1: a joker. Collected: 1 (the joker) and 2. Lucky Dog!"
    )
    assert (game.history.cards, game.history.rolls[0].collected) == ([2, 0], [1, 2])
    view = game.view()
    assert (view.collected_jokers, view.unknown_cards) == (((0, 1),), [1, 3])
    assert view.deck == [0, 1, 2, 3]


def test_a_joker_cannot_wait_for_a_better_use():
    assert played([0, 1, 2, 3], (2, 0, 1)).scores == (1,)
    assert played([0, 1, 2, 3], (2, 1, 0)).scores == (2,)


def test_without_lucky_dog_the_turn_passes_and_memories_fade():
    game = played([1, 1, 2, 2], (1, 2), (1, 0), players=2, lucky_dog=False)
    assert (game.player, game.turns, game.history[-1].lucky_dog) == (0, 2, False)
    kept = 0
    for seed in range(400):
        game = played([1, 1, 2, 2], (1, 2), (1, 0), seed=seed, lucky_dog=False)
        kept += bool(game.view(memory=memory.Fading(0.5)).remembered)
    assert kept / 400 == pytest.approx(1 / 4, abs=0.07)


def test_an_even_list_is_the_same_game_as_its_numbers():
    listed, plain = (pawlab.new_game("capers", seed=1, **it) for it in ({"copies": [4] * 9}, {}))
    assert (listed.options, listed.peek()) == (plain.options, plain.peek())


@pytest.mark.parametrize("seed", range(8))
def test_a_view_counts_the_very_cards_that_it_does_not_know(seed):
    game = pawlab.new_game("capers", 3, seed, copies=[3, 5, 4, 3], jokers=4)
    while not game.is_over:
        view, cards = game.view(memory=memory.Recent(2)), game.peek()
        assert view.unknown_cards == sorted(cards[spot] for spot in view.unknown_spots)
        imagined = pawlab.imagine(game.view(), seed)
        assert imagined.view() == game.view()
        assert Counter(imagined.peek().values()) == Counter(cards.values())
        game.play(pawlab.Bot("random").choose(game))


def test_each_imagined_card_has_its_true_chance():
    view = played([0, 0, 1, 1, 2, 3], (1, 0)).view()
    found = Counter(pawlab.imagine(view, seed).peek()[5] for seed in range(1000))
    assert [found[rank] for rank in range(4)] == pytest.approx([200, 400, 200, 200], abs=50)


def test_a_save_opens_with_its_rules(tmp_path):
    game = pawlab.new_game("capers", 2, seed=1, **ALL).play_out("greedy")
    path = game.save(tmp_path / "game.json")
    assert json.loads(path.read_text())["options"] == {"ranks": 3, "die": [1, 2, 3], **ALL}
    again = pawlab.load_game(path)
    assert (again.view(), again.history) == (game.view(), game.history)


def test_a_pool_keeps_every_other_rule_apart():
    others = [{"copies": [4, 5, 6]}, {"copies": [5, 5, 5]}, {"jokers": 1}, {"lucky_dog": True}]
    games = [pawlab.new_game("capers", 1, 1, **ALL | it).play_out("greedy") for it in [{}, *others]]
    codes = [pawlab.share(game, f"Learner {n}") for n, game in enumerate(games)]
    for n, game in enumerate(games):
        pool = pawlab.pool(codes, like=game)
        assert pool.names == [f"Learner {n}"]
        assert [problem.kind for problem in pool.problems] == ["other rules"] * 4


@pytest.mark.parametrize("narrow", [False, True])
def test_the_picture_shows_the_jokers_and_names_the_rules(narrow):
    game = played([2, "joker", 1, 1, 3], (2, 0, 1), lucky_dog=False)
    picture = picture_of(game.view(), Staging(recent=tuple(game.history), narrow=narrow))
    assert {joker.face(), joker.standing_for(1)} <= {piece.art for piece in picture.pieces}
    assert "was a joker, as the 1" in picture.targets[2].label
    said = "House rules: uneven deck (2, 1, 1), 1 joker, no Lucky Dog."
    for text in (picture.description, repr(game)):
        assert said in text
        assert text.endswith(f"Jokers in the rows: {game.names[0]}'s 1.")
    words = [getattr(it, "text", "") for piece in picture.pieces for it in piece.art.elements]
    assert any(text.endswith("1 joker · no Lucky Dog") for text in words)


def test_how_to_play_tells_the_rules_that_hold():
    rules = " ".join(CapersText().how_to_play(pawlab.new_game("capers", **ALL).options))
    assert "roll again" not in rules
    assert "6 of the 1, 5 of the 2 and 4 of the 3" in rules
    assert "2 jokers" in rules


@pytest.mark.parametrize("people", [1, 2, 3])
def test_a_table_plays_to_its_review(people):
    table = Page(pawlab.play_capers(people, bots=[], seed=2, **ALL))
    table.use("Show odds", True)
    game = table.board.game
    while not game.is_over:
        table.use("Hint")
        table.play(pawlab.Bot("easy").choose(game))
    assert game.view().collected_jokers
    review = pawlab.review(game)
    assert ("Costs and luck are left out" in repr(review)) == (people == 3)
    if people == 1:
        assert review.optimum == pytest.approx(capers.expected_turns("optimal", like=game))


def test_diagrams_count_a_joker_as_a_find():
    view = pawlab.new_game("capers", 1, copies=[2, 1], jokers=1, die=[1], lucky_dog=False).view()
    assert diagrams.area(view, "collect", given="Roll 1").chances["Collects"] == Fraction(3, 4)
    assert diagrams.sampler(view, tries=1000, seed=1).share == pytest.approx(3 / 4, abs=0.05)
    assert diagrams.sampler(view, find="joker", tries=1000).share == pytest.approx(1 / 4, abs=0.07)
    assert diagrams.sample_space(view, events=lambda card: card == 0).chance == Fraction(1, 4)
    assert "3 are 1s or jokers" in repr(diagrams.tree(view, filled=True))
    assert "no Lucky Dog" in repr(diagrams.area(view))
