"""Playing a leg: a game at a time here, or in step with the entries' processes."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Protocol, Self

from pawlab.games.contests.calls import (
    BLAME,
    KEEP,
    Answer,
    Caller,
    Question,
    function_of,
    refuse_input,
)
from pawlab.games.contests.contest import NOTES, Contest, Fault, Leg, Record, Source
from pawlab.games.contests.copies import Seeder, fresh_bot, seeders
from pawlab.games.contests.judging import Asked, Ended, Playing, play
from pawlab.games.contests.stopwatch import Stopwatch
from pawlab.games.core import randomness
from pawlab.games.engine.bots import Bot
from pawlab.games.simulation.job import SHARED_GENERATOR
from pawlab.hosts.ipython import diverted
from pawlab.hosts.python import exits_raised
from pawlab.support.attributes import replaced
from pawlab.support.lazy import later
from pawlab.support.luck import luck_put_back
from pawlab.support.progress_bar import ProgressBar

if TYPE_CHECKING:
    from pawlab.games.contests.entry_process import EntryProcess as EntryProcess
else:
    EntryProcess = later("pawlab.games.contests.entry_process.EntryProcess")

MOST_PROCESSES = 40
SPARE = -1
"""In place of a game's number: the copy of an entry that plays no game."""
_CHECK_EVERY, _REPEATS = 50, 20
_NOWHERE = SimpleNamespace(
    write=len,
    input=refuse_input,
    **dict.fromkeys(["unraisablehook", "publish", "clear_output"], lambda *args, **kwargs: None),
)
_ONE_AT_A_TIME = threading.RLock()
"""Threads share the `random` module and the streams, and would gain nothing by taking turns."""


class Respondent(Protocol):
    def ask(self, questions: list[tuple[int, Question]]) -> list[Answer]:
        """Each question comes with its game's number. The answers stop after one that hung."""

    def forget(self) -> None:
        """The games so far are over."""

    def close(self) -> None: ...


class _Wiped:
    """A new copy for each question, so that nothing that it notes down is ever read."""

    def __init__(self, copy: Callable[[], Caller]) -> None:
        self._copy = copy

    def answer(self, question: Question) -> Answer:
        if question[0] != BLAME:
            self._latest = self._copy()
        return self._latest.answer(question)


class _Here:
    """An entry whose functions are in this process."""

    def __init__(self, player: Caller | _Wiped, spare: Caller | _Wiped) -> None:
        self.player, self.spare = player, spare

    def ask(self, questions: list[tuple[int, Question]]) -> list[Answer]:
        answers = []
        for game, question in questions:
            answers.append(
                answer := (self.spare if game == SPARE else self.player).answer(question)
            )
            if type(answer) is Fault and answer.cost:
                break
        return answers

    def forget(self) -> None:
        """A notebook's functions cannot be made to."""

    def close(self) -> None:
        """It has no process."""


