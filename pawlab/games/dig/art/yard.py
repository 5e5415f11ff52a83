"""The garden's half of the picture, from the lawn up to the notes."""

import math
from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from pawlab.drawing.palette import GOLD, INK, WHITE
from pawlab.drawing.picture import Art, Piece
from pawlab.drawing.shapes import Point, line, rect
from pawlab.games.core.view import Staging
from pawlab.games.dig.art import garden, markers
from pawlab.games.dig.art.dogs import dog_art
from pawlab.games.dig.art.layout import Layout, heading
from pawlab.games.dig.rules import DIG, DROP, END, MOVES
from pawlab.games.dig.steps import Refill
from pawlab.games.dig.view import DigView
from pawlab.support.words import listed

_CARD_RISE = 32  # A card stands this far behind its stone, so that no dog hides it.
_PATH_WIDTH = 32
_SMALLEST_STONE = 0.66  # Or its number could not be read.
# For a pack of 1 to 4 on one space: each dog's size, and the distance between them.
_PACKS = ((0.62, 0), (0.56, 43), (0.48, 30), (0.43, 23))
# How far along a leg of the path each paw print falls, clear of the stones.
_FROM_HOME = (0.3, 0.45, 0.6, 0.75)
_STRAIGHT = (0.39, 0.61)
_BEND = (0.2, 0.32, 0.44, 0.56, 0.68, 0.8)


def yard(view: DigView, staging: Staging, plan: Layout, reach: Collection[int]) -> Iterator[Piece]:
    """Back to front. `reach` holds the spaces to mark as clickable."""
    last = view.last_space
    refills = [refill for step in staging.recent for refill in step.refills]
    walks = [step for step in staging.recent if step.start != step.space]
    trodden = {leg: step for step in walks for leg in range(*sorted((step.start, step.space)))}
    yield from _lawn(plan)
    yield from _path(plan, last)
    for space in reach:
        cell = plan.cells[space]
        yield Piece(markers.glow_art(cell.w, cell.h), cell.x, cell.y)
    x, y = plan.stones[0]
    yield Piece(garden.doghouse_art(), x, y - 20 * plan.scale, 0.92 * plan.scale)
    if last:
        yield Piece(garden.gate_art(), *_beyond(plan, last, 47), plan.scale)
    yield from (_onward(plan, leg) for leg in range(last) if leg not in trodden)
    for leg, step in trodden.items():
        yield from tracks(plan, leg, step.seat, step.space < step.start)
    for refill in refills:
        yield from refill_arrow(plan, refill)
    yield from _cards(view, staging, plan, refills)
    stone_scale = max(plan.scale, _SMALLEST_STONE)
    for space, (x, y) in enumerate(plan.stones):
        if space not in view.dogs:
            yield Piece(markers.stone_art(space, space <= last, space in reach), x, y, stone_scale)
    if walks and walks[0].start not in view.dogs:
        x, y = plan.stones[walks[0].start]
        yield Piece(markers.start_art(walks[0].seat), x, y, stone_scale)
    here = view.dogs[view.player]
    for space, cell in enumerate(plan.cells):
        moves = (DIG, DROP) if space == here else (MOVES[space],)
        if any(move in staging.highlight for move in moves):
            yield Piece(markers.hint_art(cell.w, cell.h), cell.x, cell.y)
    yield from _dogs(view, staging, plan, reach)
    yield from _labels(staging, plan, refills)


@cache
def _lawn(plan: Layout) -> tuple[Piece, ...]:
    stripe = Art([rect(0, 0, plan.width / 20, plan.lawn_height, garden.MOWN)])
    scale, sky = plan.scale, (plan.sky_height + 8) / 48
    pieces = [Piece(Art([rect(0, 0, plan.width, plan.lawn_height, garden.LAWN)]))]
    pieces += (Piece(stripe, plan.width * (i + 0.25) / 10) for i in range(10))
    pieces.append(Piece(garden.skyline_art(math.ceil(plan.width / sky)), scale=sky))
    for space, (x, y) in enumerate(plan.stones):
        if space % 3 != 0:
            rise = 62 + space * 13 % 30
            pieces.append(Piece(garden.tuft_art(), x + 47 * scale, y - rise * scale, scale))
    for i, (x, y) in enumerate(plan.spare):
        rise = 10 + i % 2 * 34
        pieces.append(Piece(garden.flowers_art(i + 1), x, y - rise * scale, 1.2 * scale))
    return tuple(pieces)


