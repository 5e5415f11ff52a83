import json

import pytest

import pawlab
from pawlab import Bot, memory


def slide(explorer, **positions):
    explorer._sliders._handle_custom_msg({"action": "change", "value": positions}, [])
    return json.loads(explorer._sliders.screen)


def test_the_sliders_choose_the_simulation():
    explorer = pawlab.explore(games=300, seed=1)
    screen = slide(explorer, kind=4, size=6, die=1, players=1, opponents=3, chart=1)
    lineup = [Bot("greedy", memory.Soonest(6)), "greedy"]
    direct = pawlab.simulate("capers", lineup, games=300, seed=1, die=(1, 2))
    assert list(explorer.results.turns) == list(direct.turns)
    assert f"wins {direct.win_rates[0]:.1%}" in screen["headline"]
    assert "Wins in 300 games" in screen["chart"]["title"]
    assert [height for _, _, height, _ in screen["chart"]["bars"]] == list(direct.win_rates)
    assert "<table" in screen["numbers"]


def test_a_bar_stands_over_its_number_of_turns():
    explorer = pawlab.explore(games=300, seed=1)
    chart = slide(explorer, kind=3)["chart"]
    [ten] = [x for x, text in chart["x_ticks"] if text == "10"]
    [height] = [height for x, width, height, _ in chart["bars"] if x < ten < x + width]
    y, label = chart["y_ticks"][1]
    share = height / y * int(label.rstrip("%")) / 100
    assert share == pytest.approx((explorer.results.turns == 10).mean())


def test_your_games_are_marked_where_the_rules_match():
    game = pawlab.simulate("capers", "random", games=1, seed=1).game(0)
    explorer = pawlab.explore(game, games=100, seed=1)
    assert slide(explorer, size=5)["chart"]["marks"][1][2] == f"you: {game.turns}"
    other_die = slide(explorer, die=5)
    assert len(other_die["chart"]["marks"]) == 1
    assert "has other rules" in other_die["numbers"]


@pytest.mark.parametrize("arguments", [{"games": 0}, {"mine": "me"}, {"seed": 1.5}])
def test_bad_arguments(arguments):
    with pytest.raises(pawlab.OptionError):
        pawlab.explore(**arguments)
