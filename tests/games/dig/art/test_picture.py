import io
import random
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from pawlab.dig import COLORS, fetch
from pawlab.drawing.shapes import Text
from pawlab.games.core.moves import Move
from pawlab.games.core.view import Staging
from pawlab.games.dig.art import CARD_SIZE, printed_cards
from pawlab.games.dig.art.dogs import dog_art
from pawlab.games.dig.art.emblems import emblem
from pawlab.games.dig.art.layout import layout
from pawlab.games.dig.art.panels import hand_slot
from pawlab.games.dig.art.picture import picture
from pawlab.games.dig.cards import full_deck
from pawlab.games.dig.hints import odds_notes
from pawlab.games.engine.game import new_game, state_of
from tests.drawing.geometry import lettering, outline, squeeze, words_of
from tests.drawing.pixels import png

DECK = [str(card) for card in full_deck(scents=False)]
SWAP_DEAL = ["red bone", "blue bone", "green bone", "purple bone", "red bowl", "yellow bone"]
# Seat 0 digs red, yellow and blue, then finds green with a full hand.
TO_THE_SWAP = [
    *("move 1", "dig", "end", "move 1", "end"),
    *("dig", "move 2", "dig", "move 2", "end"),
    *("move 3", "dig"),
]


def states(game, seed=0):
    """The game before each move and at its end, played by fetch with some wandering."""
    dice = random.Random(seed)
    while not game.is_over:
        yield game
        choice = game.legal_moves if dice.random() < 0.3 else fetch(game.view())
        game.play(choice if isinstance(choice, str) else dice.choice(list(choice)))
    yield game


def played(moves, **options):
    game = new_game("dig", ["Mia", "Sam"], 0, **options)
    for move in moves:
        game.play(move)
    return game


def drawn(game, seat="mover", **staging):
    view = (
        state_of(game).onlooker_view()
        if seat is None
        else game.view(None if seat == "mover" else seat)
    )
    return picture(view, Staging(state_of(game).latest_turn(), **staging))


def texts(board):
    return [m.text for piece in board.pieces for m in piece.art.elements if isinstance(m, Text)]


def targets(board):
    return {target.key: target for target in board.targets}


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_keeps_its_size_and_its_targets_apart(players, narrow):
    sizes, boxes = set(), set()
    for game in states(new_game("dig", players, players, scents=True)):
        board = drawn(game, narrow=narrow, interactive=True, notes={3: "25%\n2.5"})
        sizes.add((board.width, board.height))
        boxes.update(target.box for target in board.targets)
        spaces = [f"space-{space}" for space in range(26)]
        hand = [f"hand-{index}" for index in range(len(game.view().hand))]
        assert [target.key for target in board.targets] == spaces + hand
        for piece in board.pieces:
            assert all(
                m.size * piece.scale >= 11 for m in piece.art.elements if isinstance(m, Text)
            )
    [(width, height)] = sizes
    assert (width, height) == ((340, 461) if narrow else (960, 440))
    for x, y, w, h in boxes:
        assert 0 <= x <= width - w and 0 <= y <= height - h and min(w, h) >= 32
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("length", range(1, 26))
def test_a_deal_of_any_length_is_laid_out(length, narrow):
    board = drawn(new_game("dig", 2 + length % 3, 0, deal=DECK[:length]), narrow=narrow)
    boxes = [target.box for target in board.targets]
    assert len(boxes) == length + 1
    assert all(0 <= x <= board.width - w and 0 <= y <= board.height - h for x, y, w, h in boxes)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert boxes[0].x > boxes[1].x


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(("length", "players"), [(1, 2), (8, 3), (25, 4)])
def test_every_size_renders_to_the_end(length, players, narrow):
    for game in states(new_game("dig", players, 1, deal=DECK[:length])):
        board = drawn(game, narrow=narrow, show_remembered=True, highlight=game.legal_moves)
    image = Image.open(io.BytesIO(png(board)))
    assert image.size == (board.width, board.height)
    assert len(image.getcolors(2**24)) > 20


def test_clicks_and_marked_reach_agree_with_the_rules_even_for_an_onlooker():
    for game in states(new_game("dig", 3, 7)):
        own, covered = drawn(game, interactive=True), drawn(game, None, interactive=True)
        assert set(game.legal_moves) - {"end"} <= {target.move for target in own.targets}
        for board in own, covered:
            marked = [target.move for target in board.targets if "can reach" in target.label]
            assert marked == [move for move in game.legal_moves if move.kind == "move"]


@pytest.mark.parametrize("seat", [1, None])
def test_shuffling_unseen_bones_changes_nothing(seat):
    other = ["green bone", "purple bone", "yellow bone", "red bone", "red bowl", "blue bone"]
    for count in range(len(TO_THE_SWAP) + 1):
        first, second = (played(TO_THE_SWAP[:count], deal=deal) for deal in (SWAP_DEAL, other))
        staging = {"interactive": True, "show_remembered": True}
        assert drawn(first, seat, **staging) == drawn(second, seat, **staging)
    assert drawn(first, 0) != drawn(second, 0)
    first.play("swap red")
    second.play("swap purple")
    assert drawn(first, seat, **staging) == drawn(second, seat, **staging)


def test_a_scent_does_not_tell_which_of_its_colors_is_true():
    first, second = (
        played(["move 1", "dig"], deal=deal, scents=True)
        for deal in (["red/blue bone", "blue/red bone"], ["blue/red bone", "red/blue bone"])
    )
    assert drawn(first, 1) == drawn(second, 1)
    assert "smells red or blue" in targets(drawn(first, 1))["space-2"].label


