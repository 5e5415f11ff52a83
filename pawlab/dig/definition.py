"""DIG, as the shared code sees it."""

from types import NoneType

from pawlab.core.bots import random
from pawlab.core.contract import Rules
from pawlab.core.memories import Perfect
from pawlab.dig.bots import dawdle, fetch
from pawlab.dig.planning.search import planner
from pawlab.dig.rules import DigPosition
from pawlab.dig.table_text import DigText

RULES = Rules(
    name="dig",
    title="DIG",
    seats=range(2, 5),
    options=("scents", "deal"),
    host=DigText(),
    start=DigPosition,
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
)
