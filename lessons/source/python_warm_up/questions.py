"""A Python warm-up."""

from collections.abc import Callable

from pawlab.questions import Coding, Misconception, Number, Written

EQUAL_AS_BIGGER = Misconception("equal_as_bigger", "Equal counts as bigger")
TEST_IGNORED = Misconception("test_ignored", "The test is ignored")
FIRST_VALUE_STAYS = Misconception("first_value_stays", "A name keeps its first value")
LINES_AFRESH = Misconception("lines_afresh", "Each line starts afresh")
COUNTS_FROM_ONE = Misconception("counts_from_one", "Counting starts at 1")
PLACE_FOR_CARD = Misconception("place_for_card", "A place is mixed up with a card")
LOOP_STOPS = Misconception("loop_stops", "The loop stops at its first find")
EXAMPLE_TEST = Misconception("example_test", "The example's test is kept")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
TOTAL_FOR_COUNT = Misconception("total_for_count", "A total is given for a count")
VALUE_NOT_KEPT = Misconception("value_not_kept", "The new value is not kept")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
WRONG_END = Misconception("wrong_end", "Counting starts at the wrong end")
VALUES_FOR_COUNT = Misconception("values_for_count", "Values are added, not counted")

HAND = [4, 8, 2, 9, 5]


def count_early(cards: list[int], needed: int) -> int:
    count = 0
    for card in cards:
        if card > needed:
            count = count + 1
    return count


def _counting(test: Callable[[int, int], bool]) -> Callable[[list[int], int], int]:
    return lambda cards, needed: sum(test(card, needed) for card in cards)


QUESTIONS = [
    Number(
        "score_after_three_lines",
        "Be the computer. Python runs `score = 2`, then `score = score + 1`, then "
        "`score = score + 4`. What is `score` now?",
        title="Exercise 1: Keep the score",
        answer=2 + 1 + 4,
        mistakes=[
            FIRST_VALUE_STAYS(2, "That is how it began. Each `=` gives the name a new value."),
            LINES_AFRESH(2 + 4, "The last line starts from what the middle line left in `score`."),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                2 + 1, "That is the score after the middle line. One line is still to run."
            ),
            *VALUE_NOT_KEPT.each(
                [4, 1 + 4],
                "On the right of each `=`, `score` stands for what it held before. Start from the "
                "first line, and carry its value along.",
            ),
            STEP_TOO_MANY(
                2 + (2 + 1) + (2 + 1 + 4),
                "You added up all three scores. A name holds only its latest value.",
            ),
        ],
        hints=[
            "Take one line at a time, and write down the score after each.",
            "Work out the right of the `=` first, with the score as it stands.",
        ],
        solution="The score is 2, then 2 + 1, and then 4 more than that.",
        praise="A name holds whatever it was given last.",
    ),
    Number(
        "card_at_place_one",
        f"Zoe's list is `cards = {HAND}`. What is `cards[1]`?",
        title="Exercise 2: Pick a card",
        answer=HAND[1],
        mistakes=[
            COUNTS_FROM_ONE(HAND[0], "That is `cards[0]`. Python counts from 0."),
            PLACE_FOR_CARD(
                1, "The number in the brackets is a place in the list. Which card lies there?"
            ),
        ],
        more_mistakes=[
            STEP_TOO_MANY(
                HAND[2], "That is one place too far. Point at the first card, and say 0."
            ),
            WRONG_END(
                HAND[-1], "That is the last card. Places count from the left, and start at 0."
            ),
            WRONG_END(
                HAND[-2], "You counted from the right. Places count from the left, and start at 0."
            ),
        ],
        hints=["Which card is `cards[0]`?", "`cards[1]` is the one after it."],
        solution="Places count from 0, so `cards[1]` is the second card.",
        praise="The spots on the board count from 0 for the same reason.",
    ),
    Number(
        "barks_for_zoe",
        f"Zoe runs that loop on `{HAND}`, with the test `if card > 4:`. How many times does "
        "the dog bark?",
        title="Exercise 3: Count the barks",
        answer=count_early(HAND, 4),
        mistakes=[
            EQUAL_AS_BIGGER(sum(card >= 4 for card in HAND), "Is 4 bigger than 4?"),
            TEST_IGNORED(
                len(HAND),
                "The loop visits every card, but the dog barks only when the test is true.",
            ),
            LOOP_STOPS(
                1, "After a bark the loop goes on to the next card. And `>` means bigger than."
            ),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                count_early(HAND[:-1], 4),
                "One bark is missing. Test every card, right to the end of the list. `>` means "
                "bigger than.",
            ),
            VALUES_FOR_COUNT(
                sum(card for card in HAND if card > 4),
                "You added up the cards. The dog barks just once for each that passes the test.",
            ),
            LOOP_STOPS(0, "The first card fails the test, but the loop goes on to the others."),
        ],
        hints=["Go through the cards one at a time.", "Ask of each: is it bigger than 4?"],
        solution="The 8, the 9 and the 5 are bigger than 4. The 4 itself is not.",
        praise="You ran a loop in your head.",
    ),
    Coding(
        "count_early",
        "A card that is **bigger** than the one you need has come too early, so it is worth "
        "remembering. Finish the function below, so that it counts those cards. Replace the "
        "`...` with two lines, like the two inside the loop of `count_needed`, and "
        "indented as they are. Then press **Run**: the last two lines check your function.",
        title="Exercise 4: Too early",
        answer=count_early,
        starter="""
            def count_early(cards, needed):
                count = 0
                for card in cards:
                    ...
                return count
        """,
        cases=[([3], 1), ([2], 2), ([1], 3), ([5, 7], 2), ([1, 6, 6], 3), (HAND, 4), (HAND, 8)],
        describe=lambda cards, needed: f"When you need the {needed} and see `{cards}`,",
        mistakes=[
            EXAMPLE_TEST(
                _counting(lambda card, needed: card == needed),
                "`==` finds the cards that equal `needed`. Which sign means bigger than?",
            ),
            EQUAL_AS_BIGGER(
                _counting(lambda card, needed: card >= needed),
                "The card that you need is not too early. `>=` counts it too.",
            ),
            OPPOSITE_EVENT(
                _counting(lambda card, needed: card < needed),
                "You counted the smaller cards. Turn the sign round.",
            ),
            TEST_IGNORED(
                _counting(lambda card, needed: True),
                "Every card is counted. Put the counting line under an `if`, and further in.",
            ),
            TOTAL_FOR_COUNT(
                lambda cards, needed: sum(card for card in cards if card > needed),
                "It adds up the cards' numbers. Each card should count once, whatever it shows.",
            ),
            VALUE_NOT_KEPT(
                _counting(lambda card, needed: False),
                "The count never grows. To keep a new value, start the line with `count =`.",
            ),
        ],
        hints=[
            "Copy the `if` line of `count_needed`, and the line under it. One sign must change.",
            "Start with `if card > needed:`. Under it, four spaces further in, add 1 to `count`.",
        ],
        solution="Test each card, and add 1 to the count when it is bigger than `needed`.",
        praise="That one function uses a name, a list, `for`, `if` and `def`.",
    ),
    Written(
        "for_and_if",
        "A friend has missed today. In your own words, what does `for` do, and what does `if` do?",
        title="Exit question",
        solution="`for` repeats the lines under it, once for each thing in a list. `if` runs the "
        "lines under it only when its test is true.",
    ),
]
