"""The puzzle, the trees and the solver's charts."""

import random
from collections.abc import Sequence
from fractions import Fraction
from statistics import fmean
from typing import Any, NamedTuple

from pawlab import Bot, Game, OptionError, class_pool, compare, review, simulate
from pawlab.capers import expected_turns, greedy, move_values, starter_wins
from pawlab.charts import Chart, bars
from pawlab.diagrams import decision, tree
from pawlab.memory import Recent
from pawlab.props import Lesson, game_of, items_of, one_of, played_out, whole_number

from . import questions

RANKS = 7
_MOST_BARS = 6
_BOTH_VALUES = "turns_after_taking", "turns_after_leaving"
_THIRD = Fraction(1, 3)

AFTER_TAKING = {
    "Roll 1": (_THIRD, {"A 3": (2 * _THIRD, 1), "Spare 2": (_THIRD, 2)}),
    "Roll 2": (_THIRD, 1),
    "Roll 3": (_THIRD, 1),
}
AFTER_LEAVING = {"A 3": (2 * _THIRD, 1), "Spare 2": (_THIRD, 1)}

TOM_HUNTS = {"A 2": (2 * _THIRD, 0), "The 1": (_THIRD, 1)}
AFTER_LOOKING = {"A 2": (2 * _THIRD, 0), "The 1": (_THIRD, 0)}
AFTER_PASSING = {"Tom rolls 1 or 2": (2 * _THIRD, TOM_HUNTS), "Tom rolls 3": (_THIRD, 0)}
"""Zoe's wins, so that each value is her chance."""


class Choice(NamedTuple):
    """A flip at which the needed card was known, and a new card could be tried."""

    turn: int
    needed: int
    action: str
    view: Any


class Props(Lesson):
    def puzzle(self, shuffle: int | None = None) -> Game:
        """The puzzle, with one flip left. The same number gives the same shuffle."""
        number = random.randrange(10**9) if shuffle is None else shuffle
        seed = f"{self.seed} puzzle {whole_number('shuffle', number, 0, 10**9)}"
        return questions.puzzle(hidden=random.Random(seed).sample([2, 3, 3], 3), seed=seed)

    def choices(self, game: Game) -> list[Choice]:
        """Each time that you knew the needed card: its .turn, .needed and .action."""
        game, found = _solo_game(game), []
        replay = game.after(0)
        for step in game.history:
            view = replay.view()
            if step.rank and view.needed in view.remembered.values() and view.unknown_spots:
                took = view.remembered.get(step.spot) == view.needed
                found.append(Choice(step.turn, view.needed, "took" if took else "left", view))
            replay.play(step.move)
        return found

    def toms_tree(self) -> object:
        """Tom's next turn, with its values left for you."""
        title, card = "After Tom takes the 2", "turns_after_taking"
        return tree(AFTER_TAKING, filled="chances", unit="turns", title=title, after=card)

    def whole_tree(self) -> object:
        """The puzzle's decision tree, once you have found the value of both moves."""
        choice = decision({"Take the 2": AFTER_TAKING, "Leave it": AFTER_LEAVING})
        title = "Take it or leave it?"
        cards = _BOTH_VALUES
        return tree(choice, filled=True, best="lowest", unit="turns", title=title, after=cards)

    def more_turns(self, move: str) -> int:
        """How many more turns a new puzzle lasts after "take" or "leave"."""
        takes = one_of("move", move, ("take", "leave")) == "take"
        game = self.puzzle()
        so_far = game.turns
        game.play(questions.KNOWN_TWO if takes else questions.NEW_CARD)
        return played_out(game, "greedy").turns - so_far

    def race(self, tom: list[int], zoe: list[int]) -> object:
        """A chart of how often each needs a second turn, beside the exact chances."""
        names = "Tom takes the 2", "Zoe leaves it"
        data = {
            "Simulation": dict(zip(names, map(_share_stuck, (tom, zoe)), strict=True)),
            "Exact": dict(zip(names, (questions.next_turn_fails(), Fraction(0)), strict=True)),
        }
        labels = "Who gets stuck?", "The last flip", "Puzzles that need a second turn"
        return self.after(*_BOTH_VALUES, show=lambda: bars(data, *labels, percent=True))

    def solve(self, game: Game) -> object:
        """A chart of the values of taking and of leaving, at each choice in your game."""
        choices, is_sample = self.choices(game), _solo_game(game).is_sample
        return self.after(*_BOTH_VALUES, show=lambda: _values_chart(choices, is_sample))

    def biscuit_tree(self) -> object:
        """Max's bag as a decision tree, with its values left for you."""
        title = "Biscuits from Max's bag"
        return tree(biscuit_bag(), filled="chances", title=title, after="bag_of_biscuits")

    def compare_turns(self, game: Game, everyone: Any) -> object:
        """A chart of your game and your class's, beside the best possible player."""
        game = _solo_game(game)
        perfect = simulate("capers", ["optimal"], games=300, ranks=RANKS, seed=self.seed)
        return self.after(
            "best_average",
            show=lambda: compare(
                "How many turns does best play take?",
                prediction="best_average",
                mine=game.turns,
                sample=game.is_sample,
                pooled=everyone,
                simulated=perfect.turns,
                exact=expected_turns("optimal", ranks=RANKS),
                unit="turns",
            ),
        )

    def pool(self, game: Game) -> Any:
        """Put your game together with your class's."""
        title = "Turns to finish, with the numbers 1 to 7"
        return class_pool(_solo_game(game), chart=_class_turns, groups=(), title=title)

    def choices_and_luck(self, game: Game) -> object:
        """A chart of what your choices and your luck added to your game, turn by turn."""
        game = _solo_game(game)
        return self.after(*_BOTH_VALUES, "best_average", show=lambda: review(game).plot())

    def test_zoes_rule(self) -> object:
        """A chart of what Tom's choices and Zoe's cost, once her rule is written."""

        def show() -> Chart:
            costs = {"Tom: greedy": average_cost("greedy"), "Zoe's rule": average_cost(zoes_rule)}
            return bars(costs, "What choices cost (simulated)", "Bot", "Turns lost per game")

        return self.after("earns_lucky_dog", show=show)

    def rival_puzzle(self) -> Game:
        """The puzzle for two, with Zoe to make the last flip of her roll."""
        return questions.rival_puzzle()

    def rival_tree(self) -> object:
        """That puzzle's decision tree, once you have found Zoe's chance after both moves."""
        choice = decision({"Flip a new card": AFTER_LOOKING, "Show nothing": AFTER_PASSING})
        title = "Zoe's chance: a win counts 1, and a loss 0"
        both = "chance_after_looking", "chance_after_passing"
        return tree(choice, filled=True, title=title, after=both)

    def tricks_or_memory(self) -> object:
        """A chart of what best play adds to the starter's chance, and what memory adds."""
        return self.after("best_reply_wins", show=lambda: _tricks_or_memory(self))


