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

from pawlab import new_game
from pawlab.feedback import Fault, a_number, counted, paints_like, shown
from pawlab.props import flipped
from pawlab.questions import (
    Chance,
    ClassResult,
    Coding,
    Misconception,
    Number,
    Prediction,
    Truth,
    Written,
)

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
FRACTION_INVERTED = Misconception("fraction_inverted", "The fraction is upside down")
EXAMPLE_NUMBERS = Misconception("example_numbers", "The example's numbers are kept")
BRANCH_FOR_PATH = Misconception("branch_for_path", "A branch is taken for a whole path")

# The deck in careful_hunt's cell, whatever the table has.
RANKS, COPIES = 9, 4
CARDS = RANKS * COPIES
MISSES = CARDS - COPIES
FIND = Fraction(COPIES, CARDS)

BAD_DAY = 12


def deck_of(view: Any) -> tuple[int, int, int, Fraction]:
    """The table's cards, its 1s, its misses, and the chance that a blind flip finds a 1."""
    cards, ones = len(view.deck), view.deck.count(1)
    return cards, ones, cards - ones, Fraction(ones, cards)


def careful_wait(cards: int = CARDS, ones: int = COPIES) -> Fraction:
    """The mean flips to a 1 among unseen cards: the sum of the chances of needing each flip."""
    misses = cards - ones
    return sum((Fraction(comb(misses, n), comb(cards, n)) for n in range(misses + 1)), Fraction(0))


def in_words(number: int) -> str:
    return {1: "one", 2: "two", 3: "three", 4: "four"}.get(number, str(number))


def my_odds(view: Any, spot: int) -> Any:
    if spot in view.unknown_spots:
        ones = view.unknown_counts[1]
        return ones / len(view.unknown_spots)
    return None


def _hunts_so_far() -> list[Any]:
    """No position has the chance that a card asks for. The last has one 1 found already."""
    deal = sorted([*range(1, RANKS + 1)] * COPIES, reverse=True)
    games = (new_game("capers", 1, 0, die=[1], deal=deal) for _ in range(3))
    spots = range(5), range(20), [*range(7), CARDS - 1]
    return [flipped(game, seen).view() for game, seen in zip(games, spots, strict=True)]


def _unseen(chance: Callable[[int, int], float]) -> Callable[[Any, int], float | None]:
    """A painter that works from the numbers of unseen 1s and of unseen cards."""
    return lambda view, spot: (
        chance(view.unknown_counts[1], len(view.unknown_spots))
        if spot in view.unknown_spots
        else None
    )


WRONG_ODDS = [
    *MEMORY_NO_HELP.each(
        [_unseen(lambda ones, unseen: ones / CARDS), _unseen(lambda ones, unseen: float(FIND))],
        "You divided by the whole deck. You pick only from the cards that you have not seen.",
    ),
    ONE_CARD(
        _unseen(lambda ones, unseen: 1 / unseen),
        "That is the chance of one particular 1. Any of the unseen 1s will do.",
    ),
    FINDS_TO_MISSES(
        _unseen(lambda ones, unseen: ones / (unseen - ones)),
        "You divided by the misses that are left. Divide by all the cards that you might pick.",
    ),
    FRACTION_INVERTED(
        _unseen(lambda ones, unseen: unseen / ones),
        "That is bigger than 1, which no chance can be. Is your fraction upside down?",
    ),
    *EXAMPLE_NUMBERS.each(
        [
            _unseen(lambda ones, unseen: COPIES / unseen),
            _unseen(lambda ones, unseen: ones / (CARDS - BAD_DAY)),
        ],
        "A number that you type in stays the same as you play. Use `ones`, and count the list.",
    ),
]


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


def goldie_needs(view: Any) -> Prediction:
    _, _, _, find = deck_of(view)
    return Prediction(
        "goldie_needs",
        "After her twelve misses, how many **more** flips will Goldie need to find "
        "a 1, on average? Count the flip that finds it.",
        title="Predict: Goldie's wait",
        unit="flips",
        truth=Truth(1 / find, "Her misses change nothing."),
    )


