"""Could it be luck?"""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations

from pawlab.questions import Chance, Choice, Coding, Misconception, Prediction, Truth, Written

TOTAL_FOR_COUNT = Misconception("total_for_count", "A total is given for a count")
TIES_LEFT_OUT = Misconception("ties_left_out", "Ties are left out")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
BOTH_DIRECTIONS = Misconception("both_directions", "Both directions are counted")
EXACT_MATCHES = Misconception("exact_matches", "Only exact matches count")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
ANY_DIFFERENCE = Misconception("any_difference", "Any difference is real")
NO_PROOF = Misconception("no_proof", "No proof means no effect")
CONDITION_REVERSED = Misconception("condition_reversed", "The condition is reversed")
CHANCES_ADD = Misconception("chances_add", "Chances add")
SECOND_TRY_SAME = Misconception("second_try_same", "A second try changes nothing")
FINDS_TO_MISSES = Misconception("finds_to_misses", "Finds are compared with misses")
AT_LEAST_AS_AT_MOST = Misconception("at_least_as_at_most", "At least is mixed up with at most")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
ALL_FOR_ANY = Misconception("all_for_any", "At least one means all")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
AT_LEAST_AS_ONE = Misconception("at_least_as_one", "At least one means exactly one")
WRONG_UNIT = Misconception("wrong_unit", "The answer is in the wrong unit")

FALSE_ALARM, CLASSES = Fraction(1, 20), 20
NOTES, NO_NOTES = (8, 9, 13), (11, 14, 17)


def club_gap(notes: tuple[int, ...] = NOTES) -> Fraction:
    """The club's gap, had the players with these turns been the ones with notes."""
    without = sum(NOTES + NO_NOTES) - sum(notes)
    return Fraction(without, len(NO_NOTES)) - Fraction(sum(notes), len(notes))


def gaps_of_splits() -> list[Fraction]:
    """The club's gap for each way of choosing who takes notes."""
    return [club_gap(notes) for notes in combinations(NOTES + NO_NOTES, len(NOTES))]


def share_of_splits(counts: Callable[[Fraction], bool]) -> Fraction:
    gaps = gaps_of_splits()
    return Fraction(sum(map(counts, gaps)), len(gaps))


def club_by_luck() -> Fraction:
    return share_of_splits(lambda gap: gap >= club_gap())


def share_as_big(gaps: list[float], real_gap: float) -> float:
    count = 0
    for one_gap in gaps:
        if one_gap >= real_gap:
            count = count + 1
    return count / len(gaps)


_WRONG_SHARES = [
    TIES_LEFT_OUT(
        lambda gaps, real: sum(gap > real for gap in gaps) / len(gaps),
        "A shuffle that matches the real gap shows that luck can do it too. Count those as well.",
    ),
    EXACT_MATCHES(
        lambda gaps, real: sum(gap == real for gap in gaps) / len(gaps),
        "You counted only the equal gaps. A bigger one is an even better show of what luck can do.",
    ),
    TOTAL_FOR_COUNT(
        lambda gaps, real: sum(gap for gap in gaps if gap >= real) / len(gaps),
        "It adds up the gaps themselves. Each shuffle should count once, however big its gap.",
    ),
    *OPPOSITE_EVENT.each(
        [
            lambda gaps, real: sum(gap <= real for gap in gaps) / len(gaps),
            lambda gaps, real: sum(gap < real for gap in gaps) / len(gaps),
        ],
        "You counted the shuffles that made a small gap. Turn the comparison round.",
    ),
    BOTH_DIRECTIONS(
        lambda gaps, real: sum(abs(gap) >= real for gap in gaps) / len(gaps),
        "A negative gap means that the helped group did worse. Keep each gap's sign.",
    ),
    COUNT_FOR_SHARE(
        lambda gaps, real: sum(gap >= real for gap in gaps),
        "That is how many. Divide by the number of gaps.",
    ),
]
_TRIALS: list[tuple[list[float], float]] = [
    ([-3, -1, 0, 0, 1, 2, 2, 2, 5, 6], 2.0),
    ([0.5, -4.5, 1.5, 0.25, 0.5, 3.0, -0.5], 0.5),
    ([-2, -1, -1, 0, 4], -1.0),
    ([1, 2, 3], 9.0),
    ([1, 2, 3, 4], 3),
    ([-2, 3], 1),
    ([1, 2], 1),
]


