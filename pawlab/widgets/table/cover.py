"""Whose hand is on show, when several people who hold hands share one screen."""

from pawlab.engine.game import Game, state_of


class Cover:
    """A hand is shown only when asked for, and only until its turn ends or is taken back."""

    def __init__(self) -> None:
        self.seat: int | None = None
        """The seat whose hand is on show."""
        self.is_last_look = False
        """Whether that seat's turn is over, and it is looking at what its last move found."""
        self._turn: tuple[Game, int] | None = None
        self._moves = 0

    def show(self, game: Game) -> None:
        state = state_of(game)
        self.seat, self._turn, self._moves = (
            game.player,
            (game, state.turns_played),
            len(state.steps),
        )

    def hide(self) -> None:
        self.seat, self.is_last_look, self._turn = None, False, None

    def follow(self, game: Game) -> None:
        """To be told of every change to the game on the board."""
        state = state_of(game)
        if self.seat is None:
            return
        if self.is_last_look or self._turn is None or self._turn[0] is not game or game.is_over:
            self.hide()
        elif self._turn[1] == state.turns_played:
            self._moves = len(state.steps)
        elif len(state.steps) == self._moves + 1 and self._found_something(game):
            self.is_last_look = True
        else:
            self.hide()

    def _found_something(self, game: Game) -> bool:
        state = state_of(game)
        return bool(state.rules.text.aside(state.steps[-1], game.view(self.seat)))
