import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from pawlab.course.lessons.what_is_memory_worth.questions import USUAL_TURNS, hunt

import pawlab
from pawlab.memory import Recent
from tests.lessons.catalog import find
from tests.lessons.sitting import sitting
from tools.prose import assert_prose


@cache
def turns(slots, die=(1, 2, 3)):
    bot = pawlab.Bot("greedy", Recent(slots))
    return pawlab.simulate("capers", [bot], 60_000, 1, die=die).turns


def mean(slots):
    return turns(slots).mean()


def test_the_numbers_in_the_text():
    none, quarter = pawlab.capers.expected_turns("random"), Fraction(1, 4)
    prices = tuple(hunt(4, slots) - hunt(4, slots + 1) for slots in range(3))
    claims = {
        "averages 32 turns with no slots, and 19": (none, mean(4)),
        "from 32 turns to 19": (none, mean(4)),
        "perfect memory needs 9.3 turns": mean(36),
        "averages 10.5, and at size 12 it is 10.1": (mean(11), 12, mean(12)),
        "total about 41, 29 and 25": (mean(16) + none, mean(12) + mean(4), 2 * mean(8)),
        "from about 12.5 to 9.5": (mean(8), mean(16)),
        "= 13$$": 10 / 2 + 12 / 4 + 20 / 4,
        "you expect 4 flips": hunt(4, 0),
        "from 4 flips to 2.5": (hunt(4, 0), hunt(4, 3)),
        "A miss has chance 3/4": 1 - quarter,
        "they save $ 3/4 $, $ 1/2 $ and $ 1/4 $": prices,
    }
    assert_prose(5, claims, given=["4/20 8/20 5/20 2/20 1/20"])
    assert {slots: mean(slots) for slots in USUAL_TURNS} == pytest.approx(USUAL_TURNS, abs=0.15)


def test_what_the_slider_shows():
    assert mean(11) > mean(36) + 1 > mean(12)
    assert turns(0, die=(1, 2, 3, 4, 5, 6)).mean() < mean(4)
    assert Counter(turns(4).tolist()).most_common(1)[0][0] < mean(4) - 2


def test_the_answers_in_the_guide():
    answers = {
        "enough_slots": 12,
        "share_sixteen_slots": "c",
        "dots_expected_turns": Fraction("2.4"),
        "three_slot_hunt": Fraction("2.5"),
        "wait_after_a_miss": 3,
        "one_slot_hunt": Fraction("3.25"),
        "thirteenth_slot": Fraction(23, 36),
    }
    assert {name: find(name).right_answer for name in answers} == answers


def flips_to_first_card(bot, seed):
    game = pawlab.new_game("capers", 1, seed, ranks=4, copies=1, die=[1])
    while not game.scores[0]:
        game.play(bot.choose(game))
    return sum(step.rank is not None for step in game.history)


@pytest.mark.parametrize("slots", [1, 2, 3])
def test_the_small_hunt_is_the_engines(slots):
    bot = pawlab.Bot("greedy", Recent(slots))
    flips = [flips_to_first_card(bot, seed) for seed in range(2000)]
    assert sum(flips) / len(flips) == pytest.approx(float(hunt(4, slots)), abs=0.2)


def test_a_stretch_that_is_one_miss_short_is_told_so():
    feedback = pawlab.check("thirteenth_slot", 24 / 36)
    assert feedback.misconception == "A slot is filled one miss early"


@pytest.fixture
def lesson():
    return pawlab.start(5, name="Ada", save=False)


def test_the_poster_waits_for_what_it_would_give_away(lesson):
    poster = lesson.honest_poster(lambda slots: 40 - slots, pawlab.new_game("capers", 1))
    pawlab.predict("turns_with_8_slots", 9)
    pawlab.predict("turns_with_36_slots", 4)
    assert "This appears after" in repr(poster)
    pawlab.check("enough_slots", 12)
    assert "Your prediction for 8 slots: 9" in repr(poster)


