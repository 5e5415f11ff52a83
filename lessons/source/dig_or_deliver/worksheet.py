"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab import Game, new_game
from pawlab.dig import COLORS, bone_chances
from pawlab.worksheets import Sheet, blank, table, tree

_BOWLS = [f"{color} bowl" for color in COLORS]


def _after(game: Game, moves: str) -> Game:
    for move in moves.split(", "):
        game.play(move)
    return game


def _last_turn(last_bone: str) -> Game:
    """The lesson's own position, with the color of the bone that is left."""
    held = ["red", "red", "blue"]
    held.remove(last_bone)
    deal = [_BOWLS[0], f"{last_bone} bone", *_BOWLS[1:], "purple bone"]
    game = new_game("dig", 2, 0, deal=[*deal, *(f"{color} bone" for color in held)])
    opening = "move 4, move 7, dig, move 4, move 8, dig, move 4, move 2, end, move 7, dig, move 6"
    return _after(game, opening)


def sheet() -> Sheet:
    view = _last_turn("red").view()
    chances = bone_chances(view, 2)
    sure = _after(_last_turn("red"), "move 5, move 6, drop, move 4, move 2, dig").scores[0]
    red = _after(_last_turn("red"), "dig, move 1, drop").scores[0]
    blue = _after(_last_turn("blue"), "dig, move 4, end").scores[0]
    digging = chances["red"] * red + chances["blue"] * blue
    outcomes = [
        (chances["red"], "red", f"Points: {blank(red)}"),
        (chances["blue"], "blue", f"Points: {blank(blue)}"),
    ]
    return Sheet(
        story="It is your last turn in a game of DIG. You hold a purple bone, and the purple bowl "
        "is worth one miserable point. Under your paws lies the last bone. Of the three that you "
        "have not seen, two are red and one is blue, and Rex holds two of them.",
        question="Do you dig again, or deliver what you have?",
        predict=f"I would {blank(width=35)}, and expect {blank()} points.",
        play=[
            table(
                [
                    ["Space", *range(7)],
                    ["Card", "doghouse", _BOWLS[0], "bone, and you", *_BOWLS[1:]],
                ],
                height=6.5,
            ),
            "Deliver: go to the purple bowl and drop your bone. Rex then digs the last bone. Or "
            "dig: you then have time to reach the red bowl, but not the blue or the purple.",
            "Either way, the farthest card fills the gap and the game ends. Only then are dropped "
            "bones scored: 5 for the bowl nearest the doghouse, then 4, 3, 2, 1. Lay it out, and "
            "play each way six times, shuffling the three bones each time.",
            table([["Try", *range(1, 7), "Mean"], ["Points if I dig"], ["Points if I deliver"]]),
        ],
        work=[
            "Write each chance in its box, and your final points at the end of each path.",
            tree([(None, "Dig", outcomes), (None, "Deliver", f"Points: {blank(sure)}")], 40),
            f"Digging's expected payoff is {blank(chances['red'], 13)} × {blank(red, 13)} + "
            f"{blank(chances['blue'], 13)} × {blank(blue, 13)} = {blank(float(digging))} points.",
            "The better choice on average is to "
            f"{blank('dig' if digging > sure else 'deliver', 30)}.",
            f"The two would be equal if the chance of red were {blank(Fraction(sure, red))}.",
        ],
        exit_question="Max digs, finds red, and says that this proves that he chose well. Does it?",
        exit_answer=f"No. He was lucky: digging averages {float(digging):.2f} points against a "
        f"sure {sure}. Judge a choice by what could be known when it was made.",
        note="Each pair needs DIG's bowls, doghouse and four bones. The catch: the purple bowl "
        f"fills the last gap, so its worth rises from {view.worth['purple']} to {sure}.",
    )
