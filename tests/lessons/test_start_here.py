import pytest

import pawlab
from tools.prose import assert_prose


def test_the_numbers_in_the_text():
    view = pawlab.new_game("capers").view()
    claims = {
        "collect the cards 1 to 9": (view.needed, view.ranks),
        "shows 1, 2 or 3": view.die,
    }
    assert_prose(0, claims, given=["80% of the games", "0% (never) to 100% (always)"])


def test_the_perfect_memory_waits_for_the_prediction():
    lesson = pawlab.start(0, "Mia", save=False)
    game = pawlab.finished_game(pawlab.new_game("capers"), turns=4)
    picture, chart = lesson.perfect_memory(game), lesson.memory_chart(game)
    assert "appears after" in repr(picture)
    assert "appears after" in repr(chart)
    pawlab.ask("cards_i_know", answer="3")
    assert repr(picture) == repr(game.view(0))
    assert "a sample game" in repr(chart)


def test_the_race_waits_and_marks_only_the_race_that_was_predicted():
    lesson = pawlab.start(0, "Mia", save=False)
    race = lesson.race(8, 4)
    assert "appears after" in repr(race)
    pawlab.ask("better_memory_wins", answer="90%")
    assert "Your prediction" in repr(race)
    assert "Your prediction" not in repr(lesson.race(4, 4))


def test_a_big_memory_wins_eight_games_in_ten():
    bots = [pawlab.Bot("greedy", pawlab.memory.Recent(cards)) for cards in (36, 4)]
    assert pawlab.simulate("capers", bots, 4000, seed=1).wins[:, 0].mean() > 0.87


def test_wrong_arguments_are_explained():
    lesson = pawlab.start(0, "Mia", save=False)
    with pytest.raises(pawlab.OptionError, match="my_memory"):
        lesson.race(-1, 4)
    with pytest.raises(pawlab.OptionError, match="K-9 Capers"):
        lesson.perfect_memory(pawlab.new_game("dig"))