def i_need(view: Any) -> Prediction:
    cards, ones, _, _ = deck_of(view)
    return Prediction(
        "i_need",
        "After your twelve misses, how many **more** flips will you need, on "
        "average? Remember: you never repeat a card.",
        title="Predict: Your wait",
        unit="flips",
        truth=Truth(
            careful_wait(cards - BAD_DAY, ones),
            f"The {in_words(ones)} 1s are among {cards - BAD_DAY} cards.",
        ),
    )


def goldies_next_flip(view: Any) -> Chance:
    cards, ones, misses, find = deck_of(view)
    miss = rf"\frac{{{misses}}}{{{cards}}}"
    return Chance(
        "goldies_next_flip",
        "Goldie forgets every card, and has missed twelve times. What is the "
        "chance that her next flip finds a 1?",
        title="Exercise 1: Goldie's next flip",
        answer=find,
        mistakes=[
            GAMBLERS_FALLACY(
                Fraction(ones, cards - BAD_DAY),
                "That needs her to avoid twelve cards. Does she know which ones?",
            ),
            ONE_CARD(
                Fraction(1, cards),
                "That is the chance of one particular card. How many 1s are there?",
            ),
            GAMBLERS_FALLACY(
                1 - (1 - find) ** (BAD_DAY + 1),
                "That is the chance of a 1 somewhere in thirteen flips. Twelve of them are over.",
            ),
            PAST_COUNTED(
                (1 - find) ** BAD_DAY * find,
                "That is the chance of twelve misses and then a find, before any of it happens. "
                "Her misses have happened already.",
            ),
        ],
        more_mistakes=[
            FINDS_TO_MISSES(
                Fraction(ones, misses),
                "You divided by the misses. Divide by all the cards that she might pick.",
            ),
            *PAST_COUNTED.each(
                [Fraction(1, BAD_DAY + 1), Fraction(1, BAD_DAY)],
                "You counted her flips. The chance comes from the cards that she picks among.",
            ),
            GAMBLERS_FALLACY(
                Fraction(1, cards - BAD_DAY),
                "Two things to mend: she cannot avoid her misses, and there is more than one 1.",
            ),
            *GAMBLERS_FALLACY.each(
                [1, 1 - (1 - find) ** BAD_DAY],
                "The cards do not know that she has been unlucky. What is different from her "
                "first flip?",
            ),
            *PAST_COUNTED.each(
                [(1 - find) ** BAD_DAY, (1 - find) ** (BAD_DAY + 1)],
                "That is the chance of a long run of misses. Hers is over: look only at the next "
                "flip.",
            ),
            FIFTY_FIFTY("1/2", "A find and a miss are not equally likely. Count the cards."),
        ],
        hints=["How many cards might Goldie pick?", "How many of those cards are 1s?"],
        solution=f"She still picks from all {cards} cards, and {ones} of them are 1s.",
        praise="The cards do not know that she has had a bad day, and neither does she.",
        explanation="Goldie is exactly where she began. Believing that bad luck must soon be "
        "paid back is called the **gambler's fallacy**.\n\n"
        "Her flips are **independent**: one result does not change the chance of "
        "the next. Only then can you multiply two chances just as they are. Her "
        f'chance of "miss, then find" is ${miss} \\times \\frac{{{ones}}}{{{cards}}}$. '
        f"Yours is ${miss} \\times \\frac{{{ones}}}{{{cards - 1}}}$, because the miss changes "
        "your second chance.",
    )


