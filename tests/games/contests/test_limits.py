import functools
import os
import random
import signal
import sys
import time

import numpy as np
import pytest

import pawlab
from pawlab import Bot
from pawlab.games.contests import stopwatch
from pawlab.games.core.preparation import Preparation
from pawlab.memory import Fading, Perfect, Recent, Soonest


def against_greedy(bot, games=4, **limits):
    return pawlab.tournament("capers", {"it": bot, "rival": "greedy"}, games, 1, **limits)


def divides(view):
    return view.legal_moves if view.turns < 5 else 1 / 0


def strays(view):
    if view.turns >= 5:
        return ["flip 99", *view.legal_moves]
    return view.legal_moves


def guesses(view):
    spot = random.randrange(36, 60)
    return f"flip {spot}"


def hoards(cards):
    return cards


def invents(cards):
    return [*cards[:1], (35, 10)]


def exits(view):
    sys.exit()


def quits(view):
    os._exit(1)


def asks(view):
    print("Your move?")
    return input()


def interrupts(view):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("bot", "kind", "problem", "line"),
    [
        (divides, "error", "raised ZeroDivisionError", "1 / 0"),
        (strays, "illegal move", "There is no spot 99", 'return ["flip 99"'),
        (guesses, "illegal move", "There is no spot", 'return f"flip {spot}"'),
        (lambda view: None, "illegal move", "must return a move", "lambda view: None"),
        (Bot("greedy", hoards), "too large a memory", "but slots is 3", "return cards"),
        (Bot("greedy", invents), "error", "cards that it was given", "(35, 10)"),
        (exits, "error", "tried to end the program", "sys.exit()"),
        (quits, "error", "tried to end the program", "os._exit(1)"),
        (asks, "error", "waited for input()", "return input()"),
        (interrupts, "error", "raised KeyboardInterrupt", "raise KeyboardInterrupt"),
    ],
)
def test_a_fault_forfeits_the_game_with_its_line_and_position(bot, kind, problem, line, capsys):
    result = against_greedy(bot, slots=3)
    assert [(it.name, it.win_rate, it.forfeits) for it in result.standings] == [
        ("rival", 1, 0),
        ("it", 0, 4),
    ]
    forfeit = result.forfeits[1]
    assert (forfeit.name, forfeit.opponent, forfeit.number, forfeit.kind) == (
        "it",
        "rival",
        1,
        kind,
    )
    assert problem in forfeit.problem
    assert line in forfeit.line
    game = result.game("it", "rival", 1)
    assert (game.is_over, game.names[game.player], repr(game)) == (False, "it", forfeit.position)
    assert capsys.readouterr() == ("", "")


def test_one_fault_costs_only_its_own_game():
    def sometimes(view):
        return "pass" if view.seat and view.turns > 2 else pawlab.capers.greedy(view)

    result = against_greedy(sometimes, 20)
    assert [forfeit.number for forfeit in result.forfeits] == list(range(1, 20, 2))
    assert result.standings[1].win_rate > 0


def spins(view):
    while True: pass  # noqa: E701  # fmt: skip


def swallows(view):
    while True:
        try:
            while True:
                try:  # noqa: SIM105
                    spins(view)
                except BaseException:
                    pass
        except BaseException:
            pass


@pytest.mark.parametrize("has_timer", [True, False])
@pytest.mark.parametrize("bot", [spins, swallows, Bot("greedy", spins)])
def test_an_endless_loop_is_stopped(bot, has_timer, monkeypatch):
    if not has_timer:
        monkeypatch.delattr(signal, "setitimer")
    before = sys.gettrace(), signal.getsignal(signal.SIGALRM)
    result = against_greedy(bot, 2, seconds=0.05)
    assert [(it.kind, "while True" in it.line) for it in result.forfeits] == [
        ("too long", True)
    ] * 2
    assert (sys.gettrace(), signal.getsignal(signal.SIGALRM)) == before


def test_an_entry_that_always_hangs_is_soon_withdrawn(monkeypatch):
    calls, clock = [], [0]
    monkeypatch.setattr(stopwatch, "monotonic", lambda: clock[0])

    def slow(view):
        calls.append(view)
        clock[0] += 2
        return view.legal_moves

    result = pawlab.tournament("capers", {"slow": slow, "a": "easy", "b": "hard"}, 200, 1)
    assert len(calls) < 20
    assert (result.standings[-1].forfeits, list(result.withdrawn)) == (400, ["slow"])
    assert not result.interrupted
    assert "Games forfeited, which count as lost: slow 400." in result.plot().caveats
    assert not result.game("slow", "a", 199).history


