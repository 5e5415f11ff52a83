"""A lean copy of DIG's rules, in which the planner plays out its guesses.

It is several times quicker than DigPosition because it keeps no steps and checks no move.
Colors are numbers, and a set of spaces is a number with one bit for each space.
"""

from collections.abc import Iterable

from pawlab.games.core.moves import Move
from pawlab.games.dig.cards import ACTIONS, COLORS, HAND_SIZE, SPEED, YARD_SIZE

# An action is a space to move to, or one of these. SWAP - color digs and buries that color.
DIG, DROP, END, SWAP = -1, -2, -3, -4

NO_BOWL = YARD_SIZE + 1


def action_of(move: Move) -> int:
    if move.kind == "move":
        return int(move.target)
    if move.kind == "swap":
        return SWAP - COLORS.index(move.target)
    return {"dig": DIG, "drop": DROP, "end": END}[move.kind]


class FastPosition:
    """A position with every color filled in."""

    __slots__ = ("actions", "bones", "bowls", "colors", "dogs", "hands", "piles", "player")

    def __init__(
        self,
        colors: list[int],
        bones: int,
        bowls: list[int],
        dogs: list[int],
        hands: list[list[int]],
        piles: list[tuple[int, ...]],
        player: int,
        actions: int,
    ) -> None:
        self.colors = colors
        """By space, the color of the bone there. It means nothing where there is no bone."""
        self.bones = bones
        self.bowls = bowls
        """By color, the bowl's space, or NO_BOWL."""
        self.dogs = dogs
        self.hands = hands
        self.piles = piles
        self.player = player
        self.actions = actions

    def copy(self) -> "FastPosition":
        return FastPosition(
            self.colors[:],
            self.bones,
            self.bowls[:],
            self.dogs[:],
            [hand[:] for hand in self.hands],
            self.piles[:],
            self.player,
            self.actions,
        )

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
            seat, actions = (seat + 1) % len(dogs), ACTIONS
            turns = turns - 1 if bones else 0
        self.bones, self.player, self.actions = bones, seat, actions
