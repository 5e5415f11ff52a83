"""A page for a day without computers, and its key."""

from pawlab import new_game
from pawlab.capers import expected_turns
from pawlab.feedback import listed
from pawlab.props import flipped
from pawlab.worksheets import Sheet, beside, blank, listing, table


def sheet() -> Sheet:
    deal, rolls = [3, 2, 4, 1, 2, 4, 1, 3], [2, 2, 1, 2]
    game = new_game("capers", 1, 0, deal=deal, rolls=rolls)
    flips = []
    while not game.is_over:
        view = game.view()
        known = [spot for spot, rank in view.remembered.items() if rank == view.needed]
        spot = min(known or view.unknown_spots)
        flipped(game, [spot])
        collected = "yes" if game.view().needed > view.needed else "no"
        flips.append((view.needed, spot, deal[spot], collected))
    names = ["It needs", "It flips spot", "The card is", "Collected?"]
    rows = [[name, *(blank(flip[row]) for flip in flips)] for row, name in enumerate(names)]
    average = float(expected_turns("greedy", ranks=max(deal), copies=deal.count(1)))
    return Sheet(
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
            table(["Game", *range(1, 5)], ["Turns to finish"]),
            f"Our bot's mean was {blank()} turns.",
        ],
        work=[
            f"Trace the bot on this deal, which it cannot see. It rolls {listed(rolls)}. "
            "You may not need every column.",
            table(["Spot", *range(len(deal))], ["Card", *deal], height=6),
            table(["Flip", *range(1, len(deal) + 1)], *rows),
            f"A Lucky Dog roll is part of the same turn, so the bot took {blank(game.turns)} "
            "turns.",
        ],
        exit_question="Tom writes a rule of his own, and it beats Zoe's in one game. Is it the "
        "better rule? How would you find out?",
        exit_answer="One game cannot tell, because the deal and the die change the result. Let "
        "each rule play many games, and compare their mean turns.",
        note=f"Each pair needs {len(deal)} K-9 Capers cards and a die. Over all deals and rolls, "
        f"the bot's mean is {average:.2f} turns.",
    )
