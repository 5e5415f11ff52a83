"""The sheets on averages, spread and choices in K-9 Capers: lessons 5, 13, 6 and 7."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from statistics import mean, pstdev, pvariance

from pawlab.capers import chance_to_collect, move_values
from pawlab.capers.options import DIE
from pawlab.classroom.printing.worksheets.figures import (
    Branch,
    beside,
    blanks,
    filled_cards,
    number_line,
    record,
    sample_space,
    table,
    tree,
)
from pawlab.classroom.printing.worksheets.positions import (
    SIMULATED_GAMES,
    bots_spot,
    decimal,
    flip,
    mean_turns,
    played,
    starting_with,
)
from pawlab.classroom.printing.worksheets.sheet import Sheet
from pawlab.classroom.printing.worksheets.writing import blank
from pawlab.core.memories import Memory, Recent, Soonest
from pawlab.engine.game import Game


def memorys_worth() -> Sheet:
    deals = list(combinations(range(6), 2))
    waits = [min(ones) + 1 for ones in deals]
    ways = Counter(waits)
    rows = ["".join("●" if spot in ones else "○" for spot in range(6)) for ones in deals]
    expected = Fraction(sum(waits), len(waits))
    blind = Fraction(ways[1], len(deals))
    slots = [0, 4, 8, 12]
    turns = [round(mean_turns(Recent(size))) for size in slots]
    return Sheet(
        title="What is memory worth?",
        story="The memory shop sells slots, and a slot holds one card. Pip the puppy has bought "
        "four, and wins much sooner. “Buy four more!” says the shopkeeper. “Twice the memory, "
        "twice as good!”",
        question="Should Pip believe her?",
        predict="Six cards lie face down, and two are 1s. If I forget nothing, I find a 1 in "
        f"{blank(width=12)} flips on average.",
        play=[
            "Shuffle two 1s with four other cards. Count the flips to the first 1. With no memory, "
            "mix each miss back in.",
            table([["Hunt", *range(1, 9), "Mean"], ["With memory"], ["With none"]]),
        ],
        work=[
            "Here is every way that the two 1s (●) can lie. Flip from the left. Write how many "
            "flips each takes.",
            filled_cards(list(zip(rows, waits, strict=True)), 5),
            table(
                [
                    ["Flips", *ways],
                    ["Chance", *blanks(f"{count}/{len(deals)}" for count in ways.values())],
                    ["Flips × chance", *blanks(f"{w * n}/{len(deals)}" for w, n in ways.items())],
                ]
            ),
            f"Add the last row: the expected value is {blank(decimal(expected))} flips.",
            f"With no memory, every flip has chance {blank(blind, 12)}, so the expected value is "
            f"{blank(1 / blind, 12)} flips.",
            f"A computer played {SIMULATED_GAMES:,} whole games alone with each size of memory.",
            table(
                [
                    ["Slots", *slots],
                    ["Mean turns", *turns],
                    [
                        "Turns that the last four saved",
                        "–",
                        *blanks(a - b for a, b in pairwise(turns)),
                    ],
                ],
                height=6.5,
            ),
        ],
        exit_question="Should Pip believe the shopkeeper? Use the last table.",
        exit_answer=f"No. His first four slots saved about {turns[0] - turns[1]} turns, and the "
        f"next four would save about {turns[1] - turns[2]}. More memory helps, but by less and "
        "less.",
        note="Each pair needs six K-9 Capers cards. An expected value is a long-run mean, so it "
        "need not be a number of flips that can happen.",
    )


def far_from_average() -> Sheet:
    added = [a + b for a, b in product(DIE, DIE)]
    doubled = [2 * roll for roll in DIE]
    middle = mean(added)
    return Sheet(
        title="How far from average?",
        story="Two dogs have house rules for the 1-to-3 die. Patch rolls twice and adds. Duke "
        "rolls once and doubles it. “It comes to the same thing,” says Tom.",
        question="Does it? What can an average hide?",
        predict=f"The dog whose rolls stray farther from the average is {blank(width=28)}.",
        play=[
            "Make twelve rolls for each dog. Draw a dot for each one above its number.",
            number_line("Patch", range(2, 7)),
            number_line("Duke", range(2, 7)),
        ],
        work=[
            "Here are each dog's equally likely rolls. Find the mean, then each roll's distance "
            "from it.",
            table(
                [
                    ["Patch's dice", *(f"{a} + {b}" for a, b in product(DIE, DIE)), "Mean"],
                    ["Roll", *blanks([*added, middle])],
                    ["Distance", *blanks(abs(roll - middle) for roll in added), "–"],
                    [
                        "Distance squared",
                        *blanks((roll - middle) ** 2 for roll in added),
                        blank(decimal(pvariance(added))),
                    ],
                ]
            ),
            beside(
                table(
                    [
                        ["Duke's die", *(f"2 × {roll}" for roll in DIE), "Mean"],
                        ["Roll", *blanks([*doubled, mean(doubled)])],
                        ["Distance", *blanks(abs(roll - mean(doubled)) for roll in doubled), "–"],
                        [
                            "Distance squared",
                            *blanks((roll - mean(doubled)) ** 2 for roll in doubled),
                            blank(decimal(pvariance(doubled))),
                        ],
                    ],
                    92,
                ),
                "The standard deviation is the square root of the mean squared distance.",
                f"Patch's is {blank(decimal(pstdev(added)))}.",
                f"Duke's is {blank(decimal(pstdev(doubled)))}.",
            ),
        ],
        exit_question="Only a roll of 6 can win you the game. Whose rule do you choose, and why?",
        exit_answer=f"Duke's, with chance {Fraction(doubled.count(6), len(doubled))} against "
        f"{Fraction(added.count(6), len(added))}. The means are equal, but more spread puts more "
        "rolls far from the mean.",
        note="Each pair needs a die and a calculator. These are all the outcomes and not a "
        "sample, so divide by how many there are.",
    )


def what_to_remember() -> Sheet:
    # The first flip collects a 1, and the last a 2. Between them come the cards to remember.
    seen = [4, 3, 9, 5, 1, 8, 7]
    cards = [1, *seen, 2]
    deal, rolls = starting_with(cards), [1] * (len(cards) + 1)
    rex, fifi = Recent(4), Soonest(4)

    def held(memory: Memory, count: int) -> str:
        view = played(deal, rolls, range(count + 1)).view(memory=memory)
        return ", ".join(map(str, view.remembered.values()))

    end = played(deal, rolls, range(len(cards)))
    end.play("roll")
    chances = [chance_to_collect(end.view(memory=memory)) for memory in (rex, fifi)]
    later = range(5, len(seen) + 1)
    return Sheet(
        title="What should I remember?",
        story="Rex and Fifi each have room for four cards in their heads. When a fifth comes, one "
        "has to go. Rex always forgets the oldest. Fifi thinks hard about which to forget, but she "
        "will not say what her rule is.",
        question="How much can you gain by forgetting well?",
        predict=f"Alone, Rex needs about {mean_turns(rex):.0f} turns a game. I think that Fifi "
        f"needs {blank()}.",
        play=[
            "Be Fifi for eight turns, with the whole deck. Put a scrap of paper on each card that "
            "you remember, with its number. You have only four scraps, and must pretend to forget "
            "every other card.",
            record("Turn", 8, "I need", "I forgot"),
            f"My rule for what to forget: {blank('useless cards first, then the highest', 125)}",
        ],
        work=[
            f"Both dogs have collected a 1 and need a 2. They see {', '.join(map(str, seen))}, in "
            "that order. Write the four cards that Rex holds, and the four that it would be best "
            "for Fifi to hold.",
            table(
                [
                    ["After seeing", "the first four", *(f"the {seen[n - 1]}" for n in later)],
                    ["Rex", held(rex, 4), *blanks(held(rex, n) for n in later)],
                    ["Fifi", held(fifi, 4), *blanks(held(fifi, n) for n in later)],
                ],
                height=9,
            ),
            "Next, each finds a 2 and rolls a 1. There are 34 cards on the table, and each needs a "
            "3.",
            f"Rex picks among the {blank(len(end.view(memory=rex).unknown_spots))} cards that he "
            f"does not remember, so his chance is {blank(chances[0])}.",
            f"Fifi's chance is {blank(chances[1])}.",
        ],
        exit_question="Fifi has no more memory than Rex. Can she still finish sooner? Explain.",
        exit_answer="Yes. She spends her slots on the cards that she needs soonest. Rex spends "
        "some on cards that are useless, or that he will forget before he needs them.",
        note="Each pair needs a K-9 Capers deck, a die and scraps of paper. In "
        f"{SIMULATED_GAMES:,} simulated games, Rex's mean is {mean_turns(rex):.1f} turns and "
        f"Fifi's is {mean_turns(fifi):.1f}.",
    )


def _puzzle(hidden: list[int], next_roll: int = 1) -> Game:
    return played([2, 1, 1, *hidden], [1, 1, 2, next_roll], [0, 1, 2])


def _more_turns(spot: int, hidden: list[int], next_roll: int = 1) -> str:
    """The end of one path through the puzzle's tree."""
    game = _puzzle(hidden, next_roll)
    before = game.turns
    flip(game, spot)
    while not game.is_over:
        flip(game, bots_spot(game))
    return f"Turns: {blank(game.turns - before, 9)}"


