"""Do notes help us?"""

from fractions import Fraction
from typing import Any

from pawlab import Bot, simulate
from pawlab.memory import Fading
from pawlab.practicing import mean
from pawlab.questions import Choice, ClassResult, Misconception, Number, Prediction, Truth, Written

GAP_REVERSED = Misconception("gap_reversed", "The difference is reversed")
VOLUNTEERS = Misconception("volunteers", "Volunteers make a fair test")
PICKED_GROUPS = Misconception("picked_groups", "Picked groups make a fair test")
BEFORE_AND_AFTER = Misconception("before_and_after", "Before and after makes a fair test")
TOTALS_FOR_MEANS = Misconception("totals_for_means", "Totals are compared, not means")
EXTREMES = Misconception("extremes", "The extremes stand for the groups")
ANY_DIFFERENCE = Misconception("any_difference", "Any difference is real")
NO_PROOF = Misconception("no_proof", "No proof means no effect")
GROUPS_MUST_TIE = Misconception("groups_must_tie", "Fair groups must tie")
MISSING_RESULTS = Misconception("missing_results", "Missing results change nothing")
AT_MOST_AS_LESS = Misconception("at_most_as_less", "At most means less than")
RESULT_FOR_CHANGE = Misconception("result_for_change", "The result stands for the change")
MEDIAN_FOR_MEAN = Misconception("median_for_mean", "The middle value is taken for the mean")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
RATIO_FOR_GAP = Misconception("ratio_for_gap", "A ratio is given for a difference")
CUT_FOR_LEFT_OUT = Misconception("cut_for_left_out", "A missing result is filled in")
CHANGE_FOR_RESULT = Misconception("change_for_result", "The change stands for the result")

NOTES, NO_NOTES = (8, 9, 13), (11, 14, 17)
FORGETFUL = Bot("greedy", Fading(0.85))
CLUB_TABLE = "| Group | Turns |\n|---|---|\n| Notes | 8, 9, 13 |\n| No notes | 11, 14, 17 |"


def club_gap() -> Fraction:
    return mean(NO_NOTES) - mean(NOTES)


def _finished_mean(games: tuple[int, ...], bell: int = 13) -> Fraction:
    return mean(turns for turns in games if turns <= bell)


def _socks_save_a_turn(view: Any) -> float:
    import numpy as np

    rules = {"ranks": view.ranks, "copies": view.copies, "die": view.die}
    turns = simulate("capers", [FORGETFUL], 100_000, "socks", **rules).turns
    socks, no_socks = np.random.default_rng(0).choice(turns, (2, 100_000, 15)).sum(axis=2)
    return round(float(np.mean(no_socks - socks >= 15)), 2)


def socks_seem_to_work(view: Any) -> Prediction:
    is_usual = (view.ranks, view.copies, sorted(view.die)) == (9, 4, [1, 2, 3])
    chance = 0.30 if is_usual else lambda: _socks_save_a_turn(view)
    return Prediction(
        "socks_seem_to_work",
        "Another class of thirty tests **lucky socks**, which do nothing at all. Half wear them. "
        "What is the chance that their mean still beats the other half's by a whole turn or more?",
        title="Predict: Lucky socks",
        chance=True,
        truth=Truth(chance, "From 100,000 classes of forgetful bots.", "Simulated"),
    )


# "Could it be luck?" goes on with this pool.
POOLS = [
    ClassResult(
        "capers",
        title="Do notes help?",
        groups=["notes", "no notes"],
        pretend={"notes": Bot("greedy"), "no notes": FORGETFUL},
        after="turns_saved",
        estimates="turns_saved",
    )
]

