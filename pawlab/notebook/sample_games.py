"""A game to inspect, whether or not the learner has played one."""

from functools import lru_cache
from typing import Any

from pawlab.games.core.memories import FunctionMemory, Recent
from pawlab.games.engine.bots import Bot, BotLike, as_bot
from pawlab.games.engine.game import SAMPLE_SEED, Game, game_of, new_game, state_of
from pawlab.notebook.message_box import MessageBox
from pawlab.support.arguments import true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.frozen import FrozenDict
from pawlab.support.hosts import to_catch_up
from pawlab.support.live_code import LIVE
from pawlab.support.words import counted

_SAMPLE_MEMORY = Recent(6)
_MOST_MOVES = 50_000
_CANDIDATES = 9


def finished_game(
    table: Any, *, turns: int | None = None, bot: BotLike | None = None, same_deal: bool = False
) -> Game:
    """A copy of the table's game if it is over, or else a sample game, with a notice.

    Args:
        table: A table or a game. A sample has its rules.
        turns: A number of completed turns that is enough, in place of a whole game.
        bot: Who plays the sample.
        same_deal: True gives the sample the table's deal. By default it has its own, so
            that it spoils nothing.

    Example:
        >>> table = pawlab.play_capers(bots=[])
        >>> game = pawlab.finished_game(table)
        >>> game.is_over, game.is_sample
        (True, True)
    """
    game = game_of(table, "finished_game needs a table or a game")
    if turns is not None:
        turns = whole_number("turns", turns, 1, _MOST_MOVES)
    if _is_enough(game, turns):
        return game.copy()
    sample = _sample(game, true_or_false("same_deal", same_deal), bot, turns)
    wanted = "Finish your game" if turns is None else f"Play {counted(turns, 'turn')}"
    how = "" if LIVE.get() else to_catch_up(", then run this cell again", "")
    advice = f"{wanted} on the board{how} to see your own."
    if turns and (played := state_of(game).turns_played):
        advice += f" So far you have finished {played}."
    MessageBox("near", "This is a sample game, played by a bot.", (advice,))._show()
    return sample


def _is_enough(game: Game, turns: int | None) -> bool:
    return game.is_over or (turns is not None and state_of(game).turns_played >= turns)


def _sample(game: Game, same_deal: bool, bot: BotLike | None, turns: int | None) -> Game:
    """A live cell asks after every move, so what a built-in bot has played is kept."""
    state = state_of(game)
    rules, position = state.rules, state.position
    if same_deal:
        state.require_dealt("played again from its deal")
    if bot is None:
        plainest = next(name for name in rules.strategies if name != "random")
        bot = Bot(plainest, _SAMPLE_MEMORY)
    player = as_bot(bot, rules)
    options = position.options() | position.luck() if same_deal else position.options_for_another()
    frozen = FrozenDict({k: tuple(v) if isinstance(v, list) else v for k, v in options.items()})
    # A learner's function may read variables that have changed since.
    is_built_in = isinstance(player.strategy, str) and not isinstance(player.memory, FunctionMemory)
    play = _typical if is_built_in else _typical.__wrapped__
    return play(game.name, len(game.names), game.first, frozen, player, turns).copy()


@lru_cache(maxsize=16)
def _typical(
    name: str, seats: int, first: int, options: FrozenDict[str, Any], bot: Bot, turns: int | None
) -> Game:
    """The middle one of several samples, since any one seed is freakish for some deck."""
    names = [f"Sample {seat + 1}" for seat in range(seats)] if seats > 1 else ["Sample"]
    seeds = [f"{SAMPLE_SEED} {number}" for number in range(1 if "deal" in options else _CANDIDATES)]
    fresh = (new_game(name, names, seed, first=first, **options) for seed in seeds)
    samples = [_played(sample, bot, turns) for sample in fresh]
    samples.sort(key=lambda sample: (sample.turns, -sum(sample.scores)))
    return samples[len(samples) // 2]


def _played(game: Game, player: Bot, turns: int | None) -> Game:
    for _ in range(_MOST_MOVES):
        if game.play(player.choose(game)).ends_turn and _is_enough(game, turns):
            return game
    raise OptionError(
        f"The sample game was not over after {_MOST_MOVES:,} moves: "
        "give a better bot or a smaller deck."
    )
