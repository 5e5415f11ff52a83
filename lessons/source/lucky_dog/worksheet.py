"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab import new_game
from pawlab.capers import chance_of_lucky_dog
from pawlab.worksheets import Sheet, blank, table

DIE = (1, 2, 3)


def sheet() -> Sheet:
    each = 45
    chances = [
        chance_of_lucky_dog(new_game("capers", 1, 0, ranks=5, copies=2, die=[roll]).view())
        for roll in DIE
    ]
    lucky = [each * chance for chance in chances]
    total, rolls = sum(lucky), each * len(DIE)

    def chain(roll: int) -> str:
        steps = [blank(f"{2 * (roll - done)}/{10 - done}") for done in range(roll)]
        return f"{' × '.join(steps)} = {blank(chances[roll - 1])}"

    return Sheet(
        story="In the next room, Priya starts a game with a small deck: two each of 1 to 5. You "
        "hear her first roll, and then a shout: “Lucky Dog!” She has collected every card that she "
        "turned over. There are three suspects: she rolled a 1, a 2 or a 3.",
        question="Does her shout point to one of them?",
        predict=f"After the shout, I think that the chance that she rolled a 1 is {blank()}%.",
        play=[
            "Shuffle Priya's ten cards, roll, and turn over that many. You need a 1. Tally 20 "
            "first rolls.",
            table(["", "Rolled 1", "Rolled 2", "Rolled 3"], ["Lucky Dog"], ["No Lucky Dog"]),
            f"Our class had {blank()} Lucky Dogs, and {blank()} of them came on a roll of 1.",
        ],
        work=[
            f"On a roll of 1, she must flip a 1. The chance is {blank(chances[0])}.",
            f"On a 2, she must flip a 1 or a 2, and then the other number: {chain(2)}",
            f"On a 3, she needs 1, 2 and 3 in any order: {chain(3)}",
            f"Imagine {rolls} first rolls that go just as the chances say. Fill in the two-way "
            "table.",
            table(
                ["", "Rolled 1", "Rolled 2", "Rolled 3", "Total"],
                ["Lucky Dog", *map(blank, [*lucky, total])],
                ["No Lucky Dog", *map(blank, [*(each - count for count in lucky), rolls - total])],
                ["Total", *[each] * len(DIE), rolls],
                height=7,
            ),
            "Cross out the row that the shout rules out. P(rolled 1, given Lucky Dog) = "
            f"{blank(lucky[0] / total)}",
        ],
        exit_question="Is P(Lucky Dog, given rolled 1) the same as P(rolled 1, given "
        "Lucky Dog)? Explain.",
        exit_answer=f"No. They count the same {lucky[0]} rolls out of two groups: the {each} "
        f"rolls of 1, or the {total} Lucky Dogs.",
        note="Each pair needs ten K-9 Capers cards and a die. Lucky Dogs are rare, so pool the "
        f"class's. The shout raises the chance from {Fraction(each, rolls)} to {lucky[0] / total}.",
    )
