import pytest

import pawlab
from pawlab import dig
from pawlab.games.dig.hints import hint_for, odds_notes, odds_summary, reason_for

DEAL = ["red bone", "blue bowl", "red bone", "blue bone", "green bone", "red bowl"]


def after(*moves):
    game = pawlab.new_game("dig", deal=DEAL)
    for move in moves:
        game.play(move)
    return game.view(0)


def reason(view, text):
    return reason_for(view, view.legal_moves[view.legal_moves.index(text)])


def test_a_hint_is_the_planners_move():
    view = after("move 1")
    assert list(hint_for(view).moves) == dig.planner(view)
    assert hint_for(after("move 1", "end")).moves == ()


def test_reasons_give_the_facts():
    assert reason(after(), "move 3") == (
        "Move to space 3: that bone averages about 3.2 points if you deliver it and no bowl moves."
    )
    assert reason(after("move 1", "dig"), "end").endswith(
        "The refill lifts your red from 4 to 5 points."
    )
    waiting = ["move 1", "dig", "end", "move 1", "end"]
    assert reason(after(*waiting), "drop") == (
        "Drop your red bone: that is 5 points as the bowls lie, and you can move 4 spaces again."
    )
    assert reason(after(*waiting, "move 3"), "move 1") == (
        "Move to space 1, the red bowl: next you can drop your red bone, "
        "worth 5 points as the bowls lie."
    )
    assert "Its chance to match your red is 33%" in reason(after(*waiting, "move 3"), "dig")


def test_notes_and_summary_count_the_hand():
    view = after("move 1", "dig")
    assert odds_notes(view) == dict.fromkeys([3, 4, 5], "33% fit\n3 pts")
    assert odds_summary(view).startswith("You have not seen 3 bones: 1 red, 1 green and 1 blue.")


@pytest.mark.parametrize("scents", [False, True])
def test_every_position_has_short_notes_and_a_reason_for_each_move(scents):
    game, kinds = pawlab.new_game("dig", 3, seed=6, scents=scents), set()
    while not game.is_over:
        view = game.view()
        notes = odds_notes(view)
        assert tuple(notes) == view.bones
        for lines in map(str.splitlines, notes.values()):
            assert len(lines) <= 2 and max(map(len, lines)) <= 8
        assert odds_summary(view).endswith(".")
        for move in view.legal_moves:
            assert reason_for(view, move).startswith(move.kind.replace("swap", "bury").title())
            kinds.add(move.kind)
        swaps = "dig" in view.legal_moves and "swap" not in kinds
        game.play("dig" if swaps else dig.fetch(view)[0])
    assert kinds == {"move", "dig", "swap", "drop", "end"}
    assert hint_for(game.view()).reason == "The game is over."
    assert odds_summary(game.view()) == "No bone is left in the yard."


def last_turn(seed):
    """Delivering wins for sure. Digging scores 5 with a red bone, and draws at 0 with the blue."""
    bowls = [f"{color} bowl" for color in ("yellow", "green", "blue", "purple")]
    deal = ["red bowl", "red bone", *bowls, "purple bone", "red bone", "blue bone"]
    game = pawlab.new_game("dig", 2, seed, deal=deal)
    opening = "move 4, move 7, dig, move 4, move 8, dig, move 4, move 2, end, move 7, dig, move 6"
    for move in opening.split(", "):
        game.play(move)
    return game


@pytest.mark.parametrize("seed", range(4))
def test_hints_take_a_sure_win_over_the_last_bone(seed):
    game = last_turn(seed)
    for _ in range(3):
        game.play(hint_for(game.view()).moves[0])
    assert [bone.color for bone in game.view().dropped[0]] == ["purple"]


def test_no_reason_counts_points_that_the_end_of_the_game_rules_out():
    game = last_turn(0)
    assert reason(game.view(), "dig") == (
        "Dig here. It is the last bone, so the game ends with this turn. "
        "The chance that you can still deliver it is 67%."
    )
    game.play("dig")
    assert "lifts" not in reason(game.view(), "end")
    game.play("move 3")
    assert reason(game.view(), "move 1").endswith("the game ends with this move.")
