"""Rex's game, and pictures of the deck and of a crowd of games."""

import random
from itertools import permutations
from typing import NamedTuple

from pawlab import Game, diagrams, new_game
from pawlab.dig import COLORS
from pawlab.props import Lesson, picture, played

from .questions import crowd_of_games

_OPENING = [
    *("move 1", "dig", "move 2"),
    *("move 3", "end"),
    *("dig", "move 3", "dig"),
    *("move 4", "end"),
    *("move 4", "drop", "move 0"),
]


class Bone(NamedTuple):
    color: str
    scent: tuple[str, ...]


_DECK = [
    Bone(own, tuple(color for color in COLORS if color in (own, decoy)))
    for own, decoy in permutations(COLORS, 2)
]
"""The reds are its first four."""


class Props(Lesson):
    def deck(self) -> object:
        """A picture of all twenty bones, each with the two colors on its back."""
        bones, names, told = [], [], []
        for row, color in enumerate(COLORS):
            names.append((color, 52, 34 + 52 * row, 17))
            own = [one for one in _DECK if one.color == color]
            bones += [(one, 100 + 140 * column, 12 + 52 * row) for column, one in enumerate(own)]
            backs = ", ".join(" and ".join(one.scent) for one in own)
            told.append(f"The {color} bones' backs: {backs}.")
        return picture((664, 276), "\n".join(told), bones=bones, texts=names)

    def rexs_game(self) -> Game:
        """An honest deal in which Rex has delivered three reds, and the mystery bone is next."""
        return _rexs_game(random.Random(self.seed))

    def crowd(self) -> object:
        """The area picture of a crowd of games, once Exercises 1 and 2 are done."""
        return diagrams.area(
            crowd_of_games(),
            title="The next bone, in 680 games",
            after="blue_after_sniffing",
            hide_until=["mystery_is_blue", "blue_before_sniffing", "scent_if_blue"],
        )


def _card(one: Bone) -> str:
    (decoy,) = set(one.scent) - {one.color}
    return f"{one.color}/{decoy} bone"


def _rexs_game(luck: random.Random) -> Game:
    """It shuffles until the next bone has the right back, and never chooses that bone's color."""
    while True:
        gone = luck.sample(range(4), 3)
        left = [one for place, one in enumerate(_DECK) if place not in gone]
        luck.shuffle(left)
        if left[0].scent == ("red", "blue"):
            break
    rest = [*map(_card, left[1:]), *(f"{color} bowl" for color in COLORS[1:])]
    luck.shuffle(rest)
    deal = [*(_card(_DECK[place]) for place in gone), "red bowl", _card(left[0]), *rest]
    seed = luck.randrange(10**9)
    game = new_game("dig", ["You", "Rex"], seed, first="Rex", scents=True, deal=deal)
    return played(game, _OPENING)
