"""Am I due?"""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pawlab import Game, OptionError, new_game
from pawlab.charts import Chart, lines
from pawlab.feedback import listed
from pawlab.props import Lesson, flipped, game_of, picture, whole_number

from .questions import BAD_DAY, careful_wait, deck_of

_MOST_DEALS = 2000
_CARD_STEP = 20


class Props(Lesson):
    def bad_day(
        self, number: int, ranks: int = 9, copies: int = 4, die: Sequence[int] = (1,)
    ) -> Game:
        """An honest deal whose first twelve flips all missed.

        Args:
            number: Which bad day it is. Each number gives another deal.
            ranks: The highest number in the deck.
            copies: How many cards have each number.
            die: The die's faces.
        """
        luck = random.Random(f"{self.seed} {whole_number('The day', number, 1, 1000)}")
        for _ in range(_MOST_DEALS):
            seed = luck.randrange(10**9)
            game = new_game("capers", ["You"], seed, ranks=ranks, copies=copies, die=die)
            if 1 not in list(game.peek().values())[:BAD_DAY]:
                return flipped(game, range(BAD_DAY))
        raise OptionError("This deck has too few misses for twelve in a row: give it more ranks.")

    def shuffled_rows(self, table: Any) -> object:
        """Three shuffled decks, each in a row, with the size of every gap between the 1s.

        Args:
            table: The table whose deck is laid out.
        """
        count, copies, _, _ = deck_of(game_of(table, "capers").view())
        cards, rules, sizes, told = [], [], [], []
        for row in range(3):
            top, ones = 12 + 66 * row, sorted(random.sample(range(count), copies))
            for at in range(count):
                cards.append((1, _left(at), top - 6) if at in ones else (None, _left(at), top))
            gaps = [(before + 1, after) for before, after in pairwise([-1, *ones, count])]
            for start, end in gaps:
                left, right = _left(start), _left(end) - 2
                rules += [((left, top + 30), (right, top + 30))] * (end > start)
                sizes.append((str(end - start), (left + right) / 2, top + 42, 15))
            told.append(listed(end - start for start, end in gaps))
        words = f"Three rows of {count} cards. The 1s leave gaps of {'; then '.join(told)}."
        return picture((_left(count) + 10, 204), words, cards=cards, lines=rules, texts=sizes)

    def both_waits(self, table: Any) -> Chart:
        """A chart of each player's exact wait, after more and more misses.

        Args:
            table: The table whose deck they hunt in.
        """
        cards, ones, misses, find = deck_of(game_of(table, "capers").view())
        so_far = range(2, min(20, misses) + 1, 2)
        waits = {
            "Goldie": {seen: float(1 / find) for seen in so_far},
            "You": {seen: float(careful_wait(cards - seen, ones)) for seen in so_far},
        }
        labels = "Who is due?", "Misses so far", "Average flips still to go"
        marks = {"Your prediction for Goldie": "goldie_needs"}
        return lines(waits, *labels, marks=marks, from_zero=True)


def _left(place: int) -> int:
    return 12 + _CARD_STEP * place
