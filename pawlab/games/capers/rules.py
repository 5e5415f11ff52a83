"""The rules of K-9 Capers."""

from collections.abc import Mapping
from typing import Any

from pawlab.games.capers.options import JOKER, Options, checked_options
from pawlab.games.capers.speed import Grid, flips_of
from pawlab.games.capers.steps import Cards
from pawlab.games.capers.view import CapersView
from pawlab.games.core.contract import Position, Record
from pawlab.games.core.moves import Move
from pawlab.games.core.options import in_force
from pawlab.games.core.randomness import Seed, Stream, dealt
from pawlab.games.core.speed import draft_of, once_if_frozen
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted, spans

ROLL = Move("roll")
_ALWAYS_LISTED = ("ranks", "copies", "die")
_NO_CARDS: FrozenDict[int, int] = FrozenDict()
_blank_view = draft_of(CapersView)


@once_if_frozen
def _set_up(
    options: Mapping[str, Any], players: int
) -> tuple[Options, tuple[int, ...], FrozenDict[str, Any]]:
    settings = checked_options(options, players)
    return settings, tuple(settings.deck()), FrozenDict(in_force(settings, _ALWAYS_LISTED))


class CapersPosition(Position):
    def __init__(
        self, names: tuple[str, ...], first: int, seed: Seed | None, options: Mapping[str, Any]
    ) -> None:
        self.settings, deck, self.options_in_force = _set_up(options, len(names))
        self.deal = self.settings.deal or dealt(deck, seed)
        self.grid = Grid(len(deck))
        self.face_up: dict[int, int] = {}
        self.rolls = list(self.settings.rolls)
        self.rolls_made = 0
        self.die_stream = Stream(0 if seed is None else seed, "die")
        self.names = names
        self.player = first
        self.turns = 0
        self.winners = ()
        self.scores = (0,) * len(names)
        """How many cards each seat has collected."""
        self.collected_jokers: tuple[tuple[int, int], ...] = ()
        self.roll: int | None = None
        self.flips_left = 0
        self.collected_this_roll = 0
        self.lucky_dog = False

    @property
    def top_score(self) -> int:
        return self.settings.ranks

    def legal_moves(self) -> tuple[Move, ...]:
        if self.flips_left:
            return flips_of(self.grid.face_down)
        return () if self.winners else (ROLL,)

    def only_move(self) -> Move | None:
        if not self.flips_left:
            return ROLL
        return self.legal_moves()[0] if len(self.grid.face_down) == 1 else None

    def legal_texts(self) -> set[str]:
        return self.grid.flips if self.flips_left else super().legal_texts()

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

    def make(self, move: Move) -> Record:
        seat, rank = self.player, None
        collected: Cards = ()
        turned_back: Cards = ()
        if not self.flips_left:
            self._roll()
        else:
            spot, needed = move.target, self.scores[seat] + 1
            self.grid.turn_up(spot)
            self.face_up[spot] = rank = self.deal[spot]
            self.flips_left -= 1
            if rank == JOKER:
                self.collected_jokers += ((seat, needed),)
                collected = self._collect(spot, needed)
            elif rank == needed:
                collected = self._collect(spot, needed)
            if collected and self.scores[seat] == self.settings.ranks:
                self.winners = (seat,)
                self.flips_left = 0
            elif not self.flips_left:
                turned_back = self._end_roll()
        ends_turn = not self.flips_left and not self.lucky_dog
        return (
            seat,
            move,
            self.turns,
            ends_turn,
            self.rolls[self.rolls_made - 1],
            rank,
            collected,
            turned_back,
            self.lucky_dog,
            self.scores,
            self.winners != (),
        )

    def _roll(self) -> None:
        if self.rolls_made == len(self.rolls):
            self.rolls.append(self.die_stream.pick(self.settings.die, self.rolls_made))
        self.roll = roll = self.rolls[self.rolls_made]
        self.rolls_made += 1
        cards_left = len(self.grid.face_down)
        self.flips_left = roll if roll < cards_left else cards_left
        if not self.lucky_dog:
            self.turns += 1
        self.lucky_dog = False

    def _collect(self, spot: int, number: int) -> Cards:
        """Take a card as a number, and each next one that lies face up, the earliest first."""
        face_up, scores = self.face_up, [*self.scores]
        del face_up[spot]
        collected: Cards = ((spot, number),)
        while face_up and number + 1 in face_up.values():
            number += 1
            spot = [*face_up][[*face_up.values()].index(number)]
            collected += ((spot, face_up.pop(spot)),)
        scores[self.player] = number
        self.scores = tuple(scores)
        self.collected_this_roll += len(collected)
        return collected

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

    def view(self, seat: int | None, remembered: FrozenDict[int, Any]) -> Any:
        view, settings = _blank_view(), self.settings
        view.seat = seat
        view.player = self.player
        view.names = self.names
        view.scores = self.scores
        view.winners = self.winners
        view.turns = self.turns
        view.remembered = remembered
        view._options = self.options_in_force
        view.ranks = settings.ranks
        view.copies = settings.copies
        view.die = settings.die
        view.roll = self.roll
        view.flips_left = self.flips_left
        view.collected_this_roll = self.collected_this_roll
        view.lucky_dog = self.lucky_dog
        view.face_up = FrozenDict(self.face_up) if self.face_up else _NO_CARDS
        view._spots = self.grid.face_down.copy()
        view.needed = self.scores[self.player if seat is None else seat] + 1
        view.collected_jokers = self.collected_jokers
        if seat != self.player:
            view.legal_moves = ()
        elif not self.flips_left:  # The view lists the flips itself, if they are asked for.
            view.legal_moves = self.legal_moves()
        view.__class__ = CapersView
        return view

    def imagine(self, view: CapersView, seed: Seed) -> None:
        drawn = Stream(seed, "imagined deal").shuffled(view.unknown_cards)
        cards = dict(zip(view.unknown_spots, drawn, strict=True)) | view.remembered | view.face_up
        collected = iter(view._collected_cards)
        spots = range(len(self.deal))
        self.deal = [cards[spot] if spot in cards else next(collected) for spot in spots]
        for spot in set(spots).difference(view.face_down):
            self.grid.turn_up(spot)
        self.face_up = dict(view.face_up)
        self.rolls = [] if view.roll is None else [view.roll]
        self.rolls_made = len(self.rolls)
        self.die_stream = Stream(seed, "imagined die")
        self.player, self.turns, self.winners = view.player, view.turns, view.winners
        self.scores, self.collected_jokers = view.scores, view.collected_jokers
        self.roll, self.flips_left, self.lucky_dog = view.roll, view.flips_left, view.lucky_dog
        self.collected_this_roll = view.collected_this_roll

    def peek(self) -> dict[int, Any]:
        return {spot: self.deal[spot] for spot in sorted([*self.grid.face_down, *self.face_up])}

    def luck(self) -> dict[str, list[Any]]:
        return {"deal": list(self.deal), "rolls": list(self.rolls)}
