"""The share code that a table shows under a finished game."""

from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.code_format import game_code
from pawlab.support.words import Nameless
from pawlab.widgets.controls import Control
from pawlab.widgets.table.session import Session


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