def test_wrong_arguments(lesson):
    for arguments in [(19, pawlab.new_game("capers", 1)), (abs, 19)]:
        with pytest.raises(pawlab.OptionError):
            lesson.honest_poster(*arguments)


PREDICT = 'pawlab.predict("turns_with_8_slots", 5); pawlab.predict("turns_with_36_slots", 4)'


def bars(chart):
    rows = (re.fullmatch(r"(\w[\w ]*?)(?: \(.*\))? +([\d.]+)", row) for row in chart.splitlines())
    return {row[1]: float(row[2]) for row in rows if row}


def test_the_mean_follows_the_game_and_nothing_helps_or_tells(tmp_path):
    with sitting("what_is_memory_worth", tmp_path, "bots=[]", "bots=[], rolls=[1, 3]") as mia:
        assert not re.search(r"Explorer of|honest poster \(|9\.3\b", mia.shown)
        assert mia.live("hauls") == "Hauls: []\nPlay a turn to begin."
        mia.python(
            "from pawlab.props import flipped\n"
            "at = {rank: spot for spot, rank in table.game.peek().items()}\n"
            "flipped(table.game, [at[9], at[1], at[2]])"
        )
        assert mia.live("hauls") == "Hauls: [0]\nCards: 0   Turns: 1\nMean haul: 0.0"
        mia.python("flipped(table.game, [at[8]])")
        assert mia.live("hauls") == "Hauls: [0, 2]\nCards: 2   Turns: 2\nMean haul: 1.0"
        mia.python("table.game.undo()")
        assert mia.live("hauls").startswith("Hauls: [0]\n")
        mia.python('table.game.play_out("greedy")')
        turns = mia.value("table.game.turns")
        assert f"Cards: 9   Turns: {turns}\n" in mia.live("hauls")
        assert bars(mia.live("compare")) == {}
        mia.python(PREDICT)
        shown = bars(mia.live("compare"))
        assert (shown["Your data"], shown["Exact"]) == (turns, 9.33)


def test_with_six_ranks_every_figure_is_for_six_ranks(tmp_path):
    exact = pawlab.capers.expected_turns("greedy", ranks=6)
    with sitting("what_is_memory_worth", tmp_path, "bots=[]", "bots=[], ranks=6") as mia:
        assert "averages 13 turns with no slots, and 7 with four" in mia.shown
        assert "**24 slots**, one for every card" in mia.shown
        mia.python(PREDICT)
        assert "Right!" in mia.python('pawlab.check("enough_slots", 6)')
        shown = bars(mia.live("compare"))
        assert [shown["Simulation"], shown["Exact"]] == pytest.approx([exact] * 2, abs=0.15)
        assert exact - 1 < shown["Simulated class"] < 9
        assert mia.value("sliders.results.mean_turns") == pytest.approx(7.43, abs=0.15)
        slots, turns = mia.run("honest_poster").split("Marked")[0].split()[-2:]
        assert (slots, float(turns)) == ("24", pytest.approx(exact, abs=0.2))
        eight = 'lesson._opened.questions.find("turns_with_8_slots", 0).outcome.value'
        assert mia.value(eight) == 5.9


@pytest.mark.parametrize(
    "option, value, is_solved",
    [("copies", 2, True), ("ranks", 3, True), ("die", [1, 2, 3, 4, 5, 6], False)],
)
def test_other_rules_have_their_own_exact_answer_or_none(option, value, is_solved, tmp_path):
    rules, typed = {option: value}, f"bots=[], {option}={value}"
    exact = round(pawlab.capers.expected_turns("greedy", **rules), 2) if is_solved else None
    simulated = pawlab.simulate("capers", ["greedy"], 20_000, 1, **rules).mean_turns
    with sitting("what_is_memory_worth", tmp_path, "bots=[]", typed) as mia:
        mia.python(PREDICT)
        shown = bars(mia.live("compare"))
        assert shown.get("Exact") == exact
        assert shown["Simulation"] == pytest.approx(simulated, abs=0.15)
