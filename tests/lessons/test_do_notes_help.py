import random

import numpy as np
import pytest
from pawlab.course.lessons.do_notes_help.questions import FORGETFUL, NO_NOTES, NOTES

import pawlab
from pawlab.workbook.learners import learner_of
from tests.classes import played
from tests.lessons.catalog import find, folder
from tests.lessons.sitting import sitting
from tests.notebook.cells.cells import run_cell
from tools.prose import assert_prose

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")


def cell(text, lesson, **names):
    """What the cell that holds a text makes."""
    source = next(one for one in folder("do_notes_help").code if text in one)
    names |= {"lesson": lesson, "pawlab": pawlab, "random": random}
    return run_cell(source.removeprefix("%%live"), names)


def group(lesson):
    return cell("my_group =", lesson)["my_group"]


def finish(table):
    while not table.game.is_over:
        table.game.play(pawlab.Bot("greedy").choose(table.game))
    return table


def test_the_numbers_in_the_text():
    turns = pawlab.simulate("capers", [FORGETFUL], 300_000, 0).turns.reshape(2, -1, 15).sum(axis=2)
    leads = turns[0] - turns[1]
    claims = {
        "about 3 classes out of 10": (10 * np.mean(leads >= 15), 10),
        "are 14 turns without notes and 10 with": (np.mean(NO_NOTES), np.mean(NOTES)),
        "Notes | 8, 9, 13": NOTES,
        "No notes | 11, 14, 17": NO_NOTES,
        "game of 11 turns is left": tuple(turns for turns in NO_NOTES if turns <= 13),
        "the mean stays 10": np.mean([turns for turns in NOTES if turns <= 13]),
    }
    assert_prose(11, claims)
    assert (find("club_gap").right_answer, find("gap_after_the_bell").right_answer) == (4, 1)


def test_the_coin_is_the_one_that_learners_have_always_had():
    groups = []
    for number in range(12):
        lesson = pawlab.start("do_notes_help", f"Mia {number}")
        groups.append(random.Random(f"group {lesson.seed}").choice(["notes", "no notes"]))
        assert group(lesson) == groups[-1]
        lesson._opened.correct_name(learner_of(f"Mia {number} B", ""))
        assert group(lesson) == groups[-1]
        lesson._opened.start_again()
        assert group(lesson) == groups[-1]
    assert set(groups) == {"notes", "no notes"}


def test_the_first_finished_game_is_the_one_that_counts():
    lesson = pawlab.start("do_notes_help", "Mia")
    first = finish(cell("play_capers", lesson)["table"]).game.history
    lesson._opened.start_again()
    lesson = pawlab.start("do_notes_help", "Mia")
    second = finish(cell("play_capers", lesson)["table"])
    assert cell("slips", lesson, table=second)["game"].history == first != second.game.history


def test_undo_ends_with_the_game():
    table = cell("play_capers", pawlab.start("do_notes_help", "Mia"))["table"]
    while not table.game.is_over:
        table.game.play(pawlab.Bot("greedy").choose(table.game))
        assert table._session.can_undo != table.game.is_over


def test_a_slip_is_an_empty_turn_when_the_needed_number_had_been_seen(capsys):
    lesson = pawlab.start("do_notes_help", "Mia")
    table = pawlab.play_capers(bots=[], deal=[2, 1, 3, 2, 1, 3], die=[1])
    for spot in (0, 2, 1, 5, 2, 0, 2):
        table.game.play("roll")
        table.game.play(f"flip {spot}")
    capsys.readouterr()
    cell("slips", lesson, table=table)
    assert capsys.readouterr().out == "You took 5 turns. Your slips:\nTurn 4: you had seen the 2.\n"


@pytest.mark.parametrize("rules", ["", ", ranks=6, copies=2, die=[1, 2]"])
def test_nothing_shows_until_the_game_is_over_and_then_it_is_offered(tmp_path, rules):
    change = '["You"], lesson.seed', f'["You"], lesson.seed{rules}'
    with sitting("do_notes_help", tmp_path, *change) as mia:
        assert "Your group is" not in mia.shown and "of 2,000" not in mia.shown
        mia.python("bot = pawlab.Bot('easy')")
        mia.python("while table.game.scores[0] < 4: table.game.play(bot.choose(table.game))")
        assert mia.live("slips") == "Play your game to its end."
        assert mia.value("everyone._presenter.mine is None")
        mia.python("while not table.game.is_over: table.game.play(bot.choose(table.game))")
        turns = mia.value("table.game.turns")
        assert mia.live("slips").startswith(f"You took {turns} turns.")
        offered = mia.value("[(it := everyone._presenter.mine).turns, it.group]")
        assert offered == [turns, mia.value("my_group")]
        assert not mia.value("bool(table._session.state.helped)")
        same_rules = "pawlab.simulate(table, [forgetful], 5000, 1).mean_turns"
        assert mia.value("sum(bot_turns) / 20000") == pytest.approx(mia.value(same_rules), abs=0.4)


def test_the_gap_follows_the_codes_once_both_groups_have_come(tmp_path):
    codes = [pawlab.share(played(n), f"L{n}", group=g) for n, g in enumerate(["notes", "no notes"])]
    with sitting("do_notes_help", tmp_path) as mia:
        mia.python('pawlab.ask("turns_saved", answer="2");')
        mia.python(f"everyone._results.paste({str(codes[0])!r})")
        assert "Simulated class" in mia.live("real_gap")
        mia.python(f"everyone._results.paste({' '.join(codes)!r})")
        assert "Your class" in mia.live("real_gap")
        assert mia.value("real_gap") == played(1).turns - played(0).turns


def test_the_truth_about_socks_is_that_of_the_tables_rules():
    ask = folder("do_notes_help").module("questions").socks_seem_to_work
    small = pawlab.new_game("capers", 1, ranks=4)
    totals = pawlab.simulate(small, [FORGETFUL], 150_000, 3).turns.reshape(2, -1, 15).sum(axis=2)
    chance = np.mean(totals[0] - totals[1] >= 15)
    assert ask(small.view()).outcome.value == pytest.approx(chance, abs=0.02)
    assert chance < 0.2
