"""A board explains its idle controls, its words, a saved game's rules and a review's moves."""

import random
import re

import pytest

import pawlab
from pawlab import play_capers, play_dig
from pawlab.games.engine.game import state_of
from pawlab.props import played
from pawlab.widgets.board import public
from pawlab.widgets.board.replay import ReviewPresenter

ZONES = ("actions", "side", "panel", "timeline", "tools", "settings", "saved")
YARD = ["red bone", "blue bone", "green bone", "purple bone", "red bowl", "blue bowl", "red bone"]
TO_THE_SWAP = ["move 1", "dig", "move 2", "dig", "move 3", "dig", "move 4", "dig"]


def controls(board):
    return [control for zone in ZONES for control in board.screen[zone]]


def notices(board):
    return " ".join(control["label"] for control in board.screen["panel"])


@pytest.mark.parametrize(
    "make",
    [
        lambda: play_dig(people=2, deal=YARD, seed=1),
        lambda: play_dig(people=2, bots=["easy"], deal=YARD, actions=1, seed=1, final=True),
        lambda: play_dig(deal=YARD, seed=1),
        lambda: play_capers(ranks=2, seed=1),
        lambda: pawlab.replay(pawlab.new_game("capers", ranks=1, seed=1).play_out("greedy")),
        lambda: pawlab.replay(pawlab.new_game("dig")),
    ],
)
def test_every_button_that_can_do_nothing_says_why(page, make):
    board, luck, reasons = page(make()), random.Random(1), set()
    for _ in range(60):
        buttons = [it for it in controls(board) if it["kind"] == "button"]
        assert [it for it in buttons if it["enabled"] == bool(it["why_not"])] == []
        reasons |= {it["why_not"] for it in buttons if not it["enabled"]}
        choices = [(it["action"], it["value"]) for it in board.screen["actions"] if it["enabled"]]
        if board.screen["clickable"]:
            choices += [("move", luck.choice(board.board.game.legal_moves))]
        board.send(*luck.choice(choices or [("tick", None)]))
    assert reasons


def test_a_buttons_reason_is_the_rules_own(page):
    table = page(play_dig(deal=YARD))
    assert table.control("Dig")["why_not"].startswith("There is no bone to dig on space 0")
    assert table.control("End turn")["why_not"].startswith("A turn needs at least one action")


def test_the_switches_say_why_a_covered_hand_gets_nothing(page):
    table = page(play_dig(people=2, deal=YARD))
    table.use("Show odds", True)
    table.use("Show what has been seen", True)
    assert "odds would give a hand away" in notices(table) and "player's secret" in notices(table)
    assert "show your hand first" in table.control("Hint")["why_not"]
    table.use("Show Player 1's hand")
    assert "You have not seen 5 bones" in notices(table) and "hand away" not in notices(table)
    assert "No hidden bone has been seen" in notices(table)


def test_the_odds_say_why_they_are_away_in_a_bots_turn_and_at_the_end(page):
    table = page(play_capers(ranks=1, first=1))
    table.use("Show odds", True)
    assert "only on a person's turn" in notices(table)
    table.let_bots_play()
    assert "The game is over, so it has no odds." in notices(table)


@pytest.mark.parametrize(
    ("moves", "typed", "meant"),
    [
        (8, "bury blue", "swap blue"),
        (8, " Bury a BLUE bone. ", "swap blue"),
        (8, "'swap blue'", "swap blue"),
        (0, "Move to space 3", "move 3"),
        (1, "move to the doghouse", "move 0"),
        (2, "move to the red bowl", None),
        (3, "move to the red bowl at space 5", "move 5"),
        (1, "Dig here", "dig"),
        (1, "dig at space 1", "dig"),
        (1, "dig at space 2", None),
        (1, "End turn", "end"),
        (1, "end your turn", "end"),
        (8, "bury purple", None),
        (8, "bury", None),
    ],
)
def test_a_text_board_takes_the_words_that_it_prints(page, moves, typed, meant):
    table = page(play_dig(deal=YARD, actions=10, text_only=True))
    table.play(*TO_THE_SWAP[:moves])
    table.send("move", typed)
    assert list(map(str, table.board.game.history[moves:])) == ([meant] if meant else [])
    assert (table.screen["tone"] == "problem") == (meant is None)


def test_a_drop_that_names_another_color_is_not_made(page):
    table = page(play_dig(deal=YARD, actions=10, text_only=True))
    table.play(*TO_THE_SWAP[:4], "move 3", "move 5")
    table.send("move", "drop blue")
    assert table.board.game.view().hand == ("red", "blue")
    table.play("Drop your red bone")
    assert table.board.game.view().hand == ("blue",)


def test_a_text_board_of_capers_takes_a_spot_and_never_a_cards_number(page):
    table = page(play_capers(bots=[], deal=[2, 1, 1, 2], rolls=[2], text_only=True))
    table.play("Roll the die", "flip spot 3")
    table.send("move", "flip the 1")
    assert list(map(str, table.board.game.history)) == ["roll", "flip 3"]
    table.use("Hint")
    assert "Advised: 'flip N' (N is 0 to 2)." in table.screen["text"]


@pytest.mark.parametrize(
    ("play", "options", "words"),
    [
        (play_capers, {"ranks": 3, "die": [1, 2]}, "ranks=3 and die=(1, 2)"),
        (play_capers, {"copies": [6, 5, 4]}, "ranks=3 and copies=(6, 5, 4)"),
        (play_capers, {"jokers": 2, "lucky_dog": False}, "jokers=2 and lucky_dog=False"),
        (play_dig, {"worth": [1, 2, 3, 4, 5], "actions": 2}, "worth=(1, 2, 3, 4, 5) and actions=2"),
        (play_dig, {"deal": YARD}, "a deck of 7 cards"),
    ],
)
def test_a_saved_game_and_new_game_name_their_rules(page, restart_kernel, play, options, words):
    first = page(play(**options))
    first.play(opening := first.board.game.legal_moves[0])
    rules = state_of(first.board.game).position.options_for_another()
    restart_kernel()
    table = page(play())
    table.play(opening)
    assert table.control("New game")["label"] == "New game"
    table.use(f"Continue: You and Medium bot with {words}, turn 1")
    assert "came with a saved game" in notices(table)
    table.use(f"New game with {words}")
    assert not table.board.game.history
    assert state_of(table.board.game).position.options_for_another() == rules
    table.use("Continue: You and Medium bot with the usual rules")
    assert table.control("New game")["label"] == "New game" and not notices(table)


def test_new_game_keeps_the_cards_of_a_game_that_was_given(page):
    table = page(play_dig(game=played(pawlab.new_game("dig", deal=YARD), ["move 1"])))
    table.use("New game")
    assert sorted(table.board.game.peek().values()) == sorted(YARD)


def test_a_review_gives_each_move_number_one_story(page):
    game = pawlab.simulate("capers", ["random", "easy"], 1, 3, ranks=4).game(0)
    review = pawlab.review(game)
    board = page(public._board(ReviewPresenter(review)))
    costly = [(n, moment) for n, moment in enumerate(review.moments) if moment.cost > 0.001]
    assert costly
    for n, moment in costly:
        board.send("moment", n)
        number = re.search(r"(\d+) of", board.screen["prompt"])[1]
        assert game.history[int(number) - 1].move == moment.played
        assert board.screen["message"] == moment.text
        assert f"move {number}:" in board.screen["timeline"][n]["label"]
        [line] = [it for it in board.screen["side"] if it["label"].startswith(f"Move {number} ")]
        assert f"choices: −{100 * moment.cost:.1f} points" in line["label"]
