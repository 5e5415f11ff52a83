"""The bowls' worth and the number of actions, in everything that plays or tells of DIG."""

from fractions import Fraction
from itertools import groupby

import pytest

import pawlab
from pawlab import dig
from pawlab.games.core.moves import Move
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.dig.art.panels import _action_art
from pawlab.games.dig.hints import hint_for, reason_for
from pawlab.games.engine.game import state_of
from pawlab.props import played
from pawlab.sharing.codes.code_format import decode, game_code
from pawlab.support.errors import IllegalMoveError, OptionError
from tests.drawing.geometry import words_of

RULES = {"worth": (0, 100, 7, 7, 12), "actions": 5}
SMALL = ["red bone", "red bowl", "red bone", "blue bone", "blue bowl"]


def finished(**options):
    return pawlab.new_game("dig", seed=3, **options).play_out("fetch")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"worth": 5}, "must be a list such as"),
        ({"worth": [5, 4]}, "needs 5 numbers.* this has 2"),
        ({"worth": [6, 5, 4, 3, 2, 1]}, "needs 5 numbers.* this has 6"),
        ({"worth": range(10**12)}, "at most"),
        ({"worth": [5, 4, 3, 2, -1]}, "from 0 to 100, not -1"),
        ({"worth": [101, 4, 3, 2, 1]}, "from 0 to 100, not 101"),
        ({"worth": [5, 4, 3, 2, 1.5]}, "whole number"),
        ({"worth": [0] * 5}, "nobody could score"),
        ({"actions": 0}, "from 1 to 10, not 0"),
        ({"actions": 11}, "from 1 to 10, not 11"),
        ({"actions": True}, "whole number"),
    ],
)
def test_a_bad_option_is_refused(options, words):
    with pytest.raises(OptionError, match=words):
        pawlab.new_game("dig", **options)


def test_the_defaults_spelled_out_are_no_options():
    game = finished(worth=[5, 4, 3, 2, 1], actions=3)
    assert game.options == {"scents": False}
    assert game_code(game, "Mia") == game_code(finished(), "Mia")


@pytest.mark.parametrize("actions", [1, 2, 4, 10])
def test_a_turn_ends_with_its_last_action(actions):
    game = pawlab.new_game("dig", seed=1, actions=actions)
    with pytest.raises(IllegalMoveError, match="at least one action"):
        game.play("end")
    for made in range(actions):
        assert (game.player, game.view().actions_left) == (0, actions - made)
        game.play(f"move {1 + made % 2}")
    assert (game.player, game.turns, game.view().actions_per_turn) == (1, 1, actions)


def test_a_swap_is_part_of_the_only_action():
    deal = [f"{color} bone" for color in dig.COLORS]
    game = played(pawlab.new_game("dig", deal=deal, actions=1), ["move 1", "move 1"])
    played(game, ["dig", "move 0", "dig", "move 1", "dig", "move 0", "dig"])
    assert (game.player, game.turns, game.view().must_swap) == (0, 9, True)
    game.play("swap red")
    assert (game.player, game.turns) == (1, 9)


@pytest.mark.parametrize(("actions", "longest"), [(1, 1), (2, 1), (5, 4)])
def test_dawdle_leaves_out_one_action(actions, longest):
    game = pawlab.new_game("dig", seed=1, actions=actions).play_out("dawdle")
    turns = groupby((step for step in game.history if step.move != "end"), lambda step: step.turn)
    assert max(len(list(steps)) for _, steps in turns) == longest
    assert not game.view().stalled


def test_scores_go_by_the_worth_from_the_nearest_bowl_outward():
    view = finished(**RULES).view()
    worth = dict(zip(sorted(view.bowls, key=view.bowls.get), RULES["worth"], strict=True))
    assert view.worth == worth
    assert view.scores == tuple(sum(worth[bone.color] for bone in pile) for pile in view.dropped)
    assert max(view.scores) >= 100


def test_the_top_score_puts_the_commonest_color_on_the_best_bowl_in_play():
    game = pawlab.new_game("dig", deal=SMALL, worth=(1, 10, 100, 100, 100))
    assert state_of(game).position.top_score == 2 * 10 + 1


