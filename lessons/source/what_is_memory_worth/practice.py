"""Expected values."""

from collections import Counter
from fractions import Fraction

from pawlab.exercises.practice import figures
from pawlab.exercises.practice.parts import NAMES, added, mean, small_deck, uneven_die
from pawlab.exercises.practice.problem import Draws, Problem
from pawlab.questions import Mistake, Number
from pawlab.support.words import counted


def _mistakes(values: list[int]) -> list[Mistake]:
    counts = Counter(values)
    likeliest = [value for value in sorted(counts) if counts[value] == max(counts.values())]
    return [
        Mistake(
            "Every value counts equally",
            mean(counts),
            "Some values come up more often. Give each the weight of its chance.",
        ),
        *(
            Mistake(
                "Expected means most likely",
                value,
                "That is a likeliest value. The expected value is the long-run average.",
            )
            for value in likeliest
        ),
        Mistake(
            "A count is not a share",
            sum(values),
            "That is a total. Multiply each value by its chance, and not by its count.",
        ),
    ]


def _solution(values: list[int]) -> str:
    terms = (f"{value} × {count}/{len(values)}" for value, count in sorted(Counter(values).items()))
    return f"Multiply each value by its chance, and add: `{added(terms)}`."


_WEIGH = "Multiply each value by its chance, and add the results."


def expected_roll(draws: Draws) -> Problem:
    die = uneven_die(draws, 6)
    question = Number(
        "expected_roll",
        "The six faces of this die are equally likely. What is the **expected value** of a roll?",
        answer=mean(die),
        mistakes=_mistakes(die),
        hints=["What is the chance of each number? Count its faces.", _WEIGH],
        solution=_solution(die),
    )
    return Problem(question, figures.table(figures.die(die)), {"die": die})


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
        hints=["A bar's chance is its games, divided by all of the games.", _WEIGH],
        solution=_solution(turns),
    )
    data = {counted(length, "turn"): turns.count(length) for length in lengths}
    return Problem(
        question, figures.chart(data, f"{name}'s games", "Length", "Games"), {"turns": turns}
    )


def expected_biscuits(draws: Draws) -> Problem:
    cards, prize, rest = small_deck(draws), draws.between(6, 20), draws.between(1, 3)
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
            Mistake(
                "A case is left out",
                Fraction(prize * cards.count(target), len(cards)),
                "The other cards win something too.",
            ),
        ],
        hints=["What is the chance of the big prize? And of the small one?", _WEIGH],
        solution=_solution(prizes),
    )
    facts = {"cards": cards, "target": target, "prize": prize, "rest": rest}
    return Problem(question, figures.table(figures.deck(cards)), facts)


KINDS = (expected_roll, expected_turns, expected_biscuits)
