import pytest

from pawlab.course.listing import installed_course
from pawlab.course.outline import mentions_in, questions_at, started_in
from pawlab.questions import Chance

SIX = 'six = Chance("Six", "A six?", answer="1/6", stretch=True)'
TWO = 'two = pawlab.questions.Written("two", f"Why {2}?", title="Why")'


@pytest.mark.parametrize(
    "cells, names",
    [
        (['pawlab.ask("a")', 'pawlab.check("b", 3)\npawlab.predict("c", 1)'], ["a", "b", "c"]),
        (['# pawlab.ask("a")', "print(\"pawlab.ask('b')\")", 'robot.ask("c")'], []),
        (
            ['pawlab.ask(\n    "a",\n)', '%time 1\nask("b")', 'pawlab.ask(question="c")'],
            ["a", "b", "c"],
        ),
        (['def f(:\npawlab.check("a", f)'], ["a"]),
        ([SIX, TWO, "pawlab.ask(two)"], ["two"]),
        ([SIX, TWO, "for one in (six, two):\n    display(pawlab.ask(one))"], ["six", "two"]),
        (['pawlab.ask(Written("why", "Why?"))'], ["why"]),
        (
            ['q = Written("a", "?")\npawlab.ask(q)', 'q = Written("b", "?")\npawlab.ask(q)'],
            ["a", "b"],
        ),
        ([SIX, TWO, "both = [six, two]", "pawlab.ask(both[1])"], ["two"]),
        ([SIX, TWO, "pawlab.ask(random.choice([six, two]))"], [""]),
        ([SIX, "mine = 3 *\npawlab.check(six, mine)"], ["six"]),
        ([SIX, "if True:\n    six = make()\npawlab.ask(six)"], [""]),
        (["def check(x):\n    return x\n\ncheck('mine')"], []),
    ],
)
def test_what_a_notebook_asks(cells, names):
    assert [one.name for one in mentions_in(tuple(cells))] == names


def test_a_question_is_described_as_far_as_its_text_goes():
    six, two = (it.defined for it in mentions_in((SIX, TWO, "pawlab.ask(six); pawlab.ask(two)")))
    assert six[:5] == ("six", "chance", "Six", "A six?", True)
    assert two[:5] == ("two", "written", "Why", "", False)


def test_an_imported_question_is_found_among_the_kernels_names_and_no_code_is_run():
    six = Chance("six", "A six?", answer="1/6")
    names = {"six": six, "mine": type("Module", (), {"all": [six]}), "make": pytest.fail}
    cells = (f"pawlab.ask({it})" for it in ("six", "mine.all[0]", "mine.all[1]", "gone", "make()"))
    found = [questions_at(it.expression, names) for it in mentions_in(tuple(cells))]
    assert found == [[six], [six], [], [], []]


@pytest.mark.parametrize(
    "cell, lesson",
    [
        ("lesson = pawlab.start(4)", 4),
        ('pawlab.start(\n    "Two  dice", name="Ada")', "Two dice"),
        ("pawlab.start(lesson='07')", 7),
        ("start(4)", 4),
        ("timer.start(4)", None),
        ("# pawlab.start(4)", None),
    ],
)
def test_what_a_notebook_starts(cell, lesson):
    assert started_in([cell]) == lesson


@pytest.mark.parametrize("lesson", installed_course().lessons, ids=lambda it: it.name)
def test_each_of_our_notebooks_asks_its_questions_in_their_order(lesson):
    asked = dict.fromkeys(one.name for one in mentions_in(lesson.code))
    assert list(asked) == list(lesson.questions())
