"""A simulated class. No person is in it: seeded dice answer through the real cards' code.

`simulated_learners` also gives what each one meant to do, for checking marks independently.
"""

import random
from fractions import Fraction
from functools import cache
from typing import NamedTuple
from unittest import mock

from pawlab import Experiment
from pawlab.course.listing import installed_course
from pawlab.exercises.class_result import ClassResult
from pawlab.games.engine.bots import Bot
from pawlab.games.engine.game import new_game
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.question_list import QuestionList
from pawlab.questions import Chance, Choice, Coding, Prediction, Written
from pawlab.sharing.codes.added import About
from pawlab.sharing.codes.code_format import encode, game_code
from pawlab.sharing.codes.entries import experiment_entry
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.teacher.marking.importers.earlier_lessons import _data
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.marking.reading import each_lesson
from pawlab.teacher.marking.work import LearnerWork
from pawlab.workbook.documents import tag
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import Page
from pawlab.workbook.shelf import Shelf
from tests.lessons.catalog import of_lesson

FIRST_NAMES = """
    Aisha Bruno Chloé Dmitri Elif Farah Goran Hana Imran Jade Kofi Leila Mateo Nadia Oskar
    Paloma Quinn Rohan Sofia Tariq Uma Viktor Wanjiru Ximena Yusuf Zainab Anders Bianca
    Callum 李明
""".split()  # noqa: SIM905
_SENTENCES = (
    "I think it is just luck",
    "You need a lot more tries before you can really tell.",
    "it doesnt matter what happened before, the chance is the same each time",
    "No, because a few tries can come out very different from the real chance, like in our class "
    "where everybody had the same deck and we all got different results.",
    "You can't add the chances because then it would go over 100%.",
    "It has to happen soon because it hasn't happened for ages.",
    "idk",
    "{friend} and I got different answers so it must be random.",
)
_EXPERIMENTS = {
    1: ("ten_tries", lambda dice: [dice.random() < 1 / 9 for _ in range(10)]),
    2: ("nine_flips", lambda dice: _hands(dice.sample(range(36), 4))),
    4: ("bad_day_waits", lambda dice: [min(dice.sample(range(24), 4)) + 1]),
    8: ("starter_won", lambda dice: [dice.random() < 0.55 for _ in range(10)]),
    9: ("last_dig", lambda dice: [dice.choice([5, 5, 0])]),
    10: ("mystery_is_blue", lambda dice: [dice.random() < 0.8]),
    13: ("dashs_rolls", lambda dice: dice.choices(range(1, 7), k=dice.randint(6, 12))),
    16: ("top_bowl", lambda dice: dice.choices(range(1, 6), (1, 1, 2, 2, 4))),
}
_GAMES = {5: {}, 7: {"ranks": 7}, 11: {}}
_judged_once = cache(Coding.mark)  # A function may be run thousands of times to judge it.


class Simulated(NamedTuple):
    hand_in: HandIn
    meant: dict
    """By question, what was typed, each with "right", "wrong", "unreadable", "kept" or a
    misconception."""
    pooled: list


def simulated_hand_ins(learners=30, lessons=(1, 2, 4), seed=0):
    return [one.hand_in for one in simulated_learners(learners, lessons, seed)]


def simulated_learners(learners=30, lessons=(1, 2, 4), seed=0):
    """Everyone does the first lesson, and a few miss each later one."""
    found = []
    with mock.patch.object(Coding, "mark", _judged_once):
        for number in range(learners):
            dice = random.Random(f"{seed} {number}")
            skill, again = dice.uniform(0.25, 0.95), number // len(FIRST_NAMES)
            name = FIRST_NAMES[number % len(FIRST_NAMES)] + f" {chr(64 + again)}" * bool(again)
            for lesson in lessons:
                if lesson == lessons[0] or dice.random() > 0.06:
                    found.append(_worked(name, lesson, skill, dice))
    return found


def known_learner(id, name, class_code, hand_ins):
    """For work whose owner is certain. The names inside it are not consulted."""
    works = each_lesson(one._replace(name=name, class_code=class_code) for one in hand_ins)
    return LearnerWork(
        id, one_line(name), one_line(class_code), tuple(map(works.get, sorted(works)))
    )


def marks_of(hand_ins):
    """As a live class has them, where it is certain whose each piece of work is."""
    own = {}
    for hand_in in hand_ins:
        own.setdefault((hand_in.name, hand_in.class_code), []).append(hand_in)
    return Marks([known_learner(f"id{n}", *who, own[who]) for n, who in enumerate(own)])


