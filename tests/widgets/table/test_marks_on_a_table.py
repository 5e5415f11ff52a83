"""Which painted marks reach the page, and when."""

import json
import math

import pytest

import pawlab
from pawlab import play_capers, play_dig
from pawlab.widgets.live.paint import marks_for, summary

SMALL = {"deal": [2, 1, 1, 2], "die": [1]}


def half(view, spot):
    return 0.5


def paint(table, function=half):
    """Gives the step that shows the marks, which a slow painter takes late."""
    presenter = table.board._playing
    version, seat = presenter.session.version, presenter._viewer()
    marks = function and marks_for(function, presenter._view(seat))

    def show():
        presenter.show_paint(marks, version, seat)
        table.board._repaint_marks()

    return show


def sent(table):
    return json.loads(table.board._controls.marks)


def test_every_hidden_place_is_painted_even_if_it_is_remembered():
    game = pawlab.new_game("capers", 1, **SMALL)
    for move in ("roll", "flip 0", "roll", "flip 1"):
        game.play(move)
    assert game.view().remembered
    assert tuple(marks_for(half, game.view())) == game.view().face_down
    yard = pawlab.new_game("dig", 2).view()
    assert tuple(marks_for(half, yard)) == yard.bones


@pytest.mark.parametrize(
    "result, words",
    [(..., "the blank `...`"), (math.nan, "nan"), ([1], r"\[1\]"), (1j, "1j"), (len, "")],
)
def test_what_cannot_be_painted_is_refused_by_its_place(result, words):
    with pytest.raises(pawlab.OptionError, match=f"For space 4, .*{words}.* a number, a short"):
        view = pawlab.new_game("dig", 2, seed=1).view()
        marks_for(lambda view, spot: result if spot == 4 else 1, view)


def test_the_functions_own_error_passes_through():
    with pytest.raises(ZeroDivisionError):
        marks_for(lambda view, spot: 1 / spot, pawlab.new_game("capers", 1).view())


@pytest.mark.parametrize(
    "values, said",
    [
        ([1 / 9, 1 / 6, 1 / 8, None], "Painted 3 cards with values from 0.11 to 0.17."),
        ([0.5] * 4, "Painted 4 cards with 0.5."),
        (["yes", False, False, False], "Painted 1 card."),
        (["yes", 1, 2, True], "Painted 4 cards, 2 of them with values from 1 to 2."),
    ],
)
def test_summary(values, said):
    view = pawlab.new_game("capers", 1, **SMALL).view()
    assert summary(marks_for(lambda view, spot: values[spot], view)) == said
    assert "None" in summary({})


def test_marks_come_and_go_with_no_new_screen(page):
    table = page(play_capers(bots=[], **SMALL))
    before = table.screen
    paint(table)()
    assert [mark["label"] for mark in sent(table)["places"].values()] == ["0.5"] * 4
    assert list(sent(table)["places"]) == list(before["picture"]["blanks"])
    paint(table, None)()
    assert (sent(table)["places"], table.screen) == ({}, before)


def test_old_marks_stay_only_on_what_is_still_hidden_and_keep_their_version(page):
    table = page(play_capers(bots=[], **SMALL))
    paint(table)()
    table.play("roll", "flip 1")
    assert list(sent(table)["places"]) == ["spot-0", "spot-2", "spot-3"]
    assert sent(table)["version"] == table.screen["version"] - 2


def test_marks_never_reach_the_next_game(page):
    table = page(play_capers(bots=[], **SMALL))
    table.play("roll")
    show = paint(table)
    show()
    table.use("New game")
    assert not sent(table)["places"]
    show()
    assert not sent(table)["places"]
    paint(table)()
    assert sent(table)["places"]


def test_marks_from_a_hand_go_when_it_is_covered(page):
    table = page(play_dig(["Mia", "Tom"], bots=[], seed=1, first="Mia"))
    table.hand_over()
    table.use("Show Mia")
    show = paint(table)
    show()
    assert sent(table)["places"]
    table.use("Hide Mia")
    assert not sent(table)["places"]
    show()
    assert not sent(table)["places"]


def test_a_painted_game_is_helped_and_its_review_has_no_marks(page, tmp_path):
    table = page(play_capers(bots=[], **SMALL))
    table.play("roll", "flip 0")
    paint(table)()
    paint(table, None)()
    table.play("roll", "flip 1", "roll", "flip 0")
    said = "This game was played with a painted board, so it does not test memory."
    assert pawlab.review(table.board.game.save(tmp_path / "game.json")).summary[-1] == said
    paint(table)()
    assert sent(table)["places"]
    table.use("Review this game")
    assert not sent(table)["places"]


def test_paint_that_is_cleared_before_the_first_move_is_no_help(page):
    table = page(play_capers(bots=[], **SMALL))
    paint(table)()
    paint(table, None)()
    table.play("roll")
    assert not table.board._session.state.helped
