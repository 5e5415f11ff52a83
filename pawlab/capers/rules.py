"""The rules of K-9 Capers."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from typing import Any

from pawlab.capers.options import checked_options
from pawlab.capers.steps import CapersStep, Cards, new_step
from pawlab.capers.view import CapersView
from pawlab.core.contract import Position
from pawlab.core.moves import Move, numbered_moves
from pawlab.core.randomness import Seed, Stream
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, spans

ROLL = Move("roll")
_ONLY_ROLL = (ROLL,)
_NO_CARDS: FrozenDict[int, int] = FrozenDict()


@cache
def _by_text(cards: int) -> dict[str, Move]:
    return {str(move): move for move in numbered_moves("flip", cards)}


class CapersPosition(Position):
    def __init__(
        self, names: tuple[str, ...], first: int, seed: Seed, options: Mapping[str, Any]
    ) -> None:
        self.ranks, self.copies, self.die, deal, rolls = checked_options(options, len(names))
        self.deal = deal or Stream(seed, "deal").shuffled(
            [rank for rank in range(1, self.ranks + 1) for _ in range(self.copies)]
        )
        self.rolls = list(rolls)
        self.rolls_made = 0
        self.die_stream = Stream(seed, "die")
        self.names = names
        self.player = first
        self.turns = 0
        self.winners = ()
        self.rows = (0,) * len(names)
        self.roll: int | None = None
        self.flips_left = 0
        self.collected_this_roll = 0
        self.lucky_dog = False
        self.face_up: dict[int, int] = {}
        self.all_flips = numbered_moves("flip", len(self.deal))
        self.face_down = list(range(len(self.deal)))
        self.flips = list(self.all_flips)
        """The move for each face-down spot."""
        self.flips_by_text = _by_text(len(self.deal)).copy()
        self.texts = tuple(self.flips_by_text)  # Plain strings are looked up faster than moves.
        self.legal: tuple[Move, ...] = _ONLY_ROLL

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rows

    def legal_moves(self) -> tuple[Move, ...]:
        return self.legal

    def legal_by_text(self) -> Mapping[str, Move]:
        return self.flips_by_text if self.flips_left else super().legal_by_text()

    def refusal(self, move: Move) -> str:
        if move == ROLL:
            return (
                f"You have {counted(self.flips_left, 'flip')} left from this roll, so flip a "
                f"face-down card first, such as 'flip {min(self.face_down)}'."
            )
        if not self.flips_left:
            return "You must 'roll' the die first, to see how many cards you flip."
        spot = move.target
        if spot in self.face_up:
            problem = f"The card at spot {spot} is already face up"
        elif 0 <= spot < len(self.deal):
            problem = f"The card at spot {spot} has been collected"
        else:
            problem = f"There is no spot {spot}"
        return f"{problem}, so flip one of the face-down spots: {spans(self.face_down, 'or')}."

    def apply(self, move: Move) -> CapersStep:
        return self._roll() if move.target is None else self._flip(move)

    def _roll(self) -> CapersStep:
        if self.rolls_made == len(self.rolls):
            self.rolls.append(self.die_stream.pick(self.die, self.rolls_made))
        self.roll = roll = self.rolls[self.rolls_made]
        self.rolls_made += 1
        self.flips_left = min(roll, len(self.face_down))
        if not self.lucky_dog:
            self.turns += 1
        self.lucky_dog = False
        self.legal = tuple(self.flips)
        return new_step(self.player, ROLL, self.turns, False, roll, None, (), (), False, self.rows)

    def _flip(self, move: Move) -> CapersStep:
        seat, spot, roll = self.player, move.target, self.rolls[self.rolls_made - 1]
        place = bisect_left(self.face_down, spot)
        del self.face_down[place], self.flips[place], self.flips_by_text[self.texts[spot]]
        self.face_up[spot] = rank = self.deal[spot]
        self.flips_left -= 1
        collected = self._collect() if rank == self.rows[seat] + 1 else ()
        turned_back: Cards = ()
        if self.rows[seat] == self.ranks:
            self.winners = (seat,)
            self.flips_left = 0
            self.legal = ()
        elif self.flips_left:
            self.legal = tuple(self.flips)
        else:
            turned_back = self._end_roll()
            self.legal = _ONLY_ROLL
        ends_turn = bool(turned_back or self.winners)
        return new_step(
            seat, move, self.turns, ends_turn, roll, rank,
            collected, turned_back, self.lucky_dog, self.rows,
        )  # fmt: skip

    def _collect(self) -> Cards:
        """Take the needed card, and each next one that lies face up, the earliest of its number."""
        rows, collected = list(self.rows), []
        earliest = {rank: spot for spot, rank in reversed(self.face_up.items())}
        while (needed := rows[self.player] + 1) in earliest:
            del self.face_up[earliest[needed]]
            collected.append((earliest[needed], needed))
            rows[self.player] = needed
        self.rows = tuple(rows)
        self.collected_this_roll += len(collected)
        return tuple(collected)

    def _end_roll(self) -> Cards:
        turned_back = tuple(self.face_up.items())
        self.roll = None
        self.collected_this_roll = 0
        if turned_back:
            for spot in self.face_up:
                place = bisect_left(self.face_down, spot)
                self.face_down.insert(place, spot)
                move = self.all_flips[spot]
                self.flips.insert(place, move)
                self.flips_by_text[self.texts[spot]] = move
            self.face_up = {}
            self.player = (self.player + 1) % len(self.names)
        else:
            self.lucky_dog = True
        return turned_back

    def view(self, seat: int | None, remembered: FrozenDict[int, Any]) -> CapersView:
        fields = {
            "seat": seat,
            "player": self.player,
            "names": self.names,
            "scores": self.rows,
            "winners": self.winners,
            "legal_moves": self.legal if seat == self.player else (),
            "remembered": remembered,
            "ranks": self.ranks,
            "copies": self.copies,
            "die": self.die,
            "roll": self.roll,
            "flips_left": self.flips_left,
            "collected_this_roll": self.collected_this_roll,
            "lucky_dog": self.lucky_dog,
            "face_up": FrozenDict(self.face_up) if self.face_up else _NO_CARDS,
            "face_down": tuple(self.face_down),
            "needed": self.rows[self.player if seat is None else seat] + 1,
        }
        # A frozen dataclass sets its fields one by one, which takes longer than a whole move.
        view = object.__new__(CapersView)
        object.__setattr__(view, "__dict__", fields)
        return view

    def peek(self) -> dict[int, Any]:
        return {spot: self.deal[spot] for spot in sorted([*self.face_down, *self.face_up])}

    def options(self) -> dict[str, Any]:
        return {"ranks": self.ranks, "copies": self.copies, "die": self.die}

    def luck(self) -> dict[str, list[Any]]:
        return {"deal": list(self.deal), "rolls": list(self.rolls)}
