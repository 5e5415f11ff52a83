import json
import os
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import pawlab
from pawlab import play_capers, play_dig
from pawlab.support import hosts, notebooks
from pawlab.widgets.table.store import in_folder

OFFER = "Continue saved game"
RELEASED = Path(__file__).parents[2] / "released" / "v0_1"


@pytest.fixture
def run(monkeypatch, page, tmp_path):
    """Makes a table as a cell would, in a kernel that began in `tmp_path`."""
    shell = SimpleNamespace(starting_dir=str(tmp_path), parent_header={})
    monkeypatch.setattr(notebooks, "shell", lambda: shell)
    monkeypatch.setattr(hosts, "shell", lambda: shell)

    def run(play=play_capers, cell="a", tab="first", **arguments):
        header = {"msg_id": os.urandom(8).hex(), "session": tab}
        shell.parent_header = {"header": header, "metadata": {"cellId": cell}}
        table = page(play(**arguments))
        table.send("shown", view=tab)
        return table

    return run


def moves(table):
    return list(map(str, table.board.game.history))


def rows(table):
    table.send("saved")
    return [row["label"] for row in table.screen["saved"] if row["action"] == "continue"]


def on_disk(folder):
    return sorted(json.loads(file.read_text())["moves"] for file in folder.glob("auto*.json"))


def test_every_move_is_saved_and_offered_after_a_restart(page, restart_kernel, autosaves):
    table = page(play_dig())
    table.use("Opponent", "easy")
    table.play("move 1")
    table.board.game.play("move 2")
    cards = table.board.game.peek()
    restart_kernel()

    again = page(play_dig())
    assert not again.board.game.history
    again.use(OFFER)
    assert list(map(str, again.board.game.history)) == ["move 1", "move 2"]
    assert again.board.game.peek() == cards
    assert "Saved games" not in again.screen["message"]
    assert again.board._session.seating.bot_at(1).name == "easy"
    [file] = autosaves.glob("*.json")
    assert len(pawlab.load_game(file).history) == 2


def test_a_bot_that_starts_does_not_bury_the_offer(page, restart_kernel):
    table = page(play_capers(first=1, seed=1))
    table.let_bots_play()
    table.play("roll")
    moves = len(table.board.game.history)
    for _ in range(2):
        restart_kernel()
        table = page(play_capers(first=1, seed=1))
        table.let_bots_play()
    table.use(OFFER)
    assert len(table.board.game.history) == moves


def test_two_boards_keep_separate_files_and_are_not_offered_each_others(page, autosaves):
    first = page(play_dig(seed=1))
    first.play("move 1")
    second = page(play_dig(seed=1))
    assert second.control(OFFER) is None
    second.play("move 2")
    saved = {str(pawlab.load_game(file).history[0]) for file in autosaves.glob("*.json")}
    assert saved == {"move 1", "move 2"}


def test_another_set_up_or_a_damaged_file_is_not_offered(page, restart_kernel, autosaves):
    page(play_capers(ranks=3)).play("roll")
    restart_kernel()
    assert page(play_capers(ranks=4)).control(OFFER) is None
    [file] = autosaves.glob("*.json")
    file.write_text(file.read_text()[:60])
    assert page(play_capers(ranks=3)).control(OFFER) is None


def test_a_finished_game_is_offered_only_to_its_own_notebook(page, restart_kernel, monkeypatch):
    def open_in(notebook):
        restart_kernel()
        monkeypatch.setenv("JPY_SESSION_NAME", notebook)
        return page(play_capers(bots=[], deal=[1]))

    open_in("five.ipynb").play("roll", "flip 0")
    assert open_in("six.ipynb").control("Open saved game") is None
    assert open_in("five.ipynb").control("Open saved game")


def test_a_folder_that_cannot_be_written_costs_only_the_autosave(page, autosaves):
    autosaves.write_text("A file in the folder's place stops even an administrator.")
    table = page(play_dig())
    table.play("move 1", "move 2")
    assert table.control("This game is not being saved")
    autosaves.unlink()
    table.play("move 3")
    assert table.control("This game is not being saved") is None


