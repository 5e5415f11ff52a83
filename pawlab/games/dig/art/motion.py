"""What moves in DIG: a dog's action, then the refill and the bowls' worth, then a win."""

import math
from functools import cache
from itertools import product

from pawlab.drawing.flourishes import burst, confetti, pop, stars
from pawlab.drawing.motion import Actor, Motion, box_of, inside, middle, showing
from pawlab.drawing.picture import Art, Picture, Piece
from pawlab.drawing.shapes import Point, ellipse
from pawlab.games.core.view import Sight, Staging, animate
from pawlab.games.dig.art import garden, markers, panels, yard
from pawlab.games.dig.art.banner import banner
from pawlab.games.dig.art.dogs import dog_art
from pawlab.games.dig.art.layout import layout
from pawlab.games.dig.cards import Bone
from pawlab.games.dig.steps import DigStep, Refill
from pawlab.games.dig.view import DigView

_STRIDE = 0.17
_SCRATCH = 0.07
_FLIGHT = 0.4
_SLIDE = 0.6
_NEXT_CARD = 0.2
_DOGS, _CARRIED = 1, 2


@cache
def _clods() -> tuple[Art, ...]:
    earths = garden.EARTH, garden.LIGHT_EARTH, garden.DARK_EARTH
    return tuple(Art([ellipse(0, 0, 7, 5.5, it, garden.DARK_EARTH, 1.4)]) for it in earths)


@animate.register
def _animate(view: DigView, staging: Staging, before: Sight, motion: Motion) -> None:
    _Script(view, staging, before.view, motion).play()


def _place(piece: Piece) -> Point:
    return piece.x, piece.y


