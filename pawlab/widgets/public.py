"""The functions that make widgets. Importing this module loads no widget library."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pawlab.core.randomness import Seed, checked_seed
from pawlab.engine.bots import BotLike
from pawlab.engine.catalog import rules_of
from pawlab.engine.game import Game, new_game, state_of
from pawlab.engine.game_arguments import as_game
from pawlab.engine.players import seat_number
from pawlab.engine.review import Review, review_game
from pawlab.support.arguments import known_options, one_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.files import PathLike
from pawlab.support.words import brief, listed
from pawlab.widgets.replay.presenter import ReplayPresenter
from pawlab.widgets.replay.review_presenter import ReviewPresenter
from pawlab.widgets.table.presenter import PACES, Preferences
from pawlab.widgets.table.seating import new_seating, seating_for

if TYPE_CHECKING:
    from pawlab.widgets.board.widget import Board
    from pawlab.widgets.explorer.widget import Explorer
    from pawlab.widgets.table.widget import Table

People = int | str | Sequence[str] | None
Bots = Sequence[BotLike] | BotLike | int | None

MOST_EXPLORED_GAMES = 100_000
_TABLE_OPTIONS = ("people", "bots", "seed", "first", "game", *Preferences._fields)


def play_capers(
    people: People = None,
    bots: Bots = None,
    seed: Seed | None = None,
    *,
    first: int | str | None = None,
    game: Game | PathLike | None = None,
    pace: str = "medium",
    text_only: bool = False,
    aids: bool = True,
    show_seen: bool = False,
    show_code: bool = True,
    **options: Any,
) -> "Table":
    """A table for K-9 Capers: by default one person against a medium bot.

    `people` is a count or names, and they sit before the `bots`. `bots=[]` plays alone, and
    `people=0` watches. `game` continues a game or a save. The options are `ranks`, `copies`,
    `die`, `deal` and `rolls`. The table's `.game` is the game being clicked.
    """
    preferences = Preferences(pace, text_only, aids, show_seen, show_code)
    return _table("capers", people, bots, seed, first, game, preferences, options)


def play_dig(
    people: People = None,
    bots: Bots = None,
    seed: Seed | None = None,
    *,
    first: int | str | None = None,
    game: Game | PathLike | None = None,
    pace: str = "medium",
    text_only: bool = False,
    aids: bool = True,
    show_seen: bool = False,
    show_code: bool = True,
    **options: Any,
) -> "Table":
    """A table for DIG: by default one person against a medium bot.

    `people` is a count or names, and they sit before the `bots`. `people=0` watches. `game`
    continues a game or a save. The options are `scents` and `deal`. The table's `.game` is the
    game being clicked.
    """
    preferences = Preferences(pace, text_only, aids, show_seen, show_code)
    return _table("dig", people, bots, seed, first, game, preferences, options)


def _table(
    name: str,
    people: People,
    bots: Bots,
    seed: Seed | None,
    first: int | str | None,
    source: object,
    preferences: Preferences,
    options: dict[str, Any],
) -> "Table":
    rules = rules_of(name)
    known_options(rules.title, options, (*rules.options, *_TABLE_OPTIONS))
    preferences = preferences._replace(pace=one_of("pace", preferences.pace, PACES))
    for switch in Preferences._fields[1:]:
        true_or_false(switch, getattr(preferences, switch))
    if source is None:
        seating = new_seating(rules, people, bots)
        game = new_game(name, seating.names, seed, first=0 if first is None else first, **options)
        for_new_games = state_of(game).position.options_as_asked(options)
    else:
        game = as_game(source)
        for_new_games = game.options
        if game.name != name:
            raise OptionError(
                f"That is a game of {state_of(game).rules.title}: use play_{game.name}."
            )
        fixed = [*options, *(key for key, v in (("seed", seed), ("first", first)) if v is not None)]
        if fixed:
            raise OptionError(
                f"A game that has been dealt keeps its own {listed(fixed)}: "
                f"leave out {listed(map(brief, fixed))} or 'game'."
            )
        seating = seating_for(game, people, bots)

    from pawlab.widgets.table.widget import Table

    return Table(game, seating, seed, for_new_games, preferences, source is not None)


def explore(mine: Any = None, games: int = 5000, seed: Seed | None = None) -> "Explorer":
    """Sliders for memory, die and players, over a chart of simulated games of K-9 Capers.

    `mine` marks your own games on it: a table, a game, or a list of games or of turns.
    """
    from pawlab.widgets.explorer.presenter import ExplorerPresenter
    from pawlab.widgets.explorer.widget import Explorer

    games = whole_number("games", games, 1, MOST_EXPLORED_GAMES)
    return Explorer(ExplorerPresenter(mine, games, checked_seed(seed)))


def replay(game: Game | PathLike, seat: int | str | None = None) -> "Board":
    """A widget that steps through a game or a save, as `seat` saw it.

    By default it shows only what everyone at the table saw.
    """
    played = as_game(game)
    shared = None if state_of(played).rules.text.has_hands else 0
    viewer = shared if seat is None else seat_number("seat", seat, played.names)
    return _board(ReplayPresenter(played, viewer))


class _ShownReview(Review):
    def _ipython_display_(self) -> None:
        _board(ReviewPresenter(self))._ipython_display_()


def review(game: Game | PathLike, seat: int | str = 0) -> Review:
    """What a player missed and what it cost. In a notebook it shows as a replay with a timeline.

    `game` is a game, a table or a save.
    """
    return _ShownReview(**vars(review_game(as_game(game), seat)))


def _board(presenter: ReplayPresenter) -> "Board":
    from pawlab.widgets.board.widget import Board

    board = Board(presenter.game)
    board._present(presenter)
    return board
