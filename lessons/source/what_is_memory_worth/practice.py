"""Expected values."""

from collections import Counter
from fractions import Fraction

from pawlab.charts import bars
from pawlab.feedback import counted
from pawlab.practicing import NAMES, Draws, Problem, card_row, die_row, mean
from pawlab.questions import Misconception, Mistake, Number

from .questions import (
    COUNT_FOR_SHARE,
    DIVIDED_AGAIN,
    EXPECTED_HALFWAY,
    EXPECTED_LIKELIEST,
    UNWEIGHTED_SUM,
    VALUES_EQUAL,
    WRONG_TOTAL,
)

CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")

_WEIGH = "Multiply each value by its chance, and add the results."


def _mistakes(values: list[int]) -> list[Mistake]:
    counts = Counter(values)
    likeliest = [value for value in sorted(counts) if counts[value] == max(counts.values())]
    return [
        VALUES_EQUAL(
            mean(counts), "Some values come up more often. Give each the weight of its chance."
        ),
        *EXPECTED_LIKELIEST.each(
            likeliest, "That is a likeliest value. The expected value is the long-run average."
        ),
        COUNT_FOR_SHARE(
            sum(values), "That is a total. Multiply each value by its chance, and not by its count."
        ),
    ]


def _more_mistakes(values: list[int]) -> list[Mistake]:
    return [
        UNWEIGHTED_SUM(sum(set(values)), _WEIGH),
        DIVIDED_AGAIN(
            mean(values) / len(set(values)), "The chances have done the dividing already."
        ),
        WRONG_TOTAL(
            Fraction(sum(values), len(set(values))),
            "You divided by how many different values there are. Count the repeats too.",
        ),
        EXPECTED_HALFWAY(
            Fraction(min(values) + max(values), 2),
            "That is halfway between the ends. Give each value the weight of its chance.",
        ),
    ]


def _solution(values: list[int]) -> str:
    terms = (f"{value} × {count}/{len(values)}" for value, count in sorted(Counter(values).items()))
    return f"Multiply each value by its chance, and add: `{' + '.join(terms)}`."


def expected_roll(draws: Draws) -> Problem:
    while len(set(die := sorted(draws.several(6, 1, 6)))) < 2:
        continue  # Its faces were all alike.
    question = Number(
        "expected_roll",
        "The six faces of this die are equally likely. What is the **expected value** of a roll?",
        answer=mean(die),
        mistakes=_mistakes(die),
        more_mistakes=_more_mistakes(die),
        hints=["What is the chance of each number? Count its faces.", _WEIGH],
        solution=_solution(die),
    )
    return Problem(question, die_row(die))


def expected_turns(draws: Draws) -> Problem:
    name, games, shortest = draws.pick(NAMES), draws.pick([10, 20, 25]), draws.between(1, 4)
    lengths = range(shortest, shortest + 4)
    lopsided = [*lengths, *[draws.pick(lengths)] * 3]
    turns = sorted([*lengths, *(draws.pick(lopsided) for _ in range(games - 4))])
    question = Number(
        "expected_turns",
        f"{name} played {games} games with a small deck. Take each bar's share of the games as "
        "its chance. What is the **expected number of turns**?",
        answer=mean(turns),
        mistakes=_mistakes(turns),
        more_mistakes=_more_mistakes(turns),
        hints=["A bar's chance is its games, divided by all of the games.", _WEIGH],
        solution=_solution(turns),
    )
    data = {counted(length, "turn"): turns.count(length) for length in lengths}
    return Problem(question, bars(data, f"{name}'s games", "Length", "Games"))


def expected_biscuits(draws: Draws) -> Problem:
    cards, prize, rest = draws.deck(), draws.between(6, 20), draws.between(1, 3)
    target = draws.pick(cards)
    prizes = [prize if rank == target else rest for rank in cards]
    question = Number(
        "expected_biscuits",
        f"You shuffle this deck and flip one card. A {target} wins you {prize} biscuits, and any "
        f"other card wins {counted(rest, 'biscuit')}. What is your **expected** number of "
        "biscuits?",
        answer=mean(prizes),
        mistakes=[
            *_mistakes(prizes),
            CASE_LEFT_OUT(
                Fraction(prize * cards.count(target), len(cards)),
                "The other cards win something too.",
            ),
        ],
        more_mistakes=_more_mistakes(prizes),
        hints=["What is the chance of the big prize? And of the small one?", _WEIGH],
        solution=_solution(prizes),
    )
    return Problem(question, card_row(cards))


KINDS = (expected_roll, expected_turns, expected_biscuits)
