"""Every bot against every other, or each alone against the clock."""

import os
import sys
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import ExitStack
from numbers import Real
from typing import Any

from pawlab.games.contests.contest import Contest, Entrant
from pawlab.games.contests.entrants import Field, from_dictionary, from_folder, held_to
from pawlab.games.contests.ledger import Ledger
from pawlab.games.contests.referee import MOST_PROCESSES, Referee
from pawlab.games.contests.results import Tournament
from pawlab.games.contests.running import play_all
from pawlab.games.core.contract import Position, Rules
from pawlab.games.core.memories import MAX_MEMORY, Perfect
from pawlab.games.core.randomness import Seed, checked_seed, run_and_game
from pawlab.games.core.speed import frozen_options
from pawlab.games.engine.bots import Bot, BotLike, preparation_of
from pawlab.games.engine.game import setup_of
from pawlab.games.engine.players import seat_names
from pawlab.games.simulation.executors import checked_executor
from pawlab.games.simulation.simulate import MAX_GAMES, checked_turn_cap
from pawlab.support.arguments import known_options, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.files import PathLike
from pawlab.support.words import brief, counted, listed

MAX_SECONDS = 3_600

_ARGUMENTS = ("games", "seed", "slots", "seconds", "executor", "players", "max_turns")
_MOST_NAMED = 5


