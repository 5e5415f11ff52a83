"""What a bowl or a bone is worth in DIG."""

from pawlab.exercises.practice import figures
from pawlab.exercises.practice.parts import added, mean
from pawlab.exercises.practice.problem import Draws, Problem
from pawlab.games.dig.cards import COLORS, TOP_WORTH
from pawlab.games.dig.odds.chances import expected_worth
from pawlab.games.engine.game import new_game
from pawlab.questions import Mistake, Number
from pawlab.support.words import listed

_WORTHS = "The bowl nearest the doghouse is worth 5, and the next ones 4, 3, 2 and 1."
_WEIGH = "Multiply each worth by its chance, and add the results."
_SAME = "All outcomes count the same"
_LIKELIEST = "The likeliest outcome is the expected value"


def _yard(deal: list[str]) -> figures.Row:
    """As on the board, the doghouse is at the right. No bone's color is shown."""
    tiles, words = [figures.doghouse()], []
    for space, card in enumerate(deal, 1):
        color, _, thing = card.partition(" ")
        is_bowl = thing == "bowl"
        tiles.append(
            figures.bowl(color, f"{space}\n{color}") if is_bowl else figures.mound(f"{space}\nbone")
        )
        words.append(f"a {card if is_bowl else 'bone'} on space {space}")
    return figures.Row("The yard", tiles[::-1], f"from the doghouse outward, {listed(words)}")


def worth_after_a_refill(draws: Draws) -> Problem:
    *near, last = draws.shuffled(COLORS)
    deal = [f"{color} bowl" for color in near]
    deal.insert(draws.between(0, 4), f"{draws.pick(COLORS)} bone")
    space = draws.between(1, 4)
    deal.insert(space - 1, f"{draws.pick(COLORS)} bone")
    deal.append(f"{last} bowl")
    game, color = new_game("dig", deal=deal, seed=0), draws.pick([last, last, *near])
    today = game.view().worth[color]
    for move in (f"move {space}", "dig", "end"):
        game.play(move)
    worth = game.view().worth
    jump = Mistake("A bowl jumps to the front", TOP_WORTH, "The bowl moves only as far as the gap.")
    question = Number(
        "worth_after_a_refill",
        f"You dig up the bone on **space {space}** and end your turn, so the yard is refilled. "
        f"What is the **{color}** bowl worth then? {_WORTHS}",
        unit="points",
        answer=worth[color],
        mistakes=[
            Mistake(
                "Today's worth is final",
                today,
                "That is its worth before the refill. A card moves into the gap.",
            ),
            *[jump] * (color == last and worth[color] != TOP_WORTH),
        ],
        hints=[
            "The card farthest from the doghouse moves into the gap. No other card moves.",
            "List the bowls in their new order, from the doghouse outward. Skip the bones.",
        ],
        solution=f"The {last} bowl moves into space {space}. From the doghouse, the bowls are then "
        f"{listed(f'{bowl} ({points})' for bowl, points in worth.items())}.",
    )
    return Problem(
        question, figures.lawn(_yard(deal)), {"deal": deal, "space": space, "color": color}
    )


def expected_worth_of_a_bowl(draws: Draws) -> Problem:
    color, games = draws.pick(COLORS), draws.pick([10, 20])
    lopsided = [1, 2, 3, 4, 5, *[draws.pick([1, 2, 4, 5])] * 3]
    ends = [1, 2, 3, 4, 5, *(draws.pick(lopsided) for _ in range(games - 5))]
    counts = {worth: ends.count(worth) for worth in range(1, TOP_WORTH + 1)}
    question = Number(
        "expected_worth_of_a_bowl",
        f"One yard was played out {games} times. Take each bar's share of the games as its chance. "
        f"What is the **expected worth** of the {color} bowl?",
        unit="points",
        answer=mean(ends),
        mistakes=[
            Mistake(_SAME, mean(counts), "Some worths came up more often than others."),
            Mistake(
                _LIKELIEST,
                max(counts, key=ends.count),
                "That is a tallest bar. The other bars count too.",
            ),
            Mistake(
                "A weighted sum is divided again",
                mean(ends) / len(counts),
                "The chances have done the dividing already.",
            ),
        ],
        hints=["A bar's chance is its games, divided by all of the games.", _WEIGH],
        solution="Weigh each worth by its chance: "
        f"`{added(f'{worth} × {n}/{games}' for worth, n in counts.items())}`.",
    )
    data = {f"Worth {worth}": n for worth, n in counts.items()}
    return Problem(
        question,
        figures.chart(data, f"The {color} bowl", "At the end of the game", "Games"),
        {"ends": ends},
    )


def expected_worth_of_a_bone(draws: Draws) -> Problem:
    order = draws.shuffled(COLORS)
    counts = {color: draws.between(1, 4) for color in draws.shuffled(COLORS)[:3]}
    colors = [color for color, number in counts.items() for _ in range(number)]
    deal = [*(f"{color} bone" for color in colors), *(f"{color} bowl" for color in order)]
    view = new_game("dig", deal=deal, seed=0).view()
    worth = view.worth
    question = Number(
        "expected_worth_of_a_bone",
        "You dig up a bone, which is equally likely to be any of the unseen ones. If no bowl "
        f"moves, what is its **expected worth**? {_WORTHS}",
        unit="points",
        answer=expected_worth(view, 1),
        mistakes=[
            Mistake(
                _SAME,
                mean(worth[color] for color in counts),
                "Some colors have more bones than others.",
            ),
            Mistake(
                _LIKELIEST,
                worth[max(counts, key=colors.count)],
                "That is for a likeliest color. The others count too.",
            ),
        ],
        hints=[
            "A bone is worth what the bowl of its color is worth. What is each color's chance?",
            _WEIGH,
        ],
        solution=f"The worths are {listed(f'{worth[color]} for {color}' for color in counts)}: "
        f"`{added(f'{worth[color]} × {n}/{len(colors)}' for color, n in counts.items())}`.",
    )
    tiles = [*(figures.bowl(color, color) for color in order[::-1]), figures.doghouse()]
    bowls = figures.Row("The bowls", tiles, f"from the doghouse outward, {listed(order)}")
    return Problem(
        question,
        figures.lawn(bowls, figures.bones("The unseen bones", colors)),
        {"order": order, "colors": colors},
    )


KINDS = (worth_after_a_refill, expected_worth_of_a_bowl, expected_worth_of_a_bone)
