"""What should I remember?"""

import random
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from pawlab import Bot, simulate
from pawlab.feedback import Fault, counted, first_fault, listed
from pawlab.memory import Card, Perfect, Recent, Soonest
from pawlab.questions import Choice, Coding, Misconception, Number, Prediction, Truth, Written

NEWEST_IS_BEST = Misconception("newest_is_best", "The newest is the best")
KEEPS_COLLECTED = Misconception("keeps_collected", "A collected number is still worth keeping")
SIZE_ONLY = Misconception("size_only", "Only the size of a memory matters")
MEMORY_TOO_BIG = Misconception("memory_too_big", "The memory is too big")
EMPTY_SLOT = Misconception("empty_slot", "A slot is left empty")
NEEDED_FORGOTTEN = Misconception("needed_forgotten", "The needed number is forgotten")
OR_FOR_AND = Misconception("or_for_and", "Or is used for and")
ONLY_THE_NEXT = Misconception("only_the_next", "Only the next number is worth keeping")
SPOT_FOR_NUMBER = Misconception("spot_for_number", "A spot is mixed up with a number")
SECOND_COPY = Misconception("second_copy", "A second copy is as good as the first")
LATER_AS_GOOD = Misconception("later_as_good", "A later number is as good as a sooner one")
TWICE_THE_MEMORY = Misconception("twice_the_memory", "Twice the memory is twice as good")
FREE_FLIP = Misconception("free_flip", "A remembered card costs no flip")
WASTED_FLIP = Misconception("wasted_flip", "A known card is flipped for nothing")
USELESS_CARD = Misconception("useless_card", "A useless card tells you nothing")
ONE_HUNT = Misconception("one_hunt", "Only one hunt is counted")
CHART_MISREAD = Misconception("chart_misread", "The chart is misread")
CHANGE_FOR_RESULT = Misconception("change_for_result", "The change stands for the result")
WRONG_UNIT = Misconception("wrong_unit", "The answer is in the wrong unit")
MEMORY_UNUSED = Misconception("memory_unused", "Memory is not used")
OFF_BY_ONE = Misconception("off_by_one", "The count is out by one")
ONE_CARD = Misconception("one_card", "Only one card counts")
CHANCE_FOR_WAIT = Misconception("chance_for_wait", "The chance is given for the wait")
RESULT_FOR_CHANGE = Misconception("result_for_change", "The result stands for the change")
GAP_REVERSED = Misconception("gap_reversed", "The difference is reversed")
WITH_REPLACEMENT = Misconception("with_replacement", "Drawing with replacement")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")

RANKS, COPIES, SLOTS = 9, 4, 4
FACE_DOWN = RANKS * COPIES - 7
"""For a lone player who needs the 8."""


def my_memory(cards: list[Card], needed: int) -> list[Card]:
    wanted, spare, numbers = [], [], []
    for card in sorted(cards, key=lambda card: card.rank):
        is_wanted = card.rank >= needed and card.rank not in numbers
        if is_wanted:
            wanted.append(card)
        else:
            spare.append(card)
        numbers.append(card.rank)
    return (wanted + spare)[:4]


def lowest_first(cards: list[Card]) -> list[Card]:
    """The same cards in order, from the lowest number to the highest."""
    return sorted(cards, key=lambda card: card.rank)


@cache
def _hands() -> list[tuple[list[Card], int]]:
    """Cards to choose from, and the number needed, which a turn's end may leave among them."""
    rng, deck = random.Random(6), list(range(1, RANKS + 1)) * COPIES
    hands = []
    for _ in range(300):
        spots = rng.sample(range(len(deck)), rng.randint(1, SLOTS + 3))
        hands.append(([Card(spot, deck[spot]) for spot in spots], rng.randint(1, RANKS)))
    return sorted(hands, key=lambda hand: (len(hand[0]), sum(_ranks(hand[0]))))


def _ranks(cards: list[Card]) -> list[int]:
    return sorted(card.rank for card in cards)


def _choice(cards: list[Card], needed: int) -> str:
    return f"You need the {needed} and have seen {listed(card.rank for card in cards)};"


