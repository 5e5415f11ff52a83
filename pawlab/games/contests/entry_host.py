"""The program in an entry's process. It runs the file, and answers the referee's questions.

It is never sent a seed, a game or another entry, so there is none for the file's code to find.
"""

import builtins
import linecache
import mmap
import random
import sys
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any

from pawlab.games.contests.calls import Caller, Refused, fault_of, refuse_input
from pawlab.games.contests.contest import BUILT_IN_MEMORIES, Fault, Source
from pawlab.games.contests.processes import serve
from pawlab.games.contests.stopwatch import Stopwatch
from pawlab.games.core.randomness import draw_fresh_seeds_from
from pawlab.games.engine.bots import Bot
from pawlab.games.simulation.job import SHARED_GENERATOR
from pawlab.support.errors import OptionError

_QUICK_LOAD = 0.002
"""A file that runs in less is run afresh for every game, and so can remember no deal."""
_MOST_BYTES = 2**31


def load_seconds(seconds: float) -> float:
    return max(5, seconds)


def main() -> None:
    host = _Host()
    builtins.input = refuse_input
    draw_fresh_seeds_from(random.randrange)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    with host.watch.running():
        serve(host.reply)


class _Host:
    def __init__(self) -> None:
        self.watch = Stopwatch()
        self.code: CodeType | None = None
        self.callers: dict[int, Caller] = {}
        self.is_quick = True

    def reply(self, message: Any) -> Any:
        if self.code is None:
            return _plain(self._first_load(*message))
        is_stale, questions = message
        if is_stale and self.is_quick:
            self.callers.clear()
        answers, callers, count = [], self.callers, self.count
        for count[0], (game, question) in enumerate(questions):
            copy = game if self.is_quick else game < 0
            try:
                if copy not in callers:
                    callers[copy] = Caller(self._run(), self.seconds, self.watch, SHARED_GENERATOR)
            except BaseException as error:
                answer = fault_of(error, load_seconds(self.seconds), "while loading")
            else:
                answer = callers[copy].answer(question)
            if type(answer) is not Fault:
                answers.append(list(answer))  # It may change its own list before this is sent.
                continue
            answers.append(_plain(answer))
            if answer.cost:
                break
        return answers

    def _first_load(self, source: Source, seconds: float) -> Any:
        self.seconds = seconds
        with Path("count").open("r+b") as file:
            self.count = memoryview(mmap.mmap(file.fileno(), 4)).cast("I")
        try:
            text = source.text
            linecache.cache[source.file] = len(text), None, text.split("\n"), source.file
            self.code = compile(text, source.file, "exec", dont_inherit=True)
            bot = self._run()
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

    def _run(self) -> Bot:
        assert self.code
        sys.modules["entry"] = module = ModuleType("entry")
        names = vars(module)
        names["__file__"] = self.code.co_filename
        random.seed(0)  # So that every copy is the same.
        self.watch.call(load_seconds(self.seconds), exec, self.code, names)
        if "bot" not in names:
            raise Refused("has nothing called bot: add `def bot(view):`, or `bot = my_bot`.")
        bot, memory = names["bot"], names.get("memory")
        try:
            bot = bot if isinstance(bot, Bot) else Bot(bot, name="entry")
            # `from pawlab import memory` gives that name to a module.
            if memory is None or isinstance(memory, ModuleType):
                return bot
            return Bot(bot.strategy, memory, "entry")
        except OptionError as error:
            raise Refused(f"cannot play. {error}") from None


def _plain(answer: Any) -> Any:
    return answer._asdict() if type(answer) is Fault else answer
