"""Am I due?"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb, sqrt
from numbers import Real
from statistics import fmean
from typing import Any

from pawlab.feedback import Fault, a_number, counted, shown
from pawlab.questions import Chance, Coding, Misconception, Number, Prediction, Truth, Written

MEMORY_NO_HELP = Misconception("memory_no_help", "Memory changes nothing")
GAMBLERS_FALLACY = Misconception("gamblers_fallacy", "The gambler's fallacy")
ONE_CARD = Misconception("one_card", "Only one card counts")
PAST_COUNTED = Misconception("past_counted", "The past is counted again")
LAST_FLIP = Misconception("last_flip", "The flip that finds it is left out")
FOUR_GAPS = Misconception("four_gaps", "Four cuts make four gaps")
ONES_AS_MISSES = Misconception("ones_as_misses", "The 1s are counted as misses")
WHOLE_NUMBER_OUT = Misconception("whole_number_out", "One miss rules out its whole number")
CHANCE_FOR_WAIT = Misconception("chance_for_wait", "The chance is given for the wait")
FINDS_FOR_WAIT = Misconception("finds_for_wait", "The finds are given for the wait")
FINDS_TO_MISSES = Misconception("finds_to_misses", "Finds are compared with misses")
AVERAGE_LIKELIEST = Misconception("average_likeliest", "The average is the most likely")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
EXPECTED_HALFWAY = Misconception("expected_halfway", "Expected means halfway through the deck")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
END_GAPS = Misconception("end_gaps", "The gaps at the ends are left out")
WORST_FOR_AVERAGE = Misconception("worst_for_average", "The worst case stands for the average")
OFF_BY_ONE = Misconception("off_by_one", "The count is out by one")
WRONG_CARD_GONE = Misconception("wrong_card_gone", "The wrong card is taken out")
BRANCH_FOR_PATH = Misconception("branch_for_path", "A branch is taken for a whole path")

RANKS, COPIES = 9, 4
CARDS = RANKS * COPIES
MISSES = CARDS - COPIES
BAD_DAY = 12
FIND = Fraction(COPIES, CARDS)


def careful_wait(seen: int = 0) -> Fraction:
    """The mean flips to a 1 after `seen` misses: the sum of the chances of needing each flip."""
    cards, misses = CARDS - seen, MISSES - seen
    return sum((Fraction(comb(misses, n), comb(cards, n)) for n in range(misses + 1)), Fraction(0))


def careful_hunt() -> int:
    cards = [1, 2, 3, 4, 5, 6, 7, 8, 9] * 4
    flips = 0
    while True:
        card = random.choice(cards)
        flips = flips + 1
        if card == 1:
            return flips
        cards.remove(card)


def goldie_hunt() -> int:
    flips = 1
    while random.randrange(CARDS) >= COPIES:
        flips += 1
    return flips


GOLDIE = MEMORY_NO_HELP(
    goldie_hunt,
    "It still hunts like Goldie. Your line must change `cards`, and must start "
    "directly under the `if`, not under the `return`.",
)
WHOLE_NUMBERS = WHOLE_NUMBER_OUT(
    lambda: random.randint(1, RANKS),
    "Seeing one 7 does not tell you where the other 7s are, so remove only one card.",
)
_DECK = Counter(dict.fromkeys(range(1, RANKS + 1), COPIES))
_HUNTS = 6_000
# A right function breaks either bound less than once in a hundred million checks.
_SHARE_MARGIN = 3.3 / sqrt(_HUNTS)
_MEAN_MARGIN = 36 / sqrt(_HUNTS)

Pick = tuple[Counter[int], int]
"""The cards that were picked from, and the card."""


def _watched_hunt(function: Callable[..., Any]) -> tuple[list[Pick], Any]:
    """A hunt's picks and its result. It has no picks unless they are made as in the lesson."""
    seen: list[tuple[list[Any], Any]] = []
    choice = random.choice

    def watch(seq: Sequence[Any]) -> Any:
        card = choice(seq)
        if len(seen) < 200:
            seen.append((list(seq[: 2 * CARDS]) if isinstance(seq, list) else [None], card))
        return card

    random.choice = watch  # type: ignore[assignment]
    try:
        flips = function()
    finally:
        random.choice = choice
    if not all(type(card) is int and card in _DECK for cards, _ in seen for card in cards):
        return [], flips
    picks = [(Counter(cards), card) for cards, card in seen]
    return (picks if picks and picks[0][0] == _DECK else []), flips


