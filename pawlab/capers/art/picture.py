"""A position of K-9 Capers as shapes and click targets."""

from collections.abc import Iterator

from pawlab.capers.art import cards, die, overlays, panels
from pawlab.capers.art.colors import LILAC, MAT, NIGHT
from pawlab.capers.art.layout import Layout, Panel, layout
from pawlab.capers.art.marquee import marquee
from pawlab.capers.art.scene import WIDTH
from pawlab.capers.rules import ROLL
from pawlab.capers.view import CapersView
from pawlab.core.moves import numbered_moves
from pawlab.core.view import Staging, picture_of
from pawlab.drawing.palette import GOLD, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art, Box, Picture, Piece, Target
from pawlab.drawing.rings import ring
from pawlab.support.words import conjugated, counted, listed, possessive, verb

_CORNER = 14
_MOST_TOKENS = 6
_LONGEST_NAME = 20


@picture_of.register
def picture(view: CapersView, staging: Staging) -> Picture:
    places = layout(view.ranks, view.copies, view.columns, len(view.names), staging.narrow)
    pieces = [_plate(places.mat, MAT, _CORNER)]
    if box := places.marquee:
        pieces.append(Piece(marquee(box.w, box.h), box.x, box.y))
    if staging.interactive and view.flips_left:
        pieces += ring(places.mat, GOLD, 3, _CORNER)
    die_target = _die_target(view, staging, places.bar)
    pieces += _bar(view, staging, places.bar, die_target.box)
    for seat, panel in enumerate(places.panels):
        pieces.append(_plate(panel.box, SEAT_COLORS[seat], 12))
        pieces += _row(view, staging, seat, panel)
        pieces += _header(view, seat, panel)
    card_pieces, card_targets = _grid(view, staging, places)
    return Picture(
        places.width,
        places.height,
        NIGHT,
        (*pieces, *card_pieces),
        (die_target, *card_targets),
        _description(view),
    )


def _plate(box: Box, fill: str, radius: float) -> Piece:
    return Piece(overlays.plate(box.w, box.h, fill, radius), box.x, box.y)


def _short(name: str) -> str:
    """Squeezed any further, a name could not be read."""
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _on(card: Box, art: Art) -> Piece:
    return Piece(art, card.x, card.y, card.w / WIDTH)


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
        number = overlays.label(str(spot), size, WHITE if spot in face_down else LILAC)
        if rank := view.face_up.get(spot) or going_back.get(spot):
            pieces.append(_on(box, cards.face(rank, cards.slice_of(rank, view.ranks))))
            state = f"face up, showing {rank}"
            if spot in going_back:
                pieces.append(Piece(overlays.turning_back(), x + 0.87 * w, y + 0.1 * h, scale))
                state = f"showed {rank}, turning face down"
            pieces.append(Piece(overlays.tag(spot, 11), x + 10, y + h - 8))
        else:
            if spot not in face_down:
                pieces.append(_on(box, cards.hole()))
                state = "collected"
                if spot in taken:
                    pieces.append(_on(box, overlays.collected(*taken[spot])))
                    state = f"just collected, was {taken[spot][0]}"
            elif spot in known:
                ghost = overlays.remembered(known[spot], above_note=bool(note))
                pieces += _on(box, cards.plain_back()), _on(box, ghost)
                state = f"face down, remembered as {known[spot]}"
            else:
                pieces.append(_on(box, cards.plain_back() if note else cards.back()))
                state = "face down"
            pieces.append(Piece(number, x + w / 2, y + h - size * 0.95))
        if note:
            pieces.append(
                Piece(overlays.note(note, round(0.88 * w), size), x + w / 2, y + h - size * 1.6)
            )
            state += f", {' '.join(note.split())}"
        if move in pointed_at:
            pieces.append(_on(box, overlays.pointed_at()))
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
    side = die.DIE_SIZE
    return Target(
        "die", Box(bar.x + 4, bar.y + (bar.h - side) / 2, side, side), f"Die, {state}", ROLL
    )


