"""K-9 Capers, as the shared code sees it."""

from collections.abc import Mapping
from types import NoneType
from typing import TYPE_CHECKING, Any

from pawlab.games.capers.bots import expert, greedy, optimal
from pawlab.games.capers.history import CapersHistory
from pawlab.games.capers.options import Options, counts_of
from pawlab.games.capers.rules import CapersPosition
from pawlab.games.capers.steps import CapersStep
from pawlab.games.capers.table_text import CapersText
from pawlab.games.capers.view import CapersView
from pawlab.games.core.batch_contract import TURN_CAP
from pawlab.games.core.contract import Rules, random
from pawlab.games.core.memories import Fading, Perfect
from pawlab.support.lazy import later

if TYPE_CHECKING:
    from pawlab.games.capers.batch import batch_for, play_together, shortcut_for
    from pawlab.games.capers.review.memory_size import memory_size
    from pawlab.games.capers.review.report import review
    from pawlab.games.capers.solver.duels import duel_for
else:
    batch_for = later("pawlab.games.capers.batch.batch_for")
    play_together = later("pawlab.games.capers.batch.play_together")
    shortcut_for = later("pawlab.games.capers.batch.shortcut_for")
    memory_size = later("pawlab.games.capers.review.memory_size.memory_size")
    review = later("pawlab.games.capers.review.report.review")
    duel_for = later("pawlab.games.capers.solver.duels.duel_for")


def _turn_cap(options: Mapping[str, Any], players: int) -> int:
    # With random flips, one to a turn, a number takes about cards ÷ its copies turns to find.
    counts = counts_of(options["ranks"], options["copies"])
    return max(TURN_CAP, 3 * players * sum(sum(counts) // count for count in counts))


RULES = Rules(
    name="capers",
    title="K-9 Capers",
    seats=range(1, 5),
    options=Options._fields,
    text=CapersText(),
    start=CapersPosition,
    step=CapersStep,
    history=CapersHistory,
    view=CapersView,
    move_forms={"roll": (NoneType, "roll"), "flip": (int, "flip 14")},
    strategies={"random": random, "greedy": greedy, "optimal": optimal, "expert": expert},
    levels={
        "easy": ("greedy", Fading(0.5)),
        "medium": ("greedy", Fading(0.85)),
        "hard": ("greedy", Fading(0.98)),
        "expert": ("expert", Perfect()),
    },
    preparations={expert: duel_for},
    review=review,
    estimate_memory=memory_size,
    batch_for=batch_for,
    play_together=play_together,
    shortcut_for=shortcut_for,
    turn_cap=_turn_cap,
)
