"""The sheets that meet the game and Python: lessons 0, 12 and 14."""

from pawlab.capers import expected_turns
from pawlab.classroom.printing.worksheets.figures import beside, blanks, listing, record, table
from pawlab.classroom.printing.worksheets.positions import (
    bots_spot,
    decimal,
    flip,
    played,
    starting_with,
)
from pawlab.classroom.printing.worksheets.sheet import Sheet
from pawlab.classroom.printing.worksheets.writing import blank
from pawlab.support.words import listed

_CARDS = [7, 1, 4, 1, 9]
PROGRAM = f"""cards = {_CARDS}
ones = 0
for card in cards:
    if card == 1:
        ones = ones + 1
print(ones / len(cards))"""


def _refereed(needed: int, cards: list[int]) -> list[object]:
    """A row of the referee's table."""
    before = list(range(1, needed))
    flips = [*before, *cards]
    view = played(starting_with(flips), [*[1] * len(before), len(cards)], range(len(flips))).view()
    collected = listed(range(needed, view.needed)) or "none"
    answers = [collected, "yes" if view.lucky_dog else "no", view.needed]
    return [needed, ", ".join(map(str, cards)), *blanks(answers)]


def start_here() -> Sheet:
    rolls = [(1, [7, 2, 5]), (6, [1, 8, 6]), (5, [6, 5]), (3, [3]), (2, [2, 3, 5]), (4, [4, 4])]
    return Sheet(
        title="Start here",
        story="In K-9 Capers you race to collect the cards 1 to 9, in order. Lay the 36 cards face "
        "down, six by six. Roll the die (1, 2 or 3) and turn over that many cards. Collect the "
        "number that you need, and the next too if it is showing. Turn the rest back where they "
        "lie. If you collected every card that you turned over, that is a Lucky Dog: roll again.",
        question="How much of this game is luck?",
        predict=f"In my first eight rolls, I will collect {blank()} cards.",
        play=[
            "Take turns with a partner, and record your own first eight rolls. On an ordinary die, "
            "1 or 2 counts as 1, 3 or 4 counts as 2, and 5 or 6 counts as 3.",
            record("Roll", 8, "The die", "Cards I saw", "Cards I collected"),
            f"I collected {blank()} cards. My partner collected {blank()}.",
        ],
        work=[
            "Be the referee. What happens on each of these rolls?",
            table(
                [
                    ["You need", "You turn over", "You collect", "Lucky Dog?", "Now you need"],
                    *(_refereed(needed, cards) for needed, cards in rolls),
                ]
            ),
        ],
        exit_question="Name one thing in this game that is luck, and one thing that is skill.",
        exit_answer="Luck: the roll, and what a new card turns out to be. Skill: remembering "
        "where cards lie, a partner's too, and choosing which to turn over.",
        note="Each pair needs a K-9 Capers deck and a die. The order of the flips does not "
        "matter, as the third row of the referee's table shows.",
    )


def python_warm_up() -> Sheet:
    counts = [_CARDS[: index + 1].count(1) for index in range(len(_CARDS))]
    high = sum(card > 4 for card in _CARDS)
    return Sheet(
        title="A Python warm-up",
        story="Zoe has taught her computer to look through a row of cards. Today it is switched "
        "off, so you are the computer. You do exactly what each line says, from the top down.",
        question="What will Zoe's program print?",
        predict=f"Glance at the program in part 3. I think that it prints {blank()}.",
        play=[
            "Deal five cards face up in a row. That is a list, and its name is “cards”. Python "
            "counts places from 0, so cards[0] is the first card. len(cards) is how many there "
            "are, and == asks whether two things are equal: the answer is True or False.",
            table([["Place", *range(5)], ["My card"]]),
            table(
                [
                    ["Python", "cards[2]", "len(cards)", "cards[0] + 1", "cards[4] == 1"],
                    ["Its value"],
                ]
            ),
        ],
        work=[
            beside(
                listing(PROGRAM, 62),
                "= stores a value under a name.",
                "“for” runs the lines that are set in below it, once for each card.",
                "“if” runs the line below it only when its test is True.",
                "/ divides, and “print” shows the result.",
            ),
            "Trace the program. Fill in one column each time round the loop.",
            table(
                [
                    ["Time round", *range(1, len(_CARDS) + 1)],
                    ["card", *blanks(_CARDS)],
                    ["card == 1", *blanks(card == 1 for card in _CARDS)],
                    ["ones, afterward", *blanks(counts)],
                ]
            ),
            f"len(cards) is {blank(len(_CARDS))}, so the program prints "
            f"{blank(counts[-1] / len(_CARDS))}.",
            f"With card > 4 as its test, “ones” would end as {blank(high)}.",
        ],
        exit_question="What does the printed number tell you about the cards?",
        exit_answer=f"It is the share of the cards that are ones: {counts[-1]} of {len(_CARDS)}, "
        f"or {counts[-1] / len(_CARDS):.0%}.",
        note="Each pair needs a few K-9 Capers cards. Watch for places counted from one, and for "
        "= read as a question.",
    )


def build_a_bot() -> Sheet:
    deal, rolls = [3, 2, 4, 1, 2, 4, 1, 3], [2, 2, 1, 2]
    game = played(deal, rolls, [])
    flips = []
    while not game.is_over:
        spot, needed = bots_spot(game), game.view().needed
        flip(game, spot)
        flips.append((needed, spot, deal[spot], "yes" if game.view().needed > needed else "no"))
    names = ["It needs", "It flips spot", "The card is", "Collected?"]
    average = decimal(expected_turns("greedy", ranks=max(deal), copies=deal.count(1)))
    return Sheet(
        title="Build a bot",
        story="Tom says that he wins by instinct. Zoe says that four lines of instructions could "
        "play as well as he does. A bot has no instinct: it does just what its rule says.",
        question="Can a rule this short play well?",
        predict=f"With two each of 1 to 4, Zoe's bot will need about {blank()} turns to finish.",
        play=[
            beside(
                listing(
                    "if I have seen the number that I need:\n    flip its spot\nelse:\n"
                    "    flip the lowest spot that I have not seen",
                    88,
                ),
                "Lay two each of 1 to 4 face down in a row: spots 0 to 7. One of you is the bot, "
                "and may take notes. The other checks that it obeys its rule. Swap after each "
                "game.",
            ),
            record("Game", 4, "Turns to finish"),
            f"Our bot's mean was {blank()} turns.",
        ],
        work=[
            f"Trace the bot on this deal, which it cannot see. It rolls {listed(rolls)}. "
            "You may not need every column.",
            table([["Spot", *range(len(deal))], ["Card", *deal]], height=6),
            table(
                [
                    ["Flip", *range(1, len(deal) + 1)],
                    *(
                        [name, *blanks(row[index] for row in flips)]
                        for index, name in enumerate(names)
                    ),
                ]
            ),
            f"A Lucky Dog roll is part of the same turn, so the bot took {blank(game.turns)} "
            "turns.",
        ],
        exit_question="Tom writes a rule of his own, and it beats Zoe's in one game. Is it the "
        "better rule? How would you find out?",
        exit_answer="One game cannot tell, because the deal and the die change the result. Let "
        "each rule play many games, and compare their mean turns.",
        note=f"Each pair needs {len(deal)} K-9 Capers cards and a die. Over all deals and rolls, "
        f"the bot's mean is {average} turns.",
    )