def _bar(view: CapersView, staging: Staging, bar: Box, cube: Box) -> Iterator[Piece]:
    """The die, and beside it what is to happen next."""
    name = _short(view.names[view.player])
    x, y = cube.x + cube.w / 2, cube.y + cube.h / 2
    yield _plate(bar, MAT, _CORNER)
    if ROLL in staging.highlight:
        yield Piece(die.die_pointed_at(), x, y)
    shown = die.rolled_die(view.roll) if view.roll else die.waiting_die(staging.interactive)
    yield Piece(shown, x, y)
    x = cube.x + cube.w + 6
    room = bar.x + bar.w - x - 10
    if view.is_over:
        yield Piece(die.banner("BEST IN SHOW!", f"{verb(name, 'win')}", room), x, y)
    elif view.lucky_dog:
        yield Piece(die.banner("LUCKY DOG!", f"{verb(name, 'roll')} again", room), x, y)
    else:
        yield from _prompt(view, staging, x + 4, y, room - 4)


def _prompt(view: CapersView, staging: Staging, x: float, y: float, room: float) -> Iterator[Piece]:
    name = _short(view.names[view.player])
    roomy = room > 400
    headline = f"{possessive(name)} turn to roll"
    detail = f"{verb(name, 'need')} the {view.scores[view.player] + 1}"
    headline_room = detail_room = room
    if view.roll:
        headline = f"{counted(view.flips_left, 'flip')} left"
        if staging.interactive:
            detail += ": pick a card"
        tokens = view.flips_left + view.collected_this_roll + len(view.face_up)
        if tokens <= (_MOST_TOKENS if roomy else 4):
            scale = 1.7 if roomy and tokens <= 4 else 1
            pitch = 22 * scale
            headline_room -= tokens * pitch + 4
            detail_room = headline_room if roomy else room
            for i in range(tokens):
                token = die.flip_token(spent=i < tokens - view.flips_left)
                yield Piece(
                    token, x + room - pitch * (tokens - i - 0.5), y if roomy else y - 13, scale
                )
    elif staging.recent and staging.recent[-1].turned_back:
        detail = "First, remember what is face up"
    yield Piece(overlays.caption(headline, 28 if roomy else 22, WHITE, headline_room), x, y - 12)
    yield Piece(overlays.caption(detail, 16 if roomy else 14, LILAC, detail_room), x, y + 18)


def _header(view: CapersView, seat: int, panel: Panel) -> Iterator[Piece]:
    name, box, dog = _short(view.names[seat]), panel.box, panel.avatar
    y, right = box.y + panel.header / 2 + 0.5, box.x + box.w - 10
    yield Piece(panels.avatar(seat), dog.x + dog.w / 2, dog.y + dog.h / 2, dog.w / 60)
    x = dog.x + dog.w + 8
    yield Piece(overlays.caption(name, 17, WHITE, right - x - 168), x, y)
    if seat in view.winners:
        yield Piece(panels.turn_flag("WINNER"), right - 44, y)
        yield Piece(panels.prize(), right - 20, y, panel.header / 44)
        return
    needs = f"{conjugated(name, 'need')} {view.scores[seat] + 1}"
    progress = f"{view.scores[seat]} of {view.ranks}" if view.is_over else needs
    yield Piece(overlays.label(progress, 15, WHITE, 68), right - 32, y)
    if seat == view.player:
        yield Piece(panels.turn_flag("TO PLAY"), right - 76, y)


def _row(view: CapersView, staging: Staging, seat: int, panel: Panel) -> Iterator[Piece]:
    score = view.scores[seat]
    fresh = sum(len(step.collected) for step in staging.recent if step.seat == seat)
    x, y, w, h = panel.row
    yield _plate(Box(x - 1, y - 1, w + 2, h + 2), PAPER, 4)
    for rank, slot in enumerate(panel.slots, 1):
        if rank > score:
            yield _on(slot, panels.empty_slot(rank, seat if rank == score + 1 else None))
            continue
        yield _on(slot, cards.scene_slice(cards.slice_of(rank, view.ranks)))
        if rank > score - fresh:
            yield _on(slot, panels.just_collected())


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
