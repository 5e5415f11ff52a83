"""The rules of K-9 Capers."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from pawlab.games.capers.options import JOKER, checked_options
from pawlab.games.capers.speed import Grid
from pawlab.games.capers.steps import CapersStep, Cards
from pawlab.games.capers.view import CapersView
from pawlab.games.core.contract import Position
from pawlab.games.core.moves import Move
from pawlab.games.core.options import in_force
from pawlab.games.core.randomness import Seed, Stream
from pawlab.games.core.speed import quickly
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, spans

ROLL = Move("roll")
_new_step, _new_view = quickly(CapersStep), quickly(CapersView)


class CapersPosition(Position):
    def __init__(
        self, names: tuple[str, ...], first: int, seed: Seed, options: Mapping[str, Any]
    ) -> None:
        self.settings = settings = checked_options(options, len(names))
        self.seed, self.deck = seed, settings.deck()
        self.grid = Grid(len(self.deck))
        self.face_up: dict[int, int] = {}
        self.rolls = list(settings.rolls)
        self.rolls_made = 0
        self.die_stream = Stream(seed, "die")
        self.names = names
        self.player = first
        self.turns = 0
        self.winners = ()
        self.rows = [0] * len(names)
        """How many cards each seat has collected."""
        self.collected_jokers: tuple[tuple[int, int], ...] = ()
        self.roll: int | None = None
        self.flips_left = 0
        self.collected_this_roll = 0
        self.lucky_dog = False

    @cached_property
    def deal(self) -> Sequence[int]:
        """Shuffled only when it is needed, which in an imagined game it never is."""
        return self.settings.deal or Stream(self.seed, "deal").shuffled(self.deck)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.rows)

    @property
    def top_score(self) -> int:
        return self.settings.ranks

    def legal_moves(self) -> tuple[Move, ...]:
        if self.winners:
            return ()
        return self.grid.flips if self.flips_left else (ROLL,)

    def legal_by_text(self) -> Mapping[str, Move]:
        return self.grid.flips_by_text if self.flips_left else super().legal_by_text()

    def refusal(self, move: Move) -> str:
        face_down = self.grid.face_down
        if move == ROLL:
            return (
                f"You have {counted(self.flips_left, 'flip')} left from this roll, so flip a "
                f"face-down card first, such as 'flip {min(face_down)}'."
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
        return f"{problem}, so flip one of the face-down spots: {spans(face_down, 'or')}."

    def apply(self, move: Move) -> CapersStep:
        seat, rank = self.player, None
        collected: Cards = ()
        turned_back: Cards = ()
        if move == ROLL:
            self._roll()
        else:
            spot = move.target
            self.grid.turn_up(spot)
            self.face_up[spot] = rank = self.deal[spot]
            self.flips_left -= 1
            if rank == JOKER:
                self.face_up[spot] = needed = self.rows[seat] + 1
                self.collected_jokers += ((seat, needed),)
                collected = self._collect()
            elif rank == self.rows[seat] + 1:
                collected = self._collect()
            if self.rows[seat] == self.settings.ranks:
                self.winners = (seat,)
                self.flips_left = 0
            elif not self.flips_left:
                turned_back = self._end_roll()
        return _new_step(
            seat=seat,
            move=move,
            turn=self.turns,
            ends_turn=not self.flips_left and not self.lucky_dog,
            roll=self.rolls[self.rolls_made - 1],
            rank=rank,
            collected=collected,
            turned_back=turned_back,
            lucky_dog=self.lucky_dog,
            scores=tuple(self.rows),
            _wins=bool(self.winners),
        )

    def _roll(self) -> None:
        if self.rolls_made == len(self.rolls):
            self.rolls.append(self.die_stream.pick(self.settings.die, self.rolls_made))
        self.roll = self.rolls[self.rolls_made]
        self.rolls_made += 1
        self.flips_left = min(self.roll, len(self.grid.face_down))
        if not self.lucky_dog:
            self.turns += 1
        self.lucky_dog = False

    def _collect(self) -> Cards:
        """Take the needed card, and each next one that lies face up, the earliest of its number."""
        collected = []
        while (needed := self.rows[self.player] + 1) in self.face_up.values():
            spot = next(spot for spot, rank in self.face_up.items() if rank == needed)
            collected.append((spot, self.face_up.pop(spot)))
            self.rows[self.player] = needed
        self.collected_this_roll += len(collected)
        return tuple(collected)

    def _end_roll(self) -> Cards:
        """Turn back what was not collected. If that is nothing, it is a Lucky Dog."""
        turned_back = tuple(self.face_up.items())
        for spot in self.face_up:
            self.grid.turn_down(spot)
        self.face_up = {}
        self.roll = None
        self.collected_this_roll = 0
        self.lucky_dog = self.settings.lucky_dog and not turned_back
        if not self.lucky_dog:
            self.player = (self.player + 1) % len(self.names)
        return turned_back

    def view(self, seat: int | None, remembered: FrozenDict[int, Any]) -> CapersView:
        return _new_view(
            seat=seat,
            player=self.player,
            names=self.names,
            scores=tuple(self.rows),
            winners=self.winners,
            turns=self.turns,
            legal_moves=self.legal_moves() if seat == self.player else (),
            remembered=remembered,
            _options=self.options_in_force,
            ranks=self.settings.ranks,
            copies=self.settings.copies,
            die=self.settings.die,
            roll=self.roll,
            flips_left=self.flips_left,
            collected_this_roll=self.collected_this_roll,
            lucky_dog=self.lucky_dog,
            face_up=FrozenDict(self.face_up),
            face_down=self.grid.face_down,
            needed=self.rows[self.player if seat is None else seat] + 1,
            collected_jokers=self.collected_jokers,
        )

    def imagine(self, view: CapersView, seed: Seed) -> None:
        drawn = Stream(seed, "imagined deal").shuffled(view.unknown_cards)
        cards = dict(zip(view.unknown_spots, drawn, strict=True)) | view.remembered | view.face_up
        collected = iter(view._collected_cards)
        spots = self.grid.face_down
        self.deal = [cards[spot] if spot in cards else next(collected) for spot in spots]
        for spot in set(spots).difference(view.face_down):
            self.grid.turn_up(spot)
        self.face_up = dict(view.face_up)
        self.rolls = [] if view.roll is None else [view.roll]
        self.rolls_made = len(self.rolls)
        self.die_stream = Stream(seed, "imagined die")
        self.player, self.turns, self.winners = view.player, view.turns, view.winners
        self.rows, self.collected_jokers = list(view.scores), view.collected_jokers
        self.roll, self.flips_left, self.lucky_dog = view.roll, view.flips_left, view.lucky_dog
        self.collected_this_roll = view.collected_this_roll

    def peek(self) -> dict[int, Any]:
        return {spot: self.deal[spot] for spot in sorted([*self.grid.face_down, *self.face_up])}

    def options(self) -> dict[str, Any]:
        return in_force(self.settings, always=("ranks", "copies", "die"))

    def luck(self) -> dict[str, list[Any]]:
        return {"deal": list(self.deal), "rolls": list(self.rolls)}
