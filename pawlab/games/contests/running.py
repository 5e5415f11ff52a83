"""Getting all the legs played: here, on every core once that pays, or on an executor."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import ExitStack, suppress
from time import monotonic
from typing import Any

from pawlab.games.contests.batches import has_batch, play_first
from pawlab.games.contests.contest import Contest, Leg, Record
from pawlab.games.contests.cores import on_every_core
from pawlab.games.contests.ledger import Ledger, records_of
from pawlab.games.contests.referee import Referee
from pawlab.games.simulation.executors import Parcel, executor_error, wait_for
from pawlab.support.hosts import is_browser
from pawlab.support.progress_bar import ProgressBar
from pawlab.support.words import counted

_TRIAL_SECONDS, _WORTH_SPREADING = 1, 4
"""After so long here, the rest is spread if it would take so long."""
_TASKS_FOR_A_CORE, _TASKS_FOR_AN_EXECUTOR, _MOST_GAMES_PER_TASK = 12, 64, 2_000

Submit = Callable[[list[Leg]], Future[Any]]


def cores() -> int:
    if is_browser():
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(ledger: Ledger, referee: Referee, executor: Executor | None) -> None:
    _play_the_rest(ledger, referee, executor)
    while ledger.wipe_note_keepers():
        referee.change_to(ledger.contest)
        _play_the_rest(ledger, referee, executor)


def _play_the_rest(ledger: Ledger, referee: Referee, executor: Executor | None) -> None:
    contest, played = ledger.contest, {leg for leg, _ in ledger.played}
    legs = contest.legs({it for it in contest.pairings() if has_batch(contest, it)})
    ledger.waiting += (leg for leg in legs if leg not in played)
    games = sum(map(ledger.size, ledger.waiting))
    with ProgressBar(f"Playing {counted(games, 'game')}", games) as bar:
        if executor is not None:
            parcel = Parcel(contest)

            def submit(legs: list[Leg]) -> Future[Any]:
                return executor.submit(_work, parcel, legs)

            try:
                _play_on(submit, ledger, _TASKS_FOR_AN_EXECUTOR, _TASKS_FOR_AN_EXECUTOR, bar)
            except (Exception, CancelledError) as error:
                raise executor_error(error) from error
            return
        _play_here(referee, ledger, bar, may_stop=cores() > 1)
        if ledger.waiting:
            referee.close()
            # Bots that cannot be sent, or a core that is lost, leave the rest to be played here.
            with suppress(Exception), ExitStack() as closing:
                submit_to_cores = on_every_core(ledger.contest, cores(), closing)
                _play_on(submit_to_cores, ledger, _TASKS_FOR_A_CORE * cores(), 3 * cores(), bar)
            _play_here(referee, ledger, bar, may_stop=False)


def _play_here(referee: Referee, ledger: Ledger, bar: ProgressBar, may_stop: bool) -> None:
    began, before = monotonic(), bar.done
    while ledger.waiting:
        leg, records, done = ledger.waiting[0], [Record()], bar.done
        try:
            if leg.is_batched:
                records = play_first(ledger.contest, ledger.waiting, leg)
            elif ledger.is_wanted(leg):
                referee.play(leg, records[0], bar)
        finally:
            for record in records:
                ledger.enter(ledger.waiting.popleft(), record)
        bar.advance(done + len(records) * ledger.size(leg) - bar.done)
        if leg.is_batched and ledger.waiting and not ledger.waiting[0].is_batched:
            began, before = monotonic(), bar.done  # A batch's pace says nothing of the rest.
        elif may_stop and len(ledger.waiting) > 1:
            taken = monotonic() - began
            to_come = taken * (bar.total - bar.done) / (bar.done - before)
            if taken > _TRIAL_SECONDS and to_come > _WORTH_SPREADING:
                return


def _play_on(submit: Submit, ledger: Ledger, tasks: int, ahead: int, bar: ProgressBar) -> None:
    """A leg leaves `ledger.waiting` only when it is entered."""
    size = min(sum(map(ledger.size, ledger.waiting)) / tasks, _MOST_GAMES_PER_TASK)
    to_send = _tasks(ledger, list(ledger.waiting), size)
    sent: deque[tuple[int, list[Leg], Future[Any]]] = deque()
    try:
        while ledger.waiting:
            while len(sent) < ahead and (task := next(to_send, None)):
                wanted = list(filter(ledger.is_wanted, task))
                sent.append((len(task), wanted, submit(wanted)))
            count, legs, future = sent[0]
            is_dropped = not any(map(ledger.is_wanted, legs)) and future.cancel()
            records = [] if is_dropped else wait_for(future, bar)
            sent.popleft()
            for leg, record in zip(legs, records, strict=False):
                if ledger.is_wanted(leg):
                    ledger.enter(leg, Record(**(record or wait_for(submit([leg]), bar)[0])))
            bar.advance(sum(ledger.size(ledger.waiting.popleft()) for _ in range(count)))
    except KeyboardInterrupt:
        for _, legs, future in sent:
            if future.done() and not future.cancelled() and not future.exception():
                for leg, record in zip(legs, future.result(), strict=True):
                    ledger.enter(leg, Record(**(record or {})))
        raise
    finally:
        for _, _, future in sent:
            future.cancel()


def _tasks(ledger: Ledger, legs: list[Leg], size: float) -> Iterator[list[Leg]]:
    task: list[Leg] = []
    games = 0
    for leg in legs:
        task.append(leg)
        if (games := games + ledger.size(leg)) >= size or leg is legs[-1]:
            yield task
            task, games = [], 0


def _work(parcel: Parcel[Contest], legs: list[Leg]) -> list[Any]:
    with Referee(parcel.job, most_processes=8) as referee:
        return records_of(referee, legs)
