"""Will I find a 1?"""

import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import sqrt
from numbers import Real
from statistics import fmean
from typing import Any

from pawlab import OptionError, Pool, prediction
from pawlab.charts import Chart, bars
from pawlab.feedback import Fault, counted, shown
from pawlab.questions import (
    Chance,
    Choice,
    ClassResult,
    Coding,
    Misconception,
    Mistake,
    Prediction,
    Truth,
    Written,
)

FINDS_TO_MISSES = Misconception("finds_to_misses", "Finds are compared with misses")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
ONE_TRY_FOR_ALL = Misconception("one_try_for_all", "One try stands for all")
SIMULATION_FORMULA = Misconception("simulation_formula", "A simulation is a formula")
DATA_MUST_MATCH = Misconception("data_must_match", "Data must match the theory")
TEN_TRIES_TRUTH = Misconception("ten_tries_truth", "My ten tries are the truth")
LUCK_IS_SKILL = Misconception("luck_is_skill", "Luck is skill")
ONE_CARD = Misconception("one_card", "Only one card counts")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
CHANCES_ADD = Misconception("chances_add", "Chances add")
SECOND_TRY_SAME = Misconception("second_try_same", "A second try changes nothing")
TRIES_MAKE_CERTAIN = Misconception("tries_make_certain", "Enough tries make it certain")
BOTTOM_POWER = Misconception("bottom_power", "Only the bottom is raised to the power")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
UPSIDE_DOWN = Misconception("upside_down", "The division is upside down")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
NOT_BOTH = Misconception("not_both", "The opposite of all is none")
CARD_KEPT_OUT = Misconception("card_kept_out", "A card is not put back")
ONE_FOR_BOTH = Misconception("one_for_both", "One miss stands for two")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")

TRIES = 10

_STUCK = "Does the loop pick a new card with `random.choice(deck)`, and make `finds` bigger at a 1?"
_RUNS = 300
_LONG_RUN = 50
# In standard errors. A right function strays so far less than once in ten million checks.
_BEYOND_LUCK = 6.5


def find_and_miss(view: Any) -> tuple[Fraction, Fraction]:
    """The chances that one flip of a fresh deal shows a 1, and that it does not."""
    if view.ranks == 1:
        raise OptionError("Every card there is a 1, so no try can miss.")
    return Fraction(1, view.ranks), Fraction(view.ranks - 1, view.ranks)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _standard_error(tries: int, find: Fraction) -> float:
    return sqrt(find * (1 - find) / tries)


def _could_be_luck(share: float, tries: int, find: Fraction) -> bool:
    return abs(share - find) <= _BEYOND_LUCK * _standard_error(tries, find)


def _short_run_fault(tries: int, shares: list[Any], find: Fraction) -> str | None:
    case = f"For {counted(tries, 'try', 'tries')} your function"
    for share in shares:
        if share is None:
            return f"{case} gives back nothing. It must `return` a number."
        if not _is_number(share):
            return f"{case} gives back `{shown(share)}`. It must `return` a number."
        if not 0 <= share <= 1 or abs(share * tries - round(share * tries)) > 1e-6:
            return f"{case} gives back `{shown(share)}`, which is not a possible share."
    if len(set(shares)) == 1:
        same = f"{case} gives back `{shown(shares[0])}` every time, in {len(shares)} runs."
        return f"{same} {_STUCK}" if shares[0] in (0, 1) else same
    if tries >= 10 and set(shares) == {0, 1}:
        return f"{case} finds a 1 in all of them or in none, in each of {len(shares)} runs."
    return _average_fault(tries, shares, find)


def _average_fault(tries: int, shares: list[Any], find: Fraction) -> str | None:
    if _could_be_luck(share := fmean(shares), tries * len(shares), find):
        return None
    return (
        f"In {len(shares):,} runs of {counted(tries, 'try', 'tries')} your function gives an "
        f"average share of {share:.1%}. For a real deck that is too "
        f"{'high' if share > find else 'low'} to be luck."
    )


