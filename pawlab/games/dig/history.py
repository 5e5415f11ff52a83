"""The history of DIG, read as digs. It holds no bone's color: those come from a view."""

from dataclasses import dataclass

from pawlab.games.core.history import History, Part


@dataclass(frozen=True)
class Dig(Part):
    """One bone that was dug up, with the swap if the hand was full."""

    turn: int
    space: int


class DigHistory(History):
    __doc__ = History.__doc__

    @property
    def digs(self) -> list[Dig]:
        """Every dig, with its `seat`, `turn` and `space`.

        The bone's color is the digger's secret: it is the last in their hand after the dig. With
        a full hand, that is once they have swapped, and until then it is `view.found`.

        Example:
            >>> game = pawlab.new_game("dig", deal=["red bone", "red bowl", "blue bone"])
            >>> for move in ["move 1", "dig"]:
            ...     step = game.play(move)
            >>> dig = game.history.digs[0]
            >>> dig.space, game.after(dig).view(dig.seat).hand[-1]
            (1, 'red')
        """
        digs = []
        for at, step in enumerate(self):
            if step.move.kind == "dig":
                swap = [later for later in self[at + 1 : at + 2] if later.move.kind == "swap"]
                digs.append(Dig((step, *swap), step.seat, step.turn, step.space))
        return digs
