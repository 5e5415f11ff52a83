import math
from functools import cache

import pytest
from pawlab.course.lessons.build_a_bot.questions import my_bot

import pawlab
from pawlab.memory import Recent
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

RACE_GAMES = 500


def bolt(view):
    return [f"flip {spot}" for spot in view.unknown_spots]


@cache
def turns(strategy, games):
    return pawlab.simulate("capers", [pawlab.Bot(strategy, Recent(4))], games, 1).turns


def test_the_numbers_in_the_text():
    bolts, mine = turns(bolt, 1000), turns("greedy", 40_000)
    claims = {
        "a dog averages 32 turns": pawlab.capers.expected_turns("random"),
        "averages about 19 turns": mine.mean(),
        "the mean of 500": RACE_GAMES,
    }
    assert_prose(14, claims, given=["18.9 19.5"])
    assert 27 < bolts.mean() < pawlab.capers.expected_turns("random") - 2
    wobble = mine.std() / math.sqrt(RACE_GAMES)
    assert 0.3 < wobble < 0.6
    assert bolts.mean() - mine.mean() > 20 * wobble


def test_a_tidy_bot_goes_in_circles():
    feedback = pawlab.check("my_bot", lambda view: _first(my_bot(view)))
    assert feedback.misconception == "A forgetful bot goes in circles"


def _first(moves):
    return moves if isinstance(moves, str) else moves[0]


AT = (
    "from pawlab.props import flipped\nat = {{rank: spot for spot, rank in {}.game.peek().items()}}"
)
RIGHT = 'if rank == view.needed:\n            return f"flip {spot}"'


def test_bolts_head_follows_the_game(tmp_path):
    with sitting("build_a_bot", tmp_path, "bots=[]", "bots=[], die=[1]") as mia:
        assert mia.live("view.turns").endswith("Needed next: 1\nRemembered:\n{}")
        mia.python(AT.format("table") + "\nflipped(table.game, [at[n] for n in (9, 8, 7, 6, 5)])")
        kept = dict(mia.value("[(at[n], n) for n in (8, 7, 6, 5)]"))
        assert mia.live("view.turns").endswith(f"Needed next: 1\nRemembered:\n{kept}")
        assert mia.live("Beep!").count("Beep! Spot") == 4
        mia.python('table.game.play_out("greedy")')
        assert mia.live("view.turns").startswith("You won!")


def test_the_tick_follows_the_bot_as_it_is_mended(tmp_path):
    with sitting("build_a_bot", tmp_path, "copies=3", "copies=3, die=[1]") as mia:
        assert "A built-in bot stands in" in mia.shown and "Chart: Shorter" not in mia.shown
        assert mia.live("is_chosen").startswith("Roll")
        mia.python(AT.format("track") + "\nflipped(track.game, [at[2], at[1]]).play('roll')")
        assert "Painted 1 card" in mia.live("is_chosen")
        two = mia.value("at[2]")
        assert mia.value("move") != f"flip {two}"
        mia.change("...", RIGHT)
        assert "Right!" in mia.run("def my_bot")
        assert "Painted 1 card" in mia.live("is_chosen")
        assert mia.value("move") == f"flip {two}"
        mia.python('track.game.play_out("greedy")')
        assert mia.live("is_chosen").startswith("Roll")
        assert "This appears after" in mia.run("race = ")
        mia.python('pawlab.predict("bolts_turns", 40)')
        assert "Your bot" in mia.run("race = ")
        assert "stands in" not in mia.run("my_dog = ")


@pytest.mark.parametrize("broken", ["return view.neded", 'return "flip 99"'])
def test_a_broken_bot_stops_no_later_cell(broken, tmp_path):
    with sitting("build_a_bot", tmp_path, "...", broken) as mia:
        assert "A built-in bot stands in" in mia.shown and "Hand in: Mia" in mia.shown


@pytest.mark.parametrize("rules", [{"ranks": 6}, {"copies": 2}])
def test_bolt_is_timed_by_the_tables_rules(rules, tmp_path):
    [(option, value)] = rules.items()
    bolts = pawlab.simulate("capers", [pawlab.Bot(bolt, Recent(4))], 500, 2, **rules).mean_turns
    no_memory = pawlab.capers.expected_turns("random", **rules)
    with sitting("build_a_bot", tmp_path, "bots=[]", f"bots=[], {option}={value}") as mia:
        assert f"a dog averages {no_memory:.0f} turns" in mia.shown
        truth = mia.value('lesson._opened.questions.find("bolts_turns", 0).outcome.value')
        assert [truth, mia.value('race["Bolt"]')] == pytest.approx([bolts] * 2, rel=0.15)
