"""Playing a simulation's games, here or on an executor, without losing them to an interrupt."""

import io
import linecache
import marshal
import pickle
import random
from collections import deque
from concurrent.futures import CancelledError, Executor, Future
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any, Generic, TypeVar

from pawlab.games.core.batch_contract import Outcomes
from pawlab.games.simulation.job import SHARED_GENERATOR, Job
from pawlab.hosts.ipython import keep_source
from pawlab.support.errors import BotError, OptionError
from pawlab.support.luck import luck_put_back
from pawlab.support.progress_bar import INTERVAL, ProgressBar
from pawlab.support.tracebacks import learner_lines
from pawlab.support.words import brief

BATCH_SIZE = 20_000
"""Large enough to spread the cost of a NumPy call, small enough to stay in the cache."""

_BATCHES_PER_TASK = 5
_TASKS, _MOST_GAMES_PER_TASK, _MOST_TASKS_WAITING = 100, 250, 1_000

T = TypeVar("T")
Played = list[tuple[range, Outcomes]]
"""Stretches of games by number, in order. A runner adds to it as games finish."""


def _stretches(numbers: range, size: int) -> list[range]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def play_here(job: Job, numbers: range, played: Played, bar: ProgressBar) -> None:
    if job.batch:
        for stretch in _stretches(numbers, BATCH_SIZE):
            played.append((stretch, job.batch(stretch)))
            bar.advance(len(stretch))
        return
    outcomes, done = Outcomes.blank(len(numbers), len(job.bots)), 0
    try:
        with luck_put_back():
            for game in map(job.ending, numbers):
                outcomes.turns[done], outcomes.scores[done] = game.turns, game.scores
                for seat in game.winners:
                    outcomes.won[done, seat] = True
                done += 1
                bar.advance()
    finally:
        played.append((numbers[:done], outcomes.rows(slice(done))))


def checked_executor(value: Any) -> Executor:
    # A Dask client is not an executor, but it hands one out.
    executor = value.get_executor() if hasattr(type(value), "get_executor") else value
    if not isinstance(executor, Executor):
        raise OptionError(
            "executor must be a concurrent.futures executor, such as ProcessPoolExecutor(), "
            f"or a Dask client, not {brief(value)}."
        )
    return executor


def play_on(executor: Executor, job: Job, numbers: range, played: Played, bar: ProgressBar) -> None:
    by_engine = min(-(-len(numbers) // _TASKS), _MOST_GAMES_PER_TASK)
    to_send = deque(_stretches(numbers, BATCH_SIZE * _BATCHES_PER_TASK if job.batch else by_engine))
    waiting: deque[tuple[range, Future[Any]]] = deque()
    try:
        while to_send or waiting:
            try:
                while to_send and len(waiting) < _MOST_TASKS_WAITING:
                    stretch = to_send.popleft()
                    waiting.append((stretch, executor.submit(_work, Parcel(job), stretch)))
                # In order, so that the error that is reported is always the earliest game's.
                stretch, future = waiting[0]
                outcome = wait_for(future, bar)
            except (Exception, CancelledError) as error:
                raise executor_error(error) from error
            if isinstance(outcome, _Failure):
                outcome.raise_here(job, stretch)
            played.append((waiting.popleft()[0], outcome))
            bar.advance(len(stretch))
    finally:
        for stretch, future in waiting:
            finished = not future.cancel() and future.done() and not future.exception()
            if finished and isinstance(future.result(), Outcomes):
                played.append((stretch, future.result()))


def executor_error(error: BaseException) -> OptionError:
    return OptionError(
        f"The executor could not play the games ({type(error).__name__}: {error}): "
        "start a new one, or leave executor out."
    )


def wait_for(future: Future[Any], bar: ProgressBar) -> Any:
    while True:
        try:
            return future.result(INTERVAL)
        except TimeoutError:
            if future.done():
                return future.result()
            bar.advance(0)


@dataclass
class Parcel(Generic[T]):
    """A job on its way to another process: by value, as a bot written in a notebook must go.

    A worker's own threads may draw from the `random` module in the middle of a game, so the copy of
    the bot is given a `random` of its own.
    """

    job: T
    packed: bytes = b""
    """Dask's scheduler unpacks it and sends it on. Packed afresh, it would lose its `random`."""

    def __reduce__(self) -> tuple[Any, ...]:
        self.packed = self.packed or self._pack()
        return _unpack, (self.packed,)

    def _pack(self) -> bytes:
        import cloudpickle

        class Packer(cloudpickle.Pickler):  # type: ignore[misc]
            def persistent_id(self, value: object) -> str | None:
                return {id(random): "module", id(SHARED_GENERATOR): "generator"}.get(id(value))

            def reducer_override(self, value: object) -> Any:
                if isinstance(value, CodeType):  # cloudpickle would drop its file's name.
                    return _code, (marshal.dumps(value), linecache.getlines(value.co_filename))
                return super().reducer_override(value)

        file = io.BytesIO()
        Packer(file).dump(self.job)
        return file.getvalue()


def _code(marshalled: bytes, lines: list[str]) -> CodeType:
    """With its lines, so that an error can quote a cell that the worker has never seen."""
    code: CodeType = marshal.loads(marshalled)
    if linecache.getlines(file := code.co_filename) != lines:
        keep_source(file, "".join(lines))
    return code


def _unpack(packed: bytes) -> Parcel[Any]:
    generator, module = random.Random(), ModuleType("random")
    for name, value in vars(random).items():
        draws = getattr(value, "__self__", None) is SHARED_GENERATOR
        setattr(module, name, getattr(generator, name) if draws else value)

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, name: str) -> object:
            return module if name == "module" else generator

    return Parcel(Unpacker(io.BytesIO(packed)).load(), packed)


@dataclass
class _Failure:
    """A BotError as plain text, since a traceback cannot leave its process."""

    games_before: int
    message: str
    notes: list[str]

    def raise_here(self, job: Job, stretch: range) -> None:
        # Playing the game again raises the same error, with the learner's lines in its traceback.
        job.game(stretch[self.games_before])
        error = BotError(self.message)
        for note in self.notes:
            error.add_note(note)
        raise error


def _work(parcel: Parcel[Job], numbers: range) -> Outcomes | _Failure:
    played: Played = []
    try:
        play_here(parcel.job, numbers, played, _Unwatched("", 0))
    except BotError as error:
        notes = [*learner_lines(error), *getattr(error, "__notes__", [])]
        return _Failure(len(played[0][0]), str(error), notes)
    return Outcomes.joined([outcomes for _, outcomes in played])


class _Unwatched(ProgressBar):
    def advance(self, amount: float = 1) -> None:
        """A worker has no screen."""