def goldies_wait(view: Any) -> Number:
    cards, ones, _, find = deck_of(view)
    flips, finds = 100 * cards, 100 * ones
    return Number(
        "goldies_wait",
        f"Picture Goldie flipping {flips:,} times, and starting a new hunt after every find. Work "
        "out how many 1s she should find. So **how many flips does one hunt take, on average?**",
        title="Exercise 2: Goldie's average hunt",
        answer=1 / find,
        mistakes=[
            LAST_FLIP(
                1 / find - 1, "Those are her misses. Count the flip that finds the 1 as well."
            ),
            CHANCE_FOR_WAIT(find, "That is finds for each flip. You need flips for each find."),
            FINDS_FOR_WAIT(
                finds, "That is how many hunts she finishes. Share the flips out among them."
            ),
            ONE_CARD(cards, "That would be her wait if the deck had a single 1."),
        ],
        more_mistakes=[
            STEP_TOO_MANY(
                1 / find + 1, "You added a flip for the find. Her flips include the finds already."
            ),
            WRONG_TOTAL(
                Fraction(flips, ones),
                "You divided by the 1s in the deck. Divide by the 1s that she finds in all those "
                "flips.",
            ),
            ONE_CARD(
                Fraction(flips, cards),
                "That is how often she finds one particular card. Count all her finds, and share "
                "the flips among them.",
            ),
            *EXPECTED_HALFWAY.each(
                [Fraction(cards, 2), 1 / find / 2],
                "She does not work through the cards and stop halfway: she repeats them. Share "
                "her flips among her finds.",
            ),
            OTHER_QUESTION(
                careful_wait(cards, ones),
                "That is for a hunter who never repeats a card. Goldie forgets.",
            ),
            PAST_COUNTED(
                BAD_DAY + 1 / find, "You added the misses of her bad day. This hunt starts afresh."
            ),
        ],
        hints=[
            f"In the long run, {ones} of every {cards} flips find a 1. How many is that in "
            f"{flips:,}?",
            "Each find ends one hunt. Divide the flips by the hunts.",
        ],
        solution=f"She should find {finds} 1s in {flips:,} flips, so those flips make {finds} "
        "hunts.",
        praise="With independent tries, the average wait is 1 divided by the chance. "
        "That holds from the start, and after any number of misses.",
        explanation="The wait for a first success, when every try has the same chance $p$, "
        "follows a **geometric distribution**. Its average is $\\frac{1}{p}$. You "
        "will soon see its shape.",
    )


def bad_day_wait(view: Any) -> Number:
    cards, ones, misses, find = deck_of(view)
    return Number(
        "bad_day_wait",
        f"Twelve misses are already out of your row of {cards} cards. How many **more** "
        "flips do you need to find a 1, on average? Use the gaps.",
        title="Exercise 4: Your bad day",
        answer=careful_wait(cards - BAD_DAY, ones),
        mistakes=[
            FOUR_GAPS(
                Fraction(cards - BAD_DAY, ones),
                "That would be the wait if your chance stayed as it is now, but it keeps rising. "
                "Use the gaps, and count the one after the last 1.",
            ),
            LAST_FLIP(
                careful_wait(cards - BAD_DAY, ones) - 1,
                "That is the first gap alone. You still have to flip the 1.",
            ),
            MEMORY_NO_HELP(
                careful_wait(cards, ones),
                "That is for a fresh board. How many misses are left in your row?",
            ),
            ONES_AS_MISSES(
                Fraction(cards - BAD_DAY, ones + 1) + 1,
                "You shared out all the unseen cards. Only the misses lie in the gaps.",
            ),
            PAST_COUNTED(
                BAD_DAY + careful_wait(cards - BAD_DAY, ones),
                "That is the whole hunt. Count only the flips that are still to come.",
            ),
        ],
        more_mistakes=[
            ONES_AS_MISSES(
                Fraction(cards - BAD_DAY, ones + 1),
                "Two things to mend: only the misses lie in the gaps, and the 1 takes a flip too.",
            ),
            MEMORY_NO_HELP(
                1 / find, "That is Goldie's wait. You never repeat a card, so use the gaps."
            ),
            CHANCE_FOR_WAIT(
                Fraction(ones, cards - BAD_DAY),
                "That is the chance for your next flip. How many misses lie before the first 1, "
                "on average?",
            ),
            END_GAPS(
                Fraction(misses - BAD_DAY, max(ones - 1, 1)) + 1,
                "You counted only the gaps between the 1s. There is one at each end too.",
            ),
            *WORST_FOR_AVERAGE.each(
                [misses - BAD_DAY + 1, misses - BAD_DAY],
                "That puts every miss in front of the first 1. On average they are shared among "
                "the gaps.",
            ),
            EXPECTED_HALFWAY(
                Fraction(cards - BAD_DAY, 2),
                "Halfway would be about right for a single 1. Several cut the row into more gaps.",
            ),
        ],
        hints=[
            "Picture a row of only the cards that you have not seen. How many are misses?",
            f"The {in_words(ones)} 1s are all still there, so there are as many gaps as before.",
        ],
        solution=f"The {misses - BAD_DAY} misses that are left are shared among {ones + 1} gaps. "
        "Add one flip for the 1.",
        praise="You really were due, and you earned it by remembering.",
        explanation="Only you were right. But luck owed you nothing: each miss **removed a "
        "wrong card** from your hunt. Goldie's misses removed nothing.",
    )


