"""The legs that have been played, and the entries that they have put out."""

from collections import deque
from dataclasses import replace
from typing import Any, NamedTuple

from pawlab.games.contests.batches import play_first
from pawlab.games.contests.contest import Contest, Fault, Leg, Record
from pawlab.games.contests.referee import Referee


class Withdrawal(NamedTuple):
    """Why an entry forfeits every game, and the game that shows it."""

    fault: Fault
    leg: Leg
    game: int
    moves_made: int | None = None
    """For one that kept notes: where it was caught."""

    @property
    def reason(self) -> str:
        return "kept hanging or crashing." if self.moves_made is None else "kept notes."


class Ledger:
    """The legs that have been played. They are entered in order, wherever they were played."""

    def __init__(self, contest: Contest) -> None:
        self._open(contest)

    def _open(self, contest: Contest) -> None:
        self.contest = contest
        self.played: list[tuple[Leg, Record]] = []
        self.withdrawn: dict[int, Withdrawal] = {}
        self._wasted = [0.0] * len(contest.entrants)
        self.waiting = deque[Leg]()

    def wipe_note_keepers(self) -> bool:
        """Strike out their games, to be played again with no notes. False if there are none.

        Honest code keeps things too, such as a list that it shuffles. So only an entry whose
        notes outlast this stays withdrawn.
        """
        entrants, played = list(self.contest.entrants), self.played
        caught = {entry for entry, why in self.withdrawn.items() if why.moves_made is not None}
        if not (caught := {entry for entry in caught if not entrants[entry].is_wiped}):
            return False
        for entry in caught:
            entrants[entry] = entrants[entry]._replace(is_wiped=True)
        self._open(replace(self.contest, entrants=tuple(entrants)))
        for leg, record in played:
            if caught.isdisjoint(leg.entries):
                self.enter(leg, record)
        return True

    def size(self, leg: Leg) -> int:
        return len(leg.deals) * self.contest.seats

    def is_wanted(self, leg: Leg) -> bool:
        return self.withdrawn.keys().isdisjoint(leg.entries)

    def enter(self, leg: Leg, record: Record) -> None:
        if not self.is_wanted(leg):
            return
        self.played.append((leg, record))
        games = leg.games() if record.faults or record.caught else []
        for game, seat, fault in record.faults:
            entry, fault = games[game][1][seat], Fault(*fault)
            self._wasted[entry] += fault.cost
            if self._wasted[entry] >= self.contest.patience:
                self.withdrawn.setdefault(entry, Withdrawal(fault, leg, game))
        for game, seat, moves_made, fault in sorted(record.caught):
            why = Withdrawal(Fault(*fault), leg, game, moves_made)
            self.withdrawn.setdefault(games[game][1][seat], why)


def records_of(referee: Referee, legs: list[Leg]) -> list[Any]:
    """None stands for a leg that was skipped, for an entry that looks sure to be withdrawn."""
    ledger, records = Ledger(referee.contest), list[Any]()
    while rest := legs[len(records) :]:
        if (leg := rest[0]).is_batched:
            records += map(vars, play_first(referee.contest, rest, leg))
        elif ledger.is_wanted(leg):
            referee.play(leg, record := Record())
            ledger.enter(leg, record)
            records.append(vars(record))
        else:
            records.append(None)
    return records