class Referee:
    """Use it in a `with`, which ends the entries' processes. It keeps so many of them at most."""

    def __init__(self, contest: Contest, most_processes: int = MOST_PROCESSES) -> None:
        self.contest, self.most_processes = contest, most_processes
        self.watch = Stopwatch()
        self.respondents: dict[int, Respondent] = {}
        """The one that was used longest ago comes first."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        with ExitStack() as stack:
            while self.respondents:
                stack.callback(self.respondents.popitem()[1].close)

    def change_to(self, contest: Contest) -> None:
        for entry in list(self.respondents):
            if contest.entrants[entry] is not self.contest.entrants[entry]:
                self.respondents.pop(entry).close()
        self.contest = contest

    def play(self, leg: Leg, record: Record, bar: ProgressBar | None = None) -> None:
        """Add each game to the record as it ends. It stops at an entry that wastes too long."""
        contest = self.contest
        asking = {entry: self._respondent(entry) for entry in leg.entries}
        sheet = _Sheet(contest, leg, record, bar)
        if any(isinstance(contest.entrants[entry].code, Source) for entry in leg.entries):
            _play_in_step(sheet, asking)
            sheet.ask_again(asking)
            for respondent in filter(None, asking.values()):
                respondent.forget()
            return
        with self._calling():
            _play_in_turn(sheet, asking)
            sheet.ask_again(asking)

    def _respondent(self, entry: int) -> Any:
        contest, entrant = self.contest, self.contest.entrants[entry]
        if entrant.code is None:
            return None
        if entry in self.respondents:
            respondent = self.respondents.pop(entry)
        elif isinstance(entrant.code, Source):
            while len(self.respondents) >= self.most_processes:
                self.respondents.pop(next(iter(self.respondents))).close()
            respondent = EntryProcess(entrant.code, contest.seconds, entrant.is_wiped)
        elif (spare := entrant.spare) and entrant.is_wiped:
            wiped = _Wiped(lambda: self._caller(fresh_bot(spare)))
            respondent = _Here(wiped, wiped)
        else:
            bots = entrant.code, fresh_bot(spare) if spare else entrant.code
            respondent = _Here(*map(self._caller, bots))
        self.respondents[entry] = respondent
        return respondent

    def _caller(self, bot: Bot) -> Caller:
        lucks: list[Seeder] = [it.seed for it in {self.contest.generator, SHARED_GENERATOR}]
        lucks += seeders(bot.strategy, function_of(bot.memory))
        return Caller(bot.strategy, bot.memory, lucks, self.contest.seconds, self.watch)

    @contextmanager
    def _calling(self) -> Iterator[None]:
        """For calling entries here: they are timed and silent, and cannot end the program."""
        thread, watch = threading.get_ident(), self.watch

        def is_an_entry() -> bool:
            return watch.deadline < math.inf and threading.get_ident() == thread

        with (
            _ONE_AT_A_TIME,
            luck_put_back(),
            diverted(is_an_entry, _NOWHERE),
            exits_raised(),
            # So that a bot's `imagine(view)` repeats with the seed.
            replaced(randomness, "_fresh_seeds", self.contest.generator.randrange),
            watch.running(),
        ):
            yield


class _Letters(dict[str, str]):
    def __init__(self, words: list[str]) -> None:
        self.words = words

    def __missing__(self, move: str) -> str:
        self[move] = letter = chr(len(self.words))
        self.words.append(str(move))
        return letter


class _Sheet:
    """A leg's games as they begin and end."""

    def __init__(self, contest: Contest, leg: Leg, record: Record, bar: ProgressBar | None) -> None:
        self.contest, self.games, self.record = contest, leg.games(), record
        self.bar = bar
        self.logs: dict[int, list[Asked]] = {}
        self.wasted = dict.fromkeys(leg.entries, 0.0)
        self.is_given_up = False
        self.letters = _Letters(record.words)

    def begin(self, game: int) -> Playing:
        contest, (deal, order) = self.contest, self.games[game]
        is_picked = deal == contest.deals[0] or not (deal + sum(order)) % _CHECK_EVERY
        if contest.slots is not None and is_picked:
            self.logs[game] = []
        seated = [contest.entrants[entry] for entry in order]
        return play(contest, deal, seated, self.logs.get(game))

    def end(self, game: int, ended: Ended) -> None:
        record, position, letters = self.record, ended.state.position, self.letters
        record.moves.append("".join([letters[made[1]] for made in ended.state.records]))
        record.turns.append(position.turns)
        record.scores += position.scores
        record.won += [seat in position.winners for seat in range(len(position.names))]
        if ended.fault:
            record.faults.append((game, position.player, ended.fault))
            self.wasted[self.games[game][1][position.player]] += ended.fault.cost
            self.is_given_up = max(self.wasted.values()) >= self.contest.patience
        record.games.append(game)  # Last, since an interrupt may come at any line.
        if self.bar:
            self.bar.advance()

    def ask_again(self, asking: dict[int, Any]) -> None:
        """An entry that keeps nothing but its memory answers alike in any order, and as a copy."""
        for game in [] if self.is_given_up else self.logs.keys() & self.record.games:
            for seat, entry in enumerate(self.games[game][1]):
                log = [asked for asked in reversed(self.logs[game]) if asked.seat == seat]
                odd = _answered_otherwise(asking[entry], log) if log else None
                is_wiped = self.contest.entrants[entry].is_wiped
                if odd and not (is_wiped and _has_luck_of_its_own(asking[entry], odd)):
                    what = "memory" if odd.question[0] == KEEP else "bot"
                    problem = (
                        f"gave an answer that a fresh copy of its {what} did not. With slots, an "
                        "entry may use only what it is given, and the random module."
                    )
                    self.record.caught.append((game, seat, odd.moves_made, Fault(NOTES, problem)))


def _answered_otherwise(respondent: Respondent, log: list[Asked]) -> Asked | None:
    answers = respondent.ask([(SPARE, asked.question) for asked in log])
    for asked, answer in zip(log, answers, strict=False):
        if type(answer) is Fault and answer.cost:  # A slow moment is no proof.
            return None
        if not _are_alike(answer, asked.answer):
            return asked
    return None


def _has_luck_of_its_own(respondent: Respondent, asked: Asked) -> bool:
    """Such as the clock's, or that of `random.seed()`. It explains an odd answer."""
    first, *others = respondent.ask([(SPARE, asked.question)] * _REPEATS)
    return type(first) is not Fault and not all(_are_alike(first, other) for other in others)


def _are_alike(answer: Answer, other: Answer) -> bool:
    with suppress(TypeError):
        return Fault not in (type(answer), type(other)) and set(answer) == set(other)
    return False


def _play_in_turn(sheet: _Sheet, asking: dict[int, Any]) -> None:
    for game, (_, order) in enumerate(sheet.games):
        answer = [asking[entry] and asking[entry].player.answer for entry in order]
        send = sheet.begin(game).send
        try:
            seat, question = send(None)
            while True:
                seat, question = send(answer[seat](question))
        except StopIteration as stop:
            sheet.end(game, stop.value)
        if sheet.is_given_up:
            return


def _play_in_step(sheet: _Sheet, asking: dict[int, Any]) -> None:
    """Each entry gets all its games' questions in one message."""
    sends = [sheet.begin(game).send for game in range(len(sheet.games))]
    orders = [order for _, order in sheet.games]
    answered: list[tuple[int, Answer]] = [(game, None) for game in range(len(sends))]
    waiting: dict[int, list[tuple[int, Question]]] = {entry: [] for entry in asking}
    while True:
        for game, answer in answered:
            try:
                seat, question = sends[game](answer)
                waiting[orders[game][seat]].append((game, question))
            except StopIteration as stop:
                sheet.end(game, stop.value)
        entry = max(waiting, key=lambda entry: len(waiting[entry]))
        if sheet.is_given_up or not (questions := waiting[entry]):
            return
        answers = asking[entry].ask(questions)
        answered = [(game, answer) for (game, _), answer in zip(questions, answers, strict=False)]
        waiting[entry] = questions[len(answers) :]
