"""Dig again or deliver?"""

import random
from fractions import Fraction

from pawlab import Game, Pool, dig, new_game
from pawlab.charts import Chart, bars
from pawlab.props import played
from pawlab.questions import Chance, ClassResult, Misconception, Number, Prediction, Truth, Written

WORTH_IS_FINAL = Misconception("worth_is_final", "Today's worth is final")
SEEN_IGNORED = Misconception("seen_ignored", "What has been seen is ignored")
JUMP_TO_FRONT = Misconception("jump_to_front", "A bowl jumps to the front")
FIFTY_FIFTY = Misconception("fifty_fifty", "Two outcomes means fifty-fifty")
OPPOSITE_EVENT = Misconception("opposite_event", "The opposite event is counted")
LIKELIEST_OUTCOME = Misconception(
    "likeliest_outcome", "The likeliest outcome is the expected value"
)
OUTCOMES_EQUAL = Misconception("outcomes_equal", "All outcomes count the same")
MOUTH_SCORES = Misconception("mouth_scores", "A bone in the mouth scores")
USUALLY_BETTER = Misconception("usually_better", "Usually better is better on average")
CHANCE_FOR_PAYOFF = Misconception("chance_for_payoff", "The chance stands for the payoff")
TOTAL_UNCHANGED = Misconception("total_unchanged", "The total stays the same")
WORTH_BY_SPACES = Misconception("worth_by_spaces", "Worth goes by spaces")
STEP_TOO_FEW = Misconception("step_too_few", "A step is left out")
OTHER_OPTION = Misconception("other_option", "The other option is valued")
LIKELY_IS_CERTAIN = Misconception("likely_is_certain", "Very likely means certain")
CASE_LEFT_OUT = Misconception("case_left_out", "A case is left out")
WRONG_TOTAL = Misconception("wrong_total", "The wrong total is divided by")
STEP_TOO_MANY = Misconception("step_too_many", "A step too many is taken")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
OTHER_QUESTION = Misconception("other_question", "Another question is answered")
UPSIDE_DOWN = Misconception("upside_down", "The division is upside down")

LAST_BONE = 2
UNSEEN = "red", "red", "blue"
OPENING = "move 4, move 7, dig, move 4, move 8, dig, move 4, move 2, end, move 7, dig, move 6"
YARD = (
    "| 6 | 5 | 4 | 3 | 2 | 1 | |\n"
    "|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n"
    "|purple bowl|blue bowl|green bowl|yellow bowl|**the last bone**|red bowl|doghouse|"
)


def last_turn(buried: str = "red", seed: str = "last turn") -> Game:
    """The lesson's position, with a last bone of that color."""
    held = [f"{color} bone" for color in UNSEEN]
    held.remove(f"{buried} bone")
    bowls = [f"{color} bowl" for color in dig.COLORS]
    deal = [bowls[0], f"{buried} bone", *bowls[1:], "purple bone", *held]
    return played(new_game("dig", ["You", "Rex"], seed, deal=deal), OPENING.split(", "))


def deliver_pays() -> int:
    mine, his = ["move 4", "move 6", "drop"], ["move 4", "move 2", "dig"]
    return played(last_turn(), [*mine, *his]).scores[0]


def after_digging(game: Game) -> Game:
    played(game, ["dig", "move 1"])
    return played(game, ["drop" if "drop" in game.legal_moves else "end"])


def digging_scores(buried: str) -> int:
    return after_digging(last_turn(buried)).scores[0]


def chances() -> dict[str, Fraction]:
    return dig.bone_chances(last_turn().view(), LAST_BONE)


def dig_again_pays() -> Fraction:
    return sum((p * digging_scores(color) for color, p in chances().items() if p), Fraction(0))


def breaks_even() -> Fraction:
    red, blue = digging_scores("red"), digging_scores("blue")
    return Fraction(deliver_pays() - blue, red - blue)


