import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import pawlab
from pawlab import dig, memory
from pawlab.games.dig.cards import full_deck
from pawlab.games.dig.planning.fast_rules import DIG, DROP, END, action_of, guesses
from pawlab.games.dig.planning.search import prospects

HOUSE_RULES = [
    {"actions": 1},
    {"actions": 2, "worth": (0, 100, 7, 7, 12)},
    {"actions": 10, "worth": (1, 2, 3, 4, 5)},
]


def seeds_and_rules(count):
    """So many seeds under the usual rules, and six under each set of house rules."""
    house = [(seed, rules) for rules in HOUSE_RULES for seed in range(6)]
    return pytest.mark.parametrize("seed, rules", [(seed, {}) for seed in range(count)] + house)


def some_game(seed, **rules):
    """Two to four players, with or without scents, on the whole deck or any part of it."""
    luck = random.Random(seed)
    scents = seed % 2 == 1
    deal = luck.sample([str(card) for card in full_deck(scents)], luck.choice([6, 12, 25]))
    return pawlab.new_game("dig", 2 + seed % 3, seed, deal=deal, scents=scents, **rules)


def true_model(game):
    """The model with the game's real colors in place of guessed ones."""
    model = next(guesses(game.view()))
    for space in game.view().bones:
        model.colors[space] = dig.COLORS.index(game.peek()[space].split()[0].split("/")[0])
    model.hands = [
        [dig.COLORS.index(color) for color in game.view(seat).hand]
        for seat in range(len(game.names))
    ]
    return model


def state(model):
    yard = {at: color for at, color in enumerate(model.colors) if model.bones >> at & 1}
    return yard, model.bowls, model.dogs, model.hands, model.piles


def finish(game, *bots):
    bots = [bot if isinstance(bot, pawlab.Bot) else pawlab.Bot(bot) for bot in bots]
    while not game.is_over:
        game.play(bots[game.player % len(bots)].choose(game))
    return game


@seeds_and_rules(18)
def test_the_model_follows_the_rules_through_random_turns(seed, rules):
    game, luck = some_game(seed, **rules), random.Random(seed)
    model = true_model(game)
    while not game.is_over and game.turns < 120:
        seat, script = game.player, []
        while game.player == seat and not game.is_over:
            acts = [move for move in game.legal_moves if move.kind in ("dig", "drop")]
            move = luck.choice(acts if acts and luck.random() < 0.7 else game.legal_moves)
            game.play(move)
            if not game.view().must_swap:
                script.append(action_of(move))
        model.play(script, 1, thrifty=-1)
        assert state(model) == state(true_model(game))
    if not game.view().bones:
        assert prospects(model) == list(game.scores)


@seeds_and_rules(12)
def test_the_habit_is_legal_and_for_other_seats_is_fetch(seed, rules):
    game, trail = pawlab.new_game("dig", 2 + seed % 3, seed, **rules), []
    model = true_model(game)
    model.play((), 200, thrifty=0, trail=trail)
    for action in trail:
        move = {DIG: "dig", DROP: "drop", END: "end"}.get(action, f"move {action}")
        assert game.player == 0 or [move] == dig.fetch(game.view())
        game.play(move)
    assert game.is_over
    assert prospects(model) == list(game.scores)


@pytest.mark.parametrize("scents", [False, True])
def test_guesses_use_each_bone_once_and_follow_the_odds(scents):
    game = pawlab.new_game("dig", 3, seed=4, scents=scents)
    for _ in range(25):
        game.play(dig.fetch(game.view())[0])
    view = game.view()
    worlds = list(islice(guesses(view), 2000))
    for world in worlds[:50]:
        yard, _, _, hands, piles = state(world)
        colors = Counter([*yard.values(), *(c for bones in hands + piles for c in bones)])
        assert colors == dict.fromkeys(range(5), 4)
    for space in view.bones:
        seen = Counter(dig.COLORS[world.colors[space]] for world in worlds)
        for color, chance in dig.bone_chances(view, space).items():
            assert seen[color] / 2000 == pytest.approx(chance, abs=0.05 if 0 < chance < 1 else 0)


