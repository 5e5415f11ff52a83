import os
import time

import pawlab
from pawlab import play_capers, play_dig
from pawlab.widgets.table import autosave

OFFER = "Continue saved game"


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


def test_old_autosaves_do_not_pile_up(page, autosaves, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_KEPT", 3)
    page(play_capers(ranks=2)).play("roll")
    [stale] = autosaves.glob("*.json")
    os.utime(stale, (0, time.time() - 86_400 * (autosave.MOST_DAYS + 1)))
    (autosaves / "mine.json").write_text("{}")
    page(play_capers(ranks=2)).play("roll")
    assert not stale.exists()
    for _ in range(5):
        page(play_capers(ranks=2)).play("roll")
    assert len(list(autosaves.glob("autosave-*"))) == 3
    assert (autosaves / "mine.json").exists()
