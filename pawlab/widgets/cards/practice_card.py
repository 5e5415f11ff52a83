"""The practice card's widget."""

from pawlab.notebook.practice import PracticeSession
from pawlab.widgets.cards.practice import PracticePresenter
from pawlab.widgets.cards.widget import Card


class PracticeCard(Card):
    """Questions without end. Make one with `practice`."""

    def __init__(self, session: PracticeSession) -> None:
        self._session = session
        super().__init__(session.lesson, PracticePresenter(session))

    @property
    def tried(self) -> int:
        """How many questions have had an answer."""
        return self._session.tally().tried

    @property
    def done(self) -> int:
        """How many were answered rightly before their solution was opened."""
        return self._session.tally().done