def _long_run_fault(function: Callable[..., Any], find: Fraction) -> str | None:
    """Draws until the share is clearly wrong, or clearly not that of one number too many."""
    shares: list[Any] = []
    for _ in range(20):
        shares += [function(_LONG_RUN) for _ in range(200)]
        if fault := _average_fault(_LONG_RUN, shares, find):
            return fault
        doubt = 5 * _standard_error(_LONG_RUN * len(shares), find)
        if abs(fmean(shares) - find) + doubt < find - find / (1 + find):
            break
    return None


def _share_slip(runs: dict[int, list[Any]], find: Fraction) -> Misconception | None:
    results = [result for shares in runs.values() for result in shares]
    if not all(_is_number(result) and 0 <= result <= 10 for result in results):
        return None
    if all(abs(float(result) - find) < 0.002 for result in results):
        return SIMULATION_FORMULA
    if set(results) == {0, 1} and all(_could_be_luck(fmean(r), _RUNS, find) for r in runs.values()):
        return ONE_TRY_FOR_ALL
    are_counts = all(
        _could_be_luck(fmean(r) / tries, tries * _RUNS, find) for tries, r in runs.items()
    )
    return COUNT_FOR_SHARE if are_counts and all(result % 1 == 0 for result in results) else None


def judge_share(function: Callable[..., Any], find: Fraction, slips: list[Mistake]) -> Fault | None:
    runs = {tries: [function(tries) for _ in range(_RUNS)] for tries in (1, 2, 10)}
    faults = (_short_run_fault(tries, shares, find) for tries, shares in runs.items())
    case = next(filter(None, faults), None) or _long_run_fault(function, find)
    if not case:
        return None
    slip = _share_slip(runs, find)
    return Fault(case, next((one for one in slips if slip and one.id == slip.id), None))


def find_a_one(view: Any) -> Prediction:
    find, _ = find_and_miss(view)
    return Prediction(
        "find_a_one",
        "In a **try**, you shuffle the cards and turn over one. What is the chance that it is a 1?",
        title="Predict: One try",
        chance=True,
        truth=Truth(find, f"The {len(view.deck)} cards have {view.copies} of each number."),
    )


def learners_like_tom(view: Any) -> Prediction:
    _, miss = find_and_miss(view)
    return Prediction(
        "learners_like_tom",
        "Thirty learners each have ten tries. How many of them will be like Tom, and find "
        "**no 1 at all**?",
        title="Predict: How many Toms?",
        unit="learners",
        between=(0, 30),
        truth=Truth(30 * miss**10, "This is the average for a class of thirty."),
    )


def mias_share(view: Any) -> Chance:
    find, _ = find_and_miss(view)
    return Chance(
        "mias_share",
        "Your **share** is your finds divided by your tries. Mia found a 1 three times, and "
        "missed 17 times. What is her share?",
        title="Exercise 1: Mia's share",
        answer="3/20",
        mistakes=[
            FINDS_TO_MISSES(
                "3/17",
                "You divided by her misses. A share is out of all her tries, finds included.",
            ),
            DATA_MUST_MATCH(
                find, "You reasoned about the deck. This question asks what happened to Mia."
            ),
        ],
        more_mistakes=[
            WRONG_TOTAL("3/10", "Mia had more than ten tries. Add her finds to her misses."),
            WRONG_TOTAL(
                Fraction(3, len(view.deck)),
                "You divided by the cards in the deck. A share is out of her tries.",
            ),
            *UPSIDE_DOWN.each(
                ["20/3", "17/3"], "Her finds go on top, and all her tries go underneath."
            ),
            COUNT_FOR_SHARE(3, "That is how many 1s she found. Divide by all her tries."),
        ],
        hints=["How many tries did she have in all?", "Write finds / tries."],
        solution="Divide her 3 finds by her 20 tries.",
        praise="A share turns runs of any length into numbers that can be compared.",
        explanation="The textbook name for a share is **relative frequency**.",
    )