def take_the_card() -> Sheet:
    two_first, three_first = [2, 3, 3], [3, 2, 3]
    two = Fraction(two_first.count(2), len(two_first))
    low = Fraction(DIE.count(1), len(DIE))
    values = {str(move): value for move, value in move_values(_puzzle(two_first).view()).items()}
    take, leave = (Fraction(values[f"flip {spot}"]).limit_denominator(100) for spot in (0, 3))
    one_flip = [
        Branch(1 - two, "flip a 3", _more_turns(0, three_first)),
        Branch(two, "flip the 2", _more_turns(0, two_first)),
    ]
    taking = [
        Branch(low, "next roll 1", one_flip),
        Branch(1 - low, "next roll 2 or 3", _more_turns(0, two_first, 2)),
    ]
    leaving = [
        Branch(two, "it is the 2", _more_turns(3, two_first)),
        Branch(1 - two, "it is a 3", _more_turns(3, three_first)),
    ]
    return Sheet(
        title="Should I always take the card I know?",
        story="You need a 2, and you know where one lies. “Take it,” says Tom. “What else is a "
        "memory for?” Zoe sometimes looks straight at the card that she needs, and flips another.",
        question="Can it ever be right to leave the card?",
        predict=f"In the puzzle below, I would {blank(width=28)} the 2. (Take or leave?)",
        play=[
            beside(
                sample_space(["(2)", "–", 1, "?", "?", "?"], 3, (9, 10)),
                "You play alone with two each of 1, 2 and 3, and have collected a 1. You know "
                "where the (2) lies face down. You rolled 2, and your first flip was the spare 1. "
                "The bottom row is 2, 3 and 3, shuffled. One flip is left: take the 2, or leave it "
                "and try the bottom row. Play each way six times, and count the turns that you "
                "need after this one.",
            ),
            table([["Try", *range(1, 7), "Mean"], ["Take it"], ["Leave it"]]),
        ],
        work=[
            "Write each chance in its box, and the turns after this one at the end of each path. "
            "A Lucky Dog roll is part of the same turn.",
            tree([Branch(None, "Take it", taking), Branch(None, "Leave it", leaving)], 47),
            "Work backward from the ends: multiply each by its chance, and add.",
            f"After taking and rolling 1, I expect {blank((1 - two) + 2 * two)} turns.",
            f"So taking costs {blank(take)} turns on average, and leaving costs {blank(leave)}.",
        ],
        exit_question="Which move is better here? Say why in words, without the tree.",
        exit_answer="Leave it. The known card will wait, and it earns a Lucky Dog on a low roll. "
        "A new card tells me where the last number is, so the next turn is sure to win.",
        note=f"Each pair needs six K-9 Capers cards and a die. Leaving saves only {take - leave} "
        "of a turn, so many pairs will see no difference: pool the class's tries.",
    )
