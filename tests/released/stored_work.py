"""What a learner sees on coming back to the work in `edd79cd/`, through public names and cards.

That release ran these same functions on its own samples, and `edd79cd/seen.json` has the results.
"""

import pawlab
from pawlab.questions import Number
from tests.widgets.cards.conftest import CardPage

SEVEN = Number("seven", "Which total of two dice is likeliest?", answer=7, hints=["Count."])
DECK = [1, 2, 3, 4, 5, 6, 7, 8, 9] * 4


def table(lesson):
    return pawlab.play_capers(bots=[], ranks=2, seed=lesson.seed)


def pool(*tries):
    mine = pawlab.Experiment("three_tries", tries)
    return pawlab.class_pool(mine, pretend=lambda: mine)


def sampler():
    return pawlab.diagrams.sampler(DECK, flips=1, find=1)


def game_seen(game):
    return {"seed": game.seed, "moves": " / ".join(map(str, game.history))}


def card_seen(question):
    card = pawlab.ask(question)
    boxes = [field["value"] for field in CardPage(card).screen["fields"]]
    return {"answer": card.answer, "correct": card.correct, "boxes": boxes}


def lesson_seen(lesson, *questions):
    board = table(lesson)
    return {
        "name": lesson.name,
        "seed": lesson.seed,
        "cards": [card_seen(question) for question in questions or ["first_card_is_one"]],
        "game": game_seen(board.game),
        "finished": [game_seen(game) for game in board.finished_games],
    }


def everything_seen(lesson):
    questions = "first_card_is_one", "mias_share", "whose_ten_tries", "shiny_stickers"
    practice = pawlab.practice(1, count=3)
    return lesson_seen(lesson, *questions) | {
        "prediction": pawlab.prediction("find_a_one"),
        "practice": [practice.tried, practice.done, CardPage(practice).screen["prompt"]],
        "sampler": sampler().tries,
    }
