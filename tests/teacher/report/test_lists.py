"""The marks and the report follow what each learner was asked, with no lesson's source."""

import json
from pathlib import Path

import pytest

import pawlab
from pawlab.course.folders import LessonFolder
from pawlab.exercises.asked import Asked
from pawlab.notebook.exercises import Exercise
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.questions import Chance, Choice, Misconception, Mistake, Prediction, Truth, Written
from pawlab.support.errors import OptionError
from pawlab.teacher.marking.marks import mark_folder
from pawlab.teacher.report.page import shown_html
from pawlab.workbook.hand_in_format import FORMAT
from pawlab.workbook.lesson_list import LessonList
from tests.lessons.catalog import of_lesson
from tests.simulated_learners import handed_in, marks_of, opened
from tests.teacher.marking.test_marks import submit
from tests.teacher.report.reading import card, figures, parsed, seen, words
from tests.widgets.cards.conftest import CardPage


def sixes(rolls=2, idea="Chances add"):
    slip = Mistake(Misconception("adding", idea), f"{rolls}/6", f"Are {rolls} sixes easier?")
    return Chance("sixes", f"{rolls} sixes?", answer=f"1/{6**rolls}", mistakes=[slip])


ONE = Chance("one", "One six?", answer="1/6")
DUE = Choice("due", "Due?", options={"y": "It is due.", "n": "Dice forget."}, answer="n")
GUESS = Prediction("guess", "How many?", unit="rolls", truth=Truth(6, "One in six."))


def taken(name, asks, *pairs, lesson="dice", title="Dice", left_out=(), code=""):
    """A lesson with this list, and the records of these (question, answer) pairs."""
    work = opened(name, lesson, code)
    records = []
    for question, given in pairs:
        (exercise := Exercise(work, question)).answer(given)
        records.append(exercise.record("check"))
    listed = LessonList(title, list(map(Asked.of, asks)), list(left_out), "an outline")
    listed.save(work.page)
    return handed_in(work), [work.record("learner", asks=listed.fields()), *records]


def as_files(folder, everyone):
    for hand_in, _ in everyone:
        (folder / hand_in.file_name()).write_bytes(hand_in.encoded())
    return mark_folder(folder)


def as_notebooks(folder, everyone):
    for hand_in, records in everyone:
        submit(folder / f"{hand_in.file_name()}.ipynb", *records)
    return mark_folder(folder)


def as_downloads(folder, everyone):
    for hand_in, _ in everyone:
        lessons = [{"format": FORMAT, "version": 1} | hand_in._asdict()]
        whole = {"format": "pawlab-site-work", "version": 1, "lessons": lessons}
        (folder / hand_in.file_name()).write_text(json.dumps(whole))
    return mark_folder(folder)


def as_a_live_class(_, everyone):
    return marks_of(hand_in for hand_in, _ in everyone)


@pytest.fixture(params=[as_files, as_notebooks, as_downloads, as_a_live_class])
def marked(request, tmp_path, monkeypatch):
    def mark(*everyone):
        monkeypatch.setattr(LessonFolder, "module", None)
        return request.param(tmp_path, everyone)

    return mark


def test_a_cut_question_is_not_set(marked):
    cut, *kept = [one for one in of_lesson(4) if one.kind in ("chance", "choice", "number")]
    pairs = [(one, str(one.right_answer)) for one in kept]
    marks = marked(taken("Ava", kept, *pairs, lesson=4, left_out=[cut.name]))
    score = marks.score(marks.works[0])
    assert score.core_right == score.core_set == sum(not one.stretch for one in kept) > 0
    assert [(it.question, it.note) for it in marks.rows()] == [(one.name, "") for one in kept]
    assert "1 finished the core" in words(seen(marks))


def test_a_question_that_nobody_ran_has_rows_and_a_card(marked):
    marks = marked(taken("Ava", [ONE, DUE, Written("why", "Why so?")], (ONE, "1/6")))
    assert [row[3:5] for row in marks.rows()] == [("one", "right"), ("due", "not attempted")]
    page = seen(marks)
    assert "Due? Nobody has tried this yet." in words(card(page, "Due"))
    assert "0 of 1 wrote an answer." in words(card(page, "Why"))
    assert "0 finished the core" in words(page)


def test_right_answers_and_progress_have_labels_of_their_own(marked):
    asked = [ONE, DUE, Written("why", "Why so?")]
    page = words(seen(marked(*(taken("Ava", asked, (ONE, "1/6"), lesson=it) for it in (4, 5)))))
    assert "Right answers in each lesson" in page and "writing are not counted here" in page
    assert "Done is progress, and not a mark" in page and "Core" not in page
    assert "1/2" in page and "1/3" in page


def test_an_answer_that_is_no_longer_listed_keeps_its_row_as_optional(marked):
    marks = marked(taken("Ava", [ONE], (DUE, "y"), (ONE, "1/6"), (sixes(), ...)))
    assert [row[3:5] for row in marks.rows()] == [("one", "right"), ("due", "wrong")]
    assert marks.score(marks.works[0])[:4] == (1, 1, 0, 1)
    assert "Stretch" in words(card(seen(marks), "Due").h4)


