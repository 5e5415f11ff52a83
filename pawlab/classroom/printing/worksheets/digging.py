"""The sheets that use DIG: lessons 16, 9 and 10."""

from fractions import Fraction

from pawlab.classroom.printing.worksheets.figures import (
    Branch,
    beside,
    blanks,
    color_cards,
    table,
    tree,
)
from pawlab.classroom.printing.worksheets.positions import decimal, percent
from pawlab.classroom.printing.worksheets.sheet import Sheet
from pawlab.classroom.printing.worksheets.writing import blank
from pawlab.dig import bone_chances, expected_worth
from pawlab.dig.cards import BONES_PER_COLOR, COLORS, Bone, full_deck
from pawlab.engine.game import Game, new_game

_BOWLS = [f"{color} bowl" for color in COLORS]


def _after(game: Game, moves: str) -> Game:
    for move in moves.split(", "):
        game.play(move)
    return game


def bowls_worth() -> Sheet:
    bones = [color for color in COLORS for _ in range(BONES_PER_COLOR)]
    view = new_game("dig", 2, 0, deal=[*_BOWLS, *(f"{color} bone" for color in bones)]).view()
    worth, fresh = view.worth, expected_worth(view, len(_BOWLS) + 1)
    left = bones[3:]
    points = sum(worth[color] for color in left)
    small = new_game("dig", 2, 0, deal=["blue bone", "red bone", *_BOWLS])
    moved = _after(small, "move 1, dig, end").view().worth
    return Sheet(
        title="What is a bowl worth?",
        story="In DIG, dogs dig up face-down bones and carry them to the bowl of their color. "
        "There are four bones in each of five colors. The bowl nearest the doghouse pays 5 a bone, "
        "the next 4, then 3, 2 and 1. Rex is about to dig, and he cannot see the color.",
        question="What is a bone worth before you have seen it?",
        predict=f"I think that a face-down bone is worth {blank()} points on average.",
        play=[
            "Lay out the bowls from the doghouse: red, yellow, green, blue, purple. Shuffle the 20 "
            "bones, dig one, note its worth and put it back.",
            table([["Dig", *range(1, 13), "Mean"], ["Worth"]]),
        ],
        work=[
            table(
                [
                    ["Color", *COLORS],
                    ["Worth", *blanks(worth[color] for color in COLORS)],
                    ["Chance", *blanks(f"{bones.count(c)}/{len(bones)}" for c in COLORS)],
                ]
            ),
            f"Multiply each worth by its chance, and add. The expected worth is {blank(fresh)}.",
            beside(
                color_cards(list(COLORS) * BONES_PER_COLOR, 5),
                "Now Rex holds three red bones. Cross them out of the sample space.",
                f"{blank(len(left))} bones are left.",
                f"Together they are worth {blank(points)}.",
                f"The next one's expected worth is {blank(decimal(points / len(left)))}.",
            ),
            "Bowls move! The card farthest from the doghouse fills each gap. Say that is the "
            "purple bowl, and the gap is next to the doghouse. Now purple pays "
            f"{blank(moved['purple'], 12)} and red pays {blank(moved['red'], 12)}.",
        ],
        exit_question="In a new game, does the order of the bowls change a face-down bone's "
        "expected worth? Why?",
        exit_answer=f"No, it is always {fresh}. Every color is equally likely, and the bowls share "
        "out the same five worths. Order matters once some bones are known.",
        note="Each pair needs DIG's bones and bowls, without scents. An expected worth supposes "
        "that the bone is delivered, and that no bowl moves.",
    )


def _last_turn(last_bone: str) -> Game:
    """The lesson's own position, with the color of the bone that is left."""
    held = ["red", "red", "blue"]
    held.remove(last_bone)
    deal = [_BOWLS[0], f"{last_bone} bone", *_BOWLS[1:], "purple bone"]
    game = new_game("dig", 2, 0, deal=[*deal, *(f"{color} bone" for color in held)])
    opening = "move 4, move 7, dig, move 4, move 8, dig, move 4, move 2, end, move 7, dig, move 6"
    return _after(game, opening)


