"""Whose games count, and which are kept apart."""

import json
import shutil
from pathlib import Path

import pytest

import pawlab
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.workbook import seat
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.page import take_in
from tests.widgets.conftest import restart
from tests.widgets.progress.learners import click_through, play_freely, remembering

pytestmark = pytest.mark.usefixtures("as_a_new_notebook")

MIA = remembering(3)


def new_kernel():
    restart()
    NOTEBOOK.clear()


def left_out():
    return [row.left_out for row in pawlab.progress().rows]


def test_with_no_games_it_says_what_to_do_and_writes_nothing(autosaves):
    progress = pawlab.progress()
    assert "Play a game of K-9 Capers to its end" in repr(progress)
    assert (progress.rows, progress.memory, progress.habit, progress.opponent) == ([], *[None] * 3)
    assert list(Path().iterdir()) == [] and not autosaves.exists()


def test_every_lesson_try_and_new_game_counts_in_order_after_a_restart(monkeypatch):
    clock = iter(range(10**12, 10**13, 1000))
    monkeypatch.setattr("pawlab.widgets.table.session.now", lambda: next(clock))
    pawlab.start("python_warm_up", "Mia")
    table = pawlab.play_capers(bots=[], ranks=4)
    games = [click_through(table, MIA)]
    table._session.deal_again()
    games.append(click_through(table, MIA))
    NOTEBOOK.lesson.start_again()
    games.append(click_through(pawlab.play_capers(bots=[], ranks=4), MIA))
    new_kernel()
    games.append(click_through(pawlab.play_capers(bots=[], ranks=4), MIA))
    click_through(pawlab.play_capers(bots=[], ranks=4), MIA, moves=2)
    pawlab.start("lucky_dog")
    games.append(click_through(pawlab.play_capers(bots=[], ranks=4), MIA))
    new_kernel()
    rows = pawlab.progress().rows
    assert [(row.turns, row.left_out) for row in rows] == [(game.turns, "") for game in games]
    assert [row.luck for row in rows] == pytest.approx([pawlab.review(it).luck for it in games])
    assert pawlab.progress().memory.low == pawlab.estimate_memory(games).low


def test_each_learner_has_only_their_own():
    play_freely(MIA, ranks=3)
    pawlab.start("lucky_dog", "Mia")
    click_through(pawlab.play_capers(bots=[], ranks=3), MIA)
    play_freely(MIA, ranks=3)
    assert len(pawlab.progress().rows) == 2
    assert "1 game played here with no name" in repr(pawlab.progress())
    pawlab.start("lucky_dog", "Tom")
    assert pawlab.progress().rows == []
    pawlab.start("lucky_dog", "Mia", save=False)
    assert "Not counted" not in repr(pawlab.progress())
    new_kernel()
    seat.sit(NOTEBOOK.shelf(), seat.recent(NOTEBOOK.shelf())[1])
    [nameless] = [it for it in pawlab.play_capers()._store.all() if "no name" in it.origin]
    nameless.open()
    assert len(pawlab.progress().rows) == 3
    assert "no name" not in repr(pawlab.progress())


def test_games_from_another_computer_merge_and_count_once(monkeypatch):
    pawlab.start("lucky_dog", "Mia")
    table = pawlab.play_capers(bots=[], ranks=3)
    click_through(table, MIA)
    shutil.copytree("pawlab-work", "home/pawlab-work")
    table._session.deal_again()
    click_through(table, MIA, moves=1).play_out("greedy")
    file = HandIn.of(NOTEBOOK.lesson.page)
    new_kernel()
    monkeypatch.chdir("home")
    seat.sit(NOTEBOOK.shelf(), table._store._lesson.learner)
    pawlab.start("lucky_dog")
    (table := pawlab.play_capers(bots=[], ranks=3))._session.deal_again()
    click_through(table, MIA)
    take_in(NOTEBOOK.shelf(), NOTEBOOK.lesson.learner, file.lesson, file.tries)
    assert sorted(left_out()) == ["", "", "code"]


