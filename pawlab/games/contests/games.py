"""Every game of a tournament, as arrays with a row for each, and any one of them as a Game."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from pawlab.games.contests.contest import WITHDRAWN, Fault, Leg, Record
from pawlab.games.contests.judging import play
from pawlab.games.contests.ledger import Ledger
from pawlab.games.core.randomness import game_seed
from pawlab.games.engine.bots import Bot, bot_player
from pawlab.games.engine.game import Game
from pawlab.games.engine.players import OWN_BOT, Player, read_names
from pawlab.support.lazy import np
from pawlab.support.spreadsheets import Rows

if TYPE_CHECKING:
    from numpy.typing import NDArray

_COLUMNS = {
    **dict.fromkeys(["entry", "opponent"], "str"),
    **dict.fromkeys(["game", "deal"], "int64"),
    "seed": "str",
    "seat": "int64",
    "finished": "bool",
    "win": "float64",
    **dict.fromkeys(["score", "turns"], "int64"),
    "forfeit": "bool",
    **dict.fromkeys(["reason", "problem", "line"], "str"),
}


class PlayedGames:
    """The rows go by pairing, then by deal, then by who starts."""

    def __init__(self, ledger: Ledger) -> None:
        self.contest = contest = ledger.contest
        self.withdrawn = ledger.withdrawn
        seats = contest.seats
        self.pairings = {pairing: n for n, pairing in enumerate(sorted(contest.pairings()))}
        self.each = len(contest.deals) * seats
        """How many games a pairing has."""
        size = len(self.pairings) * self.each
        orders = np.array([[it, it[::-1]][:seats] for it in self.pairings])
        self.seated = np.tile(orders, (1, len(contest.deals), 1)).reshape(size, seats)
        self.turns = np.zeros(size, np.int32)
        self.scores = np.zeros((size, seats), np.int32)
        self.won = np.zeros((size, seats), bool)
        self.is_played = np.zeros(size, bool)
        self.faults: dict[tuple[int, int], Fault] = {}
        """By row and seat."""
        self._moves: dict[int, tuple[str, list[str]]] = {}
        for leg, record in ledger.played:
            self._add(leg, record)
        self.forfeited = np.isin(self.seated, list(self.withdrawn))
        for row, seat in self.faults:
            self.forfeited[row, seat] = True
        self.is_decided: Any = self.is_played | self.forfeited.any(axis=1)
        self.is_finished: Any = self.won.any(axis=1) & ~self.forfeited.any(axis=1)

    def row(self, leg: Leg, game: Any) -> Any:
        before = (leg.deals.start - self.contest.deals.start) * self.contest.seats
        return self.pairings[leg.entries] * self.each + before + game

    def _add(self, leg: Leg, record: Record) -> None:
        if not (count := len(record.games)):
            return
        rows = self.row(leg, np.array(record.games))
        self.is_played[rows], self.turns[rows] = True, record.turns[:count]
        for column, items in ((self.scores, record.scores), (self.won, record.won)):
            column[rows] = np.reshape(items[: count * self.contest.seats], (count, -1))
        for row, moves in zip(rows.tolist(), record.moves, strict=False):
            self._moves[row] = moves, record.words
        for game, seat, fault in record.faults:
            self.faults[self.row(leg, game), seat] = Fault(*fault)

    @cached_property
    def wins(self) -> "NDArray[np.float64]":
        """A forfeit loses. A game that both won, or that was given up, is split."""
        claims = np.where(self.is_finished[:, None], self.won, ~self.forfeited)
        return claims / np.maximum(claims.sum(axis=1, keepdims=True), 1)  # type: ignore[no-any-return]

    @cached_property
    def counted_turns(self) -> "NDArray[np.int32]":
        """In a time trial, a game that was not finished counts as the longest that one can be."""
        return np.where(self.is_finished, self.turns, self.contest.max_turns)

    def fault(self, row: int, seat: int) -> Fault | None:
        if not self.forfeited[row, seat]:
            return None
        if (row, seat) in self.faults:
            return self.faults[row, seat]
        why = self.withdrawn[int(self.seated[row, seat])]
        if row == self.row(why.leg, why.game):
            return why.fault
        return Fault(WITHDRAWN, f"had been withdrawn, since it {why.reason}", why.fault.line)

    def deal(self, row: int) -> int:
        return self.contest.deals[row % self.each // self.contest.seats]

    def game(self, row: int) -> Game:
        """From its stored moves, or else from built-in bots: no entry's code is run."""
        contest, deal = self.contest, self.deal(row)
        seated = [contest.entrants[entry] for entry in self.seated[row]]
        if row in self._moves:
            letters, words = self._moves[row]
            moves = [words[ord(letter)] for letter in letters]
        elif self.is_played[row]:
            try:
                next(play(contest, deal, seated, None))
            except StopIteration as stop:
                moves = [made[1] for made in stop.value.state.records]
        else:
            moves = []
        state = contest.opening(deal, read_names(entrant.name for entrant in seated))
        state.players = tuple(
            Player(OWN_BOT)
            if it.code or not it.strategy or not it.memory
            else bot_player(Bot(it.strategy, it.memory), contest.rules)
            for it in seated
        )
        for move in moves:
            state.apply(state.legal(move))
        return Game(state)

    def rows(self) -> Rows:
        contest, alone = self.contest, self.contest.seats == 1
        names = [entrant.name for entrant in contest.entrants]
        turns = (self.counted_turns if alone else self.turns).tolist()
        seated, scores, wins = self.seated.tolist(), self.scores.tolist(), self.wins.tolist()
        finished, forfeited = self.is_finished.tolist(), self.forfeited.tolist()
        rows: list[tuple[Any, ...]] = []
        for row in np.flatnonzero(self.is_decided).tolist():
            deal = self.deal(row)
            game = row % self.each, deal, game_seed(contest.seed, deal)
            for seat, entry in enumerate(seated[row]):
                fault = self.fault(row, seat) if forfeited[row][seat] else None
                who = names[entry], "" if alone else names[seated[row][1 - seat]]
                how = finished[row], wins[row][seat] * (finished[row] or not alone)
                why = fault[:3] if fault else ("", "", "")
                rows.append(
                    (*who, *game, seat, *how, scores[row][seat], turns[row], bool(fault), *why)
                )
        return Rows(_COLUMNS, rows)
