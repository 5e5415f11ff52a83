"""Does going first matter?"""

import random
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import Any

from pawlab import Pool, simulate
from pawlab.capers import starter_wins
from pawlab.charts import Chart, bars
from pawlab.questions import (
    Chance,
    Choice,
    ClassResult,
    Misconception,
    Number,
    Prediction,
    Truth,
    Written,
)

TOTALS_EQUAL = Misconception("totals_equal", "All totals are equally likely")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
EXACT_RESULT = Misconception("exact_result", "Only the exact result counts")
FAIR_MEANS_LEVEL = Misconception("fair_means_level", "Fair means level")
ONE_ORDER = Misconception("one_order", "Only one order counts")
AT_LEAST_AS_MORE = Misconception("at_least_as_more", "At least means more than")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
ANY_DIFFERENCE = Misconception("any_difference", "Any difference is real")
NO_EVIDENCE = Misconception("no_evidence", "No evidence means no effect")
PERFECT_RECORD = Misconception("perfect_record", "Only a perfect record counts")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
LISTS_EQUAL = Misconception("lists_equal", "All lists are equally likely")
AT_MOST_AS_LESS = Misconception("at_most_as_less", "At most means less than")
MISSES_LEFT_OUT = Misconception("misses_left_out", "The misses are left out")
WRONG_ROW = Misconception("wrong_row", "The wrong row or bar is read")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
AT_LEAST_AS_EXACTLY = Misconception("at_least_as_exactly", "Exactly means at least")
DATA_MUST_MATCH = Misconception("data_must_match", "Data must match the theory")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
BOTH_DIRECTIONS = Misconception("both_directions", "Both directions are counted")
AT_LEAST_AS_AT_MOST = Misconception("at_least_as_at_most", "At least is mixed up with at most")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
WRONG_UNIT = Misconception("wrong_unit", "The answer is in the wrong unit")
WRONG_END = Misconception("wrong_end", "Counting starts at the wrong end")
ONE_GAME_FOR_ALL = Misconception("one_game_for_all", "One game stands for all")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
EXAMPLE_NUMBERS = Misconception("example_numbers", "The example's numbers are kept")

HOUSE_RULES = True  # The figures follow jokers, uneven decks and Lucky Dog off.
FAIR, FAVORED, RARE = Fraction(1, 2), Fraction(55, 100), Fraction(1, 20)


def chance_of(wins: Iterable[int], each: Fraction = FAIR) -> Fraction:
    """The chance that ten games give one of these numbers of wins."""
    return sum((comb(10, n) * each**n * (1 - each) ** (10 - n) for n in wins), Fraction())


def _rules(view: Any) -> dict[str, Any]:
    deck = {"ranks": view.ranks, "copies": view.copies, "jokers": view.jokers}
    return deck | {"die": view.die, "lucky_dog": view.has_lucky_dog}


def _bots_match(view: Any) -> list[bool]:
    """Whether the starter won each of ten games between two bots with perfect memories."""
    match = simulate("capers", ["greedy"] * 2, 10, random.randrange(10**9), False, **_rules(view))
    return [bool(win) for win in match.wins[:, 0].tolist()]


def _sides_chart(pool: Pool) -> Chart:
    sides = ["Second player", "Neither", "Starter"]
    leads = (2 * sum(entry.values) - len(entry.values) for entry in pool)
    counts = Counter(sides[1 + (lead > 0) - (lead < 0)] for lead in leads)
    title = f"{pool.label}: who won more games?"
    return bars({side: counts[side] for side in sides}, title, "Who came out ahead", "Learners")


def starter_wins_quick_game(view: Any) -> Prediction:
    return Prediction(
        "starter_wins_quick_game",
        "Two equally good players play a quick game of K-9 Capers, with only the numbers 1 to "
        f"{view.ranks}. How often does the starter win?",
        title="Predict: The quick game",
        chance=True,
        truth=Truth(
            lambda: round(starter_wins("greedy", **_rules(view)), 4),
            "That is for two greedy players with perfect memories. People may differ.",
        ),
    )