def test_continuing_is_the_obvious_choice_and_rolling_hides_nothing(run, restart_kernel):
    run(seed=1, rolls=[2]).play("roll", "flip 3")
    restart_kernel()
    table = run(seed=1, rolls=[2])
    assert [it["label"] for it in table.screen["actions"] if it["primary"]] == [OFFER]
    table.use("Roll")
    assert table.screen["message"].endswith("Your other game is under Saved games.")
    assert rows(table) == ["Continue: You and Medium bot, turn 1, just now, from this cell"]
    table.use("Continue: ")
    assert moves(table) == ["roll", "flip 3"]
    table.use("Continue: ")
    assert moves(table) == ["roll"]


def test_games_that_only_a_bot_has_begun_are_not_kept(run, restart_kernel, autosaves):
    table = run(play_dig, first=1, seed=1)
    table.let_bots_play()
    table.play("move 1")
    played = moves(table)
    for _ in range(3):
        table.use("New game")
        table.let_bots_play()
    assert (len(rows(table)), on_disk(autosaves)) == (1, [played])
    table.use(OFFER)
    assert moves(table) == played


def test_after_a_reload_a_game_whose_cell_is_gone_is_offered(run, autosaves):
    lost = run(cell="never saved")
    lost.play("roll")
    assert run(cell="on the same page").control(OFFER) is None
    table = run(cell="typed again", tab="reloaded")
    table.use(OFFER)
    assert moves(table) == ["roll"]
    assert lost.screen["prompt"] == "This board has been replaced."
    assert on_disk(autosaves) == [["roll"]]


def test_a_replaced_board_says_so_and_displaces_nothing(run, autosaves):
    old = run(play_dig, people=2, seed=1)
    old.play("move 1", "dig")
    old.use("Show Player 1's hand")
    new = run(play_dig, people=2, seed=1)
    assert old.screen["prompt"] == "This board has been replaced."
    assert old.board._session.cover.seat is None
    new.use(OFFER)
    new.play("move 2")
    for action, value in (("move", "move 3"), ("undo", None), ("new", None)):
        old.send(action, value)
    assert on_disk(autosaves) == [["move 1", "dig", "move 2"]]

    old.use("Play here")
    old.play("move 4")
    assert on_disk(autosaves) == [["move 1", "dig", "move 2", "move 4"]]
    assert (rows(old), new.screen["prompt"]) == ([], "This board has been replaced.")


def test_a_replaced_board_leads_to_the_game_that_was_begun_after_it(run):
    old = run(play_dig, first=1)
    run(play_dig).play("move 2")
    assert old.screen["wait"] is None
    old.use("Play here")
    assert moves(old) == ["move 2"]


def test_two_kernels_never_write_over_each_other(run, monkeypatch, autosaves):
    first = run(play_dig, seed=1)
    first.play("move 1")
    monkeypatch.setattr("pawlab.widgets.table.widget.TABLES", set())
    second = run(play_dig, seed=1, tab="another kernel")
    second.use(OFFER)
    second.play("move 2")
    first.send("move", "move 3")
    assert (moves(first), first.screen["prompt"]) == (["move 1"], "This board has been replaced.")
    first.board.game.play("move 4")
    assert on_disk(autosaves) == [["move 1", "move 2"], ["move 1", "move 4"]]


def test_a_finished_game_outlasts_a_new_name(run, restart_kernel, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "/notebooks/Untitled.ipynb")
    run(bots=[], deal=[1]).play("roll", "flip 0")
    restart_kernel()
    monkeypatch.setenv("JPY_SESSION_NAME", "/notebooks/dogs.ipynb")
    table = run(bots=[], deal=[1])
    [row] = rows(table)
    assert row.startswith("Open: You with ranks=1 and copies=1, finished in 1 turn, just now")
    assert row.endswith("from Untitled.ipynb")
    table.use("Open: ")
    assert table.board.finished_games == table.board.all_games == [table.board.game]


