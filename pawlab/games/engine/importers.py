"""Release 0.1's saves, which name their players and do not say what kind each is."""

from collections.abc import Sequence

from pawlab.games.core.contract import Rules
from pawlab.games.engine.players import OPEN, PERSON, named_player, numbered_name


def played_by(rules: Rules, names: Sequence[str]) -> list[str]:
    """As that release read the names. It had no expert bot."""
    kinds = (
        OPEN if seat and name == numbered_name(seat) else named_player(rules, name).kind
        for seat, name in enumerate(names)
    )
    return [PERSON if kind == "expert" else kind for kind in kinds]
