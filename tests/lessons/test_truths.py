"""The truths that are written down, worked out again."""

import random

import numpy as np
import pytest
from pawlab.course.lessons.dig_or_deliver import questions as digging
from pawlab.course.lessons.do_notes_help.questions import FORGETFUL
from pawlab.course.lessons.lucky_dog.questions import DIE, lucky
from pawlab.course.lessons.take_the_card import questions as puzzle

from pawlab import Bot, capers, simulate
from pawlab.games.capers.solver.duels import duel_of
from pawlab.memory import Recent, Soonest
from pawlab.questions import Prediction
from tests.lessons.catalog import by_lesson, find
from tests.lessons.test_how_far_from_average import DOGS

WITHOUT_A_TRUTH = ["cards_i_know", "turns_saved", "my_second_wins"]


def truth(name):
    return find(name).outcome.value


def turns(memory, games=10_000, strategy="greedy", **options):
    return simulate("capers", [Bot(strategy, memory)], games, 2, **options).turns


def agrees(value, sample, rounding):
    return abs(value - np.mean(sample)) <= 3 * np.std(sample) / len(sample) ** 0.5 + rounding


def test_every_prediction_has_a_truth_or_says_why_not():
    asked = [q for some in by_lesson().values() for q in some if isinstance(q, Prediction)]
    assert all(question.outcome.source for question in asked)
    assert [q.name for q in asked if truth(q.name) is None] == WITHOUT_A_TRUTH
    assert all(truth(q.name) in q.options for q in asked if q.options)


@pytest.mark.parametrize(
    "guess, question",
    [
        ("find_a_one", "first_card_is_one"),
        ("rolled_a_one", "one_given_lucky"),
        ("goldie_needs", "goldies_wait"),
        ("i_need", "bad_day_wait"),
        ("six_by_luck", "six_or_more_wins"),
        ("points_for_digging", "dig_again_pays"),
        ("mystery_is_blue", "blue_after_sniffing"),
        ("typical_distance", "spread_of_a_die"),
        ("club_luck_guess", "club_by_luck"),
    ],
)
def test_a_truth_is_the_answer_of_the_exercise_that_finds_it(guess, question):
    assert truth(guess) == pytest.approx(float(find(question).right_answer))


def test_the_exact_figures_that_are_written_down():
    assert truth("best_average") == round(capers.expected_turns("optimal", ranks=7), 3)
    assert truth("turns_with_36_slots") == round(capers.expected_turns("greedy"), 3)
    assert truth("best_reply_wins") == round(duel_of(5, 4, DIE).best_reply_wins, 5)
    assert truth("starter_wins_quick_game") == round(capers.starter_wins("greedy", ranks=3), 4)
    unconvicted = np.ones(1)
    for games in (25, 50, 100, 200, 400, 800, 1600):
        while len(unconvicted) <= games:
            unconvicted = np.convolve(unconvicted, [0.5, 0.5])
        unconvicted[(2 * np.arange(games + 1) - games) ** 2 > 4 * games] = 0
    assert truth("peeking_convicts") == round(1 - unconvicted.sum(), 4)


def test_the_best_options_that_are_written_down():
    assert truth("prime_suspect") == str(max(DIE, key=lucky))
    take, leave = (float(puzzle.turns_after(it)) for it in (puzzle.KNOWN_TWO, puzzle.NEW_CARD))
    assert truth("take_or_leave") == "leave" and leave < take
    assert f"{take:.2f} turns after taking, and {leave:.2f}" in find("take_or_leave").truth.source
    dig, deliver = float(digging.dig_again_pays()), digging.deliver_pays()
    assert truth("dig_or_deliver") == "deliver" and deliver > dig
    source = find("dig_or_deliver").truth.source
    assert f"{dig:.2f} points on average, and delivering {deliver}." in source


def test_the_simulated_turns():
    def bolt(view):
        return [f"flip {spot}" for spot in view.unknown_spots]

    def tom(cards, needed):
        return sorted(cards, key=lambda card: card.rank)[:4]

    assert agrees(truth("turns_with_8_slots"), turns(Recent(8)), 0.05)
    assert agrees(truth("fifis_turns"), turns(Soonest(4)), 0.05)
    assert agrees(truth("bolts_turns"), turns(Recent(4), 300, bolt), 0.05)
    assert truth("tom_or_rex") == "Rex"
    assert turns(Recent(4)).mean() < turns(tom, 300).mean()
    wins = {dog: np.mean(turns(it, die=die) <= 10) for dog, (it, die) in DOGS.items()}
    assert truth("rosette_dog").lower() == max(wins, key=wins.get)


def test_the_simulated_chances():
    race = simulate("capers", [Bot("greedy", Recent(n)) for n in (8, 4)], 10_000, 2)
    assert agrees(truth("better_memory_wins"), race.wins[:, 0], 0.005)
    quick = simulate("capers", ["greedy"] * 2, 20_000, 2, rotate=False, ranks=3)
    assert agrees(truth("starter_wins_quick_game"), quick.wins[:, 0], 0.005)
    random.seed(2)
    totals = simulate("capers", [FORGETFUL], 300_000, 2).turns.reshape(-1, 15).sum(axis=1)
    assert agrees(truth("socks_seem_to_work"), totals[::2] - totals[1::2] >= 15, 0.005)