def _class_scores(pool: Pool) -> Chart:
    """It states no mean, which is what Exercise 3 asks for."""
    counts = {points: pool.values.count(points) for points in range(6)}
    return bars(counts, f"{pool.label}: what digging paid", "Points", "Games")


QUESTIONS = [
    Prediction(
        "dig_or_deliver",
        "It is your last turn, and you want as many points as you can get. Do you deliver your "
        "purple bone, or dig up the last bone in the yard?",
        title="Predict: Dig or deliver?",
        options={"dig": "Dig again.", "deliver": "Deliver."},
        truth=Truth("deliver", "Digging pays 3.33 points on average, and delivering 4."),
    ),
    Prediction(
        "points_for_digging",
        "The last bone is one of three: two red and one blue. If you dug it up in a thousand "
        "games, how many points would you score on average?\n\n" + YARD,
        title="Predict: A thousand digs",
        unit="points",
        between=(0, 5),
        truth=Truth(dig_again_pays, "This is the expected payoff."),
    ),
    Number(
        "deliver_pays",
        "You deliver your purple bone. Rex digs up the last bone, and the yard is refilled "
        "one last time. How many points do you score?\n\n" + YARD,
        title="Exercise 1: Delivering",
        answer=deliver_pays,
        mistakes=[
            WORTH_IS_FINAL(
                lambda: last_turn().view().worth["purple"],
                "That is what the board shows now. Bones are paid at the end, after Rex has "
                "left a hole on space 2.",
            ),
            JUMP_TO_FRONT(
                5, "The bowl does jump, but only as far as the hole. Is any bowl still nearer?"
            ),
        ],
        more_mistakes=[
            *WORTH_BY_SPACES.each(
                [LAST_BONE, len(dig.COLORS) + 1],
                "Is that the number of a space? A bowl's worth depends on how many bowls are "
                "nearer the doghouse after the refill.",
            ),
            WORTH_BY_SPACES(
                5 - LAST_BONE,
                "Count only the bowls that are nearer than purple after the refill, and not the "
                "spaces.",
            ),
            STEP_TOO_FEW(
                0,
                "You reach the purple bowl in time, so your bone is paid. Where is that bowl at "
                "the end?",
            ),
            OTHER_OPTION(dig_again_pays, "That is for digging. Delivering leaves nothing to luck."),
        ],
        hints=[
            "Which bowl is farthest from the doghouse? It jumps into the hole on space 2.",
            "After the jump, how many bowls are nearer the doghouse than purple?",
        ],
        solution="Purple is the farthest card, so it jumps to space 2. Only red is nearer.",
        praise="You priced the bone by where its bowl will be.",
    ),
    Chance(
        "last_bone_is_red",
        "Three bones are unseen: two red and one blue. Rex holds two, and the other is under your "
        "paws. What is the chance that it is red?",
        title="Exercise 2: The last bone",
        answer=lambda: chances()["red"],
        mistakes=[
            FIFTY_FIFTY(
                "1/2",
                "There are two colors, but the bones are what is equally likely. Count the ones "
                "that you have not seen.",
            ),
            SEEN_IGNORED(
                Fraction(1, len(dig.COLORS)),
                "That is for a full deck. Here you know which three bones it could be.",
            ),
            OPPOSITE_EVENT(
                lambda: chances()["blue"],
                "That is the chance of blue, or of one particular red bone.",
            ),
        ],
        more_mistakes=[
            LIKELY_IS_CERTAIN(
                1,
                "Red is likelier, but Rex could hold both of the red bones. Count the three that "
                "it could be.",
            ),
            CASE_LEFT_OUT(
                0, "You have not seen Rex's bones. Either of them could be the blue one."
            ),
            WRONG_TOTAL(
                Fraction(2, 4 * len(dig.COLORS)),
                "You divided by a full deck of bones. Only three are unseen.",
            ),
            WRONG_TOTAL(
                Fraction(2, 3 + 2),
                "Rex's two bones are among the three that are unseen. Divide by those three.",
            ),
            *STEP_TOO_MANY.each(
                [lambda: chances()["red"] ** 2, lambda: chances()["red"] * chances()["blue"]],
                "There is no second chance to multiply by. The buried bone is equally likely to "
                "be any of the three.",
            ),
        ],
        hints=[
            "You have not seen Rex's bones, so any of the three could be the buried one.",
            "Divide the unseen red bones by all the unseen bones.",
        ],
        solution="Each of the three unseen bones is equally likely to be buried, and two are red.",
        praise="To you, a bone in Rex's mouth is as unseen as one in the ground.",
    ),
    Number(
        "dig_again_pays",
        "You stand on the last bone, with a purple bone in your mouth and three actions. What "
        "is the **expected payoff of digging again**?\n\n"
        f"{YARD}\n\n"
        "Count both the red games and the blue games. A bone still in your mouth scores nothing.",
        title="Exercise 3: Digging again",
        explanation="So **deliver**. The bowl that showed 1 pays a sure 4, and digging pays\n\n"
        r"$$\frac{2}{3} \times 5 + \frac{1}{3} \times 0 = \frac{10}{3}$$"
        "\n\n"
        "or about 3.3 points. And yet digging scores more in two games out of three! When it "
        "works, it gains one point. When it fails, it loses four. **Usually better** is not "
        "the same as **better on average**.",
        unit="points",
        answer=dig_again_pays,
        mistakes=[
            LIKELIEST_OUTCOME(
                lambda: digging_scores("red"),
                "That is your score if the bone is red. The blue games count too.",
            ),
            OUTCOMES_EQUAL(
                lambda: Fraction(digging_scores("red") + digging_scores("blue"), 2),
                "You gave red and blue the same weight. Which is likelier?",
            ),
            WORTH_IS_FINAL(
                lambda: dig.expected_worth(last_turn().view(), LAST_BONE),
                "That counts what the blue bowl shows now. But if the bone is blue, "
                "could you even reach its bowl in time?",
            ),
            MOUTH_SCORES(
                "11/3",
                "You have the final worths right. But the blue bowl is three spaces away, "
                "and you would be carrying two bones.",
            ),
        ],
        more_mistakes=[
            CHANCE_FOR_PAYOFF(
                lambda: chances()["red"],
                "That is the chance of red. Multiply each color's chance by what it pays.",
            ),
            OPPOSITE_EVENT(
                lambda: chances()["blue"] * digging_scores("red"),
                "Your chances are swapped. How many of the three unseen bones are red?",
            ),
            COUNT_FOR_SHARE(
                lambda: 2 * digging_scores("red"),
                "That is the total of three games. Multiply by the chance of red, and not by the "
                "number of red bones.",
            ),
            MOUTH_SCORES(
                lambda: dig_again_pays() + deliver_pays(),
                "You counted the purple bone too. If you dig, it is still in your mouth at the "
                "end.",
            ),
            WORTH_BY_SPACES(
                lambda: chances()["red"] * deliver_pays(),
                "Check what red pays. After the refill, is any bowl nearer the doghouse?",
            ),
        ],
        hints=[
            "After digging you have one move, of at most two spaces, and one drop. "
            "Which bowls can you reach?",
            "Add chance of red × score with red to chance of blue × score with blue.",
        ],
        solution="Red scores 5, two times in three. Blue scores 0, since its bowl is out of reach.",
        praise="Now the gamble and the sure thing are on the same scale.",
    ),
    Chance(
        "digging_breaks_even",
        "Suppose that the last bone is still red or blue, but you can set the chances. At what "
        "chance of red would digging be **exactly as good** as delivering, on average?",
        title="Exercise 4: The tipping point",
        answer=breaks_even,
        mistakes=[
            USUALLY_BETTER(
                "1/2",
                "Then digging would come out ahead as often as behind. But is a gain as big "
                "as a loss?",
            ),
            WORTH_IS_FINAL(
                lambda: Fraction(last_turn().view().worth["purple"], digging_scores("red")),
                "That would match what the purple bowl shows now. What does it really pay?",
            ),
        ],
        more_mistakes=[
            OTHER_QUESTION(
                lambda: chances()["red"],
                "That is the chance now, and digging loses at it. At what chance would it pay as "
                "much as delivering?",
            ),
            UPSIDE_DOWN(
                lambda: 1 / breaks_even(),
                "Your division is upside down. The chance times what red pays must equal what "
                "delivering pays.",
            ),
            USUALLY_BETTER(
                1, "Then digging would always beat delivering. You want the two to be level."
            ),
            MOUTH_SCORES(
                lambda: Fraction(deliver_pays() - 1, digging_scores("red") - 1),
                "You let a blue bone pay a point. Could you reach its bowl in time?",
            ),
            *WRONG_TOTAL.each(
                [
                    lambda: Fraction(deliver_pays(), deliver_pays() + digging_scores("red")),
                    lambda: Fraction(digging_scores("red"), deliver_pays() + digging_scores("red")),
                ],
                "You divided by both payoffs together. The chance times what red pays must equal "
                "what delivering pays.",
            ),
        ],
        hints=[
            "Call the chance of red `p`. What is the expected payoff of digging?",
            "Find the `p` that makes `p * 5` equal to what delivering pays.",
        ],
        solution="Digging pays `p * 5` on average and delivering pays 4, so solve `p * 5 = 4`.",
        praise="Above that chance, dig. Below it, deliver.",
    ),
    Written(
        "five_points_to_win",
        "Back to two reds and a blue, but now it is a match, and you need **5 more points** to "
        "win it. Any fewer, and you lose. Do you dig again or deliver? In a sentence or two, say "
        "why, and whether expected points were the right thing to look at.",
        title="Exit question",
        solution="Dig. Delivering gives 4 points and a certain loss, while digging wins two times "
        "in three. Expected points are the right guide when every point counts the same, but here "
        "the only payoff that matters is winning.",
    ),
    Number(
        "digging_after_a_peek",
        "Rex yawns, and a **red** bone falls out of his mouth. He snaps it up again. The three "
        "bones were two red and one blue. What is the expected payoff of digging now?",
        title="Further: Rex yawns",
        stretch=True,
        explanation="Nothing in the yard moved, and yet digging is worth less. An expected "
        "payoff depends on **what you know**.",
        unit="points",
        answer=lambda: Fraction(digging_scores("red") + digging_scores("blue"), 2),
        mistakes=[
            SEEN_IGNORED(dig_again_pays, "That was before the yawn. Which bones are still unseen?"),
            CHANCE_FOR_PAYOFF(
                "1/2", "That is the new chance of red. What does it pay, on average?"
            ),
            TOTAL_UNCHANGED("5/3", "One red bone is left, but out of how many unseen bones?"),
        ],
        more_mistakes=[
            LIKELIEST_OUTCOME(
                lambda: digging_scores("red"),
                "That is your score if the bone is red. Could it still be blue?",
            ),
            CASE_LEFT_OUT(
                lambda: digging_scores("blue"),
                "That is your score if the bone is blue. Only one of the red bones has been seen.",
            ),
            OTHER_OPTION(deliver_pays, "That is what delivering pays. What does digging pay now?"),
            *MOUTH_SCORES.each(
                [
                    lambda: Fraction(digging_scores("red") + 1, 2),
                    lambda: Fraction(digging_scores("red") + 2, 2),
                ],
                "Your chances are right. But if the bone is blue, can you reach its bowl in time?",
            ),
        ],
        hints=[
            "Cross out the bone that you saw. What could the buried one be?",
            "The payoffs are as before. Only the chances have changed.",
        ],
        solution="One red bone and one blue are unseen, so red pays 5 half of the time.",
        praise="A clue changed the price of the gamble.",
    ),
]

POOLS = [
    ClassResult(
        "last_dig",
        title="What digging paid",
        x_label="Points",
        possible=range(6),
        pretend=lambda: [digging_scores(random.choice(UNSEEN))],
        chart=_class_scores,
        after="points_for_digging",
        estimates="points_for_digging",
        draw_truth=True,
    )
]
