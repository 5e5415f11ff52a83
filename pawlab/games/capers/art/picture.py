"""A position of K-9 Capers as shapes and click targets."""

from collections.abc import Iterator

from pawlab.drawing.lettering import short_name
from pawlab.drawing.palette import GOLD, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art, Box, Picture, Piece, Target, ring, text_art
from pawlab.games.capers.art import cards, die, overlays
from pawlab.games.capers.art.cards import on
from pawlab.games.capers.art.colors import LILAC, MAT, NIGHT
from pawlab.games.capers.art.layout import Layout, Panel, layout
from pawlab.games.capers.art.marquee import marquee
from pawlab.games.capers.art.scene import WIDTH
from pawlab.games.capers.rules import ROLL
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import numbered_moves
from pawlab.games.core.view import Staging, picture_of
from pawlab.support.words import conjugated, counted, listed, possessive, verb

_CORNER = 14
_MOST_TOKENS = 6
_SMALLEST_NUMBERED_SLOT = 29


@picture_of.register
def picture(view: CapersView, staging: Staging) -> Picture:
    places = layout(view.ranks, view.copies, view.columns, len(view.names), staging.narrow)
    pieces = [overlays.plate(places.mat, MAT, _CORNER)]
    if box := places.marquee:
        pieces.append(Piece(marquee(box.w, box.h), box.x, box.y))
    if staging.interactive and view.flips_left:
        pieces += ring(places.mat, GOLD, 3, _CORNER)
    die_target = _die_target(view, staging, places.bar)
    pieces += _bar(view, staging, places.bar, die_target.box)
    for seat, panel in enumerate(places.panels):
        pieces.append(overlays.plate(panel.box, SEAT_COLORS[seat], 12 if panel.status else 7))
        pieces += _row(view, staging, seat, panel)
        pieces += _header(view, seat, panel)
    card_pieces, card_targets = _grid(view, staging, places)
    pieces += card_pieces
    targets = die_target, *card_targets
    return Picture(places.width, places.height, NIGHT, tuple(pieces), targets, _description(view))


def _grid(view: CapersView, staging: Staging, places: Layout) -> tuple[list[Piece], list[Target]]:
    going_back = dict(staging.recent[-1].turned_back) if staging.recent else {}
    taken = {spot: (rank, step.seat) for step in staging.recent for spot, rank in step.collected}
    known = view.remembered if staging.show_remembered else {}
    face_down, pointed_at = set(view.face_down), set(staging.highlight)
    scale = places.cards[0].w / WIDTH
    size = max(11, round(21 * scale))
    pieces: list[Piece] = []
    targets: list[Target] = []
    for move, box in zip(numbered_moves("flip", len(places.cards)), places.cards, strict=True):
        spot = move.target
        x, y, w, h = box
        note = staging.notes.get(spot, "").strip()
        number = text_art(str(spot), size, WHITE if spot in face_down else LILAC)
        if rank := view.face_up.get(spot) or going_back.get(spot):
            pieces.append(on(box, cards.face(rank, cards.slice_of(rank, view.ranks))))
            state = f"face up, showing {rank}"
            if spot in going_back:
                pieces.append(Piece(overlays.turning_back(), x + 0.87 * w, y + 0.1 * h, scale))
                state = f"showed {rank}, turning face down"
            pieces.append(Piece(overlays.tag(spot, 11), x + 10, y + h - 8))
        else:
            if spot not in face_down:
                pieces.append(on(box, cards.EMPTY_SPOT))
                state = "collected"
                if spot in taken:
                    pieces.append(on(box, overlays.collected(*taken[spot])))
                    state = f"just collected, was {taken[spot][0]}"
            elif spot in known:
                ghost = overlays.remembered(known[spot], above_note=bool(note))
                pieces += on(box, cards.PLAIN_BACK), on(box, ghost)
                state = f"face down, remembered as {known[spot]}"
            else:
                pieces.append(on(box, cards.PLAIN_BACK if note else cards.back()))
                state = "face down"
            pieces.append(Piece(number, x + w / 2, y + h - size * 0.95))
        if note:
            sticker = overlays.note(note, round(0.88 * w), size)
            pieces.append(Piece(sticker, x + w / 2, y + h - size * 1.6))
            state += f", {' '.join(note.split())}"
        if move in pointed_at:
            pieces.append(on(box, overlays.pointed_at()))
            state += ", highlighted"
        row, column = divmod(spot, places.columns)
        label = f"Card {spot}, row {row + 1}, column {column + 1}, {state}"
        targets.append(Target(f"spot-{spot}", box, label, move))
    return pieces, targets


