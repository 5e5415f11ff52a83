"""One simulated learner, who answers through the cards' own code while a clock is moved on."""

import random
from itertools import count

import pytest

from pawlab.course.listing import installed_course
from pawlab.course.practice import to_practice
from pawlab.course.quiz import Quiz
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.notebook.practice import PracticeSession
from pawlab.notebook.question_list import QuestionList
from pawlab.notebook.quiz import QuizSession
from pawlab.questions import Choice, Misconception, Number
from pawlab.teacher.report.over_time import over_time
from pawlab.teacher.report.timeline import same_mistakes, timeline, trails
from pawlab.workbook import clock
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import Page
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import MemoryStore
from tests.lessons.catalog import find, of_lesson
from tests.simulated_learners import handed_in, known_learner
from tests.teacher.report.reading import parsed, words

ADDS = Misconception("adds", "Dice add")
RIGHT, SLIP, WRONG = "36", "12", "99"
MINUTE = 60_000


@pytest.fixture(autouse=True)
def time_passes(as_a_new_notebook, monkeypatch):
    monkeypatch.setattr(clock, "now", count(10**12, MINUTE).__next__)


def pairs(name, slip=ADDS):
    mistakes = [slip(12, "Each face meets every other.")] if slip else []
    return Number(name, f"How many {name}?", answer=36, mistakes=mistakes)


def dice_kind(draws):
    return pairs(f"pairs_{draws.between(1, 10**6)}")


class Mia:
    def __init__(self):
        self.lessons = {}

    def lesson(self, key):
        if key not in self.lessons:
            # With a store, since only work that lasts has a history.
            lesson = self.lessons[key] = OpenLesson(Page(Shelf(MemoryStore()), Learner("Mia"), key))
            lesson.follow(QuestionList(installed_course().get(key)), None)
        return self.lessons[key]

    def answers(self, lesson, question, *answers):
        exercise = Exercise(self.lesson(lesson), question)
        for one in answers:
            exercise.see_solution() if one == "solution" else exercise.answer(one)
        return self

    def practices(self, lesson, what, *answers):
        session = PracticeSession(self.lesson(lesson), to_practice(what))
        session.enter()
        for one in answers:
            exercise = session.exercise()
            exercise.answer(one(exercise.question) if callable(one) else one)
            session.move_on()
        return self

    def takes_quiz(self, lesson, what, *answers, hands_in=True):
        session = QuizSession(self.lesson(lesson), Quiz(to_practice(what), len(answers)))
        session.enter()
        for exercise, one in zip(session.exercises(), answers, strict=True):
            exercise.draft(one(exercise.question) if callable(one) else one)
        if hands_in:
            session.hand_in()
        return self

    def work(self, change=lambda hand_in: hand_in):
        return known_learner(
            "1", "Mia", "", [change(handed_in(it)) for it in self.lessons.values()]
        )

    def fates(self):
        return [one.fate for one in trails(timeline(self.work()))]

    def page(self, link=None):
        return parsed(over_time(self.work(), link))


def right(question):
    return str(question.right_answer)


def slip(question):
    return str(question.wrong_answers[0][1])


@pytest.mark.parametrize(
    "questions, fate",
    [
        ([[SLIP]], "untested"),
        ([[SLIP, RIGHT]], "untested"),
        ([[SLIP, WRONG, SLIP]], "untested"),
        ([[RIGHT], [SLIP]], "untested"),
        ([[SLIP], [WRONG]], "untested"),
        ([[SLIP], [WRONG, RIGHT]], "untested"),
        ([[SLIP], ["solution", RIGHT]], "untested"),
        ([[SLIP], ["dunno"]], "untested"),
        ([[SLIP], [RIGHT]], "gone"),
        ([[SLIP], [SLIP, RIGHT]], "still"),
        ([[RIGHT], [SLIP], [SLIP]], "still"),
        ([[SLIP], [RIGHT], [SLIP, RIGHT]], "back"),
        ([[SLIP], [RIGHT], [SLIP], [RIGHT]], "gone"),
    ],
)
def test_what_became_of_a_misconception(questions, fate):
    mia = Mia()
    for number, answers in enumerate(questions):
        mia.answers("dice", pairs(f"q{number}"), *answers)
    assert mia.fates() == [fate]