def careful_next_flip(view: Any) -> Chance:
    cards, ones, misses, find = deck_of(view)
    return Chance(
        "careful_next_flip",
        f"Think back to the moment after your twelve misses among the {cards} cards. What was the "
        "chance that **your** very next flip would find a 1?",
        title="Further: Your next flip",
        stretch=True,
        answer=Fraction(ones, cards - BAD_DAY),
        mistakes=[
            MEMORY_NO_HELP(
                find,
                f"That was the chance of your first flip. Would you still pick from all {cards} "
                "cards?",
            ),
            ONE_CARD(
                Fraction(1, cards - BAD_DAY),
                "That is the chance of one particular card. How many 1s are there?",
            ),
            FINDS_TO_MISSES(
                Fraction(ones, misses - BAD_DAY),
                "You divided by the misses that are left. Divide by all the cards you might pick.",
            ),
        ],
        more_mistakes=[
            WRONG_TOTAL(
                Fraction(ones, BAD_DAY),
                "You divided by the cards that you have seen. You pick among the others.",
            ),
            WRONG_CARD_GONE(
                Fraction(ones - 1, cards - BAD_DAY),
                "Every card that you saw was a miss. Has any 1 gone?",
            ),
            *OFF_BY_ONE.each(
                [Fraction(ones, cards - BAD_DAY - 1), Fraction(ones, cards - BAD_DAY + 1)],
                "You are one card out. Take just your misses away from the deck.",
            ),
        ],
        hints=[
            "How many cards have you not seen yet?",
            f"All {in_words(ones)} 1s are among those cards.",
        ],
        solution=f"You pick from the {cards - BAD_DAY} cards that you have not seen, and {ones} of "
        "them are 1s.",
        praise="Your chance has gone up since your first flip.",
    )


def fresh_board(view: Any) -> Number:
    cards, ones, misses, find = deck_of(view)
    return Number(
        "careful_wait",
        f"On a fresh board of {cards} cards, how many flips does a careful hunt for a 1 take, on "
        "average? Use the gaps.",
        title="Further: A fresh board",
        stretch=True,
        answer=careful_wait(cards, ones),
        mistakes=[
            FOUR_GAPS(
                Fraction(misses, ones) + 1,
                "That is no better than Goldie. Sketch a row of cards, and count its gaps.",
            ),
            LAST_FLIP(
                careful_wait(cards, ones) - 1,
                "That is the first gap alone. You still have to flip the 1.",
            ),
            ONES_AS_MISSES(
                Fraction(cards, ones + 1) + 1,
                "You shared out all the cards. Only the misses lie in the gaps.",
            ),
        ],
        more_mistakes=[
            FOUR_GAPS(
                Fraction(misses, ones),
                "Two things to mend: count the gap after the last 1, and the flip that finds the "
                "first.",
            ),
            ONES_AS_MISSES(
                Fraction(cards, ones + 1),
                "Two things to mend: only the misses lie in the gaps, and the 1 takes a flip too.",
            ),
            END_GAPS(
                Fraction(misses, max(ones - 1, 1)) + 1,
                "You counted only the gaps between the 1s. There is one at each end too.",
            ),
            OTHER_QUESTION(
                careful_wait(cards - BAD_DAY, ones),
                "That was after your bad day. On a fresh board all the misses are still in the "
                "row.",
            ),
            *EXPECTED_HALFWAY.each(
                [Fraction(cards, 2), Fraction(cards + 1, 2)],
                "Halfway would be right for a single 1. Several cut the row into more gaps.",
            ),
            WORST_FOR_AVERAGE(
                misses + 1,
                "That is the longest hunt there can be. On average the misses are shared among "
                "the gaps.",
            ),
        ],
        hints=[
            "How many cards are misses? How many gaps does each row have?",
            f"There is a gap before each 1, and another after the last. They share {misses} "
            "misses.",
        ],
        solution=f"The {misses} misses are shared among {ones + 1} gaps. Add one flip for the 1.",
        praise="So on a fresh board, memory saves you less than "
        f"{in_words(int(1 / find - careful_wait(cards, ones)) + 1)} flips.",
    )


