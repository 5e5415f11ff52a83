"""replay and review. Importing this module loads no widget library."""

from typing import TYPE_CHECKING

from pawlab.games.engine.game import Game, as_game, state_of
from pawlab.games.engine.players import seat_number
from pawlab.games.engine.review import Review, review_game
from pawlab.support.arguments import true_or_false
from pawlab.support.files import PathLike
from pawlab.widgets.board.replay import ReplayPresenter, ReviewPresenter

if TYPE_CHECKING:
    from pawlab.widgets.board.widget import Board


def replay(game: Game | PathLike, seat: int | str | None = None) -> "Board":
    """A board that steps through a game, forward and back.

    Args:
        game: A game, a table, or the name of a saved game's file.
        seat: Whose secrets to show: a name, or a seat counted from 0. By default it shows
            only what everyone at the table saw.

    Example:
        >>> results = pawlab.simulate("dig", ["easy", "hard"], games=1, seed=1)
        >>> board = pawlab.replay(results.game(0), seat="hard")
    """
    played = as_game(game)
    shared = None if state_of(played).rules.text.has_hands else 0
    viewer = shared if seat is None else seat_number("seat", seat, played.names)
    return _board(ReplayPresenter(played, viewer))


class _ShownReview(Review):
    def _ipython_display_(self) -> None:
        _board(ReviewPresenter(self))._ipython_display_()


def review(game: Game | PathLike, seat: int | str = 0, *, solve: bool = False) -> Review:
    """What a player missed and what it cost. In a notebook it shows as a replay with a timeline.

    Args:
        game: A game, a table, or the name of a saved game's file. It need not be over.
        seat: Whose play to review: a name, or a seat counted from 0.
        solve: True solves K-9 Capers for two now if that is still to do, to show the chance of
            winning. With the standard deck it takes about a minute, once.

    Example:
        >>> game = pawlab.new_game("capers", ["Mia"], deal=[1, 2], rolls=[2])
        >>> for move in ["roll", "flip 0", "flip 1"]:
        ...     step = game.play(move)
        >>> pawlab.review(game).summary[0]
        'Mia finished in 1 turn.'
    """
    found = review_game(as_game(game), seat)
    if true_or_false("solve", solve) and found._preparation:
        found._preparation.finish()
        found = review_game(found.game, seat)
    return _ShownReview(**vars(found))


def _board(presenter: ReplayPresenter) -> "Board":
    from pawlab.widgets.board.widget import Board

    board = Board(presenter.game)
    board._present(presenter)
    return board