def opened(name, lesson, class_code=""):
    """A lesson in a workbook of its own, which is kept in memory."""
    work = OpenLesson(Page(Shelf(), Learner(name, class_code), lesson))
    work.follow(QuestionList(installed_course().get(lesson)), None)
    return work


def handed_in(lesson):
    return HandIn.of(lesson.page)._replace(id=f"{tag(lesson.learner)} {lesson.lesson}")


def _worked(name, number, skill, dice):
    lesson, meant, questions = opened(name, number, "Simulated"), {}, of_lesson(number)
    reached = round(len(questions) * min(1, 0.35 + 0.6 * skill + dice.uniform(-0.15, 0.2)))
    for question in questions[:reached]:
        exercise, meant[question.name] = Exercise(lesson, question), []
        for given, meaning in _answers(question, skill, dice):
            exercise.answer(given)
            meant[question.name].append((given, meaning))
        if len(meant[question.name]) > 1 and dice.random() < 0.5:
            exercise.take_hint()
    return Simulated(*_pooling(lesson, dice, meant))


def _answers(question, skill, dice):
    if isinstance(question, Written):
        return [(dice.choice(_SENTENCES).format(friend=dice.choice(FIRST_NAMES)), "kept")]
    if isinstance(question, Prediction):
        return [(_guess(question, dice), "kept") for _ in range(1 + (dice.random() < 0.1))]
    ease = random.Random(question.name).uniform(-0.35, 0.3)
    slips = _slips(question)
    answers = [("dunno", "unreadable")] if dice.random() < 0.06 else []
    while slips and dice.random() > skill + ease:
        answers.append(slips.pop(min(int(dice.expovariate(1.1)), len(slips) - 1)))
        if dice.random() < 0.3 - ease / 2 - skill / 4:
            return answers
    right = question.answer if isinstance(question, Coding) else question.right_answer
    return [*answers, (right if isinstance(question, Coding | Choice) else _typed(right), "right")]


def _slips(question):
    if isinstance(question, Coding):
        # Functions that share their source would be recorded as one answer, given twice.
        distinct = {mistake.answer.__code__: mistake for mistake in question.mistakes}
        return [(mistake.answer, mistake.misconception) for mistake in distinct.values()]
    spelled = str if isinstance(question, Choice) else _typed
    known = [(spelled(value), mistake.misconception) for mistake, value in question.wrong_answers]
    if isinstance(question, Choice):
        return known
    return [*known, ("98.7%" if isinstance(question, Chance) else "987", "wrong")]


def _typed(number):
    is_neat = isinstance(number, int | Fraction) and Fraction(number).denominator < 2000
    return str(number) if is_neat else f"{float(number):.5g}"


def _guess(question, dice):
    if question.options:
        return dice.choice(list(question.options))
    truth = question.outcome.value or 4
    if question.chance:
        guess = dice.choice([0.5, truth, *(dice.betavariate(2, 2 / truth - 1.5) for _ in range(4))])
        return f"{round(100 * guess)}%"
    guess = truth * dice.lognormvariate(-0.2, 0.5 if truth < 1000 else 2.5)
    low, high = question.between or (1, 10**7)
    return str(round(min(max(guess, low), high)))


def _pooling(lesson, dice, meant):
    number, name, values = lesson.lesson, lesson.learner.name, []
    if dice.random() < 0.93 and number in _EXPERIMENTS:
        tries = Experiment(_EXPERIMENTS[number][0], values := _EXPERIMENTS[number][1](dice))
        code = encode(experiment_entry(tries, name, "", False))
        _add(lesson, tries, code)
    elif number in _GAMES:
        group = dice.choice(["notes", "no notes"]) if number == 11 else ""
        game = new_game("capers", 1, dice.randrange(10**9), **_GAMES[number])
        bot = Bot("medium" if group == "notes" or dice.random() < 0.3 else "easy")
        while not game.is_over:
            game.play(bot.choose(game))
        values, code = [game.turns], game_code(game, name, group=group)
        _add(lesson, game, code)
    return handed_in(lesson), meant, values


def _add(lesson, like, code):
    """As the lesson's card would, which still says what it said in the last release."""
    about = About.read(_data()["pools"][str(lesson.lesson)]["about"])
    results = ClassResults(lesson, like, groups=about.groups)
    results.described = ClassResult("results", **about._asdict())
    results.add(code)


def _hands(places_of_the_ones):
    return [hand in {place // 9 for place in places_of_the_ones} for hand in range(4)]
