"""One game under a referee, who holds the secrets and the memories, and trusts no answer.

A game is a generator of questions, so that many can wait together for another process to answer.
"""

from collections.abc import Generator, Iterable, Iterator
from typing import Any, NamedTuple, NoReturn

from pawlab.games.contests.calls import BLAME, KEEP, MOVE, Answer, Question, shortened
from pawlab.games.contests.contest import ILLEGAL, TOO_LARGE, Contest, Entrant, Fault
from pawlab.games.core.contract import Record
from pawlab.games.core.memories import Fading, Memory, Perfect, SeatMemory
from pawlab.games.core.moves import describe_moves
from pawlab.games.core.randomness import Seed, Stream
from pawlab.games.engine.players import numbered_name
from pawlab.games.engine.state import GameState
from pawlab.support.errors import MoveError
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted

_PERFECT = Perfect()
_NAMELESS = tuple(map(numbered_name, range(2)))
"""Views name no entry, so that none can go easy on a friend."""


class Asked(NamedTuple):
    """A question and its answer, kept to be asked again."""

    seat: int
    moves_made: int
    question: Question
    answer: Any


class Ended(NamedTuple):
    state: GameState
    fault: Fault | None = None
    """That of the seat to move."""


Playing = Generator[tuple[int, Question], Answer, Ended]


class _Cut(SeatMemory):
    """A memory that has no size of its own, with room for only the newest cards."""

    __slots__ = ("slots",)
    slots: int

    def gain(self, cards: Iterable[tuple[int, Any]], needed: int | None) -> None:
        super().gain(cards, needed)
        for place in [*self.cards][: -self.slots or None]:
            self.lose(place)


class _Waiting(SeatMemory):
    """An entry's own memory. It stops reading when it gains cards, until the entry has chosen."""

    __slots__ = ("needed", "reading", "unread")
    reading: Iterator[Record]
    unread: list[Record] | None
    """None unless it has stopped."""

    def gain(self, cards: Iterable[tuple[int, Any]], needed: int | None) -> None:
        super().gain(cards, needed)
        self.needed, self.unread = needed, [*self.reading]


def _recall(seat: int, memory: Memory | None, seed: Seed, slots: int | None) -> Any:
    if memory is None:
        return _Waiting(seat, _PERFECT, seed)
    if slots is None or not isinstance(memory, Fading):
        return SeatMemory(seat, memory, seed)
    recall = _Cut(seat, memory, seed)
    recall.slots = slots
    return recall


def play(contest: Contest, deal: int, seated: list[Entrant], log: list[Asked] | None) -> Playing:
    """With a `log`, every question has a seed of its own, and is added to it."""
    state, rules, slots = (
        contest.opening(deal, _NAMELESS[: len(seated)]),
        contest.rules,
        contest.slots,
    )
    position, records, replay = state.position, state.records, rules.step._replay
    recalls = [_recall(seat, it.memory, state.seed, slots) for seat, it in enumerate(seated)]
    built_ins = [rules.strategies.get(entrant.strategy or "") for entrant in seated]
    pairing = "/".join([entrant.name for entrant in seated])
    asked = [0] * len(seated)
    keeps_its_luck = [log is None and not entrant.is_wiped for entrant in seated]

    def luck(seat: int) -> int:
        asked[seat] += 1
        return Stream(state.seed, f"luck of seat {seat} in {pairing}").bits(asked[seat])

    while not position.winners:
        if not (move := position.only_move()):
            recall = recalls[seat := position.player]
            news, recall.steps_seen = records[recall.steps_seen :], len(records)
            if type(recall) is not _Waiting:
                replay(recall, news)
                news = []
            while news:
                recall.reading, recall.unread = iter(news), None
                replay(recall, recall.reading)
                if recall.unread is None:
                    break
                news, cards = recall.unread, [*recall.cards.items()]
                seed = None if asked[seat] and keeps_its_luck[seat] else luck(seat)
                question: Question = KEEP, seed, (cards, recall.needed)
                spots = yield seat, question
                if type(spots) is Fault:
                    return Ended(state, spots)
                if log is not None:
                    log.append(Asked(seat, len(records), question, list(spots)))
                recall.cards = FrozenDict([card for card in cards if card[0] in spots])
                if slots is not None and len(recall.cards) > slots:
                    _, line = _blame((yield seat, (BLAME, luck(seat), None)))
                    problem = f"kept {counted(len(recall.cards), 'card')}, but slots is {slots}."
                    return Ended(state, Fault(TOO_LARGE, problem, line))
            view = position.view(seat, recall.cards)
            if built_in := built_ins[seat]:
                move = state.picked(built_in(view), state.bot_stream)
            else:
                seed = None if asked[seat] and keeps_its_luck[seat] else luck(seat)
                texts = yield seat, (question := (MOVE, seed, view))
                if type(texts) is Fault:
                    return Ended(state, texts)
                try:
                    move = state.picked(texts or _no_move(state), state.bot_stream)
                except MoveError as refusal:
                    value, line = _blame((yield seat, (BLAME, luck(seat), None)))
                    problem = f"returned {value}, which was refused. {refusal}"
                    return Ended(state, Fault(ILLEGAL, problem, line))
                if log is not None:
                    log.append(Asked(seat, len(records), question, list(texts)))
        records.append(position.make(move))
        if position.turns >= contest.max_turns and rules.step(*records[-1]).ends_turn:
            break
    return Ended(state)


def _no_move(state: GameState) -> NoReturn:
    legal = describe_moves(state.position.legal_moves())
    raise MoveError(f"A bot must return a move, and here it could play {legal}.")


def _blame(answer: Answer) -> tuple[str, str]:
    if type(answer) is Fault or len(answer) != 2:
        return "a value", ""
    return shortened(str(answer[0])), shortened(str(answer[1]))
