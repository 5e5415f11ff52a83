"""What is memory worth?"""

from fractions import Fraction
from functools import cache, partial
from typing import Any

from pawlab import Bot, OptionError, simulate
from pawlab.capers import expected_turns
from pawlab.memory import Recent
from pawlab.questions import Choice, ClassResult, Misconception, Number, Prediction, Truth, Written

TWICE_THE_MEMORY = Misconception("twice_the_memory", "Twice the memory is twice as good")
MEMORY_NO_HELP = Misconception("memory_no_help", "Memory changes nothing")
SLOTS_EQUAL = Misconception("slots_equal", "Every slot is worth the same")
FULL_MEMORY_ONLY = Misconception("full_memory_only", "Only a full memory will do")
CLOSE_ENOUGH = Misconception("close_enough", "Close is close enough")
VALUES_EQUAL = Misconception("values_equal", "Every value counts equally")
EXPECTED_LIKELIEST = Misconception("expected_likeliest", "Expected means most likely")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
EXPECTED_HALFWAY = Misconception("expected_halfway", "Expected means halfway through the deck")
FINDING_FLIP = Misconception("finding_flip", "The finding flip is forgotten")
BRANCH_FOR_PATH = Misconception("branch_for_path", "A branch is taken for a whole path")
UNWEIGHTED_SUM = Misconception("unweighted_sum", "Values are added without their chances")
SLOT_KEEPS_ALL = Misconception("slot_keeps_all", "One slot remembers every miss")
CHANCE_FOR_A_WAIT = Misconception("chance_for_a_wait", "A chance is given for a wait")
FIRST_FLIP = Misconception("first_flip", "The first flip is forgotten")
MEMORY_TOO_SOON = Misconception("memory_too_soon", "Memory helps before it holds anything")
MISS_ONLY = Misconception("miss_only", "Only the miss is counted")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
SLOT_FILLED_EARLY = Misconception("slot_filled_early", "A slot is filled one miss early")
WRONG_UNIT = Misconception("wrong_unit", "The answer is in the wrong unit")
WRONG_ROW = Misconception("wrong_row", "The wrong row or bar is read")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
DIVIDED_AGAIN = Misconception("divided_again", "A weighted sum is divided again")
CHANCES_ALONE = Misconception("chances_alone", "Chances are added without their values")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
LUCKIEST_FOR_AVERAGE = Misconception("luckiest_for_average", "The best case stands for the average")
CHANCES_NOT_WHOLE = Misconception("chances_not_whole", "The chances do not add up to 1")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
RESULT_FOR_CHANGE = Misconception("result_for_change", "The result stands for the change")
WITH_REPLACEMENT = Misconception("with_replacement", "Drawing with replacement")

EVERY_CARD, LARGEST_ON_SLIDER = 36, 20
DOTS_GAMES = {1: 4, 2: 8, 3: 5, 4: 2, 5: 1}
"""Turns to the number of games that took so many."""
SPLITS = {"a": (16, 0), "b": (12, 4), "c": (8, 8)}
USUAL_RULES = (9, 4, (1, 2, 3))
USUAL_TURNS = {0: 31.55, 4: 19.12, 8: 12.54, 11: 10.47, 12: 10.11, 16: 9.47, 36: 9.334}
"""By Pip's slots. They are written down, so that the usual lesson starts with no wait."""


def _rules(view: Any) -> tuple[int, int, tuple[int, ...]]:
    return view.ranks, view.copies, tuple(sorted(view.die))


def mean_turns(view: Any, slots: int) -> float:
    if _rules(view) == USUAL_RULES and slots in USUAL_TURNS:
        return USUAL_TURNS[slots]
    return _simulated(slots, *_rules(view))


@cache
def _simulated(slots: int, ranks: int, copies: int, die: tuple[int, ...]) -> float:
    pip = Bot("greedy", Recent(slots))
    return simulate("capers", [pip], 10_000, 5, ranks=ranks, copies=copies, die=die).mean_turns


def perfect_turns(view: Any) -> Truth:
    turns, source = mean_turns(view, len(view.deck)), "That is a perfect memory."
    if _rules(view) == USUAL_RULES:
        return Truth(turns, source)
    try:
        return Truth(expected_turns("greedy", *_rules(view)), source)
    except OptionError:
        return Truth(turns, f"{source} This game is too big to solve exactly.", "Simulated")


def dots_total() -> int:
    return sum(turns * games for turns, games in DOTS_GAMES.items())