def _bad_memory(case: tuple[Any, ...], kept: list[Card]) -> str | None:
    (cards, needed), ranks = case, _ranks(kept)
    keeps = f"your memory keeps {listed(ranks) or 'nothing'}"
    if len(ranks) > SLOTS:
        return f"{keeps}, but it has only {SLOTS} slots."
    if len(ranks) < min(SLOTS, len(cards)):
        return f"{keeps}, though it has room for more."
    soonest = sorted({card.rank for card in cards if card.rank >= needed})[:SLOTS]
    lost = [rank for rank in soonest if rank not in ranks]
    return f"{keeps}, and forgets the {lost[0]}." if lost else None


def judge_memory(function: Callable[..., Any]) -> Fault | None:
    keep = Bot("greedy", function).memory.kept
    # The lesson races any memory that is merely wrong, so an error in any hand comes first.
    for hand in _hands():
        try:
            keep(*hand)
        except (Exception, SystemExit) as error:
            return Fault(f"{_choice(*hand)} your memory stops with an error.", error=error)
    return first_fault(keep, _hands(), _MEMORY_MISTAKES, _choice, _bad_memory, _same_ranks)


def _same_ranks(kept: list[Card], model: list[Card]) -> bool:
    return _ranks(kept) == _ranks(model)


def _collected_last(cards: list[Card], needed: int) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank < needed, card.rank))[:SLOTS]


def _highest_wanted(cards: list[Card], needed: int) -> list[Card]:
    wanted = {card.rank: card for card in cards if card.rank >= needed}.values()
    return sorted(cards, key=lambda c: (c not in wanted, c.rank != needed, -c.rank))[:SLOTS]


def _wanting(test: Callable[[Card, int, bool], bool]) -> Callable[..., list[Card]]:
    """The lesson's memory with a test of a card, the number needed, and whether it is a repeat."""

    def memory(cards: list[Card], needed: int) -> list[Card]:
        cards, ranks = lowest_first(cards), _ranks(cards)
        wanted = [c for at, c in enumerate(cards) if test(c, needed, c.rank in ranks[:at])]
        return (wanted + [card for card in cards if card not in wanted])[:SLOTS]

    return memory


_MEMORY_MISTAKES = [
    OR_FOR_AND(
        _wanting(lambda card, needed, repeat: card.rank >= needed or not repeat),
        "It wants a card that passes just one of your two tests. A card must pass both.",
    ),
    SECOND_COPY(
        _wanting(lambda card, needed, repeat: card.rank >= needed and repeat),
        "It wants only the repeats. Turn your second test round.",
    ),
    ONLY_THE_NEXT(
        _wanting(lambda card, needed, repeat: card.rank == needed),
        "It wants only the number that you need now. The numbers after it are still to come too.",
    ),
    *SPOT_FOR_NUMBER.each(
        [
            _wanting(lambda card, needed, repeat: card.spot >= needed),
            _wanting(lambda card, needed, repeat: card.spot >= needed and not repeat),
        ],
        "`card.spot` is where a card lies. Its number is `card.rank`.",
    ),
    MEMORY_TOO_BIG(
        lambda cards, needed: cards,
        "It keeps every card. End with `[:4]`, which takes the first four of a list.",
    ),
    NEWEST_IS_BEST(
        lambda cards, needed: cards[-SLOTS:],
        "That is Rex's memory. Look at each card's number, not at its age.",
    ),
    EMPTY_SLOT(
        lambda cards, needed: [card for card in my_memory(cards, needed) if card.rank >= needed],
        "It leaves a slot empty when it could hold a card. Every card must join one of the two "
        "piles: even a spare card tells you where not to look.",
    ),
    KEEPS_COLLECTED(
        lambda cards, needed: lowest_first(cards)[:SLOTS],
        "That is Tom's memory: it keeps the lowest four, even those that you have collected. "
        "Your test must be true for a card that is still to come, and false for the others.",
    ),
    KEEPS_COLLECTED(
        lambda cards, needed: my_memory(cards, 1),
        "It rules out repeats, which is good. But it keeps numbers that you have already "
        "collected. Compare `card.rank` with `needed` too.",
    ),
    *NEEDED_FORGOTTEN.each(
        [
            lambda cards, needed: my_memory(cards, needed + 1),
            lambda cards, needed: _collected_last(cards, needed + 1),
        ],
        "It does not want the very number that you need next. Did you mean `>=`?",
    ),
    SECOND_COPY(
        _collected_last,
        "Good progress: race it next! But it sometimes spends two slots on the same "
        "number, and you only need one. Which list holds the numbers that it has met already?",
    ),
    LATER_AS_GOOD(
        _highest_wanted,
        "It drops a number that you need soon for one that you need later. Which would tie up "
        "its slot for longer?",
    ),
]


