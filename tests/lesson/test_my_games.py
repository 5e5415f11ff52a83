"""A learner's finished games, from a later lesson."""

import pytest

import pawlab

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

EARLIER = "does_going_first_matter"


def test_they_are_the_learners_own_finished_ones_with_the_same_rules():
    pawlab.start(EARLIER, "Mia")
    quick = pawlab.play_capers(people=2, ranks=3, seed=1).game.play_out("greedy")
    pawlab.play_capers(people=2, ranks=2, seed=2).game.play_out("greedy")
    pawlab.play_capers(people=2, ranks=3, seed=3).game.play("roll")
    pawlab.start("how_many_games", "Mia")
    table = pawlab.play_capers(people=2, ranks=3)
    assert len(pawlab.my_games(EARLIER)) == 2
    assert [(it.seed, it.turns) for it in pawlab.my_games(EARLIER, table)] == [(1, quick.turns)]
    pawlab.start("how_many_games", "Tom")
    assert pawlab.my_games(EARLIER) == []


def test_bad_input_is_refused():
    with pytest.raises(pawlab.OptionError, match="first cell"):
        pawlab.my_games(EARLIER)
    pawlab.start("how_many_games", "Mia")
    with pytest.raises(pawlab.OptionError, match=f"did you mean '{EARLIER}'"):
        pawlab.my_games("does_going_frist_matter")
    with pytest.raises(pawlab.OptionError, match="like needs a table or a game"):
        pawlab.my_games(EARLIER, like=3)
    with pytest.raises(pawlab.OptionError, match="final"):
        pawlab.play_capers(final="yes")


@pytest.mark.parametrize("final", [False, True])
def test_a_final_table_has_undo_only_until_its_game_ends(final):
    table = pawlab.play_capers(bots=[], ranks=2, final=final)
    table.game.play("roll")
    assert table._session.can_undo
    table.game.play_out("greedy")
    assert table._session.can_undo != final