@cache
def _strip(points: tuple[Point, ...], color: str, width: float) -> Piece:
    return Piece(Art([line(points, color, width)]))


@cache
def _onward(plan: Layout, leg: int) -> Piece:
    x, y, direction = plan.along(leg, 0.5 if leg else 0.67)
    return Piece(markers.onward_art(direction), x, y, plan.scale)


def _beyond(plan: Layout, space: int, distance: float) -> Point:
    """A point on the path just past a space."""
    (x, y), (next_x, _) = plan.legs[space][:2]
    return x + math.copysign(distance * plan.scale, next_x - x), y


@lru_cache(maxsize=256)
def _path(plan: Layout, last: int) -> tuple[Piece, ...]:
    """Sand as far as the last card, and an overgrown trail beyond it."""
    scale = plan.scale
    x, y = plan.stones[0]
    porch = (x + 78 * scale, y), (x - 70 * scale, y)
    sand = [porch, *plan.legs[:last], (plan.stones[last], _beyond(plan, last, 26))]
    return (
        *(_strip(leg, garden.TRAIL, 20 * scale) for leg in plan.legs[last:-1]),
        *(_strip(leg, garden.SAND_EDGE, (_PATH_WIDTH + 5) * scale) for leg in sand),
        *(_strip(leg, garden.SAND, _PATH_WIDTH * scale) for leg in sand),
    )


@lru_cache(maxsize=1024)
def tracks(plan: Layout, leg: int, seat: int, homeward: bool) -> tuple[Piece, ...]:
    """The paw prints of a dog that walked a leg of the path."""
    pieces = []
    shares = _BEND if len(plan.legs[leg]) > 2 else _STRAIGHT if leg else _FROM_HOME
    for i, share in enumerate(shares):
        x, y, direction = plan.along(leg, share)
        aside = (6 if i % 2 else -6) * plan.scale
        x -= aside * math.sin(math.radians(direction))
        y += aside * math.cos(math.radians(direction))
        art = markers.track_art(seat, (direction + 180 * homeward) % 360)
        pieces.append(Piece(art, x, y, plan.scale))
    return tuple(pieces)


@lru_cache(maxsize=512)
def refill_arrow(plan: Layout, refill: Refill) -> tuple[Piece, ...]:
    """A dotted flight from where a card was to where it is, in pieces that repaint cheaply."""
    scale = plan.scale
    (ax, ay), (bx, by) = plan.stones[refill.source], plan.stones[refill.gap]
    ay, by = ay - 56 * scale, by - 56 * scale
    bow = (0, -85 * scale) if ay == by else (math.copysign(60 * scale, plan.width / 2 - bx), 0)
    cx, cy = (ax + bx) / 2 + bow[0], (ay + by) / 2 + bow[1]
    count = round((math.hypot(cx - ax, cy - ay) + math.hypot(bx - cx, by - cy)) / (14 * scale))
    weights = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (i / count for i in range(count))]
    curve = [(a * ax + c * cx + b * bx, a * ay + c * cy + b * by) for a, c, b in weights]
    *dots, (x, y) = [point for point in curve if math.dist(point, (bx, by)) > 42 * scale]
    head = markers.arrowhead_art(heading(x - dots[-1][0], y - dots[-1][1]))
    return (*(Piece(markers.dot_art(), *dot, scale) for dot in dots), Piece(head, x, y, scale))


