import re
from fractions import Fraction
from itertools import product

import pytest

import pawlab
from tests.lessons.catalog import find, folder
from tests.lessons.sitting import sitting
from tools.prose import assert_prose

GUIDE = " ".join((folder("does_going_first_matter").path / "guide.md").read_text("utf-8").split())

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

WINS = [sum(games) for games in product([0, 1], repeat=10)]


def at_least(least):
    return sum(wins >= least for wins in WINS)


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


def words(text):
    return " ".join(text.split())


def finish_a_game(mia):
    """Whether Zoe won it."""
    mia.python("if table.game.is_over: table._session.deal_again()")
    mia.python("bot = pawlab.Bot('hard')")
    mia.python("while not table.game.is_over: table.game.play(bot.choose(table.game))")
    return mia.value("table.game.winners == (0,)")


def open_the_last_chart(mia):
    mia.python('pawlab.ask("starter_wins_quick_game", answer="70%");')
    mia.python('pawlab.ask("six_to_four_verdict", answer="c");')


def test_the_record_the_pool_and_the_last_chart_follow_the_games(tmp_path):
    with sitting("does_going_first_matter", tmp_path) as mia:
        assert not re.search(r"55\.\d%|3[78]\.\d%|252", mia.shown)
        assert mia.live("winners") == "The starter has won 0 of 0.\nPlay a game to its end."
        record = [finish_a_game(mia) for _ in range(5)]
        letters = "".join("Z" if won else "T" for won in record)
        assert mia.live("winners") == f"The starter has won {sum(record)} of 5.\n{letters}"
        assert mia.value("everyone._presenter.mine.values") == record
        open_the_last_chart(mia)
        chart = words(mia.live("compare"))
        assert f"Your data ({sum(record)} of 5)" in chart and "Exact 55.1%" in chart
        assert "Simulated class" in chart
        mia.python("table.game.undo();")
        assert mia.live("winners").endswith(f"of 4.\n{letters[:4]}")
        assert f"({sum(record[:4])} of 4)" in mia.live("compare")


def test_every_bar_follows_a_changed_table(tmp_path):
    with sitting("does_going_first_matter", tmp_path, "ranks=3", "ranks=6, die=[1, 2]") as mia:
        assert "the numbers 1 to 6" in mia.shown
        finish_a_game(mia)
        open_the_last_chart(mia)
        exact = pawlab.capers.starter_wins("greedy", 6, die=[1, 2])
        assert f"Exact {exact:.1%}" in words(mia.live("compare"))
        mia.change("ranks=6, die=[1, 2]", "ranks=2, copies=6")
        mia.run("play_capers")
        open_the_last_chart(mia)
        exact = pawlab.capers.starter_wins("greedy", 2, 6)
        assert f"Exact {exact:.1%}" in words(mia.live("compare"))
        assert mia.value("bots_record.mean()") == pytest.approx(exact, abs=0.02)
        assert mia.value("sum(everyone.values) / 300") == pytest.approx(exact, abs=0.12)
        assert mia.value("record") == []


def test_the_class_is_sorted_by_who_came_out_ahead():
    pawlab.start("does_going_first_matter", "Mia")
    everyone = pawlab.class_pool(pawlab.Experiment("starter_won", []))
    records = {"A": [True], "B": [True, True, False], "C": [True, False]}
    codes = (pawlab.share(pawlab.Experiment("starter_won", r), n) for n, r in records.items())
    everyone._results.paste("\n".join(codes))
    rows = everyone._presenter._chart(everyone.pool).rows
    assert rows == (("Second player", 0), ("Neither", 1), ("Starter", 2))