def _pick_fault(picks: list[Pick], flips: int) -> str | None:
    for (before, card), (after, _) in pairwise(picks):
        if card != 1 and after != before - Counter([card]):
            gone = sorted((before - after).elements())
            return (
                f"Your hunt picks {a_number(card)} from {before.total()} cards. "
                f"Then it takes {f'`{gone}`' if gone else 'nothing'} out of the list, and picks "
                f"again from {after.total()}."
            )
    cards = [card for _, card in picks]
    if cards and (cards[-1] != 1 or cards.count(1) > 1):
        return f"Your hunt picks `{shown(cards)}`. It should stop at its first 1, and only then."
    if cards and flips != len(cards):
        return f"Your hunt picks `{shown(cards)}`, and gives back {shown(flips)} for its flips."
    return None


def _careful_lasts(flips: int) -> float:
    return comb(MISSES, flips) / comb(CARDS, flips)


def _first_misfit(hunts: list[int], lasts: Callable[[int], float]) -> int | None:
    """The fewest flips that too many hunts outlast, or too few, for it to be luck."""
    for flips in range(MISSES + 2):
        share = sum(hunt > flips for hunt in hunts) / len(hunts)
        if abs(share - lasts(flips)) > _SHARE_MARGIN or (share and not lasts(flips)):
            return flips
    return None


def _length_fault(hunts: list[int]) -> str | None:
    if len(set(hunts)) == 1:
        return f"Every one of {len(hunts):,} hunts takes {counted(hunts[0], 'flip')}."
    if min(hunts) < 1 or max(hunts) > MISSES + 1:
        odd = min(hunt for hunt in hunts if not 1 <= hunt <= MISSES + 1)
        return f"One of your hunts takes {odd} flips, which a careful hunt never can."
    if (flips := _first_misfit(hunts, _careful_lasts)) is not None:
        return (
            f"Of your hunts, {fmean(hunt <= flips for hunt in hunts):.0%} are over within "
            f"{counted(flips, 'flip')}. Of careful hunts, {1 - _careful_lasts(flips):.0%} are."
        )
    if abs(fmean(hunts) - careful_wait()) > _MEAN_MARGIN:
        return f"Your hunts average {fmean(hunts):.1f} flips, too far from careful to be luck."
    return None


def judge_hunt(function: Callable[..., Any]) -> Fault | None:
    watched = [_watched_hunt(function) for _ in range(200)]
    results = [function() for _ in range(_HUNTS)]
    for flips in (*(flips for _, flips in watched), *results):
        if isinstance(flips, bool) or not isinstance(flips, Real) or flips % 1:
            said = "nothing" if flips is None else f"`{shown(flips)}`"
            return Fault(f"One of your hunts gives back {said}. It must `return` its flips.")
    hunts = list(map(int, results))
    faults = (_pick_fault(*hunt) for hunt in sorted(watched, key=lambda hunt: len(hunt[0])))
    case = next(filter(None, faults), None) or _length_fault(hunts)
    if case is None:
        return None
    piles = [cards for picks, _ in watched for cards, _ in picks]
    is_goldie = _first_misfit(hunts, lambda flips: float(1 - FIND) ** flips) is None
    if is_goldie and all(cards == _DECK for cards in piles):
        return Fault(case, GOLDIE)
    is_whole = _first_misfit(hunts, lambda flips: max(0, 1 - flips / RANKS)) is None
    return Fault(case, WHOLE_NUMBERS if is_whole else None)