def _cards(view: DigView, staging: Staging, plan: Layout, refills: list[Refill]) -> Iterator[Piece]:
    """What stands on each space."""
    left, filled = {refill.source for refill in refills}, {refill.gap for refill in refills}
    scale, worth, last = plan.scale, view.worth, view.last_space
    bowls = {space: color for color, space in view.bowls.items()}
    for space, (x, y) in enumerate(plan.stones[1:], start=1):
        y -= _CARD_RISE * scale
        if space in bowls:
            yield Piece(garden.bowl_art(bowls[space]), x, y, scale)
            label = garden.worth_art(worth[bowls[space]])
            rise = 36 if staging.notes.get(space) or space in filled else 51
            yield Piece(label, x, y - rise * scale, max(1, 1.25 * scale))
        elif space in view.bones:
            yield Piece(garden.mound_art(view.scents.get(space, ()), space % 3 == 0), x, y, scale)
            if staging.show_remembered and space in view.remembered:
                thought = markers.thought_art(view.remembered[space])
                rise = 6 if staging.notes.get(space) else 43
                yield Piece(thought, x + 33 * scale, y - rise * scale, 0.9 * scale)
        elif space < last or _just_dug(staging, space):
            yield Piece(garden.hole_art(), x, y, scale)
        else:
            art = markers.ghost_art() if space in left else garden.flowers_art(space)
            yield Piece(art, x, y, scale)


def _just_dug(staging: Staging, space: int) -> bool:
    steps = staging.recent
    return any(s.move == "dig" and s.space == space for s in steps) and not steps[-1].ends_turn


def _dogs(view: DigView, staging: Staging, plan: Layout, reach: Collection[int]) -> Iterator[Piece]:
    scale = plan.scale
    for space in sorted(set(view.dogs)):
        x, y = plan.stones[space]
        pack = [seat for seat, place in enumerate(view.dogs) if place == space]
        size, apart = _PACKS[len(pack) - 1] if space else (0.56, 46)
        middle = (len(pack) - 1) / 2
        places = {seat: x + (i - middle) * apart * scale for i, seat in enumerate(pack)}
        if view.player in pack and not view.is_over:
            yield Piece(markers.spotlight_art(), places[view.player], y + 14 * scale, size * scale)
        for seat in pack:
            yield Piece(dog_art(seat), places[seat], y + 15 * scale, size * scale)
        # A tag stays inside its cell, or a click on it would land on the next row.
        foot = plan.cells[space].y + plan.cells[space].h - 8
        if space == view.dogs[view.player] and (call := _call(view, staging)):
            half = call.box.w / 2
            yield Piece(call, min(max(x, half), plan.width - half), foot)
        elif space:
            tag = markers.tag_art(str(space), GOLD if space in reach else WHITE)
            aside = min(24 * scale + 7, (plan.cells[space].w - tag.box.w) / 2)
            yield Piece(tag, x - aside if len(pack) == 1 else x, foot)


def _call(view: DigView, staging: Staging) -> Art | None:
    """A tag for what the dog to move can do, or is advised to do, without taking a step."""
    here = view.dogs[view.player]
    if advised := [move for move in (DIG, DROP, END) if move in staging.highlight]:
        return markers.tag_art(f"{here}: {listed(advised, 'or')}", markers.HINT, WHITE)
    if not staging.interactive or view.is_over or view.must_swap:
        return None
    if here in view.bones:
        return markers.tag_art(f"{here}: dig?", GOLD)
    if any(bone.color and view.bowls.get(bone.color) == here for bone in view.hands[view.player]):
        return markers.tag_art(f"{here}: drop?", GOLD)
    return None


def _labels(staging: Staging, plan: Layout, refills: list[Refill]) -> Iterator[Piece]:
    def above(space: int, text: str, fill: str, ink: str) -> Piece:
        # It hangs from the top of its own cell, between the row above and this row's dogs.
        x, y, width, _ = plan.cells[space]
        return Piece(markers.note_art(text, width - 2, fill, ink), x + width / 2, y + 2)

    for source, gap, _ in refills:
        x, y = plan.stones[source]
        yield Piece(markers.tag_art(f"to {gap}"), x, y - 52 * plan.scale)
        if not staging.notes.get(gap):
            yield above(gap, f"from {source}", WHITE, INK)
    for space, note in staging.notes.items():
        if 0 <= space < len(plan.cells) and note.strip():
            yield above(space, note, INK, WHITE)
