"""Follow the scent."""

import random
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, permutations
from typing import Any

from pawlab import dig, new_game
from pawlab.feedback import listed, paints_like
from pawlab.props import played
from pawlab.questions import Chance, ClassResult, Coding, Misconception, Prediction, Truth, Written

SEEN_IGNORED = Misconception("seen_ignored", "What has been seen is ignored")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
CONDITION_REVERSED = Misconception("condition_reversed", "The condition is reversed")
EVIDENCE_IGNORED = Misconception("evidence_ignored", "The evidence is ignored")
WEIGHT_FOR_CHANCE = Misconception("weight_for_chance", "A weight is not a chance")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
ODDS_FOR_CHANCE = Misconception("odds_for_chance", "Odds are given for a chance")
TWIN_FOUND = Misconception("twin_found", "The twin is taken as found")
CONDITION_IGNORED = Misconception("condition_ignored", "The condition is ignored")
HALF_WEIGHED = Misconception("half_weighed", "One likelihood is left out")
NO_BRACKETS = Misconception("no_brackets", "The brackets are missing")
KNOWLEDGE_NO_HELP = Misconception("knowledge_no_help", "More knowledge changes nothing")
SUSPECT_LEFT_OUT = Misconception("suspect_left_out", "A suspect is left out")
ONE_CARD = Misconception("one_card", "Only one card counts")
FINDS_TO_MISSES = Misconception("finds_to_misses", "Finds are compared with misses")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
WRONG_CARD_GONE = Misconception("wrong_card_gone", "The wrong card is taken out")
IMPOSSIBLE_COUNTED = Misconception("impossible_counted", "Impossible outcomes are counted")
UPSIDE_DOWN = Misconception("upside_down", "The division is upside down")
LIKELY_IS_CERTAIN = Misconception("likely_is_certain", "Very likely means certain")
GONE_FOR_LEFT = Misconception("gone_for_left", "What is gone is counted, not what is left")
CHANCES_ADD = Misconception("chances_add", "Chances add")
OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")


BONES, COPIES = 20, 4
LEFT = BONES - 3

Event = Callable[[Any], bool]


def chance(event: Event, given: Event = lambda bone: True) -> Fraction:
    """For the next bone, counted over every way that three red bones can have gone."""
    deck = new_game("dig", scents=True).view().deck
    reds = [bone for bone in deck if bone.color == "red"]
    cases = [b for gone in combinations(reds, 3) for b in deck if b not in gone and given(b)]
    return Fraction(sum(map(event, cases)), len(cases))


def is_blue(bone: Any) -> bool:
    return bool(bone.color == "blue")


def smells_red_and_blue(bone: Any) -> bool:
    return tuple(bone.scent) == ("red", "blue")


def smells_blue(bone: Any) -> bool:
    return "blue" in bone.scent


def blue_after_sniffing() -> Fraction:
    return chance(is_blue, smells_red_and_blue)


def crowd_of_games() -> dict[str, dict[str, int]]:
    """The next bone's color against its back, in 680 games with three reds gone."""
    rows = {"Another color": ("yellow", "green", "purple"), "Blue": ("blue",), "Red": ("red",)}

    def games(colors: tuple[str, ...], smells: bool) -> int:
        share = chance(lambda bone: bone.color in colors and smells_red_and_blue(bone) == smells)
        return int(680 * share)

    return {
        row: {"Red and blue": games(colors, True), "Another back": games(colors, False)}
        for row, colors in rows.items()
    }


def blue_for_sage(decoys: tuple[str, ...] = ("yellow", "green", "purple")) -> Fraction:
    """The chance for a dog that has dug up the red bones with these decoys."""
    reds = [f"red/{decoy} bone" for decoy in decoys]
    bones = [f"{color}/{decoy} bone" for color, decoy in permutations(dig.COLORS, 2)]
    others = [bone for bone in bones if bone not in reds] + [f"{it} bowl" for it in dig.COLORS]
    others.sort(key=lambda card: card != "blue/red bone")
    game = new_game("dig", scents=True, deal=reds + others)
    for space in range(1, len(reds) + 1):
        played(game, [f"move {space}", "dig", "end", f"move {space}", "end"])
    return dig.bone_chances(game.view(0), len(reds) + 1)["blue"]