# "How many games?" goes on with this pool.
POOLS = [
    ClassResult(
        "starter_won",
        title="Does the starter win?",
        x_label="Games that the starter won",
        pretend=_bots_match,
        chart=_sides_chart,
        after="starter_wins_quick_game",
        estimates="starter_wins_quick_game",
    )
]

QUESTIONS = [
    starter_wins_quick_game,
    Prediction(
        "six_by_luck",
        "Imagine a game that is **perfectly fair**. How often would the starter still win six or "
        "more out of ten?",
        title="Predict: Six out of ten",
        chance=True,
        truth=Truth(chance_of(range(6, 11)), "From the binomial distribution."),
    ),
    Chance(
        "five_all",
        "In a fair game, what is the chance that ten games end **five all**, with five wins each? "
        "Count those lists with `comb` in the cell above, then type the chance here.",
        title="Exercise 1: Five all",
        answer=chance_of([5]),
        mistakes=[
            FAIR_MEANS_LEVEL(
                FAIR,
                "That is the chance of winning one game. How many lists have exactly five wins?",
            ),
            TOTALS_EQUAL(
                "1/11",
                "There are eleven totals, but some can happen in far more ways. Count the lists.",
            ),
            ONE_ORDER(
                "1/1024",
                "That is one list, such as ZZZZZTTTTT. The five wins can come in many orders.",
            ),
            COUNT_FOR_SHARE(
                comb(10, 5), "That is how many lists end level. Divide by all the lists."
            ),
        ],
        more_mistakes=[
            MISSES_LEFT_OUT(
                FAIR**5,
                "That is five wins in a row. There are ten games, and the wins can come in many "
                "orders.",
            ),
            WRONG_ROW(
                chance_of([6]), "That is for six wins, or for four. Count the lists with five."
            ),
            AT_LEAST_AS_EXACTLY(
                chance_of(range(5, 11)),
                "That is five wins or more. Count only the lists with exactly five.",
            ),
            TOTALS_EQUAL(
                "1/10", "Some totals can happen in far more ways than others. Count the lists."
            ),
            *WRONG_TOTAL.each(
                [Fraction(comb(10, 5), 1000), 2 * chance_of([5])],
                "Check the number of lists in all. Each of the ten games doubles it.",
            ),
            *ONE_ORDER.each(
                [Fraction(5, 2**10), Fraction(10, 2**10)],
                "Far more lists end level than that. Count the ways to choose the five wins with "
                "`comb`.",
            ),
        ],
        hints=[
            "The first number in `comb` is the games, and the second is the wins.",
            "Try `comb(10, 5)`, and divide by the 1,024 lists.",
        ],
        solution="Of the 1,024 lists, `comb(10, 5)` = 252 have exactly five wins.",
        praise="Even in a fair game, most matches do not end level.",
    ),
    Chance(
        "six_or_more_wins",
        "In a fair game, what is the chance that the starter wins **six or more** of ten games? "
        "Use the chart. The box can do the arithmetic, as in `(1 + 2) / 8`.",
        title="Exercise 2: Six or more",
        explanation="A fair game gives six or more wins to the starter 38% of the time, and "
        "just as often to the other player. Only 25% of fair matches end five all. Three times "
        "out of four, **somebody** has a reason to complain.",
        answer=chance_of(range(6, 11)),
        mistakes=[
            EXACT_RESULT(
                chance_of([6]), "That is for exactly six. Seven wins would have impressed Tom too."
            ),
            AT_LEAST_AS_MORE(
                chance_of(range(7, 11)), "You left out Tom's own result. Six wins count."
            ),
            TOTALS_EQUAL(
                "5/11",
                "There are eleven totals, but some can happen in far more ways. Count the lists.",
            ),
            FIFTY_FIFTY(
                FAIR, "The starter can lead or trail, but the ten games can also end level."
            ),
            COUNT_FOR_SHARE(
                sum(comb(10, wins) for wins in range(6, 11)),
                "That is how many lists have six wins or more. Divide by all the lists.",
            ),
        ],
        more_mistakes=[
            OPPOSITE_EVENT(
                chance_of(range(6)),
                "That is five or fewer, or five or more. Add the bars from six upward.",
            ),
            DATA_MUST_MATCH(
                "6/10", "That is Tom's share of wins. How many of the lists are as good as his?"
            ),
            BOTH_DIRECTIONS(
                2 * chance_of(range(6, 11)),
                "You counted six or more for either player. Count only the starter's.",
            ),
            AT_LEAST_AS_AT_MOST(
                chance_of(range(7)), "That is six or fewer. Add the bars on the other side."
            ),
            OTHER_QUESTION(chance_of([5]), "That is for five all. Add the bars from six upward."),
            ONE_ORDER(
                FAIR**6,
                "That is six wins in a row. They can come in many orders, so count the lists.",
            ),
            CASE_LEFT_OUT(
                chance_of(range(6, 10)),
                "One list is missing. The last bar is too low to see, but it counts.",
            ),
            *TOTALS_EQUAL.each(
                ["4/10", "4/11"],
                "The bars have different heights. Count the lists, and not the bars.",
            ),
        ],
        hints=[
            "Which bars of the chart have six wins or more?",
            "Add the lists in those bars, and divide by all the lists.",
        ],
        solution="Of the 1,024 lists, 210 + 120 + 45 + 10 + 1 = 386 have six wins or more.",
        praise="So a perfectly fair game often hands out Tom's kind of proof.",
    ),
    Choice(
        "six_to_four_verdict",
        "The null hypothesis says that the game is fair. What do Tom's ten games tell the judge?",
        title="Exercise 3: Your ruling",
        explanation="A court says *not proven*, and a statistician says that we **fail to reject** "
        "the null hypothesis. Neither means that the game is fair.",
        options={
            "a": "Reject it: the starter won more games.",
            "b": "It is true: Tom's result is only luck.",
            "c": "They are too weak to reject it, or to prove it.",
        },
        answer="c",
        mistakes=[
            ANY_DIFFERENCE(
                "a",
                "Think of Exercise 2. How often would you convict a game that is perfectly fair?",
            ),
            NO_EVIDENCE(
                "b", "A fair game can end six to four. Could an unfair game end that way too?"
            ),
        ],
        hints=[
            "Is Tom's result rare in a fair game?",
            "Would it be rare in a game that helps the starter a little?",
        ],
        solution="Fair and unfair games both often end six to four, so it cannot tell them apart.",
        praise="'We cannot tell yet' is an honest ruling.",
    ),
    Written(
        "psychic_dog",
        "Mia hides a treat in one hand, and her dog picks that hand 7 times out of 10. "
        '"He reads my mind!" What is the null hypothesis? Use the chart of all 1,024 '
        "lists to answer Mia.",
        title="Exit question",
        solution="The null hypothesis is that he guesses, and is right half the time. A guesser "
        "gets seven or more in 176 of the 1,024 lists, or 17% of the time. That is not rare, so "
        "this could be luck. It does not prove that he guesses: dogs have noses.",
    ),
    Number(
        "wins_to_convince",
        "Six wins did not convince the judge, since a fair game often gives six **or more**. She "
        "rejects the null hypothesis only when that chance is 5% or less. What is the fewest wins "
        "out of ten that would convince her? Use the chart of lists.",
        title="Further 1: Convince the judge",
        stretch=True,
        answer=next(n for n in range(11) if chance_of(range(n, 11)) <= RARE),
        mistakes=[
            EXACT_RESULT(
                8, "Exactly eight is rare enough. Now add the bars beyond it, and check again."
            ),
            PERFECT_RECORD(10, "That would convince her, but so would a smaller number."),
        ],
        more_mistakes=[
            *ANY_DIFFERENCE.each(
                [7, 6],
                "Add that bar and all those beyond it, and divide by all the lists. Is that rare "
                "enough for her?",
            ),
            WRONG_UNIT(
                100 * RARE,
                "That is her percentage, or a level score. Add bars from the right-hand end, for "
                "as long as they stay rare enough.",
            ),
            *WRONG_END.each(
                [1, 2],
                "So few wins are rare, but would not show that starting helps. Work in from the "
                "other end of the chart.",
            ),
            *COUNT_FOR_SHARE.each(
                [comb(10, 9) + 1, int(RARE * 2**10)],
                "That is a number of lists. How many wins out of ten does it stand for?",
            ),
        ],
        hints=[
            "How many lists are 5% of 1,024?",
            "Add up the bars from the right, and stop before you pass 51 lists.",
        ],
        solution="Eight or more has 56 lists, or 5.5%. Nine or more has 11 lists, or 1.1%.",
        praise="With only ten games, it takes a landslide.",
    ),
    Chance(
        "favorite_fails_to_lead",
        "Ten games can hide an advantage too. Suppose that Zoe practices, until she wins each game "
        r"with chance 0.55. Then one list with 3 wins and 7 losses has chance $0.55^3 \times "
        "0.45^7$, and there are `comb(10, 3)` such lists.\n\n"
        "What is the chance that she wins **five or fewer** of ten games? Work it out "
        "in the cell above, and give at least three digits here.",
        title="Further 2: A hidden advantage",
        stretch=True,
        answer=chance_of(range(6), FAVORED),
        digits=3,
        mistakes=[
            OPPOSITE_EVENT(
                chance_of(range(6, 11), FAVORED),
                "That is the chance that the favorite does come out ahead.",
            ),
            LISTS_EQUAL(
                chance_of(range(6)),
                "That is for a fair game. Now a list with more wins is more likely.",
            ),
            AT_MOST_AS_LESS(
                chance_of(range(5), FAVORED),
                "Five wins each is not a lead for the favorite either. Count it in.",
            ),
            EXACT_RESULT(
                chance_of([5], FAVORED), "That is for exactly five wins. Add the chances of fewer."
            ),
        ],
        more_mistakes=[
            ONE_GAME_FOR_ALL(
                1 - FAVORED,
                "That is her chance of losing one game. Add the chances of 0 to 5 wins in ten.",
            ),
            OPPOSITE_EVENT(
                chance_of(range(5, 11), FAVORED),
                "That is five wins or more, which you also get by swapping the two chances. The "
                "power of 0.55 counts her wins.",
            ),
            EXAMPLE_NUMBERS(
                chance_of([3], FAVORED),
                "That is the example, with exactly three wins. Do the same for 0 to 5 wins, and "
                "add.",
            ),
            ONE_ORDER(
                sum(chance_of([wins], FAVORED) / comb(10, wins) for wins in range(6)),
                "You counted one list for each number of wins. Multiply each by how many such "
                "lists there are.",
            ),
            STEP_TOO_MANY(
                chance_of(range(7), FAVORED),
                "You counted six wins too, which is a lead. Stop at five.",
            ),
            CASE_LEFT_OUT(
                chance_of(range(1, 6), FAVORED), "Very close. She might also win no game at all."
            ),
        ],
        hints=[
            "The cell above is for exactly 3 wins. Which three numbers change for 4 wins?",
            "Do that for 0, 1, 2, 3, 4 and 5 wins, and add. A loop over `range(6)` saves typing.",
        ],
        solution="Add `comb(10, wins) * 0.55 ** wins * 0.45 ** (10 - wins)` for 0 to 5 wins.",
        praise="Ten games hide a real advantage about as often as they show it.",
    ),
]
