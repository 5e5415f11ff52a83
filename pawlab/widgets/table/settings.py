"""The controls that choose who starts and how strong the bots are."""

from pawlab.widgets.controls import Control
from pawlab.widgets.table.session import Session
from pawlab.widgets.table.unready_bots import levels_for


def _level(session: Session) -> str | None:
    kinds = session.seating.bot_kinds
    seated = kinds.pop() if len(kinds) == 1 else None
    level = session.next_level or seated
    return level if level in levels_for(session) else None


def level_at(session: Session, index: int) -> str | None:
    """The level at a place in the list; None for the bots as they were seated."""
    return (*levels_for(session), None)[index]


def choices(session: Session) -> list[Control]:
    when = "" if session.choices_apply_now else " (next game)"
    controls = []
    if len(names := session.seating.names) > 1:
        controls.append(Control("select", "first", f"Who starts{when}", session.next_first, names))
    if session.seating.bot_kinds:
        level = _level(session)
        levels = (*levels_for(session), *(() if level else ("as seated",)))
        chosen = levels.index(level or levels[-1])
        controls.append(Control("select", "level", f"Opponent{when}", chosen, levels))
    return controls
