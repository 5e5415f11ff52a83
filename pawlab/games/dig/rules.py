"""The rules of DIG, and why a move breaks them."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from pawlab.games.core.contract import Position, Record
from pawlab.games.core.moves import Move, describe_moves, numbered_moves
from pawlab.games.core.options import in_force
from pawlab.games.core.randomness import Seed, Stream, dealt
from pawlab.games.core.speed import draft_of, once_if_frozen
from pawlab.games.dig import cards
from pawlab.games.dig.cards import COLORS, HAND_SIZE, SPEED, Bone, Bowl, worths
from pawlab.games.dig.steps import Refill
from pawlab.games.dig.view import DigView, known_colors
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, spans

STALL_ROUNDS = 50

DIG, DROP, END = Move("dig"), Move("drop"), Move("end")
MOVES = numbered_moves("move", cards.YARD_SIZE + 1)
SWAPS = {color: Move("swap", color) for color in COLORS}
_blank_view = draft_of(DigView)
_back = cache(partial(Bone, None))
"""A bone as the others see it, from its scent."""


@once_if_frozen
def _set_up(
    options: Mapping[str, Any], players: int
) -> tuple[cards.Options, list[Bone | Bowl], FrozenDict[str, Any]]:
    settings = cards.checked_options(options)
    deck = settings.deck or cards.full_deck(settings.scents)
    return settings, deck, FrozenDict(in_force(settings, always=("scents",)))


class DigPosition(Position):
    def __init__(
        self, names: tuple[str, ...], first: int, seed: Seed | None, options: Mapping[str, Any]
    ) -> None:
        self.settings, deck, self.options_in_force = _set_up(options, len(names))
        self.deal = self.settings.deal or dealt(deck, seed)
        self.deck = tuple(sorted(card for card in self.deal if isinstance(card, Bone)))
        self.names = names
        self.player = first
        self.turns = 0
        self.winners = ()
        self.dogs = [0] * len(names)
        self.hands: list[list[Bone]] = [[] for _ in names]
        self.dropped: tuple[tuple[Bone, ...], ...] = ((),) * len(names)
        self.actions_left = self.settings.actions
        self.must_swap = False
        self.last_busy_turn = 0
        self.stalled = False
        self._legal: tuple[Move, ...] = ()
        self._lay(dict(enumerate(self.deal, start=1)))

    def _lay(self, yard: Mapping[int, Bone | Bowl]) -> None:
        """Bowls move only here, so their spaces need not be looked for at every move."""
        self.yard = dict(sorted(yard.items()))
        self.bowls = FrozenDict(
            {card.color: space for space, card in self.yard.items() if isinstance(card, Bowl)}
        )
        self._show_bones()
        self._score()

    def _show_bones(self) -> None:
        """What everyone can see of the bones. Most moves leave it as it is."""
        self._bones = tuple([space for space, card in self.yard.items() if type(card) is Bone])
        scented = self._bones if self.settings.scents else ()
        self._scents = FrozenDict({space: self._bone_at(space).scent for space in scented})
        self._backs = [tuple([_back(bone.scent) for bone in hand]) for hand in self.hands]

    def _score(self) -> None:
        worth: dict[Any, int] = worths(self.bowls, self.settings.worth)
        self.scores = tuple([sum([worth[bone.color] for bone in pile]) for pile in self.dropped])

    @property
    def top_score(self) -> int:
        bones = Counter(str(bone.color) for bone in self.deck if bone.color in self.bowls)
        best_first = sorted(self.settings.worth[: len(self.bowls)], reverse=True)
        worth = worths((color for color, _ in bones.most_common()), best_first)
        return sum(count * worth[color] for color, count in bones.items())

    def legal_moves(self) -> tuple[Move, ...]:
        self._legal = self._legal or self._find_moves()  # A bot's move asks four times.
        return self._legal

    def _find_moves(self) -> tuple[Move, ...]:
        if self.winners:
            return ()
        here, hand = self.dogs[self.player], self.hands[self.player]
        held = [bone.color for bone in hand]
        if self.must_swap:
            return tuple(SWAPS[color] for color in COLORS if color in held)
        reach = SPEED - len(hand)
        farthest = min(here + reach, max(self.yard, default=0))
        moves = [*MOVES[max(0, here - reach) : here], *MOVES[here + 1 : farthest + 1]]
        card = self.yard.get(here)
        if isinstance(card, Bone):
            moves.append(DIG)
        elif card is not None and card.color in held:
            moves.append(DROP)
        if self.actions_left < self.settings.actions:
            moves.append(END)
        return tuple(moves)

    def refusal(self, move: Move) -> str:
        return refusal(self.view(self.player, FrozenDict()), move)

    def make(self, move: Move) -> Record:
        seat, start, self._legal = self.player, self.dogs[self.player], ()
        if self.actions_left == self.settings.actions and not self.must_swap:
            self.turns += 1
        dropped: tuple[str, ...] = ()
        match move.kind:
            case "move":
                self.dogs[seat] = move.target
            case "dig":
                self._dig(start)
            case "swap":
                self._swap(start, move.target)
            case "drop":
                dropped = self._drop(start)
        if move.kind in ("dig", "swap", "drop"):
            self._show_bones()
        if not self.must_swap:
            self.actions_left -= 1
        ends_turn = move.kind == "end" or not self.actions_left
        refills = self._end_turn() if ends_turn else ()
        return seat, move, self.turns, ends_turn, start, self.dogs[seat], dropped, refills

    def _bone_at(self, space: int) -> Bone:
        bone = self.yard[space]
        assert isinstance(bone, Bone)
        return bone

    def _dig(self, space: int) -> None:
        hand = self.hands[self.player]
        if len(hand) == HAND_SIZE:
            self.must_swap = True
        else:
            hand.append(self._bone_at(space))
            del self.yard[space]
            self.last_busy_turn = self.turns

    def _swap(self, space: int, color: str) -> None:
        hand = self.hands[self.player]
        buried = next(bone for bone in hand if bone.color == color)
        hand.remove(buried)
        hand.append(self._bone_at(space))
        self.yard[space] = buried
        self.must_swap = False

    def _drop(self, space: int) -> tuple[str, ...]:
        color, hand = str(self.yard[space].color), self.hands[self.player]
        bones = [bone for bone in hand if bone.color == color]
        hand[:] = [bone for bone in hand if bone.color != color]
        piles = [*self.dropped]
        piles[self.player] += tuple(bones)
        self.dropped = tuple(piles)
        self._score()
        self.last_busy_turn = self.turns
        return (color,) * len(bones)

    def _end_turn(self) -> tuple[Refill, ...]:
        refills = self._refill()
        bones_left = bool(self._bones)
        quiet_turns = self.turns - self.last_busy_turn
        self.stalled = bones_left and quiet_turns >= STALL_ROUNDS * len(self.names)
        if self.stalled or not bones_left:
            scores = self.scores
            self.winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
            self.actions_left = 0
        else:
            self.player = (self.player + 1) % len(self.names)
            self.actions_left = self.settings.actions
        return refills

    def _refill(self) -> tuple[Refill, ...]:
        refills = []
        for gap in range(1, len(self.yard) + 1):
            if gap not in self.yard:
                source = max(self.yard)
                self.yard[gap] = card = self.yard.pop(source)
                refills.append(Refill(source, gap, "bone" if isinstance(card, Bone) else str(card)))
        if refills:
            self._lay(self.yard)
        return tuple(refills)

    def view(self, seat: int | None, remembered: FrozenDict[int, Any]) -> Any:
        view, is_mover, hands = _blank_view(), seat == self.player, self._backs.copy()
        if seat is not None:
            hands[seat] = tuple(self.hands[seat])
        view.seat = seat
        view.player = self.player
        view.names = self.names
        view.scores = self.scores
        view.winners = self.winners
        view.turns = self.turns
        view.legal_moves = self.legal_moves() if is_mover else ()
        view.remembered = remembered
        view._options = self.options_in_force
        view.bones = self._bones
        view.scents = self._scents
        view.bowls = self.bowls
        view.dogs = tuple(self.dogs)
        view.hands = tuple(hands)
        view.dropped = self.dropped
        view.deck = self.deck
        view.actions_left = self.actions_left
        view.must_swap = self.must_swap
        sees_a_bone = self.must_swap and is_mover
        view.found = self.yard[self.dogs[self.player]].color if sees_a_bone else None
        view.quiet_turns = self.turns - self.last_busy_turn
        view.stalled = self.stalled
        view.__class__ = DigView
        return view

    def imagine(self, view: DigView, seed: Seed) -> None:
        piles: dict[tuple[str, ...], list[Bone]] = {}  # A bone must fit the back that is on show.
        for bone in Stream(seed, "imagined deal").shuffled(view.unknown_cards):
            piles.setdefault(bone.scent, []).append(bone)

        def drawn(color: str | None, scent: tuple[str, ...]) -> Bone:
            return Bone(color, scent) if color else piles[scent].pop()

        known = known_colors(view)
        bones = {at: drawn(known.get(at), view.scents.get(at, ())) for at in view.bones}
        bowls = {at: Bowl(color) for color, at in view.bowls.items()}
        self.hands = [[drawn(*bone) for bone in hand] for hand in view.hands]
        self.deck, self.deal = view.deck, [*view.deck, *bowls.values()]
        self.player, self.turns, self.winners = view.player, view.turns, view.winners
        self.dogs, self.dropped = list(view.dogs), view.dropped
        self.actions_left, self.must_swap = view.actions_left, view.must_swap
        self.last_busy_turn, self.stalled = view.turns - view.quiet_turns, view.stalled
        self._lay(bones | bowls)

    def peek(self) -> dict[int, Any]:
        return {space: str(card) for space, card in self.yard.items()}

    def options_for_another(self) -> dict[str, Any]:
        is_whole = len(self.deal) == cards.YARD_SIZE
        return self.options() | ({} if is_whole else {"deck": sorted(map(str, self.deal))})

    def options_as_asked(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        deck = self.settings.deck
        return super().options_as_asked(asked) | ({"deck": list(map(str, deck))} if deck else {})

    def luck(self) -> dict[str, list[Any]]:
        return {"deal": [str(card) for card in self.deal]}


def refusal(view: DigView, move: Move) -> str:
    """It is told from the mover's view, so that it gives nothing away."""
    allowed = describe_moves(view.legal_moves)
    if view.must_swap:
        return f"You dug with a full hand, so you must bury a bone that you held: {allowed}."
    if move.kind == "move":
        spaces = [legal.target for legal in view.legal_moves if legal.kind == "move"]
        choice = f"space {spans(spaces, 'or')}" if spaces else allowed
        return f"{_why_not_move(view, move.target)}: choose {choice}."
    return f"{_why_not_act(view, move.kind)}, so choose {allowed}."


def _why_not_move(view: DigView, target: int) -> str:
    if target == view.space:
        return f"You are already on space {target}, and a move goes at least one space"
    if target < 0:
        return "Nothing lies beyond the doghouse, which is space 0"
    if target > max(view.space, view.last_space):
        return f"You cannot move outward past the last card, which is on space {view.last_space}"
    bones = len(view.hands[view.player])
    held = counted(bones, "bone") if bones else "no bones"
    return f"You hold {held}, so you can move at most {counted(view.reach, 'space')}"


def _why_not_act(view: DigView, kind: str) -> str:
    bowl = next((color for color, space in view.bowls.items() if space == view.space), None)
    if kind == "dig":
        return f"There is no bone to dig on space {view.space}"
    if kind == "swap":
        return "You swap only after digging with a full hand"
    if kind == "end":
        return "A turn needs at least one action"
    if bowl is None:
        return f"There is no bowl to drop in on space {view.space}"
    return f"You hold no {bowl} bone for the {bowl} bowl"