@pytest.mark.parametrize("in_lesson", [False, True])
def test_one_move_by_code_is_remembered_after_a_restart(in_lesson):
    def table():
        if in_lesson:
            pawlab.start("lucky_dog", "Mia")
        return pawlab.play_capers(bots=[], ranks=5, seed=1)

    game = click_through(table(), MIA, moves=1)
    game.play(MIA.choose(game))
    new_kernel()
    if offer := (again := table())._store.came_back_for:
        offer.open()
    assert len(again.game.history) == 2
    click_through(again, MIA)
    assert left_out() == ["code"]


def test_a_click_on_one_table_is_no_code_to_another_with_the_same_game():
    first = pawlab.play_capers(bots=[], ranks=3)
    click_through(pawlab.play_capers(game=first.game), MIA)
    assert left_out() == [""]


def test_what_is_not_their_own_fair_game_is_left_out_with_its_reason(autosaves):
    pawlab.start("lucky_dog", "Mia")
    pawlab.play_capers(bots=[], ranks=2).game.play_out("greedy")
    play_freely(MIA, deal=[1, 2, 3, 1, 2, 3, 3, 2, 1], seed=1)
    play_freely(MIA, ranks=3, rolls=[3] * 20, seed=2)
    opening = pawlab.new_game("capers", 1, ranks=3)
    opening.play("roll")
    click_through(pawlab.play_capers(game=opening), MIA)
    click_through(pawlab.play_capers(people=["Zoe", "Tom"], ranks=3), MIA)
    click_through(pawlab.play_capers(people=0, ranks=3), MIA)
    play_freely(MIA, ranks=5, seed=3)
    play_freely(pawlab.Bot("random"), ranks=5, seed=3)
    game = click_through(pawlab.play_capers(people=["Zoe", "mia"], ranks=3), MIA)
    progress = pawlab.progress()
    assert sorted(left_out()) == ["", "", *["prepared"] * 3, "repeated", "shared", "unrecorded"]
    assert [row.score for row in progress.rows if row.opponents == "Zoe"] == [game.scores[1]]
    assert "3 games with prepared cards" in repr(progress)
    assert [len(it._series.games) for it in progress.kinds.values()] == [1, 1]


def test_unlike_games_stand_apart():
    for bots in ([], ["easy"], ["hard"], ["easy", "easy"]):
        play_freely(MIA, bots=bots, ranks=4)
    for rule in ({"jokers": 1}, {"lucky_dog": False}, {"die": [2, 3]}):
        play_freely(MIA, ranks=4, **rule)
    play_freely(MIA, copies=[4, 3, 2])
    for bot in ("easy", "medium"):
        play_freely(pawlab.Bot("fetch"), "dig", [bot])
    click_through(pawlab.play_capers(bots=[], ranks=4, show_seen=True), MIA)
    kinds = pawlab.progress().kinds
    assert sorted(len(it._series.games) for it in kinds.values()) == [1] * 9 + [2]
    assert pawlab.progress().kind == "K-9 Capers for 2, ranks=4"
    helped = kinds["K-9 Capers alone, ranks=4, with help"]
    assert (helped.memory, helped.trend) == (None, None)
    assert "do not measure your memory" in repr(helped)
    assert "Against Easy bot you won" in repr(kinds["DIG against Easy bot"])
    assert all(it.plot().rows for title, it in kinds.items() if "Medium" not in title)


def test_old_and_damaged_saves_are_told_of(autosaves):
    for _ in range(4):
        play_freely(MIA, ranks=3)
    cut, cheated, old, _ = autosaves.glob("*.json")
    cut.write_text(cut.read_text()[:40])
    cheated.write_text(json.dumps(json.loads(cheated.read_text()) | {"moves": ["flip 99"]}))
    fields = json.loads(old.read_text())
    old.write_text(json.dumps({k: fields[k] for k in fields.keys() - {"played_by", "autosave"}}))
    assert sorted(left_out()) == ["", "unrecorded"]
    assert "2 saved games or files could not be read" in repr(pawlab.progress())
