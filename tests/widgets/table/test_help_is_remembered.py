"""No review, however it is opened, judges a memory that was not tested."""

import json
import pickle

import pytest

import pawlab
from pawlab import play_capers

SMALL = {"deal": [2, 1, 1, 2], "die": [1]}
REST = ("roll", "flip 1", "roll", "flip 0")


def glance(label):
    return lambda table: (table.use(label, True), table.use(label, False))


HELPS = {
    "hints": lambda table: table.use("Hint"),
    "Undo": lambda table: (table.play("roll"), table.use("Undo")),
    "the odds on show": glance("Show odds"),
    "the seen cards on show": glance("Show what has been seen"),
}


@pytest.mark.parametrize("words", HELPS)
def test_help_outlasts_a_restart_and_reaches_every_review(page, restart_kernel, tmp_path, words):
    table = page(play_capers(bots=[], **SMALL))
    table.play("roll", "flip 0")
    HELPS[words](table)
    restart_kernel()
    table = page(play_capers(bots=[], **SMALL))
    table.use("Continue saved game")
    table.play(*REST)

    game, said = table.board.game, f"This game was played with {words}, so it does not test memory."
    copies = game.copy(), game.after(4), pickle.loads(pickle.dumps(game))
    for source in (table.board, game, game.save(tmp_path / "game.json"), *copies):
        review, estimate = pawlab.review(source), pawlab.estimate_memory(source)
        assert (review.memory, review.summary[-1]) == (None, said)
        assert (estimate.games, estimate.flips, estimate.helped_games) == (0, 0, 1)
        assert "memory was not tested" in repr(estimate)
    table.use("Review this game")
    assert table.control(said)


def test_aids_before_the_first_move_or_after_the_last_are_no_help(page, tmp_path):
    table = page(play_capers(bots=[], show_seen=True, **SMALL))
    table.use("Show what has been seen", False)
    table.play("roll", "flip 0", *REST)
    table.use("Show odds", True)
    assert pawlab.review(table.board).memory.flips == 1
    assert "helped" not in json.loads(table.board.game.save(tmp_path / "game.json").read_text())


def test_help_stays_with_the_deal_and_leaves_the_bots_alone(page):
    table = page(play_capers(deal=[3, 2, 1] * 2, die=[1]))
    table.play("roll")
    table.use("Undo")
    table.use("Opponent", "hard")
    table.play("roll", "flip 0")
    table.let_bots_play()
    assert [pawlab.review(table.board, seat).memory is None for seat in (0, 1)] == [True, False]
    table.use("New game")
    table.play("roll", "flip 0")
    assert pawlab.review(table.board).memory


def test_an_estimate_leaves_out_only_the_games_with_help(page):
    table = page(play_capers(bots=[], **SMALL))
    for is_shown in (False, True):
        table.use("Show what has been seen", is_shown)
        table.play("roll", "flip 0", *REST)
        table.use("New game")
    estimate = pawlab.estimate_memory(table.board.finished_games)
    assert (estimate.games, estimate.flips) == (1, 1)
    assert "This leaves out 1 game played with" in repr(estimate)


def test_a_save_may_name_unknown_help_but_not_nonsense(tmp_path):
    game = pawlab.new_game("capers", 1, **SMALL)
    for move in REST:
        game.play(move)
    path = game.save(tmp_path / "game.json")
    fields = json.loads(path.read_text())
    path.write_text(json.dumps(fields | {"helped": ["a friend"]}))
    assert pawlab.review(path).summary[-1].startswith("This game was played with help,")
    path.write_text(json.dumps(fields | {"helped": "undo"}))
    with pytest.raises(pawlab.FileError, match="'helped' must be a list"):
        pawlab.load_game(path)
