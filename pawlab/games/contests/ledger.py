"""The legs that have been played, and the entries that they have put out."""

from collections import deque
from typing import Any, NamedTuple

from pawlab.games.contests.contest import WITHDRAWN, Contest, Fault, Leg, Record
from pawlab.games.contests.referee import Referee


class Withdrawal(NamedTuple):
    """Why an entry forfeits every game, and the game that shows it."""

    fault: Fault
    leg: Leg
    game: int
    moves_made: int | None = None


class Ledger:
    """The legs that have been played. They are entered in order, wherever they were played."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.played: list[tuple[Leg, Record]] = []
        self.withdrawn: dict[int, Withdrawal] = {}
        self._wasted = [0.0] * len(contest.entrants)
        self.waiting = deque[Leg]()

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
                problem = f"{fault.problem.rstrip('.')}, in one game after another."
                why = fault._replace(kind=WITHDRAWN, problem=problem)
                self.withdrawn.setdefault(entry, Withdrawal(why, leg, game))
        for game, seat, moves_made, fault in sorted(record.caught):
            why = Withdrawal(Fault(*fault), leg, game, moves_made)
            self.withdrawn.setdefault(games[game][1][seat], why)


def records_of(referee: Referee, legs: list[Leg]) -> list[Any]:
    """None stands for a leg that was skipped, for an entry that looks sure to be withdrawn."""
    ledger, records = Ledger(referee.contest), list[Any]()
    for leg in legs:
        if ledger.is_wanted(leg):
            referee.play(leg, record := Record())
            ledger.enter(leg, record)
            records.append(vars(record))
        else:
            records.append(None)
    return records
