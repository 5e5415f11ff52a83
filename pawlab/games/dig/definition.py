"""DIG, as the shared code sees it."""

from types import NoneType
from typing import TYPE_CHECKING

from pawlab.games.core.contract import Rules, random
from pawlab.games.core.memories import Perfect
from pawlab.games.dig.bots import dawdle, fetch
from pawlab.games.dig.cards import Options
from pawlab.games.dig.history import DigHistory
from pawlab.games.dig.planning.search import planner
from pawlab.games.dig.rules import DigPosition
from pawlab.games.dig.steps import DigStep
from pawlab.games.dig.table_text import DigText
from pawlab.games.dig.view import DigView
from pawlab.support.lazy import later

if TYPE_CHECKING:
    from pawlab.games.dig.review import review
else:
    review = later("pawlab.games.dig.review.review")

RULES = Rules(
    name="dig",
    title="DIG",
    seats=range(2, 5),
    options=Options._fields,
    text=DigText(),
    start=DigPosition,
    step=DigStep,
    history=DigHistory,
    view=DigView,
    move_forms={
        "move": (int, "move 7"),
        "dig": (NoneType, "dig"),
        "swap": (str, "swap red"),
        "drop": (NoneType, "drop"),
        "end": (NoneType, "end"),
    },
    strategies={"random": random, "dawdle": dawdle, "fetch": fetch, "planner": planner},
    levels={
        "easy": ("dawdle", Perfect()),
        "medium": ("fetch", Perfect()),
        "hard": ("planner", Perfect()),
    },
    review=review,
)
