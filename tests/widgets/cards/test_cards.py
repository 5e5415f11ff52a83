"""What each kind of card shows and does."""

from fractions import Fraction

import pytest

import pawlab
from pawlab.questions import Chance, Choice, Coding, Mistake, Number, Prediction, Written
from tests.widgets.cards.conftest import CardPage

SIXES = Chance(
    "two_sixes",
    r"One six has chance $\frac{1}{6}$ and pays $5 or $6. And **two**?",
    answer=Fraction(1, 36),
    mistakes=[Mistake("Chances add", Fraction(2, 6), "Is a second six easier?")],
    hints=["First nudge.", "Second nudge."],
    solution="The working.",
    explanation="The moral.",
)


@pytest.fixture(autouse=True)
def lesson(work):
    return pawlab.start("Dice", "Mia")


def card(question):
    return CardPage(pawlab.ask(question))


def test_a_prompt_has_mathematics_and_money():
    prompt = card(SIXES).screen["prompt"]
    assert prompt.count("<math") == prompt.count("<mfrac>") == 1
    assert "<strong>two</strong>" in prompt
    assert "5 or" in prompt


def test_nothing_is_sent_to_the_page_before_it_is_earned():
    page = card(SIXES)
    for action in ("solution", "explanation"):
        page.send(action)
    page.answer("no idea").answer("???").send("solution").send("explanation")
    assert not any(secret in page.text for secret in ("nudge", "working", "moral", "1/36"))
    page.press("Hint")
    assert ("First nudge" in page.text, "Second nudge" in page.text) == (True, False)
    page.answer("2/6").answer("2/6").send("solution")
    assert "working" not in page.text
    page.answer("1/12").press("Solution")
    assert all(secret in page.text for secret in ("working", "moral", "1/36"))
    assert page.card._presenter.record()["solution_seen"]


def test_an_explanation_opens_by_itself_when_right_and_on_request_when_wrong():
    page = card(SIXES).answer("1/2")
    assert "moral" not in page.text
    assert "gives the answer away, so it counts as the solution" in page.text
    assert not page.card._presenter.record()["solution_seen"]
    page.press("Show the explanation")
    assert all(shown in page.text for shown in ("moral", "The working."))
    assert "counts as" not in page.text
    assert page.card._presenter.record()["solution_seen"]
    pawlab.start("Dice", "Tom")
    assert "moral" in card(SIXES).answer("1/36").text


def test_the_solution_says_how_it_counts_before_it_is_opened():
    page = card(SIXES).answer("1/2").answer("1/3")
    assert "shows the working and the answer" in page.text
    assert "your teacher will see" in page.text


def test_a_solution_that_is_read_after_a_right_answer_is_no_help():
    page = card(SIXES).answer("1/36").press("Solution")
    assert "The working." in page.text
    assert not page.card._presenter.record()["solution_seen"]


def test_later_cells_read_the_answer():
    page = card(SIXES)
    asked = page.card
    assert (asked.answer, asked.value, asked.result, asked.attempted) == (
        None,
        None,
        "blank",
        False,
    )
    page.answer("2 in 6")
    assert "Chances add" in page.text
    assert (asked.answer, asked.value, asked.correct) == ("2 in 6", Fraction(1, 3), False)
    page.answer("(1/6)^2")
    assert (asked.value, asked.result, page.screen["reading"]) == (SIXES.answer, "right", "= 2.8%")


def test_typing_is_read_back_and_is_no_attempt():
    page = card(SIXES).answer("2/6").send("draft", answer="1/36")
    assert page.screen["reading"] == "= 2.8%"
    assert "Not right yet." not in page.text and "Right!" not in page.text
    assert page.card.result == "wrong"
    assert "Type something" in page.answer(" ").text


def test_a_check_in_code_shows_on_the_card():
    page = card(SIXES)
    assert "press Hint on its card" in repr(pawlab.check("two_sixes", 0.5))
    pawlab.check(SIXES, 1 / 36)
    assert page.screen["badge"] == "Right"


def test_a_choice_shows_its_texts_and_keeps_its_key():
    page = card(Choice("c", "?", options={"a": "Dig.", "b": "$x^2$"}, answer="b"))
    assert ["<math" in html for _, html in page.screen["fields"][0]["options"]] == [False, True]
    assert page.answer("b").card.correct


def test_a_prediction_keeps_its_first_value_and_both_are_charted():
    page = card(Prediction("guess", "?", chance=True))
    assert "1%, or certain?" in page.answer("1").text
    assert page.card.answer is None
    page.answer("about 70%")
    assert page.screen["fields"][0]["slider"]["value"] == 70
    page.answer("1 in 4")
    assert "first prediction, about 70%, stays" in page.text
    record = page.card._presenter.record()
    assert (record["first_value"], record["value"]) == ("about 70%", "1 in 4")
    chart = pawlab.compare("?", prediction="guess")
    assert chart.rows == (("First prediction", 0.7), ("Now", 0.25))


def test_a_prediction_of_a_number_refuses_words_and_a_free_one_takes_them():
    assert card(Prediction("n", "?", unit="turns")).answer("lots").card.answer is None
    assert card(Prediction("w", "?")).answer("lots").card.answer == "lots"


