"""Many games between bots."""

import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Any

from pawlab.games.core.batch_contract import Run
from pawlab.games.core.contract import Position, Rules
from pawlab.games.core.randomness import Seed, checked_seed, game_seed, run_and_game
from pawlab.games.engine.bots import Bot, BotLike, as_bot, preparation_of, strategy_of
from pawlab.games.engine.game import setup_of
from pawlab.games.engine.players import checked_count, read_names
from pawlab.games.simulation.executors import Played, checked_executor, play_here, play_on
from pawlab.games.simulation.job import Job
from pawlab.games.simulation.results import Results
from pawlab.support.arguments import (
    MAX_NAME_LENGTH,
    items_of,
    known_options,
    true_or_false,
    whole_number,
)
from pawlab.support.progress_bar import ProgressBar
from pawlab.support.tracebacks import learner_lines
from pawlab.support.words import counted, tidy

MAX_GAMES = 10_000_000
MAX_TURN_CAP = 1_000_000

_ARGUMENTS = ("games", "seed", "rotate", "executor", "max_turns")
_MOST_PLAYERS_READ = 1_000


def simulate(
    name: Any,
    players: Sequence[BotLike] | BotLike,
    games: int = 1000,
    seed: Seed | None = None,
    rotate: bool = True,
    executor: Executor | None = None,
    *,
    max_turns: int | None = None,
    **options: Any,
) -> Results:
    """Let bots play many games, and return the results. Interrupting keeps the finished games.

    Args:
        name: "capers" or "dig". A table or a game stands for its rules and its cards, which are
            shuffled afresh for each game.
        players: A list of bots: names, your own functions of a view, or `Bot`s. In K-9
            Capers the names are "random", "greedy", "optimal", "easy", "medium", "hard" and,
            for two players, "expert". In DIG they are "random", "dawdle", "fetch", "planner",
            "easy", "medium" and "hard".
        games: How many games to play.
        seed: A whole number or a text. The same seed gives the same results.
        rotate: True lets the players take turns at starting. With False, the first always
            starts.
        executor: A `concurrent.futures` executor or a Dask client, to spread the work. The
            results stay the same, unless a bot uses the `random` module on threads.
        max_turns: When to give a game up: after 1,000 turns, unless the deck is large.
        options: The game's options, as for `new_game`, such as `die=(1, 2)`.

    Example:
        >>> pawlab.simulate("capers", ["greedy"], games=500, seed=7)
        K-9 Capers: 500 games, seed 7
        Player  Mean turns  95% interval  Fewest  Most
        greedy        9.53  9.30 to 9.75       4    20
    """
    rules, own_options, _ = setup_of(name)
    known_options(rules.title, options, (*rules.options, *_ARGUMENTS))
    options = own_options | options
    bots = _bots(rules, players)
    games = whole_number("games", games, 1, MAX_GAMES)
    seed = checked_seed(seed)
    run_seed, start = run_and_game(seed)
    names = read_names(_distinct_names(bots))
    opening = rules.start(names, 0, seed, options)
    run = Run(
        strategies=tuple(strategy_of(bot, rules) for bot in bots),
        memories=tuple(bot.memory for bot in bots),
        options=opening.options_as_asked(options),
        seed=run_seed,
        rotate=true_or_false("rotate", rotate),
        max_turns=checked_turn_cap(max_turns, rules, opening),
    )
    if executor is not None:
        executor = checked_executor(executor)
    for bot in bots:  # Here, with a bar of its own, so that workers find it in the cache.
        if preparation := preparation_of(bot, rules, opening):
            preparation.finish()
    job = Job(rules.name, bots, names, run, opening.top_score)
    numbers = range(start or 0, (start or 0) + games)
    played: Played = []
    try:
        with ProgressBar(f"Playing {counted(games, 'game')}", games) as bar:
            if executor is None:
                play_here(job, numbers, played, bar)
            else:
                play_on(executor, job, numbers, played, bar)
    except KeyboardInterrupt as interrupt:
        results = Results(job, seed, games, played)
        # Results that are only stored would otherwise never tell.
        print(_interruption(results, numbers, interrupt, executor is not None), file=sys.stderr)
        return results
    return Results(job, seed, games, played)


def checked_turn_cap(max_turns: object, rules: Rules, opening: Position) -> int:
    if max_turns is None:
        max_turns = rules.turn_cap(opening.options(), len(opening.names))
    return whole_number("max_turns", max_turns, 1, MAX_TURN_CAP)


def _bots(rules: Rules, players: Any) -> tuple[Bot, ...]:
    if isinstance(players, str | Bot) or callable(players):
        players = [players]
    example = str([*rules.strategies][1::-1])
    given = items_of("players", players, _MOST_PLAYERS_READ, example)
    checked_count(rules, len(given))
    return tuple(as_bot(player, rules) for player in given)


def _distinct_names(bots: Sequence[Bot]) -> tuple[str, ...]:
    names = [bot.name[:MAX_NAME_LENGTH].strip() for bot in bots]
    if len(set(map(tidy, names))) == len(names):
        return tuple(names)
    numbered = [f"{name[: MAX_NAME_LENGTH - 2].strip()} {n}" for n, name in enumerate(names, 1)]
    alike = list(map(tidy, names))
    sparing = [b if alike.count(tidy(a)) > 1 else a for a, b in zip(names, numbered, strict=True)]
    return tuple(sparing if len(set(map(tidy, sparing))) == len(names) else numbered)


def _interruption(results: Results, numbers: range, interrupt: BaseException, remote: bool) -> str:
    lines = [f"Stopped after {results.games:,} of {counted(len(numbers), 'game')}, which are kept."]
    if where := learner_lines(interrupt):
        seed = game_seed(results._job.run.seed, numbers.start + results.games)
        lines.append(f"Your code was running, in the game with seed={seed!r}.")
        lines += ["If it was stuck, look for an endless loop here:", *where]
    elif remote and results._job.has_learners_code:
        lines.append("If a bot was stuck, run it without the executor and interrupt to see where.")
    return "\n".join(lines)
