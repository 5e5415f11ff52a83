"""The sheets on the rules of chance: lessons 1 to 4."""

from fractions import Fraction
from itertools import permutations
from math import prod

from pawlab.capers import chance_of_lucky_dog, chance_to_collect
from pawlab.capers.options import COPIES, DIE
from pawlab.classroom.printing.worksheets.figures import (
    Branch,
    beside,
    blanks,
    record,
    sample_space,
    table,
    tree,
)
from pawlab.classroom.printing.worksheets.positions import DECK, percent
from pawlab.classroom.printing.worksheets.sheet import Sheet
from pawlab.classroom.printing.worksheets.writing import blank
from pawlab.engine.game import new_game

_CARDS = len(DECK)
_OTHERS = _CARDS - COPIES


def _finds_a_one(flips: int) -> Fraction:
    return chance_to_collect(new_game("capers", 1, 0, die=[flips]).view())


def find_a_one() -> Sheet:
    chance = _finds_a_one(1)
    ones = [index for index, card in enumerate(DECK) if card == 1]
    high = sum(card >= 7 for card in DECK)
    return Sheet(
        title="Will I find a 1?",
        story="Tom has turned over the first card of ten different games, and has never seen a 1. "
        "“It almost never comes first,” he says. Zoe did the same and found three. “It comes "
        "three times in ten. I counted!” Both are telling the truth about what they saw.",
        question="So what is the chance, and how could you know?",
        predict=f"I think that the chance of a 1 is about {blank()}%.",
        play=[
            "Shuffle the whole deck, turn over one card, write its number and put it back. That is "
            "one try. Make 20, and then add up the class's results.",
            record("Try", 20, "Card"),
            table(
                [
                    ["", "My first 10 tries", "All 20 of mine", "The whole class"],
                    ["1s found"],
                    ["Share: 1s ÷ tries"],
                ]
            ),
        ],
        work=[
            "Here is every card that you could turn over: the sample space. Each is equally "
            "likely.",
            beside(
                sample_space(DECK, 9, ringed=ones),
                "Ring each outcome that is a 1.",
                f"That is {blank(len(ones))} outcomes of {blank(_CARDS)}.",
                f"P(a 1) = {blank(chance)}, or {blank(percent(chance))} as a percentage.",
                "Shade each card that is 7 or more.",
                f"P(7 or more) = {blank(f'{high}/{_CARDS}')}",
            ),
            f"In 900 tries, I would expect a 1 about {blank(900 * chance)} times.",
            f"Which share in part 2 would you trust most? {blank('the whole class', 45)}",
        ],
        exit_question="Tom saw no 1 in ten tries. Does that show that something is wrong with his "
        "deck? Explain.",
        exit_answer=f"No. With a fair deck, {percent((1 - chance) ** 10)} of people see none in "
        "ten tries. A chance is the share in the long run, and a short run can be far from it.",
        note="Each pair needs a K-9 Capers deck. The class's share is usually the nearest to the "
        "exact chance, though one learner may be nearer by luck.",
    )


def why_not_add() -> Sheet:
    small = ["1a", "1b", "2a", "2b", "3a", "3b"]
    pairs = list(permutations(small, 2))
    first, second = ({i for i, pair in enumerate(pairs) if pair[k][0] == "1"} for k in (0, 1))
    misses = [(_OTHERS - flips, _CARDS - flips) for flips in range(3)]
    chain = " × ".join(blank(f"{good}/{cards}") for good, cards in misses)
    none = prod(Fraction(*miss) for miss in misses)
    return Sheet(
        title="Why not 3 × 4/36?",
        story="One flip finds a 1 with chance 4/36. Max has rolled a 3. “Three flips, three "
        "chances: that makes 3 × 4/36.” Give him a giant die that rolls a 9, and his rule says "
        "36/36. “So nine flips always find a 1,” says Max. “I'll bet my lunch on it.”",
        question="Does Max keep his lunch?",
        predict=f"I think that nine flips find a 1 about {blank()}% of the time.",
        play=[
            "Shuffle, and deal the deck into four hands of nine. Count the 1s in each. Do it three "
            "times.",
            record("Hand", 12, "1s in it"),
            f"{blank()} of my 12 hands held at least one 1.",
        ],
        work=[
            "Try a tiny deck: two each of 1, 2 and 3, called a and b. Here is every way to flip "
            "two cards.",
            beside(
                sample_space([" ".join(pair) for pair in pairs], 5, (14, 5.5), first | second),
                f"The first card is a 1 in {blank(len(first))} of them.",
                f"The second is a 1 in {blank(len(second))}.",
                f"Both are 1s in {blank(len(first & second))}.",
                "Ring those with at least one 1.",
                f"P(at least one 1) = {blank(f'{len(first | second)}/{len(pairs)}')}",
            ),
            "Now the real deck and three flips. Find the chance of missing: each miss leaves one "
            "card fewer.",
            f"P(no 1) = {chain} = {blank(percent(none))}",
            f"P(at least one 1) = {blank(percent(_finds_a_one(3)))}, and Max's rule gives "
            f"{blank(percent(3 * _finds_a_one(1)))}.",
        ],
        exit_question="Explain to Max what goes wrong when he adds the chances.",
        exit_answer="Adding counts a hand again for each extra 1 in it, so the overlap must be "
        f"taken off: {len(first)} + {len(second)} − {len(first & second)} = {len(first | second)} "
        "in the tiny deck.",
        note=f"Each pair needs a K-9 Capers deck and a calculator. Nine flips find a 1 "
        f"{percent(_finds_a_one(9))} of the time, so Max loses his lunch.",
    )