def test_saves_imagined_games_and_simulations_keep_the_rules(tmp_path):
    game = finished(**RULES).after(12)
    loaded = pawlab.load_game(game.save(tmp_path / "game.json"))
    imagined = pawlab.imagine(game.view(), seed=1)
    assert loaded.view() == imagined.view() == game.view()
    assert imagined.first == game.first
    results = pawlab.simulate(game, ["fetch", "dawdle"], games=20, seed=1)
    assert results.game(0).options == loaded.options == {"scents": False} | RULES
    for mean, (low, high) in zip(results.mean_scores, results.score_intervals, strict=True):
        assert 60 < low < mean < high


def test_codes_keep_the_rules_in_order_and_pools_keep_them_apart():
    variants = [{}, {"worth": (1, 2, 3, 4, 5)}, {"worth": (2, 1, 3, 4, 5)}, {"actions": 2}]
    games = [finished(**options) for options in variants]
    codes = [game_code(game, f"Learner {number}") for number, game in enumerate(games)]
    for game, code in zip(games, codes, strict=True):
        assert decode(code)._setting.options == game.options
        assert [entry.scores for entry in pawlab.pool(codes, like=game)] == [game.scores]


def test_the_odds_and_their_working_tell_a_bowl_worth_nothing_from_no_bowl():
    view = pawlab.new_game("dig", deal=[*SMALL, "green bone"], **RULES).view()
    assert dig.expected_worth(view, 1) == Fraction(100, 4)
    told = repr(dig.working(dig.expected_worth, view, 1))
    assert "red is worth 0, green has no bowl and blue is worth 100" in told


def test_the_planner_does_not_care_how_large_a_point_is():
    games = [
        pawlab.new_game("dig", seed=2, worth=worth).play_out(["planner", "fetch"])
        for worth in ((5, 4, 3, 2, 1), (80, 64, 48, 32, 16))
    ]
    assert list(map(str, games[0].history)) == list(map(str, games[1].history))
    small, large = (pawlab.review(game, 1).moments for game in games)
    assert [(it.index, 16 * it.cost) for it in small] == [(it.index, it.cost) for it in large] != []


@pytest.mark.parametrize("actions", [1, 10])
def test_hints_play_a_whole_game_and_the_review_adds_it_up(actions):
    deck = [*SMALL, "green bone", "green bowl", "blue bone"]
    game = pawlab.new_game("dig", seed=1, deck=deck, worth=(2, 0, 30, 1, 1), actions=actions)
    game.play_out([lambda view: hint_for(view).moves, "fetch"])
    review = pawlab.review(game)
    assert not game.view().stalled and sum(review.points.values()) == game.scores[0]
    assert "planner" in review.summary[-1] and "not judged" not in review.summary[-1]


def test_a_hint_knows_that_a_drop_on_the_way_speeds_the_last_bone_up():
    deal = ["red bone", "red bone", "blue bone", "red bowl"]
    deal += ["green bowl", "yellow bowl", "blue bowl"]
    game = pawlab.new_game("dig", deal=deal, actions=10)
    played(game, ["move 1", "dig", "move 2", "dig", "move 3"])
    assert "deliver it is 100%" in reason_for(game.view(), Move("dig"))
    assert played(game, ["dig", "move 4", "drop", "move 7", "drop"]).view(0).hand == ()


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("actions", range(1, 11))
def test_the_picture_shows_each_worth_and_the_actions_left(actions, narrow):
    game = pawlab.new_game("dig", seed=1, worth=RULES["worth"], actions=actions)
    left = max(1, actions - 1)
    view = played(game, ["move 1"][: actions - left]).view()
    picture = picture_of(view, Staging(narrow=narrow))
    words = [word for piece in picture.pieces for word in words_of(piece)]
    paws = [it for it in picture.pieces if it.art is _action_art(0, spent=False)]
    if narrow and actions > 3:
        assert f"×{left}" in words
    else:
        assert len(set(paws)) == left
    assert "100" in words
    labels = " ".join(target.label for target in picture.targets)
    assert all(f"{color} bowl worth {n}" in labels for color, n in view.worth.items())


@pytest.mark.parametrize(("actions", "words"), [(1, "is one action."), (7, "up to seven actions")])
def test_how_to_play_tells_the_house_rules(actions, words):
    game = pawlab.new_game("dig", worth=RULES["worth"], actions=actions)
    told = " ".join(state_of(game).rules.text.how_to_play(game.options))
    assert words in told and "worth 0 if" in told and "then 100, 7, 7 and 12." in told
