"""A position of K-9 Capers as shapes and click targets."""

from collections.abc import Iterator

from pawlab.drawing.lettering import short_name
from pawlab.drawing.palette import GOLD, PAPER, SEAT_COLORS, WHITE
from pawlab.drawing.picture import Art, Box, Picture, Piece, Target, ring, text_art
from pawlab.games.capers.art import cards, die, joker, overlays
from pawlab.games.capers.art.cards import on
from pawlab.games.capers.art.colors import LILAC, MAT, NIGHT
from pawlab.games.capers.art.layout import Layout, Panel, layout
from pawlab.games.capers.art.marquee import onlookers
from pawlab.games.capers.art.scene import WIDTH
from pawlab.games.capers.options import JOKER, house_rules
from pawlab.games.capers.rules import ROLL
from pawlab.games.capers.view import CapersView
from pawlab.games.core.moves import numbered_moves
from pawlab.games.core.view import Staging, picture_of
from pawlab.support.words import conjugated, counted, listed, possessive, verb

_CORNER = 14
_MOST_TOKENS = 6
_SMALLEST_NUMBERED_SLOT = 24
_WORDS_HEIGHT, _DOGS_HEIGHT = 100, 140
_LINE_HEIGHT, _NARROW_LETTERS = 22, 46


@picture_of.register
def picture(view: CapersView, staging: Staging) -> Picture:
    places = layout(view.ranks, view._cards, view.columns, len(view.names), staging.narrow)
    pieces = [overlays.plate(places.mat, MAT, _CORNER)]
    if staging.interactive and view.flips_left:
        pieces += ring(places.mat, GOLD, 3, _CORNER)
    die_target = _die_target(view, staging, places.bar)
    pieces += _bar(view, staging, places.bar, die_target.box)
    for seat, panel in enumerate(places.panels):
        pieces.append(overlays.plate(panel.box, SEAT_COLORS[seat], 9 if panel.status else 7))
        pieces += _row(view, staging, seat, panel)
        pieces += _header(view, seat, panel)
    card_pieces, card_targets = _grid(view, staging, places)
    pieces += card_pieces
    targets = die_target, *card_targets
    height = places.height
    for words in _footer(view, staging.narrow):
        line = text_art(words, 13 if staging.narrow else 17, GOLD, places.width - 16)
        pieces.append(Piece(line, places.width / 2, height + _LINE_HEIGHT / 2 - 2))
        height += _LINE_HEIGHT
    return Picture(places.width, height, NIGHT, tuple(pieces), targets, _description(view))


def _footer(view: CapersView, narrow: bool) -> list[str]:
    """The house rules, on two lines if a phone has no room for one."""
    if not (rules := house_rules(view._options)):
        return []
    line = f"House rules: {' · '.join(rules)}"
    return line.split(" · ", 1) if narrow and len(line) > _NARROW_LETTERS else [line]


def _grid(view: CapersView, staging: Staging, places: Layout) -> tuple[list[Piece], list[Target]]:
    going_back = dict(staging.recent[-1].turned_back) if staging.recent else {}
    taken = {spot: (rank, step.seat) for step in staging.recent for spot, rank in step.collected}
    jokers = {step.spot for step in staging.recent if step.rank == JOKER}
    known = view.remembered if staging.show_remembered else {}
    face_down, pointed_at = set(view.face_down), set(staging.highlight)
    scale = places.cards[0].w / WIDTH
    size = max(11, round(22 * scale))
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
            tag = max(11, round(19 * scale))
            pieces.append(Piece(overlays.tag(spot, tag), x + tag - 1, y + h - tag + 3))
        else:
            if spot not in face_down:
                pieces.append(on(box, cards.EMPTY_SPOT))
                state = "collected"
                if spot in jokers:
                    small = Box(x + 0.08 * w, y + 0.06 * h, 0.62 * w, 0.62 * h)
                    pieces += on(small, joker.face()), on(box, overlays.TICK)
                    state = f"just collected, was a joker, as the {taken[spot][0]}"
                elif spot in taken:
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
        row, column = divmod(spot, view.columns)
        label = f"Card {spot}, row {row + 1}, column {column + 1}, {state}"
        crowding = spot in going_back, spot in known, bool(note)
        blank = _blank(box, *crowding) if spot in face_down else None
        targets.append(Target(f"spot-{spot}", box, label, move, blank))
    return pieces, targets


def _blank(card: Box, shows_face: bool, is_known: bool, has_note: bool) -> Box:
    """Where a painted mark goes. The spot's number gives way only on a card crowded by a note."""
    if has_note and (shows_face or is_known):
        top, height = 0.75, 0.24
    elif shows_face:
        top, height = 0.48, 0.26
    elif is_known:
        top, height = -0.02, 0.23
    else:
        top, height = 0.06, 0.32 if has_note else 0.62
    return Box(card.x + 0.05 * card.w, card.y + top * card.h, 0.9 * card.w, height * card.h)


