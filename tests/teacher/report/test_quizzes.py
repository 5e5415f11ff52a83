"""A quiz in the marks and the report, from each kind of work that is handed in."""

import re
from itertools import count

import pytest

from pawlab.course.practice import to_practice
from pawlab.course.quiz import Quiz
from pawlab.notebook.quiz import QuizSession
from pawlab.teacher.marking.class_list import read_roster
from pawlab.teacher.marking.gradebook import for_import, gradebook
from pawlab.teacher.marking.marks import Marks, mark_folder
from pawlab.teacher.marking.work import document_of
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.page import shown_html
from pawlab.workbook import clock
from pawlab.workbook.hand_in_format import HandIn
from tests.simulated_learners import FIRST_NAMES, handed_in, marks_of
from tests.teacher.marking.test_marks import submit
from tests.teacher.report.reading import answering, figures, parsed, saved, seen, words
from tests.teacher.report.test_lists import marked  # noqa: F401

QUIZ = Quiz(to_practice(2), 3)
ONCE = "handed in a quiz more than once, and only the first counts"


@pytest.fixture(autouse=True)
def a_second_passes(monkeypatch):
    monkeypatch.setattr(clock, "now", count(10**12, 1000).__next__)


def sit(work, story, hands_in=True):
    (session := QuizSession(work, QUIZ)).enter()
    for one, step in zip(session.exercises(), story.split(), strict=True):
        typed = {"right": one.question.right_answer, "wrong": one.question.wrong_answers[0][1]}
        one.draft(str((typed | {"slip": "dunno", "blank": ""})[step]))
    if hands_in:
        session.hand_in()
    return session


def taken(name, story, hands_in=True):
    session = sit(work := saved(name, "test"), story, hands_in)
    return handed_in(work), [session.record()]


def cells(page, name):
    [row] = (it for it in page.select(".progress tbody tr") if it.th.text == name)
    return [it.text for it in row.select("td")]


def test_a_lesson_that_is_only_a_quiz(marked):  # noqa: F811
    marks = marked(
        taken("Ava", "right wrong blank"),
        taken("Ben", "right slip right"),
        taken("Cy", "right wrong blank", hands_in=False),
        taken("Di", "blank blank blank", hands_in=False),
    )
    scores = list(map(marks.score, marks.works))
    assert [(it.quiz_right, it.quiz_set) for it in scores] == [(1, 3), (2, 3), (0, 0), (0, 0)]
    assert not any(any(it[:-2]) for it in scores)
    assert [row.standing for row in marks.rows() if row.learner in ("Ava", "Cy")] == [
        *("right at first", "not right", "left empty"),
        *["not handed in"] * 3,
    ]
    page = seen(marks)
    assert "4 learners began, 2 handed in the quiz" in words(page)
    assert cells(page, "Ava") == ["✓", "✗", "–", "1/3"]
    assert cells(page, "Cy") == ["…", "…", "·", "2 typed"]
    assert cells(page, "Di") == ["·", "·", "·", "not in"]
    assert list(map(figures, page.select(".quiz .card"))) == [[2, 0, 0], [0, 2, 0], [1, 0, 1]]
    assert "Not handed in: 2. Of those, 1 with an answer typed." in words(page.select_one(".card"))


def test_one_that_is_not_handed_in_has_no_mark_and_not_a_zero(marked, tmp_path):  # noqa: F811
    marks = marked(taken("Ava", "wrong wrong blank"), taken("Cy", "right right right", False))
    (roster := tmp_path / "9B.csv").write_text("Name,Email\nAva,a@example.org\nCy,c@example.org")
    marks = Marks(marks.learners, roster=read_roster(roster))
    headings, rows = gradebook(marks)
    at = headings.index("quiz right")
    assert [(row[at], row[-1]) for row in rows] == [(0, ""), (None, "a quiz is not handed in")]
    assert for_import(marks)[0].split()[-2:] == [b"Ava,a@example.org,0", b"Cy,c@example.org,"]
    assert "not handed in:\n  Cy (test)" in marks.summary()


def test_only_the_first_hand_in_counts(marked):  # noqa: F811
    first = sit(work := saved("Ava", "test"), "right wrong blank").record()
    work.page.start_again()
    second = sit(work, "right right right").record()
    marks = marked((handed_in(work), [second, first]))
    assert marks.score(marks.works[0]).quiz_right == 1
    assert [row.result for row in marks.rows()] == ["right", "wrong", "not attempted"]
    assert all(ONCE in row.note for row in marks.rows())


