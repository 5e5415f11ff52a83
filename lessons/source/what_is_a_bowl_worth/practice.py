"""What a bowl or a bone is worth in DIG."""

from fractions import Fraction

from pawlab import new_game
from pawlab.charts import bars
from pawlab.dig import COLORS, expected_worth
from pawlab.feedback import listed
from pawlab.practicing import Draws, Problem, bone_row, mean, yard_row
from pawlab.props import played
from pawlab.questions import Misconception, Number

from . import questions

OFF_BY_ONE = Misconception("off_by_one", "The count is out by one")
COUNT_FOR_SHARE = Misconception("count_for_share", "A count is not a share")
WRONG_ROW = Misconception("wrong_row", "The wrong row or bar is read")

_WORTHS = "The bowl nearest the doghouse is worth 5, and the next ones 4, 3, 2 and 1."
_WEIGH = "Multiply each worth by its chance, and add the results."


def _in_the_yard(question: Number, deal: list[str]) -> Problem:
    """As on the board, the doghouse is at the right. No bone's color is shown."""
    things = [card if "bowl" in card else "bone" for card in deal]
    captions = [f"{space}\n{thing.split()[0]}" for space, thing in enumerate(things, 1)]
    spaces = listed(f"a {thing} on space {space}" for space, thing in enumerate(things, 1))
    words = f"from the doghouse outward, {spaces}"
    yard = yard_row([*things[::-1], "doghouse"], "The yard", captions[::-1], words)
    return Problem(question, yard)


def worth_after_a_refill(draws: Draws) -> Problem:
    *near, last = draws.shuffled(COLORS)
    deal = [f"{color} bowl" for color in near]
    deal.insert(draws.between(0, 4), f"{draws.pick(COLORS)} bone")
    space = draws.between(1, 4)
    deal.insert(space - 1, f"{draws.pick(COLORS)} bone")
    deal.append(f"{last} bowl")
    game, color = new_game("dig", deal=deal, seed=0), draws.pick([last, last, *near])
    today = game.view().worth[color]
    worth = played(game, [f"move {space}", "dig", "end"]).view().worth
    jump = questions.JUMP_TO_FRONT(5, "The bowl moves only as far as the gap.")
    question = Number(
        "worth_after_a_refill",
        f"You dig up the bone on **space {space}** and end your turn, so the yard is refilled. "
        f"What is the **{color}** bowl worth then? {_WORTHS}",
        unit="points",
        answer=worth[color],
        mistakes=[
            questions.WORTH_IS_FINAL(
                today, "That is its worth before the refill. A card moves into the gap."
            ),
            *[jump] * (color == last and worth[color] != 5),
        ],
        more_mistakes=[
            questions.WRONG_END(
                6 - worth[color],
                "Did you count from the far end? The bowl nearest the doghouse is worth the most.",
            ),
            *OFF_BY_ONE.each(
                [worth[color] - 1, worth[color] + 1],
                "Put the farthest card into the gap. Then count only the bowls that are nearer "
                "than this one.",
            ),
        ],
        hints=[
            "The card farthest from the doghouse moves into the gap. No other card moves.",
            "List the bowls in their new order, from the doghouse outward. Skip the bones.",
        ],
        solution=f"The {last} bowl moves into space {space}. From the doghouse, the bowls are then "
        f"{listed(f'{bowl} ({points})' for bowl, points in worth.items())}.",
    )
    return _in_the_yard(question, deal)


def expected_worth_of_a_bowl(draws: Draws) -> Problem:
    color, games = draws.pick(COLORS), draws.pick([10, 20])
    lopsided = [1, 2, 3, 4, 5, *[draws.pick([1, 2, 4, 5])] * 3]
    ends = [1, 2, 3, 4, 5, *(draws.pick(lopsided) for _ in range(games - 5))]
    counts = {worth: ends.count(worth) for worth in range(1, 6)}
    terms = (f"{worth} × {n}/{games}" for worth, n in counts.items())
    question = Number(
        "expected_worth_of_a_bowl",
        f"One yard was played out {games} times. Take each bar's share of the games as its chance. "
        f"What is the **expected worth** of the {color} bowl?",
        unit="points",
        answer=mean(ends),
        mistakes=[
            questions.OUTCOMES_EQUAL(mean(counts), "Some worths came up more often than others."),
            questions.LIKELIEST_OUTCOME(
                max(counts, key=ends.count), "That is a tallest bar. The other bars count too."
            ),
            questions.DIVIDED_AGAIN(
                mean(ends) / len(counts), "The chances have done the dividing already."
            ),
        ],
        more_mistakes=[
            *COUNT_FOR_SHARE.each(
                [sum(ends), Fraction(sum(ends), len(counts))],
                "Turn each count into a chance first: divide it by all the games.",
            ),
            WRONG_ROW(
                Fraction(games, len(counts)),
                "That is the mean height of the bars. Multiply each worth by its chance.",
            ),
        ],
        hints=["A bar's chance is its games, divided by all of the games.", _WEIGH],
        solution=f"Weigh each worth by its chance: `{' + '.join(terms)}`.",
    )
    data = {f"Worth {worth}": n for worth, n in counts.items()}
    return Problem(question, bars(data, f"The {color} bowl", "At the end of the game", "Games"))


def expected_worth_of_a_bone(draws: Draws) -> Problem:
    order = draws.shuffled(COLORS)
    counts = {color: draws.between(1, 4) for color in draws.shuffled(COLORS)[:3]}
    colors = [color for color, number in counts.items() for _ in range(number)]
    deal = [*(f"{color} bone" for color in colors), *(f"{color} bowl" for color in order)]
    view = new_game("dig", deal=deal, seed=0).view()
    worth = view.worth
    terms = (f"{worth[color]} × {n}/{len(colors)}" for color, n in counts.items())
    question = Number(
        "expected_worth_of_a_bone",
        "You dig up a bone, which is equally likely to be any of the unseen ones. If no bowl "
        f"moves, what is its **expected worth**? {_WORTHS}",
        unit="points",
        answer=expected_worth(view, 1),
        mistakes=[
            questions.OUTCOMES_EQUAL(
                mean(worth[color] for color in counts), "Some colors have more bones than others."
            ),
            questions.LIKELIEST_OUTCOME(
                worth[max(counts, key=colors.count)],
                "That is for a likeliest color. The others count too.",
            ),
        ],
        more_mistakes=[
            COUNT_FOR_SHARE(
                sum(worth[color] for color in colors),
                "That is all the bones together. You dig up only one.",
            ),
            questions.UNWEIGHTED_SUM(sum(worth[color] for color in counts), _WEIGH),
            questions.WRONG_END(
                mean(6 - worth[color] for color in colors),
                "You counted from the far end. The bowl nearest the doghouse is worth the most.",
            ),
        ],
        hints=[
            "A bone is worth what the bowl of its color is worth. What is each color's chance?",
            _WEIGH,
        ],
        solution=f"The worths are {listed(f'{worth[color]} for {color}' for color in counts)}: "
        f"`{' + '.join(terms)}`.",
    )
    things = [*(f"{color} bowl" for color in order[::-1]), "doghouse"]
    words = f"from the doghouse outward, {listed(order)}"
    return Problem(question, yard_row(things, "The bowls", order[::-1], words), bone_row(colors))


KINDS = (worth_after_a_refill, expected_worth_of_a_bowl, expected_worth_of_a_bone)