def hunt(cards: int, slots: int) -> Fraction:
    """The expected flips to find one card: `slots` flips with no repeat, then a steady wait."""
    found_early = sum(Fraction(flips, cards) for flips in range(1, slots + 1))
    left = cards - slots
    return found_early + Fraction(left, cards) * (slots + left)


def predictions(view: Any) -> list[Prediction]:
    none, four = round(mean_turns(view, 0)), round(mean_turns(view, 4))
    return [
        Prediction(
            "turns_with_8_slots",
            f"Pip averages {none} turns with no slots, and {four} with four. How many turns will "
            "he average with **8 slots**?",
            title="Predict: eight slots",
            unit="turns",
            between=(0, none),
            truth=Truth(round(mean_turns(view, 8), 1), "The mean of many games.", "Simulated"),
        ),
        Prediction(
            "turns_with_36_slots",
            f"How many turns will Pip average with **{len(view.deck)} slots**, one for every card?",
            title="Predict: a slot for every card",
            unit="turns",
            between=(0, none),
            truth=perfect_turns(view),
        ),
    ]


def enough_slots(view: Any) -> Number:
    turns, cards = partial(mean_turns, view), len(view.deck)
    best = turns(cards)
    sizes = sorted(USUAL_TURNS) if _rules(view) == USUAL_RULES else range(LARGEST_ON_SLIDER + 1)
    enough = next((size for size in sizes if turns(size) < best + 1), None)
    if not enough:
        raise OptionError("Its answer would be at an end of the slider, or beyond.")
    # The slider's own luck and rounding can tip a size that is almost exactly one turn behind.
    is_close = any(abs(turns(size) - best - 1) < 0.1 for size in (enough - 1, enough))
    die = ", ".join(map(str, sorted(view.die)))
    if sorted(view.die) == list(range(1, len(view.die) + 1)):
        die = f"1 to {len(view.die)}" if len(view.die) > 1 else "always 1"
    return Number(
        "enough_slots",
        f"Keep the die at **{die}**, with one player. Slide **Remembers** to "
        '"everything", note the average, and slide back. What is the **smallest size** whose '
        "average is **less than one turn** above that?",
        title="Exercise 1: How many slots are enough?",
        explanation=f"The first four slots took Pip from {turns(0):.0f} turns to {turns(4):.0f}. "
        f"The last {cards - enough} **together** save less than one turn. Even a perfect memory "
        f"needs {best:.1f} turns, because you cannot remember a card that you have not seen yet.",
        unit="slots",
        answer=enough,
        within=int(is_close),
        mistakes=[
            *FULL_MEMORY_ONLY.each(
                [cards, *(n for n in range(enough + 1, LARGEST_ON_SLIDER + 1) if n != cards)],
                "That is enough, but a smaller memory is too. Slide down, and stop at the "
                "last size that is less than one turn worse than everything.",
            ),
            *TWICE_THE_MEMORY.each(
                [8] * (enough > 8),
                "The shopkeeper would like that. Read the average at that size: is it close yet?",
            ),
            *CLOSE_ENOUGH.each(
                range(9, enough), f"Pip is still a turn or more behind. Is the die back at {die}?"
            ),
        ],
        more_mistakes=[
            *CLOSE_ENOUGH.each(
                range(1, min(8, enough)),
                "Pip is still too far behind. Compare each average with the one for "
                "everything, and not with the size before.",
            ),
            *WRONG_UNIT.each(
                [best, best + 1],
                "That is a number of turns. Which size of memory gets close enough to it?",
            ),
        ],
        hints=[
            f"The line above the chart gives the average. Check that the die is {die}.",
            "Add 1 to the average for everything. Then raise Size one step at a time, and stop "
            "as soon as the average is below your sum.",
        ],
        solution=f"With everything Pip averages {best:.1f} turns. At size {enough - 1} he averages "
        f"{turns(enough - 1):.1f}, and at size {enough} it is {turns(enough):.1f}.",
        praise="Most of the deck can be forgotten, and it hardly shows.",
    )


def shopkeepers_two_mistakes(view: Any) -> Written:
    eight, sixteen = mean_turns(view, 8), mean_turns(view, 16)
    return Written(
        "shopkeepers_two_mistakes",
        'Pip has eight slots now, and the shopkeeper is back. "Sixteen will halve your '
        'turns," she says, "in every single game!" She has made **two** mistakes. Tell Pip '
        "what they are.",
        title="Exit question",
        solution="Twice the memory is not twice as good: his expected turns only fall from "
        f"about {eight:.1f} to {sixteen:.1f}, since the extra slots are needed less often. And an "
        "expected value is an average, not a promise: the two heaps overlap, so a "
        "lucky game with eight slots can beat an unlucky one with sixteen.",
    )


