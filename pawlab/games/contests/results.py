"""What `tournament` returns: the standings, the forfeits, the charts, the data and the games."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pawlab.charts.chart import Chart
from pawlab.games.contests import reports
from pawlab.games.contests.games import PlayedGames
from pawlab.games.contests.ledger import Ledger
from pawlab.games.contests.standings import Comparison, Figures, Standing
from pawlab.games.engine.game import Game
from pawlab.support.arguments import one_of, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.files import PathLike
from pawlab.support.lazy import np
from pawlab.support.number_tables import escaped, html_table, text_table
from pawlab.support.signatures import without_annotations
from pawlab.support.spreadsheets import data_frame, write_csv
from pawlab.support.words import Named, counted, no_such_field


@dataclass(frozen=True, repr=False)
class Forfeit:
    """A game that an entry lost by breaking a rule."""

    name: str
    opponent: str | None
    number: int
    """Which of their games it was, for `game`."""
    kind: str
    """'error', 'illegal move', 'too large a memory', 'too long', 'ended its process', 'kept
    notes' or 'withdrawn'."""
    problem: str
    line: str
    _games: PlayedGames = field(compare=False)
    _row: int
    _moves_made: int | None = None

    @cached_property
    def game(self) -> Game:
        """The game up to the forfeit."""
        game = self._games.game(self._row)
        return game if self._moves_made is None else game.after(self._moves_made)

    @property
    def position(self) -> str:
        """The board at the forfeit, as text."""
        return repr(self.game)

    def _story(self) -> list[str]:
        against = f" against {self.opponent}" if self.opponent else ""
        where = f"In game {self.number}{against}, at move {len(self.game.history) + 1}"
        return [f"{where}, it {self.problem}", *filter(None, [self.line])]

    def __repr__(self) -> str:
        first, *rest = self._story()
        return "\n".join([f"{self.name} forfeited. {first}", *rest, self.position])


