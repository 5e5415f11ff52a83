"""progress. Importing this module loads no widget library."""

from pawlab.widgets.progress.finding import find_games
from pawlab.widgets.progress.record import Progress


class _ShownProgress(Progress):
    def _ipython_display_(self) -> None:
        from pawlab.widgets.progress.widget import ProgressCard

        ProgressCard(self._asked)._ipython_display_()


def progress() -> Progress:
    """Your own finished games over time. As the last line of a cell, it shows as a card.

    It has your memory's size, how much was luck, one habit to work on, and an opponent to
    match you. The games come from all your lessons and from free play. From code it has `.rows`,
    `.memory`, `.trend`, `.habit`, `.opponent`, `.kinds`, `.plot()`, `.to_frame()` and `.to_csv()`.

    Example:
        >>> lesson = pawlab.start(1, "Mia")
        >>> pawlab.progress().rows
        []
    """
    return _ShownProgress(find_games())