def mystery_bone() -> list[bool]:
    """Whether one learner's is blue. Its twin is a suspect only if Rex happened to leave it."""
    deck = new_game("dig", scents=True).view().deck
    reds = [bone for bone in deck if bone.color == "red"]
    others = [bone for bone in deck if bone.color != "red"]
    while True:
        bone = random.choice([*others, random.choice(reds)])
        if smells_red_and_blue(bone):
            return [is_blue(bone)]


def hidden(view: Any, color: str) -> int:
    return sum(bone.color == color for bone in view.unknown_cards)


def chance_of_blue(view: Any, spot: int) -> float:
    blue_weight = 0.0
    total = 0.0
    for color in view.scents[spot]:
        prior = hidden(view, color) / len(view.unknown_cards)
        weight = prior * 1 / 4
        total = total + weight
        if color == "blue":
            blue_weight = weight
    return blue_weight / total


def _blue_share(weigh: Callable[[float], float]) -> Callable[[Any, int], float]:
    """The painter that makes each prior into a weight in that way."""

    def paint(view: Any, spot: int) -> float:
        unseen = len(view.unknown_cards)
        weights = {color: weigh(hidden(view, color) / unseen) for color in view.scents[spot]}
        return weights.get("blue", 0) / sum(weights.values())

    return paint


def _blue_weight(view: Any, spot: int) -> float:
    return ("blue" in view.scents[spot]) * hidden(view, "blue") / len(view.unknown_cards) / 4


def painted_positions() -> list[Any]:
    """Short walks in one yard. None has the chance that Exercise 3 or 4 asks for."""
    bones = ["green/red", "blue/yellow", "green/blue", "red/yellow", "yellow/blue", "blue/green"]
    bones += [name for name in map("/".join, permutations(dig.COLORS, 2)) if name not in bones]
    deal = [*(f"{name} bone" for name in bones), *(f"{color} bowl" for color in dig.COLORS)]
    walks = ["move 1", "dig"], ["move 2", "dig"], ["move 4", "dig"]
    return [played(new_game("dig", scents=True, deal=deal), walk).view() for walk in walks]


def nose(color: str, other: str, seen: list[str]) -> float:
    unseen = 20 - len(seen)
    likelihood = 1 / 4
    weight = (4 - seen.count(color)) / unseen * likelihood
    other_weight = (4 - seen.count(other)) / unseen * likelihood
    return weight / (weight + other_weight)


def weight_alone(color: str, other: str, seen: list[str]) -> float:
    return (4 - seen.count(color)) / (20 - len(seen)) / 4


def unbracketed_nose(color: str, other: str, seen: list[str]) -> float:
    weight = weight_alone(color, other, seen)
    return weight / weight + weight_alone(other, color, seen)


def half_weighed_nose(color: str, other: str, seen: list[str]) -> float:
    weight = weight_alone(color, other, seen)
    return weight / (weight + 4 * weight_alone(other, color, seen))


def odds_nose(color: str, other: str, seen: list[str]) -> float:
    return weight_alone(color, other, seen) / weight_alone(other, color, seen)


_SNIFFS: list[tuple[str, str, list[str]]] = [
    ("green", "yellow", []),
    ("blue", "red", ["red"]),
    ("blue", "red", ["blue"]),
    ("blue", "red", ["green"]),
    ("red", "purple", ["red"] * 2),
    ("blue", "red", ["red"] * 3),
    ("purple", "green", ["purple", "red", "purple", "green"]),
    ("yellow", "blue", ["blue"] * 3 + ["yellow"]),
    ("yellow", "green", ["green"] * 4 + ["red", "yellow"]),
]


