import json
import re

import pytest

import pawlab
from pawlab import Bot, memory
from tests.drawing.images import svg_in, texts_in


def slide(explorer, **positions):
    explorer._controls._handle_custom_msg({"action": "change", "value": positions}, [])
    return json.loads(explorer._controls.screen)


def test_the_sliders_choose_the_simulation():
    explorer = pawlab.explore(games=300, seed=1)
    screen = slide(explorer, kind=4, size=6, die=1, players=1, opponents=3, chart=1)
    lineup = [Bot("greedy", memory.Soonest(6)), "greedy"]
    direct = pawlab.simulate("capers", lineup, games=300, seed=1, die=(1, 2))
    assert list(explorer.results.turns) == list(direct.turns)
    assert f"wins {direct.win_rates[0]:.1%}" in screen["headline"]
    texts = texts_in(screen["image"])
    assert {"Wins in 300 games of K-9 Capers", f"{direct.win_rates[1]:.1%}", "100%"} <= set(texts)
    assert "<table" in screen["numbers"]


def test_the_axis_of_turns_stays_while_the_memory_changes():
    explorer = pawlab.explore(games=300, seed=1)
    ticks = [
        [text for text in texts_in(slide(explorer, kind=kind)["image"]) if text.isdigit()]
        for kind in (2, 3)
    ]
    assert ticks[0] == ticks[1]
    assert int(ticks[1][-1]) > 2 * explorer.results.turns.max()


@pytest.mark.parametrize("players", [0, 1])
def test_the_axis_of_turns_stays_while_the_die_changes(players):
    explorer = pawlab.explore(games=2000, seed=1)
    ticks = set()
    for die in range(6):
        image = slide(explorer, size=0, die=die, players=players)["image"]
        ticks.add(tuple(filter(str.isdigit, texts_in(image))))
    assert len(ticks) == 1
    assert len(ticks.pop()) > 2


def test_games_beyond_the_axis_are_counted():
    explorer = pawlab.explore(games=2000, seed=1)
    numbers = slide(explorer, size=0, die=0)["numbers"]
    games, turns = re.search(r"Off the chart: (\d+) games of more than (\d+)", numbers).groups()
    assert int(games) == (explorer.results.turns > int(turns)).sum() < 200
    assert "Off the chart" not in slide(explorer, die=5)["numbers"]


def test_the_chart_is_drawn_at_the_width_of_the_page():
    explorer = pawlab.explore(games=30, seed=1)
    explorer._controls._handle_custom_msg({"action": "width", "value": 333}, [])
    assert "width='333'" in svg_in(slide(explorer, size=1)["image"])


def test_your_games_are_marked_where_the_rules_match():
    game = pawlab.simulate("capers", "random", games=1, seed=1).game(0)
    explorer = pawlab.explore(game, games=100, seed=1)
    assert f"You: {game.turns}" in texts_in(slide(explorer, size=5)["image"])
    other_die = slide(explorer, die=5)
    assert "You" not in svg_in(other_die["image"])
    assert "has other rules" in other_die["numbers"]


@pytest.mark.parametrize(
    "rules", [{"ranks": 6}, {"copies": 1}, {"die": [1, 2]}, {"ranks": 4, "die": [1, 1, 5]}]
)
def test_it_plays_by_the_rules_of_your_table(rules):
    table = pawlab.play_capers(bots=[], seed=1, **rules)
    table.game.play_out("greedy")
    explorer = pawlab.explore(table, games=100, seed=1)
    direct = pawlab.simulate(table, [Bot("greedy", memory.Recent(4))], 100, 1)
    assert list(explorer.results.turns) == list(direct.turns)
    screen = slide(explorer, size=5)
    assert f"You: {table.game.turns}" in texts_in(screen["image"])
    assert ("As in your game, the deck has" in screen["numbers"]) == (list(rules) != ["die"])
    slide(explorer, players=3)
    assert len(explorer.results.names) == table.game.options["copies"]


def labels(screen):
    return [control["label"] for control in screen["controls"]]


def test_the_house_rules_have_controls():
    explorer, bot = pawlab.explore(games=200, seed=1), Bot("greedy", memory.Recent(4))
    usual = list(explorer.results.turns)
    assert labels(slide(explorer))[-1] == "House rules"
    screen = slide(explorer, house_rules=True, shape=1, jokers=2, lucky_dog=False, players=3)
    copies = [6, 6, 5, 4, 4, 4, 3, 2, 2]
    assert labels(screen)[-2:] == [f"Deck: more low numbers ({str(copies)[1:-1]})", "Jokers: 2"]
    rules = {"copies": copies, "jokers": 2, "lucky_dog": False}
    direct = pawlab.simulate("capers", [bot, "medium"], 200, 1, **rules)
    assert list(explorer.results.turns) == list(direct.turns)
    slide(explorer, house_rules=False, players=0)
    assert list(explorer.results.turns) == usual


def test_it_begins_with_the_house_rules_of_your_table():
    table = pawlab.play_capers(bots=[], seed=1, copies=[6, 5, 2], jokers=8, lucky_dog=False)
    table.game.play_out("greedy")
    explorer = pawlab.explore(table, games=100, seed=1)
    screen = slide(explorer)
    assert explorer.results.game(0).options == table.game.options
    assert f"You: {table.game.turns}" in texts_in(screen["image"])
    assert labels(screen)[-3:] == ["Lucky Dog", "Deck: as in your game (6, 5, 2)", "Jokers: 8"]
    assert "As in your game" not in slide(explorer, jokers=0, shape=1)["numbers"]
    assert explorer.results.game(0).options["copies"] == 4


def test_it_goes_on_with_a_table_that_is_made_again():
    table, again = pawlab.play_capers(bots=[]), pawlab.play_capers(bots=[], ranks=3)
    explorer = pawlab.explore(table, games=50, seed=1)
    table._successor = again
    table._tell_followers()
    assert explorer.results.game(0).options["ranks"] == 3
    again.game.play_out("greedy")
    assert f"You: {again.game.turns}" in texts_in(json.loads(explorer._controls.screen)["image"])


def test_turns_are_not_marked_as_wins():
    screen = slide(pawlab.explore([12], games=100, seed=1), players=1, chart=1)
    assert "You" not in svg_in(screen["image"])
    assert "not a share of wins" in screen["numbers"]


@pytest.mark.parametrize("arguments", [{"games": 0}, {"mine": "me"}, {"seed": 1.5}])
def test_bad_arguments(arguments):
    with pytest.raises(pawlab.OptionError):
        pawlab.explore(**arguments)


@pytest.mark.parametrize("given", [lambda t: t, lambda t: t.game, lambda t: {"You": [t.game]}])
def test_a_game_is_marked_as_soon_as_it_ends(page, given):
    table = page(pawlab.play_capers(bots=[], seed=1))
    explorer, game = pawlab.explore(given(table.board), games=50, seed=1), table.board.game

    def marks():
        return [t for t in texts_in(json.loads(explorer._controls.screen)["image"]) if "You" in t]

    drawn = explorer._serial
    while not game.is_over:
        assert explorer._serial == drawn
        table.play(Bot("greedy").choose(game))
    assert marks() == [f"You: {game.turns}"]
    table.use("Undo")
    assert marks() == []
    explorer.close()
    assert not table.board._followers + game._state.followers
