import random
from types import SimpleNamespace

import numpy as np
import pytest
from pawlab.course.lessons.do_notes_help.questions import NO_NOTES, NOTES

import pawlab
from pawlab.workbook.learners import learner_of
from tests.classes import played
from tests.lessons.catalog import find
from tools.prose import assert_prose

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def solo_table(lesson, finished):
    table = lesson.board()
    while finished and not table.game.is_over:
        table.game.play(pawlab.Bot("greedy").choose(table.game))
    return table


def test_the_numbers_in_the_text():
    lesson = pawlab.start(11, "Mia")
    random.seed(0)
    leads = [sum(lesson.forgetful_turns(15)) - sum(lesson.forgetful_turns(15)) for _ in range(9999)]
    claims = {
        "about 3 classes out of 10": (10 * np.mean(np.array(leads) >= 15), 10),
        "are 14 turns without notes and 10 with": (np.mean(NO_NOTES), np.mean(NOTES)),
        "Notes | 8, 9, 13": NOTES,
        "No notes | 11, 14, 17": NO_NOTES,
        "game of 11 turns is left": tuple(turns for turns in NO_NOTES if turns <= 13),
        "the mean stays 10": np.mean([turns for turns in NOTES if turns <= 13]),
    }
    assert_prose(11, claims)
    assert (find("club_gap").right_answer, find("gap_after_the_bell").right_answer) == (4, 1)


def test_the_group_and_the_socks_wait_for_their_cards():
    lesson = pawlab.start(11, "Mia")
    group, socks = lesson.my_group(), lesson.compare_socks([1 - 1e-12, 0.5])
    assert repr(group).startswith("This appears after")
    assert repr(socks).startswith("This appears after")
    pawlab.ask("who_gets_notes", answer="c")
    pawlab.ask("socks_seem_to_work", answer="5%")
    assert f": {lesson._group().upper()}." in repr(group)
    assert "1 of 2" in repr(socks)


def test_the_group_on_show_goes_when_other_work_is_opened():
    lesson = pawlab.start(11, "Mia")
    pawlab.ask("who_gets_notes", answer="c")
    shown = lesson.my_group()
    assert repr(shown).startswith("The coin says")
    lesson._opened.start_again()
    assert repr(shown).startswith("This is out of date")


def test_neither_a_corrected_name_nor_starting_again_changes_the_group():
    groups = []
    for number in range(12):
        lesson = pawlab.start(11, f"Mia {number}")
        groups.append(lesson._group())
        lesson._opened.correct_name(learner_of(f"Mia {number} B", ""))
        assert lesson._group() == groups[-1]
        lesson._opened.start_again()
        assert lesson._group() == groups[-1]
    assert set(groups) == {"notes", "no notes"}


def test_the_first_finished_game_is_the_one_that_counts():
    lesson = pawlab.start(11, "Mia")
    assert lesson.first_game(solo_table(lesson, False)).is_sample
    games = [played(0, ranks=3), played(0), played(1)]
    table = SimpleNamespace(game=games[-1], finished_games=games)
    assert lesson.first_game(table).history == games[1].history
    first = solo_table(lesson, True).game.history
    lesson._opened.start_again()
    lesson = pawlab.start(11, "Mia")
    second = solo_table(lesson, True)
    assert lesson.first_game(second).history == first != second.game.history


def test_undo_ends_with_the_game():
    lesson = pawlab.start(11, "Mia")
    table = lesson.board()
    while not table.game.is_over:
        table.game.play(pawlab.Bot("greedy").choose(table.game))
        assert table._session.can_undo != table.game.is_over
    turns = table.game.turns
    pawlab.start(11, "Mia").board()._session.undo()
    game = lesson.first_game(lesson.board())
    assert (game.is_sample, game.turns) == (False, turns)


def test_the_turns_add_up_to_the_game():
    turns = pawlab.start(11, "Mia").turns(game := played(3))
    assert [turn.number for turn in turns] == list(range(1, game.turns + 1))
    assert turns[-1].needed + turns[-1].collected == 10
    assert all(turn.needed not in turn.turned_back for turn in turns if not turn.collected)


def test_with_one_group_only_the_simulated_class_stays():
    everyone = pawlab.start(11, "Mia").pool(played(0))
    notes = pawlab.share(played(1), "A", group="notes")
    everyone._results.paste(notes)
    assert everyone.simulated
    everyone._results.paste(f"{notes}\n{pawlab.share(played(2), 'B', group='no notes')}")
    assert everyone.groups == {"notes": [played(1).turns], "no notes": [played(2).turns]}


@pytest.mark.parametrize(
    "prop", ["first_game", "turns", "pool", "forgetful_turns", "compare_socks"]
)
@pytest.mark.parametrize("wrong", [..., 0, []])
def test_a_wrong_argument_is_explained(prop, wrong):
    with pytest.raises(pawlab.OptionError):
        getattr(pawlab.start(11, "Mia"), prop)(wrong)
