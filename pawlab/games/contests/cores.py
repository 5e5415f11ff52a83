"""A referee in a process of its own for each core."""

import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from subprocess import TimeoutExpired
from typing import Any

from pawlab.games.contests.contest import Contest, Leg
from pawlab.games.contests.ledger import records_of
from pawlab.games.contests.processes import Child, serve
from pawlab.games.contests.referee import Referee
from pawlab.games.simulation.executors import Parcel

_MOST_PROCESSES, _FEWEST_EACH = 80, 6
"""Of entries: all the referees' together, and each one's."""
_SECONDS_TO_TIDY_UP = 2


def on_every_core(
    contest: Contest, cores: int, closing: ExitStack
) -> Callable[[list[Leg]], Future[Any]]:
    """A function that hands legs to the next free referee. `closing` will end them all."""
    children: list[Child] = []
    free: SimpleQueue[tuple[Child, object]] = SimpleQueue()
    threads = ThreadPoolExecutor(cores)
    closing.callback(_end, children, threads)
    briefing = Parcel(contest), max(_MOST_PROCESSES // cores, _FEWEST_EACH)
    for _ in range(cores):
        children.append(Child(__name__, list(map(str, sys.path)), stays_here=True))
        free.put((children[-1], briefing))

    def play(legs: list[Leg]) -> Any:
        child, news = free.get()
        try:
            return child.ask((news, legs))
        finally:
            free.put((child, None))

    return lambda legs: threads.submit(play, legs)


def _end(children: list[Child], threads: ThreadPoolExecutor) -> None:
    threads.shutdown(wait=False, cancel_futures=True)
    with ExitStack() as afterwards:
        for child in children:
            afterwards.callback(child.close)
        afterwards.callback(threads.shutdown)
        for child in children:
            afterwards.callback(child.kill)
        if sys.platform != "win32":  # There, killing a process takes its children too.
            for child in children:
                child.process.terminate()
            for child in children:
                with suppress(TimeoutExpired):
                    child.process.wait(_SECONDS_TO_TIDY_UP)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    referees: list[Referee] = []
    with ExitStack() as closing:

        def answer(message: Any) -> Any:
            briefing, legs = message
            if briefing:
                parcel, most_processes = briefing
                referees.append(closing.enter_context(Referee(parcel.job, most_processes)))
            return records_of(referees[0], legs)

        serve(answer)
