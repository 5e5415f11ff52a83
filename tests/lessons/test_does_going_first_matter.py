from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest

import pawlab
from tests.classes import played
from tests.lessons.catalog import find, folder
from tests.notebook.cells.cells import run_cell
from tools.editions import read, worked_lesson
from tools.prose import assert_prose

GUIDE = " ".join((folder("does_going_first_matter").path / "guide.md").read_text("utf-8").split())

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

WINS = [sum(games) for games in product([0, 1], repeat=10)]


def at_least(least):
    return sum(wins >= least for wins in WINS)


def table_with(games):
    finished = [played(seed, players=2, ranks=3) for seed in range(games)]
    return SimpleNamespace(game=pawlab.new_game("capers", 2, ranks=3), finished_games=finished)


def test_the_numbers_in_the_text():
    lists = len(WINS)
    claims = {
        "Of the 1,024 lists": lists,
        "= 252 have exactly five": WINS.count(5),
        "`comb(3, 2)` is 3": (3, 2, sum(sum(g) == 2 for g in product([0, 1], repeat=3))),
        "210 + 120 + 45 + 10 + 1 = 386": (*map(WINS.count, range(6, 11)), at_least(6)),
        "starter 38% of the time": at_least(6) / lists,
        "Only 25% of fair": WINS.count(5) / lists,
        "176 of the 1,024 lists, or 17%": (at_least(7), lists, at_least(7) / lists),
        "56 lists, or 5.5%": (at_least(8), at_least(8) / lists),
        "11 lists, or 1.1%": (at_least(9), at_least(9) / lists),
        "pass 51 lists": lists // 20,
    }
    assert_prose(8, claims, given=["5%", "0.55", "0.45"])


def test_the_answers_in_the_guide():
    assert find("five_all").right_answer == Fraction(252, 1024)
    assert find("six_or_more_wins").right_answer == Fraction(386, 1024)
    assert find("wins_to_convince").right_answer == 9
    assert float(find("favorite_fails_to_lead").right_answer) == pytest.approx(0.496, abs=0.0005)
    assert f"starter wins {pawlab.capers.starter_wins('greedy', 3):.1%}" in GUIDE
    assert f"it would be {pawlab.capers.starter_wins('optimal', 3):.1%}" in GUIDE


def test_own_games_are_inspected_and_shared_and_samples_are_not_shared():
    lesson, table = pawlab.start(8, "Mia"), table_with(7)
    cell = next(c.source for c in read(worked_lesson(8)).cells if "record = []" in c.source)
    names = run_cell(cell, {"lesson": lesson, "table": table})
    assert names["record"] == [game.winners == (game.first,) for game in table.finished_games]
    assert lesson.pool(names["games"])._presenter.screen().offered
    samples = lesson.games(table_with(0))
    assert len(samples) == 10
    assert not lesson.pool(samples)._presenter.screen().offered


def test_the_class_is_sorted_by_who_came_out_ahead():
    lesson = pawlab.start(8, "Mia")
    everyone = lesson.pool(lesson.games(table_with(1)))
    records = {"A": [True], "B": [True, True, False], "C": [True, False]}
    codes = (pawlab.share(pawlab.Experiment("starter_won", r), n) for n, r in records.items())
    everyone._results.paste("\n".join(codes))
    rows = everyone._presenter._chart(everyone.pool).rows
    assert rows == (("Second player", 0), ("Neither", 1), ("Starter", 2))


def test_no_chart_comes_before_its_cards():
    lesson = pawlab.start(8, "Mia")
    games = lesson.games(table_with(2))
    charts = [
        lesson.show_lists({5: 252}),
        lesson.compare_six([6, 5, 5, 5]),
        lesson.compare_starters(games, lesson.pool(games)),
    ]
    assert all(repr(chart).startswith("This appears after") for chart in charts)
    answers = {"starter_wins_quick_game": "70%", "six_by_luck": "20%"}
    for name, answer in (answers | {"five_all": "252/1024", "six_or_more_wins": "38%"}).items():
        pawlab.ask(name, answer=answer)
    assert repr(charts[2]).startswith("This appears after “Exercise 3")
    pawlab.ask("six_to_four_verdict", answer="c")
    assert all(repr(chart).startswith("Chart") for chart in charts)
    assert "1 of 4" in repr(charts[1])
    assert repr(charts[2]).split()[-2:] == ["Exact", "55.1%"]


@pytest.mark.parametrize("prop", ["games", "pool", "show_lists", "compare_six"])
@pytest.mark.parametrize("wrong", [..., "ten", [], [None]])
def test_a_wrong_argument_is_explained(prop, wrong):
    with pytest.raises(pawlab.OptionError):
        getattr(pawlab.start(8, "Mia"), prop)(wrong)
