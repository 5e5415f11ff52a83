"""A page for a day without computers, and its key."""

from itertools import product
from math import comb

from pawlab.worksheets import Sheet, beside, blank, sample_space, table


def sheet() -> Sheet:
    runs = ["".join(run) for run in product("ZT", repeat=4)]
    most = [index for index, run in enumerate(runs) if run.count("Z") >= 3]
    ways = [comb(10, wins) for wins in range(11)]
    tail = f"{sum(ways[6:]) / sum(ways):.1%}"
    enough = next(wins for wins in range(11) if sum(ways[wins:]) < 0.05 * sum(ways))
    return Sheet(
        story="Zoe always starts, and she has won six of her last ten games with Tom. They are "
        "equally good. “That proves it,” says Tom. “Going first is an advantage.” You are the "
        "judge.",
        question="Is the game unfair, and how much evidence would it take to say so?",
        predict=f"In a fair game, Zoe would win six or more of ten about {blank()}% of the time.",
        play=[
            "Suppose that the game is fair: that is the null hypothesis. Let an ordinary die play "
            "it, with odd numbers for Zoe. Roll ten times for a match, and count her wins.",
            table(["Match", *range(1, 7)], ["Zoe's wins"]),
            f"In our class, she won six or more in {blank()} of {blank()} matches.",
        ],
        work=[
            beside(
                sample_space(runs, 4, (14, 5.5), most),
                "Start small. Here is every way that four games can go, with Z for a win by Zoe. "
                "Ring those in which she wins three or more.",
                f"P(three or more of four) = {blank(f'{len(most)}/{len(runs)}')}",
            ),
            "For ten games, count the ways from those for nine. Zoe reaches 6 wins from 6 and a "
            "loss, or from 5 and a win. So add the number above to the one on its left.",
            table(
                ["Zoe's wins", *range(11)],
                ["Ways in nine", *(comb(9, wins) for wins in range(11))],
                ["Ways in ten", *map(blank, ways)],
            ),
            f"P(six or more of ten) = {blank(sum(ways[6:]))} ÷ {blank(sum(ways))} = {blank(tail)}",
            f"Luck gives Zoe {blank(enough)} or more wins less than 5% of the time. (Find the "
            "smallest such number.)",
        ],
        exit_question="Give your verdict. Has Tom shown that the game is unfair? Has Zoe shown "
        "that it is fair?",
        exit_answer=f"Neither. A fair game gives a result like this {tail} of the time, "
        "so it is weak evidence. But ten games would also miss a small advantage.",
        note="Each pair needs an ordinary die. The number of wins has a binomial distribution, "
        "and the rows of ways are rows of Pascal's triangle.",
    )
