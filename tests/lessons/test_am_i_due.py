import random
import re
from fractions import Fraction
from itertools import combinations

import pytest
from pawlab.course.lessons.am_i_due.questions import careful_hunt, goldie_hunt, judge_hunt

import pawlab
from pawlab import capers, memory
from pawlab.exercises.question import Marked
from pawlab.support.errors import OptionError
from tests.lessons.catalog import of_lesson
from tools.prose import assert_prose

QUESTIONS = {question.name: question for question in of_lesson(4)}


def next_flip(misses, remembering):
    game = pawlab.new_game("capers", 1, die=[1], deal=sorted(list(range(1, 10)) * 4, reverse=True))
    for spot in range(misses):
        game.play("roll")
        game.play(f"flip {spot}")
    return capers.chance_to_collect(game.view(memory=remembering))


def mean_place_of_the_first_one(cards):
    places = [ones[0] for ones in combinations(range(1, cards + 1), 4)]
    return Fraction(sum(places), len(places))


def test_the_numbers_in_the_text():
    find = next_flip(0, memory.Perfect())
    claims = {
        r"32/36 \times 4/36": (1 - find, next_flip(1, memory.Nothing())),
        r"32/36 \times 4/35": (1 - find, next_flip(1, memory.Perfect())),
        "should find 400": 3600 * find,
    }
    assert_prose(4, claims)
    assert 1 < 1 / find - mean_place_of_the_first_one(36) < 2, "memory saves less than two flips"


def test_the_answers_agree_with_the_engine_and_with_every_deal():
    right = {name: it.right_answer for name, it in QUESTIONS.items() if isinstance(it, Marked)}
    assert right["careful_next_flip"] == next_flip(12, memory.Perfect()) == Fraction(1, 6)
    assert right["goldies_next_flip"] == next_flip(12, memory.Nothing()) == Fraction(1, 9)
    assert right["goldies_wait"] == 9
    assert right["careful_wait"] == mean_place_of_the_first_one(36) == Fraction(37, 5)
    assert right["bad_day_wait"] == mean_place_of_the_first_one(24) == 5
    assert right["likeliest_flip"] == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_careful_hunt_passes_whatever_its_luck(seed):
    random.seed(seed)
    assert judge_hunt(careful_hunt) is None


def test_a_hunt_that_throws_away_the_wrong_card_is_refused():
    def hunt():
        cards = list(range(1, 10)) * 4
        flips = 1
        while random.choice(cards) != 1:
            flips += 1
            cards.pop()
        return flips

    assert pawlab.check("careful_hunt", hunt).result == "wrong"


def test_the_wrong_answers_in_the_guide():
    for question, typed, misconception in [
        ("goldies_wait", 8, "The flip that finds it is left out"),
        ("careful_wait", 9, "Four cuts make four gaps"),
        ("careful_wait", 6.4, "The flip that finds it is left out"),
        ("bad_day_wait", 6, "Four cuts make four gaps"),
        ("bad_day_wait", 17, "The past is counted again"),
    ]:
        assert pawlab.check(question, typed).misconception == misconception


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(4, "Mia", save=False)


def hunted(day):
    for spot in [0, *day.view().unknown_spots]:
        if day.scores[0] == 0:
            day.play("roll")
            day.play(f"flip {spot}")
    return day


def test_a_bad_day_has_twelve_misses_and_comes_back(lesson):
    day = lesson.bad_day(1)
    assert (len(day.view().unknown_spots), day.scores) == (24, (0,))
    assert day.peek() == lesson.bad_day(1).peek() != lesson.bad_day(2).peek()


def test_only_new_cards_count_toward_the_wait(lesson):
    row = list(lesson.bad_day(1).peek().values())
    assert lesson.new_cards(hunted(lesson.bad_day(1))) == row[12 : row.index(1) + 1]


@pytest.mark.parametrize("play, label", [(hunted, "Your data"), (lambda day: day, "Sample data")])
def test_the_last_chart_waits_and_says_whose_wait_it_has(lesson, play, label):
    wait = len(lesson.new_cards(play(lesson.bad_day(1))))
    chart = lesson.compare(wait, lesson.pool(wait), [4, 6])
    assert "appears after" in repr(chart)
    pawlab.ask("bad_day_wait", answer="5")
    assert label in repr(chart)


def test_the_class_and_the_lines_wait(lesson):
    assert "mean" not in repr(lesson.pool(3))
    pawlab.ask("i_need", answer="3")
    assert "mean" in repr(lesson.pool(3))
    pawlab.ask("bad_day_wait", answer="5")
    assert "appears after" in repr(lesson.who_is_due())
    pawlab.ask("goldies_wait", answer="9")
    assert "Who is due?" in repr(lesson.who_is_due())


@pytest.mark.parametrize("hunt", [careful_hunt, goldie_hunt, lambda: 1 / 0])
def test_the_hunts_are_careful_whatever_the_learner_wrote(lesson, hunt):
    waits = [flips - 12 for flips in lesson.careful_hunts(hunt) if flips > 12]
    assert sum(waits) / len(waits) == pytest.approx(5, abs=0.4)


def test_the_gaps_share_the_misses(lesson):
    for row in repr(lesson.gaps()).partition("gaps of")[2].split(";"):
        gaps = list(map(int, re.findall(r"\d+", row)))
        assert (len(gaps), sum(gaps)) == (5, 32)


def test_wrong_arguments(lesson):
    for prop in (lesson.bad_day, lesson.new_cards, lesson.pool, lesson.careful_hunts):
        with pytest.raises(OptionError):
            prop("one")