def whose_ten_tries(view: Any) -> Choice:
    _, miss = find_and_miss(view)
    return Choice(
        "whose_ten_tries",
        "Tom found no 1s in ten tries, and Zoe found three. What should they conclude?",
        title="Exercise 2: Tom or Zoe?",
        options={
            "a": "Tom is right: a 1 almost never comes first.",
            "b": "Zoe is right: the chance is three in ten.",
            "c": "Zoe is better at picking cards than Tom.",
            "d": "Ten tries are too few to tell the chance.",
        },
        answer="d",
        mistakes=[
            *TEN_TRIES_TRUTH.each(
                ["a", "b"],
                "Everyone in the class had the very same chance. Did everyone get the same result?",
            ),
            LUCK_IS_SKILL(
                "c",
                "The whole class picked blindly, and some still did far better than "
                "others. Can anyone see through the back of a card?",
            ),
        ],
        hints=[
            "Go back to the chart of the class. Can you find a Tom and a Zoe in it?",
            "If the same deck can give both results, what does either one prove?",
        ],
        solution="One deck and one way of picking can give both results. "
        "So neither result can be trusted to be the chance, and the gap needs no skill.",
        praise="They both counted correctly. They just stopped too soon.",
        explanation="Was Tom unlucky? Hardly. In an average class of thirty, about "
        f"{float(30 * miss**10):.0f} learners could swear that a 1 never comes first."
        if 30 * miss**10 >= 2
        else "With this deck Tom was unlucky, but ten tries can still fall far from the chance.",
    )


def first_card_is_one(view: Any) -> Chance:
    find, miss = find_and_miss(view)
    return Chance(
        "first_card_is_one",
        "What is the exact chance that a try finds a 1? Give it as a fraction.",
        title="Exercise 3: The exact chance",
        unit="cards",
        answer=find,
        mistakes=[
            ONE_CARD(
                Fraction(1, len(view.deck)),
                "That is the chance of one particular card. Is there only one 1?",
            ),
            FIFTY_FIFTY(
                "1/2",
                "You find a 1 or you do not, but those are not equally likely. The cards are.",
            ),
            FINDS_TO_MISSES(
                find / miss,
                "You divided by the cards that are not 1s. Divide by all the cards.",
            ),
        ],
        more_mistakes=[
            WRONG_TOTAL(
                Fraction(1, view.copies),
                "That picks one 1 out of the 1s. A try picks from the whole deck.",
            ),
            WRONG_TOTAL(
                Fraction(view.copies, view.ranks),
                "You counted cards on top, but numbers underneath. Count cards in both places.",
            ),
            UPSIDE_DOWN(1 / find, "The 1s go on top, and all the cards go underneath."),
            OTHER_QUESTION(
                "3/20",
                "That was Mia's share, which luck had a hand in. For the chance, count the cards.",
            ),
            TEN_TRIES_TRUTH(
                "1/10", "That may be the share in ten tries. For the exact chance, count the cards."
            ),
        ],
        hints=["How many cards could you turn over?", "How many of those cards are 1s?"],
        solution=f"Each of the {len(view.deck)} cards is equally likely, and {view.copies} of them "
        "are 1s.",
        praise="Counting gave you the level that the long runs were closing in on.",
        explanation="Could a luckier ten tries have matched this? Never. Ten tries can only "
        "give 0%, 10%, 20% and so on. "
        f"The chance is {find}, about {float(find):.1%}, and that is not on the list. "
        "**Everyone** who trusts their ten tries is wrong."
        if 10 % view.ranks
        else f"Ten tries can match {float(find):.0%} by luck, but most sets of ten do not.",
    )