def _die_target(view: CapersView, staging: Staging, bar: Box) -> Target:
    if view.is_over:
        state = "the game is over"
    elif view.roll is None:
        state = "ready to roll again, Lucky Dog" if view.lucky_dog else "ready to roll"
    else:
        state = f"rolled {view.roll}, {counted(view.flips_left, 'flip')} left"
    if ROLL in staging.highlight:
        state += ", highlighted"
    box = Box(bar.x, bar.y + 4, bar.w, bar.w) if staging.narrow else _wide_die(bar)
    return Target("die", box, f"Die, {state}", ROLL)


def _has_dogs(bar: Box) -> bool:
    return bar.h >= 2 * _WORDS_HEIGHT + _DOGS_HEIGHT


def _wide_die(bar: Box) -> Box:
    """Above the words if the bar is high enough, and otherwise to their left."""
    spare = bar.h - _WORDS_HEIGHT - _DOGS_HEIGHT * _has_dogs(bar)
    if spare < die.DIE_SIZE:
        return Box(bar.x + 4, bar.y + (bar.h - die.DIE_SIZE) / 2, die.DIE_SIZE, die.DIE_SIZE)
    size = min(spare - 4, 150)
    return Box(bar.x + (bar.w - size) / 2, bar.y + (spare - size) / 2 + 2, size, size)


def _bar(view: CapersView, staging: Staging, bar: Box, cube: Box) -> Iterator[Piece]:
    """The die, and what is to happen next."""
    x, y, scale = cube.x + cube.w / 2, cube.y + cube.h / 2, cube.w / die.DIE_SIZE
    yield overlays.plate(bar, MAT, _CORNER)
    if ROLL in staging.highlight:
        yield Piece(die.die_pointed_at(), x, y, scale)
    shown = die.rolled_die(view.roll) if view.roll else die.waiting_die(staging.interactive)
    yield Piece(shown, x, y, scale)
    cheer = "BEST IN SHOW!" if view.is_over else "LUCKY DOG!" if view.lucky_dog else ""
    if staging.narrow:
        top = cube.y + cube.h + 6
        yield from [Piece(die.pennant(cheer, bar.w - 6), x, top)] if cheer else _under(view, x, top)
        return
    if _has_dogs(bar):
        yield Piece(onlookers(bar.w), x, bar.y + bar.h)
    left = bar.x + 10
    if x < bar.x + bar.w / 3:
        left += cube.w
    else:
        y = cube.y + cube.h + _WORDS_HEIGHT / 2 - 2
    room = bar.x + bar.w - left - 10
    if cheer:
        name = short_name(view.names[view.player], room - 140, 17)
        words = verb(name, "win") if view.is_over else f"{verb(name, 'roll')} again"
        yield Piece(die.banner(cheer, words, room), left, y)
    else:
        yield from _prompt(view, staging, left + room / 2, y, room)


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
    needed = view.scores[view.player] + 1
    if view.roll:
        headline, detail = f"{counted(view.flips_left, 'flip')} left", f"Find the {needed}"
    else:
        headline = f"{possessive(short_name(view.names[view.player], room - 86, 26))} turn"
        is_showing = staging.recent and staging.recent[-1].turned_back
        detail = "Remember, then roll" if is_showing else f"Roll to find the {needed}"
    if tokens := _tokens(view, _MOST_TOKENS):
        y -= 15
    yield Piece(text_art(headline, 26, WHITE, room), x, y - 15)
    yield Piece(text_art(detail, 20, LILAC, room), x, y + 13)
    for i, token in enumerate(tokens):
        yield Piece(token, x + 28 * (i - (len(tokens) - 1) / 2), y + 43, 1.2)


def _header(view: CapersView, seat: int, panel: Panel) -> Iterator[Piece]:
    name, dog, status = view.names[seat], panel.avatar, panel.status
    x, y, room, height = panel.name
    is_winner = seat in view.winners
    size, room = (20, room) if status else (13, room - 20 * is_winner)
    yield Piece(overlays.avatar(seat), dog.x + dog.w / 2, dog.y + dog.h / 2, dog.w / 60)
    caption = text_art(short_name(name, room, size), size, WHITE, room, "left")
    yield Piece(caption, x, y + height / 2)
    if is_winner or seat == view.player:
        left, top, width, height = panel.box
        yield from ring(Box(left - 2, top - 2, width + 4, height + 4), GOLD, 3, 9)
    if status is None:
        if is_winner:
            yield Piece(overlays.PRIZE, x + room + 12, y + 11, 0.5)
        return
    y, right = status.y + status.h / 2, status.x + status.w
    if is_winner:
        yield Piece(text_art("WINNER", 18, WHITE, 82, "right"), right - 28, y)
        yield Piece(overlays.PRIZE, right - 11, y - 1, 0.6)
        return
    needs = f"{conjugated(name, 'need')} {view.scores[seat] + 1}"
    progress = f"{view.scores[seat]} of {view.ranks}" if view.is_over else needs
    yield Piece(text_art(progress, 19, WHITE, status.w, "right"), right, y)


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
        if (seat, rank) in view.collected_jokers:
            yield overlays.plate(slot, PAPER, 0)  # Over the edge of the slice before it.
            yield on(slot, joker.standing_for(rank))
        else:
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
    position = (
        f"K-9 Capers, with {counted(len(view.face_down), 'card')} face down: {state}; "
        f"collected out of {view.ranks}: {rows}."
    )
    return " ".join([position, *view._house_rules()])