def tournament(
    name: Any,
    bots: Mapping[str, BotLike] | PathLike,
    games: int = 200,
    seed: Seed | None = None,
    *,
    slots: int | None = None,
    seconds: float = 1,
    executor: Executor | None = None,
    players: int | None = None,
    max_turns: int | None = None,
    **options: Any,
) -> Tournament:
    """Let every bot play every other on the same deals, and return the standings.

    An entry forfeits a game for an error, an illegal move, too large a memory or too long a move.
    Interrupting keeps the finished games.

    Args:
        name: "capers" or "dig". A table or a game stands for its rules and its cards, which are
            shuffled afresh for each deal.
        bots: A dictionary of names and bots: built-in ones' names, your own functions, or `Bot`s.
            Or a folder of `.py` files that each define `bot`, and perhaps `memory`. THIS RUNS THE
            FILES' CODE, which can do whatever you can on this computer, so read them first.
        games: How many each pairing plays. Each deal is played twice, with the seats swapped.
        seed: A whole number or a text. The same seed gives the same results.
        slots: The most cards that any entry may remember. One with no memory of its own keeps
            the newest, a built-in memory is cut to this size, and an entry's own must keep to
            it. One that keeps notes elsewhere starts afresh for every move, or else forfeits.
        seconds: The time for each move.
        executor: A `concurrent.futures` executor or a Dask client. Without one, a long
            tournament uses every core. The results stay the same.
        players: 1 makes it a time trial of K-9 Capers: each entry plays the deals alone, and the
            fewest turns win. A forfeit then counts as `max_turns`.
        max_turns: When to give a game up: after 1,000 turns, unless the deck is large.
        options: The game's options, as for `new_game`, such as `die=(1, 2)`.

    Example:
        >>> pawlab.tournament("capers", {"Mia": "hard", "Tom": "easy", "Ana": "greedy"}, seed=1)
        K-9 Capers tournament: 3 entries, 200 games a pairing, seed 1
        Entry    Wins    95% interval  Could be place  Forfeits
        1. Ana  76.0%  73.2% to 78.8%          1 to 2         0
        2. Mia  71.2%  68.3% to 74.2%          1 to 2         0
        3. Tom   2.8%    0.5% to 5.0%               3         0
        Ana cannot be told apart from Mia. Places that cannot be told apart: 1 and 2.
    """
    rules, own_options, at_the_table = setup_of(name)
    known_options(rules.title, options, (*rules.options, *_ARGUMENTS))
    options = own_options | options
    seats = min(at_the_table, 2) if players is None else _seats(rules, players)
    games = whole_number("games", games, 1, MAX_GAMES)
    seed = checked_seed(seed)
    run_seed, start = run_and_game(seed)
    deals = range(start or 0, (start or 0) + -(-games // seats))
    opening = rules.start(seat_names(rules, seats), 0, seed, options)
    max_turns = checked_turn_cap(max_turns, rules, opening)
    slots = None if slots is None else whole_number("slots", slots, 0, MAX_MEMORY)
    seconds = _seconds(seconds)
    executor = None if executor is None else checked_executor(executor)
    with ExitStack() as closing:
        field = _ready(_field(bots, rules, seconds, closing), rules, opening)
        entrants = tuple(it if slots is None else held_to(slots, it) for it in field.entrants)
        options = frozen_options(opening.options_as_asked(options))
        limits = max_turns, slots, seconds
        contest = Contest(rules.name, entrants, seats, deals, run_seed, options, *limits)
        if (total := len(contest.pairings()) * len(deals) * seats) > MAX_GAMES:
            raise OptionError(
                f"That is {total:,} games, and the most is {MAX_GAMES:,}: ask for fewer."
            )
        ledger, referee = Ledger(contest), closing.enter_context(Referee(contest))
        for entry, entrant in enumerate(entrants[:MOST_PROCESSES]):
            if entrant.name in field.processes:
                referee.respondents[entry] = field.processes[entrant.name]
        try:
            play_all(ledger, referee, executor)
        except KeyboardInterrupt:
            # Results that are only stored would otherwise never tell.
            print("Stopped early. The games that were finished are kept.", file=sys.stderr)
    return Tournament(ledger, seed, field.left_out, _remarks(field, ledger.contest, games))


def _seats(rules: Rules, players: Any) -> int:
    if isinstance(players, bool) or players not in (1, 2):
        raise OptionError(f"players must be 2, or 1 for a time trial, not {brief(players)}.")
    if players not in rules.seats:
        raise OptionError(f"{rules.title} cannot be played alone, so it has no time trial.")
    return int(players)


def _seconds(value: Any) -> float:
    if (
        isinstance(value, bool)
        or not isinstance(value, Real)
        or not 0 < float(value) <= MAX_SECONDS
    ):
        raise OptionError(
            f"seconds must be a number above 0 and up to {MAX_SECONDS:,}, not {brief(value)}."
        )
    return float(value)


def _field(bots: Any, rules: Rules, seconds: float, closing: ExitStack) -> Field:
    if isinstance(bots, Mapping):
        return from_dictionary(bots, rules)
    if isinstance(bots, str | os.PathLike):
        return from_folder(bots, rules, seconds, closing)
    raise OptionError(
        "bots must be a dictionary of names and bots, such as {'Mia': my_bot, 'Tom': 'random'}, "
        f"or a folder's name, not {brief(bots)}."
    )


def _ready(field: Field, rules: Rules, opening: Position) -> Field:
    """Built-in bots solve the game here, with a bar of their own, or else are found unable."""
    able: list[Entrant] = []
    for entrant in field.entrants:
        try:
            if entrant.strategy and (work := preparation_of(Bot(entrant.strategy), rules, opening)):
                work.finish()
            able.append(entrant)
        except OptionError as error:
            if field.folder is None:
                raise OptionError(f"The entry {entrant.name!r} cannot play. {error}") from None
            field.left_out[entrant.name] = f"cannot play. {error}"
    if len(able) < (fewest := len(opening.names)):
        where = "there" if field.folder is None else f"among the .py files in {field.folder} there"
        refusal = OptionError(
            f"This needs at least {counted(fewest, 'entry', 'entries')} that can play, and "
            f"{where} {'is 1' if able else 'are none'}."
        )
        for name, why in field.left_out.items():
            refusal.add_note(f"Left out: {name} {why}")
        raise refusal
    return field._replace(entrants=able)


def _remarks(field: Field, contest: Contest, games: int) -> list[str]:
    remarks = []
    if games % contest.seats:
        remarks.append(f"Each deal is played from both seats, so {games:,} was rounded up.")
    if contest.slots is not None:
        pairs = list(zip(field.entrants, contest.entrants, strict=True))
        cards = counted(contest.slots, "card")
        if given := [it.name for it, _ in pairs if isinstance(it.memory, Perfect)]:
            remarks.append(f"With no memory given, kept the newest {cards}: {_some(given)}.")
        if cut := [
            it.name for it, held in pairs if it.memory != held.memory and it.name not in given
        ]:
            remarks.append(f"Memory cut to {cards}: {_some(cut)}.")
        if wiped := [it.name for it in contest.entrants if it.is_wiped]:
            remarks.append(
                "Started afresh for every move, since their answers depended on more than the "
                f"view: {_some(wiped)}."
            )
    if field.folder is not None:
        remarks.append("This ran the code in the folder's files, each in a process of its own.")
    return remarks


def _some(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        return listed([*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"])
    return listed(names)