def share_of_ones_question(view: Any) -> Coding:
    find, _ = find_and_miss(view)
    deck = view.deck

    def finds_in(tries: int) -> int:
        return sum(random.choice(deck) == 1 for _ in range(tries))

    def share_of_ones(tries: int) -> float:
        finds = 0
        for _ in range(tries):
            if random.choice(deck) == 1:
                finds = finds + 1
        return finds / tries

    slips = [
        COUNT_FOR_SHARE(
            finds_in, "That is how many 1s it found. Divide the finds by the number of tries."
        ),
        ONE_TRY_FOR_ALL(
            lambda tries: float(finds_in(1)),
            "One card decides all the tries. Draw a new card inside the loop.",
        ),
        SIMULATION_FORMULA(
            lambda tries: find,
            "It gives the same answer every time, and real tries never do. Draw the cards.",
        ),
    ]
    return Coding(
        "share_of_ones",
        "Finish the function below. In place of the `...` write two lines, like the two in the "
        "example: **if** a card picked from the deck equals 1, make `finds` one bigger. Then "
        "press **Run**.",
        title="Further: Any number of tries",
        stretch=True,
        answer=share_of_ones,
        starter="""
            def share_of_ones(tries):
                finds = 0
                for _ in range(tries):
                    ...
                return finds / tries
        """,
        judge=partial(judge_share, find=find, slips=slips),
        mistakes=slips,
        hints=[
            "Each time round the loop, draw one card and see whether it is a 1.",
            "Start with `if random.choice(deck) == 1:`. On the next line, indented four more "
            "spaces, make `finds` one bigger. Then "
            "press **Run**.",
        ],
        solution="Draw a card for every try, count the 1s, and divide at the end.",
        praise="You have written a simulation.",
    )


def two_tries_miss(view: Any) -> Chance:
    find, miss = find_and_miss(view)
    ranks = view.ranks
    return Chance(
        "two_tries_miss",
        f"Each try shows a number from 1 to {ranks}, and all the pairs of numbers that two tries "
        "can show are equally likely. What is the chance that two tries **both miss**?",
        title="Further: Two tries",
        stretch=True,
        answer=miss**2,
        mistakes=[
            CHANCES_ADD(
                1 - 2 * find,
                "You took away a whole row and a whole column. They share a corner, "
                "which you took away twice.",
            ),
            SECOND_TRY_SAME(miss, "That is the chance of one miss. Missing twice is harder."),
            OPPOSITE_EVENT(1 - miss**2, "You counted the pairs that hold a 1. Count the others."),
        ],
        more_mistakes=[
            CHANCES_ADD(
                2 * miss,
                "Adding gives more than 1. Missing twice is harder than missing once: count the "
                "pairs with no 1.",
            ),
            OPPOSITE_EVENT(
                find**2,
                "That is the chance that both tries find a 1. You want both to miss.",
            ),
            NOT_BOTH(
                1 - find**2,
                "You took away only the pair with two 1s. A pair with one 1 is not two misses "
                "either.",
            ),
            CHANCES_ADD(
                2 * find,
                "You added the chances of a find. Count the pairs in which neither try finds a 1.",
            ),
            OTHER_QUESTION(miss**10, "That is for ten tries. Here there are only two."),
            CARD_KEPT_OUT(
                miss * (miss * len(view.deck) - 1) / (len(view.deck) - 1),
                "You kept the first card out. It is shuffled back in, so the second try is just "
                "like the first.",
            ),
            *ONE_FOR_BOTH.each(
                [miss * find, 2 * miss * find],
                "In those pairs one try misses, and the other finds a 1. Both must miss.",
            ),
        ],
        hints=[
            "Picture a table, with a row for each first number and a column for each second. "
            "The pairs with no 1 make a square. How long is its side?",
            "Divide the pairs in that square by the pairs in the whole table.",
        ],
        solution=f"The pairs with no 1 fill {ranks - 1} rows of {ranks - 1}, in a table with "
        f"{ranks} rows of {ranks}.",
        praise="Each miss on the first try goes with each miss on the second, so counts multiply.",
    )


