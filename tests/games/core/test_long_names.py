"""A name of any length can be read on either game's board."""

import pytest

from pawlab import Bot, new_game
from pawlab.drawing.lettering import short_name
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.engine.game import state_of
from pawlab.support.arguments import MAX_NAME_LENGTH
from tests.drawing.geometry import lettering, squeeze

NAMES = [
    "W" * MAX_NAME_LENGTH,
    "欧阳明月司马青云" * 7 + "欧阳明月",
    "Bartholomew Featherstonehaugh-Cholmondeley the Magnificent 1",
    "Bartholomew Featherstonehaugh-Cholmondeley the Magnificent 2",
]
TABLES = [("capers", "greedy", n) for n in (1, 2, 3, 4)] + [("dig", "fetch", n) for n in (2, 3, 4)]


def boards(game, bot, narrow):
    """Every third position, and the last."""
    while True:
        yield picture_of(game.view(), Staging(state_of(game).latest_turn(), narrow, True))
        if game.is_over:
            return
        for _ in range(3):
            if not game.is_over:
                game.play(Bot(bot).choose(game))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(("name", "bot", "players"), TABLES)
def test_a_long_name_is_cut_and_neither_squeezed_nor_covered(name, bot, players, narrow):
    for seed in range(4):
        names = (NAMES[seed:] + NAMES[:seed])[:players]
        for board in boards(new_game(name, names, seed), bot, narrow):
            written = [(*it, piece.scale) for piece in board.pieces for it in lettering(piece)]
            cut = [it for it in written if "…" in it[0].text]
            for text, box, scale in cut:
                assert squeeze(text) >= 0.8 and text.size * scale >= 13, text
                assert text.text.index("…") >= 5, text
                assert 0 <= box.x <= board.width - box.w
                assert [other for _, other, _ in written if other.overlaps(box)] == [box], text
            assert len({text.text for text, *_ in cut if text.text[-1] in "…12"}) >= players
            assert all(whole in board.description for whole in names)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Mia", "Mia"),
        ("Medium bot 2", "Medium bot 2"),
        ("Alexandra Richardson", "Alexandra Ric…"),
        ("Alexandra Mary Richardson", "Alexandra… R"),
        ("My very careful bot 12", "My very c… 12"),
        ("欧阳明月司马青云欧阳", "欧阳明月司马青…"),
    ],
)
def test_a_short_name_keeps_what_tells_it_from_another(name, shown):
    assert short_name(name, 100, 13) == shown
