"""Do notes help us?"""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations

from pawlab.course.questions import Chance, Choice, Coding, Mistake, Number, Prediction, Written

NOTES, NO_NOTES = (8, 9, 13), (11, 14, 17)
FALSE_ALARM, CLASSES = Fraction(1, 20), 20


def club_gap(notes: tuple[int, ...] = NOTES) -> Fraction:
    """The club's gap, had the players with these turns been the ones with notes."""
    without = sum(NOTES + NO_NOTES) - sum(notes)
    return Fraction(without, len(NO_NOTES)) - Fraction(sum(notes), len(notes))


def share_of_splits(counts: Callable[[Fraction], bool]) -> Fraction:
    gaps = [club_gap(notes) for notes in combinations(NOTES + NO_NOTES, len(NOTES))]
    return Fraction(sum(map(counts, gaps)), len(gaps))


def share_as_big(gaps: list[float], real_gap: float) -> float:
    count = 0
    for one_gap in gaps:
        if one_gap >= real_gap:
            count = count + 1
    return count / len(gaps)


_WRONG_SHARES: dict[str, tuple[Callable[[list[float], float], float], str]] = {
    "Ties are left out": (
        lambda gaps, real: sum(gap > real for gap in gaps) / len(gaps),
        "A shuffle that matches the real gap shows that luck can do it too. Count those as well.",
    ),
    "Only exact matches count": (
        lambda gaps, real: sum(gap == real for gap in gaps) / len(gaps),
        "You counted only the equal gaps. A bigger one is an even better show of what luck can do.",
    ),
    "The opposite event is counted": (
        lambda gaps, real: sum(gap <= real for gap in gaps) / len(gaps),
        "You counted the shuffles that made a small gap. Turn the comparison round.",
    ),
    "Both directions are counted": (
        lambda gaps, real: sum(abs(gap) >= real for gap in gaps) / len(gaps),
        "A negative gap means that the helped group did worse. Keep each gap's sign.",
    ),
    "A count is not a share": (
        lambda gaps, real: sum(gap >= real for gap in gaps),
        "That is how many. Divide by the number of gaps.",
    ),
}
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
        "turns_saved",
        "About half of your class will play a game alone with notes, and the rest without. How "
        "many turns will notes save, on average? Give 0 for none, or a negative number if you "
        "think that they get in the way.",
        title="Predict: What notes save",
        unit="turns",
        between=(-10, 10),
    ),
    Prediction(
        "socks_seem_to_work",
        "Another class of thirty tests **lucky socks**, which do nothing at all. Half wear them. "
        "What is the chance that the socks still seem to save a whole turn or more?",
        title="Predict: Lucky socks",
        chance=True,
    ),
    Choice(
        "who_gets_notes",
        "We want to test whether notes help. Whatever we find, Tom will look for another "
        "explanation. Which plan for handing out notes leaves him the fewest?",
        title="Exercise 1: Who gets notes?",
        options={
            "a": "Everyone chooses for themselves.",
            "b": "Those with the worst memories get the notes.",
            "c": "A coin decides for each player.",
            "d": "Everyone plays first without notes, and then with them.",
        },
        answer=lambda: "c",
        mistakes=[
            Mistake(
                "Volunteers make a fair test",
                "a",
                "Who would choose notes? Perhaps the careful players, who would do well anyway.",
            ),
            Mistake(
                "Picked groups make a fair test",
                "b",
                "Then the groups differ before anyone plays. If notes lose, are they to blame?",
            ),
            Mistake(
                "Before and after makes a fair test",
                "d",
                "Every game with notes would be a second game. Was it the notes, or the practice?",
            ),
        ],
        hints=[
            "For each plan, look for something other than notes that differs between the groups.",
            "Which plan knows nothing at all about the players?",
        ],
        solution="A coin knows nothing about care, memory or practice, so it favors neither group.",
        praise="Now only two things can make the groups differ: the notes, and luck.",
    ),
    Number(
        "club_gap",
        "Mia's games club tried this with six players, and drew three names from a hat to "
        "take notes. What is the club's gap: the number of turns that notes seem to save, on "
        "average?\n\n"
        "| Group | Turns |\n"
        "|---|---|\n"
        "| Notes | 8, 9, 13 |\n"
        "| No notes | 11, 14, 17 |",
        title="Exercise 2: The club's gap",
        answer=club_gap,
        mistakes=[
            Mistake(
                "Totals are compared, not means",
                sum(NO_NOTES) - sum(NOTES),
                "That compares totals, which fails as soon as one group is larger. Use the means.",
            ),
            Mistake(
                "The difference is reversed",
                lambda: -club_gap(),
                "Start from the mean without notes, so that turns saved come out positive.",
            ),
            Mistake(
                "The extremes stand for the groups",
                max(NO_NOTES) - min(NOTES),
                "That compares the slowest game with the fastest. Every game should count.",
            ),
        ],
        hints=[
            "Find each group's mean: add its turns, and divide by its number of players.",
            "Take the mean with notes away from the mean without.",
        ],
        solution="The means are 14 turns without notes and 10 with them.",
        praise="One number now sums up a whole experiment.",
    ),
    Coding(
        "share_as_big",
        "Turn the picture of the shuffles into a number: the share of shuffles whose gap is **at "
        "least as big** as the real one. Write two lines in the cell below, an `if` and a line "
        "that makes `count` one bigger.",
        title="Exercise 3: From picture to number",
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
        mistakes=[Mistake(name, *wrong) for name, wrong in _WRONG_SHARES.items()],
        hints=[
            "Each time round the loop, compare `one_gap` with `real_gap`.",
            "In Python, 'at least' is `>=`. Under your `if`, make `count` one bigger.",
        ],
        solution="Count the gaps that equal or beat the real one, and divide by all the gaps.",
        praise="You have written a significance test.",
    ),
    Chance(
        "club_by_luck",
        "The club's players with notes really took 8, 9 and 13 turns. The list above shows "
        "every way that the hat could have picked three players.\n\n"
        "Suppose that notes do nothing. What is the exact chance that the hat makes a gap at "
        "least as big as the club's real one?",
        title="Exercise 4: Every draw from the hat",
        answer=lambda: share_of_splits(lambda gap: gap >= club_gap()),
        mistakes=[
            Mistake(
                "Ties are left out",
                lambda: share_of_splits(lambda gap: gap > club_gap()),
                "Count both kinds: the split that really happened, and any with a bigger gap.",
            ),
            Mistake(
                "Both directions are counted",
                lambda: share_of_splits(lambda gap: abs(gap) >= club_gap()),
                "A negative gap means that notes did worse. We asked only whether they help.",
            ),
            Mistake(
                "The opposite event is counted",
                lambda: share_of_splits(lambda gap: gap < club_gap()),
                "You counted the splits with a smaller gap than the club's. Count the others.",
            ),
        ],
        hints=[
            "How many rows are there? Each is equally likely.",
            "Count the rows whose gap is at least your answer to Exercise 2.",
        ],
        solution="Of the 20 splits, the real one and one other have a gap of 4 or more.",
        praise="That is an exact p-value. The shuffles only estimate it.",
    ),
    Choice(
        "club_verdict",
        "The club has played its six games, and you have found their gap and its p-value. What "
        "should the club tell Tom?",
        title="Exercise 5: The club's verdict",
        options={
            "a": "Notes help: the players with notes were faster.",
            "b": "Notes may help, but these six games could be luck.",
            "c": "Notes do not help: the gap is not significant.",
            "d": "Notes probably help: the p-value is the chance that they do nothing.",
        },
        answer=lambda: "b",
        mistakes=[
            Mistake(
                "Any difference is real",
                "a",
                "The players in lucky socks were often faster too. Is this gap rare without notes?",
            ),
            Mistake(
                "No proof means no effect",
                "c",
                "Luck could have done it. Does that show that luck did it?",
            ),
            Mistake(
                "The condition is reversed",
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
    Chance(
        "some_class_is_fooled",
        "Suppose that a class which tests useless socks has a 5% chance of a significant gap. "
        "Twenty classes each run their own test. What is the chance that **at least one** of them "
        "announces that lucky socks work?",
        title="Stretch: Twenty classes",
        stretch=True,
        answer=lambda: 1 - (1 - FALSE_ALARM) ** CLASSES,
        mistakes=[
            Mistake(
                "Chances add",
                CLASSES * FALSE_ALARM,
                "Then it would be certain, yet every class might escape. Start from that.",
            ),
            Mistake(
                "A second try changes nothing",
                FALSE_ALARM,
                "That is the chance for one class. Luck has twenty tries here.",
            ),
            Mistake(
                "The opposite event is counted",
                lambda: (1 - FALSE_ALARM) ** CLASSES,
                "That is the chance that no class is fooled. One step is left.",
            ),
        ],
        hints=[
            "What is the chance that one class is not fooled? That none of the twenty is?",
            "Multiply the twenty chances of not being fooled, and take the result away from 1.",
        ],
        solution="No class is fooled with chance `(19/20)^20`. Take that away from 1.",
        praise="And that class is the one that would make the news. So we repeat experiments.",
    ),
    Written(
        "letter_to_tom",
        "Write to Tom in two or three sentences. Give the class's gap and p-value, say what they "
        "do and do not show, and tell him why it matters that a coin chose the groups.",
        title="Exit question",
        solution='For a class with a gap of 3 turns that 40 of 5,000 shuffles matched: "Players '
        "with notes took 3 turns fewer on average, and if notes did nothing, luck would make so "
        "big a gap only 0.8% of the time. A coin chose the groups, so it is not that careful "
        "people chose notes: we have good evidence that the notes themselves helped. That is "
        'about our class and this game, and the true saving may be more or less than 3 turns."',
    ),
]
