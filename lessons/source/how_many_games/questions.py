"""How many games?"""

from fractions import Fraction
from math import sqrt

from pawlab.feedback import counted
from pawlab.questions import Choice, Coding, Misconception, Number, Prediction, Truth, Written

ONE_WAY_LUCK = Misconception("one_way_luck", "Luck only pushes one way")
TWICE_THE_GAMES = Misconception("twice_the_games", "Twice the games halves the margin")
NO_SQUARE_ROOT = Misconception("no_square_root", "The square root is left out")
ANY_DIFFERENCE = Misconception("any_difference", "Any difference is real")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
WINS_FOR_GAMES = Misconception("wins_for_games", "Only the wins are evidence")
ALWAYS_FAIR = Misconception("always_fair", "Every record could be fair")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
ANSWER_PROVES = Misconception("answer_proves", "A right answer proves the method")
NO_EVIDENCE = Misconception("no_evidence", "No evidence means no effect")
TEN_TRIES_TRUTH = Misconception("ten_tries_truth", "My ten tries are the truth")
SAME_RULE_IS_FAIR = Misconception("same_rule_is_fair", "A rule for everyone is fair to everyone")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
EQUAL_RESULTS = Misconception("equal_results", "A fair chance needs equal results")
ONE_MARGIN = Misconception("one_margin", "One margin fits every share")
MARGIN_UNDOUBLED = Misconception("margin_undoubled", "The margin is not doubled")
UPSIDE_DOWN = Misconception("upside_down", "The division is upside down")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
CHANGE_FOR_RESULT = Misconception("change_for_result", "The change stands for the result")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
SHARE_FOR_MARGIN = Misconception("share_for_margin", "The share is given for the margin")
MARGIN_FOR_INTERVAL = Misconception("margin_for_interval", "The margin is the whole interval")
ROOT_TOO_SOON = Misconception("root_too_soon", "The square root is in the wrong place")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
WRONG_UNIT = Misconception("wrong_unit", "The answer is in the wrong unit")
END_FOR_MARGIN = Misconception("end_for_margin", "The margin is mixed up with an end")

# (wins, games). None lies on the edge of its margin, where rounding would decide.
_RECORDS = [
    *((wins, 10) for wins in range(1, 10)),
    *((wins, 100) for wins in (10, 35, 39, 41, 43, 50, 58, 59, 61, 62, 90)),
    *((wins, 1000) for wins in (455, 467, 470, 530, 533, 540)),
    *((wins, 10_000) for wins in (4890, 4910, 5080, 5110, 5200)),
]


def could_be_fair(wins: int, games: int) -> bool:
    share = wins / games
    margin = 1 / sqrt(games)
    return share - margin <= 0.5 <= share + margin


_INTERVAL_MISTAKES = [
    ANY_DIFFERENCE(
        lambda wins, games: wins / games == 0.5,
        "It accepts only an exact tie. A fair game can miss a half by as much as the margin.",
    ),
    *ONE_WAY_LUCK.each(
        [
            lambda wins, games: wins / games - 1 / sqrt(games) <= 0.5,
            lambda wins, games: wins / games + 1 / sqrt(games) >= 0.5,
        ],
        "It lets a very lopsided record pass as fair. Test both ends of the interval.",
    ),
    TWICE_THE_GAMES(
        lambda wins, games: abs(wins / games - 0.5) <= 1 / games,
        "Its margin shrinks too fast. Divide by the square root of the games: `sqrt(games)`.",
    ),
    COUNT_FOR_SHARE(
        lambda wins, games: abs(wins - 0.5) <= 1 / sqrt(games),
        "It says that of every record, even an exact tie. Is it `share` that you compare with "
        "`0.5`, and does each sign point from the low end to the high one?",
    ),
    WINS_FOR_GAMES(
        lambda wins, games: abs(wins / games - 0.5) <= 1 / sqrt(wins),
        "Its margin depends on the wins. Every game is evidence, whether it is won or lost.",
    ),
    ALWAYS_FAIR(
        lambda wins, games: True,
        "It says that of every record, however lopsided. Work out both ends of this interval "
        "by hand, and compare them with what your lines do.",
    ),
    OPPOSITE_EVENT(
        lambda wins, games: not could_be_fair(wins, games),
        "It is exactly backward. Say `True` when a half is inside the interval.",
    ),
]