def test_a_question_that_was_run_after_the_first_cell_listed_them_is_set(tmp_path):
    work = opened("Ava", "dice", "")
    first = work.record("learner", asks=LessonList("", [], [], "an outline").fields())
    (exercise := Exercise(work, ONE)).answer("1/6")
    submit(tmp_path / "ava.ipynb", first, exercise.record("check"))
    marks = mark_folder(tmp_path)
    assert marks.score(marks.works[0])[:2] == (1, 1)


def test_a_plain_notebook_that_lacks_a_classmates_question_is_noted(marked):
    everyone = (("Ava", [ONE, DUE]), ("Ben", [ONE]))
    marks = marked(*(taken(name, asks, (ONE, "1/6"), title="") for name, asks in everyone))
    notes = {row.learner: row.note for row in marks.rows() if row.question == "one"}
    assert notes == {"Ava": "", "Ben": "this copy lacks due, which classmates were set"}


def test_a_mark_earned_on_other_numbers_mends_no_misconception(marked):
    other = Chance("one", "Two ones?", answer="1/36", mistakes=[Mistake("Adding", "2/6", "No.")])
    marks = marked(taken("Ava", [other], (ONE, "1/6"), (other, "2/6")))
    assert "1 of 1 who tried; 0 then got it right" in marks.summary()
    assert "1 learner, 0 right in the end" in words(seen(marks))


def test_a_guess_or_a_sentence_stays_with_the_question_that_it_answered(marked):
    old, new = (Prediction("guess", f"{n} flips?", chance=True, truth=1 / n) for n in (3, 9))
    why, other = Written("why", "Why not add?"), Written("why", "Name a fair game.")
    page = seen(
        marked(taken("Ava", [new, other], (old, "30%"), (new, "70%"), (why, "So."), (other, ...)))
    )
    guesses = words(card(page, "Guess"))
    before, _, after = guesses.partition("9 flips?")
    assert "3 flips?" in before and "guess: 30%" in before and "guess: 70%" in after
    assert "Why not add?" in words(card(page, "Why"))


def test_options_answers_truths_and_replies_come_from_the_work(marked):
    pairs = (DUE, "y"), (GUESS, "9"), (sixes(), "2/6")
    page = seen(marked(*(taken(name, [DUE, GUESS, sixes()], *pairs) for name in "XYZ")))
    assert "Answer Dice forget." in words(card(page, "Due"))
    assert "3 gaveIt is due." in words(card(page, "Due"))
    assert all(it in words(card(page, "Guess")) for it in ("Exact: 6", "Rolls", "One in six."))
    assert "The card's reply to it: Are 2 sixes easier?" in words(page.select_one(".again"))


def test_a_teachers_question_under_our_name_has_her_prompt_and_answer(marked):
    hers = Chance("three_flips_find", "With four flips?", answer="14/15")
    found = seen(marked(taken("Ava", [hers], (hers, "1/2"), lesson=2))).select_one(".card")
    assert "With four flips? Answer 14/15" in words(found)


def test_each_wrong_answer_stands_with_the_prompt_that_it_answered(marked):
    asked = {"Ava": 2, "Ben": 2, "Cy": 3}
    marks = marked(*(taken(it, [sixes(n)], (sixes(n), f"{n}/6")) for it, n in asked.items()))
    page = seen(marks)
    two, three = (found := card(page, "Sixes")).select(".version")
    assert figures(found) == [0, 0, 0, 3, 0]
    assert "Chances add 3 learners" in words(found)
    assert not found.select(".inside > :is(.prose, .answer)")
    assert "2 sixes? Answer 1/36" in words(two) and "3 sixes? Answer 1/216" in words(three)
    assert [words(it.select_one(".wrongs")) for it in (two, three)] == [
        "2 gave2/6 Ava Ben",
        "1 gave3/6 Cy",
    ]
    assert "reply" not in words(page.select_one(".again"))
    shown = words(parsed(shown_html(marks, "dice", [three.li["data-item"]])))
    assert "3 sixes?" in shown and "2 sixes?" not in shown


def test_one_learner_who_is_asked_twice_has_the_best_and_both_versions(marked):
    marks = marked(taken("Ava", [sixes(3)], (sixes(2), "1/36"), (sixes(3), "3/6")))
    assert [row[4:6] for row in marks.rows()] == [("right", 2)]
    two, three = card(seen(marks), "Sixes").select(".version")
    assert (two.select(".wrongs"), words(three.select_one(".typed"))) == ([], "3/6")


def test_many_versions_are_folded_and_guesses_are_not_mixed(marked):
    guesses = [Prediction("guess", f"In {n} rolls?", unit="sixes", truth=n) for n in range(1, 6)]
    marks = marked(*(taken(f"L{n}", [one], (one, "2")) for n, one in enumerate(guesses)))
    versions = card(seen(marks), "Guess").select("details > .version")
    assert [len(one.select("circle")) for one in versions] == [1] * 5
    for n, one in enumerate(versions, 1):
        assert f"In {n} rolls?" in words(one) and f"Exact: {n}" in words(one)


