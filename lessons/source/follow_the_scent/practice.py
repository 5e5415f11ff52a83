"""From a clue back to its cause: Bayes' rule."""

from fractions import Fraction

from pawlab.dig import COLORS
from pawlab.practicing import NAMES, Draws, Problem, bone_row, die_row, yard_row
from pawlab.questions import Chance, Misconception

from .questions import (
    CONDITION_REVERSED,
    EVIDENCE_IGNORED,
    FIFTY_FIFTY,
    ODDS_FOR_CHANCE,
    OTHER_QUESTION,
    WEIGHT_FOR_CHANCE,
)

BASE_RATE = Misconception("base_rate", "The base rate is ignored")

_DIVIDE = "That is the chance of the cause and the clue together. Divide by the chance of the clue."
_HINTS = (
    "For each cause, multiply its chance before the clue by the chance that it gives this clue.",
    "Divide the weight of the cause that you want by the total of the weights.",
)


def color_after_a_sniff(draws: Draws) -> Problem:
    left = dict(zip(COLORS, draws.several(len(COLORS), 1, 4), strict=True))
    color, other = draws.shuffled(COLORS)[:2]
    unseen = [one for one, number in left.items() for _ in range(number)]
    mine, theirs, total = left[color], left[other], len(unseen)
    weight = f"{mine}/{total} × 1/4"
    question = Chance(
        "color_after_a_sniff",
        "In the full deck, each color has four bones: one with each other color on its back. Some "
        "are gone, and you did not see their backs. The next bone is one of those that are left, "
        f"and it smells of {color} and {other}. What is the chance that it is **{color}**?",
        answer=Fraction(mine, mine + theirs),
        mistakes=[
            FIFTY_FIFTY("1/2", "One of the two colors has more bones left."),
            CONDITION_REVERSED("1/4", f"That is the chance of this scent, if the bone is {color}."),
            EVIDENCE_IGNORED(Fraction(mine, total), "That is the chance before you sniff."),
            WEIGHT_FOR_CHANCE(Fraction(mine, 4 * total), _DIVIDE),
        ],
        more_mistakes=[
            ODDS_FOR_CHANCE(
                Fraction(mine, theirs),
                "You divided one weight by the other. Divide by both together.",
            ),
            OTHER_QUESTION(
                Fraction(mine + theirs, 4 * total),
                f"That is both weights together. What share of it is {color}'s?",
            ),
        ],
        hints=_HINTS,
        solution=f"Only {color} and {other} can smell like this, and each does so one time in "
        f"four. Compare their weights: `({weight})/({weight} + {theirs}/{total} × 1/4)`.",
    )
    a, b = sorted([color, other], key=COLORS.index)
    mystery = yard_row([f"{a}/{b} bone"], "The next bone", words=f"it smells of {a} and {b}")
    return Problem(question, bone_row(unseen, "The bones that are left"), mystery)


def rex_barks(draws: Draws) -> Problem:
    color, *others = draws.shuffled(COLORS)
    unseen = [color] * draws.between(1, 3)
    unseen += [one for one in others[:3] for _ in range(draws.between(1, 4))]
    hits, total = unseen.count(color), len(unseen)
    true, false = draws.between(6, 9), draws.between(1, 3)
    weight = f"{hits}/{total} × {true}/10"
    question = Chance(
        "rex_barks",
        f"Rex barks at a {color} bone {true} times in 10. He also barks at a bone of any other "
        f"color {false} time{'s' * (false != 1)} in 10. He sniffs one of these bones, picked at "
        f"random, and **barks**. What is the chance that it is {color}?",
        answer=Fraction(hits * true, hits * true + (total - hits) * false),
        mistakes=[
            CONDITION_REVERSED(
                Fraction(true, 10), f"That is the chance of a bark, if the bone is {color}."
            ),
            BASE_RATE(
                Fraction(true, true + false),
                "There are more bones of the other colors, and each may set him off.",
            ),
            EVIDENCE_IGNORED(Fraction(hits, total), "That is the chance before he barks."),
            WEIGHT_FOR_CHANCE(Fraction(hits * true, 10 * total), _DIVIDE),
        ],
        more_mistakes=[
            ODDS_FOR_CHANCE(
                Fraction(hits * true, (total - hits) * false),
                "You divided by the false alarms. Divide by all of the barks.",
            ),
            OTHER_QUESTION(
                Fraction(hits * true + (total - hits) * false, 10 * total),
                f"That is the chance of a bark. What share of the barks are at {color}?",
            ),
        ],
        hints=_HINTS,
        solution=f"Divide the barks at {color} by all of the barks: `({weight})/({weight} + "
        f"{total - hits}/{total} × {false}/10)`.",
    )
    return Problem(question, bone_row(unseen))


def which_die(draws: Draws) -> Problem:
    roll, name = draws.between(1, 3), draws.pick(NAMES)
    first, second = (sorted([roll, *draws.several(5, 1, 3)]) for _ in range(2))
    mine, theirs = first.count(roll), second.count(roll)
    weight = f"1/2 × {mine}/6"
    question = Chance(
        "which_die",
        f"{name} tosses a coin to choose one of these dice, and rolls it out of your sight. The "
        f"roll is a **{roll}**. What is the chance that it was **die A**?",
        answer=Fraction(mine, mine + theirs),
        mistakes=[
            CONDITION_REVERSED(
                Fraction(mine, 6), "That is the chance of this roll, if it was die A."
            ),
            EVIDENCE_IGNORED("1/2", "That is the chance before you hear the roll."),
            WEIGHT_FOR_CHANCE(Fraction(mine, 12), _DIVIDE),
        ],
        more_mistakes=[
            ODDS_FOR_CHANCE(
                Fraction(mine, theirs),
                "You divided one weight by the other. Divide by both together.",
            ),
            OTHER_QUESTION(
                Fraction(mine + theirs, 12),
                "That is the chance of this roll. What share of it comes from die A?",
            ),
        ],
        hints=_HINTS,
        solution=f"Divide die A's weight by both dice's weights: `({weight})/({weight} + 1/2 × "
        f"{theirs}/6)`.",
    )
    dice = die_row(first, "The faces of die A"), die_row(second, "The faces of die B")
    return Problem(question, *dice)


KINDS = (color_after_a_sniff, rex_barks, which_die)
