import io
import random
from itertools import combinations

import pytest
from PIL import Image

import pawlab
from pawlab.drawing.picture import Art, Box
from pawlab.drawing.shapes import Text, polygon, rect
from pawlab.games.capers.art import CARD_SIZE, cards, overlays, printed_cards
from pawlab.games.capers.art.motifs import cut
from pawlab.games.capers.art.picture import picture
from pawlab.games.capers.art.scene import scene
from pawlab.games.core.moves import Move
from pawlab.games.core.view import Staging
from pawlab.games.engine.game import state_of
from tests.drawing.pixels import png

DEAL = list(range(1, 10)) * 4
SIZES = [(9, 4, players) for players in (1, 2, 3, 4)] + [
    (1, 1, 1), (3, 2, 2), (9, 1, 1), (2, 4, 4), (3, 3, 2), (5, 4, 4), (10, 4, 3),
    (17, 4, 2), (25, 4, 4), (100, 1, 1), (1, 100, 4), (11, 10, 1), (100, 10, 4),
]  # fmt: skip


def played(*moves, rolls=(3,), deal=DEAL):
    game = pawlab.new_game("capers", ["Mia", "Leo"], seed=1, deal=deal, rolls=rolls)
    for move in moves:
        game.play(move)
    return game


def drawn(game, **staging):
    return picture(game.view(), Staging(state_of(game).latest_turn(), **staging))


def labels(board):
    return {target.key: target.label for target in board.targets}


def box_of(board, key):
    return next(target.box for target in board.targets if target.key == key)


def texts(board):
    for art, x, y, scale in board.pieces:
        for mark in art.elements:
            if isinstance(mark, Text):
                yield mark.text, x + scale * mark.x, y + scale * mark.y, scale * mark.size


def written_on(board, key):
    box = box_of(board, key)
    return {text for text, x, y, _ in texts(board) if box.overlaps(Box(x, y, 0, 0))}


def within(box, width, height):
    return box.x >= 0 and box.y >= 0 and box.x + box.w <= width and box.y + box.h <= height


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(("ranks", "copies", "players"), SIZES)
def test_every_size_lays_out_and_renders(ranks, copies, players, narrow):
    deal = list(range(1, ranks + 1)) * copies
    game = pawlab.new_game("capers", players, seed=1, deal=deal, die=(20,))
    for move in ["roll", *game.view().face_down[:-4:-1]]:
        if not game.is_over:
            game.play(move if move == "roll" else f"flip {move}")
    board = drawn(game, narrow=narrow, interactive=True, notes={0: "11%\n2.5"})

    if len(deal) <= 49:
        assert board.width == (340 if narrow else 780)
    assert [(target.key, target.move) for target in board.targets] == [
        ("die", "roll"),
        *((f"spot-{spot}", f"flip {spot}") for spot in range(len(deal))),
    ]
    boxes = [target.box for target in board.targets]
    assert all(within(box, board.width, board.height) for box in boxes)
    assert all(within(piece.box, board.width, board.height) for piece in board.pieces)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert min(min(box.w, box.h) for box in boxes) >= 32
    assert min(size for *_, size in texts(board)) >= 11
    assert Image.open(io.BytesIO(png(board, 0.25))).width == pytest.approx(board.width / 4, abs=1)


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_size_and_the_targets_stay_put_through_a_game(players, narrow):
    game, pick = pawlab.new_game("capers", players, seed=players), random.Random(0).choice
    first = drawn(game, narrow=narrow)
    assert first.height <= (456 if narrow else 576)
    while not game.is_over:
        game.play(pick(game.legal_moves))
        board = drawn(game, narrow=narrow, interactive=True, show_remembered=True)
        assert (board.width, board.height) == (first.width, first.height)
        assert [target[:2] for target in board.targets] == [target[:2] for target in first.targets]
    assert "BEST IN SHOW!" in " ".join(text for text, *_ in texts(board))
    assert overlays.PRIZE in {piece.art for piece in board.pieces}


@pytest.mark.parametrize(
    ("ranks", "copies", "players", "width"),
    [(9, 4, 1, 64), (9, 4, 2, 64), (9, 4, 4, 64), (3, 3, 1, 124), (3, 4, 2, 98), (13, 4, 4, 47)],
)
def test_the_cards_of_a_wide_board_are_large(ranks, copies, players, width):
    game = pawlab.new_game("capers", players, seed=1, ranks=ranks, copies=copies)
    assert int(box_of(drawn(game), "spot-0").w) == width


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(("ranks", "copies", "players"), SIZES)
def test_the_grid_is_as_wide_as_the_view_says_on_every_screen(ranks, copies, players, narrow):
    game = pawlab.new_game("capers", players, seed=1, ranks=ranks, copies=copies)
    cards = [target.box for target in drawn(game, narrow=narrow).targets[1:]]
    xs, ys = sorted({card.x for card in cards}), sorted({card.y for card in cards})
    places = [(ys.index(card.y), xs.index(card.x)) for card in cards]
    assert places == [divmod(spot, game.view().columns) for spot in range(ranks * copies)]


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("turn_is_over", [False, True])
def test_a_painted_mark_leaves_the_spots_number_clear(turn_is_over, narrow):
    game = played("roll", "flip 6", "flip 7", "flip 8", *["roll"] * turn_is_over)
    board = drawn(game, narrow=narrow, show_remembered=True, notes={20: "11%"})
    for spot in (6, 20, 21):
        target = board.targets[1 + spot]
        ((y, size),) = [
            (y, size)
            for text, x, y, size in texts(board)
            if text == str(spot) and target.box.overlaps(Box(x, y, 0, 0))
        ]
        assert target.blank.y + target.blank.h <= y - size / 2