def share_sixteen_slots(view: Any) -> Choice:
    totals = {key: sum(mean_turns(view, n) for n in split) for key, split in SPLITS.items()}
    return Choice(
        "share_sixteen_slots",
        "Pip and his sister Dot have 16 slots to share. Each plays one game alone, and their "
        "turns are added up. Which split gives the smallest total, on average? Guess, and "
        "then test it with the slider.",
        title="Further: Sixteen slots for two dogs",
        stretch=True,
        options={
            "a": "All 16 for Pip, and none for Dot.",
            "b": "12 for Pip, and 4 for Dot.",
            "c": "8 each.",
            "d": "It makes no difference: 16 slots are 16 slots.",
        },
        answer=min(totals, key=totals.__getitem__),
        mistakes=[
            *TWICE_THE_MEMORY.each(
                ["a", "b"],
                "Move four of Pip's slots to Dot. How much does he lose, and how much does "
                "she gain?",
            ),
            SLOTS_EQUAL(
                "d",
                "That would be true if every slot saved the same number of turns. "
                "Add up two of the splits with the slider, and see.",
            ),
        ],
        hints=[
            "Use the slider to write down the average for sizes 0, 4, 8, 12 and 16.",
            "For each split, add Pip's average to Dot's. Fewer turns are better.",
        ],
        solution="The three splits total about {:.0f}, {:.0f} and {:.0f} turns.".format(
            *totals.values()
        ),
        praise="Dot's first eight slots save far more than Pip's second eight.",
    )


