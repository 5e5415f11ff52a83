"""What moves in K-9 Capers: the die, the cards, and the banner of a Lucky Dog or a win."""

from pawlab.drawing.flourishes import SHOWER, burst, confetti, party, stars
from pawlab.drawing.motion import Motion, box_of, inside, middle, showing
from pawlab.drawing.picture import Box, Piece
from pawlab.games.capers.art import cards, die, joker, overlays
from pawlab.games.capers.art.layout import Layout, layout
from pawlab.games.capers.options import JOKER
from pawlab.games.capers.steps import CapersStep
from pawlab.games.capers.view import CapersView
from pawlab.games.core.view import Sight, Staging, animate

_HALF_TURN, _FLIGHT, _NEXT_CARD, _JOKERS_BOW = 0.16, 0.42, 0.16, 0.5
# Each bounce of the die: its seconds, its height, how far it has still to turn, and its size.
_BOUNCES = ((0.13, 0, -400, 1.3), (0.13, 0, -230, 1.05), (0.14, 9, -100, 1), (0.16, 5, 0, 1))


@animate.register
def _animate(view: CapersView, staging: Staging, before: Sight, motion: Motion) -> None:
    step: CapersStep = staging.recent[-1]
    places = layout(view.ranks, view._cards, view.columns, len(view.names), staging.narrow)
    if step.spot is None:
        for last in before.staging.recent[-1:]:  # The last turn left its cards on show.
            for spot, _ in last.turned_back:
                _turn_over(places.cards[spot], motion)
        _roll(view, step, places, motion)
    elif not step.collected:
        _turn_over(places.cards[step.spot], motion)
    else:
        landed = _collect(view, step, places, motion)
        if step.lucky_dog or view.is_over:
            _cheer(step.seat, places, motion, landed, view.is_over and not staging.narrow)
        if view.is_over:
            confetti(motion, landed)


def _turn_over(card: Box, motion: Motion, face: Piece | None = None) -> float:
    """One side narrows to an edge, and the other widens from it. Returns when it lies flat."""
    old, pivot = inside(motion.before.pieces, card), middle(card)
    new = [face] if face else inside(motion.after.pieces, card)
    motion.actor(old, pivot).to(_HALF_TURN, ease="even", width=0, size=1.18).vanish()
    side = motion.actor(new, pivot, _HALF_TURN).starting(width=0, size=1.18)
    side.to(_HALF_TURN, ease="out", width=1, size=1)
    motion.delay(old, 0)
    motion.delay(new, side.end)
    return side.end


def _roll(view: CapersView, step: CapersStep, places: Layout, motion: Motion) -> None:
    [rolled] = showing(motion.after.pieces, [die.rolled_die(step.roll)])
    x, y = rolled.x, rolled.y
    others = sorted(set(view.die) - {step.roll}) or [step.roll]
    faces = [*(others[(step.turn + i) % len(others)] for i in range(3)), step.roll]
    # Up toward the eye and down again, with a new side on top at each bounce.
    time, turn, size = 0.0, -560.0, 1.0
    for face, (seconds, hop, next_turn, next_size) in zip(faces, _BOUNCES, strict=True):
        side = motion.actor([rolled._replace(art=die.rolled_die(face))], (x, y), time, layer=1)
        side.starting(turn=turn, size=size)
        turn, size = next_turn, next_size
        time = side.to(seconds, ease="even" if turn else "out", turn=turn, size=size, hop=hop).end
        if turn:
            side.vanish()
    motion.delay(inside(motion.changed, places.bar), time)
    motion.delay(inside(motion.gone, motion.target("die")), 0)
    motion.delay([rolled], time)


def _face(card: Box, rank: int, view: CapersView) -> Piece:
    if rank == JOKER:
        return cards.on(card, joker.face())
    return cards.on(card, cards.face(rank, cards.slice_of(rank, view.ranks)))


def _collect(view: CapersView, step: CapersStep, places: Layout, motion: Motion) -> float:
    """The card turns over, and flies to its row with any that waited for it. Returns the end."""
    assert step.spot is not None and step.rank is not None
    flipped, panel = places.cards[step.spot], places.panels[step.seat]
    shown = _turn_over(flipped, motion, _face(flipped, step.rank, view))
    motion.actors[-1].vanish()
    is_joker = step.rank == JOKER
    pause = _JOKERS_BOW if is_joker else 0.1
    landed = shown + pause + _NEXT_CARD * (len(step.collected) - 1) + _FLIGHT
    motion.delay(inside(motion.changed, panel.box), landed)
    for i, (spot, rank) in enumerate(step.collected):
        card, slot = places.cards[spot], panel.slots[rank - 1]
        leaves = shown + pause + _NEXT_CARD * i
        face = _face(card, rank if i else step.rank, view)
        bows = is_joker and not i
        flier = motion.actor([face], middle(card), 0 if i else shown, layer=1 + bows)
        if bows:
            flier.to(pause / 4, ease="out", size=1.6, turn=-12).to(pause / 4, turn=12)
            flier.to(pause / 4, turn=-12).to(pause / 4, size=1, turn=0)
        flier.rest(leaves)
        flier.to(_FLIGHT, middle(slot), size=slot.w / card.w, hop=min(50, card.y + slot.h / 2))
        motion.delay(inside(motion.added, card), leaves)
        motion.delay(inside(motion.changed, slot), flier.end)
        burst(motion, stars(), middle(slot), flier.end, 4, max(40, slot.h))
    return landed


def _cheer(seat: int, places: Layout, motion: Motion, start: float, is_grand: bool) -> None:
    """The banner springs out in a shower of paws, and the player's dog jumps for joy."""
    motion.delay(inside(motion.changed, places.bar), start)
    banner = inside(motion.after.pieces, places.bar)[-1]
    centre = middle(box_of(banner))
    # A win's banner is first held up over the board, which nobody needs to see any more.
    whole = Box(0, 0, places.width, places.height)
    stage, size = (middle(whole), 2) if is_grand else (centre, 1)
    ribbon = motion.actor([banner], centre, start, SHOWER + 1)
    ribbon.starting(size=0.2, turn=-12).to(0.2, stage, ease="out", size=1.1 * size, turn=3)
    ribbon.to(0.16, size=0.97 * size, turn=-2).to(0.14, size=size, turn=0)
    if is_grand:
        ribbon.rest(start + 1.1)
        ribbon.to(0.3, centre, size=1)
    motion.delay([banner], ribbon.end)
    ribbon.rest(start + 0.9)  # In front of the paws, where it can be read.
    burst(motion, party(), stage, start + 0.05, 18, max(150, motion.after.width / 4))
    for dog in showing(motion.after.pieces, [overlays.avatar(seat)]):
        jumper = motion.actor([dog], (dog.x, dog.y), start, layer=2)
        jumper.to(0.14, ease="out", size=1.9)
        jumper.to(0.24, ease="even", hop=16, turn=-14).to(0.24, ease="even", hop=16, turn=14)
        jumper.to(0.16, size=1, turn=0)
