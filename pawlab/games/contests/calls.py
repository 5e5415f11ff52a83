"""Putting the referee's questions to an entry's own functions, in whichever process they live."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from traceback import FrameSummary, extract_tb
from typing import Any, NoReturn

from pawlab.games.contests.contest import ERROR, TOO_LONG, Fault
from pawlab.games.contests.copies import Seeder
from pawlab.games.contests.stopwatch import Overtime, Stopwatch, is_learners_file
from pawlab.games.core.memories import Card, FunctionMemory, Memory
from pawlab.games.engine.bots import as_sequence
from pawlab.support.error_sentences import plain_sentence
from pawlab.support.errors import BotError
from pawlab.support.tracebacks import at_return, describe_frame
from pawlab.support.words import brief, printable

MOVE, KEEP, BLAME = range(3)
"""Which move for this view; which of these cards to keep; and which line gave the last answer."""
Question = tuple[int, int | None, Any]
"""Its kind, a seed for the entry's luck if it is to have a new one, and what it is about."""
Answer = Any
"""Moves, or the spots of the cards to keep, or (a value, a line) for BLAME. Or else a Fault."""

_LEAST_COST = 0.2
_BLAME_TRIES, _BLAME_SECONDS = 300, 0.05
_as_card = partial(tuple.__new__, Card)


class Refused(BaseException):
    """An entry tried what it may not. The message goes on from its name."""


def refuse_input(*args: object) -> NoReturn:
    raise Refused("waited for input(), but nobody can type to it in a tournament.")


def function_of(memory: Memory) -> Callable[..., Any]:
    return memory.function if isinstance(memory, FunctionMemory) else memory.kept


class Caller:
    """One copy of an entry's functions."""

    def __init__(
        self, strategy: Any, memory: Memory, seeders: list[Seeder], seconds: float, watch: Stopwatch
    ) -> None:
        self.strategy, self.memory, self.keep = strategy, memory, function_of(memory)
        self.seeders, self.seconds, self.watch = seeders, seconds, watch
        self.last: Question = (MOVE, None, None)
        self.returned: Any = None

    def answer(self, question: Question) -> Answer:
        kind, luck, about = question
        if luck is not None:
            self._seed(luck)
        try:
            if kind == BLAME:
                return self.watch.call(3 * self.seconds, self._blame, luck or 0)
            self.last = question
            return self.watch.call(self.seconds, self._spots if kind else self._moves, about)
        except BaseException as error:
            fault = fault_of(error, self.seconds, "in its memory" if kind == KEEP else "")
            if fault.line or kind == BLAME:
                return fault
            blame = self.answer((BLAME, luck, None)) if isinstance(error, BotError) else fault
            line = "" if type(blame) is Fault else blame[1]
            return fault._replace(line=line or _first_line(self.keep if kind else self.strategy))

    def _moves(self, view: Any) -> Any:
        self.returned = answer = self.strategy(view)
        kind = type(answer)
        return answer if kind is list else (answer,) if kind is str else as_sequence(answer)

    def _spots(self, about: Any) -> list[int]:
        if type(self.memory) is FunctionMemory:
            return [card[0] for card in self.memory._kept(*about)]
        cards, needed = about
        return [card[0] for card in self.keep([*map(_as_card, cards)], needed)]

    def _seed(self, luck: int) -> None:
        for seed in self.seeders:
            seed(luck)

    def _blame(self, luck: int) -> list[str]:
        """The last answer, and the line that gave it, which is found by getting it again."""
        kind, its_luck, about = self.last
        if kind == MOVE:
            function, argument, answer = self.strategy, about, self.returned
        else:
            cards, needed = about
            function, argument = self.keep, list(map(_as_card, cards))
            if getattr(self.memory, "wants_needed", True):
                function, argument = partial(function, argument), needed
            self._seed(its_luck or 0)
            answer = function(argument)
        enough = monotonic() + min(_BLAME_SECONDS, self.seconds / 10)
        for tried in [its_luck or 0, *range(1, _BLAME_TRIES)]:  # A lucky answer takes some finding.
            self._seed(tried)
            with suppress(Exception):
                if monotonic() > enough or function(argument) == answer:
                    break
        self._seed(tried)
        frames = extract_tb(at_return(function, argument, answer))
        self._seed(luck)
        return [brief(answer), _innermost(frames)]


def fault_of(error: BaseException, seconds: float, where: str = "") -> Fault:
    """An error out of an entry's code, as text. One that is the user's interrupt is raised."""
    where = where and f" {where}"
    if isinstance(error, Overtime):
        return too_long(seconds, where, str(error))
    cause = error.__cause__ if isinstance(error, BotError) and error.__cause__ else error
    frames = extract_tb(cause.__traceback__)
    line = _innermost(frames)
    if isinstance(error, KeyboardInterrupt) and "KeyboardInterrupt" not in line:
        raise error
    if isinstance(cause, SyntaxError) and not line:
        line = describe_frame(FrameSummary("", cause.lineno, "<module>", line=cause.text or ""))
    if isinstance(cause, Refused):
        return Fault(ERROR, str(cause), line)
    if isinstance(cause, SystemExit):
        return Fault(ERROR, f"tried to end the program{where}.", line)
    if isinstance(cause, BotError) and not line:  # A memory's answer was refused.
        return Fault(
            ERROR,
            " ".join(["could not use its memory.", str(cause), *getattr(cause, "__notes__", [])]),
        )
    try:
        words = cause.msg if isinstance(cause, SyntaxError) else str(cause)
    except Exception:
        words = ""
    problem = f"raised {type(cause).__name__}{f' ({shortened(words, 120)})' * bool(words)}{where}."
    return Fault(ERROR, f"{problem} {plain_sentence(cause)}".strip(), line)


def shortened(text: str, most: int = 500) -> str:
    """An entry's own words, on one line of a bearable length."""
    return printable(" ".join(text[:most].splitlines())) + "..." * (len(text) > most)


def too_long(seconds: float, where: str = "", line: str = "") -> Fault:
    problem = f"took more than {seconds:g} second{'s' * (seconds != 1)}{where}."
    return Fault(TOO_LONG, problem, line, max(seconds, _LEAST_COST))


def _innermost(frames: list[FrameSummary]) -> str:
    own = (frame for frame in reversed(frames) if is_learners_file(frame.filename))
    return shortened(next(map(describe_frame, own), ""))


def _first_line(function: Callable[..., Any]) -> str:
    code = getattr(function, "__code__", None)
    return _innermost(
        [FrameSummary(code.co_filename, code.co_firstlineno, code.co_name)] if code else []
    )
