"""The program in an entry's process. It runs the file, and answers the referee's questions.

It is never sent a seed, a game or another entry, so there is none for the file's code to find.
"""

import gc
import mmap
import random
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from time import perf_counter
from types import CodeType, FunctionType, ModuleType
from typing import Any

from pawlab.games.contests.calls import (
    BLAME,
    MOVE,
    Caller,
    Question,
    Refused,
    fault_of,
    function_of,
    refuse_input,
)
from pawlab.games.contests.contest import BUILT_IN_MEMORIES, Fault, Source
from pawlab.games.contests.copies import seeders
from pawlab.games.contests.processes import serve
from pawlab.games.contests.stopwatch import Stopwatch
from pawlab.games.core.memories import FunctionMemory, Perfect, as_memory
from pawlab.games.core.randomness import draw_fresh_seeds_from
from pawlab.games.engine.bots import Bot
from pawlab.hosts.ipython import cut_off_from_the_page, keep_source
from pawlab.hosts.python import new_module
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

_QUICK_LOAD = 0.002
"""A file that runs in less is run afresh for every game, so that no game disturbs another."""
_MOST_BYTES = 2**31


def load_seconds(seconds: float) -> float:
    return max(5, seconds)


def packed(questions: list[tuple[int, Question]]) -> list[tuple[Any, ...]]:
    """A view goes as its class and its fields, which pickle several times as fast."""
    return [
        (game, kind, luck, type(about), about.__dict__ if kind == MOVE else about)
        for game, (kind, luck, about) in questions
    ]


def main() -> None:
    host = _Host()
    draw_fresh_seeds_from(random.randrange)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    gc.freeze()
    with cut_off_from_the_page(refuse_input), host.watch.running():
        serve(host.reply)


class _Host:
    def __init__(self) -> None:
        self.watch = Stopwatch()
        self.code: CodeType | None = None
        self.callers: dict[int, Caller] = {}
        """By game. A file that is slow to run has only two: one to play, and one to check."""

    def reply(self, message: Any) -> Any:
        if self.code is None:
            return _plain(self._first_load(*message))
        is_stale, is_wiped, questions = message
        if is_stale and self.is_quick:
            self.callers.clear()
        answers, callers, count = [], self.callers, self.count
        for count[0], (game, kind, luck, of_class, given) in enumerate(questions):
            about = given
            if kind == MOVE:
                about = object.__new__(of_class)
                object.__setattr__(about, "__dict__", given)
            copy = game if self.is_quick else game < 0
            if is_wiped and self.is_quick and kind != BLAME:
                callers.pop(copy, None)
            try:
                caller = callers.get(copy) or callers.setdefault(copy, self._caller())
            except BaseException as error:
                answer = fault_of(error, load_seconds(self.seconds), "while loading")
            else:
                answer = caller.answer((kind, luck, about))
            if type(answer) is not Fault:
                answers.append(_as_text(answer) if kind == MOVE else answer)
                continue
            answers.append(_plain(answer))
            if answer.cost:
                break
        return answers

    def _first_load(self, source: Source, seconds: float) -> Any:
        self.seconds = seconds
        with Path("count").open("r+b") as file:
            shared = memoryview(mmap.mmap(file.fileno(), 0))
        self.count, self.watch.is_paused = shared[:4].cast("I"), shared[4:]
        keep_source(source.file, source.text)
        try:
            self.code = compile(source.text, source.file, "exec", dont_inherit=True)
            bot = self.bot = _bot_of(*self._run())
            self.has_generators = bool(seeders(bot.strategy, function_of(bot.memory)))
            self.is_quick = self._loads_quickly()
        except BaseException as error:
            return fault_of(error, load_seconds(seconds), "while loading")
        memory: Any = bot.memory
        is_built_in = type(memory) in BUILT_IN_MEMORIES.values()
        return [
            bot.strategy if isinstance(bot.strategy, str) else None,
            [type(memory).__name__, *astuple(memory)] if is_built_in else None,
        ]

    def _loads_quickly(self) -> bool:
        """The quickest of a few tries counts, since a busy computer slows any one of them."""
        began = perf_counter()
        while (start := perf_counter()) < began + 0.2:
            self._run()
            if perf_counter() - start < _QUICK_LOAD:
                return True
        return False

    def _caller(self) -> Caller:
        (strategy, memory), first = self._run(), self.bot.memory
        if isinstance(first, FunctionMemory) and type(memory) is FunctionType:
            memory = FunctionMemory(memory, first.wants_needed)  # A signature is slow to read.
        else:
            memory = first if memory is None else as_memory(memory)
        own = seeders(strategy, function_of(memory)) if self.has_generators else []
        return Caller(strategy, memory, [random.seed, *own], self.seconds, self.watch)

    def _run(self) -> tuple[Any, Any]:
        """The strategy and the memory that the file defines."""
        assert self.code
        names = vars(new_module("entry"))
        names["__file__"] = self.code.co_filename
        random.seed(0)  # So that every copy is the same.
        self.watch.call(load_seconds(self.seconds), exec, self.code, names)
        if "bot" not in names:
            raise Refused("has nothing called bot: add `def bot(view):`, or `bot = my_bot`.")
        bot, memory = names["bot"], names.get("memory")
        if isinstance(memory, ModuleType):  # As after `from pawlab import memory`.
            memory = None
        if isinstance(bot, Bot):
            return bot.strategy, bot.memory if memory is None else memory
        return bot, memory


def _bot_of(strategy: Any, memory: Any) -> Bot:
    try:
        return Bot(strategy, Perfect() if memory is None else memory, "entry")
    except OptionError as error:
        raise Refused(f"cannot play. {error}") from None


def _as_text(moves: Any) -> Any:
    """One text is far quicker to send than a list of them."""
    try:
        return "\t".join(moves) or []
    except TypeError:
        return [move if isinstance(move, str) else brief(move) for move in moves]


def _plain(answer: Any) -> Any:
    return answer._asdict() if type(answer) is Fault else answer