def ten_tries_miss(view: Any) -> Chance:
    find, miss = find_and_miss(view)
    ranks = view.ranks
    many = "billions" if ranks > 8 else "millions" if ranks > 4 else "thousands"
    return Chance(
        "ten_tries_miss",
        f"A table for ten tries would have {many} of entries, but you can count them without "
        "it. How did you count the pairs with no 1? Do the same for three tries, and then "
        "for ten. What is the chance that **all ten tries miss**?\n\n"
        r"The box does the arithmetic: for $5 \times 5 \times 5$, type `5^3`.",
        title="Further: Ten tries",
        stretch=True,
        answer=miss**10,
        mistakes=[
            OPPOSITE_EVENT(
                1 - miss**10,
                "That is the chance of finding at least one 1. Tom found none.",
            ),
            TRIES_MAKE_CERTAIN(
                0, "But it happened to Tom, and to others in the class. Count the lists."
            ),
            BOTTOM_POWER(
                Fraction(ranks - 1, ranks**10),
                "A power comes before dividing. Put brackets around the whole fraction.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                miss**9,
                "That is one try too few. Every try needs a fraction of its own.",
            ),
            STEP_TOO_MANY(
                miss**11,
                "That is one try too many. The power counts the first try as well.",
            ),
            *STEP_TOO_FEW.each(
                [miss, miss**2, miss**3],
                "That is for the first few tries at most. Carry the pattern on to all ten.",
            ),
            NOT_BOTH(
                1 - find**10,
                "You took away only the lists of ten 1s. A list with any 1 in it must go.",
            ),
            *CHANCES_ADD.each(
                [10 * miss, 1 - 10 * find, 10 * find],
                "Adding ten chances takes you outside 0 to 1. Each try multiplies the number of "
                "lists.",
            ),
            ONE_CARD(
                (1 - Fraction(1, len(view.deck))) ** 10,
                "That misses one particular card. How many 1s must each try miss?",
            ),
            OPPOSITE_EVENT(
                find**10,
                "That is the chance that all ten tries find a 1. Start from the chance of a miss.",
            ),
        ],
        hints=[
            f"Two tries have {ranks} × {ranks} outcomes and three have {ranks} × {ranks} × "
            f"{ranks}. How many hold no 1?",
            f"Ten tries have `{ranks}^10` outcomes. Count those with no 1 in the same way, and "
            "divide.",
        ],
        solution=f"Of the `{ranks}^10` equally likely lists of ten numbers, `{ranks - 1}^10` "
        "hold no 1.",
        praise=f"You counted {many} of outcomes without listing one.",
        explanation=f"Ten tries all miss with a chance of about {float(miss**10):.1%}, so an "
        f"average class of thirty has {float(30 * miss**10):.1f} Toms.",
    )


QUESTIONS = [
    find_a_one,
    learners_like_tom,
    mias_share,
    whose_ten_tries,
    first_card_is_one,
    Written(
        "shiny_stickers",
        'A friend opens ten packs of stickers, finds no shiny one, and says: "The company is '
        "lying. There can't be a shiny in one pack out of ten.\" In a sentence or two, what do "
        "you tell them, and what would settle it?",
        title="Exit question",
        solution="Ten packs are too few: even if the company is honest, about 35% of the "
        "people who open ten packs find no shiny. Opening hundreds of packs would settle it, "
        "since the share closes in on the chance in the long run.",
    ),
    share_of_ones_question,
    two_tries_miss,
    ten_tries_miss,
]


def classmates_tries(view: Any) -> list[bool]:
    return [card == 1 for card in random.choices(view.deck, k=TRIES)]


def toms_and_zoes(pool: Pool) -> Chart:
    learners = Counter(sum(entry.values) for entry in pool)
    heights = {ones: learners[ones] for ones in range(max(5, *learners) + 1)}
    title = f"{pool.label}: same deck, same chance"
    chart = bars(heights, title, "1s found in ten tries", "Learners")
    guess = prediction("learners_like_tom")
    yours = f" Your prediction for a class of thirty: {guess}." if guess else ""
    chart.caveats.append(f"Like Tom: {learners[0]} of {len(pool)}.{yours}")
    return chart


POOLS = [
    ClassResult(
        "ten_tries",
        title="Ten tries each",
        x_label="1s found in ten tries",
        tries=TRIES,
        pretend=classmates_tries,
        chart=toms_and_zoes,
        after="learners_like_tom",
        estimates="find_a_one",
        draw_truth=True,
    )
]