def memory_wins(ranks: int, games: int = 5000) -> float:
    """How often a starter with a perfect memory beats a memory of four cards, both greedy."""
    bots = Bot("greedy"), Bot("greedy", Recent(4))
    return float(simulate("capers", bots, games, 1, rotate=False, ranks=ranks).wins[:, 0].mean())


def _tricks_or_memory(lesson: Lesson) -> Chart:
    small = questions.RIVAL_RANKS
    wins = {
        f"Both greedy\n1 to {small}, exact": starter_wins("greedy", ranks=small),
        f"Zoe plays best\n1 to {small}, exact": questions.BEST_REPLY_WINS,
        f"Tom remembers 4\n1 to {small}, simulated": memory_wins(small),
        "Tom remembers 4\n1 to 9, simulated": memory_wins(9),
    }
    guess = {"Your prediction": lesson.guess("best_reply_wins", first=True)}
    labels = "How they play, and with which numbers", "Games that Zoe wins"
    return bars(wins, "Better moves, or a better memory?", *labels, percent=True, marks=guess)


def biscuit_bag() -> dict[str, Any]:
    again = {f"Ticket {n}": (_THIRD, n) for n in questions.TICKETS}
    return {
        f"Ticket {n}": (_THIRD, decision({"Keep": n, "Draw again": again}))
        for n in questions.TICKETS
    }


def zoes_rule(view: Any) -> Sequence[str]:
    seen = [*view.remembered.values(), *view.face_up.values()]
    is_lonely = view.needed < view.ranks and view.needed + 1 not in seen
    if is_lonely and not questions.earns_lucky_dog(view):
        return [f"flip {spot}" for spot in view.unknown_spots]
    return greedy(view)


def average_cost(bot: Any, games: int = 60) -> float:
    # One seed for everybody: so few games could put the two bots in either order.
    results = simulate("capers", [bot], games=games, ranks=RANKS, seed=1)
    return round(fmean(review(results.game(n)).choices or 0 for n in range(games)), 2)


def _solo_game(source: object) -> Game:
    game = game_of(source, "capers")
    if len(game.names) > 1:
        raise OptionError("This needs a game of K-9 Capers that was played alone, with bots=[].")
    return game


def _share_stuck(turns: object) -> float:
    items = items_of("The turns", turns, 10**6, "[1, 2, 1]")
    if not items:
        raise OptionError("A list of turns is empty: append to both lists inside the loop.")
    return fmean(whole_number("Each number of turns", n, 0, 1000) > 1 for n in items)


def _values_chart(choices: list[Choice], is_sample: bool) -> Chart | str:
    if not choices:
        return "This game had no such choice. Play another, and run the cells below it again."
    data: dict[str, dict[str, float]] = {"Take it": {}, "Leave it": {}}
    for number, (turn, needed, action, view) in enumerate(choices[:_MOST_BARS], 1):
        known = next(spot for spot, rank in view.remembered.items() if rank == needed)
        values: dict[Any, float] = move_values(view)
        label = f"{number}. Turn {turn}\n{action} the {needed}"
        data["Take it"][label] = round(values[f"flip {known}"], 2)
        data["Leave it"][label] = round(values[f"flip {view.unknown_spots[0]}"], 2)
    whose = "The sample game's" if is_sample else "Your"
    which = f"first {_MOST_BARS} choices" if len(choices) > _MOST_BARS else "choices"
    return bars(data, f"{whose} {which}: lower is better", "Choice", "Turns still needed")


def _class_turns(pool: Any) -> Chart:
    every = range(min(pool.values, default=1), max(pool.values, default=1) + 1)
    counts = {turns: pool.values.count(turns) for turns in every}
    return bars(counts, f"{pool.label}: turns to finish", "Turns", "Games")
