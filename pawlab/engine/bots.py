"""Bots: a strategy and a memory."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from itertools import islice
from operator import itemgetter
from typing import Any

from pawlab.core.contract import Rules, Strategy, View
from pawlab.core.memories import Memory, MemoryLike, Perfect, as_memory
from pawlab.core.moves import Move, describe_moves
from pawlab.engine.game import Game
from pawlab.support.arguments import one_of, person_name
from pawlab.support.errors import BotError, IllegalMoveError, MoveError, OptionError
from pawlab.support.tracebacks import at_return
from pawlab.support.words import brief

_MOST_MOVES_READ = 100_000


@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A computer player.

    `strategy` is a built-in's name, or a function of a View that returns a move, or several
    moves to pick from at random. `memory` decides what `view.remembered` holds.
    """

    strategy: str | Strategy
    memory: Memory
    name: str = field(compare=False)

    def __init__(
        self,
        strategy: str | Strategy,
        memory: MemoryLike = Perfect(),  # noqa: B008 - it is frozen.
        name: str | None = None,
    ) -> None:
        if not isinstance(strategy, str) and not callable(strategy):
            raise OptionError(
                "A bot must be a name such as 'random', or a function of a view, "
                f"not {brief(strategy)}."
            )
        kept = as_memory(memory)
        object.__setattr__(self, "strategy", strategy)
        object.__setattr__(self, "memory", kept)
        object.__setattr__(
            self, "name", _name(strategy, kept) if name is None else person_name(name)
        )

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def choose(self, game: Game) -> Move:
        """The move that this bot would make now. It does not make it."""
        legal = game._position.legal_moves()
        if len(legal) == 1:
            return legal[0]
        if not legal:
            raise IllegalMoveError("The game is over, so there is no move to choose.")
        strategy = self.strategy
        if isinstance(strategy, str):
            if strategy not in game._rules.strategies:
                return as_bot(self, game._rules).choose(game)
            strategy = game._rules.strategies[strategy]
        try:
            view = game._view(game._position.player, self.memory)
        except BotError as error:
            problem = f"could not use its memory ({str(error).rstrip('.')})"
            raise self._error(problem, game, game._onlooker_view()) from error.__cause__
        try:
            answer = strategy(view)
            moves = answer if answer is legal or type(answer) is list else _as_list(answer)
        except Exception as error:
            raise self._error(f"raised {type(error).__name__} ({error})", game, view) from error
        if moves is legal:
            return game._bot_stream.pick(legal, len(game._steps))
        try:
            if moves:
                return _picked(moves, game)
            problem = f"returned {brief(answer)} instead of a move"
        except MoveError as error:
            problem = f"returned {brief(answer)}, which was refused ({str(error).rstrip('.')})"
        raise self._error(problem, game, view).with_traceback(at_return(strategy, view, answer))

    def _error(self, problem: str, game: Game, view: View) -> BotError:
        error = BotError(
            f"The bot {self.name} {problem}; its legal moves were "
            f"{describe_moves(game.legal_moves)}, at move {len(game._steps) + 1} of the game "
            f"with seed={game.seed!r}, first={game.first}.\n{view!r}"
        )
        error._problem = problem
        return error


BotLike = Bot | str | Strategy


def _name(strategy: str | Strategy, memory: Memory) -> str:
    name = strategy.strip() if isinstance(strategy, str) else getattr(strategy, "__name__", "bot")
    name = "my bot" if name == "<lambda>" else name
    return name if isinstance(memory, Perfect) else f"{name} with {memory!r}"


def _picked(texts: Sequence[Any], game: Game) -> Move:
    """One of a bot's moves. All must be legal, so that a mistake never hides behind luck."""
    try:
        moves = itemgetter(*texts)(game._position.legal_by_text())
        if len(texts) == 1:
            return moves  # type: ignore[no-any-return]
    except (KeyError, TypeError):
        moves = None
    read: Sequence[Move] = moves or [game._legal(text) for text in texts]
    return game._bot_stream.pick(read, len(game._steps))


def _as_list(answer: Any) -> list[Any]:
    if isinstance(answer, str):
        return [answer]
    if answer is None:
        return []
    if not isinstance(answer, Iterable):
        return [answer]
    if isinstance(answer, Set):  # A set's order changes from run to run.
        return sorted(answer, key=str)
    return list(islice(answer, _MOST_MOVES_READ))


def as_bot(value: Any, rules: Rules) -> Bot:
    """A Bot for this game, from a Bot, a function, or the name of a strategy or a level."""
    bot = value if isinstance(value, Bot) else Bot(value)
    if not isinstance(bot.strategy, str):
        return bot
    name = one_of(f"{rules.title} bot", bot.strategy, [*rules.strategies, *rules.levels])
    strategy, memory = rules.levels.get(name, (name, bot.memory))
    label = _name(name, bot.memory) if bot.name == _name(bot.strategy, bot.memory) else bot.name
    return Bot(strategy, memory if isinstance(bot.memory, Perfect) else bot.memory, label)
