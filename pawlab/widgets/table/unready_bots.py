"""A table whose bot has yet to solve the game, or cannot: it asks, and never keeps you waiting."""

from pawlab.games.core.preparation import Preparation
from pawlab.games.engine.bots import Bot, as_bot, preparation_of
from pawlab.support.errors import OptionError
from pawlab.widgets.board.screen import Screen
from pawlab.widgets.board.solve_offer import SolveOffer
from pawlab.widgets.controls import button
from pawlab.widgets.table.session import Session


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