def _sniff(color: str, other: str, seen: list[str]) -> str:
    found = listed(seen) or "no bone"
    return f"You have found {found}, and a bone smells of {color} and {other}. For {color}"


QUESTIONS = [
    Prediction(
        "mystery_is_blue",
        "Three red bones are gone, and the next one smells of red and blue. What "
        "is the chance that it is **blue**?",
        title="Predict: The mystery bone",
        chance=True,
        truth=Truth(blue_after_sniffing, "From Bayes' rule."),
    ),
    Chance(
        "blue_before_sniffing",
        "You have two clues: **what is left** in the deck, and **the scent**. Take them one at a "
        "time.\n\n"
        "The deck had 20 bones, four of each color, and three red ones are gone. Before you look "
        "at its back, what is the chance that the next bone is **blue**?",
        title="Exercise 1: Hold your nose",
        answer=lambda: chance(is_blue),
        mistakes=[
            SEEN_IGNORED(
                Fraction(1, len(dig.COLORS)),
                "That was the chance before any bone was dug. How many bones are left?",
            ),
            FIFTY_FIFTY(
                "1/2", "You have not looked at the back yet, so it could be any bone that is left."
            ),
        ],
        more_mistakes=[
            ONE_CARD(
                Fraction(1, LEFT),
                "That is one particular bone, or the last red one. How many blue bones are left?",
            ),
            FINDS_TO_MISSES(
                Fraction(COPIES, LEFT - COPIES),
                "You divided by the bones that are not blue. Divide by all that are left.",
            ),
            CASE_LEFT_OUT(
                Fraction(COPIES, BONES - COPIES),
                "You left out all the red bones, but one is still there.",
            ),
            OTHER_QUESTION(
                blue_after_sniffing, "That uses the scent. You have not looked at the back yet."
            ),
            WRONG_CARD_GONE(
                Fraction(COPIES - 1, LEFT),
                "The bones that have gone were red. Has any blue one gone?",
            ),
            ONE_CARD(
                Fraction(1, BONES),
                "That is one bone of a full deck. Count the blue bones, and all the bones that "
                "are left.",
            ),
        ],
        hints=["How many bones are still unseen?", "How many of those are blue?"],
        solution="There are 17 bones left, and all 4 blue ones are among them.",
        praise="Blue became likelier without a single blue bone being touched.",
        explanation="A chance before the evidence is called the **prior**.",
    ),
    Chance(
        "scent_if_blue",
        "Now suppose that you **know** a bone is blue. Each blue bone in the deck has a different "
        "color as its decoy. What is the chance that its back shows red and blue?",
        title="Exercise 2: A blue bone's back",
        answer=lambda: chance(smells_red_and_blue, is_blue),
        mistakes=[
            *CONDITION_REVERSED.each(
                ["1/2", blue_after_sniffing],
                "You started from the back and asked about the color. Here you know the "
                "color, so look only at the blue bones.",
            ),
            *CONDITION_IGNORED.each(
                ["1/17", "1/20"],
                "You divided by the bones of every color. You know that this one is blue.",
            ),
        ],
        more_mistakes=[
            CASE_LEFT_OUT(
                1, "Every blue bone has blue on its back. Do they all have red there too?"
            ),
            *CONDITION_IGNORED.each(
                [Fraction(2, BONES), Fraction(2, LEFT)],
                "You counted that back among the bones of every color. Look only at the blue ones.",
            ),
            FINDS_TO_MISSES(
                Fraction(1, COPIES - 1),
                "You divided by the other blue bones. Divide by all the blue bones.",
            ),
            OTHER_QUESTION(
                lambda: chance(is_blue),
                "That is the chance of blue. Now you know the color: which backs can it have?",
            ),
            IMPOSSIBLE_COUNTED(
                Fraction(1, len(dig.COLORS)),
                "A bone's other color is never its own. How many blue bones are there?",
            ),
        ],
        hints=[
            "Find the row of blue bones in the picture, back in Meet the deck.",
            "How many bones are in that row, and how many of them have red as their decoy?",
        ],
        solution="Of the four blue bones, only one has that back.",
        praise="That is the chance of the scent, given the color. Next we turn it around.",
        explanation="That is the **likelihood**: how often a suspect gives this evidence. It "
        "is the same for red, since the one red bone left could be any of the "
        "four. A yellow, green or purple bone never has this back.",
    ),
    Chance(
        "blue_after_sniffing",
        "Yours is one of those 680 games, and the bone smells of red and blue. "
        "What is the chance that it is **blue**?",
        title="Exercise 3: Both clues",
        answer=blue_after_sniffing,
        mistakes=[
            FIFTY_FIFTY("1/2", "Two rows are possible, but do they hold the same number of games?"),
            CONDITION_REVERSED(
                lambda: chance(smells_red_and_blue, is_blue),
                "That is the share of blue games that have the scent. You want the share of "
                "games with the scent that are blue.",
            ),
            EVIDENCE_IGNORED(
                lambda: chance(is_blue),
                "That is the prior. The scent has ruled out most of the games.",
            ),
            WEIGHT_FOR_CHANCE(
                lambda: chance(lambda bone: is_blue(bone) and smells_red_and_blue(bone)),
                "You divided by all 680 games. Divide by only those that have the scent.",
            ),
            OPPOSITE_EVENT(
                lambda: 1 - blue_after_sniffing(), "That is the chance that the bone is red."
            ),
        ],
        more_mistakes=[
            OTHER_QUESTION(
                lambda: chance(smells_red_and_blue),
                "That is the chance of the scent. You have smelled it, so ask what share of those "
                "games are blue.",
            ),
            *UPSIDE_DOWN.each(
                [
                    lambda: blue_after_sniffing() / (1 - blue_after_sniffing()),
                    lambda: 1 / blue_after_sniffing(),
                ],
                "Look at the bottom of your fraction. It must be all the games with this scent, "
                "red and blue together.",
            ),
            LIKELY_IS_CERTAIN(
                1,
                "One red bone is left, and it may have this back. Count the red games in that "
                "column too.",
            ),
            GONE_FOR_LEFT(
                Fraction(COPIES - 1, COPIES),
                "That is the share of red bones that have gone. Count the games with this scent, "
                "and the blue ones among them.",
            ),
        ],
        hints=[
            "Exercise 1 gives the share of the 680 games that are blue. Exercise 2 gives the "
            "share of those that have the scent.",
            "Keep the red-and-blue column. Divide blue's number by that column's total.",
        ],
        solution="The bone is blue in 160 games, and 40 of them have the scent. "
        "The red-and-blue column holds 10 + 40 games.",
        praise="The scent named two suspects, and the counting told you which to back.",
        explanation="Rex counted the suspects, but he forgot to weigh them. The scent fits red "
        "and blue equally well, but there are four blue bones left for the one "
        "red. A chance after the evidence is called the **posterior**.\n\n"
        "You can skip the 680 games. Blue's weight is 4/17 × 1/4, and red's weight is "
        "1/17 × 1/4. Blue's is four times red's, so it holds 4/5 of their total.",
    ),
    Chance(
        "blue_another_day",
        "In a new game, **two blue bones and one red** are gone. The next bone smells of red and "
        "blue. What is the chance that it is blue?",
        title="Exercise 4: Another day",
        answer=Fraction(4 - 2, (4 - 2) + (4 - 1)),
        mistakes=[
            FIFTY_FIFTY(
                "1/2", "That is what Rex would say. Are there as many blue bones left as red ones?"
            ),
            OPPOSITE_EVENT("3/5", "That is the chance that the bone is red."),
            EVIDENCE_IGNORED(
                "2/17", "That is the prior. The scent has ruled out three of the colors."
            ),
            WEIGHT_FOR_CHANCE(
                Fraction(2, 17) / 4,
                "That is blue's weight. Work out red's too, and find blue's share of the total.",
            ),
            ODDS_FOR_CHANCE(
                "2/3",
                "Count the bones that are left, and divide blue's weight by both weights together.",
            ),
            SEEN_IGNORED(
                blue_after_sniffing,
                "That was with three reds gone. Other bones are gone now, so the priors are new.",
            ),
        ],
        more_mistakes=[
            CONDITION_REVERSED(
                Fraction(1, COPIES),
                "That is the chance of this scent, if the bone is blue. Weigh it by the prior, "
                "and do the same for red.",
            ),
            GONE_FOR_LEFT(
                Fraction(1, 2 + 1),
                "Did you count the bones that are gone? Count the blue and the red ones that are "
                "left.",
            ),
            OTHER_QUESTION(
                Fraction(COPIES - 2 + COPIES - 1, LEFT) / COPIES,
                "That is both weights together. What share of it is blue's?",
            ),
            CHANCES_ADD(
                Fraction(COPIES - 2, LEFT) + Fraction(1, COPIES),
                "You added the prior and the likelihood. Multiply them, for blue and for red.",
            ),
        ],
        hints=[
            "Start with the priors. Of the 17 bones left, how many are blue, and how many red?",
            "Multiply each prior by the likelihood from Exercise 2. Then take blue's share.",
        ],
        solution="Blue's weight is 2/17 × 1/4, and red's is 3/17 × 1/4. Take blue's share.",
        praise="The same scent, and a different answer: the prior matters.",
    ),
    Coding(
        "chance_of_blue",
        "Teach the board Bayes' rule. Fill in each suspect's `weight`, using the number from "
        "Exercise 2, and return the chance that the bone on `spot` is blue.\n\n"
        "Next, `paint` will write your function's answer on every bone of your game.",
        title="Exercise 5: Paint the yard",
        answer=chance_of_blue,
        starter="""
            def chance_of_blue(view, spot):
                blue_weight = 0
                total = 0
                for color in view.scents[spot]:  # The two suspects.
                    prior = hidden(view, color) / len(view.unknown_cards)
                    weight = ...
                    total = total + weight
                    if color == "blue":
                        blue_weight = weight
                return ...
        """,
        judge=paints_like(chance_of_blue, painted_positions),
        mistakes=[
            WEIGHT_FOR_CHANCE(
                _blue_weight, "That is blue's weight. A chance is its share of the `total`."
            ),
            FIFTY_FIFTY(
                _blue_share(lambda prior: 1 / 4),
                "Both suspects weigh the same, as Rex would have it. A weight needs the `prior`.",
            ),
            CHANCES_ADD(
                _blue_share(lambda prior: prior + 1 / 4),
                "It adds the prior and the likelihood. A weight multiplies them.",
            ),
            OPPOSITE_EVENT(
                lambda view, spot: 1 - chance_of_blue(view, spot),
                "That is the chance that the bone is not blue. Put `blue_weight` on top.",
            ),
            ODDS_FOR_CHANCE(
                lambda view, spot: chance_of_blue(view, spot) / (1 - chance_of_blue(view, spot)),
                "It divides by the other suspect's weight. Divide by both together.",
            ),
            UPSIDE_DOWN(
                lambda view, spot: 1 / chance_of_blue(view, spot),
                "A chance is never more than 1. Put the `total` underneath.",
            ),
        ],
        hints=[
            "A weight is the `prior` times the likelihood, which is the same for both suspects.",
            "After the loop, `total` holds both weights. What share of it is `blue_weight`?",
        ],
        solution="Each weight is prior × likelihood, and the chance is blue's share of the total.",
        praise="Now look at the board, which comes next.",
    ),
    Written(
        "rex_is_barking",
        "Rex guards a house. He barks at every burglar, and at one harmless visitor in ten. "
        "For each burglar, the house gets a thousand harmless visitors.\n\n"
        'Rex is barking! "It\'s a burglar or it isn\'t," he says. "Fifty-fifty." In a sentence '
        "or two, tell him what he has forgotten, and roughly what the chance is.",
        title="Exit question",
        solution="He has forgotten the prior: burglars are rare. For each burglar that he barks "
        "at, he barks at about 100 harmless visitors, so the chance of a burglar is 1/101, about "
        "1%.",
    ),
    Coding(
        "nose",
        "Build a nose that works all through a game. `seen` is a list of the colors found so "
        'far, such as `["red", "red", "green"]`. The function should give the chance that a '
        "bone which smells of `color` and `other` is really `color`.\n\n"
        "`likelihood` is the chance that a blue bone's back shows red and blue, from Exercise 2. "
        "One weight is done for you. Finish the last two lines too.",
        title="Further: Build a nose",
        stretch=True,
        answer=nose,
        starter="""
            def nose(color, other, seen):
                unseen = 20 - len(seen)
                likelihood = ...
                weight = (4 - seen.count(color)) / unseen * likelihood
                other_weight = ...
                return ...
        """,
        cases=_SNIFFS,
        within=0.001,
        describe=_sniff,
        mistakes=[
            WEIGHT_FOR_CHANCE(
                weight_alone,
                "It gives back the weight itself, as if the two weights added up to 1. They do "
                "not: each has its own prior, and a chance is a share of their total.",
            ),
            OPPOSITE_EVENT(
                lambda color, other, seen: nose(other, color, seen),
                "It gives the chance of `other`. Put the weight of `color` on top.",
            ),
            FIFTY_FIFTY(
                lambda color, other, seen: 1 / 2,
                "It always says fifty-fifty, like Rex. Does `other_weight` count `other`?",
            ),
            HALF_WEIGHED(
                half_weighed_nose,
                "Only one weight has the likelihood in it. Each is a prior times a likelihood.",
            ),
            NO_BRACKETS(
                unbracketed_nose,
                "Python divides before it adds. Put brackets around the sum of the two weights.",
            ),
            ODDS_FOR_CHANCE(
                odds_nose,
                "It divides one weight by the other. Divide by both together, with brackets "
                "around their sum.",
            ),
        ],
        hints=[
            "Copy the line for `weight`, and change the color that it counts.",
            "The last line is Bayes' rule: `weight`, divided by the sum of the two weights.",
        ],
        solution="Each weight is prior × likelihood, and the chance is a share of their total.",
        praise="Your nose works for any two colors, at any point in a game.",
    ),
    Chance(
        "blue_for_sage",
        'Sage remembers every back. She says: "The three reds were `red/yellow`, `red/green` and '
        '`red/purple`." The mystery bone still smells of red and blue. For Sage, what is the '
        "chance that it is blue?",
        title="Further: What Sage knows",
        stretch=True,
        explanation="Was Exercise 3 wrong, then? No, although Sage never gives that answer. Every "
        "bone has one **twin** with the same back. If the twin has been found, Sage is certain. If "
        "it has not, she really is at fifty-fifty. The red-and-blue column holds 50 games, and the "
        "twin has been found in 30. So she is certain in 3/5 and unsure in 2/5, and\n\n"
        r"$$\frac{3}{5} \times 1 + \frac{2}{5} \times \frac{1}{2} = \frac{4}{5}$$"
        "\n\n"
        "Your 80% is the average of her answers. The bone is the same for both of you, but "
        "**a chance depends on what you know**.",
        answer=blue_for_sage,
        mistakes=[
            KNOWLEDGE_NO_HELP(
                blue_after_sniffing,
                "That is the chance if you do not know which red bone is left. Sage does know.",
            ),
            TWIN_FOUND(
                lambda: blue_for_sage(("yellow", "green", "blue")),
                "She would be sure if `red/blue` had been found. Was it one of her three?",
            ),
        ],
        more_mistakes=[
            CONDITION_REVERSED(
                Fraction(1, COPIES),
                "That is the chance of this back, if the bone is blue. Which bones have this "
                "back, and are they still unseen?",
            ),
            EVIDENCE_IGNORED(
                lambda: chance(is_blue), "That is the prior. Which bones have this very back?"
            ),
            *WEIGHT_FOR_CHANCE.each(
                [Fraction(1, LEFT), Fraction(2, LEFT)],
                "You divided by all the bones that are left. Only those with this back are "
                "suspects.",
            ),
            TWIN_FOUND(0, "The last red bone does have this back. Has any blue bone got it too?"),
        ],
        hints=[
            "Which bones in the whole deck have a back that shows red and blue?",
            "Has Sage seen any of them? Those that she has not seen are equally likely.",
        ],
        solution="Only `red/blue` and `blue/red` have that back, and neither has been found.",
        praise="That is Rex's answer, but Sage has a reason: two equally likely bones are left.",
    ),
    Chance(
        "half_a_scent",
        "Three reds are gone, and you did not see their backs. This time a friend looks at "
        'the next bone\'s back for you. You ask, "Is blue one of its two colors?" and she says '
        "yes. What is the chance that the bone is blue?\n\n"
        "Now every color is a suspect, and their likelihoods are not all the same.",
        title="Further: Half a scent",
        stretch=True,
        answer=lambda: chance(is_blue, smells_blue),
        mistakes=[
            SEEN_IGNORED(
                "1/2",
                "That is right for a full deck. With three reds gone, `red/blue` may be gone too.",
            ),
            CONDITION_REVERSED(
                lambda: chance(smells_blue, is_blue),
                "Every blue bone has blue on its back. But is every such bone blue?",
            ),
            EVIDENCE_IGNORED(
                lambda: chance(is_blue),
                "That is the prior. Which colors does her answer make less likely?",
            ),
            SUSPECT_LEFT_OUT(
                blue_after_sniffing,
                "That was for a back of red and blue. Now its other color could be any of four.",
            ),
            TWIN_FOUND(
                "4/7", "You left out red. The last red bone could still have blue as its decoy."
            ),
        ],
        more_mistakes=[
            OTHER_QUESTION(
                lambda: chance(smells_blue),
                "That is the chance that she says yes. She has, so ask what share of those games "
                "are blue.",
            ),
            CONDITION_REVERSED(
                Fraction(1, COPIES),
                "That is the chance that a bone of another color has blue on its back. Weigh "
                "every color by its prior.",
            ),
            OUTCOMES_EQUAL(
                Fraction(1, len(dig.COLORS)),
                "Every color is a suspect, but not an equal one. How often does each show blue on "
                "its back?",
            ),
            ODDS_FOR_CHANCE(
                lambda: chance(is_blue, smells_blue) / (1 - chance(is_blue, smells_blue)),
                "You divided by the other colors' weights. Divide by all the weights together.",
            ),
        ],
        hints=[
            "Of 680 games, 160 have a blue bone. In how many of all 680 does the back show blue?",
            "A blue bone always shows blue. A bone of any other color does one time in four.",
        ],
        solution="Of 680 games, all 160 blue ones show blue, and so do 130 of the other 520. "
        "Divide 160 by 290.",
        praise="Half a scent is a weaker clue, and Bayes' rule says just how much weaker.",
    ),
]

POOLS = [
    ClassResult(
        "mystery_is_blue",
        title="The mystery bones",
        x_label="Real color",
        x_names=("Red", "Blue"),
        pretend=mystery_bone,
        after="mystery_is_blue",
        estimates="mystery_is_blue",
        draw_truth=True,
    )
]