def _die_target(view: CapersView, staging: Staging, bar: Box) -> Target:
    if view.is_over:
        state = "the game is over"
    elif view.roll is None:
        state = "ready to roll again, Lucky Dog" if view.lucky_dog else "ready to roll"
    else:
        state = f"rolled {view.roll}, {counted(view.flips_left, 'flip')} left"
    if ROLL in staging.highlight:
        state += ", highlighted"
    if bar.h > bar.w:
        box = Box(bar.x, bar.y + 4, bar.w, bar.w)
    else:
        box = Box(bar.x + 4, bar.y + (bar.h - die.DIE_SIZE) / 2, die.DIE_SIZE, die.DIE_SIZE)
    return Target("die", box, f"Die, {state}", ROLL)


def _bar(view: CapersView, staging: Staging, bar: Box, cube: Box) -> Iterator[Piece]:
    """The die, and beside it what is to happen next."""
    x, y, scale = cube.x + cube.w / 2, cube.y + cube.h / 2, cube.w / die.DIE_SIZE
    yield overlays.plate(bar, MAT, _CORNER)
    if ROLL in staging.highlight:
        yield Piece(die.die_pointed_at(), x, y, scale)
    shown = die.rolled_die(view.roll) if view.roll else die.waiting_die(staging.interactive)
    yield Piece(shown, x, y, scale)
    cheer = "BEST IN SHOW!" if view.is_over else "LUCKY DOG!" if view.lucky_dog else ""
    if bar.h > bar.w:
        top = cube.y + cube.h + 6
        yield from [Piece(die.pennant(cheer, bar.w - 6), x, top)] if cheer else _under(view, x, top)
        return
    x = cube.x + cube.w + 6
    room = bar.x + bar.w - x - 10
    if cheer:
        name = short_name(view.names[view.player], room / 2 - 30, 14)
        words = verb(name, "win") if view.is_over else f"{verb(name, 'roll')} again"
        yield Piece(die.banner(cheer, words, room), x, y)
    else:
        yield from _prompt(view, staging, x + 4, y, room - 4)


def _tokens(view: CapersView, most: int) -> list[Art]:
    """One for each flip of the roll, or none if they are too many."""
    count = view.flips_left + view.collected_this_roll + len(view.face_up) if view.roll else 0
    return [die.flip_token(i < count - view.flips_left) for i in range(count) if count <= most]


def _under(view: CapersView, x: float, y: float) -> Iterator[Piece]:
    """The card that is needed and the flips that are left, down an upright bar."""
    yield Piece(text_art("Find", 13, LILAC), x, y + 10)
    yield Piece(text_art(str(view.scores[view.player] + 1), 30, WHITE, 52), x, y + 36)
    for i, token in enumerate(_tokens(view, _MOST_TOKENS)):
        yield Piece(token, x, y + 74 + 28 * i)


