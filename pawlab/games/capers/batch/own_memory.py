"""Greedy alone, with a learner's own memory: a game at a time, but with no steps and no views."""

from bisect import insort

from pawlab.games.capers.options import Options
from pawlab.games.core.batch_contract import Ending
from pawlab.games.core.memories import Memory
from pawlab.games.core.randomness import Seed, Stream


def play_with_memory(options: Options, memory: Memory, max_turns: int, seed: Seed) -> Ending:
    deal = Stream(seed, "deal").shuffled(options.deck())
    roll, pick = Stream(seed, "die").pick, Stream(seed, "bots").pick
    known, unknown = dict[int, int](), list(range(len(deal)))
    needed, turns, rolls, flips = 1, 1, 0, 0
    while True:
        face_up: dict[int, int] = {}
        rolled, rolls = roll(options.die, rolls), rolls + 1
        for _ in range(min(rolled, len(unknown) + len(known))):
            if needed in known.values():
                del known[spot := _oldest(known, needed)]
            else:  # A copy of the needed number is still face down, so it is an unknown card.
                spot = unknown.pop(pick(range(len(unknown)), rolls + flips))
            face_up[spot], flips = deal[spot], flips + 1
            while needed in face_up.values():
                del face_up[_oldest(face_up, needed)]
                needed += 1
            if needed > options.ranks:
                return Ending(turns, (options.ranks,), (0,))
        if not face_up:  # Lucky Dog.
            continue
        if turns >= max_turns:
            return Ending(turns, (needed - 1,), ())
        turns += 1
        offered = [*known.items(), *face_up.items()]
        known = dict(memory._kept(offered, needed))
        for spot, _ in offered:
            if spot not in known:
                insort(unknown, spot)


def _oldest(cards: dict[int, int], rank: int) -> int:
    return [*cards][[*cards.values()].index(rank)]
