"""A made-up rule option is played by the engine, and declined by everything that copies rules."""

from collections import namedtuple
from dataclasses import replace

import pytest

import pawlab
from pawlab import Bot, OptionError, capers, dig
from pawlab.games.capers.rules import CapersPosition
from pawlab.games.core.options import in_force
from pawlab.games.dig.rules import DigPosition
from pawlab.games.engine.catalog import GAMES
from pawlab.support.frozen import FrozenDict
from tests.widgets.conftest import Page


def with_field(settings, name, default, asked):
    """The options as they would be with one more field in their class."""
    defaults = [*settings._field_defaults.values(), default]
    longer = namedtuple("Options", [*settings._fields, name], defaults=defaults)
    return longer(*settings, asked.get(name, default))


class WithoutEncores(CapersPosition):
    def __init__(self, names, first, seed, options):
        super().__init__(names, first, seed, options)
        self.settings = with_field(self.settings, "encores", True, options)
        self.options_in_force = FrozenDict(in_force(self.settings, self.options_in_force))

    def _end_roll(self):
        turned_back = super()._end_roll()
        if self.lucky_dog and not self.settings.encores:
            self.lucky_dog, self.player = False, (self.player + 1) % len(self.names)
        return turned_back


class WithWeather(DigPosition):
    def __init__(self, names, first, seed, options):
        super().__init__(names, first, seed, options)
        self.settings = with_field(self.settings, "weather", "dry", options)
        self.options_in_force = FrozenDict(in_force(self.settings, self.options_in_force))


@pytest.fixture(autouse=True)
def made_up_options(monkeypatch):
    for name, start, option in (
        ("capers", WithoutEncores, "encores"),
        ("dig", WithWeather, "weather"),
    ):
        rules = replace(GAMES[name], start=start, options=(*GAMES[name].options, option))
        monkeypatch.setitem(GAMES._rules, name, rules)


def finished(game):
    while not game.is_over:
        game.play(Bot("medium").choose(game))
    return game


def solo(**options):
    return pawlab.new_game("capers", 1, seed=1, **options)


def test_a_simulation_leaves_the_batch_and_plays_the_option():
    def turns(bot, **options):
        return pawlab.simulate("capers", bot, 100, seed=1, **options).turns

    without = turns("greedy", encores=False)
    assert list(without) == list(turns(lambda view: capers.greedy(view), encores=False))
    assert without.mean() > turns("greedy").mean() + 2


@pytest.mark.parametrize(
    "ask",
    [
        capers.chance_to_collect,
        capers.chance_of_lucky_dog,
        capers.collect_chances,
        capers.card_chances,
        capers.turns_left,
        capers.move_values,
        capers.optimal,
        lambda view: capers.working(capers.card_chances, view),
    ],
)
def test_the_odds_and_the_solver_decline(ask):
    assert ask(solo(ranks=3, encores=True).view())
    with pytest.raises(OptionError, match="cannot work out a game with encores=False"):
        ask(solo(ranks=3, encores=False).view())


@pytest.mark.parametrize(
    "ask",
    [
        dig.planner,
        dig.move_values,
        lambda view: dig.bone_chances(view, view.bones[0]),
        lambda view: dig.expected_worth(view, view.bones[0]),
        lambda view: dig.working(dig.bone_chances, view, view.bones[0]),
    ],
)
def test_the_odds_and_the_planner_of_dig_decline(ask):
    with pytest.raises(OptionError, match="cannot work out a game with weather='wet'"):
        ask(pawlab.new_game("dig", weather="wet").view())


def test_a_review_leaves_out_what_it_cannot_judge():
    review = pawlab.review(finished(solo(ranks=3, encores=False)))
    assert review.choices is None
    assert "does not cover this game's options" in repr(review)
    review = pawlab.review(finished(pawlab.new_game("dig", seed=1, weather="wet")))
    assert not review.moments
    assert "does not cover this game's options" in repr(review)


def test_a_table_plays_on_without_odds_or_hints():
    table = Page(pawlab.play_capers(encores=False))
    table.use("Show odds", True)
    assert table.control("The exact odds cannot work out")
    table.use("Hint")
    assert "encores=False" in table.screen["message"]
    table.play("roll")


def test_a_code_holds_the_option_and_pools_apart():
    odd, usual = finished(solo(encores=False)), finished(solo())
    pool = pawlab.pool([pawlab.share(odd, "Mia"), pawlab.share(usual, "Tom")], like=odd)
    assert (pool.names, [problem.kind for problem in pool.problems]) == (["Mia"], ["other rules"])
    assert "encores=False" in repr(pool)
    with pytest.raises(OptionError, match="A code cannot hold weather='wet'"):
        pawlab.share(finished(pawlab.new_game("dig", seed=1, weather="wet")), "Mia")


def test_a_chart_marks_no_game_with_other_rules():
    for ours, theirs in (({}, {"encores": False}), ({"encores": False}, {})):
        chart = pawlab.simulate("capers", "greedy", 5, **ours).plot(mine=finished(solo(**theirs)))
        assert chart.caveats == ["Not shown: a game that has other rules."]


def test_a_save_and_a_copy_keep_it_and_other_games_do_not_list_it(tmp_path):
    game = finished(solo(encores=False))
    for same in (game.copy(), pawlab.load_game(game.save(tmp_path / "game.json"))):
        assert (same.options["encores"], same.history) == (False, game.history)
    assert solo().options == {"ranks": 9, "copies": 4, "die": (1, 2, 3)}
