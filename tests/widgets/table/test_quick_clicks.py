"""Clicks that were made before Python had answered the one before."""

import pytest

from pawlab import play_capers

DEAL = [3, 3, 2, 2, 1, 1, 4, 4]


def history(table):
    return list(map(str, table.board.game.history))


def click(table, version, *moves):
    for move in moves:
        table.send("move", move, version=version)


def test_a_roll_and_its_flips_all_count(page):
    table = page(play_capers(deal=DEAL, rolls=[3]))
    version = table.screen["version"]
    click(table, version, "roll", "flip 0")
    click(table, version + 1, "flip 4", "flip 1")
    assert history(table) == ["roll", "flip 0", "flip 4", "flip 1"]


def test_a_card_clicked_twice_is_flipped_once_without_a_complaint(page):
    table = page(play_capers(deal=DEAL, rolls=[3]))
    click(table, table.screen["version"], "roll", "roll", "flip 0", "flip 0")
    assert table.screen["tone"] == "news"
    assert history(table) == ["roll", "flip 0"]


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("card", ["flip 0", "flip 4"], ids=["a miss", "Lucky Dog"])
def test_clicks_beyond_a_roll_are_not_spent_on_the_next(page, people, card):
    table = page(play_capers(people=people, bots=[], deal=DEAL, rolls=[1, 3]))
    version = table.screen["version"]
    click(table, version, "roll", card, "flip 1", "roll")
    assert history(table) == ["roll", card]
    table.play("roll")
    for old in range(version, version + 2):
        click(table, old, "flip 2")
    assert history(table) == ["roll", card, "roll"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda table: table.use("Undo"),
        lambda table: (table.use("Undo"), table.play("flip 2")),
        lambda table: (table.use("New game"), table.play("roll")),
        lambda table: table.board.game.play("flip 2"),
    ],
    ids=["undo", "undo and a flip", "new game", "a move from code"],
)
def test_anything_else_in_between_drops_the_click(page, interrupt):
    table = page(play_capers(deal=DEAL, rolls=[3], bots=[]))
    table.play("roll")
    version = table.screen["version"]
    table.play("flip 0")
    interrupt(table)
    before = history(table)
    assert "flip 6" in table.board.game.legal_moves
    click(table, version, "flip 6")
    assert history(table) == before