class _Script:
    def __init__(self, view: DigView, staging: Staging, old: DigView, motion: Motion) -> None:
        self.view, self.old, self.motion = view, old, motion
        self.step: DigStep = staging.recent[-1]
        self.plan = layout(len(view.deck) + len(view.bowls), len(view.names), staging.narrow)
        self.panel = self.plan.panels[self.step.seat]
        self.dogs: dict[int, Actor] = {}
        self._hole: Actor | None = None
        self._scored_at = 0.0

    def play(self) -> None:
        actions = {"move": self._walk, "dig": self._dig, "swap": self._swap, "drop": self._drop}
        kind = self.step.move.kind
        time = actions[kind]() if kind in actions else 0
        if self.step.refills:
            start = time + 0.05
            for i, refill in enumerate(self.step.refills):
                time = self._slide(refill, start + _NEXT_CARD * i)
            time = self._rescore(time)
        if self._scored_at:
            self._count(self._scored_at)
        if self.view.is_over:
            self._cheer(time)
        for seat, dog in self.dogs.items():
            self._settle(seat, dog.rest(time))

    def _settle(self, seat: int, dog: Actor) -> None:
        """The picture's own dog waits for its actor, and the tag at its feet stays in front."""
        motion, space = self.motion, self.view.dogs[seat]
        [piece], pieces = dog.pieces, motion.after.pieces
        motion.delay([piece], dog.end)
        for tag in inside(pieces[pieces.index(piece) + 1 :], self.plan.cells[space]):
            if tag.y > self.plan.stones[space][1] and not self._is_dog(tag):
                start = motion.arrivals.get(tag, 0)
                motion.actor([tag], _place(tag), start, _DOGS).rest(dog.end)

    def _is_dog(self, piece: Piece) -> bool:
        return any(piece.art is dog_art(seat) for seat in range(len(self.view.dogs)))

    def _dog_in(self, picture: Picture, view: DigView, seat: int) -> Piece:
        dogs, stone = showing(picture.pieces, [dog_art(seat)]), self.plan.stones[view.dogs[seat]]
        return min(dogs, key=lambda dog: math.dist(_place(dog), stone))

    def _dog(self, seat: int) -> Actor:
        """A dog as an actor, which keeps it in front of the cards that move."""
        if seat not in self.dogs:
            motion = self.motion
            old = self._dog_in(motion.before, self.old, seat)
            new = self._dog_in(motion.after, self.view, seat)
            self.dogs[seat] = dog = motion.actor([new], _place(new), layer=_DOGS)
            dog.starting(_place(old), size=old.scale / new.scale)
            motion.delay([old], 0)
            if old != new and self.old.dogs[seat] == self.view.dogs[seat]:
                dog.to(_STRIDE, _place(new), size=1)  # It makes room, or takes it.
        return self.dogs[seat]

    def _card_in(self, picture: Picture, view: DigView, space: int) -> list[Piece]:
        """The mound or the bowl on a space, and then what is written on it."""
        if space in view.bones:
            scent = view.scents.get(space, ())
            arts = [garden.mound_art(scent, mirror) for mirror in (False, True)]
            if space in view.remembered:
                arts.append(markers.thought_art(view.remembered[space]))
        else:
            [color] = (color for color, at in view.bowls.items() if at == space)
            arts = [garden.bowl_art(color), garden.worth_art(view.worth[color])]
        return inside(showing(picture.pieces, arts), self.plan.cells[space])

    def _held(self, bone: Bone, index: int) -> Piece:
        return panels.in_slot(panels.held_art(bone), panels.hand_slot(self.panel, index))

    def _walk(self) -> float:
        motion, plan, step = self.motion, self.plan, self.step
        dog, way = self._dog(step.seat), 1 if step.space > step.start else -1
        for seat, space in enumerate(self.old.dogs):
            if space == step.start:
                self._dog(seat)
        below = dog.pivot[1] - plan.stones[step.space][1]
        for space in range(step.start + way, step.space + way, way):
            leg = min(space, space - way)
            stops = [plan.stones[space]]
            if len(plan.legs[leg]) > 2 or not leg:  # A bend, or the long way from the doghouse.
                stops.insert(0, plan.along(leg, 0.5)[:2])
            for x, y in stops:
                lean = 9 if len(dog.poses) % 2 else -9
                dog.to(_STRIDE, (x, y + below), "even", hop=15 * plan.scale, turn=lean, size=1)
            prints = yard.tracks(plan, leg, step.seat, way < 0)
            motion.delay(set(prints).intersection(motion.added), dog.end)
        dog.poses[-1] = dog.poses[-1]._replace(x=dog.pivot[0], y=dog.pivot[1], turn=0)
        motion.delay(inside(motion.changed, plan.cells[step.space]), dog.end)
        return dog.end

    def _scratch(self, times: int) -> float:
        """The dog scrabbles, and earth flies."""
        dog = self._dog(self.step.seat)
        x, y = dog.pivot
        for i in range(times):
            dog.to(_SCRATCH, (x, y - 9 * self.plan.scale), "even", turn=15 if i % 2 else -15)
        ground = middle(box_of(self._mound()[0]))
        burst(self.motion, _clods(), ground, 0.02, times + 2, 70 * self.plan.scale)
        return dog.to(_SCRATCH, (x, y), "even", turn=0).end

    def _mound(self) -> list[Piece]:
        return self._card_in(self.motion.before, self.old, self.step.space)

    def _unearth(self, card: Piece, start: float) -> float:
        """A bone's card jumps out of the ground, and flies to where it lies in the panel."""
        x, y = middle(box_of(self._mound()[0]))
        flier = self.motion.actor([card], middle(box_of(card)), start, _CARRIED)
        flier.starting((x, y), size=0.2)
        flier.to(0.2, (x, y - 22 * self.plan.scale), "out", size=1.4, turn=-8)
        flier.to(_FLIGHT, flier.pivot, size=1, turn=0)
        self.motion.delay(inside(self.motion.changed, box_of(card)), flier.end)
        self.motion.delay([card], flier.end)
        return flier.end

    def _dig(self) -> float:
        motion, view, step = self.motion, self.view, self.step
        dug = self._scratch(5)
        if view.must_swap:
            found = Bone(view.found, view.scents.get(step.space, ()))
            cards = showing(motion.added, [panels.held_art(found)])
            return self._unearth(cards[-1], dug - 0.1) if cards else dug
        mound = self._mound()
        hole = mound[0]._replace(art=garden.hole_art())
        motion.delay(showing(motion.added, [hole.art]), dug)
        self._hole = motion.actor([hole], _place(hole)).rest(dug)
        heap = motion.actor(mound, _place(hole))
        heap.to(dug, ease="in", size=0.3).vanish()
        hand = view.hands[step.seat]
        return self._unearth(self._held(hand[-1], len(hand) - 1), dug - 0.15)

    def _swap(self) -> float:
        """A card goes into the ground face down, so that it says nothing of which it was."""
        motion, view, step = self.motion, self.view, self.step
        last = len(view.hands[step.seat]) - 1
        back = self._held(Bone(None, ()), last // 2)
        flier = motion.actor([back], middle(box_of(back)), layer=_CARRIED)
        flier.to(_FLIGHT, middle(box_of(self._mound()[0])), turn=20)
        flier.to(0.12, ease="in", size=0.1).vanish()
        dog = self._dog(step.seat).rest(flier.end - 0.1)
        for turn in (-15, 15, -15, 0):
            dog.to(_SCRATCH, ease="even", turn=turn)
        burst(motion, _clods(), flier.poses[-1][1:3], flier.end - 0.1, 5, 55 * self.plan.scale)
        pop(motion, [self._held(view.hands[step.seat][last], last)], 0, 1.3)
        return dog.end

    def _drop(self) -> float:
        motion, step = self.motion, self.step
        bowl = self._card_in(motion.before, self.old, step.space)[0]
        mouth, hand = middle(box_of(bowl)), self.old.hands[step.seat]
        places = [i for i, bone in enumerate(hand) if bone.color == step.dropped[0]]
        landed = 0.0
        for n, index in enumerate(places or range(len(hand) - len(step.dropped), len(hand))):
            card = self._held(Bone(step.dropped[0], ()), index)
            flier = motion.actor([card], middle(box_of(card)), layer=_CARRIED).rest(0.12 * n)
            flier.to(_FLIGHT, (mouth[0], mouth[1] - 20 * self.plan.scale), size=1.1, turn=15)
            landed = flier.to(0.12, mouth, "in", size=0.1).vanish().end
        burst(motion, stars(), mouth, landed - 0.05, 6, 75 * self.plan.scale)
        self._jump(step.seat, landed - 0.1, 1)
        self._scored_at = landed
        return landed + 0.15

    def _jump(self, seat: int, start: float, times: int) -> None:
        dog = self._dog(seat).rest(start)
        for i in range(times):
            turn = 0 if i == times - 1 else (-12, 12)[i % 2]
            dog.to(0.3, ease="even", hop=26 * self.plan.scale, turn=turn)

    def _count(self, time: float) -> None:
        """The scores, and the piles that they are made of, change at this time."""
        motion, piles = self.motion, set()
        for view in (self.old, self.view):
            for bones, (color, worth) in product(view.dropped, view.worth.items()):
                count = sum(bone.color == color for bone in bones)
                piles |= {panels.pile_art(color, count, it) for it in (worth, None)}
                piles.add(panels.tally_art(color, count))
        ways = product((*self.old.scores, *self.view.scores), (True, False))
        scores = {panels.score_art(score, in_full=in_full) for score, in_full in ways}
        motion.delay(showing(motion.changed, piles | scores), time)
        pop(motion, showing(motion.added, scores), time, 1.4)

    def _slide(self, refill: Refill, start: float) -> float:
        motion, plan = self.motion, self.plan
        card = self._card_in(motion.before, self.old, refill.source)
        arrived = self._card_in(motion.after, self.view, refill.gap)
        source, end = plan.cells[refill.source], start + _SLIDE
        # The yard's end, with its path and its gate, goes when the card does.
        ground = (it for it in motion.changed if box_of(it).overlaps(source))
        timed = {*motion.arrivals, *motion.departures}  # By an earlier part of the move.
        motion.delay((it for it in ground if it not in timed and not self._is_dog(it)), start)
        motion.delay(showing(motion.changed, [garden.gate_art()]), start)
        holes = showing(motion.gone, [garden.hole_art()])
        motion.delay(inside(holes, plan.cells[refill.gap]), end)
        if self._hole and refill.gap == self.step.space:
            self._hole.rest(end).vanish()
        labels = (it for it in inside(motion.added, plan.cells[refill.gap]) if it.y < arrived[0].y)
        motion.delay([*labels, *arrived, *yard.refill_arrow(plan, refill)], end)
        motion.delay(card, 0)
        slider = motion.actor(card, _place(card[0])).rest(start)
        slider.to(0.1, ease="out", size=1.2)
        height = min(40 * plan.scale, box_of(arrived[0]).y)
        slider.to(_SLIDE - 0.2, _place(arrived[0]), hop=height).to(0.1, ease="in", size=1)
        for seat, space in enumerate(self.view.dogs):
            if space in (refill.source, refill.gap):
                self._dog(seat)
        return end

    def _rescore(self, start: float) -> float:
        """Each bowl whose worth has changed turns its label over."""
        motion, old, view = self.motion, self.old, self.view
        changed = [color for color, worth in view.worth.items() if worth != old.worth[color]]
        end = start
        for color in changed:
            labels = self._card_in(motion.after, view, view.bowls[color])[1:]
            stale = [label._replace(art=garden.worth_art(old.worth[color])) for label in labels]
            has_moved = view.bowls[color] != old.bowls[color]
            seen, layer = (start, _CARRIED) if has_moved else (0, -1)
            for label in labels:
                at = _place(label)
                going = motion.actor(stale, at, seen, layer).rest(start)
                going.to(0.14, width=0, size=1.7).vanish()
                fresh = motion.actor([label], at, start + 0.14, _CARRIED)
                fresh.starting(width=0, size=1.7).to(0.14, ease="out", width=1)
                end = fresh.rest(start + 0.5).to(0.16, size=1).end
                motion.delay([label], end)
        if changed:
            self._scored_at = end - 0.2
        return end

    def _cheer(self, start: float) -> None:
        motion = self.motion
        if ribbon := list(banner(self.view, self.plan)):
            drop = motion.actor(ribbon, _place(ribbon[0]), start, _CARRIED)
            drop.starting(size=0.2, turn=-10).to(0.25, ease="out", size=1.12, turn=3)
            motion.delay(ribbon, drop.to(0.2, size=1, turn=0).end)
        pop(motion, showing(motion.added, [panels.rosette_art()]), start, 1.7)
        for seat in self.view.winners:
            self._jump(seat, start, 5)
        confetti(motion, start)