def test_a_question_that_could_not_show_it_says_nothing():
    mia = Mia().answers("dice", pairs("a"), SLIP).answers("dice", pairs("b", None), RIGHT)
    assert mia.fates() == ["untested"]


def test_the_order_is_that_of_time_and_not_of_the_lessons():
    assert Mia().answers(4, pairs("a"), SLIP).answers(1, pairs("b"), RIGHT).fates() == ["gone"]
    mia = Mia().answers(4, pairs("b"), RIGHT).answers(1, pairs("a"), SLIP)
    assert mia.fates() == ["untested"]
    assert "no times" not in words(mia.page())

    def undated(hand_in):
        tries = [{key: {**it, "history": None} for key, it in one.items()} for one in hand_in.tries]
        return hand_in._replace(tries=tries)

    assert [one.fate for one in trails(timeline(mia.work(undated)))] == ["gone"]
    assert "no times" in over_time(mia.work(undated))


def test_going_back_to_an_earlier_question_can_bring_it_back():
    mia = Mia().answers(1, pairs("a"), WRONG).answers(1, pairs("b"), SLIP)
    mia.answers(2, pairs("c"), RIGHT).answers(1, pairs("a"), SLIP)
    assert mia.fates() == ["back"]


@pytest.mark.parametrize(
    "answers, fate",
    [
        ([RIGHT, RIGHT], "gone"),
        ([SLIP, RIGHT], "still"),
        ([RIGHT, SLIP], "still"),
        (["", ""], "untested"),
    ],
)
def test_no_answer_in_a_quiz_is_later_than_another(answers, fate):
    mia = Mia().answers("dice", pairs("a"), SLIP).takes_quiz("end", dice_kind, *answers)
    assert mia.fates() == [fate]


def test_a_quiz_tells_nothing_until_it_is_handed_in():
    mia = Mia().takes_quiz("chance_quiz", "am_i_due", right, slip, hands_in=False)
    assert over_time(mia.work()) == ""


def test_one_wrong_idea_is_followed_under_each_of_its_names():
    def named(id, words):
        return pairs(id, Misconception(id, words))

    mia = Mia().answers(2, named("complement", "Unturned"), SLIP)
    assert mia.answers(3, named("opposite_event", "Opposite"), RIGHT).fates() == ["gone"]
    mia = Mia().answers("a", pairs("a"), SLIP).answers("b", named("sums", ADDS.words), SLIP)
    assert mia.fates() == ["still"]


def test_the_same_mistakes_are_all_in_the_course():
    questions = (one for lesson in installed_course() for one in lesson.questions().values())
    ids = {it.id for one in questions for it in getattr(one, "every_mistake", ())}
    assert set(same_mistakes()) <= ids


def test_practice_and_quizzes_count_for_the_lesson_that_they_are_drawn_from():
    mia = Mia().answers(1, find("first_card_is_one"), "1/2", "1/9")
    mia.practices(4, ["will_i_find_a_one", "why_not_add"], right, slip, right)
    mia.takes_quiz("chance_quiz", ["will_i_find_a_one", "why_not_add"], right, "", slip)
    rows = [[words(it) for it in row.select("td")] for row in mia.page().select("tbody tr")[:2]]
    assert rows == [
        ["↻0 of 1 first time", "✓✓2 of 2 first time", "✓✗1 of 2 first time"],
        ["none", "✗0 of 1 first time", "✗0 of 1 first time"],
    ]


def suggested(page):
    return [words(one)[:2] for one in page.select(".ot-next h4")]