QUESTIONS = [
    Prediction(
        "turns_saved",
        "Everyone in your class will play one game alone, some with notes and some without. How "
        "many turns will notes save, on average? A negative number means that they get in the way.",
        title="Predict: What notes save",
        unit="turns",
        between=(-10, 10),
        truth=Truth(None, "Nobody knows. The class's own experiment will estimate it."),
    ),
    socks_seem_to_work,
    Choice(
        "who_gets_notes",
        "If the players with notes do better, Tom will say that something else caused it. Which "
        "plan for handing out notes leaves him the fewest excuses?",
        title="Exercise 1: Who gets notes?",
        explanation="When something else differs between the groups, such as care or practice, "
        "its effect is mixed up with that of the notes. That is **confounding**. Letting chance "
        "choose the groups prevents it, and makes this a **randomized experiment**.",
        options={
            "a": "Everyone chooses for themselves.",
            "b": "Those with the worst memories get the notes.",
            "c": "A coin decides for each player.",
            "d": "Everyone plays first without notes, and then with them.",
        },
        answer="c",
        mistakes=[
            VOLUNTEERS(
                "a",
                "Who would choose notes? Perhaps the careful players, who would do well anyway.",
            ),
            PICKED_GROUPS(
                "b", "Then the groups differ before anyone plays. If notes lose, are they to blame?"
            ),
            BEFORE_AND_AFTER(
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
        "Mia's games club tried this with six players. What is the club's gap?\n\n" + CLUB_TABLE,
        title="Exercise 2: The club's gap",
        unit="turns",
        answer=club_gap,
        mistakes=[
            TOTALS_FOR_MEANS(
                sum(NO_NOTES) - sum(NOTES),
                "That compares totals, which fails as soon as one group is larger. Use the means.",
            ),
            GAP_REVERSED(
                -club_gap(),
                "Start from the mean without notes, so that turns saved come out positive.",
            ),
            EXTREMES(
                max(NO_NOTES) - min(NOTES),
                "That compares the slowest game with the fastest. Every game should count.",
            ),
        ],
        more_mistakes=[
            *RESULT_FOR_CHANGE.each(
                [mean(NO_NOTES), mean(NOTES)],
                "That is one group's mean. The gap is how far apart the two means are.",
            ),
            MEDIAN_FOR_MEAN(
                NO_NOTES[1] - NOTES[1], "That compares the middle games. Use each group's mean."
            ),
            WRONG_TOTAL(
                club_gap() / 2,
                "You divided by all six players. Divide each group's total by its own size.",
            ),
            EXTREMES(
                min(NO_NOTES) - min(NOTES),
                "That compares the fastest game of each group. Every game should count.",
            ),
            WRONG_TOTAL(
                Fraction(sum(NO_NOTES) - sum(NOTES), 2),
                "You divided by the two groups. Divide by the players in a group.",
            ),
            RATIO_FOR_GAP(
                mean(NO_NOTES) / mean(NOTES),
                "You divided one mean by the other. The gap is in turns, so subtract.",
            ),
        ],
        hints=[
            "Find each group's mean: add its turns, and divide by its number of players.",
            "Take the mean with notes away from the mean without.",
        ],
        solution="The means are 14 turns without notes and 10 with them.",
        praise="One number now sums up a whole experiment.",
    ),
    Choice(
        "what_a_gap_shows",
        "Another class runs our experiment properly, and finds that notes seem to save one turn. "
        "What may they say?",
        title="Exercise 3: One turn saved",
        explanation="With the usual cards and die, socks that do nothing seem to save a whole turn "
        "or more in about 3 classes out of 10. That is **chance variation**. Two groups almost "
        "never tie, so finding a gap proves nothing. The question is whether it is bigger than "
        "the gaps that luck makes.",
        options={
            "a": "Notes help, since the test was fair.",
            "b": "Notes do nothing, just like socks.",
            "c": "The groups must have been chosen badly.",
            "d": "It could be the notes, or it could be luck.",
        },
        answer="d",
        mistakes=[
            ANY_DIFFERENCE(
                "a", "The test of the socks was fair too. How often did they save a turn?"
            ),
            NO_PROOF("b", "Luck could have done it. Does that show that luck did it?"),
            GROUPS_MUST_TIE(
                "c", "Both groups in the test of the socks were the very same bot. Did they tie?"
            ),
        ],
        hints=[
            "Think of the useless socks. Was a gap of one turn unusual for them?",
            "What gap would you expect if notes really did save one turn?",
        ],
        solution="Useless socks often make such a gap, and so would helpful notes.",
        praise="Tom has a point: a fair test still has luck in it.",
    ),
    Written(
        "puppy_school",
        'An advert says: "Puppies whose owners bring them to our school behave better!" What else '
        "could explain that? How would you test the school fairly?",
        title="Exit question",
        solution="Owners who choose a school may also train more at home, so the school is "
        "confounded with the owner. Let a coin choose which puppies go, compare the groups' "
        "means, and ask whether the gap is bigger than luck would make.",
    ),
    Number(
        "gap_after_the_bell",
        "Suppose that the bell had rung at Mia's club, and every game longer than 13 turns was "
        "left out as unfinished. What would the gap have been?\n\n" + CLUB_TABLE,
        title="Further: Saved by the bell",
        stretch=True,
        explanation="Leaving out the slow games removes more from the slower group, and hides "
        "most of the gap. An error that leans one way is called **bias**, and more players do "
        "not cure it.",
        unit="turns",
        answer=lambda: _finished_mean(NO_NOTES) - _finished_mean(NOTES),
        mistakes=[
            MISSING_RESULTS(
                club_gap, "That is the gap with all six games. Which ones does the bell remove?"
            ),
            AT_MOST_AS_LESS(
                lambda: _finished_mean(NO_NOTES, 12) - _finished_mean(NOTES, 12),
                "A game of exactly 13 turns was finished in time.",
            ),
            GAP_REVERSED(
                lambda: _finished_mean(NOTES) - _finished_mean(NO_NOTES),
                "Start from the mean without notes, so that turns saved come out positive.",
            ),
        ],
        more_mistakes=[
            WRONG_TOTAL(
                Fraction(min(NO_NOTES), len(NO_NOTES)) - mean(NOTES),
                "You still divided by three players. Divide by the games that are left in each "
                "group.",
            ),
            *TOTALS_FOR_MEANS.each(
                [min(NO_NOTES) - sum(NOTES), sum(NOTES) - min(NO_NOTES)],
                "That compares totals, and the groups now differ in size. Use the means.",
            ),
            *RESULT_FOR_CHANGE.each(
                [_finished_mean(NO_NOTES), _finished_mean(NOTES)],
                "That is one group's mean. The gap is how far apart the two means are.",
            ),
            CUT_FOR_LEFT_OUT(
                mean(min(turns, 13) for turns in NO_NOTES) - mean(NOTES),
                "You counted the long games as 13 turns. They are left out altogether.",
            ),
            CHANGE_FOR_RESULT(
                club_gap() - _finished_mean(NO_NOTES) + _finished_mean(NOTES),
                "Is that how much the gap shrinks? Give the new gap itself.",
            ),
        ],
        hints=[
            "Cross out the games of more than 13 turns.",
            "Find each group's mean from the games that it has left.",
        ],
        solution="Without notes only the game of 11 turns is left. With notes the mean stays 10.",
        praise="That is why every game must count.",
    ),
]
