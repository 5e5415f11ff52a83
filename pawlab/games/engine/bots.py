"""Bots: a strategy and a memory."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pawlab.games.core.contract import Position, Rules, Strategy
from pawlab.games.core.memories import Memory, MemoryLike, Perfect, as_memory
from pawlab.games.core.moves import Move, describe_moves
from pawlab.games.core.preparation import Preparation
from pawlab.games.core.view import View
from pawlab.games.engine.players import OWN_BOT, Player
from pawlab.games.engine.state import GameState
from pawlab.support.arguments import one_of, person_name
from pawlab.support.error_sentences import explained
from pawlab.support.error_sentences.silent import lacks_return
from pawlab.support.errors import BotError, IllegalMoveError, MoveError, OptionError
from pawlab.support.signatures import without_annotations
from pawlab.support.tracebacks import at_return
from pawlab.support.words import brief, counted, possessive, way_to_game

_MOST_MOVES_READ = 100_000


@without_annotations
@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A computer player: a way of choosing, and a way of remembering.

    Args:
        strategy: A built-in bot's name, or your own function. The function is given a view,
            and returns a move, or a list of moves to pick from at random. In K-9 Capers the
            names are "random", "greedy", "optimal", "easy", "medium", "hard" and, for two
            players, "expert". In DIG they are "random", "dawdle", "fetch", "planner", "easy",
            "medium" and "hard".
        memory: What `view.remembered` holds: one of `pawlab.memory`, or your own function
            of `(cards, needed)` that returns the cards to keep.
        name: What to call it at a table and in results.

    Example:
        >>> pawlab.Bot("greedy", memory=pawlab.memory.Recent(4))
        <Bot greedy with Recent(4)>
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
        name = _name(strategy, kept) if name is None else person_name(name)
        object.__setattr__(self, "strategy", strategy)
        object.__setattr__(self, "memory", kept)
        object.__setattr__(self, "name", name)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def choose(self, game: Any) -> Move:
        """The move that this bot would make now. It does not make it.

        Args:
            game: A game, such as `table.game`.

        Example:
            >>> game = pawlab.new_game("dig", deal=["red bone", "red bowl"])
            >>> pawlab.Bot("fetch").choose(game)
            'move 1'
        """
        state = getattr(game, "_state", None)  # A game imports its bots, and not they the game.
        if not isinstance(state, GameState):
            raise OptionError(f"choose needs a game, not {brief(game)}: pass {way_to_game(game)}.")
        if (shown := game._hands_on_show()) is not None and game.player not in shown:
            raise OptionError(
                f"{possessive(game.names[game.player])} hand is covered, so live code cannot play "
                "it. A bot can play `pawlab.imagine(view)`."
            )
        if state.position.winners:
            raise IllegalMoveError("The game is over, so there is no move to choose.")
        return state.position.only_move() or self._choice(state)

    def _choice(self, state: GameState) -> Move:
        """One of several legal moves."""
        strategy = self.strategy
        if isinstance(strategy, str):
            if strategy not in state.rules.strategies:
                return as_bot(self, state.rules)._choice(state)
            strategy = state.rules.strategies[strategy]
        try:
            view = state.view(state.position.player, self.memory)
        except BotError as error:
            bare = "could not use its memory"
            problem = f"{bare} ({str(error).rstrip('.')})"
            failure = self._error(problem, bare, state, state.onlooker_view())
            failure.__notes__ = getattr(error, "__notes__", [])
            raise failure from error.__cause__
        try:
            answer = strategy(view)
            kind = type(answer)
            texts = answer if kind is list else (answer,) if kind is str else as_sequence(answer)
        except Exception as error:
            bare = f"raised {type(error).__name__}"
            raise explained(self._error(f"{bare} ({error})", bare, state, view), error) from error
        try:
            if texts:
                return state.picked(texts, state.bot_stream)
            problem = bare = f"returned {brief(answer)} instead of a move"  # None, or empty.
        except MoveError as error:
            bare = "returned something that is not a legal move"
            problem = f"returned {brief(answer)}, which was refused ({str(error).rstrip('.')})"
        failure = self._error(problem, bare, state, view)
        if answer is None and (sentence := lacks_return(strategy)):
            failure.add_note(sentence)
        raise failure.with_traceback(at_return(strategy, view, answer))

    def _error(self, problem: str, bare_problem: str, state: GameState, view: View) -> BotError:
        error = BotError(
            f"The bot {self.name} {problem}; its legal moves were "
            f"{describe_moves(state.position.legal_moves())}, at move {len(state.steps) + 1} of "
            f"the game with seed={state.seed!r}, first={state.first}.\n{view!r}"
        )
        error._problem, error._bare_problem = problem, bare_problem
        return error


BotLike = Bot | str | Strategy


def _name(strategy: str | Strategy, memory: Memory) -> str:
    name = strategy.strip() if isinstance(strategy, str) else getattr(strategy, "__name__", "bot")
    name = "my bot" if name == "<lambda>" else name
    return name if isinstance(memory, Perfect) else f"{name} with {memory!r}"


def play_on(state: GameState, bots: Sequence[Bot], last_turn: int) -> None:
    """Let a bot for each seat play to the end of the game or of that turn, telling no watcher."""
    position, records = state.position, state.records
    while not position.winners:
        records.append(position.make(position.only_move() or bots[position.player]._choice(state)))
        if position.turns >= last_turn and state.rules.step(*records[-1]).ends_turn:
            break


def as_sequence(answer: Any) -> Sequence[Any]:
    if type(answer) is tuple:
        return answer
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        return [] if answer is None else [answer]
    if isinstance(answer, Set):  # A set's order changes from run to run.
        return sorted(answer, key=str)
    return list(islice(answer, _MOST_MOVES_READ))


def as_bot(value: Any, rules: Rules) -> Bot:
    """A Bot for this game, from a Bot, a function, or the name of a strategy or a level."""
    bot = value if isinstance(value, Bot) else Bot(value)
    if not isinstance(bot.strategy, str):
        return bot
    name = one_of(f"{rules.title} bot", bot.strategy, rules.bot_names)
    strategy, memory = rules.levels.get(name, (name, bot.memory))
    label = _name(name, bot.memory) if bot.name == _name(bot.strategy, bot.memory) else bot.name
    return Bot(strategy, memory if isinstance(bot.memory, Perfect) else bot.memory, label)


def bots_by_seat(value: Any, rules: Rules, seats: int) -> list[Bot]:
    """A Bot for each seat, from one for all or from a list."""
    if not isinstance(value, list | tuple):
        return [as_bot(value, rules)] * seats
    if len(value) != seats:
        raise OptionError(
            f"This game has {counted(seats, 'player')}, so give one bot for everyone or a list "
            f"of {seats}, not of {len(value)}."
        )
    return [as_bot(bot, rules) for bot in value]


def strategy_of(bot: Bot, rules: Rules) -> Strategy:
    return rules.strategies[bot.strategy] if isinstance(bot.strategy, str) else bot.strategy


def preparation_of(bot: Bot, rules: Rules, position: Position) -> Preparation | None:
    """What a bot must work out before it plays this game. Raises OptionError if it cannot play."""
    for built_in, prepare in rules.preparations.items():
        if strategy_of(bot, rules) is built_in:
            return prepare(position.options_in_force, len(position.names))
    return None


def bot_player(bot: Bot, rules: Rules) -> Player:
    """A bot in a seat. It is a built-in one if it plays like one, whatever it is called."""
    alike = [name for name in rules.bot_names if as_bot(name, rules) == bot]
    return Player(bot.name if bot.name in alike else next(iter(alike), OWN_BOT), bot)
