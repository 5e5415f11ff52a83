"""Lucky Dog! What did she roll?"""

from typing import Any, NamedTuple

from pawlab import Game, OptionError, compare, diagrams, finished_game, new_game
from pawlab.charts import Chart, bars
from pawlab.props import Lesson, game_of, items_of, whole_number

from .questions import DIE

_FEW = 20
_MOST_ROLLS = 1_000_000


class Roll(NamedTuple):
    die: int
    lucky: bool


class Props(Lesson):
    _rolls_are_own = False

    def rolls(self, table: Any) -> list[Roll]:
        """Your rolls at this table, each with its `.die` and whether it was `.lucky`."""
        game = game_of(table, "capers")
        earlier = [one for one in getattr(table, "finished_games", ()) if one is not game]
        own = [roll for one in (*earlier, game) for roll in _rolls_in(one)]
        self._rolls_are_own = bool(own)
        # A sample needs enough numbers for a roll that does not win.
        ranks = max(game.options["ranks"], max(DIE) + 1)
        return own or _rolls_in(finished_game(new_game("capers", 1, 0, ranks=ranks)))

    def first_shouts(self, shouts: list[int]) -> object:
        """A chart of the rolls behind the first twenty shouts."""
        first = _checked(shouts)[:_FEW]
        counts = {f"Rolled {roll}": first.count(roll) for roll in DIE}
        title = f"The first {len(first)} shouts (simulated)"
        return self.after(
            "prime_suspect", "rolled_a_one", show=lambda: bars(counts, title, "Suspect", "Shouts")
        )

    def tree(self) -> object:
        """A tree to fill in, for Priya's two flips after a roll of 2."""
        second = {"The other number": "4/35", "Any other card": "31/35"}
        branches = {"A 1 or a 2": ("8/36", second), "3 to 9": "28/36"}
        title = "Priya has rolled a 2: her two flips"
        return diagrams.tree(branches, title=title, after="lucky_given_two")

    def crowd(self) -> object:
        """The area picture of a crowd of first rolls, once Exercise 2 is done."""
        view = new_game("capers", 1, 0).view()
        title, cards = (
            "A crowd of first rolls",
            ["prime_suspect", "rolled_a_one", "lucky_given_two"],
        )
        return diagrams.area(view, title=title, after="one_given_lucky", hide_until=cards)

    def compare(self, my_rolls: list[Roll], shouts: list[int]) -> object:
        """Your prediction, your rolls, the simulation and the exact chance, side by side."""
        rolls = items_of("Your rolls", my_rolls, _MOST_ROLLS, "lesson.rolls(table)")
        if not all(isinstance(roll, Roll) for roll in rolls):
            raise OptionError("Your rolls must be the list that lesson.rolls(table) gives.")
        mine = [roll.die == 1 for roll in rolls if roll.lucky]
        simulated = [roll == 1 for roll in _checked(shouts)]
        is_sample = not self._rolls_are_own

        def chart() -> Chart:
            drawn = compare(
                "She shouted Lucky Dog. Did she roll a 1?",
                prediction="rolled_a_one",
                mine=mine,
                sample=is_sample,
                simulated=simulated,
                exact="one_given_lucky",
            )
            drawn.caveats.append(
                "Your rolls were few, and from an easier game, so their bar may stand apart."
                if mine
                else f"Your bar needs a Lucky Dog. Play on, then choose {self.run_all}."
            )
            return drawn

        return self.after("one_given_lucky", show=chart)

    def line_up(self, suspects: list[int]) -> Chart | str:
        """A chart of each roll's share of the games that fit a clue."""
        kept = _checked(suspects)
        if not kept:
            return "No game fits that clue. Try another."
        shares = {f"Rolled {roll}": kept.count(roll) / len(kept) for roll in DIE}
        title = f"Where does the clue point? ({len(kept):,} simulated games fit it)"
        marks = {"With no clue": 1 / len(DIE)}
        return bars(shares, title, "Suspect", "Chance, given the clue", percent=True, marks=marks)


def _rolls_in(game: Game) -> list[Roll]:
    """The winning roll is left out, since the game ends before it can be a Lucky Dog."""
    steps: list[Any] = list(game.history)
    last_flips = (s for s in steps[: -1 if game.is_over else None] if s.lucky_dog or s.ends_turn)
    return [Roll(step.roll, step.lucky_dog) for step in last_flips]


def _checked(rolls: object) -> list[int]:
    items = items_of("The rolls", rolls, _MOST_ROLLS, "[1, 3, 1]")
    return [whole_number("Each roll", roll, 1, 99) for roll in items]
