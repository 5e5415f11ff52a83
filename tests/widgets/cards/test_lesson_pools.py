"""Pools that a lesson describes, their charts, and keeping other rules out of them."""

import random

import pytest

import pawlab
from pawlab import Bot, Experiment, OptionError
from pawlab.course.listing import folder_for
from pawlab.course.table_rules import TableRules
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import ClassResult
from tests.widgets.cards.conftest import CardPage

ADD = "Add my result to the class"
BOTS = {"notes": Bot("greedy"), "no notes": Bot("random")}


@pytest.fixture
def describe(monkeypatch):
    def describe(lesson, name, **about):
        module = folder_for(lesson).module("questions")
        monkeypatch.setattr(module, "POOLS", [ClassResult(name, **about)], raising=False)
        pawlab.start(lesson, "Mia")

    return describe


def code(name, *values):
    return str(pawlab.share(Experiment("waits", values), name))


def finished(seed=1, **options):
    return pawlab.new_game("capers", 1, seed, **options).play_out("greedy")


def chart_of(page):
    return page.card._presenter._chart(page.card.pool)


def test_the_lesson_gives_what_the_call_leaves_out(describe):
    about = {"title": "Waits", "x_label": "Flips", "after": "i_need", "estimates": "i_need"}
    describe("am_i_due", "waits", pretend=lambda view: [view.ranks], **about)
    page = CardPage(pawlab.class_pool(Experiment("waits", [3]), x_label="Cards"))
    assert page.card.values == [9] * 30 and "chart appears after" in page.text
    pawlab.ask("i_need", answer="3")
    assert "Waits (simulated class)" in page.screen["result_text"]
    assert chart_of(page).columns == ("Cards", "Learners")
    assert page.press(ADD).card._results.added.about[:4] == ("Waits", "Cards", (), "i_need")


@pytest.mark.parametrize(
    ("results", "rows"),
    [
        ([[2], [4], [4]], [(2, 1), (3, 0), (4, 2)]),
        ([[True], [True], [False]], [("Red", 1), ("Blue", 2)]),
        ([[True, True], [False, False], [False, False]], [(0, 2), (1, 0), (2, 1)]),
        ([[True, True, False], [False]], [("Red", 2), ("Blue", 2)]),
    ],
)
def test_the_chart_suits_the_results(describe, results, rows):
    describe("am_i_due", "waits", title="Waits", x_names=["Red", "Blue"])
    codes = " ".join(code(f"N{n}", *values) for n, values in enumerate(results))
    page = CardPage(pawlab.class_pool(Experiment("waits", []))).send("draft", codes=codes)
    assert list(chart_of(page).rows) == rows and chart_of(page).title == "Waits (your class)"


def test_a_described_pool_of_games_has_no_bots_beside_it(describe):
    describe("what_is_memory_worth", "capers", title="Turns to finish")
    assert len(chart_of(CardPage(pawlab.class_pool(finished()))).columns) == 2


def test_only_the_learners_own_whole_result_is_offered(describe):
    describe("am_i_due", "waits", tries=2)
    sample = pawlab.finished_game(pawlab.new_game("capers", 1, 1))
    bots = pawlab.simulate("capers", "greedy", 1, 1).game(0)
    simulated = pawlab.simulated_class(sample, 2).values
    for mine in (
        *(Experiment("waits", values) for values in ([], [None], [3], simulated)),
        *(Experiment("waits", [3, 4], game=game) for game in (sample, bots)),
    ):
        assert CardPage(pawlab.class_pool(mine)).buttons == []
    assert "needs 2 tries" in CardPage(pawlab.class_pool(Experiment("waits", [3]))).text
    own = Experiment("waits", [3, 4], game=pawlab.new_game("capers", 1))
    assert CardPage(pawlab.class_pool(own)).buttons == [ADD]


def test_the_card_follows_its_table():
    pawlab.start("Games", "Mia")
    table = pawlab.play_capers(bots=[], deal=[1, 1], die=[1])
    page = CardPage(pawlab.class_pool(table))
    assert page.buttons == []
    table.game.play("roll")
    table.game.play("flip 0")
    assert page.buttons == [ADD] and "Your result: 1 turn" in page.text


def test_a_later_lesson_has_the_pool_by_its_name(describe):
    describe("do_notes_help", "capers", title="Notes", pretend=BOTS, groups=list(BOTS))
    games = [pawlab.new_game("capers", 1, seed) for seed in (1, 2)]
    for game in games:
        while not game.is_over:
            game.play(Bot("greedy").choose(game))
    toms = pawlab.share(games[1], "Tom", group="no notes")
    CardPage(pawlab.class_pool(games[0], group="notes")).press(ADD, codes=toms)
    pawlab.start("could_it_be_luck", "Mia")
    everyone = pawlab.class_pool(lesson="do_notes_help")
    assert everyone.groups == {"notes": [games[0].turns], "no notes": [games[1].turns]}
    assert everyone.added.values == (games[0].turns,)
    with pytest.raises(OptionError, match="no lesson called"):
        pawlab.class_pool(lesson="do_notes")


