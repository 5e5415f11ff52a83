"""One game under a referee, who holds the secrets and the memories, and trusts no answer.

A game is a generator of questions, so that many can wait together for another process to answer.
"""

from collections.abc import Generator, Iterable
from operator import itemgetter
from typing import Any, NamedTuple

from pawlab.games.contests.calls import BLAME, KEEP, MOVE, Answer, Question
from pawlab.games.contests.contest import ILLEGAL, TOO_LARGE, Contest, Entrant, Fault
from pawlab.games.core.memories import Perfect, SeatMemory
from pawlab.games.core.moves import Move, describe_moves
from pawlab.games.core.randomness import Seed, Stream
from pawlab.games.engine.players import numbered_name
from pawlab.games.engine.state import GameState
from pawlab.support.errors import MoveError
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import counted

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


class _Recall(SeatMemory):
    """Takes in every card, and leaves it to the referee to see that some are let go."""

    __slots__ = ("is_due", "needed")

    def __init__(self, seat: int, entrant: Entrant, seed: Seed) -> None:
        super().__init__(seat, entrant.memory or Perfect(), seed)
        self.is_due = False

    def gain(self, cards: Iterable[tuple[int, Any]], needed: int | None) -> None:
        super().gain(cards, needed)
        self.is_due, self.needed = True, needed


def play(contest: Contest, deal: int, seated: list[Entrant], log: list[Asked] | None) -> Playing:
    """With a `log`, every question has a seed of its own, and is added to it."""
    state = contest.opening(deal, _NAMELESS[: len(seated)])
    position, steps, slots = state.position, state.steps, contest.slots
    recalls = [_Recall(seat, entrant, state.seed) for seat, entrant in enumerate(seated)]
    built_ins = [contest.rules.strategies.get(entrant.strategy or "") for entrant in seated]
    pick, cap = state.bot_stream.pick, contest.max_turns
    pairing = [entrant.name for entrant in seated]
    lucks = [Stream(state.seed, f"luck of {name} in {pairing}") for name in pairing]
    asked = [0] * len(seated)

    def luck(seat: int) -> int:
        asked[seat] += 1
        return lucks[seat].bits(asked[seat])

    while not position.winners:
        legal = position.legal_moves()
        if len(legal) == 1:
            move = legal[0]
        else:
            recall = recalls[seat := position.player]
            for step in steps[recall.steps_seen :]:
                step._remind(recall)
                if not recall.is_due:
                    continue
                recall.is_due, cards = False, recall.cards
                if seated[seat].memory is not None:
                    if slots is not None and len(cards) > slots:
                        for place in [*cards][: len(cards) - slots]:
                            recall.lose(place)
                    continue
                seed = None if asked[seat] and log is None else luck(seat)
                question: Question = KEEP, seed, (tuple(cards.items()), recall.needed)
                spots = yield seat, question
                if type(spots) is Fault:
                    return Ended(state, spots)
                if log is not None:
                    log.append(Asked(seat, len(steps), question, list(spots)))
                recall.cards = cards = {at: face for at, face in cards.items() if at in spots}
                if slots is not None and len(cards) > slots:
                    _, line = _blame((yield seat, (BLAME, seed, None)))
                    problem = f"kept {counted(len(cards), 'card')}, but slots is {slots}."
                    return Ended(state, Fault(TOO_LARGE, problem, line))
            recall.steps_seen = len(steps)
            view = position.view(seat, FrozenDict(recall.cards))
            if built_in := built_ins[seat]:
                texts = built_in(view)
            else:
                seed = None if asked[seat] and log is None else luck(seat)
                question = MOVE, seed, view
                texts = yield seat, question
                if type(texts) is Fault:
                    return Ended(state, texts)
            try:
                moves = legal if texts is legal else _all_legal(texts, state)
            except MoveError as refusal:
                value, line = _blame((yield seat, (BLAME, seed, None)))
                problem = f"returned {value}, which was refused. {refusal}"
                return Ended(state, Fault(ILLEGAL, problem, line))
            if log is not None and not built_in:
                log.append(Asked(seat, len(steps), question, list(texts)))
            move = pick(moves, len(steps))
        steps.append(step := position.apply(move))
        if step.ends_turn and step.turn >= cap:
            break
    return Ended(state)


def _all_legal(texts: Any, state: GameState) -> tuple[Move, ...]:
    """All must be legal, so that a mistake never hides behind luck."""
    if not texts:
        legal = describe_moves(state.position.legal_moves())
        raise MoveError(f"A bot must return a move, and here it could play {legal}.")
    try:
        moves: Any = itemgetter(*texts)(state.position.legal_by_text())
    except (KeyError, TypeError):
        return tuple(map(state.legal, texts))
    return moves if len(texts) > 1 else (moves,)  # type: ignore[no-any-return]


def _blame(answer: Answer) -> tuple[str, str]:
    if type(answer) is Fault or len(answer) != 2:
        return "a value", ""
    return str(answer[0]), str(answer[1])