def test_the_planner_depends_on_neither_hidden_cards_nor_names_nor_the_seed():
    deal = [str(card) for card in full_deck(False)]
    deal = deal[20:] + deal[:20]
    one = pawlab.new_game("dig", seed=1, deal=deal)
    other = pawlab.new_game("dig", ["Mia", "Tom"], seed=2, deal=deal[:5] + deal[:4:-1])
    for move in ["move 4", "end", "move 4", "move 8"]:
        one.play(move), other.play(move)
        assert dig.planner(one.view()) == dig.planner(other.view())
        assert dig.move_values(one.view(), 10) == dig.move_values(other.view(), 10)


@pytest.mark.parametrize("seed", range(12))
def test_planners_finish_any_game_with_any_memory(seed):
    game = some_game(seed)
    forgetful = pawlab.Bot("planner", [memory.Nothing(), memory.Fading(0.5)][seed % 2])
    view = finish(game, "planner", forgetful).view()
    homeless = sum(bone.color not in view.bowls for bone in view.deck)
    assert not view.stalled or homeless >= 3 * len(game.names)


def test_an_impatient_planner_makes_progress():
    view = pawlab.new_game("dig", seed=1).view()
    assert dig.planner(replace(view, quiet_turns=7)) == dig.fetch(view)


def test_the_stalling_clock_restarts_when_a_bone_is_dug():
    game = pawlab.new_game("dig", deal=["red bone", "red bone", "red bowl"])
    clock = [game.play(move) and game.view().quiet_turns for move in ["move 1", "end"] * 2]
    assert clock == [1, 1, 2, 2]
    game.play("dig")
    assert game.view().quiet_turns == 0


def test_move_values_are_exact_when_nothing_is_hidden():
    game = pawlab.new_game("dig", deal=["red bone", "red bowl"])
    game.play("move 1"), game.play("end"), game.play("move 1"), game.play("end")
    values = dig.move_values(game.view())
    assert set(values) == set(game.legal_moves)
    assert next(iter(values)) == "dig"
    assert values["dig"] == (5, 0, 0, 0)
    assert values["move 2"] == (0, 0, 5, 0)
    assert dig.planner(game.view()) == ["dig"]


def test_more_tries_mean_less_noise():
    view = pawlab.new_game("dig", seed=2).view()
    few, many = (dig.move_values(view, tries)["move 4"] for tries in (50, 800))
    assert 3 < few.noise / many.noise < 5.5
    assert abs(few.lead - many.lead) < 3 * few.noise


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("hard", "medium", 12), ("medium", "easy", 40)]
)
def test_the_levels_are_in_order(better, worse, games):
    scores = [
        finish(pawlab.new_game("dig", seed=seed, first=seed % 2), better, worse).scores
        for seed in range(games)
    ]
    assert sum(mine > theirs for mine, theirs in scores) >= games * 2 / 3


@pytest.mark.parametrize("ask", [dig.planner, dig.move_values])
def test_there_must_be_a_move_to_plan(ask):
    game = pawlab.new_game("dig", seed=1)
    with pytest.raises(pawlab.OptionError, match="not this seat's move"):
        ask(game.view(1))
    with pytest.raises(pawlab.OptionError, match=r"pass game\.view\(\)"):
        ask(game)
    with pytest.raises(pawlab.OptionError, match="game is over"):
        ask(finish(game, "fetch").view())


def test_an_impatient_planner_swaps_away_a_bone_that_has_no_bowl():
    deal = ["blue bowl", "red bone", "red bone", "blue bone", "green bone", "red bone"]
    game = pawlab.new_game("dig", deal=deal)
    for move in ["move 2", "dig", "end", "move 1", "end", "dig", "move 3", "dig", "move 0", "end"]:
        game.play(move)
    assert game.view().hand == ("red", "red", "red")
    while "blue" not in game.view(0).hand and game.turns < 12:
        game.play(dig.planner(replace(game.view(), quiet_turns=7))[0])
        if game.player == 1:
            game.play(game.legal_moves[0]), game.play("end")
    assert "blue" in game.view(0).hand
