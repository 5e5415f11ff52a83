"""Does going first matter?"""

from collections.abc import Iterable
from fractions import Fraction
from math import comb, sqrt

from pawlab.course.questions import Chance, Choice, Coding, Mistake, Number, Prediction, Written
from pawlab.support.words import counted

FAIR, FAVORED = Fraction(1, 2), Fraction(55, 100)
# (wins, games). None lies on the edge of its margin, where rounding would decide.
_RECORDS = [
    *((wins, 10) for wins in range(1, 10)),
    *((wins, 100) for wins in (10, 35, 39, 41, 43, 50, 58, 59, 61, 62, 90)),
    *((wins, 1000) for wins in (455, 467, 470, 530, 533, 540)),
    *((wins, 10_000) for wins in (4890, 4910, 5080, 5110, 5200)),
]


def chance_of(wins: Iterable[int], each: Fraction = FAIR) -> Fraction:
    """The chance that ten games give one of these numbers of wins."""
    return sum((comb(10, n) * each**n * (1 - each) ** (10 - n) for n in wins), Fraction())


def could_be_fair(wins: int, games: int) -> bool:
    share = wins / games
    margin = 1 / sqrt(games)
    return share - margin <= 0.5 <= share + margin


_INTERVAL_MISTAKES = [
    Mistake(
        "Any difference is real",
        lambda wins, games: wins / games == 0.5,
        "It accepts only an exact tie. A fair game can miss a half by as much as the margin.",
    ),
    Mistake(
        "Luck only pushes one way",
        lambda wins, games: wins / games - 1 / sqrt(games) <= 0.5,
        "It lets a very lopsided record pass as fair. Test both ends of the interval.",
    ),
    Mistake(
        "Luck only pushes one way",
        lambda wins, games: wins / games + 1 / sqrt(games) >= 0.5,
        "It lets a very lopsided record pass as fair. Test both ends of the interval.",
    ),
    Mistake(
        "Twice the games halves the margin",
        lambda wins, games: abs(wins / games - 0.5) <= 1 / games,
        "Its margin shrinks too fast. Divide by the square root of the games: `sqrt(games)`.",
    ),
    Mistake(
        "Every record could be fair",
        lambda wins, games: True,
        "It says that of every record, however lopsided. Work out both ends of this interval "
        "by hand, and compare them with what your lines do.",
    ),
    Mistake(
        "The opposite event is counted",
        lambda wins, games: not could_be_fair(wins, games),
        "It is exactly backward. Say `True` when a half is inside the interval.",
    ),
]