def test_practice_changes_what_is_suggested():
    mia = Mia().practices(1, 1, right).practices(2, 2, right, slip).practices(4, 4, slip)
    assert suggested(mia.page()) == ["A6", "A4"]
    assert suggested(mia.practices(4, 4, *[right] * 5).page()) == ["A4"]
    assert suggested(page := mia.practices(2, 2, *[right] * 5).page()) == ["A3"]
    assert "all right first time" in words(page)


def test_the_link_leads_to_the_lesson_or_to_questions_on_the_page():
    mia = Mia().practices(4, 4, slip)
    live = mia.page({4: "/notebooks/?path=A6.ipynb"}.get)
    assert [one["href"] for one in live.select("a")] == ["/notebooks/?path=A6.ipynb"]
    assert not live.select(".ot-try")
    page = mia.page()
    questions = page.select(f"{page.a['href']} ol > li")
    assert len(questions) == 3 and all("The answer is" in words(it.details) for it in questions)
    [(met, _)] = trails(timeline(mia.work()))[0].slips
    assert "The misses so far" in met.picture and met.picture in words(page.select_one(".ot-fate"))
    assert questions[0].img["src"].startswith("data:image/svg") and not page.select("[style]")


@pytest.mark.parametrize("lesson", [it for it in installed_course() if it.practice_kinds])
def test_every_lessons_practice_can_stand_on_a_page(lesson):
    page = Mia().practices(lesson.key, lesson.key, slip).page()
    assert page.select(".ot-try details") and words(page.select_one("tbody th .ot-note"))


def test_a_teachers_own_questions_come_again_but_give_no_answer_away():
    choice = Choice("due", "Is it **due**?", options={"a": "Surely", "b": "Not so"}, answer="b")
    mia = Mia().answers("dice", pairs("open"), SLIP).answers("dice", choice, "a", "b")
    unsolved, solved = mia.page().select(".ot-try ol > li")
    assert "How many open?" in words(unsolved) and RIGHT not in words(mia.page())
    assert words(solved.details) == "Show the answerNot so"


def test_what_a_learner_can_write_stays_text():
    markup = "<img src=x onerror=alert(1)>"
    bad = Misconception("bad", markup)("b", f"<script>1</script>[a](javascript:1){markup}")
    options = {"a": "a", "b": markup}
    choice = Choice("q", markup, title=f'">{markup}', options=options, answer="a", mistakes=bad)
    page = Mia().answers(markup, choice, "b").page()
    assert not page.select("img, script, [onerror]") and markup in words(page)
    assert [one["href"] for one in page.select("a")] == ["#over-time-try-1"]


def test_a_mistake_in_code_is_named_without_the_code():
    question = find("careful_hunt")
    mia = Mia().answers(4, question, (wrong := question.mistakes[0]).answer)
    told = words(mia.page().select_one(".ot-fate"))
    assert wrong.misconception in told and "def " not in told


def over_a_unit(seed=0, skill=0.6):
    """A simulated learner, who does each lesson of the first unit, its practice, and the quiz."""
    mia, dice = Mia(), random.Random(seed)

    def by_luck(question):
        return right(question) if dice.random() < skill else slip(question)

    for lesson in (1, 2, 3, 4):
        for question in of_lesson(lesson):
            if isinstance(question, Number | Choice) and not question.stretch:
                mia.answers(lesson, question, by_luck(question))
                mia.answers(lesson, question, *dice.choice([[], [], ["solution"]]), right(question))
        mia.practices(lesson, lesson, *[by_luck] * dice.randint(3, 8))
    return mia.takes_quiz("chance_quiz", [1, 2, 3, 4], *[by_luck] * 10)


def test_a_whole_unit_lists_each_misconception_once():
    mia = over_a_unit()
    answers = (answer for work in mia.work().works for answer in work.every_answer)
    ids = {it.misconception_id for answer in answers for it in answer.attempts} - {None}
    page = mia.page()
    assert len(page.select(".ot-fate summary b")) == len(
        {same_mistakes().get(id, [id])[0] for id in ids}
    )
    assert len(page.select(".ot-ideas tbody tr")) == 4