@pytest.mark.parametrize("seed", range(5))
def test_shuffling_unseen_cards_changes_nothing(seed):
    shuffler = random.Random(seed)
    unseen = DEAL[6:]
    shuffler.shuffle(unseen)
    one, other = (played(rolls=(3, 3), deal=deal) for deal in (DEAL, DEAL[:6] + unseen))
    for move in ("roll", "flip 3", "flip 0", "flip 5", "roll", "flip 2", "flip 1", "flip 4"):
        one.play(move)
        other.play(move)
        # Arts compare by identity, so this also shows that each is built only once.
        assert drawn(one, show_remembered=True) == drawn(other, show_remembered=True)


def test_labels_name_place_and_state():
    board = drawn(played("roll", "flip 0", "flip 6"))
    assert labels(board)["die"] == "Die, rolled 3, 1 flip left"
    assert labels(board)["spot-0"] == "Card 0, row 1, column 1, just collected, was 1"
    assert labels(board)["spot-6"] == "Card 6, row 2, column 1, face up, showing 7"
    assert labels(board)["spot-14"] == "Card 14, row 3, column 3, face down"
    assert board.description == (
        "K-9 Capers, with 34 cards face down: Mia rolled 3, with 1 flip left; "
        "collected out of 9: Mia 1 and Leo 0."
    )


def test_turned_back_cards_show_until_the_next_move():
    game = played("roll", "flip 13", rolls=(1,))
    assert written_on(drawn(game), "spot-13") == {"13", "5"}
    assert labels(drawn(game))["spot-13"].endswith("showed 5, turning face down")
    game.play("roll")
    assert written_on(drawn(game), "spot-13") == {"13"}
    assert written_on(drawn(game, show_remembered=True), "spot-13") == {"13", "5"}


@pytest.mark.parametrize("narrow", [False, True])
def test_lucky_dog_is_announced_clear_of_every_target(narrow):
    board = drawn(played("roll", "flip 0", rolls=(1,)), narrow=narrow)
    [banner] = [
        piece
        for piece in board.pieces
        if any(isinstance(mark, Text) and "LUCKY" in mark.text for mark in piece.art.elements)
    ]
    assert not any(banner.box.overlaps(target.box) for target in board.targets)


def test_notes_and_highlights_are_drawn_and_spoken():
    game = played("roll")
    board = drawn(game, notes={14: "11%\n+0.2"}, highlight=(Move("flip", 14),))
    assert written_on(board, "spot-14") == {"14", "11%", "+0.2"}
    assert labels(board)["spot-14"].endswith("face down, 11% +0.2, highlighted")
    [frame] = set(drawn(game, highlight=(Move("flip", 14),)).pieces) - set(drawn(game).pieces)
    assert frame.box.overlaps(box_of(board, "spot-14"))


def test_only_an_interactive_board_invites_a_click():
    assert written_on(drawn(played(), interactive=True), "die") == {"ROLL"}
    assert written_on(drawn(played()), "die") == set()
    assert drawn(played("roll"), interactive=True).pieces != drawn(played("roll")).pieces


def test_a_flip_changes_little_of_the_board():
    game = played("roll")
    before = drawn(game, interactive=True)
    game.play("flip 14")
    changed = set(before.pieces) ^ set(drawn(game, interactive=True).pieces)
    assert sum(piece.box.w * piece.box.h for piece in changed) < 0.1 * 780 * 576


def test_an_onlooker_sees_the_same_table():
    game = played("roll", "flip 0", "flip 6")
    assert picture(state_of(game).onlooker_view(), Staging(state_of(game).latest_turn())) == drawn(
        game
    )


@pytest.mark.parametrize("ranks", [1, 4, 9, 20])
def test_a_row_of_any_length_is_continuous_and_ends_at_the_podium(ranks):
    slices = [cards.slice_of(rank, ranks) for rank in range(1, ranks + 1)]
    assert slices == (list(range(9)) * 3)[-ranks:]


@pytest.mark.parametrize("edge", range(100, 900, 100))
def test_something_small_crosses_every_edge_between_cards(edge):
    spans = [(min(shape.points)[0], max(shape.points)[0]) for shape in scene()]
    assert any(left < edge - 5 and edge + 5 < right < left + 50 for left, right in spans)


def test_cutting_keeps_what_lies_in_the_window():
    triangle, outside = polygon([(0, 0), (20, 0), (0, 20)], "#000000"), rect(30, 0, 5, 5, "#000000")
    [shown] = cut([triangle, outside], rect(5, 5, 20, 20))
    assert {(round(x, 9), round(y, 9)) for x, y in shown.points} == {(5, 5), (15, 5), (5, 15)}


def test_the_printed_deck_has_four_of_each_face_and_one_back():
    deck = printed_cards()
    numbers = [mark.text for face, _ in deck for mark in face.elements if isinstance(mark, Text)]
    assert numbers == [str(rank) for rank in DEAL]
    assert len({back for _, back in deck}) == 1
    for art in {art for pair in deck for art in pair}:
        shapes = Art(mark for mark in art.elements if not isinstance(mark, Text))
        assert shapes.box == pytest.approx((0, 0, *CARD_SIZE), abs=1e-6)
