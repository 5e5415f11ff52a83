"""A page for a day without computers, and its key."""

from fractions import Fraction
from math import comb, sqrt

from pawlab.worksheets import Sheet, blank, table

DOGS = ["Ace", "Bean", "Chip", "Dot", "Echo", "Fig"]
TOSSES, GAMES = 10, 100
WINS = {"Pip": 66, "Moss": 60, "Rags": 24}


def winners_mean() -> float:
    """The expected wins of the best of the dogs, when every game is a coin's toss."""
    fewer = (sum(comb(TOSSES, k) for k in range(wins)) / 2**TOSSES for wins in range(1, TOSSES + 1))
    return sum(1 - chance ** len(DOGS) for chance in fewer)


def sheet() -> Sheet:
    margin, last = 1 / sqrt(GAMES), min(WINS, key=WINS.__getitem__)
    intervals = [f"{n / GAMES - margin:.0%} to {n / GAMES + margin:.0%}" for n in WINS.values()]
    return Sheet(
        story="Tom enters six robot dogs in a show. They are copies of one bot, so each has an "
        "even chance in every game. One of them wins the rosette. “That one is special,” says Tom.",
        question="Is the winner really the best?",
        predict=f"Each dog plays {TOSSES} games. I think that the winner will win {blank()}.",
        play=[
            f"Toss a coin {TOSSES} times for each dog, and count heads as wins. Ring the winner. "
            "Then hold a rematch in the same way.",
            table(["Dog", *DOGS], ["First show"], ["Rematch"]),
            f"The ringed dog won {blank(width=12)} games at first, and {blank(width=12)} in the "
            "rematch.",
        ],
        work=[
            f"Settle any tie by lot. The chance that the ringed dog also wins the rematch is "
            f"{blank(Fraction(1, len(DOGS)))}. It can expect {blank(TOSSES // 2, 12)} wins there.",
            f"In another show, three different dogs played {GAMES} games each. The margin is 1 "
            f"divided by the square root of the games, which is {blank(f'{margin:.0%}')}.",
            table(
                ["Dog", *WINS],
                ["Wins", *WINS.values()],
                ["Interval", *map(blank, intervals)],
                height=9,
            ),
            f"The dog that is clearly apart from the others is {blank(last)}.",
            f"For a margin of 2%, a final between the other two needs {blank(f'{50**2:,}')} games.",
        ],
        exit_question="Pip came first. What would you do before you called Pip the best, and why?",
        exit_answer="Hold a long final against Moss, on fresh deals. Pip's lead is smaller than "
        "the margin, and a winner is usually lucky as well as good.",
        note=f"Each pair needs a coin. The winning copy averages {winners_mean():.1f} wins of "
        f"{TOSSES}, and {TOSSES // 2} in the rematch. The second show's results are invented.",
    )
