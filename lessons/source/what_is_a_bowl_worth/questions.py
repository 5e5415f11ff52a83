"""What is a bowl worth?"""

import random
from collections.abc import Mapping
from fractions import Fraction
from itertools import permutations
from typing import Any

from pawlab import new_game
from pawlab.dig import COLORS
from pawlab.props import played
from pawlab.questions import (
    Chance,
    ClassResult,
    Coding,
    Misconception,
    Number,
    Prediction,
    Truth,
    Written,
)

WORTH_IS_FINAL = Misconception("worth_is_final", "Today's worth is final")
WEIGHTLESS_BONES = Misconception("weightless_bones", "Bones weigh nothing")
TURN_IS_ONE_MOVE = Misconception("turn_is_one_move", "A turn is one move")
SLOWED_ONCE = Misconception("slowed_once", "Bones slow a dog once a turn")
WORTH_BY_SPACES = Misconception("worth_by_spaces", "Worth goes by spaces")
CHANGE_BACKWARD = Misconception("change_backward", "A change is subtracted backward")
RESULT_FOR_CHANGE = Misconception("result_for_change", "The result stands for the change")
SIGN_DROPPED = Misconception("sign_dropped", "A fall counts as a gain")
ONE_KEY_FOR_ALL = Misconception("one_key_for_all", "One key stands for all")
JUMP_TO_FRONT = Misconception("jump_to_front", "A bowl jumps to the front")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
BOWLS_AS_BONES = Misconception("bowls_as_bones", "Bowls are counted as bones")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")
LIKELIEST_OUTCOME = Misconception(
    "likeliest_outcome", "The likeliest outcome is the expected value"
)
DIVIDED_AGAIN = Misconception("divided_again", "A weighted sum is divided again")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
ONE_BONE = Misconception("one_bone", "Only one bone slows a dog")
ADDS_FOR_TIMES = Misconception("adds_for_times", "Adding is used for multiplying")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
WRONG_END = Misconception("wrong_end", "Counting starts at the wrong end")
FINDS_TO_MISSES = Misconception("finds_to_misses", "Finds are compared with misses")
UNWEIGHTED_SUM = Misconception("unweighted_sum", "Values are added without their chances")
CHANCES_ALONE = Misconception("chances_alone", "Chances are added without their values")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")


SPEED = 4
SHORT_YARD = [f"{color} {card}" for color in COLORS for card in ("bowl", "bone", "bone")]
BOWL_CHANCES = {worth: Fraction(tenths, 10) for worth, tenths in enumerate((1, 1, 2, 2, 4), 1)}
Worths = Mapping[str, int]


def red_after_the_refill() -> int:
    deal = ["red bone", "green bowl", "red bone"]
    deal += [f"{color} bowl" for color in ("red", "blue", "yellow", "purple")]
    return int(played(new_game("dig", deal=deal), ["move 3", "dig", "end"]).view().worth["red"])


def purple_after_each_dig() -> list[int]:
    deal = ["red bone", "red bone", "red bowl", "red bone", "green bowl", "blue bone"]
    deal += ["blue bone", "blue bowl", "yellow bowl", "purple bowl"]
    yard = new_game("dig", deal=deal)
    walks = [
        [f"move {space}"] if space <= SPEED else [f"move {SPEED}", f"move {space}"]
        for space in yard.view().bones
    ]
    games = (played(yard.copy(), [*walk, "dig", "end"][:3]) for walk in walks)
    return [game.view().worth["purple"] for game in games]


def purple_takes_the_lead() -> Fraction:
    worths = purple_after_each_dig()
    return Fraction(worths.count(5), len(worths))


def points_gained(start: Worths, end: Worths, color: str) -> int:
    before = start[color]
    after = end[color]
    return after - before


def _three_bowls() -> list[tuple[Worths, Worths, str]]:
    start = {"red": 5, "green": 4, "blue": 3}
    ends = (dict(zip(start, worths, strict=True)) for worths in permutations(start.values()))
    return [(start, end, color) for end in ends for color in start]


