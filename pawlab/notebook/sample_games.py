"""A game to inspect, whether or not the learner has played one."""

from typing import Any

from pawlab.games.core.memories import Recent
from pawlab.games.engine.bots import Bot, BotLike, as_bot
from pawlab.games.engine.game import SAMPLE_SEED, Game, game_of, new_game, state_of
from pawlab.notebook.message_box import MessageBox
from pawlab.support.arguments import true_or_false, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import counted

_SAMPLE_MEMORY = Recent(6)
_MOST_MOVES = 50_000
_CANDIDATES = 9


def finished_game(
    table: Any, *, turns: int | None = None, bot: BotLike | None = None, same_deal: bool = False
) -> Game:
    """A copy of the table's game if it is over, or else a sample game, with a notice.

    Args:
        table: A table or a game. A sample has its options.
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
    sample = _typical(game, true_or_false("same_deal", same_deal), bot, turns)
    wanted = "Finish your game" if turns is None else f"Play {counted(turns, 'turn')}"
    advice = f"{wanted} on the board above, then run this cell again to see your own."
    if turns and (played := state_of(game).turns_played):
        advice += f" So far you have finished {played}."
    MessageBox("near", "This is a sample game, played by a bot.", (advice,))._show()
    return sample


def _is_enough(game: Game, turns: int | None) -> bool:
    return game.is_over or (turns is not None and state_of(game).turns_played >= turns)


def _typical(game: Game, same_deal: bool, bot: BotLike | None, turns: int | None) -> Game:
    """The middle one of several samples, since any one seed is freakish for some deck."""
    seats = len(game.names)
    names = [f"Sample {seat + 1}" for seat in range(seats)] if seats > 1 else ["Sample"]
    options = game.options | (state_of(game).position.luck() if same_deal else {})
    seeds = [f"{SAMPLE_SEED} {number}" for number in range(1 if same_deal else _CANDIDATES)]
    fresh = (new_game(game.name, names, seed, first=game.first, **options) for seed in seeds)
    samples = [_played(sample, bot, turns) for sample in fresh]
    samples.sort(key=lambda sample: (sample.turns, -sum(sample.scores)))
    return samples[len(samples) // 2]


def _played(game: Game, bot: BotLike | None, turns: int | None) -> Game:
    rules = state_of(game).rules
    if bot is None:
        plainest = next(name for name in rules.strategies if name != "random")
        bot = Bot(plainest, _SAMPLE_MEMORY)
    player = as_bot(bot, rules)
    for _ in range(_MOST_MOVES):
        if game.play(player.choose(game)).ends_turn and _is_enough(game, turns):
            return game
    raise OptionError(
        f"The sample game was not over after {_MOST_MOVES:,} moves: "
        "give a better bot or a smaller deck."
    )