QUESTIONS = [
    predictions,
    enough_slots,
    Number(
        "dots_expected_turns",
        "Pip's sister Dot played 20 games with a small deck. Four of them took one turn, so "
        "call that a chance of 4/20. What is her expected number of turns?\n\n"
        "| Turns | 1 | 2 | 3 | 4 | 5 |\n"
        "|---|---|---|---|---|---|\n"
        "| Games | 4 | 8 | 5 | 2 | 1 |",
        title="Exercise 2: Dot's twenty games",
        answer=lambda: Fraction(dots_total(), sum(DOTS_GAMES.values())),
        mistakes=[
            VALUES_EQUAL(
                Fraction(sum(DOTS_GAMES), len(DOTS_GAMES)),
                "That treats a five-turn game as if it were as common as a two-turn game. "
                "Multiply each value by its chance.",
            ),
            EXPECTED_LIKELIEST(
                max(DOTS_GAMES, key=DOTS_GAMES.__getitem__),
                "That is her most common result. The longer games must count too, and an "
                "expected value need not be a whole number.",
            ),
            *COUNT_FOR_SHARE.each(
                [dots_total(), Fraction(dots_total(), len(DOTS_GAMES))],
                "Turn each count into a chance first: divide it by all of her games.",
            ),
        ],
        more_mistakes=[
            WRONG_ROW(
                Fraction(sum(DOTS_GAMES.values()), len(DOTS_GAMES)),
                "That is the mean of the row of games. Multiply each number of turns by its "
                "chance.",
            ),
            WRONG_TOTAL(
                Fraction(dots_total(), sum(DOTS_GAMES)),
                "You divided by the total of the top row. A chance is out of all her games.",
            ),
            *UNWEIGHTED_SUM.each(
                [Fraction(sum(DOTS_GAMES), sum(DOTS_GAMES.values())), sum(DOTS_GAMES)],
                "You added each length once. Multiply each by its own chance first.",
            ),
            DIVIDED_AGAIN(
                Fraction(dots_total(), sum(DOTS_GAMES.values()) * len(DOTS_GAMES)),
                "You divided again at the end. The chances have already done the sharing out.",
            ),
            CHANCES_ALONE(
                1, "The chances alone add up to that. Multiply each by its number of turns."
            ),
            CASE_LEFT_OUT(
                Fraction(dots_total() - max(DOTS_GAMES), sum(DOTS_GAMES.values())),
                "Your sum is one column short. Her longest game counts too.",
            ),
        ],
        hints=[
            "She took one turn in 4 of her 20 games. What chance is that?",
            "Begin with `1 * 4/20 + 2 * 8/20`, and carry on along the table.",
        ],
        solution="Add `1 * 4/20 + 2 * 8/20 + 3 * 5/20 + 4 * 2/20 + 5 * 1/20`.",
        praise="It is the same as adding up all of her games and dividing by how many there were.",
    ),
    Number(
        "three_slot_hunt",
        "With **three slots**, how many flips do you expect, counting the one that finds the 1? "
        "Use the chances at the ends of your tree.",
        title="Exercise 3: Three slots, four cards",
        explanation="Three slots cut the wait from 4 flips to 2.5, but they do not share the work "
        "equally. A slot does nothing until a miss fills it. The first is filled in 3 hunts out "
        "of 4, the second in 2, and the third in only 1.\n\n"
        "A late slot works as well as an early one. **It is needed less often.** In the real "
        "game, the last slots stand empty in the same way.",
        answer=hunt(4, 3),
        mistakes=[
            MEMORY_NO_HELP(
                4, "That is the wait with no slots. With three, it is your very worst hunt."
            ),
            EXPECTED_HALFWAY(
                2,
                "Close, but a hunt takes from 1 to 4 flips, and never 0. Multiply each number "
                "of flips by its chance, and add.",
            ),
            FINDING_FLIP(
                hunt(4, 3) - 1, "That counts only the misses. The flip that finds the 1 counts too."
            ),
            BRANCH_FOR_PATH(
                sum(Fraction(flips, 5 - flips) for flips in range(1, 5)),
                "To find it on the second flip, you must miss on the first. Use the chance at "
                "the end of each path, where its branches have been multiplied.",
            ),
            UNWEIGHTED_SUM(
                1 + 2 + 3 + 4,
                "No hunt is that long. Multiply each number of flips by its chance first.",
            ),
        ],
        more_mistakes=[
            CHANCE_FOR_A_WAIT(
                "1/4",
                "That is the chance at one end of the tree. Multiply each end's flips by its "
                "chance, and add.",
            ),
            CHANCES_ALONE(
                1, "The chances alone add up to that. Multiply each by its number of flips."
            ),
            FINDING_FLIP(
                hunt(4, 3) - Fraction(1, 4),
                "After three misses you know where the 1 is, but you must still flip it.",
            ),
            OTHER_QUESTION(
                hunt(4, 1), "That is for one slot. With three, you never repeat a card."
            ),
            DIVIDED_AGAIN(
                hunt(4, 3) / 4,
                "You divided again at the end. The chances have already done the sharing out.",
            ),
        ],
        hints=[
            "The tree has four ends: found on flip 1, 2, 3 or 4. What is the chance of each?",
            "Begin with `1 * 1/4`, and add a part like it for each of the other ends.",
        ],
        solution="Each end has a chance of 1/4: `1 * 1/4 + 2 * 1/4 + 3 * 1/4 + 4 * 1/4`.",
        praise="No single hunt takes that many flips, and yet it is the average.",
    ),
    shopkeepers_two_mistakes,
    share_sixteen_slots,
    Number(
        "wait_after_a_miss",
        "Back to the four cards, with only **one slot**. You have just missed. From now on you "
        "always avoid the last card that you saw, and pick any other. How many **more** flips "
        "do you expect?",
        title="Further: After a miss",
        stretch=True,
        answer=1 / Fraction(1, 4 - 1),
        mistakes=[
            MEMORY_NO_HELP(
                4, "That is the wait among all four cards. How many do you choose among now?"
            ),
            SLOT_KEEPS_ALL(
                hunt(3, 2),
                "That needs more slots. Each new miss pushes the last one out, so your chance "
                "never grows.",
            ),
            CHANCE_FOR_A_WAIT(
                "1/3", "That is the chance on each flip. How long a wait does it mean?"
            ),
        ],
        more_mistakes=[
            *OTHER_QUESTION.each(
                [hunt(4, 3), hunt(4, 1)],
                "That is for a whole hunt from its start. You have just missed: what is the "
                "chance on each flip from now on?",
            ),
            LUCKIEST_FOR_AVERAGE(
                1,
                "The next flip may find it, but it may miss. What is its chance, and how long a "
                "wait does that mean?",
            ),
            OPPOSITE_EVENT(
                1 / Fraction(2, 3), "That is the wait for a miss. Use the chance of a find."
            ),
        ],
        hints=[
            "You avoid one card. What is the chance that your next flip finds the 1?",
            "That chance is the same on every flip, and a chance of 1 in 10 means a wait of 10.",
        ],
        solution="Every flip is among three cards, so its chance is 1 in 3.",
        praise="One slot takes exactly one flip off the wait, once it is filled.",
    ),
    Number(
        "one_slot_hunt",
        "Now for the whole hunt with **one slot**, which is empty for your first flip. Finish "
        "this table on paper. How many flips do you expect?\n\n"
        "| Your first flip | Chance | Flips that you then expect, counting the first |\n"
        "|---|---|---|\n"
        r"| finds the 1 | $\frac{1}{4}$ | 1 |"
        "\n"
        "| misses | ? | 1 + your last answer |",
        title="Further: One slot",
        stretch=True,
        explanation="A slot does nothing until there is a card in it. Once it is filled, you "
        "choose among one card fewer, and that cuts your expected wait by exactly "
        "one flip. But the first slot is filled in 3 hunts out of 4, a second in "
        r"2, and a third in only 1. So they save $\frac{3}{4}$, $\frac{1}{2}$ and "
        r"$\frac{1}{4}$ of a flip."
        "\n\n"
        "A late slot works as well as an early one. **It is needed less often.**",
        answer=hunt(4, 1),
        mistakes=[
            FIRST_FLIP(
                Fraction(1, 4) + Fraction(3, 4) * 3,
                "After a miss you have already used one flip. Add it to the wait.",
            ),
            MEMORY_TOO_SOON(
                3, "Your slot is empty for the first flip, so that one is among all four cards."
            ),
            MISS_ONLY(
                4, "That is what you expect if the first flip misses. Sometimes it does not."
            ),
        ],
        more_mistakes=[
            UNWEIGHTED_SUM(
                1 + (1 + 3), "You added the rows whole. Multiply each by its chance first."
            ),
            *CHANCES_NOT_WHOLE.each(
                [
                    Fraction(1, 4) + miss * (1 + 3)
                    for miss in (Fraction(1, 4), Fraction(2, 3), Fraction(1, 3))
                ],
                "Check the chance of a miss. The first flip finds the 1 or misses, so the two "
                "chances must add up to 1.",
            ),
            OPPOSITE_EVENT(
                Fraction(3, 4) + Fraction(1, 4) * (1 + 3),
                "Your chances are swapped. Is the first flip more likely to find the 1, or to "
                "miss?",
            ),
            CASE_LEFT_OUT(
                Fraction(3, 4) * 3,
                "That counts only the flips after the first. Every hunt has a first flip too.",
            ),
        ],
        hints=[
            "After a miss, every flip has a chance of 1 in 3. What wait does that mean?",
            "In each row, multiply the chance by the flips. Then add the two rows.",
        ],
        solution="A miss has chance 3/4 and leaves a wait of 3 more flips: "
        "`1/4 * 1 + 3/4 * (1 + 3)`.",
        praise="You found an expected value that covers hunts of every length.",
    ),
    Number(
        "thirteenth_slot",
        "Now there are **36 cards**, and still just one of them is a 1. You own 12 slots. How many "
        "flips would a 13th slot save you, on average? There is a way that needs no long sum.",
        title="Further: One more slot",
        stretch=True,
        answer=hunt(EVERY_CARD, 12) - hunt(EVERY_CARD, 13),
        mistakes=[
            SLOTS_EQUAL(
                1, "It saves that much only in the hunts that last long enough to fill it."
            ),
            OPPOSITE_EVENT(
                Fraction(13, EVERY_CARD),
                "That is the chance that the hunt is over before the new slot is filled.",
            ),
            SLOT_FILLED_EARLY(
                Fraction(EVERY_CARD - 12, EVERY_CARD),
                "Twelve misses only fill the slots that you own. The new one takes another.",
            ),
        ],
        more_mistakes=[
            STEP_TOO_MANY(
                Fraction(EVERY_CARD - 14, EVERY_CARD),
                "That is one miss too many. How many misses fill the new slot?",
            ),
            *CHANCE_FOR_A_WAIT.each(
                [Fraction(1, EVERY_CARD - gone) for gone in (0, 13, 12)],
                "That is the chance on one flip. How much shorter is the wait once the new slot "
                "is full, and how often does it fill?",
            ),
            *RESULT_FOR_CHANGE.each(
                [EVERY_CARD - 13, EVERY_CARD - 12],
                "That is a wait once the slots are full. You want the saving, and only some hunts "
                "get it.",
            ),
            WITH_REPLACEMENT(
                (1 - Fraction(1, EVERY_CARD)) ** 13,
                "Until the slots are full you never repeat a card. Where must the 1 lie, for all "
                "those flips to miss?",
            ),
        ],
        hints=[
            "How many misses does it take to fill the new slot? What does it save from then on?",
            "With no card flipped twice, the 1 is equally likely to come at each of the 36 places. "
            "How many of those places are later than the 13th?",
        ],
        solution="The slot saves one expected flip if the first 13 flips all miss. "
        "That happens when the 1 is among the other 23 of the 36 cards.",
        praise="A slot's worth is what it saves, times the chance that it is ever used.",
    ),
]

POOLS = [ClassResult("capers", title="Turns to finish", groups=())]