def lucky_dog() -> Sheet:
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
        title="Lucky Dog! What did she roll?",
        story="In the next room, Priya starts a game with a small deck: two each of 1 to 5. You "
        "hear her first roll, and then a shout: “Lucky Dog!” She has collected every card that she "
        "turned over. There are three suspects: she rolled a 1, a 2 or a 3.",
        question="Does her shout point to one of them?",
        predict=f"After the shout, I think that the chance that she rolled a 1 is {blank()}%.",
        play=[
            "Shuffle Priya's ten cards, roll, and turn over that many. You need a 1. Tally 20 "
            "first rolls.",
            table([["", "Rolled 1", "Rolled 2", "Rolled 3"], ["Lucky Dog"], ["No Lucky Dog"]]),
            f"Our class had {blank()} Lucky Dogs, and {blank()} of them came on a roll of 1.",
        ],
        work=[
            f"On a roll of 1, she must flip a 1. The chance is {blank(chances[0])}.",
            f"On a 2, she must flip a 1 or a 2, and then the other number: {chain(2)}",
            f"On a 3, she needs 1, 2 and 3 in any order: {chain(3)}",
            f"Imagine {rolls} first rolls that go just as the chances say. Fill in the two-way "
            "table.",
            table(
                [
                    ["", "Rolled 1", "Rolled 2", "Rolled 3", "Total"],
                    ["Lucky Dog", *blanks([*lucky, total])],
                    ["No Lucky Dog", *blanks([*(each - count for count in lucky), rolls - total])],
                    ["Total", *[each] * len(DIE), rolls],
                ],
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
        f"class's. The shout raises the chance from {Fraction(each, rolls)} to "
        f"{lucky[0] / total}.",
    )


def am_i_due() -> Sheet:
    hit = _finds_a_one(1)
    miss = 1 - hit
    misses = [0, 12, 24, 32]
    others = _OTHERS - 12
    runs = COPIES + 1
    second = [
        Branch(hit, "a 1", f"P(a wait of 2) = {blank(miss * hit)}"),
        Branch(miss, "miss", f"P(a longer wait) = {blank(miss * miss)}"),
    ]
    return Sheet(
        title="Am I due?",
        story="Two players hunt for a 1, one flip at a time. You never flip a card that you have "
        "seen. Goldie is a goldfish: she forgets at once, and picks blindly from all 36 every "
        "time. You have both missed twelve times in a row, and you both say, “I'm due!”",
        question="Is either of you right?",
        predict=f"On average, Goldie needs {blank()} more flips, and I need {blank()}.",
        play=[
            "As Goldie, mix each card back in after you flip it. As yourself, first put aside "
            "twelve cards that are not 1s, and keep each miss out. Count the flips up to and "
            "including the first 1.",
            table([["Hunt", 1, 2, 3, 4, "Mean"], ["Goldie's flips"], ["My flips"]]),
        ],
        work=[
            table(
                [
                    ["Misses so far", *misses],
                    ["Goldie's P(a 1 next)", *blanks(f"{COPIES}/{_CARDS}" for _ in misses)],
                    ["My P(a 1 next)", *blanks(f"{COPIES}/{_CARDS - seen}" for seen in misses)],
                ]
            ),
            "Fill in the tree for Goldie's next two flips. Multiply along each path.",
            tree(
                [
                    Branch(hit, "a 1", f"P(a wait of 1) = {blank(hit)}"),
                    Branch(miss, "miss", second),
                ],
                40,
            ),
            f"Goldie finds a 1 once in {blank(1 / hit)} flips on average. That is her mean wait.",
            f"My four 1s cut my {blank(others, 12)} other cards into five runs, of "
            f"{blank(Fraction(others, runs), 12)} cards each on average. I flip one run and then a "
            f"1, so my mean wait is {blank(Fraction(others, runs) + 1, 12)}.",
        ],
        exit_question="Whose flips are independent? Who is right to say “I'm due”, and why?",
        exit_answer="Goldie's are independent: her misses change nothing, so she is never due. "
        "Each of my misses takes a wrong card away, so my chance really does rise.",
        note="Each pair needs a K-9 Capers deck. Goldie's wait has a geometric distribution. Waits "
        "vary widely, so pool the class's before you compare the means.",
    )