def likeliest_flip(view: Any) -> Number:
    cards, _, _, find = deck_of(view)
    return Number(
        "likeliest_flip",
        "Goldie starts a new hunt, and you may bet on **exactly which flip** ends it: the "
        "1st, the 2nd, the 3rd, or any other. Which number is the best bet?",
        title="Further: The best bet",
        stretch=True,
        unit="flip",
        answer=max(range(1, cards), key=lambda flip: (1 - find) ** (flip - 1) * find),
        digits=1,
        mistakes=[
            AVERAGE_LIKELIEST(
                1 / find,
                "That is her average, which a few very long hunts pull up. What has to happen "
                "first, for a hunt to end on that flip?",
            ),
        ],
        more_mistakes=[
            *AVERAGE_LIKELIEST.each(
                [1 / find - 1, 1 / find + 1],
                "That is near her average, which a few very long hunts pull up. What has to "
                "happen first, for a hunt to end on that flip?",
            ),
            *BRANCH_FOR_PATH.each(
                range(2, view.ranks - 1),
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
    )


QUESTIONS = [
    goldie_needs,
    i_need,
    goldies_next_flip,
    goldies_wait,
    Coding(
        "my_odds",
        "Now for **your** chance. The function below is asked about one `spot` at a time. "
        "`view.unknown_spots` lists the spots that you have not seen, and `ones` counts the 1s "
        "among them. Replace the `...` with the chance that an unseen card is a 1.",
        title="Exercise 3: Paint your chances",
        answer=my_odds,
        starter="""
            def my_odds(view, spot):
                if spot in view.unknown_spots:
                    ones = view.unknown_counts[1]
                    return ...
        """,
        judge=paints_like(my_odds, _hunts_so_far),
        mistakes=WRONG_ODDS,
        hints=[
            "A chance is the cards that would do, divided by all the cards that you might pick.",
            "Copy the example after `return`. Your list is `view.unknown_spots`.",
        ],
        solution="Each unseen card is as likely as any other to be one of the unseen 1s.",
        praise="Now see it on the board, which comes next.",
    ),
    bad_day_wait,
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
    Coding(
        "careful_hunt",
        "Turn Goldie into you, with one line in the cell below. After a miss, take "
        "that `card` out of `cards`, so that it cannot be picked again.",
        title="Further: Give Goldie a memory",
        stretch=True,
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
    careful_next_flip,
    fresh_board,
    likeliest_flip,
]


def _one_wait(view: Any) -> list[int]:
    return [min(random.sample(range(len(view.deck) - BAD_DAY), view.copies)) + 1]


POOLS = [
    ClassResult(
        "bad_day_waits",
        title="Flips after twelve misses",
        x_label="Flips",
        possible=lambda view: range(1, len(view.deck) - view.deck.count(1) - BAD_DAY + 2),
        pretend=_one_wait,
        after="i_need",
        estimates="i_need",
        draw_truth=True,
    )
]
