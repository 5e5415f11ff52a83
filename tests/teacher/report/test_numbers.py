"""The report's figures, against counts made from what a simulated class meant to do."""

from collections import Counter
from fractions import Fraction
from statistics import fmean, median

import pytest

from pawlab.exercises.question import Marked
from pawlab.questions import Prediction, Written
from tests.lessons.catalog import find, of_lesson
from tests.simulated_learners import marks_of, simulated_learners
from tests.teacher.report.reading import answering, card, figures, lesson_html, parsed, seen, words

LESSONS = (1, 2, 13, 11)


@pytest.fixture(scope="module")
def room():
    return simulated_learners(30, LESSONS, seed=1)


@pytest.fixture(scope="module")
def page(room):
    return seen(marks_of(one.hand_in for one in room))


def of(room, page, lesson, kind):
    """Each question's card, and what each learner meant."""
    there = [one for one in room if one.hand_in.lesson == lesson]
    for question in of_lesson(lesson):
        if isinstance(question, kind):
            meant = {one.hand_in.name: one.meant.get(question.name, []) for one in there}
            yield question, card(page.select_one(f"#lesson-{lesson}"), question.title), meant


def state(tries):
    judged = [meaning for _, meaning in tries if meaning != "unreadable"]
    if not tries:
        return "untried"
    if "right" not in judged:
        return "not-yet"
    return "first" if judged[0] == "right" else "after-help"


def test_lessons_come_in_teaching_order(page):
    assert [one["data-lesson"] for one in page.select("article")] == ["1", "2", "13", "11"]


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_questions_figures_and_each_learners_row(room, page, lesson):
    rows = {
        row.th.text: row.select("td") for row in page.select(f"#lesson-{lesson} .grid tbody tr")
    }
    for question, found, meant in of(room, page, lesson, Marked):
        states = {name: state(tries) for name, tries in meant.items()}
        n = Counter(states.values())
        expected = [n["first"], n["after-help"], 0, n["not-yet"], n["untried"]]
        assert figures(found) == (expected if any(meant.values()) else [])
        column = of_lesson(lesson).index(question)
        assert {name: cells[column]["class"][0] for name, cells in rows.items()} == states


def test_misconceptions_and_wrong_answers_name_who_gave_them(room, page):
    checked = 0
    for question, found, meant in of(room, page, 2, Marked):
        for group in found.select(".misconception"):
            text = group.b.text
            who = [name for name, tries in meant.items() if text in (why for _, why in tries)]
            mended = sum(state(meant[name]) != "not-yet" for name in who)
            assert words(group.p.span).startswith(f"{len(who)} learner")
            assert words(group.p.span).endswith(f", {mended} right in the end")
        if type(question).__name__ == "Chance":
            shown = {
                (row.select_one(".typed").text, chip.text)
                for row in found.select("li[data-item]")
                for chip in row.select("[data-learner]")
            }
            assert shown == {(t, who) for who in meant for t, why in meant[who] if why != "right"}
            checked += len(shown)
    assert checked > 30


def test_first_guesses_are_dots_where_the_axis_says(room, page):
    [(_, found, meant)] = of(room, page, 2, Prediction)
    guesses = [int(tries[0][0].rstrip("%")) for tries in meant.values() if tries]
    at = {text.text: float(text["x"]) for text in found.select("text")}

    def percent(x):
        return 100 * (float(x) - at["0%"]) / (at["100%"] - at["0%"])

    drawn = sorted(percent(dot["cx"]) for dot in found.select("circle"))
    assert drawn == pytest.approx(sorted(guesses), abs=2.4)
    line = found.select_one("path.truth")["d"][1:].split()[0]
    assert percent(line) == pytest.approx(100 * (1 - Fraction(27 * 26 * 25 * 24, 1413720)), abs=0.1)
    assert f"Median of {len(guesses)} guesses: {median(guesses):g}%." in words(found)


def test_a_guess_that_was_changed_counts_as_it_first_was():
    marks = marks_of([answering("Ava", 1, ("find_a_one", "50%"), ("find_a_one", "1/9"))])
    found = words(card(seen(marks), "One try"))
    assert "Median of 1 guess: 50%. Lower: 0. Close: 0. Higher: 1." in found
    assert "Changed later: 1." in found


def test_guessed_options_are_counted_beside_the_best(room, page):
    _, found, meant = next(of(room, page, 13, Prediction))
    rows = {words(row.th): len(row.select("i")) for row in found.select(".choices tr")}
    n = Counter(tries[0][0] for tries in meant.values() if tries)
    equal = "Both equally often"
    assert rows == {"Nell": n["Nell"], "Dash ✓ Best guess": n["Dash"], equal: n[equal]}


def test_every_written_answer_is_there(room, page):
    [(_, found, meant)] = of(room, page, 1, Written)
    shown = {one.select_one("[data-learner]").text: one.p.text for one in found.select("li")}
    assert shown == {name: tries[-1][0] for name, tries in meant.items() if tries}
    assert len(shown) > 15


def test_the_pool_and_the_classs_own_gap(room, page):
    tries = [one.pooled for one in room if one.hand_in.lesson == 1 and one.pooled]
    found = sum(map(sum, tries))
    assert f"From {len(tries)} learners: {found} of {10 * len(tries)}," in words(
        card(page, "Ten tries each")
    )
    turns = {"(notes)": [], "(no notes)": []}
    played = {one.hand_in.name: one.pooled[0] for one in room if one.hand_in.lesson == 11}
    for row in card(page, "Do notes help?").select(".each li"):
        turns[words(row)[words(row).index("(") :]].append(played.pop(row.bdi.text))
    gap = fmean(turns["(no notes)"]) - fmean(turns["(notes)"])
    assert not played
    assert f"This class: {round(gap, 2):g}" in words(card(page, "What notes save"))


@pytest.mark.parametrize(
    "answers, is_listed",
    [
        ([["0.9"]] * 2, False),
        ([["0.9"]] * 3, True),
        ([["0.9"], *[["1/9"]] * 3], True),
        ([["0.9"], *[["1/9"]] * 4], False),
        ([["1/2", "1/9"], *[["1/9"]] * 2], True),
        ([["1/2", "1/9"], *[["1/9"]] * 3], False),
    ],
)
def test_what_to_teach_again_follows_the_stated_rule(answers, is_listed):
    marks = marks_of(
        answering(f"L{n}", 1, *(("first_card_is_one", one) for one in some))
        for n, some in enumerate(answers)
    )
    again = words(seen(marks).select_one(".again"))
    assert (find("first_card_is_one").title in again) == is_listed
    assert "a quarter or more" in again


def test_three_hundred_learners_each_have_a_row_and_a_dot():
    room = simulated_learners(300, (13,))
    page = parsed(lesson_html(marks_of(one.hand_in for one in room), 13))
    assert len(page.select(".grid.named tbody tr")) == len(page.select(".grid.unnamed tbody tr"))
    assert len(page.select(".grid.named tbody tr")) == 300
    assert len(page.select("circle")) == sum("typical_distance" in one.meant for one in room) > 250