QUESTIONS = [
    Prediction(
        "games_to_settle",
        "How many full games, with all nine numbers, would it take to settle whether going first "
        "helps?",
        title="Predict: Enough evidence",
        unit="games",
        truth=Truth(
            40_000,
            "There is no one truth: it depends on the margin that you want. The lesson's judge "
            "wants 0.5%.",
            "The judge",
        ),
        log_scale=True,
    ),
    Number(
        "games_for_one_point",
        "By this rule, 100 games give a margin of 10%. How many games would bring it down to "
        "**1%**?",
        title="Exercise 1: A smaller margin",
        whole=True,
        answer=(1 / Fraction(1, 100)) ** 2,
        mistakes=[
            *TWICE_THE_GAMES.each(
                [1000, 2000, 4000],
                "Try the rule on 100 games, 200 and 400. To halve the margin, does it take twice "
                "the games, or more?",
            ),
            NO_SQUARE_ROOT(100, "Put that many games into the rule. Is the margin small enough?"),
        ],
        more_mistakes=[
            *UPSIDE_DOWN.each(
                [10, 1],
                "Fewer games make the margin wider. What must the square root of the games be?",
            ),
            *STEP_TOO_FEW.each(
                [2 * 100, 4 * 100],
                "That does no better than halve the margin. It must shrink to a tenth.",
            ),
            CHANGE_FOR_RESULT(100**2 - 100, "That is how many more games. Give the number in all."),
            *STEP_TOO_MANY.each(
                [10**5, 10**6],
                "That is more than you need. Put it into the rule, and see what margin it gives.",
            ),
            *OTHER_QUESTION.each(
                [200**2, 50**2],
                "That gives half the margin that you want, or twice it. Put it into the rule, and "
                "see.",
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
        "Replace the `...` below with two lines, and press **Run**. The first begins `margin =` "
        "and uses the rule: 1 divided by the square root (`sqrt`) of the games.\n\n"
        "The second begins `return` and asks whether `0.5` is within one margin of `share`. For a "
        "bone at 25, within one leash of a post, we wrote `post - leash <= 25 <= post + leash`.",
        title="Exercise 2: A fairness detector",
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
    Prediction(
        "peeking_convicts",
        "The judge wants to choose the number of games before they begin. Tom has a cheaper plan: "
        "use the detector after 25 games, then 50, doubling up to 1,600, and stop as soon as it "
        'says "not fair". How often would he convict a game that is **perfectly fair**?',
        title="Predict: Tom peeks",
        chance=True,
        explanation="Nearly 1 time in 5. One look is fooled less than 5% of the time, but Tom "
        "gives luck seven tries. So an honest judge **fixes the sample size first**, and looks "
        "once.",
        truth=Truth(0.1844, "Luck gets seven looks."),
    ),
    Choice(
        "verdict_on_tom",
        "Tom said that six wins in ten prove that going first helps. Give your verdict.",
        title="Exercise 3: Your verdict",
        explanation="Between bots with perfect memories, the starter wins about 55% of quick "
        "games and about 52% of full ones. A head start counts for less in a longer race.\n\n"
        "How many games did you predict? To get the margin down to that lead of 2% takes "
        "2,500 games, and even then the detector would notice only about half the time. At "
        "one game a day, that is nearly **seven years**.",
        options={
            "a": "If the trial agrees with Tom, his ten games were good evidence.",
            "b": "Whatever the trial says, his ten games were too few to tell.",
            "c": "Ten games could be fair, so they showed that it does not help.",
            "d": "His games showed that the starter wins about six in ten.",
        },
        answer="b",
        mistakes=[
            ANSWER_PROVES(
                "a",
                "A fair game would have given him that evidence almost as often. "
                "A guess can be right by luck.",
            ),
            NO_EVIDENCE(
                "c",
                "His interval held a half, but it held much else too. What did many games show?",
            ),
            TEN_TRIES_TRUTH(
                "d", "Is six in ten inside the interval that you got from many thousands of games?"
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
    Written(
        "crunchies_poster",
        'A poster says: "Dogs prefer Crunchies! In our test, 15 dogs out of 25 chose them over '
        'the other brand." Work out the interval: its margin is 1 divided by the square root of '
        "the number of dogs. What does the test show, and what does it **not** show?",
        title="Exit question",
        solution="The share is 60% and the margin is 20%, so the interval runs from 40% to 80%. A "
        "half is inside, so dogs with no preference could easily have done this. It does not show "
        "that dogs have no preference, either: it would take many more dogs to tell.",
    ),
    Choice(
        "fair_start",
        "Tom and Zoe want no more arguments. They have only the game's die, which shows "
        "1, 2 or 3. Which way of choosing the starter gives them the same chance of winning?",
        title="Further 1: Who starts?",
        stretch=True,
        options={
            "a": "The younger player starts.",
            "b": "Roll it: Tom starts on an odd number, and Zoe on an even one.",
            "c": "Roll it: Tom starts on 1, Zoe on 2, and on 3 roll again.",
            "d": "Nothing can be fair, since someone has to start.",
        },
        answer="c",
        mistakes=[
            SAME_RULE_IS_FAIR("a", "Who will be the younger one tomorrow?"),
            FIFTY_FIFTY(
                "b", "That works for a six-sided die. How many of this die's results are odd?"
            ),
            EQUAL_RESULTS(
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
    Number(
        "margin_far_from_half",
        "Our rule is for shares near a half. For any share that is not close to 0 or 1, the margin "
        r"is about $2 \times \sqrt{\text{share} \times (1 - \text{share}) / \text{games}}$."
        "\n\nA puppy wins 80 of 400 games. What is the margin of its share?",
        title="Further 2: Far from a half",
        stretch=True,
        answer=Fraction(round(2 * sqrt(80 * 320 / 400)), 400),
        mistakes=[
            ONE_MARGIN("1/20", "That is the rule for a share near a half. Use the longer one."),
            MARGIN_UNDOUBLED(
                "1/50",
                "That is the square root alone, called the standard error. One step is left.",
            ),
            NO_SQUARE_ROOT("8/10000", "Take the square root before you double."),
        ],
        more_mistakes=[
            SHARE_FOR_MARGIN(
                "80/400",
                "That is the share. Put it into the formula, to find how far off it may be.",
            ),
            MARGIN_FOR_INTERVAL(
                "2/25",
                "That is the whole width of the interval. The margin reaches only one way from "
                "the share.",
            ),
            NO_SQUARE_ROOT(
                "4/10000", "That is what goes under the square root. Two steps are left."
            ),
            ROOT_TOO_SOON(
                sqrt(2 * 0.2 * 0.8 / 400),
                "You doubled under the square root. Take the root first, and double last.",
            ),
            ROOT_TOO_SOON(
                "2/1000", "The games belong under the square root too. Divide before you take it."
            ),
            WRONG_TOTAL(
                2 * sqrt(0.2 * 0.8 / 80), "You divided by the wins. Divide by all the games."
            ),
            *WRONG_UNIT.each(
                [4, 16],
                "Is that a percentage, or a number of games? Give the margin as a share, or with "
                "its % sign.",
            ),
            *END_FOR_MARGIN.each(
                ["4/25", "6/25"],
                "Is that an end of the interval? The margin is how far each end lies from the "
                "share.",
            ),
        ],
        hints=[
            "What share of its games did the puppy win, and what share did it lose?",
            "Multiply those two shares, and divide by 400. Take the square root, and double it.",
        ],
        solution="The share is 0.2, and 0.2 × 0.8 / 400 = 0.0004. Double its square root, 0.02.",
        praise="A lopsided share wobbles less, so our short rule errs on the safe side.",
    ),
]
