"""Which size of Recent memory explains a player's flips best: see docs/code/review.md."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from pawlab.games.capers.options import MAX_CARDS
from pawlab.games.capers.review.moments import in_reach, shown_needed
from pawlab.games.capers.view import CapersView
from pawlab.games.core.review_findings import MemoryEstimate, SeatHistory

SLIP = 0.1
"""The chance of a flip that ignores memory, so that one slip cannot rule a size out."""
RISK = 0.05

_SIZES = np.arange(MAX_CARDS + 1)
_FORGOTTEN = MAX_CARDS + 1
# Half of the weight is on sizes under 8, and the last size stands for all larger ones too.
_WEIGHTS = -np.diff(8 / (8 + _SIZES), append=0)


def memory_size(histories: Iterable[SeatHistory]) -> MemoryEstimate:
    evidence, flips, names, helped = np.zeros(len(_SIZES)), 0, [], 0
    samples = 0
    for seen in histories:
        samples += seen.is_sample and not seen.helped
        names.append(seen.name)
        helped += bool(seen.helped)
        for chances, is_hit in () if seen.helped else _tests(seen):
            evidence += np.log(chances if is_hit else 1 - chances)
            flips += 1
    name = names[0] if len(set(names)) == 1 else "This player"
    estimate = _estimate(evidence, flips, len(names) - helped, name)
    return replace(estimate, helped_games=helped, sample_games=samples)


class Evidence(TypedDict):
    """What one game shows of a memory. Each list goes by size, and its last stands for the rest."""

    flips: int
    hits: int
    log_chances: list[float]
    expected_hits: list[float]


def evidence_in(seen: SeatHistory) -> Evidence:
    tests, sizes = [*_tests(seen)], len(seen.views[0].face_down) + 1
    logs = (np.log(chances if is_hit else 1 - chances) for chances, is_hit in tests)

    def total(parts: Iterable[NDArray[np.float64]]) -> list[float]:
        return list(map(float, sum(parts, np.zeros(len(_SIZES)))[:sizes].round(4)))

    hits, expected = sum(is_hit for _, is_hit in tests), total(chances for chances, _ in tests)
    return Evidence(flips=len(tests), hits=hits, log_chances=total(logs), expected_hits=expected)


def estimate_from(games: Sequence[Evidence], name: str) -> MemoryEstimate:
    return _estimate(_pooled(games), sum(game["flips"] for game in games), len(games), name)


def surprises(games: Sequence[Evidence]) -> list[float]:
    """How far each game's hits lie above those of the one size that fits all the games best.

    For a memory that stays the same they scatter around 0, however long each game is.
    """
    size = int(_pooled(games).argmax())
    expected = (game["expected_hits"][: size + 1][-1] for game in games)
    pairs = zip(games, expected, strict=True)
    return [(game["hits"] - hits) / game["flips"] ** 0.5 for game, hits in pairs if game["flips"]]


def _pooled(games: Sequence[Evidence]) -> NDArray[np.float64]:
    each = (np.take(game["log_chances"], _SIZES, mode="clip") for game in games)
    return sum(each, np.zeros(len(_SIZES)))


def _estimate(evidence: NDArray[np.float64], flips: int, games: int, name: str) -> MemoryEstimate:
    likelihood = np.exp(evidence - evidence.max())
    # By Markov's inequality the true size falls below this line with a chance of at most RISK.
    plausible = np.flatnonzero(likelihood >= RISK * (_WEIGHTS @ likelihood))
    low, high = int(plausible[0]), int(plausible[-1])
    likeliest = np.cumsum(_WEIGHTS * likelihood * (likelihood > 0.5))
    middle = int(np.searchsorted(likeliest, likeliest[-1] / 2))
    return MemoryEstimate(
        cards=None if likelihood[-1] > 0.5 else middle,
        low=low,
        high=None if high == MAX_CARDS else high,
        flips=flips,
        games=games,
        name=name,
    )


def _tests(seen: SeatHistory) -> Iterator[tuple[NDArray[np.float64], bool]]:
    """For each flip that tests memory: the chance of a hit under every size, and if it was one."""
    depths: dict[int, int] = {}  # Spot to the smallest size that would still hold it.
    for index, (view, step) in enumerate(zip(seen.views, seen.steps, strict=False)):
        depths = {
            spot: max(depth, depths.get(spot, 0))
            for depth, spot in enumerate(reversed(view.remembered), 1)
        }
        if step.spot is None:
            continue
        if index < seen.prepared:  # The player was not there to see it.
            depths[step.spot] = _FORGOTTEN
            continue
        wanted = shown_needed(view) if step.seat == seen.seat else []
        if any(depths[spot] < _FORGOTTEN for spot in wanted):
            telling = _telling_spots(view)
            if step.spot in telling:
                hit = _chance_of_hit(telling, wanted, depths)
                if hit.min() < hit.max():
                    yield hit, step.spot in wanted
                if step.spot not in wanted:  # Missing the same card again is not a second slip.
                    depths.update(dict.fromkeys(wanted, _FORGOTTEN))
        depths.pop(step.spot, None)


def _telling_spots(view: CapersView) -> list[int]:
    """The flips that show what a player remembers, whatever their strategy.

    A known card that the roll could collect later may be a plan. So may a new card, unless
    the needed card would win, or earn Lucky Dog at once.
    """
    planned = set(in_reach(view)) - {view.needed}
    known = [spot for spot, rank in view.remembered.items() if rank not in planned]
    earns_a_roll = view.flips_left == 1 and not view.face_up
    urgent = view.needed == view.ranks or (earns_a_roll and view.has_lucky_dog)
    return [*known, *view.unknown_spots] if urgent else known


def _chance_of_hit(
    telling: list[int], wanted: list[int], depths: dict[int, int]
) -> NDArray[np.float64]:
    """By size, the chance that a flip of a telling spot is of a wanted one."""

    def held(spots: list[int]) -> NDArray[np.intp]:
        return np.searchsorted(sorted(depths.get(s, _FORGOTTEN) for s in spots), _SIZES, "right")

    stumbled_on = len(wanted) / np.maximum(len(telling) - held(telling), 1)
    blindly = len(wanted) / len(telling)
    return (1 - SLIP) * np.where(held(wanted), 1, stumbled_on) + SLIP * blindly
