"""A lean copy of DIG's rules, in which the planner plays out its guesses.

It is several times quicker than DigPosition because it keeps no steps and checks no move.
Colors are numbers, and a set of spaces is a number with one bit for each space.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from pawlab.games.core.moves import Move
from pawlab.games.core.randomness import Stream
from pawlab.games.dig.cards import COLORS, HAND_SIZE, SPEED, YARD_SIZE
from pawlab.games.dig.odds.chances import unseen_colors
from pawlab.games.dig.view import DigView, known_colors

# An action is a space to move to, or one of these. SWAP - color digs and buries that color.
DIG, DROP, END, SWAP = -1, -2, -3, -4

NO_BOWL = YARD_SIZE + 1
_NUMBERS: dict[str | None, int] = {color: number for number, color in enumerate(COLORS)}


def action_of(move: Move) -> int:
    if move.kind == "move":
        return int(move.target)
    if move.kind == "swap":
        return SWAP - COLORS.index(move.target)
    return {"dig": DIG, "drop": DROP, "end": END}[move.kind]


@dataclass(slots=True)
class FastPosition:
    """A position with every color filled in."""

    colors: list[int]
    """By space, the color of the bone there. It means nothing where there is no bone."""
    bones: int
    bowls: list[int]
    """By color, the bowl's space, or NO_BOWL."""
    dogs: list[int]
    hands: list[list[int]]
    piles: list[tuple[int, ...]]
    player: int
    actions: int
    """Those that are left in this turn."""
    actions_per_turn: int
    worth: tuple[int, ...]

    def copy(self) -> "FastPosition":
        yard, hands = (self.colors[:], self.bones, self.bowls[:]), [hand[:] for hand in self.hands]
        turn = self.player, self.actions, self.actions_per_turn
        return FastPosition(*yard, self.dogs[:], hands, self.piles[:], *turn, self.worth)

    def play(
        self, opening: Iterable[int], turns: int, thrifty: int, trail: list[int] | None = None
    ) -> None:
        """Take the opening actions, then play by habit until so many turns or the game end.

        The habit is `fetch`. The `thrifty` seat also keeps light on its feet: it leaves a third
        bone lying unless a bowl for its hand is close, and goes to such a bowl if it is in reach.
        Every action is added to `trail`. All is in one loop because calls would double its time.
        """
        colors, bowls, dogs, hands = self.colors, self.bowls, self.dogs, self.hands
        bones, seat, actions = self.bones, self.player, self.actions
        script = list(opening)[::-1]
        cards = bones
        for space in bowls:
            cards |= 1 << space
        cards &= ~(1 << NO_BOWL)
        size = cards.bit_count()
        while turns:
            here, hand = dogs[seat], hands[seat]
            while actions:
                actions -= 1
                if script:
                    action = script.pop()
                else:
                    goals = 0
                    for color in hand:
                        goals |= 1 << bowls[color]
                    goals &= cards
                    reach = SPEED - len(hand)
                    wanted = bones if len(hand) < HAND_SIZE else 0
                    if seat == thrifty and goals:
                        close = goals << reach >> here & (2 << 2 * reach) - 1
                        if close:
                            wanted &= 1 << here
                        elif len(hand) == HAND_SIZE - 1:
                            wanted = 0
                    if goals >> here & 1:
                        action = DROP
                    elif wanted >> here & 1:
                        action = DIG
                    elif goals := goals | wanted:
                        inward = (goals & (1 << here) - 1).bit_length() - 1
                        beyond = goals >> here
                        outward = (beyond & -beyond).bit_length() - 1
                        if inward >= 0 and (not beyond or here - inward <= outward):
                            action = inward if here - inward < reach else here - reach
                        else:
                            action = here + (outward if outward < reach else reach)
                    else:
                        action = END
                if trail is not None:
                    trail.append(action)
                if action >= 0:
                    here = action
                elif action == DIG:
                    hand.append(colors[here])
                    bones ^= 1 << here
                    cards ^= 1 << here
                    size -= 1
                elif action == DROP:
                    color = bowls.index(here)
                    while color in hand:
                        hand.remove(color)
                        self.piles[seat] += (color,)
                elif action == END:
                    actions = 0
                else:
                    hand.remove(SWAP - action)
                    hand.append(colors[here])
                    colors[here] = SWAP - action
            dogs[seat] = here
            while cards >> size + 1:
                source = cards.bit_length() - 1
                gap = (~(cards | 1) & (cards | 1) + 1).bit_length() - 1
                moved = 1 << source | 1 << gap
                cards ^= moved
                if bones >> source & 1:
                    bones ^= moved
                    colors[gap] = colors[source]
                else:
                    bowls[bowls.index(source)] = gap
            seat, actions = (seat + 1) % len(dogs), self.actions_per_turn
            turns = turns - 1 if bones else 0
        self.bones, self.player, self.actions = bones, seat, actions


def guesses(view: DigView) -> Iterator[FastPosition]:
    """Endless positions that a view cannot tell from the real one, each as likely as the odds say.

    The same view gives the same guesses.
    """
    known = known_colors(view)
    colors = [_NUMBERS.get(known.get(space), 0) for space in range(YARD_SIZE + 1)]
    hands = [[_NUMBERS.get(bone.color, 0) for bone in hand] for hand in view.hands]
    piles = [tuple(_NUMBERS[bone.color] for bone in pile) for pile in view.dropped]
    bowls = [view.bowls.get(color, NO_BOWL) for color in COLORS]
    yard = colors, sum(1 << space for space in view.bones), bowls
    turn = view.player, view.actions_left, view.actions_per_turn
    model = FastPosition(*yard, list(view.dogs), hands, piles, *turn, view._worth_by_order)
    pools = {scent: [_NUMBERS[it] for it in left] for scent, left in unseen_colors(view).items()}
    blanks = [(colors, at, view.scents.get(at, ())) for at in view.bones if at not in known]
    for hand, bones in zip(hands, view.hands, strict=True):
        blanks += [(hand, at, bone.scent) for at, bone in enumerate(bones) if not bone.color]
    # Names are left out, so that renaming a player does not change a seeded game.
    stream = Stream(repr((colors, view.bones, bowls, view.dogs, hands, piles)), "guess")
    for guess in count():
        # 128 bits are ample for the 20! orders of a whole deck.
        luck = stream.bits(2 * guess) << 64 | stream.bits(2 * guess + 1)
        left = {scent: pool[:] for scent, pool in pools.items()}
        for place, at, scent in blanks:
            luck, pick = divmod(luck, len(left[scent]))
            place[at] = left[scent].pop(pick)
        yield model.copy()