def test_a_reworded_misconception_is_counted_once_in_its_latest_words(marked):
    old, new = sixes(idea="Chances add"), sixes(idea="Adding chances")
    marks = marked(
        taken("Ava", [old], (old, "2/6")),
        taken("Ben", [new], (old, "2/6"), (new, "1/3"), (new, "1/36")),
    )
    assert [row.misconception for row in marks.rows()] == ["Adding chances"] * 2
    assert "Adding chances (lesson dice, sixes): 2 of 2 who tried; 1 then" in marks.summary()
    assert "Adding chances 2 learners" in words(card(seen(marks), "Sixes"))


def test_a_copy_that_lacks_what_classmates_were_set_is_noted(marked):
    marks = marked(
        taken("Ava", [ONE, DUE], (ONE, "1/6"), code="9B"),
        taken("Ben", [ONE], (ONE, "1/6"), code="9b", left_out=["due", "cut_for_all"]),
        taken("Cy", [ONE], (ONE, "1/6"), code="9C", left_out=["due"]),
    )
    notes = {row.learner: row.note for row in marks.rows() if row.question == "one"}
    assert notes == {"Ava": "", "Ben": "this copy lacks due, which classmates were set", "Cy": ""}


def test_lessons_go_by_their_titles_and_places_and_rows_by_what_is_stored(marked):
    titles = {"dice": "Dice", 1: "A10: Tenth", 4: "A6: Am I due?", 0: "B1: Later", 40: ""}
    marks = marked(*(taken("Ava", [ONE], lesson=it, title=titles[it]) for it in titles))
    page = seen(marks)
    in_order = ["A6: Am I due?", "A10: Tenth", "B1: Later", "Lesson 40", "Dice"]
    assert list(map(words, page.select("article h2"))) == in_order
    assert list(map(words, page.select("nav a"))) == ["A6", "A10", "B1", "40", "Dice"]
    assert {row.lesson for row in marks.rows()} == set(titles)


def test_a_lessons_own_characters_stay_when_names_are_hidden(marked):
    story = Chance("story", "Will Ava win?", answer="1/2")
    edited = Chance("story", "Ava smells", answer="1/2")
    everyone = (taken(it, [q]) for it, q in {"Ava": story, "Ben": story, "Cy": edited}.items())
    hidden = words(card(seen(marked(*everyone), hide_names=True), "Story"))
    assert "Will Ava win?" in hidden and "[name] smells" in hidden


@pytest.mark.parametrize("number", ["NaN", "1e999", "9" * 400])
def test_a_form_or_a_truth_that_cannot_be_drawn_spoils_no_report(number):
    hand_in, _ = taken("Ava", [GUESS], (GUESS, "9"))
    fields, value = hand_in.tries[0]["prediction-guess"], json.loads(number)
    key = Asked.read(fields).key._replace(truth=Truth(value, "\ud800", "<b>"))
    fields |= {"key": key.sealed(), "form": fields["form"] | {"between": [0, value]}}
    page = seen(marks_of([hand_in]))
    assert (len(page.select("circle")), page.select(".truth")) == (1, [])
    assert "\ufffd".encode() in str(page).encode()


def test_practice_may_be_for_lessons_with_names_and_numbers(tmp_path):
    hand_in, _ = taken("Ava", [ONE], (ONE, "1/6"))
    documents = hand_in.tries[0]
    for lesson in ("dice", 4):
        more = {"lesson": lesson, "place": 1, "picture": "", "was_shown": False}
        documents[f"practice-{lesson}"] = documents["answer-one"] | more
    documents["homework-dice"] = {"lesson": "dice", "wanted": 3, "seed": 1}
    assert [row[3:5] for row in marks_of([hand_in]).rows()][1:] == [
        ("practice dice", "1 of 3 done"),
        ("practice 4, question 1: one", "right"),
        ("practice dice, question 1: one", "right"),
    ]


def test_a_pooling_card_tells_the_report_what_it_is(as_a_new_notebook):
    Path("in").mkdir()
    pawlab.start("dice", "Ava")
    pawlab.ask(Prediction("six", "A six?", chance=True, truth=1 / 6), "50%")
    rolls = pawlab.Experiment("rolls", [True, False, False, False])
    about = {"title": "Four rolls", "x_label": "Sixes seen", "estimates": "six"}
    CardPage(pawlab.class_pool(rolls, **about)).press("Add my result to the class")
    pawlab.hand_in().save("in")
    NOTEBOOK.clear()
    found = card(seen(mark_folder(Path("in"))), "Four rolls")
    assert "1 of 4, or 25.0%. Exact: 16.7%." in words(found)
    assert "by Sixes seen" in found.img["alt"]


@pytest.mark.parametrize(
    "bad", [{"title": 3}, {"x_names": [1, 2]}, {"estimates": 3}, {"draw_truth": "yes"}]
)
def test_a_pooling_card_refuses_what_the_report_could_not_use(as_a_new_notebook, bad):
    with pytest.raises(OptionError):
        pawlab.class_pool(pawlab.Experiment("rolls", [True]), **bad)
