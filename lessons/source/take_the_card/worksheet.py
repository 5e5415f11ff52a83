"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab import Game, new_game
from pawlab.capers import move_values
from pawlab.props import flipped
from pawlab.worksheets import Sheet, beside, blank, sample_space, table, tree


def _puzzle(hidden: list[int], next_roll: int = 1) -> Game:
    game = new_game("capers", 1, 0, deal=[2, 1, 1, *hidden], rolls=[1, 1, 2, next_roll])
    return flipped(game, range(3))


def _more_turns(spot: int, hidden: list[int], next_roll: int = 1) -> str:
    """The end of one path through the puzzle's tree."""
    game = _puzzle(hidden, next_roll)
    before = game.turns
    flipped(game, [spot])
    while not game.is_over:
        view = game.view()
        known = [spot for spot, rank in view.remembered.items() if rank == view.needed]
        flipped(game, [min(known or view.unknown_spots)])
    return f"Turns: {blank(game.turns - before, 9)}"


def sheet() -> Sheet:
    two_first, three_first = [2, 3, 3], [3, 2, 3]
    two = Fraction(two_first.count(2), len(two_first))
    low = Fraction(1, 3)  # The chance of rolling a 1.
    values = {str(move): value for move, value in move_values(_puzzle(two_first).view()).items()}
    take, leave = (Fraction(values[f"flip {spot}"]).limit_denominator(100) for spot in (0, 3))
    one_flip = [
        (1 - two, "flip a 3", _more_turns(0, three_first)),
        (two, "flip the 2", _more_turns(0, two_first)),
    ]
    taking = [
        (low, "next roll 1", one_flip),
        (1 - low, "next roll 2 or 3", _more_turns(0, two_first, 2)),
    ]
    leaving = [
        (two, "it is the 2", _more_turns(3, two_first)),
        (1 - two, "it is a 3", _more_turns(3, three_first)),
    ]
    return Sheet(
        story="You need a 2, and you know where one lies. “Take it,” says Tom. “What else is a "
        "memory for?” Zoe sometimes looks straight at the card that she needs, and flips another.",
        question="Can it ever be right to leave the card?",
        predict=f"In the puzzle below, I would {blank(width=28)} the 2. (Take or leave?)",
        play=[
            beside(
                sample_space(["(2)", "–", 1, "?", "?", "?"], 3, (9, 10)),
                "You play alone with two each of 1, 2 and 3, and have collected a 1. You know "
                "where the (2) lies face down. You rolled 2, and your first flip was the spare 1. "
                "The bottom row is 2, 3 and 3, shuffled. One flip is left: take the 2, or leave it "
                "and try the bottom row. Play each way six times, and count the turns that you "
                "need after this one.",
            ),
            table(["Try", *range(1, 7), "Mean"], ["Take it"], ["Leave it"]),
        ],
        work=[
            "Write each chance in its box, and the turns after this one at the end of each path. "
            "A Lucky Dog roll is part of the same turn.",
            tree([(None, "Take it", taking), (None, "Leave it", leaving)], 47),
            "Work backward from the ends: multiply each by its chance, and add.",
            f"After taking and rolling 1, I expect {blank((1 - two) + 2 * two)} turns.",
            f"So taking costs {blank(take)} turns on average, and leaving costs {blank(leave)}.",
        ],
        exit_question="Which move is better here? Say why in words, without the tree.",
        exit_answer="Leave it. The known card will wait, and it earns a Lucky Dog on a low roll. "
        "A new card tells me where the last number is, so the next turn is sure to win.",
        note=f"Each pair needs six K-9 Capers cards and a die. Leaving saves only {take - leave} "
        "of a turn, so many pairs will see no difference: pool the class's tries.",
    )
