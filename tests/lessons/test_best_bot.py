"""Whose bot is best?"""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import sqrt

import numpy as np
import pytest
from pawlab.course.lessons.best_bot import worksheet
from pawlab.course.lessons.best_bot.questions import my_memory

import pawlab
from pawlab.cli import main
from pawlab.memory import Recent, Soonest
from tests.lessons.catalog import find, folder
from tests.notebook.cells.cells import run_cell
from tools.prose import assert_prose

REX = pawlab.Bot("greedy", Recent(3))


def cell_with(text, blanks=False):
    lesson = folder("best_bot")
    (cell,) = (cell for cell in (lesson.learners_code if blanks else lesson.code) if text in cell)
    return cell.removeprefix("%%live\n")


def built(blanks=False):
    names = {"pawlab": pawlab}
    for function in ("my_memory", "in_patch", "my_bot"):
        run_cell(cell_with(f"def {function}", blanks).partition("pawlab.check")[0], names)
    return names


def one_of_each(cards, needed):
    return list(
        {
            card.rank: card for card in sorted(cards, key=lambda it: it.rank) if card.rank >= needed
        }.values()
    )[:3]


@cache
def against_rex(memory):
    dog = pawlab.Bot(built()["my_bot"], memory)
    return pawlab.simulate("capers", [dog, REX], 2000, 1, ranks=6).wins[:, 0].mean()


def test_the_numbers_in_the_text():
    claims = {
        "`17 % 5` is 2": (17, 5, 17 % 5),
        "On turn 7 your dog searches patch 2, and on turn 8 patch 3": (7, 7 % 5, 8, 8 % 5),
        "a margin of about 4%": 1 / sqrt(600),
        "Rags's interval ends at 37%": Fraction(31 + 6, 100),
        "Each copy plays 100 games": 5 * 20,
        "4% is 1/25": (Fraction(4, 100), 1 / sqrt(find("games_for_the_final").right_answer)),
        "In 625 fresh games my dog won 51%, with an interval from 47% to 55%": (
            625, 0.51, 0.51 - 1 / sqrt(625), 0.51 + 1 / sqrt(625),
        ),
    }  # fmt: skip
    assert_prose("best_bot", claims, given=["95% 50%", "56% 54% 31% 6%", "from 58% to 62%"])


def test_the_lessons_dog_beats_rex_and_leaves_room_for_an_idea():
    truth, margin = find("share_against_rex").outcome.value, 3 * 0.5 / sqrt(2000)
    assert against_rex(my_memory) == pytest.approx(truth, abs=margin)
    assert against_rex(one_of_each) == pytest.approx(0.62, abs=margin)
    assert against_rex(one_of_each) > against_rex(my_memory)


def test_a_learners_own_ideas_pass_the_check():
    assert pawlab.check("show_memory", one_of_each)
    assert pawlab.check("show_memory", lambda cards, needed: Soonest(3).kept(cards, needed))
    assert not pawlab.check("show_memory", lambda cards, needed: cards[-3:])


def test_a_patch_is_a_column():
    assert pawlab.new_game("capers", ranks=6).view().columns == 5


def test_copies_do_not_tie_and_their_winner_falls_back(as_a_new_notebook):
    names = run_cell("import pawlab, random\nfrom pawlab.memory import Recent", {})
    run_cell(cell_with("def toms_bot").partition("first_show =")[0], names)
    shows = [
        pawlab.tournament("capers", names["copies"], 20, seed, slots=3, ranks=6).standings
        for seed in range(7)
    ]
    tops = [show[0].win_rate for show in shows]
    again = [
        next(dog.win_rate for dog in rematch if dog.name == show[0].name)
        for show, rematch in pairwise(shows)
    ]
    assert np.mean(tops) == pytest.approx(find("top_copy_share").outcome.value, abs=0.03)
    assert np.mean(again) < np.mean(tops) and len({show[0].name for show in shows}) > 1


def test_an_unfinished_dog_plays_without_forfeits_but_cannot_be_entered(as_a_new_notebook):
    names = built(blanks=True)
    dogs = {"Mine": pawlab.Bot(names["my_bot"], names["my_memory"]), "Rex": REX}
    assert not pawlab.tournament("capers", dogs, 20, 1, slots=3, ranks=6).forfeits
    assert pawlab.enter(names["my_bot"], names["my_memory"]).problems == [
        "There is still a `...` in `in_patch`.",
        "There is still a `...` in `my_memory`.",
    ]


def test_the_test_track_ticks_the_dogs_move_and_lasts_a_whole_game():
    class Table:
        game = pawlab.new_game("capers", 2, 3, ranks=6)

        def paint(self, function):
            view = self.game.view(0)
            self.ticks = [spot for spot in view.hidden_spots if function(view, spot) is True]

    names = built() | {"table": (table := Table()), "rex": REX}
    dog, game, ticked = pawlab.Bot(names["my_bot"], names["my_memory"]), table.game, 0
    while not game.is_over:
        run_cell(cell_with("def in_my_head"), names)
        move = (REX if game.player else dog).choose(game)
        is_mine = game.player == 0 and move != "roll"
        assert [f"flip {spot}" for spot in table.ticks] == [move] * is_mine
        ticked += is_mine
        game.play(move)
    for painter in ("in_my_head", "rexs_slots", "patch_of"):
        run_cell(cell_with(f"def {painter}"), names)
    assert ticked > 5


def test_the_guides_way_from_hand_ins_to_the_classs_show(as_a_new_notebook, tmp_path):
    (tmp_path / "handed-in").mkdir()
    names = built()
    for learner, dog, memory in [("Mia", "Biscuit", my_memory), ("Raj", "Waffle", one_of_each)]:
        pawlab.start("best_bot", learner)
        pawlab.enter(names["my_bot"], memory, name=dog)
        pawlab.hand_in().save("handed-in")
    guide = (folder("best_bot").path / "guide.md").read_text("utf-8")
    assert "`pawlab entries handed-in entries`" in guide
    assert main(["entries", "handed-in", "entries"]) == 0
    show = run_cell(guide.split("```")[1].removeprefix("text"), {})["show"]
    assert sorted(dog.name for dog in show.standings) == ["Biscuit", "Waffle"]
    assert not show.forfeits


def test_the_worksheets_winner():
    tosses = np.random.default_rng(1).binomial(10, 0.5, (100_000, 6))
    assert worksheet.winners_mean() == pytest.approx(tosses.max(axis=1).mean(), abs=0.02)
