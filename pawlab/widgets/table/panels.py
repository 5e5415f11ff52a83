"""Under a table's board: who starts, how strong the bots are, and a finished game's share code."""

from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.code_format import game_code
from pawlab.support.words import Nameless
from pawlab.widgets.controls import Control
from pawlab.widgets.table.session import Session
from pawlab.widgets.table.unready_bots import levels_for


def level_at(session: Session, index: int) -> str | None:
    """The level at a place in the list; None for the bots as they were seated."""
    return (*levels_for(session), None)[index]


def settings(session: Session) -> list[Control]:
    when = "" if session.choices_apply_now else " (next game)"
    controls = []
    if len(names := session.seating.names) > 1:
        controls.append(Control("select", "first", f"Who starts{when}", session.next_first, names))
    if kinds := session.seating.bot_kinds:
        level = session.next_level or (kinds.pop() if len(kinds) == 1 else "")
        levels = tuple(levels_for(session))
        if level not in levels:
            level, levels = "as seated", (*levels, "as seated")
        at = levels.index(level)
        controls.append(Control("select", "level", f"Opponent{when}", at, levels))
    return controls


def share_panel(session: Session, typed_name: str) -> list[Control]:
    """The first person's code: a pool would count the same game only once."""
    if not session.seating.people:
        return []
    game, seat = session.game, session.seating.people[0]
    is_named = not isinstance(game.names[seat], Nameless)
    name = typed_name or (game.names[seat] if is_named else NOTEBOOK.lesson.learner.name)
    code = game_code(game, name or "No name", seat)
    panel = [Control("code", "code", f"Share code for {name}" if name else "Share code", code)]
    if typed_name or not name:
        panel.append(Control("entry", "name", "To put your name in it, type it and press Enter"))
    return panel
