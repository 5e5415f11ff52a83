"""Right at first, after hints or tries, and after the solution: what came first decides."""

import copy
from itertools import count

import pytest

from pawlab.course.practice import to_practice
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.practice import PracticeSession
from pawlab.questions import Chance, Choice, Prediction
from pawlab.teacher.marking.answers import FIRST, HELPED, NOT_YET, SHOWN, UNTRIED
from pawlab.teacher.marking.marks import mark_folder
from pawlab.workbook import clock
from tests.simulated_learners import handed_in, marks_of
from tests.teacher.marking.test_marks import submit
from tests.teacher.report.reading import answering, card, figures, saved, seen, words

SIX = Chance("six", "A six?", answer="1/6", hints=["Count the faces.", "There are six."])
PICK = Choice("pick", "Which?", options={"a": "Dig.", "b": "Wait.", "c": "Deliver."}, answer="c")
STORIES = {
    "": UNTRIED,
    "hint solution": UNTRIED,
    "wrong solution": NOT_YET,
    "right": FIRST,
    "slip right": FIRST,
    "right hint": FIRST,
    "right solution": FIRST,
    "right wrong hint": FIRST,
    "right hint hint": FIRST,
    "hint right": HELPED,
    "hint right hint": HELPED,
    "wrong right": HELPED,
    "wrong right wrong": HELPED,
    "wrong right solution": HELPED,
    "solution right": SHOWN,
    "wrong hint solution right": SHOWN,
}


@pytest.fixture(autouse=True)
def a_second_passes(monkeypatch):
    monkeypatch.setattr(clock, "now", count(10**12, 1000).__next__)


def act(exercise, story):
    """The record after each step."""
    typed = {"right": str(exercise.question.right_answer), "wrong": "0.987", "slip": "dunno"}
    others = {"hint": exercise.take_hint, "solution": exercise.see_solution}
    others["again"] = exercise.lesson.page.start_again
    exercise.enter()
    records = [exercise.record("check")]
    for step in story.split():
        exercise.answer(typed[step]) if step in typed else others[step]()
        records.append(exercise.record("check" if step in typed else step))
    return records


def after(story, name="Ava"):
    act(Exercise(work := saved(name, "dice"), SIX), story)
    return copy.deepcopy(handed_in(work))


def standing(marks):
    [answer] = marks.works[0].answers.values()
    return answer.standing


@pytest.mark.parametrize("story", STORIES)
def test_a_workbook_and_a_cards_last_output_tell_the_same(story, tmp_path):
    records = act(Exercise(saved("Ava", "dice"), SIX), story)
    submit(tmp_path / "ava.ipynb", records[-1] | {"kind": "check"})
    assert standing(marks_of([after(story)])) == standing(mark_folder(tmp_path)) == STORIES[story]


@pytest.mark.parametrize("story", STORIES)
def test_older_work_is_read_by_its_history(story):
    hand_in = after(story)
    for attempt in hand_in.tries[0]["answer-six"]["attempts"]:
        del attempt["helped_by"]
    # Only the latest hint is dated.
    expected = HELPED if story == "right hint hint" else STORIES[story]
    assert standing(marks_of([hand_in])) == expected


@pytest.mark.parametrize(
    "story, expected",
    [("right solution", FIRST), ("hint right", HELPED), ("wrong solution right", SHOWN)],
)
def test_work_with_no_history_is_read_by_what_a_card_allows(story, expected):
    document = (hand_in := after(story)).tries[0]["answer-six"]
    del document["history"]
    for attempt in document["attempts"]:
        del attempt["helped_by"]
    assert standing(marks_of([hand_in])) == expected


@pytest.mark.parametrize(
    "story", [it for it in STORIES if "slip" not in it and "t wrong" not in it]
)
def test_an_older_notebook_is_read_by_the_totals_in_each_cell(story, tmp_path):
    records = act(Exercise(saved("Ava", "dice"), SIX), story)
    older = ({name: it[name] for name in it.keys() - {"first_right", "best"}} for it in records)
    submit(tmp_path / "ava.ipynb", *older)
    assert standing(mark_folder(tmp_path)) == STORIES[story]


@pytest.mark.parametrize(
    "earlier, later, expected",
    [
        ("wrong solution", "right", SHOWN),
        ("solution", "right", SHOWN),
        ("hint", "right", HELPED),
        ("wrong", "right", HELPED),
        ("slip", "right", FIRST),
        ("right", "wrong solution right", FIRST),
        ("solution right", "right", SHOWN),
    ],
)
def test_starting_again_or_changing_computer_wipes_out_no_help(earlier, later, expected):
    assert standing(marks_of([after(f"{earlier} again {later}")])) == expected
    one, other = (
        after(story)._replace(id=id, learner="") for id, story in enumerate((earlier, later))
    )
    assert standing(marks_of([other, one])) == expected


def test_an_answer_that_a_correction_makes_right_keeps_its_place_before_the_solution():
    work = saved("Ava", "dice")
    (mistaken := Exercise(work, Chance("six", "A six?", answer="1/5"))).answer("1/6")
    mistaken.see_solution()
    Exercise(work, SIX).mark_again()
    assert standing(marks_of([handed_in(work)])) == FIRST


def test_the_last_option_left_is_after_tries_and_the_exports_give_its_words():
    guess = Prediction("guess", "Rain?", options=["yes", "no"])
    marks = marks_of([answering("Ava", "dice", *((PICK, it) for it in "abc"), (guess, "no"))])
    assert [(it.result, it.standing) for it in marks.rows()] == [
        ("right", "right after hints or tries")
    ]
    typed = {row.question: row[-2:] for row in marks.typed_rows()}
    assert typed == {"pick": ("a: Dig.", "c: Deliver."), "guess": ("no", "no")}


def test_practice_is_counted_apart_in_the_score_and_the_report():
    session = PracticeSession(work := saved("Ava", "dice"), to_practice(1))
    for story in ("right solution", "right", "hint right", "wrong solution right", "wrong"):
        act(session.exercise(), story)
        session.move_on()
    score = (marks := marks_of([handed_in(work)])).score(marks.works[0])
    assert (score.practice_right, score.practice_tried) == (session.tally().done, 5) == (3, 5)
    assert score[12:15] == (2, 1, 1)
    assert words(seen(marks).select("td.total")[-1]) == "2✓ 1↻ 1S of 5"


def test_a_class_that_copied_the_solution_is_taught_again():
    stories = {"Ava": "right", "Ben": "right", "Cy": "hint right", "Di": "wrong solution right"}
    hand_ins = [after(story, name) for name, story in stories.items()]
    marks = marks_of([*hand_ins, answering("Ava", "coins")])
    scores = [marks.score(work) for work in marks.works if work.lesson == "dice"]
    assert [it.core_right for it in scores] == [1] * 4
    assert [it[6:9] for it in scores] == [(1, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
    page = seen(marks)
    assert figures(card(page, "Six")) == [2, 1, 1, 0, 0]
    assert "Right only after the solution: 1.Di" in words(page.select(".again")[-1])
    assert [it.text for it in page.select("#overview tr")[-1]] == ["Di", "·", "0/1", "0", "0", "1"]