def _prompt(view: CapersView, staging: Staging, x: float, y: float, room: float) -> Iterator[Piece]:
    roomy = room > 400
    size, name = 28 if roomy else 18, view.names[view.player]
    headline = f"{possessive(short_name(name, room - 8 * size, size))} turn to roll"
    needed = view.scores[view.player] + 1
    detail = f"{verb(short_name(name, room / 2 - 60, 16), 'need')} the {needed}"
    headline_room = detail_room = room
    if view.roll:
        headline = f"{counted(view.flips_left, 'flip')} left"
        if staging.interactive:
            detail += ": pick a card"
        if tokens := _tokens(view, _MOST_TOKENS if roomy else 4):
            scale = 1.7 if roomy and len(tokens) <= 4 else 1
            pitch = 22 * scale
            headline_room -= len(tokens) * pitch + 4
            detail_room = headline_room if roomy else room
            for i, token in enumerate(tokens):
                along = room - pitch * (len(tokens) - i - 0.5)
                yield Piece(token, x + along, y if roomy else y - 13, scale)
    elif staging.recent and staging.recent[-1].turned_back:
        detail = "First, remember what is face up"
    yield Piece(text_art(headline, size, WHITE, headline_room, "left"), x, y - 12)
    yield Piece(text_art(detail, 16 if roomy else 14, LILAC, detail_room, "left"), x, y + 18)


def _header(view: CapersView, seat: int, panel: Panel) -> Iterator[Piece]:
    name, dog, status = view.names[seat], panel.avatar, panel.status
    x, y, room, height = panel.name
    is_winner = seat in view.winners
    size, room = (17 if room > 200 else 15, room) if status else (13, room - 20 * is_winner)
    yield Piece(overlays.avatar(seat), dog.x + dog.w / 2, dog.y + dog.h / 2, dog.w / 60)
    caption = text_art(short_name(name, room, size), size, WHITE, room, "left")
    yield Piece(caption, x, y + height / 2)
    if status is None:
        if is_winner or seat == view.player:
            left, top, width, height = panel.box
            yield from ring(Box(left - 2, top - 2, width + 4, height + 4), GOLD, 3, 9)
        if is_winner:
            yield Piece(overlays.PRIZE, x + room + 12, y + 11, 0.5)
        return
    y, right = status.y + status.h / 2, status.x + status.w
    if is_winner:
        yield Piece(overlays.turn_flag("WINNER"), right - 44, y)
        yield Piece(overlays.PRIZE, right - 20, y, status.h / 42)
        return
    needs = f"{conjugated(name, 'need')} {view.scores[seat] + 1}"
    progress = f"{view.scores[seat]} of {view.ranks}" if view.is_over else needs
    yield Piece(text_art(progress, 15, WHITE, 68), right - 32, y)
    if seat == view.player:
        yield Piece(overlays.turn_flag("TO PLAY"), right - 76, y)


def _row(view: CapersView, staging: Staging, seat: int, panel: Panel) -> Iterator[Piece]:
    score = view.scores[seat]
    fresh = sum(len(step.collected) for step in staging.recent if step.seat == seat)
    x, y, w, h = panel.row
    yield overlays.plate(Box(x - 1, y - 1, w + 2, h + 2), PAPER, 4)
    for rank, slot in enumerate(panel.slots, 1):
        if rank > score:
            needed_by = seat if rank == score + 1 else None
            yield on(slot, overlays.empty_slot(rank, needed_by, slot.w >= _SMALLEST_NUMBERED_SLOT))
            continue
        yield on(slot, cards.scene_slice(cards.slice_of(rank, view.ranks)))
        if rank > score - fresh:
            yield on(slot, overlays.JUST_COLLECTED)


def _description(view: CapersView) -> str:
    name = view.names[view.player]
    if view.is_over:
        state = verb(name, "win")
    elif view.roll is None:
        state = f"{name} must roll{' again (Lucky Dog)' if view.lucky_dog else ''}"
    else:
        state = f"{name} rolled {view.roll}, with {counted(view.flips_left, 'flip')} left"
    rows = listed(f"{who} {score}" for who, score in zip(view.names, view.scores, strict=True))
    return (
        f"K-9 Capers, with {counted(len(view.face_down), 'card')} face down: {state}; "
        f"collected out of {view.ranks}: {rows}."
    )
