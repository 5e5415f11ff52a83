"""Where solved games come from. It is apart so that a kernel can say so and load no solver."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pawlab.games.capers.solver.model import Deck, Solved

elsewhere: "Callable[[Deck, str], Solved | None] | None" = None
"""For a browser, where a file is only a second copy in memory. It stands in for the cache."""