def test_an_earlier_lessons_tries_are_those_for_this_lessons_table(describe, monkeypatch):
    describe("am_i_due", "waits", pretend=lambda view: [view.ranks])
    CardPage(pawlab.class_pool(Experiment("waits", [3]))).send("draft", codes=code("Tom", 5))
    pawlab.start("Later", "Mia")
    page = CardPage(pawlab.class_pool(lesson="am_i_due"))
    assert page.card.values == [5]
    usual = folder_for("am_i_due").rules
    rules = TableRules.given("capers", **dict(usual.options) | {"ranks": 6})
    monkeypatch.setattr(NOTEBOOK.lesson, "table_rules", lambda: rules)
    page.card._follow()
    assert page.card.simulated and page.card.values == [6] * 30


def test_tries_under_other_rules_are_not_pooled(describe, monkeypatch):
    describe("am_i_due", "waits")
    usual = code("Tom", 5)
    rules = TableRules.given("capers", ranks=6).beside(TableRules.given("capers"))
    with monkeypatch.context() as patch:
        patch.setattr(NOTEBOOK.lesson, "table_rules", lambda: rules)
        changed = code("Ava", 2)
        page = CardPage(pawlab.class_pool(Experiment("waits", [3])))
        assert page.press(ADD, codes=f"{usual} {changed}").card.pool.names == ["Mia", "Ava"]
    page = CardPage(pawlab.class_pool(Experiment("waits", [3])))
    assert page.send("draft", codes=f"{usual} {changed}").card.pool.names == ["Tom"]
    assert (
        "Ava's code has other rules: “waits with ranks=6”" in page.card._results.problems()[0].cause
    )


def test_compare_takes_games_and_results():
    results = pawlab.simulate("capers", "greedy", 20, 1)
    games = [finished(1), finished(2), pawlab.new_game("capers", 1)]
    chart = pawlab.compare("?", mine=games, simulated=results)
    assert chart.columns[1] == "Turns"
    means = [(games[0].turns + games[1].turns) / 2, results.mean_turns]
    assert [value for _, value in chart.rows] == pytest.approx(means)
    assert pawlab.compare("?", mine=games[2]).rows == (("Your data (not yet)", None),)
    assert pawlab.compare("?", mine=results.game(0)).rows[0][0].startswith("Sample data")


def test_no_chart_mixes_rules():
    small, usual = finished(ranks=6), pawlab.simulate("capers", "greedy", 5, 1)
    everyone = pawlab.simulated_class(small, 3)
    for draw in (
        lambda: pawlab.compare("?", mine=small, simulated=usual),
        lambda: pawlab.compare("?", mine=[small, finished()]),
        lambda: pawlab.compare("?", pooled=everyone, simulated=usual),
        lambda: pawlab.compare("?", mine=Experiment("e", [2], game=small), simulated=usual),
        lambda: everyone.plot(simulated=usual),
    ):
        with pytest.raises(OptionError, match=r"their rules differ.*ranks=6"):
            draw()


def test_after_can_hold_back_some_bars():
    pawlab.start("am_i_due", "Mia")
    chart = pawlab.compare("?", mine=0.1, simulated=0.2, after={"simulated": "i_need"})
    assert [value for _, value in chart.rows] == [0.1, None]
    pawlab.ask("i_need", answer="3")
    assert "20.0%" in chart._output()[0]["text/plain"]
    with pytest.raises(OptionError):
        pawlab.compare("?", mine=0.1, after={"simulation": "i_need"})


def test_a_mark_follows_the_prediction_that_it_names():
    pawlab.start("am_i_due", "Mia")
    chart = pawlab.charts.bars({"a": 5}, marks={"Your prediction": "i_need"})
    chart.caveats.append("Mine.")
    held = pawlab.reveal(chart, after=["i_need"])
    assert "Marked" not in repr(chart) and repr(held).startswith("This appears after")
    pawlab.ask("i_need", answer="3")
    assert repr(held).endswith("Marked: Your prediction: 3.\nMine.")
    with pytest.raises(OptionError, match="name of a prediction"):
        pawlab.charts.bars({"a": 5}, marks={"Your prediction": "3"})


@pytest.mark.parametrize(
    ("items", "percent", "rows"),
    [
        ([3, 1, 3], False, ((1, 1), (2, 0), (3, 2))),
        (["red", "blue", "red", "red"], True, (("red", 0.75), ("blue", 0.25))),
        ([True, False, True], False, (("True", 2), ("False", 1))),
        ([], False, ()),
    ],
)
def test_bars_count_a_list(items, percent, rows):
    chart = pawlab.charts.bars(items, count=True, percent=percent)
    assert chart.rows == rows and "<img" in chart.html()


def test_a_simulated_class_leaves_the_luck_alone(describe):
    describe("am_i_due", "waits", pretend=lambda: [random.randrange(9)])
    before = random.getstate()
    assert len(pawlab.class_pool(Experiment("waits", [])).values) == 30
    assert random.getstate() == before