@without_annotations
class Tournament(Named):
    """The games that `tournament` played, and what they show.

    Example:
        >>> result = pawlab.tournament("capers", {"Mia": "hard", "Tom": "easy"}, games=20, seed=1)
        >>> result.standings[0].name
        'Mia'
    """

    _noun, _way_to_game = "a tournament's results", "results.game(a, b, 0)"

    def __init__(
        self, ledger: Ledger, seed: Any, left_out: dict[str, str], remarks: list[str]
    ) -> None:
        self._games = games = PlayedGames(ledger)
        self._figures, self._remarks = Figures(games), remarks
        self.names = tuple(self._figures.names)
        self.seed = seed
        self.standings: list[Standing] = self._figures.standings
        """Best first."""
        self.left_out = left_out
        """Why each file that did not load is not in the standings."""
        self.withdrawn = {
            self.names[entry]: f"{why.reason} It {why.fault.problem}"
            for entry, why in games.withdrawn.items()
        }
        """Why each of these entries forfeited all its games."""
        self.games = int(games.is_decided.sum())
        """How many were played or forfeited, in all."""
        self.interrupted = self.games < len(games.is_decided)

    @cached_property
    def forfeits(self) -> list[Forfeit]:
        """Every forfeit, by pairing and game."""
        return [self._forfeit(*at) for at in np.argwhere(self._games.forfeited).tolist()]

    def _forfeit(self, row: int, seat: int) -> Forfeit:
        games = self._games
        names: list[Any] = [self.names[entry] for entry in games.seated[row]]
        name, fault = names.pop(seat), games.fault(row, seat)
        assert fault
        why = games.withdrawn.get(int(games.seated[row, seat]))
        moves_made = why.moves_made if why and games.row(why.leg, why.game) == row else None
        about = name, next(iter(names), None), row % games.each, *fault[:3]
        return Forfeit(*about, games, row, moves_made)

    def _entry(self, name: Any) -> int:
        name = name.name if isinstance(name, Standing) else name
        return self.names.index(one_of("entry", name, self.names))

    def game(self, a: Any, b: Any = None, number: int = 0) -> Game:
        """One of the games, for `pawlab.replay`. A forfeited one stops at the forfeit.

        Args:
            a: An entry's name.
            b: Its opponent's name. In a time trial, give the number here.
            number: Which of their games, from 0. Games 0 and 1 have one deal, with the seats
                swapped, and so on.

        Example:
            >>> result = pawlab.tournament("dig", {"Mia": "fetch", "Tom": "easy"}, games=2, seed=1)
            >>> result.game("Mia", "Tom", 1).names
            ('Tom', 'Mia')
        """
        games = self._games
        if self._figures.is_trial:
            entries, number = {self._entry(a)}, number if b is None else b
        elif not isinstance(b, str | Standing) or len(entries := {*map(self._entry, (a, b))}) < 2:
            example = ", ".join(map(repr, self.names[:2]))
            raise OptionError(f"A game needs two entries' names, such as .game({example}, 0).")
        number = whole_number("The game's number", number, -games.each, games.each - 1)
        row = games.pairings[tuple(sorted(entries))] * games.each + number % games.each
        if not games.is_decided[row]:
            raise OptionError("That game was not played before the interrupt: choose an early one.")
        return games.game(row)

    def compare(self, a: Any = None, b: Any = None) -> Comparison:
        """Whether one entry is really better than another, from their difference on each deal.

        Args:
            a: An entry's name. By default it is the winner.
            b: Another's. By default it is the best of the rest.

        Example:
            >>> result = pawlab.tournament("capers", {"Mia": "hard", "Tom": "easy"}, seed=1)
            >>> result.compare("Mia", "Tom").is_clear
            True
        """
        order = self._with_figures().order
        entry = order[0] if a is None else self._entry(a)
        other = next((it for it in order if it != entry), entry) if b is None else self._entry(b)
        if entry == other:
            raise OptionError("compare needs two different entries.")
        return self._figures.compare(entry, other)

    def plot(self, kind: str | None = None, *, title: str | None = None) -> Chart:
        """A chart of the tournament.

        Args:
            kind: "pairs" shows who beats whom, and "standings" each entry's figure with its
                interval. By default it is pairs, or standings for a time trial.
            title: Your own title.

        Example:
            >>> result = pawlab.tournament("capers", {"Mia": "hard", "Tom": "easy"}, seed=1)
            >>> result.plot().title
            'Who beats whom at K-9 Capers'
        """
        figures = self._with_figures()
        usual = "standings" if figures.is_trial else "pairs"
        kind = usual if kind is None else one_of("plot", kind, reports.CHARTS)
        chart = reports.CHARTS[kind](figures, title)
        chart.caveats += [*reports.forfeits(figures), *self._interruption()]
        return chart

    def _with_figures(self) -> Figures:
        if not self._figures.deals:
            raise OptionError("It was interrupted before all had met: run the tournament again.")
        return self._figures

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each game and player.

        Example:
            >>> result = pawlab.tournament("capers", {"Mia": "hard", "Tom": "easy"}, games=20)
            >>> len(result.to_frame())
            40
        """
        return data_frame(*self._games.rows())

    def to_csv(self, path: PathLike) -> Path:
        """Write the rows of `to_frame` to a CSV file, and return its path. It needs no pandas.

        Args:
            path: A name for the file, such as "games.csv". A file of that name is replaced.

        Example:
            >>> result = pawlab.tournament("capers", {"Mia": "hard", "Tom": "easy"}, games=20)
            >>> result.to_csv("games.csv").name
            'games.csv'
        """
        return write_csv(path, *self._games.rows())

    def _heading(self) -> str:
        contest, is_trial = self._games.contest, self._figures.is_trial
        parts = [
            counted(len(self.names), "entry", "entries"),
            f"{counted(self._games.each, 'game')} {'each' if is_trial else 'a pairing'}",
            *([] if contest.slots is None else [counted(contest.slots, "slot")]),
            f"seed {self.seed!r}",
        ]
        kind = "time trial" if is_trial else "tournament"
        return f"{contest.rules.title} {kind}: {', '.join(parts)}"

    def _interruption(self) -> list[str]:
        if not self.interrupted:
            return []
        stop = f"Interrupted after {self.games:,} of {counted(len(self._games.turns), 'game')}."
        if not (deals := self._figures.deals):
            return [f"{stop} No deal was played by all, so there are no standings."]
        return [f"{stop} The figures use the {counted(deals, 'deal')} that all had played."]

    def _notes(self) -> list[str]:
        return [
            *reports.verdicts(self._figures),
            *self._interruption(),
            *self._remarks,
            *(f"Left out: {name} {why}" for name, why in self.left_out.items()),
        ]

    def _troubles(self) -> list[tuple[str, Forfeit]]:
        """For each entry that forfeited, a sentence and the game that shows why."""
        games, troubles = self._games, []
        for entry, standing in zip(self._figures.order, self.standings, strict=True):
            if why := games.withdrawn.get(entry):
                row = games.row(why.leg, why.game)
                seat = games.seated[row].tolist().index(entry)
                sentence = f"{standing.name} forfeits every game, since it {why.reason}"
            elif standing.forfeits:
                row, seat = np.argwhere(games.forfeited & (games.seated == entry))[0].tolist()
                sentence = f"{standing.name} forfeited {counted(standing.forfeits, 'game')}."
            else:
                continue
            troubles.append((sentence, self._forfeit(row, seat)))
        return troubles

    def __repr__(self) -> str:
        table = [text_table(*reports.table(self._figures))] if self._figures.deals else []
        lines = [self._heading(), *table, *self._notes()]
        troubles = self._troubles()
        for sentence, forfeit in troubles:
            first, *rest = forfeit._story()
            lines += [f"{sentence} {first}", *(f"    {line}" for line in rest)]
        return "\n".join(lines + ["Each of .forfeits shows its position."] * bool(troubles))

    def _repr_html_(self) -> str:
        if self._figures.deals:
            parts = [html_table(*reports.table(self._figures), self._heading())]
        else:
            parts = [f"<p><b>{escaped(self._heading())}</b></p>"]
        parts += (f"<p>{escaped(note)}</p>" for note in self._notes())
        for sentence, forfeit in self._troubles():
            first, *rest = forfeit._story()
            shown = escaped("\n".join([*rest, forfeit.position]))
            parts.append(
                '<details><summary style="cursor:pointer;display:list-item;padding:4px 0">'
                f"<b>{escaped(sentence)}</b> {escaped(first)}</summary><pre>{shown}</pre></details>"
            )
        return f"<div>{''.join(parts)}</div>"

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise no_such_field(self, name, "A tournament has", "it has")