def _bowl_story(start: Worths, end: Worths, color: str) -> str:
    return f"When the {color} bowl goes from {start[color]} to {end[color]},"


def top_bowl_of_bots(view: Any) -> list[int]:
    """What the 5-point bowl comes to when bots play a new shuffle of the view's cards."""
    deck = [*map(str, view.deck), *(f"{color} bowl" for color in view.bowls)]
    game = new_game("dig", seed=random.randrange(10**9), scents=bool(view.scents), deck=deck)
    top = next(iter(game.view().bowls))
    return [game.play_out("fetch").view().worth[top]]


def predictions(view: Any) -> list[Prediction]:
    """They are made from the table only so that one with house rules refuses them."""
    return [
        Prediction(
            "top_bowl_at_the_end",
            "A bowl starts out worth 5. On average, what is it worth at the end of the game?",
            title="Predict: The top bowl",
            unit="points",
            between=(1, 5),
            truth=Truth(3.5, "The mean of 10,000 short games between two bots.", "Simulated"),
        ),
        Prediction(
            "bowl_to_back",
            "Which bowl will be worth the most at the end, on average? The one that starts at...",
            title="Predict: Back a bowl",
            options=("5 points", "4 points", "3 points", "2 points", "1 point"),
            truth=Truth(
                "1 point", "It averages 4.2 points in 10,000 short games of bots.", "Simulated"
            ),
        ),
    ]


