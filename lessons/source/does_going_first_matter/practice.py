"""How surprising a count is, if the null hypothesis is true."""

from fractions import Fraction
from math import comb

from pawlab.charts import bars
from pawlab.practicing import NAMES, Draws, Problem, die_row
from pawlab.questions import Chance, Misconception

from . import questions

MISSES_LEFT_OUT = Misconception("misses_left_out", "The misses are left out")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
CHANCES_ADD = Misconception("chances_add", "Chances add")
_NOT_EVEN = "With this die, a hit and a miss are not equally likely."


def tail_of_a_fair_game(draws: Draws) -> Problem:
    games, is_high = draws.between(5, 10), draws.pick([True, False])
    far = draws.between(games // 2 + 1, games - 1)
    wins, side = (far, "more") if is_high else (games - far, "fewer")
    tail, lists = [comb(games, n) for n in range(far, games + 1)], 2**games
    question = Chance(
        "tail_of_a_fair_game",
        f"The null hypothesis is that the game is fair. Then all {lists:,} lists of winners of "
        f"{games} games are equally likely. What is the chance that the starter wins **{wins} or "
        f"{side}**?",
        answer=Fraction(sum(tail), lists),
        mistakes=[
            questions.EXACT_RESULT(
                Fraction(tail[0], lists), f"That is one bar. Results with {side} wins count too."
            ),
            (questions.AT_LEAST_AS_MORE if is_high else questions.AT_MOST_AS_LESS)(
                Fraction(sum(tail[1:]), lists), f"Exactly {wins} counts too."
            ),
            questions.TOTALS_EQUAL(
                Fraction(len(tail), games + 1),
                "The bars have different heights. Count the lists, and not the bars.",
            ),
        ],
        more_mistakes=[
            questions.BOTH_DIRECTIONS(
                Fraction(2 * sum(tail), lists),
                "You added both ends of the chart. Only one is asked for.",
            ),
            questions.CASE_LEFT_OUT(
                Fraction(sum(tail[:-1]), lists),
                "One list is missing. The bar at the very end counts too.",
            ),
            questions.DATA_MUST_MATCH(
                Fraction(wins, games), "That is a share of the games. Count the lists."
            ),
            questions.AT_LEAST_AS_AT_MOST(
                1 - Fraction(sum(tail[1:]), lists), "You added the bars on the wrong side."
            ),
        ],
        hints=[
            f"Which bars show {wins} or {side} wins?",
            "Add their heights, and divide by the number of all the lists.",
        ],
        solution=f"Add the bars for {wins} or {side} wins: "
        f"`({' + '.join(map(str, tail))})/{lists}`.",
    )
    data = {str(n): comb(games, n) for n in range(games + 1)}
    chart = bars(data, f"Lists of winners of {games} games", "The starter's wins", "Lists")
    return Problem(question, chart)


def _rolls(draws: Draws) -> tuple[list[int], int, int, str, str]:
    """A die, one of its numbers, how many rolls, and one roll's chances to hit and to miss."""
    sides = draws.between(4, 6)
    while len(set(die := sorted(draws.several(sides, 1, 3)))) < 2:
        continue  # Its faces were all alike.
    target = draws.pick(die)
    hits, rolls = die.count(target), draws.between(3, 5)
    return die, target, rolls, f"({hits}/{sides})", f"({sides - hits}/{sides})"


def exactly_so_many(draws: Draws) -> Problem:
    die, target, rolls, hit, miss = _rolls(draws)
    times, chance = draws.between(1, rolls - 1), Fraction(die.count(target), len(die))
    orders, one_list = comb(rolls, times), chance**times * (1 - chance) ** (rolls - times)
    question = Chance(
        "exactly_so_many",
        f"This die's faces are equally likely, and you roll it {rolls} times. What is the chance "
        f"that **exactly {times}** of the rolls show{'s' * (times == 1)} a {target}? There are "
        f"{orders} ways to choose which rolls.",
        answer=orders * one_list,
        mistakes=[
            questions.ONE_ORDER(
                one_list, "That is the chance of one list of hits and misses. There are more."
            ),
            questions.LISTS_EQUAL(
                Fraction(orders, 2**rolls),
                _NOT_EVEN,
            ),
            MISSES_LEFT_OUT(
                orders * chance**times, "The other rolls must all miss, and that has a chance too."
            ),
        ],
        more_mistakes=[
            questions.DATA_MUST_MATCH(
                Fraction(times, rolls),
                "That is a share of the rolls. Start from the chance of one list of hits and "
                "misses.",
            ),
            *STEP_TOO_FEW.each(
                [chance, chance**times],
                "Every roll needs a fraction, the misses too. Then count the orders.",
            ),
            *CHANCES_ADD.each(
                [times * chance, rolls * chance],
                "You added the rolls' chances. Multiply along one list of hits and misses.",
            ),
            questions.OPPOSITE_EVENT(
                orders * (1 - chance) ** times * chance ** (rolls - times),
                "You swapped the chances of a hit and a miss.",
            ),
        ],
        hints=[
            "Take one list, with the hits first and then the misses. Multiply its rolls' chances.",
            "Every other order has the same chance.",
        ],
        solution=f"A roll hits with chance {hit[1:-1]}. Multiply one list's chance by the number "
        f"of lists: `{orders} × {hit}^{times} × {miss}^{rolls - times}`.",
    )
    return Problem(question, die_row(die))


def suspicious_rolls(draws: Draws) -> Problem:
    die, target, rolls, hit, miss = _rolls(draws)
    name, chance = draws.pick(NAMES), Fraction(die.count(target), len(die))
    every, all_but_one = chance**rolls, rolls * chance ** (rolls - 1) * (1 - chance)
    question = Chance(
        "suspicious_rolls",
        f"{name} rolled this die {rolls} times, and {rolls - 1} of the rolls showed a {target}. "
        "The null hypothesis is that its faces are equally likely. If so, what is the chance that "
        f"**{rolls - 1} or more** of {rolls} rolls show a {target}?",
        answer=every + all_but_one,
        mistakes=[
            questions.EXACT_RESULT(all_but_one, "It could also happen on every roll."),
            questions.AT_LEAST_AS_MORE(every, "A list with one miss counts too."),
            questions.LISTS_EQUAL(
                Fraction(rolls + 1, 2**rolls),
                _NOT_EVEN,
            ),
            questions.ONE_ORDER(
                every + all_but_one / rolls, "The miss could be any one of the rolls."
            ),
        ],
        more_mistakes=[
            questions.DATA_MUST_MATCH(
                Fraction(rolls - 1, rolls),
                "That is the share that was seen. How likely is so high a share, by luck?",
            ),
            *MISSES_LEFT_OUT.each(
                [chance ** (rolls - 1), every + rolls * chance ** (rolls - 1)],
                "In a list with one miss, the miss has a chance too, and it could be any roll.",
            ),
        ],
        hints=[
            "There are two cases: every roll hits, or just one misses.",
            "The one miss can stand in any place, and each place has the same chance.",
        ],
        solution=f"Add the chance of no miss to the chance of one miss, in any of {rolls} places: "
        f"`{hit}^{rolls} + {rolls} × {hit}^{rolls - 1} × {miss}`.",
    )
    return Problem(question, die_row(die))


KINDS = (tail_of_a_fair_game, exactly_so_many, suspicious_rolls)