@pytest.mark.parametrize("has_timer", [True, False])
def test_solving_the_game_is_not_an_entrys_own_time(has_timer, monkeypatch):
    clock = [0]
    monkeypatch.setattr(stopwatch, "monotonic", lambda: clock[0])
    if not has_timer:
        monkeypatch.delattr(signal, "setitimer")

    class Long(Preparation):
        wait, is_ready = "", None

        def steps(self):
            clock[0] += 60
            time.sleep(0.1)  # For the timer to look in.
            yield 1

    def solves(view):
        if not clock[0]:
            Long().finish()
        return view.legal_moves

    assert not against_greedy(solves).forfeits
    assert clock == [60]


@pytest.mark.parametrize("memory", [Perfect(), Recent(9), Soonest(9), Fading(0.99)])
@pytest.mark.parametrize("slots", [0, 3])
def test_slots_hold_the_built_in_memories(memory, slots):
    sizes = set()

    def counts(view):
        sizes.add(len(view.remembered))
        return pawlab.capers.greedy(view)

    assert not against_greedy(Bot(counts, memory), slots=slots).forfeits
    assert max(sizes) == slots


def best_of(notes, view):
    return [
        f"flip {at}" for at in view.face_down if notes.get(at) == view.needed
    ] or view.legal_moves


NOTES = {}


def in_a_global(view):
    NOTES.update(view.remembered)
    return best_of(NOTES, view)


def in_a_default(view, notes={}):  # noqa: B006
    notes.update(view.remembered)
    return best_of(notes, view)


def in_an_attribute(view):
    vars(in_an_attribute).update(view.remembered)
    return best_of(vars(in_an_attribute), view)


class InAClass:
    notes = {}  # noqa: RUF012

    def __call__(self, view):
        self.notes.update(view.remembered)
        return best_of(self.notes, view)


def filed_under_its_memory():
    """Its notes survive being asked out of order, so only a fresh copy shows them up."""
    filed = {}

    def keep(cards):
        older = next((filed[key] for card in cards if (key := card) in filed), {})
        filed[cards[-1]] = older | dict(cards)
        return cards[-1:]

    return Bot(
        lambda view: best_of(filed.get(max(view.remembered.items(), default=0), {}), view), keep
    )


@pytest.mark.parametrize("bot", [in_a_global, in_a_default, in_an_attribute])
def test_notes_outside_the_memory_are_worth_nothing(bot):
    result = against_greedy(bot, 20, slots=2)
    honest = against_greedy(lambda view: best_of(view.remembered, view), 20, slots=2)
    assert result.to_frame().equals(honest.to_frame())
    assert "afresh for every move, since their answers depended on more than the view: it" in repr(
        result
    )
    assert "afresh" not in repr(honest)


def test_notes_that_a_memory_files_for_its_bot_are_worth_nothing():
    bot = filed_under_its_memory()
    result = against_greedy(bot, 20, slots=2)
    blind = against_greedy(lambda view: view.legal_moves, 20, slots=2)
    assert result.to_frame().equals(blind.to_frame())


ORDER = list(range(36))


def shuffles_a_global(view):
    random.shuffle(ORDER)
    return next(f"flip {spot}" for spot in ORDER if spot in view.face_down)


def seeds_itself(view):
    random.seed()
    return random.choice(view.legal_moves)


@pytest.mark.parametrize("bot", [shuffles_a_global, seeds_itself])
def test_honest_code_that_answers_differently_forfeits_nothing(bot):
    assert against_greedy(bot, 6, slots=2, ranks=9).forfeits == []


def test_notes_that_outlast_a_fresh_copy_forfeit_every_game():
    result = against_greedy(InAClass(), 20, slots=2)
    assert result.standings[-1][:2] == ("it", 0)
    assert result.standings[-1].forfeits == 20
    assert "kept notes" in result.withdrawn["it"]


OWN, NUMPYS = random.Random(), np.random.default_rng()


@functools.cache
def text_of(spot):
    return f"flip {spot}"


def imagines(view):
    return f"flip {min(view.face_down, key=pawlab.imagine(view).peek().get)}"


@pytest.mark.parametrize(
    "bot",
    [
        lambda view: random.choice(view.legal_moves),
        lambda view: OWN.choice(view.legal_moves),
        lambda view: np.random.choice(view.legal_moves),
        lambda view: NUMPYS.choice(view.legal_moves),
        lambda view: [text_of(spot) for spot in view.face_down],
        imagines,
        Bot("greedy", lambda cards: random.sample(cards, min(2, len(cards)))),
    ],
)
def test_luck_and_caches_are_not_taken_for_notes_and_repeat_with_the_seed(bot):
    state = random.getstate()
    first, again = (against_greedy(bot, 6, slots=2, ranks=5) for _ in range(2))
    assert not first.forfeits
    assert first.to_frame().equals(again.to_frame())
    assert random.getstate() == state
