"""Tables and the explorer. Importing this module loads no widget library."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pawlab.games.core.randomness import Seed, checked_seed
from pawlab.games.engine.bots import BotLike, preparation_of
from pawlab.games.engine.catalog import rules_of
from pawlab.games.engine.game import Game, as_game, new_game, state_of
from pawlab.notebook.reveals import awaited, still_to_do
from pawlab.support.arguments import known_options, one_of, true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.files import PathLike
from pawlab.support.signatures import args_from
from pawlab.support.words import brief, listed
from pawlab.widgets.table.presenter import PACES, Preferences
from pawlab.widgets.table.seating import new_seating, seating_for
from pawlab.widgets.table.session import Session

if TYPE_CHECKING:
    from pawlab.widgets.explorer import Explorer
    from pawlab.widgets.table.widget import Table

People = int | str | Sequence[str] | None
Bots = Sequence[BotLike] | BotLike | int | None

MOST_EXPLORED_GAMES = 100_000
_TABLE_OPTIONS = ("people", "bots", "seed", "first", "game", "final", "after", *Preferences._fields)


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
    final: bool = False,
    after: Any = (),
    **options: Any,
) -> "Table":
    """A table for K-9 Capers, which shows when it is the last line of a cell.

    By default you play against a medium bot. The table's `.game` is the game being clicked,
    and its `.finished_games` lists those played to the end.

    Args:
        people: How many people play, or a list of their names. `people=0` watches the bots.
        bots: A list of opponents: "easy", "medium", "hard", your own function, or a `Bot`.
            A game for two also has "expert". `bots=[]` plays alone.
        seed: A whole number or a text. The same seed gives the same deal and rolls.
        first: Who starts: a name, or a seat counted from 0.
        game: A game to continue, or the name of a saved game's file.
        pace: How quickly bots move: "wait for me", "slow", "medium" or "fast".
        text_only: True shows the position as text, and takes typed moves.
        aids: False takes away Hint, Show odds and Show what has been seen.
        show_seen: True starts with Show what has been seen switched on.
        show_code: False leaves out the share code at the end.
        final: True takes Undo away once a game has ended, as an experiment needs.
        after: The names of questions whose answers the table could give away. Until their cards
            are done it has no hints or odds, and its review tells only what happened.
        options: The deck and die: `ranks=9`, `copies=4` and `die=(1, 2, 3)`. The house
            rules are an uneven deck such as `copies=[6, 5, 4]`, `jokers=2` and `lucky_dog=False`.
            To prepare a game, add `deal=[2, 1, 1, 2]` or `rolls=[3, 1]`.

    Example:
        >>> table = pawlab.play_capers(people=["Mia", "Tom"], bots=["hard"], seed=7)
        >>> table.game.names
        ('Mia', 'Tom', 'Hard bot')
    """
    preferences = Preferences(pace, text_only, aids, show_seen, show_code)
    return _table("capers", people, bots, seed, first, game, final, after, preferences, options)


@args_from(play_capers)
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
    final: bool = False,
    after: Any = (),
    **options: Any,
) -> "Table":
    """A table for DIG, which shows when it is the last line of a cell.

    By default you play against a medium bot. The table's `.game` is the game being clicked,
    and its `.finished_games` lists those played to the end.

    Args:
        bots: A list of opponents: "easy", "medium", "hard", your own function, or a `Bot`.
        options: `scents=True` puts two colors on the back of each bone. The house rules are
            `worth=(5, 4, 3, 2, 1)`, from the nearest bowl outward, and `actions=3`. To prepare
            a game, add `deal=["red bone", "red bowl"]`.

    Example:
        >>> table = pawlab.play_dig(people=["Mia", "Tom"], bots=["hard"], seed=7)
        >>> table.game.names
        ('Mia', 'Tom', 'Hard bot')
    """
    preferences = Preferences(pace, text_only, aids, show_seen, show_code)
    return _table("dig", people, bots, seed, first, game, final, after, preferences, options)


def _table(
    name: str,
    people: People,
    bots: Bots,
    seed: Seed | None,
    first: int | str | None,
    source: object,
    final: bool,
    after: object,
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
        state_of(game).require_dealt("put on a table")
        for_new_games = game.options
        if game.name != name:
            title = state_of(game).rules.title
            raise OptionError(f"That is a game of {title}: use play_{game.name}.")
        fixed = [*options, *(key for key, v in (("seed", seed), ("first", first)) if v is not None)]
        if fixed:
            raise OptionError(
                f"A game that has been dealt keeps its own {listed(fixed)}: "
                f"leave out {listed(map(brief, fixed))} or 'game'."
            )
        seating = seating_for(game, people, bots)
    for _, bot in seating.players:
        if bot and bots is not None:  # Refuses one that cannot play. A save's own must still open.
            preparation_of(bot, rules, state_of(game).position)

    from pawlab.widgets.table.widget import Table

    session = Session(game, seating, seed, for_new_games, source is not None)
    session.is_final = true_or_false("final", final)
    session.waits_for = partial(still_to_do, awaited(after))
    return Table(session, preferences)


def explore(mine: Any = None, games: int = 5000, seed: Seed | None = None) -> "Explorer":
    """Sliders for memory, die, players and house rules, over simulated games of K-9 Capers.

    Args:
        mine: Your own games, to mark on the chart: a table, a game, or a list of games or
            of turns. The first table or game gives the deck, die and house rules to begin with.
        games: How many games are played for each chart.
        seed: A whole number or a text. The same seed gives the same charts.

    Example:
        >>> explorer = pawlab.explore(mine=[14, 21], games=1000, seed=1)
        >>> explorer
        Explorer of Recent(4). With this memory, a game takes 19.3 turns on average.
    """
    from pawlab.widgets.explorer import Explorer, ExplorerPresenter

    games = whole_number("games", games, 1, MOST_EXPLORED_GAMES)
    return Explorer(ExplorerPresenter(mine, games, checked_seed(seed)))
