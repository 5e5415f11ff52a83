"""A page for a day without computers, and its key."""

from collections import Counter

from pawlab import new_game
from pawlab.feedback import listed
from pawlab.props import flipped
from pawlab.worksheets import Sheet, blank, table


def _refereed(needed: int, cards: list[int]) -> list[object]:
    """A row of the referee's table."""
    flips = [*range(1, needed), *cards]
    rest = Counter(list(range(1, 10)) * 4) - Counter(flips)
    rolls = [1] * (needed - 1) + [len(cards)]
    game = new_game("capers", 1, 0, deal=[*flips, *rest.elements()], rolls=rolls)
    view = flipped(game, range(len(flips))).view()
    collected = listed(range(needed, view.needed)) or "none"
    answers = [collected, "yes" if view.lucky_dog else "no", view.needed]
    return [needed, ", ".join(map(str, cards)), *map(blank, answers)]


def sheet() -> Sheet:
    rolls = [(1, [7, 2, 5]), (6, [1, 8, 6]), (5, [6, 5]), (3, [3]), (2, [2, 3, 5]), (4, [4, 4])]
    return Sheet(
        story="In K-9 Capers you race to collect the cards 1 to 9, in order. Lay the 36 cards face "
        "down, six by six. Roll the die (1, 2 or 3) and turn over that many cards. Collect the "
        "number that you need, and the next too if it is showing. Turn the rest back where they "
        "lie. If you collected every card that you turned over, that is a Lucky Dog: roll again.",
        question="How much of this game is luck?",
        predict=f"In my first eight rolls, I will collect {blank()} cards.",
        play=[
            "Take turns with a partner, and record your own first eight rolls. On an ordinary die, "
            "1 or 2 counts as 1, 3 or 4 counts as 2, and 5 or 6 counts as 3.",
            table(["Roll", *range(1, 9)], ["The die"], ["Cards I saw"], ["Cards I collected"]),
            f"I collected {blank()} cards. My partner collected {blank()}.",
        ],
        work=[
            "Be the referee. What happens on each of these rolls?",
            table(
                ["You need", "You turn over", "You collect", "Lucky Dog?", "Now you need"],
                *(_refereed(needed, cards) for needed, cards in rolls),
            ),
        ],
        exit_question="Name one thing in this game that is luck, and one thing that is skill.",
        exit_answer="Luck: the roll, and what a new card turns out to be. Skill: remembering "
        "where cards lie, a partner's too, and choosing which to turn over.",
        note="Each pair needs a K-9 Capers deck and a die. The order of the flips does not "
        "matter, as the third row of the referee's table shows.",
    )
