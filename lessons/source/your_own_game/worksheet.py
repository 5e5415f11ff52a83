"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab.worksheets import Sheet, blank, table


def sheet() -> Sheet:
    one, two = Fraction(2, 4), Fraction(2, 3)
    return Sheet(
        story="Goldie wants a travel edition of K-9 Capers for two. It must be fair to the second "
        "player, be over in ten turns, and have 24 cards at most. You may choose how many there "
        "are of each number, change the die, add jokers, or turn Lucky Dog off. A joker is "
        "collected at once, as the number that you need.",
        question="Can you design such a game, and show that it works?",
        predict=f"In my game, the second player will win about {blank()}% of the time.",
        play=[
            "Write down your design. Then play it six times, with the same player starting.",
            table(["Card", 1, 2, 3, 4, 5, 6, "Joker"], ["How many"]),
            f"My die: {blank()} Lucky Dog: {blank()}",
            table(["Game", *range(1, 7)], ["Second won?"], ["Turns in all"]),
        ],
        work=[
            "A tiny game has two 1s and two 2s, and Lucky Dog. Its die always rolls 1.",
            f"P(the first flip is a 1) = {blank(one)}",
            f"P(the next is a 2, after that 1) = {blank(two)}",
            f"P(the starter wins before the second player has had a turn) = {blank(one * two)}",
            f"In my own game, P(the first flip is collected at once) = {blank()}",
        ],
        exit_question="Defend your game to Goldie. What do your six games show, and what do they "
        "not show?",
        exit_answer="They show roughly how long a game takes. They cannot show that it is fair, "
        "since a fair game often ends four to two. That takes thousands of games, or an exact "
        "chance.",
        note="Each pair needs a deck and a die. Any two spare cards can be marked as jokers. In a "
        "learner's own game, the first flip's chance is the share of cards that are a 1 or a "
        "joker.",
    )