def test_the_swap_offers_each_held_bone_and_remembers_the_buried_one():
    game = played(TO_THE_SWAP, deal=SWAP_DEAL)
    board = targets(drawn(game, interactive=True))
    assert [board[f"hand-{i}"].move for i in range(3)] == ["swap red", "swap yellow", "swap blue"]
    assert board["hand-0"].label == "Your hand, red bone, bury it and keep the new green bone"
    game.play("swap red")
    assert targets(drawn(game, 0))["hand-0"].move is None
    assert "red" not in targets(drawn(game, 0))["space-3"].label
    assert "remembered as red" in targets(drawn(game, 0, show_remembered=True))["space-3"].label
    assert drawn(game, 0).pieces != drawn(game, 0, show_remembered=True).pieces


def test_labels_name_place_and_state():
    board = targets(drawn(played(["move 2", "dig"], deal=SWAP_DEAL), interactive=True))
    assert board["space-0"].label == "Doghouse, Sam's dog is here, your dog can reach it"
    assert board["space-2"].label == "Space 2, dug gap, your dog is here"
    assert board["space-5"].label == "Space 5, red bowl worth 5, your dog can reach it"
    assert board["space-6"].label == "Space 6, buried bone"


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_odds_cover_no_number_no_dog_and_no_other_odds(players, narrow):
    dogs, crowded = {dog_art(seat) for seat in range(players)}, 0
    for seed in range(3):
        for game in states(new_game("dig", players, seed, scents=seed == 1), seed):
            notes = odds_notes(game.view())
            staging = {"narrow": narrow, "interactive": True, "show_remembered": True}
            board = drawn(game, notes=notes, **staging)
            bubbles = [p for p in board.pieces if "\n".join(words_of(p)) in notes.values()]
            assert len(bubbles) == len(notes)
            covers = [outline(bubble) for bubble in bubbles]
            others = [p for p in board.pieces if p not in bubbles]
            kept_clear = [outline(piece) for piece in others if piece.art in dogs]
            kept_clear += [box for piece in others for _, box in lettering(piece)]
            assert not any(cover.overlaps(box) for cover in covers for box in kept_clear)
            assert not any(a.overlaps(b) for a, b in combinations(covers, 2))
            assert all(squeeze(text) >= 0.75 for p in bubbles for text, _ in lettering(p))
            crowded += any(space in game.view().dogs for space in notes)
    assert crowded > 20


@pytest.mark.parametrize("players", [2, 3, 4])
def test_show_hand_has_clear_room_beside_the_hand_in_question(players):
    for game in states(new_game("dig", players, 2)):
        for seat in (None, game.player, (game.player + 1) % players):
            holder = game.player if seat is None else seat
            board = drawn(game, seat, hand_button=holder)
            panel = layout(25, players, False).panels[holder]
            x, y, w, h = button = board.hand_button
            assert panel.x < x < x + w < panel.x + panel.w and abs(y - hand_slot(panel, 0).y) < 2
            assert min(w, h) >= 44
            under = [piece for piece in board.pieces if piece.box.overlaps(button)]
            assert game.is_over or [piece[1:3] for piece in under] == [panel[:2]]


def test_a_refill_is_marked_at_both_ends():
    board = drawn(played(["move 2", "dig", "end"], deal=SWAP_DEAL))
    assert {"from 6", "to 2"} <= set(texts(board))
    assert targets(board)["space-6"].label == "Space 6, past the end of the yard"


def test_notes_show_two_lines_and_ignore_places_off_the_board():
    notes = {1: "one\ntwo\nthree", 2: " ", 99: "far", -1: "behind"}
    game = played([], deal=SWAP_DEAL)
    assert set(texts(drawn(game, notes=notes))) - set(texts(drawn(game))) == {"one", "two"}


@pytest.mark.parametrize("move", [Move("move", 3), Move("dig"), Move("end")])
def test_a_highlight_is_drawn(move):
    game = played(["move 1"], deal=SWAP_DEAL)
    assert drawn(game, highlight=(move,)).pieces != drawn(game).pieces


def test_a_highlighted_swap_is_drawn():
    game = played(TO_THE_SWAP, deal=SWAP_DEAL)
    assert len(drawn(game, highlight=game.legal_moves[:1]).pieces) == len(drawn(game).pieces) + 1


def test_the_winner_is_named():
    *_, game = states(played([]))
    view = replace(game.view(), winners=(1,))
    board = picture(view, Staging())
    assert "Sam wins!" in texts(board)
    assert "won by Sam" in board.description


def test_a_step_repaints_little_of_the_board():
    game = played(["move 1"])
    before = drawn(game, interactive=True)
    game.play("move 2")
    changed = set(before.pieces) ^ set(drawn(game, interactive=True).pieces)
    assert 0 < sum(p.box.w * p.box.h for p in changed) < 0.15 * before.width * before.height


def test_each_color_has_its_own_emblem():
    assert len({emblem(color, "#000000")[0].points for color in COLORS}) == len(COLORS)


@pytest.mark.parametrize("scents", [False, True])
def test_printed_cards_fit_and_their_backs_keep_the_secret(scents):
    cards = printed_cards(scents)
    assert len(cards) == 30
    for art in (side for card in cards for side in card):
        x, y, w, h = art.box
        assert (x, y, x + w, y + h) == pytest.approx((0, 0, *CARD_SIZE), abs=0.5)
    faces_by_back = {}
    for face, back in cards[:20]:
        faces_by_back.setdefault(back.elements, set()).add(face.elements)
    assert [len(faces) for faces in faces_by_back.values()] == ([2] * 10 if scents else [5])
