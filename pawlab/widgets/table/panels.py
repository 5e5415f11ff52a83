"""What a table offers besides moves: its settings, a share code, and solving the game."""

from pawlab.games.core.preparation import Preparation
from pawlab.games.engine.bots import Bot, as_bot, preparation_of
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import OptionError
from pawlab.support.words import Nameless
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.board.solve_offer import SolveOffer
from pawlab.widgets.controls import Control, button
from pawlab.widgets.table.session import Session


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
    from pawlab.sharing.codes.code_format import game_code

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


def _work_for(session: Session, bot: Bot | None) -> Preparation | OptionError | None:
    try:
        return preparation_of(bot, session.rules, session.state.position) if bot else None
    except OptionError as refusal:
        return refusal


def levels_for(session: Session) -> list[str]:
    """The opponents that can play this table's game."""
    work = {name: _work_for(session, as_bot(name, session.rules)) for name in session.rules.levels}
    return [name for name in work if not isinstance(work[name], OptionError)]


class UnreadyBots:
    """If a bot has yet to solve the game, or cannot, the table asks and never keeps you waiting."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._offer: SolveOffer | None = None

    def _seats(self) -> dict[int, Preparation | OptionError]:
        session, seats = self._session, {}
        for seat in () if session.game.is_over else range(len(session.game.names)):
            work = _work_for(session, session.seating.bot_at(seat))
            if isinstance(work, OptionError) or (work and not work.is_ready()):
                seats[seat] = work
        work = next(iter(seats.values()), None)
        if not isinstance(work, Preparation):
            self._offer = None
        elif self._offer is None:
            self._offer = SolveOffer(work)
        return seats

    def _stand_in(self) -> str:
        """The strongest opponent that needs no solving."""
        session = self._session
        levels = reversed(list(session.rules.levels))
        return next(n for n in levels if not _work_for(session, as_bot(n, session.rules)))

    def act(self, action: str) -> bool:
        """Whether the action was for this, or must wait for it."""
        session = self._session
        if not self._seats():
            return False
        if action == "other bot":
            session.choose(level=self._stand_in())
            for seat in self._seats():
                session.seating = session.seating.with_bot(seat, self._stand_in())
            return True
        return bool(self._offer and self._offer.act(action)) or action == "tick"

    def show(self, screen: Screen) -> None:
        if not (seats := self._seats()):
            return
        seat, work = next(iter(seats.items()))
        name = self._session.game.names[seat]
        screen.wait, screen.clickable = None, False
        other = button("other bot", f"Play the {self._stand_in()} bot instead")
        saved = [control for control in screen.actions if control.action == "continue"]
        if offer := self._offer:
            screen.prompt, screen.tone = f"{name} must solve this game before it plays.", "hint"
            screen.message = f"That takes {offer.preparation.wait}, and the answer is kept."
            screen.actions = [*offer.controls(), *([] if offer.is_running else [other, *saved])]
            offer.keep_going(screen)
        else:
            screen.prompt, screen.tone = f"{name} cannot play this game.", "problem"
            screen.message, screen.actions = str(work), [other, *saved]
        screen.spoken = screen.message
        screen.tools = [
            tool._replace(enabled=False, why_not=screen.prompt) if tool.action == "hint" else tool
            for tool in screen.tools
        ]
