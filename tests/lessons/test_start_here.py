import pytest

import pawlab
from tests.lessons.sitting import sitting
from tests.own_lessons import lessons_table
from tools.prose import assert_prose


def test_the_numbers_in_the_text():
    view = pawlab.new_game("capers").view()
    claims = {
        "collect the cards 1 to 9": (view.needed, view.ranks),
        "shows 1, 2 or 3": view.die,
    }
    assert_prose(0, claims, given=["80% of the games", "0% (never) to 100% (always)"])


def test_the_live_cells_follow_the_game_and_paint_waits_for_the_prediction(tmp_path):
    prepared = 'bots=["easy"], deal=[3, 1, 2, 1, 2, 3], rolls=[2, 1]'
    with sitting("start_here", tmp_path, 'bots=["easy"]', prepared) as mia:
        assert "Chart" not in mia.shown
        assert mia.live("view.roll").startswith("My next number: 1\nThe die shows None")
        mia.python("table.game.play('roll'); table.game.play('flip 1')")
        assert mia.live("view.roll") == "My next number: 2\nThe die shows 2\nFlips left: 1"
        mia.python("table.game.play('flip 0')")
        assert mia.live("paint") == "Make your prediction first."
        mia.python("pawlab.ask('cards_i_know', answer='0')")
        assert mia.live("paint") == "Cards that I said I knew: 0\nPainted 1 card with 3."
        mia.python("table.game.undo()")
        assert "Nothing is painted" in mia.live("paint")
        mia.python("table.game.play_out('greedy')")
        assert "Nothing is painted now" in mia.live("paint")


def test_the_whole_lesson_follows_a_changed_table(tmp_path):
    with sitting("start_here", tmp_path, "aids=False", "ranks=4, copies=2, die=[1, 4]") as mia:
        assert mia.value("[len(it.peek()) for it in (results.game(0).after(0), table.game)]") == [
            8,
            8,
        ]
        assert "Right!" in mia.python("pawlab.check('cards_on_the_table', 8)")


@pytest.mark.parametrize("ranks, copies", [(6, 4), (2, 2), (7, 3), (9, 1)])
def test_the_cards_are_counted_on_the_lessons_table(ranks, copies):
    pawlab.start(0, "Mia", save=False)
    lessons_table(ranks=ranks, copies=copies)
    assert pawlab.check("cards_on_the_table", ranks * copies).correct
    assert not pawlab.check("cards_on_the_table", 36).correct


def test_the_chart_of_the_race_waits_for_the_prediction():
    lesson = pawlab.start(0, "Mia", save=False)
    results = pawlab.simulate("capers", ["greedy", "easy"], 10, 1)
    chart = lesson.who_won(results)
    assert "appears after" in repr(chart)
    pawlab.ask("better_memory_wins", answer="35%")
    assert "Your prediction for 8 against 4: 35.0%" in repr(chart)
    assert f"{results.win_rates[0]:.1%}" in repr(chart)


def test_a_big_memory_wins_eight_games_in_ten():
    bots = [pawlab.Bot("greedy", pawlab.memory.Recent(cards)) for cards in (36, 4)]
    assert pawlab.simulate("capers", bots, 4000, seed=1).wins[:, 0].mean() > 0.87


def test_wrong_arguments_are_explained():
    lesson = pawlab.start(0, "Mia", save=False)
    with pytest.raises(pawlab.OptionError, match="needs the results"):
        lesson.who_won(8)