QUESTIONS = [
    Prediction(
        "club_luck_guess",
        "Mia's club drew three of its six names from a hat to take notes. Its gap was 4 turns.\n\n"
        "| Group | Turns |\n"
        "|---|---|\n"
        "| Notes | 8, 9, 13 |\n"
        "| No notes | 11, 14, 17 |\n\n"
        "Suppose that notes do nothing, so these six would have taken these turns anyway. What is "
        "the chance that the hat splits them with a gap of 4 or more?",
        title="Predict: The hat",
        chance=True,
        truth=Truth(club_by_luck, "Counted over the 20 ways to split the club."),
    ),
    Coding(
        "share_as_big",
        "What share of the shuffles have a gap **at least as big** as the real one? In the cell "
        "below, replace the `...` with two lines that count them, and press **Run**. "
        "The loop calls each shuffle's gap `one_gap`, and the real one is `real_gap`.\n\n"
        "You counted players with `if turns <= my_turns:` and, pushed in under it, "
        "`count = count + 1`.",
        title="Exercise 1: From picture to number",
        answer=share_as_big,
        starter="""
            def share_as_big(gaps, real_gap):
                count = 0
                for one_gap in gaps:
                    ...
                return count / len(gaps)
        """,
        cases=_TRIALS,
        describe=lambda gaps, real: f"For the gaps `{gaps}` and a real gap of {real:g}",
        mistakes=_WRONG_SHARES,
        hints=[
            "Each time round the loop, compare `one_gap` with `real_gap`.",
            "In Python, 'at least' is `>=`. Under your `if`, make `count` one bigger.",
        ],
        solution="Count the gaps that equal or beat the real one, and divide by all the gaps.",
        praise="You have written a significance test.",
    ),
    Chance(
        "club_by_luck",
        "Suppose that notes do nothing. Use the dots: what is the exact chance that the hat makes "
        "a gap at least as big as the club's real one?",
        title="Exercise 2: Every draw from the hat",
        answer=club_by_luck,
        mistakes=[
            TIES_LEFT_OUT(
                share_of_splits(lambda gap: gap > club_gap()),
                "Count both kinds: the split that really happened, and any with a bigger gap.",
            ),
            BOTH_DIRECTIONS(
                share_of_splits(lambda gap: abs(gap) >= club_gap()),
                "A negative gap means that notes did worse. We asked only whether they help.",
            ),
            OPPOSITE_EVENT(
                share_of_splits(lambda gap: gap < club_gap()),
                "You counted the splits with a smaller gap than the club's. Count the others.",
            ),
        ],
        more_mistakes=[
            FINDS_TO_MISSES(
                lambda: club_by_luck() / (1 - club_by_luck()),
                "You divided by the other splits. Divide by all of them.",
            ),
            AT_LEAST_AS_AT_MOST(
                share_of_splits(lambda gap: gap <= club_gap()),
                "You counted the gaps up to the club's. Count from the club's upward.",
            ),
            FIFTY_FIFTY(
                "1/2",
                "About half of the splits favor notes. How many favor them as much as the real "
                "one?",
            ),
            WRONG_TOTAL(
                Fraction(sum(gap >= club_gap() for gap in gaps_of_splits()), len(NOTES + NO_NOTES)),
                "You divided by the players. Each dot is a split: divide by all the dots.",
            ),
            COUNT_FOR_SHARE(
                sum(gap >= club_gap() for gap in gaps_of_splits()),
                "That is how many splits. Divide by all of them.",
            ),
        ],
        hints=[
            "How many dots are there? Each is equally likely.",
            "Count the dots on the club's line or to the right of it.",
        ],
        solution="Of the 20 splits, the real one and one other have a gap of 4 or more.",
        praise="That is an exact p-value. The shuffles only estimate it.",
    ),
    Choice(
        "club_verdict",
        "You have the club's gap and its p-value. What should the club tell Tom?",
        title="Exercise 3: The club's verdict",
        options={
            "a": "Notes help: the players with notes were faster.",
            "b": "Notes may help, but these six games could be luck.",
            "c": "Notes do not help: the gap is not significant.",
            "d": "Notes probably help: the p-value is the chance that they do nothing.",
        },
        answer="b",
        mistakes=[
            ANY_DIFFERENCE(
                "a",
                "One group is nearly always faster. Is this gap rare enough if notes do nothing?",
            ),
            NO_PROOF("c", "Luck could have done it. Does that show that luck did it?"),
            CONDITION_REVERSED(
                "d",
                "We supposed that notes do nothing, and found the chance of such a gap. "
                "You have turned that round.",
            ),
        ],
        hints=[
            "Is the club's p-value small enough to call the gap significant?",
            "If a test cannot rule out luck, has it ruled out the notes?",
        ],
        solution="Luck makes such a gap too often to be ruled out, but helpful notes would make "
        "it too. Six games cannot tell the two apart.",
        praise="'We cannot tell yet' is an honest result, and it says what to do: play more.",
    ),
    Written(
        "letter_to_tom",
        "Write to Tom in two or three sentences. Give the class's gap and p-value, say what they "
        "show, and tell him why it matters that a coin chose the groups.",
        title="Exit question",
        solution='For a class with a gap of 3 turns that 40 of 5,000 shuffles matched: "Players '
        "with notes took 3 turns fewer on average, and if notes did nothing, luck would make so "
        "big a gap only 0.8% of the time. A coin chose the groups, so it is not that careful "
        "people chose notes: we have good evidence that the notes themselves helped. That is "
        'about our class and this game, and the true saving may be more or less than 3 turns."',
    ),
    Chance(
        "some_class_is_fooled",
        "Suppose that a class which tests useless socks has a 5% chance of a significant gap. "
        "Twenty classes each run their own test. What is the chance that **at least one** of them "
        "announces that lucky socks work?",
        title="Further: Twenty classes",
        stretch=True,
        answer=1 - (1 - FALSE_ALARM) ** CLASSES,
        mistakes=[
            CHANCES_ADD(
                CLASSES * FALSE_ALARM,
                "Then it would be certain, yet every class might escape. Start from that.",
            ),
            SECOND_TRY_SAME(
                FALSE_ALARM, "That is the chance for one class. Luck has twenty tries here."
            ),
            OPPOSITE_EVENT(
                (1 - FALSE_ALARM) ** CLASSES,
                "That is the chance that no class is fooled. One step is left.",
            ),
        ],
        more_mistakes=[
            ALL_FOR_ANY(
                FALSE_ALARM**CLASSES,
                "That is the chance that every class is fooled, but one is enough. Start from the "
                "chance that none is.",
            ),
            STEP_TOO_FEW(
                1 - (1 - FALSE_ALARM) ** (CLASSES - 1),
                "That is one class too few. Every class needs a fraction of its own.",
            ),
            AT_LEAST_AS_ONE(
                CLASSES * FALSE_ALARM * (1 - FALSE_ALARM) ** (CLASSES - 1),
                "That is exactly one class. Two or more count too, so start from the chance that "
                "none is fooled.",
            ),
            STEP_TOO_FEW(
                1 - FALSE_ALARM,
                "That is the chance that one class is not fooled. What is the chance that none of "
                "them is?",
            ),
            WRONG_TOTAL(
                FALSE_ALARM / CLASSES,
                "You shared the chance out, but each class has all of it. Start from the chance "
                "that none is fooled.",
            ),
            WRONG_UNIT(
                1 - (10 * FALSE_ALARM) ** CLASSES,
                "Check your decimals: 5% is 0.05. What is the chance that one class is not fooled?",
            ),
        ],
        hints=[
            "What is the chance that one class is not fooled? That none of the twenty is?",
            "Multiply the twenty chances of not being fooled, and take the result away from 1.",
        ],
        solution="No class is fooled with chance `(19/20)^20`. Take that away from 1.",
        praise="And that class is the one that would make the news. So we repeat experiments.",
    ),
]