def dig_or_deliver() -> Sheet:
    view = _last_turn("red").view()
    chances = bone_chances(view, 2)
    sure = _after(_last_turn("red"), "move 5, move 6, drop, move 4, move 2, dig").scores[0]
    red = _after(_last_turn("red"), "dig, move 1, drop").scores[0]
    blue = _after(_last_turn("blue"), "dig, move 4, end").scores[0]
    digging = chances["red"] * red + chances["blue"] * blue
    outcomes = [
        Branch(chances["red"], "red", f"Points: {blank(red)}"),
        Branch(chances["blue"], "blue", f"Points: {blank(blue)}"),
    ]
    return Sheet(
        title="Dig again or deliver?",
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
            tree(
                [Branch(None, "Dig", outcomes), Branch(None, "Deliver", f"Points: {blank(sure)}")],
                40,
            ),
            f"Digging's expected payoff is {blank(chances['red'], 13)} × {blank(red, 13)} + "
            f"{blank(chances['blue'], 13)} × {blank(blue, 13)} = {blank(decimal(digging))} points.",
            "The better choice on average is to "
            f"{blank('dig' if digging > sure else 'deliver', 30)}.",
            f"The two would be equal if the chance of red were {blank(Fraction(sure, red))}.",
        ],
        exit_question="Max digs, finds red, and says that this proves that he chose well. Does it?",
        exit_answer=f"No. He was lucky: digging averages {decimal(digging)} points against a sure "
        f"{sure}. Judge a choice by what could be known when it was made.",
        note="Each pair needs DIG's bowls, doghouse and four bones. The catch: the purple bowl "
        f"fills the last gap, so its worth rises from {view.worth['purple']} to {sure}.",
    )


def follow_the_scent() -> Sheet:
    scent = ("red", "blue")
    bones = [card for card in full_deck(True) if isinstance(card, Bone)]
    reds, blues = ([bone for bone in bones if bone.color == color] for color in scent)
    # Every equally likely pair of what Rex left and what is drawn next.
    draws = [bone for kept in reds for bone in [kept, *blues]]
    smelly = [bone for bone in draws if bone.scent == scent]
    branches = []
    for color in scent:
        own = [bone for bone in draws if bone.color == color]
        matching = sum(bone.scent == scent for bone in own)
        ends = [
            Branch(Fraction(count, len(own)), name, f"Path: {blank(f'{count}/{len(draws)}')}")
            for name, count in (("red-and-blue", matching), ("another scent", len(own) - matching))
        ]
        branches.append(Branch(Fraction(len(own), len(draws)), f"{color} bone", ends))
    blue = sum(bone.color == "blue" for bone in smelly)
    twins = [bone.color for bone in bones if bone.scent == scent]
    return Sheet(
        title="Follow the scent",
        story="A bone's back shows two colors: its own and a decoy. Each color has four bones, one "
        "with each decoy. Rex has dug up three, and all were red. You did not see their backs. The "
        "next bone smells of red and blue. “Two colors, so it's fifty-fifty,” says Rex.",
        question="Is he right?",
        predict=f"I think that the chance that this bone is blue is {blank()}%.",
        play=[
            "Only a red or a blue bone can have this scent. With your eyes shut, mix the four red "
            "bones and put three aside. Mix the fourth with the four blue bones, and draw one. "
            "Tally it, and start again. Make 16 tries.",
            table([["", "Smells of red and blue", "Another scent"], ["Red bone"], ["Blue bone"]]),
            f"In our class, {blank()} bones smelled of red and blue, and {blank()} of those were "
            "blue.",
        ],
        work=[
            "Fill in the tree for one draw from those five bones. Multiply along each path.",
            tree(branches, 52),
            "Cross out the paths that the scent rules out. The others add up to "
            f"{blank(f'{len(smelly)}/{len(draws)}')}.",
            f"P(blue, given the scent) = {blank(f'{blue}/{len(draws)}')} ÷ "
            f"{blank(f'{len(smelly)}/{len(draws)}')} = {blank(percent(blue / len(smelly)))}. "
            "This is Bayes' rule.",
        ],
        exit_question="“The bone doesn't know what I dug up before,” says Rex. Answer him.",
        exit_answer="His bones change what is left. The blue bone with this scent is surely "
        f"there, but the red one is there only {Fraction(twins.count('red'), len(reds))} of the "
        "time.",
        note="Each pair needs the red and blue bones, printed with scents. Had we seen that none "
        "of Rex's bones has this scent, the chance would be "
        f"{Fraction(twins.count('blue'), len(twins))}.",
    )