QUESTIONS = [
    Prediction(
        "starter_wins_quick_game",
        "Two equally good players play a quick game of K-9 Capers, with only the numbers 1 to 3. "
        "How often does the starter win?",
        title="Predict: The quick game",
        chance=True,
    ),
    Prediction(
        "six_by_luck",
        "Imagine a game that is **perfectly fair**. How often would the starter still win six or "
        "more out of ten?",
        title="Predict: Six out of ten",
        chance=True,
    ),
    Chance(
        "six_or_more_wins",
        "In a fair game, what is the chance that the starter wins **six or more** of ten games? "
        "The chart above counts the 1,024 equally likely lists of winners.",
        title="Exercise 1: Six or more",
        explanation="Six to four proves nothing. A fair game gives six or more wins to the "
        "starter 38% of the time, and just as often to the other player. Only 25% of fair matches "
        "end five all. Three times out of four, **somebody** has a reason to complain.",
        answer=lambda: chance_of(range(6, 11)),
        mistakes=[
            Mistake(
                "Only the exact result counts",
                lambda: chance_of([6]),
                "That is for exactly six. Seven wins would have impressed Tom too.",
            ),
            Mistake(
                "At least means more than",
                lambda: chance_of(range(7, 11)),
                "You left out Tom's own result. Six wins count.",
            ),
            Mistake(
                "All totals are equally likely",
                Fraction(5, 11),
                "There are eleven totals, but some can happen in far more ways. Count the lists.",
            ),
            Mistake(
                "Two outcomes means fifty-fifty",
                FAIR,
                "The starter can lead or trail, but the ten games can also end level.",
            ),
        ],
        hints=[
            "Which bars of the chart have six wins or more?",
            "Add the lists in those bars, and divide by all the lists.",
        ],
        solution="Of the 1,024 lists, 210 + 120 + 45 + 10 + 1 = 386 have six wins or more.",
        praise="So a perfectly fair game often hands out Tom's kind of proof.",
    ),
    Number(
        "games_for_one_point",
        r"By the rule $\text{margin} \approx 1 / \sqrt{\text{games}}$, 100 games give a margin "
        "of 10%. How many games would bring it down to **1%**?",
        title="Exercise 2: A smaller margin",
        answer=lambda: (1 / Fraction(1, 100)) ** 2,
        mistakes=[
            *(
                Mistake(
                    "Twice the games halves the margin",
                    games,
                    "Look at the table again. To halve the margin, did it take twice the games, "
                    "or more?",
                )
                for games in (1000, 2000, 4000)
            ),
            Mistake(
                "The square root is left out",
                100,
                "Find that many games in the table. Is the margin small enough?",
            ),
        ],
        hints=[
            "A margin of 1% is 1/100. What must the square root of the games be?",
            "The square root of the games must be 100. Undo a square root by squaring.",
        ],
        solution="The margin is 1/100 when the square root of the games is 100, so square 100.",
        praise="Ten times as sharp costs a hundred times the games.",
    ),
    Coding(
        "could_be_fair",
        "Build a fairness detector. Write two lines in the cell below.\n\n"
        "The first works out `margin`, which is 1 divided by the square root of the games: a "
        "square root is `sqrt(games)`.\n\n"
        "The second returns whether `0.5` lies inside the interval, within one margin of the "
        "share. As a pattern, `return 2 <= x <= 7` gives `True` if `x` is from 2 to 7, and "
        "`False` if not.",
        title="Exercise 3: A fairness detector",
        answer=could_be_fair,
        starter="""
            def could_be_fair(wins, games):
                share = wins / games
                ...
        """,
        cases=_RECORDS,
        describe=lambda wins, games: f"For {counted(wins, 'win')} in {games:,} games",
        mistakes=_INTERVAL_MISTAKES,
        hints=[
            "The margin is `1 / sqrt(games)`. The interval runs from `share - margin` to "
            "`share + margin`.",
            "Python can test two ends at once: `low <= 0.5 <= high` is `True` or `False`. "
            "Put `return` in front.",
        ],
        solution="Work out the margin, and ask whether a half lies between the two ends.",
        praise="You have built a fairness detector.",
    ),
    Choice(
        "verdict_on_tom",
        "Zoe started ten games and won six. Tom said that this proves that going first helps. "
        "Give your verdict.",
        title="Exercise 4: Your verdict",
        explanation="Between bots with perfect memories, the starter wins about 55% of quick "
        "games and about 52% of full ones. A head start counts for less in a longer race.\n\n"
        "How long would Tom have had to play? To get the margin down to that lead of 2% takes "
        "2,500 games, and even then the detector would notice only about half the time. At "
        "one game a day, that is nearly **seven years**.",
        options={
            "a": "Tom was right, so his ten games were good evidence.",
            "b": "Tom was right that it helps, but his ten games could not show it.",
            "c": "Ten games could be fair, so they showed that it does not help.",
            "d": "It helps, and the starter wins about six games in ten.",
        },
        answer=lambda: "b",
        mistakes=[
            Mistake(
                "A right answer proves the method",
                "a",
                "A fair game would have given him that evidence almost as often. "
                "A guess can be right by luck.",
            ),
            Mistake(
                "No evidence means no effect",
                "c",
                "His interval held a half, but it held much else too. What did many games show?",
            ),
            Mistake(
                "My ten tries are the truth",
                "d",
                "Is six in ten inside the interval that you got from many thousands of games?",
            ),
        ],
        hints=[
            "Ask two questions: is his claim true, and did he have a good reason for it?",
            "Work out the interval for 6 wins in 10 games. What does it rule out?",
        ],
        solution="The starter wins about 52% of full games. But Tom's interval runs from 28% to "
        "92%, so his games could not tell a help from a handicap.",
        praise="Being right and having evidence are two different things.",
    ),
    Choice(
        "fair_start",
        "A judge should also put things right. Tom and Zoe have only the game's die, which shows "
        "1, 2 or 3. Which way of choosing the starter gives them the same chance of winning?",
        title="Exercise 5: Who starts?",
        options={
            "a": "The younger player starts.",
            "b": "Roll it: Tom starts on an odd number, and Zoe on an even one.",
            "c": "Roll it: Tom starts on 1, Zoe on 2, and on 3 roll again.",
            "d": "Nothing can be fair, since someone has to start.",
        },
        answer=lambda: "c",
        mistakes=[
            Mistake(
                "A rule for everyone is fair to everyone",
                "a",
                "Who will be the younger one tomorrow?",
            ),
            Mistake(
                "Two outcomes means fifty-fifty",
                "b",
                "That works for a six-sided die. How many of this die's results are odd?",
            ),
            Mistake(
                "A fair chance needs equal results",
                "d",
                "Someone will get the advantage. But before it is decided, could both have the "
                "same chance of getting it?",
            ),
        ],
        hints=[
            "For each plan, what is the chance that Tom starts?",
            "The die shows 1, 2 or 3. Count the results that favor each player.",
        ],
        solution="Rolling again on 3 gives each of them one face, so each starts half the time. "
        "Then each wins 1/2 × 52% + 1/2 × 48% = 50% of the games.",
        praise="The game still favors the starter, but it no longer favors Tom or Zoe.",
    ),
    Chance(
        "favorite_fails_to_lead",
        "Ten games can hide an advantage too. Suppose that the starter wins each game with "
        r"chance 0.55. Then one list with 3 wins and 7 losses has chance $0.55^3 \times "
        "0.45^7$, and there are `comb(10, 3)` such lists.\n\n"
        "What is the chance that the starter wins **five or fewer** of ten games? Work it out "
        "in the cell below, and give at least three digits here.",
        title="Stretch: A hidden advantage",
        stretch=True,
        answer=lambda: chance_of(range(6), FAVORED),
        digits=3,
        mistakes=[
            Mistake(
                "The opposite event is counted",
                lambda: chance_of(range(6, 11), FAVORED),
                "That is the chance that the starter does come out ahead.",
            ),
            Mistake(
                "All lists are equally likely",
                lambda: chance_of(range(6)),
                "That is for a fair game. Now a list with more wins is more likely.",
            ),
            Mistake(
                "At most means less than",
                lambda: chance_of(range(5), FAVORED),
                "Five wins each is not a lead for the starter either. Count it in.",
            ),
        ],
        hints=[
            "Exactly 3 wins has chance `comb(10, 3) * 0.55 ** 3 * 0.45 ** 7`.",
            "Do that for 0, 1, 2, 3, 4 and 5 wins, and add. A loop over `range(6)` saves typing.",
        ],
        solution="Add `comb(10, wins) * 0.55 ** wins * 0.45 ** (10 - wins)` for 0 to 5 wins.",
        praise="Ten games hide a real advantage about as often as they show it.",
    ),
    Written(
        "crunchies_poster",
        'A poster says: "Dogs prefer Crunchies! In our test, 15 dogs out of 25 chose them over '
        'the other brand." Work out the interval. What does the test show, and what does it '
        "**not** show?",
        title="Exit question",
        solution="The share is 60% and the margin is 20%, so the interval runs from 40% to 80%. A "
        "half is inside, so dogs with no preference could easily have done this. It does not show "
        "that dogs have no preference, either: it would take many more dogs to tell.",
    ),
]