def test_changing_folder_loses_no_game(run, restart_kernel, monkeypatch, tmp_path):
    monkeypatch.delenv("PAWLAB_AUTOSAVES")
    monkeypatch.chdir(tmp_path)
    run().play("roll")
    restart_kernel()
    shutil.copytree(RELEASED / "autosaves", tmp_path / "data" / "pawlab-autosaves")
    monkeypatch.chdir("data")
    assert len(rows(run())) == 2
    run(play_dig, cell="b", seed=3).use(OFFER)
    assert len(on_disk(tmp_path / "pawlab-autosaves")) == 2


@pytest.mark.parametrize("play", [play_capers, play_dig])
def test_an_autosave_of_the_release_is_listed_at_any_table(run, autosaves, play):
    shutil.copytree(RELEASED / "autosaves", autosaves, copy_function=shutil.copyfile)
    for file in autosaves.iterdir():
        os.utime(file, (0, time.time() - 86_400 * 100.5))
    table = run(play, people=["Mia", "Tom", "Zoë"])
    table.play(table.board.game.legal_moves[0])
    assert rows(table) == ["Continue: You and Medium bot, turn 3, 100 days ago, from another cell"]
    table.use("Continue: ")
    assert moves(table) == json.loads((RELEASED / "autosaves.json").read_text())[play.__name__]
    assert table.board._session.seating.people == (0,)


def test_a_game_brings_its_own_players_and_rules(run):
    run(play_dig, people=["Mia", "Tom"], bots=["easy"], scents=True, first=1).play("move 1")
    table = run(play_dig, cell="b")
    table.use("Continue: Mia, Tom and Easy bot")
    assert table.control("I am Tom")
    assert "With scents" in table.board._controls.rules[-1]
    table.use("New game")
    assert (len(table.board.game.names), table.board.game.options) == (3, {"scents": True})


def test_a_continued_game_is_played_by_the_cells_own_bot(run, restart_kernel):
    def steady(view):
        return view.legal_moves[-1]

    run(play_dig, bots=[steady]).play("move 1", "end")
    restart_kernel()
    table = run(play_dig, bots=[steady])
    table.use(OFFER)
    table.send("tick")
    assert moves(table)[-1] == "move 4"


def test_a_file_that_goes_or_spoils_is_told_of_and_left_alone(run, restart_kernel, autosaves):
    run().play("roll")
    restart_kernel()
    table = run()
    [file] = autosaves.glob("*.json")
    file.write_text(newer := file.read_text().replace('"version": 1', '"version": 99'))
    table.use(OFFER)
    assert "no longer" in table.screen["message"]
    table.play("roll")
    assert "leaves out 1 file" in table.screen["saved"][-1]["label"]
    assert file.read_text() == newer


def test_only_games_between_bots_are_ever_deleted(run, autosaves, monkeypatch):
    monkeypatch.setattr(in_folder, "MOST_WATCHED", 3)
    for _ in range(45):
        run(bots=[], deal=[1]).play("roll", "flip 0")
    (autosaves / "mine.json").write_text("{}")
    for _ in range(5):
        run(bots=[], deal=[1]).play("roll")
        run(people=0, bots=["easy"], ranks=2).let_bots_play()
    lengths = sorted(map(len, on_disk(autosaves)))
    assert (lengths[:50], len(lengths)) == ([1] * 5 + [2] * 45, 53)
    assert (autosaves / "mine.json").exists()


def test_a_long_list_shows_the_latest_and_then_all(run):
    table = run(bots=[])
    for _ in range(10):
        table.play("roll")
        table.use("New game")
    assert len(rows(table)) == 8
    table.use("Show 2 older games")
    assert len(rows(table)) == 10


def test_a_file_is_written_only_for_a_change_and_goes_with_its_last_move(run, autosaves):
    table = run(play_dig, seed=1)
    table.play("move 1")
    [file] = autosaves.glob("*.json")
    os.utime(file, (0, 0))
    table.send("shown", view="another page")
    table.use("Bots' pace", "fast")
    assert file.stat().st_mtime == 0
    table.use("Hint")
    assert json.loads(file.read_text())["helped"] == ["hint"]
    table.use("Undo")
    assert on_disk(autosaves) == []