QUESTIONS = [
    Number(
        "loaded_dog",
        "In DIG, your dog carries two bones. How many spaces can it travel, at most, in one "
        "whole turn?",
        title="Exercise 1: A loaded dog",
        answer=3 * (SPEED - 2),
        mistakes=[
            WEIGHTLESS_BONES(
                3 * SPEED, "That is a dog with an empty mouth. Each bone slows every move."
            ),
            TURN_IS_ONE_MOVE(SPEED - 2, "That is one move. How many actions does a turn have?"),
            SLOWED_ONCE(3 * SPEED - 2, "The bones slow each move, not only the first."),
        ],
        more_mistakes=[
            STEP_TOO_FEW(
                2 * (SPEED - 2),
                "That is two moves, or one with an empty mouth. Slow each move, and use every "
                "action of the turn.",
            ),
            ONE_BONE(
                3 * (SPEED - 1),
                "That is a dog with one bone. Each bone takes a space off every move.",
            ),
            ADDS_FOR_TIMES(
                3 + (SPEED - 2),
                "You added the actions to the spaces. Every action can be a whole move, so "
                "multiply.",
            ),
            STEP_TOO_MANY(
                4 * (SPEED - 2), "That is one move too many. How many actions does a turn have?"
            ),
            ONE_BONE(
                SPEED - 1,
                "Work out one move first: each bone takes a space off it. Then use every action "
                "of the turn.",
            ),
        ],
        hints=[
            "First find how far one move goes with two bones.",
            "An action may be repeated, and a turn has three.",
        ],
        solution="Each move goes 4 − 2 spaces, and all three actions can be moves.",
        praise="More bones mean more points and a slower dog. That is the puzzle of DIG.",
    ),
    Number(
        "red_after_the_refill",
        "In this yard you dig up the bone on **space 3** and end your turn. What is the "
        "**red** bowl worth then? (The top row numbers the spaces.)\n\n"
        "| 7 | 6 | 5 | 4 | 3 | 2 | 1 | |\n"
        "|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n"
        "|purple bowl|yellow bowl|blue bowl|**red bowl**|**bone**|green bowl|bone|doghouse|",
        title="Exercise 2: After the jump",
        unit="points",
        answer=red_after_the_refill,
        mistakes=[
            WORTH_IS_FINAL(
                4,
                "That is what red is worth before you dig. Nothing slides along: "
                "the farthest bone or bowl jumps into the hole.",
            ),
            WORTH_BY_SPACES(
                2, "Count only the bowls that are nearer the doghouse than red, and not the bones."
            ),
        ],
        more_mistakes=[
            JUMP_TO_FRONT(
                5,
                "Red does not move: the farthest card jumps into the hole. Which bowls are nearer "
                "than red then?",
            ),
            WRONG_END(
                1,
                "Red is not the farthest bowl. Start at the doghouse with 5, and count down bowl "
                "by bowl.",
            ),
        ],
        hints=[
            "What is farthest from the doghouse? Put it in the hole.",
            "Now list the bowls, starting from the doghouse, and count down from 5.",
        ],
        solution="Purple jumps from space 7 to space 3, so the order is green, purple, red.",
        praise="Red lost a point without moving at all.",
    ),
    predictions,
    Coding(
        "points_gained",
        "`start` and `end` are dictionaries, which pair each color with its bowl's points. Fill in "
        "the two blanks: look up the bowl's worth at the **end**, and return how much it gained. "
        "A bowl that falls from 5 to 3 gains −2.",
        title="Exercise 3: Up or down?",
        answer=points_gained,
        starter="""
            def points_gained(start, end, color):
                before = start[color]
                after = ...
                return ...
        """,
        cases=_three_bowls,
        describe=_bowl_story,
        mistakes=[
            CHANGE_BACKWARD(
                lambda start, end, color: start[color] - end[color],
                "That makes a fall look like a gain. Take `before` away from `after`.",
            ),
            RESULT_FOR_CHANGE(
                lambda start, end, color: end[color],
                "That is where the bowl finished. How far is that from where it started?",
            ),
            SIGN_DROPPED(
                lambda start, end, color: abs(end[color] - start[color]),
                "A fall must come out below 0, so keep the sign.",
            ),
            RESULT_FOR_CHANGE(
                lambda start, end, color: end[color] + start[color],
                "It adds the two worths. A gain is how far one is from the other.",
            ),
            WORTH_IS_FINAL(
                lambda start, end, color: 0,
                "It says that no bowl ever changes. Which dictionary holds the final worths?",
            ),
            ONE_KEY_FOR_ALL(
                lambda start, end, color: end["red"] - start[color],
                "It always looks up red. Put `color` in the brackets, with no quotes.",
            ),
        ],
        hints=[
            "The line for `after` is like the line for `before`, with the other dictionary.",
            "The gain is one of `before` and `after` minus the other.",
        ],
        solution="Look the color up in `end`, and subtract what the bowl started at.",
        praise="One lookup works for every color.",
    ),
    Chance(
        "purple_takes_the_lead",
        "A dog digs up one of these bones, picked at random. What is the chance that "
        "**purple** becomes the 5-point bowl?\n\n"
        "| 10 | 9 | 8 | 7 | 6 | 5 | 4 | 3 | 2 | 1 | |\n"
        "|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n"
        "|**purple bowl**|yellow bowl|blue bowl|bone|bone|green bowl|bone|red bowl|bone|bone|"
        "dog house|",
        title="Exercise 4: From last to first",
        explanation="That is why **the worst bowl is the best bet**. The 1-point bowl is the "
        "farthest out, so it is the first bowl to jump, and each bowl that it passes loses a "
        "point. Dogs start at the doghouse and dig nearby, so it often lands at the front.\n\n"
        "The simulated averages belong to our bots. Dogs that dug somewhere else would get "
        "different ones.",
        answer=purple_takes_the_lead,
        mistakes=[
            WORTH_IS_FINAL(0, "Purple is the farthest out. Where does it go after the dig?"),
            JUMP_TO_FRONT(
                1, "It jumps only as far as the hole. Is every hole nearer than the red bowl?"
            ),
            FIFTY_FIFTY(
                "1/2", "Try each bone in turn. For how many does purple land in front of red?"
            ),
            BOWLS_AS_BONES("1/5", "Only bones can be dug. Out of the bones, how many would do it?"),
            OPPOSITE_EVENT(
                lambda: 1 - purple_takes_the_lead(),
                "Those holes leave red in front. The doghouse is on the right.",
            ),
        ],
        more_mistakes=[
            FINDS_TO_MISSES(
                lambda: purple_takes_the_lead() / (1 - purple_takes_the_lead()),
                "You divided by the other bones. Divide by all the bones.",
            ),
            *BOWLS_AS_BONES.each(
                ["1/10", "2/9"],
                "Only bones can be dug, so count only bones. How many lie in front of red?",
            ),
            JUMP_TO_FRONT(
                "4/5",
                "Purple must land in front of every other bowl. Which bowl is nearest the "
                "doghouse now?",
            ),
        ],
        hints=[
            "Purple jumps into the hole. Which bowl must it get past?",
            "Count the bones between that bowl and the doghouse, and then all the bones.",
        ],
        solution="Of the five bones, only those on spaces 1 and 2 are nearer than the red bowl.",
        praise="One jump can turn 1 point into 5.",
    ),
    Written(
        "points_in_the_bank",
        'Early in a game, Max drops two bones on the 5-point bowl. "Ten points in the bank!" he '
        "says. What would you tell him to expect, and why?",
        title="Exit question",
        solution="Bones are paid at the end, and other bowls can jump in front of his. It cannot "
        "rise above 5, so on average it falls. In the bots' short games it averaged about 3.5, "
        "so he should expect about 7 points.",
    ),
    Number(
        "bowl_expected_worth",
        "Suppose that a bowl's chances are these. What is its expected worth?\n\n"
        "| Worth at the end | 1 | 2 | 3 | 4 | 5 |\n"
        "|---|:-:|:-:|:-:|:-:|:-:|\n"
        "| Chance | 0.1 | 0.1 | 0.2 | 0.2 | 0.4 |",
        title="Further: A bowl's expected worth",
        stretch=True,
        unit="points",
        answer=lambda: sum(worth * chance for worth, chance in BOWL_CHANCES.items()),
        mistakes=[
            OUTCOMES_EQUAL(
                3, "That would be right if all five worths were equally likely. Use the chances."
            ),
            LIKELIEST_OUTCOME(
                5, "That is the likeliest worth. The other results pull the average down."
            ),
            DIVIDED_AGAIN(
                lambda: sum(worth * chance for worth, chance in BOWL_CHANCES.items()) / 5,
                "You divided by five at the end. The chances have already done the sharing out.",
            ),
        ],
        more_mistakes=[
            UNWEIGHTED_SUM(
                sum(BOWL_CHANCES), "You added the worths whole. Multiply each by its chance first."
            ),
            *CHANCES_ALONE.each(
                [1, Fraction(1, len(BOWL_CHANCES))],
                "You used only the chances. Multiply each by its worth, and then add.",
            ),
            CASE_LEFT_OUT(
                max(BOWL_CHANCES) * BOWL_CHANCES[5],
                "That is one column. Add the products of the other four.",
            ),
            CASE_LEFT_OUT(
                sum(worth * BOWL_CHANCES[worth] for worth in range(1, 5)),
                "Your sum stops a column early. The last one counts too.",
            ),
            WRONG_END(
                sum((6 - worth) * chance for worth, chance in BOWL_CHANCES.items()),
                "You read the worths backward. Multiply each chance by the worth just above it.",
            ),
        ],
        hints=[
            "Imagine ten games that go just as the table says. How many points in all?",
            "Start with `0.1 * 1 + 0.1 * 2`, and carry on along the table.",
        ],
        solution="Multiply each worth by its chance, and add the five products.",
        praise="No bowl is ever worth exactly that. It is the average over many games.",
    ),
]

POOLS = [
    ClassResult(
        "top_bowl",
        title="The bowl that started at 5",
        x_label="Worth at the end",
        possible=range(1, 6),
        pretend=top_bowl_of_bots,
        after="top_bowl_at_the_end",
        estimates="top_bowl_at_the_end",
    )
]