class Rules(NamedTuple):
    ranks: int = RANKS
    copies: int = COPIES
    die: tuple[int, ...] = (1, 2, 3)


class Figures(NamedTuple):
    """The mean turns with each memory, and the slots with which Rex ties with Fifi."""

    rex: float
    fifi: float
    tom: float
    perfect: float
    tie: int
    games: int


USUAL = Figures(rex=19.2, fifi=13.7, tom=20.9, perfect=9.3, tie=7, games=100_000)
GAMES = 3000
_TOO_CLOSE = 0.25
"""In turns: the race cannot tell a smaller gap from luck."""


def rules_of(view: Any) -> Rules:
    return Rules(view.ranks, view.copies, tuple(view.die))


def mean_turns(rules: Rules, memory: Any, games: int = GAMES, seed: int = 6) -> float:
    return simulate("capers", [Bot("greedy", memory)], games, seed, **rules._asdict()).mean_turns


def point(rules: Rules, memory: Any) -> float:
    """On the chart, where the tie is read. It has eighteen or more, and a browser plays them."""
    return mean_turns(rules, memory, GAMES // 2)


@cache
def simulated_figures(rules: Rules) -> Figures:
    rex, fifi = mean_turns(rules, Recent(SLOTS)), mean_turns(rules, Soonest(SLOTS))
    tom = mean_turns(rules, lambda cards, needed: lowest_first(cards)[:SLOTS], 1200)
    to_match = point(rules, Soonest(SLOTS))
    slots, gaps = SLOTS, {SLOTS: point(rules, Recent(SLOTS)) - to_match}
    while gaps[slots] > 0 and slots < rules.ranks * rules.copies:
        slots += 1
        gaps[slots] = point(rules, Recent(slots)) - to_match
    tie = min(gaps, key=lambda size: abs(gaps[size]))
    return Figures(rex, fifi, tom, mean_turns(rules, Perfect()), tie, GAMES)


def figures(view: Any) -> Figures:
    rules = rules_of(view)
    return USUAL if rules == Rules() else simulated_figures(rules)


def wait(cards: int) -> Fraction:
    """The expected blind flips to find one of a number's copies among so many cards."""
    return Fraction(cards, COPIES)


def flips_with_useless_card() -> Fraction:
    return wait(FACE_DOWN - 1) + wait(FACE_DOWN - 2)


def fifis_turns(view: Any) -> Prediction:
    rex, fifi, _, perfect, _, games = figures(view)
    return Prediction(
        "fifis_turns",
        f"With four slots Rex averages {rex:.0f} turns, and a perfect memory averages "
        f"{perfect:.0f}. How many turns will Fifi average, with four slots and a clever rule?",
        title="Predict: Fifi's turns",
        unit="turns",
        truth=Truth(round(fifi, 1), f"The mean of {games:,} games.", "Simulated"),
    )


def tom_or_rex(view: Any) -> Prediction:
    rex, tom = figures(view).rex, figures(view).tom
    winner = "It will be a tie" if abs(tom - rex) < _TOO_CLOSE else "Tom" if tom < rex else "Rex"
    return Prediction(
        "tom_or_rex",
        "Who will need fewer turns, on average?",
        title="Predict: Tom against Rex",
        options=["Tom", "Rex", "It will be a tie"],
        explanation="Watch the race next, and then think about Tom's slots. They fill up with 1s "
        "and 2s, and the numbers that he needs later can never push them out. By the middle of "
        "the game he is guarding cards that he will never need again.",
        truth=Truth(
            winner,
            f"In simulations, Rex averages about {rex:.0f} turns, and Tom about {tom:.0f}.",
            "Simulated",
        ),
    )


def slots_to_match_fifi(view: Any) -> Number:
    rex, fifi, _, _, tie, _ = figures(view)
    return Number(
        "slots_to_match_fifi",
        'Rex refuses to change his rule. "I\'ll just buy more slots," he says. How many must he '
        'have, to tie with Fifi\'s four? "Show the numbers" under the chart may help.',
        title="Exercise 3: Rex goes shopping",
        answer=tie,
        mistakes=[
            SIZE_ONLY(
                SLOTS,
                "With that many each, Fifi is well ahead. Follow her level across to Rex's line.",
            ),
            *TWICE_THE_MEMORY.each(
                [2 * SLOTS] * (tie < 2 * SLOTS),
                "With that many, Rex is ahead of her. Look for the closest tie.",
            ),
        ],
        more_mistakes=[
            *CHART_MISREAD.each(
                range(SLOTS + 1, tie),
                "With that many, Rex still needs more turns than Fifi. Follow her level farther "
                "across.",
            ),
            *CHART_MISREAD.each(
                [slots for slots in range(tie + 1, tie + 6) if slots != 2 * SLOTS],
                "With that many, Rex is well ahead of her four slots. Look for the closest tie.",
            ),
            CHANGE_FOR_RESULT(
                tie - SLOTS,
                "Is that how many more he needs? Give all of his slots.",
            ),
            *WRONG_UNIT.each(
                [fifi, round(fifi), round(rex)],
                "That is a number of turns. Read the slots, along the bottom of the chart.",
            ),
        ],
        hints=[
            "Find Fifi's point above 4 slots. How many turns is that?",
            "Go straight to the right until you meet Rex's line, and look down.",
        ],
        solution=f"Fifi with 4 slots and Rex with {tie} both average about {fifi:.0f} turns.",
        praise=f"Choosing well was worth {counted(tie - SLOTS, 'more slot')}.",
    )


def fifis_rule_for_rex(view: Any) -> Written:
    rex, fifi = figures(view).rex, figures(view).fifi
    return Written(
        "fifis_rule_for_rex",
        "Rex still says that fresh news is the best news. Tell him Fifi's rule, and give him "
        "one number from today as evidence.",
        title="Exit question",
        solution="Keep the numbers that you will need soonest, one of each, and forget those that "
        f"you have collected. With four slots that takes about {fifi:.0f} turns against his "
        f"{rex:.0f}.",
    )


QUESTIONS = [
    fifis_turns,
    Choice(
        "card_to_forget",
        "You need the **5**. Your four slots hold **6, 9, 3, 7**, oldest first, and you have "
        "just seen an **8**. Which card should go?",
        title="Exercise 1: One card must go",
        options={"a": "The 6.", "b": "The 9.", "c": "The 3.", "d": "The 7.", "e": "The 8."},
        answer="c",
        mistakes=[
            NEWEST_IS_BEST(
                "a", "That is the oldest, so Rex would drop it. But how soon will you want it?"
            ),
            KEEPS_COLLECTED(
                "b",
                "You will not need that one for a long time, but you will need it. "
                "Can you say that of all the others?",
            ),
            *KEEPS_COLLECTED.each(
                ["d", "e"],
                "You will be hunting for that one before long. Go through the five cards, "
                "and ask when you will need each.",
            ),
        ],
        hints=["You need the 5. What have you collected?", "Is there a card you will never need?"],
        solution="You collected a 3 long ago, so you will never want another.",
        praise="What matters is a card's future, and not its age.",
    ),
    tom_or_rex,
    Coding(
        "my_memory",
        "The memory below sorts cards into two piles. `wanted` cards get the slots, and `spare` "
        "cards get any left over. In place of the `...` write a test that is true for a wanted "
        "card. The card's number is `card.rank`.\n\n"
        "**Two** kinds of card do not deserve a slot. Start with the kind from Exercise 1, race "
        "it next, and come back for the other.",
        title="Exercise 2: Your memory",
        answer=my_memory,
        starter="""
            def my_memory(cards, needed):
                wanted, spare = [], []
                numbers = []
                for card in lowest_first(cards):
                    is_wanted = ...
                    if is_wanted:
                        wanted.append(card)
                    else:
                        spare.append(card)
                    numbers.append(card.rank)
                return (wanted + spare)[:4]
        """,
        judge=judge_memory,
        mistakes=_MEMORY_MISTAKES,
        hints=[
            "A number below `needed` is collected already. Start with `card.rank >= needed`.",
            "A card is a repeat if its number is in `numbers` already. Join two tests with `and`: "
            "the second is `card.rank not in numbers`.",
        ],
        solution="A card is wanted if its number is still to come and is not a repeat.",
        praise="You have found Fifi's rule. Race her next.",
    ),
    slots_to_match_fifi,
    Number(
        "flips_with_a_nine",
        "**With a 9** in your one slot instead, how many flips do you expect to need, to collect "
        "an 8 and then a 9 from those 29 cards?",
        title="Exercise 4: A 9 in your slot",
        answer=wait(FACE_DOWN - 1) + 1,
        mistakes=[
            FREE_FLIP(
                wait(FACE_DOWN - 1),
                "That finds the 8. You know where the 9 is, but you must still turn it over.",
            ),
            WASTED_FLIP(
                wait(FACE_DOWN) + 1,
                "While you hunt for the 8, you can steer around the card in your slot.",
            ),
            SIZE_ONLY(
                flips_with_useless_card,
                "That is for a slot with a 2 in it. Do you still have to hunt for the 9?",
            ),
        ],
        more_mistakes=[
            FREE_FLIP(
                wait(FACE_DOWN),
                "Two things to mend: you can steer around the card in your slot, and you must "
                "still turn it over.",
            ),
            OFF_BY_ONE(
                wait(FACE_DOWN - 2) + 1,
                "You hunted among one card too few. Only the card in your slot is ruled out.",
            ),
            ONE_CARD(FACE_DOWN, "That would be the wait for a single 8. How many 8s are there?"),
            *ONE_HUNT.each(
                [2, 1], "Your slot tells you where a 9 is, but not an 8. How long is that hunt?"
            ),
            CHANCE_FOR_WAIT(
                1 / wait(FACE_DOWN - 1) + 1,
                "You added the chance of an 8. Turn it into a wait first.",
            ),
            *MEMORY_UNUSED.each(
                [2 * wait(FACE_DOWN - 1), wait(FACE_DOWN) + wait(FACE_DOWN - 1)],
                "You hunted for both cards. You know where a 9 lies: how many flips does it take?",
            ),
        ],
        hints=[
            "Is the hunt for the 8 any different from the one with a 2 in the slot?",
            "Once you have the 8, how many flips does the 9 take? Add the two parts.",
        ],
        solution="The 8 takes 28/4 flips on average, as before. The 9 then takes just one.",
        praise="The same slot, with a better card in it, skips a whole hunt.",
    ),
    fifis_rule_for_rex,
    Number(
        "worth_of_a_useless_card",
        "With a 2 in your slot, you expect 13.75 flips to collect an 8 and then a 9 from the "
        "29 cards. So is the 2 worth nothing at all? Work out the expected flips with a slot "
        "that stays **empty**. How many flips does remembering the 2 save?",
        title="Further: What is the 2 worth?",
        stretch=True,
        answer=wait(FACE_DOWN) + wait(FACE_DOWN - 1) - flips_with_useless_card(),
        digits=1,
        mistakes=[
            USELESS_CARD(0, "You will never collect it, but you do know one place not to look."),
            ONE_HUNT(
                wait(FACE_DOWN) - wait(FACE_DOWN - 1),
                "That is the saving on one hunt, and you have two to go.",
            ),
        ],
        more_mistakes=[
            RESULT_FOR_CHANGE(
                wait(FACE_DOWN) + wait(FACE_DOWN - 1),
                "That is the flips with an empty slot. How many fewer does the 2 need?",
            ),
            GAP_REVERSED(
                flips_with_useless_card() - wait(FACE_DOWN) - wait(FACE_DOWN - 1),
                "Check the sign. A saving is the longer wait less the shorter one.",
            ),
            WITH_REPLACEMENT(
                2 * wait(FACE_DOWN) - flips_with_useless_card(),
                "The 8 leaves the table when you collect it. How many cards is the second hunt "
                "among?",
            ),
            OTHER_QUESTION(
                flips_with_useless_card() - wait(FACE_DOWN - 1) - 1,
                "That compares the 2 with a 9. Compare it with an empty slot.",
            ),
            ONE_CARD(
                2,
                "One card fewer saves a whole flip only if a single card will do. Work out both "
                "waits with an empty slot.",
            ),
        ],
        hints=[
            "With an empty slot, the first hunt is among all 29 cards. And the second?",
            "Add those two waits. Then take away the total for a slot that holds a 2.",
        ],
        solution="An empty slot expects 29/4 + 28/4 = 14.25 flips, and the 2 expects 13.75.",
        praise="Better than nothing, but only just. That is why spare cards go last.",
    ),
    Written(
        "second_copy",
        "Fifi's rule was made for playing alone. With an opponent at the table, when might a "
        "**second** copy of a number be worth a slot after all?",
        title="Further: A spare copy",
        stretch=True,
        solution="When your opponent needs that number too, and might take the first copy "
        "before you do.",
    ),
]