QUESTIONS = [
    Prediction(
        "goldie_needs",
        "After her twelve misses, how many **more** flips will Goldie need to find "
        "a 1, on average? Count the flip that finds it.",
        title="Predict: Goldie's wait",
        unit="flips",
        truth=Truth(1 / FIND, "Her misses change nothing."),
    ),
    Prediction(
        "i_need",
        "After your twelve misses, how many **more** flips will you need, on "
        "average? Remember: you never repeat a card.",
        title="Predict: Your wait",
        unit="flips",
        truth=Truth(careful_wait(BAD_DAY), "The four 1s are among 24 cards."),
    ),
    Chance(
        "goldies_next_flip",
        "Goldie forgets every card, and has missed twelve times. What is the "
        "chance that her next flip finds a 1?",
        title="Exercise 1: Goldie's next flip",
        answer=FIND,
        mistakes=[
            GAMBLERS_FALLACY(
                Fraction(COPIES, CARDS - BAD_DAY),
                "That needs her to avoid twelve cards. Does she know which ones?",
            ),
            ONE_CARD(
                Fraction(1, CARDS),
                "That is the chance of one particular card. How many 1s are there?",
            ),
            GAMBLERS_FALLACY(
                1 - (1 - FIND) ** (BAD_DAY + 1),
                "That is the chance of a 1 somewhere in thirteen flips. Twelve of them are over.",
            ),
            PAST_COUNTED(
                (1 - FIND) ** BAD_DAY * FIND,
                "That is the chance of twelve misses and then a find, before any of it happens. "
                "Her misses have happened already.",
            ),
        ],
        more_mistakes=[
            FINDS_TO_MISSES(
                Fraction(COPIES, MISSES),
                "You divided by the misses. Divide by all the cards that she might pick.",
            ),
            *PAST_COUNTED.each(
                [Fraction(1, BAD_DAY + 1), Fraction(1, BAD_DAY)],
                "You counted her flips. The chance comes from the cards that she picks among.",
            ),
            GAMBLERS_FALLACY(
                Fraction(1, CARDS - BAD_DAY),
                "Two things to mend: she cannot avoid her misses, and there is more than one 1.",
            ),
            *GAMBLERS_FALLACY.each(
                [1, 1 - (1 - FIND) ** BAD_DAY],
                "The cards do not know that she has been unlucky. What is different from her "
                "first flip?",
            ),
            *PAST_COUNTED.each(
                [(1 - FIND) ** BAD_DAY, (1 - FIND) ** (BAD_DAY + 1)],
                "That is the chance of a long run of misses. Hers is over: look only at the next "
                "flip.",
            ),
            FIFTY_FIFTY("1/2", "A find and a miss are not equally likely. Count the cards."),
        ],
        hints=["How many cards might Goldie pick?", "How many of those cards are 1s?"],
        solution="She still picks from all 36 cards, and 4 of them are 1s.",
        praise="The cards do not know that she has had a bad day, and neither does she.",
        explanation="Goldie is exactly where she began. Believing that bad luck must soon be "
        "paid back is called the **gambler's fallacy**.\n\n"
        "Her flips are **independent**: one result does not change the chance of "
        "the next. Only then can you multiply two chances just as they are. Her "
        'chance of "miss, then find" is $\\frac{32}{36} \\times \\frac{4}{36}$. '
        "Yours is $\\frac{32}{36} \\times \\frac{4}{35}$, because the miss changes "
        "your second chance.",
    ),
    Number(
        "goldies_wait",
        "Picture Goldie flipping 3,600 times, and starting a new hunt after every find. Work out "
        "how many 1s she should find. So **how many flips does one hunt take, on average?**",
        title="Exercise 2: Goldie's average hunt",
        answer=1 / FIND,
        mistakes=[
            LAST_FLIP(
                1 / FIND - 1, "Those are her misses. Count the flip that finds the 1 as well."
            ),
            CHANCE_FOR_WAIT(FIND, "That is finds for each flip. You need flips for each find."),
            FINDS_FOR_WAIT(
                3600 * FIND, "That is how many hunts she finishes. Share the flips out among them."
            ),
            ONE_CARD(CARDS, "That would be her wait if the deck had a single 1."),
        ],
        more_mistakes=[
            STEP_TOO_MANY(
                1 / FIND + 1, "You added a flip for the find. Her flips include the finds already."
            ),
            WRONG_TOTAL(
                Fraction(3600, COPIES),
                "You divided by the 1s in the deck. Divide by the 1s that she finds in all those "
                "flips.",
            ),
            ONE_CARD(
                Fraction(3600, CARDS),
                "That is how often she finds one particular card. Count all her finds, and share "
                "the flips among them.",
            ),
            *EXPECTED_HALFWAY.each(
                [Fraction(CARDS, 2), 1 / FIND / 2],
                "She does not work through the cards and stop halfway: she repeats them. Share "
                "her flips among her finds.",
            ),
            OTHER_QUESTION(
                careful_wait, "That is for a hunter who never repeats a card. Goldie forgets."
            ),
            PAST_COUNTED(
                BAD_DAY + 1 / FIND, "You added the misses of her bad day. This hunt starts afresh."
            ),
        ],
        hints=[
            "In the long run, 4 of every 36 flips find a 1. How many is that in 3,600?",
            "Each find ends one hunt. Divide the flips by the hunts.",
        ],
        solution="She should find 400 1s in 3,600 flips, so those flips make 400 hunts.",
        praise="With independent tries, the average wait is 1 divided by the chance. "
        "That holds from the start, and after any number of misses.",
        explanation="The wait for a first success, when every try has the same chance $p$, "
        "follows a **geometric distribution**. Its average is $\\frac{1}{p}$. You "
        "will see its shape next.",
    ),
    Coding(
        "careful_hunt",
        "Turn Goldie into you, with one line in the cell below. After a miss, take "
        "that `card` out of `cards`, so that it cannot be picked again.",
        title="Exercise 3: Give Goldie a memory",
        answer=careful_hunt,
        starter="""
            def careful_hunt():
                cards = [1, 2, 3, 4, 5, 6, 7, 8, 9] * 4
                flips = 0
                while True:
                    card = random.choice(cards)
                    flips = flips + 1
                    if card == 1:
                        return flips
                    ...
        """,
        judge=judge_hunt,
        mistakes=[GOLDIE, WHOLE_NUMBERS],
        hints=[
            "The list is called `cards`, and the miss is called `card`.",
            "Copy `pets.remove(cat)`, and change both names. Start it directly under the `if`.",
        ],
        solution="Removing each miss from the list is all that a perfect memory does here.",
        praise="That one line is the whole difference between you and a goldfish.",
    ),
    Number(
        "bad_day_wait",
        "Twelve misses are already out of your row of 36 cards. How many **more** "
        "flips do you need to find a 1, on average? Use the gaps.",
        title="Exercise 4: Your bad day",
        answer=careful_wait(BAD_DAY),
        mistakes=[
            FOUR_GAPS(
                Fraction(CARDS - BAD_DAY, COPIES),
                "That would be the wait if your chance stayed as it is now, but it keeps rising. "
                "Use the gaps, and count the one after the last 1.",
            ),
            LAST_FLIP(
                careful_wait(BAD_DAY) - 1,
                "That is the first gap alone. You still have to flip the 1.",
            ),
            MEMORY_NO_HELP(
                careful_wait, "That is for a fresh board. How many misses are left in your row?"
            ),
            ONES_AS_MISSES(
                Fraction(CARDS - BAD_DAY, COPIES + 1) + 1,
                "You shared out all the unseen cards. Only the misses lie in the gaps.",
            ),
            PAST_COUNTED(
                BAD_DAY + careful_wait(BAD_DAY),
                "That is the whole hunt. Count only the flips that are still to come.",
            ),
        ],
        more_mistakes=[
            ONES_AS_MISSES(
                Fraction(CARDS - BAD_DAY, COPIES + 1),
                "Two things to mend: only the misses lie in the gaps, and the 1 takes a flip too.",
            ),
            MEMORY_NO_HELP(
                1 / FIND, "That is Goldie's wait. You never repeat a card, so use the gaps."
            ),
            CHANCE_FOR_WAIT(
                Fraction(COPIES, CARDS - BAD_DAY),
                "That is the chance for your next flip. How many misses lie before the first 1, "
                "on average?",
            ),
            END_GAPS(
                Fraction(MISSES - BAD_DAY, COPIES - 1) + 1,
                "You counted only the gaps between the 1s. There is one at each end too.",
            ),
            *WORST_FOR_AVERAGE.each(
                [MISSES - BAD_DAY + 1, MISSES - BAD_DAY],
                "That puts every miss in front of the first 1. On average they are shared among "
                "the gaps.",
            ),
            EXPECTED_HALFWAY(
                Fraction(CARDS - BAD_DAY, 2),
                "Halfway would be about right for a single 1. Several cut the row into more gaps.",
            ),
        ],
        hints=[
            "Picture a row of only the cards that you have not seen. How many are misses?",
            "The four 1s are all still there, so there are as many gaps as before.",
        ],
        solution="The 20 misses that are left are shared among 5 gaps. Add one flip for the 1.",
        praise="You really were due, and you earned it by remembering.",
        explanation="Only you were right. But luck owed you nothing: each miss **removed a "
        "wrong card** from your hunt. Goldie's misses removed nothing.",
    ),
    Written(
        "is_my_song_due",
        "Your playlist has 36 songs, and you have just sat through twelve without hearing "
        "your favorite. What would you need to know about the shuffle button, to say whether "
        "your song is due?",
        title="Exit question",
        solution="Whether it can repeat a song. If it plays each song once, then twelve wrong "
        "songs are used up, and mine is more likely with every one that passes. If "
        "it picks from all 36 each time, it is like Goldie: the picks are "
        "independent, and my song is no closer than it was at the start.",
    ),
    Chance(
        "careful_next_flip",
        "Think back to the moment after your twelve misses among the 36 cards. What was the "
        "chance that **your** very next flip would find a 1?",
        title="Further: Your next flip",
        stretch=True,
        answer=Fraction(COPIES, CARDS - BAD_DAY),
        mistakes=[
            MEMORY_NO_HELP(
                FIND,
                "That was the chance of your first flip. Would you still pick from all 36 cards?",
            ),
            ONE_CARD(
                Fraction(1, CARDS - BAD_DAY),
                "That is the chance of one particular card. How many 1s are there?",
            ),
            FINDS_TO_MISSES(
                Fraction(COPIES, MISSES - BAD_DAY),
                "You divided by the misses that are left. Divide by all the cards you might pick.",
            ),
        ],
        more_mistakes=[
            WRONG_TOTAL(
                Fraction(COPIES, BAD_DAY),
                "You divided by the cards that you have seen. You pick among the others.",
            ),
            WRONG_CARD_GONE(
                Fraction(COPIES - 1, CARDS - BAD_DAY),
                "Every card that you saw was a miss. Has any 1 gone?",
            ),
            *OFF_BY_ONE.each(
                [Fraction(COPIES, CARDS - BAD_DAY - 1), Fraction(COPIES, CARDS - BAD_DAY + 1)],
                "You are one card out. Take just your misses away from the deck.",
            ),
        ],
        hints=["How many cards have you not seen yet?", "All four 1s are among those cards."],
        solution="You pick from the 24 cards that you have not seen, and 4 of them are 1s.",
        praise="Your chance has gone up since your first flip.",
    ),
    Number(
        "careful_wait",
        "On a fresh board of 36 cards, how many flips does a careful hunt for a 1 take, on "
        "average? Use the gaps.",
        title="Further: A fresh board",
        stretch=True,
        answer=careful_wait,
        mistakes=[
            FOUR_GAPS(
                Fraction(MISSES, COPIES) + 1,
                "That is no better than Goldie. Count the gaps in one of the rows above.",
            ),
            LAST_FLIP(
                careful_wait() - 1, "That is the first gap alone. You still have to flip the 1."
            ),
            ONES_AS_MISSES(
                Fraction(CARDS, COPIES + 1) + 1,
                "You shared out all the cards. Only the misses lie in the gaps.",
            ),
        ],
        more_mistakes=[
            FOUR_GAPS(
                Fraction(MISSES, COPIES),
                "Two things to mend: count the gap after the last 1, and the flip that finds the "
                "first.",
            ),
            ONES_AS_MISSES(
                Fraction(CARDS, COPIES + 1),
                "Two things to mend: only the misses lie in the gaps, and the 1 takes a flip too.",
            ),
            END_GAPS(
                Fraction(MISSES, COPIES - 1) + 1,
                "You counted only the gaps between the 1s. There is one at each end too.",
            ),
            OTHER_QUESTION(
                lambda: careful_wait(BAD_DAY),
                "That was after your bad day. On a fresh board all the misses are still in the "
                "row.",
            ),
            *EXPECTED_HALFWAY.each(
                [Fraction(CARDS, 2), Fraction(CARDS + 1, 2)],
                "Halfway would be right for a single 1. Several cut the row into more gaps.",
            ),
            WORST_FOR_AVERAGE(
                MISSES + 1,
                "That is the longest hunt there can be. On average the misses are shared among "
                "the gaps.",
            ),
        ],
        hints=[
            "How many cards are misses? How many gaps does each row have?",
            "There is a gap before each 1, and another after the last. They share 32 misses.",
        ],
        solution="The 32 misses are shared among 5 gaps. Add one flip for the 1.",
        praise="So on a fresh board, memory saves you less than two flips.",
    ),
    Number(
        "likeliest_flip",
        "Goldie starts a new hunt, and you may bet on **exactly which flip** ends it: the "
        "1st, the 2nd, the 3rd, or any other. Which number is the best bet?",
        title="Further: The best bet",
        stretch=True,
        unit="flip",
        answer=max(range(1, CARDS), key=lambda flip: (1 - FIND) ** (flip - 1) * FIND),
        digits=1,
        mistakes=[
            AVERAGE_LIKELIEST(
                1 / FIND,
                "That is her average, which a few very long hunts pull up. What has to happen "
                "first, for a hunt to end on that flip?",
            ),
        ],
        more_mistakes=[
            *AVERAGE_LIKELIEST.each(
                [1 / FIND - 1, 1 / FIND + 1],
                "That is near her average, which a few very long hunts pull up. What has to "
                "happen first, for a hunt to end on that flip?",
            ),
            *BRANCH_FOR_PATH.each(
                range(2, RANKS - 1),
                "To end on that flip, she must miss on every flip before it. Work out its chance, "
                "and compare it with its neighbors.",
            ),
            LAST_FLIP(0, "That counts her misses. The flip that ends the hunt counts too."),
        ],
        hints=[
            "To end on the 3rd flip, a hunt must go miss, miss, find. Write down that chance.",
            "Do the same for the 2nd flip and the 4th. What does each extra miss do to it?",
        ],
        solution="Every flip that she reaches has the same chance of a find. But only the first "
        "is sure to be reached: each later one needs another miss before it.",
        praise="Every later flip needs a miss before it, so each is less likely than the last.",
    ),
]
