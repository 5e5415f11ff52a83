"""Who has the screen, and whose hand is on show, when several people who hold hands share it."""

from collections.abc import Collection

from pawlab.games.core.contract import Step
from pawlab.games.engine.game import Game, state_of


class Cover:
    """Only the holder's hand can be shown, and a person becomes the holder only by saying so."""

    def __init__(self, game: Game, people: Collection[int]) -> None:
        self.holder: int | None = None
        """The seat of the person who has the screen, or None while it is being passed on."""
        self.is_shown = False
        self.last_find: Step | None = None
        """The move that ended the holder's turn, while they may still look at what it found."""
        self._game, self._turn, self._moves = game, 0, 0
        state = state_of(game)
        is_shared = state.rules.text.has_hands and len(people) > 1
        if is_shared and game.player in people and not state.steps:  # Nobody has had it before.
            self.take(game)

    @property
    def seat(self) -> int | None:
        """The seat whose hand is on show."""
        return self.holder if self.is_shown else None

    @property
    def is_last_look(self) -> bool:
        return self.is_shown and self.last_find is not None

    def take(self, game: Game) -> None:
        """The person to move has the screen. That shows nothing yet."""
        state = state_of(game)
        self.holder, self.is_shown, self.last_find = game.player, False, None
        self._game, self._turn, self._moves = game, state.turns_played, len(state.steps)

    def let_go(self) -> None:
        """Cover the hand, and wait to be told who has the screen."""
        self.holder, self.is_shown, self.last_find = None, False, None

    def follow(self, game: Game, people: Collection[int]) -> None:
        """To be told of every change to the game on the board."""
        if self.holder is None:
            return
        state = state_of(game)
        step = state.steps[-1] if len(state.steps) == self._moves + 1 else None
        self._moves = len(state.steps)
        if game is not self._game or game.is_over:
            self.let_go()
        elif self.last_find:  # Bots need not wait for a look that may never be taken.
            if self.is_shown or step is None or step.seat in people:
                self.let_go()
        elif self._turn != state.turns_played:
            if step and state.rules.text.aside(step, game.view(self.holder)):
                self.last_find = step
            else:
                self.let_go()
