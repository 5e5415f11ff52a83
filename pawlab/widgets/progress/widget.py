"""The progress card, and the board that it opens under itself."""

from pawlab.games.engine.review import review_game
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.widgets.controls import button
from pawlab.widgets.progress.finding import at_the_computer
from pawlab.widgets.progress.presenter import Part, ProgressPresenter, is_wide
from pawlab.widgets.progress.record import matched_bot
from pawlab.widgets.progress.series import Habit
from pawlab.widgets.progress.sorting import Kind
from pawlab.widgets.shell import LOCK, Controls, Event, Shell
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still
from pawlab.workbook.learners import Learner

_STILL = "Your progress. It is not kept in this notebook, which someone else may open."


class _Page(Controls):
    _esm = script("progress.js")
    _css = page_source("frame.css", "progress.css")


class ProgressCard(Shell):
    """It shows whoever is at the computer now."""

    _noun, _css_class = "your progress", "pawlab-own-games"

    def __init__(self, kind: Kind | None) -> None:
        super().__init__()
        self._kind = kind
        self._board: Shell | None = None
        self._build()

    def _build(self) -> None:
        self._presenter, self._board = ProgressPresenter(self._kind), None
        self._learner = at_the_computer()[1]
        self._connect(_Page(), [NOTEBOOK.lesson.watchers])
        self._reply()

    def _follow(self) -> None:
        with LOCK:
            if NOTEBOOK.lesson.is_started and self._change_hands(NOTEBOOK.lesson.learner):
                self._reply()

    def _change_hands(self, learner: Learner) -> bool:
        is_news = learner != self._learner
        if is_news:
            self._learner, self._presenter = learner, ProgressPresenter(None)
            self._open(None)
        return is_news

    def _dispatch(self, event: Event) -> None:
        presenter, action = self._presenter, event["action"]
        # A click that was made on another learner's card does nothing.
        if self._change_hands(at_the_computer()[1]) or presenter is not self._presenter:
            return self._reply()
        progress = presenter.progress
        match action:
            case "look":
                if self._board or not presenter.look():
                    return None
            case "go on":
                presenter.go_on()
            case "back":
                self._open(None)
                presenter.look()
            case "kind":
                presenter.choose(event["value"])
            case "moment" if progress and progress.habit:
                self._open(_review_at(progress.habit))
            case "match" if progress and progress._slots is not None:
                self._open(_table(progress._slots))
            case "continue" if presenter.unfinished is not None:
                self._open(_table(presenter.unfinished))
            case "alone":
                self._open(_table(None))
        return self._reply()

    def _open(self, board: Shell | None) -> None:
        old, self._board = self._board, board
        self.children = (self._controls, board) if board else (self._controls,)
        if old:
            old.close()

    def _reply(self, problem: str = "") -> None:
        # After a fault, making the parts again could only repeat it.
        is_bare = bool(problem or self._board)
        parts = [] if is_bare else self._presenter.parts(self._width)
        self._publish(
            {
                "name": self._learner.name,
                "problem": problem,
                "back": [button("back", "Back to my progress")] * is_bare,
                "parts": list(map(_for_page, parts)),
                "isWide": is_wide(self._width),
                "isDone": is_bare or self._presenter.is_done,
            }
        )

    def _still(self) -> Still:
        return Still(_STILL, f"<p>{_STILL}</p>")


def _for_page(part: Part) -> dict[str, object]:
    return part._asdict() | {"controls": [control._asdict() for control in part.controls]}


def _review_at(habit: Habit) -> Shell:
    from pawlab.widgets.board.replay import ReviewPresenter
    from pawlab.widgets.board.widget import Board

    presenter, board = ReviewPresenter(review_game(habit.game, habit.seat)), Board(habit.game)
    presenter.go_to(habit.index)
    board._present(presenter)
    return board


def _table(slots: int | None) -> Shell:
    """Against the bot with so many, or alone. It goes on with such a game if there is one."""
    from pawlab.widgets.public import play_capers

    table = play_capers(bots=[] if slots is None else [matched_bot(slots)], show_code=False)
    saved, offer = table._saved, table._store.came_back_for
    if table.game.is_over:
        saved.act("new", None, table._session.version)
    elif offer and not offer.is_over:
        saved.act("continue", saved._numbers[offer.identity], table._session.version)
    return table