def test_a_quiz_taken_again_on_another_computer_keeps_its_first_mark():
    stories = enumerate(["blank wrong right", "right right right"])
    first, second = (taken("Ava", it)[0]._replace(id=str(n), learner="") for n, it in stories)
    for copies in ([first, second], [second, first]):
        [work] = (marks := marks_of(copies)).works
        assert (marks.score(work).quiz_right, work.notes) == (1, (ONCE,))


def test_copies_from_before_and_after_handing_in_are_one_hand_in(tmp_path):
    session = sit(work := saved("Ava", "test"), "right right wrong", hands_in=False)
    submit(tmp_path / "early.ipynb", early := session.record())
    session.hand_in()
    submit(tmp_path / "late.ipynb", session.record(), early, session.record())
    (tmp_path / "ava.pawlab.json").write_bytes(HandIn.of(work.page).encoded())
    [work] = (marks := mark_folder(tmp_path)).works
    assert marks.score(work)[-2:] == (2, 3) and ONCE not in work.notes


def test_thirty_sets_of_numbers_are_one_short_card():
    stories = {name: ("wrong" if n < 20 else "right") for n, name in enumerate(FIRST_NAMES)}
    hand_ins = [taken(name, f"right {it} right")[0] for name, it in stories.items()]
    page = seen(marks := marks_of([*hand_ins, answering("Aisha", 1, ("mias_share", "3/20"))]))
    found = page.select(".quiz .card")[1]
    assert len({words(it) for it in found.select(".own > li > .prose")}) > 1
    assert len(found.select(".own > li")) == 30
    assert (len(found.select(".inside > .prose")), figures(found)) == (1, [10, 20, 0])
    named = [chip.text for chip in found.select(".misconception [data-learner]")]
    assert sorted(named) == sorted(FIRST_NAMES[:20])
    [again] = page.select(".again li")
    assert again.a["href"] == f"#{found['id']}" and "Not right: 20." in words(again)
    assert [it.text for it in page.select("#overview td")[:2]] == ["1/3", "Q: 2/3"]
    assert re.search(
        r"\(lesson test, quiz question 2: \w+\): \d+ of 30 who tried\.$", marks.summary()
    )
    thinking = parsed(shown_html(marks, "test", [found["id"]], with_answers=False))
    assert thinking.select(".prose") and not thinking.select(".answer, .own, .misconception")


def test_an_edited_quiz_spoils_no_report():
    hand_in, _ = taken("Ava", "right wrong blank")
    for fields in (it for it in hand_in.tries[0].values() if "quiz" in it):
        fields |= {"form": None, "quiz": fields["quiz"] | {"picture": "<script>\ud800"}}
    page = seen(marks_of([hand_in]))
    assert "Picture: <script>\ufffd" in words(page.select_one(".quiz .card"))


def test_the_example_on_the_projector_stays_whoever_hands_in():
    def projected(*are_in, read=None):
        each = zip(("Ava", "Ben", "Cy"), are_in, strict=True)
        marks = marks_of([taken(name, "right right right", it)[0] for name, it in each])
        names, id = (
            Names(marks, are_kept=False, seen=read),
            seen(marks).select_one(".quiz .card")["id"],
        )
        html = shown_html(marks, "test", [id], with_answers=False, names=names)
        return words(parsed(html)).partition("For example:")[2].split("Not handed")[0], names.met

    example, read = projected(False, False, False)
    assert "Picture: The deck" in example
    for are_in in ((True, False, False), (False, True, False), (False, False, True)):
        assert projected(*are_in, read=read)[0].startswith(example)


def test_a_removed_answer_is_out_of_the_quiz_which_is_still_handed_in():
    both = taken("Ava", "right wrong right")[0], taken("Ben", "right right right")[0]
    ava, ben = marks_of(both).learners
    [work] = ava.works
    slot = list(work.answers)[1]
    removed = frozenset([document_of(work.answers[slot].asked)])
    answers = {at: it for at, it in work.answers.items() if at != slot}
    marks = Marks([ava._replace(works=(work._replace(answers=answers, removed=removed),)), ben])
    assert marks.score(marks.works[0])[-2:] == (2, 2) and not list(marks.open_quizzes())
    assert cells(page := seen(marks), "Ava") == ["✓", "", "✓", "2/2"]
    assert "Not handed in" not in words(page) and "Removed by the teacher: 1." in words(page)