def test_sentences_count_as_they_are_typed_and_the_example_waits_for_some():
    page = card(Written("why", "Why?", solution="A model answer."))
    assert "model" not in page.answer("idk").send("solution").text
    page.send("draft", answer="Luck can swamp ten tries.")
    assert page.card.answer == "Luck can swamp ten tries."
    assert "model" in page.press("Keep my answer").press("Show an example").text


def test_a_coding_card_follows_its_check_and_keeps_the_code():
    def double(number):
        return 2 * number

    def mine(number):
        return number + 2

    page = card(Coding("double", "Double it.", answer=double, cases=[2, 3]))
    pawlab.check("double", mine)
    assert (page.screen["fields"], page.screen["badge"]) == ([], "Not right yet")
    assert "return number + 2" in page.text


@pytest.mark.parametrize("question", [SIXES, Prediction("p", "?"), Written("w", "?")])
def test_a_learners_text_stays_text(question):
    page = card(question).answer("<img src=x> $a$ [b](c)").answer("<img src=y> $a$ [b](c)")
    html = page.card._still().image + "".join(note["html"] for note in page.screen["notes"])
    assert not any(bit in html for bit in ("<img", "$a$", "<math", "<a "))


def test_a_chart_waits_for_a_card_and_says_so():
    page = card(SIXES)
    chart = pawlab.compare("?", simulated=0.03, exact=page.card)
    assert "waits for “Two sixes”" in repr(chart)
    assert "2.8%" not in page.answer("1/2").text + chart._output()[0]["text/html"]
    page.answer("2.8%")
    assert "waits" not in chart._output()[0]["text/plain"]
    assert chart.rows[-1] == ("Exact", 1 / 36)


def test_hand_in_follows_the_cards():
    stretch = Number("more", "?", answer=3, stretch=True)
    first, _, why = card(SIXES), card(stretch), card(Written("why", "?"))
    end = CardPage(pawlab.hand_in())

    def statuses():
        return [end.screen["badge"], *(item["status"] for item in end.screen["items"])]

    assert statuses() == ["0 of 2 done", "not tried", "optional", "not tried"]
    first.send("draft", answer="1/36")
    why.send("draft", answer="Because")
    assert statuses() == ["1 of 2 done", "typed, but not checked", "optional", "kept"]
    first.press("Check")
    assert statuses()[:2] == ["2 of 2 done", "right"]
    assert end.screen["file"] is None
    name, text = end.press("Download for my teacher").screen["file"]
    assert text == end.card.save(name).read_text()


def test_hand_in_lists_our_questions_before_their_cells_have_run():
    pawlab.start(2)
    assert len(CardPage(pawlab.hand_in()).screen["items"]) > 5


def test_a_corrected_answer_key_marks_earlier_answers_again():
    card(Chance("q", "?", answer="1/18")).answer("1/36")
    assert card(Chance("q", "?", answer="1/36")).screen["badge"] == "Right"
    assert card(Chance("q", "?", answer="1/6")).screen["badge"] == "Not right yet"


def test_the_hand_in_is_named_as_the_learner_knows_the_lesson():
    for lesson, file in ((4, "Mia-lesson-4"), ("am_i_due", "Mia-lesson-A6"), ("Dice", "Mia-Dice")):
        pawlab.start(lesson, "Mia")
        assert pawlab.hand_in().save().name == f"{file}.pawlab.json"


def test_run_all_adds_no_attempt_and_no_hint():
    for _ in range(3):
        pawlab.start("Dice")
        pawlab.check(SIXES, "1/2")
        pawlab.hint(SIXES)
        record = pawlab.check(SIXES, "1/3")._record
    assert (record["attempts"], record["hints"]) == (2, 1)
    assert "Hint 2" in repr(pawlab.hint(SIXES))


def test_with_no_lesson_open_a_card_says_that_it_is_not_saved():
    pawlab.notebook.open_lesson.NOTEBOOK.clear()
    assert "not being saved" in card(SIXES).text
    with pytest.raises(pawlab.PawlabError, match="No lesson is open"):
        pawlab.hand_in()


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: Chance("q", "?", answer=36), "between 0 and 1"),
        (lambda: Number("q", "?", answer="many"), "must be a number"),
        (lambda: Number("q", "?", answer="1,296"), "two meanings"),
        (lambda: Number("q", 3, answer=3), "prompt"),
        (lambda: Number(3, "?", answer=3), "name"),
        (lambda: Number("q", "?", answer=3, mistakes=[4]), "Mistake"),
        (lambda: Number("q", "?", answer=3, hints=[4]), "hint"),
        (lambda: Choice("q", "?", options=["a", "b"], answer="c"), "'a' or 'b'"),
        (lambda: Choice("q", "?", options=["a", "A"], answer="a"), "different"),
        (lambda: Prediction("q", "?", chance=True, unit="turns"), "only for one"),
        (lambda: Prediction("q", "?", between=(5, 1)), "rising"),
        (lambda: pawlab.ask("two_sixs"), "no question called"),
        (lambda: pawlab.start(-1), "0 to 999"),
        (lambda: pawlab.start(1, class_code="9B"), "goes with a name"),
    ],
)
def test_an_authors_slip_is_explained_at_once(make, words):
    with pytest.raises(pawlab.OptionError, match=words):
        make()
