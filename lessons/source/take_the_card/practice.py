"""Working backward from the end of a game."""

from fractions import Fraction

from pawlab.feedback import a_number
from pawlab.practicing import Draws, Problem, card_row, mean
from pawlab.questions import Misconception, Number

from . import questions

WRONG_END = Misconception("wrong_end", "Counting starts at the wrong end")

_UNKNOWN = "The unknown cards, which lie face down in any order"


def one_step_back(draws: Draws) -> Problem:
    needed, hits, spare = draws.between(5, 9), draws.between(1, 3), draws.between(2, 6)
    cards = [needed] * hits + draws.shuffled([*range(1, needed)] * 2)[:spare]
    total = len(cards)
    miss, later = Fraction(spare, total), Fraction(total, hits + 1)
    question = Number(
        "one_step_back",
        f"You need only {a_number(needed)} to win. You flip one of these cards each turn, and "
        f"never the same one twice. **If this turn misses**, you will expect {later} more "
        "turns after it. How many turns do you expect now, counting this one?",
        answer=1 + miss * later,
        mistakes=[
            questions.EXTRA_ONLY(miss * later, "This turn counts too, whether it wins or not."),
            questions.MISS_ONLY(
                1 + later, "That is what you expect if this turn misses. It may win."
            ),
            questions.OPPOSITE_EVENT(
                1 + (1 - miss) * later, "The later turns come after a miss, and not after a find."
            ),
        ],
        more_mistakes=[
            questions.EXTRA_ONLY(
                later,
                "Those are the turns after a miss. How likely is a miss, and what about this turn?",
            ),
            questions.CASE_LEFT_OUT(
                miss * (1 + later), "That is the part for a miss. A win takes a turn too."
            ),
            questions.EXTRA_ONLY(
                1 - miss + miss * later,
                "After a miss you have already used this turn. Add it to the later ones.",
            ),
            questions.FIFTY_FIFTY(
                1 + later / 2, "A win and a miss are not equally likely. Count the cards."
            ),
        ],
        hints=[
            "What is the chance that this turn misses?",
            "This turn always happens. Add the later turns, times the chance that you need them.",
        ],
        solution=f"This turn is certain, and the later ones come with chance {spare}/{total}: `1 + "
        f"{spare}/{total} × {later}`.",
    )
    return Problem(question, card_row(sorted(cards), _UNKNOWN))


def best_later_choice(draws: Draws) -> Problem:
    first = draws.between(2, 6)
    counts = dict(enumerate(draws.several(draws.between(2, 3), 1, 4), first))
    cards = [rank for rank, copies in counts.items() for _ in range(copies)]
    choices = {rank: draws.shuffled([Fraction(n, 2) for n in range(2, 10)])[:2] for rank in counts}
    rows = (
        f"| {a_number(rank)} | {float(take):g} | {float(look):g} |"
        for rank, (take, look) in choices.items()
    )
    best = {rank: min(both) for rank, both in choices.items()}
    terms = (f"{counts[rank]}/{len(cards)} × {float(best[rank]):g}" for rank in best)
    question = Number(
        "best_later_choice",
        "You flip one of the unknown cards. Then you choose: take a card that you know, or look at "
        "another. Suppose that these are the turns that you would then expect to need.\n\n"
        "| You flip | If you take | If you look |\n|---|:-:|:-:|\n" + "\n".join(rows) + "\n\n"
        "Before the flip, how many turns do you expect to need, **if you will choose well**?",
        answer=mean(best[rank] for rank in cards),
        mistakes=[
            questions.GREEDY_IS_BEST(
                mean(choices[rank][0] for rank in cards),
                "Taking is not the better choice in every row.",
            ),
            questions.LATER_NOT_BEST(
                mean(mean(choices[rank]) for rank in cards),
                "The choice is yours, and not luck's. Keep only the better number in each row.",
            ),
            questions.UNEQUAL_CASES(
                mean(best.values()),
                "Some rows are more likely than others. Count the cards.",
            ),
        ],
        more_mistakes=[
            WRONG_END(
                mean(max(choices[rank]) for rank in cards),
                "You kept the larger number in each row. Fewer turns are better.",
            ),
            questions.LATER_CHOICE(
                mean(choices[rank][1] for rank in cards),
                "Looking is not the better choice in every row.",
            ),
            questions.LUCK_AS_CHOICE(
                min(best.values()), "You cannot pick the row. Where luck decides, average."
            ),
            questions.UNWEIGHTED_SUM(
                sum(best.values()), "Only one row happens. Multiply each by its chance first."
            ),
        ],
        hints=[
            "Start at the end. In each row, which choice needs fewer turns?",
            "Multiply each row's better number by the chance of its card, and add.",
        ],
        solution="Keep the smaller number in each row, and weigh it by its card's chance: "
        f"`{' + '.join(terms)}`.",
    )
    return Problem(question, card_row(sorted(cards), _UNKNOWN))


KINDS = (one_step_back, best_later_choice)
