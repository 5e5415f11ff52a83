"""A learner's bot and memory as they stand in the notebook, and as they were last entered."""

from collections.abc import Callable
from typing import Any

from pawlab.exercises.judging.function_source import whole_source
from pawlab.games.core.memories import FunctionMemory, Perfect, as_memory
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.catalog import GAMES
from pawlab.notebook.cells.borrowed_code import NOW
from pawlab.notebook.entry.draft import EntryFile
from pawlab.notebook.entry.from_values import file_of
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.arguments import accepts, one_of, person_name
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.file_names import file_stem
from pawlab.support.words import brief
from pawlab.workbook import kinds

LONGEST_NAME = 30


class OwnEntry:
    key = "bot"

    def __init__(self, lesson: OpenLesson, bot: Any, memory: Any, name: str | None) -> None:
        if isinstance(bot, Bot):
            memory = bot.memory if memory is None and bot.memory != Perfect() else memory
            bot = bot.strategy
        bot = _checked_strategy(bot)
        if memory is not None and isinstance(memory := as_memory(memory), FunctionMemory):
            memory = memory.function
        self.lesson, self._stamp = lesson, lesson.page.stamp
        self.given_name = None if name is None else _checked_name(name)
        self._parts = _followed(bot), _followed(memory)
        sources = filter(None, map(whole_source, filter(callable, (bot, memory))))
        self.is_borrowed = any(NOW.cell.has_anothers_function(code) for code, _ in sources)

    @property
    def is_stale(self) -> bool:
        """Whether the lesson has changed hands, so that the code may be the last learner's."""
        return self.lesson.page.stamp != self._stamp

    @property
    def kept(self) -> kinds.Bot | None:
        return self.lesson.page.read_as(kinds.Bot, self.key) if self.lesson.is_started else None

    def file(self) -> EntryFile:
        return file_of(*(part() for part in self._parts))

    def complete_text(self) -> str:
        text, problems = self.file()
        if problems:
            raise PawlabError(f"The file is not complete. {problems[0]}")
        return text

    def enter(self, name: str) -> None:
        if self.lesson.is_started and not (self.is_stale or self.is_borrowed):
            fields = kinds.Bot(source=self.complete_text(), name=_checked_name(name))
            self.lesson.page.write(self.key, fields)
            self.lesson.changed()


def _checked_strategy(bot: Any) -> Any:
    if isinstance(Bot(bot).strategy, str):
        names = dict.fromkeys(name for game in GAMES.values() for name in game.bot_names)
        if bot.isidentifier() and bot.casefold() not in names:
            raise OptionError(
                f"No built-in bot is called {brief(bot)}. For your own function, leave out the "
                "quotes."
            )
        return one_of("built-in bot", bot, names)
    if not accepts(bot, 1):
        raise OptionError("A bot takes one argument, its view. Give it first, and its memory next.")
    return bot


def _checked_name(name: object) -> str:
    if isinstance(name, str) and not any(map(str.isalnum, file_stem(name))):
        raise OptionError("Your bot needs a name with some letters in it, such as Biscuit.")
    if len(name := person_name(name)) > LONGEST_NAME:
        raise OptionError(f"A bot's name can have up to {LONGEST_NAME} characters.")
    return name


def _followed(value: Any) -> Callable[[], Any]:
    """Running a function's cell again makes a new function, which is the one that is meant."""
    names, name = getattr(value, "__globals__", {}), getattr(value, "__name__", "")
    if names.get(name) is not value:
        return lambda: value
    return lambda: now if callable(now := names.get(name)) else value
